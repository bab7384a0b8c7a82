"""Conversions to and from e4m3 and E8M0 inside a kernel. They are elementwise, so Gluon can call them too."""

import triton
import triton.language as tl

from ..inputs import interpreting

# The interpreter's e4m3 casts round wrongly and know no NaN, so there they are done on the bits.
_IN_SOFTWARE = tl.constexpr(interpreting())


@triton.jit
def to_e4m3(x: tl.tensor) -> tl.tensor:
    """Round to nearest even, saturating at 448."""
    if _IN_SOFTWARE:
        x = x.to(tl.float32)
        size = tl.minimum(tl.abs(x), 448.0)
        bits = size.to(tl.int32, bitcast=True)
        normal = ((bits + 0x7FFFF + (bits >> 20 & 1)) >> 20) - ((127 - 7) << 3)
        subnormal = (size + 2.0**14).to(tl.int32, bitcast=True) & 0xF  # fp32's step at 2¹⁴ is e4m3's at 0
        code = tl.where(size < 2.0**-6, subnormal, normal) | (x.to(tl.int32, bitcast=True) >> 24 & 0x80)
        return tl.where(x != x, 0x7F, code).to(tl.uint8).to(tl.float8e4nv, bitcast=True)
    return x.to(tl.float8e4nv)


@triton.jit
def from_e4m3(x: tl.tensor) -> tl.tensor:
    """As fp16, which holds every e4m3 value."""
    values = x.to(tl.float16)
    if _IN_SOFTWARE:
        values = tl.where(x.to(tl.uint8, bitcast=True) & 0x7F == 0x7F, float("nan"), values).to(tl.float16)
    return values


@triton.jit
def e4m3_dot(a: tl.tensor, b: tl.tensor) -> tl.tensor:
    if _IN_SOFTWARE:
        a, b = from_e4m3(a).to(tl.float32), from_e4m3(b).to(tl.float32)
    return tl.dot(a, b)


@triton.jit
def from_e8m0(scale: tl.tensor) -> tl.tensor:
    """2^(scale - 127) as fp32. One significand bit makes 0 the subnormal 2⁻¹²⁷, and 255 a NaN."""
    scale = scale.to(tl.int32)
    extreme = ((scale + 1) & 0xFE) == 0
    return ((scale << 23) | (extreme.to(tl.int32) << 22)).to(tl.float32, bitcast=True)
