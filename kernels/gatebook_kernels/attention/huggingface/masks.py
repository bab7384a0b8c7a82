"""The masks that models get: always eager attention's, with a `Pattern` for the kernels beside them.

Models branch on the implementation's name, and treat one that they do not know as they treat `eager`. SDPA's
masks, which are boolean or left out, are safe only under SDPA's name.
"""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor
from torch._guards import CompileContext
from torch.utils._pytree import tree_map_only
from transformers.masking_utils import eager_mask

from ..inputs import traced
from .patterns import Pattern, pattern_of

_METADATA = {
    "shape",
    "size",
    "dim",
    "ndim",
    "numel",
    "dtype",
    "device",
    "is_cuda",
    "requires_grad",
    "grad_fn",
}
_METADATA |= {"is_floating_point", "is_nested", "layout", "is_sparse", "__len__"}
_ALL = slice(None)


def make_mask(**options: Any) -> Tensor:
    pattern = pattern_of(options)
    if pattern is not None and pattern.shown is not None and not options.get("allow_is_causal_skip"):
        return _of_static_step(pattern, pattern.shown, options.get("dtype") or torch.float32)
    # A static cache advances its offset in place.
    options |= {name: x.clone() for name, x in options.items() if "offset" in name and isinstance(x, Tensor)}
    blank = torch.full((), torch.nan, dtype=options.get("dtype"), device=options.get("device"))

    def build() -> Tensor:
        return eager_mask(**options | {"allow_is_bidirectional_skip": False})

    if pattern is None:
        return build()
    if traced(blank):  # a compiler drops a mask that nothing uses
        mask = build().contiguous()
        mask.gatebook_pattern = pattern  # type: ignore[attr-defined]
        return mask

    def last_rows(rows: int) -> Tensor:
        offset = options.get("q_offset", 0) + options["q_length"] - rows
        return make_mask(**options | {"q_length": rows, "q_offset": offset, "allow_is_causal_skip": False})

    return LazyMask.of(blank, pattern, build, last_rows)


def _of_static_step(pattern: Pattern, shown: Tensor, dtype: torch.dtype) -> Tensor:
    """A plain tensor, as the step is about to be compiled. It waits for the host, so build nothing twice."""
    with nullcontext() if traced(shown) else torch.inference_mode(False):  # as in `LazyMask.dense`
        zeros = shown.new_zeros(pattern.shape, dtype=dtype)
        mask = torch.where(shown[:, None, None], zeros, torch.finfo(dtype).min)
    mask.gatebook_pattern = pattern  # type: ignore[attr-defined]
    return mask


def pattern_in(mask: Tensor) -> Pattern | None:
    """None for a mask that the model or its caller has made or changed."""
    pattern = getattr(mask, "gatebook_pattern", None)
    if isinstance(mask, LazyMask):
        return None if mask.built is not None and (traced(mask.built) or mask.built._version) else pattern
    count = _traced_changes if torch.compiler.is_dynamo_compiling() else _changes
    return None if pattern is None or count(mask).shape[0] else pattern


def _changes(mask: Tensor) -> Tensor:
    """No elements, and a row for each change in place. Dynamo hides that count, but not a result's shape."""
    return mask.new_empty(0 if mask.is_inference() else mask._version, 0)


_traced_changes = torch.library.custom_op("gatebook::mask_changes", _changes, mutates_args=())
_traced_changes.register_fake(_changes)


class LazyMask(Tensor):
    """A mask that is built when something first reads it: it takes memory in the square of the length."""

    gatebook_pattern: Pattern
    build: Callable[[], Tensor]
    last_rows: Callable[[int], Tensor] | None
    blank: Tensor
    built: Tensor | None

    @classmethod
    def of(
        cls,
        blank: Tensor,
        pattern: Pattern,
        build: Callable[[], Tensor],
        last_rows: Callable[[int], Tensor] | None = None,
    ) -> "LazyMask":
        """`blank` is a NaN of the mask's dtype and device: what a reader that evaded this class would see."""
        mask = blank.expand(pattern.shape).as_subclass(cls)
        vars(mask).update(blank=blank, gatebook_pattern=pattern, build=build, last_rows=last_rows, built=None)
        return mask

    def dense(self) -> Tensor:
        if self.built is None:
            with torch.inference_mode(False):  # so that it counts changes in place
                self.built = self.build().detach()
        return self.built

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        name = (func.__self__ if func.__name__ == "__get__" else func).__name__
        # The compiler examines the inputs of a layer that is compiled on its own.
        examined = not torch.compiler.is_dynamo_compiling() and CompileContext.try_get() is not None
        if examined or name in _METADATA:
            with torch._C.DisableTorchFunctionSubclass():
                return func(*args, **kwargs)
        mask = args[0] if args else None
        if isinstance(mask, cls) and mask.built is None:
            if name == "contiguous":
                return mask
            if name == "to" and (blank := mask.blank.to(*args[1:], **kwargs)).is_floating_point():
                same = blank is mask.blank
                return mask if same else cls.of(blank, mask.gatebook_pattern, lambda: mask.dense().to(blank))
            # Gemma 4 keeps only the last queries for the layers that share keys and values.
            if name == "__getitem__" and mask.last_rows and (rows := _last_rows(args[1], mask.shape[2])):
                return mask if rows == mask.shape[2] else mask.last_rows(rows)
        args, kwargs = tree_map_only(cls, cls.dense, (args, kwargs))
        return func(*args, **kwargs)


def _last_rows(index: Any, queries: int) -> int:
    """How many queries `index` keeps, if it keeps the last ones and all else; otherwise 0."""
    if not (isinstance(index, tuple) and len(index) == 4 and all(isinstance(each, slice) for each in index)):
        return 0
    start, stop, step = index[2].indices(queries)
    return queries - start if (stop, step) == (queries, 1) and index[0] == index[1] == index[3] == _ALL else 0
