"""Where commits lie in a repository. What git does not know, or cannot be asked, is left out."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...analysis.lineage import Ancestry, Branch, CommitRank
from ...errors import UserError
from . import command as git

_LOCAL = {"GIT_NO_LAZY_FETCH": "1"}  # a partial clone would ask its remote for each unknown commit


def _whole(folder: Path, commits: Iterable[str]) -> dict[str, str]:
    """The whole id of each of these commits that the repository holds."""
    asked = sorted({commit for commit in commits if re.fullmatch(r"[0-9a-f]{7,64}", commit)})
    given = "".join(f"{commit}^{{commit}}\n" for commit in asked).encode()
    with suppress(UserError):
        check = ("cat-file", "--batch-check=%(objectname)")
        answers = git.output(folder, *check, given=given, env=_LOCAL).decode().splitlines() if asked else []
        return {commit: answer for commit, answer in zip(asked, answers, strict=True) if " " not in answer}
    return {}


def _depths(folder: Path, tips: Iterable[str], *options: str) -> dict[str, int]:
    """For each commit that leads to these, the length of its longest line of ancestors."""
    walk = ("rev-list", "--parents", "--topo-order", "--reverse", "--ignore-missing", *options, "--stdin")
    found: dict[str, int] = {}
    with suppress(UserError):
        listed = git.output(folder, *walk, given="".join(f"{tip}\n" for tip in tips).encode(), env=_LOCAL)
        for commit, *parents in map(str.split, listed.decode().splitlines()):
            found[commit] = 1 + max((found.get(parent, 0) for parent in parents), default=0)
    return found


def _main_line(folder: Path) -> dict[str, int]:
    """Of the default branch, here and at `origin`. A merge stands for its branch."""
    default = git.ask(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD") or "origin/main"
    for name in dict.fromkeys([default.removeprefix("origin/"), "main", "master"]):
        if line := _depths(folder, [f"refs/heads/{name}", f"refs/remotes/origin/{name}"], "--first-parent"):
            return line
    return {}


def depths(folder: Path, commits: Iterable[str]) -> dict[str, int]:
    """Numbers that grow from each commit to its descendants. A shallow clone has none that would last."""
    if not (whole := _whole(folder, commits)) or git.is_shallow(folder):
        return {}
    known = _depths(folder, whole.values())
    return {commit: known[name] for commit, name in whole.items() if name in known}


def ranks(folder: Path, commits: Iterable[str]) -> Ancestry:
    if not (whole := _whole(folder, commits)):
        return {}
    current = _depths(folder, ["HEAD"], "--first-parent")
    lines: dict[Branch, dict[str, int]] = {"main": _main_line(folder) or current, "current": current}
    if not git.is_shallow(folder):  # there, a commit of the main line may lie beyond the cut
        lines["side"] = _depths(folder, whole.values(), "--first-parent")
    return {
        commit: CommitRank(branch, line[name])
        for branch, line in reversed(lines.items())
        for commit, name in whole.items()
        if name in line
    }
