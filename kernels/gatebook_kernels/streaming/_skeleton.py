"""The model's own transformers modules with no weights, telling their owner which unit runs next."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.modules.module import register_module_parameter_registration_hook
from torch.utils.checkpoint import checkpoint as recompute_in_backward
from transformers import AutoConfig, AutoModelForCausalLM

from ._checkpoint import EMBEDDING, HEAD, Checkpoint, StreamError


def build_skeleton(checkpoint: Checkpoint, device: torch.device, enter: Callable[[str], None]) -> nn.Module:
    """`enter(unit)` is called before a unit's forward and before its backward.

    It also means that the previous unit is done with. That holds in backward too: autograd runs ready
    nodes latest first, so all of a layer's nodes run before the hook on the layer below.
    """
    model = _build_empty(checkpoint)
    _check_parameters(model, checkpoint)
    for module in model.modules():
        for name, buffer in module.named_buffers(recurse=False):
            setattr(module, name, buffer.to(device))
    _announce(model.get_input_embeddings(), checkpoint.embedding.name, enter, recompute=False)
    _announce(model.get_output_embeddings(), checkpoint.head.name, enter, recompute=False)
    for layer in checkpoint.layers:
        _announce(model.get_submodule(layer.name), layer.name, enter, recompute=True)
    return model.eval()


def bind(model: nn.Module, name: str, weights: Tensor) -> None:
    path, _, attribute = name.rpartition(".")
    setattr(model.get_submodule(path), attribute, nn.Parameter(weights, requires_grad=False))


def check_ids(checkpoint: Checkpoint, input_ids: Tensor) -> None:
    vocabulary = checkpoint.table.shape[0]
    if input_ids.dim() != 2 or input_ids.dtype != torch.int64 or not input_ids.numel():
        raise StreamError(f"input_ids must be int64 [batch, length], not {tuple(input_ids.shape)}.")
    if input_ids.min() < 0 or input_ids.max() >= vocabulary:
        raise StreamError(f"input_ids must lie in 0 to {vocabulary - 1}. Use the model's own tokenizer.")


def _build_empty(checkpoint: Checkpoint) -> Any:
    def to_meta(module: nn.Module, name: str, parameter: nn.Parameter) -> nn.Parameter:
        return parameter if parameter.is_meta else nn.Parameter(parameter.to("meta"), requires_grad=False)

    try:
        config = AutoConfig.from_pretrained(checkpoint.folder, trust_remote_code=False)
        config.num_hidden_layers = checkpoint.config.get("num_hidden_layers", config.num_hidden_layers)
        # Not torch.device("meta"): buffers such as the rotary frequencies must still be computed.
        with register_module_parameter_registration_hook(to_meta):  # type: ignore[arg-type]
            return AutoModelForCausalLM.from_config(
                config, dtype=checkpoint.table.dtype, trust_remote_code=False
            )
    except Exception as error:  # Validation errors have no common base across versions.
        reason = str(error).partition("\n")[0]
        raise StreamError(
            f"transformers cannot build the model in {checkpoint.folder} ({reason}). "
            "Check config.json, or upgrade transformers."
        ) from error


def _check_parameters(model: Any, checkpoint: Checkpoint) -> None:
    wanted = {name: tuple(value.shape) for name, value in model.named_parameters(remove_duplicate=False)}
    stored = {one.name: one.shape for unit in (*checkpoint.layers, checkpoint.small) for one in unit.tensors}
    stored[EMBEDDING] = checkpoint.table.shape
    # A file with no head is whole only if the model ties it, which a config may leave to its class.
    if not checkpoint.tied or checkpoint.config.get("tie_word_embeddings", model.config.tie_word_embeddings):
        stored[HEAD] = checkpoint.head.tensors[0].shape
    for name in sorted(wanted.keys() | stored.keys()):
        if wanted.get(name) != stored.get(name):
            raise StreamError(
                f"{checkpoint.folder} does not match its config.json: {name} is "
                f"{stored.get(name, 'absent')} in the files and {wanted.get(name, 'absent')} in "
                f"{type(model).__name__}. Give a whole checkpoint that loads without conversion."
            )


def _announce(module: nn.Module, unit: str, enter: Callable[[str], None], *, recompute: bool) -> None:
    inner = module.forward

    def forward(*args: Any, **kwargs: Any) -> Tensor:
        enter(unit)
        if recompute and torch.is_grad_enabled():
            # Autograd then keeps the layer's input only, and nothing that points into a slot.
            run = partial(inner, **kwargs)
            output = recompute_in_backward(run, *args, use_reentrant=False, preserve_rng_state=False)
        else:
            output = inner(*args, **kwargs)
        if output.requires_grad:
            output.register_hook(lambda _: enter(unit))
        return output

    module.forward = forward
