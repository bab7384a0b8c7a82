"""Do a gate's GPU medians agree with triton.testing.do_bench, for kernels over 100 µs?"""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from gatebook import Case, Report, UserError, gate, speedup
from gatebook.measure.gate.request import Request
from gatebook.measure.run.leader import run_here

REST = 0.3  # a card at its power limit slows down, so each timing starts from rest
AGREE = 1.05

Kernel = Callable[[], object]


def _kernels() -> Iterator[tuple[str, Kernel]]:
    import torch

    x = torch.randn(16384, 8192, device="cuda", dtype=torch.bfloat16)
    square = x[:4096, :4096].contiguous()
    yield "add, 537 MB", lambda: x + 1
    yield "sum, 268 MB", lambda: x.sum(-1)
    yield "softmax, 537 MB", lambda: x.softmax(-1)
    yield "GEMM 4096³", lambda: square @ square
    yield "GEMM 8192³", lambda: x[:8192] @ x[8192:]


def _ours(kernel: Kernel) -> Report:
    timed = gate("How long does it take?")(lambda: [Case({}, {"kernel": kernel}, inputs=(), seconds=0.1)])
    draft = run_here(
        timed, Request("timed", Path.cwd(), device="cuda"), lambda pieces: None, lambda line: None
    )
    return Report(time=statistics.median(draft.record().cases[0].arms[0].metrics["time"].samples or []))


def _peers(kernel: Kernel) -> Report:
    from triton.testing import do_bench

    return Report(time=do_bench(kernel, return_mode="median") / 1e3)


def _rested(timer: Callable[[Kernel], Report], kernel: Kernel) -> Report:
    time.sleep(REST)
    return timer(kernel)


@gate(
    "Do a gate's GPU medians agree with do_bench's?",
    rules=[
        speedup("gatebook", over="do_bench", at_least=1 / AGREE, label="No more than 5% above do_bench"),
        speedup("do_bench", over="gatebook", at_least=1 / AGREE, label="No more than 5% below do_bench"),
    ],
    needs=["torch", "triton"],
)
def gpu_timer(device: str, quick: bool) -> Iterator[Case]:
    if device != "cuda":
        raise UserError("The gpu-timer gate needs a GPU.")
    for name, kernel in list(_kernels())[: 1 if quick else None]:
        arms = {"gatebook": partial(_rested, _ours, kernel), "do_bench": partial(_rested, _peers, kernel)}
        yield Case({"kernel": name}, arms, inputs=(), rounds=6, seconds=0.1)
