"""Markdown as a reader sees it, with the way back from each character to the stored text."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from .markdown import Definitions, new_parser, parse_env

InlineRule = Callable[[StateInline, bool], bool]


@dataclass(frozen=True)
class Link:
    start: int
    url: str
    title: str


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


def _noting_its_end(rule: InlineRule) -> InlineRule:
    def noted(state: StateInline, silent: bool) -> bool:
        matched = rule(state, silent)
        if matched and not silent:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noted


@cache
def _parser() -> MarkdownIt:
    """Tokens carry no position, but their markup gives it, except after a link."""
    made = new_parser().disable("text_join")
    made.inline.ruler.at("link", _noting_its_end(rules_inline.link))
    made.inline.ruler.at("autolink", _noting_its_end(rules_inline.autolink))
    return made


class _Reader:
    def __init__(self, source: str) -> None:
        # What the parser does first, but keeping every position.
        self.source = source.replace("\r\n", " \n").replace("\r", "\n").replace("\0", "\ufffd")
        self.lines = [0, *accumulate(len(line) + 1 for line in self.source.split("\n"))]
        self.reading = Reading()
        self.parts: list[str] = []
        self.cursor = 0

    def read(self, shared: Definitions | None) -> Reading:
        before = ""
        for token in _parser().parse(self.source, parse_env(shared)):
            if token.map and token.content:
                line = token.map[0] + (token.type == "fence")
                at = self._place(token.content, line, leftmost=before in ("th_open", "td_open"))
                if token.type == "inline":
                    self._inline(token.content, token.children or (), at)
                else:
                    self._copy(token.content.rstrip("\n"), at)
                if self.parts and self.parts[-1] != "\n":
                    self._stand_in("\n", self.reading.ends[-1], self.reading.ends[-1])
            before = token.type
        self.reading.text = "".join(self.parts)
        return self.reading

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

    def _inline(self, content: str, tokens: Iterable[Token], at: list[int]) -> None:
        here = 0
        opened: list[tuple[int, int]] = []
        for token in tokens:
            start, shown = here, len(self.reading.starts)
            if token.nesting == 1:
                opened.append((at[here], shown))
                here += 1 if token.type == "link_open" else len(token.markup)
                if token.type == "link_open":
                    url, title = (str(token.attrs.get(key, "")) for key in ("href", "title"))
                    self.reading.links.append(Link(at[start], url, title))
            elif token.nesting == -1:
                here = token.meta.get("end", here + len(token.markup))
                self._wrapped(*opened.pop(), at[here - 1] + 1)
            elif token.type.endswith("break"):
                here = _past(_NEXT_LINE, content, here)
                self._stand_in(" ", at[start], at[start] + 1)
            elif token.type == "code_inline":
                inner = here + len(token.markup)
                here = _past(re.compile(f"(?<!`){token.markup}(?!`)"), content, inner)
                padding = (here - len(token.markup) - inner - len(token.content)) // 2
                self._copy(token.content, at[inner + padding : here])
                self._wrapped(at[start], shown, at[here - 1] + 1)
            elif content.startswith(token.content, here) and token.markup in ("", token.content):
                here += len(token.content)
                self._copy(token.content, at[start:here])
            else:  # an escape, an entity, or an autolink that is shown decoded
                here = here + len(token.markup) if token.markup else max(content.find(">", here), here + 1)
                here = min(here, len(content))
                self._stand_in(token.content, at[start], at[here - 1] + 1)


_NEXT_LINE = re.compile(r"\n[ \t]*")


def _past(pattern: re.Pattern[str], content: str, start: int) -> int:
    found = pattern.search(content, start)
    return found.end() if found else len(content)


def read(source: str, markdown: bool = True, shared: Definitions | None = None) -> Reading:
    if markdown:
        return _Reader(source).read(shared)
    return Reading(source, list(range(len(source))), list(range(1, len(source) + 1)))
