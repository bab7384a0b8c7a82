"""What a suite's configuration may expect of pytest-benchmark or pytest-codspeed, which are never loaded."""

import math
import sys
from collections.abc import Generator
from importlib import util
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

import pytest

from ..syntax import MARKERS
from .fixture import Benchmark

_FLAGS = "autosave disable disable-gc enable only quiet save-data skip verbose"
_VALUED = (
    "calibration-precision columns compare compare-fail confidence cprofile cprofile-dump cprofile-loops "
    "cprofile-top group-by histogram json max-time min-rounds min-time name netrc precision save sort "
    "storage time-unit timer warmup warmup-iterations"
)


def _module(name: str) -> ModuleType:
    return sys.modules.setdefault(name, util.module_from_spec(ModuleSpec(name, None, is_package=True)))


def _provide_modules() -> None:
    """Suites import the fixture's class for their annotations, and skip themselves if they cannot."""
    for top in ("pytest_benchmark", "pytest_codspeed"):
        if top not in sys.modules and util.find_spec(top) is None:
            package = _module(top)
            for name in ("fixture", "plugin"):
                setattr(package, name, _module(f"{top}.{name}"))
            for module in (package, package.fixture, package.plugin):
                vars(module)["BenchmarkFixture"] = Benchmark


class StandIn:
    def __init__(self, name: str) -> None:
        self.__name__ = name  # pytest loads no second plugin of this name


class PluginSettings:
    """Accepts their options and hooks, and turns off what would distort or move the timing."""

    def pytest_addoption(self, parser: pytest.Parser) -> None:
        for name in _FLAGS.split():
            parser.addoption(f"--benchmark-{name}", action="store_true")
        for name in _VALUED.split():
            parser.addoption(f"--benchmark-{name}", nargs="+" if name == "compare-fail" else "?")
        parser.addoption("--codspeed", action="store_true")
        for name in ("mode", "warmup-time", "max-time", "max-rounds"):
            parser.addoption(f"--codspeed-{name}")

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(
        self, early_config: pytest.Config, args: list[str]
    ) -> Generator[None, Any, None]:
        _provide_modules()  # only now, so that other plugins have seen what is really installed
        for name in ("pytest_benchmark.plugin", "pytest_codspeed.plugin"):
            early_config.pluginmanager.set_blocked(name)
        if hasattr(early_config.known_args_namespace, "randomly_seed"):  # every process gets the same inputs
            args[:0] = ["--randomly-seed=0", "--randomly-dont-reorganize"]
        if hasattr(early_config.known_args_namespace, "no_cov"):
            early_config.known_args_namespace.no_cov = True
            args.append("--no-cov")
        if hasattr(early_config.known_args_namespace, "numprocesses"):
            args.append("--numprocesses=0")
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_configure(self, config: pytest.Config) -> None:
        for name in MARKERS:
            config.addinivalue_line("markers", f"{name}: a benchmark, with its group and settings")
        vars(config.option).update(codspeed=True, session_timeout=math.inf)
        vars(config.option).update(
            benchmark_skip=False, benchmark_disable=False, benchmark_only=True, benchmark_enable=True
        )

    def pytest_plugin_registered(self, plugin: Any, manager: pytest.PytestPluginManager) -> None:
        for hook in manager.get_hookcallers(plugin) or ():
            for implementation in hook.get_hookimpls() if hook.name.startswith("pytest_benchmark_") else ():
                implementation.optionalhook = True  # type: ignore[misc]
