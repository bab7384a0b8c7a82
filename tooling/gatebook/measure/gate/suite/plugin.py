"""Running a suite through pytest, and handing over each test as a case."""

import math
import numbers
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from ....errors import UserError
from ...arm.failures import WrongOutput
from ..api import Arm, Case, NotMeasured
from ..loaded import Outlet, Postscript, failing
from ..syntax import FIXTURES, MARKERS
from . import stand_in
from .fixture import Benchmark, Timer, group_of

_OWN_PARAMETERS = ("test", "group", "id")
_FLAGS = (
    "-q",
    "--no-header",
    "--tb=short",
    "--capture=sys",
    "--maxfail=0",
    "-orequired_plugins=",
    "-ofaulthandler_timeout=0",
    "-oconsole_output_style=classic",
)


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool) and math.isfinite(value)


def _is_plain(value: Any) -> bool:
    """Whether a parameter reads well, and the same in every run."""
    return value is None or isinstance(value, bool | numbers.Real) or (type(value) is str and len(value) < 60)


def _cause(report: Any) -> str:
    crash = getattr(report.longrepr, "reprcrash", None)
    text = crash.message if crash else report.longrepr[2] if report.skipped else report.longreprtext
    marked = [line[1:] for line in text.splitlines() if line.startswith("E ")]  # in a printed traceback
    return (marked[-1] if marked else text).strip().partition("\n")[0][:300]


def _has_fixture(item: pytest.Item) -> bool:
    return not set(FIXTURES).isdisjoint(getattr(item, "fixturenames", ()))


class _Test:
    def __init__(self, item: Any, suite: Path) -> None:
        self.item, self.arm = item, getattr(item, "originalname", item.name)
        classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
        in_folder = item.path != suite and item.path.is_relative_to(suite)
        self.name = "::".join(
            [*([item.path.relative_to(suite).as_posix()] if in_folder else []), *classes, self.arm]
        )
        spec = getattr(item, "callspec", None)
        given = spec.params if spec else {}
        self.plain = {
            f"param_{k}" if k in _OWN_PARAMETERS else k: v for k, v in given.items() if _is_plain(v)
        }
        self.id = spec.id if spec else None
        self.needs_id = len(self.plain) < len(given)
        self.fixture: Benchmark | None = None
        self.measured = False
        self.failure: str | None = None
        self.skip: str | None = None
        self.limit: Any = None  # pytest-timeout's settings

    @property
    def params(self) -> dict[str, Any]:
        group = self.fixture.group if self.fixture else group_of(self.item)
        params = {"test": self.name, **self.plain}
        params |= {"id": self.id} if self.needs_id else {}
        return params | ({"group": group} if group else {})

    def case(self, arm: Arm, timer: Timer = "auto") -> Case:
        return Case(
            self.params, {self.arm: arm}, inputs=(), timer=timer
        )  # a test may assert on changed inputs

    def postscript(self) -> Postscript:
        extra = self.fixture.extra_info if self.fixture else {}
        values = {str(key): value for key, value in extra.items() if _is_number(value)}
        words = ", ".join(f"{key}={value}" for key, value in extra.items() if str(key) not in values)
        return Postscript(self.arm, self.failure, values, words[:1000] or None)


class _Fixture:
    def __init__(self, session: "_Session") -> None:
        self._session = session

    @pytest.fixture
    def benchmark(self, request: pytest.FixtureRequest) -> Iterator[Benchmark]:
        fixture = self._session.fixture_for(request.node)
        with fixture.woven:
            yield fixture

    @pytest.fixture
    def codspeed_benchmark(self, request: pytest.FixtureRequest) -> Benchmark:
        return self._session.fixture_for(request.node)

    @pytest.fixture
    def benchmark_weave(self, benchmark: Benchmark) -> Callable[..., None]:
        return benchmark.weave


