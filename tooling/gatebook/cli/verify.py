"""`verify`: nothing in the book was edited or lost, and what cites it still holds."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..book.storage.store import Book
from ..errors import UserError
from ..text.control import printable
from .shared import FAILED, BookOption


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def verify(
    more: Annotated[list[Path] | None, typer.Argument(metavar="[PATH]...", help="More --citations.")] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="GIT_REV", help="Also compare with the merge base of this revision and HEAD."),
    ] = None,
    staged: Annotated[
        bool, typer.Option("--staged", help="Compare what is staged in git, not the files: for a hook.")
    ] = False,
    cited_in: Annotated[
        list[Path] | None,
        typer.Option(
            "--citations", metavar="PATH", help="Check the citations and blocks in this file or folder."
        ),
    ] = None,
    book: BookOption = None,
) -> None:
    """Check that no record, note or attachment was edited or lost. Exits with 1 on a violation.

    \b
    Example:
      gatebook verify --against origin/main --citations README.md docs
    """
    from ..book import tables
    from ..book.integrity import append_only, citations
    from ..book.integrity.verify import verify as verify_book
    from ..book.reports.uses import Library
    from ..render import blocks

    if more and not cited_in:
        raise UserError(f"verify checks the whole book. For {more[0]}, did you mean --book or --citations?")
    if staged and against is None:
        raise UserError("--staged needs a revision to compare with: add --against HEAD.")
    opened = Book.locate(book)
    base = None if against is None else append_only.MergeBase(opened, against, staged=staged)
    report = verify_book(opened, keep=bool(cited_in))
    if base:
        base.check(report)
    else:
        report.warnings += append_only.ignored_attachments(opened, report)
    checked = [_count(report.records, "record"), _count(report.notes, "note")]
    if cited_in:
        fill = partial(blocks.content, opened, partial(tables.table, opened, view_of=Library(opened).open))
        checked.append(_count(citations.check(opened, [*cited_in, *(more or ())], report, fill), "citation"))
    for violation in sorted(report.violations, key=lambda each: (each.path, each.line or 0)):
        print(printable(str(violation)))
    for warning in (*report.warnings, *opened.waiting()):
        print(printable(f"Warning: {warning}"))
    if base:
        print(printable(f"Compared {_count(len(base.files), 'file')} with {against}."))
    found = _count(len(report.violations), "violation") if report.violations else "no violation"
    print(f"Checked {', '.join(checked)}: {found}.")
    if report.violations:
        raise typer.Exit(FAILED)


def register(app: typer.Typer) -> None:
    app.command()(verify)
