"""Attention for models of Transformers: by the kernels where they fit, and otherwise by PyTorch."""

import sys
import warnings
from functools import wraps
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from ..decode_details.api import attend as attend_once
from ..inputs import HALF_DTYPES, HEAD_SIZES, interpreting, needs_gradient, resolve_scale, resolve_softcap
from .masks import make_mask, pattern_in
from .patterns import Pattern

NAME = "gatebook"
# Some models put their choice of keys into the mask only under the names `eager` and `sdpa`.
_SPARSE = ("indices", "block_indices")
_NOT_IN_SDPA = ("softcap", "s_aux", "sinks")
_UNKNOWN_MASK = (
    "the mask has gaps, chunks or blocks, or came from the caller or the model's own code, or was made "
    "inside torch.compile from a padding mask"
)
_warned: set[str] = set()

try:
    from ..prefill_details.api import attend
except ModuleNotFoundError as error:
    if error.name != "triton":
        raise
    _HAS_TRITON = False
else:
    _HAS_TRITON = True


def register_transformers() -> None:
    """Let Transformers' models take `attn_implementation="gatebook"`.

    What the kernels cannot compute goes to PyTorch, with one warning for each reason.
    """
    _warned.clear()
    if NAME not in AttentionInterface():
        # Transformers has no hook for this, and such models would raise a bare KeyError or ignore the name.
        PreTrainedModel.get_correct_attn_implementation = _unless_own_attention(
            PreTrainedModel.get_correct_attn_implementation
        )
    AttentionInterface.register(NAME, _attention)
    AttentionMaskInterface.register(NAME, make_mask)


def _unless_own_attention(choose: Any) -> Any:
    @wraps(choose)
    def chosen(model: Any, requested_attention: str | None, *arguments: Any, **options: Any) -> str:
        if requested_attention == NAME and _has_own_attention(type(model)):
            _warn_once(f"has no effect, because {model.config.model_type} computes attention itself")
            requested_attention = None
        return choose(model, requested_attention, *arguments, **options)

    return chosen


def _has_own_attention(model: type) -> bool:
    """Whether its source in Transformers leaves out the attention interface, or has a class for each name."""
    home: Any = next(
        (each for each in model.__mro__ if each.__module__.startswith("transformers.models.")), None
    )
    if home is None:
        return False
    by_name = any(name.endswith("_ATTENTION_CLASSES") for name in vars(sys.modules[home.__module__]))
    return by_name or not home._can_set_attn_implementation()


def _attention(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    **options: Any,
) -> tuple[Tensor, Tensor | None]:
    for name in _SPARSE:
        if options.get(name) is not None:
            raise _refusal(module, f"needs `{name}`, and the kernels have no sparse attention")
    if options.get("output_attentions"):
        _warn_once("is using PyTorch's attention, because `output_attentions` needs the weights")
        return _own_eager(module, "output_attentions")(module, query, key, value, attention_mask, **options)
    q, k, v = _autocast(query, key, value)
    pattern = _pattern(module, q, k, attention_mask, options.get("is_causal"))
    sinks = options.get("sinks") if options.get("s_aux") is None else options["s_aux"]
    if pattern is None:
        reason: str | None = _UNKNOWN_MASK
    elif not (reason := _unfit_tensors(q, k, v, pattern, sinks) or _unfit_options(options)):
        scale, cap = (
            resolve_scale(options.get("scaling"), q.shape[3]),
            resolve_softcap(options.get("softcap")),
        )
        return _by_kernels(q, k, v, pattern, scale, cap, sinks).contiguous(), None
    _warn_once(f"is using PyTorch's attention, because {reason}")

    if needed := [name for name in _NOT_IN_SDPA if options.get(name) is not None]:
        return _own_eager(module, needed[0])(module, query, key, value, attention_mask, **options)[0], None
    if pattern is not None and pattern.needs_no_mask:
        attention_mask, options["is_causal"] = None, pattern.causal
    elif attention_mask is not None and attention_mask.is_floating_point():
        attention_mask = attention_mask.to(q.dtype)
    return sdpa_attention_forward(module, query, key, value, attention_mask, **options)


