"""Users' Markdown for a terminal, or for a page that another program renders."""

import re
from collections import Counter

from .markdown import escape, parse, plain
from .reading import read
from .tags import CONTAINERS

_COMMENT_LINES = re.compile(r"^<!--.*?-->[ \t]*(?:\n|\Z)", re.MULTILINE | re.DOTALL)


def for_terminal(markdown: str) -> str:
    """Running text loses its marks; tables, lists, links and code read better with them."""
    tokens = parse(markdown)
    if "](" not in markdown and all(token.type.startswith(("paragraph", "inline")) for token in tokens):
        return plain(markdown)
    in_code = any("<!--" in token.content for token in tokens if token.type != "inline")
    return (markdown if in_code else _COMMENT_LINES.sub("", markdown)).strip("\n")


def _contained(markdown: str) -> bool:
    """Whether it leaves the text around it alone, and holds no tag that is shown here as text."""
    depths: Counter[str] = Counter()
    for part in (part for token in parse(markdown) for part in token.children or ()):
        if part.type == "text" and re.search(r"<[A-Za-z/!?]|!\[", part.content):
            return False
        if part.type == "hidden" and not part.markup.endswith("-->"):
            return False
        if part.type == "tag" and part.tag in CONTAINERS:
            depths[part.tag] += part.meta["depth"]
        if part.type == "tag" and (
            depths[part.tag] < 0 or re.search(r"(?i)[\s/](on\w+|style)\s*=|script:", part.markup)
        ):
            return False
    return not any(depths.values()) and markdown.count("```") % 2 == 0


def inert(markdown: str) -> str:
    """Markdown that fetches no picture and cannot break out of its place. A picture becomes a link."""
    if not re.search(r"<|!\[|```|~~~", markdown):
        return markdown
    if not _contained(markdown):
        return "\n\n".join(map(escape, plain(markdown).split("\n")))
    for start in sorted((link.start for link in read(markdown).links if link.picture), reverse=True):
        markdown = markdown[:start] + ("&lt;" if markdown[start] == "<" else "") + markdown[start + 1 :]
    return markdown
