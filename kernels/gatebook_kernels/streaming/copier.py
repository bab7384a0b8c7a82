"""The loader for a GPU: readers bring chunks to the host, and one thread copies them to their places.

Three waits keep it right. The engine waits for a load's last copy; a load's first copy waits for the
last kernel that used what it overwrites; a read waits for the copy out of its buffer.
"""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .checkpoint import Checkpoint, StreamError
from .host import REGISTERED, HostMemory, allocate
from .layout import Unit, Weight
from .loader import Load, Loader, Result
from .plan import Plan
from .shard import BLOCK, Reads
from .streams import CudaStreams, Mark, Streams

HOST = "host"  # Beside the ways of reading: a chunk that was kept in host memory.
_FEWEST_BUFFERS = 2
_SMALL_COPY = 2**20  # CUDA documents 64 KiB.


class Piece(NamedTuple):
    """One copy, from a place in a chunk to one in the device's memory."""

    source: int
    target: int
    nbytes: int


@dataclass(eq=False)
class Chunk:
    """An extent of one file that fits a buffer."""

    file: Path
    offset: int
    nbytes: int = 0
    pieces: list[Piece] = field(default_factory=list)
    keep: bool = False  # Whether it stays in host memory once read.


@dataclass
class _Staged:
    targets: list[Tensor]
    sources: list[Tensor]
    how: str
    buffer: int | None  # Its place in the ring; none if it is kept.

    @cached_property
    def touches_mapping(self) -> bool:
        """The driver reads the source of a small copy itself. The device reads the pinned pages."""
        return self.how == REGISTERED and any(source.nbytes < _SMALL_COPY for source in self.sources)


class _Fetch(NamedTuple):
    load: Load
    chunk: Chunk
    staged: Future[_Staged]
    was_kept: bool
    is_last: bool


def cut(unit: Unit, start: int, capacity: int) -> list[Chunk]:
    """Tensors that are neighbours in the file share a read, and if also in the slot, a copy."""
    chunks: list[Chunk] = []
    for weight, position in unit.placed():
        target = start + position
        for part in weight.parts:
            offset, end = part.offset, part.offset + part.nbytes
            while offset < end:
                last = chunks[-1] if chunks else None
                if (
                    not last
                    or (last.file, last.offset + last.nbytes) != (part.file, offset)
                    or last.nbytes == capacity
                ):
                    chunks.append(last := Chunk(part.file, offset))
                size = min(end - offset, capacity - last.nbytes)
                if last.pieces and (piece := last.pieces[-1]).target + piece.nbytes == target:
                    last.pieces[-1] = piece._replace(nbytes=piece.nbytes + size)
                else:
                    last.pieces.append(Piece(last.nbytes, target, size))
                last.nbytes, offset, target = last.nbytes + size, offset + size, target + size
    return chunks


def _choose_kept(chunks: list[Chunk], room: int) -> None:
    """Evenly spaced, so that the disk has work throughout a step."""
    sizes = [chunk.nbytes + 2 * BLOCK for chunk in chunks]
    total, seen, kept = sum(sizes), 0, 0
    for chunk, size in zip(chunks, sizes, strict=True):
        seen += size
        chunk.keep = (kept + size) * total <= room * seen
        kept += size * chunk.keep


