"""A note as it is shown away from its record: in the log, a feed, a regression or a report."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..record.note import Kind, Note, Replication
from ..text.markdown import with_figures
from .errata import Erratum
from .notes import Mark
from .uses import Standing
from .view import Flag, View, flag_of, gravest
from .words import describe, excerpt, overruled, replacement


@dataclass(frozen=True)
class Correction:
    id: str
    at: str  # the note's address, or that of the section in which an imported report corrects itself
    kind: Kind
    date: str
    written: str
    about: str
    text: str  # Markdown, as is `stands`
    flag: Flag  # what later notes say of it, or of a figure in it
    marks: list[Mark]  # those notes
    author: str | None = None
    quote: str = ""
    values: list[tuple[str, str, str, str]] = field(default_factory=list)  # what, old, new, and new's flag
    stands: str = ""
    refs: list[str] = field(default_factory=list)
    by: str | None = None
    replication: Replication | None = None
    undone: str | None = None  # when the note that undid it was written
    updated: str = ""  # when it, or the last note on it, was written


def of_note(view: View, note: Note, borrowed: Sequence[Standing] = ()) -> Correction:
    undoer, parts = view.undone.get(note.id), (note.address, f"{note.address}/stands")
    marks = [mark for at in parts for mark in view.marks(at) if flag_of(mark)]
    moved = [each.flag for each in borrowed if each.use.at in parts]
    return Correction(
        id=note.id,
        at=note.address,
        kind=note.kind,
        date=note.date,
        written=note.written,
        about=excerpt(", ".join(dict.fromkeys(describe(view, t.address) for t in note.targets)), 200),
        text=with_figures(note),
        flag=gravest([*map(view.flag, parts), *moved]),
        marks=marks,
        author=note.author,
        quote=next((excerpt(view.quoted(target), 240) for target in note.targets if target.quote), ""),
        values=[(describe(view, v.address), *replacement(view, v), overruled(view, v)) for v in note.values],
        stands=with_figures(note, note.stands) if note.stands else "",
        refs=note.refs,
        by=note.by,
        replication=note.replication,
        undone=undoer.written if undoer else None,
        updated=max(each.written for each in (note, undoer or note, *(mark.note for mark in marks))),
    )


def of_erratum(view: View, number: int, erratum: Erratum) -> Correction:
    """Its text is a part of a section, so a quote is sought in it anew."""
    marks = [
        replace(mark, target=mark.target.model_copy(update={"start": None}))
        for mark in view.marks(erratum.address)
        if flag_of(mark) and (mark.target.quote or "") in erratum.text
    ]
    return Correction(
        id=f"imported-{number}",
        at=erratum.address,
        kind=erratum.kind,
        date=erratum.date,
        written=view.published.created,
        about=f"{describe(view, erratum.address)}, in the imported text",
        text=erratum.text,
        flag=gravest(map(flag_of, marks)),
        marks=marks,
        updated=max([view.published.created, *(mark.note.written for mark in marks)]),
    )
