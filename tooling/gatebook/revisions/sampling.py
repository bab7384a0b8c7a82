"""Sampling one case in turn on the workers that wait at it."""

import math
import os
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from ..analysis.paired import LOOKS
from ..measure.machine.clock import now
from ..measure.run.worker import Offer
from ..measure.run.worker_case import Readiness
from ..measure.timing import schedule
from ..measure.timing.case import QUICK_SECONDS, SECONDS, Measured
from ..record.schema import Case, Rule
from .workers import Worker

MOST_ROUNDS = 32  # in one pair: past this, more pairs tell more than more rounds
ALIKE = 4  # sides whose calls in a sample are within this factor make the same number

Slot = tuple[Worker, str]  # an arm on one side
Agreement = Literal["same", "differs", "unknown"]


@dataclass
class Tally:
    """What the pairs have found out about one case. Lists of two hold the measured side, then the base."""

    offer: Offer
    measured: tuple[list[Measured], list[Measured]] = field(default_factory=lambda: ([], []))
    rounds: int = 0
    calls: dict[tuple[bool, str], int] = field(default_factory=dict)
    timer: str | None = None  # forced, where the sides chose differently
    outputs: dict[str, Agreement] = field(default_factory=dict)
    first_outputs: dict[str, bytes] = field(default_factory=dict)  # the base's, while the sides differ

    @property
    def pairs(self) -> int:
        return len(self.measured[0])

    @property
    def bare(self) -> Case:
        return Case(id="all", params=self.offer.params)


def _compare_outputs(tally: Tally, new: Worker, old: Worker, ready: Sequence[Readiness]) -> None:
    """A difference counts only if it is there in every pair, while the base agrees with itself."""
    for name in ready[0].outputs.keys() & ready[1].outputs.keys():
        if tally.outputs.get(name, "differs") != "differs":
            continue
        theirs, first = ready[1].outputs[name], tally.first_outputs.pop(name, None)
        agrees = None if theirs is None else new.call("agrees", name, theirs)
        if theirs is not None and agrees is False and (first is None or old.call("agrees", name, first)):
            tally.outputs[name], tally.first_outputs[name] = "differs", first or theirs
        else:
            tally.outputs[name] = "same" if agrees and first is None else "unknown"


def _prepare(tally: Tally, workers: Sequence[Worker], compare_outputs: bool) -> list[Readiness]:
    undecided = not tally.pairs or (tally.pairs < LOOKS[0] and "differs" in tally.outputs.values())
    with_outputs = compare_outputs and undecided and len(workers) == 2
    turn = -1 if tally.pairs % 2 else 1  # an arm may time itself in its first call
    ready = [worker.call("prepare", with_outputs, tally.timer) for worker in workers[::turn]][::turn]
    # A kernel near the limit for CUDA graphs may get one in one process and not in the next.
    timers = {each.timer for each in ready} | {each[0].case.timer for each in tally.measured if each}
    if {"cuda-graph", "cuda-events"} <= timers and not tally.timer:
        tally.timer, tally.measured, tally.calls = "events", ([], []), {}
        return _prepare(tally, workers, compare_outputs)
    if with_outputs:
        _compare_outputs(tally, workers[0], workers[1], ready)
    return ready


def _begin(tally: Tally, workers: Sequence[Worker], ready: Sequence[Readiness]) -> None:
    """Samples of unequal length would not meet the same cold caches and interruptions."""
    pinned = hasattr(os, "sched_setaffinity") and all(each.one_thread for each in ready)
    core = random.choice(sorted(os.sched_getaffinity(0))) if pinned else None
    for worker, each in zip(workers, ready, strict=True):
        calls = {}
        for name, own in each.calls.items() if each.timer != "cuda-graph" else ():
            fewest = min(side.calls.get(name, own) for side in ready)
            calls[name] = tally.calls.setdefault(
                (worker.job.is_base, name), fewest if own <= ALIKE * fewest else own
            )
        worker.call("begin", calls, core)


def _rounds(slots: Sequence[Slot], keep: bool) -> Iterator[dict[Slot, float | None]]:
    for number, order in enumerate(schedule.orders(len(slots), random.Random())):
        turns = [slots[at] for at in order]
        yield {
            (worker, name): worker.call("sample", name, number if keep else None) for worker, name in turns
        }


def _warm_up(slots: Sequence[Slot], limit: float) -> float:
    """The seconds that a round takes."""
    times: dict[Slot, list[float]] = {slot: [] for slot in slots}
    start = last = now()
    costs = []
    for samples in _rounds(slots, keep=False):
        for slot, seconds in samples.items():
            times[slot].append(seconds or 0.0)
        costs.append(now() - last)
        last += costs[-1]
        patience = 4 * limit if len(costs) >= 2 * schedule.WINDOW else limit
        if schedule.settled(list(times.values())) or last - start > patience:
            break
    return min(costs)


def _plan(offer: Offer, rules: Sequence[Rule], slots: int, round_seconds: float, budget: float) -> int:
    """The rounds in each pair. An even number puts every order beside its reverse."""
    if offer.rounds:
        wanted = offer.rounds / LOOKS[0]
    else:
        wanted = min(MOST_ROUNDS, budget / max(round_seconds, 1e-9))
        if schedule.plan_tail(needed := schedule.tail_rounds(rules), slots, round_seconds, budget * LOOKS[0]):
            wanted = max(wanted, needed)
    return 2 * math.ceil(wanted / 2)


def sample(
    tally: Tally, workers: Sequence[Worker], rules: Sequence[Rule], *, quick: bool, compare_outputs: bool
) -> None:
    """One pair's share of the case. `workers` is the measured side, and then the base if it has the case."""
    ready = _prepare(tally, workers, compare_outputs)
    slots = [(worker, name) for worker, each in zip(workers, ready, strict=True) for name in each.calls]
    if not slots:
        return
    seconds = tally.offer.seconds or SECONDS
    budget = (min(seconds, QUICK_SECONDS) if quick else seconds) / LOOKS[0]
    _begin(tally, workers, ready)
    round_seconds = _warm_up(slots, budget / 2)
    own = [rule for rule in rules if tally.bare.matches(rule.where)]
    tally.rounds = tally.rounds or _plan(tally.offer, own, len(slots), round_seconds, budget)
    list(islice(_rounds(slots, keep=True), tally.rounds))
    for worker in workers:
        worker.call("end")
