"""Cases that were measured before: by a run that stopped, or by several jobs."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...analysis import rules, stats
from ...book.storage.draft import Ceiling, Fields, File, Piece, RunDraft
from ...book.storage.store import Book, Entry
from ...errors import UserError
from ...record import schema
from . import inventory

_COUNT = re.compile(r" \((\d+) of \d+ cases\)$")  # as validity.condense writes it


@dataclass(frozen=True)
class Earlier:
    draft: RunDraft
    name: str  # as messages call it
    cut_short: set[str] = field(default_factory=set)  # cases after which the gate may have had more to say
    ended: float | None = None  # when, by the clock of files


def pieces(draft: RunDraft) -> Iterator[Piece]:
    """What was measured, without what a gate writes again each time that it runs."""
    yield from draft.cases.values()
    yield from (each for each in draft.all(schema.Check) if each.case)
    yield from (each for each in draft.all(schema.NotMeasured) if each.case)
    yield from draft.all(File)


def _checks(record: schema.Record, cases: Sequence[schema.Case]) -> Iterator[schema.Check]:
    """A record has one line for all the cases that a check could not judge. Their number is kept."""
    ids = [case.id for case in cases]
    for check in record.checks:
        if check.state == "void":
            yield from [check] if check.name != "rate" and check.case in (None, *ids) else []
        elif check.name != "rate":
            some = int(found[1]) if (found := _COUNT.search(check.detail)) else len(ids)
            for number, case in enumerate(ids):
                state = check.state if number < some else "ok"
                yield check.model_copy(
                    update={"case": case, "state": state, "detail": _COUNT.sub("", check.detail)}
                )


def _finished(record: schema.Record) -> list[schema.Case]:
    """A comparison visits all its cases again and again. One is finished if more pairs would not be taken."""
    if not (paired := record.baseline and record.baseline.paired):
        return record.cases
    whole, first = record.model_copy(update={"incomplete": None}), stats.LOOKS[0]
    undecided = {
        row.case.id
        for ruling in rules.rulings(whole)
        for row in ruling.rows
        if row.outcome == "no-verdict" or (row.outcome == "fail" and paired.pairs.get(row.case.id) == first)
    }
    return [
        case for case in record.cases if paired.pairs.get(case.id, 0) >= first and case.id not in undecided
    ]


def of_record(entry: Entry) -> Earlier:
    """Refuses a record that cannot be finished."""
    from ...book.notes import authoring  # and with it Markdown, which few runs need

    view = authoring.intact(entry).view()
    record = view.published
    if later := [note.by for note in view.active if note.by]:
        raise UserError(f"{record.id} is already superseded by {later[-1]}.")
    if not record.incomplete:
        raise UserError(f"{record.id} is complete, so there is nothing to resume.")
    if view.status != "current":
        raise UserError(
            f"{record.id} has a note that a new record would lose: it is {view.status}. Run anew."
        )
    if (record.format, record.method) != (schema.FORMAT, schema.METHOD):
        raise UserError(f"{record.id} was measured by an earlier release of Gatebook. Run the gate anew.")
    cases, draft = _finished(record), RunDraft()
    ids = {None, *(case.id for case in cases)}
    grown = {"cases", "checks", "not_measured", "sections", "findings", "attachments", "ceilings"}
    draft.add([Fields({k: v for k, v in record if k not in grown} | {"resumes": record.id}), *cases])
    draft.add([*_checks(record, cases), *(gap for gap in record.not_measured if gap.case in ids)])
    draft.add(Ceiling(*each) for each in record.ceilings.items())
    draft.add(File(each.name, (entry.folder / each.name).read_bytes()) for each in record.attachments)
    draft.add(record.sections)
    last = {case.ran_on: case.id for case in cases}
    return Earlier(draft, record.id, set(last.values()), entry.path.stat().st_mtime)


def with_loaded(fields: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    """Fields of a record, with what only the other run has loaded."""
    found = dict(fields)
    if "environment" in fields:
        found["environment"] = other["environment"] | fields["environment"]
    if ours := fields.get("provenance"):
        theirs = other["provenance"]
        more = {"packages": theirs.packages | ours.packages, "variables": theirs.variables | ours.variables}
        for name in ("gate_files", "code_files"):
            both = inventory.parsed([*getattr(theirs, name), *getattr(ours, name)])
            more[name] = [f"{digest} {path}" for path, digest in sorted(both.items())]
        found["provenance"] = ours.model_copy(update=more)
    return found


def _both_baselines(ours: schema.Baseline, theirs: schema.Baseline) -> schema.Baseline:
    assert ours.paired and theirs.paired
    reached = sorted({*(ours.paired.reached or ()), *(theirs.paired.reached or ())}) or ours.paired.reached
    paired = ours.paired.model_copy(
        update={"pairs": theirs.paired.pairs | ours.paired.pairs, "reached": reached}
    )
    cases = {case.id: case for case in (*theirs.cases, *ours.cases)}
    return ours.model_copy(update={"paired": paired, "cases": list(cases.values())})


def joined(drafts: Sequence[RunDraft]) -> RunDraft:
    """Where several have a case, the last one's counts."""
    whole = RunDraft()
    for draft in drafts:
        fields = with_loaded(draft.fields, whole.fields or draft.fields)
        if (before := whole.fields.get("baseline")) and before.paired:
            fields["baseline"] = _both_baselines(fields["baseline"], before)
        whole.add([Fields(fields), *pieces(draft), *draft.all(Ceiling)])
        whole.add(remarks(draft, whole))
    return whole


def remarks(draft: RunDraft, later: RunDraft) -> list[Piece]:
    """What the gate yielded about no case, and has not yielded again."""
    sections = {section.id for section in later.all(schema.Section)}
    loose = [
        [each for kind in (schema.Check, schema.NotMeasured) for each in run.all(kind) if not each.case]
        for run in (draft, later)
    ]
    return [
        *(section for section in draft.all(schema.Section) if section.id not in sections),
        *(each for each in loose[0] if each not in loose[1]),
    ]


def supersede(book: Book, entry: Entry, warn: Callable[[str], None]) -> None:
    """Mark the record that this one resumes."""
    if not (name := entry.record.model.resumes):
        return
    from ...book.notes import authoring

    try:
        if (old := book.load(name)).view().status != "superseded":
            authoring.supersede(book, old, entry.record.model.id, "The run was resumed.", warn)
    except UserError as error:
        warn(f"Warning: {name} could not be marked as superseded. {error}")
