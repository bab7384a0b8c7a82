"""What transformers loads in place of a matrix: a tensor that knows only where its bytes are stored.

Loading casts, stacks, joins and splits tensors. An outline follows each of those that leaves the bytes in
runs, so what ends up in the model says where every parameter lies.
"""

import math
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map_only

from .checkpoint import Stored, StreamError, divide

_aten = torch.ops.aten
_UNCHANGED = {_aten.alias.default, _aten.detach.default, _aten.clone.default}

Parts = tuple[Stored, ...]


class Outline(Tensor):
    parts: Parts  # End to end they make it up. None are left once it has been rearranged.
    __torch_function__ = torch._C._disabled_torch_function_impl  # type: ignore[assignment]

    @staticmethod
    def __new__(cls, parts: Parts, shape: tuple[int, ...], dtype: torch.dtype) -> "Outline":
        outline = Tensor._make_wrapper_subclass(cls, shape, dtype=dtype, device=torch.device("cpu"))
        outline.parts = parts
        return outline

    def __repr__(self) -> str:  # type: ignore[override]
        return f"Outline({tuple(self.shape)}, {self.dtype})"

    def __deepcopy__(self, memo: dict[int, Any]) -> "Outline":
        return self

    def read(self) -> Tensor:
        if not self.parts:
            raise StreamError("transformers computes with a weight that it has rearranged while loading.")
        return torch.cat([part.read().flatten() for part in self.parts]).view(self.shape).to(self.dtype)

    @classmethod
    def __torch_dispatch__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:  # type: ignore[override]
        first, kwargs = args[0], kwargs or {}
        if func in _UNCHANGED:
            return cls(first.parts, first.shape, first.dtype)
        if func is _aten._to_copy.default:  # A second cast would round twice.
            dtype = kwargs.get("dtype") or first.dtype
            once = first.parts and first.dtype in (dtype, first.parts[0].dtype)
            return cls(first.parts if once else (), first.shape, dtype)
        if func._schema.is_mutable and isinstance(first, cls):
            raise StreamError("transformers changes a weight of this model in place while loading it.")
        if func._schema.is_mutable or func is _aten.equal.default:
            args, kwargs = tree_map_only(cls, cls.read, (args, kwargs))
            return func(*args, **kwargs)
        meta_args, meta_kwargs = tree_map_only(Tensor, _form, (args, kwargs))
        forms = func(*meta_args, **meta_kwargs)
        parts = iter(_follow(func, args, tree_leaves(forms)))
        return tree_map_only(Tensor, lambda form: cls(next(parts, ()), form.shape, form.dtype), forms)


def _form(tensor: Tensor) -> Tensor:
    return torch.empty(tensor.shape, dtype=tensor.dtype, device="meta")


def _follow(func: Any, args: Any, results: list[Tensor]) -> list[Parts]:
    """The parts of each result, if the operation only lays its operands' rows end to end."""
    if func in (_aten.stack.default, _aten.cat.default):
        operands, dim = args[0], args[1] if args[1:] else 0
        known = all(isinstance(each, Outline) and each.parts for each in operands)
        if known and len({(each.dtype, each.parts[0].dtype) for each in operands}) == 1:
            if dim == 0:
                return [tuple(part for each in operands for part in each.parts)]
            if dim == 1 and operands[0].dim() > 2:  # Each expert's projections, joined row-wise.
                rows = [divide(each.parts, [math.prod(each.shape[1:])] * len(each)) for each in operands]
                return [tuple(part for row in zip(*rows, strict=True) for parts in row for part in parts)]
    elif func in (_aten.split.Tensor, _aten.split_with_sizes.default) and args[0].parts and not any(args[2:]):
        return divide(args[0].parts, [each.numel() for each in results])
    elif func is _aten.slice.Tensor and args[0].parts and args[1:3] == (0, 0) and not args[4:]:
        return divide(args[0].parts, [results[0].numel()])  # A vocabulary without its padding.
    return []
