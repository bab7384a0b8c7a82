"""One side's case, made of what each of its processes measured."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ...analysis import validity
from ...record.schema import Arm, Case, Check, Metric
from .measured import Measured


def _metric(name: str, each: Sequence[Metric]) -> Metric:
    values = [metric.value for metric in each if metric.value is not None]
    if len(values) == len(each) and (len(set(values)) == 1 or name == "error"):
        return each[0].model_copy(update={"value": max(values)})
    own = [metric.samples or [float(metric.value or 0)] for metric in each]
    samples, processes = [x for samples in own for x in samples], [*map(len, own)] if len(own) > 1 else []
    return each[0].model_copy(update={"value": None, "samples": samples, "processes": processes})


def _metrics(groups: Iterable[Mapping[str, Metric]]) -> dict[str, Metric]:
    by_name = defaultdict(list)
    for group in groups:
        for name, metric in group.items():
            by_name[name].append(metric)
    return {name: _metric(name, each) for name, each in by_name.items()}


def _arm(each: Sequence[Arm], differs: str | None) -> Arm:
    if wrong := next((arm for arm in each if arm.wrong), None):
        return wrong
    if differs:
        return Arm(id=each[0].id, name=each[0].name, variant=each[0].variant, wrong=differs)
    invalid = {name: sum(arm.invalid.get(name, 0) for arm in each) for one in each for name in one.invalid}
    counts = {"invalid": invalid, "preempted": sum(arm.preempted for arm in each)}
    return each[0].model_copy(update={"metrics": _metrics(arm.metrics for arm in each), **counts})


def _order(cases: Sequence[Case], arms: Sequence[Arm]) -> list[str]:
    places = {arm.name: str(place) for place, arm in enumerate(arms) if "time" in arm.metrics}
    rounds = [[case.arms[int(at)].name for at in entry.split()] for case in cases for entry in case.order]
    return [" ".join(places[name] for name in names if name in places) for names in rounds] if places else []


def _checks(each: Sequence[Measured], case: Case) -> list[Check]:
    """A median over processes outlasts a few bad ones, so a check is void only if it is in half of them."""
    by_kind = defaultdict(list)
    for measured in each:
        for kind, check in {(c.name, *c.arms): c for c in measured.checks}.items():
            by_kind[kind].append(check)
    kept = []
    for checks in by_kind.values():
        void = [check for check in checks if check.state == "void"]
        others = sorted((check for check in checks if check.state != "void"), key=lambda c: c.state != "ok")
        kept += void[:1] if 2 * len(void) >= len(each) else others[:1]
    # One process may run too few rounds for these. An arm's own time may well differ between processes.
    pooled = [check for check in validity.sample_checks(case) if len(check.arms) != 1]
    told = {check.name for check in pooled}
    return [check for check in kept if check.state == "void" or check.name not in told] + pooled


def merged(each: Sequence[Measured], differing: Mapping[str, str]) -> Measured:
    """An arm that was wrong or missing in any process is so in the whole. `differing` makes more wrong."""
    if len(each) == 1 and not differing:
        return each[0]
    cases = [measured.case for measured in each]
    found = {arm.name: [case.arm(arm.name) for case in cases] for arm in cases[0].arms}
    arms = [_arm([*filter(None, same)], differing.get(name)) for name, same in found.items() if all(same)]
    gaps = {(gap.arm, gap.arm or gap.reason): gap for measured in each for gap in measured.gaps}
    whole = {"values": _metrics(case.values for case in cases), "arms": arms, "order": _order(cases, arms)}
    case = cases[0].model_copy(update={**whole, "top_up": sum(case.top_up or 0 for case in cases) or None})
    return Measured(case, _checks(each, case), list(gaps.values()))
