"""From the rounds of profiling one arm to what the record keeps: its causes, and files for other viewers."""

import json
import statistics
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from ...analysis.causes import Subject, accounted
from ...record.causes import Cause, Kind, Profile
from ..run.launcher import Side
from . import graph, traces
from .capture import Capture
from .contrast import MOST_CAUSES, OF_CHANGE, Contrast, Round

LARGEST_TRACE = 200_000  # bytes
SIDES = ("before", "after")

Layers = dict[Kind, graph.Graph]


def _shortener(side: Side, path: Sequence[str]) -> Callable[[str], str]:
    """A file is named from the top of the repository, or else as it is imported."""
    roots = [*(side.home[:1] if side.home else ()), *sorted(path, key=len, reverse=True)]

    @cache
    def shorten(file: str) -> str:
        if not file or file.startswith("<"):
            return file
        whole = Path(path[-1], file)
        inside = (whole.relative_to(root) for root in roots if whole.is_relative_to(root))
        return next(inside, PurePath(whole.name)).as_posix().encode(errors="backslashreplace").decode()

    return shorten


def _size(cause: Cause) -> float:
    return abs(cause.change or 0)


def _speedscope(contrasts: Sequence[Contrast]) -> bytes:
    frames: dict[graph.Symbol, tuple[int, int]] = {}  # each one's number and line
    profiles = []
    for contrast in contrasts:
        graphs = contrast.after, contrast.before
        for side, each, found in zip(SIDES[::-1], graphs, graph.stacks(graphs), strict=True):
            weights = [round(seconds * 1e9) for seconds in found.values()]
            samples = [
                [frames.setdefault(s, (len(frames), each[s].line))[0] for s in stack] for stack in found
            ]
            span = {"unit": "nanoseconds", "startValue": 0, "endValue": sum(weights)}
            name = f"{contrast.kind}s {side}"
            profiles.append({"type": "sampled", "name": name, **span, "samples": samples, "weights": weights})
    shared = [
        {"name": symbol.name[:300]} | ({"file": symbol.file, "line": line} if symbol.file else {})
        for symbol, (_, line) in frames.items()
    ]
    schema = "https://www.speedscope.app/file-format-schema.json"
    content = {"$schema": schema, "shared": {"frames": shared}, "profiles": profiles}
    return json.dumps(content, separators=(",", ":")).encode()


def _timeline(sides: Sequence[Sequence[traces.Raw]]) -> bytes:
    """Both sides' traces in one, each from its own start."""
    events: list[dict[str, Any]] = []
    for pid, spans in enumerate(sides):
        spans = [each for each in spans if each.get("cat") not in ("Trace", "overhead")]
        start = min((each["ts"] for each in spans), default=0)
        events.append({"ph": "M", "name": "process_name", "pid": pid, "args": {"name": SIDES[pid]}})
        events += [{**each, "pid": pid, "ts": round(each["ts"] - start, 3)} for each in spans]
    return json.dumps({"traceEvents": events}, separators=(",", ":")).encode()


@dataclass
class Evidence:
    """What has been found of one subject. Traces are read as they come, since they can be large."""

    subject: Subject
    missing: str | None = None
    _rounds: list[tuple[int, list[Layers]]] = field(default_factory=list)
    _facts: list[list[dict[str, float]]] = field(default_factory=list)
    _spans: list[list[traces.Raw]] = field(default_factory=list)

    def add(self, pair: int, captures: Sequence[Capture], sides: Sequence[Side]) -> None:
        """Both are in the order before, after."""
        overhead, found = min(each.overhead for each in captures), list[Layers]()
        spans = [traces.spans(each) for each in captures]
        for capture, side, events in zip(captures, sides, spans, strict=True):
            shorten = _shortener(side, capture.path)
            found.append({"function": graph.of_functions(capture, overhead, shorten)})
            if "host_time" in capture.facts:
                found[-1]["kernel"] = traces.of_kernels(events, capture, shorten)
            else:
                found[-1]["operator"] = traces.of_operators(events, capture.traced)
        self._rounds.append((pair, found))
        self._facts.append([each.facts for each in captures])
        self._spans = spans if "kernel" in found[1] and sum(map(len, spans)) < 1000 else []

    def _medians(self) -> dict[str, list[Any]]:
        return {
            key: [float(f"{statistics.median(each[n][key] for each in self._facts):.4g}") for n in (0, 1)]
            for key in self._facts[0][0]
            if all(key in side for each in self._facts for side in each)
        }

    def _contrasts(self, changed: Collection[str] | None) -> Iterator[Contrast]:
        """Python runs slower under cProfile, so one factor brings both sides to the time that they took."""
        subject, host = self.subject, self._medians().get("host_time")
        measured = subject.before + subject.after if subject.case.timer in ("wall", "process") else 0
        for kind in ("kernel", "operator", "function"):
            rounds: list[Round] = [
                (pair, old.get(kind, graph.Graph(graph.Cost)), new.get(kind, graph.Graph(graph.Cost)))
                for pair, (old, new) in self._rounds
            ]
            _, *sides = zip(*rounds, strict=True)
            if seen := sum(map(graph.typical_total, sides)):
                scale = ((sum(host) if host else measured) or seen) / seen
                scale = {"kernel": 1, "operator": min(scale, 1), "function": scale}[kind]
                rounds = [(pair, graph.summed(a, scale), graph.summed(b, scale)) for pair, a, b in rounds]
                yield Contrast(kind, rounds, changed)

    def profile(self, stem: str, changed: Collection[str] | None) -> tuple[Profile, dict[str, bytes]]:
        """With its attachments, whose names start with `stem`."""
        subject = self.subject
        about = {"case": subject.case.id, "arm": subject.arm, "over": subject.over, "metric": subject.metric}
        if self.missing or not self._rounds:
            return Profile.model_validate(about | {"missing": self.missing or "It was not reached."}), {}
        contrasts = list(self._contrasts(changed))
        named = {each.kind: each.causes() for each in contrasts}
        # Functions would count again the time of the operators and kernels that they wait for.
        functions, below = named.get("function", []), named.get("kernel") or named.get("operator", [])
        change = subject.after - subject.before
        if below and change and accounted(below, change) >= 0.5:
            place = next((p for c in functions for p in (c.place, c.caller) if p and p.changed), None)
            causes = [c.model_copy(update={"caller": place}) if place and not c.changed else c for c in below]
        else:
            causes = [*below, *functions]
        causes = sorted(causes, key=_size, reverse=True)[:MOST_CAUSES]
        causes = [each for each in causes if _size(each) > OF_CHANGE * _size(causes[0])]
        files = {f"{stem}.speedscope.json": _speedscope(contrasts)} if contrasts else {}
        found = {"causes": causes, "facts": self._medians(), "stacks": next(iter(files), None)}
        if self._spans and len(timeline := _timeline(self._spans)) <= LARGEST_TRACE:
            files[f"{stem}.trace.json"] = timeline
        return Profile.model_validate(about | found), files
