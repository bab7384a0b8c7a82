"""The Hopper backward kernel's loader warp, which also decides the order of work.

A tile is 128 keys of one KV head. A step meets them with one block of queries of one head.
"""

from typing import NamedTuple

from ..hopper.gluon import gl, gluon, tma, tma_load
from ..hopper.pipeline import (
    Ring,
    as_matrix,
    await_slot,
    expect,
    next_ticket,
    opaque,
    publish,
    read_label,
    reserve,
    write_labels,
)
from ..hopper.softmax import ROWS
from ..tiles import key_span, locate_tile

KEYS = gl.constexpr(2 * ROWS)
TILE_LABELS = gl.constexpr(4)  # the fields of a Tile


class Problem(NamedTuple):
    parts: gl.tensor  # over the whole batch; a part is a run of query heads that share a KV head
    members: gl.tensor  # query heads in a part
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor  # parts scheduled together
    blocks: gl.tensor  # of queries in a head
    kv_len: gl.tensor
    lead: gl.tensor  # query i sees keys up to i + lead


class Sources(NamedTuple):
    q: tma.tensor_descriptor
    k: tma.tensor_descriptor
    v: tma.tensor_descriptor
    do: tma.tensor_descriptor
    stats: tma.tensor_descriptor


class Feed(NamedTuple):
    """What passes from the loader to the consumers."""

    tiles: Ring  # one slot, of two halves of K
    v: gl.shared_memory_descriptor  # comes with K
    steps: Ring  # of Q
    do: gl.shared_memory_descriptor  # comes with Q, as do lse and delta
    lse: gl.shared_memory_descriptor
    delta: gl.shared_memory_descriptor
    labels: gl.shared_memory_descriptor  # a Tile, then a Step for each slot of `steps`


class Tile(NamedTuple):
    steps: gl.tensor  # 0 says that the queue is empty
    part: gl.tensor
    key: gl.tensor
    keys: gl.tensor  # from `key` to the end of the request's range


@gluon.jit
def half_of(halves: gl.shared_memory_descriptor, HALF: gl.constexpr) -> gl.shared_memory_descriptor:
    """64 keys of K or V."""
    return as_matrix(halves.index(opaque(0) + HALF))


@gluon.jit
def await_tile(feed: Feed, n: gl.tensor) -> Tile:
    await_slot(feed.tiles, n)
    labels = feed.labels
    return Tile(read_label(labels, 0), read_label(labels, 1), read_label(labels, 2), read_label(labels, 3))


@gluon.jit
def step_block(feed: Feed, slot: gl.tensor) -> gl.tensor:
    """The step's block of queries, counted over all heads."""
    return read_label(feed.labels, TILE_LABELS + 2 * slot)


@gluon.jit
def step_diagonal(feed: Feed, slot: gl.tensor) -> gl.tensor:
    """The first of the step's queries that sees the tile's first key."""
    return read_label(feed.labels, TILE_LABELS + 2 * slot + 1)


@gluon.jit
def _load_tile(
    sources: Sources, feed: Feed, n: gl.tensor, tile: Tile, batch: gl.tensor, kv_head: gl.tensor
) -> None:
    slot = reserve(feed.tiles, n)
    write_labels(feed.labels, 0, tile)
    loaded = expect(feed.tiles, slot, 4 * sources.k.block_type.nbytes)
    for half in gl.static_range(2):
        at = batch, kv_head, tile.key + half * ROWS, 0
        tma_load(sources.k, at, loaded, feed.tiles.slots.index(half))
        tma_load(sources.v, at, loaded, feed.v.index(half))


@gluon.jit
def _load_step(
    sources: Sources, feed: Feed, n: gl.tensor, at: gl.tuple, block: gl.tensor, diagonal: gl.tensor
) -> None:
    QUERIES: gl.constexpr = sources.q.block_shape[2]
    slot = reserve(feed.steps, n)
    write_labels(feed.labels, TILE_LABELS + 2 * slot, (block, diagonal))
    loaded = expect(feed.steps, slot, 2 * (sources.q.block_type.nbytes + sources.stats.block_type.nbytes))
    tma_load(sources.q, at, loaded, feed.steps.slots.index(slot))
    tma_load(sources.do, at, loaded, feed.do.index(slot))
    tma_load(sources.stats, [2 * QUERIES * block], loaded, feed.lse.index(slot))
    tma_load(sources.stats, [2 * QUERIES * block + QUERIES], loaded, feed.delta.index(slot))


@gluon.jit
def load(
    sources: Sources, feed: Feed, Queue: gl.tensor, Ranges: gl.tensor, problem: Problem, COLUMNS: gl.constexpr
) -> None:
    """Queries go last to first, so that the causal tiles of a head read the same ones at the same time."""
    QUERIES: gl.constexpr = sources.q.block_shape[2]
    tiles = gl.cdiv(problem.kv_len, KEYS)
    ticket = gl.program_id(0)
    zero = gl.to_tensor(0)
    tile_count, step_count = zero, zero
    while ticket < tiles * problem.parts:
        part, mirrored = locate_tile(ticket, problem.parts, tiles, problem.group)
        key = (tiles - 1 - mirrored) * KEYS  # among keys it is the first tile that is the longest
        batch, first_head = part * problem.members // problem.heads, part * problem.members % problem.heads
        start, keys, lead = key_span(Ranges, batch, problem.kv_len, problem.lead, COLUMNS)
        seen_by = gl.maximum(problem.blocks - gl.maximum(key - lead, 0) // QUERIES, 0)
        tile = Tile(gl.where(key < keys, seen_by * problem.members, 0), part, start + key, keys - key)
        for done in range(tile.steps):
            head, block = first_head + done % problem.members, problem.blocks - 1 - done // problem.members
            flat_block = (batch * problem.heads + head) * problem.blocks + block
            row = block * QUERIES
            _load_step(sources, feed, step_count, (batch, head, row, 0), flat_block, key - lead - row)
            step_count += 1
            if done == 0:  # after the first step's, whose slot is free sooner
                _load_tile(sources, feed, tile_count, tile, batch, first_head // problem.sharing)
                tile_count += 1
        ticket = next_ticket(Queue, ticket, tiles * problem.parts)

    slot = reserve(feed.tiles, tile_count)
    write_labels(feed.labels, 0, (zero,))
    publish(feed.tiles, slot)
