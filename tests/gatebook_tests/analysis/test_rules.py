import pytest

from gatebook import Figure, bound, no_regression, share, speedup
from gatebook.analysis import compare, findings, rules, validity
from gatebook.record.schema import Arm, Check, Metric, NotMeasured
from support.books import make_case, make_record, timed


def ruling(rule, **fields):
    return rules.rulings(make_record(rules=[rule], **fields))[0]


@pytest.mark.parametrize(("at_least", "outcome"), [(1.9, "pass"), (2.0, "no-verdict"), (2.1, "fail")])
def test_a_rule_is_decided_only_when_the_interval_clears_it(at_least, outcome):
    assert make_record(rules=[speedup("fused", over="eager", at_least=at_least)]).verdict == outcome


def test_each_case_against_the_geometric_mean():
    cases = [make_case(1, fused=2e-3), make_case(2, fused=0.5e-3)]
    assert ruling(speedup("fused", over="eager", at_least=1.5), cases=cases).outcome == "fail"
    mean = ruling(speedup("fused", over="eager", at_least=1.5, across="geomean"), cases=cases)
    assert (mean.outcome, mean.figure.value) == ("pass", pytest.approx(2, rel=0.01))
    assert (
        ruling(speedup("fused", over="eager", at_least=1.5, where={"cols": (2, 3)}), cases=cases).outcome
        == "pass"
    )


def test_a_rule_that_matches_nothing_cannot_pass():
    assert ruling(speedup("fused", over="eager", at_least=1, where={"cols": 7})).why == "no case matches it"


@pytest.mark.parametrize("across", ["each", "geomean", "median"])
def test_a_rule_cannot_pass_without_an_arm_that_it_needs(across):
    cases = [make_case(1), make_case(2, arms=[timed("fused", 1e-3)], order=["0"] * 20)]
    rule = speedup("fused", over="eager", at_least=1, across=across)
    found = ruling(rule, cases=cases, not_measured=[NotMeasured(case="cols-2", arm="eager", reason="No.")])
    assert (found.outcome, found.why) == ("no-verdict", "eager was not measured")
    found = ruling(rule, cases=cases)
    assert (found.outcome, found.why) == ("no-verdict", "a case has no valid arm named eager")


def test_a_bound_on_every_arm_counts_those_that_were_not_measured():
    gap = NotMeasured(case="cols-1024", arm="third", reason="unsupported")
    assert ruling(bound("time", at_most=1)).outcome == "pass"
    assert ruling(bound("time", at_most=1), not_measured=[gap]).outcome == "no-verdict"


def test_a_wrong_arm_fails_a_gate_with_no_rules():
    case = make_case(arms=[Arm(id="a", name="a", wrong="NaN")], order=[])
    assert make_record(rules=[], cases=[case]).verdict == "fail"
    assert make_record(rules=[]).verdict == "none"


def test_an_incomplete_run_can_fail_but_not_pass():
    assert make_record(incomplete="Interrupted.").verdict == "no-verdict"
    assert (
        make_record(incomplete="Interrupted.", rules=[speedup("fused", over="eager", at_least=3)]).verdict
        == "fail"
    )


def test_a_void_check_takes_timed_figures_out_but_not_exact_ones():
    void = [Check(name="cpu-load", state="void", detail="Busy.", case="cols-1024")]
    assert ruling(speedup("fused", over="eager", at_least=1.2), checks=void).outcome == "no-verdict"
    assert (
        ruling(speedup("fused", over="eager", at_least=9, where={"cols": 1024}), checks=void).outcome
        == "no-verdict"
    )
    assert ruling(bound("bytes_moved", at_most=10), checks=void).outcome == "fail"


def test_share_of_a_ceiling():
    assert ruling(share("fused", of="memory", at_least=0.75)).outcome == "pass"
    assert ruling(share("fused", of="memory", at_least=0.85)).outcome == "fail"
    assert ruling(share("fused", of="disk", at_least=0.1)).outcome == "no-verdict"


@pytest.mark.parametrize(
    ("projected", "counted", "outcome"), [(8, 8, "pass"), (64, 8, "fail"), (0, 0, "pass")]
)
def test_one_value_against_another(projected, counted, outcome):
    values = {
        name: Metric(better="neither", value=v)
        for name, v in (("projected", projected), ("counted", counted))
    }
    rule = bound("projected", relative_to="counted", at_least=1, at_most=1)
    assert ruling(rule, cases=[make_case(values=values)]).outcome == outcome


def against(earlier, rule=None, **fields):
    return ruling(rule or no_regression(), baseline=compare.as_baseline(earlier), **fields)


def test_no_regression():
    assert against(make_record()).outcome == "pass"
    assert against(make_record(), cases=[make_case(fused=1.3e-3)]).outcome == "fail"
    assert "no baseline" in ruling(no_regression()).why


def test_no_regression_respects_direction():
    def with_rate(value):
        arm = Arm(id="a", name="a", metrics={"rate": Metric(unit="B/s", better="higher", value=value)})
        return [make_case(arms=[arm], order=[])]

    earlier, rule = make_record(cases=with_rate(100)), no_regression(metric="rate")
    assert [against(earlier, rule, cases=with_rate(v)).outcome for v in (200, 50)] == ["pass", "fail"]


