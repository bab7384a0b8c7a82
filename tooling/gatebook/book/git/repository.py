"""The user's repository. It is only ever read."""

import os
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from ...errors import UserError
from ...record.schema import Revision
from . import command as git

DEEPEN = "Run `git fetch --unshallow`; in GitHub Actions, give the checkout step `fetch-depth: 0`."


@dataclass(frozen=True)
class Repository:
    """With `git_dir`, git is told both places: a hook's environment names them by relative paths."""

    top: Path
    git_dir: Path | None = None

    def _command(self, *arguments: str) -> list[str]:
        return [
            *([f"--git-dir={self.git_dir}", f"--work-tree={self.top}"] if self.git_dir else []),
            *arguments,
        ]

    def ask(self, *arguments: str) -> str | None:
        return git.ask(self.top, *self._command(*arguments))

    def output(self, *arguments: str, given: bytes = b"") -> bytes:
        return git.output(self.top, *self._command(*arguments), given=given)

    def names(self, command: str, *arguments: str) -> list[Path]:
        """The files that a command lists."""
        listed = self.output("--no-optional-locks", command, "-z", *arguments)
        return [Path(os.fsdecode(name)) for name in listed.split(b"\0") if name]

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
        return self.ask("rev-parse", "--is-shallow-repository") == "true"

    def revision(self, name: str) -> Revision:
        if found := git.revision(self.top, name):
            return found
        if self._shallow:
            raise UserError(f"This clone is shallow, and does not hold the revision {name!r}. {DEEPEN}")
        if not git.revision(self.top):
            raise UserError(f"The repository in {self.top} has no commit yet. Commit your code first.")
        known = self.output("for-each-ref", "--format=%(refname:short)").decode(errors="replace").split()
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
                raise UserError(f"This clone is shallow, and does not hold all of {span}. {DEEPEN}")
            raise UserError(
                f"{first} is not an ancestor of {last or 'HEAD'}. Put the older revision first, "
                "or start from their `git merge-base`."
            )
        return start, end

    def merge_base(self, revision: str) -> str | None:
        """Where this checkout and the revision parted. None before the first commit."""
        commit = self.ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        if commit is None and revision == "HEAD":
            return None
        if base := commit and self.ask("merge-base", commit, "HEAD"):
            return base
        if self._shallow:
            lacking = (
                f"the history that HEAD shares with {revision}" if commit else f"the revision {revision}"
            )
            raise UserError(f"This is a shallow clone, and it lacks {lacking}. {DEEPEN}")
        if commit:
            raise UserError(
                f"{revision} and HEAD share no history. Give a revision that this branch comes from."
            )
        raise UserError(f"git knows no revision {revision!r}. Check its spelling, or fetch it.")

    def fork(self, one: str, other: str) -> str | None:
        return self.ask("merge-base", one, other)

    def line(self, start: str, end: str) -> list[str]:
        """The commits after `start` up to `end`, oldest first. A merge stands for its branch."""
        listed = self.output("rev-list", "--first-parent", "--reverse", f"{start}..{end}", "--")
        return listed.decode().split()

    def parents(self, commit: str) -> list[str]:
        return self.output("rev-parse", f"{commit}^@").decode().split()
