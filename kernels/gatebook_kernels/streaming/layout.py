"""A model's weights, grouped into the units that are loaded together."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from .checkpoint import Stored, round_up

# What the CUDA allocator gives a resident tensor. Libraries choose kernels by alignment, and another
# kernel rounds differently.
ALIGNMENT = 512


@dataclass(frozen=True, eq=False)
class Weight:
    """One parameter or buffer of the model."""

    names: tuple[str, ...]  # Several if it is tied.
    parts: tuple[Stored, ...]  # End to end they make it up: one tensor, or one for each expert.
    shape: tuple[int, ...]
    dtype: torch.dtype  # In the model, which may differ from the type stored.

    @cached_property
    def nbytes(self) -> int:
        return sum(part.nbytes for part in self.parts)

    def view(self, raw: torch.Tensor) -> torch.Tensor:
        return raw.view(self.parts[0].dtype).view(self.shape)


@dataclass(frozen=True, eq=False)
class Unit:
    """A layer, an embedding table or a head, named after its module."""

    name: str
    weights: tuple[Weight, ...]
    is_layer: bool = False

    @cached_property
    def nbytes(self) -> int:
        """In a slot."""
        return sum(round_up(weight.nbytes, ALIGNMENT) for weight in self.weights)

    @cached_property
    def files(self) -> set[Path]:
        return {part.file for weight in self.weights for part in weight.parts}

    def placed(self) -> Iterator[tuple[Weight, int]]:
        """Each weight with its offset in a slot. They lie in file order, so that neighbours share a copy."""
        position = 0
        for weight in sorted(self.weights, key=lambda weight: (weight.parts[0].file, weight.parts[0].offset)):
            yield weight, position
            position += round_up(weight.nbytes, ALIGNMENT)


@dataclass(frozen=True)
class Layout:
    # The units as the model declares them, each with whether it is an embedding lookup there. A tied
    # table comes twice.
    order: tuple[tuple[Unit, bool], ...]
    small: tuple[Weight, ...]  # Norms, biases and the like, which are ordinary tensors on the device.
    small_bytes: int  # With the buffers that the model computes.

    @cached_property
    def units(self) -> list[Unit]:
        return list(dict.fromkeys(unit for unit, _ in self.order))

    @cached_property
    def needed_whole(self) -> list[Unit]:
        """All but the tables in which rows are only looked up."""
        return list(dict.fromkeys(unit for unit, is_lookup in self.order if not is_lookup))
