"""Benchmarks that people already have: pytest-benchmark suites, and commands."""

import json
import sys
from pathlib import Path

import pytest

from gatebook import UserError
from gatebook.measure.gate import command_gate, syntax
from gatebook.measure.gate.request import CommandLine, Request
from gatebook.measure.run.leader import run_here
from support.books import gatebook, make_book

SETTINGS = """
[pytest]
addopts = --benchmark-skip --benchmark-sort mean --benchmark-warmup=on --strict-markers -x -n 2
required_plugins = pytest-benchmark
"""
CONFTEST = """
import sqlite3, pytest

@pytest.fixture
def database():
    return sqlite3.connect(":memory:")  # usable only in the thread that made it

def pytest_benchmark_update_json(config, benchmarks, output_json):
    pass
"""
ASPECTLIB = """
import pkgutil, types, unittest.mock

def weave(target, aspect):
    patch = unittest.mock.patch(target, aspect(pkgutil.resolve_name(target)))
    patch.start()
    return types.SimpleNamespace(rollback=patch.stop)
"""
SUITE = """
import colorsys, pytest
from pytest_benchmark.fixture import BenchmarkFixture

def test_wrong(benchmark):
    assert benchmark(sum, [1, 2]) == 4

def test_raises(benchmark):
    benchmark(exec, 'raise NotImplementedError(1)')

@pytest.mark.benchmark(group="sums", min_rounds=3)
@pytest.mark.parametrize("n", [10, pytest.param(range(5), id="lazy")])
def test_sum(benchmark: BenchmarkFixture, n):
    print("noise")
    benchmark(lambda: (x for x in [n]))
    benchmark.extra_info.update(rows=7, engine="plain")
    assert 0 < benchmark.stats.stats.min <= benchmark.stats["mean"]

class TestStore:
    def test_query(self, benchmark, database):
        assert benchmark(database.execute, "select 3").fetchone() == (3,)

def test_pedantic(benchmark):
    made, gone = [], []
    def setup():
        made.append([1])
        return (made[-1],), {}
    assert benchmark.pedantic(list.pop, setup=setup, teardown=gone.append, rounds=3) == 1
    assert len(gone) == len(made) == 3

def test_counted(benchmark):
    calls = []
    benchmark.pedantic(calls.append, (1,), rounds=4, iterations=3, warmup_rounds=1)
    assert (len(calls), benchmark.stats["rounds"]) == (16, 4)

def test_once(benchmark):
    assert benchmark.pedantic([5].pop) == 5 and benchmark.stats["stddev"] == 0

def test_woven(benchmark_weave):
    benchmark_weave("colorsys.rgb_to_yiq")
    assert colorsys.rgb_to_yiq(0, 0, 0) == (0, 0, 0)

def test_skipped(benchmark):
    assert colorsys.rgb_to_yiq(0, 0, 0) == (0, 0, 0)  # no longer woven
    pytest.skip("no such device")

def test_idle(benchmark):
    pass

def test_plain():
    raise AssertionError("a test without the fixture was run")
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "tests").mkdir()
    for name, text in {"pytest.ini": SETTINGS, "conftest.py": CONFTEST, "tests/test_speed.py": SUITE}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "aspectlib.py").write_text(ASPECTLIB)
    return make_book(tmp_path)


def test_a_suite_runs_unchanged(project):
    result = gatebook("run", "tests/test_speed.py", "--quick", "--json", cwd=project.root)
    assert (result.returncode, json.loads(result.stdout)["verdict"]) == (1, "fail"), result.stderr
    assert "[2/11] test=test_raises" in result.stderr and "without the fixture" not in result.stderr
    record = project.open("test-speed@latest").record.model
    assert record.incomplete is None
    assert record.provenance.command.startswith("gatebook run tests/test_speed.py --quick")
    assert [(case.params, case.arms[0].wrong) for case in record.cases] == [
        ({"test": "test_wrong"}, "the test failed: assert 3 == 4"),
        ({"test": "test_raises"}, "the test failed: NotImplementedError: 1"),
        ({"test": "test_sum", "n": 10, "group": "sums"}, None),
        ({"test": "test_sum", "id": "lazy", "group": "sums"}, None),
        ({"test": "TestStore::test_query"}, None),
        *(({"test": f"test_{name}"}, None) for name in ("pedantic", "counted", "once", "woven")),
    ]
    assert ["time" in case.arms[0].metrics for case in record.cases] == [False] * 2 + [True] * 7
    assert [len(case.arms[0].metrics["time"].samples) for case in record.cases[5:8]] == [3, 4, 1]
    arm = record.cases[2].arms[0]
    assert (arm.name, arm.metrics["rows"].value, arm.variant) == ("test_sum", 7, "engine=plain")
    skipped, idle = (gap.reason for gap in record.not_measured)
    assert "no such device" in skipped and "test_idle: it never calls" in idle


def test_a_folder_and_an_interruption(project):
    (project.root / "tests/test_speed.py").write_text(
        "def test_a(benchmark): benchmark(int)\n"
        "def test_b(benchmark): raise KeyboardInterrupt\n"
        "def test_c(benchmark): benchmark(int)\n"
    )
    assert gatebook("run", "tests", "--quick", cwd=project.root).returncode == 130
    record = project.open("tests@latest").record.model
    assert [case.params for case in record.cases] == [{"test": "test_speed.py::test_a"}] and record.incomplete


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        (SUITE, "tests/test_speed.py::test_plain", "Nothing to measure"),
        ("import absent", "tests/test_speed.py", "No module named 'absent'"),
    ],
    ids=["no fixture", "no import"],
)
def test_a_suite_that_measures_nothing_is_refused(project, source, target, message):
    (project.root / "tests/test_speed.py").write_text(source)
    result = gatebook("run", target, cwd=project.root)
    assert (result.returncode, project.ids()) == (2, [])
    assert message in result.stderr.rpartition("Error: pytest")[2]


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("bench.py", "def time_it(benchmark): ...", True),
        ("test_a.py", "from shared import *", True),
        ("test_a.py", "from gatebook import *", False),
        ("mine.py", "import gatebook\ndef mine(benchmark='a'): ...", False),
        ("mine.py", "from elsewhere import mine", False),
    ],
)
def test_suites_are_told_from_gate_files(tmp_path, name, source, expected):
    (tmp_path / name).write_text(source)
    assert syntax.is_suite(tmp_path / name) is expected


def commands(*given, **flags):
    request = Request("", Path.cwd(), quick=True, settings=["rounds=6"], commands=CommandLine(given, **flags))
    return run_here(None, request, lambda pieces: None, print).record()


def test_commands_take_a_rule_a_prepare_step_and_a_status(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    used_up = "rm token && exit 3"
    record = commands(
        f"old={used_up}", f"new={used_up}", "true", prepare="touch token", status=3, speedup=0.9
    )
    assert [arm.wrong for arm in record.cases[0].arms] == [None, None, "it exited with status 0, not 3"]
    assert [(r.arm, r.over, r.at_least) for r in record.rules] == [("new", "old", 0.9), ("true", "old", 0.9)]
    assert "--prepare 'touch token' --exit-status 3 --speedup 0.9" in record.provenance.command


def test_output_is_read_once_unless_it_holds_metrics(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = commands("a=test -p /dev/stdout && echo >> piped; true", "b=echo gatebook: rows=3")
    assert (tmp_path / "piped").read_text() == "\n"
    arm = record.cases[0].arms[1]
    assert (arm.metrics["rows"].value, arm.invalid) == (3, {})


def test_a_shell_is_used_only_where_one_is_needed():
    assert commands("a=test '|' = \"|\"").cases[0].arms[0].variant == "test '|' = '|'"
    assert [arm.variant for arm in commands("a=true", "b=true|true").cases[0].arms] == [
        "sh -c true",
        "sh -c 'true|true'",
    ]


@pytest.mark.parametrize(
    ("given", "flags", "message"),
    [
        (["a="], {}, "is empty"),
        (["a=true", "a=false"], {}, "two commands are named a"),
        (["a=echo 'x"], {}, "No closing quotation"),
        (["a=true"], {"speedup": 2}, "Give a second --cmd"),
        (["a=true"], {"prepare": "false"}, "--prepare false: it exited with status 1"),
    ],
)
def test_bad_commands(given, flags, message):
    with pytest.raises(UserError, match=message):
        commands(*given, **flags)


@pytest.mark.skipif(sys.platform == "win32", reason="needs `true`")
def test_no_record_needs_no_book_and_leaves_nothing(tmp_path):
    arguments = ["--cmd", "a=true", "--cmd", "b=false", "--quick", "--no-record", "--json"]
    result = gatebook("run", *arguments, cwd=tmp_path, env={"TMPDIR": str(tmp_path)})
    printed = json.loads(result.stdout)
    assert (result.returncode, printed["gate"], printed["path"]) == (1, "a-vs-b", None)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("given", "is_variable", "doubtful"),
    [
        ("SHELL=sh true", True, True),
        ("THREADS=1 MODE='a b' sh -c true", True, False),
        ("OMP_NUM_THREADS=1 ./not-built-yet", True, True),
        ("A=sleep 0.1", False, False),
        ("GO=sh test -bench .", False, False),
        ("A=CC=gcc true", False, False),
        ("old=env true", False, False),
    ],
)
def test_a_variable_is_told_from_an_arms_name(given, is_variable, doubtful):
    said = []
    assert command_gate.spelt_out(given, said.append) == (f"env {given}" if is_variable else given)
    assert bool(said) is doubtful


def test_a_command_that_starts_with_a_variable(tmp_path):
    arguments = ["--cmd", "CC=gcc sh -c 'test $CC = gcc'", "--set", "rounds=6", "--no-record", "--json"]
    printed = json.loads(gatebook("run", *arguments, cwd=tmp_path).stdout)
    assert (printed["gate"], printed["verdict"]) == ("sh", "none")


CODSPEED = """
import time, pytest
from pytest_codspeed import BenchmarkFixture

