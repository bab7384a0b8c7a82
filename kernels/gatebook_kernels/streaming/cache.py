"""Which experts a memory keeps: those used most, with each use counting for less as it ages."""

import math
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

import numpy as np

Key = TypeVar("Key", bound=Hashable)
HALF_LIFE = 16  # Tokens. docs/streaming.md has the traces that it was chosen from.
_UNUSED = -1e18  # Below any score, and above an empty cell's.


class ExpertCache(Generic[Key]):
    """Bookkeeping only, so that a trace can be replayed through it.

    A score is log2 of the sum of 2 ** (time / half-life) over an expert's uses. So no score needs ageing.
    """

    def __init__(self, cells: int, uses_per_token: int) -> None:
        self.cell_of: dict[Key, int] = {}
        self._holders: dict[int, Key] = {}
        self._worth = np.full(cells, -np.inf)
        self._scores: dict[Key, float] = {}
        self._clock, self._tick = 0.0, 1 / (HALF_LIFE * uses_per_token)

    def visit(self, experts: Sequence[Key]) -> tuple[list[Key], list[Key]]:
        """Give each of these distinct experts a cell. Returns those that had none, and those evicted."""
        self._count(experts)
        missing = [expert for expert in experts if expert not in self.cell_of]
        if not missing:
            return [], []
        worth = self._worth.copy()
        worth[[self.cell_of[expert] for expert in experts if expert in self.cell_of]] = np.inf
        cells = worth.argpartition(len(missing) - 1)[: len(missing)].tolist()
        evicted = [self._holders[cell] for cell in cells if cell in self._holders]
        for expert, cell in zip(missing, cells, strict=True):
            self.put(expert, cell)
        return missing, evicted

    def offer(self, expert: Key) -> Key | None:
        """For a memory in which replacing is dear: evict only an expert that is used under half as much."""
        self._count([expert])
        cell = int(self._worth.argmin())
        if expert in self.cell_of or self._scores[expert] <= self._worth[cell] + 1:
            return None
        evicted = self._holders.get(cell)
        self.put(expert, cell)
        return evicted

    def put(self, expert: Key, cell: int) -> None:
        self.forget([expert, self._holders[cell]] if cell in self._holders else [expert])
        self._holders[cell], self.cell_of[expert] = expert, cell
        self._worth[cell] = self._scores.get(expert, _UNUSED)

    def forget(self, experts: Sequence[Key]) -> None:
        """Empty their cells. Their uses still count."""
        for expert in experts:
            if (cell := self.cell_of.pop(expert, None)) is not None:
                del self._holders[cell]
                self._worth[cell] = -np.inf

    def _count(self, experts: Sequence[Key]) -> None:
        self._clock = now = self._clock + len(experts) * self._tick
        for expert in experts:
            self._scores[expert] = score = now + math.log2(1 + 2 ** (self._scores.get(expert, _UNUSED) - now))
            if expert in self.cell_of:
                self._worth[self.cell_of[expert]] = score
