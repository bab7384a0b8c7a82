"""An attached Chrome trace as lanes of bars. An event inside another is drawn on a row below it."""

from dataclasses import dataclass

from ...text.units import quantity
from .axes import Axis
from .chrome_trace import Process, TraceEvent, processes

MAX_BARS = 250  # in a row; beyond that, neighbours that a screen cannot tell apart are drawn as one
MAX_ROWS = 8
MAX_LANES = 24
MAX_TIMELINES = 24
_MICROSECOND = 1e-6


@dataclass(frozen=True)
class Bar:
    x: float
    width: float
    name: str
    tip: str
    stall: int | None  # which of the trace's causes
    holds: bool  # what a stall waits for


@dataclass(frozen=True)
class StallCause:
    style: int
    text: str


@dataclass(frozen=True)
class Timeline:
    title: str
    axis: Axis
    lanes: list[tuple[str, list[list[Bar]]]]
    causes: list[StallCause]
    left_out: list[str]

    @property
    def holders(self) -> list[str]:
        bars = (bar for _, rows in self.lanes for row in rows for bar in row)
        return list(dict.fromkeys(bar.name for bar in bars if bar.holds))


def _rows(events: list[TraceEvent], slack: float) -> list[list[TraceEvent]]:
    """Each event goes in the first row that is free. `slack` allows for rounded times."""
    rows: list[list[TraceEvent]] = []
    for event in sorted(events, key=lambda event: (event.start, -event.end)):
        free = next((row for row in rows if row[-1].end <= event.start + slack), None)
        if free is not None:
            free.append(event)
        elif len(rows) <= MAX_ROWS:
            rows.append([event])
    return rows


def _merged(row: list[TraceEvent], gap: float) -> list[TraceEvent]:
    if len(row) <= MAX_BARS:
        return row
    kept: list[TraceEvent] = []
    narrow = False
    for event in row:
        joins, narrow = narrow, event.end - event.start < 4 * gap
        if joins and narrow and kept[-1].cause == event.cause and event.start - kept[-1].end <= gap:
            kept[-1] = TraceEvent(kept[-1].start, event.end, "several", event.cause)
        else:
            kept.append(event)
    return kept


def _stalled(cause: str, events: list[TraceEvent]) -> str:
    total = quantity(sum(event.end - event.start for event in events) * _MICROSECOND, "s")
    longest = max(events, key=lambda event: event.end - event.start)
    which = f" in {len(events):,} stalls, the longest for" if len(events) > 1 else " for"
    held = f", while {longest.held_by} held it" if longest.held_by else ""
    return f"Stalled, {cause}: {total}{which} {longest.name}{held}"


def _timeline(process: Process, causes: list[str]) -> Timeline:
    events = [event for _, each in process.lanes for event in each]
    start = min(event.start for event in events)
    length = max(max(event.end for event in events) - start, 1e-3)
    stalls: dict[str, list[TraceEvent]] = {}
    waits: dict[str, list[TraceEvent]] = {}
    for event in events:
        if event.cause is not None:
            stalls.setdefault(event.cause, []).append(event)
            waits.setdefault(event.held_by, []).append(event)

    def bar(event: TraceEvent) -> Bar:
        tip = f"{event.name}: {quantity((event.end - event.start) * _MICROSECOND, 's')}"
        tip += f", stalled, {event.cause}" if event.cause else ""
        held = waits.get(event.name, ()) if event.slot and event.name else ()
        return Bar(
            round(100 * (event.start - start) / length, 2),
            max(round(100 * (event.end - event.start) / length, 2), 0.03),
            event.name.removeprefix("model.").removesuffix(".weight"),  # a bar has little room
            tip + (f", held by {event.held_by}" if event.held_by else ""),
            None if event.cause is None else causes.index(event.cause),
            any(event.start <= stall.start <= event.end + length / 100 for stall in held),
        )

    lanes = [(name, _rows(each, length / 10_000)) for name, each in process.lanes[:MAX_LANES]]
    left_out = [f"{len(process.lanes) - MAX_LANES} more lanes"] * (len(process.lanes) > MAX_LANES)
    left_out += [f"Events more than {MAX_ROWS} deep"] * any(len(rows) > MAX_ROWS for _, rows in lanes)
    return Timeline(
        process.title,
        Axis(0, length * _MICROSECOND, False, "s"),
        [(n, [list(map(bar, _merged(row, length / 1000))) for row in rows[:MAX_ROWS]]) for n, rows in lanes],
        [StallCause(causes.index(cause), _stalled(cause, stalls[cause])) for cause in sorted(stalls)],
        left_out,
    )


def timelines(data: bytes) -> list[Timeline]:
    """One for each process of the trace; none if the data are no trace."""
    every = processes(data)
    events = (event for process in every for _, lane in process.lanes for event in lane)
    causes = sorted({event.cause for event in events if event.cause is not None})
    found = [_timeline(process, causes) for process in every[:MAX_TIMELINES]]
    if len(every) > len(found):
        found[-1].left_out.append(f"{len(every) - len(found)} more processes")
    return found
