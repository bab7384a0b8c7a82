"""Ids made from names. Workers import this module."""

import re
import unicodedata
from collections.abc import Iterable


def slug(name: str, taken: Iterable[str] = ()) -> str:
    """An id for `name` that is safe in an address, a URL and a file name, and is not in `taken`."""
    kept = "".join(c if c.isalnum() or c in "_.+" else "-" for c in unicodedata.normalize("NFC", name))
    kept = "".join(c if unicodedata.category(c) != "No" else "-" for c in kept)  # ½ and ² are not \w
    stem = re.sub("-+", "-", kept)[:80].lstrip("-.+").rstrip("-.") or "x"
    used = taken if isinstance(taken, set | dict) else set(taken)
    found, count = stem, 1
    while found in used:
        count += 1
        found = f"{stem}-{count}"
    return found


def gate_part(gate: str) -> str:
    """The gate's name as a record's id spells it."""
    return slug(gate)[:50].rstrip("-.")


def record_id(when: str, gate: str, ending: str) -> str:
    """`2026-01-10-softmax-3fa9c1`, from a day or a time, and six hexadecimal digits."""
    return f"{when[:10]}-{gate_part(gate)}-{ending}"


def gate_in(record: str) -> str:
    """The `gate_part` of a record's id."""
    return record[11:-7]
