"""What the streamed model is checked and timed against."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor, nn
from transformers import AutoModelForCausalLM
from transformers.utils import logging

from ._checkpoint import EMBEDDING, HEAD, Checkpoint, Stored
from ._lora import Adapters, Trained
from ._skeleton import bind, build_skeleton


class LoadedModel:
    """A model from `from_pretrained`, with the streamed model's two calls."""

    def __init__(self, module: nn.Module, device: torch.device) -> None:
        self.module, self.device = module.eval().requires_grad_(False), device

    def forward(self, input_ids: Tensor) -> Tensor:
        with torch.no_grad():
            return self.module(input_ids=input_ids.to(self.device), use_cache=False).logits

    def train_step(self, input_ids: Tensor, adapters: Adapters) -> Trained:
        return adapters.train_step(self.module, input_ids.to(self.device))


def load_resident(checkpoint: Checkpoint, device: torch.device) -> LoadedModel:
    """The reference: loaded by transformers, with none of the streaming code."""
    module = _from_pretrained(checkpoint).to(device)
    if device.type == "cpu":  # Its tensors may be views of the mapped file, which would keep it cached.
        for parameter in module.parameters():
            parameter.data = parameter.data.clone()
    if checkpoint.tied:
        module.get_output_embeddings().weight = module.get_input_embeddings().weight
    return LoadedModel(module, device)


def load_offloaded(checkpoint: Checkpoint, device: torch.device, offload_folder: Path) -> LoadedModel:
    """accelerate's disk offload as transformers sets it up: it reads the original shards in place."""
    place = "cpu" if device.type == "cpu" else device.index or 0
    skeleton = build_skeleton(checkpoint, torch.device("cpu"), lambda _: None)
    device_map = {f"model.{name}": place for name, _ in skeleton.get_submodule("model").named_children()}
    device_map |= dict.fromkeys(["model.embed_tokens", "model.layers", "lm_head"], "disk")
    module = _from_pretrained(checkpoint, device_map=device_map, offload_folder=offload_folder)
    for parameter in module.parameters():  # The final norm, for the same reason as above.
        parameter.data = parameter.data.clone()
    return LoadedModel(module, device)


def _from_pretrained(checkpoint: Checkpoint, **options: Any) -> Any:
    with ExitStack() as stack:
        if logging.is_progress_bar_enabled():
            logging.disable_progress_bar()
            stack.callback(logging.enable_progress_bar)
        return AutoModelForCausalLM.from_pretrained(
            checkpoint.folder, dtype=checkpoint.table.dtype, trust_remote_code=False, **options
        )


class MappedModel(LoadedModel):
    """Synchronous streaming: map the shards, and move each unit to the device when its turn comes.

    On the CPU nothing is copied; the kernels read the mapping.
    """

    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        super().__init__(build_skeleton(checkpoint, device, self._enter), device)
        self._checkpoint = checkpoint
        self._units: dict[str, dict[str, Stored]] = {
            unit.name: {tensor.name: tensor for tensor in unit.tensors} for unit in checkpoint.layers
        }
        self._units[checkpoint.embedding.name] = {EMBEDDING: checkpoint.table}
        self._units.setdefault(checkpoint.head.name, {})[HEAD] = checkpoint.head.tensors[0]
        self._current: str | None = None
        with self._mapped():
            for tensor in checkpoint.small.tensors:
                bind(self.module, tensor.name, self._fetch(tensor).clone())

    def forward(self, input_ids: Tensor) -> Tensor:
        with self._mapped():
            return super().forward(input_ids)

    def train_step(self, input_ids: Tensor, adapters: Adapters) -> Trained:
        with self._mapped():
            return super().train_step(input_ids, adapters)

    @contextmanager
    def _mapped(self) -> Iterator[None]:
        # Mapped pages cannot be evicted, so a mapping that outlived the step would rule out a cold one.
        with ExitStack() as stack:
            self._shards = {
                file: stack.enter_context(safe_open(file, "pt")) for file in self._checkpoint.files
            }
            stack.callback(self._enter, None)
            yield

    def _fetch(self, tensor: Stored) -> Tensor:
        return self._shards[tensor.file].get_tensor(tensor.name).to(self.device)

    def _enter(self, unit: str | None) -> None:
        if unit == self._current:
            return
        for name in self._units.get(self._current or "", {}):
            bind(self.module, name, torch.empty(0, device=self.device))
        self._current = unit
        wanted = self._units.get(unit or "", {})
        fetched = {tensor: self._fetch(tensor) for tensor in dict.fromkeys(wanted.values())}
        for name, tensor in wanted.items():
            bind(self.module, name, fetched[tensor])
