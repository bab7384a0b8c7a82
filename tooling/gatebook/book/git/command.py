"""The one module that runs git."""

import os
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from ...errors import UserError
from ...record.schema import Revision, instant

Changes = Mapping[str, str | None] | None  # to the environment; None removes a variable
# A git hook sets these, and they would lead a checkout or a build back to the user's index.
HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def run(
    folder: Path, *arguments: str, given: bytes = b"", timeout: float | None = None, env: Changes = None
) -> subprocess.CompletedProcess[bytes]:
    environment = dict(os.environ)
    if "GIT_WORK_TREE" not in environment:  # as a hook gets it, it would make `folder` the top of the tree
        environment.pop("GIT_DIR", None)
    environment = {key: value for key, value in {**environment, **(env or {})}.items() if value is not None}
    try:
        return subprocess.run(
            ["git", *arguments],
            cwd=folder,
            env=environment,
            input=given,
            capture_output=True,
            timeout=timeout,
        )
    except OSError as error:
        raise UserError(f"git cannot be run: {error.strerror}. Install it, or put it on the PATH.") from None
    except subprocess.TimeoutExpired:
        raise UserError(f"git {arguments[0]} did not answer within {timeout:g} s in {folder}.") from None


def ask(folder: Path, *arguments: str, timeout: float | None = None, env: Changes = None) -> str | None:
    """What git prints, or None if it fails."""
    result = run(folder, *arguments, timeout=timeout, env=env)
    return result.stdout.decode(errors="replace").strip() if result.returncode == 0 else None


def output(folder: Path, *arguments: str, given: bytes = b"", env: Changes = None) -> bytes:
    """What git prints. If it fails, the error gives git's own words."""
    result = run(folder, *arguments, given=given, env=env)
    if result.returncode:
        raise UserError(f"git {arguments[0]} failed in {folder}: {result.stderr.decode(errors='replace')}")
    return result.stdout


def user_name(folder: Path) -> str | None:
    with suppress(UserError):
        return ask(folder, "config", "user.name")
    return None


def is_shallow(folder: Path) -> bool:
    return ask(folder, "rev-parse", "--is-shallow-repository") == "true"


def revision(folder: Path, name: str = "HEAD") -> Revision | None:
    """A commit with its date and subject, or None if git knows none of that name."""
    form = ("--no-show-signature", "--format=%H %ct %s", "--end-of-options")
    if not (line := ask(folder, "log", "-1", *form, f"{name}^{{commit}}", "--", timeout=20)):
        return None
    commit, seconds, subject = f"{line} ".split(" ", 2)
    date = instant(datetime.fromtimestamp(int(seconds), UTC))
    count = None if is_shallow(folder) else ask(folder, "rev-list", "--count", commit, "--")
    return Revision(
        commit=commit, date=date, subject=subject.strip() or None, depth=int(count) if count else None
    )


def working_revision(folder: Path) -> Revision | None:
    """Of the working tree, or None where git cannot say. New records do not make it dirty."""
    head = None
    with suppress(UserError):
        if head := revision(folder):
            tree = (":/", ":(top,exclude,glob)**/records/**")
            status = ask(folder, "--no-optional-locks", "status", "--porcelain", "--", *tree, timeout=20)
            head = head.model_copy(update={"dirty": None if status is None else bool(status)})
    return head
