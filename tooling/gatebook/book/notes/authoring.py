"""Writing a note. Whatever can be refused without its text is refused before the text is asked for."""

import secrets
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, get_args

from ...errors import UserError, suggest
from ...record import address
from ...record.note import MAX_NOTE_LENGTH, Kind, Note, Replacement, Replication, Target, newest
from ...record.report import Use
from ...record.schema import FORMAT, instant
from ...text import dates
from ...text.markdown import code, placeholders
from ...view import formulas, targeting, values
from ...view.view import View
from ..git import command as git
from ..integrity.verify import broken_pins
from ..reports.uses import Library, figure_text, names_a_record
from ..storage.store import Book, Entry
from . import evidence
from .refs import checked_ref


@dataclass(frozen=True)
class NoteRequest:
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
    replication: Replication | None = None
    attach: Sequence[Path] = ()
    folder: Path | None = None  # where the text's relative links start; by default, the working folder


@dataclass(frozen=True)
class PendingNote:
    entry: Entry
    view: View
    note: Note  # with no text yet
    attached: dict[Path, bytes]
    folder: Path


def intact(entry: Entry) -> Entry:
    if problem := next(broken_pins(entry), None):
        raise UserError(f"{problem} No note can be added until `gatebook verify` passes.")
    return entry


def _kind(request: NoteRequest) -> Kind:
    if request.replication:
        return "replication"
    if request.kind == "replication":
        raise UserError("A replication comes from a run. Use `gatebook rerun RECORD`.")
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
    whole = list(dict.fromkeys(f"note/{address.note_in(target.address)}" for target in targets))
    for at in whole:
        if at not in notes:
            listed = "".join(f"\n  {note.address} ({note.kind}, {note.date})" for note in view.active[-10:])
            raise UserError(f"A reinstatement undoes a note: name it with --at.{listed or ' There is none.'}")
        if by := view.undone.get(notes[at].id):
            raise UserError(f"{at} was already undone, by {by.address}.")
    return [Target(address=at) for at in whole]


def _successor(book: Book, entry: Entry, reference: str) -> Entry:
    later = intact(book.open(reference))
    old, new = entry.record.model, later.record.model
    if new.id == old.id:
        raise UserError(f"{old.id} cannot supersede itself. Give the later record to --by.")
    if later.view().status == "retracted":
        raise UserError(f"{new.id} is retracted, so it cannot supersede another record.")
    if new.only not in ({}, old.only):
        raise UserError(f"{new.id} is only a part of its gate, so it cannot supersede {old.id}.")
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


def _earliest(view: View, targets: list[Target], *, local: bool) -> tuple[date, str]:
    """The day of the newest thing that a note is about. West of UTC, the `local` day can be earlier."""

    def day(stored: str, instant: str) -> date:
        by_clock = local and stored == instant[:10] and len(instant) > 10
        return min(date.fromisoformat(stored), dates.local_day(instant) if by_clock else date.max)

    record, imported = view.published, view.published.provenance.imported
    undated = imported and not imported.date  # it is older than its import, by an unknown time
    about = {address.note_in(target.address) for target in targets}
    return max(
        [(date.min if undated else day(record.when[:10], record.when), "the record")]
        + [(day(note.date, note.written), note.address) for note in view.notes if note.id in about]
    )


def _day(given: str | None, view: View, targets: list[Target]) -> date:
    if given is None:
        return max(dates.today(), _earliest(view, targets, local=False)[0])
    day, (earliest, what) = dates.parse_day(given), _earliest(view, targets, local=True)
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


def _figures(book: Book, view: View, text: str, at: str) -> tuple[dict[str, str], list[Use]]:
    """What each `[[...]]` in the text reads, and those of other records with their places."""
    figures, uses, shift, library = {}, [], 0, Library(book)
    for found in placeholders(text):
        written = found["address"]
        try:
            if not (formulas.parse(written)[0] or names_a_record(written)):
                figures[written] = figure_text(view, written)
            elif text.endswith("!", 0, found.start()):
                raise UserError("Only a report can embed a table or a chart. Drop the ! before it.")
            else:
                use = library.use(written, own=view)
                figures[written] = use.text
                uses.append(use.model_copy(update={"at": at, "start": found.start() + shift}))
        except UserError as error:
            raise UserError(f"[[{written}]]: {error}") from None
        shift += len(figures[written]) - len(found[0])
    return figures, uses


def prepare(book: Book, entry: Entry, request: NoteRequest) -> PendingNote:
    view, kind = intact(entry).view(), _kind(request)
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
        replication=request.replication,
        by=_successor(book, entry, request.by).record.model.id if request.by else None,
    )
    # A correction's own figures show the values that it gives.
    after = View(view.published, [*view.notes, note]) if replaced else view
    _figures(book, after, note.stands or "", note.address)  # so that a mistake there is refused now
    return PendingNote(entry, after, note, evidence.read_files(request.attach), request.folder or Path.cwd())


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


_OF_A_RERUN = {
    "retracted": ("retraction", "retracted."),
    "corrected": ("addendum", "corrected. Its figures here are those that it published."),
    "concern": ("addendum", "in doubt."),
}


def _follow_rerun(book: Book, cause: Note, view: View) -> None:
    """The original's note of a rerun is withdrawn with the rerun, and marked if that is corrected."""
    original, rerun = view.published.provenance.rerun_of, view.published.id
    if not original or not (book.records / original).is_dir():
        return
    entry, subject = book.load(original), f"The rerun {code(rerun)} is"
    theirs, wanted = entry.view(), _OF_A_RERUN.get(view.status)
    for note in (n for n in theirs.notes if n.replication and n.replication.record == rerun):
        said = [mark.note for mark in theirs.marks(note.address) if mark.note.text.startswith(subject)]
        if [each.text for each in said] == ([f"{subject} {wanted[1]}"] if wanted else []):
            continue
        day = max(cause.date, note.date, *(each.date for each in said))
        steps = [("reinstatement", each.address, f"{code(rerun)} has a later note.") for each in said]
        for kind, at, text in steps + (
            [(wanted[0], note.address, f"{subject} {wanted[1]}")] if wanted else []
        ):
            fields = {"kind": kind, "text": text, "targets": [Target(address=at)]}
            book.add_note(_new_note(entry, date=day, author=cause.author, **fields))


def append(book: Book, draft: PendingNote, text: str, warn: Callable[[str], None] = warnings.warn) -> Note:
    text = _prose(text, "The note")
    if not text:
        raise UserError("The note has no text. Say what was learned, with --text, --file or the editor.")
    note = draft.note.model_copy(update={**_identity(), "text": text})
    view = View(
        draft.view.published, [note if each.id == draft.note.id else each for each in draft.view.notes]
    )
    figures, uses = _figures(book, view, text, note.address)
    more_figures, more_uses = _figures(book, view, note.stands or "", f"{note.address}/stands")
    note = note.model_copy(update={"figures": figures | more_figures, "uses": uses + more_uses})
    note, files = evidence.with_evidence(book, view, note, draft.attached, draft.folder.absolute())
    book.add_note(note, files)
    notes = [*(stored.model for stored in draft.entry.notes.values()), note]
    try:
        _link_back(book, note, after := View(draft.entry.record.model, notes))
        _follow_rerun(book, note, after)
    except UserError as error:
        warn(f"The note is written, but a record that it bears on could not be given its own. {error}")
    return note


def supersede(book: Book, earlier: Entry, by: str, text: str, warn: Callable[[str], None]) -> None:
    append(book, prepare(book, earlier, NoteRequest(by=by)), text, warn)
