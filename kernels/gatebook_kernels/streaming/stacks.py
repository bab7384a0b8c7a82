"""The operations on a stack of experts that need only those that the router chose."""

from functools import partial
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor

if TYPE_CHECKING:
    from .tensor import StreamedTensor

GROUPED = {"aten::_grouped_mm", "transformers::grouped_mm_fallback"}


def are_ids(indices: list[Tensor | None]) -> bool:
    ids = indices[0]
    return (
        len(indices) == 1
        and type(ids) is Tensor
        and ids.dim() == 1
        and ids.dtype in (torch.int32, torch.int64)
    )


def are_groups(rows: Tensor, _stack: Tensor, offs: Tensor | None = None, *more: Any, **named: Any) -> bool:
    """Whether a grouped product gives each expert a run of rows, and nothing else."""
    plain = all(option is None for option in (*more, *named.values()))
    return plain and offs is not None and type(rows) is Tensor and rows.dim() == 2


def gather(stack: "StreamedTensor", ids: Tensor) -> Tensor:
    """`stack[ids]`, as in the `batched_mm` experts of transformers."""
    engine, _, weight, steps, *_ = stack.source
    chosen = ids.tolist() if engine.is_routing and not steps else []
    if not chosen or not 0 <= min(chosen) <= max(chosen) < weight.shape[0]:
        return stack.use(lambda whole: whole[ids], by_expert=True)
    use = stack.use_now()
    return engine.run_experts(use, weight, chosen, lambda *experts: stack.derive(torch.cat(experts)))


def multiply_groups(func: Any, rows: Tensor, stack: "StreamedTensor", offs: Tensor, **_unset: None) -> Tensor:
    """The `grouped_mm` experts of transformers. Cells lie anywhere, so each group is a call of its own."""
    engine, _, weight, *_ = stack.source
    ends = [0, *offs.tolist()] if engine.is_routing else [0]
    if not 0 < ends[-1] == len(rows):
        return stack.use(lambda whole: func(rows, whole, offs), by_expert=True)
    use, sizes = stack.use_now(), offs.diff(prepend=offs.new_zeros(1))

    def multiply(index: int, expert: Tensor) -> Tensor:
        return func(rows[ends[index] : ends[index + 1]], stack.derive(expert), sizes[index : index + 1])

    chosen = [index for index in range(len(ends) - 1) if ends[index] < ends[index + 1]]
    results = {
        i: engine.run_experts(use, weight, [i], partial(multiply, i)) for i in engine.route(use, chosen)
    }
    return torch.cat([results[index] for index in chosen])
