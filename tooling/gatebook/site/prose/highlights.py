"""Runs of text as HTML, with quoted words highlighted and other records' figures linked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise

from markupsafe import Markup

from ...record.address import anchor
from ...text.passage import Passage
from ...text.reading import Reading
from ...view.notes import Mark

_ADDITIONS = ("finding", "addendum")


@dataclass(frozen=True)
class Borrowed:
    """Stored text that shows a figure of another record, or is the caption of its table or chart."""

    start: int
    end: int
    url: str  # empty for a mistake in a draft
    title: str
    outdated: bool = False
    after: Markup = field(default_factory=Markup)  # what the figure reads now, or the embed
    embed: bool = False
    notes: Sequence[Markup] = ()  # what has happened to its source


@dataclass(frozen=True, eq=False)
class Span:
    first: int  # in the passage's reading
    last: int
    mark: Mark | None = None
    borrowed: Borrowed | None = None

    @property
    def hidden(self) -> bool:
        """Whether it quotes words that no reader sees, such as a comment's."""
        return bool(self.mark and self.mark.target.quote) and self.first == self.last


def _trimmed(reading: Reading, first: int, last: int) -> tuple[int, int]:
    text = reading.text[first:last]
    return (
        (first + len(text) - len(text.lstrip()), first + len(text.rstrip()))
        if text.strip()
        else (first, first)
    )


def spans(
    passage: Passage, reading: Reading, marks: Sequence[Mark], borrowed: Sequence[Borrowed]
) -> list[Span]:
    found = [Span(*_trimmed(reading, *reading.from_source(b.start, b.end)), borrowed=b) for b in borrowed]
    for mark in marks:
        shown = 0, len(reading.text)
        if quote := mark.target.quote:
            start = passage.text.find(quote, mark.target.start or 0)
            shown = reading.from_source(start, start + len(quote))
        found.append(Span(*_trimmed(reading, *shown), mark=mark))
    return found


class Highlighter:
    """It is given a passage's runs of text in order. What follows a span waits until any link has closed."""

    def __init__(self, every: Sequence[Span], ids: bool, page: str = "") -> None:
        # An addendum to a whole passage takes nothing back, so the passage is left as it is.
        self._spans = [
            s for s in every if not s.mark or s.mark.target.quote or s.mark.note.kind not in _ADDITIONS
        ]
        self._ids, self._page = ids, escape(page)
        self._named: set[str] = set()
        self._waiting: list[str] = []
        self.in_link = False

    def touches(self, first: int, last: int) -> list[Span]:
        return [span for span in self._spans if span.first < last and first < span.last]

    def text(self, text: str, first: int) -> str:
        touching = self.touches(first, first + len(text))
        edges = {edge - first for span in touching for edge in (span.first, span.last)}
        cuts = sorted({0, len(text)} | {edge for edge in edges if 0 < edge < len(text)})
        return "".join(
            self.around(escape(text[start:end], quote=False), first + start, first + end, touching)
            for start, end in pairwise(cuts)
        )

    def around(self, html: str, first: int, last: int, among: Sequence[Span]) -> str:
        """HTML that is marked whole or not at all."""
        over = [span for span in among if span.first < last and first < span.last]
        for span in over:
            if figure := span.borrowed:
                html = self._linked(html, figure)
                self._waiting += [figure.after] * (span.last <= last)
        if marks := [span.mark for span in over if span.mark]:
            html = self.marked(html, marks)
        ending = {span.mark.note.id: span.mark.note for span in over if span.mark and span.last <= last}
        for note in ending.values():
            label = f"The {note.kind} of {note.date}"
            self._waiting.append(
                f'<a class="gb-to-note" href="{self._page}#{anchor(note.address)}" aria-label="{label}"></a>'
            )
        return html + self.flush()

    def _linked(self, html: str, figure: Borrowed) -> str:
        if not figure.url:
            return f'<span class="gb-mistake">{html}</span>'
        html = f'<del class="gb-old">{html}</del>' if figure.outdated else html
        link = f'<a class="gb-use" href="{escape(figure.url)}" title="{escape(figure.title)}">{html}</a>'
        return html if self.in_link else link

    def marked(self, html: str, marks: Sequence[Mark]) -> str:
        notes = [mark.note for mark in marks]
        note = next((each for each in reversed(notes) if each.kind not in _ADDITIONS), notes[-1])
        new = [each for each in dict.fromkeys(n.id for n in notes) if self._ids and each not in self._named]
        self._named.update(new)
        own = f' id="mark--{note.id}"' if note.id in new else ""
        others = "".join(f'<span id="mark--{each}"></span>' for each in new if each != note.id)
        attributes = f'class="gb-mark gb-{note.kind}"{own} data-note="{anchor(note.address)}"'
        return f"{others}<mark {attributes}>{html}</mark>"

    def flush(self) -> str:
        if self.in_link:
            return ""
        waiting, self._waiting = self._waiting, []
        return "".join(waiting)
