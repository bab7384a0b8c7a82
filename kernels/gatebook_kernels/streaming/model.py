"""`stream_model`: a transformers model, its weights swapped for stand-ins, and the engine behind them."""

import os
from typing import Any

import torch

from .budget import Size, default_budget, to_bytes
from .checkpoint import StreamError
from .copier import Copier
from .engine import Engine
from .linear import shorten_linears
from .mapper import Mapper
from .outline import Outline
from .plan import Plan, choose_plan, least_memory
from .saving import Saving
from .shard import Reads
from .skeleton import Skeleton, bind, no_progress_bar, open_skeleton
from .tensor import StreamedTensor

_CPU = torch.device("cpu")


def stream_model(
    folder_or_id: str | os.PathLike[str],
    *,
    device: str | int | torch.device | None = None,
    device_memory: Size | None = None,
    host_memory: Size | None = None,
) -> Any:
    """A transformers model, frozen and in eval mode, whose weights stay in its safetensors files.

    What fits in `device_memory` stays on the device, what fits in `host_memory` is copied from there, and
    the rest comes from disk. Each is a number of bytes or a size such as "4GB", counts weights only, and
    is by default half of what is free. On the CPU there is one memory, and `host_memory` is its budget
    only if `device_memory` is not given. The model's `close()` frees it all.
    """
    place = _choose_device(device)
    on_device = None if device_memory is None else to_bytes("device_memory", device_memory)
    on_host = None if host_memory is None else to_bytes("host_memory", host_memory)
    if place == _CPU:
        on_device, on_host = (on_host or None) if on_device is None else on_device, None
    elif on_host is None:
        on_host = default_budget(_CPU)

    skeleton = open_skeleton(folder_or_id)
    if on_device is None:
        on_device = max(default_budget(place), least_memory(skeleton.layout))
    return assemble(skeleton, place, choose_plan(skeleton.layout, on_device), on_host, Reads())


def assemble(
    skeleton: Skeleton, device: torch.device, plan: Plan, host_memory: int | None, reads: Reads
) -> Any:
    """With no `host_memory`, weights are used where they are mapped, which only the CPU can do."""
    model, checkpoint, layout = skeleton.model, skeleton.checkpoint, skeleton.layout
    with torch.inference_mode(False):  # The model must outlast a caller's inference mode.
        loader = (
            Mapper(checkpoint, reads, plan)
            if host_memory is None
            else Copier(checkpoint, reads, layout, plan, device, host_memory)
        )
        engine = Engine(layout, plan, loader, device)
        try:
            _fill(model, engine)
            _hook(model, engine)
            if host_memory is None:
                shorten_linears(model)
            for args, kwargs in skeleton.adapters:
                with no_progress_bar():
                    model.load_adapter(*args, **kwargs)
        except BaseException:
            engine.close()
            raise
    model.streaming, model.close, model.save_pretrained = engine, engine.close, Saving(model)
    engine.warn()
    return model


def _choose_device(device: str | int | torch.device | None) -> torch.device:
    if device is None:
        device = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        place = torch.device("cuda", device) if isinstance(device, int) else torch.device(device)
    except (RuntimeError, TypeError):
        place = torch.device("meta")
    if place.type == "cpu":
        return _CPU
    if place.type != "cuda" or (place.index or 0) >= torch.cuda.device_count():
        raise StreamError(
            f'There is no device {device!r} to stream to. Give "cpu" or a CUDA device of this machine.'
        )
    return torch.device("cuda", torch.cuda.current_device() if place.index is None else place.index)


def _fill(model: Any, engine: Engine) -> None:
    for shard in engine.loader.shards.values():  # The vectors were read while the model was being built.
        shard.check()
    for weight in engine.layout.small:
        bind(model, weight, engine.loader.read(weight).to(weight.dtype))
    engine.small = [each for each in (*model.parameters(), *model.buffers()) if not isinstance(each, Outline)]
    for tensor in engine.small:
        tensor.data = tensor.data.to(engine.device)
    for unit in engine.layout.units:
        for weight in unit.weights:
            bind(model, weight, StreamedTensor.of(engine, unit, weight))
            model.get_parameter(weight.names[0]).wants_gradient = True


def _hook(model: Any, engine: Engine) -> None:
    """On modules inside the model, because wrappers such as PEFT's bypass the hooks of the model itself."""
    model.register_forward_pre_hook(engine.require_open)
    list(model.modules())[-1].register_forward_hook(engine.step_ended)
    if engine.plan.routed:
        stack = engine.layout.mixtures[0].name.rpartition(".")[0]
        model.get_submodule(stack)[0].register_forward_pre_hook(engine.step_began, with_kwargs=True)
        model.get_input_embeddings().register_forward_pre_hook(engine.tokens_seen, with_kwargs=True)
