"""Do a gate's GPU medians agree with triton.testing.do_bench, for kernels over 100 µs?

python benchmarks/gpu_timer.py
"""

import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from triton.testing import do_bench

from gatebook import Case, gate
from gatebook.measure.runner import Request, Run

REPEATS = 3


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


def main() -> None:
    print(torch.cuda.get_device_name())
    for name, kernel in kernels():
        pairs = [(gate_median(kernel), do_bench(kernel, return_mode="median") / 1e3) for _ in range(REPEATS)]
        ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
        print(
            f"{name:18} gate {ours * 1e6:8.1f} µs do_bench {theirs * 1e6:8.1f} µs   {ours / theirs - 1:+.1%}"
        )


if __name__ == "__main__":
    main()
