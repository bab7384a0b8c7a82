"""What a gate yields, and what its arms are made of. docs/writing-gates.md describes each field."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, SupportsIndex, cast

from ...errors import UserError, suggest
from ...text.units import direction

PEAK_MEMORY = "peak_memory"
CEILINGS = ("memory", "disk", "host-to-device", "gemm", "gemm-fp8")
NAME = "case name"  # the parameter under which a worker tells the leader a Named case's name


def require_choice(what: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise UserError(f"Unknown {what} {value!r}. {suggest(str(value), choices)}")


def _require_function(name: str, value: Any) -> None:
    if value is not None and not callable(value):
        raise UserError(f"`{name}` is a {type(value).__name__}. Give a function, such as `lambda: f(x)`.")


def _require_tolerance(value: float | None) -> None:
    if value is not None and not value >= 0:
        raise UserError(f"A tolerance must be zero or more, not {value}.")


class Unsupported(Exception):
    """Raised by an arm that cannot run here. It is listed as not measured, with this message."""


@dataclass(frozen=True)
class Metric:
    """A number with its unit and direction. It is stored in the base unit.

    Among the `values` of a case or an arm it may be a list: samples that the gate measured itself.
    With no direction given, a rate is better when higher, and anything else when lower.
    """

    value: float | Sequence[float]
    unit: str = ""
    better: Literal["lower", "higher", "neither"] | None = None
    guessed: bool = field(default=False, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.better is None:
            object.__setattr__(self, "better", "higher" if direction(self.unit) == "higher" else "lower")
            object.__setattr__(self, "guessed", True)
        require_choice("direction", str(self.better), ("lower", "higher", "neither"))
        if getattr(self.value, "ndim", 0) == 1 and len(array := cast(Any, self.value)) > 1:
            object.__setattr__(self, "value", array.tolist())
        numbers = self.value if isinstance(self.value, Sequence) else [self.value]
        if not numbers or not all(hasattr(kind, "__float__") for kind in set(map(type, numbers))):
            raise UserError(f"A metric must be a finite number, not {self.value!r}.")


@dataclass(frozen=True)
class Report:
    """Returned by an arm that measures something itself. `time`, in seconds, replaces the timer's."""

    output: Any = None
    _: KW_ONLY
    metrics: Mapping[str, Metric | float] = field(default_factory=dict)
    time: float | None = None


@dataclass(frozen=True, kw_only=True)
class Clocked(Report):
    """A report that says which of Gatebook's timers took its time."""

    timer: str
    cache: str | None = None


@dataclass(frozen=True)
class Command:
    """A program, run without a shell in a fresh process for each sample."""

    argv: Sequence[str | os.PathLike[str]]
    _: KW_ONLY
    env: Mapping[str, str] = field(default_factory=dict)
    cwd: str | os.PathLike[str] | None = None
    timeout: float | None = 60.0
    exit_status: int | None = 0  # None accepts any

    def __post_init__(self) -> None:
        if isinstance(self.argv, str) or not self.argv:
            raise UserError('A Command takes a list of arguments, such as ["sh", "-c", "make all"].')
        if self.timeout is not None and not self.timeout > 0:
            raise UserError(f"A Command's timeout must be above zero, not {self.timeout}.")


Call = Callable[..., Any] | Sequence[Callable[[], Any]] | Command


@dataclass(frozen=True)
class Arm:
    """One way of doing a case's work. A bare callable or Command is an arm with the defaults."""

    call: Call
    _: KW_ONLY
    setup: Callable[[], Any] | None = None
    variant: str | None = None
    values: Mapping[str, Metric | float] = field(default_factory=dict)
    tolerance: float | None = None
    error: Callable[[Any, Any], float] | None = None
    checked: bool = True
    cached: bool = False  # it answers from a result cache, and that is what is to be timed
    peer: bool = False  # another project's code: if it raises, it is not measured and the run goes on
    timeout: float | None = None  # seconds for one call of a callable; a Command has its own

    def __post_init__(self) -> None:
        if self.timeout is not None and (isinstance(self.call, Command) or not self.timeout > 0):
            raise UserError(
                "An Arm's timeout must be above zero. A Command takes its own: Command(timeout=)."
            )
        _require_function("setup", self.setup)
        _require_function("error", self.error)
        _require_tolerance(self.tolerance)


class Asserted(Arm):
    """An arm of a test, whose own assertions check the output. Whatever it raises makes it wrong."""


@dataclass(frozen=True, kw_only=True)
class Enclosing(Asserted):
    """An arm that sets up its work and times it. `within` applies a function to that work, as a Contender."""

    within: Callable[[Callable[[Any], Any]], Any]


@dataclass(frozen=True)
class Case:
    """One set of inputs, and the arms that are compared on it."""

    params: Mapping[str, Any]
    arms: Mapping[str, Arm | Call] = field(default_factory=dict)
    _: KW_ONLY
    reference: Callable[[], Any] | None = None
    tolerance: float | None = None
    error: Callable[[Any, Any], float] | None = None
    inputs: Sequence[Any] | None = None
    bytes_moved: float | None = None
    flops: float | None = None
    ceiling: str | None = None
    values: Mapping[str, Metric | float] = field(default_factory=dict)
    timer: Literal["auto", "wall", "events", "none"] = "auto"
    cold: Sequence[str | os.PathLike[str]] = ()
    seconds: float | None = None
    rounds: int | None = None
    memory: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.params, Mapping) or not isinstance(self.arms, Mapping):
            raise UserError('A Case takes two dicts: Case({"size": 10}, arms={"name": function}).')
        require_choice("timer", self.timer, ("auto", "wall", "events", "none"))
        if self.ceiling is not None:
            require_choice("ceiling", self.ceiling, CEILINGS)
        for name in ("seconds", "rounds"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise UserError(f"A case's {name} must be above zero, not {value}.")
        if self.rounds is not None and not isinstance(self.rounds, SupportsIndex):
            raise UserError(f"A case's rounds must be a whole number, not {self.rounds}.")
        if isinstance(self.cold, str | os.PathLike):
            raise UserError("A case's `cold` is a list of files: cold=[path].")
        _require_function("reference", self.reference)
        _require_function("error", self.error)
        _require_tolerance(self.tolerance)
        for name, arm in self.arms.items():
            call = arm.call if isinstance(arm, Arm) else arm
            calls = call if isinstance(call, list | tuple) else [call]
            if not (isinstance(call, Command) or (calls and all(map(callable, calls)))):
                raise UserError(
                    f"The arm {name!r} is a {type(call).__name__}. Give a function, such as `lambda: f(x)`."
                )


@dataclass(frozen=True, kw_only=True)
class Named(Case):
    """Another tool's benchmark, under that tool's name. `commands` are those that printed its result."""

    name: str
    commands: Sequence[Command] = ()


@dataclass(frozen=True)
class Section:
    """Prose or a table, in Markdown."""

    title: str
    text: str


@dataclass(frozen=True)
class Attachment:
    """A file kept beside the record and pinned by its digest."""

    name: str
    data: bytes | str


@dataclass(frozen=True)
class Check:
    """A validity check of the gate's own. Void, it covers the case yielded last, or with none, all."""

    name: str
    state: Literal["ok", "void", "unknown"]
    detail: str


@dataclass(frozen=True)
class NotMeasured:
    """Something that a reader might expect of this run and that it does not show."""

    reason: str


@dataclass(frozen=True)
class Environment:
    """More facts about the machine or the inputs."""

    facts: Mapping[str, str | int | float | bool]
