"""The loader for a GPU: readers bring chunks to the host, and one thread copies them to their places.

Three waits keep it right. The engine waits for a load's last copy; a load's first copy waits for the
last kernel that used what it overwrites; a read waits for the copy out of its buffer.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .cache import ExpertCache
from .checkpoint import Checkpoint, StreamError
from .chunks import Chunk, Piece, cut_all
from .host import REGISTERED, HostMemory, allocate
from .layout import Layout, Unit, Weight
from .loader import Load, Loader, Move, Result
from .plan import Plan
from .shard import BLOCK, Reads
from .streams import CudaStreams, Mark, Streams

HOST = "host"  # Beside the ways of reading: a chunk that was kept in host memory.
_FEWEST_BUFFERS = 2
_SMALL_COPY = 2**20  # CUDA documents 64 KiB.


@dataclass
class _Staged:
    """A chunk in host memory, or all of a unit's."""

    pieces: list[Piece]
    sources: list[Tensor]
    # The driver reads the source of a small copy itself, so a mapping needs its lease. The device reads
    # the pinned pages.
    touches: set[Path]
    how: str  # Where its next copy counts as coming from.
    buffer: int | None = None  # Its place in the ring; none if it is kept.


class _Job(NamedTuple):
    load: Load
    move: Move
    chunk: Chunk
    is_last: bool


