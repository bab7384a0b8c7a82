"""Markdown as a reader sees it, with the way back from each character to the stored text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TYPE_CHECKING

from . import maths
from .markdown import CODE_BLOCKS, Definitions, parse

if TYPE_CHECKING:
    from markdown_it.token import Token


@dataclass(frozen=True)
class Link:
    """A link or a picture. `start` is in the stored text."""

    start: int
    url: str
    title: str = ""
    text: str = ""
    picture: bool = False


@dataclass
class Reading:
    """`text[i]` comes from `source[starts[i]:ends[i]]`. Blocks and table cells end with a line break."""

    text: str = ""
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    # Emphasis, code spans and links: (where the markup opens, where the words end, where it closes) by
    # where the words start, and (opens, where the words start, closes) by where the words end.
    opening: dict[int, tuple[int, int, int]] = field(default_factory=dict)
    closing: dict[int, tuple[int, int, int]] = field(default_factory=dict)

    def to_source(self, first: int, last: int) -> tuple[int, int]:
        """The stored span of `text[first:last]`, with the markup of what it holds in full."""
        start, end = self.starts[first], self.ends[last - 1]
        while True:
            if (around := self.opening.get(start)) and around[1] <= end and around[0] < start:
                start, end = around[0], max(end, around[2])
            elif (around := self.closing.get(end)) and around[1] >= start and around[2] > end:
                start, end = min(start, around[0]), around[2]
            else:
                return start, end

    def from_source(self, start: int, end: int) -> tuple[int, int]:
        """The part of `text` that a stored span shows."""
        return bisect_left(self.starts, start), bisect_left(self.starts, end)


class _Reader:
    def __init__(self, source: str, shared: Definitions | None, copied: bool = False) -> None:
        # What the parser does first, but keeping every position.
        self.source = source.replace("\r\n", " \n").replace("\r", "\n").replace("\0", "\ufffd")
        self.lines = [0, *accumulate(len(line) + 1 for line in self.source.split("\n"))]
        self.shared, self.copied = shared, copied
        self.tokens = parse(self.source, shared)
        self.reading = Reading()
        self.parts: list[str] = []
        self.cursor = 0

    def read(self) -> Reading:
        before = ""
        for token in self.tokens:
            token.meta["shown"] = len(self.reading.starts)
            if token.map and token.content:
                self._block(token, token.map[0], leftmost=before in ("th_open", "td_open", "dt_open"))
            before = token.type
        self.reading.text = "".join(self.parts)
        return self.reading

    def _block(self, token: "Token", line: int, leftmost: bool) -> None:
        at = self._place(token.content, line + (token.type == "fence"), leftmost)
        if self.copied and (token.type == "math_block" or token.info == "math"):
            self._stand_in(maths.symbols(token.content), at[0], at[-1])
        elif token.type in CODE_BLOCKS:
            self._copy(token.content.rstrip("\n"), at)
        else:
            self._inline(token.content, token.children or (), at)
        if self.parts and self.parts[-1] != "\n":
            self._stand_in("\n", self.reading.ends[-1], self.reading.ends[-1])

    def _place(self, content: str, first_line: int, leftmost: bool) -> list[int]:
        """Where each character of a block is stored: its lines have lost their markers and indents."""
        at: list[int] = []
        for number, line in enumerate(content.removesuffix("\n").split("\n"), first_line):
            start = max(self.cursor, self.lines[min(number, len(self.lines) - 1)])
            end = self.lines[min(number + 1, len(self.lines) - 1)] - 1
            words = line.lstrip()
            stored = words.replace("|", "\\|") if leftmost else words
            found = (self.source.find if leftmost else self.source.rfind)(stored, start, end)
            found = found if found >= 0 else start
            at += [found] * (len(line) - len(words))
            if stored == words:
                at += range(found, found + len(words))
            else:
                at += [found + i for i in range(len(stored)) if stored[i + 1 : i + 2] != "|"]
            self.cursor = found + len(stored)
            at.append(self.cursor)
        return at

    def _copy(self, text: str, at: Sequence[int]) -> None:
        if text:
            self.parts.append(text)
            self.reading.starts += at[: len(text)]
            self.reading.ends += [position + 1 for position in at[: len(text)]]

    def _stand_in(self, text: str, start: int, end: int) -> None:
        """Text that is stored in another form, such as an entity."""
        if text:
            self.parts.append(text)
            self.reading.starts += [start] * len(text)
            self.reading.ends += [end] * len(text)

    def _wrapped(self, opens: int, first: int, closes: int) -> None:
        if first < len(self.reading.starts):
            start, end = self.reading.starts[first], self.reading.ends[-1]
            # Markup inside this one has closed already, and counts as part of its words.
            while (inner := self.reading.opening.get(start)) and opens < inner[0] < start:
                start = inner[0]
            while (inner := self.reading.closing.get(end)) and end < inner[2] < closes:
                end = inner[2]
            self.reading.opening[start] = (opens, end, closes)
            self.reading.closing[end] = (opens, start, closes)

    def _link(self, token: "Token", start: int, text: str = "") -> None:
        picture = token.type == "image"
        if url := token.attrs.get("src" if picture else "href"):
            self.reading.links.append(Link(start, str(url), str(token.attrs.get("title", "")), text, picture))

    def _inline(self, content: str, tokens: Iterable["Token"], at: list[int]) -> None:
        here = 0
        opened: list[tuple[Token, int, int]] = []
        for token in tokens:
            token.meta["shown"] = len(self.reading.starts)
            if token.nesting == 1:
                opened.append((token, at[here], len(self.parts)))
                bare = token.markup == "autolink" and content[here] != "<"
                here += int(not bare) if token.type == "link_open" else len(token.markup)
            elif token.nesting == -1:
                here = token.meta.get("end", here + len(token.markup))
                opener, start, part = opened.pop()
                self._wrapped(start, opener.meta["shown"], at[here - 1] + 1)
                if opener.type == "link_open":
                    self._link(opener, start, "".join(self.parts[part:]))
            else:
                in_url = bool(opened) and opened[-1][0].markup == "autolink"
                here = self._leaf(token, content, here, at, in_url)

    def _leaf(self, token: "Token", content: str, start: int, at: list[int], in_url: bool) -> int:
        """Read a token that holds no others, and give its end."""
        end = token.meta.get("end", start + len(token.markup))
        if token.type.endswith("break"):
            self._stand_in(" ", at[start], at[start] + 1)
            return _past(_NEXT_LINE, content, start)
        if token.type in ("code_inline", "math_inline"):
            return self._delimited(token, content, start, at)
        if token.type == "text" and content.startswith(token.content, start):
            self._copy(token.content, at[start : start + len(token.content)])
            return start + len(token.content)
        if in_url:  # it is shown decoded
            end = _past(_URL, content, start)
        text = "" if token.type == "image" else token.content
        if token.type == "footnote_ref" and self.copied and self.shared:
            text = str(self.shared.footnotes.get(token.meta["label"], ""))
        end = min(end, len(content))
        self._stand_in(text, at[start], at[end - 1] + 1)
        if token.type in ("image", "tag"):
            self._link(token, at[start])
        return end

    def _delimited(self, token: "Token", content: str, start: int, at: list[int]) -> int:
        inner, shown = start + len(token.markup), len(self.reading.starts)
        if token.type == "code_inline":
            end = _past(re.compile(f"(?<!`){token.markup}(?!`)"), content, inner)
        else:
            end = inner + len(token.content) + len(token.markup)
        if token.type == "math_inline" and self.copied:
            self._stand_in(maths.symbols(token.content), at[start], at[end - 1] + 1)
        else:
            padding = (end - len(token.markup) - inner - len(token.content)) // 2
            self._copy(token.content, at[inner + padding : end])
            self._wrapped(at[start], shown, at[end - 1] + 1)
        return end


_NEXT_LINE = re.compile(r"\n[ \t]*")
_URL = re.compile(r"[^\s<>]*")


def _past(pattern: re.Pattern[str], content: str, start: int) -> int:
    found = pattern.search(content, start)
    return found.end() if found else len(content)


def read(source: str, markdown: bool = True, shared: Definitions | None = None) -> Reading:
    if markdown:
        return _Reader(source, shared).read()
    return Reading(source, list(range(len(source))), list(range(1, len(source) + 1)))


def read_as_copied(source: str, shared: Definitions | None) -> Reading:
    """As a browser copies it: with footnotes' numbers, and a formula's symbols in place of its TeX."""
    return _Reader(source, shared or Definitions([source]), copied=True).read()


def read_tokens(source: str, shared: Definitions | None) -> tuple[Reading, list["Token"]]:
    """With the tokens. Each one's `meta["shown"]` is where it starts in the reading."""
    reader = _Reader(source, shared)
    return reader.read(), reader.tokens
