"""Notes as they stand beside what they are about."""

from collections.abc import Iterable

from markupsafe import Markup

from ..book.refs import ref_link
from ..book.store import Settings
from ..record import address
from ..record.note import Note, Replacement, Target
from ..record.schema import Record, Scalar
from ..text.units import quantity
from ..view.view import View
from . import prose
from .pages import Links, excerpt, macros

MAX_NESTING = 2  # notes on notes on notes are linked, not repeated


def _in_case(record: Record, parts: list[str]) -> str:
    case = next((case for case in record.cases if case.id == parts[0]), None)
    label = case.label if case else parts[0]
    match parts[1:]:
        case ["value", name]:
            return f"{name} at {label}"
        case ["arm", arm_id, *metric]:
            name = next((arm.name for arm in (case.arms if case else ()) if arm.id == arm_id), arm_id)
            return f"{' '.join(metric)} of {name} at {label}" if metric else f"the arm {name} at {label}"
    return f"the case {label}"


def describe(view: View, at: str) -> str:
    """An address in words."""
    kind, _, rest = at.partition("/")
    if kind == "section":
        title = next((s.title for s in view.published.sections if s.id == rest), "")
        return f"“{excerpt(title, 60)}”" if title else "the opening text"
    if kind == "note":
        note = next((n for n in view.notes if n.id == rest.removesuffix("/stands")), None)
        return f"the {note.kind} of {note.date}" if note else at
    if kind == "case":
        return _in_case(view.published, rest.split("/"))
    if kind == "arm":
        arms = (arm.name for case in view.published.cases for arm in case.arms if arm.id == rest)
        return f"the arm {next(arms, rest)}"
    if kind in ("finding", "rule"):
        return f"{kind} {rest}"
    if kind == "env":
        return f"the environment's {rest}"
    return f"the {rest} {kind}" if rest else f"the {kind}"


def replacement(view: View, value: Replacement) -> tuple[str, str]:
    """The old and the new value, with their unit."""
    unit = next((m.unit for at, m in address.metrics(view.published) if at == value.address), None)

    def shown(scalar: Scalar, digits: int) -> str:
        return str(scalar) if unit is None or isinstance(scalar, str) else quantity(scalar, unit, digits)

    digits = 3 if shown(value.old, 3) != shown(value.new, 3) else 12
    return shown(value.old, digits), shown(value.new, digits)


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
        disputed = {conflict.address for conflict in self.view.conflicts}
        words = {
            "retracted" if self.view.is_retracted(at) else "disputed" if at in disputed else "changed"
            for at in addresses
        }
        return " or ".join(sorted(words))

    def quoted(self, target: Target) -> str:
        return excerpt(self.view.quoted(target), 300)

    def replacement(self, value: Replacement) -> tuple[str, str]:
        return replacement(self.view, value)

    def link(self, ref: str) -> str | None:
        return ref_link(ref, self._settings)
