"""Plain data to YAML that people can read and that every YAML reader takes the same way.

The few forms needed are written here, not by a YAML library: those leave text such as `cuda:0` and
`1234e56` unquoted, and take seconds over one large record.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...errors import UserError
from . import yaml_read

_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9_./+-]*+( [A-Za-z0-9_./+-]++)*+")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}  # words of YAML 1.1
_BEYOND_ASCII = re.compile(r"[^ -~]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_BARE_EXPONENT = re.compile(r"([\[ ]-?[0-9])e")
_LONGEST_KEY = 250  # YAML looks at most 1,024 bytes ahead for a key's colon


def _escape(match: re.Match[str]) -> str:
    code = ord(match[0])
    return match[0] if match[0].isprintable() else f"\\u{code:04x}" if code < 2**16 else f"\\U{code:08x}"


def _scalar(value: Any) -> str:
    if isinstance(value, float):
        digits, e, exponent = repr(value).partition("e")  # YAML 1.1 reads 1e-05 as text
        return digits + ("" if "." in digits else ".0") + e + exponent
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and value.lower() not in _RESERVED:
        return value
    if _SURROGATE.search(value):
        raise UserError("Some of the text is not valid Unicode, so it cannot be stored. Nothing was written.")
    quoted = json.dumps(value, ensure_ascii=False)  # one line, so that grep finds a whole sentence
    return quoted if quoted.isprintable() else _BEYOND_ASCII.sub(_escape, quoted)


def _fits_a_block(text: str) -> bool:
    """Editors trim line ends and replace tabs, so only text without either is written line by line."""
    return (
        "\n" in text
        and text[0] not in " \n"
        and not text.endswith("\n\n")
        and all(line.isprintable() and not line.endswith(" ") for line in text.split("\n"))
    )


def _short(value: Any) -> bool:
    if isinstance(value, str):
        return len(value) < 40 and "\n" not in value
    return not isinstance(value, list | dict)


def _inline(value: Any) -> str | None:
    """The value on one line, unless it reads better on several."""
    if isinstance(value, list):
        if set(map(type, value)) == {float}:  # samples, of which there may be millions
            text = repr(value)
            return _BARE_EXPONENT.sub(r"\1.0e", text) if "e" in text else text
        return f"[{', '.join(map(_scalar, value))}]" if all(map(_short, value)) else None
    if isinstance(value, dict):
        if len(value) > 4 or not all(map(_short, (*value, *value.values()))):
            return None
        return "{" + ", ".join(f"{_scalar(key)}: {_scalar(item)}" for key, item in value.items()) + "}"
    return None if isinstance(value, str) and _fits_a_block(value) else _scalar(value)


def _entry(head: str, value: Any, indent: str) -> Iterator[str]:
    """A value after its key or its dash. `indent` is that of its own lines."""
    if (inline := _inline(value)) is not None:
        yield f"{head} {inline}"
    elif isinstance(value, str):
        yield f"{head} |" if value.endswith("\n") else f"{head} |-"
        yield from (line and indent + line for line in value.removesuffix("\n").split("\n"))
    else:
        lines = _block(value, indent)
        yield f"{head} {next(lines).removeprefix(indent)}" if head.endswith("-") else head
        yield from lines


def _block(node: list[Any] | dict[str, Any], indent: str) -> Iterator[str]:
    if isinstance(node, list):
        for item in node:
            yield from _entry(f"{indent}-", item, indent + "  ")
        return
    for name, value in node.items():
        key = _scalar(name)
        if len(key) > _LONGEST_KEY:
            yield f"{indent}? {key}"
            key = ""
        yield from _entry(f"{indent}{key}:", value, indent + "  ")


def render(content: dict[str, Any]) -> str:
    return ("\n".join(_block(content, "")) or "{}") + "\n"


def dump(content: dict[str, Any]) -> str:
    """The text of a file, read back once to prove that it says the same."""
    text = render(content)
    try:
        same = yaml_read.parse(text, "the new file") == content
    except UserError as error:
        raise UserError(f"Nothing was written, because it could not be read again: {error}") from None
    if not same:
        raise UserError("Nothing was written: a value, such as an infinite number, cannot be stored.")
    return text
