"""Pack Q, K and V for FP8 units that know no block scales, reading each element once.

A scale can be applied after a product only if it is constant along the axis summed over. So a query has one
power of two for its row, and K and V have one for each tile of 128 keys. V is transposed too, as the units
want that axis contiguous. Plain tensors are smoothed and rounded on the way. Of MXFP8 ones, only the
exponents change.
"""

from typing import NamedTuple

import torch
import triton
import triton.language as tl

from .blocks import CARRIES, E4M3
from .casts import from_e8m0, to_e4m3
from .format import MXTensor
from .smoothing import (
    EXTRA,
    MEANS,
    OPERAND,
    key_biases,
    key_extra,
    load_mean,
    query_extra,
    rotate,
    sample_means,
)
from .tile import TILE, load_rows, square, strided

_CEIL = tl.constexpr(CARRIES["ceil"])
_TWO_TO_AN_SM = {} if torch.version.hip else {"maxnreg": 128}  # so that one loads while the other computes
_QUERIES = 64  # to a program


class Packed(NamedTuple):
    """Each head is padded to whole tiles. The extra channels, of smoothed inputs only, add to q·k."""

    queries: torch.Tensor  # [queries, 128] e4m3
    q_scales: torch.Tensor  # [queries] fp32
    q_extra: torch.Tensor | None  # [queries, EXTRA] bf16
    tiles: torch.Tensor  # [tiles × 256, 128] e4m3: K's tile, then V's transposed
    tile_scales: torch.Tensor  # [tiles, 2] fp32: K's, then V's
    k_extra: torch.Tensor | None  # [tiles × 128, EXTRA] bf16
    channel_scales: torch.Tensor | None  # [batch, KV heads, 128] E8M0: a further scale, of MXFP8 values only


