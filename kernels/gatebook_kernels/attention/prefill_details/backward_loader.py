"""The Hopper backward kernel's loader warp, which also decides the order of work.

A tile is some keys of one KV head: two halves of 64, or one at head sizes over 128. A step meets them with
one block of queries of one head.
"""

from dataclasses import dataclass
from typing import NamedTuple

from ..hopper.gluon import gl, gluon, tma, tma_load
from ..hopper.pipeline import (
    Ring,
    await_slot,
    expect,
    load_pieces,
    next_ticket,
    opaque,
    pieces_of,
    publish,
    read_label,
    reserve,
    write_labels,
)
from ..hopper.softmax import ROWS
from ..tiles import locate_tile, queries_seeing, request_band, whole_band

TILE_LABELS = gl.constexpr(5)  # the fields of a Tile
CLEAR = gl.constexpr(-1)


@dataclass(frozen=True)
class Division:
    """What a compiled kernel is specialised for. Its fields are passed as `gl.constexpr`."""

    size: int
    v_size: int
    halves: int  # of a tile
    pieces: int  # of a row of Q or K
    v_pieces: int  # and of V or dO
    banded: bool  # a key is not seen by all the queries after it
    capped: bool


class Problem(NamedTuple):
    parts: gl.tensor  # over the whole batch; a part is a run of query heads that share a KV head
    members: gl.tensor  # query heads in a part
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor  # parts scheduled together
    level: gl.tensor  # a part's first tiles, which a window makes equally long
    blocks: gl.tensor  # of queries in a head
    kv_len: gl.tensor
    lead: gl.tensor  # this and the next three are `Scoring.arguments`
    window: gl.tensor
    scale: gl.tensor
    squeeze: gl.tensor
    slope: gl.tensor  # the scale as it was given


class Sources(NamedTuple):
    q: tma.tensor_descriptor
    k: tma.tensor_descriptor
    v: tma.tensor_descriptor
    do: tma.tensor_descriptor
    stats: tma.tensor_descriptor


class Feed(NamedTuple):
    """What passes from the loader to the consumers."""

    tiles: Ring  # one slot, of K's halves
    v: gl.shared_memory_descriptor  # comes with K
    steps: Ring  # of Q
    do: gl.shared_memory_descriptor  # comes with Q, as do lse and delta
    lse: gl.shared_memory_descriptor
    delta: gl.shared_memory_descriptor
    labels: gl.shared_memory_descriptor  # a Tile, then two for each slot of `steps`


class Tile(NamedTuple):
    steps: gl.tensor  # 0 says that the queue is empty
    part: gl.tensor
    key: gl.tensor
    end: gl.tensor  # of the request's Band, as is the next
    lead: gl.tensor


@gluon.jit
def half_of(halves: gl.shared_memory_descriptor, HALF: gl.constexpr, PIECES: gl.constexpr) -> gl.tuple:
    """64 keys of K or V."""
    return pieces_of(halves, opaque(0) + HALF, PIECES)


@gluon.jit
def read_tile(feed: Feed) -> Tile:
    labels = feed.labels
    steps, part, key = read_label(labels, 0), read_label(labels, 1), read_label(labels, 2)
    return Tile(steps, part, key, read_label(labels, 3), read_label(labels, 4))


@gluon.jit
def await_tile(feed: Feed, n: gl.tensor) -> Tile:
    await_slot(feed.tiles, n)
    return read_tile(feed)


@gluon.jit
def step_block(feed: Feed, slot: gl.tensor) -> gl.tensor:
    """The step's block of queries, counted over all heads."""
    return read_label(feed.labels, TILE_LABELS + 2 * slot)


@gluon.jit
def step_row(feed: Feed, slot: gl.tensor) -> gl.tensor:
    """The step's first query, or CLEAR if it needs no mask."""
    return read_label(feed.labels, TILE_LABELS + 2 * slot + 1)


@gluon.jit
def _load_tile(
    sources: Sources,
    feed: Feed,
    n: gl.tensor,
    tile: Tile,
    batch: gl.tensor,
    kv_head: gl.tensor,
    FORM: gl.constexpr,
) -> None:
    slot = reserve(feed.tiles, n)
    write_labels(feed.labels, 0, tile)
    BYTES: gl.constexpr = (
        FORM.pieces * sources.k.block_type.nbytes + FORM.v_pieces * sources.v.block_type.nbytes
    )
    loaded = expect(feed.tiles, slot, FORM.halves * BYTES)
    for half in gl.static_range(FORM.halves):
        at = batch, kv_head, tile.key + half * ROWS
        load_pieces(sources.k, at, loaded, feed.tiles.slots, half, FORM.pieces)
        load_pieces(sources.v, at, loaded, feed.v, half, FORM.v_pieces)


