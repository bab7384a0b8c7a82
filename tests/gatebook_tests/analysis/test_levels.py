import random
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.analysis.levels import moves

FLAT = [100] * 20
WORSE = {
    "stairs": [*FLAT, 200, 200, 300, 300],
    "a noisy level": [*FLAT, 200, 250, 180, 300, 220],
    "three noisy runs": [*FLAT, 1000, 1150, 900],
    "a quick creep": FLAT + [100 * 1.1**n for n in range(1, 11)],
    "a slow creep": [100 * 1.25 ** (n / 200) for n in range(200)],
    "a tenth left": FLAT + [200] * 5 + [110] * 10,
    "partly mended": FLAT + [1000] * 5 + [300] * 10,
    "a gain that crept away": FLAT + [50] * 20 + [50 + n / 2 for n in range(40)],
}


def noisy(shape, seed, noise=0.02):
    rng = random.Random(seed)
    return [level * rng.gauss(1, noise) for level in shape]


def standing(values, **options):
    return [move for move in moves(values, **options) if move.after > move.before and move.undone_at is None]


@pytest.mark.parametrize("name", WORSE)
def test_a_series_that_ends_worse_has_a_change_that_stands_whatever_its_shape(name):
    for seed in range(10):
        values = noisy(WORSE[name], seed)
        assert standing(values)
        assert any(m.after < m.before and m.undone_at is None for m in moves([1 / x for x in values]))


@pytest.mark.parametrize("name", WORSE)
def test_any_of_them_is_undone_by_a_return_to_the_best_level(name):
    for runs in (3, 4, 6, 12, 30):
        assert not standing(noisy(WORSE[name] + [min(WORSE[name])] * runs, runs, 0.01))


def test_a_sudden_change_is_placed_however_noisy_and_a_creep_names_its_range():
    assert [(move.start, move.at) for move in moves(noisy(WORSE["a noisy level"], 1))] == [(19, 20)]
    (creep,) = moves(noisy([100] * 40 + [100 + n for n in range(60)] + [160] * 40, 1, 0.03))
    assert (creep.start, creep.at) == (pytest.approx(40, abs=8), pytest.approx(100, abs=8))
    assert creep.after / creep.before == pytest.approx(1.6, rel=0.04)


def test_a_small_step_that_fades_is_undone():
    assert not standing(noisy(FLAT + [104 - n / 25 for n in range(100)] + FLAT, 1, 0.005))


def test_noise_and_two_slow_runs_are_no_change():
    assert sum(bool(moves(noisy([100] * 100, seed, 0.06))) for seed in range(100)) <= 1
    assert not moves(noisy([*FLAT, 500, 500], 1))


@given(
    st.lists(st.floats(-1e300, 1e300) | st.sampled_from([0.0, 1.0, 2.0, 3.0]), max_size=60),
    st.sets(st.integers(0, 60), max_size=4),
    st.booleans(),
)
def test_any_series_gives_changes_in_order(values, noted, exact):
    found = moves(values, exact=exact, noted=sorted(noted))
    assert all(0 <= move.start < move.at < len(values) for move in found)
    assert all(first.at <= second.start for first, second in pairwise(found))
