"""`![[RECORD/ADDRESS]]`: a table, chart or timeline of one record, on the page of another."""

import re
from collections.abc import Callable, Hashable

from markupsafe import Markup

from ...book.reports.uses import Library
from ...errors import UserError
from ...record import address
from ...record.report import Use
from ...view.sheet import Sheet
from ...view.sweeps import sweeps
from ...view.uses import Standing, as_seen, same_part
from ...view.view import View
from ..charts.sweeps import charts
from ..charts.timeline import timelines
from . import downloads, pivots, tables
from .page import Links, macros

_TAG = re.compile(r"<[^>]*>")  # the templates escape every other angle bracket
_RELATIVE = re.compile(r'(?<=href=")(?![a-z]+:|/)')
_ID = re.compile(r' id="(?!gb-)[^"]*"')  # those of the record's parts; a drawing's own ids stay


def _tables(then: Sheet, now: Sheet, at: str) -> str:
    html, parsed = macros("tables.html"), address.parse(at)
    if parsed.kind == "rule":
        found = [table for table in tables.rule_tables(then, now) if table.old.at == at]
        return macros("reports.html").rule(found[0], html.rule_rows(found[0])) if found else ""
    if at == "cases":
        cases = tables.case_tables(then, now)
    elif parsed.kind == "case" and parsed.case in then.by_case:
        cases = [tables.CaseTable(then.by_case[parsed.case], now.by_case[parsed.case], (then, now))]
    else:
        return ""
    if overview := tables.matrix(cases):
        return html.matrix(overview)
    return "".join(html.case(table, True, None) for table in cases)


def _placed(html: str, url: str) -> Markup:
    """`url` is that of the record's own page, where the links inside lead."""
    return Markup(_TAG.sub(lambda tag: _RELATIVE.sub(url, _ID.sub("", tag[0])), str(html)))


class Embeds:
    """A report may embed each of a record's cases, so a record is laid out once, and a chart drawn once."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._sheets: dict[Hashable, Sheet] = {}
        self._charts: dict[Hashable, str] = {}

    def _sheet(self, view: View, seen: list[str] | None = None) -> Sheet:
        """As it reads now, or as it read with the notes that were `seen`."""
        key = view.published.id, None if seen is None else tuple(seen)
        if key not in self._sheets:
            earlier = view if seen is None else as_seen(view, seen)
            same = seen is not None and len(earlier.notes) == len(view.notes)
            self._sheets[key] = self._sheet(view) if same else Sheet(earlier)
        return self._sheets[key]

    def _timeline(self, view: View) -> str:
        files = downloads.attachments(self._library.book.load(view.published.id), view)
        traces = [(file, timelines(file.data)) for file in files if file.path.endswith(".json")]
        found = [(file, each) for file, each in traces if each]
        return macros("charts.html").traces(found) if found else ""

    def _part(self, used: Sheet, now: Sheet, at: str) -> str:
        """As it reads in `now`, with what has changed since it was `used`."""
        if at == "timeline":
            return self._timeline(now.view)
        if at == "charts" or address.parse(at).kind == "chart":
            if (key := (now, *sweeps(now.view, at))) not in self._charts:
                drawn = charts(now, at)
                self._charts[key] = macros("charts.html").some(drawn, "") if drawn.first else ""
            return self._charts[key]
        # A table keeps what was retracted in its place, struck out. Only the record as published has that.
        retracted = any(note.kind == "retraction" for note in used.view.active)
        return _tables(self._sheet(used.view, []) if retracted else used, now, at)

    def check(self, use: Use) -> None:
        view = self._library.find(use.record)
        if use.table and not pivots.embed(use, self._library.find, lambda record, at: ""):
            raise UserError("A heat map needs two parameters that cross: give --rows and --columns one each.")
        if not use.table and not (view and self._part(self._sheet(view), self._sheet(view), use.address)):
            kinds = "rule/N, case/ID, case/ID/chart, cases, charts or timeline"
            raise UserError(f"{use.record} has no table or chart at {use.address}. An embed is {kinds}.")

    def html(self, standing: Standing, links: Links) -> Markup:
        """As it read on the day of its use, and as it reads now: in a later record, if one supersedes it."""
        use, view, at = standing.use, standing.source, standing.use.address
        if view is None:
            return Markup()
        if use.table:
            table = pivots.embed(use, self._library.find, links.record)
            return Markup(f'<div class="gb-added">{table}</div>')
        used, url = self._sheet(view, use.seen), links.record(use.record)
        then = _placed(self._part(used, used, at), url)
        now = _placed(self._part(used, self._sheet(view), at), url) if standing.flag else then
        newer = Markup()
        if later := standing.successor and self._library.find(standing.successor):
            same = same_part(view, later, at)
            sheet = self._sheet(later)
            if same and not later.is_retracted(same):
                newer = _placed(self._part(sheet, sheet, same), links.record(later.published.id))
        outdated = standing.flag in ("retracted", "superseded")
        return macros("reports.html").embed(then, now, outdated, standing.successor, newer)


def checker(library: Library) -> Callable[[Use], None]:
    return Embeds(library).check
