"""A checkpoint of random weights, shaped like Llama or Qwen3-MoE, for measuring without a download."""

import json
import math
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import save_file

from gatebook import UserError

INDEX = "model.safetensors.index.json"
EMBEDDING, HEAD = "model.embed_tokens.weight", "lm_head.weight"
_HEAD_SIZE = 64
_QUERY_HEADS_PER_KV_HEAD = 4
_EXPERTS_PER_ROUTED = 16
_SHARD_BYTES = 2**29
_WRITERS = 8

Shapes = dict[str, tuple[int, ...]]


@dataclass(frozen=True)
class Shape:
    layers: int
    hidden: int  # A multiple of 256.
    vocabulary: int
    dtype: torch.dtype
    tied: bool = False
    experts: int = 0  # In each layer. A token is routed to one in 16.

    @property
    def inner(self) -> int:
        return 3 * self.hidden // 8 if self.experts else 4 * self.hidden

    def tensors(self) -> Shapes:
        hidden, inner, keys = self.hidden, self.inner, self.hidden // _QUERY_HEADS_PER_KV_HEAD
        layer = {
            "input_layernorm": (hidden,),
            "self_attn.q_proj": (hidden, hidden),
            "self_attn.k_proj": (keys, hidden),
            "self_attn.v_proj": (keys, hidden),
            "self_attn.o_proj": (hidden, hidden),
            "post_attention_layernorm": (hidden,),
        }
        mlp = {"gate_proj": (inner, hidden), "up_proj": (inner, hidden), "down_proj": (hidden, inner)}
        for owner in [f"mlp.experts.{index}" for index in range(self.experts)] or ["mlp"]:
            layer |= {f"{owner}.{name}": shape for name, shape in mlp.items()}
        if self.experts:
            layer["mlp.gate"] = (self.experts, hidden)
            layer |= dict.fromkeys(("self_attn.q_norm", "self_attn.k_norm"), (_HEAD_SIZE,))
        shapes: Shapes = {EMBEDDING: (self.vocabulary, hidden)}
        for index in range(self.layers):
            shapes |= {f"model.layers.{index}.{name}.weight": shape for name, shape in layer.items()}
        shapes["model.norm.weight"] = (hidden,)
        return shapes if self.tied else shapes | {HEAD: (self.vocabulary, hidden)}

    def sizes(self) -> dict[str, int]:
        return {name: math.prod(dims) * self.dtype.itemsize for name, dims in self.tensors().items()}

    @property
    def nbytes(self) -> int:
        """Without listing every layer, so that an absurd depth is refused at once."""
        bare, single = (sum(replace(self, layers=layers).sizes().values()) for layers in (0, 1))
        return bare + self.layers * (single - bare)

    def config(self) -> dict[str, object]:
        mixture = {
            "architectures": ["Qwen3MoeForCausalLM"],
            "model_type": "qwen3_moe",
            "num_experts": self.experts,
            "num_experts_per_tok": self.experts // _EXPERTS_PER_ROUTED,
            "moe_intermediate_size": self.inner,
        }
        return {
            **(mixture if self.experts else {"architectures": ["LlamaForCausalLM"], "model_type": "llama"}),
            "dtype": str(self.dtype).removeprefix("torch."),
            "hidden_size": self.hidden,
            "intermediate_size": 4 * self.hidden,
            "num_hidden_layers": self.layers,
            "num_attention_heads": self.hidden // _HEAD_SIZE,
            "num_key_value_heads": self.hidden // _HEAD_SIZE // _QUERY_HEADS_PER_KV_HEAD,
            "max_position_embeddings": 8192,
            "vocab_size": self.vocabulary,
            "tie_word_embeddings": self.tied,
        }


@dataclass(frozen=True)
class Size:
    shape: Shape
    batch: int
    length: int

    def generate(self, folder: Path, device: str, *, layers: int | None = None, tied: bool = False) -> str:
        folder.mkdir()
        shape = replace(self.shape, layers=layers or self.shape.layers, tied=tied)
        generate_checkpoint(folder, shape, torch.device(device))
        return str(folder)


