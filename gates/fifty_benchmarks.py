"""A part of the `guarding` gate: `run --against` on fifty benchmarks, of microseconds to milliseconds.

Many of them allocate, which makes a call's time depend on the state of the heap. An unchanged trial has one
commit on both sides. A slowed trial makes one benchmark, drawn at random, spin for 15% of each call's time.
It is drawn from those of 100 items or more, beside which reading the clock costs little.
"""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import neighbours

import gatebook
from gatebook import Arm, Case, Metric, bound, speedup

RUNS = {"quiet": 10, "bursty": 5}
KINDS, SIZES = range(5), (3, 10, 30, 100, 300, 1000, 2000, 3000, 5000, 10000)

WORK = """\
import json, re

def work(kind, n):
    xs = [str(i * 7919 % 1009) for i in range(n)]
    return [
        lambda: sorted(xs),
        lambda: json.loads(json.dumps(xs)),
        lambda: [re.match(r"\\d+", x)[0] for x in xs],
        lambda: {x: len(x) for x in xs},
        lambda: "".join(xs).count("1"),
    ][kind]()
"""
LIBRARY = f"""{WORK}
def chosen(kind, n):
    return work
"""
SLOWDOWN = """
from time import perf_counter as clock

def slowed(kind, n):
    start = clock()
    result = work(kind, n)
    until = 1.15 * clock() - 0.15 * start
    while clock() < until:
        pass
    return result

def chosen(kind, n):
    return slowed if (kind, n) == {} else work
"""
SUITE = f"""\
import lib, pytest

@pytest.mark.parametrize("kind", {KINDS})
@pytest.mark.parametrize("n", {SIZES})
def test_work(benchmark, kind, n):
    benchmark(lib.chosen(kind, n), kind, n)
"""


