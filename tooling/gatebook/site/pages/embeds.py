"""`![[RECORD/ADDRESS]]`: a table, chart or timeline of one record, on the page of another."""

import re
from collections.abc import Callable

from markupsafe import Markup

from ...book.reports.uses import Library
from ...errors import UserError
from ...record import address
from ...record.report import Use
from ...view.sheet import Sheet
from ...view.uses import as_seen
from ...view.view import View
from ..charts import sweeps
from ..charts.timeline import timelines
from . import downloads, pivots, tables
from .page import macros

_TAG = re.compile(r"<[^>]*>")  # the templates escape every other angle bracket
_RELATIVE = re.compile(r'(?<=href=")(?![a-z]+:|/)')
_ID = re.compile(r' id="(?!gb-)[^"]*"')  # those of the record's parts; a drawing's own ids stay


def _tables(then: Sheet, now: Sheet, at: str) -> str | None:
    html, parsed = macros("tables.html"), address.parse(at)
    if parsed.kind == "rule":
        found = [table for table in tables.rule_tables(then, now) if table.old.at == at]
        return macros("reports.html").rule(found[0], html.rule_rows(found[0])) if found else None
    cases = [table for table in tables.case_tables(then, now) if at in ("cases", table.old.at)]
    if overview := tables.matrix(cases):
        return html.matrix(overview)
    return "".join(html.case(table, True, None) for table in cases)


def _charts(then: Sheet, now: Sheet, at: str) -> str | None:
    """A chart is named by a case in it, since a retraction or a later release may reorder the charts."""
    case_id = address.parse(at).case
    showing = sweeps.charted_with(then, case_id) if case_id else None
    old, new = sweeps.charts(then, showing), sweeps.charts(now, showing)
    return macros("charts.html").sweeps(old, new) if old.first else None


def _timeline(library: Library, view: View) -> str | None:
    files = downloads.attachments(library.book.load(view.published.id), view)
    traces = [
        (file, found) for file in files if file.path.endswith(".json") and (found := timelines(file.data))
    ]
    return macros("charts.html").traces(traces) if traces else None


def _part(library: Library, use: Use) -> str | None:
    """As it read when it was used, and as it reads now."""
    if (view := library.find(use.record)) is None:
        return None
    if use.address == "timeline":
        return _timeline(library, view)
    seen = as_seen(view, use.seen)
    # A table keeps what was retracted in its place, struck out, and only the record as published has that.
    then = Sheet(view.original if any(note.kind == "retraction" for note in seen.active) else seen)
    now = Sheet(view) if view.notes else then
    if use.address == "charts" or address.parse(use.address).kind == "chart":
        return _charts(then, now, use.address)
    return _tables(then, now, use.address)


def embed(library: Library, use: Use, url: str) -> Markup:
    """`url` is that of the record's own page, where the links inside lead."""
    html = str(_part(library, use) or "")
    return Markup(_TAG.sub(lambda tag: _RELATIVE.sub(url, _ID.sub("", tag[0])), html))


def checker(library: Library) -> Callable[[Use], None]:
    def check(use: Use) -> None:
        if use.table and not pivots.embed(use, library.find, lambda record, at: ""):
            raise UserError("A heat map needs two parameters that cross: give --rows and --columns one each.")
        if not use.table and not _part(library, use):
            kinds = "rule/N, case/ID, case/ID/chart, cases, charts or timeline"
            raise UserError(f"{use.record} has no table or chart at {use.address}. An embed is {kinds}.")

    return check
