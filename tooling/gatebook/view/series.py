"""A gate's history: its runs in order, parted by hardware, options and branch, and each figure's series."""

import math
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median

from ..analysis import levels
from ..analysis.levels import Move
from ..analysis.lineage import Ancestry, Branch
from ..analysis.setup import Setup
from ..analysis.stats import Figure
from .points import LEFT_OUT, WIDTH, About, HistoryRun, Key, Noted, Points

_BRANCHES = {"main": "", "current": "this branch", "side": "side branches"}
NAMED_OPTIONS = 3  # of more, a line names only those in which lines differ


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

    def moves(self, noted: Iterable[int] = ()) -> list[Move]:
        """Their positions count the points of `trend`. `noted` are places of runs with a note."""
        places = [self.places[index] for index in self.trend]
        positions = sorted({bisect_right(places, place) - 1 for place in noted})
        return levels.moves([self.values[i] for i in self.trend], exact=self.about.exact, noted=positions)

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
    branch: Branch
    runs: list[HistoryRun] = field(default_factory=list)
    series: list[Series] = field(default_factory=list)
    settings: str = ""  # the options and the branch that set it apart

    def notes(self, places: Iterable[int]) -> list[Noted]:
        """Of these runs, oldest first."""
        found = [(self.runs[place].id, note) for place in places for note in self.runs[place].notes]
        return sorted(found, key=lambda pair: pair[1].written)

    def take(self, run: HistoryRun, setup: Setup) -> None:
        """The line keeps every option that a run has. One that is any run's default counts as unchanged."""
        ours = self.setup
        defaults = (ours.options.keys() - ours.changed) | (setup.options.keys() - setup.changed)
        options = {**setup.options, **ours.options}
        self.setup = replace(ours, options=options, changed=frozenset(options.keys() - defaults))
        self.runs.append(run)


def _in_order(runs: list[HistoryRun], ancestry: Ancestry) -> list[HistoryRun]:
    """By date. The runs whose commits are in a known order then change places among themselves."""

    def measured(run: HistoryRun) -> tuple[str, str, str]:
        return run.when, run.file, run.created

    def stored(run: HistoryRun) -> int | None:
        return run.revision.depth if run.revision else None

    def found(run: HistoryRun) -> int | None:
        return rank.depth if run.revision and (rank := ancestry.get(run.revision.commit)) else None

    def arrange(depth: Callable[[HistoryRun], int | None]) -> None:
        places = [place for place, run in enumerate(runs) if depth(run)]
        known = sorted((runs[place] for place in places), key=lambda run: (depth(run), measured(run)))
        for place, run in zip(places, known, strict=True):
            runs[place] = run

    runs.sort(key=lambda run: ((run.revision and run.revision.date) or run.when, measured(run)))
    arrange(stored)
    arrange(found)
    return runs


def _roaming(runs: Sequence[HistoryRun]) -> dict[str, str]:
    """By id, the label of each run that was paired with a fixed commit on more than one kind of hardware."""
    groups: dict[tuple[str, str], list[HistoryRun]] = {}
    for run in runs:
        if run.pairing and (label := run.conditions.environment.get("machine_label")):
            purpose, other = run.pairing
            groups.setdefault((str(label), other if purpose == "against" else purpose), []).append(run)
    return {
        run.id: label
        for (label, _), group in groups.items()
        if len({run.setup.hardware for run in group}) > 1
        for run in group
    }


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


def _settings(line: Line, lines: Sequence[Line]) -> str:
    usual = next((other.setup.options for other in lines if not other.setup.changed), {})
    options = line.setup.options  # a default that has since been changed sets a line apart, too
    apart = [k for k in options if k in line.setup.changed or usual.get(k, options[k]) != options[k]]
    if len(apart) > NAMED_OPTIONS:
        apart = [k for k in apart if any(other.setup.options.get(k) != options[k] for other in lines)]
    return ", ".join(filter(None, [*(f"{key}={options[key]}" for key in apart), _BRANCHES[line.branch]]))


