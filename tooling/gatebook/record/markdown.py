"""The Markdown that findings, sections and notes are written in: no HTML, no images, no extensions."""

import re
from functools import cache

from markdown_it import MarkdownIt


@cache
def parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"]).disable("image")


def escape(text: str) -> str:
    """Plain text as one line of Markdown that shows exactly that text, in a table cell too."""
    return re.sub(r"([\\`*\[\]<>|&~]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", " ".join(text.split()))


def code(text: str) -> str:
    """A name as a code span."""
    line = " ".join(text.split())
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"
