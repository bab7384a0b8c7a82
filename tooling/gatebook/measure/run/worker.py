"""The process that is measured. It loads the gate, calls arms when told to, and reports numbers.

It imports only the standard library and the gate API, so it starts quickly, shares no library with Gatebook,
and can run under another Python.
"""

import atexit
import gc
import inspect
import os
import pickle
import random
import re
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from ...errors import UserError
from ..gate import api, discovery, options
from ..gate.definition import Gate, StatedRule
from ..gate.loaded import Adapted, Loaded, Outlet, Postscript, listed
from ..gate.results import CaseResults, Results
from ..machine import process
from ..timing import memory
from . import stopping
from .protocol import GO, Answer, Description, Done, Head, Item, Job, Question, Variables
from .visit import Visit, sendable

_TEXT = "text", str
_FIELDS: dict[type, dict[str, tuple[str, Any]]] = {
    api.Section: {"title": _TEXT, "text": _TEXT},
    api.Attachment: {"name": _TEXT, "data": ("bytes or text", bytes | bytearray | memoryview | str)},
    api.Check: {"name": _TEXT, "detail": _TEXT},
    api.NotMeasured: {"reason": _TEXT},
    api.Environment: {"facts": ("a dict", Mapping)},
    Postscript: {},
}


class Channel(Protocol):
    def send(self, message: Any) -> None: ...

    def receive(self) -> Any:
        """Raises EOFError once the other end is closed."""


class Pipes:
    def __init__(self, reading: int, writing: int) -> None:
        self._files = os.fdopen(reading, "rb"), os.fdopen(writing, "wb")

    def send(self, message: Any) -> None:
        with suppress(BrokenPipeError):  # the next read says why
            self._files[1].write(pickle.dumps(message))
            self._files[1].flush()

    def receive(self) -> Any:
        return pickle.load(self._files[0])

    def close(self) -> None:
        for file in self._files:
            with suppress(OSError):
                file.close()


def named(item: Any) -> str:
    """An item as an error names it."""
    name = getattr(item, "name", None) or getattr(item, "title", None) or getattr(item, "params", None)
    return type(item).__name__ + (f" {name!r:.80}" if isinstance(name, str | Mapping) else "")


def _scalars(given: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key): None if value is None else options.scalar(value) for key, value in given.items()}


def _params(given: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key): options.scalar(value) for key, value in given.items()}


def _plain_item(item: Any, gate: str) -> Any:
    if type(item) not in _FIELDS:
        raise UserError(f"The gate {gate} yielded a {type(item).__name__}. Yield a Case.")
    for field, (wanted, kind) in _FIELDS[type(item)].items():
        if not isinstance(value := getattr(item, field), kind):
            raise UserError(f"Bad {named(item)}: its {field} is a {type(value).__name__}. Give {wanted}.")
    match item:
        case api.Environment():
            return api.Environment(_params(item.facts))
        case api.Attachment(data=str() as text):
            return replace(item, data=text.encode(errors="backslashreplace"))
        case api.Attachment(data=bytes() | bytearray() | memoryview() as data):
            return replace(item, data=bytes(data))
        case Postscript():
            return replace(item, values=sendable(item.values))
    return item


def _plain_rule(rule: StatedRule) -> StatedRule:
    where = {
        str(key): [*map(options.scalar, wanted)] if isinstance(wanted, list) else options.scalar(wanted)
        for key, wanted in rule.where.items()
    }
    return replace(StatedRule(**_scalars(vars(rule))), where=where)


def _scatter(rng: random.Random) -> list[bytes]:
    """Blocks of every small size and a few large ones, with holes between them, to be held.

    Whether a call's allocations cross the end of an arena can change its time by a tenth.
    That follows from all that the process has done, so it would favour the same side in every pair.
    """
    blocks = [bytes(size) for size in range(8, 480, 16) for _ in range(rng.randrange(400))]
    blocks += [bytes(rng.randrange(600, 60_000)) for _ in range(rng.randrange(20))]
    return [block for block in blocks if rng.random() < 0.8]


