"""`publish`: seal a draft report as a record."""

from pathlib import Path
from typing import Annotated

import typer

from ..book.storage.store import Book
from ..text.control import printable
from .shared import BookOption, JsonOption, complete_record, print_json, stderr, summary


def publish(
    report: Annotated[Path, typer.Argument(metavar="REPORT.md", help="The draft.")],
    supersedes: Annotated[
        str | None,
        typer.Option(metavar="RECORD", help="The earlier edition.", autocompletion=complete_record),
    ] = None,
    as_json: JsonOption = False,
    book: BookOption = None,
) -> None:
    """Seal a Markdown report as a record, with its files and each figure as it reads now.

    In the draft, [[RECORD/ADDRESS]] is a figure, and ![[RECORD/ADDRESS]] a table or a chart.
    `gatebook serve` previews the drafts in reports/.

    \b
    Examples:
      gatebook publish reports/streaming.md
      gatebook publish reports/streaming.md --supersedes streaming-report@latest
    """
    from ..book.reports import sealing
    from ..book.reports.uses import Library
    from ..site.pages.embeds import checker
    from ..view import uses

    library = Library(Book.find(book))
    entry, added = sealing.publish(library, report, checker(library), supersedes, stderr)
    view = entry.view()
    standings = uses.standings(view, library.find)
    for record, flag in dict.fromkeys((each.use.record, each.flag) for each in standings if each.flag):
        stderr(f"Warning: the report shows that what it uses of {record} is {uses.WORDS[flag]}.")
    sources = sorted(uses.used(view.published, ()))
    counts = {
        "figure": len(standings),
        "source record": len(sources),
        "file": len(view.published.attachments) - 1,
    }
    facts = ", ".join(f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
    stderr(f"{report}: {f'published with {facts}' if added else 'already published; no record was added'}.")
    if as_json:
        print_json(summary(entry, view) | {"added": added, "uses": sources})
    else:
        print(printable(view.published.id))


def register(app: typer.Typer) -> None:
    app.command()(publish)
