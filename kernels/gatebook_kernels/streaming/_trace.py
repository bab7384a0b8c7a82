"""A traced step: what each stall waited for, and the timeline in Chrome's trace format."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from ._chunks import Chunk
from ._plan import LARGE_SLOT, Load, Schedule

Span = tuple[float, float]  # Seconds since the step began.
CAUSES = DISK, COPY, SLOT = "disk read", "host-to-device copy", "waiting for a slot"


class Transfer(NamedTuple):
    chunk: Chunk
    how: str
    read: Span
    copy: Span


@dataclass(frozen=True)
class Stall:
    """The compute stream stood still until `load` arrived."""

    load: Load
    span: Span
    tensor: str  # The one that was in transit for most of the stall; it may be ahead in the queue.
    by_cause: dict[str, float]

    @property
    def seconds(self) -> float:
        return self.span[1] - self.span[0]

    @property
    def from_sharing(self) -> bool:
        """The embedding or the head could not be fetched ahead, because the other had their slot."""
        return self.load.slot == LARGE_SLOT and self.load.exposed

    @property
    def cause(self) -> str:
        return max(self.by_cause, key=self.by_cause.__getitem__)


@dataclass(frozen=True)
class Trace:
    schedule: Schedule
    asked: list[float]  # When the compute stream was ready for each use, and at last when it was done.
    began: list[float]  # When each use began.
    transfers: list[Transfer]  # In the order of the copy stream.

    @property
    def seconds(self) -> float:
        return self.asked[-1]

    def stalls(self) -> list[Stall]:
        stalls = []
        for load in self.schedule.loads:
            own = [index for index, transfer in enumerate(self.transfers) if transfer.chunk.load is load]
            span = (self.asked[load.use], self.transfers[own[-1]].copy[1])
            if span[1] > span[0]:
                stalls.append(self._explain(load, span, own[0], own[-1]))
        return stalls

    def _explain(self, load: Load, span: Span, first: int, last: int) -> Stall:
        """Each instant goes to the chunk at the head of the queue: still being read, or being copied.

        While the compute stands still every slot is free, so a slot's part shows earlier, as a late
        start. It takes that much of the stall, and the rest keeps its proportions.
        """
        by_tensor: dict[str, float] = defaultdict(float)
        reading, cursor = 0.0, span[0]
        for transfer in self.transfers[: last + 1]:
            if transfer.copy[1] > cursor:
                reading += max(0.0, min(transfer.read[1], transfer.copy[1]) - cursor)
                by_tensor[transfer.chunk.tensor] += transfer.copy[1] - cursor
                cursor = transfer.copy[1]
        seconds = span[1] - span[0]
        slot = seconds if load.exposed else min(seconds, self._held_back(load, first))
        rest = 1 - slot / seconds
        by_cause = {DISK: reading * rest, COPY: (seconds - reading) * rest, SLOT: slot}
        return Stall(load, span, max(by_tensor, key=by_tensor.__getitem__), by_cause)

    def _held_back(self, load: Load, first: int) -> float:
        """How long the load's first chunk lay staged, with the copy stream idle, for want of its slot."""
        if load.after < 0:
            return 0.0
        could_start = max(self.transfers[first].read[1], self.transfers[first - 1].copy[1] if first else 0)
        return max(0.0, self.asked[load.after + 1] - could_start)

    def chrome(self) -> dict[str, Any]:
        lanes = ["disk", "copy", "compute", *sorted({use.slot for use in self.schedule.uses})]
        events: list[dict[str, Any]] = [
            {"ph": "M", "name": "thread_name", "pid": 0, "tid": tid, "args": {"name": lane}}
            for tid, lane in enumerate(lanes)
        ]
        for bar in (*self._disk_bars(), *self._copy_bars(), *self._compute_bars(), *self._slot_bars()):
            start, end = (round(max(0.0, seconds) * 1e6) for seconds in bar.span)
            place = {"pid": 0, "tid": lanes.index(bar.lane), "ts": start, "dur": max(0, end - start)}
            events.append({"ph": "X", "name": bar.name, "cat": bar.category, **place, "args": bar.details})
        return {"traceEvents": events, "displayTimeUnit": "ms"}

    def _disk_bars(self) -> Iterator["_Bar"]:
        """Reads overlap and a lane's events may not: a run of reads starts where the last one ended."""
        cursor = 0.0
        for (name, how), group in groupby(self.transfers, lambda one: (one.chunk.load.unit.name, one.how)):
            run = list(group)
            start = max(cursor, min(transfer.read[0] for transfer in run))
            cursor = max(start, *(transfer.read[1] for transfer in run))
            nbytes = sum(transfer.chunk.nbytes for transfer in run)
            yield _Bar("disk", "read", name, (start, cursor), {"bytes": nbytes, "read": how})

    def _copy_bars(self) -> Iterator["_Bar"]:
        for chunk, _, _, span in self.transfers:
            yield _Bar("copy", "copy", chunk.tensor, span, {"bytes": chunk.nbytes})

    def _compute_bars(self) -> Iterator["_Bar"]:
        for index, use in enumerate(self.schedule.uses):
            if use.phase != "refill":
                span = (self.began[index], self.asked[index + 1])
                yield _Bar("compute", "compute", use.unit.name, span, {"phase": use.phase})
        for stall in self.stalls():
            details = {"cause": stall.cause, "tensor": stall.tensor, "needed": stall.load.unit.name}
            yield _Bar("compute", "stall", stall.tensor, stall.span, details)

    def _slot_bars(self) -> Iterator["_Bar"]:
        """From a unit's first copy, or the step's start if it was there already, to its last use."""
        filled = {one.chunk.load.use: one.copy[0] for one in reversed(self.transfers)}
        evicts = {load.use: load.evicts for load in self.schedule.loads if load.evicts}
        by_slot = sorted(enumerate(self.schedule.uses), key=lambda entry: entry[1].slot)
        for (slot, name), group in groupby(by_slot, lambda entry: (entry[1].slot, entry[1].unit.name)):
            uses = [index for index, _ in group]
            span = (filled.get(uses[0], 0.0), self.asked[uses[-1] + 1])
            yield _Bar(slot, "slot", name, span, {"evicts": evicts[uses[0]]} if uses[0] in evicts else {})


class _Bar(NamedTuple):
    lane: str
    category: str
    name: str
    span: Span
    details: dict[str, Any]
