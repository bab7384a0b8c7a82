"""What an importer is, and what it is given."""

import codecs
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from ...book.storage.text import (
    MAX_ATTACHMENT_BYTES,
    MAX_FILE_BYTES,
    decode,
    read_bytes,
    refuse_conflicts,
    too_large,
)
from ...errors import UserError
from . import json_input
from .draft import ImportedRun

SCRIPT_PREFIX = "window.BENCHMARK_DATA = "  # JSON follows it


def _check_large(data: bytes, name: str, encoding: str | None) -> None:
    """Only JSON may be larger than a record. Its limits are checked on a copy with a byte for each
    character, since a single emoji makes Python's text take four."""
    pieces = (data[start : start + 2**20] for start in range(0, len(data), 2**20))
    narrow = ""
    for piece in codecs.iterdecode(pieces, encoding or json.detect_encoding(data), "replace"):
        narrow += piece.lstrip("\ufeff").encode(errors="replace").decode("latin-1")
    if narrow.startswith(SCRIPT_PREFIX):  # a history, whose reader has its own limit
        return
    if not json_input.START.match(narrow):
        raise too_large(name, MAX_FILE_BYTES)
    json_input.check_limits(narrow, name)


class Source:
    """A file to import."""

    def __init__(self, path: Path, encoding: str | None = None, data: bytes | None = None) -> None:
        self.path, self.name, self.encoding = path, str(path), encoding
        self.data = read_bytes(path, MAX_ATTACHMENT_BYTES) if data is None else data
        if len(self.data) > MAX_FILE_BYTES:
            _check_large(self.data, self.name, encoding)
        self.text = decode(self.data, self.name, encoding)
        if not self.text or self.text.isspace():
            raise UserError(f"{path}: is empty. Check that the tool that wrote it finished.")

    @cached_property
    def json_text(self) -> str:
        return json_input.as_list(self.text) or self.text

    @cached_property
    def json_value(self) -> Any:
        """The JSON that the file holds, or None. JSON Lines are a list."""
        if not json_input.START.match(self.text):
            return None
        self.refuse_conflicts()
        return json_input.parse(self.json_text, self.name)

    @property
    def json(self) -> dict[str, Any]:
        """The JSON object that the file holds; empty if it holds something else."""
        return self.json_value if isinstance(self.json_value, dict) else {}

    def first_of(self, key: str) -> dict[str, Any]:
        """The first object in the JSON list `key`, if there is one."""
        items = self.json.get(key)
        return items[0] if isinstance(items, list) and items and isinstance(items[0], dict) else {}

    def refuse_conflicts(self) -> None:
        refuse_conflicts(self.text, self.name)


@dataclass(frozen=True)
class Format:
    tool: str
    looks_like: str  # for the message about a file that nothing recognises
    suffix: str  # of the attachment
    recognises: Callable[[Source], bool]
    read: Callable[[Source, ImportedRun], None]
    last_resort: bool = False  # asked only after the others have declined
    takes_columns: bool = False  # whether --columns and --unit apply
