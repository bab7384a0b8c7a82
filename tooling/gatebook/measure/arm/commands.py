"""Running a Command arm."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...errors import suggest
from ..gate.api import PEAK_MEMORY, Clocked, Command, Metric, Unsupported
from ..machine.clock import now
from . import printed_metrics
from .failures import CannotStart, TimedOut, WrongOutput

LINGER = 1.0  # seconds to go on reading a pipe that a detached process still holds open

# A program's peak starts at that of the process it was forked from, so a small one stands in between.
_GO_BETWEEN = """
import os, signal, sys, time
start = time.perf_counter()
if (child := os.fork()) == 0:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execvp(sys.argv[1], sys.argv[1:])
_, status, usage = os.wait4(child, 0)
seconds, peak = time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
used = usage.ru_utime, usage.ru_stime, usage.ru_minflt + usage.ru_majflt
print("\\0gatebook", os.waitstatus_to_exitcode(status), seconds, peak, *used, file=sys.stderr)
"""
_ITS_REPORT = re.compile(r"\0gatebook (\S+) (\S+) (\d+) (\S+) (\S+) (\d+)\n")
_USAGE = (PEAK_MEMORY, "user_time", "system_time", "page_faults")
# Python's, C++'s, Go's and Rust's last words. A warning that it tries again with less does not count.
_OUT_OF_MEMORY = re.compile(
    r"^(\[rank\d+\]: )?[\w.]*(MemoryError\b|Error: .*(out of|can't allocate) memory)|std::bad_alloc$"
    r"|^fatal error: .*out of memory|^memory allocation of \d+ bytes failed"
    r"|(out of|cannot allocate) memory.*\Z",
    re.MULTILINE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Launch:
    report: Clocked
    failure: Exception | None  # why the arm is wrong, or was not measured
    usage: dict[str, float] = field(default_factory=dict)  # of the system, if `memory` was asked for
    complaint: str = ""  # its standard error

    def result(self) -> Clocked:
        if self.failure:
            raise self.failure
        return self.report


@dataclass(frozen=True, kw_only=True)
class Tried(Command):
    """`first` is its first call. Unless that printed metrics, later output is discarded, as by hyperfine."""

    first: Launch = field(repr=False)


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


def _kills() -> list[str]:
    """Linux's count of the processes that it has killed for want of memory."""
    with suppress(OSError):
        return re.findall(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE)
    return []


def _failure(command: Command, status: int, complaint: str, *, killed: bool) -> Exception | None:
    if command.exit_status in (None, status):
        return None
    if killed or _OUT_OF_MEMORY.search(complaint):
        return Unsupported("it ran out of memory")
    last = complaint.rpartition("\n")[2][:200]
    wanted = f", not {command.exit_status}" if command.exit_status else ""
    return WrongOutput(f"it exited with status {status}{wanted}" + (f": {last}" if last else ""))


def launch(command: Command, *, discard: bool = False, memory: bool = False) -> Launch:
    """The program's standard output, its metrics and its time. With `memory`, its peak is among those."""
    argv = [os.fspath(part) if isinstance(part, os.PathLike) else str(part) for part in command.argv]
    argv = [sys.executable, "-I", "-S", "-c", _GO_BETWEEN, *argv] if memory else argv
    out, err, kills = None if discard else _Pipe(), _Pipe(), _kills()
    failure: Exception | None = None
    try:
        status, seconds = _execute(command, argv, out, err)
    except (TimedOut, CannotStart) as error:
        status, seconds, failure = 0, 0.0, error
    finally:
        text, complaint = out.close() if out else "", err.close()
    peak, usage = {}, {}
    if memory and (found := _ITS_REPORT.search(complaint)):
        status, seconds, peak = int(found[1]), float(found[2]), {PEAK_MEMORY: Metric(int(found[3]), "B")}
        usage = dict(zip(_USAGE, map(float, found.groups()[2:]), strict=True))
    killed = status in (-9, 128 + 9) and _kills() != kills
    failure = failure or _failure(command, status, _ITS_REPORT.sub("", complaint).strip(), killed=killed)
    report = printed_metrics.report(text, seconds)
    if not (failure or discard):
        printed_metrics.refuse_unread(report, complaint)
    return Launch(replace(report, metrics={**peak, **report.metrics}), failure, usage, complaint)


def run(command: Command, *, discard: bool = False, memory: bool = False) -> Clocked:
    return launch(command, discard=discard, memory=memory).result()
