"""Reading the events of a file in Chrome's trace format. Times are in microseconds."""

import json
from dataclasses import dataclass
from typing import Any

Raw = dict[str, Any]


@dataclass(frozen=True)
class TraceEvent:
    start: float
    end: float
    name: str
    cause: str | None = None  # of a stall
    held_by: str = ""  # the name of the event that a stall waits for
    slot: bool = False  # whether it occupies something that a stall can wait for


@dataclass(frozen=True)
class Process:
    title: str
    lanes: list[tuple[str, list[TraceEvent]]]


def _argument(raw: Raw, key: str, default: str) -> str:
    arguments = raw.get("args")
    return str(arguments.get(key) or default)[:200] if isinstance(arguments, dict) else default


def _time(raw: Raw, key: str) -> float | None:
    value = raw.get(key)
    return value if isinstance(value, int | float) and abs(value) < 1e20 else None


def _event(raw: Raw, closing: Raw | None = None) -> TraceEvent | None:
    """A complete event, or one that begins and its `closing`."""
    start, last = _time(raw, "ts"), _time(closing, "ts") if closing else _time(raw, "dur")
    if start is None or last is None or (end := last if closing else start + last) < start:
        return None
    name = str(raw.get("name", ""))[:200]
    if raw.get("cat") == "stall":
        return TraceEvent(
            start, end, name, _argument(raw, "cause", "unknown cause"), _argument(raw, "held_by", "")
        )
    return TraceEvent(start, end, name, slot=raw.get("cat") == "slot")


def _raw_events(data: bytes) -> list[Raw]:
    try:
        trace = json.loads(data)
    except (ValueError, RecursionError):
        return []
    events = trace.get("traceEvents") if isinstance(trace, dict) else trace
    return [event for event in events if isinstance(event, dict)] if isinstance(events, list) else []


def processes(data: bytes) -> list[Process]:
    titles: dict[str, str] = {}
    names: dict[str, dict[str, str]] = {}
    begun: dict[tuple[str, str], list[Raw]] = {}
    events: dict[str, dict[str, list[TraceEvent]]] = {}
    for raw in _raw_events(data):
        pid, tid, event = str(raw.get("pid", 0)), str(raw.get("tid", 0)), None
        match raw.get("ph"), raw.get("name"):
            case "M", "process_name":
                titles[pid] = _argument(raw, "name", pid)
            case "M", "thread_name":
                names.setdefault(pid, {})[tid] = _argument(raw, "name", tid)
            case "X", _:
                event = _event(raw)
            case "B", _:
                begun.setdefault((pid, tid), []).append(raw)
            case "E", _ if begun.get((pid, tid)):
                event = _event(begun[pid, tid].pop(), raw)
        if event:
            events.setdefault(pid, {}).setdefault(tid, []).append(event)
    found = []
    for pid, threads in events.items():
        named = names.get(pid, {})
        lanes = [(named.get(tid, tid), threads[tid]) for tid in named | threads if tid in threads]
        found.append(Process(titles.get(pid, ""), lanes))
    return found
