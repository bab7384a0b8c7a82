"""What a report's file has already become in the book, so that importing it again makes a new edition."""

import os
import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from ...book.notes import authoring
from ...book.privacy.scrubbing import scrub
from ...book.reports.sealing import NEW_EDITION, SOURCE
from ...book.storage.store import RECORD_FILE, Book, Entry
from ...book.storage.text import read_text
from ...record.digest import digest_attachment, digest_bytes
from ...record.ids import gate_in
from ...record.report import ReportFacts
from ...record.schema import Record
from .prepare import PreparedImport, is_copy, text_digest
from .source import Source

_PLACE = re.compile(r"\bplace: \W?(sha256:[0-9a-f]{64})")


def _report(entry: Entry) -> ReportFacts:
    return entry.record.model.report or ReportFacts()


def _has_text(entry: Entry, source: Source) -> bool:
    if (path := entry.folder / SOURCE).exists():
        return is_copy(path, source.text, source.encoding)
    return entry.folder.name.endswith(text_digest(source.text)[:6])  # withdrawn, and not to be brought back


def _has_files(entry: Entry, step: PreparedImport) -> bool:
    """Whether each link that leads somewhere now did then, and to the same bytes."""
    record, then = entry.record.model, _report(entry).links
    pins = {pin.name: pin.digest for pin in record.attachments}
    masked = {name for note in entry.notes.values() for name in note.model.masked}
    for url, now in step.record.report.links.items() if record.report and step.record.report else ():
        if url not in then:
            return False
        if now.attachment and (name := then[url].attachment or "") not in masked:
            data = step.attachments[now.attachment]
            if pins.get(name) != digest_attachment(data) and pins.get(name) != digest_attachment(scrub(data)):
                return False
    return True


class EarlierReports:
    def __init__(self, book: Book) -> None:
        self.book, self.ids = book, book.ids()

    def place(self, path: Path) -> str:
        """A digest, since the path may lead through the user's home."""
        return digest_bytes(os.fsencode(Path(os.path.relpath(path.resolve(), self.book.root)).as_posix()))

    @cached_property
    def _by_place(self) -> dict[str | None, list[str]]:
        """Reading a file is far cheaper than parsing it. Reports of earlier releases have no place."""
        found: dict[str | None, list[str]] = {}
        for name in (name for name in self.ids if (self.book.records / name / SOURCE).exists()):
            place = _PLACE.search(read_text(self.book.records / name / RECORD_FILE))
            found.setdefault(place and place[1], []).append(name)
        return found

    def newest(self, path: Path) -> Entry | None:
        """The last edition of the file at this path."""
        entries = [self.book.load(name) for name in self._by_place.get(self.place(path), ())]
        followed = {_report(entry).follows for entry in entries}
        last = (entry for entry in entries if entry.folder.name not in followed)
        return max(last, key=lambda entry: entry.record.model.created, default=None)

    def _unplaced(self, step: PreparedImport) -> Entry | None:
        """A report that an earlier release imported from a file of this name and title."""

        def names(record: Record) -> tuple[object, ...]:
            return record.gate, record.title, record.provenance.imported and record.provenance.imported.file

        alike = (name for name in self._by_place.get(None, ()) if gate_in(name) == gate_in(step.record.id))
        same = [
            entry for entry in map(self.book.load, alike) if names(entry.record.model) == names(step.record)
        ]
        return max(same, key=lambda entry: entry.record.model.created, default=None)

    def of(self, source: Source, step: PreparedImport) -> tuple[Entry | None, Entry | None]:
        """The record that the report already is, under any name; or else its last edition, if it has one."""
        last, ending = self.newest(source.path), text_digest(source.text)[:6]
        for entry in [last] if last else (self.book.load(name) for name in self.ids if name.endswith(ending)):
            if (
                entry.record.model.provenance.imported
                and _has_text(entry, source)
                and _has_files(entry, step)
            ):
                return entry, None
        return None, last or self._unplaced(step)


def supersede(book: Book, entry: Entry, warn: Callable[[str], None]) -> bool:
    """Whether a note was needed to make this edition replace the one before. An import that was stopped
    between the record and the note leaves the note to the next."""
    name, follows = entry.folder.name, _report(entry).follows
    if not (follows and (book.records / follows).is_dir()) or entry.view().status == "retracted":
        return False
    view = (earlier := book.load(follows)).view()
    if view.status in ("superseded", "retracted") or any(note.by == name for note in view.notes):
        return False
    authoring.supersede(book, earlier, name, NEW_EDITION, warn)
    return True
