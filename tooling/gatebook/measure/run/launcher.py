"""Starting and ending workers, and the leader's end of each."""

import os
import pickle
import queue
import random
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO, Any

import psutil

from ...book.privacy.scrubbing import known, scrub, secrets_in
from ...errors import Ending
from ...record.schema import Revision
from ..gate.definition import Gate
from ..gate.request import Request
from ..machine.environment import without_paths
from ..machine.process import usable_cores
from . import stopping
from .protocol import GO, Answer, Done, Head, Item, Job, Offer, Order, Question, Variables
from .worker import Channel, Pipes, Server

GPU_SHARE = 16 * 2**30  # bytes of a card for each pair of workers that waits on it

# This very Gatebook is loaded by its path: the worker's Python may have none, or the project may be another.
_START = """
import gc, importlib.util, sys
gc.disable()
spec = importlib.util.spec_from_file_location("gatebook", sys.argv[1])
spec.loader.exec_module(sys.modules.setdefault("gatebook", importlib.util.module_from_spec(spec)))
importlib.import_module("gatebook.measure.run.worker").main(int(sys.argv[2]), int(sys.argv[3]))
"""
_GATEBOOK = Path(__file__).parents[2] / "__init__.py"


@dataclass(frozen=True)
class Side:
    """Where workers run. A plain run has one: this very environment and folder."""

    job: Job
    python: str = sys.executable
    folder: Path | None = None
    variables: Mapping[str, str] = field(default_factory=lambda: os.environ)
    revision: Revision | None = None
    label: str = ""  # as messages name it
    home: tuple[Path, Path] | None = None  # its checkout, and the working tree that this stands for

    @classmethod
    def here(cls, request: Request) -> "Side":
        return cls(Job(replace(request, baseline=None), [os.path.abspath(each) for each in sys.path]))  # noqa: PTH100

    def at_home(self, text: str) -> str:
        """A path, or text with paths in it, as it would read in the working tree."""
        return text.replace(str(self.home[0]), str(self.home[1])) if self.home else text

    def tidy(self, value: Any) -> Any:
        """Text without the machine's paths. Any other value stays as it is."""
        book = Path(self.at_home(str(self.job.request.book)))
        return without_paths(self.at_home(value), book) if isinstance(value, str) else value


class Worker:
    """`stop` is the message at which it waits, and `ending` is set when it is over."""

    def __init__(
        self, side: Side, channel: Channel, process: "subprocess.Popen[bytes] | None" = None
    ) -> None:
        self.side, self.process, self._channel = side, process, channel
        self.log: IO[bytes] | None = None  # what it has printed, unless that went to the terminal
        self.stop: Any = None
        self.ending: Ending | None = None
        self.head: Head
        self.on_item: Callable[[Any], None] = lambda item: None
        self.on_question: Callable[[Question], Any] = lambda question: None

    @property
    def offer(self) -> Offer | None:
        return self.stop if isinstance(self.stop, Offer) else None

    def _receive(self) -> Any:
        """The next message that the leader must act on. None if the worker has ended instead."""
        while self.ending is None:
            try:
                message = self._channel.receive()
            except (EOFError, pickle.UnpicklingError):
                message = stopping.death(self.process.wait()) if self.process else stopping.INTERRUPTED
            if isinstance(message, Ending):
                # Another process seals the record, and does not know the secrets that this one has met.
                self.ending = scrub(message) if secrets_in(message) else message
            elif isinstance(message, Variables):
                known.read_surroundings(message.added)
            elif isinstance(message, Question):
                self._channel.send(self.on_question(message))
            elif isinstance(message, Item):
                self.on_item(message.value)
                self._channel.send(Order(GO, (None,)))
            else:
                return message
        return None

    def show_log(self) -> None:
        if self.log:
            self.log.seek(0)
            with suppress(OSError):
                os.write(2, self.log.read())

    def failure(self) -> stopping.Ended:
        assert self.ending
        if self.ending.how == "interrupted" or not self.side.label:
            return stopping.Ended(self.ending)
        self.show_log()
        return stopping.Ended(Ending(self.ending.how, f"At {self.side.label}: {self.ending.message}"))

    def require_alive(self) -> None:
        if self.ending:
            raise self.failure()

    def await_head(self) -> None:
        self.stop = self._receive()
        self.require_alive()
        self.head = self.stop

    def call(self, method: str, *arguments: Any) -> Any:
        self._channel.send(Order(method, arguments))
        answer = self._receive()
        self.require_alive()
        assert isinstance(answer, Answer)
        return answer.value

    def go(self, reply: Any) -> None:
        """Let the gate run on, to its next case or its end."""
        self._channel.send(Order(GO, (reply,)))
        self.stop = self._receive()

    def dismiss(self) -> None:
        """A gate that is not done is interrupted, and cleans up."""
        if self.ending is None and isinstance(self.stop, Done):
            self._channel.send(Order(GO, (None,)))
        elif self.ending is None and self.process:
            self.process.send_signal(signal.SIGINT)