def test_no_verdict_across_hardware_or_timers():
    assert "hardware differs" in against(make_record(environment={"device": "Other"})).why
    assert "timers differ" in against(make_record(), cases=[make_case(timer="cuda-events")]).why


def test_findings_carry_the_stored_numbers():
    record = make_record(rules=[speedup("fused", over="eager", at_least=3, across="geomean")])
    (finding,) = findings.generate(record)
    assert str(rules.rulings(record)[0].figure) in finding.text
    assert "misses the rule of at least 3×" in finding.text


def void_checks(case):
    return [(check.name, check.arms) for check in validity.sample_checks(case) if check.state == "void"]


def shaped(name, factor):
    samples = [s * factor(i) for i, s in enumerate(timed(name, 1e-3, 40).metrics["time"].samples)]
    return Arm(id=name, name=name, metrics={"time": Metric(unit="s", better="lower", samples=samples)})


def test_drift_of_one_arm_is_void_and_shared_drift_is_not():
    def slowing(i):
        return 1 + 0.3 * (i >= 20)

    assert void_checks(make_case(rounds=40, arms=[shaped("a", slowing), shaped("b", lambda i: 1)])) == [
        ("drift", ["a", "b"])
    ]
    assert void_checks(make_case(rounds=40, arms=[shaped("a", slowing), shaped("b", slowing)])) == []


def test_whoever_runs_second_being_faster_is_void():
    arms = [shaped("a", lambda i: 1 - 0.2 * (i % 2)), shaped("b", lambda i: 0.8 + 0.2 * (i % 2))]
    assert void_checks(make_case(rounds=40, arms=arms)) == [("order", ["a", "b"])]


def test_too_few_rounds_are_unknown_and_never_condensed_to_ok():
    checks = validity.sample_checks(make_case(1)) + validity.sample_checks(make_case(2, rounds=8))
    assert {(c.name, c.state) for c in validity.condense(checks)} == {
        ("drift", "unknown"),
        ("order", "unknown"),
    }


@pytest.mark.parametrize(("cache_bytes", "state"), [(2**20, "void"), (2**26, "ok")])
def test_a_rate_above_the_hardware_allows_for_data_in_cache(cache_bytes, state):
    record = make_record(
        cases=[make_case(fused=1e-4)], environment={"device": "CPU", "cache_bytes": cache_bytes}
    )
    assert [check.state for check in validity.rate_checks(record)] == [state]


LOAD = Check(name="cpu-load", state="void", detail="Busy.", case="cols-1024", margin=0.1, unpaired_margin=1)


@pytest.mark.parametrize("across", ["each", "geomean"])
@pytest.mark.parametrize(
    ("at_least", "outcome"), [(1.7, "pass"), (1.9, "no-verdict"), (2.1, "no-verdict"), (2.3, "fail")]
)
def test_load_demands_a_wider_margin(across, at_least, outcome):
    rule = speedup("fused", over="eager", at_least=at_least, across=across)
    assert ruling(rule, cases=[make_case()], checks=[LOAD]).outcome == outcome


def test_load_can_only_have_raised_a_time():
    def outcomes(check):
        limits = (bound("time", arm="fused", at_most=most) for most in (1.1e-3, 0.9e-3, 0.4e-3))
        return [ruling(rule, cases=[make_case()], checks=[check]).outcome for rule in limits]

    assert outcomes(LOAD) == ["pass", "no-verdict", "fail"]
    assert outcomes(LOAD.model_copy(update={"unpaired_margin": None})) == ["pass", "no-verdict", "no-verdict"]


def test_a_drifting_ratio_can_fail_clearly_but_not_pass():
    case = make_case(rounds=40, arms=[shaped("a", lambda i: 3 + 0.5 * (i >= 20)), shaped("b", lambda i: 1)])
    found = [
        ruling(speedup(arm, over=over, at_least=1), cases=[case], checks=validity.sample_checks(case)).outcome
        for arm, over in ("ab", "ba")
    ]
    assert found == ["fail", "no-verdict"]


def test_method_1_still_gives_no_verdict_on_a_ratio_to_zero():
    arms = [
        Arm(id=n, name=n, metrics={"n": Metric(better="lower", value=v)}) for n, v in (("a", 0), ("b", 5))
    ]
    rule, cases = speedup("a", over="b", at_least=1, metric="n"), [make_case(arms=arms, order=[])]
    assert [ruling(rule, cases=cases, method=method).outcome for method in (1, 2)] == ["no-verdict", "pass"]


def test_a_finding_uses_its_rules_label_and_names_only_the_worst_case():
    rule = speedup("fused", over="eager", at_least=1.2, label="Against eager")
    record = make_record(rules=[rule], cases=[make_case(1), make_case(2, fused=1.5e-3)])
    figure = rules.rulings(record)[0].figure
    assert findings.generate(record)[0].text == (
        f"Against eager: {figure} at worst, at cols=2. That meets the rule of at least 1.2×."
    )


def test_the_ends_of_an_interval_never_print_alike():
    assert str(Figure(1.12, 1.118, 1.1232, unit="×")) == "1.120× (1.118–1.123)"
    assert str(Figure(1.12, 1.12, 1.12, unit="×")) == "1.12×"
