"""The marked blocks of a Markdown file, which `gatebook refresh` writes."""

import re
from dataclasses import dataclass

from ..errors import UserError
from .markdown import CODE_BLOCKS, parse

CLOSER = "<!-- /gatebook -->"
_MARKER = re.compile(r"<!--\s*(?:/\s*gatebook\b|gatebook\s*:)")
_WHOLE_LINE = re.compile(r"(?P<margin>[\s>]*)<!--\s*(?:/\s*gatebook|gatebook\s*:(?P<command>.*?))\s*-->\s*")
_CODE_SPAN = re.compile(r"(`++).*?\1")


class BlockError(UserError):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(problem)
        self.line = line


@dataclass(frozen=True)
class MarkedBlock:
    first: int  # the number of its opening marker's line, and so the index of the line after
    last: int  # the index of its closing marker's line
    command: str
    margin: str  # what its lines start with, in a list or a quote
    content: str

    def holds(self, content: str) -> bool:
        """A formatter may pad a table's cells, and change the mark of emphasis."""
        old, new = (re.sub(r"[\s>*_\\]|(?<=-)-+", "", text) for text in (self.content, content))
        return old == new


def marked_blocks(text: str) -> list[MarkedBlock]:
    """Markers in code are only text. Any other that is not one of a pair is refused."""
    if not _MARKER.search(text):
        return []
    code = {n for token in parse(text) if token.type in CODE_BLOCKS and token.map for n in range(*token.map)}
    lines, found = text.split("\n"), []
    opened: tuple[int, re.Match[str]] | None = None
    for index, line in enumerate(lines):
        if index in code or not _MARKER.search(line) or not _MARKER.search(_CODE_SPAN.sub("", line)):
            continue
        if not (marker := _WHOLE_LINE.fullmatch(line)) or line.count("-->") > 1:
            raise BlockError(index + 1, "a block's marker must stand alone on one line.")
        if marker["command"] is not None and opened:
            break
        if marker["command"] is not None:
            opened = index + 1, marker
        elif opened:
            first, opener = opened
            content, opened = "\n".join(lines[first:index]), None
            found.append(MarkedBlock(first, index, opener["command"].strip(), opener["margin"], content))
        else:
            raise BlockError(index + 1, f"{CLOSER} closes no block. Add its opening marker, or remove it.")
    if opened:
        raise BlockError(opened[0], f"this block is never closed. End it with {CLOSER}.")
    return found
