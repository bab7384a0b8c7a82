"""Stop `gatebook run` at random moments, and count the finished cases that reach no record. Linux only.

Each run is the real command line, forked from this process so that no kill is spent on Python's start-up.
"""

import io
import os
import random
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stderr, redirect_stdout, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import NoReturn

import psutil

from gatebook import Case, Metric, Report, bound, gate, run_gate
from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from gatebook.cli import application

CASES = 12
PATIENCE = 10.0  # seconds for a run's processes to end
VICTIM = f"""
import subprocess
from gatebook import Case, Report, gate

@gate("Is it kept?")
def victim():
    subprocess.Popen(["sleep", "60"], start_new_session=True)
    for n in range({CASES}):
        yield Case({{"n": n}}, {{"a": lambda: Report(time=1.0)}}, rounds=6)
        with open("finished", "a") as finished:
            finished.write(".")
"""
APP = application()


def become_run(root: Path) -> NoReturn:
    try:
        os.setsid()
        os.chdir(root)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)  # even under nohup
        for descriptor in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        APP(["run", "victim.py"], standalone_mode=False)
    finally:
        os._exit(0)


def warm_up() -> None:
    """Load, once for every fork, what a run and a verification load on first use."""

    @gate("Is it loaded?")
    def warm() -> Iterator[Case]:
        yield Case({}, {"a": lambda: Report(time=1.0)}, rounds=6)

    with (
        tempfile.TemporaryDirectory() as name,
        redirect_stdout(io.StringIO()),
        redirect_stderr(io.StringIO()),
    ):
        (Path(name) / "records").mkdir()
        run_gate(warm, book=name)
        for command in (["show", "warm@latest"], ["verify"]):
            APP([*command, "--book", name], standalone_mode=False)


def working_in(root: Path) -> list[psutil.Process]:
    return [process for process in psutil.process_iter(["cwd"]) if process.info["cwd"] == str(root)]


def trial(number: int, delay: float, whole_group: bool) -> Counter[str]:
    """With signal 0, the run is left to finish."""
    with tempfile.TemporaryDirectory() as name:
        root = Path(name).resolve()
        (root / "records").mkdir()
        (root / "victim.py").write_text(VICTIM)
        (root / "finished").touch()
        start = time.perf_counter()
        if (run := os.fork()) == 0:
            become_run(root)
        time.sleep(delay)
        with suppress(ProcessLookupError):
            (os.killpg if whole_group and os.getpgid(run) == run else os.kill)(run, number)
        os.waitpid(run, 0)
        milliseconds = round(1000 * (time.perf_counter() - start))
        with redirect_stderr(io.StringIO()) as said:
            report = verify(Book.find(root))  # the next command
        deadline = time.monotonic() + PATIENCE
        while (left := working_in(root)) and time.monotonic() < deadline:
            time.sleep(0.02)
        records = [entry.record.model for entry in report.entries]
        kept, finished = sum(len(record.cases) for record in records), (root / "finished").stat().st_size
        return Counter(
            milliseconds=milliseconds,
            kills=1,
            finished=finished,
            lost=max(0, finished - kept),
            unmarked=sum(len(record.cases) < CASES and not record.incomplete for record in records),
            violations=len(report.violations) + max(0, len(records) - 1),
            survivors=len(left),
            cut_short=sum(bool(record.incomplete) for record in records),
            recovered=said.getvalue().count("Recovered"),
        )


@gate(
    "Does a run that is killed at a random moment keep every finished case?",
    rules=[
        bound("lost", at_most=0, label="No finished case is lost"),
        bound("violations", at_most=0, label="The book verifies"),
        bound("unmarked", at_most=0, label="A short record is marked incomplete"),
        bound("survivors", at_most=0, label="No process outlives its run"),
        bound("cut_short", relative_to="kills", at_least=0.2, label="Enough kills came in mid-run"),
    ],
)
def lost_cases(quick: bool, kills: int = 200, seed: int = 0) -> Iterator[Case]:
    warm_up()
    rng, count = random.Random(seed), min(kills, 8) if quick else kills
    with ProcessPoolExecutor(2, get_context("fork")) as pool:
        whole = sorted(each["milliseconds"] for each in pool.map(trial, [0] * 6, [0] * 6, [False] * 6))[2]
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            delays = [rng.uniform(0, whole / 1000) for _ in range(count)]
            total: Counter[str] = Counter()
            for each in pool.map(trial, [number] * count, delays, [n % 2 == 1 for n in range(count)]):
                total.update(each)
            del total["milliseconds"]
            values = {name: Metric(value, better="neither") for name, value in total.items()}
            yield Case({"signal": number.name}, values=values, timer="none")
