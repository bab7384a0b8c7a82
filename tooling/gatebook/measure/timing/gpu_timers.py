"""Timers that use device events. The L2 cache is flushed before the clock starts."""

import math
import statistics
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any

import torch

from ..arm.contender import Contender
from ..machine.clock import now
from .timers import Timer, Timing, reported

SHORT_KERNEL = 100e-6  # below this, gaps between launches would be much of the figure
TINY_KERNEL = 15e-6  # below this, the events' own cost varies by over 5% of the figure between processes
WARM_CALLS = 100  # in the graph of a tiny kernel, the same in every process
SAMPLE = 4e-3
BURSTS = 6
LONGEST_LAUNCH = 2e-3  # host time beyond this is the arm's own work, and is not hidden


class _Flush:
    def __init__(self) -> None:
        size = torch.cuda.get_device_properties(torch.cuda.current_device()).L2_cache_size
        self._buffer = torch.empty(max(256_000_000, 4 * size) // 4, dtype=torch.int32, device="cuda")
        self.seconds = min(elapsed([_between_events(self)[:2]])[0] for _ in range(3))

    def __call__(self, times: int = 1) -> None:
        for _ in range(times):
            self._buffer.zero_()


@cache
def _flush() -> _Flush:
    return _Flush()


def _between_events(function: Callable[[], Any]) -> tuple[Any, Any, Any]:
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    start.record()
    result = function()
    end.record()
    return start, end, reported(result)


def elapsed(pairs: list[tuple[Any, Any]]) -> list[float]:
    torch.cuda.synchronize()
    return [start.elapsed_time(end) / 1e3 for start, end in pairs]


def device_seconds(function: Callable[[], Any], count: int) -> list[float]:
    """Times of back-to-back calls of a long kernel, after a warm-up."""
    return elapsed([_between_events(function)[:2] for _ in range(count + 3)])[3:]


class EventTimer:
    """Flush, then one call between two events. The host launches while the flush runs."""

    name, cache = "cuda-events", "flushed"

    def __init__(self) -> None:
        self.estimates: dict[str, float] = {}
        self._launch: dict[str, float] = {}

    def _next(self, contender: Contender) -> Callable[[], Any]:
        return contender.ready()

    def calibrate(self, contender: Contender) -> None:
        launches = []
        for _ in range(2):
            function = self._next(contender)
            torch.cuda.synchronize()
            start = now()
            _between_events(function)
            launches.append(now() - start)
            torch.cuda.synchronize()
            if now() - start > 10 * SAMPLE:
                break
        self._launch[contender.name] = min(1.5 * min(launches), LONGEST_LAUNCH)
        contender.calls = 1
        estimate = self.estimates[contender.name] = self.sample(contender)[0]
        if contender.first is None:
            contender.calls = max(1, min(20, round(SAMPLE / (estimate + _flush().seconds))))
        if contender.calls > 1:  # one call may have waited for its launch, and the timer is chosen by this
            self.estimates[contender.name] = self.sample(contender)[0]

    def sample(self, contender: Contender) -> Timing:
        flush, launch = _flush(), self._launch[contender.name]
        pairs, report = [], None
        for call in range(contender.calls):
            function = self._next(contender)
            # The device must stay busy until the host has launched, or it would time its own waiting.
            ahead = self.estimates[contender.name] if call and not contender.needs_preparing else 0
            flush(max(1, math.ceil((launch - ahead) / flush.seconds)))
            start, end, report = _between_events(function)
            pairs.append((start, end))
        return statistics.median(elapsed(pairs)), report


class GraphTimer(EventTimer):
    """The same, with the call replayed from a CUDA graph."""

    name = "cuda-graph"

    def __init__(self, graphs: dict[str, Any]) -> None:
        super().__init__()
        self._graphs = graphs

    def _next(self, contender: Contender) -> Callable[[], Any]:
        return self._graphs[contender.name].replay


class RotationTimer:
    """One graph of many calls, so that the events' own cost does not count. On other inputs, nor does L2."""

    name = "cuda-graph"

    def __init__(self, graphs: dict[str, Any], calls: dict[str, int], cache: str) -> None:
        self._graphs, self._calls, self.cache = graphs, calls, cache

    def calibrate(self, contender: Contender) -> None:
        contender.calls = self._calls[contender.name]
        self.sample(contender)  # the first replay uploads the graph
        contender.calls *= max(1, round(SAMPLE / (self.sample(contender)[0] * contender.calls)))

    def sample(self, contender: Contender) -> Timing:
        graph, replays = self._graphs[contender.name], contender.calls // self._calls[contender.name]
        _flush()(2)
        pair = _between_events(lambda: [graph.replay() for _ in range(replays)])[:2]
        return elapsed([pair])[0] / contender.calls, None


@cache
def _side_stream() -> Any:
    return torch.cuda.Stream()


def _capture(functions: list[Callable[[], Any]], repeats: int) -> Any:
    """A graph of these calls, or None if they cannot be captured."""
    graph, stream = torch.cuda.CUDAGraph(), _side_stream()
    torch.cuda.synchronize()
    try:
        with torch.cuda.stream(stream), warnings.catch_warnings():
            warnings.filterwarnings("error", "The CUDA Graph is empty")
            # Libraries set up a workspace for each stream. A call that waits for the device is found here,
            # because a capture that it breaks leaves torch's random number generator unusable.
            warnings.filterwarnings("ignore", "Synchronization debug mode")
            torch.cuda.set_sync_debug_mode("error")
            try:
                for function in functions:
                    function()
            finally:
                torch.cuda.set_sync_debug_mode("default")
            stream.synchronize()
            graph.capture_begin()
            try:
                for function in functions * repeats:
                    function()
            finally:
                graph.capture_end()
    except (RuntimeError, UserWarning):
        return None
    finally:
        torch.cuda.synchronize()
    return graph


def is_idle(function: Callable[[], Any], *, but_for_copies: bool) -> bool:
    """Whether a call gives the GPU no work."""
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA], acc_events=True) as seen:
        torch.zeros(1, device="cuda").add_(1)  # two kernels, which show that the profiler sees any
        function()
        torch.cuda.synchronize()
    work = [event.name for event in seen.events() if event.device_type == torch.autograd.DeviceType.CUDA]
    return sum(not (but_for_copies and name.startswith("Memcpy")) for name in work) == 2


