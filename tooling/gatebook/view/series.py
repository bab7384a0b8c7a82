"""A gate's history: its runs in order, parted by hardware and options, and each figure's series."""

import math
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median

from ..analysis import steps
from ..analysis.setup import Setup
from ..analysis.stats import Figure
from ..analysis.steps import Step
from .points import LEFT_OUT, STATES, WIDTH, About, HistoryRun, Key, Points


@dataclass(eq=False)
class Series:
    """`places` are positions among its line's runs, ascending. A missing end of an interval is NaN."""

    key: Key
    about: About
    places: "array[int]" = field(default_factory=lambda: array("i"))
    values: "array[float]" = field(default_factory=lambda: array("d"))
    lows: "array[float]" = field(default_factory=lambda: array("d"))
    highs: "array[float]" = field(default_factory=lambda: array("d"))
    states: bytearray = field(default_factory=bytearray)

    @cached_property
    def trend(self) -> "array[int]":
        """Which of its points count: not those that are retracted or void."""
        return array("i", (index for index, state in enumerate(self.states) if state not in LEFT_OUT))

    @cached_property
    def steps(self) -> list[Step]:
        """Their positions count the points of `trend`."""
        return steps.find([self.values[index] for index in self.trend], exact=self.about.exact)

    @property
    def unwatched(self) -> bool:
        """Whether enough of its newest points are void to hide a step."""
        newest = self.states[-steps.SHORTEST :]
        return newest.count(STATES.index("void")) == steps.SHORTEST

    def place(self, position: int) -> int:
        """The run of a point of `trend`."""
        return self.places[self.trend[position]]

    def figure(self, index: int) -> Figure:
        low, high = (None if math.isnan(end) else end for end in (self.lows[index], self.highs[index]))
        return replace(self.level(self.values[index]), low=low, high=high)

    def level(self, value: float) -> Figure:
        whole = self.about.exact and float(value).is_integer() and self.key.unit not in ("×", "share")
        return Figure(int(value) if whole else value, unit=self.key.unit, better=self.about.better)


@dataclass(eq=False)
class Line:
    """The runs that can be compared with each other, oldest first."""

    setup: Setup
    runs: list[HistoryRun] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    settings: str = ""  # the options that set it apart

    def take(self, run: HistoryRun, setup: Setup) -> None:
        """The line keeps every option that a run has. One that is any run's default counts as unchanged."""
        ours = self.setup
        defaults = (ours.options.keys() - ours.changed) | (setup.options.keys() - setup.changed)
        options = {**setup.options, **ours.options}
        self.setup = replace(ours, options=options, changed=frozenset(options.keys() - defaults))
        self.runs.append(run)


def _in_order(runs: list[HistoryRun]) -> list[HistoryRun]:
    """By commit where commits are known, else by the date of the measurement."""
    if all(run.revision and run.revision.depth for run in runs):
        return sorted(runs, key=lambda run: (run.revision and run.revision.depth, run.when, run.created))

    def dated(run: HistoryRun) -> tuple[str, int, str, str]:
        date, depth = (run.revision.date, run.revision.depth) if run.revision else (None, None)
        return date or run.when, depth or 0, run.when, run.created

    return sorted(runs, key=dated)


def _machines(runs: Sequence[HistoryRun]) -> dict[tuple[str, str], str]:
    """Corrections that only give a machine a name, or a fuller one, leave its runs together."""
    published = {run.first_named for run in runs}
    names: dict[str, set[str]] = {}
    for run in runs:
        names.setdefault(run.first_named, set()).add(run.setup.hardware)
    kept = {}
    for first, given in names.items():
        new = given - {first}
        if first in given and len(new) == 1 and not new & published:
            (name,) = new
            if first.startswith("unknown") or first.partition(",")[0] in name:
                kept[first, name] = first
    return kept


def _lines(runs: Sequence[HistoryRun]) -> list[Line]:
    lines: list[Line] = []
    machines = _machines(runs)
    for run in reversed(runs):
        name = run.setup.hardware
        setup = replace(run.setup, hardware=machines.get((run.first_named, name), name))
        if (line := next((line for line in lines if line.setup.same(setup)), None)) is None:
            lines.append(line := Line(setup))
        line.take(run, setup)
    usual = next((line.setup.options for line in lines if not line.setup.changed), {})
    for line in lines:
        line.runs.reverse()
        options = line.setup.options  # a default that has since been changed sets a line apart, too
        apart = [k for k in options if k in line.setup.changed or usual.get(k, options[k]) != options[k]]
        line.settings = ", ".join(f"{key}={options[key]}" for key in apart)
    return sorted(lines, key=lambda line: (line.setup.hardware, line.setup.quick, line.settings))


@dataclass
class _Gathered:
    """One key's points from every run, in the order in which they were read."""

    about: About
    written: str
    runs: list[str] = field(default_factory=list)
    numbers: "array[float]" = field(default_factory=lambda: array("d"))
    states: bytearray = field(default_factory=bytearray)


def _series(key: Key, gathered: _Gathered, line: Line, points: list[tuple[int, int]]) -> Series:
    """`points` are (place in the line, index in `gathered`). A run that was paired with a fixed commit stands
    at its ratio to that commit's usual level, so that the machine's drift cancels."""
    series = Series(key, gathered.about)
    rows = [
        (place, gathered.states[i], gathered.numbers[i * WIDTH : (i + 1) * WIDTH])
        for place, i in sorted(points)
    ]
    others: dict[str | None, list[float]] = {}
    for place, _, (*_, other, gain) in rows:
        if other > 0 and 0 < gain < math.inf:
            others.setdefault(line.runs[place].anchor, []).append(other)
    levels = {anchor: median(values) for anchor, values in others.items()}
    for place, state, (value, low, high, other, gain) in rows:
        scale = 1.0
        if value and other > 0 and 0 < gain < math.inf:
            level = levels[line.runs[place].anchor]
            scale = (level * gain if gathered.about.better == "higher" else level / gain) / value
        series.places.append(place)
        series.states.append(state)
        for column, number in ((series.values, value), (series.lows, low), (series.highs, high)):
            column.append(number * scale)
    return series


class History:
    """`points` may come in any order, and each is let go as soon as it is read."""

    def __init__(self, name: str, points: Iterable[Points]) -> None:
        self.name = name
        runs, gathered = [], dict[Key, _Gathered]()
        for each in points:
            runs.append(each.run)
            for index, (key, about) in enumerate(each.about.items()):
                into = gathered.get(key) or gathered.setdefault(key, _Gathered(about, ""))
                if each.run.created >= into.written:
                    into.about, into.written = about, each.run.created
                into.runs.append(each.run.id)
                into.numbers += each.numbers[index * WIDTH : (index + 1) * WIDTH]
                into.states.append(each.states[index])
        self.runs = _in_order(runs)
        self.lines = _lines(self.runs)
        where = {run.id: (line, place) for line in self.lines for place, run in enumerate(line.runs)}
        for key in sorted(
            gathered, key=lambda key: ("rule", "metric", "value").index(gathered[key].about.kind)
        ):
            found, by_line = gathered.pop(key), dict[Line, list[tuple[int, int]]]()
            for index, run_id in enumerate(found.runs):
                line, place = where[run_id]
                by_line.setdefault(line, []).append((place, index))
            for line, own in by_line.items():
                line.series.append(_series(key, found, line, own))
