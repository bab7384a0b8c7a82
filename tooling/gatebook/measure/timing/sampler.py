"""The one sampler: warm-up, rounds and at most one top-up, over every arm on every worker."""

import math
import os
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Any, Protocol

from ...record import schema
from ..machine.clock import now
from ..machine.sensors import Watch
from . import schedule

SECONDS, QUICK_SECONDS = 1.5, 0.25  # for the rounds of one case; the top-up may take as long again
BETWEEN_READINGS = 0.1  # seconds of rounds in one order to a worker


class Taker(Protocol):
    def call(self, method: str, *arguments: Any) -> Any: ...


Slot = tuple[Taker, str]  # an arm on one worker
Round = dict[Slot, Any]  # each slot's sample, in the order in which they were taken


@dataclass(frozen=True)
class Budget:
    """A case's time, which is shared among that many processes."""

    seconds: float
    rounds: int | None
    rules: Sequence[schema.Rule]
    processes: int = 1
    warm: bool = True

    def share(self, rounds: int) -> int:
        """One process's part. An even number puts every order beside its reverse."""
        return rounds if self.processes == 1 else 2 * math.ceil(rounds / self.processes / 2)


def share_a_core(workers: Sequence[Taker]) -> bool:
    """Two cores may differ in speed, so workers that each use one thread are pinned to one. True if so."""
    able = len(workers) > 1 and hasattr(os, "sched_setaffinity")
    if pinned := able and all([worker.call("one_thread") for worker in workers]):  # noqa: C419
        core = random.choice(sorted(os.sched_getaffinity(0)))
        for worker in workers:
            worker.call("pin", core)
    return pinned


class Sampler:
    """A slot whose arm drops out is left out of the later rounds. `crew` is how many workers are alive."""

    def __init__(self, slots: Sequence[Slot], crew: int) -> None:
        self._slots, self._crew = list(slots), crew
        self._workers = list(dict.fromkeys(worker for worker, _ in slots))
        self._orders = schedule.orders(len(self._slots), random.Random())
        self._pinned = False
        self._seconds = 0.0  # what a round takes, set-up included
        self.rounds: list[Round] = []
        self.top_up = 0
        self.settled: bool | None = None

    def _take(self, count: int, *, kept: bool) -> list[Round]:
        """Turns that follow each other on one worker are one order, so a lone worker is left in peace."""
        start, rounds = now(), [dict[Slot, Any]() for _ in range(count)]
        turns = [(n, self._slots[at]) for n, order in enumerate(islice(self._orders, count)) for at in order]
        for worker, group in groupby(turns, key=lambda turn: turn[1][0]):
            own = list(group)
            names = [[slot[1] for _, slot in same] for _, same in groupby(own, key=lambda turn: turn[0])]
            for (number, slot), sample in zip(own, worker.call("take", names, kept), strict=True):
                if sample:
                    rounds[number][slot] = sample
        self._seconds = (now() - start) / count
        if len(rounds[-1]) < len(self._slots):
            self._slots = [slot for slot in self._slots if slot in rounds[-1]]
            self._orders = schedule.orders(len(self._slots), random.Random())
        return rounds

    def _times(self, rounds: Sequence[Round]) -> list[list[float]]:
        return [[each[slot].seconds for each in rounds] for slot in self._slots]

    def _warm_up(self, limit: float) -> list[list[float]]:
        """Until the times settle. The last rounds of that are the pilot; none of it is stored."""
        rounds: list[Round] = []
        costs, start = [], now()
        while self._slots:
            rounds += self._take(1, kept=False)
            costs.append(self._seconds)
            if len(rounds) == 1:
                self._pinned = share_a_core(self._workers)
            times = self._times(rounds[-2 * schedule.WINDOW :])
            # Warm up four times as long while timings are still falling.
            patience = 4 * limit if len(rounds) >= 2 * schedule.WINDOW else limit
            self.settled = schedule.settled(times)
            if self.settled or now() - start > patience:
                self._seconds = sorted(costs[-5:])[len(costs[-5:]) // 2]
                return times
        return []

    def _run(self, count: int, watch: Watch) -> None:
        start, left = now(), count
        while left and self._slots:
            step = min(left, math.ceil(BETWEEN_READINGS / (self._seconds or BETWEEN_READINGS)))
            self.rounds += self._take(step, kept=True)
            watch.poll(self._crew)
            left -= step
        self._seconds = (now() - start) / max(1, count)

    def _planned(self, pilot: list[list[float]], budget: Budget) -> int:
        if budget.rounds:
            return budget.share(budget.rounds)
        aim, needed = schedule.precision(budget.rules), schedule.tail_rounds(budget.rules)
        for_tail = schedule.plan_tail(needed, len(pilot), self._seconds, budget.seconds)
        rounds = budget.share(max(for_tail, schedule.plan(pilot, self._seconds, budget.seconds, aim)))
        return max(rounds, needed if for_tail else 0)  # each process gives a percentile of its own

    def sample(self, budget: Budget, watch: Watch) -> None:
        seconds, aim = budget.seconds / budget.processes, schedule.precision(budget.rules)
        with watch.spell():
            pilot = self._warm_up(seconds / 2) if budget.warm else []
            if self._slots:
                self._run(self._planned(pilot, budget), watch)
            if self._slots and not budget.rounds:
                times = self._times(self.rounds)
                self.top_up = schedule.top_up(times, self._seconds, seconds, aim * budget.processes**0.5)
                if budget.processes > 1:  # more processes then narrow the interval, where more rounds may not
                    self.top_up = min(self.top_up, len(self.rounds))
                self._run(self.top_up, watch)
        for worker in self._workers if self._pinned else ():
            worker.call("pin", None)

    def again(self, watch: Watch) -> None:
        """As many rounds once more, in place of those that were taken."""
        count, self.rounds, self.top_up = len(self.rounds), [], 0
        with watch.spell():
            self._run(count, watch)
