"""The host's clocks, and what to do about a sample during which another process had the core."""

import math
import os
import statistics
import time
from collections import Counter, deque
from functools import partial
from typing import NamedTuple

try:
    from resource import RUSAGE_THREAD, getrusage
except ImportError:  # only Linux counts a thread's context switches
    COUNTS_SWITCHES = False
else:
    COUNTS_SWITCHES = True

# A gate may freeze the clock. Wrapped, these escape both mock.patch and freezegun's search of modules.
now = partial(time.perf_counter)
_thread_time = partial(time.thread_time)
_process_time = partial(time.process_time)

OTHER_THREADS = 0.1  # of this thread's CPU time: beyond it, the arms do their work in threads
SHORTEST_TURN = 0.5e-3  # Linux leaves a thread its core for longer, unless it yields or wakes another


class Usage(NamedTuple):
    """CPU seconds and context switches so far."""

    thread: float
    process: float
    slept: int
    preempted: int


class CoreUse(NamedTuple):
    """How a case's arms shared the machine, as `Preemption` saw it."""

    threaded: bool
    removed: bool


def usage() -> Usage:
    if not COUNTS_SWITCHES:
        return Usage(0, 0, 0, 0)
    counts = getrusage(RUSAGE_THREAD)
    return Usage(_thread_time(), _process_time(), counts.ru_nvcsw, counts.ru_nivcsw)


def has_children() -> bool:
    """A child that is handed work can take the core at once, and its turn then looks like a stranger's."""
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    except (ChildProcessError, AttributeError):
        return False
    return True


def _spread(times: tuple[float, ...]) -> float:
    logs = [math.log(max(seconds, 1e-9)) for seconds in times]
    middle = statistics.median(logs)
    return sum(abs(x - middle) for x in logs)


class Preemption:
    """Takes other processes' turns out of the samples of one case, where that is safe.

    A call that runs in one thread and never sleeps is only off its core when another process is on it,
    so its CPU time is what the wall clock would have shown. Left in, a turn of 10 ms hits the longer of
    two 1 ms arms more often, and can turn a ratio of 1.5 into one of 10.
    """

    def __init__(self, *, alone: bool = True) -> None:
        self._alone = alone  # no other process works for the arms
        self._turns: dict[str, float] = {}  # times preempted, less those that its CPU time explains
        self._recent: dict[str, deque[tuple[float, float]]] = {}
        self._own = self._others = 0.0
        self._spans: Counter[str] = Counter()
        self._sleeps: Counter[str] = Counter()

    @property
    def threaded(self) -> bool:
        return self._others > OTHER_THREADS * self._own + 1e-3

    @property
    def removed(self) -> bool:
        """Whether other processes' turns are taken out: for every arm or for none, so as to favour none."""
        sleepy = any(self._sleeps[arm] > 0.1 * spans for arm, spans in self._spans.items())
        hands_over = any(extra > 3 for extra in self._turns.values())  # to a server, or by sched_yield
        return COUNTS_SWITCHES and self._alone and not (self.threaded or sleepy or hands_over)

    def net(self, arm: str, wall: float, calls: int, before: Usage, after: Usage) -> float:
        """The seconds to count for a timed span of `wall` seconds."""
        cpu, slept = after.thread - before.thread, after.slept > before.slept
        self._own += cpu
        self._others += after.process - before.process - cpu
        self._spans[arm] += 1
        self._turns[arm] = self._turns.get(arm, 0) + after.preempted - before.preempted - cpu / SHORTEST_TURN
        self._sleeps[arm] += slept
        recent = self._recent.setdefault(arm, deque(maxlen=16))
        recent.append((wall / calls, min(cpu, wall) / calls))
        if slept or after.preempted == before.preempted or not self.removed:
            return wall
        # A call that spins until a deadline or a device is done has by far the steadier wall time.
        walls, cpus = zip(*recent, strict=True)
        return wall if 3 * _spread(walls) < _spread(cpus) else min(cpu, wall)
