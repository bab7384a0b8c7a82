"""Replacing an earlier build or export in one step, and nothing else.

The new output is written in a hidden folder inside the old one. The two folders then change places, so
that wherever a build is stopped, the folder holds one build's whole result.
"""

import json
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from ...book.storage.files import exchange
from ...errors import UserError

MANIFEST = ".gatebook-files.json"
_SCRATCH = ".gatebook-unfinished-"
_locks: set[int] = set()


def _forget_locks() -> None:
    """A forked worker that outlives a killed build must not keep the next one out."""
    while _locks:
        os.close(_locks.pop())


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_locks)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other builds out of the folder. The system lets go of the lock when its holder dies."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    busy = UserError(
        f"Another build is writing {folder}, so it was left to that one. Try again when it ends."
    )
    _locks.add(descriptor := os.open(folder, os.O_RDONLY))
    try:
        with suppress(OSError):  # a file system without locks
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise busy from None
        if not os.path.samestat(os.fstat(descriptor), folder.stat()):  # it has just been replaced
            raise busy
        yield
    finally:
        _locks.discard(descriptor)
        os.close(descriptor)


def _entries(folder: Path) -> list[Path]:
    return sorted(p for p in folder.iterdir() if p.name != MANIFEST and not p.name.startswith(_SCRATCH))


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _below(folder: str, prefix: str) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _below(entry.path, f"{prefix}{entry.name}/")
            else:
                yield prefix + entry.name


def _listing(entries: Iterable[Path]) -> Iterator[str]:
    for top in entries:
        yield from _below(str(top), f"{top.name}/") if _is_folder(top) else [top.name]


def _folders_below(folder: Path) -> list[Path]:
    return [each for top in filter(_is_folder, folder.iterdir()) for each in top.iterdir()]


def _ours(folder: Path, spared: Collection[str] = ()) -> list[Path]:
    """As with MkDocs, hidden entries at the top, such as .git, may be someone else's, and are left alone."""
    return [each for each in _entries(folder) if not each.name.startswith(".") and each.name not in spared]


def claim(folder: Path, hidden: Iterable[str]) -> None:
    """List as Gatebook's own what MkDocs has built here, with these files of it whose paths are hidden."""
    _write_manifest(folder, [*_listing(_ours(folder)), *hidden])


def _write_manifest(folder: Path, paths: Iterable[str]) -> None:
    (new := folder / f"{_SCRATCH}list").write_text(json.dumps(sorted(paths), indent=0), encoding="utf-8")
    new.replace(folder / MANIFEST)


def _claimed(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / MANIFEST).read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return set()


def _check_place(folder: Path, sources: Iterable[Path]) -> None:
    for source in sources:
        if folder.is_relative_to(source.resolve()) or source.resolve().is_relative_to(folder):
            raise UserError(
                f"{folder} overlaps {source}, which the site is made from. Choose another folder."
            )
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Choose a new or empty folder.")


def _check_content(folder: Path, spared: Collection[str]) -> None:
    if others := sorted(set(_listing(_ours(folder, spared))) - _claimed(folder)):
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise UserError(
            f"{folder} holds files that Gatebook did not write ({others[0]}{more}), so it was left as it is. "
            "Choose a new or empty folder, or remove them."
        )


def _beside(folder: Path) -> Path:
    return folder.with_name(_SCRATCH + folder.name)


def _lend(theirs: Path, place: Path, own: Callable[[Path], bool]) -> bool:
    """Link someone else's files, such as .git, into the new build. True if all of `theirs` is theirs."""
    if own(theirs) or (os.path.lexists(place) and not (_is_folder(theirs) and _is_folder(place))):
        return False
    if not _is_folder(theirs):
        os.link(theirs, place, follow_symlinks=False)
        return True
    new = not place.exists()
    place.mkdir(exist_ok=True)
    shutil.copymode(theirs, place)
    lent = [_lend(each, place / each.name, own) for each in theirs.iterdir()]
    if new and lent and not any(place.iterdir()):
        place.rmdir()
    return new and all(lent)


def _move_whole(made: Path, folder: Path, spared: Collection[str]) -> bool:
    """False if the folder must stay where it is, as the working folder or a mount point must."""
    if Path.cwd().is_relative_to(folder):
        return False
    claimed, ours = _claimed(folder), _ours(folder, spared)

    def own(path: Path) -> bool:
        return path.relative_to(folder).as_posix() in claimed

    try:
        lent = [top.name for top in _entries(folder) if top not in ours and _lend(top, made / top.name, own)]
        shutil.copymode(folder, made)
        made.rename(_beside(folder))
    except OSError:
        return False
    if done := exchange(_beside(folder), folder):
        for name in filter(lambda name: _is_folder(folder / name), lent):
            exchange(_beside(folder) / name, folder / name)  # the folder itself, with what came meanwhile
    _beside(folder).rename(made)
    return done


def _move_entries(made: Path, folder: Path, spared: Collection[str], listing: list[str]) -> None:
    """What was there ends up in `made`. Files are claimed first, so no stop blocks the next build."""
    before = _claimed(folder)
    _write_manifest(folder, before.union(listing))
    stale = {each.name for each in _ours(folder, spared)}
    for new in _ours(made, spared):
        if not exchange(new, place := folder / new.name):
            if new.name in stale:
                place.rename(made / f"{_SCRATCH}{new.name}")
            new.rename(place)
        stale.discard(new.name)
    for name in stale:
        (folder / name).rename(made / name)
    for path in (path for path in listing if path.startswith(".")):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (made / path).replace(folder / path)
    for path in before.difference(listing):
        if path.startswith(".") and (folder / path).resolve().is_relative_to(folder):
            (folder / path).unlink(missing_ok=True)
    _write_manifest(folder, listing)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C and the like take effect afterwards."""
    if sys.platform == "win32":
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


@contextmanager
def replacing(folder: Path, sources: list[Path], spared: Collection[str] = ()) -> Iterator[Path]:
    """An empty folder to write in. If that ends well, its content takes the place of `folder`'s,
    apart from the entries named in `spared`."""
    folder = folder.resolve()
    new = not folder.exists()
    try:
        _check_place(folder, sources)
        with locked(folder):
            try:
                _check_content(folder, spared)
                for left in (*folder.glob(f"{_SCRATCH}*"), _beside(folder)):  # by a build that was killed
                    shutil.rmtree(left, ignore_errors=True)
                with (
                    tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as name,
                    locked(made := Path(name)),
                ):
                    yield made
                    _check_content(folder, spared)
                    _write_manifest(made, listing := list(_listing(_entries(made))))
                    with _undisturbed():
                        if not _move_whole(made, folder, spared):
                            _move_entries(made, folder, spared, listing)
                    with ThreadPoolExecutor(8) as pool:  # each old folder's removal may wait for the disk
                        pool.map(partial(shutil.rmtree, ignore_errors=True), _folders_below(made))
            finally:
                if new:
                    with suppress(OSError):
                        folder.rmdir()  # only if nothing was made
    except OSError as error:
        raise UserError(f"{error.filename or folder}: cannot be written: {error.strerror}.") from None


def replaced_by(folder: Path) -> Path | None:
    """If this is a folder that `replacing` gave, the one whose place it will take."""
    return folder.parent if folder.name.startswith(_SCRATCH) else None
