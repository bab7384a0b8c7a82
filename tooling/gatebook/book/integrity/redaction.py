"""Taking a leaked secret or name out of a book, and leaving a note that says so."""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...record.digest import digest_content
from ...text.markdown import code
from ...view.view import View
from ..git import command as git
from ..notes import authoring
from ..privacy.archives import Rewriter
from ..privacy.known import MASK
from ..privacy.spellings import occurrences
from ..storage import files, swapping, yaml_read, yaml_write
from ..storage.store import RECORD_FILE, Book, Entry
from ..storage.text import read_text
from .masking import mask
from .verify import verify_record


@dataclass(frozen=True)
class Redaction:
    """What changes in one record."""

    entry: Entry
    held: list[str]  # the files of its folder when it was read
    new_id: str
    masked: dict[str, dict[str, Any]]  # the new content, by the file's name in the record's folder
    withdrawn: dict[str, str]  # each attachment's name, and that name as masked


@dataclass
class Redacted:
    """What was done, and what a search of the whole of records/ then found."""

    steps: list[Redaction]
    resumed: bool  # an earlier redaction was finished first
    remaining: list[Path] = field(default_factory=list)
    unsearched: list[Path] = field(default_factory=list)


def _mask_quotes(content: dict[str, Any], view: View, secrets: list[str]) -> dict[str, Any]:
    """A quote may hold only a part of the words, so it is cut from its masked passage again."""
    targets = []
    for target in content["targets"]:
        quote, passage = target.get("quote"), view.passage(target["address"])
        if quote and passage:
            start = passage.text.index(quote, target.get("start") or 0)
            target = target | {"quote": mask(passage.text, secrets)[start : start + len(quote)]}
        targets.append(target)
    return content | {"targets": targets}


def _masked_files(entry: Entry, secrets: list[str]) -> dict[str, dict[str, Any]]:
    """The files that hold the words, and the notes that pin those files."""
    view, changed = entry.view(), {}
    digests: dict[str, str] = {}
    for name in (RECORD_FILE, *(f"notes/{note.id}.yaml" for note in view.notes)):  # each after what it pins
        old = yaml_read.parse(read_text(entry.folder / name), name)
        new = mask(old if name == RECORD_FILE else _mask_quotes(old, view, secrets), secrets)
        if name != RECORD_FILE:
            new["record_digest"] = digests[RECORD_FILE]
            if "seen" in new:
                new["seen"] = {earlier: digests[f"notes/{earlier}.yaml"] for earlier in new["seen"]}
        new["digest"] = digests[name] = digest_content(new)
        # The words may also stand in a comment, which writing the file again drops.
        if new != old or _holds(entry.folder / name, secrets):
            changed[name] = new
    return changed


def _search(path: Path, secrets: list[str]) -> tuple[bool, bool]:
    """Whether the file or its name holds the words, and whether all of it could be searched."""
    found = any(occurrences(secrets, path.name))

    def look(text: str, binary: bool) -> str:
        nonlocal found
        # Text within a binary file may be UTF-8, or UTF-16 with no mark.
        plain = text.replace("\0", "").encode("latin-1").decode(errors="replace") if binary else ""
        found = found or any(occurrences(secrets, text)) or any(occurrences(secrets, plain))
        return text

    reader = Rewriter(look)
    try:
        reader.rewrite(path.read_bytes() if path.is_file() else b"")
    except OSError:
        return found, False
    return found, not (reader.met_binary or reader.met_closed)


def _holds(path: Path, secrets: list[str]) -> bool:
    return _search(path, secrets)[0]


def _plan(book: Book, secrets: list[str]) -> list[Redaction]:
    ids, found = set(book.ids()), []
    for record_id in sorted(ids):
        held = swapping.listing(book.records / record_id)
        entry, violations = verify_record(book, record_id, ids)
        if violations or entry is None:  # or new digests would hide an edit
            raise UserError(f"{violations[0]} Nothing can be taken out until `gatebook verify` passes.")
        pins = entry.view().attachments
        withdrawn = {p.name: mask(p.name, secrets) for p in pins if _holds(entry.folder / p.name, secrets)}
        if (masked := _masked_files(entry, secrets)) or withdrawn:
            found.append(Redaction(entry, held, mask(record_id, secrets), masked, withdrawn))
    return found


