"""The forward pass for Hopper, in Gluon: a persistent grid, one loader warp, and warpgroups that consume.

A consumer's 64 query rows are of several heads if each has few. Where there are too few tiles for the chip,
several programs share a tile's keys, and decode's kernel merges their results.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
import triton

from ..decode_details.launch import with_merge
from ..device import chip
from ..hopper.descriptors import Blocks, piece_width
from ..hopper.gluon import fence_async_shared, gl, gluon, tma
from ..hopper.pipeline import make_blocks, make_labels, make_ring
from ..hopper.softmax import ROWS, declare_vote
from ..inputs import Extras, Scoring, empty_rows_like
from ..launches import KernelLaunch
from ..planner import consumers_per_tile, heads_per_tile, key_splits
from .forward_consumer import Form, consume
from .forward_loader import LABELS, Feed, Problem, load
from .packing import prepare_order
from .padding import prepare_padding


class Allotment(NamedTuple):
    """How a head size divides the 227 KB of shared memory."""

    keys: int  # in a block of K or V
    stages: int  # such blocks
    q_slots: int  # for each consumer
    staged: int  # columns of the output at a time
    # A program with a single tile stages its output in Q's slot, and has room for more blocks.
    lone_stages: int = 0


ALLOTMENTS = {
    64: Allotment(128, 4, 2, 64, lone_stages=6),
    96: Allotment(128, 2, 2, 128),
    128: Allotment(128, 2, 2, 128, lone_stages=3),
    192: Allotment(128, 2, 1, 64),
    256: Allotment(64, 2, 1, 128),
}
# More stages pay from this many keys on, where a few programs read keys of their own: a load then takes
# longer than a block's work.
LONE_KEYS = 2048


@gluon.jit(
    do_not_specialize=["lse_rows", *Problem._fields], do_not_specialize_on_alignment=["Ranges", "Sinks"]
)
def _prefill_forward_hopper(
    Q: tma.tensor_descriptor,
    K: tma.tensor_descriptor,
    V: tma.tensor_descriptor,
    Out: tma.tensor_descriptor,
    Lse: gl.tensor,
    Queue: gl.tensor,
    Ranges: gl.tensor | None,
    Spans: gl.tensor | None,
    Order: gl.tensor | None,
    Sinks: gl.tensor | None,
    lse_rows: gl.int32,
    bundles: gl.int32,
    heads: gl.int32,
    sharing: gl.int32,
    group: gl.int32,
    q_len: gl.int32,
    kv_len: gl.int32,
    lead: gl.int32,
    window: gl.int32,
    scale: gl.float32,
    squeeze: gl.float32,
    splits: gl.int32,
    COLUMNS: gl.constexpr,
    PIECES: gl.constexpr,
    DEPTH: gl.constexpr,
    Q_SLOTS: gl.constexpr,
    LONE: gl.constexpr,
    FORM: gl.constexpr,
) -> None:
    """With split keys, `Lse` takes the partial results, and `Out` only says what blocks look like."""
    declare_vote()
    CONSUMERS: gl.constexpr = FORM.consumers
    SPLIT: gl.constexpr = FORM.split
    problem = Problem(bundles, heads, sharing, group, q_len, kv_len, lead, window, scale, squeeze, splits)
    feed = Feed(
        make_ring(make_blocks(Q, Q_SLOTS * PIECES), Q_SLOTS, 1),
        make_ring(make_blocks(K, DEPTH * PIECES), DEPTH, CONSUMERS),
        make_ring(make_blocks(V, DEPTH), DEPTH, CONSUMERS),
        make_labels(LABELS * Q_SLOTS),
    )
    outputs = Out, feed.q.slots if LONE else make_blocks(Out, CONSUMERS), Lse, lse_rows
    fence_async_shared()
    if CONSUMERS == 2:
        gl.warp_specialize(
            [
                (consume, (outputs, feed, problem, Spans, Sinks, gl.constexpr(0), FORM)),
                (consume, (outputs, feed, problem, Spans, Sinks, gl.constexpr(1), FORM)),
                (load, ((Q, K, V), feed, problem, Queue, Ranges, Spans, Order, CONSUMERS, COLUMNS, SPLIT)),
            ],
            worker_num_warps=[4, 1],
            worker_num_regs=[232, 40],
        )
    else:
        gl.warp_specialize(
            [
                (consume, (outputs, feed, problem, Spans, Sinks, gl.constexpr(0), FORM)),
                (consume, (outputs, feed, problem, Spans, Sinks, gl.constexpr(1), FORM)),
                (consume, (outputs, feed, problem, Spans, Sinks, gl.constexpr(2), FORM)),
                (load, ((Q, K, V), feed, problem, Queue, Ranges, Spans, Order, CONSUMERS, COLUMNS, SPLIT)),
            ],
            worker_num_warps=[4, 4, 1],
            worker_num_regs=[160, 160, 32],
        )


def prepare(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    scoring: Scoring,
    extras: Extras,
    *,
    keep_lse: bool,
    group: int,
) -> Callable[..., None]:
    """A function of (q, k, v, out, lse, *extras) that launches the kernel on tensors laid out like these."""
    (batch, heads, q_len, size), (_, kv_heads, kv_len, v_size) = q.shape, v.shape
    room, processors, columns = ALLOTMENTS[size], chip(q.device).processors, extras.columns
    banded, reach = scoring.window is not None or extras.spans is not None, scoring.reach(q_len, kv_len)
    fold = heads_per_tile(sharing=heads // kv_heads, q_len=q_len)
    seen = kv_len - q_len // 2 if scoring.causal else kv_len
    consumers = (
        2
        if banded
        else consumers_per_tile(size=size, q_len=q_len, heads=batch * heads, seen=seen, processors=processors)
    )
    rows, width, bundles = ROWS.value // fold, piece_width(size), batch * heads // fold
    tiles = bundles * triton.cdiv(q_len, rows * consumers)
    splits = key_splits(
        tiles=tiles, kv_shape=(batch, kv_heads, reach, size), processors=processors, board=chip(q.device).name
    )
    lone = room.lone_stages > 0 and (splits > 1 or (2 * tiles <= processors and reach >= LONE_KEYS))
    queued = tiles > 2 * processors
    numbers = scoring.arguments(q_len, kv_len)
    masked = scoring.causal or banded or columns > 0 or kv_len % room.keys != 0 or splits > 1
    masked |= consumers == 3  # without a mask ptxas 13 spills more, and that kernel is slower
    packs_last = consumers == 2 and (size < 128 or (size == 128 and scoring.softcap is not None))
    blocks = (
        Blocks(q, 1, fold, rows, width),
        Blocks(k, 1, 1, room.keys, width),
        Blocks(empty_rows_like(v) if columns else v, 1, 1, room.keys, triton.next_power_of_2(v_size)),
        Blocks(out, 1, fold, rows, room.staged),
    )
    kernel = KernelLaunch(
        _prefill_forward_hopper,
        (min(tiles * splits, processors),),
        q.device,
        blocks,
        lse_rows=q_len if keep_lse else 0,
        bundles=bundles,
        heads=heads,
        sharing=heads // kv_heads,
        group=triton.cdiv(group, fold) if queued else bundles,
        q_len=q_len,
        kv_len=kv_len,
        splits=splits,
        COLUMNS=columns,
        PIECES=size // width,
        DEPTH=room.lone_stages if lone else room.stages,
        Q_SLOTS=consumers * (1 if lone else room.q_slots),
        LONE=lone,
        FORM=Form(consumers, v_size, masked, banded, numbers.pop("CAPPED"), splits > 1, packs_last),
        **numbers,
        num_warps=4,
        maxnreg=168 if consumers == 2 else 128,  # equal shares: the loader counts as a whole warpgroup
        enable_fp_fusion=True,
        launch_pdl=splits > 1 or not lone,  # a half-empty grid measured a little quicker without it
    )
    padded = prepare_padding(v, columns)
    order = prepare_order(extras.spans, rows * consumers, scoring, of_keys=False)
    # Empty tensors rather than None, so that calls with and without them share one compiled kernel.
    no_floats, no_ints = q.new_empty(0, dtype=torch.float32), q.new_empty(0, dtype=torch.int32)

    def launch(q: Any, k: Any, v: Any, out: Any, lse: Any, ranges: Any, spans: Any, sinks: Any) -> None:
        queue = no_ints.new_zeros(1) if queued else no_ints  # its own, so streams and graphs share nothing
        lse = no_floats if lse is None else lse
        kernel(q, k, padded(v, ranges), out, lse, queue, ranges, spans, order(spans), sinks)

    return launch if splits == 1 else with_merge(launch, out, splits, overlap=True)
