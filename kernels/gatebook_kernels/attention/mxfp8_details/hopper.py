"""MXFP8 attention on Hopper's FP8 units: a persistent, warp-specialised Gluon kernel.

One warp draws work from a queue and copies tiles in. Three warpgroups of 64 queries each run product,
softmax, product in plain order, and overlap each other. Plain inputs get `coded_weights`. MXFP8 ones keep
the exponentials, since their backward pass needs each row's exact sum.

The FP8 units sum in about 14 bits, too few for a long sequence. So a tile's weighted values start from zero,
in the registers that its scores have just left, and join the fp32 sum in the instruction that rescales it.
"""

import torch
import triton

from ..device import chip
from ..hopper.descriptors import Blocks
from ..hopper.gluon import (
    fence_async_shared,
    gl,
    gluon,
    thread_barrier,
    tma,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..hopper.pipeline import await_slot, make_blocks, make_labels, make_ring, release, store_block
from ..hopper.softmax import ROWS, accumulator_layout, exponentiate, mask, scale_rows
from .casts import from_e8m0
from .coded_weights import SHORTFALL, by_lane, codes, make_quarters, start_sums, to_weights
from .hopper_loader import CONSUMERS, LABELS, Feed, load, packed_row, receive
from .pack import Packed, in_packed_order
from .smoothing import EXTRA
from .softmax import NOTHING, SIZES, key_tiles, logit_factor, next_base, next_unit, normaliser, whole_tiles

# 36 KB a stage and 10 KB a slot; with the outputs, 216 KB of the 227 there are.
_STAGES, _Q_SLOTS = gl.constexpr(3), gl.constexpr(2 * CONSUMERS.value)
_SCORES = gl.constexpr(gl.NVMMADistributedLayout([3, 0], warps_per_cta=[4, 1], instr_shape=[16, 128, 32]))
_WEIGHTS = gl.constexpr(gl.DotOperandLayout(operand_index=0, parent=_SCORES.value, k_width=4))
_ROWS = gl.constexpr(gl.SliceLayout(1, _SCORES.value))
_COLUMNS = gl.constexpr(gl.SliceLayout(0, _SCORES.value))


def launch(
    packed: Packed, out: torch.Tensor, lse: torch.Tensor, sizes: tuple[int, ...], scale: float
) -> None:
    """`sizes` are those named in SIZES, and `scale` gives logits in base 2."""
    rows, q_len = ROWS.value, out.shape[2]
    programs = min(sizes[0] * triton.cdiv(q_len, rows * CONSUMERS.value), chip(out.device).processors)
    smoothed = packed.q_extra is not None
    # Unsmoothed inputs have no extra channels. The kernel then describes the output instead, and reads none.
    unread = out.view(-1, EXTRA)
    pieces = (
        (packed.queries, rows, 128),
        (unread if packed.q_extra is None else packed.q_extra, rows, EXTRA),
        (packed.tiles, 256, 128),
        (unread if packed.k_extra is None else packed.k_extra, 128, EXTRA),
        (out.view(-1, q_len, 128), 1, rows, 128),
    )
    _attend[(programs,)](
        *(Blocks(x, *block)(x) for x, *block in pieces),
        (packed.q_scales, packed.tile_scales, lse if smoothed else packed.channel_scales, lse),
        torch.zeros(1, dtype=torch.int32, device=out.device),
        scale,
        *sizes,
        SMOOTHED=smoothed,
        num_warps=4,
        maxnreg=128,
        enable_fp_fusion=True,
    )


@gluon.jit
def _scores(feed: Feed, q_slot: gl.tensor, slot: gl.tensor, SMOOTHED: gl.constexpr) -> gl.tensor:
    keys, unused = feed.kv.slots.index(slot).slice(0, 128), gl.zeros([ROWS, 128], gl.float32, _SCORES)
    scores = warpgroup_mma(
        feed.q.slots.index(q_slot), keys.permute((1, 0)), unused, use_acc=False, is_async=True
    )
    if SMOOTHED:
        # The bias is one more step of the product, in bf16, and costs the softmax nothing. This wait is for
        # nothing: it gives the registers in flight as a tensor, which can take a bf16 product's layout.
        in_flight = warpgroup_mma_wait(1, deps=[scores])
        in_flight = gl.convert_layout(in_flight, accumulator_layout(128), assert_trivial=True)
        k_extra = feed.k_extra.index(slot).permute((1, 0))
        scores = warpgroup_mma(feed.q_extra.index(q_slot), k_extra, in_flight, is_async=True)
    return gl.convert_layout(warpgroup_mma_wait(0, deps=[scores]), _SCORES, assert_trivial=True)


@gluon.jit
def _as_operand(x: gl.tensor) -> gl.tensor:
    return gl.convert_layout(in_packed_order(x), _WEIGHTS, assert_trivial=True)


@gluon.jit
def _weighted_values(feed: Feed, slot: gl.tensor, logits: gl.tuple, CODED: gl.constexpr) -> gl.tuple:
    """A tile's weights times V, and their sums. `logits` is the scores, and each row's factor and base."""
    scores, factor, base = logits
    values, unused = feed.kv.slots.index(slot).slice(128, 128), gl.zeros([ROWS, 128], gl.float32, _SCORES)
    if CODED:
        weights = to_weights(_as_operand(codes(scores, factor, base)))
        part = warpgroup_mma(weights, values.permute((1, 0)), unused, use_acc=False, is_async=True)
        part, sums = warpgroup_mma_wait(0, deps=[part, start_sums(weights, feed.quarters)])
        sums = by_lane(sums)
    else:
        exact, sums = exponentiate(scores, factor[:, None], base)
        weights = _as_operand(exact).to(gl.float8e4nv)
        part = warpgroup_mma(weights, values.permute((1, 0)), unused, use_acc=False, is_async=True)
        part = warpgroup_mma_wait(0, deps=[part])
    return part, sums


@gluon.jit
def _rescale_and_add(acc: gl.tensor, factors: gl.tensor, part: gl.tensor) -> gl.tensor:
    """In assembly, or Triton 3.9's LLVM computes it again after the loop, and spills each lap's old sums."""
    terms = acc, gl.convert_layout(factors, _ROWS, assert_trivial=True)[:, None], part
    return gl.inline_asm_elementwise("fma.rn.f32 $0, $1, $2, $3;", "=f,f,f,f", terms, gl.float32, False, 1)


@gluon.jit
def _attend_rows(
    work: gl.tuple, feed: Feed, n: gl.tensor, ME: gl.constexpr, SMOOTHED: gl.constexpr
) -> gl.tuple:
    """One block of queries against the tiles from number `n` on. Returns the next number last."""
    q_slot, q_factor, scales, diagonal, kv_len = work
    acc = gl.zeros([ROWS, 128], gl.float32, _SCORES)
    total = gl.sum(gl.sum(acc.reshape([ROWS, 16, 4, 2]), 3), 1)  # zeros, laid out as `exponentiate`'s sums
    base = gl.full([ROWS], NOTHING, gl.float32, _ROWS)
    highest, unit, floor = base, gl.to_tensor(0), gl.to_tensor(0)
    whole = whole_tiles(diagonal + 1, kv_len)
    # One loop for masked and plain tiles: CUDA 12.8's ptxas miscompiles two, as `forward_hopper` describes.
    for tile in range(key_tiles(diagonal + ROWS, kv_len)):
        k_scale, v_scale = gl.load(scales + tile * 2), gl.load(scales + tile * 2 + 1)
        slot = await_slot(feed.kv, n)
        scores = _scores(feed, q_slot, slot, SMOOTHED)
        if tile >= whole:
            scores = mask(scores, diagonal - tile * 128, kv_len - 1 - tile * 128)
        factor = logit_factor(q_factor, k_scale)
        base, highest, fade = next_base(gl.max(scores, 1) * factor, base, highest)
        part, sums = _weighted_values(feed, slot, (scores, factor, base), SMOOTHED)
        release(feed.kv, n)
        total = scale_rows(total, fade) + gl.convert_layout(sums, total.type.layout, assert_trivial=True)
        unit, floor, change = next_unit(v_scale, unit, floor)
        acc = _rescale_and_add(acc, fade * change, part)
        n += 1
    inverse, log_total = normaliser(gl.convert_layout(gl.sum(total, 1), _ROWS), base + SMOOTHED * SHORTFALL)
    return scale_rows(acc, inverse) * unit.to(gl.float32, bitcast=True), log_total, n


@gluon.jit
def _consume(shared: gl.tuple, ME: gl.constexpr, SMOOTHED: gl.constexpr) -> None:
    feed, Out, stagings, pointers, scale, sizes = shared
    QScales, TileScales, Channels, Lse = pointers
    sharing, q_len, kv_len, reach = sizes[1], sizes[3], sizes[4], sizes[5]
    q_count, n = gl.to_tensor(ME), gl.to_tensor(0)
    slot, head, row, first, count = receive(feed, q_count)
    while count > 0:
        end = n + count
        if row >= 0:
            q_factor = gl.load(QScales + packed_row(head, row, sizes) + gl.arange(0, ROWS, _ROWS)) * scale
            work = slot, q_factor, TileScales + 2 * first, row + reach, kv_len
            out, log_total, n = _attend_rows(work, feed, n, ME, SMOOTHED)
            release(feed.q, q_count)
            if not SMOOTHED:
                out *= from_e8m0(gl.load(Channels + head // sharing * 128 + gl.arange(0, 128, _COLUMNS)))[
                    None, :
                ]
            rows = row + gl.arange(0, ROWS, _ROWS)
            gl.store(Lse + head * q_len + rows, log_total, mask=rows < q_len)
            store_block(Out, (head, row, 0), stagings.index(ME), out.to(gl.bfloat16))
        else:
            thread_barrier()  # every warp has read the labels
            release(feed.q, q_count)
        for unseen in range(n, end):  # tiles that only later queries need
            await_slot(feed.kv, unseen)
            thread_barrier()
            release(feed.kv, unseen)
        n = end
        q_count += CONSUMERS
        slot, head, row, first, count = receive(feed, q_count)
    tma.store_wait(0)


@gluon.jit(do_not_specialize=SIZES)
def _attend(
    Q: tma.tensor_descriptor,
    QExtra: tma.tensor_descriptor,
    KV: tma.tensor_descriptor,
    KExtra: tma.tensor_descriptor,
    Out: tma.tensor_descriptor,
    pointers: gl.tuple,
    Queue: gl.tensor,
    scale: float,
    heads: int,
    sharing: int,
    group: int,
    q_len: int,
    kv_len: int,
    reach: int,
    SMOOTHED: gl.constexpr,
) -> None:
    sizes = (heads, sharing, group, q_len, kv_len, reach)
    feed = Feed(
        make_ring(make_blocks(Q, _Q_SLOTS), _Q_SLOTS, 1),
        make_blocks(QExtra, _Q_SLOTS),
        make_labels(LABELS * _Q_SLOTS),
        make_ring(make_blocks(KV, _STAGES), _STAGES, CONSUMERS),
        make_blocks(KExtra, _STAGES),
        make_quarters(),
    )
    shared = (feed, Out, make_blocks(Out, CONSUMERS), pointers, scale, sizes)
    fence_async_shared()
    gl.warp_specialize(
        [
            (_consume, (shared, gl.constexpr(0), SMOOTHED)),
            (_consume, (shared, gl.constexpr(1), SMOOTHED)),
            (_consume, (shared, gl.constexpr(2), SMOOTHED)),
            (load, ((Q, QExtra), (KV, KExtra), feed, Queue, sizes, SMOOTHED)),
        ],
        [4, 4, 1],
        [160, 160, 32],
    )
