"""Traced steps: what each stall waited for, and the timeline in Chrome's trace format."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from gatebook_kernels.streaming.engine import Engine

Span = tuple[float, float]  # Seconds since the trace began.
CAUSES = DISK, COPY, SLOT = "disk read", "host-to-device copy", "waiting for a slot"


@dataclass(frozen=True)
class Transfer:
    unit: str
    slot: str | None  # Experts have cells, which the timeline leaves out.
    nbytes: int
    read: Span | None  # None if it was all in host memory.
    copy: Span
    held_by: str | None  # What had its slot until the moment that it was needed.


@dataclass(frozen=True)
class Visit:
    """The compute stream's time with one unit, from being ready for it."""

    unit: str
    phase: str
    span: Span
    transfer: Transfer | None
    experts: Sequence[int] = ()  # Those that the router chose, if the visit is theirs.
    missed: int = 0

    @property
    def stall(self) -> float:
        return max(0.0, self.transfer.copy[1] - self.span[0]) if self.transfer else 0.0

    @property
    def cause(self) -> str:
        """Of its stall: the slot, if no prefetch was possible, or else what took most of it."""
        assert self.transfer is not None
        if self.transfer.held_by:
            return SLOT
        read = self.transfer.read
        return DISK if read and read[1] - self.span[0] > self.stall / 2 else COPY


def _name(unit: str, experts: int) -> str:
    return f"{unit}, {experts} expert{'s' * (experts > 1)}" if experts else unit


class _Bar(NamedTuple):
    lane: str
    category: str
    name: str
    span: Span
    details: dict[str, Any]


@dataclass(frozen=True)
class Trace:
    visits: list[Visit]

    @classmethod
    def of(cls, engine: Engine, slots: dict[int, str], run: Callable[[], Any]) -> "Trace":
        """`slots` names the slot at each offset."""
        streams = engine.loader.streams
        engine.settle()
        streams.host_after(origin := streams.mark_compute())
        clock, engine.journal = time.perf_counter(), []
        run()
        streams.host_after(end := streams.mark_compute())
        turns, engine.journal = engine.journal, None
        asked = [streams.seconds(origin, mark) for mark in (*(turn.asked for turn in turns), end)]
        transfers = {}
        for _, mark, load, _ in turns:
            if load and load not in transfers:
                starts, ends = (
                    [moment - clock for moment in each] for each in zip(*load.reads or [(0, 0)], strict=True)
                )
                transfers[load] = Transfer(
                    _name(load.unit.name, len(load.moves) * load.is_routed),
                    None if load.is_routed else slots.get(load.moves[0].offsets[0]),
                    sum(move.unit.nbytes for move in load.moves),
                    (min(starts), max(ends)) if load.reads else None,
                    (streams.seconds(origin, load.began), streams.seconds(origin, load.ended)),
                    load.evicts[0].name if load.evicts and load.free is mark else None,
                )
        return cls(
            [
                Visit(
                    use.unit.name,
                    use.phase,
                    span,
                    transfers[load] if load else None,
                    ids,
                    len(load.moves) if ids and load else 0,
                )
                for (use, _, load, ids), span in zip(turns, pairwise(asked), strict=True)
            ]
        )

    @property
    def seconds(self) -> float:
        return self.visits[-1].span[1]

    @property
    def stalls(self) -> list[Visit]:
        return [visit for visit in self.visits if visit.stall]

    @property
    def transfers(self) -> list[Transfer]:
        return sorted({visit.transfer for visit in self.visits if visit.transfer}, key=lambda one: one.copy)

    def chrome(self) -> dict[str, Any]:
        origin = self.visits[0].span[0]
        bars = [
            bar
            for bar in (*self._link_bars(), *self._compute_bars(), *self._slot_bars())
            if bar.span[1] > origin
        ]
        lanes = list(dict.fromkeys(bar.lane for bar in bars))
        events: list[dict[str, Any]] = [
            {"ph": "M", "name": "thread_name", "pid": 0, "tid": tid, "args": {"name": lane}}
            for tid, lane in enumerate(lanes)
        ]
        for bar in bars:
            start, end = (round(max(0.0, seconds - origin) * 1e6) for seconds in bar.span)
            place = {"pid": 0, "tid": lanes.index(bar.lane), "ts": start, "dur": max(0, end - start)}
            events.append({"ph": "X", "name": bar.name, "cat": bar.category, **place, "args": bar.details})
        return {"traceEvents": events, "displayTimeUnit": "ms"}

    def _link_bars(self) -> Iterator[_Bar]:
        cursor = 0.0  # Reads overlap and a lane's events may not.
        for one in self.transfers:
            if one.read and one.read[1] > cursor:
                yield _Bar("disk", "read", one.unit, (max(cursor, one.read[0]), one.read[1]), {})
                cursor = one.read[1]
        for one in self.transfers:
            yield _Bar("copy", "copy", one.unit, one.copy, {"bytes": one.nbytes})

    def _compute_bars(self) -> Iterator[_Bar]:
        for visit in self.visits:
            start, end = visit.span
            if visit.transfer and visit.stall:
                held_by = {"held_by": visit.transfer.held_by} if visit.transfer.held_by else {}
                details = {"cause": visit.cause, **held_by}
                yield _Bar("compute", "stall", visit.transfer.unit, (start, visit.transfer.copy[1]), details)
                start = visit.transfer.copy[1]
            hits = {"hits": len(visit.experts) - visit.missed} if visit.experts else {}
            name = _name(visit.unit, len(visit.experts))
            yield _Bar("compute", "compute", name, (start, end), {"phase": visit.phase, **hits})

    def _slot_bars(self) -> Iterator[_Bar]:
        """A unit holds its slot from its first byte until the next one's."""
        by_slot = defaultdict(list)
        for one in self.transfers:
            if one.slot:
                by_slot[one.slot].append(one)
        for slot, held in sorted(by_slot.items()):
            ends = [*(one.copy[0] for one in held[1:]), self.seconds]
            for one, end in zip(held, ends, strict=True):
                yield _Bar(slot, "slot", one.unit, (one.copy[0], end), {})
