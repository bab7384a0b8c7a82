"""Checking that what a book holds is what was written."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from ...record.digest import is_pinned
from ...record.note import Note
from ...record.schema import Attachment, Record
from ...view.uses import uses
from ..storage import files, swapping
from ..storage.files import Stored
from ..storage.store import RECORD_FILE, Book, Entry, note_paths
from ..storage.text import FileError, read_text

M = TypeVar("M", Record, Note)
RESTORE = "Restore it from git"
EDITED = f"was edited: its content does not match its digest. {RESTORE}, and say what is wrong in a note."


@dataclass(frozen=True)
class Violation:
    path: Path
    problem: str
    line: int | None = None

    def __str__(self) -> str:
        path = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        return f"{path}{f':{self.line}' if self.line else ''}: {self.problem}"


@dataclass
class Verification:
    """`entries` are the records that could be read, if they are kept. A warning does not fail the book."""

    records: int = 0
    notes: int = 0
    entries: list[Entry] = field(default_factory=list)
    attachments: dict[Path, list[Path]] = field(default_factory=dict)  # each with the notes that withdraw it
    violations: list[Violation] = field(default_factory=list)
    warnings: list[Violation] = field(default_factory=list)


def _load(kind: type[M], path: Path, violations: list[Violation]) -> Stored[M] | None:
    if not path.exists():
        violations.append(Violation(path, f"is missing. {RESTORE}."))
        return None
    try:
        stored = files.load(kind, read_text(path), str(path))
    except FileError as error:
        violations.append(Violation(path, error.problem, error.line))
        return None
    if stored.digest != stored.model.digest:
        violations.append(Violation(path, EDITED))
    return stored


def _unchanged(data: bytes, pin: Attachment) -> bool:
    bare = data.removeprefix(codecs.BOM_UTF8)
    return any(is_pinned(each, pin.digest) for each in (data, bare, codecs.BOM_UTF8 + bare))


def _attachment_problem(path: Path, pin: Attachment) -> str | None:
    remedy = (
        f"{RESTORE}, or declare it lost: `gatebook retract {path.parent.name} --at attachment/{pin.name}`."
    )
    try:
        if not path.is_file():
            return f"this attachment is missing. {remedy}"
        data = path.read_bytes() if path.stat().st_size <= 2 * pin.size + 3 else None
    except OSError as error:
        return f"cannot be read: {error.strerror}."
    if data is not None and _unchanged(data, pin):
        return None
    if data and _unchanged(data.rstrip(b"\r\n"), pin):
        return (
            "this attachment was changed: a line end was added, as pre-commit's end-of-file-fixer does. "
            "Take it off again, and exclude records/ in .pre-commit-config.yaml."
        )
    return f"this attachment was changed. {remedy}"


def _attachments(entry: Entry, report: Verification) -> Iterator[Violation]:
    view = entry.view()
    for pin in view.attachments:
        path = entry.folder / pin.name
        retractions = {m.note.id for m in view.marks(f"attachment/{pin.name}") if m.note.kind == "retraction"}
        report.attachments[path] = [file for file in entry.notes if file.stem in retractions]
        if pin.name not in view.withdrawn:
            if problem := _attachment_problem(path, pin):
                yield Violation(path, problem)
        elif path.exists():
            report.warnings.append(Violation(path, "is withdrawn, but still in the book. Delete it."))


def _pins(entry: Entry, present: set[str]) -> Iterator[Violation]:
    """Each file is where it says it is, and what the notes pin is there and unchanged."""
    record = entry.record.model
    if record.id != entry.folder.name:
        yield Violation(
            entry.path, f"is the record {record.id}, in a folder of another name. Rename it back."
        )
    by_id = {stored.model.id: stored for stored in entry.notes.values()}
    for path, stored in entry.notes.items():
        note = stored.model
        if note.record != record.id:
            yield Violation(path, f"belongs to the record {note.record}. Move it back.")
            continue
        if path.stem != note.id:
            yield Violation(path, f"is the note {note.id}, in a file of another name. Rename it back.")
        resealed = f"was edited and given a new digest: the note {note.id} pins another. {RESTORE}."
        if note.record_digest not in (entry.record.digest, record.digest):
            yield Violation(entry.path, resealed)
        for earlier, digest in note.seen.items():
            file = path.with_name(f"{earlier}.yaml")
            if earlier in by_id and digest not in (by_id[earlier].digest, by_id[earlier].model.digest):
                yield Violation(file, resealed)
            elif earlier not in by_id and earlier not in present:
                yield Violation(file, f"is missing, and the later note {note.id} had seen it. {RESTORE}.")


def broken_pins(entry: Entry) -> Iterator[Violation]:
    """The violations that show in a record and its notes as already read."""
    yield from (Violation(path, EDITED) for path in entry.edited())
    yield from _pins(entry, {path.stem for path in note_paths(entry.folder)})


def _meaning(entry: Entry, ids: set[str], report: Verification) -> None:
    """What intact notes point at exists."""
    view = entry.view()
    addresses, texts = set(view.targets()), {passage.address: passage.text for passage in view.passages}
    for path, stored in entry.notes.items():
        note = stored.model
        problems = [
            f"names the record {other}, which is not in the book. {RESTORE}."
            for other in (note.by, note.replaces)
            if other and other not in ids
        ]
        for target in note.targets:
            if target.address not in addresses:
                problems.append(f"targets {target.address}, which its record does not have.")
            elif target.quote and target.quote not in texts.get(target.address, "")[target.start or 0 :]:
                problems.append(f"quotes words that {target.address} does not have.")
        report.violations += [Violation(path, problem) for problem in problems]
    for conflict in view.conflicts:
        rivals = " and ".join(f"{change.new!r} ({change.note.address})" for change in conflict.changes)
        remedy = f"gatebook correct {entry.folder.name} --value {conflict.address}=VALUE"
        problem = f"conflict: {conflict.address} was corrected to {rivals}. Settle it with `{remedy}`."
        report.warnings.append(Violation(entry.path, problem))


def _sources(entry: Entry, ids: set[str]) -> Iterator[Violation]:
    for use in uses(entry.record.model, [stored.model for stored in entry.notes.values()]):
        for lost in sorted({origin.record for origin in use.origins} - ids):
            problem = f"uses a figure of the record {lost}, which is not in the book. {RESTORE}."
            yield Violation(entry.path, problem)


def _folder(folder: Path, ids: set[str], report: Verification) -> Entry | None:
    found: list[Violation] = []
    record = _load(Record, folder / RECORD_FILE, found)
    paths = note_paths(folder)
    notes = {path: stored for path in paths if (stored := _load(Note, path, found))}
    entry = Entry(folder, record, notes) if record else None
    if entry:
        found += _pins(entry, {path.stem for path in paths})
        if notes and not found:
            _meaning(entry, ids, report)
        found += _sources(entry, ids)
        found += _attachments(entry, report)
    report.violations += dict.fromkeys(found)
    return entry


def verify_record(book: Book, record_id: str, ids: set[str]) -> tuple[Entry | None, list[Violation]]:
    """One record as read, and its violations. `ids` are the records that its notes may name."""
    report = Verification()
    return _folder(book.records / record_id, ids, report), report.violations


def verify(book: Book, *, keep: bool = True) -> Verification:
    """Every violation in the book. With `keep`, its records as read too, so that each file is read once."""
    report, ids = Verification(), book.ids()
    redacted = swapping.planned(book.records)  # until that is finished, a note may name either id
    known = {*ids, *redacted, *redacted.values()}
    report.violations += [
        Violation(book.records / old, "was being replaced. Run `gatebook redact` again, which puts it back.")
        for old, new in redacted.items()
        if old not in ids and new not in ids
    ]
    for record_id in ids:
        if entry := _folder(book.records / record_id, known, report):
            report.records += 1
            report.notes += len(entry.notes)
            if keep:
                report.entries.append(entry)
    return report
