"""How a run's processes take a request to stop, and say how they ended."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from ...errors import Ending, UserError
from ..gate.loaded import ending_forks

GRACE = 5.0  # seconds for a gate's clean-up, before its process is killed
INTERRUPTED = Ending("interrupted", "The run was interrupted.")

_PACKAGE = Path(__file__).parents[1]
_PR_SET_PDEATHSIG = 1


class Ended(Exception):
    """A process that the run started has ended so, and has printed its own traceback."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending.message)
        self.ending = ending


def stop_signals() -> list[int]:
    """Under nohup, a hang-up stays ignored."""
    optional = [getattr(signal, name) for name in ("SIGHUP", "SIGQUIT") if hasattr(signal, name)]
    return [signal.SIGINT, signal.SIGTERM, *(n for n in optional if signal.getsignal(n) != signal.SIG_IGN)]


def handle_stops(handler: Any) -> dict[int, Any]:
    return {number: signal.signal(number, handler) for number in stop_signals()}


def prctl(option: int, value: int) -> None:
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
    while frames and frames.tb_next and _PACKAGE in Path(frames.tb_frame.f_code.co_filename).parents:
        frames = frames.tb_next
    sys.__excepthook__(type(error), error.with_traceback(frames), frames)


def attempt(work: Callable[[], None]) -> Ending:
    try:
        with ending_forks():
            work()
    except BaseException as error:
        if not isinstance(error, UserError | Ended | KeyboardInterrupt | SystemExit):
            _print_traceback(error)
        return ending_of(error)
    return Ending("finished")


def interrupt_once(number: int, frame: object) -> NoReturn:
    """Ctrl-C arrives twice, from the terminal and from above, and the gate's clean-up must not be cut."""
    handle_stops(lambda number, frame: None)
    raise KeyboardInterrupt


def _default_handlers() -> None:
    """For the gate's own forks: a pool must be able to terminate its workers."""
    for number in stop_signals():
        if signal.getsignal(number) is interrupt_once:
            signal.signal(number, signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL)


def death(code: int, who: str = "The gate's process") -> Ending:
    cause = f"exited with status {code}" if code >= 0 else f"was killed by signal {-code}"
    with suppress(ValueError):
        cause = cause if code >= 0 else f"was killed by {signal.Signals(-code).name}"
    return Ending("raised", f"{who} {cause}.")


def take_stops() -> None:
    """From here on a signal to stop raises KeyboardInterrupt, and this process dies with its parent."""
    prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    os.register_at_fork(after_in_child=_default_handlers)
    handle_stops(interrupt_once)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, stop_signals())
