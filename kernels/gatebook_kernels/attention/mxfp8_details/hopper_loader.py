"""The Hopper kernel's loader warp: draws query tiles from a queue and keeps Q, K and V coming."""

from typing import NamedTuple

from ..hopper.gluon import gl, gluon, tma_load
from ..hopper.pipeline import (
    Ring,
    await_slot,
    expect,
    next_ticket,
    publish,
    read_label,
    reserve,
    write_labels,
)
from ..hopper.softmax import ROWS
from ..tiles import locate_tile
from .softmax import key_tiles

CONSUMERS = gl.constexpr(3)
LABELS = gl.constexpr(4)  # a slot of Q has what `_locate` gives, and no tiles once the queue is empty


class Feed(NamedTuple):
    """What passes from the loader to the consumers. Consumer c's t-th Q block is number t·consumers + c."""

    q: Ring
    q_extra: gl.shared_memory_descriptor  # a block for each slot of q
    labels: gl.shared_memory_descriptor
    kv: Ring
    k_extra: gl.shared_memory_descriptor
    quarters: gl.shared_memory_descriptor  # never changes


@gluon.jit
def receive(feed: Feed, q_count: gl.tensor) -> gl.tuple:
    """For a consumer: wait for a block of Q, and return its slot and labels."""
    slot = await_slot(feed.q, q_count)
    labels, at = feed.labels, LABELS * slot
    return (
        slot,
        read_label(labels, at),
        read_label(labels, at + 1),
        read_label(labels, at + 2),
        read_label(labels, at + 3),
    )


@gluon.jit
def _locate(ticket: gl.tensor, sizes: gl.tuple) -> gl.tuple:
    """A ticket's head, first query, first packed tile, and how many tiles are copied in for it."""
    heads, sharing, group, q_len, kv_len, reach = sizes
    q_tiles = gl.cdiv(q_len, ROWS * CONSUMERS)
    head, tile = locate_tile(ticket, heads, q_tiles, group)
    # Counted from the end, so that warpgroups without queries fall where a causal mask leaves least to do.
    row = (gl.cdiv(q_len, ROWS) - (q_tiles - tile) * CONSUMERS) * ROWS
    count = key_tiles(row + ROWS * CONSUMERS + reach, kv_len)
    return head, row, head // sharing * gl.cdiv(kv_len, 128), count


@gluon.jit
def packed_row(head: gl.tensor, row: gl.tensor, sizes: gl.tuple) -> gl.tensor:
    return head * gl.cdiv(sizes[3], 128) * 128 + row


@gluon.jit
def _fill(
    ring: Ring,
    extras: gl.shared_memory_descriptor,
    slot: gl.tensor,
    sources: gl.tuple,
    rows: gl.tuple,
    SMOOTHED: gl.constexpr,
) -> None:
    """Start copying a block into a reserved slot, with its extra channels if it has any."""
    source, extra = sources
    arrived = expect(ring, slot, source.block_type.nbytes + SMOOTHED * extra.block_type.nbytes)
    tma_load(source, [rows[0], 0], arrived, ring.slots.index(slot))
    if SMOOTHED:
        tma_load(extra, [rows[1], 0], arrived, extras.index(slot))


@gluon.jit
def load(
    q: gl.tuple, kv: gl.tuple, feed: Feed, Queue: gl.tensor, sizes: gl.tuple, SMOOTHED: gl.constexpr
) -> None:
    tickets = sizes[0] * gl.cdiv(sizes[3], ROWS * CONSUMERS)
    ticket, zero = gl.program_id(0), gl.to_tensor(0)
    q_count, n = zero, zero
    while ticket < tickets:
        head, row, first, count = _locate(ticket, sizes)
        for tile in range(first, first + count):
            _fill(feed.kv, feed.k_extra, reserve(feed.kv, n), kv, (tile * 256, tile * 128), SMOOTHED)
            n += 1
            if tile == first:  # the keys go first, as their slot is free sooner
                for _ in range(CONSUMERS):
                    slot, at = reserve(feed.q, q_count), packed_row(head, gl.maximum(row, 0), sizes)
                    write_labels(feed.labels, LABELS * slot, (head, row, first, count))
                    _fill(feed.q, feed.q_extra, slot, q, (at, at), SMOOTHED)
                    q_count += 1
                    row += ROWS
        ticket = next_ticket(Queue, ticket, tickets)
    for consumer in gl.static_range(CONSUMERS):
        last = reserve(feed.q, q_count + consumer)
        write_labels(feed.labels, LABELS * last, (zero, zero, zero, zero))
        publish(feed.q, last)
