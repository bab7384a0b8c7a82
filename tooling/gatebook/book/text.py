"""The one place where a user's file becomes text."""

import codecs
from pathlib import Path

from ..errors import UserError

MAX_FILE_BYTES = 16 * 2**20


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise UserError(f"{path}: larger than the limit of {limit // 2**20} MiB.")
    return data


def decode(data: bytes, name: str) -> str:
    """UTF-8 or UTF-16, with or without a BOM, and any line ends."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{name}:{line}: not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))
