"""Attention in FP8 beside the fastest bf16 kernels, with its speed and its error reported together."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from gatebook import Case, NotMeasured, UserError, bound, gate, share, speedup

from ..attention import real
from ..attention.shared import use_interpreter
from .cases import QueryShape, backward_case, forward_case, quantize_case, real_case
from .findings import BACKWARD, EVEN_FROM, FASTER_FROM, NORMAL, findings
from .work import HEAD_SIZE, TOLERANCES

LENGTHS = (128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768)
LONG = 4096  # the length of the cases that have only one
QUANTIZE = {"pass": "quantize"}


def _lengths(device: str, quick: bool, lengths: tuple[int, ...]) -> list[int]:
    if any(length < 128 for length in lengths):
        raise UserError("Every length must be 128 or more, as in --set lengths=1024,4096.")
    if device != "cuda":
        return sorted(set(lengths or ((160,) if quick else (128, 300))))
    return sorted(set(lengths or ((LONG, FASTER_FROM) if quick else LENGTHS)))


def rules(device: str, quick: bool, lengths: tuple[int, ...], activations: str | None) -> list[Any]:
    accurate = [rule for kind in TOLERANCES if activations or kind != "real" for rule in _error_rules(kind)]
    accurate += [
        bound(
            "error",
            arm="gatebook",
            at_most=TOLERANCES["normal"].own,
            where=BACKWARD,
            label="Gradients' error",
        ),
        bound("error", arm="gatebook", at_most=0, where=QUANTIZE, label="Quantiser's wrong bytes"),
    ]
    if device != "cuda":
        return accurate

    def fast(arm: str, over: str, at_least: float, start: int, label: str, across: Any = "each") -> Any:
        # With no such length the rule matches no case, and the run has no verdict.
        long = [length for length in _lengths(device, quick, lengths) if length >= start] or [start]
        return speedup(
            arm, over=over, at_least=at_least, where=NORMAL | {"length": long}, across=across, label=label
        )

    return [
        fast("gatebook", "bf16", 1.05, FASTER_FROM, "From 16k tokens, against bf16"),
        fast("gatebook", "bf16", 1.0, EVEN_FROM, "From 8k tokens, against bf16"),
        fast("prequantized", "cudnn", 1.25, LONG, "Prequantised from 4k tokens, against cuDNN", "geomean"),
        share("gatebook", of="memory", at_least=0.8, where=QUANTIZE, label="Quantiser's bandwidth"),
        *accurate,
    ]


def _error_rules(kind: str) -> Iterator[Any]:
    limits = TOLERANCES[kind]

    def rule(arm: str, metric: str, limit: float, label: str) -> Any:
        where = {"pass": "forward", "inputs": kind}
        return bound(metric, arm=arm, at_most=limit, where=where, label=f"{label}, inputs={kind}")

    yield rule("gatebook", "error_vs_original", limits.original, "Error")
    yield rule("prequantized", "error", limits.own, "Kernel's own error")
    if kind not in ("outliers", "real"):  # there the format alone is over the limit, unless it is smoothed
        yield rule("prequantized", "error_vs_original", limits.original, "Prequantised error")


@gate(
    "With quantising counted, is FP8 attention faster than bf16, and what does it cost in accuracy?",
    title="MXFP8 attention",
    rules=rules,
    findings=findings,
    needs=("torch", "triton"),
)
def mxfp8_attention(
    device: str,
    quick: bool,
    lengths: tuple[int, ...] = (),
    batch: int = 4,
    heads: int = 48,
    activations: str | None = None,
) -> Iterator[Case | NotMeasured]:
    chosen = _lengths(device, quick, lengths)
    if min(batch, heads) < 1:
        raise UserError("batch and heads must be positive, as in --set batch=4 --set heads=48.")
    layers = real.activations(activations) if activations else {}
    if device != "cuda":
        use_interpreter()
        batch, heads = 1, min(heads, 2)
    yield NotMeasured(_not_shown(device))
    if not layers:
        yield NotMeasured(
            f"A real model's Q and K: use --set activations=FILE. `{real.COMMAND}` records them."
        )

    def shape(limit: int) -> QueryShape:
        """At the longest length that is within `limit`, or else the shortest."""
        return batch, heads, max((n for n in chosen if n <= limit), default=chosen[0]), HEAD_SIZE

    for length, causal in product(chosen, (False, True)):
        yield forward_case(shape(length), causal, "normal", device)
    for kind, causal in product(("outliers", "spread"), (False, True)):
        yield forward_case(shape(LONG), causal, kind, device)
    yield forward_case(shape(chosen[-1]), False, "offset", device)
    for number, layer in layers.items():
        yield real_case(number, layer, chosen[-1], device)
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
    if variant(torch.device(device), quantized=True) == "block-scaled":
        return "The Hopper kernel: this GPU applies block scales itself."
    return (
        "Native block-scaled products: they need a Blackwell GPU. Here blocks are rebased to a shared scale."
    )
