"""JSON as benchmark tools write it, with a line number in every refusal."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ...book.text import line_at
from ...book.yaml_read import MAX_DEPTH
from ...errors import UserError

MAX_TOKENS = 500_000  # strings and brackets
MAX_VALUES = 3_000_000

START = re.compile(r'\s*+(?://.*+\s*+)*+(\{\s*+(["}</]|\Z)|\[\s*+(\{|\[\s*+\[|\]\s*+\Z))')

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rf'[^"\[\]{{}}]*+(?:({_STRING})(\s*+:)?|([\[{{])|([\]}}]))', re.DOTALL)
_NOT_A_NUMBER = re.compile(rf"({_STRING})|-?\b(?:nan|inf)\b|-NaN", re.DOTALL)  # from C++ streams
_AFTER_COMMA = re.compile(r",\s*+[\]}]\Z")  # Python names this error only from 3.13

Step = str | int


class Shape(BaseModel):
    """The part of another tool's JSON that is used. Other keys are that tool's business."""

    model_config = ConfigDict(extra="ignore", strict=True)


S = TypeVar("S", bound=Shape)


def _walk(text: str, name: str) -> Iterator[tuple[list[Step], int]]:
    """The path and position of each key and each nested object or list, while the limits hold."""
    path: list[Step] = []
    keys: list[set[str]] = []

    def refuse(position: int, problem: str) -> UserError:
        return UserError(f"{name}:{line_at(text, position)}: {problem}")

    for count, token in enumerate(iter(_TOKEN.scanner(text).match, None)):  # type: ignore[attr-defined]
        string, colon, opening, closing = token.groups()
        if count >= MAX_TOKENS:
            raise refuse(
                token.end(), f"more than the limit of {MAX_TOKENS:,} strings and brackets. Split it."
            )
        if opening:
            if len(path) >= MAX_DEPTH:
                raise refuse(token.end(), f"nested deeper than the limit of {MAX_DEPTH} levels. Flatten it.")
            if path and isinstance(path[-1], int):
                path[-1] += 1
                yield path, token.end()
            path.append(-1 if opening == "[" else "")
            keys.append(set())
        elif closing and path:
            path.pop()
            keys.pop()
        elif colon and path:
            if string in keys[-1]:
                raise refuse(token.end(), f"duplicate key {string[:80]}: it appears twice. Keep one.")
            keys[-1].add(string)
            path[-1] = string[1:-1]
            yield path, token.end()


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) < 300 else float(digits)


def check_limits(text: str, name: str) -> None:
    if text.count(",") > MAX_VALUES:
        raise UserError(f"{name}: more than the limit of {MAX_VALUES:,} values. Split it.")
    for _ in _walk(text, name):
        pass


def parse(text: str, name: str) -> Any:
    check_limits(text, name)
    try:
        try:
            return json.loads(text, parse_int=_integer, strict=False)
        except json.JSONDecodeError as error:
            if not _NOT_A_NUMBER.match(text, error.pos):
                raise
        return json.loads(_NOT_A_NUMBER.sub(lambda m: m[1] or "NaN", text), parse_int=_integer, strict=False)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            problem = "more follows the end of the JSON. Keep one run in a file, and nothing else"
        elif text.startswith("/", error.pos):
            problem = "not valid JSON: a comment. Remove it"
        elif "trailing comma" in error.msg or _AFTER_COMMA.search(text, error.pos - 200, error.pos + 1):
            problem = "not valid JSON: a comma before a closing bracket. Remove it"
        else:
            problem = f"not valid JSON, perhaps cut short: {error.msg}. Export it again"
        raise UserError(f"{name}:{error.lineno}: {problem}.") from None


def _line_of(text: str, wanted: Sequence[Step]) -> int:
    found = 0
    for path, position in _walk(text, ""):
        if path == list(wanted[: len(path)]):
            found = position
    return line_at(text, found)


def shaped(shape: type[S], content: dict[str, Any], text: str, name: str) -> S:
    try:
        return shape.model_validate(content)
    except ValidationError as error:
        first = error.errors(include_url=False, include_context=False, include_input=False)[0]
    where = ".".join(map(str, first["loc"]))
    raise UserError(f"{name}:{_line_of(text, first['loc'])}: {where}: {first['msg']}. Export it again.")
