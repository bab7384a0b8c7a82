"""The one gate that all text passes on its way into a book.

`Book.add_record`, `Book.add_note` and `Journal.append` call `scrub`, which walks every field, so a new field
is covered unless it is listed in `_COPIED`. A secret becomes as many Xs as it has characters, which keeps
ids valid and quotes in their places. In a record's provenance it becomes `${NAME}`, and `masked` lists NAME.
"""

import dataclasses
import logging
import re
import shlex
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from pydantic import BaseModel

from ...record.note import Note, Replacement, Target
from ...record.report import Destination, Origin, Use
from ...record.schema import Provenance
from . import machines, shapes
from .known import MASK, Known

T = TypeVar("T")

# These name or quote what the book already holds, and would point at nothing if they were masked.
_COPIED: dict[type, set[str]] = {
    Note: {"record", "by", "replaces", "seen", "masked"},
    Target: {"address", "quote"},
    Replacement: {"address"},
    Origin: {"record", "address", "seen"},
    Use: {"record", "address", "seen"},
    Destination: {"record"},
}
_HOME, _HOST = "a home path", "a host name"

known = Known()


@cache
def _choices(annotation: Any) -> frozenset[Any]:
    own = get_args(annotation)
    return frozenset(own) if get_origin(annotation) is Literal else frozenset().union(*map(_choices, own))


@cache
def _fields(kind: Any) -> list[tuple[str, frozenset[Any]]]:
    """Each field that may hold a user's text, with the format's own words for it."""
    types: dict[str, Any]
    if issubclass(kind, BaseModel):
        types = {name: each.annotation for name, each in kind.model_fields.items()}
    else:
        types = {each.name: each.type for each in dataclasses.fields(kind)}
    return [(name, _choices(each)) for name, each in types.items() if name not in _COPIED.get(kind, ())]


def _children(node: Any) -> list[tuple[Any, Any]]:
    if isinstance(node, BaseModel) or dataclasses.is_dataclass(node):
        values = ((name, getattr(node, name), words) for name, words in _fields(cast(Any, type(node))))
        return [(name, v) for name, v, words in values if v and not (isinstance(v, str) and v in words)]
    if isinstance(node, Mapping):
        return list(node.items())
    is_list = isinstance(node, list | tuple) and not set(map(type, node)) <= {float, int}
    return list(enumerate(node)) if is_list else []


def _words(command: str | None) -> list[str]:
    with suppress(ValueError):
        return shlex.split(command or "")
    return (command or "").split()


