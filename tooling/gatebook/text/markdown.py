"""The Markdown that findings, sections and notes are written in: no HTML, no images, no extensions."""

import re
from bisect import bisect_right
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from ..record.note import Note

Definitions = dict[str, Any]

_FENCED = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}+(?!.*`)|~{3,}+).*(?:\n.*)*?(?:\n[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)", re.MULTILINE
)
_INLINE = re.compile(r"\\.|(?P<ticks>`+)|\[\[ ?(?P<address>[A-Za-z][^\s\[\]`]{0,999}) ?\]\]")


def _flush(state: StateInline, silent: bool) -> bool:
    """markdown-it grows pending text by copying it, which is quadratic in a very long line."""
    if not silent and len(state.pending) > 2000 and state.src[state.pos] != "\n":
        state.pushPending()
    return False


def new_parser() -> MarkdownIt:
    made = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")
    made.inline.ruler.before("text", "flush", _flush)
    return made


@cache
def parser() -> MarkdownIt:
    return new_parser()


def definitions(texts: Iterable[str]) -> Definitions:
    """The targets of `[text][label]` links. A report often keeps them all in its last section."""
    env: dict[str, Any] = {"references": {}}
    for text in texts:
        if "]:" in text:
            parser().parse(text, env)
    return {label: link for label, link in env["references"].items() if not label.startswith("^")}


def parse_env(shared: Definitions | None) -> dict[str, Any]:
    """For one call of the parser, which adds the text's own definitions to it."""
    return {"references": ChainMap({}, shared)} if shared else {}


def escape(text: str) -> str:
    """Plain text as one line of Markdown that shows exactly that text, in a table cell too."""
    return re.sub(r"([\\`*\[\]<>|&~]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    """A name as a code span."""
    line = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def plain(markdown: str) -> str:
    """The text as a reader sees it: a line for each paragraph, heading, item or table cell."""
    blocks = []
    for token in parser().parse(markdown):
        if token.type == "inline":
            parts = (" " if t.type.endswith("break") else t.content for t in token.children or ())
            blocks.append("".join(parts))
        elif token.type in ("fence", "code_block"):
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
