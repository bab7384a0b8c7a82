"""What the launcher and the generated code agree on: the arguments, and the working memory in bytes."""

import ctypes
from dataclasses import dataclass

import torch

from .jit import InstructionSet

LINE = 64  # bytes of a cache line, and of the widest vector

_ADDRESSES = "q k v out partials scratch lengths mask sinks"  # 0 for a tensor that is absent
_STRIDES = "q_request q_head k_request k_head k_row v_request v_head v_row"
_COUNTS = "tasks kv_heads task_heads keys window slices slice_keys scratch_bytes ticket"


class Arguments(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int64) for name in f"{_ADDRESSES} {_STRIDES} {_COUNTS}".split()),
        *((name, ctypes.c_double) for name in ("scale", "softcap")),
    )


@dataclass(frozen=True)
class Variant:
    """What the code is generated for."""

    instructions: InstructionSet
    dtype: torch.dtype
    group: int  # query heads for each KV head
    key_size: int
    value_size: int
    capped: bool

    @property
    def sum_dtype(self) -> torch.dtype:
        return torch.float64 if self.dtype == torch.float64 else torch.float32

    @property
    def out_dtype(self) -> torch.dtype:
        """Not every processor can round to fp16, so PyTorch does."""
        return self.sum_dtype if self.dtype == torch.float16 else self.dtype

    @property
    def item(self) -> int:
        return self.sum_dtype.itemsize

    @property
    def block(self) -> int:
        """Keys that are used at a time. Their scores fill whole vectors."""
        return max(8, self.instructions.vector_bytes // self.item)

    @property
    def query_bytes(self) -> int:
        return round_up(self.key_size * self.item, 2 * LINE)

    @property
    def partial_bytes(self) -> int:
        """A head's result for a slice: a line for its peak, one for its total, and its weighted values."""
        return 2 * LINE + round_up(self.value_size * self.item, 2 * LINE)

    def scratch_bytes(self, task_heads: int, slice_keys: int) -> int:
        """A thread's queries, their scores, and its list of keys."""
        head = self.query_bytes + slice_keys * self.item
        return round_up(self.group * task_heads * head + slice_keys * 8, LINE)


def round_up(size: int, unit: int) -> int:
    return -(-size // unit) * unit
