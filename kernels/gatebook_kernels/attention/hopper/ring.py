"""A ring of shared-memory slots that one warp fills by bulk copy and warpgroups read, in Gluon.

Loader and readers each count the blocks that have gone through; block n lives in slot n mod the ring's size.
"""

from typing import NamedTuple

from .gluon import gl, gluon, mbarrier, tma, tma_load


class Ring(NamedTuple):
    slots: gl.shared_memory_descriptor  # [size, 1, 1, rows, head size]
    full: gl.shared_memory_descriptor
    empty: gl.shared_memory_descriptor


@gluon.jit
def make_ring(source: tma.tensor_descriptor, SIZE: gl.constexpr, READERS: gl.constexpr) -> Ring:
    block: gl.constexpr = source.block_shape
    slots = gl.allocate_shared_memory(source.dtype, [SIZE, 1, 1, block[2], block[3]], source.layout)
    full = gl.allocate_shared_memory(gl.int64, [SIZE, 1], mbarrier.MBarrierLayout())
    empty = gl.allocate_shared_memory(gl.int64, [SIZE, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(SIZE):
        mbarrier.init(full.index(slot), count=1)
        mbarrier.init(empty.index(slot), count=READERS)
    return Ring(slots, full, empty)


@gluon.jit
def slot_of(ring: Ring, n: gl.tensor) -> gl.tensor:
    return (n.to(gl.uint32) % ring.slots.shape[0]).to(gl.int32)


@gluon.jit
def _lap(ring: Ring, n: gl.tensor) -> gl.tensor:
    return (n.to(gl.uint32) // ring.slots.shape[0] & 1).to(gl.int32)


@gluon.jit
def reserve(ring: Ring, n: gl.tensor) -> gl.tensor:
    """Wait until every reader has released block n's slot, and return the slot."""
    slot = slot_of(ring, n)
    mbarrier.wait(ring.empty.index(slot), _lap(ring, n) ^ 1)
    return slot


@gluon.jit
def fill(ring: Ring, slot: gl.tensor, source: tma.tensor_descriptor, at: gl.tuple) -> None:
    """Start copying the block at (batch, head, row) into a reserved slot."""
    mbarrier.expect(ring.full.index(slot), source.block_type.nbytes)
    tma_load(source, [at[0], at[1], at[2], 0], ring.full.index(slot), ring.slots.index(slot))


@gluon.jit
def acquire(ring: Ring, n: gl.tensor) -> gl.shared_memory_descriptor:
    """Wait until block n has arrived, and return it."""
    slot = slot_of(ring, n)
    mbarrier.wait(ring.full.index(slot), _lap(ring, n))
    return as_matrix(ring.slots.index(slot))


@gluon.jit
def release(ring: Ring, n: gl.tensor) -> None:
    mbarrier.arrive(ring.empty.index(slot_of(ring, n)))


@gluon.jit
def as_matrix(block: gl.shared_memory_descriptor) -> gl.shared_memory_descriptor:
    return block.reshape([block.shape[2], block.shape[3]])
