"""`cite`: a Markdown link that `verify --citations` can check later."""

from pathlib import Path
from typing import Annotated

import typer

from ..book.storage.store import Book
from ..text.control import printable
from .shared import BookOption, RecordArgument


def cite(
    record: RecordArgument,
    address: Annotated[
        str, typer.Argument(metavar="[ADDRESS]", help="A finding, rule or figure.")
    ] = "record",
    citing: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE", help="The file it is for. Default: one at the book's top."),
    ] = None,
    book: BookOption = None,
) -> None:
    """Print a Markdown citation of a record, a finding or a figure.

    \b
    Examples:
      gatebook cite softmax@latest finding/1 >> README.md
      gatebook cite 3fa9c1 case/cols-1024/arm/fused/over/eager --from docs/speed.md
    """
    from ..book.integrity import citations

    opened = Book.find(book)
    if not (citing or book or Path.cwd().is_relative_to(opened.root)):  # the site here names the book
        citing = Path("README.md")
    print(printable(citations.cite(opened, opened.open(record), address, citing)))


def register(app: typer.Typer) -> None:
    app.command()(cite)