# By device and by whether the run is quick. The GPU's has Llama 3.2 1B's widths, and layers for 4.1 GB.
DEFAULTS = {
    ("cpu", True): Size(Shape(6, 256, 8192, torch.float32), batch=1, length=16),
    ("cpu", False): Size(Shape(12, 512, 32_000, torch.float32), batch=1, length=64),
    ("cuda", True): Size(Shape(5, 2048, 65_536, torch.bfloat16), batch=2, length=512),
    ("cuda", False): Size(Shape(25, 2048, 128_256, torch.bfloat16), batch=2, length=512),
}
# The GPU's has the experts of Qwen3-30B-A3B, 8 of 128 routed, and layers for 7.6 GB.
MIXTURES = {
    ("cpu", True): Size(Shape(6, 256, 1024, torch.float32, experts=32), batch=1, length=32),
    ("cpu", False): Size(Shape(6, 512, 8192, torch.float32, experts=64), batch=1, length=64),
    ("cuda", True): Size(Shape(6, 2048, 32_000, torch.bfloat16, experts=32), batch=2, length=512),
    ("cuda", False): Size(Shape(6, 2048, 32_000, torch.bfloat16, experts=128), batch=2, length=512),
}


def generate_checkpoint(folder: Path, shape: Shape, device: torch.device) -> None:
    """Every tensor differs from every other, so a slot that holds the wrong layer changes the logits."""
    needed, free = shape.nbytes, shutil.disk_usage(folder).free
    remedy = "Free some space, choose another scratch folder, or generate fewer layers."
    if needed > 0.95 * free:
        raise UserError(
            f"The generated checkpoint needs {needed / 1e6:,.0f} MB and {folder.parent} has "
            f"{free / 1e6:,.0f} MB free. {remedy}"
        )
    sizes = shape.sizes()
    shards: list[Shapes] = [{}]
    filled = 0
    for name, dims in shape.tensors().items():
        if name == HEAD or filled >= _SHARD_BYTES:
            shards.append({})
            filled = 0
        shards[-1][name], filled = dims, filled + sizes[name]
    files = [f"model-{number:05}-of-{len(shards):05}.safetensors" for number in range(1, len(shards) + 1)]
    weight_map = {name: file for file, shard in zip(files, shards, strict=True) for name in shard}

    def write(index: int) -> None:
        _write_shard(folder / files[index], shards[index], shape, device, seed=index)

    try:
        with ThreadPoolExecutor(_WRITERS) as writers:
            list(writers.map(write, range(len(shards))))
        (folder / INDEX).write_text(
            json.dumps({"metadata": {"total_size": needed}, "weight_map": weight_map})
        )
        (folder / "config.json").write_text(json.dumps(shape.config()))
    except (OSError, SafetensorError) as error:
        raise UserError(f"Writing a checkpoint in {folder.parent} failed ({error}). {remedy}") from error


def link_as_tied(source: Path, folder: Path) -> None:
    """A generated checkpoint's own files, without the head's, as a model whose head is its embedding."""
    index, config = (json.loads((source / name).read_text()) for name in (INDEX, "config.json"))
    del index["weight_map"][HEAD]
    folder.mkdir()
    for file in set(index["weight_map"].values()):
        (folder / file).symlink_to(source / file)
    (folder / INDEX).write_text(json.dumps(index))
    (folder / "config.json").write_text(json.dumps(config | {"tie_word_embeddings": True}))


def _write_shard(path: Path, shapes: Shapes, shape: Shape, device: torch.device, seed: int) -> None:
    generator = torch.Generator(device).manual_seed(seed)
    tensors = {}
    for name, dims in shapes.items():
        values = torch.empty(dims, dtype=shape.dtype, device=device)
        mean = 1.0 if name.endswith("norm.weight") else 0.0
        # With a large embedding and weak attention, each token chooses its own experts. Otherwise a random
        # model repeats one token, and any cache looks perfect.
        spread = {EMBEDDING: 1.0}.get(name, 0.002 if "o_proj" in name else 0.02) if shape.experts else 0.02
        tensors[name] = values.normal_(mean, spread, generator=generator).cpu()
    save_file(tensors, path, metadata={"format": "pt"})
    with path.open("rb") as file:  # Dirty pages cannot be evicted, and writing them would disturb reads.
        os.fsync(file.fileno())
