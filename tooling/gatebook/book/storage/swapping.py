"""Putting redacted folders in the place of their records, so that a stop at any point loses nothing.

The new folders are made aside. One rename, to `records/.redaction`, commits to all of them; each is then
exchanged with its record in one step. If that is stopped, the next command that may write goes on with it.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ...errors import UserError
from . import files

PENDING = ".redaction"
UNCOMMITTED = f"{files.SCRATCH}redaction-"  # starts the name of a folder that may be deleted
_PLAN = "plan.json"  # for each old id, the new one and the files that the old folder held


@contextmanager
def held(records: Path, *, alone: bool, wait: bool = False) -> Iterator[bool]:
    """Lock the folder, and give whether it was free. Writers of notes share it; a redaction has it alone."""
    with ExitStack() as stack:
        free = True
        try:
            import fcntl

            stack.callback(os.close, descriptor := os.open(records, os.O_RDONLY))
            fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | (not wait) * fcntl.LOCK_NB)
        except BlockingIOError:
            free = False
        except (ImportError, OSError):  # without locks, a folder that has changed is still left alone
            pass
        yield free


def listing(folder: Path) -> list[str]:
    """A record's files, less what a killed writer left."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(name for name in names if f"/{files.SCRATCH}" not in f"/{name}")


def planned(records: Path) -> dict[str, str]:
    """The new id of each record of a redaction that is under way or was stopped."""
    with suppress(FileNotFoundError):
        return {old: new for old, (new, _) in json.loads((records / PENDING / _PLAN).read_bytes()).items()}
    return {}


@contextmanager
def no_redaction(records: Path, otherwise: str) -> Iterator[None]:
    """Keep a redaction from starting. If one has, the error says `otherwise`."""
    with held(records, alone=False) as free:
        if not free or planned(records):
            raise UserError(f"The book is being redacted, so {otherwise}. Try again after that.")
        yield


def commit(scratch: Path, plan: Mapping[str, tuple[str, list[str]]]) -> None:
    """`scratch` is a hidden folder in records/, with the new folders in a records/ of its own."""
    files.create_file(scratch / _PLAN, json.dumps(plan).encode())
    scratch.rename(scratch.with_name(PENDING))


def finish(records: Path) -> bool:
    """Carry out what was committed, if anything. Hold the lock alone."""
    pending = records / PENDING
    if not (pending / _PLAN).exists():
        shutil.rmtree(pending, ignore_errors=True)
        return False
    try:
        for old_id, (new_id, held_before) in json.loads((pending / _PLAN).read_bytes()).items():
            old, made, aside = records / old_id, pending / "records" / new_id, pending / old_id
            # A redacted folder has one more note, and so has one that changed meanwhile. Both stay.
            if listing(old) == held_before:
                if old_id == new_id and files.exchange(made, old):
                    continue
                if old_id != new_id and made.exists():
                    made.rename(records / new_id)
                old.rename(aside)
            if aside.exists() and made.exists():
                made.rename(records / new_id)
        done = files.hidden_folder(records, UNCOMMITTED)
        pending.rename(done / PENDING)
        shutil.rmtree(done)
    except OSError as error:
        raise UserError(
            f"A redaction cannot be finished: {error.filename}: {error.strerror}. "
            f"No record is lost. Keep {pending}, and run `gatebook redact` again."
        ) from None
    return True
