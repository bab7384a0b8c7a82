"""The least that any engine must load, by counting alone. It shares no code with the engine."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForCausalLM


@dataclass(frozen=True)
class Sizes:
    """Bytes of matrices, from the model's own modules."""

    layers: tuple[int, ...]
    head: int

    @classmethod
    def of(cls, folder: Path, dtype: torch.dtype) -> "Sizes":
        with torch.device("meta"):
            model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder), dtype=dtype)
        layers: Counter[str] = Counter()
        for name, parameter in model.named_parameters():
            if parameter.dim() > 1 and (layer := re.match(r".*?\.\d+\.", name)):
                layers[layer[0]] += parameter.nbytes
        return cls(tuple(layers.values()), model.get_output_embeddings().weight.nbytes)

    def least_for_budget(self, budget: int, passes: int) -> int:
        """A pass reads every layer and the head, and no more than `budget` of them is there as it begins."""
        return passes * max(0, sum(self.layers) + self.head - budget)

    def least_for_slots(self, slots: int, tables: int, passes: int) -> tuple[int, int]:
        """Loads and bytes: in each pass the layers that the slots cannot hold, and once `tables` tables."""
        absent = sorted(self.layers, reverse=True)[slots:]
        return passes * len(absent) + tables, passes * sum(absent) + tables * self.head

    def in_layers(self, nbytes: int) -> float:
        return round(nbytes / max(self.layers), 3)
