"""The `benchmark` fixture, with the interface of pytest-benchmark's."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from time import perf_counter
from typing import Any

from ..api import Arm

STATS_CALLS = 5


class Stats:
    """What a test may assert on: `benchmark.stats.stats.mean`, or `benchmark.stats["mean"]`."""

    def __init__(self, times: list[float]) -> None:
        self.stats, self.data, self.rounds, self.iterations = self, times, len(times), 1
        self.min, self.max, self.total = min(times), max(times), sum(times)
        self.mean, self.stddev = statistics.fmean(times), statistics.stdev(times)
        self.q1, self.median, self.q3 = statistics.quantiles(times, n=4, method="inclusive")
        self.iqr, self.ops = self.q3 - self.q1, 1 / self.mean if self.mean else 0.0

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key, default)


class _Calls:
    """Calls of one function, each with what `setup` made. A call's teardown runs before the next setup."""

    def __init__(
        self,
        target: Callable[..., Any],
        args: Sequence[Any],
        kwargs: Mapping[str, Any],
        setup: Callable[[], Any] | None = None,
        teardown: Callable[..., Any] | None = None,
    ) -> None:
        self._target, self._given, self._setup, self._teardown = target, (args, kwargs), setup, teardown
        self._owed: Callable[[], Any] | None = None

    def ready(self) -> Callable[[], Any]:
        self.finish()
        made = self._setup() if self._setup else None
        if made and any(self._given):
            raise TypeError("pedantic takes arguments from `setup` or from `args` and `kwargs`, not both.")
        args, kwargs = made or self._given
        self._owed = self._teardown and partial(self._teardown, *args, **kwargs)
        return partial(self._target, *args, **kwargs)

    def finish(self) -> None:
        owed, self._owed = self._owed, None
        if owed:
            owed()

    def once(self) -> tuple[Any, float]:
        call = self.ready()
        start = perf_counter()
        result = call()
        seconds = perf_counter() - start
        self.finish()
        return result, seconds

    def arm(self) -> Arm:
        """The test's assertions check the output. Any `error` lets it be a generator, as pytest does."""
        unchecked: dict[str, Any] = {"checked": False, "error": lambda output, expected: 0.0}
        if self._setup or self._teardown:
            return Arm(lambda call: call(), setup=self.ready, **unchecked)
        return Arm(self.ready(), **unchecked)


class Benchmark:
    enabled, disabled = True, False

    def __init__(self, node: Any, measure: Callable[[Arm], None]) -> None:
        spec, marker = getattr(node, "callspec", None), node.get_closest_marker("benchmark")
        self.name, self.fullname = node.name, node.nodeid
        self.param = spec.id if spec else None
        self.params = spec.params if spec else None
        self.group = marker.kwargs.get("group") if marker else None
        self.extra_info: dict[str, Any] = {}
        self._measure = measure
        self._calls: _Calls | None = None

    def _run(self, calls: _Calls) -> Any:
        __tracebackhide__ = True
        if self._calls:
            raise RuntimeError("The benchmark fixture can be used once in a test.")
        self._calls = calls
        self._measure(calls.arm())
        return calls.once()[0]

    def __call__(self, function_to_benchmark: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return self._run(_Calls(function_to_benchmark, args, kwargs))

    def pedantic(
        self,
        target: Callable[..., Any],
        args: Sequence[Any] = (),
        kwargs: Mapping[str, Any] | None = None,
        setup: Callable[[], Any] | None = None,
        teardown: Callable[..., Any] | None = None,
        rounds: int = 1,
        warmup_rounds: int = 0,
        iterations: int = 1,
    ) -> Any:
        """The counts are not used: Gatebook runs as many rounds as an interval needs."""
        __tracebackhide__ = True
        return self._run(_Calls(target, args, kwargs or {}, setup, teardown))

    @cached_property
    def _stats(self) -> Stats:
        assert self._calls
        return Stats([self._calls.once()[1] for _ in range(STATS_CALLS)])

    @property
    def stats(self) -> Stats | None:
        """From calls of its own: under --against, the rounds are kept by another process."""
        return self._stats if self._calls else None