def _start(side: Side, stack: ExitStack, *, seed: int | None) -> Worker:
    """The one place where a worker's process starts. With a seed, it is one of many, and prints to a log."""
    orders, answers = os.pipe(), os.pipe()
    theirs = orders[0], answers[1]
    log = None if seed is None else stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    env = {**({} if seed is None else {"PYTHONHASHSEED": str(seed)}), **side.variables}
    channel = Pipes(answers[0], orders[1])
    stack.callback(channel.close)
    held = signal.pthread_sigmask(signal.SIG_BLOCK, stopping.stop_signals())  # until it can take them
    try:
        process = subprocess.Popen(
            [side.python, "-P", "-c", _START, _GATEBOOK, *(f"{end:05}" for end in theirs)],
            cwd=side.folder,
            env=env,
            pass_fds=theirs,
            stdin=log and subprocess.DEVNULL,
            stdout=log or 2,
            stderr=log,
        )
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held)
        for end in theirs:
            os.close(end)
    worker = Worker(side, channel, process)
    worker.log = log
    channel.send(replace(side.job, seed=seed))
    return worker


def _end(workers: Sequence[Worker]) -> None:
    for worker in workers:
        worker.dismiss()
    # A wait with a time limit polls, which would add up over many pairs.
    processes = [worker.process for worker in workers if worker.process]
    timer = threading.Timer(stopping.GRACE, lambda: [*map(subprocess.Popen.kill, processes)])
    timer.start()
    try:
        for process in processes:
            process.wait()
    finally:
        timer.cancel()


class Crew(ExitStack):
    """Fresh workers, one for each side.

    Several pairs load the gate at once, where cores and memory allow, and then wait. So no core idles, and
    none loads while a pair is timed.
    """

    def __init__(self, sides: Sequence[Side], *, quiet: bool = False) -> None:
        super().__init__()
        self._sides, self._quiet = sides, quiet or len(sides) > 1
        self._waiting: list[tuple[list[Worker], ExitStack]] = []
        self._started = 0
        self._at_once = 1
        self._processes: list[subprocess.Popen[bytes]] = []

    def kill(self) -> None:
        """For another thread, when a worker hangs."""
        for process in self._processes:
            process.kill()

    @property
    def size(self) -> int:
        """How many workers are alive while one team works."""
        return len(self._sides) * (len(self._waiting) + 1)

    def _team(self) -> tuple[list[Worker], ExitStack]:
        stack, workers = self.enter_context(ExitStack()), list[Worker]()
        seed = random.SystemRandom().randrange(10**9, 2**32) if self._quiet else None
        turn = -1 if self._started % 2 else 1
        self._started += 1
        files = stack.enter_context(ExitStack())
        stack.callback(_end, workers)
        for side in self._sides[::turn]:
            workers.append(_start(side, files, seed=seed))
            self._processes += filter(None, [workers[-1].process])
        return workers[::turn], stack

    def _room(self, workers: Sequence[Worker]) -> int:
        room = [len(usable_cores())]
        with suppress(psutil.Error):
            size = sum(psutil.Process(each.process.pid).memory_info().rss for each in workers if each.process)
            room.append(psutil.virtual_memory().available // (4 * size))
        if workers[0].head.gpu:
            facts = [worker.call("describe").facts for worker in workers]
            room.append(facts[0]["gpu_memory_bytes"] // GPU_SHARE)
        return max(1, min(room))

    @contextmanager
    def fresh(self, wanted: int = 1) -> Iterator[list[Worker]]:
        """Workers that have loaded the gate. `wanted` teams are still to run."""
        if not self._waiting:
            first = not self._started
            self._waiting = [self._team() for _ in range(min(wanted, self._at_once))]
            for worker in (worker for workers, _ in self._waiting for worker in workers):
                worker.await_head()
            if first and wanted > 1:
                self._at_once = self._room(self._waiting[0][0])
        workers, stack = self._waiting.pop(0)
        with stack:
            yield workers


class _Queues:
    def __init__(self, reading: "queue.SimpleQueue[Any]", writing: "queue.SimpleQueue[Any]") -> None:
        self._reading, self.send = reading, writing.put

    def receive(self) -> Any:
        if (message := self._reading.get()) is EOFError:
            self._reading.put(message)
            raise KeyboardInterrupt
        return message


class Guest(Crew):
    """One worker, in the thread that calls `host`. The leader runs in another."""

    def __init__(self, request: Request) -> None:
        super().__init__([Side.here(request)])
        self._orders: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()

    @contextmanager
    def fresh(self, wanted: int = 1) -> Iterator[list[Worker]]:
        worker = Worker(self._sides[0], _Queues(self._answers, self._orders))
        worker.await_head()
        yield [worker]
        worker.dismiss()

    def host(self, gate: Gate | None, lead: Callable[[Crew], None]) -> None:
        """Raises what the gate raised, or else what the leader did."""
        errors: list[BaseException] = []

        def leading() -> None:
            try:
                lead(self)
            except BaseException as error:
                errors.append(error)
                self._orders.put(EOFError)

        thread = threading.Thread(target=leading, name="gatebook", daemon=True)
        thread.start()
        try:
            Server(_Queues(self._orders, self._answers), self._sides[0].job, gate).run()
        except KeyboardInterrupt:
            if errors:
                raise errors[0] from None
            raise
        finally:
            self._answers.put(stopping.INTERRUPTED)
            thread.join()
