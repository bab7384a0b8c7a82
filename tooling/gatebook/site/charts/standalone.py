"""`show --format svg`: a record's charts as one drawing that needs no style sheet, script or font file."""

import textwrap
from dataclasses import replace

from ...errors import UserError
from ...record import address
from ...view import targeting
from ...view.layout import ARM
from ...view.readout import readout
from ...view.sheet import RuleLine, Sheet
from ...view.view import View
from ...view.words import RERUN, noted
from ..pages.page import macros, showable
from . import sweeps
from .axes import Axis
from .geometry import Bars, Chart, Point, extent

_PLACES = "rule/N, case/ID or charts"


def _of_rule(line: RuleLine) -> Bars | None:
    """A bar for each case, or for those that do worst where there are too many."""
    rule = line.ruling.rule
    judged = line.judged if len(line.judged) <= sweeps.MAX_BARS else line.worst[: sweeps.MAX_BARS]
    rows = []
    for each in judged:
        name = ", ".join(filter(None, [each.row.case.label, None if rule.arm else each.row.arm]))
        marks = ", ".join(filter(None, [each.outcome if each.outcome != "pass" else "", each.flag]))
        if each.row.figure:
            point = Point(0, each.row.figure, name)
            rows.append((f"{name} [{marks}]" if marks else name, int(each.outcome != "pass"), point))
    if len({point.figure.unit for *_, point in rows}) != 1:
        return None
    limits = [limit for limit in (rule.at_least, rule.at_most) if limit is not None]
    values = [end for *_, point in rows for end in extent(point.figure)]
    remark = f"{line.outcome}; must be {line.ruling.threshold}" + f"; {line.flag}" * bool(line.flag)
    remark += f"; {line.across}: {line.ruling.figure.short}" if line.across and line.ruling.figure else ""
    remark += f"; {len(rows)} of {len(line.judged)} rows" * (len(rows) < len(line.judged))
    axis = Axis.over(values + limits, rows[0][2].figure.unit, zero=True)
    return Bars(line.label, remark, axis, rows, [(limit, "the rule's limit") for limit in limits])


def _of_figures(view: View, case: str | None) -> Bars | None:
    """For a record with nothing to set side by side: a bar for each arm of each case, or of one."""
    found, rows = readout(view, None), []
    for each in found.measured:
        if each.figure and "wrong" not in each.marks and case in (None, address.parse(each.at).case):
            name = ", ".join(dict.fromkeys(filter(None, [each.label, each.place.get(ARM), *each.marks])))
            rows.append((name, 0, Point(0, each.figure, name)))
    shown = [point.figure for *_, point in rows[: sweeps.MAX_BARS]]
    if len({figure.unit for figure in shown}) != 1:
        return None
    remark = [f"{shown[0].better} is better" * (shown[0].better != "neither")]
    remark += [f"{len(shown)} of {len(rows)} rows" * (len(shown) < len(rows))]
    axis = Axis.over((end for figure in shown for end in extent(figure)), shown[0].unit, zero=True)
    return Bars(found.metric, "; ".join(filter(None, remark)), axis, rows[: len(shown)], [])


def _charts(view: View, given: str | None) -> tuple[list[Chart | Bars | None], int]:
    """What is drawn, and how many more there are."""
    sheet = Sheet(view)
    if given in (None, "charts", "record"):
        drawn = sweeps.charts(sheet)
        if drawn.first:
            return [*drawn.first], len(drawn.more) + drawn.left_out
        rules = [_of_rule(line) for line in sheet.rules if line.outcome != "retracted"]
        return [*rules] if any(rules) else [_of_figures(view, None)], 0
    assert given is not None
    chart = address.parse(given)
    at = chart if chart.kind == "chart" else address.parse(targeting.resolve(view, given, derived=True))
    if at.kind == "rule":
        return [_of_rule(sheet.rules[at.index])], 0
    if at.case is None:
        return [], 0
    return [*sweeps.charts(sheet, f"case/{at.case}/chart").first] or [_of_figures(view, at.case)], 0


def svg(view: View, at: str | None = None) -> str:
    record = view.published
    found, more = _charts(view, at)
    if not (charts := [chart for chart in found if chart]):
        raise UserError(f"{record.id} has no chart{f' at {at}' if at else ''}. --at takes {_PLACES}.")
    state = [f"verdict: {view.verdict}" * (view.verdict != "none"), "quick run" * record.quick]
    state += ["unfinished" * bool(record.incomplete), "a part of its gate" * bool(record.only)]
    state += [view.status.upper() * (view.status != "current"), f"{more} more charts not shown" * bool(more)]
    state += [RERUN["differs"] * (view.replication == "differs")]
    source = " · ".join(filter(None, [Sheet(view).hardware, record.id, *state]))
    if len(charts) == 1 and not charts[0].title:
        charts = [replace(charts[0], title=record.gate)]
    title = noted(record.title, view.flag("title"))
    return showable(str(macros("standalone.html").drawing(title, source, charts, textwrap.wrap)))
