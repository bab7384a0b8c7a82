"""Starting and ending the processes of workers."""

import os
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import psutil

from ..measure import sensors, supervisor
from ..measure.worker import Job
from .workers import Worker

# This very Gatebook is loaded by its path, since the checkout's folders may come first on the worker's own.
# During those imports, collecting garbage would only slow the start, and Ctrl-C needs no traceback.
_START = """
import gc, importlib.util, signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
gc.disable()
spec = importlib.util.spec_from_file_location("gatebook", sys.argv.pop(1))
spec.loader.exec_module(sys.modules.setdefault("gatebook", importlib.util.module_from_spec(spec)))
importlib.import_module("gatebook.measure.worker").main()
"""
_COMMAND = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1] / "__init__.py")]


def _can_fork(job: Job) -> bool:
    """Not if the project is a library that Gatebook itself loads: each side must then load its own first."""
    loaded = {name.partition(".")[0] for name in sys.modules} - {"__main__"}
    names = {path.name.partition(".")[0] for root in job.code.roots for path in root.iterdir()}
    return hasattr(os, "fork") and not (names & loaded) - sys.stdlib_module_names


def _forked(jobs: Sequence[Job], env: dict[str, str]) -> tuple[list[Worker], list[subprocess.Popen[bytes]]]:
    """One fresh process loads Gatebook and forks the workers, which halves the cost of starting a pair."""
    pipes = [(os.pipe(), os.pipe()) for _ in jobs]
    theirs = [end for orders, answers in pipes for end in (orders[0], answers[1])]
    argv = [*_COMMAND, *map(str, theirs)]
    process = subprocess.Popen(argv, env=env, stdin=subprocess.DEVNULL, pass_fds=theirs)
    for end in theirs:
        os.close(end)
    ours = [(os.fdopen(orders[1], "wb"), os.fdopen(answers[0], "rb")) for orders, answers in pipes]
    return [Worker(job, *files, process) for job, files in zip(jobs, ours, strict=True)], [process]


def _apart(jobs: Sequence[Job], env: dict[str, str]) -> tuple[list[Worker], list[subprocess.Popen[bytes]]]:
    workers, processes, pipe = [], [], subprocess.PIPE
    for job in jobs:
        process = subprocess.Popen(_COMMAND, env=env | job.code.environment(), stdin=pipe, stdout=pipe)
        assert process.stdin and process.stdout
        workers.append(Worker(job, process.stdin, process.stdout, process))
        processes.append(process)
    return workers, processes


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    with suppress(psutil.Error):
        root = psutil.Process(process.pid)
        return [root, *root.children(recursive=True)]
    return []


class Team:
    """Workers that start now, with one random hash seed unless the user has set one."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        env = {"PYTHONHASHSEED": str(random.randrange(1, 2**32)), **os.environ}
        start = _forked if all(map(_can_fork, jobs)) else _apart
        self.workers, self._processes = start(jobs, env | {"GATEBOOK_PARENT": str(os.getpid())})

    def memory(self) -> int:
        with suppress(psutil.Error):
            return sum(each.memory_info().rss for process in self._processes for each in _family(process))
        return 0

    def close(self) -> None:
        """Their gates get time to clean up."""
        for worker in self.workers:
            worker.close()
        for process in self._processes:
            try:
                process.wait(supervisor.GRACE)
            except subprocess.TimeoutExpired:
                for each in _family(process):
                    with suppress(psutil.Error):
                        each.kill()
                process.wait()


class Pairs(ExitStack):
    """Where cores and memory allow, several pairs load the gate at once, before any of them is timed."""

    def __init__(self, jobs: Sequence[Job], *, extra: int = 0) -> None:
        super().__init__()
        self._jobs, self._extra = jobs, extra
        self._spare: list[Team] = []
        self._at_once = 0

    @contextmanager
    def fresh(self, wanted: int = 0) -> Iterator[list[Worker]]:
        """A worker for each job, with the gate loaded. `wanted` pairs, and `extra` more, are still to run."""
        if not self._spare:
            for _ in range(max(1, min(self._at_once, wanted + self._extra))):
                self._spare.append(team := Team(self._jobs))
                self.callback(team.close)
                self._jobs = [replace(job, quiet=True) for job in self._jobs]
            for worker in (worker for team in self._spare for worker in team.workers):
                worker.answer()
            if not self._at_once and (size := self._spare[0].memory()):
                self._at_once = min(
                    len(sensors.usable_cores()), psutil.virtual_memory().available // (4 * size)
                )
        team = self._spare.pop()
        yield team.workers
        team.close()
