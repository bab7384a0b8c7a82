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
from ..tiles import key_span, locate_tile

CONSUMERS = gl.constexpr(2)
KEYS = gl.constexpr(128)  # in a block of K or V
LABELS = gl.constexpr(6)  # the fields of a Tile


class Problem(NamedTuple):
    bundles: gl.tensor  # over the whole batch; a bundle is the query heads that share a tile, usually one
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor
    q_len: gl.tensor
    kv_len: gl.tensor
    lead: gl.tensor  # query i sees keys up to i + lead
    scale: gl.tensor
    splits: gl.tensor  # programs that share a tile's keys


class Feed(NamedTuple):
    """What passes from the loader to the consumers. Consumer c's t-th Q block is number t·consumers + c."""

    q: Ring
    k: Ring
    v: Ring
    labels: gl.shared_memory_descriptor  # a Tile for each slot of q


class Tile(NamedTuple):
    """One consumer's rows of a query tile. Keys are counted from the first in the request's range."""

    batch: gl.tensor  # where the keys are split, request · splits + split
    head: gl.tensor
    row: gl.tensor
    blocks: gl.tensor  # of keys; 0 says that the queue is empty
    diagonal: gl.tensor  # the last key that the first row may see
    keys: gl.tensor


@gluon.jit
def receive(feed: Feed, n: gl.tensor) -> gl.tuple:
    """For a consumer: wait for Q block n, and return it with its Tile."""
    q = acquire(feed.q, n)
    labels, at = feed.labels, LABELS * slot_of(feed.q, n)
    return q, Tile(
        read_label(labels, at),
        read_label(labels, at + 1),
        read_label(labels, at + 2),
        read_label(labels, at + 3),
        read_label(labels, at + 4),
        read_label(labels, at + 5),
    )


@gluon.jit
def _slice_keys(span: gl.tuple, end_row: gl.tensor, split: gl.tensor, splits: gl.tensor) -> gl.tuple:
    """One split's part of a `key_span`: whole blocks of what the rows before `end_row` see, or nothing."""
    start, keys, lead = span
    blocks = gl.cdiv(gl.maximum(gl.minimum(end_row + lead, keys), 0), KEYS)
    skipped, end = blocks * split // splits * KEYS, blocks * (split + 1) // splits * KEYS
    return start + skipped, gl.minimum(end, keys) - skipped, lead - skipped


@gluon.jit
def load(
    sources: gl.tuple,
    feed: Feed,
    Queue: gl.tensor,
    Ranges: gl.tensor,
    problem: Problem,
    COLUMNS: gl.constexpr,
    SPLIT: gl.constexpr,
) -> None:
    """Key blocks go last to first, so the one that needs a mask comes first. V runs one block behind K."""
    Q, K, V = sources
    FOLD: gl.constexpr = Q.block_shape[1]
    QUERIES: gl.constexpr = Q.block_shape[2]
    tiles = gl.cdiv(problem.q_len, QUERIES * CONSUMERS)
    splits = problem.splits if SPLIT else 1
    ticket, tickets = gl.program_id(0), tiles * problem.bundles * splits
    zero = gl.to_tensor(0)
    q_count, k_count, behind = zero, zero, (zero, zero, zero, zero)
    while ticket < tickets:
        bundle, tile = locate_tile(ticket // splits, problem.bundles, tiles, problem.group)
        batch, head = bundle * FOLD // problem.heads, bundle * FOLD % problem.heads
        row, kv_head = tile * QUERIES * CONSUMERS, head // problem.sharing
        await_earlier_kernels()
        start, keys, lead = key_span(Ranges, batch, problem.kv_len, problem.lead, COLUMNS)
        label = batch * splits + ticket % splits
        if SPLIT:
            end_row = row + QUERIES * CONSUMERS
            start, keys, lead = _slice_keys((start, keys, lead), end_row, ticket % splits, splits)
        # A tile that sees no key still takes one block, all masked, which gives it its zeros.
        blocks = gl.cdiv(gl.maximum(gl.minimum(row + QUERIES * CONSUMERS + lead, keys), 1), KEYS)
        for c in gl.static_range(CONSUMERS):
            slot, first = reserve(feed.q, q_count + c), row + QUERIES * c
            write_labels(feed.labels, LABELS * slot, (label, head, first, blocks, first + lead, keys))
            fill(feed.q, slot, Q, (batch, head, first, 0))
        q_count += CONSUMERS
        for done in range(blocks):
            at = batch, kv_head, start + (blocks - 1 - done) * KEYS, zero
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
