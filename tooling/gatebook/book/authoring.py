"""Writing a note. Whatever can be refused without its text is refused before the text is asked for."""

import secrets
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, get_args

from ..errors import UserError, suggest
from ..record import address
from ..record.note import MAX_NOTE_LENGTH, Kind, Note, Replacement, Target, newest
from ..record.schema import FORMAT, instant
from ..text import dates
from ..text.markdown import code, placeholders
from ..view import targeting, values
from ..view.view import View
from . import git
from .refs import checked_ref
from .store import Book, Entry
from .verify import broken_pins


@dataclass(frozen=True)
class Request:
    """A note as the command line asks for it, less its text."""

    kind: str | None = None
    at: Sequence[str] = ()
    quotes: Sequence[str] = ()
    every: bool = False
    values: Sequence[str] = ()
    stands: str | None = None
    refs: Sequence[str] = ()
    by: str | None = None
    date: str | None = None
    author: str | None = None


@dataclass(frozen=True)
class Draft:
    entry: Entry
    view: View
    note: Note  # with no text yet


def _intact(entry: Entry) -> Entry:
    if problem := next(broken_pins(entry), None):
        raise UserError(f"{problem} No note can be added until `gatebook verify` passes.")
    return entry


def _kind(request: Request) -> Kind:
    implied = "correction" if request.values else "supersession" if request.by else "addendum"
    kinds: tuple[Kind, ...] = get_args(Kind)
    kind = next((each for each in kinds if each == (request.kind or implied)), None)
    if kind is None:
        raise UserError(f"{request.kind!r} is not a kind of note. {suggest(request.kind or '', kinds)}")
    if request.values and kind != "correction":
        raise UserError(f"Only a correction replaces a value, and this note's kind is {kind}. Drop one.")
    if bool(request.by) != (kind == "supersession"):
        raise UserError(
            "--kind supersession and --by RECORD, the record that replaces this one, go together."
        )
    return kind


def _replacements(view: View, given: Sequence[str]) -> list[Replacement]:
    found: dict[str, Replacement] = {}
    for each in (values.replacement(view, text) for text in given):
        if found.setdefault(each.address, each) != each:
            raise UserError(f"--value gives {each.address} two values. Keep one.")
    return list(found.values())


def _undoable(view: View, targets: list[Target]) -> list[Target]:
    """A reinstatement undoes whole notes."""
    notes = {note.address: note for note in view.notes}
    whole = list(dict.fromkeys(target.address.removesuffix("/stands") for target in targets))
    for at in whole:
        if at not in notes:
            listed = "".join(f"\n  {note.address} ({note.kind}, {note.date})" for note in view.active[-10:])
            raise UserError(f"A reinstatement undoes a note: name it with --at.{listed or ' There is none.'}")
        if by := view.undone.get(notes[at].id):
            raise UserError(f"{at} was already undone, by {by.address}.")
    return [Target(address=at) for at in whole]


def _successor(book: Book, entry: Entry, reference: str) -> Entry:
    later = _intact(book.open(reference))
    old, new = entry.record.model, later.record.model
    if new.id == old.id:
        raise UserError(f"{old.id} cannot supersede itself. Give the later record to --by.")
    if later.view().status == "retracted":
        raise UserError(f"{new.id} is retracted, so it cannot supersede another record.")
    if new.when < old.when and new.created < old.created:
        raise UserError(f"{new.id} is older than {old.id}. --by takes the later record.")
    chain = [later]
    for link in chain:
        for successor in {note.by for note in link.view().active if note.by}:
            if successor == old.id:
                raise UserError(f"{new.id} is itself superseded by {old.id}. Undo that note first.")
            if all(each.folder.name != successor for each in chain):
                chain.append(book.load(successor))
    return later


def _day(given: str | None, view: View, targets: list[Target]) -> date:
    earlier = [(view.published.day, "the record")] + [
        (date.fromisoformat(note.date), note.address)
        for note in view.notes
        if any(address.covers(note.address, target.address) for target in targets)
    ]
    earliest, what = max(earlier)
    if given is None:
        return max(dates.today(), earliest)
    day = dates.parse_day(given)
    if day > max(dates.today(), date.today()):
        raise UserError(f"--date {day} is in the future. Leave it out for today.")
    if day < earliest:
        raise UserError(f"--date {day} is before {what}, of {earliest}. Give that day or a later one.")
    return day


def _identity() -> dict[str, str]:
    written = instant()
    stamp = written[:19].replace("-", "").replace(":", "")
    return {"id": f"{stamp}Z-{secrets.token_hex(4)}", "written": written}


