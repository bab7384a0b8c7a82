"""`show`."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from ..book.reports.uses import Library
from ..book.storage.store import Book
from ..errors import UserError
from ..render import json_form, reports
from ..render.csv_table import to_csv
from ..text.dates import parse_day
from .shared import (
    BookOption,
    RecordArgument,
    print_json,
    stderr,
    viewed,
)


class OutputFormat(StrEnum):
    text = "text"
    markdown = "markdown"
    json = "json"
    csv = "csv"
    svg = "svg"


def show(
    record: RecordArgument,
    as_of: Annotated[str | None, typer.Option(metavar="DATE", help="As it stood on this day.")] = None,
    form: Annotated[
        OutputFormat, typer.Option("--format", help="markdown suits a pull-request comment.")
    ] = OutputFormat.text,
    at: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="For svg: the rule or case to draw. Default: all.")
    ] = None,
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
    if form is OutputFormat.svg:
        from ..site.charts.standalone import svg

        print(svg(view, at).encode("ascii", "xmlcharrefreplace").decode(), end="")
        return
    if at:
        raise UserError("--at chooses a chart, so it needs --format svg.")
    related = reports.Related.of(view, Library(found, day))
    if form is OutputFormat.json:
        print_json(json_form.details(view, entry.path) | reports.as_json(view, related))
    elif form is OutputFormat.csv:
        if view.status == "retracted":
            stderr(f"Warning: {view.published.id} is retracted, so it has no rows.")
        sys.stdout.write(to_csv(view))
    else:
        from ..render import markdown, outline, terminal

        if form is OutputFormat.markdown:
            print(markdown.comment(view, found.settings, related))
        else:
            terminal.to_terminal(outline.of_record(view, found.settings, related=related))


def register(app: typer.Typer) -> None:
    app.command()(show)
