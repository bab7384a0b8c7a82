"""`bisect` and `run --commits`."""

import pytest

from gatebook import Figure, UserError, no_regression
from gatebook.analysis.rows import Row
from gatebook.measure.run.heading import stored_rule
from gatebook.record import schema
from gatebook.revisions import bisect, runs
from support.books import gatebook
from support.notes import write
from support.projects import COUNTED, library

BUILD = {"gates/work.py": COUNTED, "gatebook.yaml": "build: test ! -e broken"}


def history(sample, *costs):
    """A commit for each cost. None does not build."""
    commits = []
    for number, cost in enumerate(costs):
        (sample.top / "broken").unlink(missing_ok=True)
        commits.append(sample.commit(BUILD | (library(cost, number) if cost else {"broken": ""})))
    return commits


def test_bisect_skips_what_does_not_build_and_leaves_one_record_apart(sample, one_pair):
    commits = history(sample, 10, None, 10, 12)
    outcome, answer = bisect.Bisection(sample.project(), f"{commits[0]}..").record(sample.book)
    assert (answer["commit"], answer["candidates"]) == (commits[3], [commits[3]])
    record = outcome.entry.record.model
    assert (sample.book.ids(), record.gate) == ([record.id], "work-bisect")
    assert (record.revision.commit, record.baseline.paired.revision.commit) == (commits[3], commits[2])
    assert [row.split("|")[-2].strip() for row in record.sections[0].text.split("\n")[2:]] == [
        "slow",
        "skipped",
        "fast",
        "slow",
    ]
    with pytest.raises(UserError):
        sample.book.open("work@latest")


def test_bisect_says_which_changed_files_it_reached(sample):
    sample.commit(library(10) | {"gates/work.py": COUNTED})
    sample.commit(library(12) | {"other.py": ""})
    shown = gatebook("bisect", "work", "HEAD^..", "--no-record", "--no-profile", cwd=sample.top)
    assert "read 1 of 2 changed files: mylib.py." in shown.stdout


class Scripted(bisect.Bisection):
    """Takes each revision's cost from its source, in place of measuring it."""

    def __init__(self, sample, span, unclear=()):
        super().__init__(sample.project(), span)
        self.sample, self.unclear = sample, list(unclear)

    def cost(self, revision):
        if "broken" in self.sample.git("ls-tree", revision.commit):
            raise UserError("It does not build.")
        return float(self.sample.git("show", f"{revision.commit}:mylib.py").split()[3].rstrip(","))

    def _measure(self, revision, base, rules):
        ratio, rule = self.cost(base) / self.cost(revision), (rules or [no_regression()])[0]
        answer = "slow" if ratio < rule.at_least else "fast"
        if revision.commit in self.unclear:
            self.unclear.remove(revision.commit)
            answer = "unclear"
        return bisect.Probe(revision, base, answer, Figure(ratio, exact=True))

    def _narrow_to(self, ends):
        self._focus, self._rules = set(), [stored_rule(no_regression())]


@pytest.mark.parametrize(
    ("costs", "unclear", "how", "candidates"),
    [
        ((10, 10, 12, 12, 30), [], "found", [2]),
        ((10, 10, 12, 12, 12), [2], "found", [2]),
        ((10, 10, 12, 12, 12), [2, 2], "unclear", [2, 3]),
        ((10, 10, None, 12, 12), [], "skipped", [2, 3]),
        ((100, 102, 104, 106, 108), [], "unclear", [1, 2, 3]),
        ((10, 12, 10), [], "not-slower", []),
    ],
)
def test_bisect_names_a_commit_only_when_it_is_sure(sample, costs, unclear, how, candidates):
    commits = history(sample, *costs)
    end = Scripted(sample, f"{commits[0]}..", [commits[at] for at in unclear]).conclude()
    assert (end.how, end.candidates) == (how, [commits[at] for at in candidates])


@pytest.mark.parametrize(
    ("costs", "good", "candidates"),
    [
        ((10, 12, 12), None, [1]),
        ((10, None, 12), None, [1, 2]),
        ((12, 12, 15), 1, [2]),  # the branch's first slowdown is older than the range
    ],
)
def test_bisect_follows_a_merge_into_its_branch(sample, costs, good, candidates):
    (root,) = history(sample, 10)
    sample.git("checkout", "-b", "feature")
    branch = history(sample, *costs)
    sample.git("checkout", "main")
    sample.commit({"other": ""})
    sample.git("merge", "feature", "--no-edit")
    end = Scripted(sample, f"{root if good is None else branch[good]}..").conclude()
    assert end.candidates == [branch[at] for at in candidates]


