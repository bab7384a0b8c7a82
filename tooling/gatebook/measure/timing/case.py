"""Measuring one case: check, warm up, pilot, rounds, at most one top-up, and all rounds again if it fails."""

import numbers
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...analysis import rows, validity
from ...record import schema
from ..arm.contender import Contender
from ..gate.api import Case
from ..gate.options import as_text
from ..gate.values import stored_values
from ..machine.clock import now
from ..machine.sensors import Watch
from ..machine.yardstick import Yardstick
from . import schedule
from .prepared import Prepared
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

    def __init__(self, prepared: Prepared, device: str) -> None:
        self._prepared = prepared
        self.watch = Watch(gpu=device == "cuda", disk=bool(prepared.case.cold))
        self.yardstick = Yardstick()
        self.kept: list[list[Contender]] = []
        self.seconds = 0.0  # what the last round took, set-up included

    @property
    def _running(self) -> list[Contender]:
        return self._prepared.running

    def _each(self) -> Iterator[dict[Contender, Sample]]:
        arms = self._running
        for order in schedule.orders(len(arms), random.Random()) if arms else ():
            start = now()
            samples = {arms[at]: sample for at in order if (sample := self._prepared.sample(arms[at]))}
            self.seconds = now() - start
            self.watch.after_round()
            yield samples

    def pilot(self, limit: float) -> tuple[list[list[float]], bool]:
        """Warm up until the times settle. The last rounds of that are the pilot; none of it is stored."""
        rounds: list[dict[Contender, Sample]] = []
        costs, start = [], now()
        for samples in self._each():
            rounds.append(samples)
            costs.append(self.seconds)
            times = [[each[c][0] for each in rounds[-2 * schedule.WINDOW :]] for c in self._running]
            spent = now() - start
            # Warm up four times as long while timings are still falling.
            patience = 4 * limit if len(rounds) >= 2 * schedule.WINDOW else limit
            if (settled := schedule.settled(times)) or spent > patience:
                self.seconds = sorted(costs[-5:])[len(costs[-5:]) // 2]
                return times, settled
        return [], False

    def run(self, count: int) -> None:
        start = now()
        for _, samples in zip(range(count), self._each(), strict=False):
            self.kept.append(list(samples))
            for contender, sample in samples.items():
                contender.keep(*sample)
            self.yardstick.tick(sum(sample[0] for sample in samples.values()))
        self.seconds = (now() - start) / max(1, count)

    @property
    def times(self) -> list[list[float]]:
        return [contender.times for contender in self._running]


def _time(
    case: Case, rounds: _Rounds, budget: float, rules: Sequence[schema.Rule]
) -> tuple[int, list[schema.Check]]:
    """The size of the top-up, and the warm-up's check."""
    if case.cold and case.rounds:  # nothing to warm, and nothing to plan
        rounds.run(case.rounds)
        return 0, []
    pilot, settled = rounds.pilot(budget / 2)
    if not pilot:
        return 0, []
    aim, for_tail = (
        schedule.precision(rules),
        schedule.plan_tail(schedule.tail_rounds(rules), len(pilot), rounds.seconds, budget),
    )
    rounds.run(case.rounds or max(for_tail, schedule.plan(pilot, rounds.seconds, budget, aim)))
    extra = (
        schedule.top_up(rounds.times, rounds.seconds, budget, aim) if rounds.times and not case.rounds else 0
    )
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


def _snapshot(
    case: Case,
    prepared: Prepared,
    params: dict[str, schema.Scalar],
    case_id: str,
    order: Sequence[Sequence[Contender]],
    checks: Sequence[schema.Check],
) -> Measured:
    timer = prepared.timer
    work = {"bytes_moved": case.bytes_moved, "flops": case.flops}
    values = stored_values({**{k: v for k, v in work.items() if v is not None}, **case.values}, "neither")
    present = [contender for contender in prepared.contenders if contender.missing is None]
    arms: list[schema.Arm] = []
    for contender in present:
        arms.append(contender.stored(schema.slug(contender.name, [arm.id for arm in arms])))
    found = schema.Case(
        id=case_id,
        params=params,
        timer=timer.name if timer else None,
        cache=timer.cache if timer else None,
        values=values,
        ceilings=_ceilings(case, {*values, *(name for arm in arms for name in arm.metrics)}) if order else {},
        order=[" ".join(str(present.index(c)) for c in each if c.running) for each in order],
        arms=arms,
    )
    gaps = [
        schema.NotMeasured(case=case_id, arm=c.name, reason=c.missing, timed_out=c.timed_out)
        for c in prepared.contenders
        if c.missing
    ]
    placed = [check.model_copy(update={"case": case_id}) for check in checks]
    return Measured(found, placed + validity.sample_checks(found), gaps)


def _case_id(params: dict[str, schema.Scalar], taken: Iterable[str]) -> str:
    return schema.slug("_".join(f"{key}-{as_text(value)}" for key, value in params.items()) or "all", taken)


def stored(
    case: Case,
    params: dict[str, schema.Scalar],
    taken: Iterable[str],
    prepared: Prepared,
    order: Sequence[Sequence[Contender]],
    checks: Sequence[schema.Check],
) -> Measured:
    """Finish the case, and give it as the record keeps it. `order` has each round's arms as they ran."""
    return _snapshot(case, prepared, params, _case_id(params, taken), order, [*checks, *prepared.finish()])


def _fails(head: schema.Record, rules: Sequence[schema.Rule], measured: Measured) -> bool:
    """Whether the samples fail a rule, in a way that another measurement could contradict."""
    record = head.model_copy(update={"cases": [measured.case], "checks": measured.checks})
    judged = (
        row for rule in rules if rule.across == "each" for row in rows.of_case(record, rule, measured.case)
    )
    return any(
        row.outcome == "fail" and row.figure and not row.figure.exact and not row.fault for row in judged
    )


def _with_first_try(case: schema.Case, first: schema.Case) -> schema.Case:
    arms = []
    for arm in case.arms:
        earlier = first.arm(arm.name)
        metrics = earlier.metrics if earlier and not arm.wrong else {}
        differing = {
            name: metric
            for name, metric in metrics.items()
            if name == "time" or metric != arm.metrics.get(name)
        }
        invalid = (earlier.invalid if earlier else {}) | arm.invalid
        arms.append(arm.model_copy(update={"first_try": differing, "invalid": invalid}))
    return case.model_copy(update={"arms": arms})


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
    stored_values(case.values, "neither")  # a bad one is refused before the time is spent
    bare = schema.Case(id=_case_id(params, taken), params=params)
    rules = [rule for rule in head.rules if bare.matches(rule.where)] if head else []
    prepared = Prepared(case, device, rules)
    if prepared.timer is None:
        return stored(case, params, taken, prepared, [], [])

    budget = min(case.seconds or SECONDS, QUICK_SECONDS) if quick else case.seconds or SECONDS
    rounds = _Rounds(prepared, device)
    extra, warm_up = _time(case, rounds, budget, rules)
    load = rounds.watch.checks(prepared.preemption)
    first = _snapshot(case, prepared, params, bare.id, rounds.kept, load)
    if again := bool(head and _fails(head, rules, first)):
        for contender in prepared.contenders:
            contender.start_again()
        rounds = _Rounds(prepared, device)
        rounds.run(len(first.case.order))
        load = rounds.watch.checks(prepared.preemption)
    last = stored(case, params, taken, prepared, rounds.kept, warm_up + load)
    on_host = prepared.timer.name in ("wall", "process") and device != "cuda" and not case.cold
    timing = {
        "top_up": None if again else extra or None,
        "yardstick": rounds.yardstick.seconds if on_host else None,
    }
    found = _with_first_try(last.case, first.case) if again else last.case
    return Measured(found.model_copy(update=timing), last.checks, last.gaps)
