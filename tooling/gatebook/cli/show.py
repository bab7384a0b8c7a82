"""`show`."""

import sys
from enum import StrEnum
from typing import Annotated, Any

import typer

from ..analysis import rules
from ..analysis.figures import summarise
from ..analysis.stats import Figure
from ..book.store import Book, Entry
from ..errors import UserError
from ..record import address
from ..render import outline
from ..render.csv_table import to_csv
from ..text.dates import parse_day
from ..text.markdown import with_figures
from ..view.view import View
from .shared import (
    BookOption,
    RecordArgument,
    print_json,
    stderr,
    summary,
    viewed,
)


class Format(StrEnum):
    text = "text"
    markdown = "markdown"
    json = "json"
    csv = "csv"


def _numbers(figure: Figure | None) -> dict[str, Any] | None:
    if figure is None:
        return None
    return {
        "median": figure.value,
        "low": figure.low,
        "high": figure.high,
        "n": figure.n,
        "unit": figure.unit,
    }


def _details(entry: Entry, view: View) -> dict[str, Any]:
    record = view.corrected
    findings = [
        {
            "id": f.address,
            "text": f.text,
            "notes": [m.note.id for m in view.marks(f.address)],
            "stale": view.stale(f.address),
        }
        for f in view.findings
    ]
    notes = [
        note.model_dump(exclude={"format", "seen", "record_digest", "digest", "figures"})
        | {"address": note.address, "stands": note.stands and with_figures(note, note.stands)}
        | {"text": with_figures(note), "undone": note.id in view.undone}
        for note in view.notes
    ]
    rulings = [
        {
            "id": f"rule/{n + 1}",
            "text": r.text,
            "outcome": record.rules[n].outcome,
            "why": r.why,
            "figure": _numbers(r.figure),
        }
        for n, r in enumerate(rules.rulings(record))
    ]
    stored = record.model_dump(
        include={"question", "incomplete", "checks", "not_measured", "sections", "environment", "provenance"}
    )
    measured = record.revision
    stored["provenance"] |= {"commit": measured and measured.commit, "dirty": measured and measured.dirty}
    return {
        **summary(entry, view),
        "findings": findings,
        "notes": notes,
        "rules": rulings,
        "figures": {
            at: _numbers(summarise(metric, at.rpartition("/")[2])) for at, metric in address.metrics(record)
        },
        "changes": {at: {"old": change.old, "new": change.new} for at, change in view.changes.items()},
        "conflicts": [conflict.address for conflict in view.conflicts],
        **stored,
    }


def show(
    record: RecordArgument,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="As it stood on this day.")] = None,
    form: Annotated[
        Format, typer.Option("--format", help="markdown suits a pull-request comment.")
    ] = Format.text,
    book: BookOption = None,
) -> None:
    """Print a record with its notes, and the address of each part.

    \b
    Example:
      gatebook show example@latest --format markdown
    """
    found = Book.find(book)
    entry, day = found.open(record), parse_day(as_of) if as_of else None
    if day and day < entry.record.model.day:
        raise UserError(f"--as-of {day} is before the record, which dates from {entry.record.model.day}.")
    view = viewed(entry, day)
    if form is Format.json:
        print_json(_details(entry, view))
    elif form is Format.csv:
        if view.status == "retracted":
            stderr(f"Warning: {view.published.id} is retracted. Do not use these figures.")
        sys.stdout.write(to_csv(view.corrected))
    else:
        from ..render.terminal import to_markdown, to_terminal

        blocks = outline.of_record(view, found.settings)
        print(to_markdown(blocks)) if form is Format.markdown else to_terminal(blocks)


def register(app: typer.Typer) -> None:
    app.command()(show)
