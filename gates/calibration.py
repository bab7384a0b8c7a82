"""How often is a verdict within one run wrong, quiet and under load? Run nothing else meanwhile."""

import json
import multiprocessing
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Literal

import neighbours

from gatebook import Arm, Case, Environment, Metric, Section, bound, gate, speedup
from gatebook.analysis import rows, rules, stats
from gatebook.measure.gate.definition import StatedRule
from gatebook.measure.gate.request import Request
from gatebook.measure.run.heading import stored_rule
from gatebook.measure.run.leader import run_here
from gatebook.record.schema import Record

Part = Literal["all", "quiet", "bursty", "busy", "fifty"]

STEPS = 20_000  # about a millisecond
BUSY_AT_ONCE = 12  # trials, so that the gate ends in a quarter of an hour
COMPARED_SECONDS, FIFTY_SECONDS = 0.3, 0.1  # for the rounds of a case; the default is 1.5
PEER_SHARE = 5  # one trial in this many is also run with pytest-benchmark
RESAMPLED_RUNS = 1000
SHARES = {"pass": "passed", "fail": "failed", "no-verdict": "undecided"}

# For each load: how much slower the new arm is and the rule's limit, in percent, and whether the peer runs.
SCENARIOS: dict[neighbours.Load, list[tuple[int, int, bool]]] = {
    "quiet": [(0, 5, True), (10, 5, True), (3, 1, False)],
    "bursty": [(0, 5, True), (10, 5, True)],
    "busy": [(100, 5, False)],
}

PEER_TEST = """
import pytest
from calibration import work

@pytest.mark.parametrize("steps", {steps})
def test_work(benchmark, steps):
    benchmark(work, steps)
"""

METHOD = f"""\
A trial is one case that holds a Python loop of about a millisecond against the same loop with `slower`
percent more steps, under the rule "no more than `limit` percent slower". The bursty neighbour copies memory
on every core in random bursts. The busy one is five spinning processes a core, and there {BUSY_AT_ONCE}
trials run at once, which adds to the load.

pytest-benchmark times the same two calls one after the other in one session, and fails a trial if the
second median is over the limit. **Neither tool has its default time in that comparison.** Gatebook has
{COMPARED_SECONDS} s for a case's rounds, not 1.5 s. pytest-benchmark gets as long as a Gatebook trial took
on average, `per_trial`, where its default would be 2 s for the two calls. It also has fewer trials: see
`trials`. The trials with no peer have Gatebook's default time.

The gate of 50 unchanged cases has five workloads in ten sizes, under the 5% rule, with {FIFTY_SECONDS} s
for each case's rounds. For a resampled run, 50 of the real runs' cases are drawn, and each one's rounds are
drawn again in blocks of four. A case that fails is drawn once more, as a run would measure it once more.
"""


def work(steps: int) -> int:
    total = 0
    for step in range(steps):
        total = (total + step) & 0xFFFF
    return total


def _rule(limit: int) -> StatedRule:
    return speedup("new", over="old", at_least=1 / (1 + limit / 100))


def _run(cases: Sequence[Case], limit: int) -> Record:
    trial = gate("Is the new arm slower?", rules=[_rule(limit)])(lambda: cases)
    return run_here(trial, Request("trial", Path.cwd()), lambda pieces: None, lambda line: None).record()


def _steps(slower: int) -> int:
    return STEPS * (100 + slower) // 100


def _ours(slower: int, limit: int, seconds: float | None, trials: int) -> list[str]:
    arms = {"old": partial(work, STEPS), "new": partial(work, _steps(slower))}
    record = _run([Case({"trial": n}, arms, seconds=seconds) for n in range(trials)], limit)
    return [row.outcome for row in rules.rulings(record)[0].rows]


def _shared_out(run: Callable[[int], list[str]], trials: int, at_once: int) -> tuple[list[str], float]:
    """The outcomes, and the seconds that a trial took."""
    shares, start = [len(range(n, trials, at_once)) for n in range(min(trials, at_once))], time.perf_counter()
    with ProcessPoolExecutor(len(shares), multiprocessing.get_context("fork")) as pool:
        outcomes = [outcome for share in pool.map(run, shares) for outcome in share]
    return outcomes, (time.perf_counter() - start) / max(shares)


