"""Runs of 2,000 cases of three arms, and of a million latencies: are they stored, and in linear time?

The arms report made-up times at once, so all the time that is measured is Gatebook's own. It is the processor
time of the whole command and its children, without Python's start-up, which would hide the growth.
"""

import os
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from gatebook import Case, Metric, bound, gate
from gatebook.book.storage.store import Book
from gatebook.cli import application

SUBJECTS = """
import random
from gatebook import Case, Metric, Report, gate, speedup

def takes(seconds):
    return lambda: Report(time=seconds * random.uniform(0.99, 1.01))

@gate("Many?", rules=[speedup("c", over="a", at_least=2)])
def many(cases: int, rounds: int):
    for n in range(cases):
        yield Case({"n": n}, {"a": takes(3e-3), "b": takes(2e-3), "c": takes(1e-3)}, rounds=rounds)

@gate("Long?")
def long(count: int):
    yield Case({}, values={"latency": Metric([random.uniform(1, 2) for _ in range(count)], "ms")})
"""
APP = application()


def run(root: Path, name: str, *flags: str, **options: int) -> float:
    """The processor seconds that `gatebook run` takes."""
    if (child := os.fork()) == 0:
        try:
            os.chdir(root)
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            settings = [f"--set={key}={value}" for key, value in options.items()]
            APP(["run", f"subjects.py:{name}", *settings, *flags], standalone_mode=False)
        finally:
            os._exit(0)
    usage = os.wait4(child, 0)[2]
    return usage.ru_utime + usage.ru_stime


def newest(root: Path, name: str, seconds: float, cases: int, samples: int) -> Case:
    """What the newest record holds, against the cases and samples that it should, its baseline's included."""
    entry = Book(root).open(f"{name}@latest")
    record = entry.record.model
    held = [*record.cases, *(record.baseline.cases if record.baseline else ())]
    metrics = [m for c in held for group in (c.values, *(a.metrics for a in c.arms)) for m in group.values()]
    missing = samples - sum(len(metric.samples or ()) for metric in metrics)
    values = {
        "missing": max(0, cases - len(held)) + max(0, missing) + bool(record.incomplete),
        "processor": Metric(seconds, "s"),
        "size": Metric(entry.path.stat().st_size, "B"),
    }
    params = {"what": "stored", "gate": name, "cases": cases, "samples": samples}
    return Case(params | {"baseline": bool(record.baseline)}, values=values, timer="none")


@gate(
    "Are large runs stored whole, in time that grows with their size?",
    rules=[
        bound(
            "growth", at_most=12, where={"what": "growth"}, label="Ten times the cases, at most 12× the time"
        ),
        bound("missing", at_most=0, where={"what": "stored"}, label="Every case and sample is stored"),
    ],
)
def large_runs(quick: bool, cases: int = 2000, rounds: int = 32, trials: int = 3) -> Iterator[Case]:
    import gatebook.measure.run.recording  # loaded once, for every fork
    import gatebook.render.terminal  # noqa: F401

    cases, latencies = (min(cases, 50), 1000) if quick else (cases, 1_000_000)
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        (root / "records").mkdir()
        (root / "subjects.py").write_text(SUBJECTS)
        sizes = (cases // 10, cases)
        pairs = [[run(root, "many", cases=size, rounds=rounds) for size in sizes] for _ in range(trials)]
        values = {
            "growth": Metric(statistics.median(large / small for small, large in pairs), "×"),
            "small": Metric([small for small, _ in pairs], "s"),
            "large": Metric([large for _, large in pairs], "s"),
        }
        yield Case({"what": "growth", "cases": cases}, values=values, timer="none")
        yield newest(root, "many", pairs[-1][1], cases, 3 * cases * rounds)
        seconds = run(root, "many", "--baseline=many@latest", cases=cases, rounds=rounds)
        yield newest(root, "many", seconds, 2 * cases, 6 * cases * rounds)
        yield newest(root, "long", run(root, "long", count=latencies), 1, latencies)
