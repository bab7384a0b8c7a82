"""Two of the Hopper backward kernel's warpgroups, which hold dK and dV in registers.

Scores are transposed, keys × queries, so that P and dS leave one product in the layout in which they enter
the next. dS also goes through a ring in shared memory to the warpgroup that forms dQ.

At head size 128 the two accumulators take 128 registers and one block of scores 32 more. A second block would
not fit, so P waits for dP rounded to 16 bits, as eager PyTorch keeps it too.

Up to that size each warpgroup holds both gradients of its own 64 keys. Past it they share 64 keys: one holds
dV, and passes P through the ring to the other, which holds dK.
"""

from typing import NamedTuple

from ..hopper.gluon import fence_async_shared, gl, gluon, thread_barrier, warpgroup_mma, warpgroup_mma_wait
from ..hopper.pipeline import Ring, await_slot, pieces_of, publish, release, reserve, slot_of
from ..hopper.softmax import ROWS, accumulator_layout, before, cap, pack, start_scores, unpack
from ..tiles import Band, queries_seeing
from .backward_loader import CLEAR, Feed, Problem, Tile, await_tile, half_of, read_tile, step_row


class Gradient(NamedTuple):
    """[batch, parts, kv_len, head size], with contiguous rows."""

    start: gl.tensor
    batch_stride: gl.tensor
    part_stride: gl.tensor
    row_stride: gl.tensor


@gluon.jit
def _per_query(values: gl.shared_memory_descriptor, slot: gl.tensor) -> gl.tensor:
    return values.index(slot).load(gl.SliceLayout(0, accumulator_layout(values.shape[1])))[None, :]


