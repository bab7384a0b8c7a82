"""The one place where a user's file becomes text."""

import codecs
import os
import re
from pathlib import Path

from ..errors import UserError

MAX_FILE_BYTES = 16 * 2**20
MAX_ATTACHMENT_BYTES = 64 * 2**20

CONFLICT_MARKER = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)

_BOMS = {  # UTF-32 first: its little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def too_large(name: str, limit: int) -> UserError:
    return UserError(f"{name}: larger than the limit of {limit // 2**20} MiB. Split it, or leave some out.")


def conflicted(name: str, line: int) -> UserError:
    return UserError(f"{name}:{line}: holds merge-conflict markers. Restore one side of the merge with git.")


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit:
                raise too_large(str(path), limit)
            data = file.read(size + 1)
            if len(data) > size:  # a pipe has no size
                data += file.read(limit + 1 - len(data))
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}. Check the path.") from None
    if len(data) > limit:
        raise too_large(str(path), limit)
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
    binary = UserError(f"{name}: is a binary file, not text. Save or export it as UTF-8 text.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == fallback and b"\0" in data:
            raise binary from None
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = "cut short" if len(data) == error.end else "in a legacy encoding such as Windows-1252"
        raise UserError(
            f"{name}:{line}: not valid {encoding.upper()} text; it may be {cause}. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise binary
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # `copy` on Windows ends a file with Ctrl-Z
    if "\r" in text:  # CR CR LF is what a CRLF writer leaves in a file opened as text on Windows
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))
