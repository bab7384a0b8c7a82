"""The decode-attention gate's timed cases on the CPU."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

from gatebook import Arm, Case
from gatebook_kernels.attention import decode
from gatebook_kernels.attention.cpu.launch import prepare_cpu_decode
from gatebook_kernels.attention.launches import planned

from ..attention.reference import attention
from .arms import Attend, Shape, against_eager, folded, two_products

FP32_TOLERANCE = 1e-4
# From here on K outgrows a core's own cache, and the unfused path is faster in another order.
HEAD_BY_HEAD_BYTES = 2**21
SQUARE = 256  # the side of a matrix that stays in a core's cache
SECONDS = 0.6
LONG_KEYS, LONG_ROUNDS = 2**14, 8  # there a call of `flash` can take most of a second


def flash(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    return scaled_dot_product_attention(q, k, v, enable_gqa=q.shape[1] != k.shape[1])


def unfused(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """A row a query head. Broadcasting K and V over a group would copy them, so it takes several calls."""
    if q.shape[1] == k.shape[1]:
        return two_products(q, k, v)
    keys, values = k.flatten(0, 1).mT, v.flatten(0, 1)
    rows = (q * q.shape[-1] ** -0.5).view(len(keys), -1, 1, q.shape[-1])
    if k.nbytes < HEAD_BY_HEAD_BYTES:  # a call for each member of the groups: the fewest calls
        weights = torch.stack([member.bmm(keys) for member in rows.unbind(1)]).softmax(-1)
        return torch.stack([member.bmm(values) for member in weights.unbind()], dim=1).view(q.shape)
    # A call for each KV head, which then stays in the cache while its group reads it.
    keys, values = (x[:, None].expand(-1, rows.shape[1], -1, -1) for x in (keys, values))
    weights = torch.stack(list(map(torch.bmm, rows, keys))).softmax(-1)
    return torch.stack(list(map(torch.bmm, weights, values))).view(q.shape)


@planned
def _in_one_slice(tensors: tuple[Tensor, Tensor, Tensor]) -> Attend:
    q, k, v = tensors
    return prepare_cpu_decode(q, k, v, q.shape[3] ** -0.5, slice_keys=k.shape[2])


def tuned_unfused(q: Tensor, k: Tensor, v: Tensor) -> Tensor:
    """The kernel's own loops with no tiles: all of the scores, their softmax, and then the product with V."""
    return _in_one_slice((q, k, v))(q, k, v)


def cpu_cases(shape: Shape, dtype: str, threads: Sequence[int]) -> Iterator[Case]:
    """A case for each number of threads. The claim's arms run in fp32, on the first."""
    q, k, v = inputs = shape.inputs("cpu", getattr(torch, dtype))
    paths: dict[str, Attend] = {"flash": flash, "gatebook-unfused": tuned_unfused}
    claimed: dict[str, Attend] = {"unfused": unfused}
    if shape.heads != shape.kv_heads:
        paths["flash-folded"], claimed["unfused-folded"] = (
            partial(folded, flash),
            partial(folded, two_products),
        )
    # PyTorch sums bf16 more slowly than it reads it, so the same bytes are summed as fp32.
    keys, values = (torch.empty(0).set_(x.untyped_storage()) for x in (k, v))
    rows = -(-2 * q.numel() * shape.keys // SQUARE**2)
    tall, square, product = torch.randn(rows, SQUARE), torch.randn(SQUARE, SQUARE), torch.empty(rows, SQUARE)
    fixed = {
        "gatebook": Arm(partial(decode, *inputs), values=against_eager(decode(*inputs), *inputs)),
        "read": Arm(lambda: (keys.sum(), values.sum()), variant="only sums K and V", checked=False),
        "multiply": Arm(
            partial(torch.mm, tall, square, out=product),
            variant="as many FLOPs in an fp32 GEMM",
            values={"bytes_moved": tall.nbytes + square.nbytes + product.nbytes},  # not K's and V's
            checked=False,
        ),
    }
    reference = cache(lambda: attention(q, k, v, dtype=torch.float64))
    for count in threads:
        torch.set_num_threads(count)
        others = paths | claimed if (dtype, count) == ("float32", threads[0]) else paths
        # Flash is also the default here. It is pinned around the whole case, so that no arm pays for pinning.
        with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
            yield Case(
                shape.params | {"dtype": dtype, "threads": count},
                arms={name: partial(path, *inputs) for name, path in others.items()} | fixed,
                reference=reference,
                tolerance=FP32_TOLERANCE if dtype == "float32" else None,
                bytes_moved=k.nbytes + v.nbytes,
                seconds=SECONDS,
                rounds=LONG_ROUNDS if shape.batch * shape.keys >= LONG_KEYS else None,
            )
