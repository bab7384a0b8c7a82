"""How often is a comparison with an earlier run wrong? Gatebook beside pytest-benchmark."""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from gatebook import Arm, Case, Environment, Metric, Section, bound, gate

WORKLOADS = {
    "sum": ("xs = list(range(20_000))", "sum(xs)"),
    "json": ("import json; data = {str(n): [n, n / 3] for n in range(300)}", "json.loads(json.dumps(data))"),
    "sort": ("import random; xs = random.Random(0).sample(range(10**6), 3000)", "sorted(xs)"),
    "regex": ("import re; text = 'word 123 other_thing ' * 500", "re.findall(r'[a-z_]+', text)"),
    "dict": ("words = [f'w{n}' for n in range(4000)]", "{word: len(word) for word in words}"),
}
WORK = """\
import os
{setup}
REPEATS = range(int(os.environ["REPEATS"]))

def work():
    for _ in REPEATS:
        {statement}
"""
GATE = """
from gatebook import Case, gate

@gate("How long does it take?")
def trial():
    yield Case({}, arms={"work": work})
"""
TEST = "\ndef test_work(benchmark):\n    benchmark(work)\n"
OUTCOMES = {0: "passed", 1: "failed", 3: "undecided"}

METHOD = """\
Five small Python workloads each get a new book and a first run. Every later run is a new process, compared
with the run before it under a 5% limit: `gatebook run --baseline trial@latest`, and pytest-benchmark with
`--benchmark-compare-fail=median:5%`. Both have their default times. Before every second one, a run that does
the work twice is compared in the same way, and is not stored. So short histories count too.
"""


def _outcome(folder: Path, repeats: int, *arguments: str) -> str:
    env = {**os.environ, "REPEATS": str(repeats), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        [sys.executable, "-m", *arguments], cwd=folder, env=env, capture_output=True, text=True
    )
    said = done.stdout + done.stderr
    if done.returncode not in OUTCOMES or not any(
        w in said for w in ("Verdict:", "1 passed", "has regressed")
    ):
        raise RuntimeError(f"{arguments[0]} exited with {done.returncode}: {said[-500:]}")
    return OUTCOMES[done.returncode]


def _both(folder: Path, repeats: int, first: bool = False) -> dict[str, str]:
    ours = [] if first else ["--baseline", "trial@latest"]
    theirs = [] if first else ["--benchmark-compare", "--benchmark-compare-fail=median:5%"]
    ours += ["--no-record"] * (repeats > 1)
    theirs += ["--benchmark-autosave"] * (repeats == 1)
    return {
        "gatebook": _outcome(folder, repeats, "gatebook", "run", "trial.py", *ours),
        "pytest-benchmark": _outcome(folder, repeats, "pytest", "-p", "pytest_benchmark.plugin", *theirs),
    }


def _series(workload: str, trials: int) -> Iterator[tuple[str, dict[str, str]]]:
    setup, statement = WORKLOADS[workload]
    with tempfile.TemporaryDirectory() as name:
        folder, work = Path(name), WORK.format(setup=setup, statement=statement)
        (folder / "records").mkdir()
        (folder / "trial.py").write_text(work + GATE)
        (folder / "test_trial.py").write_text(work + TEST)
        _both(folder, 1, first=True)
        for trial in range(trials):
            if trial % 2 == 0:
                yield "2× slower", _both(folder, 2)
            yield "unchanged", _both(folder, 1)


@gate(
    "How often is a comparison with an earlier run wrong?",
    rules=[
        bound(
            "failed", arm="gatebook", at_most=0.02, where={"code": "unchanged"}, label="Unchanged code fails"
        ),
        bound(
            "failed", arm="gatebook", at_least=0.8, where={"code": "2× slower"}, label="A 2× slowdown fails"
        ),
    ],
    needs=["pytest_benchmark"],
)
def between_runs(quick: bool, trials: int = 100) -> Iterator[object]:
    yield Environment({"pytest-benchmark": version("pytest-benchmark")})
    yield Section("Method", METHOD)
    counts: dict[str, dict[str, Counter[str]]] = {"unchanged": {}, "2× slower": {}}
    for workload in list(WORKLOADS)[: 1 if quick else None]:
        for code, outcomes in _series(workload, 2 if quick else trials // len(WORKLOADS)):
            for tool, outcome in outcomes.items():
                counts[code].setdefault(tool, Counter())[outcome] += 1
    for code, tools in counts.items():
        shares = {
            tool: {
                each: Metric(100 * seen[each] / seen.total(), "%", "neither") for each in OUTCOMES.values()
            }
            for tool, seen in tools.items()
        }
        arms = {tool: Arm(lambda: None, values=values) for tool, values in shares.items()}
        yield Case({"code": code}, arms, values={"trials": tools["gatebook"].total()}, timer="none")
