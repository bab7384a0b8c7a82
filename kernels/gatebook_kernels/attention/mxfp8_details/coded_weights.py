"""Softmax weights in e4m3 without an exponential, which on Hopper takes as long as both FP8 products.

An e4m3 byte is nearly a logarithm: code n stands for 2^(n/8 − 7), times 1 to 1.06. So a logit, scaled and
rounded to an integer, is its weight's code. That errs by 3.2% where rounding an exponential errs by 2.7%.
The FP8 units then add up the weights as they are, in a product with a constant.
"""

from ..hopper.gluon import gl, gluon, warpgroup_mma
from ..hopper.softmax import ROWS

# A tile's largest logit, 8 above its base, gets code 118. That is 224, and 1.04 times what the formula gives,
# as the codes are on average. So all weights are 224/256 of 2^(logit − base).
_CODE_AT_BASE = gl.constexpr(118.0 - 8 * 8)
SHORTFALL = gl.constexpr(0.192645)  # log2(256 / 224)
_STEP = gl.constexpr(2.0**-24)  # of fp16's subnormal numbers, whose bits are their number of steps

_SUMS = gl.constexpr(gl.NVMMADistributedLayout([3, 0], warps_per_cta=[4, 1], instr_shape=[16, 8, 32]))
_OPERAND = gl.constexpr(gl.DotOperandLayout(operand_index=0, parent=_SUMS.value, k_width=4))

# Negative codes become 0, and NaN becomes 0x7FFF, whose low byte is NaN in e4m3.
_TO_BYTES = gl.constexpr("""{ .reg .b32 low, high;
cvt.rn.relu.f16x2.f32 low, $2, $1; cvt.rn.relu.f16x2.f32 high, $4, $3; prmt.b32 $0, low, high, 0x6420; }""")


@gluon.jit
def codes(scores: gl.tensor, factor: gl.tensor, base: gl.tensor) -> gl.tensor:
    """In fp32, for `to_weights`. A row's logits are its scores times its `factor`."""
    return scores * (factor * (8 * _STEP))[:, None] + ((_CODE_AT_BASE - 8 * base) * _STEP)[:, None]


@gluon.jit
def to_weights(coded: gl.tensor) -> gl.tensor:
    packed = gl.inline_asm_elementwise(_TO_BYTES, "=r,f,f,f,f", [coded], gl.int8, True, 4)
    return packed.to(gl.float8e4nv, bitcast=True)


@gluon.jit
def make_quarters() -> gl.shared_memory_descriptor:
    """For `start_sums`. Call `fence_async_shared` after it."""
    bits = gl.full([8, 128], 0x28, gl.int8, gl.BlockedLayout([1, 8], [2, 16], [4, 1], [1, 0]))
    layout: gl.constexpr = gl.NVMMASharedLayout(swizzle_byte_width=128, element_bitwidth=8, rank=2)
    return gl.allocate_shared_memory(gl.float8e4nv, [8, 128], layout, bits.to(gl.float8e4nv, bitcast=True))


@gluon.jit
def start_sums(weights: gl.tensor, quarters: gl.shared_memory_descriptor) -> gl.tensor:
    """[rows, 8], with a quarter of a row's sum in every column."""
    operand = gl.convert_layout(weights, _OPERAND, assert_trivial=True)
    unused = gl.zeros([ROWS, 8], gl.float32, _SUMS)
    return warpgroup_mma(operand, quarters.permute((1, 0)), unused, use_acc=False, is_async=True)


@gluon.jit
def by_lane(sums: gl.tensor) -> gl.tensor:
    """[rows, 4], as `exponentiate` gives them: one column for each of the four lanes that hold a row."""
    return sums.reshape([ROWS, 4, 2]).split()[0]
