"""What the workflow's event asks to have compared, and whether the checkout is that code."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

NAME = os.environ.get("GITHUB_EVENT_NAME", "")
PULL_REQUEST = os.environ.get("PULL_REQUEST", "")
FETCH = "Check out with `fetch-depth: 0`"


class Refused(Exception):
    """The run would not measure what its result says."""


class NothingNew(Exception):
    """A branch or tag was pushed at a commit that the default branch already has."""


def _git(*arguments: str) -> str | None:
    done = subprocess.run(["git", *arguments], capture_output=True, text=True, errors="replace")
    return None if done.returncode else done.stdout.strip()


def commit(name: str) -> str | None:
    return _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")


def _payload() -> dict[str, Any]:
    path = os.environ.get("GITHUB_EVENT_PATH")
    return json.loads(Path(path).read_bytes()) if path else {}


def _require(head: str | None, what: str) -> None:
    """A pull request is checked out as a merge of its head. A shallow clone still names that parent."""
    header = (_git("cat-file", "commit", "HEAD") or "").partition("\n\n")[0]
    if (
        head
        and f"\nparent {head}" not in header
        and _git("merge-base", "--is-ancestor", head, "HEAD") is None
    ):
        raise Refused(
            f"The checkout does not hold {head}, the code of {what}. Leave out the checkout's `ref`."
        )


def check_checkout() -> None:
    if NAME == "pull_request_target":
        raise Refused(
            "`pull_request_target` checks out the base, and would run a fork's code with your secrets if it "
            "did not. Use `on: pull_request`."
        )
    if PULL_REQUEST:
        _require(os.environ.get("PULL_REQUEST_COMMIT"), "the pull request")
    elif NAME == "merge_group":
        _require(_payload()["merge_group"]["head_sha"], "the merge group")


def _fork_point(branch: str) -> str:
    if found := _git("merge-base", "HEAD", f"refs/remotes/origin/{branch}"):
        return found
    raise Refused(f"The checkout shares no commit with origin/{branch}. {FETCH}.")


def _before_push(push: dict[str, Any]) -> str:
    _require(os.environ["GITHUB_SHA"], "the push")
    before, default = push["before"], push["repository"]["default_branch"]
    if before.strip("0"):  # all zeros for a new branch or tag
        if not commit(before):  # after a forced push, no branch leads to it
            _git("fetch", "--quiet", "--no-tags", "origin", before)
        if commit(before):
            return before
        if push["ref"] == f"refs/heads/{default}":
            raise Refused(
                f"{before}, the commit before this push, cannot be fetched. {FETCH}, or set `against`."
            )
    if (found := _fork_point(default)) == commit("HEAD"):
        raise NothingNew
    return found


def base() -> str | None:
    """None for an event that has none, such as a schedule."""
    if PULL_REQUEST:
        return _fork_point(os.environ.get("GITHUB_BASE_REF") or _payload()["pull_request"]["base"]["ref"])
    if NAME == "merge_group":
        return _payload()["merge_group"]["base_sha"]
    return _before_push(_payload()) if NAME == "push" else None
