"""What the three warpgroups of the Hopper backward kernel share: the order of work, buffers and barriers.

A tile is 128 keys of one KV head. A step meets them with one block of 64 queries. All three warpgroups
count steps from the start of the launch, and step n uses stage n mod 3 and dS buffer n mod 2.

No barrier says that a buffer is empty. Step n + 2 is loaded only once dQ of step n is done, which needed both
halves of dS of step n, which were written after the last use of step n - 1's stage. So that stage is free to
load into, and whoever sees step n + 2 arrive knows that step n's dS buffer is free as well.
"""

from typing import NamedTuple

from ..hopper.gluon import fence_async_shared, gl, gluon, mbarrier, tma
from ..hopper.softmax import ROWS
from ..tiles import locate_tile

KEYS = gl.constexpr(2 * ROWS)
STAGES = gl.constexpr(3)
LINE = gl.constexpr(32)  # floats in a row of the dQ sums, which is the width that bulk copies swizzle


class Problem(NamedTuple):
    parts: gl.tensor  # over the whole batch; a part is a run of query heads that share a KV head
    members: gl.tensor  # query heads in a part
    heads: gl.tensor
    sharing: gl.tensor  # query heads to a KV head
    group: gl.tensor  # parts scheduled together
    blocks: gl.tensor  # of queries in a head
    kv_len: gl.tensor
    lead: gl.tensor  # query i sees keys up to i + lead


class Tile(NamedTuple):
    part: gl.tensor
    key: gl.tensor
    first: gl.tensor  # the first block of queries that sees any of its keys
    steps: gl.tensor  # 0 says that the queue is empty


class Step(NamedTuple):
    """Step n, in pieces: from n itself the compiler derives a dozen running addresses, which spill."""

    count: gl.tensor  # n mod 4
    stage: gl.tensor  # n mod 3
    lap: gl.tensor  # n div 3 mod 2


class Shared(NamedTuple):
    k: gl.shared_memory_descriptor  # [half]
    v: gl.shared_memory_descriptor  # [half]
    q: gl.shared_memory_descriptor  # [stage]
    do: gl.shared_memory_descriptor  # [stage]
    lse: gl.shared_memory_descriptor  # [stage]
    delta: gl.shared_memory_descriptor  # [stage]
    ds: gl.shared_memory_descriptor  # [2·buffer + half], keys × queries
    label: gl.shared_memory_descriptor  # the Tile whose keys are in k and v
    tile_loaded: gl.shared_memory_descriptor
    step_loaded: gl.shared_memory_descriptor  # [stage]
    ds_written: gl.shared_memory_descriptor  # [buffer]


@gluon.jit
def _blocks(source: tma.tensor_descriptor, COUNT: gl.constexpr) -> gl.shared_memory_descriptor:
    return gl.allocate_shared_memory(source.dtype, [COUNT, 1, 1, ROWS, source.block_shape[3]], source.layout)


@gluon.jit
def _barriers(COUNT: gl.constexpr, ARRIVALS: gl.constexpr) -> gl.shared_memory_descriptor:
    barriers = gl.allocate_shared_memory(gl.int64, [COUNT, 1], mbarrier.MBarrierLayout())
    for i in gl.static_range(COUNT):
        mbarrier.init(barriers.index(i), count=ARRIVALS)
    return barriers


@gluon.jit
def allocate(Q: tma.tensor_descriptor, Stats: tma.tensor_descriptor) -> Shared:
    shared = Shared(
        _blocks(Q, 2),
        _blocks(Q, 2),
        _blocks(Q, STAGES),
        _blocks(Q, STAGES),
        gl.allocate_shared_memory(gl.float32, [STAGES, ROWS], Stats.layout),
        gl.allocate_shared_memory(gl.float32, [STAGES, ROWS], Stats.layout),
        gl.allocate_shared_memory(Q.dtype, [4, ROWS, ROWS], gl.NVMMASharedLayout(128, 16, rank=2)),
        gl.allocate_shared_memory(gl.int32, [4, 1], mbarrier.MBarrierLayout()),
        _barriers(1, 1).index(0),
        _barriers(STAGES, 1),
        _barriers(2, 2),
    )
    fence_async_shared()
    return shared


@gluon.jit
def first_step() -> Step:
    zero = gl.to_tensor(0)
    return Step(zero, zero, zero)


@gluon.jit
def after(step: Step) -> Step:
    wraps = step.stage == STAGES - 1
    return Step((step.count + 1) & 3, gl.where(wraps, 0, step.stage + 1), step.lap ^ wraps.to(gl.int32))


@gluon.jit
def await_step(shared: Shared, step: Step) -> None:
    mbarrier.wait(shared.step_loaded.index(step.stage), step.lap)


@gluon.jit
def ds_half(shared: Shared, step: Step, HALF: gl.constexpr) -> gl.shared_memory_descriptor:
    return shared.ds.index(2 * (step.count & 1) + HALF)


@gluon.jit
def locate(problem: Problem, ticket: gl.tensor) -> Tile:
    tiles = gl.cdiv(problem.kv_len, KEYS)
    part, mirrored = locate_tile(ticket, problem.parts, tiles, problem.group)
    key = (tiles - 1 - mirrored) * KEYS  # among keys it is the first tile that is the longest
    first = gl.maximum(key - problem.lead, 0) // ROWS
    steps = gl.where(ticket < tiles * problem.parts, (problem.blocks - first) * problem.members, 0)
    return Tile(part, key, first, steps)


@gluon.jit
def write_label(shared: Shared, tile: Tile) -> None:
    for i in gl.static_range(4):
        shared.label.index(i).store(gl.full([1], tile[i], gl.int32, gl.BlockedLayout([1], [32], [4], [0])))


@gluon.jit
def _field(shared: Shared, INDEX: gl.constexpr) -> gl.tensor:
    return gl.max(shared.label.index(INDEX).load(gl.BlockedLayout([1], [32], [4], [0])), 0)


@gluon.jit
def await_tile(shared: Shared, count: gl.tensor) -> Tile:
    """Wait for the keys and values of this processor's `count`-th tile."""
    mbarrier.wait(shared.tile_loaded, count & 1)
    return Tile(_field(shared, 0), _field(shared, 1), _field(shared, 2), _field(shared, 3))
