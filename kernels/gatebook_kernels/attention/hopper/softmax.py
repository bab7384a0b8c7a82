"""One warpgroup's softmax over a block of scores, in registers.

A row's weights are 2^(score·scale − top). Any `top` gives the same quotient as long as nothing overflows or
underflows, so it is the maximum of the first block only, and later blocks skip the search for theirs. Their
sums, needed anyway, show when `top` has fallen too far behind; that block is then redone with its maximum,
and the rest of the tile searches as usual.
"""

from ..tiles import LOWEST
from .gluon import gl, gluon, warpgroup_mma

ROWS = gl.constexpr(64)  # of one warpgroup's matrix instruction


@gluon.constexpr_function
def accumulator_layout(columns: int) -> gl.NVMMADistributedLayout:
    return gl.NVMMADistributedLayout(version=[3, 0], warps_per_cta=[4, 1], instr_shape=[16, columns, 16])


@gluon.constexpr_function
def operand_layout(columns: int) -> gl.DotOperandLayout:
    return gl.DotOperandLayout(operand_index=0, parent=accumulator_layout(columns), k_width=2)


@gluon.jit
def start_scores(q: gl.tuple, k: gl.tuple) -> gl.tensor:
    """q·kᵀ, each given as its pieces in shared memory."""
    scores = gl.full([ROWS, k[0].shape[0]], 0, gl.float32, accumulator_layout(k[0].shape[0]))
    for piece in gl.static_range(len(q)):
        scores = warpgroup_mma(q[piece], k[piece].permute((1, 0)), scores, use_acc=piece > 0, is_async=True)
    return scores


@gluon.jit
def cap(scores: gl.tensor, squeeze: gl.tensor, CAPPED: gl.constexpr) -> gl.tensor:
    """`tiles.capped` in one instruction, which is about as exact as a rounding to fp16."""
    if CAPPED:
        scores = gl.inline_asm_elementwise(
            "tanh.approx.f32 $0, $1;", "=f,f", [scores * squeeze], gl.float32, True, 1
        )
    return scores


@gluon.jit
def before(COLUMNS: gl.constexpr, ends: gl.tensor) -> gl.tensor:
    """For a block of scores: whether each column comes before its row's end."""
    columns = gl.arange(0, COLUMNS, gl.SliceLayout(0, ends.type.layout.parent))[None, :]
    # Bits 1 and 2 of a column come from the lane. Moved to the right, they leave a constant on the left.
    return (columns & -7) < ends[:, None] - (columns & 6)


@gluon.jit
def mask(scores: gl.tensor, diagonal: gl.tensor, last: gl.tensor) -> gl.tensor:
    """Row r keeps the columns up to min(diagonal + r, last)."""
    rows = gl.arange(0, ROWS, gl.SliceLayout(1, scores.type.layout))
    return gl.where(before(scores.shape[1], gl.minimum(diagonal + rows, last) + 1), scores, float("-inf"))


@gluon.jit
def row_top(scores: gl.tensor, scale: gl.tensor) -> gl.tensor:
    return gl.maximum(gl.max(scores, 1) * scale, LOWEST)


@gluon.jit
def exponentiate(scores: gl.tensor, scale: gl.tensor, top: gl.tensor) -> gl.tuple:
    """The weights, and [rows, 4] sums: the four lanes that hold a row add theirs up once a tile."""
    weights = gl.exp2(scores * scale - top[:, None])
    return weights, gl.sum(gl.sum(weights.reshape([ROWS, scores.shape[1] // 8, 4, 2]), 3), 1)


@gluon.jit
def scale_rows(x: gl.tensor, factors: gl.tensor) -> gl.tensor:
    return x * gl.convert_layout(factors, gl.SliceLayout(1, x.type.layout), assert_trivial=True)[:, None]


@gluon.jit
def pack(weights: gl.tensor, dtype: gl.constexpr) -> gl.tensor:
    """Round to `dtype`, two to an int32. Carried singly, they are split and rejoined on each lap."""
    pairs = weights.reshape([ROWS, weights.shape[1] // 2, 2]).split()
    if dtype == gl.bfloat16:
        packed = gl.inline_asm_elementwise(
            "cvt.rn.bf16x2.f32 $0, $2, $1;", "=r,f,f", pairs, gl.int32, False, 1
        )
    else:
        packed = gl.inline_asm_elementwise(
            "cvt.rn.f16x2.f32 $0, $2, $1;", "=r,f,f", pairs, gl.int32, False, 1
        )
    return packed


@gluon.jit
def unpack(packed: gl.tensor, dtype: gl.constexpr, SIZE: gl.constexpr) -> gl.tensor:
    """The same registers, typed as the left operand of a product with V. Costs no instruction."""
    twice = gl.join(packed, packed).reshape([ROWS, 2 * packed.shape[1]])
    twice = gl.convert_layout(twice, operand_layout(SIZE), assert_trivial=True)
    return gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r,r", [twice], dtype.value, True, 2)


@gluon.jit
def declare_vote() -> None:
    """Call once at the top of a kernel that uses `overflows`."""
    gl.inline_asm_elementwise(".reg .pred too_large;", "=r", [], gl.int32, False, 1)


@gluon.constexpr_function
def _vote(warpgroup: int) -> str:
    barrier = 8 + warpgroup  # Triton numbers its own from 0, one to a partition
    # The second vote changes nothing, but tells ptxas that a branch on the result does not diverge.
    votes = f"bar.red.or.pred any, {barrier}, 128, too_large; vote.sync.any.pred any, any, -1;"
    return f"{{ .reg .pred any; {votes} selp.b32 $0, 1, 0, any; }}"


@gluon.jit
def overflows(sums: gl.tensor, dtype: gl.constexpr, WARPGROUP: gl.constexpr) -> gl.tensor:
    """Whether any of the warpgroup's weights may be too large for `dtype`, or for the sums to come.

    A Gluon reduction would go through shared memory and two barriers; the hardware votes in one. Inline
    assembly cannot turn a tensor into a scalar, so a named predicate carries each thread's answer across.
    """
    limit = gl.to_tensor(2.0**40 if dtype == gl.bfloat16 else 2.0**15)
    compare: gl.constexpr = "setp.gt.f32 too_large, $2, $4; setp.gt.or.f32 too_large, $3, $4, too_large;"
    gl.inline_asm_elementwise(compare, "=r,=r,f,f,f,f", [sums, limit], gl.int32, False, 2)
    return gl.inline_asm_elementwise(_vote(WARPGROUP), "=r", [], gl.int32, False, 1) != 0
