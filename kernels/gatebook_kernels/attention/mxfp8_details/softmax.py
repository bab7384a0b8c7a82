"""The online softmax that every MXFP8 attention kernel shares, in Triton or in Gluon.

Weights are rounded to e4m3, which spans only 2¹⁷. Were they measured against the row's running maximum, one
strong key would flush thousands of weak ones to zero. So each tile of keys has its own `base`, which puts its
largest weight at 2⁸, and the running sums are kept in units of the latest tile's 2^base.
"""

import triton
import triton.language as tl

# Every kernel's integer arguments. `heads` counts the whole batch, `sharing` of them read one KV head,
# `group` of them run together, and query i sees keys j <= i + reach.
SIZES = ("heads", "sharing", "group", "q_len", "kv_len", "reach")

NOTHING = tl.constexpr(-1e30)  # the base of a row that has seen no key: finite, so differences are not NaN
_HEADROOM = tl.constexpr(8.0)
_REACH = tl.constexpr(32.0)  # how far a base may lie under the row's highest, which bounds the sums


@triton.jit
def key_tiles(end: tl.tensor, kv_len: tl.tensor) -> tl.tensor:
    """How many tiles hold the keys before `end`; at least one, so that no loop is empty."""
    return (tl.maximum(tl.minimum(end, kv_len), 1) + 127) // 128


@triton.jit
def whole_tiles(end: tl.tensor, kv_len: tl.tensor) -> tl.tensor:
    """How many tiles lie wholly before `end`, and so need no mask."""
    return tl.maximum(tl.minimum(end, kv_len), 0) // 128


@triton.jit
def next_base(largest: tl.tensor, base: tl.tensor, highest: tl.tensor) -> tuple[tl.tensor, ...]:
    """From a tile's largest logit by row: its base, the highest base so far, and the old sums' factor."""
    own = largest - _HEADROOM
    highest = tl.maximum(highest, own)
    new = tl.maximum(own, highest - _REACH)
    return new, highest, tl.exp2(base - new)


@triton.jit
def next_unit(scale: tl.tensor, unit: tl.tensor, floor: tl.tensor) -> tuple[tl.tensor, ...]:
    """From a tile's scale of V: the weighted sum's new unit, the lowest unit allowed, and the sum's factor.

    As with a base, a unit lies at most 2³² under the highest so far. Units are fp32 bits, and start at zero.
    """
    bits = scale.to(tl.int32, bitcast=True)
    floor = tl.maximum(floor, bits - (32 << 23))
    new = tl.maximum(bits, floor)
    return new, floor, tl.maximum(unit - new + (127 << 23), 0).to(tl.float32, bitcast=True)


@triton.jit
def logit_factor(q_factor: tl.tensor, k_factor: tl.tensor) -> tl.tensor:
    """Never zero, as it is for an all-zero block, since it multiplies the mask's -inf."""
    return tl.maximum(q_factor * k_factor, 2.0**-100, propagate_nan=tl.PropagateNan.ALL)


@triton.jit
def normaliser(total: tl.tensor, base: tl.tensor) -> tuple[tl.tensor, tl.tensor]:
    """A row's output factor and base-2 log-sum-exp: 0 and +inf if it saw no key."""
    blind = total == 0
    total = total + blind.to(tl.float32)
    return 1 / total, tl.where(blind, float("inf"), base + tl.log2(total))
