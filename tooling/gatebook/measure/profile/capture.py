"""One round of profiling an arm, inside a worker. What the profilers give is read by the leader."""

import cProfile
import marshal
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ..arm import commands, waiting
from ..arm.contender import Contender
from ..gate.api import Command, Enclosing
from ..machine.clock import now
from . import functions

MOST_TRACED = 10  # calls in one of torch's traces


@dataclass
class Capture:
    calls: int
    counts: "functions.Counts"
    overhead: float  # seconds that cProfile adds to each call of any function
    path: list[str] = field(default_factory=lambda: [*sys.path, str(Path.cwd())])
    facts: dict[str, float] = field(default_factory=dict)  # of one call
    trace: bytes = b""  # torch's, in Chrome's format
    traced: int = 0  # calls in it
    compiled: list[dict[str, Any]] = field(default_factory=list)  # Triton's kernels that the arm launches


def _nothing() -> None:
    pass


def _call_all(batch: list[Callable[[], Any]], complete: Callable[[Any], Any] | None = None) -> float:
    start = now()
    for function in batch:
        result = function()
        if complete:
            complete(result)
    return now() - start


def _overhead() -> float:
    batch: list[Callable[[], Any]] = [_nothing] * 100
    profiled = min(cProfile.Profile().runcall(_call_all, batch) for _ in range(3))
    return max(0, profiled - _call_all(batch)) / len(batch)


@contextmanager
def _triton_launches(found: list[dict[str, Any]]) -> Iterator[None]:
    """Only the compiled kernel knows its spills. Triton asks it for `launch_metadata` at every launch."""
    kind: Any = getattr(sys.modules.get("triton.compiler.compiler"), "CompiledKernel", None)
    if not (original := getattr(kind, "launch_metadata", None)):
        yield
        return
    launched = {}

    def noting(kernel: Any, *given: Any, **named: Any) -> Any:
        launched[id(kernel)] = kernel
        return original(kernel, *given, **named)

    kind.launch_metadata = noting
    try:
        yield
    finally:
        kind.launch_metadata = original
    for kernel in launched.values():
        with suppress(AttributeError):
            found.append({"name": kernel.name, "registers": kernel.n_regs, "spills": kernel.n_spills})
            code = kernel.src.fn.fn.__code__
            found[-1] |= {"file": code.co_filename, "line": code.co_firstlineno}


def _add_trace(found: Capture, contender: Contender, torch: Any) -> None:
    """`torch.profiler` wraps this profiler, and spends seconds importing Inductor."""
    device = "cuda" if waiting.cuda_in_use() else None
    batch = [contender.ready() for _ in range(min(found.calls, MOST_TRACED))]
    if device:
        torch.cuda.synchronize()
    profiler = torch.autograd.profiler.profile(use_device=device, use_kineto=True, record_shapes=True)
    with _triton_launches(found.compiled), profiler:
        _call_all(batch, contender.complete)
    with tempfile.TemporaryDirectory() as folder:
        profiler.export_chrome_trace(f"{folder}/trace.json")
        found.trace, found.traced = Path(folder, "trace.json").read_bytes(), len(batch)


def _of_callable(contender: Contender, calls: int) -> Capture:
    calls, torch = 1 if contender.needs_preparing else calls, sys.modules.get("torch")
    complete = contender.complete if contender.is_async or contender.is_lazy else None

    def batch() -> list[Callable[[], Any]]:
        ready = [contender.ready() for _ in range(calls)]
        if torch and waiting.cuda_in_use():
            torch.cuda.synchronize()
        return ready

    facts = {"host_time": _call_all(batch(), complete) / calls} if waiting.cuda_in_use() else {}
    profiler = cProfile.Profile()
    profiler.runcall(_call_all, batch(), complete)
    found = Capture(calls, functions.counts(profiler), _overhead(), facts=facts)
    if torch:
        _add_trace(found, contender, torch)
    return found


def _of_command(contender: Contender, command: Command) -> Capture:
    """Every Python that the command starts leaves its counts in the folder."""
    contender.ready()
    found = Capture(1, [], _overhead(), facts=commands.launch(command, discard=True, memory=True).usage)
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(functions.__file__, Path(folder, "sitecustomize.py"))
        given = {**os.environ, **command.env}.get("PYTHONPATH")
        env = {**command.env, "PYTHONPATH": os.pathsep.join([folder, *([given] if given else [])])}
        contender.ready()
        commands.run(replace(command, env=env, timeout=None), discard=True)
        for file in Path(folder).glob("*.counts"):
            found.counts += [row for row in marshal.loads(file.read_bytes()) if folder not in row[0][1]]
    return found


def capture(contender: Contender, calls: int) -> Capture:
    if isinstance(contender.arm, Enclosing):
        found: Capture = contender.arm.within(lambda work: _of_callable(work, calls))
        return found
    command = contender.arm.call
    return _of_command(contender, command) if isinstance(command, Command) else _of_callable(contender, calls)
