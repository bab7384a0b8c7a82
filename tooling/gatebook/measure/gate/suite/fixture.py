"""The `benchmark` fixture, with the interface of pytest-benchmark's and pytest-codspeed's."""

import inspect
import statistics
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, Literal

from ...arm import waiting
from ...arm.contender import wants_argument
from ...machine.clock import now
from ..api import Arm, Asserted, Metric, Report
from ..syntax import MARKERS

Timer = Literal["auto", "none"]
STATS_CALLS = 5


class Stats:
    """What a test may assert on: `benchmark.stats.stats.mean`, or `benchmark.stats["mean"]`."""

    def __init__(self, times: list[float]) -> None:
        several = times * 2 if len(times) == 1 else times
        self.stats, self.data, self.rounds, self.iterations = self, times, len(times), 1
        self.min, self.max, self.total = min(times), max(times), sum(times)
        self.mean, self.stddev = statistics.fmean(times), statistics.stdev(several)
        self.q1, self.median, self.q3 = statistics.quantiles(several, n=4, method="inclusive")
        self.iqr, self.ops = self.q3 - self.q1, 1 / self.mean if self.mean else 0.0

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key)

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key, default)


def group_of(node: Any) -> Any:
    marker = next(filter(None, map(node.get_closest_marker, MARKERS)), None)
    return marker.kwargs.get("group") if marker else None


def _timed(call: Callable[[], Any], iterations: int = 1) -> tuple[Any, float]:
    """The last result, and the seconds that a call took."""
    start = now()
    for _ in range(iterations):
        result = call()
    return result, (now() - start) / iterations


def _unchecked(call: Callable[[], Any]) -> Arm:
    """The test's assertions check the output. Any `error` lets it be a generator, as pytest does."""
    return Asserted(call, checked=False, error=lambda output, expected: 0.0)


@dataclass
class _Pedantic:
    """The very calls that pytest-benchmark makes, since a test may count them or use up its input."""

    target: Callable[..., Any]
    given: tuple[Sequence[Any], Mapping[str, Any]]
    setup: Callable[[], Any] | None
    teardown: Callable[..., Any] | None
    rounds: int
    warmup_rounds: int
    iterations: int
    times: list[float] = field(default_factory=list)
    result: Any = None
    error: Exception | None = None

    def __post_init__(self) -> None:
        for name, least in (("rounds", 1), ("warmup_rounds", 0), ("iterations", 1)):
            if not isinstance(count := getattr(self, name), int) or count < least:
                raise ValueError(f"pedantic's {name} must be a whole number from {least}, not {count!r}.")
        if self.iterations > 1 and self.setup:
            raise ValueError("pedantic takes `setup` or several `iterations`, not both.")
        if self.setup and any(self.given) and wants_argument(self.setup):  # pytest-codspeed passes them on
            self.setup = partial(self.setup, *self.given[0], **self.given[1])

    def _round(self, iterations: int) -> float:
        made = self.setup() if self.setup else None
        if made and any(self.given):
            raise TypeError("pedantic takes arguments from `setup` or from `args` and `kwargs`, not both.")
        args, kwargs = made or self.given
        call, is_async = partial(self.target, *args, **kwargs), inspect.iscoroutinefunction(self.target)
        self.result = None  # freed before the clock starts
        self.result, seconds = _timed((lambda: waiting.awaited(call())) if is_async else call, iterations)
        if self.teardown:
            self.teardown(*args, **kwargs)
        return float(f"{seconds:.6g}")

    def run(self) -> Report:
        """Only the first time. An error is raised again, as the run may have set the arm aside for it."""
        if self.error:
            raise self.error
        if not self.times:
            try:
                times = [self._round(self.iterations) for _ in range(self.warmup_rounds + self.rounds)]
                if self.iterations > 1:
                    self._round(1)
            except Exception as error:
                self.error = error
                raise
            self.times = times[self.warmup_rounds :]
        return Report(metrics={"time": Metric(self.times, "s")})


class Benchmark:
    enabled, disabled = True, False

    def __init__(self, node: Any, measure: Callable[[Arm, Timer], None]) -> None:
        spec = getattr(node, "callspec", None)
        self.name, self.fullname = node.name, node.nodeid
        self.param = spec.id if spec else None
        self.params = spec.params if spec else None
        self.group = group_of(node)
        self.extra_info: dict[str, Any] = {}
        self._measure = measure
        self._times: Callable[[], list[float]] | None = None
        self.woven = ExitStack()

    def _run(self, call: Callable[[], Any], timer: Timer, times: Callable[[], list[float]]) -> None:
        __tracebackhide__ = True
        if self._times:
            raise RuntimeError("The benchmark fixture can be used once in a test.")
        self._times = cache(times)
        self._measure(_unchecked(call), timer)

    def __call__(self, function_to_benchmark: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        call = partial(function_to_benchmark, *args, **kwargs)
        # `stats` makes calls of its own: the rounds are kept by the leader.
        self._run(call, "auto", lambda: [_timed(call)[1] for _ in range(STATS_CALLS)])
        return call()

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
        __tracebackhide__ = True
        calls = _Pedantic(target, (args, kwargs or {}), setup, teardown, rounds, warmup_rounds, iterations)
        self._run(calls.run, "none", lambda: calls.times)
        calls.run()
        return calls.result

    def weave(self, target: Any, **options: Any) -> None:
        """Measure `target` where the test reaches it. As with pytest-benchmark, this needs aspectlib."""
        import aspectlib  # type: ignore[import-not-found, unused-ignore]

        def aspect(function: Callable[..., Any]) -> Callable[..., Any]:
            return lambda *args, **kwargs: self(function, *args, **kwargs)

        self.woven.callback(aspectlib.weave(target, aspect, **options).rollback)

    patch = weave

    @property
    def stats(self) -> Stats | None:
        return Stats(self._times()) if self._times else None
