"""Which figures a void check covers, and the checks that need nothing but the stored numbers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Any, TypeVar

from ..record.schema import Arm, Case, Check, NotMeasured, Record, Rule
from ..text.units import quantity
from . import figures, stats
from .stats import Figure, Span

RATIO_SHIFT = 0.05  # a paired ratio may move this much between two halves of the rounds
OWN_SHIFT = 0.5  # an arm's own time may move this much; pairing cancels what all arms share
SHARED_MARGIN = 0.02  # what a ratio must then clear its threshold by
SURE = 0.99  # many pairs are looked at, so each must be surer than a rule's interval
FEWEST = 8  # samples that a 99% interval needs
TOO_FEW = f"Fewer than {2 * FEWEST} rounds."
CACHE_SPEEDUP = 30  # the nearest cache against main memory

# How far a real rate can lie above a measured ceiling: reading beats copying, narrow types beat wide ones.
HEADROOM = {"cuda": {"bandwidth": 1.5, "throughput": 4.0}, "cpu": {"bandwidth": 4.0, "throughput": 20.0}}


RESULT_CACHE = "result-cache"
SLOWING = ("cpu-load", "cpu-quota")  # what these checks see can only make a call slower

Placed = TypeVar("Placed", Check, NotMeasured)
_indexes: dict[type, tuple[list[Any], int, dict[str | None, list[Any]]]] = {}


def by_case(items: list[Placed]) -> dict[str | None, list[Placed]]:
    """A record's checks or gaps by case id. The last list of each kind is remembered, as every row asks."""
    if not items:
        return {}
    known = _indexes.get(type(items[0]))
    if known is None or known[0] is not items or known[1] != len(items):
        known = items, len(items), {}
        for item in items:
            known[2].setdefault(item.case, []).append(item)
        _indexes[type(items[0])] = known
    return known[2]


def _spares_pairs(check: Check) -> bool:
    """It has a margin, and is about the machine or one arm, not about the ratio of two."""
    return check.margin is not None and len(check.arms) < 2


def voiding(
    record: Record, case: Case, arms: Iterable[str] | None = None, figure: Figure | None = None
) -> list[Check]:
    """The void checks that cover a figure made from these arms; with no `arms`, any figure of the case.

    Given the figure, it leaves out those that do not apply to its kind: none covers an exact value, and
    load does not cover a paired ratio.
    """
    if figure and figure.exact:
        return []
    used, placed = None if arms is None else set(arms), by_case(record.checks)
    return [
        check
        for check in placed.get(None, []) + placed.get(case.id, [])
        if check.state == "void"
        and (used is None or used >= set(check.arms))
        and not (figure and figure.paired and _spares_pairs(check))
    ]


@dataclass(frozen=True)
class Doubt:
    """How void checks let a figure be judged: with its interval widened by `margin`, or not at all."""

    why: str | None = None
    margin: float | None = 0.0
    may_pass: bool = True
    only_down: bool = False  # a time, which load can only have raised

    def widen(self, span: Span) -> Span | None:
        if self.margin is None:
            return None
        factor = 1 + self.margin
        low = span[0] / factor if span[0] >= 0 else span[0] * factor
        high = span[1] * factor if span[1] > 0 else span[1] / factor
        return low, span[1] if self.only_down else high


NO_DOUBT = Doubt()


def gravest(doubts: Iterable[Doubt]) -> Doubt:
    found = [each for each in doubts if each.why]
    if not found:
        return NO_DOUBT
    worst = max(found, key=lambda each: float("inf") if each.margin is None else each.margin)
    return Doubt(worst.why, worst.margin, all(d.may_pass for d in found), all(d.only_down for d in found))


def doubt(record: Record, rule: Rule, case: Case, arms: list[str], figure: Figure | None) -> Doubt:
    """How far the figure that a rule judges can be trusted. With no figure, it is a ratio to zero."""
    if figure is None or figure.exact or (record.method > 1 and rule.metric in figures.MEMORY):
        return NO_DOUBT
    in_turn = rule.kind == "no-regression" and bool(record.baseline and record.baseline.paired)
    is_time = rule.kind == "bound" and figure.unit == "s"
    found = []
    for check in voiding(record, case, arms):
        why, load = f"the {check.name} check is void", check.name in SLOWING and check.margin is not None
        margin = check.margin if figure.paired or in_turn else check.unpaired_margin
        if load and in_turn:
            continue  # the interval is over pairs of processes that met the same load
        if load and is_time:
            found.append(Doubt(why, float("inf") if margin is None else margin, only_down=True))
        else:
            found.append(Doubt(why, margin, may_pass=_spares_pairs(check)))
    return gravest(found)


def _moved(first: Sequence[float], second: Sequence[float]) -> float:
    """A margin for two groups that disagree: twice the change between their medians."""
    a, b = median(first), median(second)
    return round(max(a / b, b / a) ** 2 - 1, 3)


def _shift(first: Sequence[float], second: Sequence[float]) -> float | None:
    """The smallest relative change between two groups that the data are sure of."""
    if min(len(first), len(second)) < FEWEST:
        return None
    a, b = stats.median(first, SURE).bounds, stats.median(second, SURE).bounds
    if a is None or b is None or min(a[0], b[0]) <= 0:
        return None
    return max(b[0] / a[1], a[0] / b[1], 1.0) - 1


