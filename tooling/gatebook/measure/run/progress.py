"""The line for each case. A gate is a generator: only a suite or an earlier record can give a total."""

from contextlib import suppress
from pathlib import Path

from ...analysis.setup import Setup
from ...book.storage.store import RECORD_FILE, Book
from ...errors import UserError
from ...record import schema
from ..machine.clock import now

MOST_READ = 8  # earlier records
FREE_BYTES, BYTES_A_SECOND = 300_000, 100_000  # of those: a short run does not wait for large ones


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 90 * 60 else f"{seconds / 3600:.1f} h"


def _newest(book: Book, record_id: str) -> list[Path]:
    """The files of the gate's last few records."""
    with suppress(OSError):
        paths = book.records.glob(f"????-??-??{record_id[10:-6]}??????/{RECORD_FILE}")
        return sorted(paths, key=lambda path: -path.stat().st_mtime)[:MOST_READ]
    return []


class Progress:
    """`done` cases were measured before this run. `total` is a suite's number of tests."""

    def __init__(self, head: schema.Record, book: Path, total: int | None, done: int) -> None:
        self._head, self._book, self._done = head, Book(book), done
        self._total, self._sure = None if head.only else total, True
        self._unread = [] if self._total else _newest(self._book, head.id)
        self._started, self._read, self._passed = now(), 0, 0

    def _look_back(self) -> None:
        while self._unread and not self._total:
            with suppress(OSError, UserError):
                size = self._read + self._unread[0].stat().st_size
                if size > FREE_BYTES + BYTES_A_SECOND * (now() - self._started):
                    return
                self._read, record = size, self._book.load(self._unread[0].parent.name).record.model
                alike = (record.gate, record.only) == (self._head.gate, self._head.only)
                if alike and not record.incomplete and Setup.of(record).same_work(Setup.of(self._head)):
                    self._total, self._sure = len(record.cases), False
            del self._unread[0]

    def next(self, case: schema.Case, *, timed: bool) -> str:
        """Call it at each case that was lacking. Without `timed`, more passes will follow this one."""
        self._look_back()
        spent, passed = now() - self._started, self._passed
        self._passed += 1
        number, label = self._done + self._passed, case.label if case.label != "all" else "measuring"
        if not self._total or number > self._total:
            return f"[{number}] {label}" + (f"  ({duration(spent)} so far)" if spent >= 1 else "")
        line = f"[{number}/{'' if self._sure else '~'}{self._total}] {label}"
        if not (timed and passed):
            return line
        return f"{line}  (about {duration(spent / passed * (self._total - number + 1))} left)"
