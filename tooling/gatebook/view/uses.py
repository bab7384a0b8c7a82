"""What has become of a figure since it was cited, or used in a report or a note."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..analysis.stats import Figure
from ..errors import UserError
from ..record import address
from ..record.note import Note
from ..record.report import Use
from ..record.schema import Record, Section
from . import formulas
from .sweeps import Sweep, sweeps
from .view import FLAGS, Flag, View, gravest

Finder = Callable[[str], View | None]  # another record, by its id
WORDS = {
    "retracted": "retracted",
    "superseded": "superseded",
    "corrected": "corrected",
    "concern": "in doubt",
}
_NO_FIGURE = ("withdrawn", "disputed", "superseded")


def uses(record: Record, notes: Iterable[Note]) -> list[Use]:
    return [*(record.report.uses if record.report else ()), *(use for note in notes for use in note.uses)]


def used(record: Record, notes: Iterable[Note]) -> set[str]:
    """The ids of the records that a report uses, itself or in its notes."""
    origins = (origin for use in uses(record, notes) for origin in use.origins)
    return {origin.record for origin in origins} - {record.id} if record.report else set()


def as_seen(view: View, newest: Collection[str]) -> View:
    """The record as it read when these were its newest notes."""
    seen = set(newest)
    for note in reversed(view.notes):
        if note.id in seen:
            seen.update(note.seen)
    earlier = View(view.published, [note for note in view.notes if note.id in seen])
    earlier.original = view.original
    return earlier


@lru_cache(maxsize=2)
def _charted(found: tuple[Sweep, ...]) -> tuple[frozenset[str], frozenset[str]]:
    return _with_holders(at for sweep in found for at in sweep.sources())


def _with_holders(parts: Iterable[str]) -> tuple[frozenset[str], frozenset[str]]:
    things = frozenset(parts)
    return things, frozenset(outer for thing in things for outer in address.enclosing(thing))


def _parts(view: View, at: str) -> tuple[frozenset[str], frozenset[str]]:
    """The thing at an address, its parts and what it was made from; and those with all that holds them."""
    record, parsed = view.published, address.parse(at)
    if parsed.kind == "chart" or at == "charts":
        return _charted(tuple(sweeps(view, at)))
    if parsed.kind in ("case", "arm"):  # cases and arms cross
        cases = filter(None, [record.case(parsed.case)]) if parsed.case else record.cases
        arms = (address.of(case, arm) for case in cases for arm in case.arms)
        return _with_holders([at, *(arm for arm in arms if address.covers(at, arm))])
    if at == "timeline":
        return _with_holders(f"attachment/{p.name}" for p in record.attachments if p.name.endswith(".json"))
    if parsed.kind == "unknown":  # the table of all cases
        return _with_holders(name for name, _ in address.metrics(record))
    return _with_holders([at, *view.sources(at)])


def bearing(view: View, at: str, also: Iterable[str] = ()) -> list[Note]:
    """The notes in effect that say something is wrong with the thing at this address, with a part of
    it, with what it was made from, with one of `also`, or with such a note."""
    if not view.notes:
        return []
    (things, holders), found, further = _parts(view, at), [], set(also)
    statements = {note.address for note in view.notes if note.kind == "finding"}

    def hits(target: str) -> bool:
        if target == "step":  # that is about the history, not the record
            return at == "step"
        if target == "record" or (at == "record" and (target in statements or not address.note_in(target))):
            return True
        return target in holders or any(o in things or o in further for o in address.enclosing(target))

    for note in view.active:
        if note.kind not in ("finding", "addendum", "replication") and any(
            hits(target.address) for target in note.targets
        ):
            found.append(note)
            further.add(note.address)
    return found


def since(now: View, then: View, at: str, also: Collection[str] = ()) -> tuple[list[Note], list[Note]]:
    """The notes that have come to bear on the thing, and those that bore on it and have been undone."""
    before = bearing(then, at, also)
    new = [note for note in bearing(now, at, also) if note not in before]
    return (
        [note for note in new if note.kind != "reinstatement" or address.note_in(at)],
        [note for note in before if note.kind != "concern" and note.id in now.undone],
    )


@dataclass(frozen=True)
class Standing:
    """A use as things stand. With no `flag`, nothing has happened to it."""

    use: Use
    source: View | None  # None if the book has lost it
    flag: Flag = ""
    notes: Sequence[Note] = field(default_factory=list)  # the source's
    now: str | None = None  # what a figure reads in place of `use.text`; None if it reads the same
    successor: str | None = None  # the record that gives `now`, if the source does not
    others: Sequence[View] = ()  # the records of `use.others`


def successor(source: View, notes: Sequence[Note], find: Finder) -> View | None:
    """The last of the chain of records that supersede the source."""
    chain = [source]
    following = [note.by for note in notes if note.by]
    while following and (later := find(following[-1])) and later not in chain:
        chain.append(later)
        following = [mark.note.by for mark in later.marks("record") if mark.note.by]
    return chain[-1] if len(chain) > 1 else None


def same_part(source: View, later: View, at: str) -> str | None:
    """A rule's number and threshold may differ in a later run. What it measures may not."""
    if address.parse(at).kind != "rule":
        return at

    def subjects(view: View) -> list[tuple[str, str, str]]:
        return [(each.subject, each.scope, each.rule.across) for each in view.original.rulings]

    wanted, found = subjects(source)[address.parse(at).index], subjects(later)
    return f"rule/{found.index(wanted) + 1}" if wanted in found else None


