"""What `run` and `show` say about a record, in order. The terminal and Markdown each render this."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..analysis import guarding
from ..book.notes.refs import ref_link
from ..book.storage.store import Settings
from ..record import address
from ..record.note import Note
from ..record.schema import Check, Record
from ..text.markdown import code, escape, with_figures
from ..view import uses
from ..view.causes import explanations
from ..view.sheet import Sheet, readings
from ..view.view import View
from ..view.words import RERUN
from . import causes, reports, tables
from .reports import Related
from .tables import Table, flagged

RUN_ROWS = 12
VOID_CHECKS = 5


@dataclass(frozen=True)
class Heading:
    text: str
    address: str = ""
    folded: bool = False  # detail that a pull-request comment hides behind a click


@dataclass(frozen=True)
class Prose:
    markdown: str
    address: str = ""
    aside: bool = False  # a note or warning about what stands before it


Block = Heading | Prose | Table


def verdict(view: View) -> Prose:
    now, before = view.verdict, view.published.verdict
    text = f"Verdict: **{now}**" + (f" as corrected, **{before}** as published" if now != before else "")
    text += f". Status: **{view.status}**." if view.status != "current" else "."
    part = "This run is a part of the gate." if view.published.only else ""
    return Prose(" ".join(filter(None, [text, guarding.unreached(view.published), part])))


def _guarded(view: View) -> list[Prose]:
    """The summary of a comparison with another revision."""
    rulings = [ruling for ruling in view.rulings if guarding.is_guard(view.corrected, ruling)]
    return [Prose(line) for ruling in rulings for line in guarding.summary(view.corrected, ruling)]


def _place(labels: dict[str, str], case_ids: list[str]) -> str:
    """Where something holds; nothing if that is the record's only case."""
    if not case_ids or (len(labels) == 1 and case_ids == [*labels]):
        return ""
    if len(case_ids) > 2:
        return f"in {len(case_ids)} cases"
    return f"at {escape('; '.join(labels.get(each, each) for each in case_ids))}"


def _gaps(record: Record, labels: dict[str, str]) -> Iterator[Prose]:
    groups: dict[tuple[str | None, str], list[str]] = {}
    for gap in record.not_measured:
        groups.setdefault((gap.arm, gap.reason), []).extend([gap.case] if gap.case else [])
    for (arm, reason), cases in groups.items():
        subject = " ".join(filter(None, [code(arm) if arm else "", _place(labels, cases)]))
        yield Prose(f"Not measured: {subject + ': ' if subject else ''}{escape(reason)}")


def caveats(record: Record) -> Iterator[Prose]:
    """All that keeps a reader from taking the numbers at face value."""
    labels = {case.id: case.label for case in record.cases}
    if record.incomplete:
        yield Prose(f"**Incomplete.** {escape(record.incomplete)}")
    void: dict[tuple[str, ...], list[Check]] = {}
    for check in record.checks:
        if check.state == "void":
            void.setdefault((check.name, *check.arms), []).append(check)
    for checks in list(void.values())[:VOID_CHECKS]:
        place = f" {_place(labels, [check.case for check in checks if check.case])}".rstrip()
        yield Prose(f"The {escape(checks[0].name)} check is **void**{place}: {escape(checks[0].detail)}")
    if len(void) > VOID_CHECKS:
        yield Prose(f"{len(void) - VOID_CHECKS:,} more checks are **void**.")
    unsure = {check.name: check.detail for check in record.checks if check.state == "unknown"}
    if unchecked := unsure.pop("outputs", None):
        yield Prose(escape(unchecked))
    if unknown := list(unsure):
        yield Prose(f"Checks that could not tell: {escape(', '.join(unknown))}.")
    yield from _gaps(record, labels)


def _ref(ref: str, settings: Settings) -> str:
    link = ref_link(ref, settings)
    return escape(f"{ref} ({link})" if link and link != ref else ref)


def _heading(view: View, note: Note, about: str) -> str:
    undone = view.undone.get(note.id)
    parts = [f"**{note.kind.capitalize()}**", note.date, escape(note.author or ""), about and f"on {about}"]
    return ", ".join(filter(None, parts)) + (
        f" (undone by the {undone.kind} of {undone.date})" if undone else ""
    )


def _body(note: Note, settings: Settings) -> Iterator[Prose]:
    if note.stands:
        yield Prose(f"Still stands: {with_figures(note, note.stands)}", f"{note.address}/stands")
    if note.replication:
        yield Prose(f"The rerun is {code(note.replication.record)}.")
    if note.by:
        yield Prose(f"Superseded by {code(note.by)}.")
    if note.attachments:
        yield Prose(f"Attached: {', '.join(code(f'attachment/{pin.name}') for pin in note.attachments)}")
    if note.refs:
        yield Prose(f"See {', '.join(_ref(ref, settings) for ref in note.refs)}")


