"""Which of a record's notes are in effect, and which values they replace."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from ..record import address
from ..record.note import Note, Target
from ..record.schema import Scalar


@dataclass(frozen=True)
class Mark:
    note: Note
    target: Target


@dataclass(frozen=True)
class ValueChange:
    old: Scalar  # as published
    new: Scalar
    note: Note


@dataclass(frozen=True)
class Conflict:
    """Notes that give one value differently, none having seen the others. The value is not used."""

    address: str
    changes: list[ValueChange]


def in_order(notes: Iterable[Note]) -> list[Note]:
    """By time of writing, except that a note always follows those it has seen: clocks differ."""
    waiting = {note.id: note for note in notes}
    sorter = TopologicalSorter({key: [i for i in note.seen if i in waiting] for key, note in waiting.items()})
    try:
        sorter.prepare()
    except CycleError:  # only edited notes can do this, and verify reports them
        return sorted(waiting.values(), key=lambda note: (note.written, note.id))
    ordered: list[Note] = []
    ready: list[str] = []
    while sorter.is_active():
        ready = sorted(
            [*ready, *sorter.get_ready()], key=lambda key: (waiting[key].written, key), reverse=True
        )
        ordered.append(waiting[ready.pop()])
        sorter.done(ordered[-1].id)
    return ordered


def undone(notes: Sequence[Note]) -> dict[str, Note]:
    """For each note that has lost its effect, by id, the note that took it away."""
    found: dict[str, Note] = {}
    for note in reversed(notes):
        if note.id not in found and note.kind in ("reinstatement", "retraction"):
            for target in note.targets:
                at = address.parse(target.address)
                if at.kind == "note" and (note.kind == "reinstatement" or not target.quote):
                    found.setdefault(at.name, note)
    return found


def latest_changes(
    published: dict[str, Scalar], every: Sequence[Note], active: Sequence[Note]
) -> dict[str, list[ValueChange]]:
    """For each corrected value, the corrections that no later one has seen."""
    ancestors: dict[str, set[str]] = {}
    for note in every:
        ancestors[note.id] = set(note.seen).union(*(ancestors.get(i, ()) for i in note.seen))
    found: dict[str, list[ValueChange]] = {}
    for note in active:
        for value in note.values:
            old, is_fact = published.get(value.address), address.parse(value.address).kind == "env"
            if old is not None and (is_fact or not isinstance(value.new, str)):
                rivals = [c for c in found.get(value.address, []) if c.note.id not in ancestors[note.id]]
                found[value.address] = [*rivals, ValueChange(old, value.new, note)]
    return found