def _lines(runs: Sequence[HistoryRun], ancestry: Ancestry, roaming: dict[str, str]) -> list[Line]:
    lines: list[Line] = []
    machines = _machines(runs)
    for run in reversed(runs):
        name, rank = run.setup.hardware, ancestry.get(run.revision.commit) if run.revision else None
        setup = replace(
            run.setup, hardware=roaming.get(run.id) or machines.get((run.first_named, name), name)
        )
        branch = rank.branch if rank else "main"
        if (
            line := next((old for old in lines if old.branch == branch and old.setup.same(setup)), None)
        ) is None:
            lines.append(line := Line(setup, branch))
        line.take(run, setup)
    for line in lines:
        line.runs.reverse()
        line.settings = _settings(line, lines)
    return sorted(lines, key=lambda line: (line.setup.hardware, line.setup.quick, line.settings))


@dataclass
class _Gathered:
    """One key's points from every run, in the order in which they were read."""

    about: About
    written: str
    runs: list[str] = field(default_factory=list)
    numbers: "array[float]" = field(default_factory=lambda: array("d"))
    states: bytearray = field(default_factory=bytearray)


def _has_ratio(numbers: "array[float]", index: int) -> bool:
    *_, other, gain = numbers[index * WIDTH : (index + 1) * WIDTH]
    return other > 0 and 0 < gain < math.inf


def _series(key: Key, about: About, gathered: _Gathered, points: list[tuple[int, int, str | None]]) -> Series:
    """`points` are (place in the line, index in `gathered`, the fixed commit that the run was paired with).
    Such a run stands at its ratio to that commit's usual level, so that the machine cancels."""
    series, others = Series(key, about), dict[str, list[float]]()
    for _, index, anchor in points:
        if anchor:
            others.setdefault(anchor, []).append(gathered.numbers[index * WIDTH + 3])
    usual = {anchor: median(values) for anchor, values in others.items()}
    for place, index, anchor in sorted(points):
        value, low, high, _, gain = gathered.numbers[index * WIDTH : (index + 1) * WIDTH]
        scale = (
            usual[anchor] * (gain if about.better == "higher" else 1 / gain) / value
            if anchor and value
            else 1
        )
        series.places.append(place)
        series.states.append(gathered.states[index])
        for column, number in ((series.values, value), (series.lows, low), (series.highs, high)):
            column.append(number * scale)
    return series


class History:
    """`points` may come in any order, and each is let go as soon as it is read."""

    def __init__(self, name: str, points: Iterable[Points], ancestry: Ancestry) -> None:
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
        self.runs, roaming = _in_order(runs, ancestry), _roaming(runs)
        self.lines = _lines(self.runs, ancestry, roaming)
        where = {run.id: (line, place) for line in self.lines for place, run in enumerate(line.runs)}
        for key in sorted(
            gathered, key=lambda key: ("rule", "metric", "value").index(gathered[key].about.kind)
        ):
            found, parts = gathered.pop(key), dict[tuple[Line, str], list[tuple[int, int, str | None]]]()
            for index, run_id in enumerate(found.runs):
                line, place = where[run_id]
                run, anchor = line.runs[place], None
                if run.pairing and (run.pairing[0] == "commits" or run_id in roaming):
                    anchor = run.pairing[1] if _has_ratio(found.numbers, index) else None
                # Only a ratio to the fixed commit, or an exact value, means the same on other hardware.
                tied = run_id in roaming and not (anchor or found.about.exact)
                parts.setdefault((line, run.setup.hardware if tied else ""), []).append(
                    (place, index, anchor)
                )
            for (line, hardware), own in parts.items():
                about = (
                    found.about._replace(label=f"{found.about.label}, on {hardware}")
                    if hardware
                    else found.about
                )
                line.series.append(_series(key, about, found, own))
