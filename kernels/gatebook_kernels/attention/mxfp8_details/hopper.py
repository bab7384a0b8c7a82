"""MXFP8 attention on Hopper's FP8 units: a persistent, warp-specialised Gluon kernel.

In FP8 a tile's two products take no longer than its exponentials, so the work is to keep both units busy.
One warp draws work from a queue and copies tiles in. Three warpgroups of 64 queries each run product,
softmax, product in plain order, and overlap each other. That beats two that each overlap their own steps.

The FP8 units sum in about 14 bits, too few for a long sequence. So a tile's weighted values start from zero,
in the registers that its scores have just left, and join the fp32 sum in the instruction that rescales it.
"""

import torch

from ..device import chip
from ..hopper.gluon import (
    descriptor,
    fence_async_shared,
    gl,
    gluon,
    mbarrier,
    thread_barrier,
    tma,
    tma_load,
    tma_store,
    warpgroup_mma,
    warpgroup_mma_wait,
)
from ..tiles import locate_tile
from .casts import from_e8m0, rebase_factor
from .format import MXTensor
from .repack import in_packed_order, repack
from .softmax import NOTHING, SIZES, key_tiles, logit_factor, next_base, normaliser, whole_tiles

_CONSUMERS = gl.constexpr(3)
_STAGES = gl.constexpr(4)  # 32 KB each; with the queries and outputs, 224 KB of the 227 there are
_SCORES = gl.constexpr(gl.NVMMADistributedLayout([3, 0], warps_per_cta=[4, 1], instr_shape=[16, 128, 32]))
_WEIGHTS = gl.constexpr(gl.DotOperandLayout(operand_index=0, parent=_SCORES.value, k_width=4))
_ROWS = gl.constexpr(gl.SliceLayout(1, _SCORES.value))
_COLUMNS = gl.constexpr(gl.SliceLayout(0, _SCORES.value))


