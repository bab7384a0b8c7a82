"""One step's traffic: readers fill the staging ring, a copier fills the slots, the compute follows.

Three waits keep it right. The compute waits for a load's last copy; a load's first copy waits for the
last use of what it overwrites; a read waits for the copy out of its buffer.
"""

import threading
import time
from collections import Counter, deque
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from torch import Tensor

from ._checkpoint import StreamError
from ._chunks import Chunk
from ._plan import ROWS, Load, Schedule, Traffic
from ._reader import ShardReader
from ._staging import Staging
from ._streams import Mark, Streams
from ._trace import Trace, Transfer


@dataclass
class Rig:
    """What lasts from step to step."""

    slots: dict[str, Tensor]
    staging: Staging
    streams: Streams
    shards: Mapping[Path, ShardReader]
    readers: ThreadPoolExecutor
    patience: float
    contents: dict[str, str]  # The unit that each slot holds.
    seen: set[str]  # Every unit that has been on the device.


class _Staged(NamedTuple):
    start: int
    how: str
    began: float
    ended: float


class _AbandonedError(Exception):
    """The compute side gave up the step."""


class Pipeline:
    def __init__(self, rig: Rig, schedule: Schedule, chunks: list[Chunk], *, traced: bool) -> None:
        self.traffic = Traffic()
        self.bytes_read: Counter[str] = Counter()  # By the kind of read that ran.
        self._rig, self._schedule, self._chunks, self._traced = rig, schedule, chunks, traced
        self._awaited = {load.use for load in schedule.loads}
        self._changed = threading.Condition()
        self._asked: list[Mark] = []  # Entry i marks the end of use i - 1 as well.
        self._began: list[Mark] = []
        self._ready: dict[int, Mark] = {}
        self._copies: list[tuple[_Staged, Mark, Mark]] = []
        self._reads: deque[Future[_Staged]] = deque()
        self._failure: BaseException | None = None
        rig.streams.begin(traced)
        self._copier = threading.Thread(target=self._run_copier, name="weight-stream copier", daemon=True)

    # The compute side.

    def advance(self, unit: str | None = None) -> None:
        """End the current use and begin the next, once its weights are in their slot."""
        index, uses, streams = len(self._asked), self._schedule.uses, self._rig.streams
        if unit is not None and (index == len(uses) or uses[index].unit.name not in (unit, ROWS)):
            raise StreamError(f"The model ran {unit} out of order. Only a plain stack of layers streams.")
        with self._changed:
            self._asked.append(streams.mark_compute())
            if index == 0:  # Only now: on a busy core an earlier copier would run unseen by the trace.
                self._copier.start()
            self._changed.notify_all()
            self._changed.wait_for(
                lambda: index not in self._awaited or index in self._ready or self._failure
            )
        self._raise_failure()
        if index in self._awaited:
            streams.compute_after(self._ready[index])
        if self._traced:
            self._began.append(streams.mark_compute())

    def finish(self) -> None:
        while len(self._asked) <= len(self._schedule.uses):
            self.advance()
        self._copier.join()
        self._rig.streams.drain()

    def abandon(self) -> None:
        self._fail(_AbandonedError())
        if self._copier.is_alive():
            self._copier.join()
        self._rig.streams.drain()
        self._rig.contents.clear()

    def trace(self) -> Trace:
        streams = self._rig.streams
        transfers = [
            Transfer(
                chunk,
                staged.how,
                (staged.began - streams.origin, staged.ended - streams.origin),
                (streams.seconds(began), streams.seconds(ended)),
            )
            for chunk, (staged, began, ended) in zip(self._chunks, self._copies, strict=True)
        ]
        asked, began = ([streams.seconds(mark) for mark in marks] for marks in (self._asked, self._began))
        return Trace(self._schedule, asked, began, transfers)

    def _raise_failure(self) -> None:
        if isinstance(self._failure, StreamError):
            raise self._failure
        if self._failure:
            raise StreamError(
                f"A thread that streams the weights died: {self._failure!r}. "
                "Check the disk and the checkpoint, and run again."
            ) from self._failure

    def _fail(self, error: BaseException) -> None:
        with self._changed:
            self._failure = self._failure or error
            self._changed.notify_all()

    # The copier's thread.

    def _run_copier(self) -> None:
        try:
            self._rig.streams.bind_copier()
            self._copy_all()
        except BaseException as error:  # Whatever it is, the compute side must not wait for ever.
            self._fail(error)
            self._settle_reads()

    def _copy_all(self) -> None:
        depth = len(self._rig.staging.buffers)
        for index in range(min(depth, len(self._chunks))):
            self._reads.append(self._rig.readers.submit(self._read, index, None))
        total = Counter(chunk.load.use for chunk in self._chunks)
        done: Counter[int] = Counter()
        for index, chunk in enumerate(self._chunks):
            use = chunk.load.use
            if not done[use]:
                self._wait_for_slot(chunk.load)
                self._count_load(chunk.load)
            copied = self._copy(chunk, self._next_read(chunk), self._rig.staging.buffers[index % depth])
            if index + depth < len(self._chunks):
                self._reads.append(self._rig.readers.submit(self._read, index + depth, copied))
            done[use] += 1
            if done[use] == total[use]:
                self._rig.seen |= {chunk.load.unit.name} - {ROWS}
                with self._changed:
                    self._ready[use] = copied
                    self._changed.notify_all()

    def _wait_for_slot(self, load: Load) -> None:
        if load.after < 0:
            return
        with self._changed:
            self._changed.wait_for(lambda: len(self._asked) > load.after + 1 or self._failure)
        if self._failure:
            raise _AbandonedError
        self._rig.streams.copy_after(self._asked[load.after + 1])

    def _count_load(self, load: Load) -> None:
        self.traffic.loads += 1
        self.traffic.evictions += load.slot in self._rig.contents
        if load.unit.name != ROWS:
            self._rig.contents[load.slot] = load.unit.name

    def _next_read(self, chunk: Chunk) -> _Staged:
        try:
            staged = self._reads[0].result(self._rig.patience)
        except TimeoutError:
            raise StreamError(
                f"A read of {chunk.file} has not returned in {self._rig.patience:g} s. Check the disk."
            ) from None
        self._reads.popleft()
        return staged

    def _copy(self, chunk: Chunk, staged: _Staged, buffer: Tensor) -> Mark:
        streams, slot = self._rig.streams, self._rig.slots[chunk.load.slot]
        began = streams.mark_copy() if self._traced else None
        for _, source, target, nbytes in chunk.pieces:
            streams.copy(slot.narrow(0, target, nbytes), buffer.narrow(0, staged.start + source, nbytes))
            self.traffic.copied_bytes += nbytes
            self.traffic.recopied_bytes += nbytes if chunk.load.unit.name in self._rig.seen else 0
        ended = streams.mark_copy()
        self.bytes_read[staged.how] += chunk.nbytes
        self._copies.append((staged, began, ended))
        return ended

    def _settle_reads(self) -> None:
        """A read left running would write into a buffer that the next step is using."""
        for read in self._reads:
            read.cancel()
        deadline = time.monotonic() + min(self._rig.patience, 10)
        for read in self._reads:
            try:
                read.cancelled() or read.exception(max(0, deadline - time.monotonic()))
            except TimeoutError:
                self._rig.staging.buffers.clear()  # The ring is lost to the stuck read: no further step.

    # The readers' threads.

    def _read(self, index: int, buffer_free: Mark) -> _Staged:
        chunk, views = self._chunks[index], self._rig.staging.views
        if buffer_free is not None:
            self._rig.streams.host_after(buffer_free)
        began = time.perf_counter()
        shard = self._rig.shards[chunk.file]
        start, how = shard.read(chunk.offsets, chunk.extent_bytes, views[index % len(views)])
        return _Staged(start, how, began, time.perf_counter())
