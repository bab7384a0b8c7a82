"""Reaching the text in an attachment, also inside a zip or a compressed file."""

import bz2
import codecs
import copy
import gzip
import io
import json
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

MAX_UNPACKED_BYTES = 256 * 2**20

_STREAMS: dict[bytes, tuple[Callable[..., Any], Callable[[bytes], bytes]]] = {
    b"\x1f\x8b\x08": (gzip.open, partial(gzip.compress, mtime=0)),
    b"BZh9": (bz2.open, bz2.compress),
    b"\xfd7zXZ\0": (lzma.open, lzma.compress),
}
_SAMPLES = rb"(\[[-+\d\s.,eE]{1000,}+)"  # most of a large results file
_DAMAGED = (OSError, EOFError, ValueError, RuntimeError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


class Rewriter:
    """Passes each text in a file through `edit`, which is also told whether the file is binary.
    A file in which nothing changes keeps its bytes."""

    def __init__(self, edit: Callable[[str, bool], str]) -> None:
        self._edit, self._room = edit, MAX_UNPACKED_BYTES
        self.met_binary = False  # a picture or the like, whose words need not be in its bytes
        self.met_closed = False  # an archive that is damaged, encrypted, too large or too deep

    def rewrite(self, data: bytes, depth: int = 4) -> bytes:
        stream = next((pair for magic, pair in _STREAMS.items() if data.startswith(magic)), None)
        if stream or data.startswith(b"PK\x03\x04"):
            try:
                if not depth:
                    raise ValueError("too deep")
                if not stream:
                    return self._zip(data, depth)
                inner = self._read(stream[0](io.BytesIO(data)))
                return data if (new := self.rewrite(inner, depth - 1)) == inner else stream[1](new)
            except _DAMAGED:
                self.met_closed = True
        return self._plain(data)

    def _read(self, file: Any) -> bytes:
        with file:
            data = file.read(max(0, self._room) + 1)
        self._room -= len(data)
        if self._room < 0:
            raise ValueError("too large")
        return data

    def _zip(self, data: bytes, depth: int) -> bytes:
        members, changed = [], False
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for info in archive.infolist():
                old, entry = self._read(archive.open(info)), copy.copy(info)
                new, entry.filename = self.rewrite(old, depth - 1), self._edit(info.filename, False)
                changed |= (new, entry.filename) != (old, info.filename)
                members.append((entry, new))
        if not changed:
            return data
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            for entry, content in members:
                archive.writestr(entry, content)
        return packed.getvalue()

    def _plain(self, data: bytes) -> bytes:
        if (encoding := json.detect_encoding(data)).startswith("utf-16") and len(data) % 2 == 0:
            text = data.decode(encoding, "surrogatepass")
            if data.startswith((codecs.BOM_LE, codecs.BOM_BE)) or (text[:200].isascii() and "\0" not in text):
                return (
                    data
                    if (new := self._edit(text, False)) == text
                    else new.encode(encoding, "surrogatepass")
                )
        binary = b"\0" in data or data.startswith(b"%PDF")
        self.met_binary |= binary
        pieces, done = [], 0
        spans = [found.span() for found in re.finditer(_SAMPLES, data)]
        for start, end in zip([0, *(e for _, e in spans)], [*(s for s, _ in spans), len(data)], strict=True):
            text = data[start:end].decode("latin-1" if binary else "utf-8", "surrogateescape")
            if (new := self._edit(text, binary)) != text:
                pieces += [data[done:start], new.encode("latin-1" if binary else "utf-8", "surrogateescape")]
                done = end
        return b"".join([*pieces, data[done:]]) if pieces else data
