"""`--only`, `--resume` and the lines of progress."""

import json
import re

import pytest
from typer.testing import CliRunner

from gatebook.analysis import stats
from gatebook.book.integrity.verify import verify
from gatebook.cli import application
from gatebook.errors import UserError
from gatebook.measure.run.portion import Share
from gatebook.view.answers import what_stands
from gatebook.view.summary import summarise
from support.projects import Sample, library

GATE = """
    import os
    from gatebook import *
    import mylib

    def work(n):
        with open(os.environ["CALLS"], "a") as calls:
            print(n, file=calls)
        if n == 2:
            import late
        return Report(metrics={"cost": mylib.COST * n})

    def findings(results):
        yield f"The costs add up to {sum(c.figure('a', 'cost').value for c in results.cases()):.0f}."

    RULE = no_regression(metric="cost") if "PAIRED" in os.environ else bound("cost", at_most=4)

    @gate("Cheap?", rules=[RULE], findings=findings)
    def sweep(last: int = 4):
        for n in range(1, last + 1):
            if str(n) == os.environ.get("BAD"):
                raise RuntimeError("a bad case")
            yield Case({"n": n}, {"a": lambda: work(n)}, timer="none")
            if str(n) == os.environ.get("VOID"):
                yield Check("own", "void", "It was disturbed.")
            if n == 1:
                yield Attachment("first.txt", os.environ.get("BAD", "none"))
"""
SUITE = """
    import os, pytest

    @pytest.mark.parametrize("n", [1, 2, 3])
    def test_it(benchmark, n):
        benchmark.pedantic(abs, [n])
        if n == 2 and "BAD" in os.environ:
            os._exit(1)
        assert n != 2
"""