def _peers(slower: int, limit: int, seconds: float, trials: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_peer.py").write_text(PEER_TEST.format(steps=[STEPS, _steps(slower)] * trials))
        path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
        env = {**os.environ, "PYTHONPATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        flags = [
            "-p",
            "pytest_benchmark.plugin",
            "--benchmark-json=out.json",
            f"--benchmark-max-time={seconds / 2}",
        ]
        subprocess.run(
            [sys.executable, "-m", "pytest", *flags], cwd=folder, env=env, check=True, capture_output=True
        )
        found = json.loads(Path(folder, "out.json").read_text())["benchmarks"]
    assert [each["params"]["steps"] for each in found] == [STEPS, _steps(slower)] * trials
    medians = [each["stats"]["median"] for each in found]
    pairs = zip(medians[::2], medians[1::2], strict=True)
    return ["fail" if new > old * (1 + limit / 100) else "pass" for old, new in pairs]


def _tally(outcomes: list[str], **more: Metric) -> Arm:
    counts = Counter(outcomes)
    shares = {
        name: Metric(100 * counts[each] / len(outcomes), "%", "neither") for each, name in SHARES.items()
    }
    return Arm(
        lambda: None, checked=False, values=shares | {"trials": Metric(len(outcomes), "", "neither")} | more
    )


def _scenarios(load: neighbours.Load, trials: int) -> Iterator[Case]:
    at_once = BUSY_AT_ONCE if load == "busy" else 1
    for slower, limit, with_peer in SCENARIOS[load]:
        compared = max(1, trials // PEER_SHARE)
        count = compared if load == "quiet" and with_peer else trials  # no target rests on those two
        ours = partial(_ours, slower, limit, COMPARED_SECONDS if with_peer else None)
        with neighbours.running(load):
            outcomes, seconds = _shared_out(ours, count, at_once)
            arms = {"gatebook": _tally(outcomes, per_trial=Metric(seconds, "s"))}
            if with_peer:
                outcomes, _ = _shared_out(partial(_peers, slower, limit, seconds), compared, at_once)
                arms["pytest-benchmark"] = _tally(outcomes, per_trial=Metric(seconds, "s"))
        yield Case({"load": load, "slower": slower, "limit": limit}, arms, timer="none")


def _unchanged(count: int) -> list[Case]:
    cases = []
    for size in range(1000, 11_000, 1000):
        numbers = random.Random(size).sample(range(10**6), size)
        workloads: dict[str, Callable[[], object]] = {
            "loop": partial(work, size),
            "sum": partial(sum, numbers),
            "sort": partial(sorted, numbers),
            "set": partial(set, numbers),
            "json": partial(json.dumps, numbers),
        }
        cases += [
            Case({"work": name, "size": size}, {"old": f, "new": f}, seconds=FIFTY_SECONDS)
            for name, f in workloads.items()
        ]
    return cases[:count]


def _resampled(records: list[Record], runs: int) -> list[str]:
    rng, rule = random.Random(0), stored_rule(_rule(5))
    times = [[arm.metrics["time"].samples or [] for arm in case.arms] for r in records for case in r.cases]

    def outcome(old: list[float], new: list[float]) -> str:
        starts = rng.choices(range(len(old) - 3), k=len(old) // 4)
        drawn = ([x for start in starts for x in arm[start : start + 4]] for arm in (old, new))
        ratio = stats.paired_ratio(*drawn)
        return rows.decide(rule, ratio and ratio.bounds)

    def verdict() -> str:
        first = [(case, outcome(*case)) for case in rng.choices(times, k=50)]
        if any(found == "fail" and outcome(*case) == "fail" for case, found in first):
            return "fail"
        return "pass" if all(found == "pass" for _, found in first) else "no-verdict"

    return [verdict() for _ in range(runs)]


def _fifty(quick: bool) -> Iterator[Case]:
    records = [_run(_unchanged(3 if quick else 50), 5) for _ in range(1 if quick else 10)]
    resampled = _resampled(records, 10 if quick else RESAMPLED_RUNS)
    for runs, outcomes in (("real", [record.verdict for record in records]), ("resampled", resampled)):
        yield Case({"cases": 50, "runs": runs}, {"gatebook": _tally(list(outcomes))}, timer="none")


def _rules(part: Part) -> list[StatedRule]:
    def target(label: str, metric: str, where: dict[str, object], **limit: float) -> StatedRule:
        return bound(metric, arm="gatebook", where=where, label=label, **limit)  # type: ignore[arg-type]

    same, slower = ({"load": "bursty", "slower": percent} for percent in (0, 10))
    targets = {
        "quiet": [target("Quiet: 3% slower fails a 1% rule", "failed", {"slower": 3}, at_least=0.9)],
        "bursty": [
            target("Bursty: identical arms pass", "passed", same, at_least=0.9),
            target("Bursty: identical arms fail", "failed", same, at_most=0.01),
            target("Bursty: 10% slower fails", "failed", slower, at_least=0.9),
            target("Bursty: 10% slower passes", "passed", slower, at_most=0.01),
        ],
        "busy": [target("Ten busy processes: 2× slower fails", "failed", {"load": "busy"}, at_least=0.95)],
        "fifty": [target("50 unchanged cases fail", "failed", {"cases": 50}, at_most=0.01)],
    }
    return [rule for name, own in targets.items() if part in ("all", name) for rule in own]


@gate("How often is a verdict within one run wrong?", rules=_rules, needs=["pytest_benchmark"])
def calibration(quick: bool, part: Part = "all", trials: int = 200) -> Iterator[object]:
    yield Environment({"pytest-benchmark": version("pytest-benchmark")})
    yield Section("Method", METHOD)
    for load in SCENARIOS:
        if part in ("all", load):
            yield from _scenarios(load, 2 if quick else trials)
    if part in ("all", "fifty"):
        yield from _fifty(quick)
