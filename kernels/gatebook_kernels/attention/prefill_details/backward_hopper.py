"""The backward pass for Hopper: five products in one persistent Gluon kernel, between two small passes.

One warp loads (`backward_loader`), two warpgroups hold dK and dV (`backward_dkv`), and a third adds each
step's share of dQ to fp32 sums in global memory (`backward_dq`). Those additions land in no fixed order, so
the last bit of dQ can differ between runs. dK and dV repeat exactly.
"""

from collections.abc import Callable
from typing import Any

import torch
import triton

from ..device import chip
from ..hopper.descriptors import Blocks
from ..hopper.gluon import fence_async_shared, gl, gluon, tma
from ..hopper.pipeline import Ring, make_barriers, make_blocks, make_labels, make_ring
from ..hopper.softmax import ROWS
from ..inputs import Extras, Scoring, empty_rows_like
from ..launches import KernelLaunch, planned
from ..planner import heads_per_group, usable_cache_bytes
from ..rows import strided
from .backward_dkv import Gradient, accumulate_dk_dv
from .backward_dq import LINE, PIECE_LINES, accumulate_dq
from .backward_loader import TILE_LABELS, Division, Feed, Problem, Sources, load
from .backward_sums import close_sums, open_sums
from .packing import prepare_order
from .padding import prepare_padding

_STATS_LAYOUT = gl.NVMMASharedLayout(swizzle_byte_width=0, element_bitwidth=32, rank=1)
STAGES = {64: 2, 96: 3, 128: 3, 192: 3, 256: 2}  # of Q and dO, by head size


def parts_per_kv_head(*, sharing: int, tiles: int, processors: int) -> int:
    """Into how many parts to cut the `sharing` query heads of a KV head, so that every SM has work.

    Each part makes its own dK and dV, in fp32, which are then summed; so the fewer the better.
    """
    divisors = (parts for parts in range(1, sharing) if sharing % parts == 0)
    return next((parts for parts in divisors if parts * tiles >= 1.5 * processors), sharing)


def _problem(
    q: torch.Tensor, k: torch.Tensor, scoring: Scoring, packed: bool, keys: int, queries: int
) -> Problem:
    (batch, heads, q_len, size), (_, kv_heads, kv_len, _) = q.shape, k.shape
    device, sharing, key_tiles = chip(q.device), heads // kv_heads, triton.cdiv(kv_len, keys)
    cuts = parts_per_kv_head(
        sharing=sharing, tiles=batch * kv_heads * key_tiles, processors=device.processors
    )
    parts, members = batch * kv_heads * cuts, sharing // cuts
    # What a tile reads over and over is Q, dO and the dQ sums: 2 + 2 + 4 bytes an element.
    reread = 8 * members * q_len * size
    group = heads_per_group(
        heads=parts, sharing=1, kv_head_bytes=reread, cache_bytes=usable_cache_bytes(device)
    )
    numbers = scoring.arguments(q_len, kv_len)
    del numbers["CAPPED"]
    level = 0 if packed else max(kv_len - numbers["window"], 0) // keys
    if parts * key_tiles <= 2 * device.processors:  # dealt out without the queue, so sorted as a whole
        group = parts
    elif scoring.causal or packed:  # with too few tiles in a group, the last group's longest would start late
        group = max(
            group,
            triton.cdiv(device.processors, key_tiles - level),
            packed * 2 * device.processors // key_tiles,
        )
    blocks = triton.cdiv(q_len, queries)
    return Problem(
        parts, members, heads, sharing, group, level, blocks, kv_len, **numbers, slope=scoring.scale
    )


def backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    lse: torch.Tensor,
    gradients: tuple[torch.Tensor, ...],
    scoring: Scoring,
    extras: Extras,
) -> torch.Tensor | None:
    """Write dq, dk and dv into `gradients`, except for keys that no query sees.

    Returns rowsum(dO × O) if there are sinks, whose gradient needs it.
    """
    tensors = do, q, k, v, o, lse, *gradients, *extras
    return _plan(tensors, scoring)(*tensors)


