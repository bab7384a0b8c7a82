"""The model that `from_pretrained` gives, with outlines for its matrices.

Transformers chooses the files, names, types, ties, buffers, generation settings and adapter. Only the
tensors that it is handed are ours.
"""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .checkpoint import Checkpoint, StreamError, read_checkpoint
from .layout import Layout, Weight, lay_out
from .outline import Outline

_LOADING = threading.RLock()
_NOT_QUANTIZED = "{} is quantized. Give a checkpoint that is not quantized."


@dataclass(frozen=True)
class Skeleton:
    model: Any
    checkpoint: Checkpoint
    layout: Layout
    # The arguments of `load_adapter`, which may compute with the weights and so must wait for them.
    adapters: list[tuple[tuple[Any, ...], dict[str, Any]]]


def open_skeleton(folder_or_id: str | os.PathLike[str]) -> Skeleton:
    """A Hugging Face id is downloaded into the hub's cache if need be."""
    import transformers

    given = os.fspath(folder_or_id)
    name = str(Path(given).expanduser()) if given.startswith("~") else given
    if not Path(name).is_dir() and not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)?", name):
        raise StreamError(
            f"Model {given} is not a folder. Give a folder written by save_pretrained, or a Hugging Face id."
        )
    try:
        with torch.inference_mode(False), _outlining(name) as (checkpoints, adapters):
            kind = _class_of(name) or transformers.AutoModelForCausalLM
            model = kind.from_pretrained(name, use_safetensors=True, trust_remote_code=False)
    except StreamError:
        raise
    except Exception as error:  # Its errors, and the hub's, have no common base.
        reason = str(error).strip().partition("\n")[0]
        what = f"the model in {given}" if Path(name).is_dir() else f"{given}, which is not a folder here"
        raise StreamError(
            f"transformers cannot load {what} ({reason}). Check the name and the files, or upgrade it."
        ) from error
    del model.load_adapter
    if model.name_or_path == name:  # A saved adapter names its base by this.
        model.name_or_path = model.config.name_or_path = given
    if getattr(model.config, "rescale_every", 0) > 0:
        raise StreamError(
            f"{type(model).__name__} rescales its own weights as it runs, and streamed weights cannot "
            "change. Set rescale_every to 0 in config.json, or load it with from_pretrained."
        )
    return Skeleton(model.requires_grad_(False), checkpoints[0], lay_out(model, _weights(model)), adapters)


def bind(model: nn.Module, weight: Weight, tensor: Tensor) -> None:
    """Put `tensor`, frozen, under each of the weight's names."""
    parameter = nn.Parameter(tensor, requires_grad=False)
    for name in weight.names:
        path, _, attribute = name.rpartition(".")
        module = model.get_submodule(path)
        setattr(
            module, attribute, parameter if isinstance(getattr(module, attribute), nn.Parameter) else tensor
        )


@contextmanager
def no_progress_bar() -> Iterator[None]:
    from transformers.utils import logging

    hook = logging.set_tqdm_hook(lambda make, args, kwargs: make(*args, **kwargs | {"disable": True}))
    try:
        yield
    finally:
        logging.set_tqdm_hook(hook)


def _class_of(name: str) -> Any:
    """The one that the checkpoint was saved from, if transformers has it."""
    import transformers

    settings, _ = transformers.PreTrainedConfig.get_config_dict(name)  # An adapter's folder has none.
    if settings.get("quantization_config"):
        raise StreamError(_NOT_QUANTIZED.format(name))
    kind = getattr(transformers, (settings.get("architectures") or [""])[0], None)
    return kind if kind and kind.config_class.model_type == settings.get("model_type") else None


@contextmanager
def _outlining(name: str) -> Iterator[tuple[list[Checkpoint], list[Any]]]:
    """Have the next model that this thread loads take outlines in place of its files' matrices."""
    from transformers import PreTrainedModel

    checkpoints: list[Checkpoint] = []
    adapters: list[Any] = []
    caller = threading.get_ident()

    def load(model: Any, state_dict: Any, checkpoint_files: Any, load_config: Any, **more: Any) -> Any:
        if threading.get_ident() != caller or checkpoints:
            return original(model, state_dict, checkpoint_files, load_config, **more)
        if load_config.hf_quantizer:
            raise StreamError(_NOT_QUANTIZED.format(name))
        checkpoints.append(read_checkpoint([Path(file).absolute() for file in checkpoint_files]))
        tensors = {
            key: Outline((one,), one.shape, one.dtype) if len(one.shape) > 1 and one.nbytes else one.read()
            for key, one in checkpoints[0].tensors.items()
        }
        with no_progress_bar():
            report, index = original(model, tensors, checkpoint_files, load_config, **more)
        _require_whole(name, model, report)
        model.load_adapter = lambda *args, **kwargs: adapters.append((args, kwargs))
        return report, index

    with _LOADING:
        original = PreTrainedModel._load_pretrained_model
        PreTrainedModel._load_pretrained_model = staticmethod(load)
        try:
            yield checkpoints, adapters
        finally:
            PreTrainedModel._load_pretrained_model = staticmethod(original)


def _require_whole(name: str, model: Any, report: Any) -> None:
    """Transformers would go on to fill what is missing with random numbers, in memory."""
    tied = model.all_tied_weights_keys
    parameters = dict(model.named_parameters(remove_duplicate=False))
    present = {tied.get(key, key) for key in parameters.keys() - report.missing_keys}
    optional = model._keys_to_ignore_on_load_missing or ()
    faults = [
        f"{key} is {tuple(stored)} in the files and {tuple(wanted)} in {type(model).__name__}"
        for key, stored, wanted in sorted(report.mismatched_keys)
    ]
    faults += [
        f"{key} is absent from the files"
        for key in parameters
        if tied.get(key, key) not in present and not any(re.search(pattern, key) for pattern in optional)
    ]
    if faults:
        raise StreamError(f"{name} does not match its config.json: {faults[0]}. Give a whole checkpoint.")


def _weights(model: Any) -> list[Weight]:
    found: dict[int, tuple[Outline, list[str]]] = {}
    for name, tensor in model.state_dict(keep_vars=True).items():
        if isinstance(tensor, Outline):
            if not tensor.parts:
                raise StreamError(
                    f"transformers rearranges {name} as it loads {model.name_or_path}, so it cannot be "
                    "streamed. Save the model again with save_pretrained(..., save_original_format=False)."
                )
            if tensor.is_floating_point() and not tensor.parts[0].dtype.is_floating_point:
                raise StreamError(_NOT_QUANTIZED.format(f"{name} in {tensor.parts[0].file}"))
            found.setdefault(id(tensor), (tensor, []))[1].append(name)
    return [
        Weight(tuple(names), one.parts, tuple(one.shape), one.dtype, len(one.parts) > 1)
        for one, names in found.values()
    ]