class Suite:
    def __init__(self, top: Path) -> None:
        self._top = top / "project"
        # Neither tool pays for the pytest plugins that happen to be installed, nor compiles anything twice.
        self._env = os.environ | {"XDG_CACHE_HOME": str(top / "cache"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        self._env.pop("PYTHONDONTWRITEBYTECODE", None)
        (self._top / "records").mkdir(parents=True)
        for name, text in {"lib.py": LIBRARY, "test_speed.py": SUITE, ".gitignore": "__pycache__"}.items():
            (self._top / name).write_text(text)
        author = ["-c", "user.name=Gatebook", "-c", "user.email=gatebook@example.org"]
        for step in (["init", "-b", "main"], ["add", "--all"], [*author, "commit", "-m", "Start"]):
            self._run("git", *step)

    def _run(self, *argv: str) -> tuple[str, float]:
        start = time.perf_counter()
        result = subprocess.run(argv, cwd=self._top, env=self._env, capture_output=True, text=True)
        if result.returncode not in (0, 1, 3):
            raise RuntimeError(result.stderr)
        return result.stdout, time.perf_counter() - start

    def trial(self, slowed: tuple[int, int] | None = None) -> tuple[Any, float]:
        """The record, and the seconds that the whole command took."""
        (self._top / "lib.py").write_text(LIBRARY + (SLOWDOWN.format(slowed) if slowed else ""))
        command = ["-P", "-m", "gatebook", "run", "test_speed.py", "--against", "main", "--json"]
        printed, seconds = self._run(sys.executable, *command)
        return gatebook.open_book(self._top).get(json.loads(printed)["id"]), seconds

    def peer(self) -> float:
        """The seconds that pytest-benchmark takes for two sides."""
        (self._top / "lib.py").write_text(LIBRARY)
        command = [sys.executable, "-m", "pytest", "-q", "-ppytest_benchmark.plugin", "-pno:cacheprovider"]
        sides = [self._run(*command) for _ in range(2)]
        if not all("50 passed" in printed for printed, _ in sides):
            raise RuntimeError(sides[0][0])
        return sum(seconds for _, seconds in sides)


def _gains(record: Any) -> dict[tuple[int, int], dict[str, Any]]:
    rows = [row for row in record.rows() if row["over"] == "baseline"]
    assert len(rows) == len(KINDS) * len(SIZES)
    return {(row["kind"], row["param_n"]): row for row in rows}


def _arm(trials: Sequence[tuple[Any, float]], **more: Metric) -> Arm:
    verdicts = [record.verdict for record, _ in trials]
    values = {
        "trials": Metric(len(trials), better="neither"),
        "failed": Metric(verdicts.count("fail") / len(trials), "share", "neither"),
        "passed": Metric(verdicts.count("pass") / len(trials), "share", "neither"),
        "duration": Metric([seconds for _, seconds in trials], "s"),
        "longest": Metric(max(seconds for _, seconds in trials), "s"),
    }
    return Arm(lambda: None, values=values | more, checked=False)


def _unchanged(suite: Suite, load: neighbours.Load, runs: int) -> Case:
    with neighbours.running(load):
        trials = [suite.trial() for _ in range(runs)]
    gains = [_gains(record) for record, _ in trials]
    mean = statistics.geometric_mean(row["value"] for each in gains for row in each.values())
    losers = sum(all(each[case]["value"] < 1 for each in gains) for case in gains[0])
    arms = {"gatebook": _arm(trials, mean_ratio=Metric(mean, "×", "neither"), always_losing=Metric(losers))}
    if load == "quiet":
        seconds = Metric(suite.peer(), "s")
        arms["pytest-benchmark"] = Arm(lambda: None, values={"longest": seconds}, checked=False)
    return Case({"benchmarks": 50, "load": load, "slowed": "none"}, arms, timer="none")


def _slowed(suite: Suite, runs: int) -> Case:
    drawn = random.Random(0).sample([each for each in product(KINDS, SIZES) if each[1] >= 100], runs)
    trials = [suite.trial(each) for each in drawn]
    named = 0
    for (kind, n), (record, _) in zip(drawn, trials, strict=True):
        failing = re.findall(
            r"n=(\d+), kind=(\d) is \S+ slower than main; the limit", record.path.read_text()
        )
        named += record.verdict == "fail" and failing == [(str(n), str(kind))]
    arm = _arm(trials, named=Metric(named / runs, "share", "higher"))
    return Case({"benchmarks": 50, "load": "quiet", "slowed": "one"}, {"gatebook": arm}, timer="none")


def rules(loads: Sequence[neighbours.Load]) -> Iterator[Any]:
    def ours(metric: str, label: str, where: dict[str, str], **limits: Any) -> Any:
        return bound(metric, arm="gatebook", where=where, label=f"Fifty benchmarks: {label}", **limits)

    yield ours("failed", "unchanged code fails", {"slowed": "none"}, at_most=0)
    if "quiet" in loads:
        quiet = {"slowed": "none", "load": "quiet"}
        yield ours("passed", "unchanged code passes, quiet", quiet, at_least=0.9)
        yield ours("mean_ratio", "the mean ratio of equal sides", quiet, at_least=0.995, at_most=1.005)
        yield ours("always_losing", "cases that lose in every run", quiet, at_most=0)
        yield ours("named", "the one slowed by 15% is named, and no other", {"slowed": "one"}, at_least=0.9)
        label = "Fifty benchmarks: the longest run, against pytest-benchmark on both sides"
        yield speedup(
            "gatebook", over="pytest-benchmark", metric="longest", at_least=1, where=quiet, label=label
        )


def cases(loads: Sequence[neighbours.Load], quick: bool) -> Iterator[Case]:
    with tempfile.TemporaryDirectory() as scratch:
        suite = Suite(Path(scratch))
        for load in loads:
            yield _unchanged(suite, load, 1 if quick else RUNS[load])
        if "quiet" in loads:
            yield _slowed(suite, 1 if quick else RUNS["quiet"])