class Copier(Loader):
    """It also runs on the CPU, with threads for streams, so that it can be studied and tested there."""

    def __init__(
        self,
        checkpoint: Checkpoint,
        reads: Reads,
        layout: Layout,
        plan: Plan,
        device: torch.device,
        host_memory: int,
    ) -> None:
        super().__init__(checkpoint, reads, CudaStreams(device) if device.type == "cuda" else Streams())
        try:
            self._memory = torch.empty(plan.nbytes, dtype=torch.uint8, device=device)
        except RuntimeError as error:
            raise StreamError(
                f"{device} has no room for {plan.nbytes:,} bytes of weights. Give a smaller device_memory."
            ) from error
        self._tensors: dict[tuple[int, tuple[int, ...], torch.dtype], Tensor] = {}
        self._targets: dict[tuple[int, int], Tensor] = {}
        size = reads.buffer_bytes
        depth = min(max(host_memory // size - 1, _FEWEST_BUFFERS), reads.buffers)
        ring = allocate((depth + 1) * size)
        room = max(0, host_memory - ring.nbytes)
        spare = min(room // 8, depth * size) if plan.routed else 0
        self.host = HostMemory(device, self.fallbacks, spare)
        self.host.pin(ring)
        self._rows, *self._buffers = ring.split(size)
        self._emptied: list[Mark] = [None] * depth  # The end of the last copy out of each buffer.
        self._turn = 0
        self._chunks = cut_all(layout, plan, size - 2 * BLOCK, room - spare)
        self._kept: dict[Chunk, Future[_Staged]] = {}
        self._at_hand: dict[Unit, _Staged] = {}  # The units that are all kept, and read.
        experts = [expert for layer in layout.mixtures for expert in layer.experts]
        kept = [expert for expert in experts if self._chunks[expert][0].keep]
        self._favourites = ExpertCache[Unit](len(kept), layout.top_k * len(layout.mixtures) or 1)
        self._swaps = 0 < len(kept) < len(experts)
        for cell, expert in enumerate(kept):
            self._favourites.put(expert, cell)
        self._waiting: deque[_Job] = deque()
        self._stuck: StreamError | None = None  # A read never returned, and may yet write into the ring.
        self._last_handed_over: Load | None = None
        self._thread = ThreadPoolExecutor(1, "weight-stream copier", self.streams.bind_copier)
        self._early: Future[object] = self._thread.submit(tuple)  # The last call to read early.

    def start(self, load: Load) -> None:
        if load.is_routed and self._swaps:
            self._keep_favourites(load.contents)
        # Waking the thread costs the model more than launching these, but they must not overtake its own.
        if (
            self._is_idle()
            and self.host.copies_return_at_once
            and all(u in self._at_hand for u, _ in load.moves)
        ):
            return self._copy_at_hand(load)
        jobs = [_Job(load, move, chunk, False) for move in load.moves for chunk in self._chunks[move.unit]]
        self._last_handed_over = load
        self._waiting.extend([*jobs[:-1], jobs[-1]._replace(is_last=True)])
        self._thread.submit(self._copy_waiting)
        return None

    def has_at_hand(self, unit: Unit) -> bool:
        return all(each in self._at_hand for each in (unit.dense, *unit.experts))

    def read_early(self, units: Iterable[Unit]) -> None:
        """What host memory will keep needs no slot to be read into."""
        parts = [each for unit in units for each in (unit.dense, *unit.experts)]
        chunks = [chunk for each in parts for chunk in self._chunks[each] if chunk.keep]
        self._early = self._thread.submit(
            lambda: [self._stage(None, chunk) for chunk in chunks if chunk.keep]
        )

    def run(self, placed: Sequence[tuple[Weight, int]], operation: Callable[..., Result]) -> Result:
        tensors = []
        for weight, offset in placed:
            if (key := (offset, weight.shape, weight.parts[0].dtype)) not in self._tensors:
                self._tensors[key] = weight.view(self._target(offset, weight.nbytes))
            tensors.append(self._tensors[key])
        return operation(*tensors)

    def _target(self, offset: int, nbytes: int) -> Tensor:
        if (target := self._targets.get((offset, nbytes))) is None:
            target = self._targets[offset, nbytes] = self._memory.narrow(0, offset, nbytes)
        return target

    def _is_idle(self) -> bool:
        return self._last_handed_over is None or self._last_handed_over.issued.is_set()

    def _copy_at_hand(self, load: Load) -> None:
        try:
            with self.streams.copying():
                self._copy(load, [(self._at_hand[unit], offsets) for unit, offsets in load.moves])
            load.ended = self.streams.mark_copy()
        except Exception as error:
            load.error = error
        load.issued.set()

    def _keep_favourites(self, experts: list[Unit]) -> None:
        """An expert that the device often lacks takes the host memory of one that it seldom does."""
        for expert in experts if self._is_idle() and self._early.done() else ():
            if (evicted := self._favourites.offer(expert)) is None:
                continue
            self._at_hand.pop(evicted, None)
            for chunk in self._chunks[evicted]:
                chunk.keep = False
                if (read := self._kept.pop(chunk, None)) and not read.exception(self.reads.patience):
                    self.streams.drain()
                    self.host.release(read.result().sources[0])
            for chunk in self._chunks[expert]:
                chunk.keep = True

    def read_rows(self, table: Weight, rows: list[int]) -> Tensor:
        """From the mapping: a call for each row would leave the link idle for milliseconds."""
        (stored,) = table.parts
        if not self.shards[stored.file].has_leases:
            return super().read_rows(table, rows).to(self._memory.device)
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
        for held in (self._tensors, self._targets, self._kept, self._at_hand, self._buffers):
            held.clear()
        self._memory = self._rows = torch.empty(0)
        super().close()

    # The copier's thread.

    def _copy_waiting(self) -> None:
        reads: deque[tuple[_Job, Future[_Staged]]] = deque()
        while self._waiting or reads:
            # No more than there are buffers, so a buffer's last copy is issued before its next read.
            while self._waiting and len(reads) < len(self._buffers):
                job = self._waiting.popleft()
                reads.append((job, self._stage(job.load, job.chunk)))
            (load, (unit, offsets), chunk, is_last), read = reads.popleft()
            try:
                self._copy(load, [(self._arrived(chunk, read), offsets)])
                if chunk is self._chunks[unit][-1]:
                    self._join_kept(unit)
                if is_last:
                    load.ended = self.streams.mark_copy()
            except BaseException as error:  # Whatever it is, the engine must not wait for ever.
                load.error = load.error or error
                if not read.done() or read.cancelled() or read.exception():
                    self._kept.pop(chunk, None)
            if is_last:
                load.issued.set()

    def _stage(self, load: Load | None, chunk: Chunk) -> Future[_Staged]:
        if not chunk.keep:
            self._turn += 1
            return self.readers.submit(self._read, load, chunk, self._turn % len(self._buffers))
        if chunk not in self._kept:
            self._kept[chunk] = self.readers.submit(self._read, load, chunk, None)
        return self._kept[chunk]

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

    def _copy(self, load: Load, moves: list[tuple[_Staged, tuple[int, ...]]]) -> None:
        """In one call, since each takes the interpreter lock from the model."""
        targets = [
            self._target(offsets[base] + target, nbytes)
            for staged, offsets in moves
            for _, base, target, nbytes in staged.pieces
        ]
        if load.began is None:
            self.streams.copy_after(load.free)
            load.began = self.streams.mark_copy()
        with ExitStack() as leases:
            for file in {file for staged, _ in moves for file in staged.touches}:
                leases.enter_context(self.shards[file])
            self.streams.copy(targets, [source for staged, _ in moves for source in staged.sources])
        for staged, _ in moves:
            self.traffic[staged.how] += sum(piece.nbytes for piece in staged.pieces)
            staged.how = HOST
            if staged.buffer is not None:
                self._emptied[staged.buffer] = self.streams.mark_copy()

    def _join_kept(self, unit: Unit) -> None:
        if unit not in self._at_hand and all(chunk in self._kept for chunk in self._chunks[unit]):
            parts = [self._arrived(chunk, self._kept[chunk]) for chunk in self._chunks[unit]]
            self._at_hand[unit] = _Staged(
                [piece for part in parts for piece in part.pieces],
                [source for part in parts for source in part.sources],
                {file for part in parts for file in part.touches},
                HOST,
            )

    # The readers' threads.

    def _read(self, load: Load | None, chunk: Chunk, buffer: int | None) -> _Staged:
        if buffer is not None and (emptied := self._emptied[buffer]) is not None:
            self.streams.host_after(emptied)
        shard, began = self.shards[chunk.file], time.perf_counter()
        if buffer is None:
            extent, how = self.host.keep(
                shard, chunk.offset, chunk.nbytes, urgent=bool(load and load.is_routed)
            )
        else:
            how = shard.read_blocks(chunk.offset, chunk.nbytes, self._buffers[buffer].numpy().data)
            extent = self._buffers[buffer][chunk.offset % BLOCK :]
        if load:
            load.reads.append((began, time.perf_counter()))
        sources = [extent.narrow(0, piece.source, piece.nbytes) for piece in chunk.pieces]
        touched = how == REGISTERED and any(piece.nbytes < _SMALL_COPY for piece in chunk.pieces)
        return _Staged(chunk.pieces, sources, {chunk.file} if touched else set(), how, buffer)
