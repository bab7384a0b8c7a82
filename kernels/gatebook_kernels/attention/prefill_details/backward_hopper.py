"""The backward pass for Hopper: five products in one persistent Gluon kernel, between two small passes.

Two warpgroups hold dK and dV (`backward_dkv`). A third loads, and adds each step's share of dQ into fp32
sums in global memory (`backward_dq`). Those additions land in no fixed order, so the last bit of dQ can
differ between runs. dK and dV repeat exactly.
"""

import torch
import triton
import triton.language as tl

from ..device import chip
from ..hopper.gluon import TensorDescriptor, descriptor, gl, gluon, tma
from ..hopper.softmax import ROWS
from ..inputs import LOG2_E
from ..planner import heads_per_group, usable_cache_bytes
from .backward_dkv import Gradient, accumulate_dk_dv
from .backward_dq import COLUMNS, PIECE_LINES, Sources, accumulate_dq
from .backward_pipeline import KEYS, LINE, Problem, allocate
from .backward_portable import load_rows, store_rows, strided

_STATS_LAYOUT = gl.NVMMASharedLayout(swizzle_byte_width=0, element_bitwidth=32, rank=1)


def parts_per_kv_head(*, sharing: int, tiles: int, processors: int) -> int:
    """Into how many parts to cut the `sharing` query heads of a KV head, so that every processor has work.

    Each part makes its own dK and dV, in fp32, which are then summed; so the fewer the better.
    """
    divisors = (parts for parts in range(1, sharing) if sharing % parts == 0)
    return next((parts for parts in divisors if parts * tiles >= 1.5 * processors), sharing)


def backward(
    do: torch.Tensor,
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    o: torch.Tensor,
    lse: torch.Tensor,
    *,
    causal: bool,
    scale: float,
) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    batch, heads, q_len, size = q.shape
    kv_heads, kv_len = k.shape[1:3]
    device = chip(q.device)
    blocks = triton.cdiv(q_len, ROWS.value)
    all_blocks = batch * heads * blocks
    tiles = batch * kv_heads * triton.cdiv(kv_len, KEYS.value)
    cuts = parts_per_kv_head(sharing=heads // kv_heads, tiles=tiles, processors=device.processors)
    parts, members = batch * kv_heads * cuts, heads // kv_heads // cuts

    sums = lse.new_empty(all_blocks * ROWS.value * size // LINE.value, LINE.value)
    stats = lse.new_empty(all_blocks * 2 * ROWS.value)
    queue = lse.new_empty(1, dtype=torch.int32)
    _prepare[(all_blocks,)](strided(do), strided(o), lse, stats, sums, queue, heads, q_len, size, num_warps=8)

    dk, dv = (
        torch.empty_like(x) if cuts == 1 else lse.new_empty(batch, kv_heads * cuts, kv_len, size)
        for x in (k, v)
    )
    # What a tile reads over and over is Q, dO and the dQ sums: 2 + 2 + 4 bytes an element.
    group = heads_per_group(
        heads=parts,
        sharing=1,
        kv_head_bytes=8 * members * q_len * size,
        cache_bytes=usable_cache_bytes(device),
    )
    _prefill_backward_hopper[(min(tiles * cuts, device.processors),)](
        *(descriptor(x, 1, 1, ROWS.value, size) for x in (q, k, v, do)),
        Stats=TensorDescriptor.from_tensor(stats, [ROWS.value], _STATS_LAYOUT),
        Sums=descriptor(sums, PIECE_LINES.value, LINE.value),
        DK=Gradient(*strided(dk)),
        DV=Gradient(*strided(dv)),
        Queue=queue,
        parts=parts,
        members=members,
        heads=heads,
        sharing=heads // kv_heads,
        group=group,
        blocks=blocks,
        kv_len=kv_len,
        lead=kv_len - q_len if causal else kv_len,
        scale=scale,
        scale_log2=scale * LOG2_E,
        num_warps=4,
        maxnreg=168,  # a third of the register file, before the warpgroups divide it anew
        enable_fp_fusion=True,
    )

    dq = torch.empty_like(q)
    _finish[(all_blocks,)](sums, strided(dq), heads, q_len, scale, size)
    if cuts > 1:
        dk, dv = (
            torch.empty_like(x).copy_(dx.unflatten(1, (kv_heads, cuts)).sum(2))
            for x, dx in ((k, dk), (v, dv))
        )
    return dq, dk, dv


@triton.jit
def _locate_block(block: tl.tensor, heads: tl.tensor, q_len: tl.tensor) -> tl.tuple:
    blocks = tl.cdiv(q_len, ROWS)
    return block // blocks // heads, block // blocks % heads, block % blocks * ROWS + tl.arange(0, ROWS)


@triton.jit(do_not_specialize=["heads", "q_len"])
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
    batch, head, rows = _locate_block(tl.program_id(0), heads, q_len)
    block = tl.program_id(0).to(tl.int64)
    do = load_rows(DO, batch, head, rows, q_len, SIZE).to(tl.float32)
    out = load_rows(OUT, batch, head, rows, q_len, SIZE).to(tl.float32)
    # +inf gives the rows past the end probabilities of 0, so queries need no mask.
    lse = tl.load(Lse + (batch * heads + head).to(tl.int64) * q_len + rows, rows < q_len, float("inf"))
    tl.store(Sums + block * ROWS * SIZE + tl.arange(0, ROWS * SIZE), 0.0)
    stats = Stats + block * 2 * ROWS + tl.arange(0, ROWS)
    tl.store(stats, lse)
    tl.store(stats + ROWS, tl.sum(do * out, 1))
    tl.store(Queue, 0, mask=block == 0)


@gluon.jit(do_not_specialize=Problem._fields)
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
) -> None:
    problem = Problem(parts, members, heads, sharing, group, blocks, kv_len, lead)
    staging = gl.allocate_shared_memory(
        gl.float32, [Q.block_shape[3] // COLUMNS, PIECE_LINES, LINE], Sums.layout
    )
    shared = allocate(Q, Stats)
    gl.warp_specialize(
        [
            (accumulate_dq, (Sources(Q, K, V, DO, Stats), Sums, staging, Queue, shared, problem)),
            (accumulate_dk_dv, (DK, DV, shared, problem, scale, scale_log2, gl.constexpr(0))),
            (accumulate_dk_dv, (DK, DV, shared, problem, scale, scale_log2, gl.constexpr(1))),
        ],
        worker_num_warps=[4, 4],
        worker_num_regs=[208, 208],
    )


@triton.jit(do_not_specialize=["heads", "q_len"])
def _finish(
    Sums: tl.tensor, DQ: tl.tuple, heads: tl.tensor, q_len: tl.tensor, scale: tl.tensor, SIZE: tl.constexpr
) -> None:
    """Scale and round one block of dQ sums, and put them from register order back into rows."""
    block = tl.num_programs(0) - 1 - tl.program_id(0)  # the last ones are still in the cache
    batch, head, rows = _locate_block(block, heads, q_len)
    sums = tl.load(Sums + block.to(tl.int64) * ROWS * SIZE + tl.arange(0, ROWS * SIZE))
    dq = (sums * scale).to(DQ[0].dtype.element_ty).reshape(SIZE // 8, 4, 8, 4, 2, 2).permute(1, 4, 2, 0, 3, 5)
    store_rows(DQ, batch, head, rows, q_len, dq.reshape(ROWS, SIZE))
