"""Notes as they stand beside what they are about."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from markupsafe import Markup

from ...book.notes.refs import ref_link
from ...book.storage.store import Settings
from ...record.note import Note, Replacement, Target
from ...text.passage import Passage
from ...view.view import View
from ...view.words import describe, excerpt, fate, overruled, replacement
from ..prose import markup
from .page import Links, macros

MAX_NESTING = 2  # notes on notes on notes are linked, not repeated


class Margin:
    """One record's passages with their highlights, and its notes as cards."""

    def __init__(
        self, view: View, links: Links, settings: Settings, around: markup.Surroundings | None = None
    ) -> None:
        self.view, self.links, self.settings, self._around = view, links, settings, around
        self._html = macros("notes.html")

    def blocks(self, at: str, depth: int = 0, ids: bool = True) -> list[markup.Block]:
        """A copy of a passage that is shown elsewhere too takes no `ids`."""
        marks, main = self.view.marks(at), self.view.published.title_section
        if not (passage := self.view.passage(at)):
            return []
        if at == "title" and main and main.markup and not marks:
            passage = Passage(at, f"# {main.markup}", shared=self.view.shared)
        found = markup.blocks(
            passage, marks, self._around, lambda here: self.cards((m.note for m in here), depth), ids
        )
        for mark in marks:  # a note can mark several passages, and each has an anchor of its own
            given, own = (
                Markup('id="{}"').format(i) for i in (f"mark--{mark.note.id}", self.mark(mark.note, at))
            )
            found = [replace(block, html=block.html.replace(given, own)) for block in found]
        return found

    def mark(self, note: Note, at: str) -> str:
        """The anchor of a note's highlight in the passage at this address."""
        number = list(dict.fromkeys(target.address for target in note.targets)).index(at)
        return f"mark--{note.id}" + (f"--{number + 1}" if number else "")

    def passage(self, at: str, depth: int = 0, ids: bool = True) -> Markup:
        shown = [(b.html, self.cards((m.note for m in b.marks), depth)) for b in self.blocks(at, depth, ids)]
        return Markup(self._html.passage(shown, at))

    def heading(self, at: str) -> Markup:
        return Markup(self._html.words(self.blocks(at)[0].html, at))

    def beside(self, *addresses: str) -> Markup:
        """The cards of the notes on any of these addresses."""
        return self.cards(mark.note for at in addresses for mark in self.view.marks(at))

    def _inside(self, outer: str) -> set[str]:
        targets = (target.address for note in self.view.active for target in note.targets)
        return {at for at in targets if f"{at}/".startswith(f"{outer}/")}

    def touches(self, outer: str) -> bool:
        """Whether a note is on this address or on a part of it."""
        return bool(self._inside(outer))

    def within(self, outer: str) -> Markup:
        return self.at(self._inside(outer))

    def at(self, addresses: Collection[str]) -> Markup:
        """The cards of the notes on these addresses. Each says which it is on."""
        return Markup().join(
            self._html.card(self, note, 1, [] if note.values else targets)
            for note in self.view.active
            if (targets := [target.address for target in note.targets if target.address in addresses])
        )

    def cards(self, notes: Iterable[Note], depth: int = 0) -> Markup:
        distinct = {note.id: note for note in notes}.values()
        if depth >= MAX_NESTING:
            return Markup().join(self._html.pointer(note) for note in distinct)
        return Markup().join(self._html.card(self, note, depth + 1) for note in distinct)

    def describe(self, at: str) -> str:
        return describe(self.view, at)

    def fate(self, addresses: Iterable[str]) -> str:
        """What notes have done to these values."""
        return fate(self.view, list(addresses))

    def quoted(self, target: Target) -> str:
        return excerpt(self.view.quoted(target), 300)

    def replacement(self, value: Replacement) -> tuple[str, str, str, str]:
        return self.describe(value.address), *replacement(self.view, value), overruled(self.view, value)

    def files(self, note: Note) -> list[tuple[str, str | None]]:
        """The note's attachments, each with the picture that it is, unless the note's text shows that."""
        linked, around = {to.attachment for to in note.links.values()}, self._around
        names = (pin.name for pin in note.attachments)
        return [(name, around.picture(name) if around and name not in linked else None) for name in names]

    def link(self, ref: str) -> str | None:
        return ref_link(ref, self.settings)
