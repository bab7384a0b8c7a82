"""The one place where a user's file becomes text."""

import codecs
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

_BOMS = {  # UTF-32 first: its little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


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


def encoding_of(data: bytes, fallback: str) -> str:
    for mark, encoding in _BOMS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + min(len(data), 4096) // 16:
        return "utf-16-le" if odd > even else "utf-16-be"
    return fallback


def decode(data: bytes, name: str, fallback: str = "utf-8") -> str:
    """UTF-8 or UTF-16, with or without a BOM, and any line ends. Other code pages are never guessed."""
    encoding = encoding_of(data, fallback)
    binary = FileError(name, None, "is a binary file, not text. Save or export it as UTF-8 text.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == fallback and b"\0" in data:
            raise binary from None
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = "cut short" if len(data) == error.end else "in a legacy encoding such as Windows-1252"
        raise FileError(
            name, line, f"not valid {encoding.upper()} text; it may be {cause}. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise binary
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # `copy` on Windows ends a file with Ctrl-Z
    if "\r" in text:  # CR CR LF is what a CRLF writer leaves in a file opened as text on Windows
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))
