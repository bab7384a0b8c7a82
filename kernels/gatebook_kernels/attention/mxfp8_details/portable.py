"""MXFP8 attention in plain Triton, on a persistent grid.

With NATIVE the products are block-scaled, which Blackwell does in hardware, and the inputs are read as they
are. Without it they are plain FP8 products of rebased blocks, as in the Hopper kernel.
"""

import torch
import triton
import triton.language as tl

from ..device import chip
from ..tiles import locate_tile
from .casts import from_e4m3, from_e8m0, rebase_factor, to_e4m3
from .format import MXTensor
from .repack import in_packed_order, repack
from .softmax import NOTHING, SIZES, key_tiles, logit_factor, next_base, normaliser, whole_tiles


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
        packed = repack(k, v)
        kv = (packed.tiles, packed.k_factors, packed.tiles[128:], packed.v_factors)
    programs = min(sizes[0] * -(-q.shape[2] // 128), chip(out.device).processors)
    _attend[(programs,)](
        q.data,
        q.scales,
        kv,
        out,
        lse,
        scale,
        *sizes,
        NATIVE=native,
        num_warps=8,
        num_stages=2,
        enable_fp_fusion=True,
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
def _scores(work: tl.tuple, tile: tl.tensor, NATIVE: tl.constexpr, MASKED: tl.constexpr) -> tl.tuple:
    """A tile's scores, and each row's positive factor from scores to logits."""
    queries, q_scales, q_factor, kv, head, kv_len, last = work
    k, k_scales, _, _ = kv
    seen = tile * 128 + tl.arange(0, 128)[None, :] <= last[:, None]
    if NATIVE:
        keys, scales = _load_rows(k, k_scales, head * kv_len + tile * 128, kv_len - tile * 128)
        # Every tile starts from its mask, since Triton 3.6 cannot build this product on constant zeros.
        mask = tl.where(seen, 0.0, float("-inf"))
        return tl.dot_scaled(queries, q_scales, "e4m3", keys.T, scales, "e4m3", mask), q_factor
    index = head * tl.cdiv(kv_len, 128) + tile
    scores = tl.dot(queries, tl.load(k + index * 32768 + _square()).T)
    if MASKED:
        scores = tl.where(seen, scores, float("-inf"))
    return scores, logit_factor(q_factor, tl.load(k_scales + index))


@triton.jit
def _add_values(
    acc: tl.tensor, fade: tl.tensor, weights: tl.tensor, work: tl.tuple, tile: tl.tensor, NATIVE: tl.constexpr
) -> tl.tensor:
    _, _, v, v_scales = work[3]
    head, kv_len = work[4], work[5]
    if NATIVE:
        lane, quarter, left = tl.arange(0, 128)[:, None], tl.arange(0, 4)[None, :], kv_len - tile * 128
        values = tl.load(v + (head * kv_len + tile * 128) * 128 + _square(), mask=lane < left, other=0.0)
        strips = head * tl.cdiv(kv_len, 32) + tile * 4 + quarter
        scales = tl.load(v_scales + strips * 128 + lane, mask=quarter * 32 < left, other=0)
        ones = tl.full([128, 4], 127, tl.uint8)
        return tl.dot_scaled(to_e4m3(weights), ones, "e4m3", values, scales, "e4m3", acc * fade[:, None])
    values = tl.load(v + (head * tl.cdiv(kv_len, 128) + tile) * 32768 + _square())
    part = tl.dot(to_e4m3(in_packed_order(weights)), values.T)
    # An fma, since Triton would fold a plain sum into the product, whose accumulator is narrow.
    return tl.fma(acc, fade[:, None].broadcast_to(128, 128), part)


@triton.jit
def _sweep(
    work: tl.tuple,
    state: tl.tuple,
    begin: tl.tensor,
    end: tl.tensor,
    NATIVE: tl.constexpr,
    MASKED: tl.constexpr,
) -> tl.tuple:
    acc, total, base, highest = state
    for tile in range(begin, end):
        scores, factor = _scores(work, tile, NATIVE, MASKED)
        base, highest, fade = next_base(tl.max(scores, 1) * factor, base, highest)
        weights = tl.exp2(scores * factor[:, None] - base[:, None])
        total = total * fade + tl.sum(weights, 1)
        acc = _add_values(acc, fade, weights, work, tile, NATIVE)
    return acc, total, base, highest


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
        q_factor = tl.full([128], scale, tl.float32)
        if not NATIVE:
            shared = tl.max(scales.to(tl.int32), 1)
            blocks = (
                from_e4m3(queries).reshape(128, 4, 32) * rebase_factor(scales, shared[:, None])[:, :, None]
            )
            queries = to_e4m3(blocks).reshape(128, 128)
            q_factor *= from_e8m0(shared)

        work = (queries, scales, q_factor, kv, kv_head, kv_len, tl.minimum(row + lane + reach, kv_len - 1))
        nothing = tl.full([128], NOTHING, tl.float32)
        state = (tl.zeros([128, 128], tl.float32), tl.zeros([128], tl.float32), nothing, nothing)
        whole, tiles = whole_tiles(row + 1 + reach, kv_len), key_tiles(row + 128 + reach, kv_len)
        state = _sweep(work, state, 0, whole, NATIVE, MASKED=False)
        acc, total, base, _highest = _sweep(work, state, whole, tiles, NATIVE, MASKED=True)

        inverse, log_total = normaliser(total, base)
        acc *= inverse[:, None]
        if not NATIVE:
            acc *= tl.load(kv[3] + kv_head * 128 + lane)[None, :]
        tl.store(out + first * 128 + _square(), acc.to(tl.bfloat16), mask=lane[:, None] < q_len - row)
        tl.store(lse + first + lane, log_total, mask=lane < q_len - row)
