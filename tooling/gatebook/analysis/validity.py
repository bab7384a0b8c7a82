"""The validity checks that need nothing but the stored numbers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ..record.schema import Arm, Case, Check, Record
from ..text.units import quantity
from . import figures, stats
from .stats import Figure

RATIO_SHIFT = 0.05  # a paired ratio may move this much between two halves of the rounds
OWN_SHIFT = 0.5  # an arm's own time may move this much; pairing cancels what all arms share
SURE = 0.99  # many pairs are looked at, so each must be surer than a rule's interval
FEWEST = 8  # samples that a 99% interval needs
CACHE_SPEEDUP = 30  # the nearest cache against main memory

# How far a real rate can lie above a measured ceiling: reading beats copying, narrow types beat wide ones.
HEADROOM = {"cuda": {"bandwidth": 1.5, "throughput": 4.0}, "cpu": {"bandwidth": 4.0, "throughput": 20.0}}


def voiding(
    record: Record, case: Case, arms: Iterable[str] | None = None, figure: Figure | None = None
) -> list[Check]:
    """The void checks that cover a figure made from these arms; with no `arms`, any figure of the case.

    Given the figure, it leaves out those that do not apply to its kind: none covers an exact value.
    """
    if figure and figure.exact:
        return []
    used = None if arms is None else set(arms)
    return [
        check
        for check in record.checks
        if check.state == "void"
        and check.case in (None, case.id)
        and (used is None or used >= set(check.arms))
    ]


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
        shift = _shift(samples[: len(samples) // 2], samples[len(samples) // 2 :])
        if shift is None:
            yield Check(
                name="drift", state="unknown", detail=f"Fewer than {2 * FEWEST} rounds.", case=case.id
            )
        elif shift > limit:
            what = f"The time of {arms[0]}" if len(arms) == 1 else f"The ratio of {arms[0]} to {arms[1]}"
            detail = (
                f"{what} moved by {shift:.0%} or more between the first and second half of the rounds. "
                "Look for state that builds up, heat or a change of load, and run again."
            )
            yield Check(name="drift", state="void", detail=detail, case=case.id, arms=arms)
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
            yield Check(
                name="order", state="unknown", detail=f"Fewer than {2 * FEWEST} rounds.", case=case.id
            )
        elif shift > 2 * RATIO_SHIFT:  # swapping a pair shows the effect twice
            detail = (
                f"The ratio of {a.name} to {b.name} changes by {shift:.0%} or more with which runs first. "
                "One leaves a cache or other state to the other: reset it in the arm's setup."
            )
            yield Check(name="order", state="void", detail=detail, case=case.id, arms=[a.name, b.name])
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
    return [*_drift(case), *_order(case)]
