"""The Hopper forward kernel's loader warp: draws query tiles from a queue and keeps Q, K and V coming."""

from typing import NamedTuple

from ..hopper.gluon import gl, gluon, mbarrier
from ..hopper.ring import Ring, acquire, fill, reserve, slot_of
from ..hopper.softmax import ROWS
from ..tiles import locate_tile

CONSUMERS = gl.constexpr(2)
KEYS = gl.constexpr(128)  # in a block of K or V


class Problem(NamedTuple):
    all_heads: gl.tensor  # query heads over the whole batch
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor
    q_len: gl.tensor
    kv_len: gl.tensor
    lead: gl.tensor  # query i sees keys up to i + lead
    scale: gl.tensor


class Feed(NamedTuple):
    """What passes from the loader to the consumers. Consumer c's t-th Q block is number t·consumers + c."""

    q: Ring
    k: Ring
    v: Ring
    labels: gl.shared_memory_descriptor  # a Tile for each slot of q


class Tile(NamedTuple):
    """One consumer's rows of a query tile."""

    batch: gl.tensor
    head: gl.tensor
    row: gl.tensor
    blocks: gl.tensor  # of keys; 0 says that the queue is empty


@gluon.constexpr_function
def _everywhere(warps: int) -> gl.BlockedLayout:
    return gl.BlockedLayout([1], [32], [warps], [0])


@gluon.jit
def _label(feed: Feed, slot: gl.tensor, tile: Tile) -> None:
    for i in gl.static_range(4):
        feed.labels.index(4 * slot + i).store(gl.full([1], tile[i], gl.int32, _everywhere(1)))


@gluon.jit
def _field(feed: Feed, index: gl.tensor) -> gl.tensor:
    return gl.max(feed.labels.index(index).load(_everywhere(4)), 0)


@gluon.jit
def receive(feed: Feed, n: gl.tensor) -> gl.tuple:
    """For a consumer: wait for Q block n, and return it with its Tile."""
    q = acquire(feed.q, n)
    at = 4 * slot_of(feed.q, n)
    return q, Tile(_field(feed, at), _field(feed, at + 1), _field(feed, at + 2), _field(feed, at + 3))


@gluon.jit
def load(sources: gl.tuple, feed: Feed, Queue: gl.tensor, problem: Problem) -> None:
    """Key blocks go last to first, so the one that needs a mask comes first. V runs one block behind K."""
    Q, K, V = sources
    tiles = gl.cdiv(problem.q_len, ROWS * CONSUMERS)
    ticket = gl.program_id(0)
    zero = gl.to_tensor(0)
    q_count, k_count, behind = zero, zero, (zero, zero, zero)
    while ticket < tiles * problem.all_heads:
        flat_head, tile = locate_tile(ticket, problem.all_heads, tiles, problem.group)
        batch, head, row = flat_head // problem.heads, flat_head % problem.heads, tile * ROWS * CONSUMERS
        # A tile that sees no key still takes one block, all masked, which gives it its zeros.
        blocks = gl.cdiv(
            gl.maximum(gl.minimum(row + ROWS * CONSUMERS + problem.lead, problem.kv_len), 1), KEYS
        )
        for c in gl.static_range(CONSUMERS):
            slot = reserve(feed.q, q_count + c)
            _label(feed, slot, Tile(batch, head, row + ROWS * c, blocks))
            fill(feed.q, slot, Q, (batch, head, row + ROWS * c))
        q_count += CONSUMERS
        kv_head = head // problem.sharing
        for done in range(blocks):
            at = batch, kv_head, (blocks - 1 - done) * KEYS
            fill(feed.k, reserve(feed.k, k_count), K, at)
            if k_count > 0:
                fill(feed.v, reserve(feed.v, k_count - 1), V, behind)
            behind = at
            k_count += 1
        # Causal tiles differ in length, so after the first each goes to whichever processor is free.
        ticket = gl.num_programs(0) + gl.atomic_add(Queue, 1, sem="relaxed")

    fill(feed.v, reserve(feed.v, k_count - 1), V, behind)
    for c in gl.static_range(CONSUMERS):
        last_slot = reserve(feed.q, q_count + c)
        _label(feed, last_slot, Tile(zero, zero, zero, zero))
        mbarrier.arrive(feed.q.full.index(last_slot))
