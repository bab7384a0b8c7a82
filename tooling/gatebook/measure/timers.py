"""Timers on the host. A timer takes one sample of one arm: the seconds a call takes."""

import math
import time
from collections.abc import Callable
from itertools import cycle, islice
from typing import Any, Protocol

from ..errors import UserError
from .api import Report
from .contender import Contender

Sample = tuple[float, Report | None]

SHORTEST_SAMPLE = 1e-3  # short enough to slip between a neighbour's bursts, long enough for the clock
MOST_PREPARED_CALLS = 20


class Timer(Protocol):
    name: str
    cache: str

    def calibrate(self, contender: Contender) -> None:
        """Choose how many calls make one sample."""

    def sample(self, contender: Contender) -> Sample: ...


def reported(result: Any) -> Report | None:
    return Report(metrics=result.metrics, time=result.time) if isinstance(result, Report) else None


class WallTimer:
    """The host's clock. `wait` returns when the device is idle."""

    def __init__(self, cache: str, wait: Callable[[], None] = lambda: None) -> None:
        self.name, self.cache, self._wait = "wall", cache, wait

    def calibrate(self, contender: Contender) -> None:
        if contender.first is not None:
            return
        most = MOST_PREPARED_CALLS if contender.needs_preparing else 100_000
        for _ in range(3):  # the first estimates include the clock's own cost
            seconds, _ = self.sample(contender)
            contender.calls = max(1, min(most, math.ceil(SHORTEST_SAMPLE / max(seconds, 1e-9))))
            if seconds > 100 * SHORTEST_SAMPLE:
                break

    def _time(self, functions: list[Callable[[], Any]]) -> Sample:
        self._wait()
        start = time.perf_counter()
        for function in functions[:-1]:
            function()
        result = functions[-1]()
        self._wait()
        return time.perf_counter() - start, reported(result)

    def sample(self, contender: Contender) -> Sample:
        calls = contender.calls
        if contender.needs_preparing or (contender.rotates and calls < len(contender.functions)):
            parts = [self._time([contender.ready()]) for _ in range(calls)]
        else:
            parts = [self._time(list(islice(cycle(contender.functions), calls)))]
        return sum(seconds for seconds, _ in parts) / calls, parts[-1][1]


class OwnTimer:
    """The arm's own clock: a command's whole process, or the time in a Report."""

    def __init__(self, name: str, cache: str) -> None:
        self.name, self.cache = name, cache

    def calibrate(self, contender: Contender) -> None:
        pass

    def sample(self, contender: Contender) -> Sample:
        report = reported(contender.ready()())
        if report is None or report.time is None or not 0 <= report.time < math.inf:
            raise UserError(
                f"The arm {contender.name} must report its time, in seconds, on every call or on none."
            )
        return report.time, report