@pytest.mark.benchmark
def test_whole(): time.sleep(0.002)

@pytest.mark.codspeed_benchmark(group="g")
def test_wrong(): assert 1 == 2

def test_fixture(codspeed_benchmark: BenchmarkFixture):
    codspeed_benchmark.pedantic(len, ([],), setup=lambda items: items.append(1))

@pytest.mark.timeout(0.3)
def test_within_its_limit(benchmark): benchmark(time.sleep, 0.03)

@pytest.mark.timeout(0.05)
def test_past_its_limit(benchmark): benchmark(time.sleep, 60)
"""


def test_a_codspeed_suite_with_time_limits(project):
    (project.root / "pytest.ini").write_text("[pytest]\naddopts = --codspeed --strict-markers\n")
    (project.root / "tests/test_speed.py").write_text(CODSPEED)
    assert gatebook("run", "tests", "--quick", cwd=project.root).returncode == 1
    arms = {case.arms[0].name: case.arms[0] for case in project.open("tests@latest").record.model.cases}
    timed = ["test_whole", "test_fixture", "test_within_its_limit"]
    assert [name for name, arm in arms.items() if "time" in arm.metrics] == timed
    assert min(arms["test_whole"].metrics["time"].samples) >= 0.001
    assert "1 == 2" in arms["test_wrong"].wrong and "Timeout" in arms["test_past_its_limit"].wrong
