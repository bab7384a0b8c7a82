"""The loader for the CPU: kernels read the file's own mapping, so nothing is copied.

Loading a unit reads what the page cache lacks of it. Kernels map its pages in as they touch them, which all
their threads share in. Dropping it unmaps them.
"""

import ctypes
import mmap
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import NamedTuple

from torch import Tensor

from .checkpoint import Checkpoint
from .layout import Unit, Weight
from .loader import Load, Loader, Result
from .plan import Plan
from .shard import BUFFERED, CACHED, Reads, Shard
from .streams import Streams

_POPULATE_READ = 22  # Linux 5.14. Where it fails, the kernels fault the pages in themselves.
_READ_BYTES = 4 * 2**20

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


def _lies_whole(weight: Weight) -> bool:
    """Stacked experts, and tensors at odd offsets, cannot be used where they lie. They are copied."""
    return len(weight.parts) == 1 and not weight.parts[0].offset % weight.parts[0].dtype.itemsize


class _Extent(NamedTuple):
    shard: Shard
    offset: int
    length: int
    mapped: bool


class Mapper(Loader):
    def __init__(self, checkpoint: Checkpoint, reads: Reads, plan: Plan) -> None:
        super().__init__(checkpoint, reads, Streams())
        self._extents = {unit: self._join(unit) for unit in plan.offsets}
        self._views: dict[Weight, tuple[Shard, Tensor]] = {}
        for weight in filter(_lies_whole, (weight for unit in plan.offsets for weight in unit.weights)):
            shard = self.shards[weight.parts[0].file]
            self._views[weight] = (
                shard,
                weight.view(shard.bytes.narrow(0, weight.parts[0].offset, weight.nbytes)),
            )
        self._copies: dict[Weight, Tensor] = {}
        self._pending: dict[Load, list[Future[None]]] = {}

    def start(self, load: Load) -> None:
        """Nothing waits for these reads: a kernel that gets to a page first waits for just that page."""
        load.began, pending = time.perf_counter(), self._pending.setdefault(load, [])
        for shard, offset, length, mapped in self._extents[load.unit]:
            cached = shard.is_cached(offset, length)
            self.traffic[CACHED if cached else BUFFERED] += length
            if not cached:
                fetch, end = _bring_in if mapped else _request, offset + length
                for at in range(offset, end, _READ_BYTES):
                    pending.append(self.readers.submit(fetch, shard, at, min(_READ_BYTES, end - at)))
        load.ended = time.perf_counter()
        load.issued.set()

    def drop(self, load: Load) -> None:
        if running := [read for read in self._pending.pop(load) if not read.cancel()]:
            wait(running, self.reads.patience)
        for shard, offset, length, mapped in self._extents[load.unit]:
            if mapped:
                _advise(shard, offset, length, mmap.MADV_DONTNEED)
        for weight in load.unit.weights:
            self._copies.pop(weight, None)

    def run(self, weight: Weight, operation: Callable[[Tensor], Result]) -> Result:
        if weight in self._views:
            shard, view = self._views[weight]
            with shard:
                return operation(view)
        if weight not in self._copies:
            self._copies[weight] = self.read(weight)
        return operation(self._copies[weight])

    def close(self) -> None:
        self.readers.shutdown(cancel_futures=True)
        for held in (self._views, self._copies, self._pending):
            held.clear()
        super().close()

    def _join(self, unit: Unit) -> list[_Extent]:
        extents: list[_Extent] = []
        for weight, _ in unit.placed():
            for part in weight.parts:
                new = _Extent(self.shards[part.file], part.offset, part.nbytes, _lies_whole(weight))
                if (
                    extents
                    and (last := extents[-1])._replace(offset=last.offset + last.length, length=new.length)
                    == new
                ):
                    new = extents.pop()._replace(length=last.length + new.length)
                extents.append(new)
        return extents