@gluon.jit
def _masked(
    packed: gl.tuple,
    feed: Feed,
    row: gl.tensor,
    problem: Problem,
    Spans: gl.tensor | None,
    HALF: gl.constexpr,
    BANDED: gl.constexpr,
) -> gl.tuple:
    """Blocks of packed weights, with zeros where a key is not seen. Their queries start at `row`."""
    QUERIES: gl.constexpr = 2 * packed[0].shape[1]
    tile = read_tile(feed)
    keys = tile.key + HALF * ROWS + gl.arange(0, ROWS, gl.SliceLayout(1, accumulator_layout(QUERIES)))
    firsts, ends = queries_seeing(
        keys, Band(tile.key, tile.end, tile.lead, problem.window, problem.kv_len), Spans
    )
    seen = ~before(QUERIES, gl.where(keys < tile.end, firsts - row, QUERIES))
    if BANDED:
        seen &= before(QUERIES, ends - row)
    low_seen, high_seen = seen.reshape(ROWS, QUERIES // 2, 2).split()
    kept = gl.where(low_seen, 0xFFFF, 0) | gl.where(high_seen, -0x10000, 0)
    return packed[0] & kept, packed[1] & kept


@gluon.jit
def _widen(packed: gl.tensor, dtype: gl.constexpr) -> gl.tensor:
    QUERIES: gl.constexpr = 2 * packed.shape[1]
    if dtype == gl.bfloat16:
        pairs = gl.join(packed << 16, packed & -0x10000).to(gl.float32, bitcast=True)
    else:
        pairs = gl.join(packed, packed >> 16).to(gl.int16).to(dtype, bitcast=True).to(gl.float32)
    return gl.convert_layout(pairs.reshape(ROWS, QUERIES), accumulator_layout(QUERIES), assert_trivial=True)


@gluon.jit
def _weigh(
    q: gl.tuple,
    feed: Feed,
    slot: gl.tensor,
    problem: Problem,
    Spans: gl.tensor | None,
    HALF: gl.constexpr,
    FORM: gl.constexpr,
) -> gl.tuple:
    """P, and P times the cap's derivative, both packed."""
    dtype: gl.constexpr = feed.do.dtype
    pending = start_scores(_unpadded(half_of(feed.tiles.slots, HALF, FORM.pieces), FORM.size), q)
    row, lse = step_row(feed, slot), _per_query(feed.lse, slot)
    scores = cap(warpgroup_mma_wait(0, deps=[pending]), problem.squeeze, FORM.capped)
    exact = gl.exp2(scores * problem.scale - lse)
    p = pack(exact, dtype)
    sloped = pack(exact * (1 - scores * scores), dtype) if FORM.capped else p
    if row != CLEAR:
        p, sloped = _masked((p, sloped), feed, row, problem, Spans, HALF, FORM.banded)
    return p, sloped if FORM.capped else p


@gluon.jit
def _unpadded(pieces: gl.tuple, SIZE: gl.constexpr) -> gl.tuple:
    """Rows of 96 are held as 128. The products leave the zeros out."""
    if SIZE == 96:
        pieces = pieces[0].slice(0, 64, 1), pieces[0].slice(64, 32, 1)
    return pieces


@gluon.jit
def _start_products(left: gl.tensor, right: gl.tuple, sums: gl.tuple) -> gl.tuple:
    """Add the packed `left` times each piece of `right` to its sum."""
    pending = ()  # type: gl.tuple
    for piece in gl.static_range(len(right)):
        if piece == 0 or right[piece].shape[1] != right[0].shape[1]:
            held = unpack(left, right[piece].dtype, right[piece].shape[1])
        pending += (warpgroup_mma(held, right[piece], sums[piece], is_async=True),)
    return pending


@gluon.jit
def _hand_over(
    packed: gl.tensor, ring: Ring, slot: gl.tensor, HALF: gl.constexpr, FORM: gl.constexpr
) -> None:
    ring.slots.index(FORM.halves * slot + HALF).store(unpack(packed, ring.slots.dtype, ROWS))
    fence_async_shared()
    thread_barrier()
    publish(ring, slot)


@gluon.jit
def _step(
    sums: gl.tuple,
    feed: Feed,
    rings: gl.tuple,
    n: gl.tensor,
    problem: Problem,
    Spans: gl.tensor | None,
    ME: gl.constexpr,
    FORM: gl.constexpr,
) -> gl.tuple:
    """Add step n to `sums`, which are dV and dK, or the pieces of one of them."""
    dtype: gl.constexpr = feed.do.dtype
    ds_ring, p_ring = rings
    slot = await_slot(feed.steps, n)
    q = _unpadded(pieces_of(feed.steps.slots, slot, FORM.pieces), FORM.size)
    do = _unpadded(pieces_of(feed.do, slot, FORM.v_pieces), FORM.size)
    if FORM.halves == 2:
        p, sloped = _weigh(q, feed, slot, problem, Spans, ME, FORM)
        dp = start_scores(_unpadded(half_of(feed.v, ME, 1), FORM.size), do)
        pending = _start_products(p, do, sums[: len(do)])
        delta = _per_query(feed.delta, slot)
        ds = pack(_widen(sloped, dtype) * (warpgroup_mma_wait(len(do), deps=[dp]) - delta), dtype)
        pending += _start_products(ds, q, sums[len(do) :])
        _hand_over(ds, ds_ring, reserve(ds_ring, n), ME, FORM)
    elif ME == 0:
        p, sloped = _weigh(q, feed, slot, problem, Spans, 0, FORM)
        pending = _start_products(p, do, sums)
        _hand_over(sloped, p_ring, reserve(p_ring, n), 0, FORM)
    else:
        dp = start_scores(half_of(feed.v, 0, FORM.v_pieces), do)
        delta = _per_query(feed.delta, slot)
        dp = warpgroup_mma_wait(0, deps=[dp]) - delta
        ds = pack(p_ring.slots.index(await_slot(p_ring, n)).load(dp.type.layout).to(gl.float32) * dp, dtype)
        pending = _start_products(ds, q, sums)
        _hand_over(ds, ds_ring, slot_of(ds_ring, n), 0, FORM)  # each thread overwrites the P that it read
    sums = warpgroup_mma_wait(0, deps=pending)
    thread_barrier()
    release(feed.steps, n)
    return (sums,) if len(pending) == 1 else sums


@gluon.constexpr_function
def _lanes_hold(columns: int, size: int) -> gl.DistributedLinearLayout:
    """The accumulator's layout, but with runs of `columns` columns in a thread rather than two."""
    powers = [1 << bit for bit in range(size.bit_length() - 1)]
    in_lanes = {2: [2, 4], 4: [8, 4], 8: [8, 16]}[columns]
    registers = [[0, power] for power in powers if power not in in_lanes] + [[8, 0]]
    lanes = [[0, in_lanes[0]], [0, in_lanes[1]], [1, 0], [2, 0], [4, 0]]
    return gl.DistributedLinearLayout(registers, lanes, [[16, 0], [32, 0]], [], [64, size])


@gluon.jit
def _write(
    target: Gradient,
    values: gl.tensor,
    problem: Problem,
    tile: Tile,
    ROW: gl.constexpr,
    COLUMN: gl.constexpr,
) -> None:
    """A block of the tile's gradient, from that row and column on."""
    WIDTH: gl.constexpr = values.shape[1]
    values = values.to(target.start.dtype.element_ty)
    if values.dtype != gl.float32:
        # Two rounds of shuffles gather 16 bytes a thread, with no shared memory and no barrier.
        values = gl.convert_layout(gl.convert_layout(values, _lanes_hold(4, WIDTH)), _lanes_hold(8, WIDTH))
    parts = problem.heads // problem.members
    start = target.start + (tile.part // parts).to(gl.int64) * target.batch_stride
    start += (tile.part % parts).to(gl.int64) * target.part_stride
    keys = tile.key + ROW + gl.arange(0, ROWS, gl.SliceLayout(1, values.type.layout))[:, None]
    columns = COLUMN + gl.arange(0, WIDTH, gl.SliceLayout(0, values.type.layout))[None, :]
    gl.store(start + keys.to(gl.int64) * target.row_stride + columns, values, mask=keys < tile.end)


@gluon.jit
def _zero(piece: gl.shared_memory_descriptor) -> gl.tensor:
    WIDTH: gl.constexpr = piece.shape[1]
    return gl.zeros([ROWS, WIDTH], gl.float32, accumulator_layout(WIDTH))


@gluon.jit
def _zeros(blocks: gl.shared_memory_descriptor, PIECES: gl.constexpr, SIZE: gl.constexpr) -> gl.tuple:
    """A sum for each piece that a product with one of `blocks` has."""
    sums = ()  # type: gl.tuple
    if PIECES > 0:
        pieces = _unpadded(pieces_of(blocks, 0, PIECES), SIZE)
        for piece in gl.static_range(len(pieces)):
            sums += (_zero(pieces[piece]),)
    return sums


@gluon.jit
def accumulate_dk_dv(
    targets: gl.tuple,
    feed: Feed,
    rings: gl.tuple,
    problem: Problem,
    Spans: gl.tensor | None,
    ME: gl.constexpr,
    FORM: gl.constexpr,
) -> None:
    DK, DV = targets
    DVS: gl.constexpr = FORM.v_pieces if FORM.halves == 2 or ME == 0 else 0
    DKS: gl.constexpr = FORM.pieces if FORM.halves == 2 or ME == 1 else 0
    ROW: gl.constexpr = ME % FORM.halves * ROWS
    n, count = gl.to_tensor(0), gl.to_tensor(0)
    tile = await_tile(feed, count)
    while tile.steps > 0:
        dv = _zeros(feed.do, DVS, FORM.size)
        sums = dv + _zeros(feed.steps.slots, DKS, FORM.size)
        for _ in range(tile.steps):
            sums = _step(sums, feed, rings, n, problem, Spans, ME, FORM)
            n += 1
        tile = await_tile(feed, count)  # read again, rather than kept in registers
        thread_barrier()
        release(feed.tiles, count)
        for piece in gl.static_range(len(dv)):
            _write(DV, sums[piece], problem, tile, ROW, piece * dv[0].shape[1])
        for piece in gl.static_range(len(sums) - len(dv)):
            _write(
                DK, sums[len(dv) + piece] * problem.slope, problem, tile, ROW, piece * sums[len(dv)].shape[1]
            )
        count += 1
        tile = await_tile(feed, count)
