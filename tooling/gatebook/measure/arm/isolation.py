"""Keeping one arm's side effects out of another's check and timing."""

import copy
import dataclasses
import functools
import inspect
import math
import sys
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from types import CodeType
from typing import Any

from .outputs import is_array, is_tensor, leaves, parts

CONTAINERS = (list, dict, set, bytearray)
MOST_GUESSED = 2**28  # bytes copied of what an arm reads beyond the case's known inputs


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def reached(function: Any, home: Any) -> list[Any]:
    """What a function can see without being given it. Only the gate's own module is followed."""
    if isinstance(function, functools.partial):
        return [function.func, *function.args, *function.keywords.values()]
    if inspect.ismethod(function) or inspect.isbuiltin(function):
        return [function.__self__]
    if not inspect.isfunction(function) or function.__globals__ is not (home or function.__globals__):
        return []
    found = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not assigned yet
            found.append(cell.cell_contents)
    return found + [function.__globals__[n] for n in _names(function.__code__) if n in function.__globals__]


def _in_sight(function: Any) -> Iterator[Any]:
    seen, waiting = set(), [function]
    home = getattr(function, "__globals__", None)
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen.add(id(value))
            yield value
            waiting += reached(value, home) if callable(value) else []


def inputs_of(reference: Any) -> list[Any]:
    """The inputs of a case are whatever its reference reads."""
    return [value for value in _in_sight(reference) if not callable(value)]


def caches_of(function: Any) -> list[Any]:
    return [value for value in _in_sight(function) if callable(value) and hasattr(type(value), "cache_info")]


def _mutable(values: Iterable[Any]) -> Iterator[Any]:
    seen, waiting = set(), list(values)
    while waiting:
        value = waiting.pop()
        if isinstance(value, int | float | str) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, CONTAINERS) or _writable(value):
            yield value
        if isinstance(value, list | tuple | dict):
            waiting += value.values() if isinstance(value, dict) else value


def _writable(value: Any) -> bool:
    if is_tensor(value):
        dense = str(value.layout) == "torch.strided" and not (value.is_meta or value.is_nested)
        locked = value.is_inference() and not sys.modules["torch"].is_inference_mode_enabled()
        return dense and 0 not in value.stride() and not locked
    return is_array(value) and value.flags.writeable and value.dtype != object


def _copy(value: Any) -> Any:
    return value.detach().clone() if is_tensor(value) else copy.copy(value)


def _moved(value: Any, saved: Any) -> bool:
    """Whether a tensor has another shape, type or device, or has given up its memory."""
    plain = type(value).__name__ in ("Tensor", "Parameter")  # a subclass may have no storage to ask
    freed = plain and value.numel() and not value.untyped_storage().nbytes()
    return bool(freed) or (value.shape, value.dtype, value.device) != (saved.shape, saved.dtype, saved.device)


def _same(value: Any, saved: Any) -> bool:
    if is_tensor(value) and _moved(value, saved):
        return False
    if is_tensor(value) or is_array(value):
        return value.shape == saved.shape and bool(
            ((value == saved) | ((value != value) & (saved != saved))).all()
        )
    if isinstance(value, list):
        return len(value) == len(saved) and all(a is b for a, b in zip(value, saved, strict=True))
    if isinstance(value, dict):
        return value.keys() == saved.keys() and all(value[key] is saved[key] for key in value)
    return bool(value == saved)


def _put_back(value: Any, saved: Any) -> None:
    if is_tensor(value):
        if _moved(value, saved):
            value.data = saved.clone()
        else:
            value.data.copy_(saved)
    elif isinstance(value, dict | set):
        value.clear()
        value.update(saved)
    else:
        value[... if is_array(value) else slice(None)] = saved


def _reordered(value: Any, saved: Any) -> bool:
    if isinstance(value, list):
        return Counter(map(id, value)) == Counter(map(id, saved))
    if isinstance(value, bytearray):
        return sorted(value) == sorted(saved)
    if isinstance(value, dict | set) or value.shape != saved.shape:
        return False
    with suppress(RuntimeError, TypeError):  # a type with no order
        if is_tensor(value):
            if _moved(value, saved):
                return False
            return _same(value.flatten().sort().values, saved.flatten().sort().values)
        return _same(*(x.flatten()[x.argsort(axis=None)] for x in (value, saved)))
    return False


