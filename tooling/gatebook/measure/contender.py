"""An arm while it is being measured."""

import inspect
import numbers
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..errors import UserError
from ..record import schema
from ..text import units
from . import commands
from .api import Arm, Call, Command, Metric, Report, Unsupported
from .commands import WrongOutput


def stored_value(given: Metric | float, better: schema.Better = "lower") -> schema.Metric:
    metric = given if isinstance(given, Metric) else Metric(given, "", better)
    if isinstance(metric.value, Sequence):
        factor, unit = units.to_base(1, metric.unit)
        return schema.Metric(unit=unit, better=metric.better, samples=[x * factor for x in metric.value])
    number = int(metric.value) if isinstance(metric.value, numbers.Integral) else float(metric.value)
    value, unit = units.to_base(number, metric.unit)
    return schema.Metric(unit=unit, better=metric.better, value=value)


def stored_values(given: Mapping[str, Metric | float], better: schema.Better) -> dict[str, schema.Metric]:
    work = {"bytes_moved": "B", "flops": "FLOP"}
    known = {
        n: Metric(v, work[n], "neither") if n in work and not isinstance(v, Metric) else v
        for n, v in given.items()
    }
    return {schema.slug(name): stored_value(value, better) for name, value in known.items()}


def _wants_argument(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind()
    except (TypeError, ValueError):
        return True
    return False


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0][:300]


def _out_of_memory(error: Exception) -> bool:
    said = any(words in str(error).lower() for words in ("out of memory", "can't allocate memory"))
    return isinstance(error, MemoryError) or (isinstance(error, RuntimeError) and said)


class Contender:
    def __init__(self, name: str, given: Arm | Call) -> None:
        self.name = name
        self.arm = given if isinstance(given, Arm) else Arm(given)
        call = self.arm.call
        self.is_command = isinstance(call, Command)
        self.rotates = isinstance(call, list | tuple)
        self.functions: list[Callable[..., Any]] = (
            [partial(commands.run, call)]
            if isinstance(call, Command)
            else [call]
            if callable(call)
            else list(call)
        )
        self.resets: list[Callable[[], None]] = []  # untimed, before every call
        self.afterwards: list[Callable[[], None]] = []  # untimed, between the setup and the call
        self._passes_setup = self.arm.setup is not None and _wants_argument(self.functions[0])
        self._turn = 0
        self.first: Report | None = None  # what the checked call reported, without its output
        self.error: float | None = None
        self.wrong: str | None = None
        self.missing: str | None = None
        self.calls = 1
        self.times: list[float] = []
        self._reported: dict[str, list[schema.Metric]] = {}

    @property
    def running(self) -> bool:
        return self.wrong is None and self.missing is None

    @property
    def needs_preparing(self) -> bool:
        return bool(self.arm.setup or self.resets or self.afterwards)

    def ready(self) -> Callable[[], Any]:
        """Do all that is not timed, and return what is."""
        for reset in self.resets:
            reset()
        made = self.arm.setup() if self.arm.setup else None
        for step in self.afterwards:
            step()
        function = self.functions[self._turn % len(self.functions)]
        self._turn += 1
        return partial(function, made) if self._passes_setup else function

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An arm that cannot run, or is found wrong, drops out and the case goes on."""
        try:
            yield
        except WrongOutput as error:
            self.wrong = str(error)
        except (Unsupported, NotImplementedError) as error:
            self.missing = _first_line(error) or "it is not supported here"
        except Exception as error:
            if _out_of_memory(error):
                self.missing = "it ran out of memory"
            elif self.arm.peer:
                self.missing = f"it raised {type(error).__name__}: {_first_line(error)}".removesuffix(": ")
            else:
                raise

    def keep(self, seconds: float, report: Report | None) -> None:
        self.times.append(float(f"{seconds:.6g}"))  # finer than any timer resolves
        for name, metric in stored_values(report.metrics if report else {}, "lower").items():
            if metric.samples:
                raise UserError(f"The arm {self.name} reports a list as {name}. Report one number a call.")
            self._reported.setdefault(name, []).append(metric)

    def _metrics(self) -> dict[str, schema.Metric]:
        found = {"time": schema.Metric(unit="s", better="lower", samples=self.times)} if self.times else {}
        if not self.times:
            return stored_values(self.first.metrics if self.first else {}, "lower")
        for name, each in self._reported.items():
            if name == "time" or len({(metric.unit, metric.better) for metric in each}) > 1:
                raise UserError(f"The arm {self.name} reports {name} in two ways. Give each its own name.")
            samples = [float(metric.value or 0) for metric in each]
            varies = len(set(samples)) > 1  # a count that never changes is one value
            found[name] = (
                each[0].model_copy(update={"value": None, "samples": samples}) if varies else each[0]
            )
        return found

    def stored(self, arm_id: str) -> schema.Arm:
        if self.wrong:
            self.times = []
        metrics = self._metrics() | stored_values(self.arm.values, "lower")
        if self.error is not None:
            metrics.setdefault("error", schema.Metric(better="lower", value=self.error))
        calls = self.calls if self.times else None
        return schema.Arm(
            id=arm_id,
            name=self.name,
            variant=self.arm.variant,
            wrong=self.wrong,
            calls=calls,
            metrics=metrics,
        )
