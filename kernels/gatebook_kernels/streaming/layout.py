"""A model's weights, grouped into the units that are loaded together."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

import torch
from torch import nn

from .checkpoint import Stored, divide, round_up

# What the CUDA allocator gives a resident tensor. Libraries choose kernels by alignment, and another
# kernel rounds differently.
ALIGNMENT = 512
_SMALL_SHARE = 1 / 8  # Of a layer. A table or projection below this is not worth a turn in a slot.
_TOP_K = ("num_experts_per_tok", "num_experts_per_token", "top_k_experts", "moe_topk", "moe_k")


@dataclass(frozen=True, eq=False)
class Weight:
    """One parameter or buffer of the model, or one expert's share of it."""

    names: tuple[str, ...]  # Several if it is tied.
    parts: tuple[Stored, ...]  # End to end they make it up: one tensor, or one for each expert.
    shape: tuple[int, ...]
    dtype: torch.dtype  # In the model, which may differ from the type stored.
    is_joined: bool = False  # Transformers would have put it, or its stack, together in new memory.

    @cached_property
    def nbytes(self) -> int:
        return sum(part.nbytes for part in self.parts)

    def view(self, raw: torch.Tensor) -> torch.Tensor:
        return raw.view(self.parts[0].dtype).view(self.shape)


@dataclass(frozen=True, eq=False)
class Unit:
    """A layer, an embedding table or a head, named after its module; or one expert of a layer."""

    name: str
    weights: tuple[Weight, ...]
    is_layer: bool = False
    stacks: tuple[Weight, ...] = ()  # Those of its weights whose first dimension runs over its experts.
    is_expert: bool = False

    @cached_property
    def nbytes(self) -> int:
        """In a slot."""
        return sum(round_up(weight.nbytes, ALIGNMENT) for weight in self.weights)

    @cached_property
    def files(self) -> set[Path]:
        return {part.file for weight in self.weights for part in weight.parts}

    @cached_property
    def positions(self) -> dict[Weight, int]:
        """Each weight's offset in a slot. They lie in file order, so that neighbours share a copy."""
        dense = [weight for weight in self.weights if weight not in self.stacks]
        order = [*sorted(dense, key=lambda one: (one.parts[0].file, one.parts[0].offset)), *self.stacks]
        sizes = [round_up(weight.nbytes, ALIGNMENT) for weight in order]
        return dict(zip(order, accumulate(sizes, initial=0), strict=False))

    @cached_property
    def dense(self) -> "Unit":
        """The unit without its experts. Its weights have the same positions."""
        rest = tuple(weight for weight in self.weights if weight not in self.stacks)
        return Unit(self.name, rest, self.is_layer) if self.stacks else self

    @cached_property
    def experts(self) -> list["Unit"]:
        """Each has a weight for each stack, whose first dimension is 1."""
        shares = [
            [
                replace(stack, parts=parts, shape=(1, *stack.shape[1:]))
                for parts in divide(stack.parts, [math.prod(stack.shape[1:])] * stack.shape[0])
            ]
            for stack in self.stacks
        ]
        owned = enumerate(zip(*shares, strict=True))
        return [Unit(f"{self.name} expert {index}", own, is_expert=True) for index, own in owned]

    def homes(self, offset: int) -> list[tuple[int, ...]]:
        """Where each expert's weights lie when the whole layer is at `offset`."""
        runs = [(offset + self.positions[stack], stack.nbytes // stack.shape[0]) for stack in self.stacks]
        return [tuple(start + index * size for start, size in runs) for index in range(len(self.experts))]


@dataclass(frozen=True)
class Layout:
    # The units as the model declares them, each with whether it is an embedding lookup there. A tied
    # table comes twice.
    order: tuple[tuple[Unit, bool], ...]
    small: tuple[Weight, ...]  # Matrices that are ordinary tensors on the device.
    small_bytes: int  # With the norms, the biases and the buffers.
    top_k: int = 1  # The experts that a token is routed to in a layer. Only speed depends on it.

    @cached_property
    def units(self) -> list[Unit]:
        return list(dict.fromkeys(unit for unit, _ in self.order))

    @cached_property
    def needed_whole(self) -> list[Unit]:
        """All but the tables in which rows are only looked up."""
        return list(dict.fromkeys(unit for unit, is_lookup in self.order if not is_lookup))

    @cached_property
    def mixtures(self) -> list[Unit]:
        """The layers that have experts. All of their experts are of one shape."""
        return [unit for unit in self.units if unit.stacks]


def lay_out(model: Any, weights: Sequence[Weight]) -> Layout:
    parameters = dict(model.named_parameters(remove_duplicate=False))
    layers = [
        f"{path}.{index}"
        for path, module in model.named_modules()
        if isinstance(module, nn.ModuleList)
        for index, _ in module.named_children()
    ]

    def owner(name: str) -> str:
        """The outermost member of a stack of layers that holds it, or else its own module."""
        return next((layer for layer in layers if name.startswith(f"{layer}.")), name.rpartition(".")[0])

    groups: dict[str, list[Weight]] = defaultdict(list)
    for weight in weights:
        if weight.names[0] in parameters:
            groups[owner(weight.names[0])].append(weight)
    stacks = _find_stacks(model, {name: group for name, group in groups.items() if name in layers})
    units = [Unit(name, tuple(group), name in layers, stacks.get(name, ())) for name, group in groups.items()]
    floor = _SMALL_SHARE * max((unit.dense.nbytes for unit in units if unit.is_layer), default=0)
    unit_of = {
        name: unit
        for unit in units
        if unit.is_layer or unit.nbytes >= floor
        for weight in unit.weights
        for name in weight.names
    }
    uses = {(owner(name), unit_of[name]): None for name in parameters if name in unit_of}
    order = [
        (unit, isinstance(model.get_submodule(path), nn.Embedding) and len(unit.weights[0].parts) == 1)
        for path, unit in uses
    ]
    held = [one for name, one in (*model.named_parameters(), *model.named_buffers()) if name not in unit_of]
    config = model.config.get_text_config()
    counts = (getattr(config, name, None) for name in _TOP_K)
    return Layout(
        tuple(order),
        tuple(weight for weight in weights if weight.names[0] not in unit_of),
        sum(round_up(tensor.nbytes, ALIGNMENT) for tensor in held),
        next((count for count in counts if isinstance(count, int) and count > 0), 1),
    )


def _find_stacks(model: Any, layers: dict[str, list[Weight]]) -> dict[str, tuple[Weight, ...]]:
    """Experts share one cache, so those of an unusual shape are loaded with their layer."""

    def is_stack(weight: Weight) -> bool:
        module = model.get_submodule(weight.names[0].rpartition(".")[0])
        return len(weight.shape) == 3 and getattr(module, "num_experts", None) == weight.shape[0]

    found = {name: tuple(filter(is_stack, group)) for name, group in layers.items()}
    kinds = {
        name: tuple((stack.shape, stack.nbytes) for stack in stacks)
        for name, stacks in found.items()
        if len({stack.shape[0] for stack in stacks}) == 1 and len(stacks) < len(layers[name])
    }
    usual = [kind for kind, _ in Counter(kinds.values()).most_common(1)]
    return {name: found[name] for name, kind in kinds.items() if kind in usual}
