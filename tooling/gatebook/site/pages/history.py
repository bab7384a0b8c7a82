"""A gate's history page. Its tables are HTML; assets/history.js draws the charts from a data file."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from ...analysis.setup import Setup
from ...analysis.stats import Figure
from ...record.schema import slug
from ...text.units import scale_for
from ...view import events
from ...view.answers import what_stands
from ...view.events import Event
from ...view.points import LEFT_OUT, STATES, HistoryRun
from ...view.series import History, Line, Series
from ...view.shifts import Shift, Shifts
from ...view.summary import Summary
from ..charts.axes import Axis
from . import regressions
from .page import Links, Page, PageHeading, data_file, history_path, macros

MOST_RUNS = 500  # of a line, the newest; steps are sought in all
SPARK_RUNS = 60


@dataclass(frozen=True)
class HistoryRow:
    """A figure in the table that opens a line."""

    id: str
    label: str
    now: Figure | None
    flag: str
    state: str
    spark: str
    step: tuple[Shift, HistoryRun] | None
    drawn: bool


@dataclass(frozen=True)
class ShownLine:
    """What the page needs of a line. Only the points of its runs go into it."""

    setup: Setup
    settings: str
    total: int
    runs: dict[str, list[str]]  # by id, the newest, each with the code that changed since the run before
    rows: list[HistoryRow]
    events: list[Event]


def data_path(gate: str) -> str:
    return history_path(gate).removesuffix(".md") + ".js"


def _spark(series: Series) -> str:
    values = [series.values[index] for index in series.trend[-SPARK_RUNS:]]
    if len(values) < 2:
        return ""
    room = abs(values[-1]) * 0.05  # a steady series should look steady
    axis = Axis.over([*values, values[-1] - room, values[-1] + room], series.key.unit)
    return " ".join(
        f"{100 * x / (len(values) - 1):.0f},{100 - axis.place(v):.0f}" for x, v in enumerate(values)
    )


def _row(moved: Shifts, series: Series, figure_id: str) -> HistoryRow:
    line, newest = moved.line, series.trend[-1] if series.trend else None
    step = None
    if moves := moved.moves[series]:
        step = moved.shift(series, moves[-1]), line.runs[series.place(moves[-1].at)]
    gone = any(run.whole for run in line.runs[series.places[-1] + 1 :])
    left_out = STATES[series.states[-1]] if series.states[-1] in LEFT_OUT else ""
    recent = series.values[sum(place < len(line.runs) - MOST_RUNS for place in series.places) :]
    return HistoryRow(
        figure_id,
        series.about.label,
        None if newest is None else series.figure(newest),
        "" if newest is None else STATES[series.states[newest]],
        "not in the newest run" if gone else left_out and f"{left_out} in the newest run",
        _spark(series),
        step,
        len(set(recent)) > 1,
    )


def _drawn(moved: Shifts, series: Series, key: int) -> dict[str, Any]:
    first = max(0, len(moved.line.runs) - MOST_RUNS)
    shown = [index for index, place in enumerate(series.places) if place >= first]
    divisor, unit = scale_for(series.values[-1], series.key.unit)

    def scaled(value: float) -> float | None:
        return float(f"{value / divisor:.4g}") if math.isfinite(value / divisor) else None

    shifts = [(move, moved.shift(series, move)) for move in moved.moves[series]]
    return {
        "key": key,
        "label": series.about.label,
        "unit": unit,
        "divisor": divisor,
        "limits": [scaled(limit) for limit in series.about.limits],
        "places": [series.places[index] - first for index in shown],
        "values": [scaled(series.values[index]) for index in shown],
        "lows": [scaled(series.lows[index]) for index in shown],
        "highs": [scaled(series.highs[index]) for index in shown],
        "states": "".join(str(series.states[index]) for index in shown),
        "steps": [
            [
                series.place(move.at) - first,
                shift.size,
                "" if series.about.better == "neither" else shift.direction,
                *([max(0, series.place(move.start) - first)] if move.gradual else []),
            ]
            for move, shift in shifts
            if series.place(move.at) > first
        ],
    }


def _lines(history: History) -> list[Line]:
    """Machine by machine, starting with the one that ran last."""
    newest: dict[str, str] = {}
    for line in history.lines:
        name = line.setup.hardware
        newest[name] = max(newest.get(name, ""), *(run.when for run in line.runs))
    return sorted(
        history.lines, key=lambda line: (newest[line.setup.hardware], line.setup.hardware), reverse=True
    )


def _data(history: History, lines: Mapping[Line, Shifts], links: Links) -> dict[str, Any]:
    """Runs of one commit share a rank, so that machines line up."""
    ranks = {history.runs[0].id: 0}
    for before, run in pairwise(history.runs):
        same = run.revision and before.revision and run.revision.commit == before.revision.commit
        ranks[run.id] = ranks[before.id] + (not same or run.setup.same(before.setup))
    keys = {key: n for n, key in enumerate(dict.fromkeys(s.key for line in lines for s in line.series))}
    return {
        "states": STATES,
        "lines": [
            {
                "machine": line.setup.hardware,
                "beside": [
                    n
                    for n, other in enumerate(lines)
                    if other is not line and other.branch == line.branch and other.setup.same_work(line.setup)
                ],
                "runs": [
                    [run.id, links.record(run.id), run.day, ranks[run.id], *_commit(run)]
                    for run in line.runs[-MOST_RUNS:]
                ],
                "series": [_drawn(lines[line], series, keys[series.key]) for series in line.series],
            }
            for line in lines
        ],
    }


def _commit(run: HistoryRun) -> tuple[str, str]:
    return (run.revision.commit[:10], run.revision.subject or "") if run.revision else ("", "")


def joined_page(gate: str, history: str, index: str, updated: str) -> Page:
    """The address of an import's own gate, once its records are part of a longer history."""
    path, title = history_path(gate), f"History of {gate}"
    link = macros("history.html").joined(history, Links(path, index).to(history_path(history)))
    return Page(path, title, updated, [PageHeading("title", title, 1), link])


