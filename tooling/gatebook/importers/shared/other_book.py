"""Another book's records, added as they are. Notes that either book gained since are joined."""

import shutil
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from ...book.git.ignored import warn_of_ignored
from ...book.integrity.verify import verify_record
from ...book.privacy.scrubbing import secrets_in
from ...book.storage import files, swapping
from ...book.storage.store import RECORD_FILE, Book, Entry
from ...errors import UserError
from ...record.note import Note
from ...view.view import View


@dataclass
class Meeting:
    """What another book brought."""

    new: list[str] = field(default_factory=list)
    joined: dict[str, list[Path]] = field(default_factory=dict)  # the files to add, in order
    warnings: list[str] = field(default_factory=list)


def records_in(path: Path, book: Book) -> list[Path]:
    """The record folders that a path names: another book, its records/, or one record. Otherwise none."""
    path = path.parent if path.name == RECORD_FILE else path
    if (path / RECORD_FILE).is_file():
        return [path.resolve()]
    is_other_book = (path / "records").is_dir() and path.resolve() != book.root
    folder = path.resolve() / "records" if is_other_book else path.resolve()
    ids = _book_of(folder).ids() if any(folder.glob(f"[!.]*/{RECORD_FILE}")) else []
    return [folder / name for name in ids]


def _book_of(records: Path) -> Book:
    book = Book(records.parent)
    book.records = records  # a copy may have any name
    return book


def _verified(folder: Path, ids: set[str], remedy: str) -> Entry:
    entry, violations = verify_record(_book_of(folder.parent), folder.name, ids)
    if violations or entry is None:
        raise UserError(f"{violations[0]}\nNothing was imported. {remedy}")
    return entry


def _copy(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns(".*"), copy_function=shutil.copyfile)


def _refuse_secrets(theirs: Entry) -> None:
    """A sealed file cannot be scrubbed, and an earlier release may have written it."""
    attached = [
        path.read_bytes() for path in theirs.folder.glob("[!.]*") if path.is_file() and path != theirs.path
    ]
    if found := secrets_in([theirs.record.model, _notes(theirs), attached]):
        raise UserError(
            f"{theirs.folder} holds {found[0]}, so nothing was imported. Run `gatebook redact` in that book."
        )


def _lacking(ours: Entry, theirs: Entry) -> list[Path]:
    """The files of their notes that this book lacks, each after what it pins."""
    digests = {stored.model.id: stored.digest for stored in ours.notes.values()}
    both = [(digests.get(each.model.id, each.digest), each.digest) for each in theirs.notes.values()]
    if any(own != other for own, other in [(ours.record.digest, theirs.record.digest), *both]):
        raise _differs(ours, theirs)
    view, found = theirs.view(), []
    for note in (note for note in view.notes if note.id not in digests):
        attached = [Path(pin.name) for pin in note.attachments if pin.name not in view.withdrawn]
        found += [*attached, Path("notes", f"{note.id}.yaml")]
    # An attachment may be missing here because it was withdrawn, and one of their notes may undo that.
    reinstated = ours.view().withdrawn - View(ours.record.model, _notes(ours, theirs)).withdrawn
    return [*(Path(name) for name in sorted(reinstated) if (theirs.folder / name).exists()), *found]


def _notes(*entries: Entry) -> list[Note]:
    return list({each.model.id: each.model for entry in entries for each in entry.notes.values()}.values())


def _differs(ours: Entry, theirs: Entry) -> UserError:
    return UserError(
        f"{theirs.folder} is not the same as {ours.folder.name} here, so nothing was imported. If one was "
        "redacted, run the same `gatebook redact` in the other book. Or name the other records' folders."
    )


def _stage(
    meeting: Meeting, book: Book, theirs: Entry, target: Path, own_ids: list[str], ids: set[str]
) -> None:
    name, record = theirs.folder.name, theirs.record.model
    if name not in own_ids:
        # A redaction may have masked a part of the id, and what it took out must not come back.
        for twin in (book.load(own) for own in own_ids if own[-6:] == name[-6:]):
            if twin.record.model.created == record.created:
                raise _differs(twin, theirs)
        _refuse_secrets(theirs)
        _copy(theirs.folder, target)
        meeting.new.append(name)
        return
    ours = book.load(name)
    if record.provenance.imported and record.created != ours.record.model.created and not theirs.notes:
        return  # each book imported the same file
    if lacking := [path for path in _lacking(ours, theirs) if not (ours.folder / path).exists()]:
        _refuse_secrets(theirs)
        _copy(ours.folder, target)
        (target / "notes").mkdir(exist_ok=True)
        for path in lacking:
            shutil.copyfile(theirs.folder / path, target / path)
        view = _verified(target, ids, f"The two books' notes on {name} do not fit together.").view()
        meeting.joined[name] = lacking
        meeting.warnings += [
            f"{name}: {each.address} was corrected to two values. Settle it with `gatebook correct`."
            for each in view.conflicts
        ]


def _held_back(theirs: Entry, absent: set[str]) -> list[Path]:
    """Its notes, from the first that names a record which is still to come. Two may name each other."""
    notes = theirs.view().notes
    for place, note in enumerate(notes):
        used = (origin.record for use in note.uses for origin in use.origins)
        if absent.intersection([note.by, note.replaces, *used]):
            return [Path("notes", f"{each.id}.yaml") for each in notes[place:]]
    return []


def meet(book: Book, folders: list[Path]) -> Meeting:
    """Every record is checked and made aside before the first is added. Each step after that leaves a whole
    record, so an import that was stopped can be run again."""
    own_ids, meeting = book.ids(), Meeting()
    ids = {*own_ids, *(folder.name for folder in folders)}
    try:
        with swapping.no_redaction(book.records, "nothing was imported"), ExitStack() as stack:
            stack.callback(shutil.rmtree, scratch := files.hidden_folder(book.records, files.SCRATCH), True)
            for folder in folders:
                if link := next((each for each in (folder, *folder.rglob("*")) if each.is_symlink()), None):
                    raise UserError(f"{link}: is a link, so nothing was imported. Put the file in its place.")
                theirs = _verified(folder, ids, "Run `gatebook verify` in that book, and import all of it.")
                _stage(meeting, book, theirs, scratch / folder.name, own_ids, ids)
            new = sorted(map(_book_of(scratch).load, meeting.new), key=lambda each: each.record.model.created)
            absent, later = set(meeting.new), dict[Path, bytes]()
            for entry in new:
                absent.remove(name := entry.folder.name)
                for path in _held_back(entry, absent):
                    later[book.records / name / path] = (entry.folder / path).read_bytes()
                    (entry.folder / path).unlink()
                folder = entry.folder.rename(book.records / name)
                warn_of_ignored(folder / RECORD_FILE, [p.name for p in folder.iterdir() if p.is_file()])
            for path, data in later.items():
                files.create_file(path, data)
            for name, paths in meeting.joined.items():
                for path in paths:
                    files.create_file(book.records / name / path, (scratch / name / path).read_bytes())
    except OSError as error:
        raise UserError(f"The records cannot be copied: {error}. Mend that, and import them again.") from None
    return meeting
