"""What a marked block should hold now, and writing that into its file."""

import codecs
import json
import re
from collections.abc import Callable
from pathlib import Path

from ..book.integrity.citations import url_of
from ..book.storage.store import Book
from ..book.storage.text import FileError, decode
from ..errors import UserError
from ..text.blocks import BlockError, MarkedBlock, marked_blocks
from ..view.layout import Layout
from ..view.pivot import Pivot
from .pivots import to_markdown

Tables = Callable[[Layout], Pivot]
_LINE_END = re.compile(r"(\r\n|\r|\n)")


def content(book: Book, tables: Tables, path: Path, block: MarkedBlock) -> str:
    """Its links name no notes, as a citation's do: a note that changes nothing shown leaves it current."""
    name, _, arguments = block.command.partition(" ")
    if name != "table":
        raise UserError(f"{name!r} is not a kind of block. Write <!-- gatebook: table GATE … -->.")
    url = url_of(book, path)
    return to_markdown(
        tables(Layout.parse(arguments)), lambda record, at, text: f"[{text}]({url(record, at)})"
    )


def refreshed(book: Book, tables: Tables, path: Path, data: bytes) -> tuple[bytes, int, int]:
    """The file's bytes with every block current, how many blocks it has, and how many were stale."""
    try:
        blocks = marked_blocks(decode(data, str(path)))
    except BlockError as error:
        raise FileError(str(path), error.line, str(error)) from None
    encoding: str = json.detect_encoding(data)
    if encoding in ("utf-16", "utf-32"):  # named so, it would be written back in this machine's byte order
        encoding += "-le" if data.startswith(codecs.BOM_LE) else "-be"
    parts, stale = _LINE_END.split(data.decode(encoding)), 0  # each line, and then its end
    for block in reversed(blocks):
        try:
            new = content(book, tables, path, block)
        except UserError as error:
            raise FileError(str(path), block.first, str(error)) from None
        if not block.holds(new):
            lines = ((block.margin + line).rstrip() for line in ["", *new.split("\n"), ""])
            parts[2 * block.first : 2 * block.last] = [line + parts[2 * block.first - 1] for line in lines]
            stale += 1
    return "".join(parts).encode(encoding), len(blocks), stale