class Server:
    """Runs a gate for a leader. Its public methods, and those of the case's `Visit`, are the orders."""

    def __init__(self, channel: Channel, job: Job, gate: Gate | None = None) -> None:
        self._channel, self._job = channel, job
        self._random = None if job.seed is None else random.Random(job.seed)
        self._started = time.process_time()
        process.launched.clear()
        self._loaded = Loaded(gate or discovery.load(job.request), job.request)

    def _stop_at(self, message: Any, visit: Visit | None = None) -> Any:
        """What the leader sends with its order to go on."""
        self._channel.send(message)
        while (order := self._channel.receive()).method != GO:
            method = getattr(visit, order.method, None) or getattr(self, order.method)
            self._channel.send(Answer(method(*order.arguments)))
        return order.arguments[0]

    def _ask(self, kind: str, case: str | None, *names: str) -> Any:
        self._channel.send(Question(kind, case, names))
        return self._channel.receive()

    def _head(self) -> Head:
        loaded, gate, source = self._loaded, self._loaded.gate, None
        if not loaded.file.exists():
            with suppress(OSError):
                source = inspect.getsource(gate.function)
        known, text = options.parameters(gate), options.as_text
        return Head(
            gate.name,
            gate.title,
            gate.question,
            [_plain_rule(rule) for rule in loaded.rules],
            _scalars(loaded.options),
            [name for name, value in loaded.options.items() if text(value) != text(known[name].default)],
            loaded.file,
            source,
            isinstance(gate, Adapted),
            process.gpu_uuid() if loaded.device == "cuda" else None,
            time.process_time() - self._started,
        )

    def _ready(self, cases: int | None = None) -> Callable[[Mapping[str, Any]], bool]:
        head = replace(self._head(), cases=cases)
        if head.gpu and self._random and "triton" in sys.modules:
            with suppress(Exception):  # the gate's own launch will say what is wrong
                from ..machine.triton_start import launch_once

                launch_once()
        needless = self._stop_at(head)
        return lambda params: _params(params) in needless

    def _take(self, item: Any) -> CaseResults | None:
        if not isinstance(item, api.Case):
            return self._stop_at(Item(_plain_item(item, self._loaded.gate.name)))
        visit = Visit(item, self._loaded.device, lenient=self._job.lenient)
        self._held = self._random and _scatter(self._random)
        return CaseResults(self._ask, *self._stop_at(visit.offer(), visit))

    def describe(self) -> Description:
        mapped, peak = "", 0
        with suppress(OSError):
            mapped, peak = Path("/proc/self/maps").read_text(errors="replace"), memory.high_water()
        libraries = re.findall(r"^\S+ ..x. \S+ \S+ \S+ +(/.*)$", mapped, re.MULTILINE)
        facts, modules = process.facts(self._loaded.device), list(process.modules())
        return Description(facts, modules, libraries, peak, sorted(process.launched), process.variables())

    def count_modules(self) -> int:
        return len(sys.modules)

    def write_findings(self, cases: list[Any], given: dict[str, Any], environment: dict[str, Any]) -> None:
        if write := self._loaded.gate.findings:
            results = Results(
                self._ask, [CaseResults(self._ask, *each) for each in cases], given, environment
            )
            for item in listed(write(results)):
                self._stop_at(
                    Item(str(item) if isinstance(item, str) else _plain_item(item, self._loaded.gate.name))
                )

    def run(self) -> None:
        self._loaded.drive(Outlet(self._take, self._ready, self._job.lenient, not self._random, self._ask))
        self._stop_at(Done())


class _Orders(Pipes):
    def __init__(self, reading: int, writing: int) -> None:
        super().__init__(reading, writing)
        self._told = {*os.environ.items()}

    def send(self, message: Any) -> None:
        if not isinstance(message, Answer) and (added := {*os.environ.items()} - self._told):
            self._told |= added
            super().send(Variables(added))
        super().send(message)

    def receive(self) -> Any:
        """The leader closes its end to stop the gate."""
        try:
            return super().receive()
        except EOFError:
            stopping.interrupt_once(0, None)


def main(reading: int, writing: int) -> None:
    gc.enable()
    sys.argv[:] = ["-c"]
    for descriptor in (reading, writing):
        os.set_inheritable(descriptor, False)
    channel = _Orders(reading, writing)
    os.register_at_fork(after_in_child=channel.close)  # a fork that held it open would hide this one's death

    def work() -> None:
        stopping.take_stops()
        job: Job = channel.receive()
        os.environ.update(job.variables)
        sys.path[:] = dict.fromkeys([*job.path, *sys.path])
        Server(channel, job).run()

    channel.send(stopping.attempt(work))
    stopping.handle_stops(lambda number, frame: None)
    atexit._run_exitfuncs()  # as at a normal exit, but without waiting for the threads that the gate left
    with suppress(OSError, ValueError):
        sys.stdout.flush()
    os._exit(0)
