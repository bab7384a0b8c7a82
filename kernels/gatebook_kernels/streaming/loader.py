"""What the engine asks of the part that brings weights to the device."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

import torch
from torch import Tensor

from .checkpoint import Checkpoint
from .layout import Unit, Weight
from .shard import Reads, Shard
from .streams import Mark, Streams

Result = TypeVar("Result")
_ROWS_SAMPLED = 8


@dataclass(eq=False)
class Load:
    """One unit on its way into its place."""

    unit: Unit
    evicts: list[Unit]
    free: Mark  # From here on, no kernel uses what it overwrites.
    issued: threading.Event = field(default_factory=threading.Event)
    error: BaseException | None = None
    arrived: bool = False  # The host has seen it end.
    began: Mark = None
    ended: Mark = None
    reads: list[tuple[float, float]] = field(default_factory=list)  # On the host's clock.


class Loader:
    def __init__(self, checkpoint: Checkpoint, reads: Reads, streams: Streams) -> None:
        self.shards = {path: Shard(path, version, reads.mode) for path, version in checkpoint.files.items()}
        self.reads, self.streams = reads, streams
        self.readers = ThreadPoolExecutor(reads.readers, "weight-stream reader")
        self.traffic: Counter[str] = Counter()  # Bytes loaded, by where they came from.
        self.fallbacks: dict[str, None] = {}  # Sentences, in the order in which they became true.

    def start(self, load: Load) -> None:
        """Begin the load, and set `load.issued` once `load.ended` or `load.error` is known."""
        raise NotImplementedError

    def has_at_hand(self, unit: Unit) -> bool:
        """Whether loading it is only a copy from host memory."""
        return False

    def drop(self, load: Load) -> None:
        """Its unit is about to lose its place."""

    def run(self, weight: Weight, operation: Callable[[Tensor], Result]) -> Result:
        """Call `operation` on a weight of a unit that has arrived."""
        raise NotImplementedError

    def close(self) -> None:
        for shard in self.shards.values():
            shard.close()

    def read(self, weight: Weight) -> Tensor:
        """A copy on the host, made now."""
        raw, position = torch.empty(weight.nbytes, dtype=torch.uint8, device="cpu"), 0
        for part in weight.parts:
            self.shards[part.file].read(part.offset, raw.numpy().data[position : position + part.nbytes])
            self.shards[part.file].check()
            position += part.nbytes
        return weight.view(raw)

    def request_rows(self, table: Weight, rows: list[int]) -> None:
        (stored,), size = table.parts, table.nbytes // table.shape[0]
        shard = self.shards[stored.file]
        sample = rows[:: len(rows) // _ROWS_SAMPLED + 1]
        if not all(shard.is_cached(stored.offset + row * size, size) for row in sample):
            shard.request((stored.offset + row * size for row in rows), size)

    def read_rows(self, table: Weight, rows: list[int]) -> Tensor:
        """Their bytes, on the device, a row each."""
        (stored,), size = table.parts, table.nbytes // table.shape[0]
        shard, raw = self.shards[stored.file], torch.empty(len(rows), size, dtype=torch.uint8, device="cpu")
        for row, target in zip(rows, raw.numpy(), strict=True):
            shard.read(stored.offset + row * size, target.data)
        shard.check()
        return raw
