"""A run's pieces, put on disk as they come, so that whatever stops the run loses no finished case.

A journal is `records/.run-*/journal`: one line of JSON for each batch of pieces. The process that began it
holds a lock on it. One that nobody holds was left by a killed run, and `recover` makes its record.
"""

import base64
import json
import os
import shutil
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Protocol, get_args

from pydantic import TypeAdapter
from pydantic_core import to_json

from ...errors import UserError
from ...record.schema import Record
from ..privacy.scrubbing import scrub
from . import files
from .draft import Ending, File, Piece, RunDraft

PREFIX = ".run-"
KILLED = "The run was killed, or its machine went down."
ABANDONED_AFTER = 24 * 3600  # seconds without a write, where no lock can tell

_KINDS = {kind.__name__: kind for kind in get_args(Piece)}
_LOCAL_LOCKS = {"nolock", "localflock", "local_lock=all", "local_lock=flock"}  # NFS and Lustre
_locks: set[int] = set()


def _drop_inherited_locks() -> None:
    """A forked process that outlived the run would make it look alive."""
    while _locks:
        os.close(_locks.pop())


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_drop_inherited_locks)


def _lock(descriptor: int) -> bool | None:
    """Whether the lock was free, or None on a file system without locks."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        return None
    return True


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(_KINDS[kind])


def _encode(piece: Piece) -> tuple[str, Any]:
    content = (piece.name, base64.b64encode(piece.data).decode()) if isinstance(piece, File) else piece
    return type(piece).__name__, content


def _decode(kind: str, content: Any) -> Any:
    if kind == File.__name__:
        return File(content[0], base64.b64decode(content[1]))
    return _adapter(kind).validate_python(content)


def read(folder: Path) -> RunDraft:
    draft = RunDraft()
    with suppress(FileNotFoundError), (folder / "journal").open("rb") as file:
        for line in file:
            try:
                batch = json.loads(line)
            except ValueError:  # cut short
                continue
            draft.add([_decode(*piece) for piece in batch])
    return draft


class Shelf(Protocol):
    """What a journal needs of its book."""

    records: Path

    def add_record(self, record: Record, attachments: Mapping[str, bytes]) -> Any:
        """Returns the book's entry for it."""


class Journal:
    """Use it in a `with`, which gives up the lock."""

    def __init__(self, book: Shelf, folder: Path) -> None:
        self._book, self._folder, self._path = book, folder, folder / "journal"
        self._lock = os.open(folder / "lock", os.O_RDWR)
        _locks.add(self._lock)
        self.locked = _lock(self._lock)

    @classmethod
    def begin(cls, book: Shelf) -> "Journal":
        """Before anything is measured, this shows that the book can be written."""
        try:
            folder = files.hidden_folder(book.records, PREFIX)
            (folder / "lock").touch()
            journal = cls(book, folder)
            journal._path.touch()
        except OSError as error:
            raise UserError(
                f"{book.records} cannot be written: {error.strerror}. Nothing was measured. "
                "Choose another book with --book DIR, or pass --no-record."
            ) from None
        return journal

    def __enter__(self) -> "Journal":
        return self

    def __exit__(self, *error: object) -> None:
        if self._lock in _locks:
            _locks.remove(self._lock)
            os.close(self._lock)

    def append(self, pieces: Sequence[Piece]) -> None:
        """All of the pieces or none. A line starts with its line break, which ends one that was cut short."""
        line = b"\n" + to_json([_encode(piece) for piece in scrub(list(pieces))])
        try:
            with self._path.open("ab") as file:
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            problem = f"Nothing was written to {self._book.records} for this step: {error.strerror}."
            raise UserError(problem) from None

    def seal(self, ending: Ending | None = None) -> Any:
        """Write the record, if a case was finished, and then remove the journal."""
        draft, entry = read(self._folder), None
        if draft.cases and not (self._book.records / draft.fields["id"]).exists():
            if ending:
                with suppress(UserError):
                    self.append([ending])
            ending = ending or next(iter(draft.all(Ending)), Ending("raised", KILLED))
            try:
                entry = self._book.add_record(draft.record(ending.message or None), draft.attachments)
            except Exception as error:
                cause = (
                    error if isinstance(error, UserError) else f"The record cannot be made: {error!r:.300}."
                )
                raise UserError(
                    f"{cause} The finished cases are kept in {self._folder}; the next command tries again."
                ) from error
        with suppress(FileNotFoundError):
            self._path.unlink()
        self.__exit__()  # Windows removes no open file
        shutil.rmtree(self._folder, ignore_errors=True)
        return entry


def _locks_are_local(folder: Path) -> bool:
    """Some shared file systems are mounted so that a lock held on another machine cannot be seen."""
    import psutil

    mounts = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    nearest = max(mounts, key=lambda mount: len(mount.mountpoint), default=None)
    return nearest is not None and not _LOCAL_LOCKS.isdisjoint(nearest.opts.split(","))


def _is_stale(folder: Path) -> bool:
    return time.time() - max(path.stat().st_mtime for path in (folder, *folder.iterdir())) > ABANDONED_AFTER


def _is_abandoned(journal: Journal, folder: Path) -> bool:
    unsure = journal.locked is None or (journal.locked and _locks_are_local(folder))
    return _is_stale(folder) if unsure else bool(journal.locked)


def _recover(book: Shelf, folder: Path) -> Any:
    if not (folder / "journal").exists():  # unless it is stale, its run is about to take the lock
        if _is_stale(folder):
            shutil.rmtree(folder, ignore_errors=True)
        return None
    with Journal(book, folder) as journal:
        return journal.seal() if _is_abandoned(journal, folder) else None


def abandoned(book: Shelf) -> list[Path]:
    """The folders of killed runs that had finished a case. Nothing is written."""
    found = []
    for path in sorted(book.records.glob(f"{PREFIX}*/journal")):
        with suppress(OSError), Journal(book, path.parent) as journal:
            if _is_abandoned(journal, path.parent) and b'["Case",' in path.read_bytes():
                found.append(path.parent)
    return found


def recover(book: Shelf) -> Iterator[str]:
    """Make records of the journals that killed runs left. Yields what to tell the user."""
    for folder in sorted(book.records.glob(f"{PREFIX}*")):
        try:
            if entry := _recover(book, folder):
                record = entry.record.model
                count = f"{len(record.cases):,} finished case{'' if len(record.cases) == 1 else 's'}"
                yield f"Recovered {count} of a run that was stopped: {record.id}"
        except FileNotFoundError:  # its run, or another command, has just sealed it
            continue
        except UserError as error:
            yield f"Warning: a stopped run has no record yet. {error}"
        except Exception as error:  # no journal may keep a book from opening
            cause = (
                error.strerror if isinstance(error, OSError) else "it is damaged, or another release wrote it"
            )
            yield f"Warning: the journal of a run, {folder}, cannot be made a record: {cause}."
