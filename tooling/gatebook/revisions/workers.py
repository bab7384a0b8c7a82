"""The leading process's end of a worker."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import IO, Any

import psutil

from ..book.storage.draft import Ending, Piece, RunDraft
from ..measure.run import supervisor
from ..measure.run.worker import Answer, Job, Key, Offer, Role
from ..measure.timing.case import Measured


class Worker:
    """`offer` is the case at which it waits, and `ending` is set when it is over."""

    def __init__(self, job: Job, orders: IO[bytes], answers: IO[bytes], process: psutil.Process) -> None:
        self.job, self.draft = job, RunDraft()
        self.offer: Offer | None = None
        self.ending: Ending | None = None
        self.ids: dict[Key, str] = {}  # of the cases that it has left
        self.used: list[str] = []
        self._take: Callable[[list[Piece]], None] = self.draft.add
        self._orders, self._answers, self.process = orders, answers, process

    def load(self, *, quiet: bool) -> None:
        """Begin to load the gate."""
        self._send(replace(self.job, quiet=quiet))

    def close(self) -> None:
        """The end of its input interrupts it."""
        for file in (self._orders, self._answers):
            with suppress(BrokenPipeError):
                file.close()

    def _send(self, message: Any) -> None:
        with suppress(BrokenPipeError):  # the next read says why
            self._orders.write(pickle.dumps(message))
            self._orders.flush()

    def _status(self) -> int:
        with suppress(psutil.TimeoutExpired):
            return int(self.process.wait(1) or 0)
        return 0

    def _receive(self) -> Any:
        """The next offer or answer. None if it has ended instead."""
        self.offer = None
        while self.ending is None:
            try:
                message = pickle.load(self._answers)
            except (EOFError, pickle.UnpicklingError):
                message = supervisor.death(self._status())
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
        """The first says that its process has started, and the second that the gate is loaded."""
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
