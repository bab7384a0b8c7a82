"""Running a Command arm."""

import os
import re
import signal
import subprocess
import threading
import time
from contextlib import suppress

from .api import Command, Metric, Report, Unsupported

_METRIC = re.compile(
    r"^gatebook: *([\w.+-]+) *= *([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)"
    r" *(?!higher\b|lower\b)(\S*) *(higher|lower)? *$\n?",
    re.MULTILINE,
)


class WrongOutput(Exception):
    """An arm ran, and what it gave cannot be right."""


def _stop(process: "subprocess.Popen[bytes]") -> None:
    """End the program and whatever it started."""
    with suppress(ProcessLookupError, PermissionError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()


def run(command: Command) -> Report:
    """The program's standard output, with the metrics that it printed taken out, and its wall time."""
    argv = [os.fspath(part) if isinstance(part, os.PathLike) else str(part) for part in command.argv]
    env = {**os.environ, **{key: str(value) for key, value in command.env.items()}}
    pipe = subprocess.PIPE
    start = time.perf_counter()
    try:
        process = subprocess.Popen(
            argv,
            env=env,
            cwd=command.cwd,
            stdin=subprocess.DEVNULL,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
    except OSError as error:
        raise Unsupported(f"{argv[0]} could not be started: {error.strerror}") from None
    ended: list[float] = []

    def await_exit() -> None:  # a wait with a time limit polls, and would add up to 50 ms
        process.wait()
        ended.append(time.perf_counter())

    waiter = threading.Thread(target=await_exit, daemon=True)
    with process:
        try:
            waiter.start()
            out, err = process.communicate(timeout=command.timeout)
            waiter.join()
        except subprocess.TimeoutExpired:
            raise Unsupported(f"it ran past its time limit of {command.timeout:g} s") from None
        finally:
            _stop(process)
    if command.exit_status not in (None, process.returncode):
        last = err.decode(errors="replace").strip().rpartition("\n")[2][:200]
        wanted = f", not {command.exit_status}" if command.exit_status else ""
        raise WrongOutput(
            f"it exited with status {process.returncode}{wanted}" + (f": {last}" if last else "")
        )
    text = out.decode(errors="replace").replace("\r\n", "\n")
    metrics = {
        name: Metric(float(value), unit, "higher" if better == "higher" else "lower")
        for name, value, unit, better in _METRIC.findall(text)
    }
    return Report(_METRIC.sub("", text).strip(), metrics=metrics, time=ended[0] - start)
