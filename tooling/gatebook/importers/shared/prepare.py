"""From a file to the record that it becomes, with nothing written yet."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...book.store import Book, Entry
from ...book.text import MAX_ATTACHMENT_BYTES, decode, read_bytes
from ...errors import UserError
from ...record.digest import is_pinned
from ...record.schema import FORMAT, METHOD, Imported, Provenance, Record, Revision, Scalar, instant, slug
from ...version import __version__
from .. import recognise
from .draft import Draft
from .private import disclosures
from .source import Source


@dataclass(frozen=True)
class Given:
    """What the user says of a file. It takes the place of what the file says."""

    gate: str | None = None
    title: str | None = None
    date: str | None = None
    machine: str | None = None


@dataclass(frozen=True)
class Prepared:
    record: Record
    attachments: dict[str, bytes]
    warnings: list[str]


def fingerprint(source: Source) -> str:
    """The end of the record's id. It is made from the text, so an encoding or line ends do not change it."""
    digest = hashlib.sha256()
    for start in range(0, len(source.text), 2**20):  # in pieces, to spare a copy of a large file
        digest.update(source.text[start : start + 2**20].encode(errors="replace"))
    return digest.hexdigest()[:6]


def imported_before(book: Book, source: Source) -> Entry | None:
    """The record that this file already became, under whatever name or date."""
    ending = f"-{fingerprint(source)}"
    for entry in (book.load(record_id) for record_id in book.ids() if record_id.endswith(ending)):
        record = entry.record.model
        for pin in record.attachments if record.provenance.imported else ():
            with suppress(UserError):
                if is_pinned(source.data, pin.digest) or source.text == decode(
                    read_bytes(entry.folder / pin.name, MAX_ATTACHMENT_BYTES), pin.name
                ):
                    return entry
    return None


def _readable(path: Path) -> Path:
    """A file's name may hold bytes that are not text."""
    return Path(re.sub(r"[\ud800-\udfff]", "_", path.name))


def _warnings(source: Source, draft: Draft, given: Given) -> list[str]:
    warnings = draft.warnings[:10] + [f"and {len(draft.warnings) - 10} more."] * (len(draft.warnings) > 10)
    for flag, ours, theirs in (
        ("--date", given.date, draft.date),
        ("--machine", given.machine, draft.environment.get("device")),
    ):
        if ours and theirs and ours != theirs:
            warnings.append(f"it says {theirs}, but {flag} says {ours}, which is recorded.")
    if found := disclosures(source.text):
        warnings.append(
            f"it holds {' and '.join(found)}, and is attached to the record as it is. To keep that private, "
            "delete the record's folder before you commit it, edit the file and import it again."
        )
    return warnings


def prepare(source: Source, given: Given) -> Prepared:
    kind, draft = recognise(source), Draft(source.name)
    kind.read(source, draft)
    if draft.empty:
        raise UserError(
            f"{source.name}: holds no results. Check that the run that wrote it measured something."
        )
    cases, not_measured = draft.results()
    file, created, date = _readable(source.path), instant(), given.date or draft.date
    gate = given.gate or file.stem
    device = given.machine or draft.environment.get("device") or "unknown"
    options: dict[str, Scalar | None] = {flag: value for flag, value in vars(given).items() if value}
    record = Record(
        format=FORMAT,
        method=METHOD,
        id=f"{(date or created)[:10]}-{slug(gate)[:50].rstrip('-.')}-{fingerprint(source)}",
        gate=gate,
        title=given.title or draft.title or f"{file.stem} ({kind.tool})",
        verdict="none",
        created=created,
        not_measured=not_measured,
        sections=draft.sections,
        revision=Revision(commit=draft.commit, dirty=draft.dirty) if draft.commit else None,
        provenance=Provenance(
            gatebook=__version__,
            options=options,
            imported=Imported(tool=kind.tool, file=file.name, date=date),
        ),
        environment={"device": device} | {k: v for k, v in draft.environment.items() if k != "device"},
        cases=cases,
    )
    return Prepared(record, {f"source{kind.suffix}": source.data}, _warnings(source, draft, given))
