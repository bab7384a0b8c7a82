"""The loader for the CPU: kernels read the file's own mapping, so nothing is copied.

Loading a unit reads what the page cache lacks of it. Kernels map its pages in as they touch them, which all
their threads share in. Dropping it unmaps them. A weight that cannot be used where it lies is copied.
"""

import ctypes
import mmap
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack
from itertools import pairwise
from typing import NamedTuple

from torch import Tensor

from .checkpoint import Checkpoint
from .layout import Unit, Weight
from .loader import Load, Loader, Result
from .shard import BUFFERED, CACHED, Reads, Shard
from .streams import Streams

_POPULATE_READ = 22  # Linux 5.14. Where it fails, the kernels fault the pages in themselves.
_READ_BYTES = 4 * 2**20
_CPU_ALIGNMENT = 64

_madvise = ctypes.CDLL(None).madvise
_madvise.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)


def _advise(shard: Shard, offset: int, length: int, advice: int) -> None:
    lead = offset % mmap.PAGESIZE
    _madvise(shard.bytes.data_ptr() + offset - lead, lead + length, advice)


def _request(shard: Shard, offset: int, length: int) -> None:
    shard.request([offset], length)


def _bring_in(shard: Shard, offset: int, length: int) -> None:
    _request(shard, offset, length)
    _advise(shard, offset, length, _POPULATE_READ)


class _Extent(NamedTuple):
    shard: Shard
    offset: int
    length: int
    mapped: bool


class Mapper(Loader):
    has_slots = False

    def __init__(self, checkpoint: Checkpoint, reads: Reads) -> None:
        super().__init__(checkpoint, reads, Streams())
        self._extents: dict[Unit, list[_Extent]] = {}
        self._views: dict[Weight, tuple[Shard, Tensor] | None] = {}
        self._copies: dict[Weight, Tensor] = {}
        self._pending: dict[Unit, list[Future[None]]] = {}

    def start(self, load: Load) -> None:
        """Nothing waits for these reads: a kernel that gets to a page first waits for just that page."""
        load.began = time.perf_counter()
        for unit in load.contents:
            pending = self._pending.setdefault(unit, [])
            for shard, offset, length, mapped in self._extents_of(unit):
                cached = shard.is_cached(offset, length)
                self.traffic[CACHED if cached else BUFFERED] += length
                if not cached:
                    fetch, end = _bring_in if mapped else _request, offset + length
                    for at in range(offset, end, _READ_BYTES):
                        pending.append(self.readers.submit(fetch, shard, at, min(_READ_BYTES, end - at)))
        load.ended = time.perf_counter()
        load.issued.set()

    def drop(self, unit: Unit) -> None:
        if running := [read for read in self._pending.pop(unit, ()) if not read.cancel()]:
            wait(running, self.reads.patience)
        for shard, offset, length, mapped in self._extents_of(unit):
            if mapped:
                _advise(shard, offset, length, mmap.MADV_DONTNEED)
        for weight in unit.weights:
            self._copies.pop(weight, None)

    def run(self, placed: Sequence[tuple[Weight, int]], operation: Callable[..., Result]) -> Result:
        if len(placed) == 1 and (view := self._view(placed[0][0])):
            with view[0]:
                return operation(view[1])
        with ExitStack() as leases:
            tensors = []
            for weight, _ in placed:
                if view := self._view(weight):
                    leases.enter_context(view[0])
                elif weight in self._copies:
                    self.shards[weight.parts[0].file].check()
                else:
                    self._copies[weight] = self.read(weight)
                tensors.append(view[1] if view else self._copies[weight])
            return operation(*tensors)

    def close(self) -> None:
        self.readers.shutdown(cancel_futures=True)
        for held in (self._views, self._copies, self._pending):
            held.clear()
        super().close()

    def lead(self, weight: Weight) -> int:
        """As from_pretrained has it, in its mapping or in new memory. MKL rounds differently by alignment."""
        first = weight.parts[0]
        return 0 if weight.is_joined or first.offset % first.dtype.itemsize else first.offset % _CPU_ALIGNMENT

    def _view(self, weight: Weight) -> tuple[Shard, Tensor] | None:
        """None for parts that lie apart, are misaligned, or are in a file that a writer could cut short."""
        if weight not in self._views:
            first, self._views[weight] = weight.parts[0], None
            shard = self.shards[first.file]
            joined = all(
                (a.file, a.offset + a.nbytes) == (b.file, b.offset) for a, b in pairwise(weight.parts)
            )
            if joined and shard.has_leases and first.offset % _CPU_ALIGNMENT == self.lead(weight):
                self._views[weight] = shard, weight.view(shard.bytes.narrow(0, first.offset, weight.nbytes))
        return self._views[weight]

    def _extents_of(self, unit: Unit) -> list[_Extent]:
        if unit not in self._extents:
            extents: list[_Extent] = []
            parts = [(part, bool(self._view(weight))) for weight in unit.weights for part in weight.parts]
            for part, mapped in sorted(parts, key=lambda each: (each[0].file, each[0].offset)):
                new = _Extent(self.shards[part.file], part.offset, part.nbytes, mapped)
                last = extents[-1] if extents else None
                if last and last._replace(offset=last.offset + last.length, length=new.length) == new:
                    new = extents.pop()._replace(length=last.length + new.length)
                extents.append(new)
            self._extents[unit] = extents
        return self._extents[unit]
