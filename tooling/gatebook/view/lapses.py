"""Why the newest runs show no step: they are wrong, crashed, missing, void, or slow from the start."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..analysis.steps import SHORTEST
from .points import STATES, HistoryRun, Subject
from .series import Line, Series

LapseKind = Literal["wrong", "crashed", "missing", "behind"]
_VOID, _RETRACTED = STATES.index("void"), STATES.index("retracted")


@dataclass(frozen=True)
class Lapse:
    """It has lasted from the run at `place` to the newest."""

    kind: LapseKind
    place: int
    what: str


def _whole(line: Line) -> list[int]:
    """The places of the runs that say what their gate measures."""
    return [place for place, run in enumerate(line.runs) if run.whole and not run.incomplete]


def _wrong(line: Line, whole: list[int]) -> Iterator[Lapse]:
    right: dict[Subject, int] = {}  # the last place at which it had a figure
    for series in line.series:
        points = zip(reversed(series.places), reversed(series.states), strict=True)
        subject = series.key.subject
        stand = (p for p, state in points if state != _RETRACTED and subject not in line.runs[p].wrong)
        right[subject] = max(right.get(subject, -1), next(stand, -1))
    newest = line.runs[whole[-1] if whole else 0 :]
    for subject, what in {subject: what for run in newest for subject, what in run.wrong.items()}.items():
        since = range(right.get(subject, -1) + 1, len(line.runs))
        if (first := next((place for place in since if subject in line.runs[place].wrong), None)) is not None:
            yield Lapse("wrong", first, what)


def _crashed(line: Line, whole: list[int]) -> Iterator[Lapse]:
    since = [
        place for place in range(whole[-1] + 1 if whole else 0, len(line.runs)) if line.runs[place].whole
    ]
    if since:  # a note excuses the crashes up to it, and no later one
        noted = max((place for place in since if line.runs[place].notes), default=-1)
        first = next((place for place in since if place > noted), noted)
        yield Lapse("crashed", first, line.runs[since[-1]].incomplete or "")


def _holds(series: Series, place: int) -> bool:
    index = bisect_left(series.places, place)
    return index < len(series.places) and series.places[index] == place


def _beside(line: Line, earlier: int, later: int) -> bool:
    """Whether an import is other work than an earlier one, or more of the same commit, and no successor."""
    old, new = line.runs[earlier], line.runs[later]
    same = old.revision and new.revision and old.revision.commit == new.revision.commit
    shared = (s.about.result and _holds(s, earlier) and _holds(s, later) for s in line.series)
    return bool(new.file and (same or not any(shared)))


def _missing(line: Line, whole: list[int]) -> Iterator[Lapse]:
    """A new timer or unit starts another series of the same figure, which is then not missing."""
    last: dict[object, tuple[int, Series]] = {}
    for series in line.series:
        place = next((place for place in reversed(series.places) if line.runs[place].whole), -1)
        if series.about.result and series.about.better != "neither":
            name = (series.key.subject, series.key.metric)
            last[name] = max(last.get(name, (-1, series)), (place, series), key=lambda pair: pair[0])
    newest = line.runs[whole[-1]]
    gone = [(p, s) for p, s in last.values() if 0 <= p < whole[-1] and s.key.subject not in newest.wrong]
    beside = {place: _beside(line, place, whole[-1]) for place in {place for place, _ in gone}}
    for place, series in gone:
        if not beside[place]:
            yield Lapse("missing", whole[bisect_left(whole, place + 1)], series.about.label)


def _behind(line: Line, whole: list[int]) -> Iterator[Lapse]:
    """A slowdown before the third run has no level to step from, but for that of the fixed commit."""
    right = [place for place in whole if not line.runs[place].wrong]
    level = max((place for place in right if line.runs[place].behind is False), default=-1)
    for place in right[:SHORTEST]:
        if place > level and (run := line.runs[place]).behind and run.pairing:
            yield Lapse("behind", place, f"{run.pairing[1][:10]}, by the rule that {run.id} fails")
            return


def of_line(line: Line) -> list[Lapse]:
    if line.branch == "side":
        return []
    whole = _whole(line)
    missing = _missing(line, whole) if whole else ()
    return [*_wrong(line, whole), *_crashed(line, whole), *missing, *_behind(line, whole)]


def unwatched(line: Line) -> tuple[HistoryRun, list[Series]] | None:
    """The newest run, with the series that could hide a regression: those whose last three points are void,
    or all of them if that run has no valid result."""
    if line.branch == "side" or not (whole := _whole(line)):
        return None
    watched = [s for s in line.series if s.about.result and s.about.better != "neither"]
    newest = {
        series: [state for state in series.states if state != _RETRACTED][-SHORTEST:]
        for series in watched
        if series.places[-1] >= whole[-1]
    }
    void = [series for series, states in newest.items() if states[-1:] == [_VOID]]
    if len(void) < len(newest):
        void = [series for series in void if newest[series] == [_VOID] * SHORTEST]
    return (line.runs[whole[-1]], void) if void else None
