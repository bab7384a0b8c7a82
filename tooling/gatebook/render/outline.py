"""What `run` and `show` say about a record, in order. The terminal and Markdown each render this."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..book.refs import ref_link
from ..book.store import Settings
from ..record.note import Note
from ..record.schema import Record
from ..text.markdown import code, escape, with_figures
from ..view.view import View
from . import tables
from .tables import Table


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
    return Prose(text + (f". Status: **{view.status}**." if view.status != "current" else "."))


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
    for check in record.checks:
        if check.state == "void":
            place = f" {_place(labels, [check.case] if check.case else [])}".rstrip()
            yield Prose(f"The {escape(check.name)} check is **void**{place}: {escape(check.detail)}")
    if unknown := [check.name for check in record.checks if check.state == "unknown"]:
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
    if note.by:
        yield Prose(f"Superseded by {code(note.by)}.")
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


def _notes(view: View, settings: Settings) -> Iterator[Block]:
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
        if note.kind != "finding" and (stale := view.stale(note.address)):
            yield Prose(
                f"**Gives a figure that has since been changed or retracted:** {', '.join(map(code, stale))}",
                aside=True,
            )


def _facts(view: View) -> Iterator[Block]:
    record = view.corrected
    if record.checks:
        yield Heading("Validity checks", folded=True)
        yield Table(
            [
                {"state": c.state, "case": c.case or "", "detail": c.detail, "address": f"check/{c.name}"}
                for c in record.checks
            ]
        )
    yield Heading("Environment", folded=True)
    yield Table([{"value": str(value), "address": f"env/{key}"} for key, value in record.environment.items()])
    if record.provenance.command:
        yield Prose(f"Reproduce: {code(record.provenance.command)}")


def _origin(record: Record) -> str:
    imported = record.provenance.imported
    day = "date unknown" if imported and not imported.date else record.when[:10]
    kind = f"imported from {imported.tool}" if imported else "quick run" if record.quick else ""
    return " · ".join([code(record.id), *(escape(part) for part in (record.device, day, kind) if part)])


def of_run(view: View) -> Iterator[Block]:
    yield from tables.results(view.corrected)
    yield tables.rulings(view)
    for finding in view.published.findings:
        if not any("rule/" in at for at in finding.rests_on):  # the table above has said that
            yield Prose(finding.text)
    yield from caveats(view.corrected)
    yield verdict(view)


def of_record(view: View, settings: Settings) -> Iterator[Block]:
    record = view.corrected
    yield Heading(record.title, "title")
    yield from _beside(view, "title", settings)
    yield Prose(_origin(record), "record")
    if record.question:
        yield Prose(escape(record.question), "question")
        yield from _beside(view, "question", settings)
    yield verdict(view)
    yield from (
        each
        for each in _beside(view, "record", settings)
        if view.status in ("retracted", "superseded", "concern")
    )
    for conflict in view.conflicts:
        rivals = " and ".join(f"{escape(str(c.new))} ({code(c.note.id)})" for c in conflict.changes)
        yield Prose(
            f"**Conflict:** {code(conflict.address)} was corrected to {rivals}. "
            "Settle it with a further correction."
        )
    yield from caveats(record)
    if view.findings:
        yield Heading("Findings")
    for finding in view.findings:
        yield Prose(finding.text, finding.address)
        yield from _beside(view, finding.address, settings)
    if record.rules:
        yield from (Heading("Rules"), tables.rulings(view, addresses=True))
    if view.changes:
        yield from (Heading("Corrected values"), tables.changes(view))
    if record.cases:
        yield Heading(
            "Results" if record is view.published else "Results, as corrected", folded=len(record.cases) > 4
        )
        yield from tables.results(record, full=True)
        yield from (Heading("Cases and ceilings", folded=True), tables.values(record))
    if (record.cases, record.ceilings) != (view.published.cases, view.published.ceilings):
        yield Heading("Results, as published", folded=True)
        yield from tables.results(view.published, full=True)
    for section in record.sections:
        yield Heading(section.title, at := f"section/{section.id}", folded=bool(record.cases))
        yield Prose(section.text)
        yield from _beside(view, at, settings)
    yield from _notes(view, settings)
    yield from _facts(view)
