"""The Hopper kernel's warpgroups take turns at their exponentials.

Left alone, warpgroups that share the tensor cores and the exponential units fall into step, and then use only
one of the two at a time. Consumer c waits at named barrier 8 + c; Triton numbers its own from 0.

ptxas moves arithmetic freely across a barrier. So the ones around the exponentials are tied to data by tests
whose outcome is always the same, which ptxas cannot know.
"""

from ..hopper.gluon import gl, gluon
from .hopper_loader import CONSUMERS


@gluon.constexpr_function
def _barrier(verb: str, consumer: int) -> str:
    return f"bar.{verb} {8 + consumer % CONSUMERS.value}, 256;"


@gluon.constexpr_function
def _sync_before(consumer: int) -> str:
    repeat = "setp.eq.f32 p, $2, 0fFF7FFFFF; @p bra.uni again;"  # never: that is fp32's lowest number
    return f"{{ .reg .pred p; again: {_barrier('sync', consumer)} {repeat} mov.b32 $0, $2; mov.b32 $1, $3; }}"


@gluon.constexpr_function
def _arrive_after(consumer: int) -> str:
    always = "setp.neu.f32 p, $2, 0f00000001;"  # a sum of exponentials is never subnormal
    return f"{{ .reg .pred p; {always} @p {_barrier('arrive', consumer)} }}"


@gluon.jit
def take_turn(ME: gl.constexpr) -> None:
    gl.inline_asm_elementwise(_barrier("sync", ME), "=r", [], gl.int32, False, 1)


@gluon.jit
def pass_turn(ME: gl.constexpr) -> None:
    gl.inline_asm_elementwise(_barrier("arrive", ME + 1), "=r", [], gl.int32, False, 1)


@gluon.jit
def take_turn_before(base: gl.tensor, ME: gl.constexpr) -> gl.tensor:
    """The rows' `base`, once the turn has come."""
    return gl.inline_asm_elementwise(_sync_before(ME), "=f,=f,f,f", [base], gl.float32, False, 2)


@gluon.jit
def pass_turn_after(sums: gl.tensor, ME: gl.constexpr) -> None:
    """Once the first of a thread's two rows has its `sums`, which is shortly before the last exponential."""
    gl.inline_asm_elementwise(_arrive_after(ME + 1), "=f,=f,f,f", [sums], gl.float32, False, 2)
