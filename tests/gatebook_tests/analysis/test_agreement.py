"""Whether a rerun replicates, in seeded trials with made-up noise."""

import random
from collections import Counter

import pytest

from gatebook.analysis import agreement, rules
from gatebook.record.schema import Arm, Case, Check, Metric, Rule
from support.books import make_record

SPEEDUP = Rule(kind="speedup", arm="new", over="old", at_least=1.1, outcome="no-verdict")
TIME = Rule(kind="bound", arm="new", at_most=1.0, outcome="no-verdict")


def run(rng, ratio, *, cases=3, noise=0.1, drift=0.03, speed=None, judged=(SPEEDUP,), **fields):
    """Each sample strays by `noise`, each arm of a run by `drift`, and the machine by up to 3×."""
    speed = speed or rng.uniform(1, 3)

    def arm(name, seconds):
        level = seconds * speed * rng.lognormvariate(0, drift)
        samples = [level * rng.lognormvariate(0, noise) for _ in range(30)]
        return Arm(id=name, name=name, metrics={"time": Metric(unit="s", better="lower", samples=samples)})

    made = [Case(id=f"n-{n}", params={"n": n}, arms=[arm("old", ratio), arm("new", 1)]) for n in range(cases)]
    return rules.judge(make_record(cases=made, rules=list(judged), findings=[], **fields))


def outcome(old, new):
    return agreement.overall(point.outcome for point in agreement.points(old, new))


def trials(recorded, true, count=200, **how):
    rng = random.Random(0)
    return Counter(outcome(run(rng, recorded, **how), run(rng, true, **how)) for _ in range(count))


@pytest.mark.parametrize("noise", [0.02, 0.1])
def test_a_true_record_with_a_clear_margin_replicates(noise):
    found = trials(1.6, 1.6, noise=noise)
    assert found["replicates"] >= 190 and not found["differs"], found


@pytest.mark.parametrize("noise", [0.02, 0.1, 0.5])
@pytest.mark.parametrize(("recorded", "true"), [(3.2, 1.6), (1.6, 3.2), (1.6, 0.8)])
def test_a_ratio_that_was_twice_off_never_replicates(recorded, true, noise):
    found = trials(recorded, true, 100, cases=1, noise=noise)
    assert not found["replicates"] and (noise > 0.1 or found["differs"] == 100), found


def test_what_was_not_settled_is_unclear():
    rng = random.Random(1)
    old = run(rng, 1.6)
    assert outcome(old, run(rng, 1.6, cases=2)) == "unclear"
    assert outcome(old, run(rng, 1.6, judged=[])) == "unclear"
    assert outcome(old, run(rng, 4, checks=[Check(name="load", state="void", detail="Busy.")])) == "unclear"


def test_a_time_differs_only_on_the_same_hardware():
    rng = random.Random(2)
    old = run(rng, 1, speed=0.5, judged=[TIME])
    assert outcome(old, run(rng, 1, speed=0.1, judged=[TIME])) == "replicates"
    assert outcome(old, run(rng, 1, speed=2, judged=[TIME])) == "differs"
    assert outcome(old, run(rng, 1, speed=2, judged=[TIME], environment={"device": "Other"})) == "unclear"


def test_with_no_rule_the_ratios_of_arms_decide():
    rng = random.Random(3)
    old = run(rng, 2, judged=[])
    assert [outcome(old, run(rng, ratio, judged=[])) for ratio in (2, 4)] == ["replicates", "differs"]
    alone = old.model_copy(update={"cases": [c.model_copy(update={"arms": c.arms[:1]}) for c in old.cases]})
    assert outcome(alone, alone) == "unclear"


def test_a_limit_that_both_runs_meet_does_not_hide_a_ratio_twice_off():
    rng = random.Random(4)
    old, *reruns = (run(rng, ratio, speed=0.5, judged=[TIME]) for ratio in (4, 4, 2))
    assert [outcome(old, new) for new in reruns] == ["replicates", "differs"]


def test_a_void_rerun_replicates_nothing():
    rng, void = random.Random(5), [Check(name="load", state="void", detail="Busy.")]
    assert outcome(run(rng, 2, judged=[]), run(rng, 2, judged=[], checks=void)) == "unclear"
