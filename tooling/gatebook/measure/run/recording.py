"""From a request to a record in a book, however the run ends."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...book.privacy.scrubbing import scrub
from ...book.storage.journal import Journal
from ...book.storage.store import Book, Entry
from ...errors import Ending, UserError
from ...record.schema import Record
from ...text.control import printable
from ..machine import environment
from .leader import Say, Send
from .stopping import INTERRUPTED, ending_of
from .supervisor import Supervisor

Task = Callable[[Send, Say], object]


@dataclass(frozen=True)
class Recorded:
    entry: Entry | None  # None if no case was finished
    ending: Ending
    stored: bool = True  # False if no book was given: the entry's files are gone


def progress() -> Say:
    """Prints to standard error as it is now, whoever captures it later. A closed terminal stops no run."""
    stream = sys.stderr

    def say(line: str) -> None:
        with suppress(OSError, ValueError, UserError):
            print(printable(line), file=stream, flush=True)

    return say


def find_book(given: Path | None) -> Book | None:
    """None only if no book was named, and there is none here or above."""
    try:
        return Book.find(given)
    except UserError:
        if given:
            raise
    return None


@contextmanager
def _journal_in(book: Book | None) -> Iterator[Journal]:
    """With no book, in one that lasts as long as the block."""
    scratch = None if book else tempfile.mkdtemp(prefix="gatebook-")
    try:
        with Journal.begin(book or Book(Path(scratch or ""))) as journal:
            yield journal
    finally:
        if scratch:
            shutil.rmtree(scratch, ignore_errors=True)


def _seal(journal: Journal, ending: Ending, book: Book | None) -> Entry | None:
    return journal.seal(
        replace(ending, message=environment.without_paths(ending.message, book.root if book else Path()))
    )


def record(book: Book | None, task: Task, say: Say) -> Recorded:
    """Run a task in a supervised process, and write one record of the pieces that it sends."""
    supervisor = Supervisor()
    Record.model_rebuild()  # before the fork, or both processes would pay for the first use of these
    scrub("")
    with supervisor.holding_signals(), _journal_in(book) as journal:
        ending = supervisor.run(lambda: task(journal.append, say))
        entry = _seal(journal, ending, book)
    too_late = supervisor.stopped and ending.how == "finished"  # the record is whole, but a series must stop
    return Recorded(entry, INTERRUPTED if too_late else ending, stored=book is not None)


def record_here(book: Book | None, task: Task, say: Say) -> Entry:
    """The same in this process, whose signal handlers stay as they are. The task's errors are raised."""
    with _journal_in(book) as journal:
        try:
            task(journal.append, say)
        except BaseException as error:
            if (entry := _seal(journal, ending_of(error), book)) and book:
                error.add_note(f"The finished cases are kept in {entry.path}, marked incomplete.")
            raise
        entry = _seal(journal, Ending("finished"), book)
    assert entry  # a run with no case raises
    return entry
