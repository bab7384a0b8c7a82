"""The Markdown that reports, findings, sections and notes are written in: GitHub's."""

import re
from bisect import bisect_right
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from ..record.note import Note

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

CODE_BLOCKS = ("fence", "code_block", "math_block")

_SPECIAL = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])(?:_|:(?=[\w+-]+:(?![^\W_])))|_(?![^\W_])")
_URL_WITH_ESCAPES = re.compile(r"(?::(?=//)|(?<=www)\.)(?=[^\s\\]{0,2000}\\)")
_FENCED = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}+(?!.*`)|~{3,}+).*(?:\n.*)*?(?:\n[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)", re.MULTILINE
)
# Numbers in brackets, such as [[1, 2]], are text, unless they could be the end of a record's id.
_NUMBERS = r"(?!\d{6}\s*\]\])[-+\d\s,.;]*\]\]"
_INLINE = re.compile(
    rf"\\.|(?P<ticks>`+)|\[\[\s{{0,20}}+(?!{_NUMBERS})(?P<address>[^\[\]`]{{1,2000}}?)\s{{0,20}}\]\]"
)


@cache
def parser() -> "MarkdownIt":
    from .github import new_parser

    return new_parser()


class Definitions:
    """What the sections of one report share: it often keeps all its links and footnotes in the last."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = list(texts)

    @cached_property
    def _defined(self) -> dict[str, Any]:
        env: dict[str, Any] = {"references": {}, "footnotes": {"refs": {}}}
        for text in self._texts:
            if "]:" in text:
                parser().parse(text, env)
        env["footnotes"]["refs"] = dict.fromkeys(env["footnotes"]["refs"], -1)  # -1: not yet mentioned
        return env

    @cached_property
    def footnotes(self) -> dict[str, int]:
        """Each footnote's number, by its label. They count in the order of their first mention."""
        defined = dict.fromkeys(key[1:] for key in self._defined["footnotes"]["refs"])
        mentions = (found for text in self._texts for found in re.findall(r"\[\^([^\s\[\]]+)\](?!:)", text))
        labels = dict.fromkeys([*(label for label in mentions if label in defined), *defined])
        return {label: number for number, label in enumerate(labels, 1)}

    @cached_property
    def anchors(self) -> set[str]:
        """The fragments that headings and HTML inside the texts give."""
        from .github import heading_anchor

        found = set()
        for text in self._texts:
            tokens = parse(text)
            headings = (inline for token, inline in pairwise(tokens) if token.type == "heading_open")
            found |= {heading_anchor(words(inline)) for inline in headings}
            tags = (part for token in tokens for part in token.children or () if part.type == "tag")
            found |= {str(tag.attrs[key]) for tag in tags for key in ("id", "name") if key in tag.attrs}
        return found

    def env(self) -> dict[str, Any]:
        """For one call of the parser, which adds the text's own definitions to it."""
        footnotes = {"refs": ChainMap({}, self._defined["footnotes"]["refs"])}
        return {"references": ChainMap({}, self._defined["references"]), "footnotes": footnotes}


def parse(markdown: str, shared: Definitions | None = None) -> list["Token"]:
    return parser().parse(markdown, shared.env() if shared else {})


def escape(text: str) -> str:
    """Plain text as one line of Markdown that shows exactly that text, in a table cell too."""
    escaped = _SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
    return _URL_WITH_ESCAPES.sub(r"\\\g<0>", escaped)  # as a link, it would show its backslashes


def code(text: str) -> str:
    """A name as a code span."""
    line = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def words(inline: "Token") -> str:
    """A paragraph, heading or cell without its markup."""
    shown = (part for part in inline.children or () if part.type != "image")
    return "".join(" " if part.type.endswith("break") else part.content for part in shown)


def plain(markdown: str, shared: Definitions | None = None) -> str:
    """The text as a reader sees it: a line for each paragraph, heading, item or table cell."""
    blocks = []
    for token in parse(markdown, shared):
        if token.info == "html" and token.type == "inline":
            blocks += [line.strip() for line in words(token).split("\n")]
        elif token.type == "inline" and token.map:
            blocks.append(words(token))
        elif token.type in CODE_BLOCKS:
            blocks.append(token.content.rstrip("\n"))
    return "\n".join(block for block in blocks if block)


def _outside_code_spans(text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    runs: dict[int, list[int]] = defaultdict(list)  # by length, where each run of backticks ends
    for run in re.compile("`+").finditer(text, start, end):
        runs[len(run[0])].append(run.end())
    while found := _INLINE.search(text, start, end):
        start = found.end()
        if found["address"]:
            yield found
        elif found["ticks"]:
            closers = runs[len(found["ticks"])]
            if (index := bisect_right(closers, start)) < len(closers):
                start = closers[index]


def placeholders(markdown: str) -> Iterator[re.Match[str]]:
    """Each `[[address]]` outside code. Stored quotes count positions after these are filled in, so
    what is recognised here is part of the note format and does not depend on the parser's version."""
    if "[[" not in markdown:
        return
    start = 0
    for code_start, code_end in [*(m.span() for m in _FENCED.finditer(markdown)), (len(markdown), 0)]:
        for paragraph in re.compile(r"(?:.*\S.*\n?)+|.+").finditer(markdown, start, code_start):
            yield from _outside_code_spans(markdown, *paragraph.span())
        start = code_end


def with_figures(note: Note, text: str | None = None) -> str:
    """The note's Markdown, or `text` such as its `stands`, with each `[[address]]` filled in."""
    source = note.text if text is None else text
    parts, done = [], 0
    for found in placeholders(source) if note.figures else ():
        parts += [source[done : found.start()], note.figures.get(found["address"], found[0])]
        done = found.end()
    return "".join(parts) + source[done:]
