"""A real model's Q, K and V, whose logits are far less even than those of random tensors.

    python -m gatebook.builtin.attention.real activations.safetensors

records them, for the gates' option `activations`. It downloads the model, and needs no GPU.
"""

import inspect
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gatebook import UserError

if TYPE_CHECKING:
    from torch import Tensor

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LAYERS = (0, 6, 12, 18, 24, 29)
TOKENS = 4096
COMMAND = "python -m gatebook.builtin.attention.real FILE"


def activations(path: str | Path) -> dict[int, tuple["Tensor", ...]]:
    """q, k and v by layer, each [1, heads, tokens, 64] in bf16 on the CPU, after the rotary embedding."""
    from safetensors import SafetensorError
    from safetensors.torch import load_file

    try:
        tensors = load_file(path)
        layers = sorted({int(name.split(".")[0]) for name in tensors})
        return {layer: tuple(tensors[f"{layer}.{name}"] for name in "qkv") for layer in layers}
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise UserError(f"Cannot read a model's activations from {path}: {error}. Use `{COMMAND}`.") from None


def record(path: str | Path) -> None:
    """Run the model over Python's `argparse` source, and keep the first KV head of some layers."""
    import argparse

    import torch
    from safetensors.torch import save_file
    from transformers import AttentionInterface, AutoModel, AutoTokenizer
    from transformers.integrations.sdpa_attention import sdpa_attention_forward

    kept = {}

    def recording(module: Any, q: "Tensor", k: "Tensor", v: "Tensor", *rest: Any, **options: Any) -> Any:
        if module.layer_idx in LAYERS:
            group = {"q": q[:, : q.shape[1] // k.shape[1]], "k": k[:, :1], "v": v[:, :1]}
            kept.update(
                {f"{module.layer_idx}.{name}": x.bfloat16().contiguous() for name, x in group.items()}
            )
        return sdpa_attention_forward(module, q, k, v, *rest, **options)

    AttentionInterface.register("recording", recording)
    model = AutoModel.from_pretrained(MODEL, attn_implementation="recording", dtype=torch.float32)
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    tokens = tokenizer(inspect.getsource(argparse), return_tensors="pt", truncation=True, max_length=TOKENS)
    with torch.no_grad():
        model(tokens.input_ids, use_cache=False)
    save_file(kept, path)


if __name__ == "__main__":
    record(sys.argv[1] if len(sys.argv) > 1 else "activations.safetensors")
