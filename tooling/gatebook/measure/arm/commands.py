"""Running a Command arm."""

import os
import re
import shutil
import signal
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...errors import UserError, suggest
from ..gate.api import Command, Metric, Report, Unsupported
from ..machine.clock import now

_METRIC = re.compile(
    r"^gatebook: *([\w.+-]+) *= *([-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf|infinity)\b))"
    r" *(?!higher\b|lower\b)(\S*) *(higher|lower)? *$\n?",
    re.MULTILINE | re.IGNORECASE,
)
LINGER = 1.0  # seconds to go on reading a pipe that a detached process still holds open


class WrongOutput(Exception):
    """An arm ran, and what it gave cannot be right."""


class TimedOut(Unsupported):
    """A program was stopped at its time limit."""


class CannotStart(UserError):
    """A program is missing, or may not be run."""


class Discarding(Command):
    """Its output is discarded, as by hyperfine, once the first call has shown that it holds no metrics."""


class _Pipe:
    """Read by a thread that starts before the clock does."""

    def __init__(self) -> None:
        reading, self.writing = os.pipe()
        self._chunks: list[bytes] = []
        self._reader = threading.Thread(target=self._read, args=(reading,), daemon=True)
        self._reader.start()

    def _read(self, descriptor: int) -> None:
        while chunk := os.read(descriptor, 2**20):
            self._chunks.append(chunk)
        os.close(descriptor)

    def close(self) -> str:
        os.close(self.writing)
        self._reader.join(LINGER)
        return b"".join(self._chunks).decode(errors="replace").replace("\r\n", "\n")


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """End the program and whatever it started."""
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def _cannot_start(command: Command, error: OSError) -> CannotStart:
    program = str(command.argv[0])
    if command.cwd is not None and not Path(command.cwd).is_dir():
        return CannotStart(f"{program} could not be started: its cwd, {command.cwd}, is not a folder.")
    hint = ""
    if isinstance(error, FileNotFoundError):
        folder, name = os.path.split(program)
        here = Path(command.cwd or ".", folder)
        folders = [here] if folder else map(Path, os.get_exec_path({**os.environ, **command.env}))
        known = {path.name for each in folders if each.is_dir() for path in each.glob("*")}
        if name in known:
            hint = " Its interpreter or loader is missing."
        elif (here / name).is_file():
            hint = f" Did you mean ./{name}?"
        elif (near := suggest(name, known)).startswith("Did you mean"):
            hint = f" {near}"
    return CannotStart(f"{program} could not be started: {error.strerror}.{hint}")


def _program(command: Command, name: str) -> str | None:
    """Found before the clock starts. In another folder or environment, that is left to Popen."""
    return None if command.cwd or command.env or os.name != "posix" else shutil.which(name)


def _execute(command: Command, argv: list[str], out: _Pipe | None, err: _Pipe) -> tuple[int, float]:
    """The exit status and the seconds until the exit. What the program left running is not waited for."""
    env = {**os.environ, **{key: str(value) for key, value in command.env.items()}} if command.env else None
    started: list[subprocess.Popen[bytes]] = []
    limit = command.timeout and min(command.timeout, threading.TIMEOUT_MAX)
    ended, late = threading.Event(), threading.Event()

    def watch() -> None:  # a wait with a time limit polls, and would add up to 50 ms
        while not ended.wait(0.01 if late.is_set() else limit):
            late.set()
            for process in started:
                _stop(process)

    threading.Thread(target=watch, daemon=True).start()
    nothing = os.open(os.devnull, os.O_RDWR)
    try:
        launch: partial[subprocess.Popen[bytes]] = partial(
            subprocess.Popen,
            argv,
            executable=_program(command, argv[0]),
            stdin=nothing,
            stdout=out.writing if out else nothing,
            stderr=err.writing,
            env=env,
            cwd=command.cwd,
            start_new_session=True,
        )
        start = now()
        started.append(launch())
        status = started[0].wait()
        seconds = now() - start
    except OSError as error:
        raise _cannot_start(command, error) from None
    finally:
        ended.set()
        os.close(nothing)
        for process in started:
            _stop(process)
            process.wait()
    if late.is_set():
        raise TimedOut(f"it ran past its time limit of {command.timeout:g} s")
    return status, seconds


def located(command: Command) -> Command:
    """A program named by a relative path that is not here is run from the top of the repository."""
    program = Path(command.argv[0])
    if command.cwd is None and len(Path(f"x{command.argv[0]}").parts) > 1 and not program.exists():
        top = next((folder for folder in Path.cwd().parents if (folder / ".git").exists()), None)
        if top and (top / program).exists():
            return replace(command, cwd=top)
    return command


def run(command: Command, launcher: Sequence[str] = (), *, discard: bool = False) -> Report:
    """The program's standard output, with the metrics that it printed taken out, and its wall time."""
    argv = [os.fspath(part) if isinstance(part, os.PathLike) else str(part) for part in command.argv]
    out, err = None if discard else _Pipe(), _Pipe()
    try:
        status, seconds = _execute(command, [*launcher, *argv], out, err)
    finally:
        text, complaint = out.close() if out else "", err.close()
    if command.exit_status not in (None, status):
        last = complaint.strip().rpartition("\n")[2][:200]
        wanted = f", not {command.exit_status}" if command.exit_status else ""
        raise WrongOutput(f"it exited with status {status}{wanted}" + (f": {last}" if last else ""))
    metrics = {
        name: Metric(float(value), unit, better.lower() or None)
        for name, value, unit, better in _METRIC.findall(text)
    }
    return Report(_METRIC.sub("", text).strip(), metrics=metrics, time=seconds)
