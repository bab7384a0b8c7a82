import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import annotated_types
import psutil
import pytest

from gatebook.analysis import stats
from gatebook.measure.gate.request import CommandLine
from gatebook.revisions import runs
from support.books import ROOT, gatebook
from support.projects import COUNTED, library

MANY = """
    import random, sys
    from pathlib import Path
    sys.path.insert(0, str(Path(__file__).parents[1] / "src"))
    import helper, mylib
    from gatebook import Case, Report, gate, speedup

    def findings(results):
        yield f"It takes {results.cases(name='slower')[0].figure('work').short}."

    def timed(seconds, output=None):
        return lambda: Report(output, time=seconds * helper.UNIT)

    rules = [speedup("work", over="peer", at_least=2, where={"name": "slower"})]

    @gate("Is it slower?", rules=rules, findings=findings)
    def work():
        cases = {
            "slower": {"work": timed(mylib.COST, {"a", "b", "c"}), "peer": timed(100, mylib.__file__)},
            "other output": {"work": timed(1, mylib.OUTPUT)},
            "random output": {"work": timed(1, random.random())},
            "new arm": {"work": timed(1), "new": lambda: timed(mylib.NEW)()},
            "new" if hasattr(mylib, "NEW") else "dropped": {"work": timed(1)},
        }
        for name, arms in cases.items():
            yield Case({"name": name}, arms, rounds=12)
"""


def against(sample, revision="HEAD", **request):
    return runs.against(sample.project(**request), revision, sample.book)


def gains(outcome):
    assert outcome.entry, outcome.ending
    return outcome.entry.view().figure("rule/1").value


def test_one_record_holds_both_sides_whatever_leads_to_the_working_tree(sample):
    base = sample.commit(library(10, name="src/mylib/__init__.py"))
    sample.write({"src/mylib/__init__.py": "COST, OUTPUT, NEW = 12, 2, 1"})
    sample.write({"gates/work.py": MANY, "gates/helper.py": "UNIT = 0.001"})
    env = {"PYTHONPATH": os.pathsep.join([str(sample.top / "src"), str(ROOT / "tooling")])}
    result = gatebook("run", "work", "--against", "HEAD", "--json", env=env)
    assert result.returncode == 1, result.stderr
    view = sample.book.open(json.loads(result.stdout)["id"]).view()
    record, paired = view.published, view.published.baseline.paired
    assert (record.revision.commit, record.revision.dirty, paired.revision.commit) == (base, True, base)
    assert [(rule.kind, rule.outcome) for rule in record.rules] == [
        ("speedup", "pass"),
        ("no-regression", "fail"),
    ]
    figure = view.figure("rule/2")
    assert (figure.low, figure.high, figure.n) == (pytest.approx(10 / 12), pytest.approx(10 / 12), 12)
    assert record.findings[0].text == "It takes 12.0 ms."
    assert [case.params["name"] for case in record.cases for arm in case.arms if arm.wrong] == [
        "other output"
    ]
    checks = {check.name: check for check in record.checks}
    assert (paired.changed, paired.reached) == (1, ["src/mylib/__init__.py"])
    assert record.cases[0].arms[0].metrics["time"].processes == [2] * 12
    assert "varies from run to run" in checks["same-output"].detail
    listed = "\n".join(gap.reason for gap in record.not_measured)
    for words in ("new is not compared", "AttributeError", "no such case there", "name=dropped ran on"):
        assert words in listed
    assert str(sample.top.parent) not in (sample.book.records / record.id / "record.yaml").read_text()
    assert not list(sample.top.rglob("__pycache__"))


def test_an_unclear_case_gets_more_pairs_and_a_clear_one_does_not(sample, monkeypatch):
    gate = """
        import mylib
        from pathlib import Path
        from gatebook import Case, Report, gate

        @gate("Is it slower?")
        def work():
            with Path("starts").open("a") as log:
                log.write(str(mylib.COST))
            first = Path("starts").read_text() == "2"
            for name in ("clear", "unclear"):
                seconds = 2 if first and name == "unclear" else 1
                yield Case({"name": name}, {"work": lambda: Report(time=seconds)}, rounds=6)
    """
    monkeypatch.setattr(stats, "LOOKS", (6, 8))
    sample.commit(library(1) | {"gates/work.py": gate})
    sample.write(library(2))
    record = against(sample).entry.record.model
    assert record.baseline.paired.pairs == {"name-clear": 6, "name-unclear": 8}
    assert record.verdict == "no-verdict"


