"""A book: a folder that holds `records/`."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field

from ...analysis.setup import Setup
from ...errors import UserError, suggest
from ...record.digest import digest_attachment
from ...record.ids import gate_in, gate_part
from ...record.note import Note
from ...record.schema import Attachment, Id, Model, Record, Scalar
from ...text.control import printable
from ...view.view import View
from ..git.ignored import warn_of_ignored
from ..privacy.scrubbing import scrub
from . import files, journal, swapping, yaml_read
from .files import Stored
from .sites import sites_above
from .text import read_text

RECORD_FILE = "record.yaml"
SETTINGS_FILE = "gatebook.yaml"
_RECORD_ID = re.compile(r"\d{4}-\d\d-\d\d-.+-[0-9a-f]{6}")


class Nodes(Model):
    slurm: dict[Annotated[str, Field(pattern=r"^[a-z][a-z-]*$")], Scalar] = Field(
        description="sbatch's long options, without their dashes."
    )


class Settings(Model):
    issue_url: str | None = Field(None, pattern=r"^https?://\S*\{number\}", description="Where #123 links.")
    site_url: str | None = Field(None, pattern=r"^https?://\S+$", description="Where the site is published.")
    compare_url: str | None = Field(
        None,
        pattern=r"^https?://\S*\{before\}\S*\{after\}\S*$",
        description="Where a range of commits links.",
    )
    remote_pictures: bool = Field(False, description="Show pictures from other hosts, not links to them.")
    build: str | None = Field(None, description="A shell command, run at the top of each checkout.")
    paths: list[str] | None = Field(
        None, description="Import folders in a checkout. Default: src and the top."
    )
    shared: list[str] = Field([], description="Files and folders that both sides take from the working tree.")
    compare_outputs: bool = Field(True, description="Whether two revisions must give the same outputs.")
    machines: dict[Id, Nodes] = Field({}, description="What `run --on` may name.")


@dataclass(frozen=True)
class Entry:
    """One record's folder, as read."""

    folder: Path
    record: Stored[Record]
    notes: dict[Path, Stored[Note]]

    @property
    def path(self) -> Path:
        return self.folder / RECORD_FILE

    def view(self, as_of: date | None = None) -> View:
        return View(self.record.model, [note.model for note in self.notes.values()], as_of)

    def intact_view(self) -> View:
        if edited := self.edited():
            raise UserError(f"{edited[0]} was edited after it was sealed. Run `gatebook verify`.")
        return self.view()

    def edited(self) -> list[Path]:
        """Files whose content no longer matches their own digest."""
        own = [] if self.record.digest == self.record.model.digest else [self.path]
        return own + [path for path, note in self.notes.items() if note.digest != note.model.digest]


def note_paths(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / "notes").glob("*.yaml") if not path.name.startswith("."))


def _gates(ids: list[str]) -> list[str]:
    return sorted({gate_in(each) for each in ids if _RECORD_ID.fullmatch(each)})


def pins(attached: Mapping[str, bytes]) -> list[Attachment]:
    return [Attachment(name=name, size=len(d), digest=digest_attachment(d)) for name, d in attached.items()]


