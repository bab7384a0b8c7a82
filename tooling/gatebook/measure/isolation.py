"""Keeping one arm's side effects out of another's check and timing."""

import copy
import functools
import inspect
from collections.abc import Iterable, Iterator
from contextlib import suppress
from types import CodeType
from typing import Any

from .outputs import is_array, is_tensor, leaves

CONTAINERS = (list, dict, set, bytearray)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _reached(function: Any, home: Any) -> list[Any]:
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


def inputs_of(reference: Any) -> list[Any]:
    """The inputs of a case are whatever its reference reads."""
    found, seen, waiting = [], set(), [reference]
    home = getattr(reference, "__globals__", None)
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen.add(id(value))
            if callable(value):
                waiting += _reached(value, home)
            else:
                found.append(value)
    return found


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
        return not (value.is_sparse or value.is_meta) and 0 not in value.stride() and not value.is_inference()
    return is_array(value) and value.flags.writeable and value.dtype != object


def _copy(value: Any) -> Any:
    return value.detach().clone() if is_tensor(value) else copy.copy(value)


def _same(value: Any, saved: Any) -> bool:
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
        if value.shape == saved.shape:
            value.data.copy_(saved)
        else:
            value.data = saved.clone()
    elif isinstance(value, dict | set):
        value.clear()
        value.update(saved)
    else:
        value[... if is_array(value) else slice(None)] = saved


def frozen(value: Any) -> Any:
    """A copy that later changes to the original do not reach."""
    if isinstance(value, list | tuple):
        return type(value)(map(frozen, value)) if type(value) in (list, tuple) else value
    if type(value) is dict:
        return {key: frozen(item) for key, item in value.items()}
    return (
        _copy(value) if is_tensor(value) or is_array(value) or isinstance(value, set | bytearray) else value
    )


class Snapshot:
    """Mutable values as they were, and the means to put them back."""

    def __init__(self, values: Iterable[Any]) -> None:
        self._saved = [(value, _copy(value)) for value in _mutable(values)]

    def changed(self) -> "Snapshot | None":
        """A snapshot of just the values that differ now."""
        part = Snapshot(())
        part._saved = [(value, saved) for value, saved in self._saved if not _same(value, saved)]
        return part if part._saved else None

    def restore(self) -> None:
        for value, saved in self._saved:
            _put_back(value, saved)


def poison(output: Any) -> Snapshot:
    """Spoil an output, so that an arm that leaves the same buffer unwritten cannot pass on its contents."""
    buffers = [leaf for leaf in leaves(output) if _writable(leaf)]
    if isinstance(output, list | bytearray) and output and not buffers:
        before = Snapshot([output])
        rubbish: Any = [b ^ 0xFF if isinstance(output, bytearray) else float("nan") for b in output]
        output[:] = rubbish
        return before
    before = Snapshot(buffers)
    for buffer in buffers:
        name = str(buffer.dtype)
        rubbish = float("nan") if "float" in name or "complex" in name else True if "bool" in name else 0x55
        buffer.data.fill_(rubbish) if is_tensor(buffer) else buffer.fill(rubbish)
    return before
