"""Figures and verdicts over pairs of processes."""

import random
from itertools import product

import pytest

from gatebook import no_regression
from gatebook.analysis import figures, guarding, rules, stats
from gatebook.record.schema import Arm, Baseline, Case, Metric, Pairing, Revision
from support.books import make_record


def case(number, levels, rng):
    """Each process has its own level, and 18 to 22 samples close to that."""
    lists = [[level * rng.gauss(1, 0.002) for _ in range(rng.randint(18, 22))] for level in levels]
    time = Metric(unit="s", better="lower", samples=sum(lists, []), processes=[*map(len, lists)])  # noqa: RUF017
    return Case(
        id=f"n-{number}", params={"n": number}, arms=[Arm(id="work", name="work", metrics={"time": time})]
    )


def compared(*levels):
    """A case for each list of the new side's levels. The base's are all 1."""
    rng = random.Random(0)
    new = [case(n, each, rng) for n, each in enumerate(levels)]
    old = [case(n, [1] * len(each), rng) for n, each in enumerate(levels)]
    pairs = {each.id: len(own) for each, own in zip(new, levels, strict=True)}
    paired = Pairing(purpose="against", revision=Revision(commit="a" * 40), name="main", pairs=pairs)
    return make_record(
        cases=new, baseline=Baseline(paired=paired, cases=old), rules=[no_regression()], findings=[]
    )


def test_uneven_lists_give_an_interval_over_the_processes():
    record = compared([0.8, 0.9, 1.1, 1.15, 1.2, 1.2])
    gain, time = (
        rules.rulings(record)[0].figure,
        figures.figure(record.cases[0], record.cases[0].arms[0], "time"),
    )
    assert (gain.n, gain.bounds) == (6, pytest.approx((1 / 1.2, 1 / 0.8), rel=0.01))
    assert (time.n, time.bounds) == (6, pytest.approx((0.8, 1.2), rel=0.01))
    assert record.verdict == "no-verdict"


@pytest.mark.parametrize(("cases", "needed"), [(1, 8), (50, 14)])
def test_a_larger_suite_needs_more_pairs_to_confirm_a_failure(cases, needed):
    others = [[1] * 6] * (cases - 1)
    assert [compared([2] * pairs, *others).verdict for pairs in (needed - 2, needed)] == [
        "no-verdict",
        "fail",
    ]


def ever(stops):
    """The exact chance that `stops(hits, count)` holds at some count, for a fair coin."""
    going, total = {0: 1.0}, 0.0
    for count in range(1, stats.LOOKS[-1] + 1):
        after = dict.fromkeys(range(count + 1), 0.0)
        for (hits, chance), hit in product(going.items(), (0, 1)):
            after[hits + hit] += chance / 2
        going = {hits: chance for hits, chance in after.items() if not stops(hits, count)}
        total += sum(after.values()) - sum(going.values())
    return total


def test_the_stated_error_rates_hold_for_a_ratio_on_the_limit():
    def passes(hits, count):
        return count in stats.LOOKS and stats.over_processes([1] * hits + [0] * (count - hits)).low == 1

    assert 0.02 < ever(passes) <= 0.025
    for cases in (1, 50):
        assert 0 < cases * ever(lambda hits, count, n=cases: stats.evidence(hits, count) >= 40 * n) <= 0.025


def test_the_summary_is_plain():
    record = compared([1] * 6, [3.8] * 12, [0.5] * 6, [0.9, 1, 1, 1, 1, 1.2], [1.01] * 6)
    assert guarding.summary(record, rules.rulings(record)[0]) == [
        "`work` at n=1 is 3.8× slower than main; the limit is 5%.",
        "`work` at n=2 is 2.0× faster than main.",
        "`work` at n=3 is unsure: between 20% slower and 11% faster.",
        "2 of 5 are unchanged: no more than 5% worse than main, and not clearly better.",
    ]