class _Session:
    def __init__(self, suite: Path, outlet: Outlet) -> None:
        self._suite, self._outlet = suite, outlet
        self._uncollected: list[NotMeasured] = []
        self.left_out = False  # whether some test needed no more samples
        self.tests: dict[str, _Test] = {}
        self.waiting: dict[str, None] = {}  # the tests that are still to run
        self.stop: BaseException | None = None  # pytest would swallow it, so it is raised again afterwards

    def _guarded(self, step: Callable[..., Any], *arguments: Any) -> Any:
        __tracebackhide__ = True
        try:
            return step(*arguments)
        except BaseException as error:
            self.stop = error
            pytest.exit("Gatebook stopped the run")

    def _give(self, item: Any) -> None:
        __tracebackhide__ = True
        self._guarded(self._outlet.take, item)

    def _measure(self, test: _Test, arm: Arm, timer: Timer) -> None:
        """A test's time limit is for each call, and does not run while others have their turn."""
        __tracebackhide__ = True
        hooks = test.item.config.hook
        if test.limit:
            hooks.pytest_timeout_cancel_timer(item=test.item)
            on_main_thread = threading.current_thread() is threading.main_thread()
            arm = replace(arm, timeout=test.limit.timeout) if on_main_thread else arm
        self._give(test.case(arm, timer))
        test.measured = True
        if test.limit:
            hooks.pytest_timeout_set_timer(item=test.item, settings=test.limit)

    def fixture_for(self, item: pytest.Item) -> Benchmark:
        test = self.tests[item.nodeid]
        test.fixture = test.fixture or Benchmark(item, partial(self._measure, test))
        return test.fixture

    @pytest.hookimpl(tryfirst=True, optionalhook=True)
    def pytest_timeout_set_timer(self, item: pytest.Item, settings: Any) -> None:
        self.tests[item.nodeid].limit = settings

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        """As under pytest-codspeed, a test that has only the marker is measured whole."""
        if not _has_fixture(item):
            item.runtest = partial(self.fixture_for(item), item.runtest)  # type: ignore[method-assign]

    @pytest.hookimpl(trylast=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        config.pluginmanager.register(_Fixture(self))  # last, so that it replaces any other plugin's

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed and not self._outlet.lenient:
            self.stop = UserError(f"pytest cannot collect {report.nodeid or self._suite}: {_cause(report)}")
        elif not report.passed:
            self._uncollected.append(NotMeasured(f"{report.nodeid}: {_cause(report)}"))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [
            item for item in items if _has_fixture(item) or any(map(item.get_closest_marker, MARKERS))
        ]
        self.tests = {item.nodeid: _Test(item, self._suite) for item in items}
        first: dict[str, _Test] = {}
        for test in self.tests.values():
            twin = first.setdefault(f"{test.name} {[*map(str, test.plain.values())]}", test)
            if twin is not test:
                twin.needs_id = test.needs_id = True
        if not self.stop:
            needless = self._guarded(self._outlet.ready, len(items))
            items[:] = [item for item in items if not needless(self.tests[item.nodeid].params)]
            self.left_out = len(items) < len(self.tests)
            self.waiting = dict.fromkeys(item.nodeid for item in items)
            for gap in self._uncollected:
                self._give(gap)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        if excinfo.type is KeyboardInterrupt:
            self.stop = self.stop or excinfo.value

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> tuple[str, str, str] | None:
        """No dots among the lines of progress."""
        return ("passed", "", "PASSED") if report.passed and report.when == "call" else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        test = self.tests[report.nodeid]
        if report.failed:
            step = "" if report.when == "call" else f" in its {report.when}"
            test.failure = test.failure or f"the test failed{step}: {_cause(report)}"
        elif report.skipped:
            test.skip = "it is expected to fail." if hasattr(report, "wasxfail") else _cause(report)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        test = self.tests[nodeid]
        self.waiting.pop(nodeid, None)
        if test.measured:
            if (postscript := test.postscript()) != Postscript(test.arm):
                self._give(postscript)
        elif test.failure:
            self._give(test.case(failing(WrongOutput(test.failure))))
        else:
            self._give(NotMeasured(f"{nodeid}: {test.skip or 'it never calls the benchmark fixture.'}"))
        test.fixture = None  # it holds the test's inputs


def run(suite: Path, arguments: list[str], outlet: Outlet) -> None:
    sys.path.append(str(Path.cwd()))  # as under `python -m pytest`, but shadowing nothing
    session = _Session(suite, outlet)
    arguments = [*arguments, *(["--continue-on-collection-errors"] if outlet.lenient else [])]
    status = pytest.main(
        [*_FLAGS, *arguments],
        plugins=[*map(stand_in.StandIn, ("benchmark", "codspeed")), stand_in.PluginSettings(), session],
    )
    if session.stop:
        raise session.stop
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED):
        raise UserError(f"pytest could not finish {suite.name} (status {int(status)}). Its message is above.")
    for nodeid in session.waiting:
        if not session.tests[nodeid].measured:
            outlet.take(NotMeasured(f"{nodeid}: pytest stopped early."))
    if not (session.left_out or any(test.measured or test.failure for test in session.tests.values())):
        why = "was skipped, or never called" if session.tests else "that pytest chose does without"
        raise UserError(
            f"Nothing to measure: every test in {suite.name} {why} the `benchmark` fixture or marker."
        )
