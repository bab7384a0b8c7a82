"""The steps of a history, gathered into events: what changed, at which commit, and what became of it."""

import math
import shlex
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from ..analysis import compare
from ..analysis.stats import Figure
from ..analysis.steps import Step
from .points import HistoryRun, StepNote
from .series import History, Line, Series

Direction = Literal["worse", "better"]
Standing = Literal["open", "explained", "dismissed", "undone", "improvement"]
RECOVERED = 0.75  # of a step, for a later one to have undone it
NOTE_REACH = 2  # runs that an event may move, as more come in, and keep its notes


@dataclass(frozen=True)
class Shift:
    """One figure's part in an event."""

    label: str
    before: Figure
    after: Figure
    direction: Direction
    undone_by: HistoryRun | None

    @property
    def ratio(self) -> float | None:
        return self.after.value / self.before.value if self.before.value else None

    @property
    def size(self) -> str:
        ratio = self.ratio
        if ratio is None or ratio < 0:
            return "up" if self.after.value > self.before.value else "down"
        return f"{ratio:.3g}×" if ratio >= 2 else f"{ratio - 1:+.1%}".replace("-", "−")


@dataclass(frozen=True)
class Event:
    gate: str
    hardware: str
    settings: str
    quick: bool
    before: HistoryRun  # the last at the old level
    after: HistoryRun
    shifts: list[Shift]  # the one that stands for it comes first
    notes: list[tuple[str, StepNote]]  # with the id of the record that each is on

    @property
    def direction(self) -> Direction:
        return self.shifts[0].direction

    @property
    def undone_by(self) -> HistoryRun | None:
        """The run by which every figure that moved its way had moved back."""
        later = [shift.undone_by for shift in self.shifts if shift.direction == self.direction]
        return max(filter(None, later), key=lambda run: (run.day, run.when)) if all(later) else None

    @property
    def standing(self) -> Standing:
        if self.notes:
            return "dismissed" if self.notes[-1][1].dismisses else "explained"
        return "undone" if self.undone_by else "open" if self.direction == "worse" else "improvement"

    @property
    def updated(self) -> str:
        """When its first run, its last note or the run that undid it was written."""
        runs = filter(None, [self.after, self.undone_by])
        return max([*(run.created for run in runs), *(note.written for _, note in self.notes)])

    @property
    def commits(self) -> tuple[str, str] | None:
        """The last good and the first bad commit, if both are known and they differ."""
        old, new = self.before.revision, self.after.revision
        return (old.commit, new.commit) if old and new and old.commit != new.commit else None

    @property
    def also_changed(self) -> list[tuple[str, str, str]]:
        """What else differs between the two runs, and so may be the cause: (what, before, after)."""
        found = compare.differences(self.before.facts, self.after.facts)
        if "gate" in self.after.rewritten_since(self.before):
            found.append(("gate", self.before.code["gate"][7:15], self.after.code["gate"][7:15]))
        return [fact for fact in found if fact[0] != "memory_bytes" or not _close(*fact[1:])]

    @property
    def bisect(self) -> str | None:
        if not self.commits:
            return None
        good, bad = (commit[:12] for commit in self.commits)
        if not self.after.target:  # an import, a notebook's gate or `--cmd`: there is no gate to name
            return f"git bisect start {shlex.join([bad, good])}"
        setup = self.after.setup
        options = [word for key in sorted(setup.changed) for word in ("--set", f"{key}={setup.options[key]}")]
        if self.after.facts.get("device_type") == "cpu":  # or it would take a GPU, if there is one
            options += ["--device", "cpu"]
        return shlex.join(
            ["gatebook", "bisect", self.after.target, f"{good}..{bad}", *["--quick"] * self.quick, *options]
        )


def _close(old: str, new: str) -> bool:
    """The memory that a kernel reports differs a little from boot to boot."""
    return old.isdecimal() and new.isdecimal() and math.isclose(int(old), int(new), rel_tol=0.02)


def _undoing(series: Series, number: int) -> Step | None:
    step = series.steps[number]
    back = series.steps[number + 1 :]
    return next((s for s in back if (step.after - s.after) / (step.after - step.before) >= RECOVERED), None)


def shift_of(line: Line, series: Series, number: int) -> Shift:
    step = series.steps[number]
    later = _undoing(series, number) if step.after != step.before else None
    return Shift(
        series.about.label,
        series.level(step.before),
        series.level(step.after),
        "better" if (step.after > step.before) == (series.about.better == "higher") else "worse",
        line.runs[series.place(later.at)] if later else None,
    )


@dataclass
class _Group:
    """Steps that may all lie just before one run. `first` and `last` are the places on both sides."""

    first: int
    last: int
    members: list[tuple[Series, Shift]] = field(default_factory=list)


def _weight(member: tuple[Series, Shift]) -> tuple[bool, bool, float]:
    series, shift = member
    size = abs(math.log(shift.ratio)) if shift.ratio and shift.ratio > 0 else math.inf
    return shift.direction == "worse", series.about.kind == "metric", size


def _groups(line: Line) -> list[_Group]:
    """The most surely placed steps found the groups. A gap in a series, or noise, leaves others a choice."""
    found = []
    for series in line.series:
        for number, step in enumerate(series.steps if series.about.better != "neither" else ()):
            span = range(series.place(step.places[0] - 1) + 1, series.place(step.places[-1]) + 1)
            found.append((span, series.place(step.at - 1), series.place(step.at), series, number))
    votes = Counter(last for _, _, last, *_ in found)
    groups: list[_Group] = []
    for span, first, last, series, number in sorted(found, key=lambda each: (len(each[0]), -votes[each[2]])):
        within = (g for g in groups if g.last in span and all(other is not series for other, _ in g.members))
        if (group := min(within, key=lambda group: abs(group.last - last), default=None)) is None:
            groups.append(group := _Group(first, last))
        group.members.append((series, shift_of(line, series, number)))
    return sorted(groups, key=lambda group: group.last)


def of_line(gate: str, line: Line) -> list[Event]:
    groups = _groups(line)
    notes: dict[int, list[tuple[str, StepNote]]] = {}
    for place, run in enumerate(line.runs) if groups else ():
        if (
            run.notes
            and abs((nearest := min((g.last for g in groups), key=lambda p: abs(p - place))) - place)
            <= NOTE_REACH
        ):
            notes.setdefault(nearest, []).extend((run.id, note) for note in run.notes)
    return [
        Event(
            gate,
            line.setup.hardware,
            line.settings,
            line.setup.quick,
            line.runs[group.first],
            line.runs[group.last],
            [shift for _, shift in sorted(group.members, key=_weight, reverse=True)],
            sorted(notes.get(group.last, []), key=lambda pair: pair[1].written),
        )
        for group in groups
    ]


def of_history(history: History) -> list[Event]:
    return [event for line in history.lines for event in of_line(history.name, line)]


def open_first(events: list[Event]) -> list[Event]:
    """Open regressions, then the rest; each newest first."""
    return sorted(events, key=lambda e: (e.standing == "open", e.after.day, e.after.id), reverse=True)
