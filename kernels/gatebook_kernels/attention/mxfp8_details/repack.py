"""Repack MXFP8 keys and values for FP8 units that know no block scales.

A scale can be applied after a product only if it is constant along the axis summed over. So blocks are
rebased to the largest scale around them: K's to that of their tile of 128 keys, which leaves the softmax one
factor a row, and V's to that of their channel. V is transposed too, as the units want that axis contiguous.
"""

from dataclasses import dataclass

import torch
import triton
import triton.language as tl

from .casts import from_e4m3, from_e8m0, rebase_factor, to_e4m3
from .format import E4M3, MXTensor

TILE = 128  # keys in a tile, and the head size


@dataclass(frozen=True)
class Repacked:
    tiles: torch.Tensor  # [batch × heads × tiles × 256, 128] e4m3: K's tile, then V's transposed; zero-padded
    k_factors: torch.Tensor  # [batch × heads × tiles] fp32
    v_factors: torch.Tensor  # [batch × heads × 128] fp32


def repack(k: MXTensor, v: MXTensor) -> Repacked:
    batch, heads, length, _ = k.shape
    count, device = batch * heads * -(-length // TILE), k.data.device
    out = Repacked(
        torch.empty(count * 2 * TILE, TILE, dtype=E4M3, device=device),
        torch.empty(count, dtype=torch.float32, device=device),
        torch.empty(batch * heads * TILE, dtype=torch.float32, device=device),
    )
    _repack[(count,)](
        k.data, k.scales, v.data, v.scales, v.scales.amax(2),
        out.tiles, out.k_factors, out.v_factors, length, num_warps=8,
    )  # fmt: skip
    return out


@triton.jit
def in_packed_order(weights: tl.tensor) -> tl.tensor:
    """A tile's [rows, 128] softmax weights in the order of the packed V's keys.

    Of every 16 columns, thread t gets 2t, 2t+1, 2t+8 and 2t+9 from one product and must give 4t to 4t+3 to
    the next. With V's keys reordered to match, this renames registers and moves nothing between threads.
    """
    return weights.reshape(weights.shape[0], 8, 2, 4, 2).permute(0, 1, 3, 2, 4).reshape(weights.shape[0], 128)


@triton.jit
def _repack(
    k: tl.tensor,
    k_scales: tl.tensor,
    v: tl.tensor,
    v_scales: tl.tensor,
    v_largest: tl.tensor,
    tiles: tl.tensor,
    k_factors: tl.tensor,
    v_factors: tl.tensor,
    length: int,
) -> None:
    tile = tl.program_id(0).to(tl.int64)
    head = (tl.program_id(0) // tl.cdiv(length, 128)).to(tl.int64)
    start = tl.program_id(0) % tl.cdiv(length, 128) * 128
    lane, quarter = tl.arange(0, 128), tl.arange(0, 4)
    square = lane[:, None] * 128 + lane[None, :]
    first, left = head * length + start, length - start

    keys = tl.load(k + first * 128 + square, mask=lane[:, None] < left, other=0.0)
    block = tl.arange(0, 512)
    key_scales = tl.load(k_scales + first * 4 + block, mask=block < left * 4, other=0).to(tl.int32)

    order = (lane & 0x71) | ((lane & 2) << 2) | ((lane & 12) >> 1)  # as in `in_packed_order`
    values = tl.load(
        v + first * 128 + order[:, None] * 128 + lane[None, :], mask=order[:, None] < left, other=0.0
    )
    strip = head * tl.cdiv(length, 32) + start // 32 + quarter[:, None]
    value_scales = tl.load(v_scales + strip * 128 + lane[None, :], mask=quarter[:, None] * 32 < left, other=0)
    v_shared = tl.load(v_largest + head * 128 + lane)

    k_shared = tl.max(key_scales)
    keys = from_e4m3(keys).reshape(512, 32) * rebase_factor(key_scales, k_shared)[:, None]
    tl.store(tiles + tile * 32768 + square, to_e4m3(keys).reshape(128, 128))
    tl.store(k_factors + tile, from_e8m0(k_shared))

    values = (
        from_e4m3(values).reshape(4, 32, 128) * rebase_factor(value_scales, v_shared[None, :])[:, None, :]
    )
    tl.store(tiles + tile * 32768 + 16384 + square, to_e4m3(values).reshape(128, 128).T)
    tl.store(v_factors + head * 128 + lane, from_e8m0(v_shared), mask=start + lane < 128)