def _timed(case: Case) -> list[tuple[int, Arm, list[float]]]:
    times = [(i, arm, arm.metrics.get("time")) for i, arm in enumerate(case.arms)]
    return [(i, arm, t.samples) for i, arm, t in times if t and t.samples and min(t.samples) > 0]


def _drift(case: Case) -> Iterator[Check]:
    timed = _timed(case)
    series = [([arm.name], samples, OWN_SHIFT) for _, arm, samples in timed]
    for (_, a, xs), (_, b, ys) in combinations(timed, 2):
        series.append(([a.name, b.name], [x / y for x, y in zip(xs, ys, strict=True)], RATIO_SHIFT))
    for arms, samples, limit in series:
        halves = samples[: len(samples) // 2], samples[len(samples) // 2 :]
        shift = _shift(*halves)
        if shift is None:
            yield Check(name="drift", state="unknown", detail=TOO_FEW, case=case.id)
        elif shift > limit:
            what = f"The time of {arms[0]}" if len(arms) == 1 else f"The ratio of {arms[0]} to {arms[1]}"
            detail = (
                f"{what} moved by {shift:.0%} or more between the first and second half of the rounds. "
                "Look for state that builds up, heat or a change of load, and run again."
            )
            margin = SHARED_MARGIN if len(arms) == 1 else _moved(*halves)
            yield Check(name="drift", state="void", detail=detail, case=case.id, arms=arms, margin=margin)
        else:
            yield Check(name="drift", state="ok", detail="The two halves of the rounds agree.", case=case.id)


def _order(case: Case) -> Iterator[Check]:
    rounds = [[int(position) for position in entry.split()] for entry in case.order]
    for (i, a, xs), (j, b, ys) in combinations(_timed(case), 2):
        groups: tuple[list[float], list[float]] = ([], [])
        for order, x, y in zip(rounds, xs, ys, strict=True):
            groups[order.index(i) < order.index(j)].append(x / y)
        shift = _shift(*groups)
        if shift is None:
            yield Check(name="order", state="unknown", detail=TOO_FEW, case=case.id)
        elif shift > 2 * RATIO_SHIFT:  # swapping a pair shows the effect twice
            detail = (
                f"The ratio of {a.name} to {b.name} changes by {shift:.0%} or more with which runs first. "
                "One leaves a cache or other state to the other: reset it in the arm's setup."
            )
            arms = [a.name, b.name]
            yield Check(
                name="order", state="void", detail=detail, case=case.id, arms=arms, margin=_moved(*groups)
            )
        else:
            yield Check(name="order", state="ok", detail="Ratios do not depend on run order.", case=case.id)


def _rates(record: Record, case: Case) -> Iterator[Check]:
    headroom = HEADROOM["cuda" if record.environment.get("device_type") == "cuda" else "cpu"]
    cache = record.environment.get("cache_bytes")
    for kind, name in case.ceilings.items():
        for arm in case.arms:
            rate, work = figures.figure(case, arm, kind), figures.figure(case, arm, figures.RATES[kind][0])
            if rate is None or work is None:
                continue
            if name not in record.ceilings:
                yield Check(
                    name="rate", state="unknown", detail=f"No {name} ceiling was measured.", case=case.id
                )
                continue
            ceiling = figures.summarise(record.ceilings[name])
            may_fit = not isinstance(cache, int | float) or work.value <= 2 * cache  # read and written
            cached = name == "memory" and case.cache == "warm" and may_fit
            if rate.value > ceiling.value * (CACHE_SPEEDUP if cached else headroom[kind]):
                detail = (
                    f"{arm.name} is credited with {rate.short}, but the {name} ceiling is {ceiling.short}. "
                    f"Check that it really does all {quantity(work.value, work.unit)} of the work."
                )
                yield Check(name="rate", state="void", detail=detail, case=case.id, arms=[arm.name])
            else:
                yield Check(name="rate", state="ok", detail="No rate is beyond the hardware.", case=case.id)


def condense(checks: Iterable[Check]) -> list[Check]:
    """Every void check, and one line for each other name: unknown if any case was, else ok."""
    by_name: dict[str, list[Check]] = {}
    for check in checks:
        by_name.setdefault(check.name, []).append(check)
    kept: list[Check] = []
    for group in by_name.values():
        void = [check for check in group if check.state == "void"]
        unknown = [check for check in group if check.state == "unknown"]
        kept += void
        if unknown:
            some, cases = len({c.case for c in unknown}), len({c.case for c in group})
            detail = unknown[0].detail + (f" ({some} of {cases} cases)" if some < cases else "")
            kept.append(unknown[0].model_copy(update={"case": None, "detail": detail}))
        elif not void:
            kept.append(group[0].model_copy(update={"case": None}))
    return kept


def rate_checks(record: Record) -> list[Check]:
    return condense(check for case in record.cases for check in _rates(record, case))


def sample_checks(case: Case) -> list[Check]:
    if not case.order and len(case.arms) > 1:  # their own samples, which no rounds pair
        return []
    return [*_drift(case), *_order(case)]
