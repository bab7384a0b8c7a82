"""A Hugging Face safetensors checkpoint as its headers describe it. No weight is read here."""

import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch

EMBEDDING = "model.embed_tokens.weight"
HEAD = "lm_head.weight"
INDEX = "model.safetensors.index.json"

# What the CUDA allocator gives a resident tensor. Libraries choose kernels by alignment, and another
# kernel rounds differently.
TENSOR_ALIGNMENT = 512

_DTYPES = {"BF16": torch.bfloat16, "F16": torch.float16, "F32": torch.float32, "F64": torch.float64}
_LAYER = re.compile(r"(model\.layers\.(\d+))\.")
_LARGEST_HEADER = 100_000_000  # The format's own limit.
_FETCH_AGAIN = "Download or copy the checkpoint again."


class StreamError(Exception):
    """Streaming cannot start or go on; the message gives the cause and the remedy."""


def round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


@dataclass(frozen=True)
class Stored:
    """Where one tensor lies on disk."""

    name: str
    file: Path
    offset: int
    dtype: torch.dtype
    shape: tuple[int, ...]

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


@dataclass(frozen=True)
class Unit:
    """Tensors that enter a slot together, in file order: a layer, the embedding or the head."""

    name: str
    tensors: tuple[Stored, ...]

    @classmethod
    def of(cls, name: str, tensors: Iterable[Stored]) -> "Unit":
        return cls(name, tuple(sorted(tensors, key=lambda tensor: (tensor.file, tensor.offset))))

    @property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self.tensors)

    @property
    def slot_bytes(self) -> int:
        return sum(round_up(tensor.nbytes, TENSOR_ALIGNMENT) for tensor in self.tensors)

    def placed(self) -> Iterable[tuple[Stored, int]]:
        """Each tensor with its offset in a slot."""
        position = 0
        for tensor in self.tensors:
            yield tensor, position
            position += round_up(tensor.nbytes, TENSOR_ALIGNMENT)


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    config: dict[str, Any]
    embedding: Unit
    layers: tuple[Unit, ...]
    head: Unit
    small: Unit  # The final norm and the like, which stay on the device.

    @property
    def tied(self) -> bool:
        return self.head == self.embedding

    @property
    def table(self) -> Stored:
        return self.embedding.tensors[0]

    @property
    def units(self) -> tuple[Unit, ...]:
        return (self.embedding, *self.layers, *(() if self.tied else (self.head,)))

    @property
    def files(self) -> list[Path]:
        return sorted({tensor.file for unit in (*self.units, self.small) for tensor in unit.tensors})

    @property
    def streamed_bytes(self) -> int:
        return sum(unit.nbytes for unit in self.units)

    def as_tied(self) -> "Checkpoint":
        """The same files with the head left out and the embedding in its place."""
        return replace(self, head=self.embedding, config={**self.config, "tie_word_embeddings": True})

    def first_layers(self, count: int) -> "Checkpoint":
        """The same files as a shallower model."""
        layers = self.layers[:count]
        return replace(self, layers=layers, config={**self.config, "num_hidden_layers": len(layers)})


def find_checkpoint(model: str) -> Checkpoint:
    """Open a folder, or a Hugging Face id, which is downloaded into the hub's cache if need be."""
    folder = Path(model).expanduser()
    if folder.exists() or not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model):
        return open_checkpoint(folder)
    from huggingface_hub import snapshot_download

    try:
        snapshot = snapshot_download(model, allow_patterns=["config.json", "model*.safetensors", INDEX])
    except Exception as error:  # The hub raises its HTTP library's errors, which differ by version.
        raise StreamError(
            f"Model {model!r} is not a folder here, and Hugging Face did not supply it "
            f"({type(error).__name__}). Check the name and the network, or give a checkpoint's folder."
        ) from error
    return open_checkpoint(Path(snapshot))


