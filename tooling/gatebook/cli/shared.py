"""What the commands share: exit codes, options and output."""

import json
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer

from ..book.storage.store import Book, Entry
from ..errors import UserError
from ..render import json_form
from ..text.control import printable
from ..view.summary import summarise
from ..view.view import View

FAILED, BAD_INPUT, NO_VERDICT, GATE_RAISED = 1, 2, 3, 4

BookOption = Annotated[
    Path | None,
    typer.Option("--book", metavar="DIR", help="The book. Default: the nearest folder upward with records/."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def _recover_jobs(book: Book) -> Iterator[str]:
    if any(book.records.glob(".jobs-*")):  # only then is the run engine imported
        from ..cluster import results

        yield from results.recover(book)


Book.recoveries.add(_recover_jobs)


def complete_record(context: typer.Context, incomplete: str) -> list[str]:
    folder = context.params.get("book")
    try:
        return Book.locate(Path(folder) if folder else None).references(incomplete)
    except (UserError, OSError):
        return []


def record_argument(text: str) -> Any:
    return typer.Argument(metavar="RECORD", help=text, autocompletion=complete_record)


RecordArgument = Annotated[
    str, record_argument("An id, a unique part of one, a path, GATE@latest or GATE@good.")
]


def stderr(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def warn_of_edits(paths: list[Path]) -> None:
    for path in paths:
        stderr(f"Warning: {path} was edited after it was sealed. Run `gatebook verify`.")


def viewed(entry: Entry, as_of: date | None = None) -> View:
    warn_of_edits(entry.edited())
    return entry.view(as_of)


def summary(entry: Entry, view: View, *, stored: bool = True) -> dict[str, Any]:
    """A record as `--json` gives it."""
    return json_form.brief(summarise(view), entry.path) | ({} if stored else {"path": None})
