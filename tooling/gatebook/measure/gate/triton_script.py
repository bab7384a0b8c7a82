"""A Triton `perf_report` script as a gate: each x is a case, and each line an arm.

A sample is one call of the script's function, in which Gatebook's timer stands in for `do_bench`. So what
the function has set up around that, such as `no_grad` or a choice of backend, holds while it is timed, and
only one line's inputs are in memory at a time.
"""

import numbers
import runpy
import shlex
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...errors import UserError
from ...record.ids import slug
from ...text.units import to_base
from ..arm import waiting
from ..arm.contender import Contender
from ..timing.prepared import EAGER_TIME
from ..timing.timers import WallTimer
from .api import Arm, Case, Clocked, Enclosing, Metric, Unsupported
from .definition import gate
from .loaded import Adapted, Feed, Outlet

SAMPLES = 3  # of which a call of the script's function gives the median
_RATES = {"B/s": "bandwidth", "FLOP/s": "throughput"}
_BY_ITS_TABLE = "To go by the table that it prints, use --cmd."


def _is_plain(value: Any) -> bool:
    """Whether a parameter reads well, and the same in every run."""
    if isinstance(value, list | tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, numbers.Real | str) or type(value).__name__ == "dtype"


def _work(function: Callable[[], Any], leaves: Sequence[Any], *, graph: bool) -> Contender:
    """What was given to `do_bench`, compiled. `leaves` lose their gradients before each call."""

    def clear() -> None:
        for leaf in leaves:
            leaf.grad = None

    def cleared() -> Any:
        clear()
        return function()

    cleared()
    arm = Arm(lambda: function(), setup=clear if leaves else None)  # it is never given what `setup` returns
    return Contender("line", [cleared] if graph else arm)  # a list makes one long graph


def _time(device: str, contender: Contender) -> Clocked:
    metrics = {}
    if device == "cuda":
        from ..timing import gpu_timers

        timer = gpu_timers.choose([contender], allow_graphs=contender.rotates)
        metrics[EAGER_TIME] = Metric(gpu_timers.eager_seconds(contender, 10), "s")
    else:
        timer = WallTimer("warm", sys.modules["torch"].cuda.synchronize if waiting.cuda_in_use() else None)
        timer.calibrate([contender])
    seconds = statistics.median(timer.sample(contender)[0] for _ in range(SAMPLES))
    return Clocked(time=seconds, metrics=metrics, timer=timer.name, cache=timer.cache)


