"""The TMA pipeline of the Hopper kernels: one loader warp fills shared memory, and warpgroups read it.

A persistent program's loader draws tiles from a queue. It sends blocks through rings, and says what they
are in labels. Both sides count the blocks that have gone through a ring; block n is in slot n mod its size.
"""

import math
from typing import NamedTuple

from .gluon import fence_async_shared, gl, gluon, mbarrier, thread_barrier, tma, tma_load, tma_store


class Ring(NamedTuple):
    slots: (
        gl.shared_memory_descriptor
    )  # [slots × pieces, *block]: a block may be several pieces, side by side
    full: gl.shared_memory_descriptor  # an mbarrier a slot, which its writers complete
    empty: gl.shared_memory_descriptor  # and one that its readers complete


@gluon.constexpr_function
def _stacked(count: int, block: list[int]) -> list[int]:
    return [count, *block]


@gluon.constexpr_function
def _flattened(block: list[int]) -> list[int]:
    *rows, columns = block
    return [math.prod(rows), columns]


@gluon.jit
def make_blocks(source: tma.tensor_descriptor, COUNT: gl.constexpr) -> gl.shared_memory_descriptor:
    """Shared memory for COUNT of `source`'s blocks."""
    return gl.allocate_shared_memory(source.dtype, _stacked(COUNT, source.block_shape), source.layout)


@gluon.jit
def make_ring(
    slots: gl.shared_memory_descriptor, SIZE: gl.constexpr, READERS: gl.constexpr, WRITERS: gl.constexpr = 1
) -> Ring:
    """A ring of SIZE slots. Call `fence_async_shared` between the last of these and the first copy.

    Use both of its mbarriers. Triton gives an unused one's memory to other data without invalidating it, and
    when the GPU switches to another process, the mbarrier's state is written over that data.
    """
    return Ring(slots, make_barriers(SIZE, WRITERS), make_barriers(SIZE, READERS))


@gluon.jit
def make_barriers(SIZE: gl.constexpr, ARRIVALS: gl.constexpr) -> gl.shared_memory_descriptor:
    barriers = gl.allocate_shared_memory(gl.int64, [SIZE, 1], mbarrier.MBarrierLayout())
    for slot in gl.static_range(SIZE):
        mbarrier.init(barriers.index(slot), count=ARRIVALS)
    return barriers


@gluon.jit
def opaque(value: gl.tensor) -> gl.tensor:
    """The same int32, hidden from LLVM, which would keep every address derived from it in a register."""
    return gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [gl.to_tensor(value)], gl.int32, False, 1)


@gluon.jit
def slot_of(ring: Ring, n: gl.tensor) -> gl.tensor:
    return (n.to(gl.uint32) % ring.full.shape[0]).to(gl.int32)


