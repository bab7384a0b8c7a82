"""Launches that are worked out once for a shape, so that an eager call spends little time on the host.

Triton's own launch binds, specialises and hashes every argument on every call. That takes ten times as long
as a small attention kernel runs.
"""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

import torch

from .device import selected

MOST_PLANS = 1024  # a cache that grows by a key a step leaves one behind each time
MOST_ADDRESSES = 128  # for one tensor of one plan: a deep model has one in each layer
Planned = TypeVar("Planned")
Encoder = Callable[[Any], Sequence[Any]]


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
        if self._device.type == "cuda" and not torch.version.hip and hasattr(compiled, "packed_metadata"):
            self._repeat = self._repeater(compiled, leading)

    def _repeater(self, compiled: Any, first: tuple[Any, ...]) -> Callable[..., None]:
        from triton.runtime import driver

        run, current_stream = compiled.run, driver.active.get_current_stream
        grid, index = self._grid, self._device.index
        about = compiled.packed_metadata, None, None, None  # and no profiler's hooks
        trailing = [self._fixed[name] for name in self._kernel.arg_names[len(first) :]]
        if not _has_known_launcher(run):
            usual = compiled.function, *about
            return lambda leading: run(*grid, current_stream(index), *usual, *leading, *trailing)
        bare, encoders = _unwrapped(compiled, first)
        loaded = compiled.function, run.launch_cooperative_grid, run.launch_pdl, None, None, *about

        def repeat(leading: tuple[Any, ...]) -> None:
            encoded: list[Any] = []
            for encode, argument in zip(encoders, leading, strict=True):
                encoded += encode(argument)
            bare(*grid, current_stream(index), *loaded, *encoded, *trailing)

        return repeat


def _has_known_launcher(run: Any) -> bool:
    """Triton 3.6's, for a kernel that needs no scratch memory. Other versions go through their own."""
    import triton

    return triton.__version__.startswith("3.6.") and not (run.global_scratch_size or run.profile_scratch_size)


def _unwrapped(compiled: Any, leading: tuple[Any, ...]) -> tuple[Callable[..., None], list[Encoder]]:
    """The launcher in C, and what makes its arguments of each leading one.

    The Python around it encodes every TMA descriptor anew, which costs more than the launch.
    """
    bare, described = compiled.run.launch, iter(getattr(compiled.metadata, "tensordesc_meta", None) or ())
    if inspect.isfunction(bare):
        bare = inspect.getclosurevars(bare).nonlocals["launcher"]

    def encoder(argument: Any) -> Encoder:
        if hasattr(argument, "block_shape"):
            return _descriptor_encoder(next(described))
        return (lambda x: (x.data_ptr(),)) if isinstance(argument, torch.Tensor) else (lambda x: (x,))

    return bare, [encoder(argument) for argument in leading]


def _descriptor_encoder(metadata: dict[str, Any]) -> Encoder:
    """Only the address differs between calls, and PyTorch's allocator hands out the same few again."""
    from triton.backends.nvidia.driver import make_tensordesc_arg

    by_address: dict[int, Sequence[Any]] = {}

    def encode(descriptor: Any) -> Sequence[Any]:
        found = by_address.get(address := descriptor.base.data_ptr())
        if found is None:
            if len(by_address) >= MOST_ADDRESSES:
                by_address.clear()
            found = by_address[address] = make_tensordesc_arg(descriptor, metadata)
        return found

    return encode
