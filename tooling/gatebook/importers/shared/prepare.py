"""From a file to the record that it becomes, with nothing written yet."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path

from ...analysis.lineage import day_in
from ...book.privacy.scrubbing import came_from
from ...book.storage.store import Book, Entry
from ...book.storage.text import MAX_ATTACHMENT_BYTES, decode, read_bytes
from ...errors import UserError
from ...record.ids import record_id
from ...record.schema import FORMAT, METHOD, Imported, Provenance, Record, Scalar, instant
from ...version import __version__
from .. import recognise
from .draft import ImportedRun
from .small import shrink
from .source import Format, Source


@dataclass(frozen=True)
class Given:
    """What the user says of a file. It takes the place of what the file says."""

    gate: str | None = None
    title: str | None = None
    date: str | None = None
    machine: str | None = None
    columns: str | None = None
    unit: str | None = None
    small: bool = False
    attach: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True)
class PreparedImport:
    record: Record
    attachments: dict[str, bytes]
    warnings: list[str]
    guess: str | None = None
    excerpt: str | None = None  # its share of a file that holds several records


def text_digest(text: str) -> str:
    """A record's id ends in its first six digits. An encoding or line ends do not change it."""
    digest = hashlib.sha256()
    for start in range(0, len(text), 2**20):  # in pieces, to spare a copy of a large file
        digest.update(text[start : start + 2**20].encode(errors="replace"))
    return digest.hexdigest()


def is_copy(attachment: Path, text: str, encoding: str | None) -> bool:
    """Whether the attachment is this text, as scrubbed."""
    with suppress(UserError):
        return came_from(text, decode(read_bytes(attachment, MAX_ATTACHMENT_BYTES), "", encoding))
    return False


def record_of(book: Book, ids: list[str], text: str, encoding: str | None = None) -> Entry | None:
    """The one among these records that this text already became, under whatever name or date."""
    digest = text_digest(text)
    for entry in (book.load(name) for name in ids if name.endswith(digest[:6])):
        record = entry.record.model
        if record.provenance.options.get("source_digest") == digest:
            return entry
        for pin in record.attachments if record.provenance.imported else ():
            path = entry.folder / pin.name
            # One that is gone was withdrawn, and is not to be brought back.
            if pin.name.startswith("source.") and (not path.exists() or is_copy(path, text, encoding)):
                return entry
    return None


def _readable(path: Path) -> Path:
    """A file's name may hold bytes that are not text."""
    return Path(re.sub(r"[\ud800-\udfff]", "_", path.name))


def _warnings(draft: ImportedRun, given: Given) -> list[str]:
    warnings = draft.warnings[:10] + [f"and {len(draft.warnings) - 10} more."] * (len(draft.warnings) > 10)
    for flag, ours, theirs in (
        ("--date", given.date, draft.date),
        ("--machine", given.machine, draft.environment.get("device")),
    ):
        if ours and theirs and ours != theirs:
            warnings.append(f"it says {theirs}, but {flag} says {ours}, which is recorded.")
    return warnings


def _environment(draft: ImportedRun, given: Given) -> dict[str, Scalar]:
    replaced = ("device", "machine_label") if given.machine else ("device",)
    device = given.machine or draft.environment.get("device") or "unknown"
    return {"device": device} | {key: fact for key, fact in draft.environment.items() if key not in replaced}


def _finish(source: Source, kind: Format, draft: ImportedRun, given: Given) -> PreparedImport:
    cases, not_measured = draft.results()
    if not (draft.sections or any(case.values or any(arm.metrics for arm in case.arms) for case in cases)):
        reasons = [gap.reason for gap in not_measured] + [a.wrong for c in cases for a in c.arms if a.wrong]
        why = f"The first entry says: {reasons[0]}" if reasons else "Check that its run measured something."
        raise UserError(f"{source.name}: holds no results. {why}")
    file, created, date = _readable(source.path), instant(), given.date or draft.date
    named = None if date else day_in(file.stem)
    date = date or named
    text, gate = draft.excerpt or source.text, given.gate or draft.gate or file.stem
    digest = text_digest(text)
    flags = {each.name: getattr(given, each.name) for each in fields(given) if each.name != "attach"}
    options: dict[str, Scalar | None] = {flag: value for flag, value in flags.items() if value}
    data = draft.excerpt.encode(errors="replace") if draft.excerpt else source.data
    attachments, findings, warnings = {f"source{draft.suffix or kind.suffix}": data}, [], []
    if given.small and cases:
        cases, finding = shrink(cases, len(data))
        attachments, findings, warnings = {}, [finding], [finding.text]
        options["source_digest"] = digest
    record = Record(
        format=FORMAT,
        method=METHOD,
        id=record_id(date or created, gate, digest[:6]),
        gate=gate,
        title=given.title or draft.title or f"{file.stem} ({draft.tool or kind.tool})",
        verdict="none",
        created=created,
        findings=findings,
        not_measured=not_measured,
        sections=draft.sections,
        revision=draft.revision,
        provenance=Provenance(
            gatebook=__version__,
            options=options | draft.options,
            imported=Imported(
                tool=draft.tool or kind.tool,
                file=file.name,
                date=date,
                dated_by="file name" if named else None,
            ),
        ),
        environment=_environment(draft, given),
        cases=cases,
    )
    warnings += _warnings(draft, given)
    return PreparedImport(
        record, attachments | draft.attachments | given.attach, warnings, draft.guess, draft.excerpt
    )


def prepare_all(source: Source, given: Given) -> list[PreparedImport]:
    """A record for each run that the file holds. One of several that measured nothing is left out."""
    kind = recognise(source, as_table=given.columns is not None)
    whole = ImportedRun(source.name, given.columns, given.unit)
    if given.unit is not None and not kind.takes_columns:
        whole.warnings.append(f"--unit was not used: {kind.tool} settles the units.")
    kind.read(source, whole)
    found, refusals = [], []
    for draft in whole.parts or [whole]:
        try:
            found.append(_finish(source, kind, draft, given))
        except UserError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    if refusals:
        found[-1].warnings.append(f"{len(refusals):,} of its runs measured nothing, and were left out.")
    return found


def prepare(source: Source, given: Given) -> PreparedImport:
    """For a file that holds one record."""
    [prepared] = prepare_all(source, given)
    return prepared
