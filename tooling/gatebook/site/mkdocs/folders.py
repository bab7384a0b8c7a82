"""Replacing an earlier build or export, and nothing else."""

import json
import os
import shutil
import tempfile
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...errors import UserError

MANIFEST = ".gatebook-files.json"
_SCRATCH = ".gatebook-unfinished-"
Written = dict[str, tuple[int, int]]  # by path, the size and time of each file just after it was written


def _top(folder: Path, spared: Container[str] = ()) -> list[Path]:
    """As with MkDocs, hidden entries at the top, such as .git, are neither counted nor touched."""
    return sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.name not in spared)


def _below(folder: str, prefix: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _below(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def _listing(folder: Path, spared: Container[str] = ()) -> list[str]:
    found: list[str] = []
    for top in _top(folder, spared):
        found += _below(str(top), f"{top.name}/") if top.is_dir() and not top.is_symlink() else [top.name]
    return sorted(found)


def claim(folder: Path) -> None:
    """List what the folder holds as Gatebook's own."""
    _write_manifest(folder, _listing(folder))


def _write_manifest(folder: Path, paths: list[str]) -> None:
    (folder / MANIFEST).write_text(json.dumps(paths, indent=0), encoding="utf-8")


def _claimed(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / MANIFEST).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return set()


def _check(folder: Path, sources: Iterable[Path], spared: Container[str]) -> None:
    for source in sources:
        if folder.resolve().is_relative_to(source.resolve()) or source.resolve().is_relative_to(
            folder.resolve()
        ):
            raise UserError(
                f"{folder} overlaps {source}, which the site is made from. Choose another folder."
            )
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Choose a new or empty folder.")
    if folder.exists() and (others := sorted(set(_listing(folder, spared)) - _claimed(folder))):
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise UserError(
            f"{folder} holds files that Gatebook did not write ({others[0]}{more}), so it was left as it is. "
            "Choose a new or empty folder, or remove them."
        )


def _move(made: Path, folder: Path, spared: Container[str]) -> None:
    # Claimed before they move, so that a run cut short here does not block the next.
    listing = _listing(made)
    _write_manifest(folder, sorted(_claimed(folder).union(listing)))
    for old in _top(folder, spared):
        if old.is_dir() and not old.is_symlink():
            shutil.rmtree(old)
        else:
            old.unlink()
    for new in _top(made):
        new.rename(folder / new.name)
    _write_manifest(folder, listing)


@contextmanager
def replacing(folder: Path, sources: list[Path], spared: Container[str] = ()) -> Iterator[Path]:
    """An empty folder to write in. If that ends well, its content takes the place of `folder`'s,
    apart from the entries named in `spared`."""
    new = not folder.exists()
    try:
        _check(folder, sources, spared)
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(f"{_SCRATCH}*"):  # by a run that was killed
            shutil.rmtree(left)
        # Inside the folder, so that its files are renamed and not copied.
        with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch:
            yield Path(scratch).resolve()
            _check(folder, sources, spared)
            _move(Path(scratch), folder, spared)
    except OSError as error:
        raise UserError(f"{error.filename or folder}: cannot be written: {error.strerror}.") from None
    finally:
        if new:
            with suppress(OSError):
                folder.rmdir()  # only if nothing was made


def write(folder: Path, path: str, data: bytes) -> None:
    file = folder / path
    try:
        file.write_bytes(data)
    except FileNotFoundError:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)


def replaced_by(folder: Path) -> Path | None:
    """If this is a folder that `replacing` gave, the one whose place it will take."""
    return folder.parent if folder.name.startswith(_SCRATCH) else None


def as_written(folder: Path, paths: Iterable[str]) -> Written:
    return {path: ((stat := (folder / path).stat()).st_size, stat.st_mtime_ns) for path in paths}


def link(files: Written, old: Path, new: Path) -> bool:
    """Put these files of `old` in `new` without copying them. False if one has changed or cannot be."""
    try:
        if as_written(old, files) != files:
            return False
        for below in {path.rpartition("/")[0] for path in files}:
            (new / below).mkdir(parents=True, exist_ok=True)
        for path in files:
            os.link(f"{old}/{path}", f"{new}/{path}")
    except OSError:
        for path in files:  # so that writing them anew leaves `old` as it is
            (new / path).unlink(missing_ok=True)
        return False
    return True