def frozen(value: Any) -> Any:
    """A copy that later changes to the original do not reach. Tensors in other objects are not copied."""
    if isinstance(value, list | tuple):
        if hasattr(value, "_make"):
            return value._make(map(frozen, value))
        return type(value)(map(frozen, value)) if type(value) in (list, tuple) else value
    if type(value) is dict:
        return {key: frozen(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        twin: Any = copy.copy(value)
        for name, item in parts(value).items():
            if isinstance(twin, Mapping):  # a Hugging Face output, which keeps its attributes in step
                twin[name] = frozen(item)  # type: ignore[index]
            else:
                object.__setattr__(twin, name, frozen(item))
        return twin
    return (
        _copy(value) if is_tensor(value) or is_array(value) or isinstance(value, set | bytearray) else value
    )


class Snapshot:
    """Mutable values as they were, and the means to put them back. An empty one is false."""

    def __init__(self, values: Iterable[Any]) -> None:
        self._saved = [(value, _copy(value)) for value in _mutable(values)]

    @classmethod
    def of(cls, saved: Iterable[tuple[Any, Any]]) -> "Snapshot":
        snapshot = cls(())
        snapshot._saved = list(saved)
        return snapshot

    def __bool__(self) -> bool:
        return bool(self._saved)

    def __add__(self, other: "Snapshot") -> "Snapshot":
        """Of a value that is in both, this one's copy is kept."""
        return Snapshot.of({id(pair[0]): pair for pair in other._saved + self._saved}.values())

    @property
    def ids(self) -> set[int]:
        return {id(value) for value, _ in self._saved}

    @property
    def addresses(self) -> set[int]:
        return {address(value) for value, _ in self._saved}

    @property
    def kinds(self) -> str:
        return " and ".join(sorted({type(value).__name__ for value, _ in self._saved}))

    def changed(self) -> "Snapshot":
        """A snapshot of just the values that differ now."""
        return Snapshot.of(pair for pair in self._saved if not _same(*pair))

    def renewed(self) -> "Snapshot":
        """The same values, as they are now."""
        return Snapshot.of((value, _copy(value)) for value, _ in self._saved)

    def without(self, other: "Snapshot") -> "Snapshot":
        ids = other.ids
        return Snapshot.of(pair for pair in self._saved if id(pair[0]) not in ids)

    def reordered_and_altered(self) -> tuple["Snapshot", "Snapshot"]:
        """The changed values that hold the same items as before, and the others."""
        groups: tuple[list[Any], list[Any]] = ([], [])
        for pair in self.changed()._saved:
            groups[not _reordered(*pair)].append(pair)
        return Snapshot.of(groups[0]), Snapshot.of(groups[1])

    def restore(self) -> None:
        for value, saved in self._saved:
            _put_back(value, saved)


def seen_by(function: Any, beside: Snapshot) -> Snapshot:
    """What an arm reads, directly or as an object's attribute. An empty container is no input."""
    found = inputs_of(function)
    found += [
        item
        for value in found
        if not inspect.ismodule(value)
        for item in getattr(value, "__dict__", {}).values()
    ]
    known, room, saved = beside.ids, MOST_GUESSED, []
    for value in _mutable(found):
        with suppress(Exception):  # a guess must not stop a gate: some tensor types cannot be compared
            size = 8 * len(value) if isinstance(value, CONTAINERS) else value.nbytes
            if id(value) not in known and 0 < size <= room and _same(value, twin := _copy(value)):
                room -= size
                saved.append((value, twin))
    return Snapshot.of(saved)


def address(buffer: Any) -> int:
    """Views of one block of memory have the same."""
    while is_array(buffer) and is_array(buffer.base):
        buffer = buffer.base
    with suppress(Exception):  # a subclass may have no storage to ask
        if is_tensor(buffer):
            return buffer.untyped_storage().data_ptr() or id(buffer)
    return buffer.__array_interface__["data"][0] if is_array(buffer) else id(buffer)


def buffers(output: Any) -> list[Any]:
    """The parts of an output that a call could write to again."""
    whole = [output] if isinstance(output, list | bytearray) and output else []
    return [leaf for leaf in leaves(output) if _writable(leaf)] or whole


def poison(spoilt: Collection[Any], number: float = math.nan) -> Snapshot:
    """Spoil buffers, so that an arm that leaves one unwritten cannot pass on its contents."""
    before = Snapshot(spoilt)
    for buffer in spoilt:
        if isinstance(buffer, list | bytearray):
            rubbish: Any = [b ^ 0xFF if isinstance(buffer, bytearray) else number for b in buffer]
            buffer[:] = rubbish
        else:
            name = str(buffer.dtype)
            rubbish = number if "float" in name or "complex" in name else True if "bool" in name else 0x55
            buffer.data.fill_(rubbish) if is_tensor(buffer) else buffer.fill(rubbish)
    return before
