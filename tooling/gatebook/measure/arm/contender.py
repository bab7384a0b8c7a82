"""An arm while it is being measured."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from ...errors import UserError
from ..gate.api import Arm, Asserted, Call, Clocked, Command, Metric, Report, Unsupported
from ..machine import clock
from . import waiting
from .failures import CannotStart, TimedOut, WrongOutput
from .reach import Reach
from .time_limit import TimeLimit


def output_of(result: Any) -> Any:
    return result.output if isinstance(result, Report) else result


def clock_of(result: Any) -> str | None:
    if isinstance(result, Clocked):
        return result.timer
    return "reported" if isinstance(result, Report) and result.time is not None else None


def wants_argument(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind()
    except (TypeError, ValueError):
        return True
    return False


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0][:300]


def _out_of_memory(error: BaseException) -> bool:
    said = any(words in str(error).lower() for words in ("out of memory", "can't allocate memory"))
    return isinstance(error, MemoryError) or (isinstance(error, RuntimeError) and said)


class Contender:
    def __init__(self, name: str, given: Arm | Call) -> None:
        self.name = name
        self.arm = given if isinstance(given, Arm) else Arm(given)
        call = self.arm.call
        self.is_command = isinstance(call, Command)
        self.rotates = isinstance(call, list | tuple)
        self._tried = False  # whether its first call was made before the case
        self._first_launch: Callable[[], Any] | None = None
        if isinstance(call, Command):
            call = self._take_command(call)
        self.functions: list[Callable[..., Any]] = [call] if callable(call) else list(call)
        self.resets: list[Callable[[], None]] = []  # untimed, before every call
        self.afterwards: list[Callable[[], None]] = []  # untimed, between the setup and the call
        self._passes_setup = self.arm.setup is not None and wants_argument(self.functions[0])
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
        self.like_a_cache: str | None = None
        self.peaks: dict[str, Metric] = {}
        self.times: list[float] = []  # of its samples, the warm-up's too

    def _take_command(self, given: Command) -> Callable[..., Any]:
        from . import commands, tracing  # a tenth of a worker's start

        command = commands.located(given)
        self.arm, self._tried = replace(self.arm, call=command), isinstance(command, commands.Tried)
        self._first_launch = (
            command.first.result
            if isinstance(command, commands.Tried)
            else lambda: tracing.launch(command).result()
        )
        return partial(commands.run, command)

    @property
    def running(self) -> bool:
        return self.wrong is None and self.missing is None

    @property
    def clock(self) -> str | None:
        """The timer behind the time that its first call reported, if it reported one."""
        return clock_of(self.first)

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
        ready = None if self._tried else self.ready()
        function = self._first_launch or ready
        assert function
        self.reach = Reach(None if self.is_command else self.functions[0])
        before, start = clock.usage(), clock.now()
        result = function()
        self.is_async = inspect.isawaitable(result)
        result = waiting.awaited(result)
        self.first_seconds = clock.Preemption().net(self.name, clock.now() - start, 1, before, clock.usage())
        self.is_lazy = bool(waiting.lazy_parts(output_of(result)))
        if isinstance(result, Report):
            self.first = replace(result, output=None)
            if self._tried and not result.metrics and self.clock == "process":
                self.functions = [partial(self.functions[0], discard=True)]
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
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # pytest's skip and fail are no Exception
            raised = f"it raised {type(error).__name__}: {_first_line(error)}".removesuffix(": ")
            if _out_of_memory(error):
                self.missing = "it ran out of memory"
            elif isinstance(self.arm, Asserted) and type(error).__name__ in ("Skipped", "XFailed"):
                self.missing = _first_line(error) or "the test was skipped"
            elif isinstance(self.arm, Asserted) and not isinstance(error, UserError):
                self.wrong = f"{when}{raised}"
            elif self.arm.peer and isinstance(error, CannotStart):
                self.missing = str(error).removesuffix(".")
            elif self.arm.peer and isinstance(error, Exception) and not isinstance(error, UserError):
                self.missing = raised
            else:
                raise