def _new_note(entry: Entry, **fields: Any) -> Note:
    """A note that pins the record and the notes that its author had before them."""
    seen = {note.id: note.digest for note in newest([stored.model for stored in entry.notes.values()])}
    pins = {"record": entry.record.model.id, "record_digest": entry.record.digest, "seen": seen}
    return Note.model_validate({"format": FORMAT, **_identity(), **pins, **fields})


def _prose(text: str, what: str) -> str:
    if len(text) > MAX_NOTE_LENGTH:
        raise UserError(f"{what} has {len(text):,} characters, over the limit of {MAX_NOTE_LENGTH:,}.")
    if "\0" in text or any("\ud800" <= char <= "\udfff" for char in text):
        raise UserError(f"{what} is not valid text: it holds a NUL or bytes that are not UTF-8.")
    # Leading spaces are kept, since they can mean code.
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip().lstrip("\n")


def _figures(view: View, text: str) -> dict[str, str]:
    found = {}
    for at in dict.fromkeys(placeholder["address"] for placeholder in placeholders(text)):
        if (shown := view.figure_text(at)) is not None:
            found[at] = shown
        elif view.figure(at, published=True):
            raise UserError(f"[[{at}]] rests on retracted or disputed data, so it has no figure now.")
        else:
            known = [*(name for name, _ in address.metrics(view.published)), *view.values(view.published)]
            raise UserError(
                f"[[{at}]] is not the address of a figure. {suggest(at, set(known[:2000]))} "
                "To show the brackets as they are, put them in backticks."
            )
    return found


def prepare(book: Book, entry: Entry, request: Request) -> Draft:
    view, kind = _intact(entry).view(), _kind(request)
    replaced = _replacements(view, request.values)
    targets = targeting.targets(view, request.at, request.quotes, request.every)
    targets = list(dict.fromkeys(targets + [Target(address=each.address) for each in replaced]))
    targets = targets or [Target(address="record")]
    if kind == "reinstatement":
        targets = _undoable(view, targets)
    author = git.user_name(book.root) if request.author is None else request.author
    note = _new_note(
        entry,
        kind=kind,
        date=_day(request.date, view, targets).isoformat(),
        author=" ".join(_prose(author or "", "The author's name").split()) or None,
        targets=targets,
        values=replaced,
        text="",
        stands=_prose(request.stands or "", "--stands") or None,
        refs=list(dict.fromkeys(map(checked_ref, request.refs))),
        by=_successor(book, entry, request.by).record.model.id if request.by else None,
    )
    # A correction's own figures show the values that it gives.
    after = View(view.published, [*view.notes, note]) if replaced else view
    return Draft(entry, after, note.model_copy(update={"figures": _figures(after, note.stands or "")}))


def _link_back(book: Book, cause: Note, view: View) -> None:
    """Keep the other end of each supersession in step, so that no reader has to search the book.
    It is written second: a supersession without it is whole, and the next note here supplies it."""
    earlier = view.published.id
    for later_id in sorted({note.by for note in view.notes if note.by}):
        if not (book.records / later_id).is_dir():
            continue
        later = book.load(later_id)
        later_view, wanted = later.view(), any(note.by == later_id for note in view.active)
        links = [Target(address=note.address) for note in later_view.active if note.replaces == earlier]
        if wanted == bool(links):
            continue
        fields: dict[str, Any]
        if wanted:
            targets = [Target(address="record")]
            fields = {"kind": "addendum", "text": f"Supersedes {code(earlier)}.", "replaces": earlier}
        else:
            targets = links
            fields = {"kind": "reinstatement", "text": f"No longer supersedes {code(earlier)}."}
        days = [cause.date, later_view.published.day.isoformat()]
        days += [note.date for note in later_view.notes if note.replaces == earlier]
        book.add_note(_new_note(later, targets=targets, date=max(days), author=cause.author, **fields))


def append(book: Book, draft: Draft, text: str, warn: Callable[[str], None] = warnings.warn) -> Note:
    text = _prose(text, "The note")
    if not text:
        raise UserError("The note has no text. Say what was learned, with --text, --file or the editor.")
    figures = _figures(draft.view, text) | draft.note.figures
    note = draft.note.model_copy(update={**_identity(), "text": text, "figures": figures})
    book.add_note(note)
    notes = [*(stored.model for stored in draft.entry.notes.values()), note]
    try:
        _link_back(book, note, View(draft.entry.record.model, notes))
    except UserError as error:
        warn(f"The note is written, but the superseding record could not be linked back. {error}")
    return note
