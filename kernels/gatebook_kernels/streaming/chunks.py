"""Units cut into the extents that are read at once, and the choice of which stay in host memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from .layout import Layout, Unit
from .plan import Plan
from .shard import BLOCK


class Piece(NamedTuple):
    """One copy, from a place in a chunk to one in the device's memory."""

    source: int
    base: int  # Which of a move's offsets `target` counts from.
    target: int
    nbytes: int


@dataclass(eq=False)
class Chunk:
    """An extent of one file that fits a buffer."""

    file: Path
    offset: int
    nbytes: int = 0
    pieces: list[Piece] = field(default_factory=list)
    keep: bool = False  # Whether it stays in host memory once read.


def cut(unit: Unit, capacity: int) -> list[Chunk]:
    """Tensors that are neighbours in the file share a read, and if also in the slot, a copy."""
    parts = []
    for index, weight in enumerate(unit.weights):
        base, start = (index, 0) if unit.is_expert else (0, unit.positions[weight])
        targets = accumulate((part.nbytes for part in weight.parts), initial=start)
        parts += [
            (p.file, p.offset, p.nbytes, base, at) for p, at in zip(weight.parts, targets, strict=False)
        ]
    chunks: list[Chunk] = []
    for file, offset, nbytes, base, target in sorted(parts):
        end = offset + nbytes
        while offset < end:
            last = chunks[-1] if chunks else None
            if (
                not last
                or (last.file, last.offset + last.nbytes) != (file, offset)
                or last.nbytes == capacity
            ):
                chunks.append(last := Chunk(file, offset))
            size = min(end - offset, capacity - last.nbytes)
            piece = last.pieces[-1] if last.pieces else None
            if piece and (piece.base, piece.target + piece.nbytes) == (base, target):
                last.pieces[-1] = piece._replace(nbytes=piece.nbytes + size)
            else:
                last.pieces.append(Piece(last.nbytes, base, target, size))
            last.nbytes, offset, target = last.nbytes + size, offset + size, target + size
    return chunks


def cut_all(layout: Layout, plan: Plan, capacity: int, room: int) -> dict[Unit, list[Chunk]]:
    """The chunks of all that can move. `room` bytes are marked to be kept, those loaded most often first."""
    chunks = {unit.dense: cut(unit.dense, capacity) for unit in plan.offsets}
    experts = {one: cut(one, capacity) for unit in layout.mixtures for one in unit.experts}

    def groups(units: Iterable[Unit]) -> list[list[Chunk]]:
        """An expert is kept whole or not at all, so that another can take its room."""
        found: list[list[Chunk]] = []
        for unit in units:
            found += [[chunk] for chunk in chunks[unit.dense]] + [experts[one] for one in unit.experts]
        return [group for group in found if not group[0].keep]

    turns = [plan.routed.streamed, plan.streamed, plan.offsets] if plan.routed else [plan.streamed]
    for units in turns:
        room -= _keep_evenly(groups(units), room)
    return chunks | experts


def _footprint(chunks: Iterable[Chunk]) -> int:
    return sum(chunk.nbytes + 2 * BLOCK for chunk in chunks)


def _keep_evenly(groups: list[list[Chunk]], room: int) -> int:
    """Evenly spaced, so that the disk has work throughout a step. Returns the room taken."""
    sizes = list(map(_footprint, groups))
    total, seen, kept = sum(sizes), 0, 0
    for group, size in zip(groups, sizes, strict=True):
        seen += size
        if (kept + size) * total <= room * seen:
            kept += size
            for chunk in group:
                chunk.keep = True
    return kept