def eager_seconds(contender: Contender, calls: int) -> float:
    """What a call takes among others that are launched back to back: the host's time or the device's.

    It is the least of several bursts, since the first finds the host's caches cold after another's turn.
    """
    calls = 1 if contender.needs_preparing else calls
    times = [_back_to_back([contender.ready() for _ in range(calls)])]
    while len(times) < BURSTS and sum(times) * calls < 2 * SAMPLE:
        times.append(_back_to_back([contender.ready() for _ in range(calls)]))
    return min(times)


def _back_to_back(functions: list[Callable[[], Any]]) -> float:
    torch.cuda.synchronize()
    start = now()
    for function in functions:
        function()
    torch.cuda.synchronize()
    return (now() - start) / len(functions)


def choose(contenders: list[Contender], allow_graphs: bool, may_be_warm: bool = False) -> Timer:
    """One timer for all arms of a case, calibrated. Graphs are used only if every arm can be captured."""
    events = EventTimer()
    for contender in contenders:
        with contender.guarded():
            events.calibrate(contender)
    running = [contender for contender in contenders if contender.running]
    if not running or not allow_graphs or any(c.needs_preparing or c.first for c in running):
        return events
    estimates = events.estimates
    if all(contender.rotates for contender in running):
        laps = {each.name: estimates[each.name] * len(each.functions) for each in running}
        repeats = {
            each.name: max(1, min(200 // len(each.functions), round(SAMPLE / 4 / laps[each.name])))
            for each in running
        }
        return (
            _in_one_graph(running, {each.name: each.functions for each in running}, repeats, "rotating")
            or events
        )
    if min(estimates.values()) >= SHORT_KERNEL:
        return events
    firsts = {each.name: each.functions[:1] for each in running}
    if not (graphs := _graphs(firsts, dict.fromkeys(firsts, 1))):
        return events
    flushed = GraphTimer(graphs)
    for contender in running:
        flushed.calibrate(contender)
    # Judged by the replays: the events around a slow host's eager call also time the wait for its launch.
    if may_be_warm and max(flushed.estimates.values()) < TINY_KERNEL:
        return _in_one_graph(running, firsts, dict.fromkeys(firsts, WARM_CALLS), "warm") or flushed
    return flushed


def _graphs(functions: dict[str, list[Callable[[], Any]]], repeats: dict[str, int]) -> dict[str, Any]:
    """A graph for each arm, or for none."""
    graphs = {}
    for name, own in functions.items():
        graphs[name] = _capture(own, repeats[name])
        if graphs[name] is None:
            return {}
    return graphs


def _in_one_graph(
    running: list[Contender],
    functions: dict[str, list[Callable[[], Any]]],
    repeats: dict[str, int],
    cache: str,
) -> Timer | None:
    if not (graphs := _graphs(functions, repeats)):
        return None
    timer = RotationTimer(graphs, {name: repeats[name] * len(own) for name, own in functions.items()}, cache)
    for contender in running:
        timer.calibrate(contender)
    return timer
