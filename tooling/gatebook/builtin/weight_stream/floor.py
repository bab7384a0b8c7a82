"""The least that any engine must load, by counting alone. It shares no code with the engine."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import torch
from transformers import AutoModelForCausalLM


@dataclass(frozen=True)
class Sizes:
    """Bytes of matrices, from the model's own modules."""

    layers: tuple[int, ...]
    head: int
    routed: int  # Of the experts that one token is routed to, in all layers.
    dense: int  # Of the layers and the head, without their experts.

    @classmethod
    def of(cls, config: Any, dtype: torch.dtype) -> "Sizes":
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(deepcopy(config), dtype=dtype)
        layers: Counter[str] = Counter()
        experts = routed = 0
        for name, parameter in model.named_parameters():
            if parameter.dim() > 1 and (layer := re.match(r".*?\.\d+\.", name)):
                layers[layer[0]] += parameter.nbytes
            if parameter.dim() == 3 and ".experts." in name:
                experts += parameter.nbytes
                routed += parameter[0].nbytes * getattr(config.get_text_config(), "num_experts_per_tok", 1)
        head = model.get_output_embeddings().weight.nbytes
        return cls(tuple(layers.values()), head, routed, layers.total() - experts + head)

    def least_for_budget(self, budget: int, passes: int) -> int:
        """A pass reads every layer and the head, and no more than `budget` of them is there as it begins."""
        return passes * max(0, sum(self.layers) + self.head - budget)

    def least_for_slots(self, slots: int, tables: int, passes: int) -> tuple[int, int]:
        """Loads and bytes: in each pass the layers that the slots cannot hold, and once `tables` tables."""
        absent = sorted(self.layers, reverse=True)[slots:]
        return passes * len(absent) + tables, passes * sum(absent) + tables * self.head

    def in_layers(self, nbytes: int) -> float:
        return round(nbytes / max(self.layers), 3)
