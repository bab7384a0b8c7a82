"""Notes as they stand beside what they are about."""

from collections.abc import Iterable

from markupsafe import Markup

from ..book.refs import ref_link
from ..book.store import Settings
from ..record.note import Note, Replacement, Target
from ..view.view import View
from ..view.words import describe, excerpt, fate, replacement
from . import prose
from .pages import Links, macros

MAX_NESTING = 2  # notes on notes on notes are linked, not repeated


class Margin:
    """One record's passages with their highlights, and its notes as cards."""

    def __init__(self, view: View, links: Links, settings: Settings) -> None:
        self.view, self.links, self._settings = view, links, settings
        self._html = macros("notes.html")

    def blocks(self, at: str) -> list[prose.Block]:
        passage = self.view.passage(at)
        return prose.blocks(passage, self.view.marks(at)) if passage else []

    def passage(self, at: str, depth: int = 0) -> Markup:
        shown = [(b.html, self.cards((m.note for m in b.marks), depth)) for b in self.blocks(at)]
        return Markup(self._html.passage(shown))

    def beside(self, *addresses: str) -> Markup:
        """The cards of the notes on any of these addresses."""
        return self.cards(mark.note for at in addresses for mark in self.view.marks(at))

    def within(self, outer: str) -> Markup:
        """The cards of the notes on this address or on a part of it. Each says which part."""
        inside = f"{outer}/"
        return Markup().join(
            self._html.card(self, note, 1, [] if note.values else [at for at in targets if at != outer])
            for note in self.view.active
            if (targets := [t.address for t in note.targets if f"{t.address}/".startswith(inside)])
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

    def replacement(self, value: Replacement) -> tuple[str, str]:
        return replacement(self.view, value)

    def link(self, ref: str) -> str | None:
        return ref_link(ref, self._settings)