def open_checkpoint(folder: Path) -> Checkpoint:
    if not (folder / "config.json").is_file():
        raise StreamError(
            f"Model {folder} is not a folder with a config.json. "
            "Give a folder written by save_pretrained, or a Hugging Face id."
        )
    config = _read_json(folder / "config.json")
    tensors = _read_tensors(folder)
    if len(dtypes := {str(tensor.dtype) for tensor in tensors.values()}) > 1:
        raise StreamError(
            f"{folder} mixes {' and '.join(sorted(dtypes))}, and weights are streamed without conversion. "
            "Save the model in one type."
        )
    embedding, head = tensors.pop(EMBEDDING, None), tensors.pop(HEAD, None)
    if config.get("tie_word_embeddings", True):  # A tied pair is saved under either of its names.
        embedding, head = embedding or head, head or embedding
    layers: dict[tuple[int, str], list[Stored]] = {}
    for name in list(tensors):
        if match := _LAYER.match(name):
            layers.setdefault((int(match[2]), match[1]), []).append(tensors.pop(name))
    if not (embedding and head and layers):
        absent = EMBEDDING if not embedding else HEAD if not head else "model.layers"
        raise StreamError(
            f"{folder} has no {absent}. Give a whole causal language model laid out like Llama, "
            "Mistral or Qwen2."
        )
    return Checkpoint(
        folder,
        config,
        embedding=Unit.of(embedding.name, [embedding]),
        layers=tuple(Unit.of(name, layers[index, name]) for index, name in sorted(layers)),
        head=Unit.of(head.name, [head]),
        small=Unit.of("small tensors", tensors.values()),
    )


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise StreamError(f"{path} cannot be read as a JSON object ({error}). {_FETCH_AGAIN}") from error


def _read_tensors(folder: Path) -> dict[str, Stored]:
    # A single file goes before an index, as in transformers.
    if (folder / "model.safetensors").exists():
        return _read_header(folder / "model.safetensors")
    if not (folder / INDEX).exists():
        raise StreamError(
            f"{folder} has neither model.safetensors nor {INDEX}. Save the model in safetensors format."
        )
    shards = _read_json(folder / INDEX).get("weight_map")
    if not isinstance(shards, dict) or not all(isinstance(file, str) for file in shards.values()):
        raise StreamError(f"{folder / INDEX} has no weight_map from tensors to files. {_FETCH_AGAIN}")
    tensors: dict[str, Stored] = {}
    for file in sorted(set(shards.values())):
        tensors |= _read_header(folder / file)
    return tensors


def _read_header(path: Path) -> dict[str, Stored]:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            if length > min(size - 8, _LARGEST_HEADER):
                raise ValueError(f"it has {size:,} bytes and claims a header of {length:,}")
            entries = json.loads(file.read(length))
        tensors = [
            _parse_entry(name, entry, path, 8 + length, size)
            for name, entry in entries.items()
            # Old Llama checkpoints store rotary frequencies, which transformers ignores too.
            if name != "__metadata__" and not name.endswith("rotary_emb.inv_freq")
        ]
        for first, second in pairwise(sorted(tensors, key=lambda tensor: tensor.offset)):
            if first.offset + first.nbytes > second.offset:
                raise ValueError(f"{first.name} overlaps {second.name}")
    except OSError as error:
        raise StreamError(f"Shard {path} cannot be opened ({error.strerror}). {_FETCH_AGAIN}") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise StreamError(f"Shard {path} is truncated or damaged: {error}. {_FETCH_AGAIN}") from error
    return {tensor.name: tensor for tensor in tensors}


def _parse_entry(name: str, entry: dict[str, Any], path: Path, data_start: int, size: int) -> Stored:
    if entry["dtype"] not in _DTYPES:
        raise StreamError(
            f"{name} in {path} has type {entry['dtype']}; only {', '.join(_DTYPES)} can be streamed. "
            "Give a checkpoint that is not quantized."
        )
    begin, end = entry["data_offsets"]
    if not all(isinstance(number, int) and number >= 0 for number in (begin, end, *entry["shape"])):
        raise ValueError(f"the shape or offsets of {name} are not counts")
    tensor = Stored(name, path, data_start + begin, _DTYPES[entry["dtype"]], tuple(entry["shape"]))
    if end - begin != tensor.nbytes:
        raise ValueError(f"the header gives {name} {end - begin:,} bytes, its shape {tensor.nbytes:,}")
    if data_start + end > size:
        raise ValueError(f"{name} ends at byte {data_start + end:,} and the file at {size:,}")
    return tensor
