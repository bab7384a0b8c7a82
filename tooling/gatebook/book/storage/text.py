"""The one place where a user's file becomes text."""

import io
import json
import os
import re
from collections import Counter
from pathlib import Path

from ...errors import UserError
from ...record import schema
from . import counting

MAX_FILE_BYTES = 16 * 2**20
MAX_RECORD_BYTES = 96 * 2**20
MAX_RECORD_TEXT_BYTES = 32 * 2**20  # of that, outside the lists of samples and of rounds
MAX_ATTACHMENT_BYTES = 64 * 2**20
MAX_NODES = 1_200_000  # keys and values; a list or mapping counts twice, since it costs two events
MAX_LISTED = 9_000_000  # samples and rounds in lists as Gatebook writes them; the other limits leave them out

CONFLICT_MARKER = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)


class FileError(UserError):
    """A problem at a known place in a file."""

    def __init__(self, name: str, line: int | None, problem: str) -> None:
        super().__init__(name, line, problem)
        self.name, self.line, self.problem = name, line, problem

    def __str__(self) -> str:
        return f"{self.name}{f':{self.line}' if self.line else ''}: {self.problem}"


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def too_large(name: str, limit: int) -> UserError:
    return FileError(
        name, None, f"larger than the limit of {limit // 2**20} MiB. Split it, or leave some out."
    )


def conflicted(name: str, line: int) -> UserError:
    return FileError(name, line, "holds merge-conflict markers. Restore one side of the merge with git.")


def refuse_conflicts(text: str, name: str) -> None:
    if ("<<<<<<<" in text or ">>>>>>>" in text) and (marker := CONFLICT_MARKER.search(text)):
        raise conflicted(name, line_at(text, marker.start()))


def too_many(name: str, line: int, limit: int, what: str) -> UserError:
    return FileError(name, line, f"more than the limit of {limit:,} {what}. Split the data.")


def check_record_size(data: bytes, name: str) -> None:
    def refuse(position: int, limit: int, what: str) -> UserError:
        return too_many(name, data.count(b"\n", 0, position) + 1, limit, what)

    if len(data) > MAX_RECORD_BYTES:
        raise too_large(name, MAX_RECORD_BYTES)
    if len(data) <= MAX_NODES:  # too short to pass any limit by much
        return
    if (outside := counting.bytes_outside_samples(data)) > MAX_RECORD_TEXT_BYTES:
        raise too_large(f"{name}, apart from its samples", MAX_RECORD_TEXT_BYTES)
    listed: Counter[str] = Counter()
    for kind, position, length in counting.lists(data):
        listed[kind] += length
        if listed["samples"] > schema.MAX_SAMPLES:
            raise refuse(position, schema.MAX_SAMPLES, "samples")
        if listed.total() > MAX_LISTED:
            raise refuse(position, MAX_LISTED, "samples and rounds")
    if outside > MAX_NODES and (past := counting.past_nodes(data, MAX_NODES)) is not None:
        raise refuse(past, MAX_NODES, "keys and values")


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """The default limit is that of the file's kind: a record's, or any other file's."""
    is_record = limit is None and path.name == "record.yaml"
    if limit is None:
        limit = MAX_RECORD_BYTES if is_record else MAX_FILE_BYTES
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise too_large(str(path), limit)
            data = file.read(size + 1)
            if len(data) > size:  # a pipe has no size
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise FileError(str(path), None, f"cannot be read: {error.strerror}. Check the path.") from None
    if len(data) > limit:
        raise too_large(str(path), limit)
    if is_record:
        check_record_size(data, str(path))
    return data


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """By default UTF-8, 16 or 32, with any line ends. Other code pages are never guessed."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding or json.detect_encoding(data)).read()
    except UnicodeError as error:
        raise FileError(
            name,
            data.count(b"\n", 0, getattr(error, "start", 0)) + 1,
            f"not valid {encoding or 'UTF-8'} text; it may be cut short, binary or in a legacy encoding "
            "such as Windows-1252. Save it as UTF-8.",
        ) from None
    if "\0" in text:
        raise FileError(name, None, "is a binary file, not text. Save or export it as UTF-8 text.")
    return text.lstrip("\ufeff")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))
