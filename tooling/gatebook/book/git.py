"""The little that a book asks of git."""

import os
import subprocess
from pathlib import Path

from ..errors import UserError


def run(folder: Path, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    environment = dict(os.environ)
    if "GIT_WORK_TREE" not in environment:  # as a hook gets it, it would make `folder` the top of the tree
        environment.pop("GIT_DIR", None)
    try:
        return subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, input=given, capture_output=True
        )
    except OSError as error:
        raise UserError(f"git cannot be run: {error.strerror}. Install it, or put it on the PATH.") from None


def ask(folder: Path, *arguments: str) -> str | None:
    """What git prints, or None if it fails."""
    result = run(folder, *arguments)
    return result.stdout.decode(errors="replace").strip() if result.returncode == 0 else None


def user_name(folder: Path) -> str | None:
    try:
        return ask(folder, "config", "user.name")
    except UserError:
        return None