@pytest.mark.usefixtures("one_pair")
class TestInOnePair:
    def test_cases_after_a_new_one_or_in_another_order_are_still_paired(self, sample):
        gate = COUNTED.replace("yield Case({}", 'for n in mylib.OUTPUT: yield Case({"n": n}')
        sample.commit(library(4, [2, 1]) | {"gates/work.py": gate, "gatebook.yaml": "compare_outputs: false"})
        sample.write(library(5, [0, 1, 2]))
        outcome = against(sample)
        assert (gains(outcome), outcome.entry.record.model.baseline.paired.pairs) == (
            0.8,
            {"n-1": 1, "n-2": 1},
        )

    @pytest.mark.parametrize("error", ["MemoryError", "NotImplementedError"])
    def test_an_arm_that_the_change_keeps_from_running_fails(self, sample, error):
        gate = COUNTED.replace('}, timer="none"', ', "other": mylib.other}, timer="none"')
        gate = gate.replace('metric="cost"', "").replace('timer="none"', "rounds=6")
        sample.commit({"mylib.py": "COST = OUTPUT = 4\ndef other(): pass", "gates/work.py": gate})
        sample.write({"mylib.py": f"COST = OUTPUT = 4\ndef other(): raise {error}"})
        view = against(sample, within=100).entry.view()
        assert view.verdict == "fail"
        assert [row.fault for row in view.rulings[0].rows] == [None, "other ran only before the change"]

    def test_a_library_that_gatebook_itself_loads_is_still_the_checkout_s(self, sample):
        gate = COUNTED.replace("import mylib", "import annotated_types as mylib")
        source = Path(annotated_types.__file__).read_text()
        sample.commit({"annotated_types.py": f"{source}\nCOST = OUTPUT = 4", "gates/work.py": gate})
        sample.write({"annotated_types.py": f"{source}\nCOST, OUTPUT = 5, 4"})
        assert gains(against(sample)) == 0.8

    def test_a_module_with_a_standard_name_that_only_the_leader_has_loaded(self, sample):
        assert "gettext" in sys.modules
        gate = COUNTED.replace("import mylib", "import gettext as mylib")
        sample.commit(library(4, name="gettext.py") | {"gates/work.py": gate})
        sample.write(library(5, name="gettext.py"))
        assert gains(against(sample)) == 0.8

    def test_a_part_of_the_project_that_pip_installed_is_not_seen(self, sample, tmp_path, monkeypatch):
        origin = json.dumps({"url": (sample.top / "core").as_uri(), "dir_info": {}})
        about = {"direct_url.json": origin, "RECORD": "mycore.py,,\n"}
        sample.write({f"../site-packages/mycore-1.dist-info/{name}": text for name, text in about.items()})
        sample.write(library(4, name="../site-packages/mycore.py"))
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
        wrapper = {"mylib.py": "from mycore import *", "gates/work.py": COUNTED}
        sample.commit(library(4, name="core/mycore.py") | wrapper)
        sample.write(library(8, name="core/mycore.py"))
        assert gains(against(sample)) == 0.5

    def test_a_pass_lists_a_peer_that_neither_side_ran_and_times_that_no_rule_guards(self, sample):
        peer = '"peer": Arm(lambda: __import__("absent"), peer=True)}, rounds=6'
        gate = COUNTED.replace('}, timer="none"', f", {peer}").replace("Case,", "Arm, Case,")
        sample.commit(library(4) | {"gates/work.py": gate})
        record = against(sample).entry.record.model
        assert (record.verdict, [gap.arm for gap in record.not_measured]) == ("pass", ["peer"])
        assert any("Time itself is not held" in finding.text for finding in record.findings)

    def test_commands_run_the_build_of_their_own_side(self, sample):
        build = """build: printf '#!/bin/sh\\ncat cost "$1"' > tool && chmod +x tool"""
        sample.commit({"cost": "gatebook: cost=4\n", "gatebook.yaml": build, ".gitignore": "tool\ninput\n"})
        sample.write({"cost": "gatebook: cost=5\n", "input": "the same"})
        commands = CommandLine(
            [f"absolute='{sample.top}/tool' input", "relative=./tool input"], prepare="touch ready"
        )
        record = against(sample, gate="", commands=commands).entry.record.model
        sides = [
            [arm.metrics["cost"].value for arm in each.cases[0].arms] for each in (record, record.baseline)
        ]
        assert sides == [[5, 5], [4, 4]]
        assert not (sample.top / "tool").exists()
        assert not (sample.top / "ready").exists()

    def test_a_pytest_suite_inside_the_package_comes_from_the_working_tree(self, sample):
        suite = """
            import mylib

            def test_broken_by_the_change(benchmark):
                benchmark(lambda: 1 / (mylib.COST - 5))

            def test_work(benchmark):
                assert benchmark(lambda: 1) == 1
                benchmark.extra_info["cost"] = mylib.COST
        """
        sample.commit(library(4, name="mylib/__init__.py") | {"mylib/tests/__init__.py": ""})
        sample.write(library(5, name="mylib/__init__.py") | {"mylib/tests/test_speed.py": suite})
        outcome = against(sample, gate="mylib/tests/test_speed.py")
        assert outcome.entry, outcome.ending
        record = outcome.entry.record.model
        assert [each.cases[1].arms[0].metrics["cost"].value for each in (record, record.baseline)] == [5, 4]
        assert record.verdict == "fail"
        assert "ZeroDivisionError" in record.cases[0].arms[0].wrong

    @pytest.mark.parametrize(
        ("old", "new", "how", "words"),
        [
            ("import mylib", "class mylib: COST = OUTPUT = 1", "refused", "Nothing from the checkout"),
            (
                "import mylib",
                "import sys, importlib.util as u; s = u.spec_from_file_location('mylib', 'TOP/mylib.py'); "
                "mylib = sys.modules['mylib'] = u.module_from_spec(s); s.loader.exec_module(mylib)",
                "refused",
                "mylib.py was read from the working tree",
            ),
            ("mylib.OUTPUT", "mylib.NEW", "refused", "Nothing can be compared"),
            ("mylib.OUTPUT", "__import__('os').abort()", "raised", "killed by SIGABRT"),
        ],
    )
    def test_a_run_that_would_prove_nothing_writes_no_record(self, sample, old, new, how, words):
        sample.commit(library(4))
        sample.write(
            {
                "mylib.py": "COST = OUTPUT = NEW = 1",
                "gates/work.py": COUNTED.replace(old, new.replace("TOP", str(sample.top))),
            }
        )
        outcome = against(sample)
        assert (outcome.entry, outcome.ending.how) == (None, how)
        assert words in outcome.ending.message


