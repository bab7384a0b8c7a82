"""MXFP8 attention in plain Triton, on a persistent grid.

With NATIVE the products are block-scaled, which Blackwell does in hardware, and the inputs are read as they
are. Without it they are plain FP8 products of rebased blocks, as in the Hopper kernel.
"""

import torch
import triton
import triton.language as tl

from ._device import chip
from ._mx_casts import from_e4m3, from_e8m0, rebase_factor, to_e4m3
from ._mx_format import MXTensor
from ._mx_repack import repack
from ._mx_softmax import NOTHING, SIZES, key_tiles, logit_factor, next_base, normaliser
from ._tiles import locate_tile


def launch(
    q: MXTensor,
    k: MXTensor,
    v: MXTensor,
    out: torch.Tensor,
    lse: torch.Tensor,
    sizes: tuple[int, ...],
    scale: float,
    *,
    native: bool,
) -> None:
    """`sizes` are those named in SIZES, and `scale` gives logits in base 2."""
    if native:
        kv = (k.data, k.scales, v.data, v.scales)
    else:
        packed = repack(k, v, shuffle=False)
        kv = (packed.tiles, packed.k_factors, packed.tiles[128:], packed.v_factors)
    programs = min(sizes[0] * -(-q.shape[2] // 128), chip(out.device).processors)
    _attend[(programs,)](
        q.data, q.scales, kv, out, lse, scale, *sizes, NATIVE=native, num_warps=8, num_stages=2
    )


@triton.jit
def _square() -> tl.tensor:
    return tl.arange(0, 128)[:, None] * 128 + tl.arange(0, 128)[None, :]


@triton.jit
def _load_rows(data: tl.tensor, scales: tl.tensor, first: tl.tensor, left: tl.tensor) -> tl.tuple:
    """128 rows of Q or K and their [128, 4] scales, of which `left` exist."""
    rows = tl.arange(0, 128)[:, None]
    elements = tl.load(data + first * 128 + _square(), mask=rows < left, other=0.0)
    return elements, tl.load(
        scales + first * 4 + rows * 4 + tl.arange(0, 4)[None, :], mask=rows < left, other=0
    )


@triton.jit
def _logits(
    q: tl.tuple,
    kv: tl.tuple,
    head: tl.tensor,
    tile: tl.tensor,
    kv_len: tl.tensor,
    scale: tl.tensor,
    seen: tl.tensor,
    NATIVE: tl.constexpr,
) -> tl.tensor:
    queries, q_scales = q
    if NATIVE:
        keys, k_scales = _load_rows(kv[0], kv[1], head * kv_len + tile * 128, kv_len - tile * 128)
        # The mask goes in as the accumulator, since Triton 3.6 cannot build this product on constant zeros.
        mask = tl.where(seen, 0.0, float("-inf"))
        return tl.dot_scaled(queries, q_scales, "e4m3", keys.T, k_scales, "e4m3", mask) * scale
    else:
        index = head * tl.cdiv(kv_len, 128) + tile
        factor = logit_factor(q_scales * scale, tl.load(kv[1] + index))
        scores = tl.dot(queries, tl.load(kv[0] + index * 32768 + _square()).T)
        return tl.where(seen, scores, float("-inf")) * factor[:, None]


@triton.jit
def _add_values(
    acc: tl.tensor,
    fade: tl.tensor,
    weights: tl.tensor,
    kv: tl.tuple,
    head: tl.tensor,
    tile: tl.tensor,
    kv_len: tl.tensor,
    NATIVE: tl.constexpr,
) -> tl.tensor:
    if NATIVE:
        lane, quarter, left = tl.arange(0, 128)[:, None], tl.arange(0, 4)[None, :], kv_len - tile * 128
        values = tl.load(kv[2] + (head * kv_len + tile * 128) * 128 + _square(), mask=lane < left, other=0.0)
        strips = head * tl.cdiv(kv_len, 32) + tile * 4 + quarter
        v_scales = tl.load(kv[3] + strips * 128 + lane, mask=quarter * 32 < left, other=0)
        ones = tl.full([128, 4], 127, tl.uint8)
        return tl.dot_scaled(weights, ones, "e4m3", values, v_scales, "e4m3", acc * fade[:, None])
    else:
        values = tl.load(kv[2] + (head * tl.cdiv(kv_len, 128) + tile) * 32768 + _square())
        # An fma, since Triton would fold a plain sum into the product, whose accumulator is narrow.
        return tl.fma(acc, fade[:, None].broadcast_to(128, 128), tl.dot(weights, values.T))


@triton.jit(do_not_specialize=SIZES)
def _attend(
    q_data: tl.tensor,
    q_scales: tl.tensor,
    kv: tl.tuple,
    out: tl.tensor,
    lse: tl.tensor,
    scale: float,
    heads: int,
    sharing: int,
    group: int,
    q_len: int,
    kv_len: int,
    reach: int,
    NATIVE: tl.constexpr,
) -> None:
    lane = tl.arange(0, 128)
    q_tiles = tl.cdiv(q_len, 128)
    for ticket in range(tl.program_id(0), heads * q_tiles, tl.num_programs(0)):
        head, q_tile = locate_tile(ticket, heads, q_tiles, group)
        row, kv_head = q_tile * 128, (head // sharing).to(tl.int64)
        first = head.to(tl.int64) * q_len + row
        queries, scales = _load_rows(q_data, q_scales, first, q_len - row)
        if NATIVE:
            q = (queries, scales)
        else:
            shared = tl.max(scales.to(tl.int32), 1)
            blocks = (
                from_e4m3(queries).reshape(128, 4, 32) * rebase_factor(scales, shared[:, None])[:, :, None]
            )
            q = (to_e4m3(blocks).reshape(128, 128), from_e8m0(shared))

        last = tl.minimum(row + lane + reach, kv_len - 1)
        base, highest = tl.full([128], NOTHING, tl.float32), tl.full([128], NOTHING, tl.float32)
        total, acc = tl.zeros([128], tl.float32), tl.zeros([128, 128], tl.float32)
        for tile in range(key_tiles(row + 128 + reach, kv_len)):
            seen = tile * 128 + lane[None, :] <= last[:, None]
            logits = _logits(q, kv, kv_head, tile, kv_len, scale, seen, NATIVE)
            base, highest, fade = next_base(tl.max(logits, 1), base, highest)
            weights = tl.exp2(logits - base[:, None])
            total = total * fade + tl.sum(weights, 1)
            acc = _add_values(acc, fade, to_e4m3(weights), kv, kv_head, tile, kv_len, NATIVE)

        inverse, log_total = normaliser(total, base)
        acc *= inverse[:, None]
        if not NATIVE:
            acc *= tl.load(kv[3] + kv_head * 128 + lane)[None, :]
        tl.store(out + first * 128 + _square(), acc.to(tl.bfloat16), mask=lane[:, None] < q_len - row)
        tl.store(lse + first + lane, log_total, mask=lane < q_len - row)
