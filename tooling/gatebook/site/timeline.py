"""An attached Chrome trace as lanes of bars."""

import json
from dataclasses import dataclass
from typing import Any

from ..text.units import quantity
from .axes import Axis

MAX_BARS = 250  # in a lane; beyond that, neighbours that a screen cannot tell apart are drawn as one
MAX_LANES = 24
MAX_TIMELINES = 24
_MICROSECOND = 1e-6


@dataclass(frozen=True)
class _Event:
    start: float
    end: float
    name: str
    cause: str | None  # of a stall


@dataclass(frozen=True)
class Bar:
    x: float
    width: float
    name: str
    tip: str
    stall: int | None  # which of the trace's causes


@dataclass(frozen=True)
class Cause:
    style: int
    text: str


@dataclass(frozen=True)
class Timeline:
    title: str
    axis: Axis
    lanes: list[tuple[str, list[Bar]]]
    causes: list[Cause]
    lanes_left_out: int


def _event(raw: dict[str, Any]) -> _Event | None:
    start, duration = raw.get("ts"), raw.get("dur")
    if not (isinstance(start, int | float) and isinstance(duration, int | float)):
        return None
    if not (abs(start) < 1e20 and 0 <= duration < 1e20):
        return None
    cause = _argument(raw, "cause", "unknown cause") if raw.get("cat") == "stall" else None
    return _Event(start, start + duration, str(raw.get("name", ""))[:200], cause)


def _argument(raw: dict[str, Any], key: str, default: str) -> str:
    arguments = raw.get("args")
    return str(arguments.get(key, default))[:200] if isinstance(arguments, dict) else default


def _merged(events: list[_Event], gap: float) -> list[_Event]:
    kept: list[_Event] = []
    for event in sorted(events, key=lambda event: (event.cause is not None, event.cause, event.start)):
        last = kept[-1] if kept else None
        if last and len(events) > MAX_BARS and last.cause == event.cause and event.start - last.end <= gap:
            kept[-1] = _Event(last.start, max(last.end, event.end), "several", last.cause)
        else:
            kept.append(event)
    return kept


def _stalled(cause: str, events: list[_Event]) -> str:
    total = quantity(sum(event.end - event.start for event in events) * _MICROSECOND, "s")
    longest = max(events, key=lambda event: event.end - event.start).name
    which = f" in {len(events):,} stalls, the longest for" if len(events) > 1 else " for"
    return f"Stalled, {cause}: {total}{which} {longest}"


def _timeline(title: str, lanes: list[tuple[str, list[_Event]]], causes: list[str]) -> Timeline:
    events = [event for _, each in lanes for event in each]
    start = min(event.start for event in events)
    length = max(max(event.end for event in events) - start, 1e-3)

    stalls: dict[str, list[_Event]] = {}
    for event in events:
        if event.cause is not None:
            stalls.setdefault(event.cause, []).append(event)

    def bar(event: _Event) -> Bar:
        took = quantity((event.end - event.start) * _MICROSECOND, "s")
        return Bar(
            round(100 * (event.start - start) / length, 2),
            max(round(100 * (event.end - event.start) / length, 2), 0.03),
            event.name.removeprefix("model.").removesuffix(".weight"),  # a bar has little room
            f"{event.name}: {took}" + (f", stalled by {event.cause}" if event.cause else ""),
            None if event.cause is None else causes.index(event.cause),
        )

    return Timeline(
        title,
        Axis(0, length * _MICROSECOND, False, "s"),
        [(name, [bar(e) for e in _merged(each, length / 1000)]) for name, each in lanes[:MAX_LANES]],
        [Cause(causes.index(cause), _stalled(cause, stalls[cause])) for cause in sorted(stalls)],
        max(len(lanes) - MAX_LANES, 0),
    )


def _raw_events(data: bytes) -> list[dict[str, Any]]:
    try:
        trace = json.loads(data)
    except (ValueError, RecursionError):
        return []
    events = trace.get("traceEvents") if isinstance(trace, dict) else trace
    return [event for event in events if isinstance(event, dict)] if isinstance(events, list) else []


def timelines(data: bytes) -> list[Timeline]:
    """One for each process of the trace; none if the data are no trace."""
    titles: dict[str, str] = {}
    names: dict[str, dict[str, str]] = {}
    processes: dict[str, dict[str, list[_Event]]] = {}
    for raw in _raw_events(data):
        pid, tid = str(raw.get("pid", 0)), str(raw.get("tid", 0))
        if raw.get("ph") == "M" and raw.get("name") == "process_name":
            titles[pid] = _argument(raw, "name", pid)
        elif raw.get("ph") == "M" and raw.get("name") == "thread_name":
            names.setdefault(pid, {})[tid] = _argument(raw, "name", tid)
        elif raw.get("ph") == "X" and (event := _event(raw)):
            processes.setdefault(pid, {}).setdefault(tid, []).append(event)
    every = (event for threads in processes.values() for events in threads.values() for event in events)
    causes = sorted({event.cause for event in every if event.cause is not None})
    found = []
    for pid, threads in list(processes.items())[:MAX_TIMELINES]:
        named = names.get(pid, {})
        lanes = [(named.get(tid, tid), threads[tid]) for tid in named | threads if tid in threads]
        found.append(_timeline(titles.get(pid, ""), lanes, causes))
    return found
