"""The kernels as an attention implementation of Hugging Face Transformers.

Models get the boolean mask that `sdpa` would give them. Where that mask is a range of keys under a causal
diagonal, it also carries those ranges, as an attribute. A model that changes the mask gets a tensor without
the attribute, and so goes to SDPA. For one new token the kernel reads the mask itself, so that a step of
`generate` never waits for the device.
"""

import sys
import warnings
from functools import cache
from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import causal_mask_function, eager_mask, sdpa_mask

from .decode_details.api import attend as attend_once
from .inputs import HALF_DTYPES, HEAD_SIZES, interpreting, needs_gradient, resolve_scale, traced

NAME = "gatebook"
# Arguments that change the result, and that neither the kernels nor SDPA apply.
_EAGER_ONLY = ("softcap", "s_aux", "sinks", "indices", "block_indices")
_warned: set[str] = set()

try:
    from .prefill_details.api import attend
except ModuleNotFoundError as error:
    if error.name != "triton":
        raise
    _HAS_TRITON = False
else:
    _HAS_TRITON = True


def register_transformers() -> None:
    """Let Transformers' models take `attn_implementation="gatebook"`.

    What the kernels cannot compute goes to SDPA, with one warning for each reason.
    """
    _warned.clear()
    _look_at_models.cache_clear()
    AttentionInterface.register(NAME, _attention)
    AttentionMaskInterface.register(NAME, _mask)


def _attention(
    module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: Any,
    dropout: float = 0.0,
    scaling: float | None = None,
    is_causal: bool | None = None,
    **others: Any,
) -> tuple[torch.Tensor, None]:
    for name in _EAGER_ONLY:
        if others.get(name) is not None:
            raise ValueError(
                f"{type(module).__name__} needs `{name}`, which neither Gatebook's kernels nor SDPA apply; "
                'use attn_implementation="eager"'
            )
    q, k, v = _autocast(query, key, value)
    queries = q.shape[2]
    if is_causal is None and (is_causal := getattr(module, "is_causal", None)) is None:
        # SDPA takes that for causal. A model that was written only for eager attention does not mean it so.
        is_causal = _supports_sdpa(_homes(module)) is not False
    causal = queries > 1 and is_causal
    if (
        reason := _unfit_tensors(q, k, v)
        or _unfit_options(dropout, others)
        or _unfit_mask(q, k, v, attention_mask, causal)
    ):
        _warn_once(f"is using SDPA, because {reason}")
        options = {"dropout": dropout, "scaling": scaling, "is_causal": is_causal}
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options, **others)

    scale = resolve_scale(scaling, q.shape[3])
    if attention_mask is None:
        if causal and k.shape[2] > queries:  # the prompt, in a static cache that is otherwise empty
            k, v = k[:, :, :queries], v[:, :, :queries]
        out = attend(q, k, v, None, bool(causal), scale)
    elif queries == 1:
        out = attend_once(q, k, v, attention_mask[:, 0, 0].to(q.device), scale)
    else:
        out = attend(q, k, v, attention_mask.gatebook_ranges.to(q.device), True, scale)
    return out.transpose(1, 2).contiguous(), None


