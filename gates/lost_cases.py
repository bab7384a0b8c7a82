"""Stop `run`, `redact`, `publish`, `import` and `build` at random moments, and count what is lost.

Linux only. Each is the real command line, forked from this process so that no kill is spent on start-up.
"""

import io
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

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
SECRET = "lab-host-77"
COMMANDS = {
    "redact": ["redact", "--text", "A host name.", "--author", "T"],
    "publish": ["publish", "second/report.md", "--supersedes", "REPORT"],
    "import": ["import", "later.csv"],
    "build": ["build"],
}
APP = application()


def call(root: Path, arguments: list[str]) -> None:
    os.environ["GATEBOOK_CACHE"] = str(root.with_name("cache"))
    sys.stdin = io.TextIOWrapper(io.BytesIO(SECRET.encode()))
    with chdir(root), redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        APP(arguments, standalone_mode=False)


def stop(root: Path, arguments: list[str], number: int = 0, delay: float = 0, group: bool = False) -> int:
    """Run a command, signal it, and give the milliseconds that it took. Signal 0 lets it finish."""
    start = time.perf_counter()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # or the child would run this code
    if (child := os.fork()) == 0:
        try:
            os.setsid()
            os.chdir(root)
            signal.signal(signal.SIGHUP, signal.SIG_DFL)  # even under nohup
            signal.signal(signal.SIGINT, signal.default_int_handler)
            for descriptor in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            signal.pthread_sigmask(signal.SIG_SETMASK, ())
            call(root, arguments)
        finally:
            os._exit(0)
    signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    time.sleep(delay)
    with suppress(ProcessLookupError):
        (os.killpg if group and os.getpgid(child) == child else os.kill)(child, number)
    os.waitpid(child, 0)
    return round(1000 * (time.perf_counter() - start))


def warm_up() -> None:
    """Load, once for every fork, what a run and a verification load on first use."""

    @gate("Is it loaded?")
    def warm() -> Iterator[Case]:
        yield Case({}, {"a": lambda: Report(time=1.0)}, rounds=6)

    with tempfile.TemporaryDirectory() as name, redirect_stderr(io.StringIO()):
        (root := Path(name, "book")).joinpath("records").mkdir(parents=True)
        run_gate(warm, book=root)
        for command in (["show", "warm@latest"], ["verify"]):
            call(root, command)


def working_in(root: Path) -> list[psutil.Process]:
    return [process for process in psutil.process_iter(["cwd"]) if process.info["cwd"] == str(root)]


def stopped_run(number: int, delay: float, group: bool) -> Counter[str]:
    with tempfile.TemporaryDirectory() as name:
        (root := Path(name, "book").resolve()).joinpath("records").mkdir(parents=True)
        (root / "victim.py").write_text(VICTIM)
        (root / "finished").touch()
        milliseconds = stop(root, ["run", "victim.py"], number, delay, group)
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


def content(root: Path) -> tuple[list[tuple[str, Any]], int]:
    """What each record and the site hold, less what differs from one run to the next; and the violations."""
    report = verify(Book.locate(root))
    found: list[tuple[str, Any]] = []
    for entry in sorted(report.entries, key=lambda entry: entry.record.model.created):
        record = entry.record.model
        # The link back from a new edition is written last, and the next note supplies it.
        notes = sorted(note.text for note in entry.view().notes if not note.replaces)
        files = {path.name: path.read_bytes() for path in entry.folder.glob("*.*") if path != entry.path}
        found.append((record.created, (record.model_dump(exclude={"id", "created", "digest"}), notes, files)))
    built = sorted(path for top in root.glob("site/[!.]*") for path in (top, *top.rglob("*")))
    site = [(path.relative_to(root), path.suffix == ".html" and path.read_bytes()) for path in built]
    return [*found, ("site", site)], len(report.violations)


@dataclass(frozen=True)
class Scene:
    """A book, a command to stop in it, and what the book holds before and after that command."""

    root: Path
    arguments: list[str]
    before: list[tuple[str, Any]]
    after: list[tuple[str, Any]]


