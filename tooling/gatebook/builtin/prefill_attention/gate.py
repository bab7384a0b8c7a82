"""The project's flash attention beside FlashAttention 4, cuDNN, PyTorch's flash and FlexAttention."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any, Literal

from pydantic import PositiveFloat

from gatebook import Case, Environment, NotMeasured, UserError, bound, gate, speedup

from ..attention import real
from ..attention.peers import about_fa4, fa4_version
from ..attention.shared import use_interpreter
from .cases import (
    EAGER_SHAPES,
    FAMILY_SHAPES,
    MODEL_SHAPES,
    TRAINING_SHAPES,
    PrefillShape,
    device_case,
    eager_case,
    sustained_case,
)
from .findings import (
    BACKWARD,
    CAPS_AND_SINKS,
    CLIMBING,
    EAGER,
    EVERY_FORWARD,
    FORWARD,
    LONG,
    OTHER_SIZES,
    PEERS,
    SPARSE,
    SUSTAINED_BACKWARD,
    SUSTAINED_FORWARD,
    findings,
)
from .work import ERROR_LIMIT, Work, torch_dtype

NAMES = {"fa4": "FlashAttention 4", "cudnn": "cuDNN"}


def _run_by(peer: str, where: dict[str, Any]) -> dict[str, Any]:
    """SDPA, and so cuDNN, takes no sinks, which one of the windows has."""
    return where | {"logits": "normal"} if peer == "cudnn" and where.get("mask") == SPARSE["mask"] else where


def rules(device: str, passes: str, lengths: tuple[int, ...]) -> list[Any]:
    """Without FlashAttention 4 its rules get no verdict: cuDNN alone is no test of windows or packing."""
    accurate = bound("error", arm="gatebook", at_most=ERROR_LIMIT, label="Error, against eager PyTorch's")
    if device != "cuda":
        return [accurate]

    def over(peers: tuple[str, ...], label: str, at_least: float, where: Any, across: Any) -> list[Any]:
        rule = partial(speedup, "gatebook", at_least=at_least, across=across)
        return [
            rule(over=peer, where=_run_by(peer, where), label=f"{label}, against {NAMES[peer]}")
            for peer in peers
        ]

    def families(direction: str, sparse: float, others: float) -> list[Any]:
        name, where = direction.capitalize(), {"pass": direction}
        return [
            *over(PEERS, f"{name} with windows and packing", sparse, where | SPARSE, "geomean"),
            *over(PEERS, f"{name} at head sizes 96, 192 and 256", others, where | OTHER_SIZES, "each"),
            *over(("fa4",), f"{name} with a soft cap or sinks", others, where | CAPS_AND_SINKS, "each"),
        ]

    long = sorted({n for n in (*lengths, *(shape.length for shape in MODEL_SHAPES)) if n >= LONG})
    forward = [
        *over(PEERS, "Forward from 2k tokens", 1.15, FORWARD | {"length": long}, "geomean"),
        *over(PEERS, "Forward in every shape", 0.97, EVERY_FORWARD, "each"),
        *over(("cudnn",), "Sustained forward", 1.05, SUSTAINED_FORWARD, "geomean"),
        speedup(
            "gatebook", over="sdpa", at_least=1 / 1.5, where=EAGER, label="Small eager calls, against SDPA"
        ),
        *families("forward", 1.1, 0.95),
        *over(PEERS, "Forward with any window or packing", 0.9, {"pass": "forward"} | SPARSE, "each"),
        *over(PEERS, "Forward on climbing logits", 0.85, CLIMBING, "each"),
    ]
    backward = [
        *over(PEERS, "Sustained backward", 1.05, SUSTAINED_BACKWARD | {"head_size": 128}, "geomean"),
        *over(PEERS, "Sustained backward in every shape", 0.95, SUSTAINED_BACKWARD, "each"),
        *over(("cudnn",), "Backward", 0.90, BACKWARD, "geomean"),
        speedup(
            "gatebook",
            over="flash",
            at_least=1.4,
            where=BACKWARD,
            across="geomean",
            label="Backward, against PyTorch's flash",
        ),
        *families("backward", 1.0, 0.9),
    ]
    # Most inputs are the same size at every length, so memory that grew with its square would break this.
    linear = bound(
        "extra_memory",
        arm="gatebook",
        at_most=3,
        relative_to="input_bytes",
        where={"pass": ["forward", "backward"]},
        label="Extra memory, against the inputs",
    )
    timed = {"forward": forward, "backward": backward, "both": forward + backward}[passes]
    return [*timed, accurate, linear]


@gate(
    "Is the project's attention faster than FlashAttention 4 and cuDNN, and as accurate as eager PyTorch?",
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
    activations: str | None = None,
    heat: PositiveFloat = 0.2,
    timed: PositiveFloat = 0.3,
) -> Iterator[Case | Environment | NotMeasured]:
    if not lengths or min(*lengths, tokens, heads) < 1:
        raise UserError("lengths, tokens and heads must be positive, as in --set lengths=1024,4096.")
    directions = ("forward", "backward") if passes == "both" else (passes,)
    if device != "cuda":
        yield from _interpreted(directions, quick)
        return
    layers = real.activations(activations) if activations else None
    lengths = tuple(sorted(set(lengths)))
    middle = lengths[len(lengths) // 2]
    flex_lengths = {"none": (), "middle": () if quick else (middle,), "all": lengths}[flex]
    yield from _what_is_absent(bool(layers), flex_lengths, lengths)

    def ungrouped(length: int, causal: bool, **changes: Any) -> PrefillShape:
        return PrefillShape(max(1, tokens // length), length, heads, kv_heads=None, causal=causal, **changes)

    grid = list(product((False, True), (middle,) if quick else lengths))
    for direction in directions:
        sizes = (128, 64) if direction == "forward" else (128,)
        for size, (causal, length) in product(sizes, grid):
            shape = ungrouped(length, causal, head_size=size)
            slower = ("flash", "flex") if length in flex_lengths else ("flash",)
            peers = (*PEERS, *slower, *(("portable",) if direction == "forward" else ()))
            yield device_case(direction, shape, shape.work(dtype, device), peers)
        for shape in FAMILY_SHAPES[4::3] if quick else FAMILY_SHAPES:
            # SDPA, and so cuDNN, takes neither a cap nor sinks.
            peers = PEERS if shape.logits == "normal" else ("fa4",)
            yield device_case(direction, shape, shape.work(dtype, device), peers)
    if "forward" in directions:
        for shape in (ungrouped(middle, False, logits="climbing"), *MODEL_SHAPES[:: 4 if quick else 1]):
            yield device_case("forward", shape, shape.work(dtype, device), PEERS)
        if layers:
            yield _real_case(layers, dtype)
        for shape in EAGER_SHAPES:
            yield eager_case(shape, shape.work(dtype, device), bool(fa4_version()))

    # Shorter calls than these would end before the host had launched the next.
    heated = {
        "forward": (TRAINING_SHAPES[1], ungrouped(lengths[-1], False)),
        "backward": (
            *TRAINING_SHAPES,
            ungrouped(middle, False),
            ungrouped(middle, True),
            ungrouped(lengths[-1], True),
        ),
    }
    for direction in directions:
        for shape in dict.fromkeys(heated[direction][: 1 if quick else None]):
            yield sustained_case(direction, shape, shape.work(dtype, device), PEERS, heat, timed)


def _what_is_absent(
    has_activations: bool, flex_lengths: tuple[int, ...], lengths: tuple[int, ...]
) -> Iterator[Environment | NotMeasured]:
    yield about_fa4()
    if flex_lengths != lengths:
        where = f"lengths other than {flex_lengths[0]:,}" if flex_lengths else "any length"
        yield NotMeasured(f"FlexAttention at {where}: it compiles for each shape. Use --set flex=all.")
    if not has_activations:
        yield NotMeasured(
            f"A real model's Q and K: use --set activations=FILE. `{real.COMMAND}` records them."
        )


def _interpreted(directions: tuple[str, ...], quick: bool) -> Iterator[Case | NotMeasured]:
    use_interpreter()
    yield NotMeasured("Speed: with no GPU, the portable kernels are only checked, in Triton's interpreter.")
    for direction in directions:
        sizes = (128, 64) if direction == "forward" else (128,)
        grid = product(sizes, (False, True), (129,) if quick else (129, 300))
        shapes = [
            PrefillShape(1, length, 2, None, head_size=size, causal=causal) for size, causal, length in grid
        ]
        shapes += [
            PrefillShape(2, 5, heads=4, kv_heads=2, keys=70),
            PrefillShape(1, 70, heads=2, kv_heads=2, head_size=96, window=20, logits="sinks"),
            PrefillShape(1, 70, heads=2, kv_heads=1, head_size=192, packed=(30, 40), logits="capped"),
        ]
        for shape in shapes:
            yield device_case(direction, shape, shape.work("fp16", "cpu"), ())


def _real_case(layers: dict[int, tuple[Any, ...]], dtype: str) -> Case:
    """The layers are the requests of one batch."""
    import torch

    q, k, v = (torch.cat(each).to("cuda", torch_dtype(dtype)) for each in zip(*layers.values(), strict=True))
    shape = PrefillShape(len(q), q.shape[2], q.shape[1], k.shape[1], head_size=q.shape[3], logits="real")
    return device_case("forward", shape, Work(q, k, v, causal=True), PEERS)
