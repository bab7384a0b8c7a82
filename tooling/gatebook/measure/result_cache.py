"""Telling an arm that remembers its answer from one that compiles on its first call.

Both are slow once. Only the first then gives the very same object back, at once and without writing to it.
"""

import statistics
from typing import Any

from ..analysis.validity import RESULT_CACHE
from ..record.schema import Check
from ..text.units import quantity
from . import isolation, outputs
from .contender import Contender

SLOW, FASTER = 200e-6, 50  # the first call took this long, and this many times as long as later ones
AT_ONCE = 50e-6
LOOK_UP = 1e-6  # the limit for True or 7, which are the same object however they were computed


def _is_shared(value: Any) -> bool:
    small = isinstance(value, int) and -5 <= value <= 256
    return small or (isinstance(value, str | bytes | tuple) and len(value) == 0)


def _same_objects(first: Any, second: Any) -> bool:
    """Also when a new tuple or dict is put around the same arrays."""
    if first is second:
        return first is not None
    a, b = list(outputs.leaves(first)), list(outputs.leaves(second))
    return len(a) == len(b) and any(map(outputs.is_numeric, a)) and all(map(lambda x, y: x is y, a, b))


def _hits(contender: Contender) -> int:
    """Of the functools caches in sight. One that was filled before the case has no slow first call."""
    return sum(each.cache_info().hits for each in isolation.caches_of(contender.functions[0]))


def _rewrites(contender: Contender, output: Any) -> bool:
    """Whether the output is a buffer that every call fills."""
    before = isolation.poison(output)
    spoiled = isolation.Snapshot([output, *outputs.leaves(output)])
    try:
        contender.call(first=True)
        return bool(spoiled.changed())
    finally:
        before.restore()


def check(contender: Contender) -> Check | None:
    """A void check, if the arm's timed calls look like look-ups."""
    later, first = statistics.median(contender.times), contender.first_seconds
    slow_once = first > max(SLOW, FASTER * later)
    exempt = contender.arm.cached or not contender.arm.checked
    own_clock = contender.first is not None and contender.first.time is not None
    if exempt or own_clock or contender.changes_inputs or later > AT_ONCE:
        return None
    if not slow_once and not _hits(contender):
        return None
    hits, output = _hits(contender), contender.call(first=True)
    if _is_shared(output) and not (slow_once and later < LOOK_UP):
        return None
    if not (slow_once or _hits(contender) > hits) or not _same_objects(output, contender.call(first=True)):
        return None
    if _rewrites(contender, output):
        return None
    once = f"took {quantity(first, 's')} once, and then gave" if slow_once else "gave"
    detail = (
        f"{contender.name} {once} the same object back in {quantity(later, 's')}: it looks like a "
        "result cache. Clear it in the arm's setup, or declare it with Arm(..., cached=True)."
    )
    return Check(name=RESULT_CACHE, state="void", detail=detail, arms=[contender.name])
