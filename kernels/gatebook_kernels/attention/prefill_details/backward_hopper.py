"""The backward pass for Hopper: five products in one persistent Gluon kernel, between two small passes.

One warp loads (`backward_loader`), two warpgroups hold dK and dV (`backward_dkv`), and a third adds each
step's share of dQ to fp32 sums in global memory (`backward_dq`). Those additions land in no fixed order, so
the last bit of dQ can differ between runs. dK and dV repeat exactly.
"""

from collections.abc import Callable
from typing import Any

import torch
import triton
import triton.language as tl

from ..device import chip
from ..hopper.descriptors import Blocks
from ..hopper.gluon import fence_async_shared, gl, gluon, tma
from ..hopper.pipeline import make_blocks, make_labels, make_ring
from ..hopper.softmax import ROWS
from ..inputs import LOG2_E, Extras, Scoring, empty_rows_like
from ..launches import Launch, planned
from ..planner import heads_per_group, usable_cache_bytes
from ..rows import load_rows, store_rows, strided
from .backward_dkv import Gradient, accumulate_dk_dv
from .backward_dq import LINE, PIECE_LINES, accumulate_dq
from .backward_loader import KEYS, TILE_LABELS, Feed, Problem, Sources, load
from .padding import prepare_padding

BLOCK = gl.constexpr(2 * ROWS * ROWS)  # elements in a step's block of Q: 64 × 128, or 128 × 64
_STATS_LAYOUT = gl.NVMMASharedLayout(swizzle_byte_width=0, element_bitwidth=32, rank=1)
STAGES = gl.constexpr(2)  # of Q and dO. A third fits at head size 128, and was no faster


def parts_per_kv_head(*, sharing: int, tiles: int, processors: int) -> int:
    """Into how many parts to cut the `sharing` query heads of a KV head, so that every SM has work.

    Each part makes its own dK and dV, in fp32, which are then summed; so the fewer the better.
    """
    divisors = (parts for parts in range(1, sharing) if sharing % parts == 0)
    return next((parts for parts in divisors if parts * tiles >= 1.5 * processors), sharing)


def _problem(q: torch.Tensor, k: torch.Tensor, causal: bool) -> Problem:
    (batch, heads, q_len, size), (_, kv_heads, kv_len, _) = q.shape, k.shape
    device, sharing, key_tiles = chip(q.device), heads // kv_heads, triton.cdiv(kv_len, KEYS.value)
    cuts = parts_per_kv_head(
        sharing=sharing, tiles=batch * kv_heads * key_tiles, processors=device.processors
    )
    parts, members = batch * kv_heads * cuts, sharing // cuts
    # What a tile reads over and over is Q, dO and the dQ sums: 2 + 2 + 4 bytes an element.
    reread = 8 * members * q_len * size
    group = heads_per_group(
        heads=parts, sharing=1, kv_head_bytes=reread, cache_bytes=usable_cache_bytes(device)
    )
    if parts * key_tiles <= 2 * device.processors:  # dealt out without the queue, so sorted as a whole
        group = parts
    elif causal:  # with fewer tiles in a group than SMs, the last group's longest would start late
        group = max(group, triton.cdiv(device.processors, key_tiles))
    blocks, lead = triton.cdiv(q_len, BLOCK.value // size), kv_len - q_len if causal else kv_len
    return Problem(parts, members, heads, sharing, group, blocks, kv_len, lead)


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
) -> None:
    """Write dq, dk and dv into `gradients`, except for keys outside `ranges` or seen by no query."""
    tensors = do, q, k, v, o, lse, extras.ranges, *gradients
    _plan(tensors, scoring.causal, scoring.scale)(*tensors)


