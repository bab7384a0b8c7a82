"""The MXFP8 gate's three kinds of case. On the CPU they are checked and not timed."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from gatebook import Arm, Case, Metric, Unsupported

from ..attention.shared import BACKWARD_WORK, forward_flops, sdpa
from .work import (
    HEAD_SIZE,
    TOLERANCES,
    ExactGradients,
    ExactOutput,
    draw,
    quantized,
    relative_error,
    restored,
    some_heads,
)

Shape = tuple[int, int, int, int]

SECONDS = 0.6
# Rounds at which a case stops, once a round takes a good part of a second.
SLOW_FLOPS, SLOW_ROUNDS = 4e13, 12


def forward_case(shape: Shape, causal: bool, kind: str, device: str) -> Case:
    import torch

    from gatebook_kernels.attention import mxfp8
    from gatebook_kernels.attention.mxfp8_details.forward import forward, variant

    plain = draw(kind, shape, device)
    inputs = quantized(plain)
    original = ExactOutput([some_heads(x) for x in plain], causal)
    dequantized = ExactOutput(restored(inputs), causal)

    def arm(call: Callable[[], Any], exact: ExactOutput, name: str | None = None) -> Arm:
        error = math.nan
        with suppress(Unsupported, torch.OutOfMemoryError):  # the harness meets these again, and lists them
            error = original.error(call())
        values = {"error_vs_original": error} if math.isfinite(error) else {}
        return Arm(call, variant=name, error=exact.error, values=values)

    def dequantize_cudnn() -> torch.Tensor:
        return sdpa("cudnn", *(x.dequantize(torch.bfloat16) for x in inputs), is_causal=causal)

    def block_scaled() -> torch.Tensor:
        return forward(*inputs, causal=causal, scale=HEAD_SIZE**-0.5, kernel="block-scaled")[0]

    arms = {"gatebook": arm(partial(mxfp8, *inputs, causal=causal), dequantized, variant(plain[0].device))}
    if device == "cuda":
        arms["dequantize-cudnn"] = arm(dequantize_cudnn, dequantized)
        arms["cudnn"] = arm(partial(sdpa, "cudnn", *plain, is_causal=causal), original)
    else:
        arms["block-scaled"] = arm(block_scaled, dequantized, "block-scaled")
    flops = forward_flops(shape, shape[2], causal)
    return Case(
        _params("forward", shape, causal, kind),
        arms,
        tolerance=TOLERANCES[kind].own,
        values={"format_error": Metric(relative_error(dequantized.values, original.values))},
        flops=flops,
        ceiling="gemm-fp8",
        timer="auto" if device == "cuda" and kind == "normal" else "none",
        seconds=SECONDS,
        rounds=SLOW_ROUNDS if flops > SLOW_FLOPS else None,
    )


def backward_case(shape: Shape, causal: bool, device: str) -> Case:
    import torch

    from gatebook_kernels.attention import mxfp8

    leaves = [x.requires_grad_() for x in draw("normal", shape, device)]
    do = torch.empty_like(leaves[0]).normal_(generator=torch.Generator(device).manual_seed(1))
    inputs = quantized(leaves)

    def arm(attend: Callable[[], torch.Tensor], heads: list[torch.Tensor], name: str | None = None) -> Arm:
        outputs: list[torch.Tensor] = []

        def backward() -> tuple[torch.Tensor, ...]:
            if not outputs:  # in the call that is checked, and never timed
                outputs.append(attend())
            return torch.autograd.grad(outputs, leaves, do, retain_graph=True)

        return Arm(backward, variant=name, error=ExactGradients(heads, do, causal).error)

    decoded = "dequantises to " + ("bf16" if device == "cuda" else "fp16")
    arms = {"gatebook": arm(partial(mxfp8, *inputs, causal=causal), restored(inputs), decoded)}
    if device == "cuda":
        arms["cudnn"] = arm(
            partial(sdpa, "cudnn", *leaves, is_causal=causal), [some_heads(x) for x in leaves]
        )
    return Case(
        _params("backward", shape, causal, "normal"),
        arms,
        tolerance=TOLERANCES["normal"].own,
        flops=BACKWARD_WORK * forward_flops(shape, shape[2], causal),
        timer="events" if device == "cuda" else "none",
        seconds=SECONDS,
    )


def quantize_case(shape: Shape, dim: int, device: str) -> Case:
    import torch

    from gatebook_kernels.attention.mxfp8_details.format import quantize_twin
    from gatebook_kernels.attention.mxfp8_details.quantize import quantize

    x = draw("spread", shape, device)[2 if dim == -2 else 0]
    twin = quantize_twin(x, dim, "ceil")

    def differing_bytes(result: Any, _expected: object) -> float:
        pairs = zip(result, (twin.data, twin.scales), strict=True)
        return sum(int((a.view(torch.uint8) != b.view(torch.uint8)).count_nonzero()) for a, b in pairs)

    return Case(
        {"pass": "quantize", "axis": "sequence" if dim == -2 else "head", "length": shape[2]},
        {"gatebook": Arm(partial(quantize, x, dim, "ceil"), variant="triton")},
        error=differing_bytes,
        tolerance=0,
        bytes_moved=x.nbytes + twin.data.nbytes + twin.scales.nbytes,
        timer="auto" if device == "cuda" else "none",
        seconds=SECONDS,
    )


def _params(direction: str, shape: Shape, causal: bool, kind: str) -> dict[str, Any]:
    return {"pass": direction, "inputs": kind, "mask": "causal" if causal else "full", "length": shape[2]}