def _rewrite(draft_book: Book, step: Redaction, reason: str, author: str) -> None:
    content = {
        name: (step.entry.folder / name).read_bytes() for name in step.held if name not in step.withdrawn
    }
    content |= {name: yaml_write.dump(masked).encode() for name, masked in step.masked.items()}
    files.create_folder(draft_book.records / step.new_id, content)

    def add_note(request: authoring.NoteRequest, text: str, masked: list[str]) -> None:
        draft = authoring.prepare(draft_book, draft_book.load(step.new_id), request)
        draft = replace(draft, note=draft.note.model_copy(update={"masked": masked}))
        authoring.append(draft_book, draft, f"{text}\n\n{reason}")

    if step.masked:
        text = f"Words were masked with {MASK}, and digests renewed, in {', '.join(map(code, step.masked))}."
        add_note(authoring.NoteRequest(kind="addendum", author=author), text, list(step.masked))
    if step.withdrawn:
        at = [f"attachment/{name}" for name in step.withdrawn.values()]
        add_note(
            authoring.NoteRequest(kind="retraction", at=at, author=author), "Withdrawn from the book.", []
        )


def _carry_out(book: Book, plan: list[Redaction], secrets: list[str], reason: str, author: str) -> None:
    """The new folders are made and verified aside, so a refusal changes nothing."""
    ids = {mask(record_id, secrets) for record_id in book.ids()}
    draft_book = Book(files.hidden_folder(book.records, swapping.UNCOMMITTED))
    try:
        for step in plan:
            try:
                if step.new_id != step.entry.folder.name and (book.records / step.new_id).exists():
                    raise UserError("another record has that id.")
                _rewrite(draft_book, step, reason, author)
                if violations := verify_record(draft_book, step.new_id, ids)[1]:
                    raise UserError(violations[0].problem)
            except UserError as error:
                raise UserError(
                    f"Masking these words would spoil {step.new_id}, so nothing was changed. "
                    f"Give more of them. The cause: {error}"
                ) from None
        swapping.commit(draft_book.root, {step.entry.folder.name: (step.new_id, step.held) for step in plan})
    finally:
        shutil.rmtree(draft_book.root, ignore_errors=True)
    try:
        swapping.finish(book.records)
    except KeyboardInterrupt:  # where folders cannot be exchanged, a record may be out of its place
        swapping.finish(book.records)
        raise


def _every_file(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if ".git" not in path.relative_to(folder).parts)


def _clear_leftovers(records: Path, secrets: list[str]) -> None:
    """What killed writers left is no part of the book, but is on its disk."""
    for pattern in ("", "*/", "*/notes/"):
        for folder in records.glob(f"{pattern}{files.SCRATCH}*"):
            if folder.name.startswith(swapping.UNCOMMITTED) or any(
                _holds(path, secrets) for path in _every_file(folder)
            ):
                shutil.rmtree(folder, ignore_errors=True)


def redact(book: Book, secrets: list[str], reason: str, author: str | None = None) -> Redacted:
    """Mask the words in every record and note, withdraw each attachment that holds them, and search again."""
    reason, author = mask([reason, author or git.user_name(book.root) or ""], secrets)
    try:
        with swapping.held(book.records, alone=True, wait=True):
            resumed = swapping.finish(book.records)
            _clear_leftovers(book.records, secrets)
            done = Redacted(_plan(book, secrets), resumed)
            if done.steps:
                _carry_out(book, done.steps, secrets, reason, str(author))
    except OSError as error:
        raise UserError(f"{error.filename}: {error.strerror}. No record is lost.") from None
    for path in _every_file(book.records):
        holds, is_searched = _search(path, secrets)
        if holds or not is_searched:
            (done.remaining if holds else done.unsearched).append(path)
    return done
