"""What the engine asks of the part that brings weights to the device."""

import threading
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor

from .checkpoint import Checkpoint, StreamError
from .layout import Unit, Weight
from .shard import Reads, Shard
from .streams import Mark, Streams

Result = TypeVar("Result")
_ROWS_SAMPLED = 8


class Move(NamedTuple):
    """A unit with no experts and its offset, or an expert and the offset of each of its weights."""

    unit: Unit
    offsets: tuple[int, ...]


@dataclass(eq=False)
class Load:
    """One unit, or some of its experts, on the way to the device."""

    unit: Unit
    moves: list[Move]
    evicts: list[Unit]
    free: Mark  # From here on, no kernel uses what it overwrites.
    is_routed: bool = False  # It brings only experts that the router chose.
    issued: threading.Event = field(default_factory=threading.Event)
    error: BaseException | None = None
    arrived: bool = False  # The host has seen it end.
    began: Mark = None
    ended: Mark = None
    reads: list[tuple[float, float]] = field(default_factory=list)  # On the host's clock.

    @cached_property
    def contents(self) -> list[Unit]:
        return [move.unit for move in self.moves] if self.is_routed else [self.unit]


class Loader:
    has_slots = True  # Whether a whole layer leaves its experts where single ones would be put.

    def __init__(self, checkpoint: Checkpoint, reads: Reads, streams: Streams) -> None:
        self.shards = {path: Shard(path, version, reads.mode) for path, version in checkpoint.files.items()}
        self.reads, self.streams = reads, streams
        self.readers = ThreadPoolExecutor(reads.readers, "weight-stream reader")
        self.traffic: Counter[str] = Counter()  # Bytes loaded, by where they came from.
        self.views: dict[Weight, tuple[Shard, Tensor]] = {}  # Of the loaded weights that stay in a mapping.
        self.fallbacks: dict[str, None] = {}  # Sentences, in the order in which they became true.

    def start(self, load: Load) -> None:
        """Begin the load, and set `load.issued` once `load.ended` or `load.error` is known."""
        raise NotImplementedError

    def has_at_hand(self, unit: Unit) -> bool:
        """Whether loading it is only a copy from host memory."""
        return False

    def read_early(self, units: Iterable[Unit]) -> None:
        """These will be loaded soon, and the disk would otherwise idle."""

    def finish(self, load: Load) -> None:
        """The host waits, not just the stream, so that the files are checked after the last byte is read."""
        if not load.arrived:
            load.issued.wait()
            if load.error is None:
                self.streams.host_after(load.ended)
                load.arrived = True
        self.check(load.unit)
        if isinstance(load.error, StreamError):
            raise load.error
        if load.error is not None:
            raise StreamError(
                f"Loading {load.unit.name} failed: {load.error!r}. Check the disk, and run again."
            ) from load.error

    def check(self, unit: Unit) -> None:
        for file in unit.files:
            self.shards[file].check()

    def drop(self, unit: Unit) -> None:
        """It is about to lose its place."""

    def run(self, placed: Sequence[tuple[Weight, int]], operation: Callable[..., Result]) -> Result:
        """Call `operation` on weights that have arrived, each at its offset."""
        raise NotImplementedError

    def close(self) -> None:
        for shard in self.shards.values():
            shard.close()

    def lead(self, weight: Weight) -> int:
        """How far past an aligned address a copy on the host starts."""
        return 0

    def read(self, weight: Weight) -> Tensor:
        """A copy on the host, made now."""
        lead = self.lead(weight)
        raw, position = torch.empty(lead + weight.nbytes, dtype=torch.uint8, device="cpu")[lead:], 0
        for part in weight.parts:
            self.shards[part.file].read(part.offset, raw.numpy().data[position : position + part.nbytes])
            self.shards[part.file].check()
            position += part.nbytes
        return weight.view(raw)

    def request_rows(self, table: Weight, rows: list[int]) -> bool:
        """Whether they must come from the disk."""
        (stored,), size = table.parts, table.nbytes // table.shape[0]
        shard = self.shards[stored.file]
        sample = rows[:: len(rows) // _ROWS_SAMPLED + 1]
        if is_cold := not all(shard.is_cached(stored.offset + row * size, size) for row in sample):
            shard.request((stored.offset + row * size for row in rows), size)
        return is_cold

    def read_rows(self, table: Weight, rows: list[int]) -> Tensor:
        """Their bytes, on the device, a row each."""
        (stored,), size = table.parts, table.nbytes // table.shape[0]
        shard, raw = self.shards[stored.file], torch.empty(len(rows), size, dtype=torch.uint8, device="cpu")
        for row, target in zip(rows, raw.numpy(), strict=True):
            shard.read(stored.offset + row * size, target.data)
        shard.check()
        return raw
