"""The objects that an arm can reach, in any module. What is new among them after a call, it has kept."""

import gc
import inspect
from collections.abc import Iterable
from itertools import islice
from typing import Any

from . import isolation

DEEPEST, WIDEST, MOST = 8, 64, 1000  # steps from the arm; items of one container; objects in all


def _held_by(value: Any) -> Iterable[Any]:
    kind = type(value)  # not isinstance, which a lazy proxy answers by loading its object
    if issubclass(kind, dict):
        return islice(reversed(dict.values(value)), WIDEST)
    if kind in (list, tuple):
        return reversed(value[-WIDEST:])
    if hasattr(kind, "cache_info"):
        return gc.get_referents(value)[-WIDEST:]
    if inspect.isfunction(value):
        found = [*isolation.reached(value, None), *value.__code__.co_consts]
        names = set(value.__code__.co_names)
        modules = [vars(each) for each in found if issubclass(type(each), type(gc))]
        return found + [module[name] for module in modules for name in names if name in module]
    if issubclass(kind, type | type(gc)):
        return ()
    state = [object.__getattribute__(value, "__dict__")] if kind.__dictoffset__ else []
    return [*isolation.reached(value, None), *state] if callable(value) else state


def _walk(start: Any, depth: int, most: float) -> tuple[dict[int, Any], int]:
    """The objects by id, and the number of steps that were taken in full."""
    found, level = {id(start): start}, [start]
    for steps in range(depth):
        if len(found) > most:
            return found, steps
        fresh = {id(item): item for value in level for item in _safely(value) if id(item) not in found}
        found |= fresh
        level = list(fresh.values())
    return found, depth


def _safely(value: Any) -> list[Any]:
    try:
        return list(_held_by(value))
    except Exception:  # a guess must not stop a gate
        return []


class Reach:
    """Made before an arm's first call. It holds ids, so that it keeps nothing alive."""

    def __init__(self, function: Any) -> None:
        found, self._depth = _walk(function, DEEPEST, MOST)
        self._function, self._ids = function, set(found)

    def __contains__(self, value: Any) -> bool:
        return id(value) in self._ids

    def gained(self) -> list[Any]:
        found, _ = _walk(self._function, self._depth, float("inf"))
        return [value for value in found.values() if value not in self]
