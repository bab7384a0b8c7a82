"""Every lasting change of a series' level, whatever its shape. docs/history.md gives the error rates.

Clean steps cut the series into stretches. The end of each stretch is then held against the levels before it,
which finds what has no clean step: a creep, stairs, or a new level that is much noisier than the old one.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise, product
from statistics import linear_regression, median

from . import steps
from .steps import CAP, REACH, SHORTEST

# The smallest change with no clean step. A machine's own drift adds up to a few percent over months.
SMALLEST, SMALLEST_EXACT = 0.07, 0.01
ERRORS = 3.6  # standard errors between two levels that differ
APART = 0.22  # a gap that every later run keeps is a change, however they scatter
MOST = 0.75  # of a change: one run that makes this much is a step, and this much taken back may undo it
# The runs of a slope on each side of a step, and the gain that it needs. One stray run can mimic a short one.
SLOPES = {1: 1.6 * CAP, 3: 1.2 * CAP, 7: 6.0, REACH: 2.0}
ENDS = (SHORTEST, 5, 10, REACH)  # how many runs may stand for the level at an end


@dataclass(frozen=True)
class Move:
    """A change of level. Positions count the values of the series."""

    start: int  # the last run at the old level
    at: int  # the first run at the new one
    before: float
    after: float
    places: range  # where `at` may be, given the noise
    undone_at: int | None = None

    @property
    def gradual(self) -> bool:
        return self.at > self.start + 1


def _cleaned(ys: Sequence[float], sigma: float) -> list[float]:
    """An outlier gives way to the median of the five runs around it, so only three in a row count."""
    fives = [sorted(ys[at : at + 5])[2] for at in range(len(ys) - 4)] or [median(ys)]
    around = [fives[0]] * 2 + fives + [fives[-1]] * 2
    return [y if abs(y - middle) <= 2.5 * sigma else middle for y, middle in zip(ys, around, strict=False)]


def _misfit(shape: Sequence[float], clean: Sequence[float], ys: Sequence[float], sigma: float) -> float:
    """The capped loss of a shape, at the height and size that suit the cleaned runs."""
    size, height = linear_regression(shape, clean)
    return sum(min(((y - height - size * x) / sigma) ** 2, CAP) for x, y in zip(shape, ys, strict=True))


def _crossing(ys: Sequence[float], level: float, sign: float) -> int:
    """The place that best parts the runs short of a level from those beyond it."""
    sums = list(accumulate(sign * (y - level) for y in ys[:-1]))
    return 1 + sums.index(min(sums))


class _Levels:
    def __init__(self, values: Sequence[float], exact: bool) -> None:
        self.values, self.ys = values, steps.scaled(values)
        self.jumps = [abs(b - a) for a, b in pairwise(self.ys)]
        self.least_step = steps.SMALLEST_EXACT if exact else steps.SMALLEST
        self.sigma = max(steps.deviation(self.jumps), self.least_step / 8)
        self.smallest = min(SMALLEST, max(SMALLEST_EXACT, 5 * self.sigma)) if exact else SMALLEST
        found = steps.find(values, exact=exact)
        for _ in range(3):  # without its neighbours, a step is judged over more runs
            edges = [0, *(step.at for step in found), len(values)]
            found = [
                s for s, a, b in zip(found, edges, edges[2:], strict=False) if not self.sloped(a, s.at, b)
            ]
            if len(found) == len(edges) - 2:
                break
        self.steps, self.edges = found, [0, *(step.at for step in found), len(values)]
        self.clean = [y for a, b in pairwise(self.edges) for y in _cleaned(self.ys[a:b], self.sigma)]
        self.sums = [0.0, *accumulate(self.clean)]

    def noise(self, at: int) -> float:
        return max(self.sigma, 0.75 * steps.deviation(self.jumps[max(0, at - REACH) : at + REACH]))

    def sloped(self, start: int, at: int, end: int) -> bool:
        """Whether a slope fits better than this step, which then is only a part of a creep."""
        sigma, places = self.noise(at), range(max(start, at - REACH), min(end, at + REACH))
        ys = self.ys[places.start : places.stop]
        clean = _cleaned(ys, sigma)
        step = _misfit([place >= at for place in places], clean, ys, sigma)
        return any(
            step - _misfit([min(max(place, at - 1 - back), at + on) for place in places], clean, ys, sigma)
            > SLOPES[min(back, on)]
            for back, on in product(SLOPES, repeat=2)
        )

    def mean(self, start: int, end: int) -> float:
        return (self.sums[end] - self.sums[start]) / (end - start)

    def reference(self, start: int, end: int, fewest: int) -> range | None:
        """The nearest earlier runs whose level the end has clearly left, followed back to the extreme."""
        sigma, best, best_gap, found = self.noise(end - 1), 0.0, 0.0, None
        ends = [(runs, self.mean(end - runs, end)) for runs in ENDS if runs < end - start]
        lowest, highest = min(self.clean[end - SHORTEST : end]), max(self.clean[end - SHORTEST : end])
        for stop in range(end - SHORTEST, start + fewest - 1, -1):
            lowest, highest = min(lowest, self.clean[stop]), max(highest, self.clean[stop])
            if stop % 4 and start + REACH < stop < end - REACH:
                continue
            runs = range(max(start, stop - REACH), stop)
            # The mean is the surer, but a short excursion moves it: take whichever is nearer.
            then = self.clean[runs.start : stop]
            level = median([self.mean(runs.start, stop), middle := median(then), ends[0][1]])
            gap = ends[0][1] - level
            if found and (gap / best_gap < 0.5 or found.stop - stop > 3 * REACH):
                break
            excess = max(
                min(math.copysign(1, gap) * (now - level), 1.5 * abs(gap))  # the newest runs must bear it out
                - math.hypot(self.smallest, ERRORS * sigma * math.sqrt(1 / count + 1 / len(runs)))
                for count, now in ends
                if count <= end - stop
            )
            if (apart := max(lowest - middle, middle - highest)) > APART:
                usual = median(self.jumps[max(0, stop - 2 * REACH) : stop - 1] or self.jumps)
                excess = max(excess, apart - max(APART, 1.5 * min(usual, self.sigma)))
            if excess > best and gap:
                best, best_gap, found = excess, gap, runs
        return found

    def drift(self, start: int, end: int, fewest: int) -> Move | None:
        """The last change before `end`."""
        if end - start < fewest + SHORTEST or not (runs := self.reference(start, end, fewest)):
            return None
        old, sigma = median(self.clean[runs.start : runs.stop]), self.noise(end - 1)
        counts = [count for count in ENDS if count <= end - runs.stop]
        gaps = [self.mean(end - count, end) - old for count in counts]
        sure = (count for count, gap in zip(counts, gaps, strict=True) if abs(gap) * count**0.5 > 12 * sigma)
        count = next(sure, None) or max(zip(counts, gaps, strict=True), key=lambda c: c[0] * c[1] ** 2)[0]
        size = median(self.ys[end - count : end]) - old
        margin = math.copysign(min(abs(size) / 4, max(sigma / 2, abs(size) / 20)), size)
        since = next((at for at in runs if (self.clean[at] - old) * size <= 0), runs.start)
        first = since + _crossing(self.clean[since:end], old + margin, size)
        last = first - 1 + _crossing(self.clean[first - 1 : end], old + size - margin, size)
        last = end - 1 if last >= end - count else last  # it may still go on
        leap = since + _crossing(self.clean[since:end], old + size / 2, size)
        if (self.clean[leap] - self.clean[leap - 1]) * size >= MOST * size**2 and abs(size) > 6 * self.sigma:
            first = last = leap
        before, after = median(self.values[runs.start : runs.stop]), median(self.values[end - count : end])
        return Move(first - 1, last, before, after, range(last, last + 1))

    def drifts(self, start: int, end: int, noted: Sequence[int], fewest: int = SHORTEST) -> Iterator[Move]:
        """Newest first. A note within a creep ends it there, and its one run is the level to go on from."""
        while move := self.drift(start, end, fewest):
            if cut := next((at for at in noted if move.start < at < move.at), None):
                yield from self.drifts(cut, end, noted, 1)
                yield replace(move, at=cut, after=self.values[cut], places=range(cut, cut + 1))
            else:
                yield move
            end = move.start + 1

    def undoing(self, moves: Sequence[Move], number: int) -> int | None:
        """Where the level was first back: most of the way, and as near as the noise can tell."""
        move = moves[number]

        def runs(index: int) -> int:
            """How many stand for the level that leads to this move."""
            end = moves[index].start + 1 if index < len(moves) else len(self.values)
            return min(REACH, max(SHORTEST, end - (moves[index - 1].at if index else 0)))

        def back(level: float, count: int) -> bool:
            left = (level - move.before) / (move.after - move.before)
            error = ERRORS * self.sigma * math.sqrt(1 / runs(number) + 1 / count)
            slack = max(self.least_step, min(error, APART))
            unit = move.before if move.before > 0 else abs(move.after - move.before)
            return left <= 0 or (left <= 1 - MOST and abs(level - move.before) <= slack * unit)

        for index in range(number + 1, len(moves)):
            if back(moves[index].after, runs(index + 1)):
                return moves[index].at
        # A small step can fade too slowly for the way back to be a change.
        if moves[-1].at + REACH < len(self.values) and back(median(self.values[-REACH:]), REACH):
            places = range(moves[-1].at + 1, len(self.values))
            return next(at for at in places if back(median(self.values[at : at + REACH]), REACH))
        return None


def moves(values: Sequence[float], *, exact: bool = False, noted: Sequence[int] = ()) -> list[Move]:
    """The changes in finite values, oldest first. `noted` are the runs with a note, in order."""
    if len(values) < 2 * SHORTEST or min(values) == max(values):
        return []
    levels = _Levels(values, exact)
    found: list[Move] = []
    stretches = [list(levels.drifts(*ends, noted))[::-1] for ends in pairwise(levels.edges)]
    for number, step in enumerate(levels.steps):
        earlier, later = stretches[number], stretches[number + 1]
        start = min(earlier[-1].at, step.at - SHORTEST) if earlier else levels.edges[number]
        end = max(later[0].start + 1, step.at + SHORTEST) if later else levels.edges[number + 2]
        before = median(values[max(start, step.at - REACH) : step.at])
        after = median(values[step.at : min(end, step.at + REACH)])
        found += [*earlier, Move(step.at - 1, step.at, before, after, step.places)]
    found = [move for move in found + stretches[-1] if move.before != move.after]
    return [replace(move, undone_at=levels.undoing(found, number)) for number, move in enumerate(found)]
