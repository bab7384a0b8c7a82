"""The Hopper forward kernel's loader warp: draws query tiles from a queue and keeps Q, K and V coming."""

from typing import NamedTuple

from ..hopper.gluon import gl, gluon
from ..hopper.pipeline import (
    Ring,
    acquire,
    admit_next_kernel,
    await_earlier_kernels,
    fill,
    next_ticket,
    publish,
    read_label,
    reserve,
    slot_of,
    write_labels,
)
from ..hopper.softmax import ROWS, accumulator_layout
from ..tiles import Band, keys_seen, locate_tile, request_band, whole_band

LABELS = gl.constexpr(9)  # for each block of Q


class Problem(NamedTuple):
    bundles: gl.tensor  # over the whole batch; a bundle is the query heads that share a tile, usually one
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor
    q_len: gl.tensor
    kv_len: gl.tensor
    lead: gl.tensor  # this and the next three are `Scoring.arguments`
    window: gl.tensor
    scale: gl.tensor
    squeeze: gl.tensor
    splits: gl.tensor  # programs that share a tile's keys


class Feed(NamedTuple):
    """What passes from the loader to the consumers. Consumer c's t-th Q block is number t·consumers + c."""

    q: Ring
    k: Ring
    v: Ring
    labels: gl.shared_memory_descriptor  # for each slot of q, what `receive` makes a Tile of


class Tile(NamedTuple):
    """One consumer's rows of a query tile. Its blocks of keys go last to first, and are numbered so."""

    batch: gl.tensor  # where the keys are split, request · splits + split
    head: gl.tensor
    row: gl.tensor
    blocks: gl.tensor  # 0 says that the queue is empty
    clear: gl.tensor  # the blocks from this one...
    cut: gl.tensor  # ...to before this one need no mask
    firsts: gl.tensor  # each row's `keys_seen`, counted from the first key of block 0
    ends: gl.tensor


@gluon.jit
def receive(feed: Feed, n: gl.tensor, problem: Problem, Spans: gl.tensor | None) -> gl.tuple:
    """For a consumer: wait for Q block n, and return it with its Tile."""
    QUERIES: gl.constexpr = feed.q.slots.shape[3]
    BY_ROW: gl.constexpr = gl.SliceLayout(1, accumulator_layout(feed.k.slots.shape[3]))
    q = acquire(feed.q, n)
    labels, at = feed.labels, LABELS * slot_of(feed.q, n)
    batch, head, row = read_label(labels, at), read_label(labels, at + 1), read_label(labels, at + 2)
    blocks, clear, cut = read_label(labels, at + 3), read_label(labels, at + 4), read_label(labels, at + 5)
    key, end, lead = read_label(labels, at + 6), read_label(labels, at + 7), read_label(labels, at + 8)
    band = Band(end * 0, end, lead, problem.window, problem.kv_len)  # no block starts before the range
    firsts, ends = keys_seen(row + gl.arange(0, ROWS, BY_ROW) % QUERIES, band, Spans)
    return q, Tile(batch, head, row, blocks, clear, cut, firsts - key, ends - key)


@gluon.jit
def load(
    sources: gl.tuple,
    feed: Feed,
    problem: Problem,
    Queue: gl.tensor,
    Ranges: gl.tensor | None,
    Spans: gl.tensor | None,
    Order: gl.tensor | None,
    CONSUMERS: gl.constexpr,
    COLUMNS: gl.constexpr,
    SPLIT: gl.constexpr,
) -> None:
    """Key blocks go last to first, so the one on the diagonal comes first. V runs one block behind K."""
    Q, K, V = sources
    FOLD: gl.constexpr = Q.block_shape[1]
    QUERIES: gl.constexpr = Q.block_shape[2]
    KEYS: gl.constexpr = K.block_shape[2]
    tiles = gl.cdiv(problem.q_len, QUERIES * CONSUMERS)
    splits = problem.splits if SPLIT else 1
    ticket, tickets = gl.program_id(0), tiles * problem.bundles * splits
    zero = gl.to_tensor(0)
    q_count, k_count, behind = zero, zero, (zero, zero, zero)
    while ticket < tickets:
        bundle, tile = locate_tile(ticket // splits, problem.bundles, tiles, problem.group)
        batch, head = bundle * FOLD // problem.heads, bundle * FOLD % problem.heads
        kv_head, split = head // problem.sharing, ticket % splits
        await_earlier_kernels()
        if Order is not None:
            tile = gl.load(Order + tile)
        row = tile * QUERIES * CONSUMERS
        band = request_band(Ranges, batch, whole_band(problem.kv_len, problem.lead, problem.window), COLUMNS)
        # Blocks are counted from the start of the range, before which V may hold anything.
        low = (gl.minimum(keys_seen(row, band, Spans)[0], band.end) - band.start) // KEYS
        stop = keys_seen(row + QUERIES * CONSUMERS - 1, band, Spans)[1]
        blocks = gl.maximum(gl.cdiv(stop - band.start, KEYS) - low, 0)
        if SPLIT:
            low, blocks = (
                low + blocks * split // splits,
                blocks * (split + 1) // splits - blocks * split // splits,
            )
        # A tile that sees no key still takes one block, all masked, which gives it its zeros.
        end, blocks = gl.where(blocks > 0, band.end, 0), gl.maximum(blocks, 1)
        key = band.start + (low + blocks - 1) * KEYS
        for c in gl.static_range(CONSUMERS):
            first = row + QUERIES * c
            clear = gl.cdiv(key + KEYS - keys_seen(first, band, Spans)[1], KEYS)
            cut = (key + KEYS - keys_seen(first + QUERIES - 1, band, Spans)[0]) // KEYS
            slot = reserve(feed.q, q_count + c)
            labels = batch * splits + split, head, first, blocks, clear, cut, key, end, band.lead
            write_labels(feed.labels, LABELS * slot, labels)
            fill(feed.q, slot, Q, (batch, head, first))
        q_count += CONSUMERS
        for done in range(blocks):
            at = batch, kv_head, key - done * KEYS
            fill(feed.k, reserve(feed.k, k_count), K, at)
            if k_count > 0:
                fill(feed.v, reserve(feed.v, k_count - 1), V, behind)
            behind = at
            k_count += 1
        ticket = next_ticket(Queue, ticket, tickets)

    admit_next_kernel()
    fill(feed.v, reserve(feed.v, k_count - 1), V, behind)
    for c in gl.static_range(CONSUMERS):
        last_slot = reserve(feed.q, q_count + c)
        write_labels(feed.labels, LABELS * last_slot, (zero, zero, zero, zero))
        publish(feed.q, last_slot)
