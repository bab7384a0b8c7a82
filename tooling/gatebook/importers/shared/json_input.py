"""JSON as benchmark tools write it, with a line number in every refusal."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from ...book.storage.text import line_at
from ...book.storage.yaml_read import MAX_DEPTH
from ...errors import UserError

MAX_TOKENS = 500_000  # strings and brackets
MAX_VALUES = 3_000_000

START = re.compile(r'\s*+(?://.*+\s*+)*+(\{\s*+(["}</]|\Z)|\[\s*+(\{|\[\s*+\[|\]\s*+\Z))')

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TOKEN = re.compile(rf'[^"\[\]{{}}]*+(?:({_STRING})(\s*+:)?|([\[{{])|([\]}}]))', re.DOTALL)
_NOT_A_NUMBER = re.compile(rf"({_STRING})|-?\b(?:nan|inf)\b|-NaN", re.DOTALL)  # from C++ streams
_AFTER_COMMA = re.compile(r",\s*+[\]}]\Z")  # Python names this error only from 3.13
_WHOLE_RUN = re.compile(r'"(?:results|benchmarks)"\s*+:\s*+\[')

PathPart = str | int


class JsonShape(BaseModel):
    """The part of another tool's JSON that is used. Other keys are that tool's business."""

    model_config = ConfigDict(extra="ignore", strict=True)


S = TypeVar("S", bound=JsonShape)


def _walk(text: str, name: str, limit: float = math.inf) -> Iterator[tuple[list[PathPart], int]]:
    """The path and position of each key and each nested object or list, while the limits hold."""
    path: list[PathPart] = []
    keys: list[set[str]] = []

    def refuse(position: int, problem: str) -> UserError:
        return UserError(f"{name}:{line_at(text, position)}: {problem}")

    for count, token in enumerate(iter(_TOKEN.scanner(text).match, None)):  # type: ignore[attr-defined]
        string, colon, opening, closing = token.groups()
        if count >= limit:
            raise refuse(token.end(), f"more than the limit of {limit:,} strings and brackets. Split it.")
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
            is_counter = len(path) == 3 and path[0] == "benchmarks" and '"time_unit"' in keys[-1]
            if string in keys[-1] and not is_counter:
                raise refuse(token.end(), f"duplicate key {string[:80]}: it appears twice. Keep one.")
            keys[-1].add(string)
            path[-1] = string[1:-1]
            yield path, token.end()


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) < 300 else float(digits)


def _with_counters(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Google Benchmark writes a user's counters last in a row, even one named like its own `threads`."""
    row: dict[str, Any] = {}
    for key, value in pairs:
        row[f"{key}_counter" if key in row else key] = value
    return row


def check_limits(text: str, name: str, max_tokens: int | None = None) -> None:
    if text.count(",") > MAX_VALUES:
        raise UserError(f"{name}: more than the limit of {MAX_VALUES:,} values. Split it.")
    for _ in _walk(text, name, max_tokens or MAX_TOKENS):
        pass


def parse(text: str, name: str, max_tokens: int | None = None) -> Any:
    check_limits(text, name, max_tokens)
    hook = _with_counters if '"time_unit"' in text else None
    loads = partial(json.loads, parse_int=_integer, strict=False, object_pairs_hook=hook)
    try:
        try:
            return loads(text)
        except json.JSONDecodeError as error:
            if not _NOT_A_NUMBER.match(text, error.pos):
                raise
        return loads(_NOT_A_NUMBER.sub(lambda m: m[1] or "NaN", text))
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


def as_list(text: str) -> str | None:
    """JSON Lines as a JSON list with the same line numbers. None unless it starts with two table rows."""
    lines = text.split("\n") if text.lstrip().startswith("{") else []
    filled = [number for number, line in enumerate(lines) if line.strip()]
    if len(filled) < 2 or not lines[filled[0]].rstrip().endswith("}") or _WHOLE_RUN.search(lines[filled[0]]):
        return None
    for number in filled[:-1]:
        lines[number] += ","
    return "[{}]".format("\n".join(lines).rstrip())


def item_lines(text: str, inside: Sequence[PathPart]) -> list[int]:
    """The line on which each object of a list starts."""
    lines, line, last = [], 1, 0
    for path, position in _walk(text, ""):
        if path[:-1] == list(inside) and isinstance(path[-1], int):
            line, last = line + text.count("\n", last, position), position
            lines.append(line)
    return lines


def _line_of(text: str, wanted: Sequence[PathPart]) -> int:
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