def test_bisect_takes_a_fault_for_no_slowdown_and_a_rise_from_zero_for_one():
    case = schema.Case(id="all", arms=[schema.Arm(id="work", name="work")])
    cached = Row(case, "work", Figure(900.0), outcome="fail", fault="work looks like a result cache")
    from_zero = Row(case, "work", None, outcome="fail", span=(0, 0), remark="3 against 0")
    assert [bisect._answer([row], None) for row in (cached, from_zero)] == ["skipped", "slow"]


def test_bisect_names_the_commit_that_runs_past_the_time_limit(sample, one_pair):
    gate = """
        import mylib
        from gatebook import Case, gate
        from gatebook.measure.arm.failures import TimedOut

        def call(cost):
            if cost > 1:
                raise TimedOut("it ran past its time limit")

        @gate("Is it slower?")
        def work():
            yield Case({}, {"work": lambda: call(mylib.COST), "never": lambda: call(2)})
    """
    good, bad = sample.commit(library(1) | {"gates/work.py": gate}), sample.commit(library(2))
    end = bisect.Bisection(sample.project(), f"{good}..").conclude()
    assert (end.how, end.candidates) == ("found", [bad])
    assert end.text.endswith("Against its parent: work ran past its time limit.")


def test_commits_are_paired_with_one_revision_and_a_second_run_resumes(sample, one_pair):
    commits = history(sample, 10, 20, None, 40)

    def fill(steps):
        done = runs.commits(sample.project(), f"{commits[0]}..", steps, None, sample.book)
        return {revision.commit: outcome.entry and outcome.entry.view() for revision, outcome in done}

    first, second = fill(1), fill(None)
    assert (list(first), list(second), second[commits[2]]) == ([commits[3]], commits[1:3], None)
    for at, view, gain in ((3, first[commits[3]], 0.25), (1, second[commits[1]], 0.5)):
        record = view.published
        assert (record.revision.commit, record.baseline.paired.revision.commit) == (commits[at], commits[0])
        assert view.figure("rule/1").value == gain
        assert any("differs between the two revisions" in finding.text for finding in record.findings)


def test_bisect_finds_a_speed_up_when_the_ends_differ_that_way(sample, one_pair):
    commits = history(sample, 10, 10, 5, 5)
    outcome, answer = bisect.Bisection(sample.project(), f"{commits[0]}..").record(sample.book)
    record = outcome.entry.record.model
    assert (answer["commit"], record.revision.commit) == (commits[2], commits[2])
    assert (
        record.findings[0].text.startswith("The first fast commit")
        and "2.0× better" in record.findings[0].text
    )


def test_commits_do_not_end_green_when_the_newest_cannot_be_measured(sample):
    commits = history(sample, 10, 10, None)
    assert gatebook("run", "work", "--commits", f"{commits[0]}..", "--quick").returncode == 4


def test_a_gate_can_read_a_case_that_a_search_no_longer_measures(sample, one_pair):
    first = 'assert (yield Case({"n": 0}, values={"cost": 1})).value("cost").value == 1\n        '
    gate = {"gates/work.py": COUNTED.replace("yield Case", f"{first}yield Case")}
    commits = [sample.commit(library(cost, n) | gate) for n, cost in enumerate((10, 10, 20, 20))]
    assert bisect.Bisection(sample.project(), f"{commits[0]}..").conclude().candidates == [commits[2]]


def test_a_nightly_that_is_slow_from_its_first_night_fails_until_explained(sample, one_pair):
    start, _ = (sample.commit({"gates/work.py": COUNTED} | library(cost)) for cost in (10, 100))
    for _ in range(2):  # with no new commit, too, each night adds a run
        ((_, night),) = runs.commits(sample.project(), f"{start}..", 1, None, sample.book)
    checked = gatebook("changes", "--check", cwd=sample.top)
    assert checked.returncode == 1 and "worse than the fixed commit" in checked.stdout
    write(sample.book, night.entry.folder.name, at=["step"])
    assert gatebook("changes", "--check", cwd=sample.top).returncode == 0