class _Pass:
    """One reading of everything that is given."""

    def __init__(self, node: Any) -> None:
        self.masked: dict[str, None] = {}  # what to tell the user
        self._texts: dict[str, None] = {}
        self._named: dict[tuple[str, str], None] = {}  # secrets that only their key gives away
        self._has_files = self._imported = self._has_offsets = False
        self._gather(node)
        # One search of all the texts is much quicker than one of each.
        texts = list(self._texts)
        starts = list(accumulate((len(text) + 1 for text in texts), initial=0))
        self._touched = {texts[bisect_right(starts, span[0]) - 1] for span in self._spans("\0".join(texts))}
        self.is_needed = bool(self._touched or self._named or self._has_files)

    def _gather(self, node: Any) -> None:
        if isinstance(node, str):
            self._texts[node] = None
        elif isinstance(node, bytes):
            self._has_files = True
        elif not isinstance(node, int | float):
            self._has_offsets |= isinstance(node, Use)
            if isinstance(node, Provenance):
                self._imported |= node.imported is not None
                self._texts |= dict.fromkeys(_words(node.command))
                node = node.model_copy(update={"command": None})
            is_mapping = isinstance(node, Mapping)
            for key, child in _children(node):
                if is_mapping and isinstance(key, str):
                    self._texts[key] = None
                    if isinstance(child, str) and shapes.is_secret(key, child):
                        known.add(key, child)
                        self._named[key, child] = None
                self._gather(child)

    def _spans(self, text: str, binary: bool = False, file: bool = False) -> Iterator[tuple[int, int, str]]:
        """In order, and apart. The last of each is a secret's value, `_HOME` or `_HOST`."""
        found = known.find(text)
        if not binary:
            found += [(*span, _HOME) for span in machines.own_home(text)]
            found += [(*span, _HOME) for span in machines.homes(text)] if self._imported else []
            if file or self._imported:
                found += [(*span, _HOST) for span in machines.hosts(text, in_prose=self._imported)]
        done = 0
        for start, end, what in sorted(found, key=lambda span: (span[0], -span[1])):
            if end > done:
                yield max(start, done), end, what
                done = end

    def _mask(self, what: str, length: int, file: bool = False) -> str:
        if what in (_HOME, _HOST):
            self.masked[what] = None
            return "~" if what == _HOME and (file or not self._has_offsets) else MASK * length
        secret = known.use(what)
        self.masked[f"{'the value of ' if secret.in_environment else 'a secret given as '}{secret.name}"] = (
            None
        )
        return secret.mask(length)

    def _edit(self, text: str, binary: bool = False, file: bool = False) -> str:
        pieces, done = [], 0
        for start, end, what in self._spans(text, binary, file):
            pieces += [text[done:start], self._mask(what, end - start, file)]
            done = end
        return "".join([*pieces, text[done:]])

    def _text(self, text: str, whole: bool) -> str:
        return self._mask(text, len(text)) if whole else self._edit(text) if text in self._touched else text

    def _provenance(self, old: Provenance) -> Provenance:
        names = dict.fromkeys(old.masked)

        def with_variables(text: str, whole: bool = False) -> str:
            for start, end, what in reversed([(0, len(text), text)] if whole else list(self._spans(text))):
                new = self._mask(what, end - start)
                if what in known.secrets:
                    names[name := known.variable(what)] = None
                    new = f"${{{name}}}"
                text = text[:start] + new + text[end:]
            return text

        def for_a_shell(word: str) -> str:
            parts = re.split(r"(\$\{\w+\})", word)
            quoted = (
                f'"{p}"' if p[2:-1] in names and n % 2 else p and shlex.quote(p) for n, p in enumerate(parts)
            )
            return "".join(quoted) or "''"

        new = self._inside(old.model_copy(update={"command": None, "masked": []}), with_variables)
        given, command = _words(old.command), old.command
        words = [
            next((f"{k}={new.options[k]}" for k, v in self._named if w == f"{k}={v}" and k in new.options), w)
            for w in given
        ]
        if (words := [with_variables(word) for word in words]) != given:
            command = " ".join(map(for_a_shell, words))
        return new.model_copy(update={"command": command, "masked": sorted(names)})

    def _inside(self, node: Any, text: Callable[[str, bool], str]) -> Any:
        if isinstance(node, Mapping):
            return {
                self.rebuild(key, text): text(child, True)
                if isinstance(child, str) and (key, child) in self._named
                else self.rebuild(child, text)
                for key, child in node.items()
            }
        changes = {key: new for key, child in _children(node) if (new := self.rebuild(child, text)) != child}
        if not changes:
            return node
        if isinstance(node, list | tuple):
            return type(node)(changes.get(index, child) for index, child in enumerate(node))
        if isinstance(node, BaseModel):
            return node.model_copy(update=changes)
        return dataclasses.replace(node, **changes)

    def rebuild(self, node: Any, text: Callable[[str, bool], str] | None = None) -> Any:
        if isinstance(node, str):
            return (text or self._text)(node, False)
        if isinstance(node, bytes):
            from .archives import Rewriter

            rewriter = Rewriter(lambda part, binary: self._edit(part, binary, file=True))
            data = rewriter.rewrite(node)
            if rewriter.met_closed:
                _tell("Warning: an attached archive cannot be opened, so it was not searched for secrets.")
            return data
        if isinstance(node, Provenance):
            return self._provenance(node)
        is_plain = isinstance(node, BaseModel) and not (self._touched or self._named)
        return node if is_plain and not self._has_files else self._inside(node, text or self._text)


def _tell(message: str) -> None:
    if message not in known.told:
        known.told.add(message)
        logging.getLogger("gatebook").warning(message)


def _scrubbed(node: T) -> tuple[T, list[str]]:
    known.read_surroundings()
    while True:
        reading = _Pass(node)
        count = len(known.sought)
        new = reading.rebuild(node) if reading.is_needed else node
        if len(known.sought) == count:  # otherwise a file gave away a secret that may stand elsewhere too
            return new, list(reading.masked)


def scrub(node: T) -> T:
    """The same text, file, model, dataclass or container of those, with nothing private in it.

    Secrets are masked, the user's home becomes `~`, and a results file loses its host name. Beside an
    imported record, so does anyone's home. Standard error says what was masked, once.
    """
    new, masked = _scrubbed(node)
    for what in masked:
        _tell(f"Masked {what}.")
    return new


def secrets_in(node: object) -> list[str]:
    """What kinds of secret `scrub` would mask, in words: for what is sealed already, and cannot be."""
    return [what for what in _scrubbed(node)[1] if what not in (_HOME, _HOST)]


def came_from(original: str, stored: str) -> bool:
    """Whether scrubbing the one text could have given the other."""
    position = 0
    for piece in re.split(rf"{MASK}{{2,}}\d*|~", stored):
        if (position := original.find(piece, position)) < 0:
            return False
        position += len(piece)
    return original.endswith(piece)
