"""Attention on MXFP8 inputs beside bf16 cuDNN, with its speed and its error reported together."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from gatebook import Case, NotMeasured, Results, UserError, bound, gate, share, speedup

from ..attention.shared import use_interpreter
from .cases import Shape, backward_case, forward_case, quantize_case
from .work import HEAD_SIZE, TOLERANCES

LENGTHS = (128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768)
LONG = 4096  # the speed rule covers this length and more
NORMAL = {"pass": "forward", "inputs": "normal"}
BACKWARD = {"pass": "backward"}


def _lengths(device: str, quick: bool, lengths: tuple[int, ...]) -> list[int]:
    if any(length < 128 for length in lengths):
        raise UserError("Every length must be 128 or more, as in --set lengths=1024,4096.")
    if device != "cuda":
        return sorted(set(lengths or ((160,) if quick else (128, 300))))
    return sorted(set(lengths or ((512, LONG) if quick else LENGTHS)))


def rules(device: str, quick: bool, lengths: tuple[int, ...]) -> list[Any]:
    accurate = [
        bound(metric, arm="gatebook", at_most=limit, where={"pass": "forward", "inputs": kind})
        for kind, tolerance in TOLERANCES.items()
        for metric, limit in (("error", tolerance.own), ("error_vs_original", tolerance.original))
    ]
    accurate.append(bound("error", arm="gatebook", at_most=TOLERANCES["normal"].own, where=BACKWARD))
    accurate.append(bound("error", arm="gatebook", at_most=0, where={"pass": "quantize"}))
    if device != "cuda":
        return accurate
    # With no long length the rule matches no case, and the run has no verdict.
    long = [length for length in _lengths(device, quick, lengths) if length >= LONG] or [LONG]
    return [
        speedup("gatebook", over="cudnn", at_least=1.25, where=NORMAL | {"length": long}, across="geomean"),
        share("gatebook", of="memory", at_least=0.8, where={"pass": "quantize"}),
        *accurate,
    ]


def findings(results: Results) -> Iterator[str]:
    lengths = sorted({int(case.params["length"]) for case in results.cases(**NORMAL)})
    for subject, chosen in (
        (f"At lengths of {LONG:,} and more", [length for length in lengths if length >= LONG]),
        (f"At lengths under {LONG:,}", [length for length in lengths if length < LONG]),
    ):
        ratios = [
            f"{ratio} as fast as `{peer}`"
            for peer in ("cudnn", "dequantize-cudnn")
            if chosen and (ratio := results.speedup("gatebook", over=peer, where=NORMAL | {"length": chosen}))
        ]
        if ratios:
            yield f"{subject}, with its repacking, `gatebook` is {' and '.join(ratios)}."
    for kind in TOLERANCES:
        cases = results.cases(**{"pass": "forward", "inputs": kind})
        own, total = (
            [case.figure("gatebook", name) for case in cases] for name in ("error", "error_vs_original")
        )
        if cases and all(own + total):
            yield (
                f"On `{kind}` inputs the error of `gatebook` is at most {_worst(total)} against the original "
                f"inputs, and {_worst(own)} against the dequantised ones."
            )
    for case in results.cases(**{"pass": "quantize"}):
        if time := case.figure("gatebook"):
            yield (
                f"Quantising is in no arm's time. One tensor of length {case.params['length']:,} takes "
                f"{time.short} in blocks along the {case.params['axis']} axis."
            )
    yield _backward(results)


def _backward(results: Results) -> str:
    text = "The backward pass uses no FP8 products: it dequantises Q, K and V, to bf16 on a GPU."
    if ratio := results.speedup("gatebook", over="cudnn", where=BACKWARD):
        text += f" With that included it is {ratio} as fast as `cudnn`."
    errors = [case.figure("gatebook", "error") for case in results.cases(**BACKWARD)]
    if errors and all(errors):
        text += f" The error of its gradients is at most {_worst(errors)} against the dequantised inputs."
    return text


def _worst(errors: list[Any]) -> str:
    return f"{max(error.value for error in errors):.3g}"


@gate(
    "Is attention on MXFP8 inputs faster than bf16 cuDNN, and what does it cost in accuracy?",
    title="MXFP8 attention",
    rules=rules,
    findings=findings,
    needs=("torch", "triton"),
)
def mxfp8_attention(
    device: str, quick: bool, lengths: tuple[int, ...] = (), batch: int = 4, heads: int = 48
) -> Iterator[Case | NotMeasured]:
    chosen = _lengths(device, quick, lengths)
    if min(batch, heads) < 1:
        raise UserError("batch and heads must be positive, as in --set batch=4 --set heads=48.")
    if device != "cuda":
        use_interpreter()
        batch, heads = 1, min(heads, 2)
    yield NotMeasured(_not_shown(device))

    def shape(limit: int) -> Shape:
        """At the longest length that is within `limit`, or else the shortest."""
        return batch, heads, max((n for n in chosen if n <= limit), default=chosen[0]), HEAD_SIZE

    for length, causal in product(chosen, (False, True)):
        yield forward_case(shape(length), causal, "normal", device)
    for kind, causal in product(("outliers", "spread"), (False, True)):
        yield forward_case(shape(LONG), causal, kind, device)
    yield forward_case(shape(chosen[-1]), False, "offset", device)
    for causal in (False, True):
        yield backward_case(shape(LONG), causal, device)
    for dim in (-1, -2):
        yield quantize_case(shape(4 * LONG), dim, device)


def _not_shown(device: str) -> str:
    """What this device cannot show. One that can run no kernel is refused."""
    import torch

    from gatebook_kernels.attention.device import runs_fp8
    from gatebook_kernels.attention.mxfp8_details.forward import variant

    if device != "cuda":
        return (
            "Speed, the Hopper kernel and drift in FP8 sums: with no GPU, the plain Triton kernels are only "
            "checked, in Triton's interpreter, which sums in fp32."
        )
    if not runs_fp8(torch.device(device)):
        raise UserError(
            "This GPU has no FP8 units. Use --device cpu to check the kernels in the interpreter."
        )
    if variant(torch.device(device)) == "block-scaled":
        return "The Hopper kernel: this GPU applies block scales itself."
    return (
        "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
    )
