"""Users' Markdown as HTML, with the quoted words highlighted. No template engine sees it."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from markdown_it.token import Token
from markupsafe import Markup, escape

from ..record.address import anchor
from ..text.markdown import parse_env, parser
from ..text.passage import Passage
from ..view.notes import Mark

_TAG = re.compile(r"(<[^>]*>)")  # the parser escapes every other angle bracket
_SCROLLING = '<div class="gb-scroll" tabindex="0"><table class="gb-table gb-prose-table">'


@dataclass(frozen=True)
class Block:
    """A paragraph, list or table, and the notes that stand beside it."""

    html: Markup
    marks: list[Mark]


@dataclass(frozen=True)
class _Span:
    """Places are counted in visible characters, on which the HTML and a passage's reading agree."""

    first: int
    last: int
    mark: Mark


def _visible(text: str) -> int:
    return len("".join(text.split()))


def _span(passage: Passage, mark: Mark) -> _Span:
    reading, quote = passage.reading, mark.target.quote
    if not quote:
        return _Span(0, _visible(reading.text), mark)
    start = passage.text.find(quote, mark.target.start or 0)
    first, last = reading.from_source(start, start + len(quote))
    return _Span(_visible(reading.text[:first]), _visible(reading.text[:last]), mark)


def _top_level(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    start = 0
    for end, token in enumerate(tokens, 1):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, max(4, int(token.tag[1]) + 1))}"  # below the page's own headings
        if token.level == 0 and token.nesting <= 0:
            yield tokens[start:end]
            start = end


def _rendered(passage: Passage) -> list[str]:
    if not passage.markdown:
        return [str(escape(passage.text))]
    markdown = parser()
    return [
        markdown.renderer.render(tokens, markdown.options, {})
        .replace("<table>", _SCROLLING)
        .replace("</table>", "</table></div>")
        for tokens in _top_level(markdown.parse(passage.text, parse_env(passage.shared)))
    ]


def _highlight(text: str, before: int, spans: list[_Span]) -> str:
    """One run of text between tags, which `before` visible characters precede."""
    places = [match.start() for match in re.finditer(r"\S", text)]
    cuts = {0, len(text)}
    for span in spans:
        if 0 <= span.first - before < len(places):
            cuts.add(places[span.first - before])
        if 0 < span.last - before <= len(places):
            cuts.add(places[span.last - before - 1] + 1)
    parts = []
    for start, end in pairwise(sorted(cuts)):
        piece, seen = text[start:end], before + _visible(text[:start])
        over = [s.mark.note for s in spans if s.first < seen + _visible(piece) and seen < s.last]
        shown = str(escape(piece))
        if over and piece != "\n":
            note = next((n for n in reversed(over) if n.kind not in ("finding", "addendum")), over[-1])
            shown = f'<mark class="gb-mark gb-{note.kind}" data-note="{anchor(note.address)}">{shown}</mark>'
        parts.append(shown)
    return "".join(parts)


def blocks(passage: Passage, marks: Sequence[Mark] = ()) -> list[Block]:
    """The passage block by block. Each note stands beside the block in which its quote starts."""
    rendered = _rendered(passage) or [""]
    if not marks:
        return [Block(Markup("".join(rendered)), [])]
    waiting = [_span(passage, mark) for mark in marks]
    # An addendum to a whole passage takes nothing back, so the passage is left as it is.
    lit = [s for s in waiting if s.mark.target.quote or s.mark.note.kind not in ("finding", "addendum")]
    found, seen = [], 0
    for number, block in enumerate(rendered, 1):
        parts = _TAG.split(block)
        for index in range(0, len(parts), 2):
            text = html.unescape(parts[index])
            before, seen = seen, seen + _visible(text)
            if touching := [span for span in lit if span.first < seen and before < span.last]:
                parts[index] = _highlight(text, before, touching)
        here = [span for span in waiting if span.first < seen or number == len(rendered)]
        waiting = [span for span in waiting if span not in here]
        found.append(Block(Markup("".join(parts)), list({s.mark.note.id: s.mark for s in here}.values())))
    return found
