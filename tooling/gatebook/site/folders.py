"""Replacing an earlier build or export, and nothing else."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import UserError

MANIFEST = ".gatebook-files.json"


def _top(folder: Path) -> list[Path]:
    """As with MkDocs, hidden entries at the top, such as .git, are neither counted nor touched."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _listing(folder: Path) -> list[str]:
    found = []
    for top in _top(folder):
        below = top.rglob("*") if top.is_dir() and not top.is_symlink() else [top]
        found += [p.relative_to(folder).as_posix() for p in below if p.is_symlink() or not p.is_dir()]
    return sorted(found)


def claim(folder: Path) -> None:
    """List what the folder holds as Gatebook's own."""
    (folder / MANIFEST).write_text(json.dumps(_listing(folder), indent=0), encoding="utf-8")


def _claimed(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / MANIFEST).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return set()


def _check(folder: Path, sources: Iterable[Path]) -> None:
    for source in sources:
        if folder.resolve().is_relative_to(source.resolve()) or source.resolve().is_relative_to(
            folder.resolve()
        ):
            raise UserError(
                f"{folder} overlaps {source}, which the site is made from. Choose another folder."
            )
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Choose a new or empty folder.")
    if folder.exists() and (others := sorted(set(_listing(folder)) - _claimed(folder))):
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise UserError(
            f"{folder} holds files that Gatebook did not write ({others[0]}{more}), so it was left as it is. "
            "Choose a new or empty folder, or remove them."
        )


def _move(made: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Claimed before they move, so that a run cut short here does not block the next.
    both = sorted(_claimed(folder) | set(_listing(made)))
    (folder / MANIFEST).write_text(json.dumps(both), encoding="utf-8")
    for old in _top(folder):
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    for new in _top(made):
        shutil.move(new, folder / new.name)
    claim(folder)


@contextmanager
def replacing(folder: Path, sources: list[Path]) -> Iterator[Path]:
    """An empty folder to write in. If that ends well, its content takes the place of `folder`'s."""
    try:
        _check(folder, sources)
        with tempfile.TemporaryDirectory(prefix="gatebook-") as scratch:
            yield Path(scratch)
            _check(folder, sources)
            _move(Path(scratch), folder)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: cannot be written: {error.strerror}.") from None


def write(folder: Path, path: str, data: bytes) -> None:
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_bytes(data)