@planned
def _plan(tensors: tuple[Any, ...], scoring: Scoring) -> Callable[..., torch.Tensor | None]:
    (do, q, k, v, _, lse), extras = tensors[:6], Extras(*tensors[9:])
    (batch, heads, q_len, size), (_, kv_heads, kv_len, v_size) = q.shape, v.shape
    packed, columns = extras.spans is not None, extras.columns
    # An instruction of 256 columns would not assemble: it is held to the kernel's 128 registers a thread.
    width, v_width = (64 if each in (64, 192) else 128 for each in (size, v_size))
    halves, pieces, queries = 2 if size <= 128 else 1, triton.cdiv(size, width), 128 if size == 64 else 64
    banded, capped = packed or scoring.window is not None, scoring.softcap is not None
    form = size, v_size, halves, pieces, triton.cdiv(v_size, v_width), banded, capped
    keys = halves * ROWS.value
    problem = _problem(q, k, scoring, packed, keys, queries)
    all_blocks, cuts = batch * heads * problem.blocks, problem.sharing // problem.members
    sizes = {"heads": heads, "q_len": q_len, "QUERIES": queries, "WIDTH": pieces * width}
    before = KernelLaunch(open_sums, (all_blocks,), q.device, **sizes, V_SIZE=v_size, num_warps=8)
    after = KernelLaunch(close_sums, (all_blocks,), q.device, **sizes, SIZE=size, scale=scoring.scale)
    sums_shape = all_blocks * queries * pieces * width // LINE.value, LINE.value
    stats_shape = batch, heads, problem.blocks, 2, queries
    blocks = (
        Blocks(q, 1, 1, queries, width),
        Blocks(empty_rows_like(k) if columns else k, 1, 1, ROWS.value, width),
        Blocks(empty_rows_like(v) if columns else v, 1, 1, ROWS.value, v_width),
        Blocks(do, 1, 1, queries, v_width),
        Blocks(lse.new_empty(stats_shape).flatten(), queries, layout=_STATS_LAYOUT),
        Blocks(lse.new_empty(sums_shape), PIECE_LINES.value, LINE.value),
    )
    kernel = KernelLaunch(
        _prefill_backward_hopper,
        (min(problem.parts * triton.cdiv(kv_len, keys), chip(q.device).processors),),
        q.device,
        blocks,
        **problem._asdict(),
        COLUMNS=columns,
        DEPTH=STAGES[size],
        FORM=Division(*map(gl.constexpr, form)),
        num_warps=4,
        maxnreg=128,  # a quarter of the register file, before the warpgroups divide it anew
        enable_fp_fusion=True,
    )
    padded_k, padded_v = (prepare_padding(x, columns) for x in (k, v))
    order = prepare_order(extras.spans, keys, scoring, of_keys=True)
    skips_keys = columns or scoring.reach(q_len, kv_len) < kv_len

    def launch(*tensors: Any) -> torch.Tensor | None:
        do, q, k, v, o, lse, dq, dk, dv, ranges, spans, sinks = tensors
        sums, stats = lse.new_empty(sums_shape), lse.new_empty(stats_shape)
        queue = lse.new_empty(1, dtype=torch.int32)
        before(strided(do), strided(o), lse, stats, sums, queue)
        shares = [dk, dv]
        if cuts > 1:
            allocate = lse.new_zeros if skips_keys else lse.new_empty
            shares = [allocate(batch, kv_heads * cuts, kv_len, each) for each in (size, v_size)]
        sources = q, padded_k(k, ranges), padded_v(v, ranges), do, stats, sums
        kernel(*sources, *[Gradient(*strided(x)) for x in shares], queue, ranges, spans, order(spans))
        after(sums, strided(dq))
        if cuts > 1:
            for gradient, share in zip((dk, dv), shares, strict=True):
                gradient.copy_(share.unflatten(1, (kv_heads, cuts)).sum(2))
        return None if sinks is None else stats[:, :, :, 1].flatten(2)[:, :, :q_len]

    return launch


@gluon.jit(do_not_specialize=Problem._fields, do_not_specialize_on_alignment=["Ranges"])
def _prefill_backward_hopper(
    Q: tma.tensor_descriptor,
    K: tma.tensor_descriptor,
    V: tma.tensor_descriptor,
    DO: tma.tensor_descriptor,
    Stats: tma.tensor_descriptor,
    Sums: tma.tensor_descriptor,
    DK: Gradient,
    DV: Gradient,
    Queue: gl.tensor,
    Ranges: gl.tensor | None,
    Spans: gl.tensor | None,
    Order: gl.tensor | None,
    parts: gl.int32,
    members: gl.int32,
    heads: gl.int32,
    sharing: gl.int32,
    group: gl.int32,
    level: gl.int32,
    blocks: gl.int32,
    kv_len: gl.int32,
    lead: gl.int32,
    window: gl.int32,
    scale: gl.float32,
    squeeze: gl.float32,
    slope: gl.float32,
    COLUMNS: gl.constexpr,
    DEPTH: gl.constexpr,
    FORM: gl.constexpr,
) -> None:
    HALVES: gl.constexpr = FORM.halves
    problem = Problem(
        parts, members, heads, sharing, group, level, blocks, kv_len, lead, window, scale, squeeze, slope
    )
    feed = Feed(
        make_ring(make_blocks(K, HALVES * FORM.pieces), 1, READERS=3),
        make_blocks(V, HALVES * FORM.v_pieces),
        make_ring(make_blocks(Q, DEPTH * FORM.pieces), DEPTH, READERS=3),
        make_blocks(DO, DEPTH * FORM.v_pieces),
        make_blocks(Stats, DEPTH),
        make_blocks(Stats, DEPTH),
        make_labels(TILE_LABELS + 2 * DEPTH),
    )
    ds = gl.allocate_shared_memory(
        Q.dtype, [2 * HALVES, ROWS, Q.block_shape[2]], gl.NVMMASharedLayout(128, 16, rank=2)
    )
    ds_ring = make_ring(ds, 2, READERS=1, WRITERS=HALVES)  # a slot is the halves, each keys × queries
    # Where one warpgroup passes P to the other, it is in the slot that dS then takes.
    rings = ds_ring, ds_ring if HALVES == 2 else Ring(ds, make_barriers(2, 1), ds_ring.empty)
    staging = make_blocks(Sums, 1 if FORM.size == 256 else 2)  # as many as fit
    fence_async_shared()
    gl.warp_specialize(
        [
            (accumulate_dq, (Sums, staging, feed, ds_ring, FORM)),
            (accumulate_dk_dv, ((DK, DV), feed, rings, problem, Spans, gl.constexpr(0), FORM)),
            (accumulate_dk_dv, ((DK, DV), feed, rings, problem, Spans, gl.constexpr(1), FORM)),
            (load, (Sources(Q, K, V, DO, Stats), feed, problem, Queue, Ranges, Spans, Order, COLUMNS, FORM)),
        ],
        worker_num_warps=[4, 4, 1],
        worker_num_regs=[208, 208, 24],
    )
