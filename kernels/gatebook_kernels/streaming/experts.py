"""Fetches the experts that a router has chosen into the cells of the device's cache."""

from collections.abc import Callable, Iterable, Sequence

import torch

from .cache import ExpertCache
from .layout import Layout, Unit, Weight
from .loader import Load, Loader, Move, Result
from .plan import Plan
from .streams import Mark

# Of a layer's experts, under uniform routing. Above it, reading whole layers ahead hides more than it adds.
_MOST_TOUCHED = 0.7


class Experts:
    """The cells lie in the memory that holds whole layers during a long prompt, so the two take turns.

    A layer that stays on the device lends its experts' own places, their homes, as cells. Whichever way the
    turn goes, an expert that is at home is not loaded again.
    """

    def __init__(self, layout: Layout, plan: Plan, loader: Loader) -> None:
        self.hits = self.misses = 0
        self._layout, self._cells, self._loader = layout, plan.cells, loader
        self._cache = ExpertCache[Unit](len(plan.cells), layout.top_k * len(layout.mixtures) or 1)
        number = {cell: index for index, cell in enumerate(plan.cells)}
        self._homes = {
            expert: number[home]
            for layer in layout.mixtures
            if loader.has_slots and plan.routed and plan.offsets[layer] >= plan.window
            for expert, home in zip(layer.experts, layer.homes(plan.offsets[layer]), strict=True)
        }
        self.at_home: set[Unit] = set()  # While whole layers have their turn.
        self._arriving: Load | None = None

    def suit(self, tokens: int) -> bool:
        """Whether a step of so many tokens should load its experts one by one."""
        count, top_k = len(self._layout.mixtures[0].experts), self._layout.top_k
        touched = 1 - (1 - min(1, top_k / count)) ** tokens
        return self.fit(min(count, tokens * top_k)) and (tokens == 1 or touched <= _MOST_TOUCHED)

    def fit(self, count: int) -> bool:
        return count <= len(self._cells)

    def take_over(self, whole: Iterable[Unit]) -> None:
        """`whole` are the layers that are in their places."""
        for expert in (*self.at_home, *(expert for layer in whole for expert in layer.experts)):
            if expert in self._homes:
                self._cache.put(expert, self._homes[expert])

    def hand_back(self) -> None:
        self.confirm()
        held = dict(self._cache.cell_of)
        self.at_home = {expert for expert, cell in held.items() if self._homes.get(expert) == cell}
        self._cache.forget(list(held))
        for expert in held:
            self._loader.drop(expert)

    @torch._disable_dynamo
    def fetch(self, layer: Unit, ids: Sequence[int], free: Mark) -> Load | None:
        """Start loading those of these distinct experts that the cache lacks."""
        self.confirm()
        self._loader.check(layer)
        wanted = [layer.experts[index] for index in ids]
        try:
            missing, evicted = self._cache.visit(wanted)
            for expert in evicted:
                self._loader.drop(expert)
            if missing:
                moves = [Move(expert, self._cells[self._cache.cell_of[expert]]) for expert in missing]
                self._loader.start(load := Load(layer, moves, [], free, is_routed=True))
                self._arriving = load
        except BaseException:  # Ctrl-C, say: a cell must not be taken for filled.
            self._cache.forget(wanted)
            raise
        self.hits, self.misses = self.hits + len(wanted) - len(missing), self.misses + len(missing)
        return self._arriving

    def is_late(self, expert: Unit) -> bool:
        return self._arriving is not None and expert in self._arriving.contents

    def run(self, layer: Unit, stack: Weight, ids: Sequence[int], operation: Callable[..., Result]) -> Result:
        """Only the compute stream waits for the copies, so the host launches the next layer meanwhile."""
        experts, which = [layer.experts[index] for index in ids], layer.stacks.index(stack)
        if (load := self._arriving) and any(map(self.is_late, experts)):
            load.issued.wait()
            if load.error is not None or layer is self._layout.mixtures[-1]:
                self.confirm()
            else:
                self._loader.streams.compute_after(load.ended)
        placed = [(one.weights[which], self._cells[self._cache.cell_of[one]][which]) for one in experts]
        return self._loader.run(placed, operation)

    def confirm(self) -> None:
        """Wait for the last load, and check its files. The last layer does, before the step returns."""
        if load := self._arriving:
            load.issued.wait()
            if load.error is not None:
                self._cache.forget(load.contents)
                self._arriving = None
            self._loader.finish(load)
            self._arriving = None