def pack(q: torch.Tensor | MXTensor, k: torch.Tensor | MXTensor, v: torch.Tensor | MXTensor) -> Packed:
    """The three are of one kind."""
    (q, q_blocks), (k, k_blocks), (v, v_blocks) = map(_parts, (q, k, v))
    q_tiles, k_tiles = (x.shape[0] * x.shape[1] * triton.cdiv(x.shape[2], TILE) for x in (q, k))
    means = sample_means(q, k) if v_blocks is None else None

    def extra(tiles: int) -> torch.Tensor | None:
        return None if means is None else means.new_empty(tiles * TILE, EXTRA)

    out = Packed(
        q.new_empty(q_tiles * TILE, TILE, dtype=E4M3),
        q.new_empty(q_tiles * TILE, dtype=torch.float32),
        extra(q_tiles),
        q.new_empty(k_tiles * 2 * TILE, TILE, dtype=E4M3),
        q.new_empty(k_tiles, 2, dtype=torch.float32),
        extra(k_tiles),
        None if v_blocks is None else v_blocks.amax(2),
    )
    sharing = q.shape[1] // k.shape[1]
    _pack_queries[(q_tiles * TILE // _QUERIES,)](
        strided(q), q_blocks, means, *out[:3], sharing, _QUERIES, num_warps=4
    )
    _pack_keys[(k_tiles,)](strided(k), k_blocks, means, *out[3:6], num_warps=8, **_TWO_TO_AN_SM)
    _pack_values[(k_tiles,)](strided(v), v_blocks, out.channel_scales, *out[3:5], num_warps=8)
    return out


def _parts(x: torch.Tensor | MXTensor) -> tuple[torch.Tensor, torch.Tensor | None]:
    return (x.data, x.scales.contiguous()) if isinstance(x, MXTensor) else (x, None)


@triton.jit
def in_packed_order(weights: tl.tensor) -> tl.tensor:
    """A tile's [rows, 128] softmax weights in the order of the packed V's keys.

    Of every 16 columns, thread t gets 2t, 2t+1, 2t+8 and 2t+9 from one product and must give 4t to 4t+3 to
    the next. With V's keys reordered to match, this renames registers and moves nothing between threads.
    """
    return weights.reshape(weights.shape[0], 8, 2, 4, 2).permute(0, 1, 3, 2, 4).reshape(weights.shape[0], 128)


@triton.jit
def _locate(source: tl.tuple, ROWS: tl.constexpr) -> tl.tuple:
    """This program's number, its head and its ROWS tokens."""
    program, in_head = tl.program_id(0), tl.cdiv(source[2], 128) * (128 // ROWS)
    return program.to(tl.int64), program // in_head, program % in_head * ROWS + tl.arange(0, ROWS)


@triton.jit
def _without_infinities(x: tl.tensor) -> tl.tensor:
    """They become NaN, which e4m3 holds and a maximum drops, so that they spoil nothing beside them."""
    return x + x * 0.0


@triton.jit
def _scale_for(largest: tl.tensor) -> tl.tuple:
    """The smallest power of two under which `largest` does not saturate, and its inverse."""
    bits = largest.to(tl.int32, bitcast=True).to(tl.uint32) & 0x7FFFFFFF
    exponent = tl.maximum(((bits + _CEIL) >> 23).to(tl.int32) - 8, 1)
    return (exponent << 23).to(tl.float32, bitcast=True), (254 - exponent << 23).to(tl.float32, bitcast=True)


@triton.jit
def _dequantized_rows(source: tl.tuple, blocks: tl.tensor, head: tl.tensor, rows: tl.tensor) -> tl.tensor:
    """Of MXFP8 queries or keys."""
    at = blocks + (head.to(tl.int64) * source[2] + rows[:, None]) * 4 + tl.arange(0, 4)[None, :]
    scales = from_e8m0(tl.load(at, mask=rows[:, None] < source[2], other=0))
    x = load_rows(source, head, rows)
    return (x.reshape(rows.shape[0], 4, 32) * scales[:, :, None]).reshape(x.shape)


@triton.jit
def _centred_rows(source: tl.tuple, mean: tl.tensor, head: tl.tensor, rows: tl.tensor) -> tl.tensor:
    x = load_rows(source, head, rows)
    if x.dtype != OPERAND:  # bf16 stays as it is, two to an instruction, since it would be rounded back
        x = x.to(tl.float32)
    return _without_infinities(x - mean[None, :].to(x.dtype))


@triton.jit(do_not_specialize=["sharing"])
def _pack_queries(
    source: tl.tuple,
    blocks: tl.tensor,
    means: tl.tensor,
    queries: tl.tensor,
    scales: tl.tensor,
    extra: tl.tensor,
    sharing: int,
    ROWS: tl.constexpr,
) -> None:
    program, head, rows = _locate(source, ROWS)
    packed = program * ROWS + tl.arange(0, ROWS)
    if means is None:
        x = _dequantized_rows(source, blocks, head, rows)
        scale, inverse = _scale_for(tl.max(tl.abs(x), 1))
    else:
        mean = load_mean(means, head // sharing, head % sharing % MEANS)
        x = rotate(_centred_rows(source, mean, head, rows), 1.0)
        # The bias is in units of this scale too, so a query that is all mean must not make it tiny.
        scale, inverse = _scale_for(tl.maximum(tl.max(tl.abs(x), 1), tl.max(tl.abs(mean))))
        at = extra + packed[:, None] * (2 * MEANS) + tl.arange(0, 2 * MEANS)[None, :]
        tl.store(at, query_extra(inverse, head % sharing % MEANS))
    tl.store(queries + packed[:, None] * 128 + tl.arange(0, 128)[None, :], to_e4m3(x * inverse[:, None]))
    tl.store(scales + packed, scale)


@triton.jit
def _pack_keys(
    source: tl.tuple,
    blocks: tl.tensor,
    means: tl.tensor,
    tiles: tl.tensor,
    scales: tl.tensor,
    extra: tl.tensor,
) -> None:
    tile, head, rows = _locate(source, 128)
    if means is None:
        x = _dequantized_rows(source, blocks, head, rows)
    else:
        centred = _centred_rows(source, load_mean(means, head, MEANS), head, rows)
        biases = key_biases(centred, means, head)
        x = rotate(centred, 1 / 32)
    scale, inverse = _scale_for(tl.max(tl.abs(x)))
    tl.store(tiles + tile * 32768 + square(), to_e4m3(x * inverse))
    tl.store(scales + tile * 2, scale)
    if means is not None:
        at = (
            extra + (tile * 128 + tl.arange(0, 128)[:, None]) * (2 * MEANS) + tl.arange(0, 2 * MEANS)[None, :]
        )
        tl.store(at, key_extra(biases * inverse))


@triton.jit
def _pack_values(
    source: tl.tuple, blocks: tl.tensor, channels: tl.tensor, tiles: tl.tensor, scales: tl.tensor
) -> None:
    tile, head, rows = _locate(source, 128)
    lane, length = tl.arange(0, 128), source[2]
    order = (rows & -15) | ((rows & 2) << 2) | ((rows & 12) >> 1)  # as in `in_packed_order`
    x = load_rows(source, head, order).to(tl.float32)
    if blocks is None:
        x = _without_infinities(x)
    else:
        strips = (tile % tl.cdiv(length, 128)).to(tl.int32) * 4 + tl.arange(0, 4)[:, None]
        at = blocks + (head.to(tl.int64) * tl.cdiv(length, 32) + strips) * 128 + lane[None, :]
        own = tl.load(at, mask=strips * 32 < length, other=0).to(tl.int32)
        largest = tl.load(channels + head.to(tl.int64) * 128 + lane).to(tl.int32)
        factors = from_e8m0(tl.maximum(127 + own - largest[None, :], 0))
        x = (x.reshape(4, 32, 128) * factors[:, None, :]).reshape(128, 128)
    scale, inverse = _scale_for(tl.max(tl.abs(x)))
    tl.store(tiles + tile * 32768 + 16384 + square(), to_e4m3(x * inverse).T)
    tl.store(scales + tile * 2 + 1, scale)
