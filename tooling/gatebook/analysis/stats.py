"""Medians and their intervals. Nothing here assumes a distribution or draws a random number."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from ..record.schema import Better
from ..text.units import number, quantity, scale_for

CONFIDENCE = 0.95
MIN_ROUNDS = 6  # with fewer, even the smallest and largest sample are not a 95% interval


@dataclass(frozen=True)
class Figure:
    """A median with its confidence interval, or a single value. `str()` gives it with its unit."""

    value: float
    low: float | None = None
    high: float | None = None
    n: int = 1
    unit: str = ""
    better: Better = "neither"
    exact: bool = False  # a count or an error: known without an interval

    def __str__(self) -> str:
        value = quantity(self.value, self.unit, self._digits)
        return f"{value} ({self.interval})" if self.interval else value

    @property
    def _digits(self) -> int:
        return 4 if self.unit == "×" and 1 <= self.value < 1.1 else 3

    @property
    def short(self) -> str:
        """The value alone, with its unit."""
        return quantity(self.value, self.unit, self._digits)

    @property
    def interval(self) -> str:
        """`low–high` in the unit of `short`; empty when there is none."""
        if self.low is None or self.high is None:
            return ""
        divisor, _ = scale_for(self.value, self.unit)
        return "–".join(number(end / divisor, self._digits) for end in (self.low, self.high))

    @property
    def bounds(self) -> tuple[float, float] | None:
        """Where the true value lies, or None when that cannot be said."""
        if self.low is not None and self.high is not None:
            return self.low, self.high
        return (self.value, self.value) if self.exact else None


@cache
def _rank(n: int, confidence: float) -> int | None:
    """How many samples can be cut from each end while the rest still bracket the true median."""
    tail, allowed = 0.0, (1 - confidence) / 2
    for k in range(n + 1):
        tail += math.exp(math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1) - n * math.log(2))
        if tail > allowed:
            return k - 1 if k else None
    return None


def median(samples: Sequence[float], confidence: float = CONFIDENCE) -> Figure:
    """The median, with the order-statistic (sign test) interval."""
    ordered = sorted(samples)
    cut = _rank(len(ordered), confidence)
    low, high = (None, None) if cut is None else (ordered[cut], ordered[-1 - cut])
    return Figure(statistics.median(ordered), low, high, len(ordered))


def paired_ratio(top: Sequence[float], bottom: Sequence[float]) -> Figure | None:
    """The median of round-by-round ratios: what slows both arms of a round cancels."""
    if len(top) != len(bottom) or min(top) <= 0 or min(bottom) <= 0:
        return None
    ratios = [a / b for a, b in zip(top, bottom, strict=True)]
    middle = math.sqrt(statistics.median_low(ratios) * statistics.median_high(ratios))
    return replace(median(ratios), value=middle, unit="×")


def ratio(top: Figure, bottom: Figure) -> Figure | None:
    """The ratio of figures that were not measured in pairs. Its interval spans both extremes."""
    if bottom.value <= 0 or top.value < 0:
        return None
    result = Figure(top.value / bottom.value, n=min(top.n, bottom.n), unit="×")
    if top.exact and bottom.exact:
        return replace(result, exact=True)
    if top.bounds is None or bottom.bounds is None or bottom.bounds[0] <= 0:
        return replace(result, n=max(top.n, bottom.n) if top.exact or bottom.exact else result.n)
    n = min(figure.n for figure in (top, bottom) if not figure.exact)
    return replace(result, low=top.bounds[0] / bottom.bounds[1], high=top.bounds[1] / bottom.bounds[0], n=n)


def geomean(figures: Sequence[Figure]) -> Figure | None:
    """The geometric mean of independent figures; their log half-widths add in quadrature."""
    if not figures or min(f.value for f in figures) <= 0:
        return None
    centre = statistics.geometric_mean(f.value for f in figures)
    result = _summary(figures, centre)
    spans = [(f.bounds[0], f.value, f.bounds[1]) for f in figures if f.bounds and f.bounds[0] > 0]
    if result.exact or len(spans) < len(figures):
        return result
    down = math.hypot(*(math.log(value / low) for low, value, _ in spans)) / len(spans)
    up = math.hypot(*(math.log(high / value) for _, value, high in spans)) / len(spans)
    return replace(result, low=centre * math.exp(-down), high=centre * math.exp(up))


def median_of(figures: Sequence[Figure]) -> Figure | None:
    """The median of several figures, between the medians of their lower and upper ends."""
    if not figures:
        return None
    result = _summary(figures, statistics.median(f.value for f in figures))
    spans = [f.bounds for f in figures if f.bounds]
    if result.exact or len(spans) < len(figures):
        return result
    lows, highs = zip(*spans, strict=True)
    return replace(result, low=statistics.median(lows), high=statistics.median(highs))


def _summary(figures: Sequence[Figure], value: float) -> Figure:
    first, exact = figures[0], all(f.exact for f in figures)
    return Figure(value, n=min(f.n for f in figures), unit=first.unit, better=first.better, exact=exact)