def _beside(view: View, at: str, settings: Settings) -> Iterator[Prose]:
    """The notes on one piece of text, the notes on those, and a warning if its numbers have changed."""
    reached = {at}
    for note in view.active:
        targets = [target for target in note.targets if target.address in reached]
        if targets and note.kind != "finding":
            reached |= {note.address, f"{note.address}/stands"}
            quotes = dict.fromkeys(f"“{escape(view.quoted(target))}”" for target in targets if target.quote)
            about = ", ".join(quotes) or ("" if targets[0].address == at else code(targets[0].address))
            rest = (each.markdown for each in _body(note, settings))
            yield Prose(
                "\n\n".join([f"{_heading(view, note, about)}:", with_figures(note), *rest]), aside=True
            )
    if stale := view.stale(at):
        listed = ", ".join(map(code, stale[:3])) + (f" and {len(stale) - 3} more" if len(stale) > 3 else "")
        yield Prose(f"**Rests on a value that has since been changed or retracted:** {listed}", aside=True)
    for mark in view.doubts(at):
        note = mark.note
        yield Prose(
            f"**In doubt:** rests on {code(mark.target.address)}; see the {note.kind} of {note.date}.",
            aside=True,
        )


def _borrowed(related: Related, at: str) -> Iterator[Block]:
    """The tables that this text embeds, and what has happened to the other records' figures in it."""
    here = [each for each in related.standings if address.covers(at, each.use.at)]
    yield from (table for each in here for table in reports.embedded(each))
    yield from (Prose(text, aside=True) for text in reports.travelled(here))


def _other_records(view: View, related: Related) -> Iterator[Block]:
    def named(other: View) -> Prose:
        status = "" if other.status == "current" else f" ({other.status})"
        status += f" ({RERUN[other.replication]})" if other.replication else ""
        return Prose(f"{code(other.published.id)}: {escape(other.published.title)}{status}")

    if earlier := related.earlier:
        yield Heading(f"What changed since {earlier.published.id}")
        yield from (Prose(reports.changed_words(edit)) for edit in related.edits)
    if sources := {each.use.record: each.source for each in related.standings if each.source}:
        yield Heading("Records used")
        yield from map(named, sources.values())
    if related.used_by:
        yield Heading("Used in reports")
        yield from map(named, related.used_by)


def _notes(view: View, settings: Settings, related: Related) -> Iterator[Block]:
    if view.notes:
        yield Heading("Notes")
    for note in view.notes:
        places = ", ".join(code(at) for at in dict.fromkeys(target.address for target in note.targets))
        yield Prose(_heading(view, note, places) + ("" if note.kind == "finding" else ":"), note.address)
        if note.kind != "finding":  # a finding's text stands among the findings
            yield Prose(with_figures(note))
        for value in note.values:
            yield Prose(f"{code(value.address)}: {escape(f'{value.old} → {value.new}')}")
        yield from _body(note, settings)
        yield from _borrowed(related, note.address)
        if note.kind != "finding" and (stale := view.stale(note.address)):
            yield Prose(
                f"**Gives a figure that has since been changed or retracted:** {', '.join(map(code, stale))}",
                aside=True,
            )


def _facts(sheet: Sheet) -> Iterator[Block]:
    if sheet.checks:
        yield Heading("Validity checks", folded=True)
        yield Table(
            [
                {
                    "state": flagged(c.state, line.flag),
                    "case": c.case or "",
                    "detail": c.detail,
                    "address": line.at,
                }
                for line in sheet.checks
                for c in [line.check]
            ]
        )
    if sheet.environment:
        yield Heading("Environment", folded=True)
    yield Table(
        [
            {
                "value": flagged("withdrawn" if fact.value is None else str(fact.value), fact.flag),
                "address": fact.at,
            }
            for fact in sheet.environment
        ]
    )
    if command := sheet.record.provenance.command:
        yield Prose(f"Reproduce: {code(command)}")


def _origin(sheet: Sheet) -> str:
    record = sheet.record
    imported, revision = record.provenance.imported, record.revision
    day = "date unknown" if imported and not imported.date else record.when[:10]
    day += f" (date from {imported.dated_by})" if imported and imported.dated_by else ""
    kind = f"imported from {imported.tool}" if imported else "quick run" if record.quick else ""
    author = f"by {record.report.author}" if record.report and record.report.author else ""
    commit = f"commit {revision.commit[:10]}{' with changes' if revision.dirty else ''}" if revision else ""
    parts = (
        flagged(record.device, sheet.hardware_flag) if record.environment else "",
        day,
        author,
        commit,
        kind,
    )
    return " · ".join([code(record.id), *(escape(part) for part in parts if part)])


