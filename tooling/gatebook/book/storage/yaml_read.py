"""YAML to plain data, built from the parser's events so that limits hold before anything is built."""

import math
import re
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.events import (
    AliasEvent,
    CollectionEndEvent,
    CollectionStartEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from ...errors import UserError
from .text import MAX_NODES, FileError, line_at, refuse_conflicts, too_many

MAX_DEPTH = 32
MAX_ENTRIES = 240_000  # in one list or mapping

_WORDS = {"": None, "~": None} | {
    spelling: value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spelling in (word, word.title(), word.upper())
}
# An exponent needs a sign or a decimal point, or the commit 1234e56 would be a number.
_NUMBER = re.compile(r"(-?(?:0|[1-9][0-9]*+))|-?[0-9]++(?:\.[0-9]*+(?:[eE][-+]?[0-9]++)?|[eE][-+][0-9]++)")
_FLOAT = r"-?[0-9]{1,20}\.[0-9]{1,30}(?:e[-+][0-9]{1,3})?"
_ROUND = r'"[0-9 ]{0,4000}"'
_SAMPLES = re.compile(
    rf" (samples|order): \[({_FLOAT}(?:, {_FLOAT})*+|{_ROUND}(?:, {_ROUND})*+)\]$", re.MULTILINE
)
_SAMPLES_TAG = f"!{secrets.token_hex(8)}"  # no file can hold it
_TOO_LARGE = "the number is too large. If it is text, put it in quotes."
_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))}


class _Builder:
    """One pass over a document. With `shortcut`, lists of samples and rounds as Gatebook writes them bypass
    the YAML parser, which takes ten times as long over a number as `float` does."""

    def __init__(self, text: str, name: str, *, shortcut: bool = False) -> None:
        self.name, self.nodes = name, 0
        self.set_aside: dict[str, re.Match[str]] = {}
        if shortcut:
            text = _SAMPLES.sub(self._placeholder, text, count=MAX_NODES // 4)
        self.events: Iterator[Any] = YAML(typ="safe").parse(text)

    def _placeholder(self, match: re.Match[str]) -> str:
        key = str(len(self.set_aside))
        self.set_aside[key] = match
        return f" {match[1]}: {_SAMPLES_TAG} {key}"

    def refuse(self, event: Any, problem: str) -> UserError:
        return FileError(self.name, event.start_mark.line + 1, problem)

    def _too_many(self, event: Any, limit: int, what: str) -> UserError:
        return too_many(self.name, event.start_mark.line + 1, limit, what)

    def next_document(self) -> Any:
        """The first event of the next document's content, or None."""
        found = any(type(event) is DocumentStartEvent for event in self.events)
        return next(self.events) if found else None

    def _scalar(self, event: Any) -> Any:
        """An unquoted scalar with no tag."""
        text = event.value
        if not (number := _NUMBER.fullmatch(text)):
            return _WORDS.get(text, text)
        value = float(text)
        if math.isinf(value):
            raise self.refuse(event, _TOO_LARGE)
        return int(text) if number[1] else value

    def _samples(self, event: Any) -> list[float] | list[str]:
        listed = self.set_aside.pop(event.value)[2]
        if listed.startswith('"'):
            return listed[1:-1].split('", "')
        numbers = list(map(float, listed.split(",")))
        if math.isinf(min(numbers)) or math.isinf(max(numbers)):
            raise self.refuse(event, _TOO_LARGE)
        return numbers

    def node(self, event: Any, depth: int = 0) -> Any:
        kind = type(event)
        self.nodes += 1 if kind is ScalarEvent else 2
        if self.nodes > MAX_NODES:
            raise self._too_many(event, MAX_NODES, "keys and values")
        if kind is AliasEvent:
            raise self.refuse(event, "YAML aliases are not allowed. Write the value out.")
        if (tag := event.tag) not in _HARMLESS_TAGS:
            if tag == _SAMPLES_TAG and event.value in self.set_aside:
                return self._samples(event)
            raise self.refuse(event, "YAML tags are not allowed. Remove the tag, or put the text in quotes.")
        if kind is ScalarEvent:
            return event.value if tag or event.style else self._scalar(event)
        if depth >= MAX_DEPTH:
            raise self.refuse(
                event, f"nested deeper than the limit of {MAX_DEPTH} levels. Restore it from git."
            )
        if kind is SequenceStartEvent:
            return self._sequence(depth)
        return self._mapping(depth)

    def _sequence(self, depth: int) -> list[Any]:
        items: list[Any] = []
        for item in self.events:
            if type(item) is SequenceEndEvent:
                break
            if len(items) >= MAX_ENTRIES:
                raise self._too_many(item, MAX_ENTRIES, "items in a list")
            items.append(self.node(item, depth + 1))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while type(key := next(self.events)) is not MappingEndEvent:
            if type(key) is not ScalarEvent:
                raise self.refuse(key, "a key must be plain text, not an alias, a list or a mapping.")
            if key.value in mapping:
                raise self.refuse(key, f"duplicate key {key.value[:80]!r}: it appears twice. Keep one.")
            if 2 * len(mapping) >= MAX_ENTRIES:
                raise self._too_many(key, MAX_ENTRIES, "keys and values in a mapping")
            self.nodes += 1
            mapping[key.value] = self.node(next(self.events), depth + 1)
        return mapping

    def document(self) -> dict[str, Any]:
        if (first := self.next_document()) is None:
            raise FileError(self.name, None, "is empty. Restore it from git.")
        content = self.node(first)
        if not isinstance(content, dict):
            raise self.refuse(
                first, "expected keys and values; the file may be cut short. Restore it from git."
            )
        if extra := self.next_document():
            raise self.refuse(extra, "holds a second YAML document. Remove it.")
        return content


def _invalid(error: Exception, text: str, name: str) -> UserError:
    if mark := getattr(error, "problem_mark", None):
        line, problem = min(mark.line + 1, line_at(text, len(text) - 1)), getattr(error, "problem", "")
        return FileError(
            name, line, f"not valid YAML: {problem}. Mend it, or if it was cut short, restore it from git."
        )
    control = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
    line = line_at(text, control.start()) if control else 1
    return FileError(name, line, "not valid YAML: a control character or a bad tag. Restore it from git.")


def parse(text: str, name: str) -> dict[str, Any]:
    """One YAML mapping. `name` is the file to blame."""
    refuse_conflicts(text, name)
    try:
        builder = _Builder(text, name, shortcut=True)
        content = builder.document()
        # What was set aside and never asked for stood inside a text, which has to be read as it is.
        return _Builder(text, name).document() if builder.set_aside else content
    except (YAMLError, UnicodeError) as error:  # the C parser raises the second for a malformed tag
        raise _invalid(error, text, name) from None


def line_of(text: str, path: Sequence[str | int]) -> int:
    """The line of the deepest part of `path` that a valid document has."""
    builder = _Builder(text, "", shortcut=True)
    event = builder.next_document()
    line = event.start_mark.line
    for step in path:
        if not isinstance(event, CollectionStartEvent):
            break
        keyed, index = isinstance(event, MappingStartEvent), 0
        while not isinstance(item := next(builder.events), CollectionEndEvent):
            event = next(builder.events) if keyed else item
            if step == (item.value if keyed else index):
                line = item.start_mark.line
                break
            builder.node(event)
            index += 1
        else:
            break
    return int(line) + 1
