"""A gate's keyword parameters as `--set` options."""

import inspect
import numbers
import operator
import types
import typing
from collections.abc import Mapping, Sequence
from enum import Enum
from pathlib import PurePath
from typing import Annotated, Any, Literal

from ...errors import UserError, suggest
from .definition import Gate
from .results import Scalar

SUPPLIED = ("device", "quick")  # given by their own flags
_TRUTH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_LIMITS = {"gt": "greater than", "ge": "at least", "lt": "less than", "le": "at most"}


def parameters(gate: Gate) -> dict[str, inspect.Parameter]:
    found = inspect.signature(gate.function).parameters
    return {
        n: p
        for n, p in found.items()
        if n not in SUPPLIED and p.kind not in (p.VAR_KEYWORD, p.VAR_POSITIONAL)
    }


def as_text(value: Any) -> str:
    """A value as `--set` would take it."""
    if isinstance(value, list | tuple):
        return ",".join(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def scalar(value: Any) -> Scalar:
    """A parameter or an option as a record keeps it."""
    if isinstance(value, bool):
        return value
    if isinstance(value, numbers.Real) and abs(float(value)) < float("inf"):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    return as_text(value)


def _type_of(gate: Gate, parameter: inspect.Parameter) -> Any:
    try:
        return typing.get_type_hints(gate.function, include_extras=True)[parameter.name]
    except (KeyError, NameError):
        default = parameter.default
    if isinstance(default, list | tuple):
        return list[type(default[0]) if default else str]  # type: ignore[misc]
    return str if default in (None, parameter.empty) else type(default)


def _limited(value: Any, marks: Sequence[Any]) -> Any:
    """The limits in an `Annotated` type, as annotated-types and pydantic write them."""
    for mark in marks:
        _limited(value, getattr(mark, "metadata", ()))
        for name, words in _LIMITS.items():
            if (limit := getattr(mark, name, None)) is not None and not getattr(operator, name)(value, limit):
                raise ValueError(f"it must be {words} {limit}")
    return value


def _one_of(text: str, choices: Mapping[str, Any]) -> Any:
    if text not in choices:
        raise ValueError(f"it must be one of {', '.join(choices)}")
    return choices[text]


def _first_that_fits(kinds: Sequence[Any], text: str) -> Any:
    problems = []
    for kind in sorted(kinds, key=lambda kind: kind is not str):
        try:
            return _parse(kind, text)
        except ValueError as error:
            problems.append(error)
    raise problems[0]


def _items(holder: type, kinds: Sequence[Any], text: str) -> Any:
    parts = [part.strip() for part in text.split(",")]
    if holder is not tuple or not kinds or kinds[-1] is ...:
        kinds = [kinds[0] if kinds else str] * len(parts)
    if len(kinds) != len(parts):
        raise ValueError(f"it must be {len(kinds)} values, with commas between them")
    return (holder if holder in (tuple, set, frozenset) else list)(map(_parse, kinds, parts))


def _parse(kind: Any, text: str) -> Any:
    """Raises ValueError with what is wrong."""
    origin, inner = typing.get_origin(kind) or kind, typing.get_args(kind)
    if origin is Annotated:
        return _limited(_parse(inner[0], text), inner[1:])
    if origin is Literal:
        return _one_of(text, {as_text(choice): choice for choice in inner})
    if origin in (typing.Union, types.UnionType):
        return _first_that_fits([each for each in inner if each is not type(None)], text)
    if origin in (tuple, list, set, frozenset, Sequence):
        return _items(origin, inner, text)
    if kind is bool:
        return _one_of(text.lower(), _TRUTH)
    if kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            raise ValueError(f"it must be {'an integer' if kind is int else 'a number'}") from None
    if kind in (str, Any):
        return text
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _one_of(text, {as_text(member.value): member for member in kind})
    if isinstance(kind, type) and issubclass(kind, PurePath):
        return kind(text)
    raise ValueError("its type cannot be given on the command line")


def name_of(setting: str) -> str:
    return setting.partition("=")[0].strip().replace("-", "_")


def resolve(gate: Gate, settings: Sequence[str], given: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Every option's value: its default, what is `given` from Python, or what `--set KEY=VALUE` made."""
    known = parameters(gate)
    for name in [*(given or {}), *map(name_of, settings)]:
        if name in SUPPLIED:
            raise UserError(f"{name} is no option: use --{name}, or run_gate's argument of that name.")
        if name not in known:
            raise UserError(f"The gate {gate.name} has no option {name!r}. {suggest(str(name), known)}")
    values = {name: parameter.default for name, parameter in known.items()} | dict(given or {})
    for setting in settings:
        if "=" not in setting:
            raise UserError(f"--set {setting}: expected KEY=VALUE.")
        name, text = name_of(setting), setting.partition("=")[2]
        try:
            values[name] = _parse(_type_of(gate, known[name]), text)
        except ValueError as error:
            raise UserError(f"--set {name}={text}: {error}.") from None
    for name, value in values.items():
        if value is inspect.Parameter.empty:
            raise UserError(f"The gate {gate.name} needs --set {name}=VALUE.")
    return values
