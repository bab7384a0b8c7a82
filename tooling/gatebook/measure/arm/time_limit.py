"""Stopping a callable that hangs. It takes a signal, so native code is stopped only when it returns."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ...errors import UserError
from .failures import TimedOut


class _Stop(BaseException):
    """Not an Exception, which a loop that retries for ever would catch."""


class TimeLimit:
    def __init__(self, seconds: float | None) -> None:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if seconds and not (hasattr(signal, "setitimer") and on_main_thread):
            raise UserError("An Arm's timeout needs a Unix system and the main thread.")
        self._seconds, self._watching = seconds, False

    def _ring(self, number: int, frame: object) -> None:
        if self._watching:
            raise _Stop

    def restart(self) -> None:
        if self._seconds and self._watching:
            signal.setitimer(signal.ITIMER_REAL, self._seconds)

    @contextmanager
    def watching(self) -> Iterator[None]:
        if not self._seconds:
            yield
            return
        before = signal.signal(signal.SIGALRM, self._ring)
        try:
            self._watching = True
            self.restart()
            yield
        except _Stop:
            raise TimedOut(f"it ran past its time limit of {self._seconds:g} s") from None
        finally:
            self._watching = False
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, before)
