"""`table`, and `refresh`, which keeps such tables current in Markdown files."""

import shutil
import sys
import tempfile
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from ..book.storage.store import Book
from ..book.storage.text import read_bytes
from ..errors import UserError
from ..text.control import printable
from .shared import BookOption, print_json, stderr


class TableFormat(StrEnum):
    text = "text"
    markdown = "markdown"
    csv = "csv"
    json = "json"


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, show_default=False)


def table(
    gate: Annotated[str, typer.Argument(metavar="GATE", help="The gate's name.")],
    rows: Annotated[str | None, _option("PARAM,...", "Down the side. Whatever else varies is added.")] = None,
    columns: Annotated[str | None, _option("NAME", "machine (the default), arm or a parameter.")] = None,
    metric: Annotated[str | None, _option("NAME", "time (the default), bandwidth, over/ARM, …")] = None,
    best: Annotated[str | None, _option("PARAM,...", "Show the best of these in each cell.")] = None,
    only: Annotated[
        list[str] | None, _option("NAME=VALUE,...", "Keep these parameters, arms, machines or options.")
    ] = None,
    form: Annotated[
        TableFormat, typer.Option("--format", help="markdown links each cell.")
    ] = TableFormat.text,
    book: BookOption = None,
) -> None:
    """Set out a gate's figures from each machine's newest whole record, as corrected.

    \b
    Examples:
      gatebook table softmax --rows cols --columns machine --only arm=fused
      gatebook table matmul --rows n --best bm,bn --metric throughput --format markdown
    """
    from ..book.tables import cached_table
    from ..render import pivots
    from ..view.layout import Layout

    opened = Book.find(book)
    found = cached_table(opened, Layout.of(gate, rows, columns, metric, best, only or ()))
    if form is TableFormat.json:
        print_json(pivots.to_json(found))
    elif form is TableFormat.csv:
        sys.stdout.write(pivots.to_csv(found))
    elif form is TableFormat.markdown:
        from ..book.integrity.citations import linker

        print(pivots.to_markdown(found, linker(opened, found)))
    else:
        print(pivots.to_text(found))


def _replace(path: Path, data: bytes) -> None:
    """Whole or not at all. A symbolic link stays one, and the file keeps its mode."""
    target = path.resolve()
    try:
        with target.open("r+b"), tempfile.TemporaryDirectory(prefix=".tmp-", dir=target.parent) as folder:
            (new := Path(folder, "new")).write_bytes(data)
            shutil.copymode(target, new)
            new.replace(target)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}. It is as it was.") from None


def refresh(
    paths: Annotated[list[Path], typer.Argument(metavar="FILE.md...", help="Files, or folders of them.")],
    book: BookOption = None,
) -> None:
    """Rewrite the marked blocks of Markdown files, and no other byte.

    \b
    A block is these two lines, with any options of `gatebook table`:
      <!-- gatebook: table softmax --rows cols --columns machine -->
      <!-- /gatebook -->

    \b
    Example:
      gatebook refresh README.md docs
    """
    from ..book.integrity.citations import documents
    from ..book.tables import cached_table
    from ..render.blocks import refreshed

    opened = Book.find(book)
    tables = partial(cached_table, opened)
    results = {path: refreshed(opened, tables, path, read_bytes(path)) for path in documents(paths)}
    for path, (data, count, stale) in results.items():  # a mistake in any file has left all as they were
        if stale:
            _replace(path, data)
        if count:
            print(printable(f"{path}: {stale} of {count} block{'s' * (count > 1)} rewritten."))
    if not any(count for _, count, _ in results.values()):
        stderr("No marked block was found. `gatebook refresh --help` shows one.")


def register(app: typer.Typer) -> None:
    app.command()(table)
    app.command()(refresh)
