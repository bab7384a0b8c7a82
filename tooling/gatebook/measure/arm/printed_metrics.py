"""The `gatebook: NAME=VALUE UNIT` lines in a command's output."""

import math
import re
import statistics
from collections import defaultdict

from ...errors import UserError
from ...text.units import to_base
from ..gate.api import Clocked, Metric

_LINE = re.compile(
    r"^gatebook: *([\w.+-]+) *= *([-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf|infinity)\b))"
    r" *(?!higher\b|lower\b)(\S*) *(higher|lower)? *$\n?",
    re.MULTILINE | re.IGNORECASE,
)
_MEANT = re.compile(r"gatebook: *([\w.+-]+) *= *\d")


def _metric(name: str, lines: list[list[str]]) -> Metric:
    """Several lines are its samples."""
    values, units = zip(*(to_base(float(value), unit) for value, unit, _ in lines), strict=True)
    directions = {better.lower() for *_, better in lines if better}
    if len(set(units)) > 1 or len(directions) > 1:
        raise UserError(f"A command prints {name} in two ways. Give each its own name.")
    return Metric(values if len(values) > 1 else values[0], units[0], min(directions, default=None))  # type: ignore[arg-type]


def report(output: str, wall: float) -> Clocked:
    """The output without those lines. A `time` among them replaces the wall time."""
    lines = defaultdict(list)
    for name, *rest in _LINE.findall(output):
        lines[name].append(rest)
    metrics = {name: _metric(name, each) for name, each in lines.items()}
    rest, own = _LINE.sub("", output).strip(), metrics.pop("time", None)
    if own is None:
        return Clocked(rest, metrics=metrics, time=wall, timer="process")
    times = own.value if isinstance(own.value, tuple) else (own.value,)
    if own.unit not in ("s", "") or not all(0 <= each < math.inf for each in times):
        raise UserError("A command's own time is a duration, as in `gatebook: time=1.5 ms`.")
    if not (seconds := statistics.median(times)):
        raise UserError("A command gives its own time as 0, which would hide any change. Print more digits.")
    return Clocked(rest, metrics=metrics, time=seconds, timer="reported")


def refuse_unread(found: Clocked, complaint: str) -> None:
    """Or the wall time would stand in for them. A shell's trace may repeat one that was read."""
    read = {*found.metrics, *(["time"] if found.timer == "reported" else [])}
    if unread := {*_MEANT.findall(f"{found.output}\n{complaint}")} - read:
        raise UserError(
            f"A command prints `gatebook: {min(unread)}=…` in a way that is not read. Give it a line of "
            "its own on standard output, with a plain number, as in `gatebook: rate=1200 items/s`. "
            "If it is no metric, add `> /dev/null 2>&1`."
        )
