"""Where a worker is in the gate, as the leader sees it."""

from collections import Counter
from typing import Any

from ...book.storage.draft import Piece
from ...record import schema
from .items import Items
from .launcher import Worker
from .measured import Measured
from .tally import Key, Tally


class Walk:
    """One worker's way through the gate. `side` is 0 for the measured side and 1 for the base."""

    def __init__(self, worker: Worker, side: int) -> None:
        self.worker, self.side, self.tidy, self.items = (
            worker,
            side,
            worker.side.tidy,
            Items(worker.side.tidy),
        )
        self.key: Key | None = None  # of the case at which it waits
        self.params: dict[str, schema.Scalar] = {}
        self.last: Tally | None = None  # the case that it left last
        self.measured: Measured | None = None  # what it found there, unless it passed over it
        self.pieces: list[Piece] = []  # that the gate has yielded
        self._seen: Counter[str] = Counter()

    def go(self, reply: Any) -> None:
        self.worker.go(reply)
        self.key = None
        if offer := self.worker.offer:
            self.params = {key: self.tidy(value) for key, value in offer.params.items()}
            name = repr(sorted(self.params.items()))
            self.key = name, self._seen[name]
            self._seen[name] += 1
