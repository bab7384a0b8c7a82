"""The leading process's end of a worker."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from ..book.draft import Draft, Ending, Piece
from ..measure import supervisor
from ..measure.case import Measured
from ..measure.worker import Answer, Job, Key, Offer, Role

# This very Gatebook is loaded by its path, since the checkout's folders come first on the worker's own.
# Collecting garbage during those imports would only slow every start.
_START = """
import gc, importlib.util, sys
gc.disable()
spec = importlib.util.spec_from_file_location("gatebook", sys.argv.pop())
spec.loader.exec_module(sys.modules.setdefault("gatebook", importlib.util.module_from_spec(spec)))
worker = importlib.import_module("gatebook.measure.worker")
gc.freeze()
gc.enable()
worker.main()
"""


class Worker:
    """It starts at once. `offer` is the case at which it waits, and `ending` is set when it is over."""

    def __init__(self, job: Job, hash_seed: int) -> None:
        self.job, self.draft = job, Draft()
        self.offer: Offer | None = None
        self.ending: Ending | None = None
        self.ids: dict[Key, str] = {}  # of the cases that it has left
        self.used: list[str] = []
        self._take: Callable[[list[Piece]], None] = self.draft.add
        env = {"PYTHONHASHSEED": str(hash_seed), **os.environ, **job.code.environment()}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1] / "__init__.py")],
            env=env | {"GATEBOOK_PARENT": str(os.getpid())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._send(job)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """The end of its input interrupts it, and its gate gets time to clean up."""
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.communicate(timeout=supervisor.GRACE)
        finally:
            self._process.kill()
            self._process.wait()

    @property
    def pid(self) -> int:
        return self._process.pid

    def _send(self, message: Any) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):  # the next read says why
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _receive(self) -> Any:
        """The next offer or answer. None if it has ended instead."""
        assert self._process.stdout
        self.offer = None
        while self.ending is None:
            try:
                message = pickle.load(self._process.stdout)
            except (EOFError, pickle.UnpicklingError):
                message = supervisor.death(self._process.wait())
            if isinstance(message, Offer | Answer):
                return message
            if isinstance(message, Ending):
                self.ending = message
            else:
                self._take(message)
        return None

    def failure(self) -> supervisor.Ended:
        assert self.ending
        if self.ending.how == "interrupted":
            return supervisor.Ended(self.ending)
        where = f"At {self.job.revision.label}: " if self.job.is_base or self.ending.how == "raised" else ""
        return supervisor.Ended(Ending(self.ending.how, where + self.ending.message))

    def answer(self) -> Any:
        """The first one says that the gate is loaded."""
        offer = self.offer
        if (answer := self._receive()) is None:
            raise self.failure()
        self.offer = offer
        return answer.value

    def call(self, method: str, *arguments: Any) -> Any:
        self._send((method, *arguments))
        return self.answer()

    def start(self, role: Role, take: Callable[[list[Piece]], None] | None = None) -> None:
        """Run the gate up to its first case."""
        self._take = take or self._take
        self._send(role)
        self.offer = self._receive()

    def leave(self, known: Measured | None = None) -> None:
        """Go on to the next case. The gate is told `known`, or else what was just measured."""
        assert self.offer
        self.ids[self.offer.key], self.used = self.call("leave", known)
        self.offer = self._receive()

    def require_finished(self) -> None:
        if self.ending and self.ending.how != "finished":
            raise self.failure()