def launch(
    q: MXTensor,
    k: MXTensor,
    v: MXTensor,
    out: torch.Tensor,
    lse: torch.Tensor,
    sizes: tuple[int, ...],
    scale: float,
) -> None:
    """`sizes` are those named in SIZES, and `scale` gives logits in base 2."""
    packed = repack(k, v)
    q_len = q.shape[2]
    programs = min(sizes[0] * -(-q_len // (64 * _CONSUMERS.value)), chip(out.device).processors)
    _attend[(programs,)](
        descriptor(q.data.view(-1, 128), 64, 128),
        descriptor(packed.tiles, 256, 128),
        descriptor(out.view(-1, q_len, 128), 1, 64, 128),
        (q.scales.view(torch.int32), packed.k_factors, packed.v_factors, lse),
        torch.zeros(1, dtype=torch.int32, device=out.device),
        scale,
        *sizes,
        num_warps=4,
        maxnreg=128,
        enable_fp_fusion=True,
    )


@gluon.jit
def _locate(ticket: gl.tensor, sizes: gl.tuple) -> gl.tuple:
    """A ticket's head, first query, first packed tile, and how many tiles are copied in for it."""
    heads, sharing, group, q_len, kv_len, reach = sizes
    q_tiles = gl.cdiv(q_len, 64 * _CONSUMERS)
    head, tile = locate_tile(ticket, heads, q_tiles, group)
    # Counted from the end, so that warpgroups without queries fall where a causal mask leaves least to do.
    row = (gl.cdiv(q_len, 64) - (q_tiles - tile) * _CONSUMERS) * 64
    return head, row, head // sharing * gl.cdiv(kv_len, 128), key_tiles(row + 64 * _CONSUMERS + reach, kv_len)


@gluon.jit
def _slot(step: gl.tensor) -> gl.tuple:
    """Where in the ring a program's `step`-th tile goes, and the phase of that slot's barriers."""
    gl.static_assert(_STAGES == 4)
    return step & 3, step >> 2 & 1


@gluon.jit
def _post(ticket: gl.tensor, inbox: gl.tuple, phase: gl.tensor) -> None:
    mailbox, _, _, free = inbox
    mbarrier.wait(free, phase)
    mailbox.store(gl.full([1], ticket, gl.int32, gl.BlockedLayout([1], [32], [1], [0])))
    thread_barrier()


@gluon.jit
def _receive(inbox: gl.tuple, phase: gl.tensor) -> gl.tensor:
    mailbox, _, full, _ = inbox
    mbarrier.wait(full, phase)
    return gl.max(mailbox.load(gl.BlockedLayout([1], [32], [4], [0])), 0)


@gluon.jit
def _load(descriptors: gl.tuple, inbox: gl.tuple, ring: gl.tuple, drawn: gl.tensor, sizes: gl.tuple) -> None:
    q_descriptor, kv_descriptor = descriptors
    _, raw, posted, _ = inbox
    tiles, full, free = ring
    heads, q_len = sizes[0], sizes[3]
    ticket = gl.program_id(0)
    step = 0
    phase = 1
    while ticket < heads * gl.cdiv(q_len, 64 * _CONSUMERS):
        head, row, first, count = _locate(ticket, sizes)
        _post(ticket, inbox, phase)
        mbarrier.expect(posted, _CONSUMERS * 64 * 128)
        for consumer in gl.static_range(_CONSUMERS):
            start = head * q_len + gl.maximum(row + 64 * consumer, 0)
            tma_load(q_descriptor, [start, 0], posted, raw.index(consumer))
        for tile in range(first, first + count):
            slot, lap = _slot(step)
            mbarrier.wait(free.index(slot), lap ^ 1)
            mbarrier.expect(full.index(slot), 256 * 128)
            tma_load(kv_descriptor, [tile * 256, 0], full.index(slot), tiles.index(slot))
            step += 1
        ticket = gl.num_programs(0) + gl.atomic_add(drawn, 1, sem="relaxed")
        phase ^= 1
    _post(-1, inbox, phase)
    mbarrier.arrive(posted)


@gluon.jit
def _largest_byte(word: gl.tensor) -> gl.tensor:
    return gl.maximum(gl.maximum(word & 255, word >> 8 & 255), gl.maximum(word >> 16 & 255, word >> 24 & 255))


@gluon.jit
def _rebase_queries(
    raw: gl.shared_memory_descriptor, q: gl.shared_memory_descriptor, scales: gl.tensor, left: gl.tensor
) -> gl.tensor:
    """Bring each query's four blocks to one scale, and return it. `scales` has one word a query."""
    layout: gl.constexpr = gl.BlockedLayout([1, 16], [4, 8], [4, 1], [1, 0])
    rows = gl.arange(0, 64, gl.SliceLayout(1, layout))
    words = gl.load(scales + rows, mask=rows < left, other=0)
    score_rows = gl.arange(0, 64, _ROWS)
    shared = _largest_byte(gl.load(scales + score_rows, mask=score_rows < left, other=0))
    shift = gl.arange(0, 128, gl.SliceLayout(0, layout)) // 32 * 8
    factor = rebase_factor(words[:, None] >> shift[None, :] & 255, _largest_byte(words)[:, None])
    q.store((raw.load(layout).to(gl.float16) * factor).to(gl.float8e4nv))
    fence_async_shared()
    thread_barrier()
    return from_e8m0(shared)


@gluon.jit
def _product(left: gl.tensor, right: gl.shared_memory_descriptor) -> gl.tensor:
    """left × rightᵀ."""
    unused = gl.zeros([64, 128], gl.float32, _SCORES)
    pending = warpgroup_mma(left, right.permute((1, 0)), unused, use_acc=False, is_async=True)
    return warpgroup_mma_wait(0, deps=[pending])


@gluon.jit
def _thread_sums(weights: gl.tensor) -> gl.tensor:
    """[64, 4]: each row summed within each of its four threads, which need meet only once, at the end."""
    return gl.sum(gl.sum(weights.reshape(64, 16, 4, 2), 3), 1)


@gluon.jit
def _sweep(
    work: gl.tuple, ring: gl.tuple, state: gl.tuple, begin: gl.tensor, end: gl.tensor, MASKED: gl.constexpr
) -> gl.tuple:
    q, q_factor, k_factors, diagonal, kv_len = work
    tiles, full, free = ring
    acc, total, base, highest, step = state
    for tile in range(begin, end):
        k_factor = gl.load(k_factors + tile)
        slot, lap = _slot(step)
        mbarrier.wait(full.index(slot), lap)
        scores = _product(q, tiles.index(slot).slice(0, 128))
        if MASKED:
            last = gl.minimum(diagonal + gl.arange(0, 64, _ROWS), kv_len - 1) - tile * 128
            columns = gl.arange(0, 128, _COLUMNS)[None, :]
            # Bits 1 and 2 of a column name its thread. The rest are constants, and take no registers.
            scores = gl.where(columns & 0x79 <= last[:, None] - (columns & 6), scores, float("-inf"))
        factor = logit_factor(q_factor, k_factor)
        base, highest, fade = next_base(gl.max(scores, 1) * factor, base, highest)
        weights = gl.exp2(scores * factor[:, None] - base[:, None])
        total = total * gl.convert_layout(fade, gl.SliceLayout(1, total.type.layout))[:, None]
        total += _thread_sums(weights)
        operand = gl.convert_layout(in_packed_order(weights), _WEIGHTS, assert_trivial=True)
        part = _product(operand.to(gl.float8e4nv), tiles.index(slot).slice(128, 128))
        mbarrier.arrive(free.index(slot))
        acc = acc * fade[:, None] + part
        step += 1
    return acc, total, base, highest, step


@gluon.jit
def _attend_rows(work: gl.tuple, ring: gl.tuple, step: gl.tensor) -> gl.tuple:
    diagonal, kv_len = work[3], work[4]
    acc = gl.zeros([64, 128], gl.float32, _SCORES)
    nothing = gl.full([64], NOTHING, gl.float32, _ROWS)
    whole = whole_tiles(diagonal + 1, kv_len)
    state = _sweep(work, ring, (acc, _thread_sums(acc), nothing, nothing, step), 0, whole, MASKED=False)
    acc, total, base, _, step = _sweep(
        work, ring, state, whole, key_tiles(diagonal + 64, kv_len), MASKED=True
    )
    inverse, log_total = normaliser(gl.convert_layout(gl.sum(total, 1), _ROWS), base)
    return acc * inverse[:, None], log_total, step


@gluon.jit
def _store(out: gl.tensor, outbox: gl.tuple, head: gl.tensor, row: gl.tensor, INDEX: gl.constexpr) -> None:
    out_descriptor, staging = outbox
    tma.store_wait(0)
    thread_barrier()
    staging.index(INDEX).reshape([64, 128]).store(out.to(gl.bfloat16))
    fence_async_shared()
    thread_barrier()
    tma_store(out_descriptor, [head, row, 0], staging.index(INDEX))


@gluon.jit
def _consume(shared: gl.tuple, INDEX: gl.constexpr) -> None:
    inbox, queries, ring, outbox, pointers, scale, sizes = shared
    _, raw, _, taken = inbox
    _, full, free = ring
    q_scales, k_factors, v_factors, lse = pointers
    sharing, q_len, kv_len, reach = sizes[1], sizes[3], sizes[4], sizes[5]
    q = queries.index(INDEX)
    step = 0
    phase = 0
    ticket = _receive(inbox, phase)
    while ticket >= 0:
        head, row, first, count = _locate(ticket, sizes)
        row += 64 * INDEX
        end = step + count
        if row >= 0:
            q_factor = (
                _rebase_queries(raw.index(INDEX), q, q_scales + head * q_len + row, q_len - row) * scale
            )
            mbarrier.arrive(taken)
            out, log_total, step = _attend_rows(
                (q, q_factor, k_factors + first, row + reach, kv_len), ring, step
            )
            channels = gl.load(v_factors + head // sharing * 128 + gl.arange(0, 128, _COLUMNS))
            rows = row + gl.arange(0, 64, _ROWS)
            gl.store(lse + head * q_len + rows, log_total, mask=rows < q_len)
            _store(out * channels[None, :], outbox, head, row, INDEX)
        else:
            thread_barrier()  # every warp has read the ticket
            mbarrier.arrive(taken)
        for unseen in range(step, end):  # tiles that only later queries need
            slot, lap = _slot(unseen)
            mbarrier.wait(full.index(slot), lap)
            thread_barrier()
            mbarrier.arrive(free.index(slot))
        step = end
        phase ^= 1
        ticket = _receive(inbox, phase)
    tma.store_wait(0)


@gluon.jit
def _barriers(SLOTS: gl.constexpr, ARRIVALS: gl.constexpr) -> gl.shared_memory_descriptor:
    barriers = gl.allocate_shared_memory(gl.int64, [SLOTS, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(SLOTS):
        mbarrier.init(barriers.index(slot), count=ARRIVALS)
    return barriers


@gluon.jit(do_not_specialize=SIZES)
def _attend(
    q: tma.tensor_descriptor,
    kv: tma.tensor_descriptor,
    out: tma.tensor_descriptor,
    pointers: gl.tuple,
    drawn: gl.tensor,
    scale: float,
    heads: int,
    sharing: int,
    group: int,
    q_len: int,
    kv_len: int,
    reach: int,
) -> None:
    sizes = (heads, sharing, group, q_len, kv_len, reach)
    mailbox = gl.allocate_shared_memory(gl.int32, [1], gl.SwizzledSharedLayout(1, 1, 1, [0]))
    raw = gl.allocate_shared_memory(gl.float8e4nv, [_CONSUMERS, 64, 128], q.layout)
    queries = gl.allocate_shared_memory(gl.float8e4nv, [_CONSUMERS, 64, 128], q.layout)
    tiles = gl.allocate_shared_memory(gl.float8e4nv, [_STAGES, 256, 128], kv.layout)
    staging = gl.allocate_shared_memory(gl.bfloat16, [_CONSUMERS, 1, 64, 128], out.layout)
    # Each has a barrier that the loader completes and one on which the consumers hand it back.
    inbox = (mailbox, raw, _barriers(1, 1).index(0), _barriers(1, _CONSUMERS).index(0))
    ring = (tiles, _barriers(_STAGES, 1), _barriers(_STAGES, _CONSUMERS))
    shared = (inbox, queries, ring, (out, staging), pointers, scale, sizes)
    gl.warp_specialize(
        [
            (_consume, (shared, gl.constexpr(0))),
            (_consume, (shared, gl.constexpr(1))),
            (_consume, (shared, gl.constexpr(2))),
            (_load, ((q, kv), inbox, ring, drawn, sizes)),
        ],
        [4, 4, 1],
        [160, 160, 24],
    )
