"""What search knows of a record: its prose, sentence by sentence, and its names. Never its samples."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...record.address import anchor
from ...record.note import Note
from ...record.schema import hardware
from ...text.markdown import plain, with_figures
from ...text.passage import Passage
from ...view.notes import Mark
from ...view.uses import Standing, heading_flag
from ...view.view import View, flag_of, gravest
from ...view.words import excerpt, noted, overruled
from ..pages.page import showable

MAX_REASONS = 3
_STALE = "A value that this rests on has since been changed or retracted."
_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|[。！？]|$)", re.MULTILINE)


@dataclass(frozen=True)
class Sentence:
    text: str
    flag: str = ""
    why: str = ""  # the start of each note that says what has become of it


@dataclass(frozen=True)
class Part:
    anchor: str
    heading: str
    sentences: list[Sentence]


@dataclass(frozen=True)
class Searchable:
    """assets/search.js reads these fields."""

    id: str
    url: str
    title: str
    flag: str
    why: str
    names: str
    parts: list[Part]


def _why(views: Sequence[View], marks: Sequence[Mark], stale: bool = False) -> str:
    notes = list({mark.note.id: mark.note for mark in reversed(marks)}.values())
    lines = [_STALE] if stale else []
    for note in notes[:MAX_REASONS]:
        flag = gravest(view.flag(note.address) for view in views if view.published.id == note.record)
        words = noted(excerpt(plain(with_figures(note)), 140), flag)
        lines.append(f"{note.kind.capitalize()}, {note.date}: {words}")
    lines += [f"And {len(notes) - MAX_REASONS} more."] if len(notes) > MAX_REASONS else []
    return showable("\n".join(lines))


def _whole(view: View) -> list[Mark]:
    """The notes that take back the whole record."""
    return [mark for mark in view.marks("record") if flag_of(mark) in ("retracted", "superseded")]


def _span(passage: Passage, mark: Mark) -> tuple[int, int]:
    quote = mark.target.quote or ""
    start = passage.text.find(quote, mark.target.start or 0)
    return passage.reading.from_source(start, start + len(quote))


def _sentences(view: View, at: str, standings: Sequence[Standing]) -> Iterator[Sentence]:
    """A note that quotes flags only the sentences that it touches."""
    if not (passage := view.passage(at)):
        return
    own = [mark for mark in view.marks(at) if flag_of(mark)]
    quoting = [(mark, _span(passage, mark)) for mark in own if mark.target.quote]
    general = [mark for mark in own if not mark.target.quote] + view.doubts(at) + _whole(view)
    stale = bool(view.stale(at))
    moved = [
        (each, passage.reading.from_source(each.use.start, each.use.start)[0])
        for each in standings
        if each.flag and each.use.at == at and each.use.start is not None
    ]
    placed = quoting or moved or not passage.markdown
    text = passage.reading.text if placed else plain(passage.text, passage.shared)
    for found in _SENTENCE.finditer(text):
        marks = general + [m for m, (first, last) in quoting if first < found.end() and found.start() < last]
        here = [each for each, first in moved if found.start() <= first < found.end()]
        flag = gravest([*map(flag_of, marks), *(each.flag for each in here), "corrected" if stale else ""])
        marks += [Mark(note, note.targets[0]) for each in here for note in each.notes]
        views = [view, *(each.source for each in here if each.source)]
        yield Sentence(showable(" ".join(found[0].split())), flag, _why(views, marks, stale))


def _names(view: View) -> str:
    record = view.published
    names = [record.gate, record.id, hardware(view.corrected.environment), record.device]
    names.append(record.revision.commit if record.revision else "")
    names += [rule.label for rule in record.rules if rule.label]
    names += [case.name for case in record.cases if case.name]
    names += [arm.name for case in record.cases for arm in case.arms]
    names += [arm.variant for case in record.cases for arm in case.arms if arm.variant]
    names += [value for case in record.cases for value in case.params.values() if isinstance(value, str)]
    settings = [*record.provenance.options.values(), *view.corrected.environment.values()]
    names += [value for value in settings if isinstance(value, str)]
    return showable(" · ".join(dict.fromkeys(filter(None, names))))


def _note(view: View, note: Note, standings: Sequence[Standing]) -> Part:
    sentences = [
        s for at in (note.address, f"{note.address}/stands") for s in _sentences(view, at, standings)
    ]
    values = [noted(f"{v.address}: {v.old} → {v.new}", overruled(view, v)) for v in note.values]
    if rest := " ".join([*values, *note.refs, note.by or note.replaces or "", note.author or ""]).strip():
        sentences.append(Sentence(showable(rest)))
    if undoer := view.undone.get(note.id):
        sentences = [
            s if s.flag else Sentence(s.text, "undone", f"Undone on {undoer.date}.") for s in sentences
        ]
    return Part(anchor(note.address), f"{note.kind.capitalize()} of {note.date}", sentences)


def document(view: View, url: str, standings: Sequence[Standing] = ()) -> Searchable:
    record, in_headings = view.published, [each for each in standings if each.use.start is None]
    headings = {"question": "Question"} if record.question not in ("", record.title) else {}
    headings |= {f"finding/{n}": f"Finding {n}" for n in range(1, len(record.findings) + 1)}
    headings |= {
        f"section/{each.id}": noted(each.title or "Opening", heading_flag(view, each, in_headings))
        for each in record.sections
    }
    title = noted(record.title, heading_flag(view, record.title_section, in_headings))
    parts = [
        Part(anchor(at), showable(name), list(_sentences(view, at, standings)))
        for at, name in headings.items()
    ]
    marks = _whole(view) or [mark for at in ("record", "title") for mark in view.marks(at) if flag_of(mark)]
    return Searchable(
        record.id,
        url,
        showable(f"{title} · {view.corrected.device} · {record.when[:10]}"),
        "" if view.status == "current" else view.status,
        _why([view], marks),
        _names(view),
        parts + [_note(view, note, standings) for note in view.notes],
    )