@pytest.fixture
def sample(tmp_path, monkeypatch):
    made = Sample(tmp_path / "my project")
    made.write({"gates/sweep.py": GATE, "late.py": "", "data.json": "1"} | library(1))
    monkeypatch.chdir(made.top)
    monkeypatch.syspath_prepend(made.top)
    monkeypatch.setenv("CALLS", str(tmp_path / "calls"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return made


@pytest.fixture
def run(sample, capfd, tmp_path):
    def call(*words, code=0, **env):
        """The new record, what the run printed, and the cases whose arms were called."""
        calls = tmp_path / "calls"
        calls.write_text("")
        with pytest.MonkeyPatch.context() as patch:
            for name, value in env.items():
                patch.setenv(name, value)
            assert application()(["run", *words, "--json"], standalone_mode=False) == code
        printed = capfd.readouterr()
        record = sample.book.load(json.loads(printed.out)["id"]).record.model
        return record, printed.err, sorted(set(map(int, calls.read_text().split())))

    return call


def test_a_resumed_run_measures_what_was_lacking_and_reads_like_a_whole_one(sample, run):
    sample.commit({".gitignore": "__pycache__\n"})
    stopped, said, _ = run("sweep", "--set", "last=5", "--quick", code=4, BAD="3")
    assert f"--resume {stopped.id}" in said
    sample.commit({"gatebook.yaml": "machines: {}\n"})
    further, _, called = run("--resume", stopped.id, code=4, BAD="4")
    assert (called, len(further.cases)) == ([3], 3)
    whole, said, called = run("sweep", "--resume", further.id, code=1)
    assert called == [4, 5] and "[4] n=4" in said
    assert (whole.incomplete, whole.resumes) == (None, further.id)
    assert [sample.book.load(each.id).view().status for each in (stopped, further)] == ["superseded"] * 2
    assert (sample.book.records / whole.id / "first.txt").read_text() == "3"
    plain = run("sweep", "--set", "last=5", "--quick", code=1)[0]
    for field in ("cases", "checks", "findings", "rules", "provenance", "verdict"):
        assert getattr(whole, field) == getattr(plain, field), field
    assert verify(sample.book).violations == []
    for record, why in ((stopped, f"superseded by {further.id}"), (whole, "nothing to resume")):
        with pytest.raises(UserError, match=why):
            run("--resume", record.id)


@pytest.mark.parametrize("in_git", [True, False])
def test_other_code_options_or_hardware_are_refused(sample, run, in_git):
    if in_git:
        sample.commit({".gitignore": "__pycache__\n"})
    stopped = run("sweep", code=4, BAD="3")[0]
    edits = {"mylib.py": "COST = 1.0", "late.py": "X = 1", "gates/sweep.py": GATE.replace("most=4", "most=5")}
    for name, text in (edits | ({"data.json": "2"} if in_git else {})).items():
        before = (sample.top / name).read_text()
        sample.write({name: text})
        with pytest.raises(UserError, match=f"other code: {name} has changed"):
            run("--resume", stopped.id)
        sample.write({name: before})
    if in_git:
        sample.commit({"data.json": "3"})
        with pytest.raises(UserError, match="other code: the commit is"):
            run("--resume", stopped.id)
    else:
        for words, why in (
            (["--set", "last=3"], "options: the option last is 3, not 4"),
            (["--only", "n=3"], "options: --only"),
            (["--machine", "other"], "hardware or software: machine_label is other"),
        ):
            with pytest.raises(UserError, match=why):
                run("--resume", stopped.id, *words)
    assert sample.book.ids() == [stopped.id]


def test_what_follows_the_last_finished_case_still_counts(sample, run):
    stopped = run("sweep", code=4, BAD="3")[0]
    whole = run("--resume", stopped.id, VOID="2")[0]
    assert [(check.name, check.case) for check in whole.checks if check.state == "void"] == [("own", "n-2")]
    sample.write({"test_speed.py": SUITE})
    stopped, said, _ = run("test_speed.py", code=4, BAD="yes")
    assert re.search(r"\[2/3\] test=test_it, n=2  \(about \d+ s left\)", said)
    whole = run("--resume", stopped.id, code=1)[0]
    assert [bool(case.arms[0].wrong) for case in whole.cases] == [False, True, False]


def test_a_total_is_given_only_if_it_is_known(run):
    assert "[2] n=2" in run("sweep")[1]
    assert re.search(r"\[2/~4\] n=2  \(about \d+ s left\)", run("sweep")[1])
    assert "[2] n=2" in run("sweep", "--set", "last=3")[1]


def test_a_parts_pass_never_stands_for_the_whole(sample, run):
    failed = run("sweep", "--set", "last=5", code=1)[0]
    part, _, called = run("sweep", "--set", "last=5", "--only", "n=1,n=3")
    assert called == [case.params["n"] for case in part.cases] == [1, 3]
    assert (part.verdict, part.only) == ("pass", {"n": ["1", "3"]})
    summaries = [summarise(entry.view()) for entry in sample.book.entries([])]
    assert [(each.verdict, each.current.id) for each in what_stands(summaries)] == [("fail", failed.id)]
    assert [each.verdict for each in what_stands(s for s in summaries if s.only)] == ["no-verdict"]
    with pytest.raises(UserError, match="no record"):
        sample.book.open("sweep@good")

    def printed(*words):
        return CliRunner().invoke(application(), words, catch_exceptions=False).stdout

    assert "a part of the gate" in printed("show", part.id)
    assert json.loads(printed("show", part.id, "--format", "json"))["only"] == "n=1|3"
    assert "only n=1|3" in printed("list")
    with pytest.raises(UserError, match="is only a part"):
        printed("note", failed.id, "--by", part.id, "--text", "Mended.")
    with pytest.raises(UserError, match="no case that --only chooses"):
        run("sweep", "--only", "m=1")


def test_a_comparison_resumes_with_its_undecided_cases(sample, run, monkeypatch):
    monkeypatch.setattr(stats, "LOOKS", (1,))
    monkeypatch.setenv("PAIRED", "1")
    sample.write(
        {
            "gates/sweep.py": GATE.replace(
                "def findings(results):", "def findings(results):\n        os.environ['FINE']"
            )
        }
    )
    sample.commit({".gitignore": "__pycache__\n"})
    sample.write({"mylib.py": "COST = 1  # edited"})
    stopped = run("sweep", "--against", "HEAD", code=4)[0]
    whole = run("--resume", stopped.id, FINE="1")[0]
    assert (whole.cases, whole.baseline.cases) == (stopped.cases, stopped.baseline.cases)
    assert (whole.verdict, whole.baseline.paired.reached) == ("pass", ["mylib.py"])


@pytest.mark.parametrize("jobs", [2, 3, 7])
def test_each_case_is_one_jobs_and_each_column_is_spread(jobs):
    owners = [[job for job in range(jobs) if Share(job, jobs).has(n)] for n in range(jobs**2)]
    for line in (owners[:jobs], owners[::jobs]):
        assert sorted(line) == [[job] for job in range(jobs)]
