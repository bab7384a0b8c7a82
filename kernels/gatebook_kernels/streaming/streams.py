"""The compute and copy streams. On the CPU they are two threads, and a mark is the time."""

import time
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import numpy as np
import torch
from torch import Tensor

# A point in a stream's work: a CUDA event, or a reading of the host's clock.
Mark = Any


class Streams:
    """Work is done by the time its call returns, so there is never anything to wait for."""

    def mark_compute(self) -> Mark:
        return time.perf_counter()

    def mark_copy(self) -> Mark:
        return time.perf_counter()

    def follow_caller(self) -> None:
        """Make later marks cover the stream that the caller is on."""

    def copy_after(self, mark: Mark) -> None: ...

    def compute_after(self, mark: Mark) -> None: ...

    def host_after(self, mark: Mark) -> None: ...

    def bind_copier(self) -> None:
        """Make the calling thread the one that copies."""

    def copying(self) -> AbstractContextManager[object]:
        """Have another thread's copies go where that one's do."""
        return nullcontext()

    def copy(self, targets: list[Tensor], sources: list[Tensor]) -> None:
        # Tensor.copy_ would start a second team of threads beside the one that computes.
        for target, source in zip(targets, sources, strict=True):
            np.copyto(target.numpy(), source.numpy())

    def drain(self) -> None: ...

    def seconds(self, start: Mark, end: Mark) -> float:
        return end - start


class CudaStreams(Streams):
    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._copy = torch.cuda.Stream(device)
        self._compute = torch.cuda.current_stream(device)

    def follow_caller(self) -> None:
        if torch._C._cuda_getCurrentRawStream(self._device.index) != self._compute.cuda_stream:
            current = torch.cuda.current_stream(self._device)
            current.wait_stream(self._compute)
            self._compute = current

    def mark_compute(self) -> Mark:
        self.follow_caller()
        return self._compute.record_event(torch.cuda.Event(enable_timing=True))

    def mark_copy(self) -> Mark:
        return self._copy.record_event(torch.cuda.Event(enable_timing=True))

    def copy_after(self, mark: Mark) -> None:
        self._copy.wait_event(mark)

    def compute_after(self, mark: Mark) -> None:
        self._compute.wait_event(mark)

    def host_after(self, mark: Mark) -> None:
        mark.synchronize()

    def bind_copier(self) -> None:
        torch.cuda.set_stream(self._copy)

    def copying(self) -> AbstractContextManager[object]:
        return torch.cuda.stream(self._copy)

    def copy(self, targets: list[Tensor], sources: list[Tensor]) -> None:
        torch._foreach_copy_(targets, sources, non_blocking=True)

    def drain(self) -> None:
        self._copy.synchronize()
        self._compute.synchronize()

    def seconds(self, start: Mark, end: Mark) -> float:
        return start.elapsed_time(end) / 1e3
