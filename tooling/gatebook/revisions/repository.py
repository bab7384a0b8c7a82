"""The user's repository. It is only ever read."""

import os
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ..book.git import command as git
from ..errors import UserError
from ..record.schema import Revision

_DEEPEN = "Run `git fetch --unshallow`; in GitHub Actions, give the checkout step `fetch-depth: 0`."


def _names(folder: Path, *arguments: str) -> list[Path]:
    listed = git.output(folder, "--no-optional-locks", *arguments)
    return [Path(os.fsdecode(name)) for name in listed.split(b"\0") if name]


@dataclass(frozen=True)
class Repository:
    top: Path

    @classmethod
    def around(cls, *folders: Path) -> "Repository":
        """The one that holds the first of these folders that is in any."""
        for folder in folders:
            if folder.is_dir() and (top := git.ask(folder, "rev-parse", "--show-toplevel")):
                return cls(Path(top).resolve())
        raise UserError(
            f"{folders[0]} is not in a git repository, so it has no revisions to compare. "
            "Run the command inside your project's clone."
        )

    @property
    def _shallow(self) -> bool:
        return git.ask(self.top, "rev-parse", "--is-shallow-repository") == "true"

    def revision(self, name: str) -> Revision:
        if found := git.revision(self.top, name):
            return found
        if self._shallow:
            raise UserError(f"This clone is shallow, and does not hold the revision {name!r}. {_DEEPEN}")
        if not git.revision(self.top):
            raise UserError(f"The repository in {self.top} has no commit yet. Commit your code first.")
        known = (
            git.output(self.top, "for-each-ref", "--format=%(refname:short)").decode(errors="replace").split()
        )
        near = [f"origin/{name}"] if f"origin/{name}" in known else get_close_matches(name, known, n=1)
        remedy = f"Did you mean {near[0]}?" if near else "Check its spelling, or fetch it."
        raise UserError(f"Unknown revision {name!r} in {self.top}. {remedy}")

    def ends(self, span: str) -> tuple[Revision, Revision]:
        """The two ends of `A..B`. B is HEAD if it is left out."""
        first, dots, last = span.partition("..")
        if not (first and dots) or last.startswith("."):
            raise UserError(f"{span!r} is not a range of commits. Write OLD..NEW, such as v1.0..main.")
        start, end = self.revision(first), self.revision(last or "HEAD")
        if start.commit == end.commit:
            raise UserError(f"{span} holds no commit: both ends are {start.label}.")
        if self.fork(start.commit, end.commit) != start.commit:
            if self._shallow:
                raise UserError(f"This clone is shallow, and does not hold all of {span}. {_DEEPEN}")
            raise UserError(
                f"{first} is not an ancestor of {last or 'HEAD'}. Put the older revision first, "
                "or start from their `git merge-base`."
            )
        return start, end

    def fork(self, one: str, other: str) -> str | None:
        return git.ask(self.top, "merge-base", one, other)

    def line(self, start: str, end: str) -> list[str]:
        """The commits after `start` up to `end`, oldest first. A merge stands for its branch."""
        listed = git.output(self.top, "rev-list", "--first-parent", "--reverse", f"{start}..{end}", "--")
        return listed.decode().split()

    def parents(self, commit: str) -> list[str]:
        return git.output(self.top, "rev-parse", f"{commit}^@").decode().split()

    def changes(self) -> list[Path]:
        """The files that differ from HEAD, the deleted and the untracked among them."""
        status = _names(self.top, "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames")
        named = [Path(str(entry)[3:]) for entry in status]
        environments = [path.parent for path in named if path.name == "pyvenv.cfg"]
        found: list[Path] = []
        for path in named:
            if (self.top / path / ".git").exists():  # a submodule
                files = _names(
                    self.top / path, "ls-files", "-z", "--cached", "--others", "--exclude-standard"
                )
                found += [path / file for file in files]
            elif "__pycache__" not in path.parts and not any(map(path.is_relative_to, environments)):
                found.append(path)
        return found
