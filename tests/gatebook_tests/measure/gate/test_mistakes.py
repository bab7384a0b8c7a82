"""Slips in a gate's definition either work as meant or get one clear error."""

import pytest

from gatebook import Case, Metric, Report, UserError, speedup
from support.gates import case_gate, clocked, run_gate

ARMS = {"old": clocked(1.0), "new": clocked(2.0)}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"reference": 4}, "Give a function"),
        ({"rounds": 1e1}, "whole number"),
        ({"cold": "weights.bin"}, "list of files"),
        ({"tolerance": float("nan")}, "zero or more"),
        ({"values": {"size": "big"}}, "finite number"),
    ],
)
def test_a_bad_field_is_named(fields, message):
    with pytest.raises(UserError, match=message):
        run_gate(case_gate(Case({}, ARMS, **fields)))


def test_rules_from_a_generator_are_all_judged():
    def rules():
        yield speedup("new", over="old", at_least=1)

    record = run_gate(case_gate(Case({}, ARMS, rounds=6), rules=rules))
    assert len(record.rules) == 1


def test_one_returned_sentence_is_one_finding():
    record = run_gate(case_gate(Case({}, ARMS, rounds=6), findings=lambda results: "One sentence."))
    assert record.findings[0].text == "One sentence."


@pytest.mark.parametrize("needs", ["absent", ["absent.part"]])
def test_a_missing_module_is_named(needs):
    with pytest.raises(UserError, match="needs absent"):
        run_gate(case_gate(Case({}, ARMS), needs=needs))


def test_one_round_gives_no_verdict():
    record = run_gate(case_gate(Case({}, ARMS, rounds=1), rules=[speedup("new", over="old", at_least=1)]))
    assert record.verdict == "no-verdict"


def test_metrics_of_opposite_directions_have_no_ratio():
    counts = iter(range(1000, 10**6))
    arms = {
        better: lambda better=better: Report(time=1.0, metrics={"n": Metric(next(counts), "", better)})
        for better in ("higher", "lower")
    }
    rule = speedup("higher", over="lower", at_least=0.5, metric="n")
    assert run_gate(case_gate(Case({}, arms, rounds=6), rules=[rule])).verdict == "no-verdict"
