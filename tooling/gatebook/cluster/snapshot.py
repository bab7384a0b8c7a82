"""A copy of the project as it is at submission, in which the jobs run."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ..book.git.command import HOOK_VARIABLES
from ..book.git.edits import edits
from ..book.git.repository import Repository
from ..errors import UserError
from ..measure.gate import discovery
from ..measure.gate.request import Request
from ..revisions.checkouts import export_commit, overlay
from ..revisions.installed import Python
from ..revisions.sides import PATHS, SEARCH_PATHS

MOST_FILES = 20_000  # outside git, where nothing says which of them are the project's


def _without_git(top: Path, records: Path) -> Iterator[Path]:
    """Every file. Hidden folders and environments are given whole, and so are linked."""
    for folder, below, files in os.walk(top):
        here = Path(folder)
        names = [name for name in below if name not in ("__pycache__", ".git") and here / name != records]
        marks = ("pyvenv.cfg", "conda-meta")
        whole = [n for n in names if n.startswith(".") or any((here / n / m).exists() for m in marks)]
        whole += [name for name in names if (here / name).is_symlink()]
        below[:] = [name for name in names if name not in whole]
        yield from ((here / name).relative_to(top) for name in (*files, *whole))


def _beside_git(repository: Repository, tree: Path, records: Path) -> list[Path]:
    """Lay out the commit with every branch, and return the edited, the new and the ignored files."""
    export_commit(repository.top, repository.revision("HEAD").commit, tree)
    refs = repository.output("for-each-ref", "--format=%(objectname) %(refname)")
    (tree / ".git/packed-refs").write_bytes(refs)
    ignored = repository.names("ls-files", "--others", "--ignored", "--exclude-standard", "--directory")
    (tree / ".git/info").mkdir(exist_ok=True)  # a link to an ignored folder is no folder, to git
    escaped = (re.sub(rb"([][*?\\ ])", rb"\\\1", bytes(part)) for part in ignored)
    (tree / ".git/info/exclude").write_bytes(b"".join(b"/%s\n" % each for each in escaped))
    parts = (part for part in (*edits(repository.top), *ignored) if "__pycache__" not in part.parts)
    return [part for part in parts if not (repository.top / part).is_relative_to(records)]


@dataclass(frozen=True)
class ProjectSnapshot:
    tree: Path
    top: Path  # of the project that it copies

    @classmethod
    def take(cls, request: Request, folder: Path) -> "ProjectSnapshot":
        """Of the repository, or else of the book. Large files and ignored folders are linked."""
        records, repository = request.book / "records", None
        with suppress(UserError):
            found = Repository.around(Path.cwd(), request.book)
            repository = found.revision("HEAD") and found
        top = repository.top if repository else request.book
        tree = folder / (top.name or "project")
        tree.mkdir(parents=True)
        if repository:
            parts = _beside_git(repository, tree, records)
        else:
            parts = [part for part, _ in zip(_without_git(top, records), range(MOST_FILES), strict=False)]
            if len(parts) == MOST_FILES:
                raise UserError(
                    f"{top} has too many files to copy for the jobs. Keep it in git, and ignore the data."
                )
        parts = [p for p in parts if (top / p).is_file() or (top / p).is_dir() or not (top / p).exists()]
        overlay(top, parts, tree)
        for part in parts:
            copy = tree / part
            if copy.is_symlink() and not copy.exists():
                copy.unlink()  # it leads out of the project by a relative path
                copy.symlink_to(top / part)
            elif copy.is_file() and not copy.is_symlink():
                shutil.copystat(top / part, copy)
        return cls(tree, top)

    def twin(self, path: Path) -> Path:
        real = path.resolve()
        inside = real.is_relative_to(self.top) and not real.is_relative_to(Path(sys.prefix).resolve())
        return self.tree / real.relative_to(self.top) if inside else path.absolute()

    def request(self, request: Request) -> Request:
        gate = request.gate
        if place := discovery.place_of(request):  # what follows the path chooses a gate or a test
            rest = re.search(r"(?<=\.py):.*|::.*", gate)
            gate = str(self.twin(place)) + (rest[0] if rest else "")
        return replace(request, gate=gate, book=self.twin(request.book))

    def variables(self) -> dict[str, str]:
        """The user's, with the copy in place of the project wherever code is looked for."""
        found = {name: value for name, value in os.environ.items() if name not in HOOK_VARIABLES}
        for name in found.keys() & SEARCH_PATHS:
            entries = found[name].split(os.pathsep)
            found[name] = os.pathsep.join(str(self.twin(Path(e))) if os.sep in e else e for e in entries)
        editable = [
            each.source / root
            for each in Python(sys.executable).distributions
            if each.source and any("editable" in file.name and file.suffix == ".py" for file in each.files)
            for root in PATHS
        ]
        twins = (self.twin(path) for path in (*map(Path, sys.path), *editable))
        roots = [str(each) for each in twins if each.is_relative_to(self.tree) and each.is_dir()]
        gatebook = self.twin(Path(__file__).parents[2])
        own = [] if gatebook.name.endswith("-packages") else [str(gatebook)]
        path = dict.fromkeys(filter(None, [*found.get("PYTHONPATH", "").split(os.pathsep), *roots, *own]))
        return found | {"PYTHONPATH": os.pathsep.join(path)}
