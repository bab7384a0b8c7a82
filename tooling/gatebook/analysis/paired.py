"""A run against another revision that was measured in turn with it, over several pairs of processes."""

import statistics
from dataclasses import replace

from ..record.schema import Arm, Baseline, Case, Metric
from . import figures, stats
from .stats import Figure

# The numbers of pairs after which a run may stop. The later looks use a stricter interval, so that
# all of them together are wrong no more often than one 95% interval.
LOOKS = (6, 11, 17, 24)

Side = tuple[Case, Arm | None]  # with no arm, the case's own values are meant


def confidence(pairs: int) -> float:
    return stats.CONFIDENCE if pairs <= LOOKS[0] else 0.986


def counterpart(baseline: Baseline, case: Case, arm: str | None) -> Side | None:
    """The same case and arm on the other side, if it ran there and was right."""
    old_case = baseline.counterpart(case) if baseline.paired and case.id in baseline.paired.pairs else None
    if old_case and arm is None:
        return old_case, None
    old_arm = old_case.arm(arm) if old_case else None
    return (old_case, old_arm) if old_case and old_arm and not old_arm.wrong else None


def _share(metrics: dict[str, Metric], index: int, pairs: int) -> dict[str, Metric]:
    """What one of the processes measured."""
    found = dict(metrics)
    for name, metric in metrics.items():
        if metric.samples and len(metric.samples) % pairs == 0:
            size = len(metric.samples) // pairs
            found[name] = metric.model_copy(update={"samples": metric.samples[index * size :][:size]})
    return found


def _in_pair(case: Case, arm: Arm | None, index: int, pairs: int) -> Side:
    return (
        case.model_copy(update={"values": _share(case.values, index, pairs)}),
        arm and arm.model_copy(update={"metrics": _share(arm.metrics, index, pairs)}),
    )


def _one_pair(new: Side, old: Side, metric: str) -> float | None:
    ratio = figures.speedup(new[0], new[1], old[1], metric) if new[1] and old[1] else None
    if ratio is None:
        after, before = figures.figure(*new, metric), figures.figure(*old, metric)
        ratio = figures.gain(after, before) if after and before else None
    return ratio.value if ratio else None


def gain(baseline: Baseline, case: Case, arm: Arm | None, metric: str) -> Figure | None:
    """How many times better the arm is than on the other side: the median over pairs of processes."""
    old = counterpart(baseline, case, arm.name if arm else None)
    pairs = baseline.paired.pairs.get(case.id) if baseline.paired else None
    after, before = figures.figure(case, arm, metric), figures.figure(*old, metric) if old else None
    if not (old and pairs and after and before):
        return None
    each = [_one_pair(_in_pair(case, arm, n, pairs), _in_pair(*old, n, pairs), metric) for n in range(pairs)]
    ratios = [ratio for ratio in each if ratio]
    if (after.exact and before.exact) or len(ratios) < pairs:
        return figures.gain(after, before)
    figure = stats.median(ratios, confidence(pairs))
    middle = statistics.geometric_mean([statistics.median_low(ratios), statistics.median_high(ratios)])
    return replace(figure, value=middle, unit="×", better="higher", paired=True)