def _left_out(sheet: Sheet, shown: int) -> Iterator[Prose]:
    if shown < len(sheet.cases):
        which = "worst" if sheet.rules else "first"
        lead = f"These are the {which} {shown:,} of {len(sheet.cases):,} cases. " if shown else ""
        yield Prose(f"{lead}{code(f'gatebook show {sheet.record.id}')} prints every case.")


def first_causes(view: View) -> list[Prose]:
    return [*map(Prose, causes.first(view))]


def _causes(view: View, settings: Settings, most: int | None) -> Iterator[Block]:
    for number, each in enumerate(explanations(view)[: None if most is None else max(most, causes.FIRST)]):
        if number in (0, causes.FIRST):
            yield Heading("More causes" if number else "Causes", folded=bool(number))
        for text, at in causes.sentences(each):
            yield Prose(text, at)
            yield from _beside(view, at, settings) if at else ()


def of_run(view: View) -> Iterator[Block]:
    """What decided the verdict. The cases' tables follow only if they are short, or if there is no rule."""
    then, now = readings(view)
    if not all(guarding.is_guard(view.corrected, ruling) for ruling in view.rulings):
        yield from (tables.rulings(then, now), tables.shortfalls(now))
    short = sum(len(line.arms) for line in now.cases) <= RUN_ROWS
    shown = now.cases if short else [] if now.rules else now.worst_cases(RUN_ROWS)
    yield from tables.results(now, shown)
    yield from (Prose(finding.text) for finding in view.published.findings if finding.origin != "rule")
    yield from caveats(view.corrected)
    yield from _left_out(now, len(shown))
    yield from _guarded(view)
    yield verdict(view)
    yield from first_causes(view)


def _head(view: View, now: Sheet, settings: Settings) -> Iterator[Block]:
    record = view.corrected
    yield Heading(record.title, "title")
    yield from _beside(view, "title", settings)
    yield Prose(_origin(now), "record")
    if record.question:
        yield Prose(escape(record.question), "question")
        yield from _beside(view, "question", settings)
    if not record.report or record.provenance.imported:
        yield verdict(view)
    elif view.status != "current":
        yield Prose(f"Status: **{view.status}**.")
    if view.replication:
        yield Prose(f"Rerun: **{view.replication}**. See the notes.")
    if record.provenance.rerun_of:
        yield Prose(f"This is a rerun of {code(record.provenance.rerun_of)}.")
    if view.flag("record"):
        yield from _beside(view, "record", settings)
    for conflict in view.conflicts:
        rivals = " and ".join(f"{escape(str(c.new))} ({code(c.note.id)})" for c in conflict.changes)
        yield Prose(
            f"**Conflict:** {code(conflict.address)} was corrected to {rivals}. "
            "Settle it with a further correction."
        )


def _results(view: View, then: Sheet, now: Sheet, most: int) -> Iterator[Block]:
    record, lines = view.corrected, now.worst_cases(most)
    if view.changes:
        yield from (Heading("Corrected values"), tables.changes(view))
    if now.cases:
        yield Heading(
            "Results" if record is view.published else "Results, as corrected", folded=len(now.cases) > 4
        )
        yield from tables.results(now, lines, full=True)
        yield from _left_out(now, len(lines))
        yield from (Heading("Cases and ceilings", folded=True), tables.values(now, lines))
    if (record.cases, record.ceilings) != (view.published.cases, view.published.ceilings):
        yield Heading("Results, as published", folded=True)
        yield from tables.results(then, [then.by_case[line.case.id] for line in lines], full=True)


def of_record(
    view: View, settings: Settings, most_cases: int | None = None, related: Related | None = None
) -> Iterator[Block]:
    then, now = readings(view)
    related = related or Related()
    yield from _head(view, now, settings)
    if view.published.report and (moved := uses.changed(related.standings)):
        yield Prose(f"**Notes on its sources bear on {len(moved)} of its figures.**")
    yield from _causes(view, settings, most_cases)
    if now.rules:
        yield from (Heading("Rules"), tables.rulings(then, now, full=True), tables.shortfalls(now))
    yield from caveats(view.corrected)
    if view.findings:
        yield Heading("Findings")
    for finding in view.findings:
        yield Prose(finding.text, finding.address)
        yield from _beside(view, finding.address, settings)
    yield from _results(view, then, now, len(now.cases) if most_cases is None else most_cases)
    for section in view.published.sections:
        yield Heading(section.title, at := f"section/{section.id}", folded=bool(now.cases))
        yield from _beside(view, f"{at}/heading", settings)
        yield Prose(section.text)
        yield from _beside(view, at, settings)
        yield from _borrowed(related, at)
    yield from _other_records(view, related)
    yield from _notes(view, settings, related)
    yield from _facts(now)