@gluon.jit
def _load_step(
    sources: Sources, feed: Feed, n: gl.tensor, at: gl.tuple, labels: gl.tuple, FORM: gl.constexpr
) -> None:
    QUERIES: gl.constexpr = sources.q.block_shape[2]
    BYTES: gl.constexpr = (
        FORM.pieces * sources.q.block_type.nbytes + FORM.v_pieces * sources.do.block_type.nbytes
    )
    slot = reserve(feed.steps, n)
    write_labels(feed.labels, TILE_LABELS + 2 * slot, labels)
    loaded = expect(feed.steps, slot, BYTES + 2 * sources.stats.block_type.nbytes)
    load_pieces(sources.q, at, loaded, feed.steps.slots, slot, FORM.pieces)
    load_pieces(sources.do, at, loaded, feed.do, slot, FORM.v_pieces)
    tma_load(sources.stats, [2 * QUERIES * labels[0]], loaded, feed.lse.index(slot))
    tma_load(sources.stats, [2 * QUERIES * labels[0] + QUERIES], loaded, feed.delta.index(slot))


@gluon.jit
def load(
    sources: Sources,
    feed: Feed,
    problem: Problem,
    Queue: gl.tensor,
    Ranges: gl.tensor | None,
    Spans: gl.tensor | None,
    Order: gl.tensor | None,
    COLUMNS: gl.constexpr,
    FORM: gl.constexpr,
) -> None:
    """Tiles that run together read the same queries at the same time, or each would fetch them from memory.

    So queries go last to first. Under a window each tile has its own last one. The level tiles of all parts
    then go first, which keeps them in step, and each starts part way round its queries.
    """
    QUERIES: gl.constexpr = sources.q.block_shape[2]
    KEYS: gl.constexpr = FORM.halves * ROWS
    tiles = gl.cdiv(problem.kv_len, KEYS)
    ticket, level = gl.program_id(0), problem.level if FORM.banded else 0
    zero = gl.to_tensor(0)
    tile_count, step_count = zero, zero
    while ticket < tiles * problem.parts:
        is_level = FORM.banded and ticket < level * problem.parts
        if is_level:
            part, place = ticket // problem.level, tiles - 1 - ticket % problem.level
        else:
            part, place = locate_tile(
                ticket - level * problem.parts, problem.parts, tiles - level, problem.group
            )
        batch, first_head = part * problem.members // problem.heads, part * problem.members % problem.heads
        band = request_band(Ranges, batch, whole_band(problem.kv_len, problem.lead, problem.window), COLUMNS)
        # Among keys it is the first tile that is the longest.
        key = band.start + (tiles - 1 - place if Order is None else gl.load(Order + place)) * KEYS
        first, all_see_to = queries_seeing(key, band, Spans)
        all_see_from, stop = queries_seeing(key + KEYS - 1, band, Spans)
        top = gl.minimum(gl.cdiv(stop, QUERIES), problem.blocks) if FORM.banded else problem.blocks
        blocks = gl.where(key < band.end, gl.maximum(top - first // QUERIES, 0), 0)
        steps = blocks * problem.members
        all_see_from = gl.where(key + KEYS <= band.end, all_see_from, top * QUERIES)
        for done in range(steps):
            head, back = first_head + done % problem.members, done // problem.members
            if is_level:
                back = (back + top) % blocks
            block = top - 1 - back
            flat_block, row = (batch * problem.heads + head) * problem.blocks + block, block * QUERIES
            clear = row >= all_see_from
            if FORM.banded:
                clear &= row + QUERIES <= all_see_to
            _load_step(
                sources, feed, step_count, (batch, head, row), (flat_block, gl.where(clear, CLEAR, row)), FORM
            )
            step_count += 1
            if done == 0:  # after the first step's, whose slot is free sooner
                tile = Tile(steps, part, key, band.end, band.lead)
                _load_tile(sources, feed, tile_count, tile, batch, first_head // problem.sharing, FORM)
                tile_count += 1
        ticket = next_ticket(Queue, ticket, tiles * problem.parts)

    slot = reserve(feed.tiles, tile_count)
    write_labels(feed.labels, 0, (zero,))
    publish(feed.tiles, slot)
