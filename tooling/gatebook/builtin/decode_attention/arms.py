"""The shapes of the decode-attention gate, and its cases for the Triton kernel."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil

import torch
from torch import Tensor

from gatebook import Arm, Case, Metric
from gatebook_kernels.attention import decode

from ..attention.accuracy import output_accuracy
from ..attention.peers import fa4, fa4_version
from ..attention.reference import attention
from ..attention.shared import sdpa

Attend = Callable[[Tensor, Tensor, Tensor], Tensor]

# Input sets take turns until this many times the L2 cache has gone by, so no call finds its own there.
L2_TURNOVERS = 4
MOST_INPUT_SETS = 200


@dataclass(frozen=True)
class Shape:
    batch: int
    keys: int
    heads: int
    kv_heads: int
    head_dim: int
    layout: str = "BHSD"

    @property
    def params(self) -> dict[str, int | str]:
        return {"batch": self.batch, "keys": self.keys, "kv_heads": self.kv_heads, "layout": self.layout}

    def inputs(self, device: str, dtype: torch.dtype) -> tuple[Tensor, Tensor, Tensor]:
        def cache() -> Tensor:
            if self.layout == "BSHD":
                return draw(self.batch, self.keys, self.kv_heads, self.head_dim).transpose(1, 2)
            return draw(self.batch, self.kv_heads, self.keys, self.head_dim)

        draw = partial(torch.randn, device=device, dtype=dtype)
        return draw(self.batch, self.heads, 1, self.head_dim), cache(), cache()


def two_products(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return ((q * q.shape[-1] ** -0.5) @ k.mT).softmax(-1) @ v


def folded(attend: Attend, q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """The heads of a group as the queries of one head."""
    return attend(q.view(*k.shape[:2], -1, q.shape[-1]), k, v).reshape(q.shape)


def against_eager(out: Tensor, *inputs: Tensor, lengths: Tensor | None = None) -> dict[str, Metric]:
    ratio = output_accuracy(out, *inputs, lengths=lengths).ratio
    # An output that is not finite is for the check against the reference to report.
    return {"error_over_eager": Metric(ratio, "×")} if ratio < float("inf") else {}


def cuda_case(shape: Shape, kv_mb: int) -> Case:
    from gatebook_kernels.attention.decode_details.launch import plan_for

    q, k, v = first = shape.inputs("cuda", torch.bfloat16)
    kv_bytes = k.nbytes + v.nbytes
    count = ceil(L2_TURNOVERS * torch.cuda.get_device_properties(q.device).L2_cache_size / kv_bytes)
    sets = [first, *(shape.inputs("cuda", q.dtype) for _ in range(min(count, MOST_INPUT_SETS)))]

    def rotating(attend: Attend) -> list[Callable[[], Tensor]]:
        return [partial(attend, *inputs) for inputs in sets]

    peers: dict[str, Attend] = {backend: partial(sdpa, backend) for backend in ("cudnn", "flash")}
    peers |= {"fa4": fa4} if fa4_version() else {}
    return Case(
        {"batch": shape.batch, "keys": shape.keys, "kv_mb": kv_mb},
        arms={
            **{name: Arm(rotating(attend), peer=True) for name, attend in peers.items()},
            "unfused": Arm(rotating(partial(folded, two_products)), variant="heads folded"),
            "gatebook": Arm(
                rotating(decode),
                variant=f"Triton, {plan_for(q, k)}",
                values=against_eager(decode(*first), *first),
            ),
        },
        reference=lambda: attention(q, k, v, dtype=torch.float64),
        bytes_moved=kv_bytes,
        seconds=0.5,
    )


def interpreter_case() -> Case:
    """The GPU kernel on awkward lengths, with NaN past each. Checked, never timed."""
    from gatebook_kernels.attention.decode_details.launch import plan_for, split_kv_decode

    q, k, v = Shape(batch=3, keys=160, heads=6, kv_heads=2, head_dim=64).inputs("cpu", torch.float16)
    lengths = torch.tensor([129, 0, 1])
    for request, length in enumerate(lengths.tolist()):
        k[request, :, length:] = v[request, :, length:] = torch.nan
    call = partial(split_kv_decode, q, k, v, lengths=lengths)
    ours = Arm(
        call,
        variant=f"Triton's interpreter, {plan_for(q, k, ragged=True)}",
        values=against_eager(call(), q, k, v, lengths=lengths),
    )
    return Case(
        {"kernel": "interpreted"},
        arms={"gatebook": ours},
        reference=lambda: attention(q, k, v, lengths=lengths, dtype=torch.float64),
        timer="none",
    )
