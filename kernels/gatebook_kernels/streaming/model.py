"""`stream_model`: a transformers model, its weights swapped for stand-ins, and the engine behind them."""

import os
from collections.abc import Callable
from typing import Any

import torch

from .budget import Size, default_budget, to_bytes
from .checkpoint import Checkpoint, StreamError, find_checkpoint
from .copier import Copier
from .engine import Engine
from .layout import Layout
from .mapper import Mapper
from .plan import Plan, choose_plan, least_memory
from .shard import Reads
from .skeleton import bind, build_skeleton, lay_out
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

    def plan(layout: Layout) -> Plan:
        default = max(default_budget(place), least_memory(layout))
        return choose_plan(layout, default if on_device is None else on_device)

    return assemble(find_checkpoint(folder_or_id), place, plan, on_host, Reads())


def assemble(
    checkpoint: Checkpoint,
    device: torch.device,
    planner: Callable[[Layout], Plan],
    host_memory: int | None,
    reads: Reads,
) -> Any:
    """With no `host_memory`, weights are used where they are mapped, which only the CPU can do."""
    with torch.inference_mode(False):  # The model must outlast a caller's inference mode.
        model = build_skeleton(checkpoint)
        layout = lay_out(model, checkpoint)
        plan = planner(layout)
        loader = (
            Mapper(checkpoint, reads, plan)
            if host_memory is None
            else Copier(checkpoint, reads, plan, device, host_memory)
        )
        engine = Engine(layout, plan, loader, device)
        try:
            _fill(model, engine)
        except BaseException:
            engine.close()
            raise
    model.register_forward_pre_hook(engine.require_open)
    # On the last module, because wrappers such as PEFT's bypass the hooks of the model itself.
    list(model.modules())[-1].register_forward_hook(engine.step_ended)
    model.streaming, model.close = engine, engine.close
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
    for module in model.modules():
        for name, buffer in module.named_buffers(recurse=False):
            setattr(module, name, buffer.to(engine.device))
    for weight in engine.layout.small:
        bind(model, weight, engine.loader.read(weight).to(engine.device, weight.dtype))
    engine.small = [tensor for tensor in (*model.parameters(), *model.buffers()) if not tensor.is_meta]
    for unit in engine.layout.units:
        for weight in unit.weights:
            bind(model, weight, StreamedTensor.of(engine, unit, weight))
