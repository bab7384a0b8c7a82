"""Cutting a step's loads into reads that each fit one staging buffer, and putting them in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ._plan import LARGE_SLOT, Load


class Piece(NamedTuple):
    """One copy from a staged chunk into the slot."""

    tensor: str
    source: int
    target: int
    nbytes: int


@dataclass
class Chunk:
    """Equal extents of one file, staged end to end: one extent, or one for each embedding row."""

    load: Load
    file: Path
    offsets: Sequence[int]
    extent_bytes: int = 0
    pieces: list[Piece] = field(default_factory=list)

    @property
    def tensor(self) -> str:
        return max(self.pieces, key=lambda piece: piece.nbytes).tensor

    @property
    def nbytes(self) -> int:
        return len(self.offsets) * self.extent_bytes


def cut_unit(load: Load, capacity: int) -> list[Chunk]:
    """Tensors that are neighbours in the file share a read; a large tensor takes many."""
    chunks: list[Chunk] = []
    next_byte = None
    for tensor, position in load.unit.placed():
        done = 0
        while done < tensor.nbytes:
            if next_byte != (tensor.file, tensor.offset + done) or chunks[-1].extent_bytes == capacity:
                chunks.append(Chunk(load, tensor.file, [tensor.offset + done]))
            chunk = chunks[-1]
            size = min(tensor.nbytes - done, capacity - chunk.extent_bytes)
            _append(chunk.pieces, Piece(tensor.name, chunk.extent_bytes, position + done, size))
            chunk.extent_bytes += size
            done += size
            next_byte = (tensor.file, tensor.offset + done)
    return chunks


def _append(pieces: list[Piece], piece: Piece) -> None:
    """Join pieces that are neighbours in the slot too: each copy is a call under the interpreter lock."""
    if pieces and (last := pieces[-1]).target + last.nbytes == piece.target:
        larger = max(last, piece, key=lambda candidate: candidate.nbytes)
        pieces[-1] = last._replace(tensor=larger.tensor, nbytes=last.nbytes + piece.nbytes)
    else:
        pieces.append(piece)


def cut_rows(load: Load, rows: Sequence[int], rows_per_chunk: int) -> list[Chunk]:
    (table,) = load.unit.tensors
    row_bytes = table.shape[1] * table.dtype.itemsize
    chunks = []
    for first in range(0, len(rows), rows_per_chunk):
        offsets = [table.offset + row * row_bytes for row in rows[first : first + rows_per_chunk]]
        piece = Piece(table.name, 0, first * row_bytes, len(offsets) * row_bytes)
        chunks.append(Chunk(load, table.file, offsets, row_bytes, [piece]))
    return chunks


def interleave(loads: list[list[Chunk]]) -> Iterator[Chunk]:
    """Loads in order of use, except that a large one is dealt out between the layers before it.

    Sent whole, it would hold up the queue for longer than the few layers in the slots can compute. No
    chunk moves ahead of a load that must be used before its slot is free, so the order cannot deadlock.
    """
    groups = {chunks[0].load.use: list(chunks) for chunks in loads}
    for chunks in loads:
        load = chunks[0].load
        hosts = [use for use in groups if load.after < use < load.use]
        if load.slot == LARGE_SLOT and hosts:
            dealt = groups.pop(load.use)
            for index, chunk in enumerate(dealt):
                groups[hosts[index * len(hosts) // len(dealt)]].append(chunk)
    for group in groups.values():
        yield from group