@gluon.jit
def _lap(ring: Ring, n: gl.tensor) -> gl.tensor:
    return (n.to(gl.uint32) // ring.full.shape[0] & 1).to(gl.int32)


@gluon.jit
def reserve(ring: Ring, n: gl.tensor) -> gl.tensor:
    """Wait until every reader has released block n's slot, and return the slot."""
    slot = slot_of(ring, n)
    mbarrier.wait(ring.empty.index(slot), _lap(ring, n) ^ 1)
    return slot


@gluon.jit
def expect(ring: Ring, slot: gl.tensor, BYTES: gl.constexpr) -> gl.shared_memory_descriptor:
    """Make a reserved slot full once BYTES have been copied. Returns the mbarrier for those copies."""
    mbarrier.expect(ring.full.index(slot), BYTES)
    return ring.full.index(slot)


@gluon.jit
def load_pieces(
    source: tma.tensor_descriptor,
    at: gl.tuple,
    loaded: gl.shared_memory_descriptor,
    slots: gl.shared_memory_descriptor,
    slot: gl.tensor,
    PIECES: gl.constexpr,
) -> None:
    """Start copying whole rows, from `at` = (batch, head, row) on. The mbarrier `loaded` counts the bytes."""
    for piece in gl.static_range(PIECES):
        corner = at[0], at[1], at[2], piece * source.block_shape[3]
        tma_load(source, corner, loaded, slots.index(slot * PIECES + piece))


@gluon.jit
def fill(ring: Ring, slot: gl.tensor, source: tma.tensor_descriptor, at: gl.tuple) -> None:
    """Start copying a block of rows into a reserved slot."""
    PIECES: gl.constexpr = ring.slots.shape[0] // ring.full.shape[0]
    load_pieces(source, at, expect(ring, slot, PIECES * source.block_type.nbytes), ring.slots, slot, PIECES)


@gluon.jit
def publish(ring: Ring, slot: gl.tensor) -> None:
    """Hand over a reserved slot into which nothing is being copied."""
    mbarrier.arrive(ring.full.index(slot))


@gluon.jit
def await_slot(ring: Ring, n: gl.tensor) -> gl.tensor:
    """Wait until block n has arrived, and return its slot."""
    slot = slot_of(ring, n)
    mbarrier.wait(ring.full.index(slot), _lap(ring, n))
    return slot


@gluon.jit
def pieces_of(slots: gl.shared_memory_descriptor, slot: gl.tensor, PIECES: gl.constexpr) -> gl.tuple:
    """A block as matrices, from left to right."""
    pieces = ()  # type: gl.tuple
    for piece in gl.static_range(PIECES):
        pieces += (as_matrix(slots.index(slot * PIECES + piece)),)
    return pieces


@gluon.jit
def acquire(ring: Ring, n: gl.tensor) -> gl.tuple:
    """Wait until block n has arrived, and return its pieces."""
    return pieces_of(ring.slots, await_slot(ring, n), ring.slots.shape[0] // ring.full.shape[0])


@gluon.jit
def release(ring: Ring, n: gl.tensor) -> None:
    mbarrier.arrive(ring.empty.index(slot_of(ring, n)))


@gluon.jit
def as_matrix(block: gl.shared_memory_descriptor) -> gl.shared_memory_descriptor:
    return block if len(block.shape) == 2 else block.reshape(_flattened(block.shape))


@gluon.constexpr_function
def _everywhere(warps: int) -> gl.BlockedLayout:
    return gl.BlockedLayout([1], [32], [warps], [0])


@gluon.jit
def make_labels(COUNT: gl.constexpr) -> gl.shared_memory_descriptor:
    """Shared memory for COUNT int32s, which the loader writes after `reserve` and before it fills a slot."""
    return gl.allocate_shared_memory(gl.int32, [COUNT, 1], mbarrier.MBarrierLayout())


@gluon.jit
def write_labels(labels: gl.shared_memory_descriptor, first: gl.tensor, values: gl.tuple) -> None:
    for i in gl.static_range(len(values)):
        labels.index(first + i).store(gl.full([1], values[i], gl.int32, _everywhere(gl.num_warps())))


@gluon.jit
def read_label(labels: gl.shared_memory_descriptor, index: gl.tensor) -> gl.tensor:
    return gl.max(labels.index(index).load(_everywhere(gl.num_warps())), 0)


@gluon.jit
def next_ticket(Queue: gl.tensor, ticket: gl.tensor, tickets: gl.tensor) -> gl.tensor:
    """The ticket after `ticket`, for a program that started with its own id. The last is `tickets` - 1.

    Tiles differ in length and the longest come first, so each goes to whichever program is free. `Queue` is
    an int32 that starts at zero. It is not touched for two rounds or fewer: the second is dealt backwards.
    """
    programs = gl.num_programs(0)
    if tickets > 2 * programs:
        ticket = programs + gl.atomic_add(Queue, 1, sem="relaxed")
    else:
        ticket = gl.where(ticket < programs, 2 * programs - 1 - ticket, tickets)
    return ticket


@gluon.constexpr_function
def _turn(verb: str, warpgroup: int) -> str:
    return f"bar.{verb} {12 + warpgroup}, 256;"  # Triton's own barriers start at 0, and the votes' at 8


@gluon.jit
def await_turn(WARPGROUP: gl.constexpr) -> None:
    """Wait until another warpgroup has called `give_turn(WARPGROUP)`. The calls must pair up exactly."""
    gl.inline_asm_elementwise(_turn("sync", WARPGROUP), "=r", [], gl.int32, False, 1)


@gluon.jit
def give_turn(WARPGROUP: gl.constexpr) -> None:
    gl.inline_asm_elementwise(_turn("arrive", WARPGROUP), "=r", [], gl.int32, False, 1)


@gluon.jit
def await_earlier_kernels() -> None:
    """With `launch_pdl`, a kernel starts while the one before it ends. Call this before touching memory."""
    gl.inline_asm_elementwise("griddepcontrol.wait;", "=r", [], gl.int32, False, 1)


@gluon.jit
def admit_next_kernel() -> None:
    """Let a following kernel that has `launch_pdl` start as soon as there is room for it."""
    gl.inline_asm_elementwise("griddepcontrol.launch_dependents;", "=r", [], gl.int32, False, 1)


@gluon.jit
def store_block(
    target: tma.tensor_descriptor, at: gl.tuple, staging: gl.shared_memory_descriptor, values: gl.tensor
) -> None:
    """Start copying a warpgroup's matrix to `target`. Call `tma.store_wait(0)` after the last one."""
    tma.store_wait(0)  # the previous block has left `staging`
    thread_barrier()
    as_matrix(staging).store(values)
    fence_async_shared()
    thread_barrier()
    tma_store(target, at, staging)