def _shown(gate: str, number: int, moved: Shifts) -> ShownLine:
    line = moved.line
    pairs = [*zip([line.runs[0], *line.runs], line.runs, strict=False)][-MOST_RUNS:]
    runs = {now.id: now.conditions.rewritten_since(before.conditions) for before, now in pairs}
    rows = [_row(moved, series, f"figure--{number}--{n}") for n, series in enumerate(line.series)]
    return ShownLine(line.setup, line.settings, len(line.runs), runs, rows, events.of_line(gate, moved))


def worked_out(history: History, index: str) -> dict[str, Any]:
    """The page's lines, the file that its charts are drawn from, and its events."""
    gate, lines = history.name, {line: Shifts(line) for line in _lines(history)}
    shown = {line: _shown(gate, number, lines[line]) for number, line in enumerate(lines)}
    return {
        "lines": list(shown.values()),
        "charts": data_file(data_path(gate), _data(history, lines, Links(history_path(gate), index))),
        "events": [event for line in history.lines for event in shown[line].events],
    }


def history_page(
    gate: str,
    lines: Iterable[ShownLine],
    summaries: Mapping[str, Summary],
    beside: regressions.Beside,
    links: Links,
    current: Iterable[PageHeading | str],
) -> Page:
    """It opens with the `current` figures."""
    html, title = macros("history.html"), f"History of {gate}"
    newest = max(summaries.values(), key=lambda each: (each.stands, each.when, each.created))
    body: list[PageHeading | str] = [
        PageHeading("title", title, 1),
        html.head(newest, data_path(gate), what_stands(summaries.values()), links),
    ]
    body += current
    taken, machine = {part.id for part in body if isinstance(part, PageHeading)}, None
    for number, line in enumerate(lines):
        if line.setup.hardware != machine:
            taken.add(name := slug(machine := line.setup.hardware, taken))
            body.append(PageHeading(name, machine))
        found = events.open_first(events.searched(line.events, beside.searches))
        standing = sum(event.standing == "open" for event in found)
        body.append(
            html.line(number, line, regressions.cards(found, beside, links), standing, summaries, links)
        )
    return Page(links.page, title, max(each.updated for each in summaries.values()), body)