class _Script:
    def __init__(self, device: str, outlet: Outlet) -> None:
        self._device, self._outlet = device, outlet
        self._needless = cache(outlet.ready)
        self._measure: Callable[[Contender], Any] | None = None  # for the line that is being called
        self._found: list[Any] = []  # what that has returned
        self.seen: Counter[str] = Counter()

    def timer(self, real: Callable[..., Any]) -> Callable[..., Any]:
        """In place of `do_bench` or one of its kind. An autotuner still gets the real one."""
        names = real.__code__.co_varnames[: real.__code__.co_argcount]

        def do_bench(*args: Any, **kwargs: Any) -> Any:
            caller = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
            if self._measure is None or caller in ("triton", "torch"):
                return real(*args, **kwargs)
            given = dict(zip(names, args, strict=False)) | kwargs
            measure, self._measure = self._measure, None
            try:
                leaves, graph = given.get("grad_to_none") or (), "cudagraph" in real.__name__
                self._found.append(found := measure(_work(given["fn"], leaves, graph=graph)))
            finally:
                self._measure = measure
            ms, quantiles = 1e3 * getattr(found, "time", 1), given.get("quantiles")  # a profile has no time
            if quantiles is None:
                return [ms] if given.get("return_mode") == "all" else ms
            return [ms] * len(quantiles) if len(quantiles) > 1 else ms

        return do_bench

    def _call(self, line: Callable[[], Any], measure: Callable[[Contender], Any]) -> tuple[Any, Any]:
        """What `measure` makes of the line's work, and what the script's function returns."""
        self._measure, self._found = measure, []
        try:
            returned = line()
        finally:
            self._measure = None
        if len(self._found) != 1:
            raise Unsupported(f"It called do_bench {len(self._found)} times, not once. {_BY_ITS_TABLE}")
        return self._found[0], returned

    def _within(self, line: Callable[[], Any], measure: Callable[[Contender], Any]) -> Any:
        return self._call(line, measure)[0]

    def _sample(self, line: Callable[[], Any], unit: str) -> Clocked:
        timed, returned = self._call(line, partial(_time, self._device))
        value = returned[0] if isinstance(returned, list | tuple) else returned
        rate = _RATES.get(to_base(1, unit)[1]) if isinstance(value, numbers.Real) else None
        more = {rate: Metric(float(f"{value:.6g}"), unit)} if rate else {}
        return Clocked(**{**vars(timed), "metrics": {**timed.metrics, **more}})

    def _cases(self, function: Callable[..., Any], plot: Any, more: Mapping[str, Any]) -> Iterator[Case]:
        names: list[str] = []
        for name in map(str, plot.line_names):
            names.append(f"{name} ({len(names) + 1})" if name in names else name)
        for x in plot.x_vals:
            values = x if isinstance(x, list | tuple) else [x] * len(plot.x_names)
            given = {**dict(zip(plot.x_names, values, strict=True)), **plot.args, **more}
            params = {"plot": plot.plot_name} if plot.plot_name else {}
            params |= {key: value for key, value in given.items() if _is_plain(value)}
            self.seen[repr(params)] += 1
            params |= {"repeat": count} if (count := self.seen[repr(params)]) > 1 else {}
            lines = (partial(function, **given, **{plot.line_arg: each}) for each in plot.line_vals)
            arms = {
                name: Enclosing(
                    partial(self._sample, line, str(plot.ylabel)),
                    checked=False,
                    within=partial(self._within, line),
                )
                for name, line in zip(names, lines, strict=True)
            }
            yield Case(params, arms, inputs=())

    def run(
        self, mark: Any, show_plots: Any = None, print_data: Any = None, save_path: Any = None, **more: Any
    ) -> None:
        """In place of the `run` of a function that `perf_report` has decorated. It writes no files."""
        if more.pop("return_df", False):
            raise UserError(f"The script reads its own results, with return_df. {_BY_ITS_TABLE}")
        more = {key: value for key, value in more.items() if key not in ("diff_col", "save_precision")}
        needless = self._needless()
        for plot in [mark.benchmarks] if hasattr(mark.benchmarks, "x_vals") else mark.benchmarks:
            for case in self._cases(mark.fn, plot, more):
                if not needless(case.params):
                    self._outlet.take(case)


def _run(path: Path, arguments: Sequence[str], device: str, outlet: Outlet) -> None:
    sys.path[:] = [str(path.parent), *sys.path, str(Path.cwd())]
    sys.argv[:] = [str(path), *arguments]
    from triton import testing

    script = _Script(device, outlet)
    testing.Mark.run = lambda mark, *args, **kwargs: script.run(mark, *args, **kwargs)
    for name in [name for name in vars(testing) if name.startswith("do_bench")]:
        setattr(testing, name, script.timer(getattr(testing, name)))
    try:
        runpy.run_path(str(path), run_name="__main__")
    except SystemExit as error:
        if error.code:
            raise UserError(f"{path.name} exited with {error.code}. It takes --set args='...'.") from None
    except ModuleNotFoundError as error:
        raise UserError(f"{path} imports {error.name}, which is not installed. Install it.") from None
    if not script.seen:
        raise UserError(f"Nothing to measure: {path.name} never calls `run` on its perf_report function.")


def adapt(path: Path) -> Adapted:
    path = path.resolve()

    def script(device: str, args: str = "") -> Feed:
        try:
            return Feed(partial(_run, path, shlex.split(args), device))
        except ValueError as error:
            raise UserError(f"--set args={args}: {error}.") from None

    script.__name__ = slug(path.stem)
    question = f"How long does each line in {path.name} take?"
    return Adapted(**vars(gate(question, needs=["triton"])(script)), file=path)  # type: ignore[arg-type]
