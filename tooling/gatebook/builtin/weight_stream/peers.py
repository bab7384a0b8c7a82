"""What the streamed model is checked and timed against."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import safe_open
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint as recompute_in_backward

from gatebook_kernels.streaming.layout import Unit, Weight
from gatebook_kernels.streaming.skeleton import Skeleton, bind, no_progress_bar


def load_resident(name: str, device: torch.device) -> Any:
    """The reference: loaded by transformers, with none of the streaming code."""
    return _from_pretrained(name).to(device)


def load_offloaded(name: str, skeleton: Skeleton, device: torch.device, to: str, scratch: Path) -> Any:
    """accelerate's offload to "disk" or "cpu", as transformers sets it up. It reads the shards in place."""
    logging.getLogger("accelerate.big_modeling").setLevel(logging.ERROR)  # It warns that it offloaded.
    away = [path for unit in skeleton.layout.units for path in _paths(unit)]
    device_map: dict[str, Any] = dict.fromkeys(away, to)
    for path, module in skeleton.model.named_modules():
        if not any(module.children()) and not any(f"{path}.".startswith(f"{unit}.") for unit in away):
            device_map[path] = "cpu" if device.type == "cpu" else device.index or 0
    model = _from_pretrained(name, device_map=device_map, offload_folder=scratch)
    for parameter in model.parameters():  # A view of the mapped file would keep it cached.
        parameter.data = parameter.data.clone()
    return model


def _from_pretrained(name: str, **options: Any) -> Any:
    with no_progress_bar():
        return transformers.AutoModelForCausalLM.from_pretrained(name, trust_remote_code=False, **options)


def _paths(unit: Unit) -> list[str]:
    """The modules that use it."""
    names = (name.rpartition(".")[0] for weight in unit.weights for name in weight.names)
    return [unit.name] if unit.is_layer else list(dict.fromkeys(names))


class Mapped:
    """Synchronous streaming: map the shards, and move each unit to the device when its turn comes.

    On the CPU nothing is copied; the kernels read the mapping. A layer is recomputed for its backward pass.
    """

    def __init__(self, skeleton: Skeleton, device: torch.device) -> None:
        self.module, self._layout = skeleton.model, skeleton.layout
        self._files, self._device = skeleton.checkpoint.files, device
        self._parameters: dict[Weight, nn.Parameter] = {}
        self._absent: dict[Weight, Tensor] = {}
        with self.mapping():
            for weight in self._layout.small:
                bind(self.module, weight, self._read(weight).clone())
        for unit in self._layout.units:
            for weight in unit.weights:
                self._absent[weight] = torch.empty((), dtype=weight.dtype, device=device).expand(weight.shape)
                bind(self.module, weight, self._absent[weight])
                self._parameters[weight] = self.module.get_parameter(weight.names[0])
            for module in map(self.module.get_submodule, _paths(unit)):
                module.forward = self._wrap(unit, module)
        self.module.to(device)

    @contextmanager
    def mapping(self) -> Iterator[None]:
        """For one step. Mapped pages cannot be evicted, so a lasting mapping would rule out a cold one."""
        with ExitStack() as stack:
            self._shards = {file: stack.enter_context(safe_open(file, "pt")) for file in self._files}
            stack.callback(self._shards.clear)
            yield

    def _read(self, weight: Weight) -> Tensor:
        parts = [self._shards[part.file].get_tensor(part.name) for part in weight.parts]
        return (torch.cat(parts) if parts[1:] else parts[0]).view(weight.shape).to(weight.dtype)

    def _fetch(self, unit: Unit) -> list[Tensor]:
        return [self._read(weight).to(self._device) for weight in unit.weights]

    def _wrap(self, unit: Unit, module: nn.Module) -> Callable[..., Any]:
        run = partial(self._call, unit, module.forward)

        def forward(*args: Any, **kwargs: Any) -> Any:
            if unit.is_layer and torch.is_grad_enabled():
                return recompute_in_backward(partial(run, **kwargs), *args, use_reentrant=False)
            return run(*args, **kwargs)

        return forward

    def _call(self, unit: Unit, inner: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        for weight, tensor in zip(unit.weights, self._fetch(unit), strict=True):
            self._parameters[weight].data = tensor
        try:
            return inner(*args, **kwargs)
        finally:
            for weight in unit.weights:
                self._parameters[weight].data = self._absent[weight]


class DoubleBuffered(Mapped):
    """A plain loop for inference: all weights pinned, and the next unit copied while this one computes.

    It goes on into the next step, and looks embeddings up on the host.
    """

    def __init__(self, skeleton: Skeleton, device: torch.device) -> None:
        super().__init__(skeleton, device)
        units = self._layout.needed_whole
        self._following = dict(zip(units, units[1:] + units[:1], strict=True))
        self._pinned = {
            unit: torch.empty(unit.nbytes, dtype=torch.uint8, pin_memory=True) for unit in self._layout.units
        }
        with self.mapping():
            for unit, flat in self._pinned.items():
                for weight, view in zip(unit.weights, _views(unit, flat), strict=True):
                    view.copy_(self._read(weight))
        self._buffers = torch.empty(2, max(unit.nbytes for unit in units), dtype=torch.uint8, device=device)
        self._views = {unit: [_views(unit, buffer) for buffer in self._buffers] for unit in units}
        self._stream, self._side = torch.cuda.Stream(device), 0
        self._coming: Unit | None = None

    def _fetch(self, unit: Unit) -> list[Tensor]:
        if self._coming is not unit:
            self._start(unit)
        torch.cuda.current_stream().wait_stream(self._stream)
        views = self._views[unit][self._side]
        self._start(self._following[unit])
        return views

    def _start(self, unit: Unit) -> None:
        self._side, self._coming = 1 - self._side, unit
        self._stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(self._stream):
            self._buffers[self._side, : unit.nbytes].copy_(self._pinned[unit], non_blocking=True)

    def _wrap(self, unit: Unit, module: nn.Module) -> Callable[..., Any]:
        if type(module) is not nn.Embedding:
            return super()._wrap(unit, module)
        return lambda ids: nn.functional.embedding(ids.cpu(), _views(unit, self._pinned[unit])[0]).to(
            self._device
        )


def _views(unit: Unit, flat: Tensor) -> list[Tensor]:
    return [weight.view(flat.narrow(0, unit.positions[weight], weight.nbytes)) for weight in unit.weights]
