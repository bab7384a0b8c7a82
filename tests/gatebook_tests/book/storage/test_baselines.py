"""Comparing runs: which record is the baseline, which cases match, and how wide the intervals are."""

import pytest

from gatebook.analysis import compare, rules
from gatebook.analysis.setup import Setup
from gatebook.book.storage import baselines
from gatebook.errors import UserError
from gatebook.record.schema import Arm, Check, Metric, Provenance, Revision, Rule
from gatebook.view.comparison import Comparison
from gatebook.view.view import View
from support.books import gatebook, make_book, make_case, make_record, timed
from support.notes import write
from support.sites import H100, add

RULE = Rule(kind="no-regression", outcome="no-verdict", at_least=1 / 1.05)


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def run(seconds=1e-3, yardstick=1e-4, **fields):
    case = make_case(
        arms=[timed("sum", seconds, noise=0.002)], order=["0"] * 20, yardstick=yardstick, ceilings={}
    )
    return make_record(**{"cases": [case], "rules": [], "findings": []} | fields)


def judged(record, before, history=()):
    update = {"rules": [RULE], "baseline": compare.as_baseline(before, history)}
    return rules.judge(record.model_copy(update=update)).verdict


@pytest.mark.parametrize(
    ("seconds", "yardstick", "verdict"),
    [
        (1.9e-3, 1.9e-4, "no-verdict"),
        (2e-3, 1e-4, "fail"),
        (3.8e-3, 1.9e-4, "fail"),
        (1.08e-3, 1e-4, "no-verdict"),
    ],
)
def test_a_slower_machine_is_no_regression_and_hides_none(seconds, yardstick, verdict):
    assert judged(run(seconds, yardstick), run()) == verdict


def test_a_faster_machine_passes_no_regression():
    steady = [run() for _ in range(6)]
    assert judged(run(1e-3, 0.5e-4), run(), steady) == "no-verdict"


def test_a_series_own_history_sets_the_width():
    steady = [run(1e-3 * (1 + n % 2 / 200)) for n in range(8)]
    restless = [run(1e-3 * (1 + n % 2 / 2)) for n in range(8)]
    assert [judged(run(), run(), history) for history in (steady, restless)] == ["pass", "no-verdict"]
    assert [judged(run(1.3e-3), run(), history) for history in (steady, restless)] == ["fail", "no-verdict"]
    one_real_step = [run(2e-3)] * 4 + steady
    assert judged(run(1.3e-3), run(), one_real_step) == "fail"


def test_lasting_steps_at_new_commits_are_no_noise():
    times = [4e-3] * 4 + [2e-3] * 4 + [1e-3] * 4
    improved = [run(time, revision=Revision(commit=f"{n:040x}")) for n, time in enumerate(times)]
    assert judged(run(1.5e-3), run(), improved) == "fail"
    assert judged(run(1.5e-3), run(), [run(time) for time in times]) == "no-verdict"


def test_a_released_record_keeps_its_narrow_interval():
    assert judged(run(1.08e-3, method=1), run()) == "fail"


def costs(*cases):
    arms = [
        [Arm(id="a", name="a", metrics={"cost": Metric(better="lower", value=cost)})] for *_, cost in cases
    ]
    made = [make_case(id=c[0], params=c[1], arms=a, order=[]) for c, a in zip(cases, arms, strict=True)]
    return run(cases=made)


def test_cases_match_by_parameters_and_exact_values_keep_exact_verdicts():
    before = costs(("shift-1", {"shift": -1}, 9), ("shift-1-2", {"shift": 1}, 5), ("b", {"shift": True}, 1))
    lines = Comparison(View(before), View(costs(("shift-1", {"shift": 1}, 5)))).lines
    assert [(line.bounds, line.reading) for line in lines] == [((1, 1), "no clear change")]
    dearer = Comparison(View(before), View(costs(("x", {"shift": 1}, 5.1))))
    assert [line.reading for line in dearer.lines] == ["worse"]
    assert [each.case.params for each in dearer.unmatched] == [{"shift": -1}, {"shift": True}]
    assert [dearer.outcome(ratio) for ratio in (None, 0.99, 0.9)] == ["pass", "fail", "no-verdict"]


