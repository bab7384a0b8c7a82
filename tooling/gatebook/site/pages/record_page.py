"""A record's page."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from ...analysis.lineage import history_name
from ...book.storage.store import Settings
from ...record import address
from ...view.sheet import Sheet, readings
from ...view.summary import Summary
from ...view.uses import Standing, heading_flag
from ...view.view import View, gravest
from ...view.words import noted
from ..charts import sweeps
from ..charts.timeline import timelines
from . import causes, tables
from .answering import answering, can_rerun
from .downloads import Download
from .margin import Margin
from .page import Links, Page, PageHeading, history_path, macros, record_path
from .reports import Context

FEW_HEADINGS = 4  # need no table of contents
Parts = Iterator[PageHeading | str]


def _head(view: View, margin: Margin, then: Sheet, now: Sheet, flag: str, switch: bool) -> Parts:
    record, html = view.published, macros("record.html")
    yield PageHeading("title", record.title, 1, margin.heading("title"), flag)
    banners = [note for note in view.active if note.replaces] + [
        mark.note
        for mark in view.marks("record")
        if mark.note.kind not in ("finding", "addendum", "replication")
    ]
    leads = tables.lead(then, then), tables.lead(then, now)
    yield html.head(
        view,
        margin,
        then,
        now,
        leads,
        history_path(history_name(record)),
        margin.cards(banners),
        switch,
        answering(view, margin.settings),
    )


def _restating(view: View) -> set[str]:
    """The findings that only say again that a rule passed, where the gate has written findings of its own."""
    record = view.published
    if all(finding.origin == "rule" for finding in record.findings):
        return set()
    passed = [[f"rule/{n}"] for n, rule in enumerate(record.rules, 1) if rule.outcome == "pass"]
    found = (
        f"finding/{n}"
        for n, f in enumerate(record.findings, 1)
        if f.origin == "rule" and f.rests_on in passed
    )
    untouched = {at for at in found if not view.marks(at) and not view.flag(at)}
    return untouched if len(untouched) > 2 else set()


def _findings(view: View, margin: Margin) -> Parts:
    html = macros("record.html")
    if view.findings:
        yield PageHeading("findings", "Findings")
        yield html.findings(view, margin, {note.address: note for note in view.notes}, _restating(view))


def _sections(view: View, margin: Margin, borrowed: Sequence[Standing]) -> Parts:
    html, in_headings = macros("record.html"), [each for each in borrowed if each.use.start is None]
    for section in view.published.sections:
        at, notes = f"section/{section.id}", Markup()
        if headed := view.passage(words := f"{at}/heading"):  # a report's main heading is the page's title
            flag, notes = heading_flag(view, section, in_headings), margin.beside(words)
            shown = margin.heading(words) + macros("parts.html").flag("" if notes else view.flag(words))
            yield PageHeading(address.anchor(at), section.title, max(section.level, 2), shown, flag)
        yield html.section(notes, margin.passage(at), "" if headed else at)


def _charts(
    then: Sheet, now: Sheet, attachments: list[Download], traced: Summary | None, links: Links
) -> Parts:
    html = macros("charts.html")
    published = sweeps.charts(then)
    corrected = published if now is then else sweeps.charts(now)
    if published.first or published.left_out:
        yield PageHeading("charts", "Charts")
        yield html.sweeps(published, corrected)
    traces = [(file, timelines(file.data)) for file in attachments if file.path.endswith(".json")]
    if any(found for _, found in traces):
        yield PageHeading("timeline", "Timeline")
        yield html.traces([(file, found) for file, found in traces if found])
    elif traced:
        yield PageHeading("timeline", "Timeline")
        yield macros("record.html").timeline_elsewhere(traced, links)


def _measurements(view: View, margin: Margin, then: Sheet, now: Sheet) -> Parts:
    record, html = view.published, macros("tables.html")
    if record.cases:
        cases = tables.case_tables(then, now)
        yield PageHeading("cases", "Cases")
        arms = dict.fromkeys(arm.id for case in record.cases for arm in case.arms)
        yield html.cases(cases, tables.matrix(cases), arms, margin)
    if record.ceilings:
        yield PageHeading("ceilings", "Ceilings")
        yield html.ceilings(then.ceilings, now.ceilings, margin)


def _context(view: View, margin: Margin, then: Sheet, now: Sheet) -> Parts:
    record, html = view.published, macros("record.html")
    if record.checks or view.corrected.checks:
        yield PageHeading("validity", "Validity checks")
        yield html.checks(view, margin)
    if record.not_measured:
        yield PageHeading("not-measured", "Not measured")
        yield html.not_measured(record.not_measured)
    if record.environment or not record.report:
        yield PageHeading("environment", "Environment")
        yield html.environment(then, now, margin)
    if record.provenance.imported or not record.report:
        yield PageHeading("provenance", "Source" if record.provenance.imported else "Reproduce")
        yield html.provenance(record.provenance, record.revision, can_rerun(view) and record.id)


def record_page(
    view: View,
    links: Links,
    settings: Settings,
    files: list[Download],
    attachments: list[Download],
    context: Context | None = None,
    used_by: Sequence[Summary] = (),
    traced: Summary | None = None,
) -> Page:
    """Without a `context`, the page shows nothing of other records. `traced` is a run with a timeline."""
    record, margin, html = view.published, Margin(view, links, settings, context), macros("record.html")
    then, now = readings(view)
    borrowed = context.standings if context else []
    flag, switch = (
        heading_flag(view, record.title_section, borrowed),
        view.notes or (context and context.has_changed),
    )
    body = [*_head(view, margin, then, now, flag, bool(switch)), context.banner() if context else ""]
    body += [*_findings(view, margin), *causes.parts(view, margin, attachments)]
    if record.rules:
        body += [
            PageHeading("rules", "Rules"),
            macros("tables.html").rules(tables.rule_tables(then, now), view, margin),
        ]
    body += [
        *_charts(then, now, attachments, traced, links),
        *_sections(view, margin, borrowed),
        *_measurements(view, margin, then, now),
    ]
    body += _context(view, margin, then, now)
    body += context.parts(used_by) if context else []
    if notes := [note for note in view.notes if note.kind != "finding"]:
        body += [PageHeading("notes", "Notes"), html.notes(notes, margin)]
    body += [PageHeading("downloads", "Downloads"), html.downloads(files, attachments, margin)]
    headings = [part for part in body if isinstance(part, PageHeading) and part.level <= 3]
    body += [html.contents(headings)] if len(headings) > FEW_HEADINGS else []
    return Page(
        record_path(record.id), noted(record.title, gravest([flag, view.whole_flag])), view.updated, body
    )
