import math
import random

import pytest
from scipy.stats import binom

from gatebook.analysis import stats
from gatebook.analysis.stats import Figure
from gatebook.text.units import quantity, to_base

NOISES = {
    "normal": lambda rng: rng.gauss(0, 0.05),
    "heavy tails": lambda rng: 0.02 * math.tan(math.pi * (rng.random() - 0.5) * 0.99),
    "bursts": lambda rng: rng.gauss(0, 0.01) + (rng.random() < 0.2) * rng.uniform(0, 1),
}


def noisy(rng, noise, centre, n):
    return [centre * math.exp(noise(rng)) for _ in range(n)]


@pytest.mark.parametrize("n", [6, 7, 9, 16, 33, 100, 601, 5000])
def test_the_interval_is_the_narrowest_with_95_percent_coverage(n):
    figure = stats.median(range(n))
    cut = figure.low
    assert figure.high == n - 1 - cut
    assert 2 * binom.cdf(cut, n, 0.5) <= 0.05 < 2 * binom.cdf(cut + 1, n, 0.5)


def test_five_samples_give_no_interval():
    assert stats.median([1, 2, 3, 4, 5]).bounds is None


@pytest.mark.parametrize("noise", NOISES)
def test_a_paired_ratio_covers_the_truth(noise):
    rng = random.Random(1)
    figures = [
        stats.paired_ratio(noisy(rng, NOISES[noise], 1.1, 32), noisy(rng, NOISES[noise], 1, 32))
        for _ in range(1000)
    ]
    assert 0.94 <= sum(f.low <= 1.1 <= f.high for f in figures) / 1000 < 0.995


def test_pairing_cancels_what_both_arms_share():
    load = noisy(random.Random(2), NOISES["bursts"], 1, 20)
    figure = stats.paired_ratio([2 * x for x in load], load)
    assert (figure.low, figure.value, figure.high) == pytest.approx((2, 2, 2))


def test_swapping_the_arms_inverts_the_ratio():
    rng = random.Random(3)
    a, b = (noisy(rng, NOISES["normal"], 1, 20) for _ in range(2))
    there, back = stats.paired_ratio(a, b), stats.paired_ratio(b, a)
    assert (there.value, there.low) == pytest.approx((1 / back.value, 1 / back.high))


def test_the_geometric_mean_covers_the_truth():
    rng, truths = random.Random(4), [0.5, 1, 2, 8]
    means = [
        stats.geomean([stats.median(noisy(rng, NOISES["normal"], t, 24)) for t in truths])
        for _ in range(1000)
    ]
    assert sum(f.low <= 8**0.25 <= f.high for f in means) >= 940
    assert max(f.high / f.low for f in means) < 1.06


def test_an_unpaired_ratio_spans_both_extremes():
    figure = stats.ratio(Figure(10, 9, 11, 20), Figure(5, 4, 6, 8))
    assert (figure.low, figure.value, figure.high, figure.n) == (1.5, 2, 2.75, 8)
    assert stats.ratio(Figure(10), Figure(5, 4, 6)).bounds is None


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (0.0009999, "s", "1.00 ms"),
        (786432, "B", "786 kB"),
        (0.941, "share", "94.1%"),
        (12345, "", "12,345"),
        (0.0, "s", "0 s"),
    ],
)
def test_a_unit_is_scaled_with_its_value(value, unit, text):
    assert quantity(value, unit) == text


def test_an_interval_is_in_its_values_unit():
    assert str(Figure(1.01e-3, 0.99e-3, 1.2e-3, unit="s")) == "1.01 ms (0.990–1.20)"


def test_units_go_to_base():
    assert [to_base(3, u) for u in ("ms", "KiB", "GB/s", "tokens")] == [
        (0.003, "s"),
        (3072, "B"),
        (3e9, "B/s"),
        (3, "tokens"),
    ]
