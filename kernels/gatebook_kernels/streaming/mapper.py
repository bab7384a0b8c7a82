"""The loader for the CPU: kernels read the file's own mapping, so nothing is copied.

Loading a unit reads what the page cache lacks of it. Kernels map its pages in as they touch them, which all
their threads share in. Dropping it unmaps them. A weight that cannot be used where it lies is copied.
"""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack
from itertools import pairwise

from torch import Tensor

from .checkpoint import Checkpoint
from .extents import HUGE_PAGE, Extent, extents_of
from .layout import Unit, Weight
from .loader import Load, Loader, Result
from .plan import Plan
from .shard import BUFFERED, CACHED, Reads
from .streams import Streams

_CPU_ALIGNMENT = 64


class Mapper(Loader):
    """A unit that takes turns is mapped in whole huge pages if the other slots have room for the excess.

    They have, since it is unmapped when the next turn begins, and what is read ahead is not yet mapped.
    """

    has_slots = False

    def __init__(self, checkpoint: Checkpoint, reads: Reads, plan: Plan) -> None:
        super().__init__(checkpoint, reads, Streams())
        self._extents: dict[Unit, list[Extent]] = {}
        self.copies: dict[Weight, Tensor] = {}  # Of the loaded weights that cannot be mapped.
        self._pending: dict[Unit, list[Future[None]]] = {}
        self._rotating = set((plan.routed or plan).streamed)
        self._room = max(
            (plan.offsets[one] + one.nbytes for one in plan.streamed if not plan.routed), default=0
        )
        self._in_use: Unit | None = None

    def start(self, load: Load) -> None:
        """Nothing waits for these reads: a kernel that gets to a page first waits for just that page."""
        load.began = time.perf_counter()
        for unit in load.contents:
            for each in self._extents.get(unit) or self._cut(unit):
                self.views |= each.views
                cached = each.shard.is_cached(each.offset, each.length, likely=each.times_cached > 0)
                each.times_cached = each.times_cached + 1 if cached else 0
                self.traffic[CACHED if cached else BUFFERED] += each.nbytes
                if not cached:  # An expert's neighbours may never be needed.
                    read = each.request if unit.is_expert else each.fetch
                    pending = self._pending.setdefault(unit, [])
                    pending += [self.readers.submit(read, start) for start in each.span(HUGE_PAGE)]
                elif each.times_cached == 2 and each.is_mapped and unit in self._rotating:
                    self.readers.submit(each.collapse)
        load.ended = time.perf_counter()
        load.issued.set()

    def finish(self, load: Load) -> None:
        if load.unit is not self._in_use and not load.is_routed:
            if self._in_use in self._rotating:
                self._unmap(self._in_use)
            self._in_use = load.unit
        super().finish(load)

    def drop(self, unit: Unit) -> None:
        if running := [read for read in self._pending.pop(unit, ()) if not read.cancel()]:
            wait(running, self.reads.patience)
        for weight in unit.weights:
            if not self.views.pop(weight, None):
                self.copies.pop(weight, None)
        if unit.is_expert:  # All of a large mixture's would be more mappings than a process may have.
            self._extents.pop(unit, None)
        elif unit is self._in_use or unit not in self._rotating:
            self._unmap(unit)
        if unit is self._in_use:
            self._in_use = None

    def run(self, placed: Sequence[tuple[Weight, int]], operation: Callable[..., Result]) -> Result:
        if len(placed) == 1 and (view := self.views.get(placed[0][0])):
            with view[0]:
                return operation(view[1])
        with ExitStack() as leases:
            tensors = []
            for weight, _ in placed:
                if view := self.views.get(weight):
                    leases.enter_context(view[0])
                elif weight in self.copies:
                    self.shards[weight.parts[0].file].check()
                else:
                    self.copies[weight] = self.read(weight)
                tensors.append(view[1] if view else self.copies[weight])
            return operation(*tensors)

    def close(self) -> None:
        self.readers.shutdown(cancel_futures=True)
        for held in (self.views, self._extents, self.copies, self._pending):
            held.clear()
        super().close()

    def lead(self, weight: Weight) -> int:
        """As from_pretrained has it, in its mapping or in new memory. MKL rounds differently by alignment."""
        first = weight.parts[0]
        return 0 if weight.is_joined or first.offset % first.dtype.itemsize else first.offset % _CPU_ALIGNMENT

    def _can_map(self, weight: Weight) -> bool:
        """Not parts that lie apart, are misaligned, or are in a file that a writer could cut short."""
        first = weight.parts[0]
        joined = all((a.file, a.offset + a.nbytes) == (b.file, b.offset) for a, b in pairwise(weight.parts))
        aligned = first.offset % _CPU_ALIGNMENT == self.lead(weight)
        return joined and aligned and self.shards[first.file].has_leases

    def _cut(self, unit: Unit) -> list[Extent]:
        self._extents[unit] = extents = extents_of(
            unit, self.shards, set(filter(self._can_map, unit.weights))
        )
        fits = sum(len(each.span(HUGE_PAGE)) for each in extents) * HUGE_PAGE <= self._room
        if fits and unit in self._rotating and all(each.is_mapped for each in extents):
            for each in extents:
                each.grain = HUGE_PAGE
        return extents

    def _unmap(self, unit: Unit) -> None:
        for each in self._extents.get(unit, ()):
            each.unmap()
