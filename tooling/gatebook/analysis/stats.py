"""Medians, percentiles and their intervals. Nothing here assumes a distribution or draws a random number."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal

from ..text.units import number, quantity, scale_for

CONFIDENCE = 0.95
MIN_ROUNDS = 6  # with fewer, even the smallest and largest sample are not a 95% interval

# The numbers of processes after which a run may stop. The later looks use a stricter interval, so that all of
# them together are wrong no more often than one 95% interval.
LOOKS = (6, 12, 20, 32, 48)
LATER_CONFIDENCE = 0.99

Span = tuple[float, float]


@dataclass(frozen=True)
class Figure:
    """A median with its confidence interval, or a single value. `str()` gives it with its unit."""

    value: float
    low: float | None = None
    high: float | None = None
    n: int = 1
    unit: str = ""
    better: Literal["lower", "higher", "neither"] = "neither"
    exact: bool = False  # a count or an error: known without an interval
    paired: bool = field(default=False, repr=False, compare=False)  # a ratio of samples taken side by side

    def __str__(self) -> str:
        value, interval = self.with_interval
        return f"{value} ({interval})" if interval else value

    @property
    def _digits(self) -> int:
        return 4 if self.unit == "×" and 1 <= self.value < 1.1 else 3

    @property
    def short(self) -> str:
        """The value alone, with its unit."""
        return quantity(self.value, self.unit, self._digits)

    @property
    def with_interval(self) -> tuple[str, str]:
        """The value with its unit, and `low–high`, both with the digits that tell the ends apart."""
        if self.low is not None and self.high is not None:
            divisor, _ = scale_for(self.value, self.unit)
            for digits in range(self._digits, 7):
                low, high = (number(end / divisor, digits) for end in (self.low, self.high))
                if low != high:
                    return quantity(self.value, self.unit, digits), f"{low}–{high}"
        return self.short, ""

    @property
    def interval(self) -> str:
        """`low–high` in the unit of `short`; empty if there is none, or its ends are the same."""
        return self.with_interval[1]

    @property
    def bounds(self) -> Span | None:
        """Where the true value lies, or None when that cannot be said."""
        if self.low is not None and self.high is not None:
            return self.low, self.high
        return (self.value, self.value) if self.exact else None


@cache
def _rank(n: int, confidence: float, share: float) -> int | None:
    """How many of the lowest samples can be cut while the next is still under the `share` quantile."""
    tail, allowed = 0.0, (1 - confidence) / 2
    negligible = n * share - 12 * math.sqrt(n * share * (1 - share)) - 12
    for k in range(max(0, int(negligible)), n + 1):
        ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        tail += math.exp(ways + k * math.log(share) + (n - k) * math.log(1 - share))
        if tail > allowed:
            return k - 1 if k else None
    return None


def _bracket(ordered: Sequence[float], confidence: float, share: float) -> Span | tuple[None, None]:
    below, above = (_rank(len(ordered), confidence, each) for each in (share, 1 - share))
    return (None, None) if below is None or above is None else (ordered[below], ordered[-1 - above])


def median(samples: Sequence[float], confidence: float = CONFIDENCE) -> Figure:
    """The median, with the order-statistic (sign test) interval."""
    ordered = sorted(samples)
    low, high = _bracket(ordered, confidence, 0.5)
    return Figure(statistics.median(ordered), low, high, len(ordered))


def over_processes(values: Sequence[float], later: float = LATER_CONFIDENCE) -> Figure:
    """The median of what each process gave."""
    return median(values, CONFIDENCE if len(values) <= LOOKS[0] else later)


def ratio_over_processes(ratios: Sequence[float], later: float = LATER_CONFIDENCE) -> Figure:
    middle = math.sqrt(statistics.median_low(ratios) * statistics.median_high(ratios))
    return replace(over_processes(ratios, later), value=middle, unit="×", better="higher", paired=True)


def evidence(hits: int, count: int) -> float:
    """The likelihood ratio that a coin favours hits, given `hits` of `count`, averaged over its biases.

    For a coin that does not, this ever reaches x with a chance of at most 1/x, however often one looks.
    """
    return sum(math.comb(count + 1, each) for each in range(hits + 1)) / (
        (count + 1) * math.comb(count, hits)
    )


def quantile(samples: Sequence[float], share: float) -> Figure:
    """The smallest sample that this share of them do not exceed, with the order-statistic interval."""
    ordered = sorted(samples)
    value = ordered[max(1, math.ceil(round(share * len(ordered), 9))) - 1]
    low, high = _bracket(ordered, CONFIDENCE, share)
    return Figure(value, low, high, len(ordered))


def samples_needed(share: float) -> int:
    """The fewest with which a quantile has an interval: 6 for the median, 72 for p95, 368 for p99."""
    return math.ceil(math.log((1 - CONFIDENCE) / 2) / math.log(max(share, 1 - share)))


def paired_ratio(top: Sequence[float], bottom: Sequence[float]) -> Figure | None:
    """The median of round-by-round ratios: what slows both arms of a round cancels."""
    if len(top) != len(bottom) or min(top) <= 0 or min(bottom) <= 0:
        return None
    ratios = [a / b for a, b in zip(top, bottom, strict=True)]
    middle = math.sqrt(statistics.median_low(ratios) * statistics.median_high(ratios))
    return replace(median(ratios), value=middle, unit="×", paired=True)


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


def _times(top: float, bottom: float) -> float:
    """How many times greater `top` is: -1 is twice -2, and any gain on zero is infinite."""
    if top > 0 and bottom > 0:
        return top / bottom
    if top < 0 and bottom < 0:
        return bottom / top
    return 1.0 if top == bottom else math.inf if top > bottom else 0.0


def ratio_span(top: Figure, bottom: Figure) -> Span | None:
    """The bounds of a ratio whose parts may be zero or negative. They may be infinite."""
    if top.bounds is None or bottom.bounds is None:
        return None
    return _times(top.bounds[0], bottom.bounds[1]), _times(top.bounds[1], bottom.bounds[0])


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
    n, paired = min(f.n for f in figures), all(f.paired for f in figures)
    return Figure(value, n=n, unit=first.unit, better=first.better, exact=exact, paired=paired)
