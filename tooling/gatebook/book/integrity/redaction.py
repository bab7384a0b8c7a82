"""Taking a leaked secret or name out of a book, and leaving a note that says so."""

import json
import re
import shutil
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...record.digest import digest_content
from ...text.markdown import code
from ...view.view import View
from ..git import command as git
from ..notes import authoring
from ..storage import yaml_read, yaml_write
from ..storage.store import RECORD_FILE, Book, Entry
from ..storage.text import decode
from .masking import MASK, mask, pattern_for
from .verify import verify_record


@dataclass(frozen=True)
class Redaction:
    """What changes in one record."""

    entry: Entry
    new_id: str
    masked: dict[str, dict[str, Any]]  # the new content, by the file's name in the record's folder
    withdrawn: dict[str, str]  # each attachment's name, and that name as masked


def _parsed(path: Path) -> dict[str, Any]:
    return yaml_read.parse(decode(path.read_bytes(), str(path)), str(path))


def _mask_quotes(content: dict[str, Any], view: View, pattern: re.Pattern[str]) -> dict[str, Any]:
    """A quote may hold only a part of the words, so it is cut from its masked passage again."""
    targets = []
    for target in content["targets"]:
        quote, passage = target.get("quote"), view.passage(target["address"])
        if quote and passage:
            start = passage.text.index(quote, target.get("start") or 0)
            target = target | {"quote": mask(passage.text, pattern)[start : start + len(quote)]}
        targets.append(target)
    return content | {"targets": targets}


def _masked_files(entry: Entry, pattern: re.Pattern[str]) -> dict[str, dict[str, Any]]:
    """The files that hold the words, and the notes that pin those files."""
    view, changed = entry.view(), {}
    digests: dict[str, str] = {}
    for name in (RECORD_FILE, *(f"notes/{note.id}.yaml" for note in view.notes)):  # each after what it pins
        old = _parsed(entry.folder / name)
        new = mask(old if name == RECORD_FILE else _mask_quotes(old, view, pattern), pattern)
        if name != RECORD_FILE:
            new["record_digest"] = digests[RECORD_FILE]
            if "seen" in new:
                new["seen"] = {earlier: digests[f"notes/{earlier}.yaml"] for earlier in new["seen"]}
        new["digest"] = digests[name] = digest_content(new)
        # The words may also stand in a comment, which writing the file again drops.
        if new != old or _holds(entry.folder / name, pattern):
            changed[name] = new
    return changed


def _holds(path: Path, pattern: re.Pattern[str]) -> bool:
    data = path.read_bytes() if path.is_file() else b""
    return any(
        pattern.search(text) for text in (path.name, data.decode(json.detect_encoding(data), "replace"))
    )


def _plan(book: Book, pattern: re.Pattern[str]) -> list[Redaction]:
    ids, found = set(book.ids()), []
    for record_id in sorted(ids):
        entry, violations = verify_record(book, record_id, ids)
        if violations or entry is None:  # or new digests would hide an edit
            raise UserError(f"{violations[0]} Nothing can be taken out until `gatebook verify` passes.")
        pins = entry.view().attachments
        withdrawn = {p.name: mask(p.name, pattern) for p in pins if _holds(entry.folder / p.name, pattern)}
        if (masked := _masked_files(entry, pattern)) or withdrawn:
            found.append(Redaction(entry, mask(record_id, pattern), masked, withdrawn))
    return found


def _rewrite(draft_book: Book, step: Redaction, reason: str, author: str) -> None:
    folder = shutil.copytree(step.entry.folder, draft_book.records / step.new_id)
    for name, content in step.masked.items():
        (folder / name).write_bytes(yaml_write.dump(content).encode())
    for name in step.withdrawn:
        (folder / name).unlink(missing_ok=True)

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


def redact(book: Book, secrets: list[str], reason: str, author: str | None = None) -> list[Redaction]:
    """Mask the words in every record and note, and withdraw each attachment that holds them.
    The new folders are made and verified aside, so a refusal changes nothing."""
    pattern = pattern_for(secrets)
    plan = _plan(book, pattern)
    ids = {mask(record_id, pattern) for record_id in book.ids()}
    reason, author = mask([reason, author or git.user_name(book.root) or ""], pattern)
    with tempfile.TemporaryDirectory(prefix=".tmp-", dir=book.records) as scratch:
        draft_book = Book(Path(scratch))
        for step in plan:
            try:
                _rewrite(draft_book, step, reason, str(author))
                if violations := verify_record(draft_book, step.new_id, ids)[1]:
                    raise UserError(violations[0].problem)
            except UserError as error:
                raise UserError(
                    f"Masking these words would spoil {step.new_id}, so nothing was changed. "
                    f"Give more of them. The cause: {error}"
                ) from None
        for step in plan:
            step.entry.folder.rename(draft_book.root / step.entry.folder.name)
            (draft_book.records / step.new_id).rename(book.records / step.new_id)
    return plan
