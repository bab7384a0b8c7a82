"""The compute and copy streams. On the CPU they are two threads and a mark is the time."""

import time
from typing import Any

import numpy as np
import torch
from torch import Tensor

# A point in a stream's work: a CUDA event, or a reading of the host's clock.
Mark = Any


class Streams:
    """Work is done by the time its call returns, so there is never anything to wait for."""

    def begin(self, timed: bool) -> None:
        self.origin = time.perf_counter()

    def mark_compute(self) -> Mark:
        return time.perf_counter()

    def mark_copy(self) -> Mark:
        return time.perf_counter()

    def compute_after(self, mark: Mark) -> None: ...

    def copy_after(self, mark: Mark) -> None: ...

    def host_after(self, mark: Mark) -> None: ...

    def bind_copier(self) -> None:
        """Make the calling thread the one that copies."""

    def copy(self, target: Tensor, source: Tensor) -> None:
        # Tensor.copy_ would start a second team of threads beside the one that computes.
        np.copyto(target.numpy(), source.numpy())

    def drain(self) -> None: ...

    def seconds(self, mark: Mark) -> float:
        """Since `begin`, for a timed step that has been drained."""
        return mark - self.origin


class CudaStreams(Streams):
    def __init__(self, device: torch.device) -> None:
        self._device = device
        self._copy = torch.cuda.Stream(device)
        self._compute = torch.cuda.current_stream(device)

    def begin(self, timed: bool) -> None:
        self._timed = timed
        self._compute = torch.cuda.current_stream(self._device)
        self._start = self.mark_compute()
        # A new slot may be memory that earlier kernels are still using.
        self._copy.wait_event(self._start)
        if timed:
            self._start.synchronize()
        super().begin(timed)

    def mark_compute(self) -> Mark:
        return self._compute.record_event(torch.cuda.Event(enable_timing=self._timed))

    def mark_copy(self) -> Mark:
        return self._copy.record_event(torch.cuda.Event(enable_timing=self._timed))

    def compute_after(self, mark: Mark) -> None:
        self._compute.wait_event(mark)

    def copy_after(self, mark: Mark) -> None:
        self._copy.wait_event(mark)

    def host_after(self, mark: Mark) -> None:
        mark.synchronize()

    def bind_copier(self) -> None:
        torch.cuda.set_stream(self._copy)

    def copy(self, target: Tensor, source: Tensor) -> None:
        target.copy_(source, non_blocking=True)

    def drain(self) -> None:
        self._copy.synchronize()
        self._compute.synchronize()

    def seconds(self, mark: Mark) -> float:
        return self._start.elapsed_time(mark) / 1e3
