"""Each series' changes of level, gathered by where they happened, with the notes that speak of them."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from ..analysis.levels import Move
from ..analysis.stats import Figure
from ..analysis.steps import SHORTEST
from . import lapses
from .points import STATES, HistoryRun, Noted
from .series import Line, Series
from .view import Flag

Direction = Literal["worse", "better"]
NOTE_REACH = 2  # runs that a step may move, as more come in, and keep its notes


@dataclass(frozen=True)
class Shift:
    """One figure's part in an event."""

    label: str
    before: Figure
    after: Figure
    direction: Direction
    undone_by: HistoryRun | None
    now: Figure | None  # if it has moved again since
    accepted: Noted | None = None  # the note on a later change of the figure, which accepts its level
    flag: Flag = ""  # `concern`, if the figure is in doubt in the run before the change or the run after it

    @property
    def ratio(self) -> float | None:
        return self.after.value / self.before.value if self.before.value else None

    @property
    def size(self) -> str:
        ratio = self.ratio
        if ratio is None or ratio < 0:
            return "up" if self.after.value > self.before.value else "down"
        return f"{ratio:.3g}×" if ratio >= 2 else f"{ratio - 1:+.1%}".replace("-", "−")

    @property
    def stands(self) -> bool:
        return self.direction == "worse" and not (self.undone_by or self.accepted)


@dataclass(eq=False)
class Group:
    """Changes that may all have happened between the runs at `first` and `last`."""

    gradual: bool
    first: int
    last: int
    latest: int  # that `last` may be, given the noise
    members: dict[Series, Move] = field(default_factory=dict)
    noted: list[int] = field(default_factory=list)  # the places of the runs whose notes are about it


def _steps(moves: dict[Series, list[Move]]) -> list[Group]:
    """The most surely placed steps found the groups. A gap in a series, or noise, leaves others a choice."""
    found = []
    for series, own in moves.items():
        for move in (move for move in own if not move.gradual):
            span = range(series.place(move.places[0] - 1) + 1, series.place(move.places[-1]) + 1)
            found.append((span, series.place(move.start), series.place(move.at), series, move))
    votes = Counter(last for _, _, last, *_ in found)
    groups: list[Group] = []
    for span, first, last, series, move in sorted(found, key=lambda each: (len(each[0]), -votes[each[2]])):
        within = (group for group in groups if group.last in span and series not in group.members)
        if (group := min(within, key=lambda group: abs(group.last - last), default=None)) is None:
            groups.append(group := Group(False, first, last, span[-1]))
        group.members[series] = move
    return groups


def _reach(series: Series, move: Move) -> int:
    """How far a note may lie after a creep: the end of a slow one is hard to place."""
    return max(NOTE_REACH, (series.place(move.at) - series.place(move.start)) // 2)


def _creeps(moves: dict[Series, list[Move]]) -> list[Group]:
    """Those that end near enough to each other for one note to explain them."""
    found = [(series, move) for series, own in moves.items() for move in own if move.gradual]
    groups: list[Group] = []
    for series, move in sorted(found, key=lambda pair: -pair[0].place(pair[1].at)):
        first, last = series.place(move.start), series.place(move.at)
        near = (g for g in groups if g.last <= last + _reach(series, move) and series not in g.members)
        if (group := next(near, None)) is None:
            groups.append(group := Group(True, first, last, last))
        group.first, group.members[series] = min(group.first, first), move
    return groups


def _step_of(line: Line, place: int, steps: Iterable[Group]) -> Group | None:
    """The step that a run's notes are about. None can be about a run that came later than the note."""
    written = max(note.written for note in line.runs[place].notes)
    near = (
        group
        for group in steps
        if group.last - NOTE_REACH <= place <= group.latest + NOTE_REACH
        and (group.last <= place or line.runs[group.last].created <= written)
    )
    return min(near, key=lambda group: abs(group.last - place), default=None)


class Shifts:
    """All that moved in one line. Side branches follow no one order, and have no changes."""

    def __init__(self, line: Line) -> None:
        self.line = line
        self.moves = {series: series.moves() if line.branch != "side" else [] for series in line.series}
        noted = [place for place, run in enumerate(line.runs) if run.notes]
        steps = _steps(self._judged())
        ends = {group.last for group in _creeps(self._judged())}
        # A note on a step or a lapse says nothing of a figure that was creeping at the time.
        self.lapses = lapses.of_line(line)
        broke = {lapse.place for lapse in self.lapses}
        broke |= {
            p
            for p in noted
            if line.runs[p].incomplete or line.runs[p].wrong.keys() - line.runs[p - 1].wrong.keys()
        }
        free = [
            place for place in noted if place in ends or not (place in broke or _step_of(line, place, steps))
        ]
        for series, moves in self.moves.items():
            if free and any(move.gradual for move in moves):
                self.moves[series] = series.moves(free)
        steps, creeps = _steps(self._judged()), _creeps(self._judged())
        for place in noted:
            if group := _step_of(line, place, steps):
                group.noted.append(place)
        for group in creeps:
            reach = max(
                series.place(move.at) + _reach(series, move) for series, move in group.members.items()
            )
            group.noted = [place for place in free if group.last <= place <= reach]
        self.groups = sorted(steps + creeps, key=lambda group: group.last)
        self._accepted: dict[Series, tuple[int, Noted]] = {}  # the last explained change
        for group in self.groups:
            if (notes := line.notes(group.noted)) and not notes[-1][1].dismisses:
                self._accepted |= {series: (move.at, notes[-1]) for series, move in group.members.items()}

    def _judged(self) -> dict[Series, list[Move]]:
        return {series: moves for series, moves in self.moves.items() if series.about.better != "neither"}

    def shift(self, series: Series, move: Move) -> Shift:
        newest = sorted(series.values[index] for index in series.trend[-SHORTEST:])[SHORTEST // 2]
        ends = (STATES[series.states[series.trend[position]]] for position in (move.start, move.at))
        shift = Shift(
            series.about.label,
            series.level(move.before),
            series.level(move.after),
            "better" if (move.after > move.before) == (series.about.better == "higher") else "worse",
            None if move.undone_at is None else self.line.runs[series.place(move.undone_at)],
            None if move is self.moves[series][-1] else series.level(newest),
            flag="concern" if "concern" in ends else "",
        )
        at, note = self._accepted.get(series, (-1, None))
        return replace(shift, accepted=note) if at > move.at and shift.stands else shift

    def of_group(self, group: Group) -> list[Shift]:
        """The one that stands for it comes first."""

        def weight(pair: tuple[Series, Shift]) -> tuple[bool, bool, bool, float]:
            series, shift = pair
            size = abs(math.log(shift.ratio)) if shift.ratio and shift.ratio > 0 else math.inf
            return shift.stands, shift.direction == "worse", series.about.kind == "metric", size

        pairs = [(series, self.shift(series, move)) for series, move in group.members.items()]
        return [shift for _, shift in sorted(pairs, key=weight, reverse=True)]