def test_a_void_check_takes_no_verdict_from_an_exact_value():
    def busy(cost):
        arm = timed("sum", 1e-3)
        metrics = arm.metrics | {"cost": Metric(better="lower", value=cost)}
        case = make_case(arms=[arm.model_copy(update={"metrics": metrics})], order=["0"] * 20)
        return run(cases=[case], checks=[Check(name="cpu-load", state="void", detail="Busy.")])

    compared = Comparison(View(busy(5)), View(busy(9)))
    assert [(line.metric, line.reading) for line in compared.lines] == [("cost", "worse")]
    assert (compared.outcome(0.9), compared.outcome(0.1)) == ("fail", "no-verdict")
    update = {
        "rules": [RULE.model_copy(update={"metric": "cost"}), RULE],
        "baseline": compare.as_baseline(busy(5)),
    }
    assert [rule.outcome for rule in rules.judge(busy(9).model_copy(update=update)).rules] == [
        "fail",
        "no-verdict",
    ]


def test_compare_judges_a_cases_own_values():
    def sized(**values):
        sizes = {name: Metric(better="lower", value=value) for name, value in values.items()}
        return View(run(cases=[make_case(arms=[], order=[], values=sizes, ceilings={})]))

    compared = Comparison(sized(binary=5, debug=7), sized(binary=9))
    assert [(line.metric, line.reading) for line in compared.lines] == [("binary", "worse")]
    assert ([each.metric for each in compared.unmatched], compared.outcome(0.9)) == (["debug"], "fail")


def test_a_change_from_zero_is_judged():
    free, dear = (View(costs(("a", {}, cost))) for cost in (0, 3))
    assert [Comparison(*pair).lines[0].reading for pair in ((free, dear), (dear, free))] == [
        "worse",
        "better",
    ]


def test_a_named_case_survives_a_renamed_parameter_but_not_another_value():
    old = make_case(name="save[0]", params={"sink": "disk"})
    assert old.key == make_case(name="save[0]", params={"target": "disk"}).key
    assert old.key != make_case(name="save[0]", params={"sink": "tape"}).key


def test_compare_calls_noise_no_change_and_fails_under_a_ratio(book):
    first, noisy, slow = (book.add_record(run(s)).folder.name for s in (1e-3, 1.05e-3, 2e-3))
    assert [line.reading for line in Comparison(*(book.load(n).view() for n in (first, noisy))).lines] == [
        "no clear change"
    ]
    result = gatebook("compare", first, slow, "--fail-under", 0.8, cwd=book.root)
    assert (result.returncode, "1 of 1 gains are surely under 0.8×" in result.stdout) == (1, True)


def test_good_is_the_newest_sound_record_of_this_hardware_and_options(book):
    good = add(book, 1)
    add(book, 2, cases=[make_case(fused=4e-3)])
    add(book, 3, incomplete="Interrupted.")
    add(book, 4, checks=[Check(name="drift", state="void", detail="Moved.")])
    write(book, add(book, 5), kind="retraction")
    narrow = add(book, 6, provenance=Provenance(gatebook="0", options={"rows": 8}, changed=["rows"]))
    add(book, 7, quick=True)
    assert book.open("softmax@good").folder.name == good
    elsewhere = add(book, 8, environment=H100)
    newer_option = make_record(provenance=Provenance(gatebook="0", options={"rows": 64}))
    assert book.open("softmax@good", Setup.of(newer_option)).folder.name == good
    for name in (narrow, elsewhere):
        assert book.open("softmax@good", Setup.of(book.load(name).record.model)).folder.name == name
    labelled = make_record(environment=H100 | {"machine_label": "rack-2"})
    with pytest.raises(UserError, match="no record on rack-2: Test H100"):
        book.open("softmax@good", Setup.of(labelled))


def test_a_baseline_that_failed_is_warned_of(book):
    add(book, 1, cases=[make_case(fused=4e-3)])
    said = []
    baselines.choose(book, "softmax@latest", None, said.append)
    assert "itself failed" in said[0] and "softmax@good" in said[0]