def _reads(view: View, at: str | None) -> str | None:
    return view.figure_text(at) if at and not (view.is_retracted(at) or view.is_wrong(at)) else None


def _figure_now(part: Standing, find: Finder) -> Figure | None:
    view, at = part.source, part.use.address
    if view and part.successor and (later := find(part.successor)):
        view, at = later, same_part(view, later, at) or ""
    return view.figure(at) if view and not (view.is_retracted(at) or view.is_wrong(at)) else None


def _of_several(use: Use, find: Finder) -> Standing:
    """A formula or a table follows what happens to each thing that it is made from."""
    alone = (Use(**dict(origin), text="", embed=use.embed, at=use.at) for origin in use.origins)
    parts = [standing(each, find) for each in alone]
    flag, now = gravest(part.flag for part in parts), None
    if flag and use.formula:
        first, second = (_figure_now(part, find) for part in parts)
        now = next((part.now for part in parts if part.now in _NO_FIGURE), "withdrawn")
        with suppress(UserError):  # a correction to zero
            now = formulas.text(use.formula, first, second) if first and second else now
    notes = list({note.id: note for part in parts for note in part.notes}.values())
    others = [part.source for part in parts[1:] if part.source]
    return Standing(use, parts[0].source, flag, notes, None if now == use.text else now, others=others)


def standing(use: Use, find: Finder) -> Standing:
    if use.others:
        return _of_several(use, find)
    source, at = find(use.record), use.address
    if source is None or not source.notes:
        return Standing(use, source)
    caption = ("title", "env/device") if use.embed else ()
    new, undone = since(source, as_seen(source, use.seen), at, caption)
    # A correction that the author had seen is in the figure. A doubt or a later run never is.
    lasting = ("concern", "supersession", *["correction"] * source.is_wrong(at))
    notes = [note for note in bearing(source, at, caption) if note in new or note.kind in lasting]
    flag = gravest([*(FLAGS.get(note.kind, "") for note in notes), "corrected" if undone else ""])
    notes += {source.undone[note.id].id: source.undone[note.id] for note in undone}.values()
    later = None if at == "record" else successor(source, notes, find)
    same = same_part(source, later, at) if later else None
    if later and same:  # its figure is shown, so its doubts are
        notes += [note for note in bearing(later, same) if note.kind == "concern"]
    if not flag or use.embed or at == "record":
        flag = "corrected" if flag == "retracted" and not source.is_retracted(at) else flag
        return Standing(use, source, flag, notes, successor=later.published.id if later else None)
    if later:
        now = _reads(later, same) or "superseded"
        return Standing(
            use, source, "superseded", notes, None if now == use.text else now, later.published.id
        )
    if (reads := _reads(source, at)) is None:
        disputed = flag != "retracted" and bool(source.conflicts)
        return Standing(use, source, flag, notes, "disputed" if disputed else "withdrawn")
    return Standing(
        use, source, "corrected" if flag == "retracted" else flag, notes, None if reads == use.text else reads
    )


def standings(view: View, find: Finder) -> list[Standing]:
    """Of every use in a record and its notes. A figure that is used twice is looked up once."""
    known: dict[tuple[object, ...], Standing] = {}
    found = []
    for use in uses(view.published, view.notes):
        key = (use.text, use.formula, *((o.record, o.address, *o.seen) for o in use.origins))
        first = known[key] = known.get(key) or standing(use, find)
        found.append(replace(first, use=use))
    return found


def changed(every: Iterable[Standing]) -> list[Standing]:
    """Those that something has happened to, each figure once."""
    return list({(written(each.use), each.use.text): each for each in every if each.flag}.values())


def written(use: Use) -> str:
    """Its addresses, with their records."""
    sign = f" {formulas.SIGNS[use.formula]} " if use.formula else ", "
    return sign.join(f"{origin.record}/{origin.address}" for origin in use.origins)


def in_heading(every: Iterable[Standing], section: Section | None) -> list[Standing]:
    at = section and f"section/{section.id}"
    return [each for each in every if each.use.start is None and each.use.at == at]


def heading_flag(view: View, section: Section | None, every: Iterable[Standing]) -> Flag:
    """What notes say of a section's heading or of the title, and of other records' figures in it."""
    at = (
        "title" if section is view.published.title_section or not section else f"section/{section.id}/heading"
    )
    return gravest([view.flag(at), *(each.flag for each in in_heading(every, section))])
