"""The events of a history: what changed or broke, at which commit, and what became of it."""

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from .lapses import LapseKind
from .points import HistoryRun, Noted
from .series import History
from .shifts import Direction, Shift, Shifts
from .summary import Summary

Standing = Literal["open", "explained", "dismissed", "undone", "improvement"]


@dataclass(frozen=True)
class Event:
    gate: str
    hardware: str
    settings: str
    quick: bool
    kind: Literal["step", "creep"] | LapseKind
    before: HistoryRun | None  # the last at the old level
    after: HistoryRun  # the first at the new one, or the first with the lapse
    shifts: list[Shift]  # the one that stands for it comes first; a lapse has none
    lapses: list[str]  # what is wrong or missing, or why the run stopped
    notes: list[Noted]
    search: Summary | None = None  # by `bisect`, of its range of commits

    @property
    def direction(self) -> Direction:
        return self.shifts[0].direction if self.shifts else "worse"

    @property
    def undone_by(self) -> HistoryRun | None:
        """The run by which every figure that moved its way had moved back."""
        later = [shift.undone_by for shift in self.shifts if shift.direction == self.direction]
        return max(filter(None, later), key=lambda run: (run.day, run.when)) if later and all(later) else None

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
        old, new = self.before and self.before.revision, self.after.revision
        return (old.commit, new.commit) if old and new and old.commit != new.commit else None

    @property
    def also_changed(self) -> list[tuple[str, str, str]]:
        """What else differs between the two runs, and so may be the cause: (what, before, after)."""
        return self.after.conditions.since(self.before.conditions) if self.before else []

    @property
    def bisected(self) -> str | None:
        """What the search found. On another machine it may have found something else."""
        if not (search := self.search):
            return None
        elsewhere = search.hardware != self.after.setup.hardware
        return f"On {search.hardware}: " * elsewhere + search.conclusion

    @property
    def bisect(self) -> str | None:
        if not (self.commits and self.shifts):
            return None
        good, bad = (commit[:12] for commit in self.commits)
        if not self.after.target:  # an import, a notebook's gate or `--cmd`: there is no gate to name
            return f"git bisect start {shlex.join([bad, good])}"
        setup = self.after.setup
        options = [word for key in sorted(setup.changed) for word in ("--set", f"{key}={setup.options[key]}")]
        if (
            self.after.conditions.environment.get("device_type") == "cpu"
        ):  # or it would take a GPU, if there is one
            options += ["--device", "cpu"]
        return shlex.join(
            ["gatebook", "bisect", self.after.target, f"{good}..{bad}", *["--quick"] * self.quick, *options]
        )


def of_line(gate: str, moved: Shifts) -> list[Event]:
    line = moved.line
    event = partial(Event, gate, line.setup.hardware, line.settings, line.setup.quick)
    found = []
    for group in moved.groups:
        shifts, notes = moved.of_group(group), line.notes(group.noted)
        if not (notes or any(shift.stands for shift in shifts)):
            notes = list(dict.fromkeys(shift.accepted for shift in shifts if shift.accepted))
        ends = line.runs[group.first], line.runs[group.last]
        found.append(event("creep" if group.gradual else "step", *ends, shifts, [], notes))
    gathered: dict[tuple[LapseKind, int], list[str]] = {}
    for lapse in moved.lapses:
        gathered.setdefault((lapse.kind, lapse.place), []).append(lapse.what)
    # A note on a later run settles a lapse too, unless it is about another kind of event.
    taken = {place for group in moved.groups for place in group.noted}
    free = [place for place, run in enumerate(line.runs) if run.notes and place not in taken]
    for (kind, first), what in gathered.items():
        before = next((run for run in reversed(line.runs[:first]) if run.whole), None)
        others = {place for other, place in gathered if other != kind}
        notes = line.notes([first, *(place for place in free if place > first and place not in others)])
        found.append(event(kind, before, line.runs[first], [], what, notes))
    return found


def of_history(history: History) -> list[Event]:
    return [event for line in history.lines for event in of_line(history.name, Shifts(line))]


def _search(event: Event, searches: Sequence[Summary]) -> Summary | None:
    """The newest finished one of the event's range and options, on its machine if there is one."""
    ends, setup = [commit[:10] for commit in event.commits or ()], event.after.setup
    settings = ", ".join(f"{key}={setup.options[key]}" for key in sorted(setup.changed))
    own = (
        each
        for each in searches
        if (each.gate, each.settings) == (f"{event.gate}-bisect", settings) and each.stands
        if ends and not each.incomplete and all(end in each.question for end in ends)
    )
    return max(own, key=lambda each: (each.hardware == setup.hardware, each.created), default=None)


def searched(events: Iterable[Event], searches: Sequence[Summary]) -> list[Event]:
    return [replace(event, search=s) if (s := _search(event, searches)) else event for event in events]


def open_first(events: list[Event]) -> list[Event]:
    """Open regressions, then the rest; each newest first."""
    return sorted(events, key=lambda e: (e.standing == "open", e.after.day, e.after.id), reverse=True)
