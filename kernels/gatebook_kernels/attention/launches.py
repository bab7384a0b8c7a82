"""Launches that are worked out once for a shape, so that an eager call spends little time on the host.

Triton's own launch binds, specialises and hashes every argument on every call. That takes ten times as long
as a small attention kernel runs.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import torch

from .device import selected

MOST_PLANS = 1024  # a cache that grows by a key a step leaves one behind each time
Planned = TypeVar("Planned")


def planned(plan: Callable[..., Planned]) -> Callable[..., Planned]:
    """Remember `plan(tensors, *options)` by the options and by the tensors' layouts.

    A layout is all but a tensor's values and address: type, device, shape, strides and alignment.
    `tensors` is a tuple in which some may be None. The result must not keep any of them alive.
    """
    plans: dict[tuple[Any, ...], Planned] = {}

    @wraps(plan)
    def remembered(tensors: tuple[Any, ...], *options: Any) -> Planned:
        key = (
            options,
            *[x is None or (x.dtype, x.device, x.shape, x.stride(), x.data_ptr() & 15) for x in tensors],
        )
        found = plans.get(key)
        if found is None:
            if len(plans) >= MOST_PLANS:
                plans.clear()
            found = plans[key] = plan(tensors, *options)
        return found

    return remembered


class Launch:
    """A kernel with its grid, its options and all but its leading arguments, which each call supplies.

    Every call runs what Triton compiled for the first, so their tensors must have the same layouts.
    """

    def __init__(self, kernel: Any, grid: tuple[int, ...], device: torch.device, **fixed: Any) -> None:
        self._kernel, self._grid, self._device, self._fixed = kernel, (*grid, 1, 1)[:3], device, fixed
        self._repeat: Callable[..., None] | None = None

    def __call__(self, *leading: Any) -> None:
        if self._repeat and torch.cuda.current_device() == self._device.index:
            self._repeat(leading)
            return
        with selected(self._device):
            compiled = self._kernel[self._grid](*leading, **self._fixed)
        # AMD's backend also specialises on how large a tensor's storage is.
        if self._device.type == "cuda" and not torch.version.hip:
            self._repeat = self._repeater(compiled, len(leading))

    def _repeater(self, compiled: Any, given: int) -> Callable[..., None]:
        """What `compiled[grid](...)` does, less its look-ups of the device and of profilers' hooks."""
        from triton.runtime import driver

        run, current_stream = compiled.run, driver.active.get_current_stream
        grid, index = self._grid, self._device.index
        about = compiled.function, compiled.packed_metadata, None, None, None
        trailing = [self._fixed[name] for name in self._kernel.arg_names[given:]]
        return lambda leading: run(*grid, current_stream(index), *about, *leading, *trailing)
