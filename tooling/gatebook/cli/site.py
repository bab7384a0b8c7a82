"""`build`, `serve` and `export`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..book.store import Book
from ..text.control import printable
from .shared import FAILED, BookOption, stderr


@contextmanager
def _verified() -> Iterator[None]:
    """A book that fails `verify` ends these commands with the exit code of `verify`."""
    from ..site.render import BrokenBook

    try:
        yield
    except BrokenBook as error:
        stderr(f"Error: {error}")
        raise typer.Exit(FAILED) from None


def build(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="A new or empty folder, or an earlier build. Default: site/."),
    ] = None,
    book: BookOption = None,
) -> None:
    """Verify the book and build its site.

    \b
    Example:
      gatebook build --out public
    """
    from ..site import driver

    with _verified():
        folder = driver.build(Book.find(book), out)
    print(printable(f"Built the site in {folder}. To read it here, run `gatebook serve`."))


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
    book: BookOption = None,
) -> None:
    """Show the site on this machine, and reload it when a record or note is added.

    \b
    Example:
      gatebook serve --port 8080
    """
    from ..site import driver

    with _verified():
        driver.serve(Book.find(book), port)


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    book: BookOption = None,
) -> None:
    """Write the book as Markdown and assets that build without Gatebook.

    \b
    Example:
      gatebook export ../pages && mkdocs build -f ../pages/mkdocs.yml
    """
    from ..site.export import export as write

    with _verified():
        write(Book.find(book), folder)
    print(printable(f"Exported the book. Build it with `mkdocs build -f {folder / 'mkdocs.yml'}`."))


def register(app: typer.Typer) -> None:
    for command in (build, serve, export):
        app.command()(command)
