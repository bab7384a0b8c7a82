"""A gate's history. Only runs of one kind on one kind of machine share a chart."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from ..record.schema import slug
from ..text.units import quantity
from ..view.summary import MAX_TRENDS, Summary, Trend
from .axes import Axis, Tick, thinned
from .charts import Chart, Point, Series, extent
from .pages import FOLDER, Heading, Links, Page, macros

MAX_POINTS = 200  # the newest; the table below a chart has them all


@dataclass(frozen=True)
class Run:
    summary: Summary
    changed: list[str]  # which code differs from that of the run before


def history_path(gate: str) -> str:
    name = slug(gate).lower()
    if name != gate or name == "index" or "." in name:  # unlike names must not meet in one file
        name = f"{name.replace('.', '-')}-{hashlib.sha256(gate.encode()).hexdigest()[:6]}"
    return f"{FOLDER}/history/{name}.md"


def _runs(summaries: Sequence[Summary]) -> list[Run]:
    runs = [Run(summaries[0], [])]
    for now in summaries[1:]:
        before = runs[-1].summary
        pairs = {"gate": (before.code, now.code), "kernels": (before.kernels, now.kernels)}
        runs.append(Run(now, [name for name, (old, new) in pairs.items() if old and new and old != new]))
    return runs


def _flag(summary: Summary, trend: Trend) -> str:
    if summary.status != "retracted" and trend.void:
        return "void"
    return "" if summary.status == "current" else summary.status


def _chart(newest: Trend, runs: list[Run], links: Links) -> Chart:
    step, unit = 100 / len(runs), newest.figure.unit
    places = [round((n + 0.5) * step, 2) for n in range(len(runs))]
    points = [
        Point(x, trend.figure, run.summary.id, links.record(run.summary.id), _flag(run.summary, trend))
        for x, run in zip(places, runs, strict=True)
        for trend in run.summary.trends
        if (trend.label, trend.figure.unit) == (newest.label, unit)
    ]
    series = Series("", 0, points)
    values = [end for point in series.trend or points for end in extent(point.figure)]
    ticks = (Tick(x, run.summary.when[:10]) for x, run in zip(places, runs, strict=True) if 8 < x < 92)
    return Chart(
        newest.label,
        "runs in order",
        thinned(ticks, 30),
        Axis.over([*values, *newest.thresholds], unit, pad=0.2),
        "",
        [series],
        [(limit, f"threshold, {quantity(limit, unit)}") for limit in newest.thresholds],
        [round(x - step / 2, 2) for x, run in zip(places, runs, strict=True) if run.changed],
    )


def _charts(runs: list[Run], links: Links) -> list[Chart]:
    newest: dict[str, Trend] = {}
    for run in reversed(runs):
        for trend in run.summary.trends:
            newest.setdefault(trend.label, trend)
    found = [_chart(trend, runs, links) for trend in list(newest.values())[:MAX_TRENDS]]
    return [chart for chart in found if len(chart.series[0].points) > 1]


def history_page(gate: str, summaries: Sequence[Summary], index: str) -> Page:
    """`summaries` are the gate's records, oldest first."""
    path, html = history_path(gate), macros("book.html")
    links = Links(path, index)
    machines: dict[str, dict[tuple[bool, str], list[Summary]]] = {}
    for summary in summaries:
        kinds = machines.setdefault(summary.hardware, {})
        kinds.setdefault((summary.quick, summary.options), []).append(summary)
    body: list[Heading | str] = [Heading("title", f"History of {gate}", 1), html.history_head(summaries[-1])]
    taken = {"title"}
    for machine, kinds in sorted(machines.items()):
        taken.add(name := slug(machine, taken))
        body.append(Heading(name, machine))
        for _, alike in sorted(kinds.items()):
            runs = _runs(alike)
            comparable = not machine.startswith("unknown")
            body.append(html.history(runs, _charts(runs[-MAX_POINTS:], links) if comparable else [], links))
    return Page(path, f"History of {gate}", max(summary.updated for summary in summaries), body)
