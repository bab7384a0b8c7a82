"""What a leader and a worker say to each other. Every message is pickled, and holds only plain values.

The leader sends a `Job`. The worker runs the gate, and stops at its `Head`, at each `Offer` of a case, at
each other `Item`, and when it is `Done`. Wherever it has stopped it answers `Order`s, until one tells it to
go on. While it runs it may put a `Question`. Its last message is an `Ending`.

The classes have no methods that they do not need: making those takes much of a worker's start.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ..gate.api import Check, Command, Metric
from ..gate.definition import StatedRule
from ..gate.request import Request
from ..gate.results import Scalar
from ..machine.clock import CoreUse

Values = dict[str, Metric | float]
GO = "go"


@dataclass(eq=False, repr=False)
class Job:
    request: Request
    path: Sequence[str] = ()  # import folders, ahead of the interpreter's own
    variables: Mapping[str, str] = field(default_factory=dict)  # set once Gatebook's own imports are done
    lenient: bool = False  # the code may lack what an arm calls, and that arm is then set aside
    seed: int | None = None  # shuffles the heap


class Order(NamedTuple):
    method: str
    arguments: tuple[Any, ...]


class Answer(NamedTuple):
    value: Any


class Question(NamedTuple):
    """For a figure that the gate wants to read."""

    kind: str
    case: str | None
    names: tuple[str, ...]


@dataclass(eq=False, repr=False)
class Head:
    """The gate is loaded."""

    name: str
    title: str
    question: str
    rules: list[StatedRule]
    options: dict[str, Scalar | None]
    changed: list[str]  # the options that are not at their defaults
    file: Path
    source: str | None  # of a gate that has no file, as in a notebook
    adapted: bool
    gpu: str | None  # its UUID
    load_seconds: float  # of processor time
    cases: int | None = None  # how many a suite has collected


@dataclass(eq=False, repr=False)
class Offer:
    """A case, waiting to be measured."""

    params: dict[str, Scalar]
    values: Values
    seconds: float | None
    rounds: int | None
    cold: bool
    ceiling: str | None
    commands: list[Command]


class Item(NamedTuple):
    value: Any


class Variables(NamedTuple):
    """What the gate has put in its environment, as `load_dotenv` does. Any of it may be a secret."""

    added: set[tuple[str, str]]


class Done(NamedTuple):
    """The gate has yielded its last item."""


@dataclass(eq=False, repr=False)
class Description:
    """A worker's process."""

    facts: dict[str, Any]
    modules: list[tuple[str, str, bool]]  # name, file, and whether it is a test
    libraries: list[str]  # the files that are mapped as code
    peak_memory: int  # 0 where that is unknown
    launched: Sequence[tuple[str, str]] = ()  # the modules that commands loaded: name and file
    variables: Mapping[str, str] = field(default_factory=dict)  # those that bear on speed


@dataclass(eq=False, repr=False)
class Plan:
    """How a case is to be made ready."""

    ruled: frozenset[str] = frozenset()  # the metrics that its rules name
    batch: bool = True  # a sample may be the mean of several calls
    timer: Any = None  # in place of the case's own
    outputs: bool = False  # the arms' outputs are wanted
    yardstick: bool = False
    may_be_warm: bool = False  # only its ratio to another side is judged, so a tiny kernel may find L2 warm


@dataclass(eq=False, repr=False)
class Readiness:
    """A case whose arms are checked."""

    timer: str | None
    cache: str | None
    calls: dict[str, int]  # in a sample, for each arm that can be timed
    outputs: dict[str, bytes | None]  # of the checked arms; None if one cannot be pickled
    printed: dict[str, str]  # by the commands that are timed as whole processes


class Sample(NamedTuple):
    seconds: float  # of one call
    metrics: Values
    preempted: bool


@dataclass(eq=False, repr=False)
class ArmState:
    name: str
    variant: Scalar | None
    wrong: str | None
    missing: str | None
    timed_out: bool
    calls: int
    error: float | None
    first: Values  # what its first call reported
    values: Values
    peaks: Values
    like_a_cache: str | None
    is_test: bool


@dataclass(eq=False, repr=False)
class CaseState:
    """All that a worker knows of a case, but for the samples."""

    arms: list[ArmState]
    checks: list[Check]
    core_use: CoreUse | None
    yardstick: float | None
