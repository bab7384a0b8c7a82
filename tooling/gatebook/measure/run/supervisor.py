"""Running a gate in a process of its own, which nothing outlives.

    the command  ->  a keeper, in a session of its own  ->  the gate's process, and whatever that starts

The command passes each request to stop down a pipe, which closes if the command is killed. Either way
the keeper interrupts the gate, gives it time to clean up, and then ends every process below it.
"""

import atexit
import ctypes
import os
import signal
import sys
import time
import traceback
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NoReturn

import psutil

from ...book.storage.draft import Ending
from ...errors import UserError
from ..gate.loaded import ending_forks

GRACE = 5.0  # seconds for a gate's clean-up, before its process is killed
INTERRUPTED = Ending("interrupted", "The run was interrupted.")

_PACKAGE = Path(__file__).parents[1]
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


class Ended(Exception):
    """A process that the run started has ended so, and has printed its own traceback."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.message)
        self.ending = ending


def _stop_signals() -> list[int]:
    """Under nohup, a hang-up stays ignored."""
    optional = [getattr(signal, name) for name in ("SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    return [signal.SIGINT, signal.SIGTERM, *(n for n in optional if signal.getsignal(n) != signal.SIG_IGN)]


def _handle_stops(handler: Any) -> dict[int, Any]:
    return {number: signal.signal(number, handler) for number in _stop_signals()}


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)


def ending_of(error: BaseException) -> Ending:
    if isinstance(error, Ended):
        return error.ending
    if isinstance(error, KeyboardInterrupt):
        return INTERRUPTED
    if isinstance(error, UserError):
        return Ending("refused", str(error) or "The gate refused to go on.")
    if isinstance(error, SystemExit):
        return Ending("raised" if error.code else "withdrew", f"The gate called exit({error.code!r}).")
    first_line = str(error).partition("\n")[0][:300]
    return Ending("raised", f"The gate raised {type(error).__name__}: {first_line}")


def _print_traceback(error: BaseException) -> None:
    """The gate's own frames, without ours above them."""
    frames = error.__traceback__
    while frames and frames.tb_next and Path(frames.tb_frame.f_code.co_filename).parent == _PACKAGE:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def attempt(work: Callable[[], None]) -> Ending:
    try:
        with ending_forks():
            work()
    except BaseException as error:
        if not isinstance(error, UserError | Ended | KeyboardInterrupt | SystemExit):
            _print_traceback(error)
        return ending_of(error)
    return Ending("finished")


def _fork(child: Callable[[], None]) -> int:
    """`child` starts with the signals to stop blocked, and never returns into the caller's code."""
    sys.stdout.flush()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _stop_signals())
    if (pid := os.fork()) == 0:
        try:
            child()
        finally:
            os._exit(0)
    signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return pid


def _interrupt_once(number: int, frame: object) -> NoReturn:
    """Ctrl-C arrives twice, from the terminal and from the keeper; the gate's clean-up must not be cut."""
    _handle_stops(lambda number, frame: None)
    raise KeyboardInterrupt


def _default_handlers() -> None:
    """For the gate's own forks: a pool must be able to terminate its workers."""
    for number in _stop_signals():
        if signal.getsignal(number) is _interrupt_once:
            signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)


def _gate_process(work: Callable[[], None], report: Connection) -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    os.dup2(2, 1)  # what a gate prints must not end up in the JSON
    os.register_at_fork(after_in_child=_default_handlers)
    _handle_stops(_interrupt_once)
    for inherited in list(weakref.finalize._registry):  # type: ignore[attr-defined]
        inherited.atexit = False  # or the command's temporary folders would go with this process

    def unblocked() -> None:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _stop_signals())
        work()

    report.send(attempt(unblocked))
    atexit._run_exitfuncs()  # as at a normal exit, but without waiting for the threads that the gate left
    sys.stdout.flush()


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


def death(code: int, who: str = "The gate's process") -> Ending:
    cause = f"exited with status {code}" if code >= 0 else f"was killed by signal {-code}"
    with suppress(ValueError):
        cause = cause if code >= 0 else f"was killed by {signal.Signals(-code).name}"
    return Ending("raised", f"{who} {cause}.")


def _reap(gate: int) -> int | None:
    """The gate's status once it has exited. Orphans that have exited are collected on the way."""
    while (found := os.waitpid(-1, os.WNOHANG))[0]:
        if found[0] == gate:
            return found[1]
    return None


def _watch(gate: int, report: Connection, command: Connection, seen: set[psutil.Process]) -> Ending:
    stops: list[int] = []
    _handle_stops(lambda number, frame: stops.append(signal.SIGTERM))
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _stop_signals())
    ending, deadline, listening = None, None, [report, command]
    while True:
        status = _reap(gate)
        if sys.platform != "linux":  # there, an orphan does not become the keeper's child
            seen.update(psutil.Process().children(recursive=True))
        for ready in wait(
            listening, 0.25 if status is None and not deadline and report in listening else 0.005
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
            return ending or (INTERRUPTED if stops else death(os.waitstatus_to_exitcode(status)))
        if deadline is None and (ending or stops):
            deadline = time.monotonic() + GRACE
            if not ending:
                os.kill(gate, signal.SIGINT)
        if (deadline and time.monotonic() > deadline) or stops.count(signal.SIGINT) > 1:
            os.kill(gate, signal.SIGKILL)


def _keeper(work: Callable[[], None], command: Connection, theirs: Connection) -> None:
    theirs.close()
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)
    report, reporter = Pipe(duplex=False)

    def child() -> None:
        command.close()
        _gate_process(work, reporter)

    gate = _fork(child)
    reporter.close()
    os.setsid()  # the gate stays in the terminal's process group, and the keeper survives that group's death
    seen: set[psutil.Process] = set()
    try:
        ending = _watch(gate, report, command, seen)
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
        before = _handle_stops(self._pass_on) if hasattr(os, "fork") else {}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def run(self, work: Callable[[], None]) -> Ending:
        if not hasattr(os, "fork"):
            with redirect_stdout(sys.stderr):
                ending = attempt(work)
            _end_descendants(set())
            return ending
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)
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
