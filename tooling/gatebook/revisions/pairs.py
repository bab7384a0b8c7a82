"""Starting and ending the processes of workers."""

import os
import random
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import pairwise
from pathlib import Path

import psutil

from ..measure.machine import sensors
from ..measure.run import supervisor
from ..measure.run.worker import Job, main
from .workers import Worker

Start = Callable[[list[int], dict[str, str]], psutil.Process]  # from the ends of pipes and an environment

# This very Gatebook is loaded by its path, since the checkout's folders may come first on the worker's own.
# During those imports, collecting garbage would only slow the start, and Ctrl-C needs no traceback.
_START = """
import gc, importlib.util, signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
if hasattr(signal, "pthread_sigmask"):
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
gc.disable()
spec = importlib.util.spec_from_file_location("gatebook", sys.argv.pop(1))
spec.loader.exec_module(sys.modules.setdefault("gatebook", importlib.util.module_from_spec(spec)))
importlib.import_module("gatebook.measure.run.worker").main([int(word) for word in sys.argv[1:]])
"""
_COMMAND = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1] / "__init__.py")]


def _shadowed(jobs: Sequence[Job]) -> set[str]:
    """The project's names under which this process has loaded another module."""
    loaded = {name.partition(".")[0] for name in sys.modules} - {"__main__"}
    roots = (root for job in jobs for root in job.code.roots)
    return loaded & {path.name.partition(".")[0] for root in roots for path in root.iterdir()}


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A process that starts meanwhile holds them too, until it can end without a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _new_interpreter(ends: list[int], env: dict[str, str]) -> psutil.Process:
    with _holding_interrupts():
        return psutil.Popen([*_COMMAND, *map(str, ends)], env=env, stdin=subprocess.DEVNULL, pass_fds=ends)


def _copy_of_this_one(ends: list[int], env: dict[str, str]) -> psutil.Process:
    """It has Gatebook loaded and none of the project, so it serves as one of the fresh processes."""
    sys.stdout.flush()
    if child := os.fork():
        return psutil.Process(child)
    try:
        for below, above in pairwise([2, *sorted(ends), os.sysconf("SC_OPEN_MAX")]):
            os.closerange(below + 1, above)
        os.environ.update(env)
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
        del sys.path[: not sys.flags.safe_path]  # as -P does
        main(ends)
    finally:
        os._exit(1)


def _forked(jobs: Sequence[Job], env: dict[str, str], start: Start) -> list[Worker]:
    """One process loads Gatebook and forks the workers, which halves the cost of starting a pair."""
    pipes = [(os.pipe(), os.pipe()) for _ in jobs]
    theirs = [end for orders, answers in pipes for end in (orders[0], answers[1])]
    process = start(theirs, env)
    for end in theirs:
        os.close(end)
    ours = [(os.fdopen(orders[1], "wb"), os.fdopen(answers[0], "rb")) for orders, answers in pipes]
    return [Worker(job, *files, process) for job, files in zip(jobs, ours, strict=True)]


def _apart(job: Job, env: dict[str, str]) -> Worker:
    pipe = subprocess.PIPE
    with _holding_interrupts():
        process = psutil.Popen(_COMMAND, env=env | job.code.environment(), stdin=pipe, stdout=pipe)
    assert process.stdin and process.stdout
    return Worker(job, process.stdin, process.stdout, process)


def _family(process: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [process, *process.children(recursive=True)]
    return []


class Team:
    """Workers that start now, with one random hash seed unless the user has set one."""

    def __init__(self, jobs: Sequence[Job], start: Start) -> None:
        env = {"PYTHONHASHSEED": str(random.randrange(1, 2**32)), **os.environ}
        env["GATEBOOK_PARENT"] = str(os.getpid())
        shadowed = _shadowed(jobs)
        # If the project is a library that Gatebook itself loads, each side must load its own first.
        if shadowed - sys.stdlib_module_names or not hasattr(os, "fork"):
            self.workers = [_apart(job, env) for job in jobs]
        else:
            self.workers = _forked(jobs, env, _new_interpreter if shadowed else start)
        self._processes = {worker.process for worker in self.workers}

    def memory(self) -> int:
        with suppress(psutil.Error):
            return sum(each.memory_info().rss for process in self._processes for each in _family(process))
        return 0

    def close(self) -> None:
        """Their gates get time to clean up."""
        for worker in self.workers:
            worker.close()
        for process in psutil.wait_procs(self._processes, supervisor.GRACE)[1]:
            for each in _family(process):
                with suppress(psutil.Error):
                    each.kill()
            process.wait()


def _await_all(teams: Sequence[Team]) -> None:
    for worker in (worker for team in teams for worker in team.workers):
        worker.answer()


class Pairs(ExitStack):
    """Processes start together and then wait, so that no core idles and none starts while a pair is timed.

    Loading the gate may take much memory. Where cores and memory allow, several pairs do that at once too.
    """

    def __init__(self, jobs: Sequence[Job], *, quiet: bool = False) -> None:
        super().__init__()
        self._jobs, self._quiet = jobs, quiet
        self._started: list[Team] = []
        self._loaded: list[Team] = []
        self._at_once = 0  # unknown until one pair has loaded the gate, and shown what it prints

    def _start(self, count: int) -> None:
        for number in range(count):
            start = _new_interpreter if number or self._at_once else _copy_of_this_one
            self._started.append(team := Team(self._jobs, start))
            self.callback(team.close)
        _await_all(self._started)

    def _load(self) -> None:
        count = self._at_once or 1
        self._loaded, self._started = self._started[:count], self._started[count:]
        for worker in (worker for team in self._loaded for worker in team.workers):
            worker.load(quiet=self._quiet or self._at_once > 0)
        _await_all(self._loaded)
        if not self._at_once:
            size, free = self._loaded[0].memory(), psutil.virtual_memory().available
            self._at_once = max(1, min(len(sensors.usable_cores()), size and free // (4 * size)))

    @contextmanager
    def fresh(self, wanted: int = 1) -> Iterator[list[Worker]]:
        """A worker for each job, with the gate loaded. `wanted` pairs are still to run."""
        if not self._loaded:
            if not self._started:
                self._start(wanted)
            self._load()
        team = self._loaded.pop()
        yield team.workers
        team.close()
