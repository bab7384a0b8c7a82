"""Running the leader in a process of its own, which nothing outlives.

    the command  ->  a keeper, in a session of its own  ->  the leader  ->  its workers and their children

The command passes each request to stop down a pipe, which closes if the command is killed. Either way
the keeper interrupts the leader, gives the gate time to clean up, and then ends every process below it.
"""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait

import psutil

from ...errors import Ending
from .stopping import GRACE, INTERRUPTED, attempt, death, handle_stops, prctl, stop_signals, take_stops

_PR_SET_CHILD_SUBREAPER = 36


def _fork(child: Callable[[], object]) -> int:
    """`child` starts with the signals to stop blocked, and never returns into the caller's code."""
    sys.stdout.flush()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stop_signals())
    if (pid := os.fork()) == 0:
        try:
            child()
        finally:
            os._exit(0)
    signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return pid


def _leader_process(work: Callable[[], object], report: Connection) -> None:
    os.dup2(2, 1)  # what a gate prints must not end up in the JSON

    def stoppable() -> None:
        take_stops()
        work()

    report.send(attempt(stoppable))


def _end_descendants(seen: set[psutil.Process]) -> None:
    """Ask first, and then insist. Each pass finds those that were started during the one before."""
    for stop in ("terminate", *["kill"] * 5):
        left = [p for p in seen.union(psutil.Process().children(recursive=True)) if p.is_running()]
        if not left:
            return
        for process in left:
            with suppress(psutil.Error):
                getattr(process, stop)()
        psutil.wait_procs(left, timeout=0.5)


def _reap(leader: int) -> int | None:
    """The leader's status once it has exited. Orphans that have exited are collected on the way."""
    while (found := os.waitpid(-1, os.WNOHANG))[0]:
        if found[0] == leader:
            return found[1]
    return None


def _watch(leader: int, report: Connection, command: Connection, seen: set[psutil.Process]) -> Ending:
    stops: list[int] = []
    handle_stops(lambda number, frame: stops.append(signal.SIGTERM))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, stop_signals())
    ending, deadline, listening = None, None, [report, command]
    while True:
        status = _reap(leader)
        if sys.platform != "linux":  # there, an orphan does not become the keeper's child
            seen.update(psutil.Process().children(recursive=True))
        for ready in wait(
            listening, 0.25 if status is None and not deadline and report in listening else 0.002
        ):
            assert isinstance(ready, Connection)
            try:
                message = ready.recv()
            except (EOFError, OSError):
                listening.remove(ready)
                message = signal.SIGTERM if ready is command else None
            if isinstance(message, Ending):
                ending = message
            elif message:
                stops.append(message)
        if status is not None:
            return ending or (
                INTERRUPTED if stops else death(os.waitstatus_to_exitcode(status), "The run's leader")
            )
        if deadline is None and (ending or stops):
            deadline = time.monotonic() + GRACE
            if not ending:
                os.kill(leader, signal.SIGINT)
        if (deadline and time.monotonic() > deadline) or stops.count(signal.SIGINT) > 1:
            os.kill(leader, signal.SIGKILL)


def _keeper(work: Callable[[], object], command: Connection, theirs: Connection) -> None:
    theirs.close()
    prctl(_PR_SET_CHILD_SUBREAPER, 1)
    report, reporter = Pipe(duplex=False)

    def child() -> None:
        command.close()
        _leader_process(work, reporter)

    leader = _fork(child)
    reporter.close()
    os.setsid()  # the leader stays in the terminal's process group, whose death the keeper survives
    seen: set[psutil.Process] = set()
    try:
        ending = _watch(leader, report, command, seen)
    finally:
        _end_descendants(seen)
    command.send(ending)


class Supervisor:
    def __init__(self) -> None:
        self.stopped = False  # whether a signal to stop has come
        self._keeper: Connection | None = None

    def _pass_on(self, number: int, frame: object) -> None:
        self.stopped = True
        with suppress(OSError):
            if self._keeper:
                self._keeper.send(number)

    @contextmanager
    def holding_signals(self) -> Iterator[None]:
        """Inside, a signal to stop goes to the gate, and this process lives on to write the record."""
        before = handle_stops(self._pass_on)
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def run(self, work: Callable[[], object]) -> Ending:
        prctl(_PR_SET_CHILD_SUBREAPER, 1)
        ours, theirs = Pipe()
        self._keeper = ours
        if self.stopped:
            return INTERRUPTED
        keeper = _fork(lambda: _keeper(work, theirs, ours))
        theirs.close()
        with ours, suppress(EOFError, OSError):
            reported: Ending = ours.recv()
            os.waitpid(keeper, 0)
            return reported
        status = os.waitpid(keeper, 0)[1]
        _end_descendants(set())
        return death(os.waitstatus_to_exitcode(status), "The process that watched the gate")