@pytest.mark.parametrize("stop", ["os.abort()", "os.kill(os.getppid(), 9)"])
def test_a_run_that_dies_keeps_its_finished_pairs(sample, stop):
    gate = f"""
        import os, mylib
        from gatebook import Case, Report, gate

        @gate("Is it slower?")
        def work():
            if os.path.exists(f"ran-{{mylib.COST}}"):
                {stop}
            open(f"ran-{{mylib.COST}}", "w").close()
            yield Case({{}}, {{"work": lambda: Report(time=mylib.COST)}})
    """
    sample.commit(library(4) | {"gates/work.py": gate})
    sample.write(library(5))
    outcome = against(sample)
    record = outcome.entry.record.model
    assert (gains(outcome), record.baseline.paired.pairs) == (0.8, {"all": 1})
    assert (bool(record.incomplete), record.verdict) == (True, "no-verdict")


def test_ctrl_c_in_a_build_leaves_no_process_and_no_half_built_checkout(sample, tmp_path):
    os.mkfifo(tmp_path / "building")
    build = f"build: echo > '{tmp_path}/building'; sleep 600"
    sample.commit(library(4) | {"gates/work.py": COUNTED, "gatebook.yaml": build})
    env = os.environ | {"PYTHONPATH": str(ROOT / "tooling")}
    with subprocess.Popen(
        [sys.executable, "-m", "gatebook", "run", "work", "--against", "HEAD"], env=env
    ) as run:
        (tmp_path / "building").read_text()
        started = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(signal.SIGINT)
    assert run.returncode == 130
    assert not [each for each in started if each.is_running() and each.status() != "zombie"]
    assert not [*(tmp_path / "cache").rglob("kept"), *sample.book.records.iterdir()]
    assert sample.git("status", "--porcelain") == ""
