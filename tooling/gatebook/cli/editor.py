"""Getting a note's text from the author's editor, and keeping it if the note is refused."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..book.storage.text import read_text
from ..errors import UserError

# Not git's comment lines: in Markdown, a line that starts with # is a heading.
SCISSORS = "<!-- Write the note above this line, in Markdown. Everything from here on is left out."
_PREFIX = "gatebook-note-"


def is_kept(path: Path) -> bool:
    """Whether this is the kept text of a refused note, whose links were written for the working folder."""
    return path.name.startswith(_PREFIX)


def text_of(path: Path) -> str:
    return read_text(path).partition(SCISSORS)[0]


def save(text: str) -> Path:
    handle, name = tempfile.mkstemp(prefix=_PREFIX, suffix=".md")
    with os.fdopen(handle, "w", encoding="utf-8", errors="replace") as file:
        file.write(text)
    return Path(name)


def _kept_in(path: Path, problem: object) -> UserError:
    return UserError(f"{problem}\nYour text is kept. Edit it, then add: --file {shlex.quote(str(path))}")


@contextmanager
def kept_if_refused(path: Path) -> Iterator[Path]:
    """The file is deleted only once its note is written, or if it is empty."""
    try:
        yield path
    except UserError as error:
        if text_of(path).strip():
            raise _kept_in(path, error) from None
        path.unlink()
        raise
    path.unlink()


def _command() -> list[str]:
    setting = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip()
    if setting:
        try:
            return [setting] if Path(setting).is_file() else shlex.split(setting, posix=os.name != "nt")
        except (ValueError, OSError) as error:
            raise UserError(f"The editor {setting!r} cannot be understood: {error}.") from None
    usual = filter(None, map(shutil.which, ("editor", "nano", "vi", "notepad")))
    if sys.stdin.isatty() and (editor := next(usual, None)):
        return [editor]
    raise UserError("The note has no text. Give --text or --file, or set $EDITOR.")


def edit(guidance: str) -> Path:
    """A file that holds what the author wrote. It is the caller's to delete."""
    command, path = _command(), save(f"\n\n{SCISSORS}\n\n{guidance}\n-->\n")
    try:
        status = subprocess.run([*command, str(path)]).returncode
        problem = f"The editor {command[0]} exited with {status}, so no note was written." if status else None
    except OSError as error:
        problem = f"The editor {command[0]} cannot be run: {error.strerror}. Set $EDITOR, or give --text."
    except KeyboardInterrupt:
        problem = "Interrupted, so no note was written."
    if not path.exists() or not text_of(path).strip():
        path.unlink(missing_ok=True)
        raise UserError(problem or "The note was left empty, so nothing was written.")
    if problem:
        raise _kept_in(path, problem)
    return path
