"""Launches that are worked out once for a shape, so that an eager call spends little time on the host.

Triton's own launch binds, specialises and hashes every argument on every call. That takes ten times as long
as a small attention kernel runs.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from types import SimpleNamespace
from typing import Any, TypeVar

import torch

from .device import selected

MOST_PLANS = 1024  # a cache that grows by a key a step leaves one behind each time
MOST_ADDRESSES = 128  # for one tensor of one plan: a deep model has one in each layer
KNOWN_LAUNCHERS = ("3.6.", "3.9.")  # of Triton, on which `_short_cut` has been tested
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


class KernelLaunch:
    """A kernel with its grid, its options and all but its leading arguments, which each call supplies.

    Every call runs what Triton compiled for the first, so their tensors must have the same layouts.
    `blocks` makes TMA descriptors of the first few.
    """

    def __init__(
        self,
        kernel: Any,
        grid: tuple[int, ...],
        device: torch.device,
        blocks: Sequence[Any] = (),
        /,
        **fixed: Any,
    ) -> None:
        self._kernel, self._grid, self._device, self._fixed = kernel, (*grid, 1, 1)[:3], device, fixed
        self._blocks = blocks
        self._repeat: Callable[..., None] | None = None

    def __call__(self, *leading: Any) -> None:
        if self._repeat and torch.cuda.current_device() == self._device.index:
            self._repeat(leading)
            return
        with selected(self._device):
            compiled = self._kernel[self._grid](*self._described(leading), **self._fixed)
        # AMD's backend also specialises on how large a tensor's storage is.
        if self._device.type == "cuda" and not torch.version.hip:
            self._repeat = self._repeater(compiled, len(leading))

    def _described(self, leading: tuple[Any, ...]) -> list[Any]:
        described = [describe(x) for describe, x in zip(self._blocks, leading, strict=False)]
        return [*described, *leading[len(described) :]]

    def _repeater(self, compiled: Any, given: int) -> Callable[..., None]:
        import triton

        trailing = [self._fixed[name] for name in self._kernel.arg_names[given:]]
        if triton.__version__.startswith(KNOWN_LAUNCHERS):
            return _short_cut(compiled, self._grid, self._device.index, self._blocks, trailing)
        public = compiled[self._grid]
        return lambda leading: public(*self._described(leading), *trailing)


def _short_cut(
    compiled: Any, grid: tuple[int, ...], device: int, blocks: Sequence[Any], trailing: list[Any]
) -> Callable[..., None]:
    """`compiled[grid](...)` without profilers' hooks, and with each TMA descriptor encoded once an address.

    Encoding four of them takes longer than the launch, and PyTorch hands out the same few addresses again.
    """
    from triton.backends.nvidia.driver import make_tensordesc_arg
    from triton.runtime import driver

    run, current_stream = compiled.run, driver.active.get_current_stream
    known: list[dict[int, Any]] = [{} for _ in blocks]
    if blocks:  # a launcher that takes them encoded
        kinds = list(compiled.src.signature.values())
        kinds[: len(blocks)] = [("nvTmaDesc", *["i32"] * each.rank, *["i64"] * each.rank) for each in blocks]
        source = SimpleNamespace(signature=dict(enumerate(kinds)))
        run = driver.active.launcher_cls(source, compiled.metadata._replace(tensordesc_meta=None))
    about = compiled.function, compiled.packed_metadata, None, None, None
    unused = [None] * (make_tensordesc_arg.__code__.co_argcount - 2)

    def encode(place: int, x: torch.Tensor) -> tuple[Any, ...]:
        if len(known[place]) >= MOST_ADDRESSES:
            known[place].clear()
        encoded = make_tensordesc_arg(blocks[place](x), compiled.metadata.tensordesc_meta[place], *unused)
        return known[place].setdefault(x.data_ptr(), tuple(encoded))

    def repeat(leading: tuple[Any, ...]) -> None:
        arguments = [*leading, *trailing]
        for place, by_address in enumerate(known):
            arguments[place] = by_address.get(leading[place].data_ptr()) or encode(place, leading[place])
        run(*grid, current_stream(device), *about, *arguments)

    return repeat
