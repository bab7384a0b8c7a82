"""Percentiles, peak memory and replicates."""

import random
import sys
import tracemalloc

import pytest
import torch

from gatebook import Arm, Case, Command, Metric, bound, speedup
from gatebook.analysis import rules, stats
from support.gates import case_gate, clocked, run_gate


def stalling():
    return clocked(lambda call: 0.2 if call % 20 == 19 else 0.006)


def test_a_rule_on_a_percentile_gets_the_rounds_that_it_needs():
    limits = [bound(name, at_most=0.01) for name in ("time", "p90", "p99")]
    record = run_gate(case_gate(Case({}, {"a": stalling()}), rules=limits))
    assert [rule.outcome for rule in record.rules] == ["pass", "pass", "fail"]
    assert len(record.cases[0].order) >= 368


def test_too_few_rounds_for_a_percentile_say_how_many_it_needs():
    record = run_gate(case_gate(Case({}, {"a": lambda: 1}, rounds=20), rules=[bound("p99", at_most=1)]))
    assert rules.rulings(record)[0].why == "an interval for p99 needs 368 samples or more: set rounds=368"
    assert record.cases[0].arms[0].calls == 1


def test_a_percentile_of_a_gates_own_samples():
    case = Case({}, values={"latency": Metric([n / 10 for n in range(1, 1001)], "ms")}, timer="none")
    (ruling,) = rules.rulings(run_gate(case_gate(case, rules=[bound("latency.p95", at_most=0.1)])))
    assert (ruling.outcome, str(ruling.figure)) == ("pass", "95.0 ms (93.6–96.4)")


@pytest.mark.parametrize(("share", "n"), [(0.5, 6), (0.95, 72), (0.99, 368)])
def test_a_percentiles_interval_holds_the_truth_95_times_in_100(share, n):
    assert stats.samples_needed(share) == n
    assert stats.quantile(range(n - 1), share).bounds is None
    rng = random.Random(0)
    spans = [stats.quantile([rng.random() for _ in range(n)], share).bounds for _ in range(500)]
    assert sum(low <= share <= high for low, high in spans) >= 468


def test_a_heavy_tail_is_mentioned():
    record = run_gate(case_gate(Case({}, {"stalls": stalling(), "steady": clocked(0.007)}, rounds=40)))
    assert record.findings[-1].text.startswith(
        "`stalls` has a heavy tail: its median is 6.00 ms, but 2 of 40 samples took up to 200 ms"
    )


def test_peak_memory_of_python_and_native_allocations_is_measured_outside_the_rounds():
    traced = []
    arms = {
        "python": lambda: len(bytearray(2 * 10**7)),
        "torch": lambda: torch.ones(5 * 10**6).numel(),
        "none": lambda: traced.append(tracemalloc.is_tracing()),
    }
    case = Case({}, arms, rounds=6, seconds=0.01)
    (ruling,) = rules.rulings(run_gate(case_gate(case, rules=[bound("peak_memory", at_most=10**7)])))
    assert [row.outcome for row in ruling.rows] == ["fail", "fail", "pass"]
    assert [row.figure.value for row in ruling.rows] == pytest.approx([2e7, 2e7, 0], abs=3e6)
    assert sum(traced) == 1


def test_a_commands_peak_is_its_own_and_not_its_parents():
    arms = {"small": Command(["true"]), "large": Command([sys.executable, "-S", "-c", "b'x' * 50_000_000"])}
    small, large = run_gate(case_gate(Case({}, arms, timer="none", memory=True))).cases[0].arms
    assert max(small.metrics["peak_memory"].samples) < 2e7 < 5e7 < min(large.metrics["peak_memory"].samples)


def by_seed(seeds, new, rule):
    rng = random.Random(0)

    def arm(centre):
        return Arm(lambda: 0, values={"loss": rng.gauss(centre, 0.05), "error": abs(rng.gauss(0, 1))})

    cases = [
        Case({"size": 1, "seed": n}, {"old": arm(1), "new": arm(new)}, timer="none") for n in range(seeds)
    ]
    return rules.rulings(run_gate(case_gate(*cases, rules=[rule])))[0]


@pytest.mark.parametrize("across", ["each", "geomean"])
def test_seeds_are_samples(across):
    rule = speedup("new", over="old", at_least=1, metric="loss", across=across)
    assert by_seed(3, 1, rule).why == "3 seeds give no interval: 6 or more are needed"
    rulings = [by_seed(12, new, rule) for new in (0.7, 1, 1.3)]
    assert [ruling.outcome for ruling in rulings] == ["pass", "no-verdict", "fail"]
    assert all(r.figure.n == 12 and {row.outcome for row in r.rows} == {r.outcome} for r in rulings)


def test_an_error_must_be_within_its_bound_for_every_seed():
    ruling = by_seed(30, 1, bound("error", arm="new", at_most=1.5))
    assert (ruling.outcome, {row.outcome for row in ruling.rows}) == ("fail", {"pass", "fail"})
