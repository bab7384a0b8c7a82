"""The project's flash attention beside cuDNN, PyTorch's flash, FlexAttention and FlashAttention 3."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any, Literal

from gatebook import Case, Metric, NotMeasured, Results, UserError, bound, gate, speedup

from ..attention.shared import BACKWARD_WORK, use_interpreter
from .arms import backward_arms, flash3_function, forward_arms, peers
from .work import ERROR_LIMIT, Work

FORWARD = {"pass": "forward", "head_size": 128, "logits": "normal"}
SMALL_HEADS = {"pass": "forward", "head_size": 64}
BACKWARD = {"pass": "backward"}
CLIMBING = {"logits": "climbing"}

SECONDS = 0.6


@dataclass(frozen=True)
class Shape:
    direction: str
    head_size: int
    length: int
    causal: bool
    logits: str = "normal"


def rules(device: str, passes: str) -> list[Any]:
    accurate = bound("error", arm="gatebook", at_most=ERROR_LIMIT)
    if device != "cuda":
        return [accurate]
    forward = [
        speedup("gatebook", over="cudnn", at_least=1.05, where=FORWARD, across="geomean"),
        speedup("gatebook", over="cudnn", at_least=0.97, where=FORWARD),
        speedup("gatebook", over="cudnn", at_least=0.95, where=SMALL_HEADS, across="geomean"),
    ]
    backward = [
        speedup("gatebook", over="cudnn", at_least=0.90, where=BACKWARD, across="geomean"),
        speedup("gatebook", over="flash", at_least=1.4, where=BACKWARD, across="geomean"),
    ]
    # The inputs are the same size at every length, so memory that grew with its square would break this.
    linear = bound("extra_memory", arm="gatebook", at_most=3, relative_to="input_bytes")
    timed = {"forward": forward, "backward": backward, "both": forward + backward}[passes]
    return [*timed, accurate, linear]


def findings(results: Results) -> Iterator[str]:
    subjects: dict[str, dict[str, Any]] = {
        "Forward at head size 128": FORWARD,
        "Forward at head size 64": SMALL_HEADS,
        "Backward": BACKWARD,
        "Forward on logits that climb with every block of keys, the Hopper kernel's worst case": CLIMBING,
    }
    for subject, where in subjects.items():
        ratios = [
            f"{ratio} as fast as `{peer}`{_coverage(results, where, peer)}"
            for peer in ("cudnn", "flash", "flex", "flash3", "portable")
            if (ratio := _mean_speedup(results, where, peer))
        ]
        if ratios:
            yield f"{subject}: `gatebook` is {', '.join(ratios)}."


def _lengths_with(results: Results, where: dict[str, Any], arm: str) -> list[Any]:
    return sorted({case.params["length"] for case in results.cases(**where) if arm in case.arms})


def _mean_speedup(results: Results, where: dict[str, Any], peer: str) -> Any:
    lengths = _lengths_with(results, where, peer)
    return results.speedup("gatebook", over=peer, where=where | {"length": lengths}) if lengths else None


def _coverage(results: Results, where: dict[str, Any], peer: str) -> str:
    lengths = _lengths_with(results, where, peer)
    whole = lengths == _lengths_with(results, where, "gatebook")
    return "" if whole else f" (at length {' and '.join(f'{length:,}' for length in lengths)} only)"


@gate(
    "Is the project's attention faster than cuDNN's over whole sequences, and as accurate as eager PyTorch?",
    title="Prefill attention",
    rules=rules,
    findings=findings,
    needs=("torch", "triton"),
)
def prefill_attention(
    device: str,
    quick: bool,
    passes: Literal["forward", "backward", "both"] = "both",
    lengths: tuple[int, ...] = (1024, 4096, 16384),
    tokens: int = 16384,
    heads: int = 16,
    dtype: Literal["bf16", "fp16"] = "bf16",
    flex: Literal["none", "middle", "all"] = "middle",
) -> Iterator[Case | NotMeasured]:
    if not lengths or min(*lengths, tokens, heads) < 1:
        raise UserError("lengths, tokens and heads must be positive, as in --set lengths=1024,4096.")
    lengths = tuple(sorted(set(lengths)))
    middle = (lengths[len(lengths) // 2],)
    if device != "cuda":
        use_interpreter()
        yield NotMeasured(
            "Speed: with no GPU, the portable kernels are only checked, in Triton's interpreter."
        )
        for shape in _shapes(passes, (129,) if quick else (129, 300)):
            yield _case(shape, batch=1, heads=2, dtype="fp16", device=device, with_flex=False)
        return

    flex_lengths = {"none": (), "middle": () if quick else middle, "all": lengths}[flex]
    if flex_lengths != lengths:
        where = f"lengths other than {middle[0]:,}" if flex_lengths else "any length"
        yield NotMeasured(f"FlexAttention at {where}: it compiles for each shape. Use --set flex=all.")
    if not flash3_function():
        yield NotMeasured("FlashAttention 3: flash_attn_interface is not installed.")
    for shape in _shapes(passes, middle if quick else lengths):
        with_flex = shape.length in flex_lengths and shape.logits == "normal"
        yield _case(shape, max(1, tokens // shape.length), heads, dtype, device, with_flex)


def _shapes(passes: str, lengths: tuple[int, ...]) -> Iterator[Shape]:
    if passes != "backward":
        for size, causal, length in product((128, 64), (False, True), lengths):
            yield Shape("forward", size, length, causal)
        yield Shape("forward", 128, lengths[len(lengths) // 2], causal=False, logits="climbing")
    if passes != "forward":
        for causal, length in product((False, True), lengths):
            yield Shape("backward", 128, length, causal)


def _case(shape: Shape, batch: int, heads: int, dtype: str, device: str, with_flex: bool) -> Case:
    import torch

    work = Work.random((batch, heads, shape.length, shape.head_size), dtype, device, causal=shape.causal)
    if shape.logits == "climbing":
        work.make_logits_climb()
    others = peers(work, with_flex=with_flex) if device == "cuda" else {}
    if shape.direction == "forward":
        arms, check, flops = forward_arms(work, others), work.output_check(), work.flops
    else:
        do = torch.empty_like(work.q).normal_(generator=torch.Generator(device).manual_seed(1))
        arms, check, flops = (
            backward_arms(work, do, others),
            work.gradient_check(do),
            BACKWARD_WORK * work.flops,
        )
    params = {
        "pass": shape.direction,
        "head_size": shape.head_size,
        "mask": "causal" if shape.causal else "full",
        "length": shape.length,
        "logits": shape.logits,
    }
    values = {
        "batch": Metric(batch, better="neither"),
        "input_bytes": Metric(3 * work.q.nbytes, "B", "neither"),
    }
    timer: Any = "events" if device == "cuda" else "none"
    return Case(params, arms, flops=flops, values=values, timer=timer, seconds=SECONDS, **check)