class Copier(Loader):
    """It also runs on the CPU, with threads for streams, so that it can be studied and tested there."""

    def __init__(
        self, checkpoint: Checkpoint, reads: Reads, plan: Plan, device: torch.device, host_memory: int
    ) -> None:
        super().__init__(checkpoint, reads, CudaStreams(device) if device.type == "cuda" else Streams())
        try:
            self._memory = torch.empty(plan.nbytes, dtype=torch.uint8, device=device)
        except RuntimeError as error:
            raise StreamError(
                f"{device} has no room for {plan.nbytes:,} bytes of weights. Give a smaller device_memory."
            ) from error
        self._tensors = {
            weight: weight.view(self._memory.narrow(0, start + position, weight.nbytes))
            for unit, start in plan.offsets.items()
            for weight, position in unit.placed()
        }
        size = reads.buffer_bytes
        self._chunks = {unit: cut(unit, start, size - 2 * BLOCK) for unit, start in plan.offsets.items()}
        depth = min(max(host_memory // size - 1, _FEWEST_BUFFERS), reads.buffers)
        self.host, ring = HostMemory(device, self.fallbacks), allocate((depth + 1) * size)
        self.host.pin(ring)
        self._rows, *self._buffers = ring.split(size)
        self._emptied: list[Mark] = [None] * depth  # The end of the last copy out of each buffer.
        self._turn = 0
        streamed = [chunk for unit in plan.streamed for chunk in self._chunks[unit]]
        _choose_kept(streamed, host_memory - ring.nbytes)
        self._kept: dict[Chunk, Future[_Staged]] = {}
        self._joined: set[Unit] = set()
        self._waiting: deque[tuple[Load, Chunk, bool]] = deque()
        self._stuck: StreamError | None = None  # A read never returned, and may yet write into the ring.
        self._last_handed_over: Load | None = None
        self._thread = ThreadPoolExecutor(1, "weight-stream copier", self.streams.bind_copier)

    def start(self, load: Load) -> None:
        if self._needs_no_thread(load.unit):
            return self._copy_kept(load)
        chunks, self._last_handed_over = self._chunks[load.unit], load
        self._waiting.extend([(load, chunk, chunk is chunks[-1]) for chunk in chunks])
        self._thread.submit(self._copy_waiting)
        return None

    def has_at_hand(self, unit: Unit) -> bool:
        return unit in self._joined

    def _needs_no_thread(self, unit: Unit) -> bool:
        """Waking it costs the model more than these copies' launch. But they must not overtake its own."""
        idle = self._last_handed_over is None or self._last_handed_over.issued.is_set()
        return unit in self._joined and idle and self.host.copies_return_at_once

    def _copy_kept(self, load: Load) -> None:
        try:
            with self.streams.copying():
                for chunk in self._chunks[load.unit]:
                    self._copy(load, chunk, self._kept[chunk].result())
                    self.traffic[HOST] += chunk.nbytes
            load.ended = self.streams.mark_copy()
        except Exception as error:
            load.error = error
        load.issued.set()

    def run(self, weight: Weight, operation: Callable[[Tensor], Result]) -> Result:
        return operation(self._tensors[weight])

    def read_rows(self, table: Weight, rows: list[int]) -> Tensor:
        """From the mapping: a call for each row would leave the link idle for milliseconds."""
        (stored,) = table.parts
        size = stored.nbytes // table.shape[0]
        nbytes = len(rows) * size
        raw = self._rows[:nbytes] if nbytes <= self._rows.nbytes else self._rows.new_empty(nbytes)
        with self.shards[stored.file] as mapped:
            whole = mapped.narrow(0, stored.offset, stored.nbytes).view(-1, size)
            # The default mode would copy twice, and the engine has checked the ids.
            whole.numpy().take(rows, axis=0, out=raw.view(-1, size).numpy(), mode="clip")
        return raw.view(-1, size).to(self._memory.device, copy=True)

    def close(self) -> None:
        self._thread.shutdown()
        self.readers.shutdown(wait=not self._stuck, cancel_futures=True)
        self.streams.drain()
        self.host.close()
        for held in (self._tensors, self._kept, self._buffers):
            held.clear()
        self._memory = self._rows = torch.empty(0)
        super().close()

    # The copier's thread.

    def _copy_waiting(self) -> None:
        fetches: deque[_Fetch] = deque()
        while self._waiting or fetches:
            # No more than there are buffers, so a buffer's last copy is issued before its next read.
            while self._waiting and len(fetches) < len(self._buffers):
                fetches.append(self._fetch(*self._waiting.popleft()))
            load, chunk, staged, was_kept, is_last = fetches.popleft()
            try:
                self._copy(load, chunk, self._arrived(chunk, staged))
                self.traffic[HOST if was_kept else staged.result().how] += chunk.nbytes
                if is_last:
                    load.ended = self.streams.mark_copy()
                    self._join_kept(load.unit)
            except BaseException as error:  # Whatever it is, the engine must not wait for ever.
                load.error = load.error or error
                if not was_kept:
                    self._kept.pop(chunk, None)
            if is_last:
                load.issued.set()

    def _fetch(self, load: Load, chunk: Chunk, is_last: bool) -> _Fetch:
        if chunk in self._kept:
            return _Fetch(load, chunk, self._kept[chunk], was_kept=True, is_last=is_last)
        self._turn += not chunk.keep
        buffer = None if chunk.keep else self._turn % len(self._buffers)
        staged = self.readers.submit(self._read, load, chunk, buffer)
        if chunk.keep:
            self._kept[chunk] = staged
        return _Fetch(load, chunk, staged, was_kept=False, is_last=is_last)

    def _arrived(self, chunk: Chunk, staged: Future[_Staged]) -> _Staged:
        if not self._stuck:
            try:
                return staged.result(self.reads.patience)
            except TimeoutError:
                self._stuck = StreamError(
                    f"A read of {chunk.file} has not returned in {self.reads.patience:g} s. "
                    "Check the disk, and open the model again."
                )
        staged.cancel()
        raise self._stuck

    def _copy(self, load: Load, chunk: Chunk, staged: _Staged) -> None:
        if load.began is None:
            self.streams.copy_after(load.free)
            load.began = self.streams.mark_copy()
        with self.shards[chunk.file] if staged.touches_mapping else nullcontext():
            self.streams.copy(staged.targets, staged.sources)
        if staged.buffer is not None:
            self._emptied[staged.buffer] = self.streams.mark_copy()

    def _join_kept(self, unit: Unit) -> None:
        """From now on, one call a file: each takes the interpreter lock from the model."""
        chunks = self._chunks[unit]
        if unit in self._joined or not all(
            chunk in self._kept and self._kept[chunk].done() for chunk in chunks
        ):
            return
        joined = []
        for file, group in groupby(chunks, lambda chunk: chunk.file):
            run = list(group)
            parts = [self._kept[chunk].result() for chunk in run]
            how = REGISTERED if any(part.how == REGISTERED for part in parts) else HOST
            targets = [target for part in parts for target in part.targets]
            sources = [source for part in parts for source in part.sources]
            joined.append(Chunk(file, run[0].offset, sum(chunk.nbytes for chunk in run), keep=True))
            self._kept[joined[-1]] = Future()
            self._kept[joined[-1]].set_result(_Staged(targets, sources, how, None))
        self._chunks[unit] = joined
        self._joined.add(unit)

    # The readers' threads.

    def _read(self, load: Load, chunk: Chunk, buffer: int | None) -> _Staged:
        if buffer is not None and (emptied := self._emptied[buffer]) is not None:
            self.streams.host_after(emptied)
        shard, began = self.shards[chunk.file], time.perf_counter()
        if buffer is None:
            extent, how = self.host.keep(shard, chunk.offset, chunk.nbytes)
        else:
            how = shard.read_blocks(chunk.offset, chunk.nbytes, self._buffers[buffer].numpy().data)
            extent = self._buffers[buffer][chunk.offset % BLOCK :]
        load.reads.append((began, time.perf_counter()))
        targets = [self._memory.narrow(0, piece.target, piece.nbytes) for piece in chunk.pieces]
        sources = [extent.narrow(0, piece.source, piece.nbytes) for piece in chunk.pieces]
        return _Staged(targets, sources, how, buffer)
