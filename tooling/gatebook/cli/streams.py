"""Standard output and error, made safe to pipe."""

import io
import os
import sys
from typing import Any, TextIO

from ..errors import UserError


class _OutputPipe(io.FileIO):
    """Drops what its reader no longer wants, so that `gatebook run x | head` keeps its own exit code."""

    given_up = False
    terminal = False  # once closed, it fails every write

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.given_up else super().write(data)
        except OSError as error:
            self.given_up = True
            if isinstance(error, BrokenPipeError) or self.terminal:
                return len(data)
            raise UserError(f"The output cannot be written: {error.strerror}.") from None


def _safe(stream: TextIO | None) -> TextIO:
    if stream is None:  # closed by the shell
        return io.TextIOWrapper(io.FileIO(os.devnull, "w"), "utf-8", "replace")
    if stream not in (sys.__stdout__, sys.__stderr__) or not isinstance(stream, io.TextIOWrapper):
        return stream
    # UTF-8 always: an ASCII locale or a Windows pipe cannot take µs or a name.
    if stream.isatty() and sys.platform == "win32":  # its console is no file
        stream.reconfigure(encoding="utf-8", errors="replace")
        return stream
    pipe = _OutputPipe(stream.fileno(), "w", closefd=False)
    pipe.terminal = stream.isatty()
    return io.TextIOWrapper(io.BufferedWriter(pipe), "utf-8", "replace", line_buffering=True)


def install() -> None:
    sys.stdout, sys.stderr = _safe(sys.stdout), _safe(sys.stderr)
