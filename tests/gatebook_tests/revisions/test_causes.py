"""Profiling in real workers. The times that decide are made up, and a cause sleeps."""

import sys

import pytest

from gatebook.analysis import stats
from gatebook.measure.gate.request import CommandLine
from gatebook.measure.profile import explaining
from gatebook.render import causes, markdown
from gatebook.revisions import bisect, runs
from support.books import gatebook, gatebook_json

GATE = """
    import mylib
    from gatebook import Case, Report, gate, speedup

    @gate("Is it slower?")
    def work():
        for n in (1, 2, 3):
            result = yield Case({"n": n}, {"work": lambda: Report(time=mylib.work(n))}, rounds=6)
            assert all(result.figure(arm).value for arm in result.arms)
"""
FAST = "import os, sys, time\ndef work(n):\n    return 0.001\n"


def slow(when="n > 1", fault="pass"):
    return f"""
        import os, sys, time
        def wait():
            time.sleep(0.004)
        def work(n):
            if n == 2 and (sys.getprofile() or (hasattr(sys, "monitoring") and sys.monitoring.get_tool(2))):
                {fault}
            if {when}:
                wait()
                return 0.005
            return 0.001
    """


@pytest.fixture(autouse=True)
def briefly(monkeypatch, one_pair):
    """One pair of processes decides, and two profile."""
    monkeypatch.setattr(stats, "ratio_over_processes", lambda r, _: stats.Figure(r[0], unit="×", exact=True))
    monkeypatch.setattr(explaining, "PAIRS", 2)


def against(sample, before, after, **request):
    sample.commit({"gates/work.py": GATE, "mylib.py": before})
    sample.write({"mylib.py": after})
    outcome = runs.against(sample.project(**request), "HEAD", sample.book)
    assert outcome.ending.how == "finished"
    return outcome.entry.view()


def test_the_cases_that_fail_are_explained(sample):
    view = against(sample, FAST, slow())
    assert (view.verdict, [each.case for each in view.published.profiles]) == ("fail", ["n-2", "n-3"])
    first = causes.as_json(view)[0]
    assert (first["kind"], first["name"], first["before"]) == ("function", "time.sleep", 0)
    assert first["after"] >= 0.003
    assert first["caller"]["file"] == "mylib.py" and first["caller"]["changed"]
    comment = markdown.comment(view, sample.book.settings)
    assert comment.index("Verdict") < comment.index("`time.sleep` takes") < comment.index("### Rules")
    stacks = (sample.book.records / view.published.id / "profile-1.speedscope.json").read_text()
    assert '"wait"' in stacks and '"file":"/' not in stacks


@pytest.mark.parametrize(
    ("before", "after", "profile", "cases"),
    [
        (FAST, f"{FAST}#", None, 0),
        (FAST, slow(), False, 0),
        (FAST, f"{FAST}#", True, 3),
        (slow(), FAST, None, 2),
    ],
    ids=["a pass", "--no-profile", "--profile", "an improvement"],
)
def test_which_cases_are_profiled(sample, before, after, profile, cases):
    profiles = against(sample, before, after, profile=profile).published.profiles
    assert [each.missing for each in profiles] == [None] * cases


@pytest.mark.parametrize(
    ("fault", "why"),
    [("os._exit(9)", "exited with status 9"), ("time.sleep(600)", "It hung"), ("import no_such", "no_such")],
)
def test_a_profiler_that_fails_costs_only_its_causes(sample, monkeypatch, fault, why):
    monkeypatch.setattr(explaining, "PATIENCE", 2.0 if "sleep" in fault else 20.0)
    record = against(sample, FAST, slow(fault=fault)).published
    lost, kept = record.profiles
    assert (record.verdict, record.incomplete, len(record.cases)) == ("fail", None, 3)
    assert why in lost.missing
    assert kept.causes[0].name == "time.sleep"


def test_a_run_that_is_interrupted_while_profiling_has_its_whole_record(sample):
    record = against(sample, FAST, slow(fault="os.kill(os.getppid(), 2); time.sleep(600)")).published
    assert (record.verdict, record.incomplete) == ("fail", None)
    assert {each.missing for each in record.profiles} == {"Profiling was interrupted."}


def test_a_suite_with_a_pedantic_test(sample):
    suite = """
        import mylib
        def test_first(benchmark):
            benchmark.pedantic(mylib.work, (1,))
        def test_second(benchmark):
            assert benchmark.pedantic(mylib.work, (3,), rounds=2)
    """
    sample.commit({"test_speed.py": suite, "mylib.py": FAST})
    sample.write({"mylib.py": slow()})
    view = runs.against(sample.project("test_speed.py", within=9), "HEAD", sample.book).entry.view()
    first = causes.as_json(view)[0]
    assert (first["arm"], first["name"]) == ("test_second", "time.sleep")


def test_bisect_explains_the_commit_that_it_finds(sample):
    good = sample.commit({"gates/work.py": GATE, "mylib.py": FAST})
    bad = sample.commit({"mylib.py": slow("n == 3")})
    outcome, answer = bisect.Bisection(sample.project(), f"{good}..").record(sample.book)
    assert answer["commit"] == bad
    assert "`time.sleep` takes" in [*causes.first(outcome.entry.view())][1]


def test_a_command_has_its_use_of_the_system_and_its_python_functions(sample):
    hidden = {"sitecustomize.py": "import builtins\nbuiltins.STATUS = 3\n"}
    sample.commit({"tool.py": "raise SystemExit(STATUS)\n", **hidden})
    sample.write({"tool.py": "import time\nkept = b'x' * 2**25\ntime.sleep(0.1)\nraise SystemExit(STATUS)\n"})
    line = CommandLine([f"tool={sys.executable} tool.py"], status=3)
    project = sample.project("", commands=line, settings=["rounds=2"], profile=True)
    (profile,) = runs.against(project, "HEAD", sample.book).entry.view().published.profiles
    assert set(profile.facts) == {"user_time", "system_time", "page_faults", "peak_memory"}
    assert profile.facts["peak_memory"][1] - profile.facts["peak_memory"][0] > 2**24
    sleep = next(each for each in profile.causes if each.name == "time.sleep")
    assert sleep.caller.file == "tool.py"


def test_both_arms_of_a_failed_speedup_rule(sample):
    arms = '{"work": lambda: Report(time=mylib.work(n)), "old": lambda: Report(time=0.001)}'
    gate = GATE.replace('{"work": lambda: Report(time=mylib.work(n))}', arms)
    gate = gate.replace('?")', '?", rules=[speedup("work", over="old", at_least=0.5)])')
    sample.write({"gates/work.py": gate, "gates/mylib.py": slow("n == 3")})
    result = gatebook("run", "work")
    assert result.returncode == 1
    assert (
        "Why work at n=3 is 5.0× slower than old:\nCause 1: time.sleep takes"
        in result.stdout.split("Verdict")[1]
    )
    first = gatebook_json("show", "work@latest", "--format", "json")["causes"][0]
    assert (first["case"], first["arm"], first["over"], first["before"]) == ("n=3", "work", "old", 0)
