"""`build`, `serve` and `export`."""

import gc
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..text.control import printable
from .shared import FAILED, BookOption, stderr

ConfigOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        exists=True,
        dir_okay=False,
        help="The site's mkdocs.yml. Default: one above the book that names it, or else the book's own.",
    ),
]


@contextmanager
def _verified() -> Iterator[None]:
    """A book that fails `verify` ends these commands with the exit code of `verify`."""
    from ..site.pages.render import BrokenBook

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
    config: ConfigOption = None,
    book: BookOption = None,
) -> None:
    """Verify the book and build its site.

    \b
    Example:
      gatebook build --out public
    """
    from ..site.mkdocs import driver
    from ..site.mkdocs.project import find_book

    found = find_book(book, config)
    for message in found.waiting():
        stderr(f"Warning: {message}")
    gc.set_threshold(50_000)  # most of what is read from the cache is kept, so searching it is wasted
    with _verified():
        folder = driver.build(found, out, config)
    print(printable(f"Built the site in {folder}. To read it here, run `gatebook serve`."))


def serve(
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port on 127.0.0.1.")] = 8000,
    config: ConfigOption = None,
    book: BookOption = None,
) -> None:
    """Show the site on this machine, and reload it when a record or note is added.

    \b
    Example:
      gatebook serve --port 8080
    """
    from ..site.mkdocs import driver
    from ..site.mkdocs.project import find_book

    with _verified():
        driver.serve(find_book(book, config), port, config)


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    config: ConfigOption = None,
    book: BookOption = None,
) -> None:
    """Write the book as a project that MkDocs or Zensical builds without Gatebook.

    \b
    Example:
      gatebook export ../pages && mkdocs build -f ../pages/mkdocs.yml
    """
    from ..site.mkdocs.export import export as write
    from ..site.mkdocs.project import find_book

    with _verified():
        write(find_book(book, config), folder, config)
    options = f"build -f {shlex.quote(str(folder / 'mkdocs.yml'))}"
    print(printable(f"Exported the book. Build it with `mkdocs {options}` or `zensical {options}`."))


def register(app: typer.Typer) -> None:
    for command in (build, serve, export):
        app.command()(command)
