"""The small form of an import: no attached source, and few samples."""

from ...record.schema import Case, Finding, Metric
from ...text.units import quantity

KEPT = 101


def _thinned(metric: Metric) -> Metric:
    """Evenly spaced ranks keep the median and the extremes. The interval is that of fewer samples: wider."""
    samples = metric.samples or []
    if len(samples) <= KEPT:
        return metric
    by_rank = sorted(range(len(samples)), key=samples.__getitem__)
    kept = sorted(by_rank[round(step * (len(samples) - 1) / (KEPT - 1))] for step in range(KEPT))
    return metric.model_copy(update={"samples": [samples[position] for position in kept]})


def _count(cases: list[Case]) -> int:
    return sum(len(m.samples or ()) for case in cases for arm in case.arms for m in arm.metrics.values())


def shrink(cases: list[Case], source_bytes: int) -> tuple[list[Case], Finding]:
    """The cases with fewer samples, and a finding that says what was left out."""
    small = []
    for case in cases:
        arms = [
            arm.model_copy(update={"metrics": {name: _thinned(m) for name, m in arm.metrics.items()}})
            for arm in case.arms
        ]
        small.append(case.model_copy(update={"arms": arms}))
    text = f"Imported in the small form: the source file ({quantity(source_bytes, 'B')}) is not attached."
    if dropped := _count(cases) - _count(small):
        text += (
            f" {dropped:,} of its {_count(cases):,} samples were left out. A long series keeps {KEPT} at "
            "evenly spaced ranks, so its median and extremes stand and its interval is wider."
        )
    return small, Finding(text=text, origin="run")
