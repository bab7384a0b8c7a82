import math
import random
from collections import Counter
from itertools import islice, pairwise

import pytest

from gatebook import Case, speedup
from gatebook.measure.timing import schedule
from support.gates import case_gate, clocked, run_gate


@pytest.mark.parametrize("arms", range(1, 10))
def test_a_block_is_balanced(arms):
    rounds = list(islice(schedule.orders(arms, random.Random(0)), schedule.block(arms)))
    places = Counter((place, arm) for order in rounds for place, arm in enumerate(order))
    follows = Counter(pair for order in rounds for pair in pairwise(order))
    assert (len(places), len(set(places.values()))) == (arms * arms, 1)
    assert (len(follows), len(set(follows.values()))) == (arms * (arms - 1), min(1, arms - 1))


def noisy(rng, centre, spread, n):
    return [centre * math.exp(rng.gauss(0, spread)) for _ in range(n)]


def test_more_noise_gets_more_rounds_within_the_budget():
    rng = random.Random(0)
    calm, wild = ([noisy(rng, 1, spread, 8) for _ in range(2)] for spread in (0.001, 0.2))
    assert (schedule.plan(calm, 0.01, 1.5), schedule.plan(wild, 0.002, 1.5)) == (32, 300)
    assert [schedule.plan(wild, cost, 1.5) for cost in (0.03, 1, 10)] == [50, 16, 6]


def test_a_tight_rule_gets_a_finer_interval():
    aims = [schedule.precision([speedup("a", over="b", at_least=x)]) for x in (1 / 1.05, 1 / 1.01, 1)]
    assert aims == pytest.approx([0.01, 0.005, 0.01], rel=0.01)


def test_the_top_up_is_blind_to_the_result():
    rng = random.Random(0)
    a, b = noisy(rng, 1, 0.05, 32), noisy(rng, 1, 0.05, 32)
    sizes = {schedule.top_up([a, [x * factor for x in b]], 0.002, 1.5) for factor in (0.5, 1, 1.05, 4)}
    assert len(sizes) == 1 and sizes != {0}


def test_warm_up_lasts_until_times_settle():
    record = run_gate(case_gate(Case({}, {"a": clocked(lambda call: max(1, 0.9**call * 20))})), quick=False)
    assert max(record.cases[0].arms[0].metrics["time"].samples) == 1
    assert ("warm-up", "ok") in [(check.name, check.state) for check in record.checks]


def test_the_recorded_order_is_the_one_that_ran():
    log = []
    arms = {name: clocked(lambda call, name=name: log.append(name) or 1) for name in "abc"}
    (case,) = run_gate(case_gate(Case({}, arms, rounds=12))).cases
    assert log[-36:] == ["abc"[int(position)] for entry in case.order for position in entry.split()]


def simulated(slowdown, trials):
    rng = random.Random(5)

    def arm(centre):
        return clocked(lambda call: centre * math.exp(rng.gauss(0, 0.03)) * (3 if rng.random() < 0.1 else 1))

    rules = [speedup("new", over="old", at_least=1 / 1.05)]
    runs = (case_gate(Case({}, {"old": arm(1), "new": arm(slowdown)}), rules=rules) for _ in range(trials))
    return Counter(run_gate(each, quick=False).verdict for each in runs)


def test_verdicts_on_simulated_noise(monkeypatch):
    seeded = random.Random(6)
    orders = schedule.orders
    monkeypatch.setattr(schedule, "orders", lambda arms, rng: orders(arms, seeded))
    same, slower = simulated(1.0, 10), simulated(1.1, 10)
    assert same["fail"] == 0 and same["pass"] >= 9
    assert slower["pass"] == 0 and slower["fail"] >= 9
