"""An outline as Markdown, for a comment on a pull request."""

import textwrap
from collections.abc import Iterable, Iterator

from ..book.storage.store import Settings
from ..text.control import printable
from ..text.markdown import escape
from ..text.portable import inert
from ..view.view import View
from . import outline
from .outline import Block, Heading, Prose
from .reports import Related
from .tables import Table

LIMIT = 60_000  # in bytes: GitHub takes 65,536 characters, and a workflow adds a few lines of its own


def _markdown_table(table: Table) -> str:
    # Addresses are for the command line; a table that has nothing else to name its rows keeps them.
    columns = sorted(table.columns, key=lambda name: name != "address")
    if len(columns) > 2 and "state" not in columns:
        columns = [name for name in columns if name != "address"]
    rows = [[escape(name) for name in columns], ["---"] * len(columns)]
    rows += [[escape(row.get(name, "")) for name in columns] for row in table.rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _markdown(blocks: Iterable[Block]) -> Iterator[str]:
    is_open = False
    for block in blocks:
        if isinstance(block, Heading):
            if is_open:
                yield "</details>"
            is_open = block.folded
            title = block.text.replace("&", "&amp;").replace("<", "&lt;").replace("\n", " ")
            level = "##" if block.address == "title" else "###"
            yield f"<details><summary>{title}</summary>" if is_open else f"{level} {escape(block.text)}"
        elif isinstance(block, Prose):
            text = inert(block.markdown).strip("\n")
            yield textwrap.indent(text, "> ", lambda line: True) if block.aside else text
        elif block.rows:
            yield _markdown_table(block)
    if is_open:
        yield "</details>"


def to_markdown(blocks: Iterable[Block]) -> str:
    return printable("\n\n".join(_markdown(blocks)))


def _fits(text: str) -> bool:
    return len(text.encode()) <= LIMIT


def comment(view: View, settings: Settings, related: Related | None = None) -> str:
    """The whole record if it fits. Otherwise the worst cases, and at last only the blocks that come first."""
    most = len(view.published.cases)
    blocks = list(outline.of_record(view, settings, related=related))
    while not _fits(text := to_markdown(blocks)) and most:
        most = min(most // 2, 400)
        blocks = list(outline.of_record(view, settings, most, related))
    if _fits(text):
        return text
    kept, room = [], LIMIT - 200
    for block in blocks:
        room -= len(to_markdown([block]).encode()) + 2
        if room < 0:
            break
        kept.append(block)
    return f"{to_markdown(kept)}\n\nCut short to fit a comment. `gatebook show` prints the rest."