def _autocast(*inputs: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """Cast as autocast casts SDPA's inputs."""
    device = "cuda" if inputs[0].is_cuda else "cpu"
    if torch.is_autocast_enabled(device) and inputs[0].dtype != torch.float64:
        return tuple(x.to(torch.get_autocast_dtype(device)) for x in inputs)
    return inputs


def _unfit_tensors(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor) -> str | None:
    if not q.is_cuda and not (q.is_cpu and interpreting() and q.dtype != torch.bfloat16):
        return "the model is not on a GPU"
    if not _HAS_TRITON:
        return "Triton is not installed"
    if q.dtype not in HALF_DTYPES or not q.dtype == k.dtype == v.dtype:
        return "the model is not in bfloat16 or float16"
    if (q.shape[3], v.shape[3]) not in HEAD_SIZES or v.shape[:3] != k.shape[:3] or q.shape[0] != k.shape[0]:
        return "its head size is not supported, or its keys and values differ in shape"
    return None


def _unfit_options(dropout: float, others: dict[str, Any]) -> str | None:
    if dropout:
        return "the kernels have no dropout"
    if others.get("position_bias") is not None:
        return "the kernels have no position bias"
    return None


def _unfit_mask(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, mask: Any, causal: bool) -> str | None:
    if mask is None:
        fits = not causal or k.shape[2] >= q.shape[2]
    elif mask.dtype != torch.bool or mask.shape != (q.shape[0], 1, q.shape[2], k.shape[2]):
        fits = False
    elif q.shape[2] == 1:
        return "one token under a mask needs gradients" if needs_gradient(q, k, v) else None
    else:
        fits = hasattr(mask, "gatebook_ranges")
    if not fits:
        return (
            "the mask is not one range of keys for each request: it has a sliding window, gaps or packed "
            "sequences, or came from the caller, or was made inside torch.compile from a padding mask"
        )
    return None


def _mask(*arguments: Any, **options: Any) -> torch.Tensor | None:
    if not _supports_sdpa(_homes(options.get("config"))):
        return eager_mask(*arguments, **options | {"allow_is_bidirectional_skip": False})
    mask = sdpa_mask(*arguments, **options)
    if (
        mask is None
        or mask.dtype != torch.bool
        or mask.shape[1] != 1
        or mask.shape[2] == 1
        or not mask.numel()
    ):
        return mask
    mask = mask.contiguous()  # as `generate` would make it, losing the attribute
    plain = options.get("mask_function") is causal_mask_function and options.get("attention_mask") is None
    # Any other mask must be compared with its ranges, and a compiler cannot wait for the answer.
    if plain or not (traced(mask) or (mask.is_cuda and torch.cuda.is_current_stream_capturing())):
        ranges = _ranges_of(mask[:, 0])
        if plain or torch.equal(_mask_of(ranges, *mask.shape[2:]), mask[:, 0]):
            mask.gatebook_ranges = ranges
    return mask


def _ranges_of(mask: torch.Tensor) -> torch.Tensor:
    """Each request's (start, end, lead), if `mask` [batch, queries, keys] has that form."""
    seen = mask.any(1)
    start = seen.byte().argmax(1)
    end = start + seen.sum(1)
    last_key = mask.gather(2, (end - 1).clamp(min=0)[:, None, None].expand(-1, mask.shape[1], 1))
    return torch.stack([start, end, end - 1 - last_key[:, :, 0].byte().argmax(1)], 1)


def _mask_of(ranges: torch.Tensor, queries: int, keys: int) -> torch.Tensor:
    start, end, lead = ranges[:, :, None, None].unbind(1)
    query, key = (
        torch.arange(queries, device=ranges.device)[:, None],
        torch.arange(keys, device=ranges.device),
    )
    return (key >= start) & (key <= torch.minimum(query + lead, end - 1))


def _homes(part: object) -> tuple[str, ...]:
    """The Python modules of its class and of those that it inherits from."""
    return tuple(each.__module__ for each in type(part).__mro__)


@torch.compiler.assume_constant_result
def _supports_sdpa(homes: tuple[str, ...]) -> bool | None:
    return _look_at_models(homes)


@cache
def _look_at_models(homes: tuple[str, ...]) -> bool | None:
    """False for models that compute attention themselves or refuse SDPA: they add the mask to the scores.

    None if no model's source is found, for which the same is the safe guess.
    """
    names = (home.replace(".configuration_", ".modeling_") for home in homes)
    sources = (
        name for name in names if ".modeling_" in name and not name.startswith("transformers.modeling_")
    )
    if (modeling := next(filter(None, map(sys.modules.get, sources)), None)) is None:
        return None
    if not hasattr(modeling, "ALL_ATTENTION_FUNCTIONS"):
        _warn_once("has no effect, because this model computes attention itself")
        return False
    classes = (x for x in vars(modeling).values() if isinstance(x, type))
    return any(getattr(each, "_supports_sdpa", False) for each in classes)


@torch.compiler.assume_constant_result  # so it runs while compiling, and is left out of the graph
def _warn_once(message: str) -> bool:
    if message not in _warned:
        _warned.add(message)
        warnings.warn(f'attn_implementation="{NAME}" {message}.', stacklevel=2)
    return True