class Book:
    recoveries: ClassVar[set[Callable[["Book"], Iterator[str]]]] = {journal.recover}  # each says what it did

    def __init__(self, root: Path) -> None:
        self.root = root
        self.records = root / "records"

    @classmethod
    def find(cls, given: Path | None = None) -> "Book":
        """As `locate`, and what a stopped command left is finished: a killed run gets its record now."""
        book = cls.locate(given)
        if (book.records / swapping.PENDING).exists():
            with swapping.held(book.records, alone=True) as free:
                if free and swapping.finish(book.records):
                    print("Finished a redaction that was stopped. Run it again to check.", file=sys.stderr)
        for message in (each for recover in cls.recoveries for each in recover(book)):
            print(printable(message), file=sys.stderr)
        return book

    def waiting(self) -> Iterator[str]:
        """What `find` would finish, in words. Nothing is written."""
        if swapping.planned(self.records):
            yield "A redaction is not finished. If it was stopped, run `gatebook redact` again."
        for folder in journal.abandoned(self):
            yield f"A killed run is waiting in {folder}. `gatebook list` gives it its record."

    @classmethod
    def locate(cls, given: Path | None = None) -> "Book":
        """The book in `given`, or else the nearest one upward, or the one that the site here names.
        Nothing is written."""
        for folder in [given] if given else [Path.cwd(), *Path.cwd().parents]:
            if (folder / "records").is_dir():
                return cls(folder.resolve())
        for config, root in sites_above(start := (given or Path.cwd()).resolve()):
            if (root / "records").is_dir() and (not given or config.is_relative_to(start)):
                return cls.locate(root)
        if given:
            raise UserError(
                f"{given} is not a book: it has no records/ folder. Make one with `gatebook init DIR`."
            )
        raise UserError("No book here or above: no records/ folder. Run `gatebook init`, or pass --book DIR.")

    @cached_property
    def settings(self) -> Settings:
        path = self.root / SETTINGS_FILE
        text = read_text(path) if path.exists() else ""
        if not re.search(r"^\s*[^#\s]", text, re.MULTILINE):
            return Settings()
        return files.validate(Settings, yaml_read.parse(text, str(path)), text, str(path))

    def ids(self) -> list[str]:
        """The names of the record folders, oldest day first. Stray files and folders are left out."""
        with os.scandir(self.records) as entries:
            names = [entry.name for entry in entries if not entry.name.startswith(".") and entry.is_dir()]
        return sorted(
            n for n in names if _RECORD_ID.fullmatch(n) or (self.records / n / RECORD_FILE).exists()
        )

    def references(self, start: str) -> list[str]:
        """The ids and each GATE@latest and GATE@good that start so. No record is read."""
        ids = self.ids()
        named = (f"{gate}@{which}" for gate in _gates(ids) for which in ("latest", "good"))
        return [name for name in (*named, *ids) if name.startswith(start)]

    def no_such_gate(self, gate: str) -> UserError:
        return UserError(f"No record of the gate {gate!r}. {suggest(gate, _gates(self.ids()))}")

    def load(self, record_id: str) -> Entry:
        folder = self.records / record_id
        record = files.load(Record, read_text(folder / RECORD_FILE), str(folder / RECORD_FILE))
        notes = {path: files.load(Note, read_text(path), str(path)) for path in note_paths(folder)}
        return Entry(folder, record, notes)

    def _ids_of(self, gate: str) -> list[str]:
        """The ids that the gate's records have. Gates with nearly the same name may share them."""
        wanted = gate_part(gate)
        return [each for each in self.ids() if gate_in(each) == wanted and _RECORD_ID.fullmatch(each)]

    def entries(self, problems: list[UserError], gate: str | None = None) -> Iterator[Entry]:
        """Every record that can be read, or one gate's. What is wrong with the others joins `problems`."""
        for record_id in self.ids() if gate is None else self._ids_of(gate):
            try:
                entry = self.load(record_id)
            except UserError as error:
                problems.append(error)
            else:
                if gate in (None, entry.record.model.gate):
                    yield entry

    def open(self, reference: str, like: Setup | None = None, excluding: str = "") -> Entry:
        """The record named by an id, a unique part of one, a path, GATE@latest or GATE@good.

        GATE@good has the hardware and options of `like`, and is not the record `excluding`. Without `like`,
        a full run with default options comes first.
        """
        if reference.endswith(("@good", "@latest")):
            gate, _, which = reference.rpartition("@")
            if not self._ids_of(gate):
                raise self.no_such_gate(gate)
            return self._good(gate, like, excluding) if which == "good" else self._latest(gate)
        if "/" in reference or os.sep in reference or reference in (".", RECORD_FILE):
            return self.load(self._id_of_path(reference))
        if _RECORD_ID.fullmatch(reference) and (self.records / reference).is_dir():
            return self.load(reference)
        ids = self.ids()
        found = [i for i in ids if i == reference] or [i for i in ids if reference.lower() in i.lower()]
        if len(found) == 1 and reference:
            return self.load(found[0])
        if not found:
            raise UserError(
                f"No record matches {reference!r} in {self.records}. {suggest(reference, ids[-500:])}"
            )
        listed = "".join(f"\n  {record_id}" for record_id in found[-10:])
        raise UserError(
            f"{reference!r} is ambiguous: {len(found)} records match. Give more of the id:{listed}"
        )

    def _id_of_path(self, reference: str) -> str:
        for path in (Path(reference), self.root / reference):
            if path.exists():
                for folder in (path.resolve(), *path.resolve().parents):
                    if folder.parent == self.records.resolve():
                        return folder.name
        raise UserError(f"{reference} is not a record in {self.records}. Check the path, or pass --book DIR.")

    def newest_first(self, gate: str) -> Iterator[Entry]:
        """A gate's records, read a day at a time."""
        for _, same_day in groupby(reversed(self._ids_of(gate)), key=lambda record_id: record_id[:10]):
            entries = map(self.load, same_day)
            yield from sorted(
                entries, key=lambda e: (e.record.model.when, e.record.model.created), reverse=True
            )

    def _latest(self, gate: str) -> Entry:
        for entry in self.newest_first(gate):
            if entry.view().status != "retracted":
                return entry
        raise UserError(f"Every record of {gate} is retracted. Name one by its id, or run the gate again.")

    def _good(self, gate: str, like: Setup | None, excluding: str) -> Entry:
        other = None
        for entry in self.newest_first(gate):
            if (view := entry.view()).is_good and entry.folder.name != excluding:
                setup = Setup.of(view.corrected)
                if like.same(setup) if like else not (setup.changed or setup.quick):
                    return entry
                other = other or entry
        if other and not like:
            return other
        where = f" on {like.hardware} with these options" if like else ""
        hint = f" The newest of another kind is {other.folder.name}." if other else ""
        raise UserError(
            f"{gate} has no record{where} that is complete and not failed, void or retracted.{hint} "
            "Run it once without a baseline, or name a record by its id."
        )

    def add_record(self, record: Record, attachments: Mapping[str, bytes] | None = None) -> Entry:
        """Scrub, seal and store a record, with its attachments pinned by digest."""
        record, attached = scrub((record, attachments or {}))
        record = Record.model_validate({**dict(record), "attachments": pins(attached)})
        files.create_folder(self.records / record.id, {RECORD_FILE: files.serialise(record), **attached})
        warn_of_ignored(self.records / record.id / RECORD_FILE, attached)
        return self.load(record.id)

    def note_path(self, note: Note) -> Path:
        return self.records / note.record / "notes" / f"{note.id}.yaml"

    def _still_stands(self, note: Note) -> bool:
        """Whether the files that the note pins are as its author read them."""
        folder = self.records / note.record
        pinned = {RECORD_FILE: note.record_digest} | {f"notes/{n}.yaml": d for n, d in note.seen.items()}
        return all(
            (folder / name).is_file() and digest in read_text(folder / name)
            for name, digest in pinned.items()
        )

    def add_note(self, note: Note, attachments: Mapping[str, bytes] | None = None) -> Path:
        """The note is scrubbed, and written last: a file that no note pins is no part of the book."""
        note, attached = scrub((note, attachments or {}))
        note = note.model_copy(update={"attachments": pins(attached)})
        path, folder = self.note_path(note), self.records / note.record
        with swapping.no_redaction(self.records, "no note was written"), ExitStack() as undo:
            if not self._still_stands(note):
                raise UserError(f"{note.record} was redacted meanwhile, so no note was written. Try again.")
            for name, data in attached.items():
                files.create_file(folder / name, data)
                undo.callback((folder / name).unlink)
            files.create_file(path, files.serialise(note))
            undo.pop_all()
        warn_of_ignored(folder / RECORD_FILE, attached)
        return path
