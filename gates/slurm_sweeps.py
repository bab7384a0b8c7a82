"""Whole `gatebook run --on` commands, on a real Slurm of two nodes that share this machine. It needs root."""

import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from pathlib import Path

from pydantic import NonNegativeInt, PositiveInt

from gatebook import Case, Metric, NotMeasured, bound, gate
from gatebook.book.storage.store import Book

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support import slurm
from support.books import ROOT, make_book

# The work is fixed, not the time, so jobs that slow each other down take longer.
SWEEPS = """
import hashlib, time
from pathlib import Path
from gatebook import *

def derive(steps):
    hashlib.pbkdf2_hmac("sha256", b"key", b"salt", steps)

@gate("Is half the work quicker?", rules=[speedup("half", over="whole", at_least=1.2)])
def busy(cases: int, steps: int):
    for n in range(cases):
        yield Case({"n": n}, {"whole": lambda: derive(2 * steps), "half": lambda: derive(steps)}, rounds=8)

@gate("Is every finished case kept?")
def idle(signs: str):
    def work():
        time.sleep(0.03)
        return Report(metrics={"n": n})

    Path(signs, "started").touch()
    for n in range(24):
        if (yield Case({"n": n}, {"a": work}, timer="none")).arms:
            Path(signs, f"n-{n}").touch()
"""
CALLS = 3 * 16  # of `steps` in a case: its two arms, in the rounds and before them


def start(cluster: slurm.Cluster, book: Path, *words: object) -> "subprocess.Popen[str]":
    command = [sys.executable, "-m", "gatebook", "run", *map(str, words), "--on", "both", "--json"]
    env = os.environ | cluster.env | {"PYTHONPATH": str(ROOT / "tooling")}
    return subprocess.Popen(
        command, cwd=book, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )


def steps_in(seconds: float) -> int:
    took = min(timeit.repeat(lambda: hashlib.pbkdf2_hmac("sha256", b"", b"", 50_000), number=1, repeat=9))
    return round(50_000 * seconds / took)


def speed(cluster: slurm.Cluster, book: Book, seconds: int, cases: int) -> Case:
    settings = "--set", f"cases={cases}", "--set", f"steps={steps_in(seconds / cases / CALLS)}"
    took, results = [], []
    for jobs in (1, 2):
        began = time.perf_counter()
        printed = start(cluster, book.root, "busy", *settings, "--jobs", jobs).communicate()[0]
        took.append(time.perf_counter() - began)
        record = book.load(json.loads(printed)["id"]).record.model
        results.append(([case.params for case in record.cases], record.verdict, record.incomplete))
    values = {
        "one_job": Metric(took[0], "s", "lower"),
        "two_jobs": Metric(took[1], "s", "lower"),
        "speedup": Metric(took[0] / took[1], "×", "higher"),
        "differing": int(results[0] != results[1] or bool(results[0][2])),
    }
    return Case({"trial": "speed"}, values=values)


def cancelled(cluster: slurm.Cluster, book: Book, runs: int) -> Case:
    """A run counts only if its job was stopped before its end."""
    rng, stopped, finished, lost = random.Random(0), 0, 0, 0
    for _ in range(3 * runs):
        with tempfile.TemporaryDirectory() as signs:
            jobs, known = rng.choice((1, 2)), set(book.ids())
            process = start(cluster, book.root, "idle", "--set", f"signs={signs}", "--jobs", jobs)
            slurm.until(Path(signs, "started").exists)
            time.sleep(rng.uniform(0, 0.8 / jobs))
            cluster.ask("scancel", rng.choice(cluster.jobs() or ["0"]))
            process.communicate()
            kept = {case.id for new in {*book.ids()} - known for case in book.load(new).record.model.cases}
            done = {path.name for path in Path(signs).glob("n-*")}
        stopped += process.returncode == 4
        finished, lost = finished + len(done), lost + len(done - kept)
        if stopped == runs:
            break
    return Case({"trial": "cancel"}, values={"stopped": stopped, "finished": finished, "lost": lost})


@gate(
    "Do two jobs make a sweep 1.6× as fast, and does a cancelled job keep every finished case?",
    rules=[
        bound("speedup", at_least=1.6, where={"trial": "speed"}, label="Speedup of --jobs 2"),
        bound("one_job", at_least=60, where={"trial": "speed"}, label="Length of the sweep"),
        bound("differing", at_most=0, where={"trial": "speed"}, label="Other cases or verdict"),
        bound("lost", at_most=0, where={"trial": "cancel"}, label="Finished cases lost"),
        bound("stopped", at_least=20, where={"trial": "cancel"}, label="Runs cancelled"),
    ],
)
def slurm_sweeps(
    seconds: NonNegativeInt = 64, cases: PositiveInt = 22, runs: NonNegativeInt = 20
) -> Iterator[Case | NotMeasured]:
    if not slurm.AVAILABLE:
        raise RuntimeError("This gate needs root, and Debian's slurmctld, slurmd, slurm-client and munge.")
    with tempfile.TemporaryDirectory() as folder, slurm.two_nodes() as cluster:
        book = make_book(Path(folder))
        (book.root / "gates").mkdir()
        (book.root / "gates/sweeps.py").write_text(SWEEPS)
        (book.root / "gatebook.yaml").write_text(slurm.MACHINES)
        if seconds:
            yield speed(cluster, book, seconds, cases)
        if runs:
            yield cancelled(cluster, book, runs)
    yield NotMeasured("A cluster of several machines: both nodes were this one.")
