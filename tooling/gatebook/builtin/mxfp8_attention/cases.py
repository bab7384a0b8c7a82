"""The MXFP8 gate's cases. On the CPU they are checked and not timed."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from gatebook import Arm, Case, Metric

from ..attention.peers import cudnn, fa4
from ..attention.shared import BACKWARD_WORK, forward_flops
from .work import (
    HEAD_SIZE,
    TOLERANCES,
    ExactGradients,
    ExactOutput,
    draw,
    padded,
    quantized,
    relative_error,
    restored,
    some_heads,
)

if TYPE_CHECKING:
    from torch import Tensor

QueryShape = tuple[int, int, int, int]

SECONDS = 0.6
# Rounds at which a case stops, once a round takes a good part of a second.
SLOW_FLOPS, SLOW_ROUNDS = 4e13, 9


def forward_case(shape: QueryShape, causal: bool, kind: str, device: str) -> Case:
    plain = draw(kind, shape, device)
    timed = device == "cuda" and kind == "normal"
    flops = forward_flops(shape, shape[2], causal)
    arms, format_error = _forward_arms(plain, kind, {"causal": causal}, timed)
    return Case(
        _params("forward", shape, causal, kind),
        arms,
        tolerance=TOLERANCES[kind].own,
        values={"format_error": format_error},
        flops=flops,
        ceiling="gemm-fp8",
        timer="auto" if timed else "none",
        seconds=SECONDS,
        rounds=SLOW_ROUNDS if flops > SLOW_FLOPS else None,
    )


def real_case(number: int, layer: Sequence["Tensor"], length: int, device: str) -> Case:
    """One layer of a real model. It is not timed, since the FP8 kernels do the same work on any values."""
    plain = padded(layer, length, device)
    options = {"causal": True, "scale": layer[0].shape[3] ** -0.5}
    arms, format_error = _forward_arms(plain, "real", options, timed=False)
    return Case(
        _params("forward", plain[0].shape, True, "real") | {"layer": number},
        arms,
        tolerance=TOLERANCES["real"].own,
        values={"format_error": format_error},
        timer="none",
    )


def _forward_arms(
    plain: Sequence["Tensor"], kind: str, options: dict[str, Any], timed: bool
) -> tuple[dict[str, Arm], Metric]:
    """The arms, and the error of exact attention on what `quantize_mx` makes of the inputs."""
    import torch

    from gatebook_kernels.attention import mxfp8, prefill
    from gatebook_kernels.attention.mxfp8_details.forward import forward, variant

    inputs, device = quantized(plain), plain[0].device
    original = ExactOutput([some_heads(x) for x in plain], **options)
    dequantized = ExactOutput(restored(inputs), **options)

    def own(call: Callable[[], Any], exact: ExactOutput, name: str, tolerance: float | None = None) -> Arm:
        error = math.nan
        with suppress(torch.OutOfMemoryError):  # the harness meets it again, and lists it
            error = original.error(call())
        values = {"error_vs_original": error} if math.isfinite(error) else {}
        return Arm(call, variant=name, error=exact.error, values=values, tolerance=tolerance)

    def dequantize_cudnn() -> torch.Tensor:
        return cudnn(*(x.dequantize(torch.bfloat16) for x in inputs), **options)

    def block_scaled() -> torch.Tensor:
        return forward(*inputs, kernel="block-scaled", **{"scale": HEAD_SIZE**-0.5} | options)[0]

    on_plain, on_mx = variant(device, quantized=False), variant(device, quantized=True)
    # A rule holds it to the limit. Only at twice that is it wrong, and left without figures.
    wrong = 2 * TOLERANCES[kind].original
    arms = {
        "gatebook": own(partial(mxfp8, *plain, **options), original, on_plain, wrong),
        "prequantized": own(partial(mxfp8, *inputs, **options), dequantized, on_mx),
    }
    if timed:
        arms |= {
            "quantize-first": own(lambda: mxfp8(*quantized(plain), **options), dequantized, on_mx),
            "bf16": Arm(partial(prefill, *plain, **options), error=original.error),
            "fa4": Arm(partial(fa4, *plain, **options), error=original.error, peer=True),
            "cudnn": Arm(partial(cudnn, *plain, **options), error=original.error, peer=True),
            "dequantize-cudnn": Arm(dequantize_cudnn, error=dequantized.error, peer=True),
        }
    elif device.type == "cpu":
        arms["block-scaled"] = own(block_scaled, dequantized, "block-scaled")
    return arms, Metric(relative_error(dequantized.values, original.values))


def backward_case(shape: QueryShape, causal: bool, device: str) -> Case:
    import torch

    from gatebook_kernels.attention import mxfp8

    leaves = [x.requires_grad_() for x in draw("normal", shape, device)]
    do = torch.empty_like(leaves[0]).normal_(generator=torch.Generator(device).manual_seed(1))
    inputs = quantized(leaves)

    def arm(attend: Callable[[], torch.Tensor], heads: list[torch.Tensor], **fields: Any) -> Arm:
        outputs: list[torch.Tensor] = []

        def backward() -> tuple[torch.Tensor, ...]:
            if not outputs:  # in the call that is checked, and never timed
                outputs.append(attend())
            return torch.autograd.grad(outputs, leaves, do, retain_graph=True)

        return Arm(backward, error=ExactGradients(heads, do, causal).error, **fields)

    decoded = "dequantises to " + ("bf16" if device == "cuda" else "fp16")
    arms = {"gatebook": arm(partial(mxfp8, *inputs, causal=causal), restored(inputs), variant=decoded)}
    if device == "cuda":
        arms["cudnn"] = arm(partial(cudnn, *leaves, causal=causal), list(map(some_heads, leaves)), peer=True)
    return Case(
        _params("backward", shape, causal, "normal"),
        arms,
        tolerance=TOLERANCES["normal"].own,
        flops=BACKWARD_WORK * forward_flops(shape, shape[2], causal),
        timer="events" if device == "cuda" else "none",
        seconds=SECONDS,
    )


def quantize_case(shape: QueryShape, dim: int, device: str) -> Case:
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


def _params(direction: str, shape: Sequence[int], causal: bool, kind: str) -> dict[str, Any]:
    return {"pass": direction, "inputs": kind, "mask": "causal" if causal else "full", "length": shape[2]}
