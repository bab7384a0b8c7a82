"""The runs of a file that hold a unit, as the CPU maps them.

Mapping 15 MB in and out takes 2 ms where the page cache has it in small pages, and 0.04 ms in huge ones.
"""

import mmap
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from torch import Tensor

from .checkpoint import round_up
from .layout import Unit, Weight
from .shard import LIBC, Shard

HUGE_PAGE = 2 * 2**20
_POPULATE_READ, _COLLAPSE = 22, 25  # Linux 5.14 and 6.1.
_GAP = 2**15  # Matrices with only a norm between them share an extent, and so its system calls.


def _advise(memory: Tensor, advice: int) -> bool:
    return LIBC.madvise(memory.data_ptr(), memory.nbytes, advice) == 0


@dataclass(eq=False)
class Extent:
    shard: Shard
    offset: int
    is_mapped: bool  # Or its weights are copied.
    length: int = 0
    nbytes: int = 0  # Without its gaps.
    weights: list[Weight] = field(default_factory=list)  # Those that start in it.
    grain: int = mmap.PAGESIZE  # To which its mapping is rounded out. A fault maps nothing beyond that.
    times_cached: int = 0  # Loads in a row that found it in the page cache.

    def span(self, step: int) -> range:
        return range(self.offset - self.offset % step, round_up(self.offset + self.length, step), step)

    @cached_property
    def _memory(self) -> Tensor:
        pages = self.span(self.grain)
        memory = self.shard.map(pages.start, pages.stop - pages.start)
        if self.grain == HUGE_PAGE:  # A kernel may come to a page before the reader does.
            _advise(memory, mmap.MADV_HUGEPAGE)
        return memory

    @cached_property
    def views(self) -> dict[Weight, tuple[Shard, Tensor]]:
        start = self.span(self.grain).start
        return {
            one: (self.shard, one.view(self._memory.narrow(0, one.parts[0].offset - start, one.nbytes)))
            for one in (self.weights if self.is_mapped else ())
        }

    def unmap(self) -> None:
        """Its views stay valid, and map it again as they are read."""
        if self.is_mapped:
            _advise(self._memory, mmap.MADV_DONTNEED)

    def request(self, start: int) -> None:
        """Have what it holds of this huge page read into the page cache, in small pages."""
        begin, end = max(start, self.offset), min(start + HUGE_PAGE, self.offset + self.length)
        self.shard.request([begin], end - begin)

    def fetch(self, start: int) -> None:
        """Read the whole of this huge page into the page cache."""
        page = self.shard.map(start, min(HUGE_PAGE, self.shard.bytes.nbytes - start))
        if not (_advise(page, mmap.MADV_HUGEPAGE) and _advise(page, _POPULATE_READ)):
            self.request(start)

    def collapse(self) -> None:
        """Have Linux move what is cached into huge pages, if it can."""
        for start in self.span(HUGE_PAGE):
            if start + HUGE_PAGE <= self.shard.bytes.nbytes:
                _advise(self.shard.map(start, HUGE_PAGE), _COLLAPSE)


def extents_of(unit: Unit, shards: dict[Path, Shard], mapped: set[Weight]) -> list[Extent]:
    parts = [(part, weight) for weight in unit.weights for part in weight.parts]
    extents: list[Extent] = []
    for part, weight in sorted(parts, key=lambda each: (each[0].file, each[0].offset)):
        shard, last = shards[part.file], extents[-1] if extents else None
        if (
            not last
            or (last.shard, last.is_mapped) != (shard, weight in mapped)
            or part.offset > last.offset + last.length + _GAP
        ):
            extents.append(last := Extent(shard, part.offset, weight in mapped))
        last.length = max(last.length, part.offset + part.nbytes - last.offset)
        last.nbytes += part.nbytes
        last.weights += [weight] if part is weight.parts[0] else []
    return extents
