"""A gate's keyword parameters as `--set` options."""

import inspect
import typing
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic.errors import PydanticUserError

from ...errors import UserError, suggest
from .definition import Gate

SUPPLIED = ("device", "quick")  # given by their own flags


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


def _type_of(gate: Gate, parameter: inspect.Parameter) -> Any:
    try:
        return typing.get_type_hints(gate.function, include_extras=True)[parameter.name]
    except (KeyError, NameError):
        default = parameter.default
    if isinstance(default, list | tuple):
        return list[type(default[0]) if default else str]  # type: ignore[misc]
    return str if default in (None, parameter.empty) else type(default)


def _parse(gate: Gate, parameter: inspect.Parameter, text: str) -> Any:
    try:
        adapter = TypeAdapter(_type_of(gate, parameter))
    except PydanticUserError:
        raise UserError(f"--set {parameter.name}: its type cannot be given on the command line.") from None
    spellings = [text, [part.strip() for part in text.split(",")], *([int(text)] if text.isdecimal() else [])]
    problems = []
    for spelling in spellings:
        try:
            return adapter.validate_python(spelling)
        except ValidationError as error:
            problems += error.errors()
    telling = next((p for p in problems if not p["type"].endswith(("_type", "sequence_str"))), problems[0])
    raise UserError(f"--set {parameter.name}={text}: {telling['msg']}.")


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
        values[name_of(setting)] = _parse(gate, known[name_of(setting)], setting.partition("=")[2])
    for name, value in values.items():
        if value is inspect.Parameter.empty:
            raise UserError(f"The gate {gate.name} needs --set {name}=VALUE.")
    return values
