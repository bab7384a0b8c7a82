"""A Hugging Face safetensors checkpoint as its headers describe it. No weight is read here."""

import json
import math
import os
import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch

INDEX = "model.safetensors.index.json"

_DTYPES = {
    "BF16": torch.bfloat16,
    "F16": torch.float16,
    "F32": torch.float32,
    "F64": torch.float64,
    "BOOL": torch.bool,
    "U8": torch.uint8,
    "I8": torch.int8,
    "I16": torch.int16,
    "I32": torch.int32,
    "I64": torch.int64,
}
_LARGEST_HEADER = 100_000_000  # The format's own limit.
_FETCH_AGAIN = "Download or copy the checkpoint again."


class StreamError(Exception):
    """Streaming cannot start or go on; the message gives the cause and the remedy."""


def round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


def version_of(path: Path) -> tuple[int, ...]:
    """Changes when the file is written or replaced, even if its modification time is put back."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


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
class Checkpoint:
    folder: Path
    tensors: dict[str, Stored]
    files: dict[Path, tuple[int, ...]]  # Each shard's version from just before its header was read.


def find_checkpoint(model: str | os.PathLike[str]) -> Checkpoint:
    """Open a folder, or a Hugging Face id, which is downloaded into the hub's cache if need be."""
    folder = Path(model).expanduser()
    if folder.exists() or not (isinstance(model, str) and re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", model)):
        return _open_folder(folder.absolute())
    from huggingface_hub import snapshot_download

    wanted = ["config.json", "generation_config.json", "model*.safetensors", INDEX]
    try:
        snapshot = snapshot_download(model, allow_patterns=wanted)
    except Exception as error:  # The hub raises its HTTP library's errors, which differ by version.
        raise StreamError(
            f"Model {model!r} is not a folder here, and Hugging Face did not supply it "
            f"({type(error).__name__}). Check the name and the network, or give a checkpoint's folder."
        ) from error
    return _open_folder(Path(snapshot))


def _open_folder(folder: Path) -> Checkpoint:
    if not (folder / "config.json").is_file():
        raise StreamError(
            f"Model {folder} is not a folder with a config.json. "
            "Give a folder written by save_pretrained, or a Hugging Face id."
        )
    if _read_json(folder / "config.json").get("quantization_config"):
        raise StreamError(f"{folder} is quantized. Give a checkpoint that is not quantized.")
    checkpoint = Checkpoint(folder, {}, {})
    for path in _list_shards(folder):
        checkpoint.files[path], tensors = _read_header(path)
        checkpoint.tensors.update(tensors)
    return checkpoint


def _read_json(path: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise StreamError(f"{path} cannot be read as a JSON object ({error}). {_FETCH_AGAIN}") from error


def _list_shards(folder: Path) -> list[Path]:
    # A single file goes before an index, as in transformers.
    if (folder / "model.safetensors").exists():
        return [folder / "model.safetensors"]
    if not (folder / INDEX).exists():
        raise StreamError(
            f"{folder} has neither model.safetensors nor {INDEX}. Save the model in safetensors format."
        )
    shards = _read_json(folder / INDEX).get("weight_map")
    if not isinstance(shards, dict) or not all(isinstance(file, str) for file in shards.values()):
        raise StreamError(f"{folder / INDEX} has no weight_map from tensors to files. {_FETCH_AGAIN}")
    return [folder / file for file in sorted(set(shards.values()))]


def _read_header(path: Path) -> tuple[tuple[int, ...], dict[str, Stored]]:
    try:
        version, size = version_of(path), path.stat().st_size
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            if length > min(size - 8, _LARGEST_HEADER):
                raise ValueError(f"it has {size:,} bytes and claims a header of {length:,}")
            entries = json.loads(file.read(length))
        tensors = [
            _parse_entry(name, entry, path, 8 + length, size)
            for name, entry in entries.items()
            if name != "__metadata__"
        ]
        for first, second in pairwise(sorted(tensors, key=lambda tensor: (tensor.offset, tensor.nbytes))):
            if first.offset + first.nbytes > second.offset:
                raise ValueError(f"{first.name} overlaps {second.name}")
    except OSError as error:
        raise StreamError(f"Shard {path} cannot be opened ({error.strerror}). {_FETCH_AGAIN}") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise StreamError(f"Shard {path} is truncated or damaged: {error}. {_FETCH_AGAIN}") from error
    return version, {tensor.name: tensor for tensor in tensors}


def _parse_entry(name: str, entry: dict[str, Any], path: Path, data_start: int, size: int) -> Stored:
    if entry["dtype"] not in _DTYPES:
        raise StreamError(
            f"{name} in {path} has type {entry['dtype']}, which cannot be streamed. "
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
