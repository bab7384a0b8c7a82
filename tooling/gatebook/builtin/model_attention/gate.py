"""A Llama-shaped model with the project's attention, beside the same model with PyTorch's SDPA."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import PositiveInt

from gatebook import Case, Environment, NotMeasured, Results, bound, gate, speedup

from ..attention.shared import use_interpreter

Task = Literal["prompt", "training", "generate"]
TOLERANCE = 0.05  # two bf16 models that round differently are 0.01 to 0.02 apart
LONG_PROMPT = {"task": "prompt", "length": 16384, "mask": "causal"}
# Batch, tokens in each request, and the mask: causal, or narrowed by padding, a window or packing.
SHAPES = {
    "prompt": [
        (1, 16384, "causal"),
        (1, 2048, "causal"),
        (1, 512, "causal"),
        (8, 2048, "padded"),
        (1, 16384, "window"),
    ],
    "training": [(2, 4096, "causal"), (4, 2048, "padded"), (1, 8192, "window"), (1, 8192, "packed")],
    "generate": [(1, 2048, "causal")],
}
TINY_SHAPES = {
    "prompt": [(2, 40, "padded"), (1, 40, "window")],
    "training": [(2, 40, "padded"), (1, 40, "packed")],
    "generate": [(2, 40, "padded")],
}


def rules(device: str, tasks: tuple[Task, ...]) -> list[Any]:
    same = bound("error", arm="gatebook", at_most=TOLERANCE, label="Results, against SDPA's")
    if device != "cuda":
        return [same]
    every = speedup("gatebook", over="sdpa", at_least=0.98, label="Every task, against SDPA")
    long = speedup("gatebook", over="sdpa", at_least=1, where=LONG_PROMPT, label="A 16k prompt, against SDPA")
    return [every, *([long] if "prompt" in tasks else []), same]


def findings(results: Results) -> Iterator[str]:
    for case in results.cases(task="generate"):
        ours, theirs, tokens = case.figure("gatebook"), case.figure("sdpa"), case.value("new_tokens")
        if ours and theirs and tokens:
            yield (
                f"Compiled with a static cache, `generate` gives {tokens.value / ours.value:,.0f} tokens a "
                f"second with `gatebook` and {tokens.value / theirs.value:,.0f} with `sdpa`, prompt included."
            )


@gate(
    "Is a whole Llama-shaped model faster with the project's attention than with PyTorch's SDPA?",
    title="Attention in a model",
    rules=rules,
    findings=findings,
    needs=("torch", "triton", "transformers"),
)
def model_attention(
    device: str,
    quick: bool,
    tasks: tuple[Task, ...] = ("prompt", "training", "generate"),
    layers: PositiveInt = 4,
    new_tokens: PositiveInt = 32,
) -> Iterator[Case | Environment | NotMeasured]:
    if device != "cuda":
        use_interpreter()
        yield NotMeasured("Speed: with no GPU, a tiny model is only checked, in Triton's interpreter.")
    import transformers

    from .tasks import LLAMA_8B, TINY, Models

    models = Models(LLAMA_8B | {"num_hidden_layers": layers} if device == "cuda" else TINY, device)
    yield Environment({"transformers": transformers.__version__, "model": models.description})
    for task in dict.fromkeys(tasks):
        shapes = SHAPES[task][: 1 if quick else None] if device == "cuda" else TINY_SHAPES[task]
        for batch, length, mask in shapes:
            new = new_tokens if device == "cuda" else 2
            calls = models.calls(task, batch, length, mask, new)
            yield Case(
                {"task": task, "batch": batch, "length": length, "mask": mask},
                calls,
                reference=calls["sdpa"],
                tolerance=TOLERANCE,
                inputs=(),
                seconds=2.5,
                values={"new_tokens": batch * new} if task == "generate" else {},
                timer="wall" if device == "cuda" else "none",
            )
