"""What the MXFP8 gate says beyond its rules."""

from collections.abc import Iterator
from typing import Any

from gatebook import Results

NORMAL = {"pass": "forward", "inputs": "normal"}
BACKWARD = {"pass": "backward"}
EVEN_FROM, FASTER_FROM = 8192, 16384  # the lengths from which FP8 must match the bf16 kernel, and beat it

_RIVALS = {"bf16": "the project's bf16 kernel", "fa4": "FlashAttention 4", "cudnn": "cuDNN"}


def findings(results: Results) -> Iterator[str]:
    lengths = sorted({int(case.params["length"]) for case in results.cases(**NORMAL)})
    long = NORMAL | {"length": [length for length in lengths if length >= FASTER_FROM]}
    short = NORMAL | {"length": [length for length in lengths if length < EVEN_FROM]}
    if long["length"]:
        ratios = {name: results.speedup("gatebook", over=arm, where=long) for arm, name in _RIVALS.items()}
        if found := [f"{ratio.short} {name}" for name, ratio in ratios.items() if ratio]:
            yield f"From {FASTER_FROM:,} tokens, with quantising counted, `mxfp8` runs at {', '.join(found)}."
        ready, counted = (
            results.speedup(arm, over="bf16", where=long) for arm in ("prequantized", "quantize-first")
        )
        if ready and counted:
            yield (
                f"On the output of `quantize_mx` it runs there at {ready.short} the bf16 kernel, "
                f"and at {counted.short} with those calls counted."
            )
    if short["length"] and (ratio := results.speedup("gatebook", over="bf16", where=short)):
        yield f"Under {EVEN_FROM:,} tokens it runs at {ratio.short} the bf16 kernel."
    for kind, subject in (
        ("real", "a real model's Q, K and V"),
        ("outliers", "inputs with outlier channels"),
    ):
        where = {"pass": "forward", "inputs": kind}
        smoothed, plain = (_worst_error(results, arm, where) for arm in ("gatebook", "prequantized"))
        if smoothed and plain:
            yield f"On {subject} the worst error is {smoothed} with smoothing, and {plain} without."
    if ratio := results.speedup("gatebook", over="cudnn", where=BACKWARD):
        yield f"The backward pass dequantises to bf16, and with that runs at {ratio.short} cuDNN."


def _worst_error(results: Results, arm: str, where: dict[str, Any]) -> str | None:
    errors = [case.figure(arm, "error_vs_original") for case in results.cases(**where)]
    values = [error.value for error in errors if error]
    return f"{max(values):.3g}" if values and len(values) == len(errors) else None