def _pattern(
    module: object, q: Tensor, k: Tensor, mask: Tensor | None, causal: bool | None
) -> Pattern | None:
    batch, _, queries, _ = q.shape
    shape = batch, 1, queries, k.shape[2]
    if mask is not None:
        pattern = pattern_in(mask)
        return pattern if pattern is not None and pattern.shape == shape else None
    causal = shape[2] > 1 and (getattr(module, "is_causal", False) if causal is None else causal)
    if causal and shape[2] != shape[3]:
        raise _refusal(module, "gives no mask, and so does not say where its queries lie among its keys")
    return Pattern(shape, bool(causal))


def _by_kernels(
    q: Tensor, k: Tensor, v: Tensor, pattern: Pattern, scale: float, softcap: float | None, sinks: Any
) -> Tensor:
    """The output as [batch, queries, heads, head_dim]."""
    if _is_step(q, k, v, sinks):
        return attend_once(q, k, v, _beside(pattern.shown, q), scale, None, softcap, sinks).transpose(1, 2)
    ranges, sequences, batch = _beside(pattern.ranges, q), _beside(pattern.sequences, q), pattern.shape[0]
    end_to_end = sequences is not None and batch > 1
    if end_to_end:
        q, k, v = (x.transpose(1, 2).flatten(0, 1)[None].transpose(1, 2) for x in (q, k, v))
    out = attend(q, k, v, ranges, pattern.causal, scale, pattern.window, sequences, softcap, sinks)
    return out[0].transpose(0, 1).unflatten(0, (batch, -1)) if end_to_end else out.transpose(1, 2)


def _beside(x: Tensor | None, q: Tensor) -> Tensor | None:
    return None if x is None else x.to(q.device)


def _is_step(q: Tensor, k: Tensor, v: Tensor, sinks: Any) -> bool:
    return q.shape[2] == 1 and not needs_gradient(q, k, v, sinks)


def _autocast(*inputs: Tensor) -> tuple[Tensor, ...]:
    """Cast as autocast casts SDPA's inputs."""
    device = "cuda" if inputs[0].is_cuda else "cpu"
    if torch.is_autocast_enabled(device) and inputs[0].dtype != torch.float64:
        return tuple(x.to(torch.get_autocast_dtype(device)) for x in inputs)
    return inputs


def _unfit_tensors(q: Tensor, k: Tensor, v: Tensor, pattern: Pattern, sinks: Any) -> str | None:
    (batch, heads, _, size), keys, (*values, v_size) = q.shape, k.shape, v.shape
    if not q.dtype == k.dtype == v.dtype or values != [batch, keys[1], keys[2]] or keys[0] != batch:
        return "its queries, keys and values differ in type or shape"
    if sinks is not None and sinks.shape != (heads,):
        return "its sinks are not one for each head"
    step = _is_step(q, k, v, sinks)
    if step and q.is_cpu:
        return None
    if not q.is_cuda and not (q.is_cpu and interpreting() and q.dtype != torch.bfloat16):
        return "the model is not on a GPU, and the CPU kernel takes one new token without gradients"
    if not _HAS_TRITON:
        return "Triton is not installed"
    if q.dtype not in HALF_DTYPES:
        return "the model is not in bfloat16 or float16"
    if (size, v_size) not in HEAD_SIZES:
        return "the kernels do not have its head size"
    return "one token under a mask needs gradients" if pattern.shown is not None and not step else None


def _unfit_options(options: dict[str, Any]) -> str | None:
    if options.get("dropout"):
        return "the kernels have no dropout"
    return None if options.get("position_bias") is None else "the kernels have no position bias"


def _own_eager(module: object, needed: str) -> Any:
    """The function that the layer calls under `eager`, which Transformers defines beside its class."""
    for each in type(module).__mro__:
        if function := getattr(sys.modules[each.__module__], "eager_attention_forward", None):
            return function
    raise _refusal(module, f"needs `{needed}`, which SDPA does not apply")


def _refusal(module: object, reason: str) -> ValueError:
    return ValueError(f'{type(module).__name__} {reason}; use attn_implementation="eager"')


@torch.compiler.assume_constant_result  # so it runs while compiling, and is left out of the graph
def _warn_once(message: str) -> bool:
    if message not in _warned:
        warnings.warn(f'attn_implementation="{NAME}" {message}.', stacklevel=2)
        _warned.add(message)  # afterwards, so that a warning that was made an error stops every call
    return True