def set_scene(folder: Path, command: str) -> Scene:
    """The secret is in ids, in records and in attachments, and records name each other."""
    (root := folder / command / "book").joinpath("records").mkdir(parents=True)
    for name, year, days in (("early", 2024, 2), ("later", 2025, 6)):
        rows = "".join(f"{year}-01-0{day},a,{100 + day}\n" for day in range(1, days + 1))
        (root / f"{name}.csv").write_text(f"date,case,time_ms\n{rows}")
    call(root, ["import", "early.csv", "--gate", f"on-{SECRET}", "--machine", SECRET])
    old, new = Book(root).ids()
    call(root, ["note", old, "--by", new, "--text", f"Again on {SECRET}.", "--author", "T"])
    for edition in ("first", "second"):
        (root / edition).mkdir()
        (root / edition / "log.txt").write_text(f"The {edition} time on {SECRET}.")
        (root / edition / "report.md").write_text(f"# Report\n\nOn {SECRET}: [a log](log.txt).\n")
    if command == "build":  # so that the next build differs
        call(root, ["build"])
    call(root, ["publish", "first/report.md"])
    arguments = [Book(root).ids()[-1] if word == "REPORT" else word for word in COMMANDS[command]]
    call(done := copy_of(root, folder / f"{command}-done"), arguments)
    return Scene(root, arguments, content(root)[0], content(done)[0])


def copy_of(root: Path, folder: Path) -> Path:
    return shutil.copytree(root, folder.resolve() / root.name)


def stopped_command(scene: Scene, number: int, delay: float) -> Counter[str]:
    with tempfile.TemporaryDirectory() as name:
        root = copy_of(scene.root, Path(name))
        milliseconds = stop(root, scene.arguments, number, delay)
        now, violations = content(root)
        whole = {key for key, held in now if (key, held) in scene.before or (key, held) in scene.after}

        def is_finished(found: list[tuple[str, Any]]) -> bool:
            return [held for _, held in found] == [held for _, held in scene.after]

        left = any(path.name != ".gitignore" for path in root.glob("records/.*"))
        left |= any(root.glob("site/.gatebook-unfinished-*"))
        again, later_violations = now, 0
        if cut_short := left or not is_finished(now):
            stop(root, scene.arguments)
            again, later_violations = content(root)
        return Counter(
            milliseconds=milliseconds,
            kills=1,
            lost=sum(key not in whole for key, _ in scene.before),
            violations=violations + later_violations,
            unfinished=int(not is_finished(again)),
            cut_short=int(cut_short),
            mid_write=int(left or not (now == scene.before or is_finished(now))),
        )


def duration(trials: Iterator[Counter[str]]) -> float:
    return sorted(each["milliseconds"] for each in trials)[2] / 1000


def totalled(command: str, number: signal.Signals, trials: Iterator[Counter[str]]) -> Case:
    total: Counter[str] = Counter()
    for each in trials:
        total.update(each)
    del total["milliseconds"]
    values = {name: Metric(value, better="neither") for name, value in total.items()}
    return Case({"command": command, "signal": number.name}, values=values, timer="none")


RUN, OTHERS = {"command": "run"}, {"command": list(COMMANDS)}


@gate(
    "Does a command that is stopped at a random moment lose anything?",
    rules=[
        bound("lost", at_most=0, label="No finished case, record, note or site is lost"),
        bound("violations", at_most=0, label="The book verifies"),
        bound("unmarked", at_most=0, where=RUN, label="A short record is marked incomplete"),
        bound("survivors", at_most=0, where=RUN, label="No process outlives its run"),
        bound("cut_short", relative_to="kills", at_least=0.2, label="Enough stops came before the end"),
        bound("unfinished", at_most=0, where=OTHERS, label="Running a command again finishes its work"),
    ],
)
def lost_cases(quick: bool, kills: int = 200, seed: int = 0) -> Iterator[Case]:
    """`run` gets `kills` stops by each of four signals. Each other command gets that many, by two."""
    rng, count = random.Random(seed), min(kills, 8) if quick else kills
    with tempfile.TemporaryDirectory() as name:
        warm_up()
        scenes = {command: set_scene(Path(name), command) for command in COMMANDS}
        with ProcessPoolExecutor(2, get_context("fork")) as pool:
            whole = duration(pool.map(stopped_run, [0] * 6, [0] * 6, [False] * 6))
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
                delays, groups = [rng.uniform(0, whole) for _ in range(count)], [False, True] * count
                yield totalled("run", number, pool.map(stopped_run, [number] * count, delays, groups))
            for command, scene in scenes.items():
                trial = partial(stopped_command, scene)
                whole = duration(pool.map(trial, [0] * 6, [0] * 6))
                for number in (signal.SIGINT, signal.SIGKILL):
                    # More of them come late, where a command writes.
                    delays = [rng.triangular(0, 1.1 * whole, whole) for _ in range((count + 1) // 2)]
                    yield totalled(command, number, pool.map(trial, [number] * count, delays))