@planned
def _plan(tensors: tuple[Any, ...], causal: bool, scale: float) -> Callable[..., None]:
    do, q, k, v, _, lse, ranges, *_ = tensors
    (batch, heads, q_len, size), (_, kv_heads, kv_len, _) = q.shape, k.shape
    problem, columns = _problem(q, k, causal), 0 if ranges is None else ranges.shape[1]
    all_blocks, queries, cuts = (
        batch * heads * problem.blocks,
        BLOCK.value // size,
        problem.sharing // problem.members,
    )
    sizes = {"heads": heads, "q_len": q_len, "SIZE": size}
    before = Launch(_prepare, (all_blocks,), q.device, **sizes, num_warps=8)
    after = Launch(_finish, (all_blocks,), q.device, **sizes, scale=scale)
    kernel = Launch(
        _prefill_backward_hopper,
        (min(problem.parts * triton.cdiv(kv_len, KEYS.value), chip(q.device).processors),),
        q.device,
        **problem._asdict(),
        scale=scale,
        scale_log2=scale * LOG2_E,
        COLUMNS=columns,
        num_warps=4,
        maxnreg=128,  # a quarter of the register file, before the warpgroups divide it anew
        enable_fp_fusion=True,
    )
    sums_shape, stats_shape = (
        (all_blocks * BLOCK.value // LINE.value, LINE.value),
        (all_blocks * 2 * queries,),
    )
    padded_k, padded_v = (prepare_padding(x, columns) for x in (k, v))
    describers = (
        Blocks(q, 1, 1, queries, size),
        *(Blocks(empty_rows_like(x) if columns else x, 1, 1, ROWS.value, size) for x in (k, v)),
        Blocks(do, 1, 1, queries, size),
        Blocks(lse.new_empty(stats_shape), queries, layout=_STATS_LAYOUT),
        Blocks(lse.new_empty(sums_shape), PIECE_LINES.value, LINE.value),
    )

    def launch(*tensors: Any) -> None:
        do, q, k, v, o, lse, ranges, dq, dk, dv = tensors
        sums, stats = lse.new_empty(sums_shape), lse.new_empty(stats_shape)
        queue = lse.new_empty(1, dtype=torch.int32)
        before(strided(do), strided(o), lse, stats, sums, queue)
        shares: Any = dk, dv
        if cuts > 1:
            shares = (lse.new_zeros if columns else lse.new_empty)(2, batch, kv_heads * cuts, kv_len, size)
        sources = q, padded_k(k, ranges), padded_v(v, ranges), do, stats, sums
        blocks = [describe(x) for describe, x in zip(describers, sources, strict=True)]
        kernel(*blocks, *[Gradient(*strided(x)) for x in shares], queue, ranges if columns else queue)
        after(sums, strided(dq))
        if cuts > 1:
            for gradient, total in zip((dk, dv), shares.unflatten(2, (kv_heads, cuts)).sum(3), strict=True):
                gradient.copy_(total)

    return launch


@triton.jit
def _locate_block(block: tl.tensor, heads: tl.tensor, q_len: tl.tensor, QUERIES: tl.constexpr) -> tl.tuple:
    blocks = tl.cdiv(q_len, QUERIES)
    return block // blocks // heads, block // blocks % heads, block % blocks * QUERIES + tl.arange(0, QUERIES)


@triton.jit(do_not_specialize=["heads", "q_len"], do_not_specialize_on_alignment=["Lse"])
def _prepare(
    DO: tl.tuple,
    OUT: tl.tuple,
    Lse: tl.tensor,
    Stats: tl.tensor,
    Sums: tl.tensor,
    Queue: tl.tensor,
    heads: tl.tensor,
    q_len: tl.tensor,
    SIZE: tl.constexpr,
) -> None:
    """For one block of queries: zero its dQ sums, and lay lse and delta = rowsum(dO × O) side by side."""
    QUERIES: tl.constexpr = BLOCK // SIZE
    block = tl.num_programs(0) - 1 - tl.program_id(0)  # so that the first ones are still in the cache
    batch, head, rows = _locate_block(block, heads, q_len, QUERIES)
    block = block.to(tl.int64)
    do = load_rows(DO, batch, head, rows, q_len, SIZE).to(tl.float32)
    out = load_rows(OUT, batch, head, rows, q_len, SIZE).to(tl.float32)
    # +inf gives the rows past the end probabilities of 0, so queries need no mask.
    lse = tl.load(Lse + (batch * heads + head).to(tl.int64) * q_len + rows, rows < q_len, float("inf"))
    tl.store(Sums + block * BLOCK + tl.arange(0, BLOCK), 0.0)
    stats = Stats + block * 2 * QUERIES + tl.arange(0, QUERIES)
    tl.store(stats, lse)
    tl.store(stats + QUERIES, tl.sum(do * out, 1))
    tl.store(Queue, 0, mask=block == 0)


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
    Ranges: gl.tensor,
    parts: gl.int32,
    members: gl.int32,
    heads: gl.int32,
    sharing: gl.int32,
    group: gl.int32,
    blocks: gl.int32,
    kv_len: gl.int32,
    lead: gl.int32,
    scale: gl.float32,
    scale_log2: gl.float32,
    COLUMNS: gl.constexpr,
) -> None:
    problem = Problem(parts, members, heads, sharing, group, blocks, kv_len, lead)
    feed = Feed(
        make_ring(make_blocks(K, 2), 1, READERS=3),
        make_blocks(V, 2),
        make_ring(make_blocks(Q, STAGES), STAGES, READERS=3),
        make_blocks(DO, STAGES),
        make_blocks(Stats, STAGES),
        make_blocks(Stats, STAGES),
        make_labels(TILE_LABELS + 2 * STAGES),
    )
    ds = gl.allocate_shared_memory(
        Q.dtype, [4, ROWS, Q.block_shape[2]], gl.NVMMASharedLayout(128, 16, rank=2)
    )
    ds_ring = make_ring(ds, 2, READERS=1, WRITERS=2)  # a slot is two halves, each keys × queries
    staging = make_blocks(Sums, 2)
    fence_async_shared()
    gl.warp_specialize(
        [
            (accumulate_dq, (Sums, staging, feed, ds_ring)),
            (accumulate_dk_dv, ((DK, DV), feed, ds_ring, problem, (scale, scale_log2), gl.constexpr(0))),
            (accumulate_dk_dv, ((DK, DV), feed, ds_ring, problem, (scale, scale_log2), gl.constexpr(1))),
            (load, (Sources(Q, K, V, DO, Stats), feed, Queue, Ranges, problem, COLUMNS)),
        ],
        worker_num_warps=[4, 4, 1],
        worker_num_regs=[208, 208, 24],
    )


@triton.jit(do_not_specialize=["heads", "q_len"])
def _finish(
    Sums: tl.tensor, DQ: tl.tuple, heads: tl.tensor, q_len: tl.tensor, scale: tl.tensor, SIZE: tl.constexpr
) -> None:
    """Scale and round one block of dQ sums, and put them from register order back into rows."""
    QUERIES: tl.constexpr = BLOCK // SIZE
    block = tl.num_programs(0) - 1 - tl.program_id(0)  # the last ones are still in the cache
    batch, head, rows = _locate_block(block, heads, q_len, QUERIES)
    sums = tl.load(Sums + block.to(tl.int64) * BLOCK + tl.arange(0, BLOCK))
    dq = (sums * scale).to(DQ[0].dtype.element_ty).reshape(QUERIES // ROWS, SIZE // 8, 4, 8, 4, 2, 2)
    store_rows(DQ, batch, head, rows, q_len, dq.permute(0, 2, 5, 3, 1, 4, 6).reshape(QUERIES, SIZE), SIZE)
