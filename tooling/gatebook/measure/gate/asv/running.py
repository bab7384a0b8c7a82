"""Running an asv suite. asv-runner finds its benchmarks and sets them up, and Gatebook times them."""

import inspect
import itertools
import math
import multiprocessing
import os
import pickle
import re
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager, suppress
from functools import cache, partial
from importlib import import_module, util
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any, NamedTuple

from asv_runner.benchmarks.time import TimeBenchmark
from asv_runner.discovery import disc_benchmarks

from ....errors import UserError
from ...arm.failures import TimedOut, WrongOutput
from ..api import NAME, Arm, Asserted, Metric, Named, NotMeasured, Report, Unsupported
from ..loaded import Outlet, failing

TIMEOUT = 60.0  # asv's own default
SKIPPED = "It was skipped."


def _said(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".strip().partition("\n")[0][:300].removesuffix(":")


def _package(root: Path) -> str:
    """Import the suite's folder, as asv does, without putting its parent on the path."""
    if (root / "__init__.py").exists():
        name = root.name.replace(".", "_")
        spec = util.spec_from_file_location(name, root / "__init__.py")
    else:  # it may be the project's top, and have the name of its package
        name, spec = "asv_suite", ModuleSpec("asv_suite", None, is_package=True)
        spec.submodule_search_locations = [str(root)]
        sys.path.append(str(root))
    assert spec
    module = sys.modules[name] = util.module_from_spec(spec)
    if spec.origin and spec.loader:
        spec.loader.exec_module(module)
    return name


def _skipped(module: Any) -> Iterator[str]:
    """The benchmarks that asv-runner leaves out without a word."""
    for name, value in vars(module).items():
        members = vars(value).items() if inspect.isclass(value) else ()
        for label, each in [(name, value), *((f"{name}.{key}", each) for key, each in members)]:
            if inspect.isfunction(each) and getattr(each, "skip_benchmark", False):
                yield ".".join([*module.__name__.split(".")[1:], label])


def _discover(root: Path, files: Sequence[Path], lenient: bool) -> tuple[list[Any], dict[str, str]]:
    """The benchmarks, and why others cannot be run."""
    found: dict[str, Any] = {}
    gaps: dict[str, str] = {}
    package = cache(partial(_package, root))
    for file in sorted(
        files, key=lambda file: file.name == "__init__.py"
    ):  # a package brings all its modules
        part = file.relative_to(root)
        try:
            name = ".".join([package(), *part.with_suffix("").parts]).removesuffix(".__init__")
            module = import_module(name)
            gaps |= dict.fromkeys(_skipped(module), SKIPPED)
            for benchmark in disc_benchmarks(name, ignore_import_errors=file.name == "__init__.py"):
                found.setdefault(benchmark.name, benchmark)
        except Exception as error:
            if not lenient:
                raise UserError(f"{root.name}/{part} cannot be imported: {_said(error)}") from None
            gaps[str(part)] = f"It cannot be imported: {_said(error)}"
    return [*found.values()], gaps


def _forked(function: Callable[[], Any], limit: float) -> Any:
    """What it returns in a process of its own, as under asv. Its memory then leaves no mark on this one."""
    context = multiprocessing.get_context("fork")
    reading, writing = context.Pipe(duplex=False)

    def work() -> None:
        try:
            writing.send(function())
        except (Unsupported, NotImplementedError) as error:
            writing.send(Unsupported(str(error) or SKIPPED))
        except MemoryError:
            writing.send(Unsupported("it ran out of memory"))
        except Exception as error:
            writing.send(WrongOutput(f"it raised {_said(error)}"))

    (process := context.Process(target=work)).start()
    writing.close()
    try:
        answer = (
            reading.recv() if reading.poll(limit) else TimedOut(f"it ran past its time limit of {limit:g} s")
        )
    except EOFError:
        answer = WrongOutput("its process crashed")
    finally:
        process.kill()
        process.join()
        reading.close()
    if isinstance(answer, Exception):
        raise answer
    return answer


class _Setups:
    """Those of one case."""

    def __init__(self, benchmark: Any) -> None:
        self._benchmark, self._is_set_up = benchmark, False

    def undo(self) -> None:
        if self._is_set_up:
            self._is_set_up = False
            self._benchmark.do_teardown()

    def redo(self) -> None:
        self.undo()
        if self._benchmark.do_setup():
            raise Unsupported(SKIPPED)
        self._is_set_up = True

    def value(self) -> float:
        """Of a benchmark that gives a size or a number."""
        self.redo()
        try:
            value = self._benchmark.do_run()
        finally:
            self.undo()
        value = float(value["samples"][0] if isinstance(value, dict) else value)
        if math.isnan(value):
            raise Unsupported(SKIPPED)
        return value

    def own_time(self) -> Report:
        """One of asv's samples, for a benchmark that has a process or a timer of its own."""
        vars(self._benchmark).update(repeat=1, warmup_time=0, min_run_count=1)
        return Report(time=self._benchmark.do_run()["samples"][0])


def _arm(benchmark: Any, setups: _Setups, metric: str, unit: str, limit: float) -> Arm:
    if not isinstance(benchmark, TimeBenchmark):
        return Arm(
            lambda: Report(metrics={metric: Metric(_forked(setups.value, limit), unit)}), checked=False
        )
    is_plain = getattr(benchmark, "timer", None) is timeit.default_timer
    call = partial(benchmark.func, *benchmark._build_params()) if is_plain else setups.own_time
    prepared = bool(benchmark._setups) or not is_plain  # then, as under asv, before every call
    try:
        if not prepared:
            setups.redo()
    except Unsupported as error:
        return failing(error)
    # Any `error` lets it return a generator, as asv does.
    unchecked: dict[str, Any] = {"checked": False, "cached": True, "error": lambda output, expected: 0.0}
    return Asserted(call, setup=setups.redo if prepared else None, timeout=limit, **unchecked)


@contextmanager
def _afresh(benchmark: Any, setups: _Setups) -> Iterator[None]:
    """What a setup left on the instance is gone afterwards, as it would be with asv's process."""
    state = vars(benchmark.func.__self__) if inspect.ismethod(benchmark.func) else {}
    before = dict(state)
    yield
    with suppress(Exception):  # with a setup, it has run many times already
        setups.undo()
    if isinstance(state, dict):
        state.clear()
        state.update(before)
    benchmark.set_cache(None)


class _Entry(NamedTuple):
    """A benchmark at one combination of its parameters, named as its import would be."""

    benchmark: Any
    position: int
    name: str
    params: dict[str, Any]
    metric: str
    unit: str


class _Suite:
    def __init__(self, outlet: Outlet, scratch: Path, limit: float) -> None:
        self._outlet, self._scratch, self._limit = outlet, scratch, limit
        self._needless = outlet.ready()
        self._caches: dict[str | None, tuple[Path, bytes | Exception]] = {}

    def entries(self, benchmark: Any) -> Iterator[_Entry]:
        for index, values in enumerate(itertools.product(*benchmark.params)):
            asked = benchmark.name, str(benchmark.unit), benchmark.param_names, values
            yield _Entry(benchmark, index, *self._outlet.ask("asv", None, *asked))

    def is_needed(self, entry: _Entry) -> bool:
        return not self._needless({NAME: entry.name, **entry.params})

    def cache(self, benchmark: Any) -> tuple[Path, bytes | Exception]:
        """The folder in which it runs, and what its `setup_cache` gave there."""
        if (key := benchmark.setup_cache_key) not in self._caches:
            folder, limit = Path(tempfile.mkdtemp(dir=self._scratch)), benchmark.setup_cache_timeout
            made: bytes | Exception = pickle.dumps(None)
            try:
                with chdir(folder):
                    if key is not None:
                        limit = limit or benchmark.timeout or self._limit
                        made = _forked(lambda: pickle.dumps(benchmark.do_setup_cache()), limit)
            except WrongOutput as error:
                made = WrongOutput(f"in setup_cache, {error}")
            except Unsupported as error:
                made = error
            self._caches[key] = folder, made
        return self._caches[key]

    def measure(self, entry: _Entry) -> None:
        benchmark, index, name, params, metric, unit = entry
        (folder, made), setups = self.cache(benchmark), _Setups(benchmark)
        with chdir(folder), _afresh(benchmark, setups):
            if isinstance(made, Exception):
                arm = failing(made)
            else:
                benchmark.set_param_idx(index)
                benchmark.set_cache(pickle.loads(made))
                arm = _arm(benchmark, setups, metric, unit, benchmark.timeout or self._limit)
            arms = {benchmark.name.rpartition(".")[2]: arm}
            timer: Any = "auto" if isinstance(benchmark, TimeBenchmark) else "none"
            self._outlet.take(Named(params, arms, name=name, inputs=(), timer=timer))


def run(
    root: Path, files: Sequence[Path], settings: Mapping[str, Any], wanted: re.Pattern[str], outlet: Outlet
) -> None:
    sys.path.append(str(Path.cwd()))  # as under `python -m`, but shadowing nothing
    os.environ["PYTHONPATH"] = os.pathsep.join(sys.path)  # for the processes of `timeraw_`
    os.environ["ASV"] = "true"
    benchmarks, gaps = _discover(root, files, outlet.lenient)
    with tempfile.TemporaryDirectory() as scratch:
        suite = _Suite(outlet, Path(scratch), float(settings.get("default_benchmark_timeout") or TIMEOUT))
        for name, why in gaps.items():
            if why != SKIPPED or wanted.search(name):
                outlet.take(NotMeasured(f"{name}: {why}"))
        # All forks come before any timing: while this process is small, and has started no threads.
        benchmarks.sort(key=lambda benchmark: isinstance(benchmark, TimeBenchmark))
        found = [entry for each in benchmarks for entry in suite.entries(each) if wanted.search(entry.name)]
        if not found:
            which = f"that matches {wanted.pattern}" if wanted.pattern else "to run"
            raise UserError(f"Nothing to measure: {root.name} has no benchmark {which}.")
        needed = [*filter(suite.is_needed, found)]
        for entry in needed:
            suite.cache(entry.benchmark)
        for entry in needed:
            suite.measure(entry)
