"""A report in Markdown as sections. Each heading starts one, whose text is kept word for word."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt

from ..record.schema import Section, slug
from . import maths
from .github import FRONT_MATTER, front_matter, heading_anchor
from .markdown import Definitions, parser, words

MAX_HEADING_LENGTH = 1000

_COMMAND = re.compile(r"\\[A-Za-z]++(?!\{)")
_RAISED = {"sup": "^", "sub": "_"}
_FOLD = re.compile(r"<(/?)(?:details|table)[\s>]", re.IGNORECASE)
_NAMED = re.compile(r"""<\w+\s[^>]*?\b(?:id|name)=["']?([^"'\s>]+)""")


@dataclass(frozen=True)
class _Heading:
    start: int  # its lines
    end: int
    level: int
    source: str


@dataclass(frozen=True)
class Document:
    title: str | None
    front: dict[str, str]  # the front matter's fields
    sections: list[Section]
    starts: list[tuple[int, int]]  # of each section's heading and of its text, in the whole text
    named: dict[str, str]  # anchors written as HTML inside headings, and their sections' addresses


def _headings(text: str) -> Iterator[_Heading]:
    """Those that are not inside code, a comment, a quote, a list, `<details>` or `<table>`."""
    if front := FRONT_MATTER.match(text):  # its closing dashes would make it a heading
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = MarkdownIt("commonmark").disable(["inline", "reference"]).parse(text)
    folded: list[_Heading] = []
    depth = 0
    for token, inline in pairwise([*tokens, *tokens[:1]]):
        if token.type == "html_block" and not token.content.lstrip().startswith("<!--"):
            depth = max(0, depth + sum(-1 if closes else 1 for closes in _FOLD.findall(token.content)))
            folded = folded if depth else []
        # Dashes under a table or a long paragraph were meant as a rule.
        one_line = "\n" not in inline.content and len(inline.content) <= MAX_HEADING_LENGTH
        if token.type == "heading_open" and token.level == 0 and token.map and one_line:
            heading = _Heading(token.map[0], token.map[1], int(token.tag[1]), inline.content)
            if depth:
                folded.append(heading)
            else:
                yield heading
    yield from folded  # what held them was never closed


def _words(source: str) -> str:
    return " ".join(words(parser().parseInline(source)[0]).split())


def _plain(source: str) -> str:
    """A heading for places without markup. It must not say what it strikes out, nor 103 for 10 cubed."""
    kept, struck = [], 0
    for part in parser().parseInline(source)[0].children or ():
        depth = part.meta.get("depth", part.nesting)
        if part.tag in ("s", "del", "strike"):
            struck = max(0, struck + depth)
        elif part.tag in _RAISED and depth > 0 and not struck:
            kept.append(_RAISED[part.tag])
        elif part.type != "image" and not struck:
            is_maths = part.type == "math_inline"
            kept.append(
                _COMMAND.sub(lambda tex: maths.symbols(tex[0]), part.content) if is_maths else part.content
            )
    whole = _words(source)
    return " ".join("".join(kept).split()) or (whole and f"{whole} (struck out)")


def split(text: str, name: str) -> Document:
    headings, lines = list(_headings(text)), text.split("\n")
    offsets = [0, *accumulate(len(line) + 1 for line in lines)]
    sections: list[Section] = []
    starts = []
    named: dict[str, str] = {}
    taken: set[str] = set()
    repeats: Counter[str] = Counter()
    ends = [*(heading.start for heading in headings), len(lines)]
    for heading, end in zip([_Heading(0, 0, 0, "top"), *headings], ends, strict=True):
        filled = [number for number in range(heading.end, end) if lines[number].strip()]
        if not (filled or heading.level):
            continue
        title = _plain(heading.source) if heading.level else ""
        markup = heading.source if heading.level and heading.source != title else None
        stem = slug(_words(heading.source).lower()[:70])
        repeats[stem] += 1
        taken.add(own := slug(stem if repeats[stem] == 1 else f"{stem}-{repeats[stem]}", taken))
        body = "\n".join(lines[filled[0] : filled[-1] + 1]) if filled else ""
        sections.append(Section(id=own, title=title, markup=markup, level=heading.level, text=body))
        starts.append((offsets[heading.start], offsets[filled[0] if filled else heading.end]))
        named |= dict.fromkeys(_NAMED.findall(heading.source), f"section/{own}")
    front, headed = front_matter(text, name), [section for section in sections if section.level]
    leads = headed and all(headed[0].level < other.level or headed[0].level == 1 for other in headed[1:])
    return Document(
        front.get("title") or (headed[0].title if leads else None), front, sections, starts, named
    )


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


class Anchors:
    """The fragments by which GitHub knows the sections' headings, and the anchors in their texts."""

    def __init__(self, sections: Sequence[Section]) -> None:
        repeats: Counter[str] = Counter()
        self._exact: dict[str, str] = {}
        for section in sections:
            if section.level:
                name = heading_anchor(_words(section.markup) if section.markup else section.title)
                self._exact.setdefault(f"{name}-{repeats[name]}" if repeats[name] else name, section.id)
                repeats[name] += 1
                self._exact |= dict.fromkeys(map(str.lower, _NAMED.findall(section.markup or "")), section.id)
        self._inside = Definitions(section.text for section in sections)
        self._loose = {_letters(name): found for name, found in reversed(self._exact.items())}

    def address(self, fragment: str) -> str | None:
        """Tools that write tables of contents differ over punctuation, so it counts only to break a tie."""
        name = unquote(fragment).lower()
        if name and name not in self._exact and unquote(fragment) in self._inside.anchors:
            return f"user-content-{unquote(fragment)}"  # no address, but its id on the page
        found = self._exact.get(name) or (_letters(name) and self._loose.get(_letters(name)))
        return f"section/{found}" if found else None
