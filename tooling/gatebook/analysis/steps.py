"""Lasting changes of level in one series. docs/history.md gives the method and its error rates.

Sliding medians and plain jumps propose places. Each is then weighed between its neighbours by how much
better two levels fit than one, and the weakest is dropped until all that remain are clear. The loss is a
squared error with a cap, so a run counts for little more however far it strays: only several runs together
make a step.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import pairwise
from statistics import median

SHORTEST = 3  # runs at one level
REACH = 20  # runs on each side that a step is judged by; slow drift adds up to little over so few
CAP = 9.0  # the most that one run adds to the loss: three deviations, squared
CLEAR = 22.0  # the gain that a step needs; three runs give it only if they agree closely
DEVIATIONS = 2.2  # the smallest step, in deviations of the noise
SMALLEST, SMALLEST_EXACT = 0.02, 0.002  # the smallest step, as a share
CLIFF = 4.0  # the gap, in deviations, between the runs on both sides of a plain jump
DOUBT = 6.0  # another place is possible if its loss is within this of the best


@dataclass(frozen=True)
class Step:
    at: int  # the first run at the new level
    strength: float  # under 1, it is only a proposal
    places: range  # where it may be, given the noise


def scaled(values: Sequence[float]) -> list[float]:
    """So that a difference is about a share of the level."""
    if min(values) > 0:
        return [math.log(value) for value in values]
    largest = max(map(abs, values)) or 1.0
    return [value / largest for value in values]


def deviation(jumps: Sequence[float]) -> float:
    """From the upper quartile of the changes between neighbours, which steps and drift hardly move."""
    return sorted(jumps)[(3 * len(jumps) - 1) // 4] / 1.63 * (1 + 2 / len(jumps))


def _losses(ys: Sequence[float], level: float, sigma: float) -> list[float]:
    return [min(((y - level) / sigma) ** 2, CAP) for y in ys]


def _level(ys: Sequence[float], sigma: float) -> float:
    """The mean of the runs near the median."""
    middle = median(ys)
    near = [y for y in ys if abs(y - middle) <= 3 * sigma]
    return sum(near) / len(near) if near else middle


class _StepSearch:
    def __init__(self, values: Sequence[float], smallest: float) -> None:
        self.ys, self.smallest = scaled(values), smallest
        self.jumps = [abs(b - a) for a, b in pairwise(self.ys)]
        self.sigma = max(deviation(self.jumps), smallest / 8)

    def cliffs(self) -> list[int]:
        """Where the level plainly jumps from one run to the next. Wider medians blur such steps together."""
        ys, least = self.ys, max(CLIFF * self.sigma, self.smallest)

        def gap(at: int) -> float:
            before, after = ys[at - SHORTEST : at], ys[at : at + SHORTEST]
            return max(min(after) - max(before), min(before) - max(after))

        places = range(SHORTEST, len(ys) - SHORTEST + 1)
        return [at for at in places if self.jumps[at - 1] >= least and gap(at) >= least]

    def proposals(self) -> list[int]:
        cliffs = self.cliffs()
        taken = {at + off for at in cliffs for off in range(1 - SHORTEST, SHORTEST)}
        return sorted(cliffs + [at for at in self.peaks() if at not in taken])

    def peaks(self) -> list[int]:
        """The peaks of the difference between the medians of the five runs before and after."""
        ys, count = self.ys, len(self.ys)
        fives = [sorted(ys[start : start + 5])[2] for start in range(count - 4)]
        least, found = 0.8 * max(DEVIATIONS * self.sigma, self.smallest), []
        run: list[tuple[float, float, int]] = []  # neighbouring places at which it has the same sign
        for at in range(SHORTEST, count - SHORTEST + 2):
            gap = 0.0
            if at <= count - SHORTEST:
                after = fives[at] if at + 5 <= count else median(ys[at:])
                gap = after - (fives[at - 5] if at >= 5 else median(ys[:at]))
            if run and (abs(gap) < least or gap * run[-1][1] < 0 or len(run) == 7):
                found.append(max(run)[2])
                run = []
            if abs(gap) >= least:
                means = sum(ys[at : at + SHORTEST]) - sum(ys[at - SHORTEST : at])
                run.append((abs(gap) + math.copysign(1, gap) * means / SHORTEST, gap, at))
        return found

    def fit(self, start: int, at: int, end: int) -> Step:
        """The best step near `at`, between the steps at `start` and `end`."""
        start, end = max(start, at - REACH), min(end, at + REACH)
        places = range(max(start + SHORTEST, at - 3), min(end - SHORTEST, at + 3) + 1)
        if not places:
            return Step(at, 0.0, range(at, at + 1))
        nearby = self.jumps[max(0, at - REACH) : at + REACH]
        ys, sigma = self.ys[start:end], max(self.sigma, 0.75 * deviation(nearby))
        for _ in range(2):  # the levels give the place, and the place gives better levels
            left, right = _level(ys[: at - start], sigma), _level(ys[at - start :], sigma)
            as_left, as_right = _losses(ys, left, sigma), _losses(ys, right, sigma)
            # A run that fits neither level goes to the nearer one.
            leans = [1e-3 * math.copysign(1, abs(y - left) - abs(y - right)) for y in ys]
            loss = {p: sum(as_left[: p - start]) + sum(as_right[p - start :]) for p in places}
            moved, at = at, min(places, key=lambda p: loss[p] + sum(leans[: p - start]))
            if at == moved:
                break
        one_level = min(sum(as_left), sum(as_right), sum(_losses(ys, _level(ys, sigma), sigma)))
        gain, size = one_level - loss[at], abs(right - left)
        strength = min(gain / CLEAR, size / max(DEVIATIONS * sigma, self.smallest))
        possible = [p for p in places if loss[p] <= loss[at] + DOUBT]
        return Step(at, strength, range(possible[0], possible[-1] + 1))

    def clear(self) -> list[Step]:
        """Drops the weakest proposal, and weighs its neighbours again, until none is weak."""
        places = [0, *self.proposals(), len(self.ys)]
        last = len(places) - 1
        earlier, later = list(range(-1, last)), list(range(1, last + 2))
        fits: dict[int, Step] = {}
        weakest: list[tuple[float, int]] = []

        def weigh(index: int) -> None:
            if 0 < index < last:
                fit = fits[index] = self.fit(places[earlier[index]], places[index], places[later[index]])
                places[index] = fit.at
                heappush(weakest, (fit.strength, index))

        for index in range(1, last):
            weigh(index)
        while weakest and weakest[0][0] < 1:
            strength, index = heappop(weakest)
            if index in fits and fits[index].strength == strength:
                del fits[index]
                later[earlier[index]], earlier[later[index]] = later[index], earlier[index]
                for neighbour in (earlier[index], later[index]):
                    weigh(neighbour)
        return sorted(fits.values(), key=lambda fit: fit.at)


def find(values: Sequence[float], *, exact: bool = False) -> list[Step]:
    """The steps in finite values, oldest first. `exact` values, such as counts, can make smaller ones."""
    if len(values) < 2 * SHORTEST or min(values) == max(values):
        return []
    return _StepSearch(values, SMALLEST_EXACT if exact else SMALLEST).clear()
