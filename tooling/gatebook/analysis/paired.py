"""A run against another revision that was measured in turn with it, over several pairs of processes."""

from ..record.schema import Arm, Baseline, Case, Metric, Record
from . import figures, stats
from .stats import Figure

FALSE_FAILS = 0.025  # of runs in which every case sits exactly at its limit
METHOD_2_CONFIDENCE = 0.986  # its later looks were fewer

CaseArm = tuple[Case, Arm | None]  # with no arm, the case's own values are meant


def counterpart(baseline: Baseline, case: Case, arm: str | None) -> CaseArm | None:
    """The same case and arm on the other side, if it ran there and was right."""
    old_case = baseline.counterpart(case) if baseline.paired and case.id in baseline.paired.pairs else None
    if old_case and arm is None:
        return old_case, None
    old_arm = old_case.arm(arm) if old_case else None
    return (old_case, old_arm) if old_case and old_arm and not old_arm.wrong else None


def _shares(metric: Metric, pairs: int) -> list[Metric]:
    """What each of the processes measured. Format 2 gave each an equal part."""
    if not metric.samples or not (metric.processes or len(metric.samples) % pairs == 0):
        return [metric] * pairs
    if not metric.processes:
        metric = metric.model_copy(update={"processes": [len(metric.samples) // pairs] * pairs})
    return [metric.model_copy(update={"samples": own, "processes": []}) for own in figures.by_process(metric)]


def _in_pairs(case: Case, arm: Arm | None, pairs: int) -> list[CaseArm]:
    """A metric that some process lacks is in none of them."""

    def split(metrics: dict[str, Metric]) -> list[dict[str, Metric]]:
        shares = {
            name: own for name, metric in metrics.items() if len(own := _shares(metric, pairs)) == pairs
        }
        return [{name: own[index] for name, own in shares.items()} for index in range(pairs)]

    return [
        (case.model_copy(update={"values": values}), arm and arm.model_copy(update={"metrics": metrics}))
        for values, metrics in zip(split(case.values), split(arm.metrics if arm else {}), strict=True)
    ]


def _one_pair(new: CaseArm, old: CaseArm, metric: str) -> float | None:
    ratio = figures.speedup(new[0], new[1], old[1], metric) if new[1] and old[1] else None
    if ratio is None:
        after, before = figures.figure(*new, metric), figures.figure(*old, metric)
        ratio = figures.gain(after, before) if after and before else None
    return ratio.value if ratio else None


def _ratios(baseline: Baseline, case: Case, arm: Arm | None, metric: str) -> list[float]:
    """One for each pair of processes, or none."""
    old = counterpart(baseline, case, arm.name if arm else None)
    if not (old and baseline.paired):
        return []
    pairs = baseline.paired.pairs[case.id]
    each = [
        _one_pair(*both, metric)
        for both in zip(_in_pairs(case, arm, pairs), _in_pairs(*old, pairs), strict=True)
    ]
    return [ratio for ratio in each if ratio] if all(each) else []


def gain(record: Record, case: Case, arm: Arm | None, metric: str) -> Figure | None:
    """How many times better the arm is than on the other side: the median over pairs of processes."""
    old = record.baseline and counterpart(record.baseline, case, arm.name if arm else None)
    after, before = figures.figure(case, arm, metric), figures.figure(*old, metric) if old else None
    if not (record.baseline and after and before):
        return None
    if (after.exact and before.exact) or not (ratios := _ratios(record.baseline, case, arm, metric)):
        return figures.gain(after, before)
    return stats.ratio_over_processes(
        ratios, stats.LATER_CONFIDENCE if record.method > 2 else METHOD_2_CONFIDENCE
    )


def is_confirmed(record: Record, case: Case, arm: Arm | None, metric: str, limit: float) -> bool:
    """Whether so many pairs are below the limit that chance would not do it to any arm under any rule."""
    assert record.baseline
    ratios = _ratios(record.baseline, case, arm, metric)
    tests = record.baseline.arms * sum(rule.kind == "no-regression" for rule in record.rules)
    return not ratios or stats.evidence(sum(r < limit for r in ratios), len(ratios)) >= tests / FALSE_FAILS
