"""The checkpoint's own transformers model with no weights in it, and where each of them is stored."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.modules.module import register_module_parameter_registration_hook

from .checkpoint import Checkpoint, Stored, StreamError, round_up
from .layout import ALIGNMENT, Layout, Unit, Weight

_SMALL_SHARE = 1 / 8  # Of a layer. A table or projection below this is not worth a turn in a slot.


def build_skeleton(checkpoint: Checkpoint) -> Any:
    """Its parameters are on the meta device. Buffers such as the rotary frequencies are computed."""
    import transformers

    def to_meta(module: nn.Module, name: str, parameter: nn.Parameter) -> nn.Parameter:
        return parameter if parameter.is_meta else nn.Parameter(parameter.to("meta"), requires_grad=False)

    folder, stored = checkpoint.folder, (tensor.dtype for tensor in checkpoint.tensors.values())
    try:
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        dtype = config.dtype or next(dtype for dtype in stored if dtype.is_floating_point)
        named = getattr(transformers, (config.architectures or [""])[0], None)
        build = named._from_config if named else transformers.AutoModelForCausalLM.from_config
        with register_module_parameter_registration_hook(to_meta):  # type: ignore[arg-type]
            model = build(config, dtype=dtype)
        if model.can_generate() and (folder / "generation_config.json").exists():
            model.generation_config = transformers.GenerationConfig.from_pretrained(folder)
    except Exception as error:  # Validation errors have no common base across versions.
        reason = str(error).strip().partition("\n")[0]
        raise StreamError(
            f"transformers cannot build the model in {folder} ({reason}). "
            "Check config.json, or upgrade transformers."
        ) from error
    return model.eval()


def bind(model: nn.Module, weight: Weight, tensor: Tensor) -> None:
    """Put `tensor`, frozen, under each of the weight's names."""
    parameter = nn.Parameter(tensor, requires_grad=False)
    for name in weight.names:
        path, _, attribute = name.rpartition(".")
        module = model.get_submodule(path)
        setattr(
            module, attribute, parameter if isinstance(getattr(module, attribute), nn.Parameter) else tensor
        )


def lay_out(model: Any, checkpoint: Checkpoint) -> Layout:
    weights = list(_match(model, checkpoint))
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
        if len(weight.shape) > 1 and weight.nbytes and weight.names[0] in parameters:
            groups[owner(weight.names[0])].append(weight)
    units = [Unit(name, tuple(group), name in layers) for name, group in groups.items()]
    floor = _SMALL_SHARE * max((unit.nbytes for unit in units if unit.is_layer), default=0)
    unit_of = {
        name: unit
        for unit in units
        if unit.is_layer or unit.nbytes >= floor
        for weight in unit.weights
        for name in weight.names
    }
    uses = {(owner(name), unit_of[name]): None for name in parameters if name in unit_of}
    order = [(unit, isinstance(model.get_submodule(path), nn.Embedding)) for path, unit in uses]
    small = tuple(weight for weight in weights if weight.names[0] not in unit_of)
    sizes = [math.prod(weight.shape) * weight.dtype.itemsize for weight in small]
    stored = {name for weight in small for name in weight.names}
    sizes += [buffer.nbytes for name, buffer in model.named_buffers() if name not in stored]
    return Layout(tuple(order), small, sum(round_up(size, ALIGNMENT) for size in sizes))


def _match(model: Any, checkpoint: Checkpoint) -> Iterator[Weight]:
    state = model.state_dict(keep_vars=True)
    stored = _stored_by_name(model, checkpoint, state)
    ties: dict[int, list[str]] = defaultdict(list)
    for name, tensor in state.items():
        ties[id(tensor)].append(name)
    for names in ties.values():
        wanted, present = state[names[0]], [name for name in names if name in stored]
        if not present and wanted.is_meta:
            raise _mismatch(model, checkpoint, names[0], "absent", wanted)
        # A tied weight may be stored under any of its names. One stored twice is two weights.
        for name in present:
            parts, shape = stored[name], tuple(wanted.shape)
            whole = sum(math.prod(part.shape) for part in parts) == wanted.numel()
            alike = len({(part.dtype, part.shape) for part in parts}) == 1
            if not (whole and alike and parts[0].shape[-1:] == shape[-1:]):
                raise _mismatch(model, checkpoint, name, " + ".join(str(p.shape) for p in parts[:4]), wanted)
            if wanted.is_floating_point() and not parts[0].dtype.is_floating_point:
                raise StreamError(
                    f"{name} in {parts[0].file} is {parts[0].dtype}. Give a checkpoint that is not quantized."
                )
            own = [each for each in names if each == name or (name == present[0] and each not in present)]
            yield Weight(tuple(own), tuple(parts), shape, _dtype_in(model, name, wanted.dtype))


def _stored_by_name(model: Any, checkpoint: Checkpoint, state: dict[str, Tensor]) -> dict[str, list[Stored]]:
    """The files' tensors under the names that transformers would load them into."""
    from transformers import core_model_loading as loading
    from transformers.conversion_mapping import get_model_conversion_mapping

    changes = get_model_conversion_mapping(model)
    renamings = [change for change in changes if isinstance(change, loading.WeightRenaming)]
    converters = [change for change in changes if isinstance(change, loading.WeightConverter)]
    converter_of = {pattern: converter for converter in converters for pattern in converter.source_patterns}
    found = defaultdict(list)
    for key in checkpoint.tensors:
        name, pattern = loading.rename_source_key(key, renamings, converters, model.base_model_prefix, state)
        if name not in state and key in state:
            name, pattern = key, None
        if pattern and name in state and not _stacks_experts(converter_of[pattern]):
            raise StreamError(
                f"transformers rearranges {key} as it loads {checkpoint.folder}, so it cannot be streamed. "
                "Save the model again with save_pretrained(..., save_original_format=False)."
            )
        expert = [int(word) for word in key.split(".") if word.isdigit()]
        found[name].append(
            (expert, converter_of[pattern].source_patterns.index(pattern) if pattern else 0, key)
        )
    return {name: [checkpoint.tensors[key] for *_, key in sorted(parts)] for name, parts in found.items()}


def _stacks_experts(converter: Any) -> bool:
    """Stacking experts, and joining each one's projections row-wise, only lays their bytes end to end."""
    steps = [(type(step).__name__, getattr(step, "dim", None)) for step in converter.operations]
    return steps in ([("MergeModulelist", 0)], [("MergeModulelist", 0), ("Concatenate", 1)])


def _dtype_in(model: Any, name: str, dtype: torch.dtype) -> torch.dtype:
    """Some models keep a few modules in fp32 when the rest is loaded in 16 bits."""
    kept = [*(model._keep_in_fp32_modules_strict or ())] if dtype in (torch.float16, torch.bfloat16) else []
    kept += (model._keep_in_fp32_modules or ()) if dtype == torch.float16 else ()
    return torch.float32 if any(re.search(pattern.replace("*", ".*"), name) for pattern in kept) else dtype


def _mismatch(model: Any, checkpoint: Checkpoint, name: str, found: str, wanted: Tensor) -> StreamError:
    return StreamError(
        f"{checkpoint.folder} does not match its config.json: {name} is {found} in the files and "
        f"{tuple(wanted.shape)} in {type(model).__name__}. Give a whole checkpoint."
    )
