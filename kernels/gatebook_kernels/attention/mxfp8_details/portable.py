"""MXFP8 attention in plain Triton, on a persistent grid.

With NATIVE the products are block-scaled, which Blackwell does in hardware, and the inputs are read as they
are. Without it they are plain FP8 products of packed tiles, as in the Hopper kernel.
"""

import torch
import triton
import triton.language as tl

from ..device import chip
from ..tiles import locate_tile
from .casts import e4m3_dot, from_e8m0, to_e4m3
from .format import MXTensor
from .pack import Packed, in_packed_order
from .smoothing import MEANS
from .softmax import NOTHING, SIZES, key_tiles, logit_factor, next_base, next_unit, normaliser, whole_tiles
from .tile import square


def launch(
    inputs: Packed | tuple[MXTensor, ...],
    out: torch.Tensor,
    lse: torch.Tensor,
    sizes: tuple[int, ...],
    scale: float,
) -> None:
    """`sizes` are those named in SIZES, and `scale` gives logits in base 2."""
    q: tuple[torch.Tensor, ...]
    kv: tuple[torch.Tensor, ...]
    if isinstance(inputs, Packed):
        q, kv, extras = inputs[:2], inputs[3:5], (inputs.k_extra, inputs.channel_scales)
    else:
        parts = tuple(_dense(part) for x in inputs for part in (x.data, x.scales))
        q, kv, extras = parts[:2], parts[2:], (None, None)
    programs = min(sizes[0] * -(-out.shape[2] // 128), chip(out.device).processors)
    _attend[(programs,)](
        *q, kv, *extras, out, lse, scale, *sizes,
        NATIVE=not isinstance(inputs, Packed), num_warps=8, num_stages=2, enable_fp_fusion=True,
    )  # fmt: skip


def _dense(x: torch.Tensor) -> torch.Tensor:
    aligned = x.is_contiguous() and x.data_ptr() % 16 == 0
    return x if aligned else x.clone(memory_format=torch.contiguous_format)


@triton.jit
def _load_blocks(data: tl.tensor, scales: tl.tensor, first: tl.tensor, left: tl.tensor) -> tl.tuple:
    """128 rows of Q or K and their [128, 4] scales, of which `left` exist."""
    rows = tl.arange(0, 128)[:, None]
    elements = tl.load(data + first * 128 + square(), mask=rows < left, other=0.0)
    return elements, tl.load(
        scales + first * 4 + rows * 4 + tl.arange(0, 4)[None, :], mask=rows < left, other=0
    )


@triton.jit
def _scores(
    work: tl.tuple, biases: tl.tensor, tile: tl.tensor, NATIVE: tl.constexpr, MASKED: tl.constexpr
) -> tl.tuple:
    """A tile's scores, and each row's positive factor from scores to logits."""
    queries, q_scales, q_factor, kv, head, kv_len, last = work
    k, k_scales = kv[0], kv[1]
    lane = tl.arange(0, 128)
    seen = tile * 128 + lane[None, :] <= last[:, None]
    if NATIVE:
        keys, scales = _load_blocks(k, k_scales, head * kv_len + tile * 128, kv_len - tile * 128)
        # Every tile starts from its mask, since Triton 3.6 cannot build this product on constant zeros.
        mask = tl.where(seen, 0.0, float("-inf"))
        scores, factor = tl.dot_scaled(queries, q_scales, "e4m3", keys.T, scales, "e4m3", mask), q_factor
    else:
        index = head * tl.cdiv(kv_len, 128) + tile
        scores = e4m3_dot(queries, tl.load(k + index * 32768 + square()).T)
        if biases is not None:
            high = biases + (index * 128 + lane) * (2 * MEANS)
            bias = tl.load(high).to(tl.float32) + tl.load(high + MEANS).to(tl.float32)
            inverses = (1 / q_scales)[:, None].broadcast_to(128, 128)
            scores = tl.fma(inverses, bias[None, :].broadcast_to(128, 128), scores)
        if MASKED:
            scores = tl.where(seen, scores, float("-inf"))
        factor = logit_factor(q_factor, tl.load(k_scales + index * 2))
    return scores, factor


@triton.jit
def _add_values(
    sums: tl.tuple, fade: tl.tensor, weights: tl.tensor, work: tl.tuple, tile: tl.tensor, NATIVE: tl.constexpr
) -> tl.tuple:
    acc, unit, floor = sums
    kv, head, kv_len = work[3], work[4], work[5]
    if NATIVE:
        lane, quarter, left = tl.arange(0, 128)[:, None], tl.arange(0, 4)[None, :], kv_len - tile * 128
        values = tl.load(kv[2] + (head * kv_len + tile * 128) * 128 + square(), mask=lane < left, other=0.0)
        strips = head * tl.cdiv(kv_len, 32) + tile * 4 + quarter
        scales = tl.load(kv[3] + strips * 128 + lane, mask=quarter * 32 < left, other=0)
        ones = tl.full([128, 4], 127, tl.uint8)
        acc = tl.dot_scaled(to_e4m3(weights), ones, "e4m3", values, scales, "e4m3", acc * fade[:, None])
    else:
        index = head * tl.cdiv(kv_len, 128) + tile
        part = e4m3_dot(
            to_e4m3(in_packed_order(weights)), tl.load(kv[0] + index * 32768 + 16384 + square()).T
        )
        unit, floor, change = next_unit(tl.load(kv[1] + index * 2 + 1), unit, floor)
        # An fma, since Triton would fold a plain sum into the product, whose accumulator is narrow.
        acc = tl.fma(acc, (fade * change)[:, None].broadcast_to(128, 128), part)
    return acc, unit, floor


@triton.jit
def _sweep(
    work: tl.tuple,
    biases: tl.tensor,
    state: tl.tuple,
    begin: tl.tensor,
    end: tl.tensor,
    NATIVE: tl.constexpr,
    MASKED: tl.constexpr,
) -> tl.tuple:
    sums, total, base, highest = state
    for tile in range(begin, end):
        scores, factor = _scores(work, biases, tile, NATIVE, MASKED)
        base, highest, fade = next_base(tl.max(scores, 1) * factor, base, highest)
        weights = tl.exp2(scores * factor[:, None] - base[:, None])
        total = total * fade + tl.sum(weights, 1)
        sums = _add_values(sums, fade, weights, work, tile, NATIVE)
    return sums, total, base, highest


@triton.jit(do_not_specialize=SIZES)
def _attend(
    q_data: tl.tensor,
    q_scales: tl.tensor,
    kv: tl.tuple,
    k_extra: tl.tensor,
    channels: tl.tensor,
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
        if NATIVE:
            queries, scales = _load_blocks(q_data, q_scales, first, q_len - row)
            q_factor = tl.full([128], scale, tl.float32)
        else:
            packed = head.to(tl.int64) * q_tiles * 128 + row
            queries, scales = tl.load(q_data + packed * 128 + square()), tl.load(q_scales + packed + lane)
            q_factor = scales * scale
        biases = None if k_extra is None else k_extra + head % sharing % MEANS

        work = (queries, scales, q_factor, kv, kv_head, kv_len, tl.minimum(row + lane + reach, kv_len - 1))
        nothing, zero = tl.full([128], NOTHING, tl.float32), tl.zeros([], tl.int32)
        state = (
            (tl.zeros([128, 128], tl.float32), zero, zero),
            tl.zeros([128], tl.float32),
            nothing,
            nothing,
        )
        whole, tiles = whole_tiles(row + 1 + reach, kv_len), key_tiles(row + 128 + reach, kv_len)
        state = _sweep(work, biases, state, 0, whole, NATIVE, MASKED=False)
        sums, total, base, _highest = _sweep(work, biases, state, whole, tiles, NATIVE, MASKED=True)

        inverse, log_total = normaliser(total, base)
        acc = sums[0] * inverse[:, None]
        if not NATIVE:
            acc *= sums[1].to(tl.float32, bitcast=True)
        if channels is not None:
            acc *= from_e8m0(tl.load(channels + kv_head * 128 + lane))[None, :]
        tl.store(out + first * 128 + square(), acc.to(tl.bfloat16), mask=lane[:, None] < q_len - row)
        tl.store(lse + first + lane, log_total, mask=lane < q_len - row)
