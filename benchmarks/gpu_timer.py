"""Do a gate's GPU medians agree with triton.testing.do_bench, for kernels over 100 µs?

python benchmarks/gpu_timer.py
"""

import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from triton.testing import do_bench

from gatebook import Case, gate
from gatebook.measure.runner import Request, Run

REPEATS = 4
REST = 0.3  # a card at its power limit slows down, so each timing starts from rest


def kernels() -> Iterator[tuple[str, Callable[[], object]]]:
    x = torch.randn(16384, 8192, device="cuda", dtype=torch.bfloat16)
    square = x[:4096, :4096].contiguous()
    yield "add, 537 MB", lambda: x + 1
    yield "sum, 268 MB", lambda: x.sum(-1)
    yield "softmax, 537 MB", lambda: x.softmax(-1)
    yield "GEMM 4096³", lambda: square @ square
    yield "GEMM 8192³", lambda: x[:8192] @ x[8192:]


def gate_median(kernel: Callable[[], object]) -> float:
    @gate("How long does it take?")
    def timed() -> Iterator[Case]:
        yield Case({}, {"kernel": kernel}, seconds=0.1)

    run = Run(timed, Request("timed", Path.cwd(), device="cuda"), lambda pieces: None, lambda line: None)
    run.go()
    return statistics.median(run.draft.record().cases[0].arms[0].metrics["time"].samples)


def peer_median(kernel: Callable[[], object]) -> float:
    return do_bench(kernel, return_mode="median") / 1e3


def main() -> None:
    print(f"{torch.cuda.get_device_name()}; medians in µs, with the range over {REPEATS} timings")
    for name, kernel in kernels():
        found: dict[Callable[..., float], list[float]] = {gate_median: [], peer_median: []}
        for repeat in range(REPEATS):
            for timer in list(found)[:: -1 if repeat % 2 else 1]:
                time.sleep(REST)
                found[timer].append(timer(kernel) * 1e6)
        ours, theirs = (f"{statistics.median(x):.1f} ({min(x):.1f}–{max(x):.1f})" for x in found.values())
        gap = statistics.median(found[gate_median]) / statistics.median(found[peer_median]) - 1
        print(f"{name:18} gate {ours:26} do_bench {theirs:26} {gap:+.1%}")


if __name__ == "__main__":
    main()
