"""An arm while it is being measured."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from ...errors import UserError
from ...record import schema
from ..gate.api import Arm, Call, Command, Metric, Report, Unsupported
from ..gate.values import is_finite, stored_values
from ..machine import clock
from . import commands, waiting
from .commands import CannotStart, TimedOut, WrongOutput
from .reach import Reach
from .time_limit import TimeLimit


def output_of(result: Any) -> Any:
    return result.output if isinstance(result, Report) else result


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
        self._limit = TimeLimit(self.arm.timeout)
        self.reach = Reach(None)  # as it was before the first call
        # Learnt from the first call:
        self.written: set[int] = set()  # ids of the objects in its sight that it changed
        self.first: Report | None = None  # what it reported, without its output
        self.first_seconds = 0.0
        self.is_async = self.is_lazy = self.changes_inputs = False
        # Why it dropped out:
        self.wrong: str | None = None
        self.missing: str | None = None
        self.timed_out = False
        # Left by the timer:
        self.calls = 1
        self.unjudged: list[Any] = []
        self.was_preempted = False
        # To be stored:
        self.error: float | None = None
        self.peaks: dict[str, Metric] = {}
        self.times: list[float] = []
        self._preempted = 0
        self._reported: dict[str, list[schema.Metric]] = {}

    @property
    def running(self) -> bool:
        return self.wrong is None and self.missing is None

    @property
    def needs_preparing(self) -> bool:
        return bool(self.arm.setup or self.resets or self.afterwards)

    def ready(self, first: bool = False) -> Callable[[], Any]:
        """Do all that is not timed, and return what is: the next of its callables, or the first."""
        for reset in self.resets:
            reset()
        made = waiting.awaited(self.arm.setup()) if self.arm.setup else None
        for step in self.afterwards:
            step()
        function = self.functions[0 if first else self._turn % len(self.functions)]
        self._turn += 1
        self._limit.restart()
        return partial(function, made) if self._passes_setup else function

    def complete(self, result: Any) -> Any:
        """What a call returned, once it has been awaited and computed."""
        result = waiting.awaited(result)
        if self.is_lazy:
            waiting.block(result)
        return result

    def call(self, first: bool = False) -> Any:
        """The output of one untimed call."""
        return output_of(self.complete(self.ready(first)()))

    def call_first(self) -> Any:
        """The same for the very first call, which shows what kind of arm this is."""
        function = self.ready()
        self.reach = Reach(None if self.is_command else self.functions[0])
        before, start = clock.usage(), clock.now()
        result = function()
        self.is_async = inspect.isawaitable(result)
        result = waiting.awaited(result)
        self.first_seconds = clock.Preemption().net(self.name, clock.now() - start, 1, before, clock.usage())
        self.is_lazy = bool(waiting.lazy_parts(output_of(result)))
        if isinstance(result, Report):
            self.first = replace(result, output=None)
            if isinstance(self.arm.call, commands.Discarding) and not result.metrics:
                self.functions = [partial(commands.run, self.arm.call, discard=True)]
        return output_of(self.complete(result))

    @contextmanager
    def guarded(self, when: str = "") -> Iterator[None]:
        """An arm that cannot run, or is found wrong, drops out and the case goes on."""
        try:
            with self._limit.watching():
                yield
        except WrongOutput as error:
            self.wrong = f"{when}{error}"
        except (Unsupported, NotImplementedError) as error:
            self.missing = _first_line(error) or "it is not supported here"
            self.timed_out = isinstance(error, TimedOut)
        except Exception as error:
            if _out_of_memory(error):
                self.missing = "it ran out of memory"
            elif self.arm.peer and isinstance(error, CannotStart):
                self.missing = str(error).removesuffix(".")
            elif self.arm.peer and not isinstance(error, UserError):
                self.missing = f"it raised {type(error).__name__}: {_first_line(error)}".removesuffix(": ")
            else:
                raise

    def _note(self, metrics: Mapping[str, Metric | float]) -> None:
        for name in metrics:
            self._reported.setdefault(schema.slug(name), [])
        for name, metric in stored_values(
            {n: m for n, m in metrics.items() if is_finite(m)}, "lower"
        ).items():
            self._reported[name].append(metric)

    def keep(self, seconds: float, report: Report | None) -> None:
        self.times.append(float(f"{seconds:.6g}"))  # finer than any timer resolves
        self._preempted += self.was_preempted
        self._note(report.metrics if report else {})

    def start_again(self) -> None:
        """Forget the samples."""
        self.times, self._reported, self._preempted = [], {}, 0

    def _combined(self, name: str, each: list[schema.Metric]) -> schema.Metric:
        if not self.times:
            return each[0]
        if any(metric.samples for metric in each):
            raise UserError(f"The arm {self.name} reports a list as {name}. Report one number a call.")
        if name == "time" or len({(metric.unit, metric.better) for metric in each}) > 1:
            raise UserError(f"The arm {self.name} reports {name} in two ways. Give each its own name.")
        samples = [float(metric.value or 0) for metric in each]
        constant = len(set(samples)) == 1 and len(samples) == len(self.times)  # a count is one exact value
        return each[0] if constant else each[0].model_copy(update={"value": None, "samples": samples})

    def stored(self, arm_id: str) -> schema.Arm:
        if self.wrong or not self.times:  # all that is left is what the first call reported
            self.start_again()
            self._note(self.first.metrics if self.first else {})
        for name in self.first.metrics if self.first else ():
            self._reported.setdefault(schema.slug(name), [])
        metrics = {"time": schema.Metric(unit="s", better="lower", samples=self.times)} if self.times else {}
        metrics |= {name: self._combined(name, each) for name, each in self._reported.items() if each}
        metrics |= stored_values(self.arm.values, "lower")
        metrics |= {n: m for n, m in stored_values(self.peaks, "lower").items() if n not in metrics}
        if self.error is not None:
            metrics.setdefault("error", schema.Metric(better="lower", value=self.error))
        rounds = len(self.times) or 1
        return schema.Arm(
            id=arm_id,
            name=self.name,
            variant=self.arm.variant,
            wrong=self.wrong,
            calls=self.calls if self.times else None,
            preempted=self._preempted,
            invalid={name: rounds - len(each) for name, each in self._reported.items() if len(each) < rounds},
            metrics=metrics,
        )
