"""YAML to plain data, built from the parser's events so that limits hold before anything is built."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from ..errors import UserError

MAX_DEPTH = 32

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"-?(0|[1-9][0-9]{0,399})")
# An exponent needs a sign or a decimal point, or the commit 1234e56 would be a number.
_FLOAT = re.compile(r"-?[0-9]+(\.[0-9]*([eE][-+]?[0-9]+)?|[eE][-+][0-9]+)")
_CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)


def _scalar(event: Any) -> Any:
    text = event.value
    if event.style or not event.implicit[0]:
        return text
    if _FLOAT.fullmatch(text):
        return float(text)
    return int(text) if _INTEGER.fullmatch(text) else _WORDS.get(text, text)


def _refuse(name: str, event: Any, problem: str) -> UserError:
    return UserError(f"{name}:{event.start_mark.line + 1}: {problem}")


def _node(event: Any, stream: Iterator[Any], name: str, depth: int) -> Any:
    if isinstance(event, events.ScalarEvent):
        return _scalar(event)
    if isinstance(event, events.AliasEvent):
        raise _refuse(name, event, "YAML aliases are not allowed. Write the value out.")
    if depth >= MAX_DEPTH:
        raise _refuse(name, event, f"nested more than {MAX_DEPTH} levels deep.")
    if isinstance(event, events.SequenceStartEvent):
        items = []
        while not isinstance(item := next(stream), events.SequenceEndEvent):
            items.append(_node(item, stream, name, depth + 1))
        return items
    mapping: dict[str, Any] = {}
    while not isinstance(key := next(stream), events.MappingEndEvent):
        if not isinstance(key, events.ScalarEvent):
            raise _refuse(name, key, "a key must be plain text.")
        if key.value in mapping:
            raise _refuse(name, key, f"the key {key.value!r} appears twice. Keep one.")
        mapping[key.value] = _node(next(stream), stream, name, depth + 1)
    return mapping


def _events(text: str) -> Iterator[Any]:
    framing = (
        events.StreamStartEvent,
        events.StreamEndEvent,
        events.DocumentStartEvent,
        events.DocumentEndEvent,
    )
    return (event for event in YAML(typ="safe").parse(text) if not isinstance(event, framing))


def parse(text: str, name: str) -> dict[str, Any]:
    """One YAML mapping. `name` is the file to blame."""
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        raise UserError(
            f"{name}:{line}: holds merge-conflict markers. Restore one side of the merge with git."
        )
    try:
        stream = _events(text)
        if (first := next(stream, None)) is None:
            raise UserError(f"{name}: is empty. Restore it from git.")
        content = _node(first, stream, name, 0)
        if extra := next(stream, None):
            raise _refuse(name, extra, "holds a second YAML document.")
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{name}:{mark.line + 1}" if mark else name
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise UserError(
            f"{place}: not valid YAML, perhaps cut short: {problem}. Restore it from git."
        ) from None
    if not isinstance(content, dict):
        raise UserError(f"{name}:1: expected keys and values.")
    return content


def line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of the deepest part of `path` that a valid document has."""
    stream = _events(text)
    event = next(stream)
    line = event.start_mark.line
    for step in path:
        if not isinstance(event, events.CollectionStartEvent):
            break
        keyed, index = isinstance(event, events.MappingStartEvent), 0
        while not isinstance(item := next(stream), events.CollectionEndEvent):
            event = next(stream) if keyed else item
            if step == (item.value if keyed else index):
                line = item.start_mark.line
                break
            _node(event, stream, "", 0)
            index += 1
        else:
            break
    return int(line) + 1
