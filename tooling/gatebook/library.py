"""Reading a book from Python. docs/python.md describes it."""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from .analysis.stats import Figure
from .book.storage import store
from .errors import UserError, suggest
from .record.address import parse
from .record.schema import Verdict
from .view import rows, targeting
from .view.view import Status, View


class BookRecord:
    """A record as corrected. `published` is the same before any note."""

    def __init__(self, view: View, path: Path | None = None) -> None:
        self._view = view
        self.path = path  # None if it was not stored
        self.id: str = view.published.id
        self.gate: str = view.published.gate
        self.verdict: Verdict = view.verdict
        self.status: Status = view.status

    def __repr__(self) -> str:
        return f"<Record {self.id}: {self.verdict}, {self.status}>"

    @property
    def published(self) -> "BookRecord":
        return BookRecord(self._view.original, self.path)

    def figure(self, address: str) -> Figure | None:
        """None if the figure is retracted, or a rule has none. An address that is no figure's is an error."""
        at = targeting.resolve(self._view, address, derived=True)
        if parse(at).kind != "rule" and not self._view.figure(at, published=True):
            raise UserError(f"{at} is not a figure. The `address` of each of `rows()` is one.")
        return None if self._view.is_retracted(at) else self._view.figure(at)

    def rows(self, *, samples: bool = False) -> list[dict[str, Any]]:
        """A dict for each figure, or with `samples` for each stored number."""
        return list(rows.rows(self._view, samples=samples))


def _record(entry: store.Entry) -> BookRecord:
    for path in entry.edited():
        warnings.warn(f"{path} was edited after it was sealed. Run `gatebook verify`.", stacklevel=3)
    return BookRecord(entry.view(), entry.path)


class OpenBook:
    def __init__(self, opened: store.Book) -> None:
        self._book = opened

    def __repr__(self) -> str:
        return f"<Book {self._book.root}>"

    def get(self, reference: str) -> BookRecord:
        """The record named by an id, a unique part of one, a path, GATE@latest or GATE@good."""
        return _record(self._book.open(reference))

    def _matching(self, gate: str | None, status: str | None) -> Iterator[BookRecord]:
        if status is not None and status not in get_args(Status):
            raise UserError(f"Unknown status {status!r}. {suggest(status, get_args(Status))}")
        problems: list[UserError] = []
        for entry in self._book.entries(problems, gate):
            if status in (None, (record := _record(entry)).status):
                yield record
        for problem in problems:
            warnings.warn(f"Skipped {problem}", stacklevel=3)

    def records(self, gate: str | None = None, status: str | None = None) -> list[BookRecord]:
        """Oldest first. A record that cannot be read is left out, with a warning."""
        found = self._matching(gate, status)
        return sorted(found, key=lambda each: (each._view.published.when, each._view.published.created))

    def rows(
        self, gate: str | None = None, status: str | None = None, *, samples: bool = False
    ) -> list[dict[str, Any]]:
        """The rows of each of those records, for `pandas.DataFrame`."""
        found = [row for record in self._matching(gate, status) for row in record.rows(samples=samples)]
        return sorted(found, key=lambda row: row["date"])


def open_book(folder: str | os.PathLike[str] | None = None) -> OpenBook:
    """The book in this folder, or else the nearest one upward from the working directory."""
    return OpenBook(store.Book.find(None if folder is None else Path(folder).expanduser()))
