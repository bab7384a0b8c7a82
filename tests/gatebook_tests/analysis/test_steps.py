import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.analysis import levels, steps


def noisy(*levels, seed=0, noise=0.02):
    rng = random.Random(seed)
    return [level * rng.lognormvariate(0, noise) for level, runs in levels for _ in range(runs)]


def places(values, **options):
    return [step.at for step in steps.find(values, **options)]


@pytest.mark.parametrize("seed", range(10))
def test_a_step_and_its_undoing_are_found_with_their_sizes(seed):
    up, down = levels.moves(noisy((1, 60), (1.2, 8), (1, 40), seed=seed))
    assert (up.at, down.at) == (60, 68)
    assert (up.after / up.before, down.after) == (pytest.approx(1.2, rel=0.04), pytest.approx(1, rel=0.03))


@pytest.mark.parametrize("seed", range(10))
def test_noise_drift_and_outliers_are_no_steps(seed):
    values = [value * (1 + run / 2500) for run, value in enumerate(noisy((1, 200), seed=seed))]
    for run in (30, 90, 91, 199):
        values[run] *= 3
    assert places(values) == []


def test_a_step_must_last():
    assert places(noisy((1, 30), (2, 2))) == []
    assert places(noisy((1, 30), (2, 4))) == [30]
    assert places(noisy((1, 4), (1.4, 4), noise=0.005)) == [4]


@pytest.mark.parametrize("runs", [3, 4, 5])
def test_steps_that_follow_each_other_closely_are_each_found_in_place(runs):
    stairs = [(level, runs) for level in (1.2, 1.4, 2, 1.4)]
    assert places(noisy((1, 20), *stairs, (1.4, 5), noise=0.004)) == [20 + n * runs for n in range(4)]
    assert places(noisy((1, 4), (1.4, 4), (2, 4), (1.4, 4), noise=0.004)) == [4, 8, 12]


def test_exact_values_make_small_steps_and_may_be_zero():
    assert places([100] * 5 + [101] * 3, exact=True) == [5]
    assert places([100] * 5 + [101] * 3) == []
    assert places([0] * 5 + [3] * 5 + [-3] * 5, exact=True) == [5, 10]


@given(st.lists(st.floats(-1e300, 1e300) | st.sampled_from([0.0, 1.0, 2.0]), max_size=60))
def test_any_series_gives_steps_in_order_that_last(values):
    edges = [0, *places(values), len(values)]
    assert len(edges) == 2 or min(b - a for a, b in pairwise(edges)) >= steps.SHORTEST
