"""A Hugging Face safetensors checkpoint as its headers describe it."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import torch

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
    """Where one tensor, or a run of its elements, lies on disk."""

    name: str
    file: Path
    offset: int
    dtype: torch.dtype
    shape: tuple[int, ...]

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    def read(self) -> torch.Tensor:
        raw = torch.empty(self.nbytes, dtype=torch.uint8, device="cpu")
        with self.file.open("rb") as file:
            file.seek(self.offset)
            if file.readinto(raw.numpy().data) != self.nbytes:
                raise StreamError(f"Shard {self.file} has changed while it was being opened. Try again.")
        return raw.view(self.dtype).view(self.shape)


def divide(parts: Sequence[Stored], counts: Iterable[int]) -> list[tuple[Stored, ...]]:
    """Cut parts that lie end to end into runs of so many elements each."""
    left, runs = list(reversed(parts)), []
    for count in counts:
        run = []
        while count:
            part = left.pop()
            if (size := math.prod(part.shape)) > count:
                rest = part.offset + count * part.dtype.itemsize
                left.append(replace(part, offset=rest, shape=(size - count,)))
                part = replace(part, shape=(count,))
            run.append(part)
            count -= min(size, count)
        runs.append(tuple(run))
    return runs


@dataclass(frozen=True)
class Checkpoint:
    tensors: dict[str, Stored]
    files: dict[Path, tuple[int, ...]]  # Each shard's version from just before its header was read.


def read_checkpoint(shards: Iterable[Path]) -> Checkpoint:
    checkpoint = Checkpoint({}, {})
    for path in shards:
        checkpoint.files[path], tensors = _read_header(path)
        checkpoint.tensors.update(tensors)
    return checkpoint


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
