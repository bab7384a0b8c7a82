"""Measuring one case: check, warm up, pilot, rounds, at most one top-up."""

import numbers
import random
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ..analysis import validity
from ..record import schema
from . import schedule
from .api import Case
from .contender import Contender, stored_values
from .options import as_text
from .prepared import Prepared
from .sensors import Watch
from .timers import Sample

SECONDS, QUICK_SECONDS = 1.5, 0.25  # for the rounds of one case; the top-up may take as long again


@dataclass(frozen=True)
class Measured:
    case: schema.Case
    checks: list[schema.Check]
    gaps: list[schema.NotMeasured]


def scalar(value: Any) -> schema.Scalar:
    if isinstance(value, bool):
        return value
    if isinstance(value, numbers.Real) and abs(float(value)) < float("inf"):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    return as_text(value)


class _Rounds:
    """Runs rounds. An arm that drops out is left out of the later ones."""

    def __init__(self, prepared: Prepared, watch: Watch) -> None:
        self._prepared, self._watch = prepared, watch
        self.kept: list[list[Contender]] = []
        self.seconds = 0.0  # what the last round took, set-up included

    @property
    def _running(self) -> list[Contender]:
        return self._prepared.running

    def _each(self) -> Iterator[dict[Contender, Sample]]:
        arms = self._running
        for order in schedule.orders(len(arms), random.Random()) if arms else ():
            start = time.perf_counter()
            samples = {arms[at]: sample for at in order if (sample := self._prepared.sample(arms[at]))}
            self.seconds = time.perf_counter() - start
            self._watch.after_round()
            yield samples

    def pilot(self, limit: float) -> tuple[list[list[float]], bool]:
        """Warm up until the times settle. The last rounds of that are the pilot; none of it is stored."""
        rounds: list[dict[Contender, Sample]] = []
        costs, start = [], time.perf_counter()
        for samples in self._each():
            rounds.append(samples)
            costs.append(self.seconds)
            times = [[each[c][0] for each in rounds[-2 * schedule.WINDOW :]] for c in self._running]
            spent = time.perf_counter() - start
            # Times that are seen to be still falling get longer than times of which nothing is known.
            patience = 4 * limit if len(rounds) >= 2 * schedule.WINDOW else limit
            if (settled := schedule.settled(times)) or spent > patience:
                self.seconds = sorted(costs[-5:])[len(costs[-5:]) // 2]
                return times, settled
        return [], False

    def run(self, count: int) -> None:
        start = time.perf_counter()
        for _, samples in zip(range(count), self._each(), strict=False):
            self.kept.append(list(samples))
            for contender, sample in samples.items():
                contender.keep(*sample)
        self.seconds = (time.perf_counter() - start) / max(1, count)

    @property
    def times(self) -> list[list[float]]:
        return [contender.times for contender in self._running]


def _time(case: Case, rounds: _Rounds, budget: float) -> tuple[int, list[schema.Check]]:
    """The size of the top-up, and the warm-up's check."""
    if case.cold and case.rounds:  # nothing to warm, and nothing to plan
        rounds.run(case.rounds)
        return 0, []
    pilot, settled = rounds.pilot(budget / 2)
    if not pilot:
        return 0, []
    rounds.run(case.rounds or schedule.plan(pilot, rounds.seconds, budget))
    extra = schedule.top_up(rounds.times, rounds.seconds, budget) if rounds.times and not case.rounds else 0
    rounds.run(extra)
    detail = (
        "Times settled before the first round."
        if settled
        else "Warm-up ran out of time before times were seen to settle."
    )
    return extra, [schema.Check(name="warm-up", state="ok" if settled else "unknown", detail=detail)]


def _ceilings(case: Case, has: set[str]) -> dict[Any, str]:
    given = case.ceiling or ""
    for_bytes = given if given and not given.startswith("gemm") else "disk" if case.cold else "memory"
    wanted = {
        "bandwidth": ("bytes_moved", for_bytes),
        "throughput": ("flops", given if given.startswith("gemm") else "gemm"),
    }
    return {rate: ceiling for rate, (work, ceiling) in wanted.items() if work in has}


def measure(
    case: Case,
    params: dict[str, schema.Scalar],
    device: str,
    quick: bool,
    taken: Iterable[str],
    head: schema.Record | None = None,
) -> Measured:
    """`params` are the case's own, as they are to be stored; `taken` are the ids of the earlier cases.

    `head` is the record without its cases: the rules, the baseline and the environment.
    """
    case_id = schema.slug(
        "_".join(f"{key}-{as_text(value)}" for key, value in params.items()) or "all", taken
    )
    work = {"bytes_moved": case.bytes_moved, "flops": case.flops}
    values = stored_values({**{k: v for k, v in work.items() if v is not None}, **case.values}, "neither")
    prepared = Prepared(case, device, head.rules if head else ())

    timing: dict[str, Any] = {}
    checks: list[schema.Check] = []
    order: list[list[Contender]] = []
    if timer := prepared.timer:
        watch = Watch(gpu=device == "cuda", disk=bool(case.cold))
        rounds = _Rounds(prepared, watch)
        budget = min(case.seconds or SECONDS, QUICK_SECONDS) if quick else case.seconds or SECONDS
        extra, checks = _time(case, rounds, budget)
        checks += watch.checks()
        order = rounds.kept
        timing = {"timer": timer.name, "cache": timer.cache, "top_up": extra or None}

    checks += prepared.finish()
    present = [contender for contender in prepared.contenders if contender.missing is None]
    arms: list[schema.Arm] = []
    for contender in present:
        arms.append(contender.stored(schema.slug(contender.name, [arm.id for arm in arms])))
    stored = schema.Case(
        id=case_id,
        params=params,
        values=values,
        ceilings=_ceilings(case, {*values, *(name for arm in arms for name in arm.metrics)}) if order else {},
        order=[" ".join(str(present.index(c)) for c in each if c.running) for each in order],
        arms=arms,
        **timing,
    )
    checks = [check.model_copy(update={"case": case_id}) for check in checks] + validity.sample_checks(stored)
    gaps = [
        schema.NotMeasured(case=case_id, arm=c.name, reason=c.missing)
        for c in prepared.contenders
        if c.missing
    ]
    return Measured(stored, checks, gaps)
