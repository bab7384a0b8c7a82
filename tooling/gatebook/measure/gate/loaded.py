"""A gate with its options, device and rules settled, ready to hand over its items."""

import inspect
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from importlib import util
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import UserError
from ..machine import process
from . import options
from .api import Arm
from .definition import Gate, StatedRule, call_with
from .request import Request

Take = Callable[[Any], Any]


class Outlet(NamedTuple):
    """Where a gate's items go."""

    take: Take  # measures or stores an item
    # Called once, when all is imported and before the first item. It returns when it is this process's turn,
    # with a test of whether a case of some parameters may be left out. It takes their number, if known.
    ready: Callable[..., Callable[[Mapping[str, Any]], bool]]
    lenient: bool  # the code is an older revision's, and may lack what the gate calls
    alone: bool  # no other process will measure these cases
    ask: Callable[..., Any]  # puts a question to the leader, once `ready` has returned


@dataclass(frozen=True, kw_only=True)
class Adapted(Gate):
    """A gate that Gatebook made: of the suite or script at `file`, or of commands that run in that folder."""

    file: Path


@dataclass(eq=False, repr=False)
class Feed:
    """Returned in place of items by a gate that needs the outlet itself, as when pytest is calling it."""

    into: Callable[[Outlet], None]


@dataclass(frozen=True)
class Postscript:
    """What a test found out about its arm after the case was measured."""

    arm: str
    wrong: str | None = None
    values: Mapping[str, Any] = field(default_factory=dict)
    variant: str | None = None


def failing(error: Exception) -> Arm:
    """An arm that is known to be wrong, or not to run."""

    def call() -> None:
        raise error

    return Arm(call)


def _installed(module: str) -> bool:
    try:
        return module in sys.modules or util.find_spec(module) is not None
    except ModuleNotFoundError:  # the package that would hold it
        return False


def _require_packages(gate: Gate) -> None:
    if missing := [name for name in gate.needs if not _installed(name)]:
        built_in = gate.function.__module__.startswith("gatebook.builtin.")
        remedy = (
            'Install the kernels extra: pip install ".[kernels]" in a clone of Gatebook.'
            if built_in
            else "Install it."
        )
        raise UserError(f"The gate {gate.name} needs {', '.join(missing)}. {remedy}")


def _listens(generator: Any) -> bool:
    """False during `yield from` a list, which cannot be sent anything."""
    while inspect.isgenerator(generator):
        generator = generator.gi_yieldfrom
    return generator is None


def listed(returned: Any) -> Iterable[Any]:
    """What a gate or its findings returned, as items."""
    if returned is None:
        return []
    return returned if isinstance(returned, Iterable) and not isinstance(returned, str) else [returned]


@contextmanager
def ending_forks() -> Iterator[None]:
    """A process forked inside the block ends with it, and does not go on as a second copy of the run."""
    owner, status = os.getpid(), 0
    try:
        yield
    except BaseException as error:
        if isinstance(error, SystemExit):
            status = error.code if isinstance(error.code, int) else int(error.code is not None)
        elif os.getpid() != owner:
            status = 1
            sys.__excepthook__(type(error), error, error.__traceback__)
        raise
    finally:
        if os.getpid() != owner:
            with suppress(Exception):
                sys.stdout.flush()
            os._exit(status)


class Loaded:
    def __init__(self, gate: Gate, request: Request) -> None:
        self.gate = gate
        own_file = gate.file if isinstance(gate, Adapted) else inspect.getfile(inspect.unwrap(gate.function))
        self.file = Path(own_file).resolve()
        self.options = options.resolve(gate, request.settings, request.options)
        _require_packages(gate)
        takes_device = "device" in inspect.signature(gate.function).parameters
        self.device = process.choose_device(request.device, takes_device)
        self._arguments = {**self.options, "device": self.device, "quick": request.quick}
        self.rules = self._rules()

    def _rules(self) -> list[StatedRule]:
        given = self.gate.rules
        rules = call_with(given, self._arguments) if callable(given) else given
        rules = list(rules) if isinstance(rules, Iterable) and not isinstance(rules, StatedRule) else None
        if rules is None or not all(isinstance(rule, StatedRule) for rule in rules):
            raise UserError("A gate's rules are a list made with speedup, share, bound and no_regression.")
        return rules

    def drive(self, outlet: Outlet) -> None:
        """Run the gate. What `outlet.take` returns goes back to it."""
        if not isinstance(self.gate, Adapted):  # which gives a Feed, and says itself when it is ready
            outlet.ready()
        with ending_forks():
            source = call_with(self.gate.function, self._arguments)
            if isinstance(source, Feed):
                return source.into(outlet)
        items = source if isinstance(source, Generator) else (item for item in listed(source))
        return _drain(items, outlet.take)


def _drain(items: Generator[Any, Any, Any], take: Take) -> None:
    reply = None
    try:
        while True:
            with ending_forks():
                try:
                    item = items.send(reply if _listens(items) else None)
                except StopIteration:
                    return
            with ending_forks():  # before the gate's own clean-up, which is not a fork's to run
                reply = take(item)
            del item  # its inputs may be large, and the gate is about to make the next ones
    finally:
        items.close()
