"""The geometry of charts. templates/charts.html draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from ...analysis.rules import Ruling
from ...analysis.stats import Figure
from ...text.units import quantity
from ...view.words import GONE
from .axes import Axis, Tick

MAX_SPARK_POINTS = 240
TICK_ROOM = 17  # percent of a rule's axis
LETTER = 5  # percent of the short axis at the head of a record, on a phone


@dataclass(frozen=True)
class Point:
    x: float
    figure: Figure
    label: str
    href: str = ""
    flag: str = ""  # `corrected` and the like ring the point

    @property
    def gone(self) -> bool:
        return self.flag in GONE


@dataclass(frozen=True)
class ChartSeries:
    name: str
    style: int  # picks a colour, a shape and a dash together: none of them is needed alone
    points: list[Point]

    @property
    def stretches(self) -> list[list[Point]]:
        """Its line, which has a gap at each point that is gone."""
        return [list(run) for gone, run in groupby(self.points, key=lambda point: point.gone) if not gone]


@dataclass(frozen=True)
class Chart:
    title: str
    x_label: str
    x_ticks: list[Tick]
    y: Axis
    y_label: str
    series: list[ChartSeries]
    levels: list[tuple[float, str]] = field(default_factory=list)  # a ceiling, a threshold
    remark: str = ""

    def top(self, value: float) -> float:
        return round(100 - self.y.place(value), 1)


@dataclass(frozen=True)
class Bars:
    """The arms of one case."""

    title: str
    remark: str
    axis: Axis
    rows: list[tuple[str, int, Point]]  # with each arm's name and style
    levels: list[tuple[float, str]]


def extent(figure: Figure) -> tuple[float, float]:
    return figure.bounds or (figure.value, figure.value)


@dataclass(frozen=True)
class Forest:
    """The common axis of a rule's rows, and the stretch of it that passes."""

    axis: Axis
    thresholds: list[float]
    passing: tuple[float, float]
    parity: float | None
    ticks: list[Tick]


def forest(ruling: Ruling, *, rows: bool = True) -> Forest | None:
    """None where there is nothing to see: no figures, or all exactly on the threshold."""
    rule = ruling.rule
    limits = [limit for limit in (rule.at_least, rule.at_most) if limit is not None]
    shown = [f for f in (ruling.figure, *(row.figure for row in ruling.rows if rows)) if f]
    values = [end for figure in shown for end in extent(figure)]
    if not set(values) - set(limits):
        return None
    parity = [1.0] if rule.kind in ("speedup", "no-regression") else []
    axis = Axis.over([*values, *limits, *parity], ruling.unit, zero=rule.kind == "share", pad=0.1)
    start = 0.0 if rule.at_least is None else axis.place(rule.at_least)
    end = 100.0 if rule.at_most is None else axis.place(rule.at_most)
    places = [axis.place(limit) for limit in limits]
    ticks: list[Tick] = []
    marked = [axis.tick(float(f"{value:.4g}")) for value in (*limits, *parity)]
    for tick in [*marked, *axis.ticks(4)]:  # thresholds have the first claim
        room = {t: TICK_ROOM if rows else LETTER * (len(tick.label + t.label) / 2 + 1) for t in ticks}
        if all(abs(tick.place - other.place) >= room[other] for other in ticks):
            ticks.append(tick)
    return Forest(axis, places, (start, round(end - start, 1)), axis.place(1) if parity else None, ticks)


@dataclass(frozen=True)
class Spark:
    """Samples in run order, in a box 100 high."""

    points: str
    width: int
    median: int
    text: str


def spark(samples: Sequence[float], figure: Figure) -> Spark | None:
    if len(samples) < 2:
        return None
    least, most = min(samples), max(samples)
    room = abs(figure.value) * 0.1  # a steady run should look steady
    axis = Axis.over([least, most, figure.value - room, figure.value + room], figure.unit)
    shown = list(samples)
    if len(shown) > MAX_SPARK_POINTS:  # each stretch keeps its extremes, so that no outlier is lost
        size = math.ceil(2 * len(shown) / MAX_SPARK_POINTS)
        shown = [pick(samples[i : i + size]) for i in range(0, len(samples), size) for pick in (min, max)]
    points = " ".join(f"{x},{100 - axis.place(value):.0f}" for x, value in enumerate(shown))
    text = f"{len(samples):,} samples, {quantity(least, figure.unit)} to {quantity(most, figure.unit)}"
    return Spark(points, len(shown) - 1, round(100 - axis.place(figure.value)), text)
