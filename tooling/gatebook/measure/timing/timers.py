"""Timers on the host. A timer takes one sample of one arm: the seconds a call takes."""

import math
from collections.abc import Callable
from itertools import cycle, islice
from typing import Any, Protocol

from ...errors import UserError
from ..arm import waiting
from ..arm.contender import Contender, clock_of
from ..gate.api import Report
from ..machine import clock
from ..machine.clock import now

Timing = tuple[float, Report | None]

SHORTEST_SAMPLE = 1e-3  # short enough to slip between a neighbour's bursts, long enough for the clock
MOST_PREPARED_CALLS = 20
LONGEST_PREPARING = 0.05  # seconds in a sample, after which a slow setup is not run again
ALIKE = 1.3  # arms whose times are this close make the same number of calls in a sample


class Timer(Protocol):
    name: str
    cache: str

    def sample(self, contender: Contender) -> Timing:
        """A timer that sees the last call's result leaves it in `contender.unjudged`."""


def reported(result: Any) -> Report | None:
    return Report(metrics=result.metrics, time=result.time) if isinstance(result, Report) else None


class WallTimer:
    """The host's clock. `wait`, if given, returns when the device is idle. `plain` takes nothing out."""

    def __init__(self, cache: str, wait: Callable[[], None] | None = None, plain: bool = False) -> None:
        self.name, self.cache, self._wait = "wall", cache, wait or (lambda: None)
        # A device works on while the host is off its core.
        self.preemption = None if wait or plain else clock.Preemption(alone=not clock.has_children())

    def calibrate(self, contenders: list[Contender]) -> None:
        """Choose how many calls make one sample. An arm that reports metrics makes one."""
        estimates: dict[Contender, float] = {}
        for contender in (each for each in contenders if each.first is None):
            most = MOST_PREPARED_CALLS if contender.needs_preparing else 100_000
            with contender.guarded("on a later call "):
                for _ in range(3):  # the first estimates include the clock's own cost
                    start = now()
                    seconds = min(self.sample(contender)[0], estimates.get(contender, math.inf))
                    if contender.needs_preparing:
                        each = (now() - start) / contender.calls
                        most = min(MOST_PREPARED_CALLS, math.ceil(LONGEST_PREPARING / each))
                    contender.unjudged.clear()
                    estimates[contender] = seconds
                    contender.calls = max(1, min(most, math.ceil(SHORTEST_SAMPLE / max(seconds, 1e-9))))
                    if seconds > 100 * SHORTEST_SAMPLE:
                        break
        # One call of 1.01 ms against two of 0.99 ms would not meet the same interruptions.
        calls = {contender: contender.calls for contender in estimates}
        for one, seconds in estimates.items():
            alike = (
                c
                for c, other in estimates.items()
                if c.needs_preparing == one.needs_preparing and seconds <= ALIKE * other
            )
            one.calls = max(calls[contender] for contender in alike)

    def _call_all(self, functions: list[Callable[[], Any]], lazy: bool) -> tuple[float, Any]:
        early, last = functions[:-1], functions[-1]
        start = now()
        if lazy:
            for function in early:
                waiting.block(function())
            waiting.block(result := last())
        else:
            for function in early:
                function()
            result = last()
        self._wait()
        return now() - start, result

    async def _await_all(self, functions: list[Callable[[], Any]], lazy: bool) -> tuple[float, Any]:
        """Timed from within the loop, so that entering and leaving it do not count."""
        start = now()
        for function in functions:
            result = await function()
            if lazy:
                waiting.block(result)
        self._wait()
        return now() - start, result

    def _time(self, contender: Contender, functions: list[Callable[[], Any]]) -> tuple[float, float]:
        """The seconds on the wall clock, and those that count."""
        contender.unjudged.clear()
        self._wait()
        before = clock.usage()
        if contender.is_async:
            wall, result = waiting.awaited(self._await_all(functions, contender.is_lazy))
        else:
            wall, result = self._call_all(functions, contender.is_lazy)
        after = clock.usage()
        contender.unjudged.append(result)
        if self.preemption is None:
            return wall, wall
        return wall, self.preemption.net(contender.name, wall, len(functions), before, after)

    def sample(self, contender: Contender) -> Timing:
        calls = contender.calls
        if contender.needs_preparing or (contender.rotates and calls < len(contender.functions)):
            parts = [self._time(contender, [contender.ready()]) for _ in range(calls)]
        else:
            parts = [self._time(contender, list(islice(cycle(contender.functions), calls)))]
        wall, counted = map(sum, zip(*parts, strict=True))
        contender.was_preempted = counted < wall
        return counted / calls, reported(contender.unjudged[0])


class OwnTimer:
    """The arm's own clock: a command's whole process, or the time in a Report."""

    def __init__(self, name: str, cache: str) -> None:
        self.name, self.cache = name, cache

    def sample(self, contender: Contender) -> Timing:
        contender.unjudged[:] = [contender.complete(contender.ready()())]
        report = reported(contender.unjudged[0])
        same = (clock_of(contender.unjudged[0]) == "process") == (contender.clock == "process")
        if report is None or report.time is None or not (same and 0 <= report.time < math.inf):
            raise UserError(
                f"The arm {contender.name} must report its time, in seconds, on every call or on none."
            )
        return report.time, report
