"""A mask of Transformers as arguments of the kernels."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from transformers.masking_utils import causal_mask_function, prepare_padding_mask, sdpa_mask

from ..inputs import traced
from .terms import terms_of

# A padded query that sees no key gets zeros from the kernels, and the mean of V from eager attention. These
# models let that reach real tokens, through a recurrence or through patches.
_USE_PADDED_QUERIES = ("recurrent_gemma", "blt")


@dataclass(frozen=True)
class Pattern:
    shape: tuple[int, int, int, int]  # [batch, 1, queries, keys]
    causal: bool = False
    window: int | None = None
    ranges: Tensor | None = None  # each request's (start, end), and under a causal mask its lead
    sequences: Tensor | None = None  # where they start, with the batch's rows laid end to end
    shown: Tensor | None = None  # for one query, booleans [batch, keys]

    @property
    def needs_no_mask(self) -> bool:
        """Whether SDPA's `is_causal` says it all."""
        narrowed = any(each is not None for each in (self.window, self.ranges, self.sequences, self.shown))
        return not narrowed and (not self.causal or self.shape[2] == self.shape[3])


def pattern_of(options: dict[str, Any]) -> Pattern | None:
    """For the arguments of a mask interface, if the kernels can apply that mask."""
    shape = batch, _, queries, keys = options["batch_size"], 1, options["q_length"], options["kv_length"]
    if queries == 1:
        # The decode kernel reads any mask itself, so a step of `generate` need not wait for the device.
        shown = sdpa_mask(**options)
        return Pattern(shape, shown=None if shown is None else shown[:, 0, 0].contiguous())
    if options.get("use_vmap") or not batch * queries * keys:  # the model has added a function of its own
        return None

    function = options.get("mask_function", causal_mask_function)
    terms: dict[str, Any] = {"causal": True} if function is causal_mask_function else terms_of(function)
    first_key, device = options.get("kv_offset", 0), options.get("device", "cpu")
    lead = options.get("q_offset", 0) - first_key  # query i's own key is i + lead
    causal, window = terms.pop("causal", False), terms.pop("window", None)
    packed, blocks, chunk = terms.pop("same", None), terms.pop("blocks", None), terms.pop("chunk", None)
    aligned = not isinstance(lead, Tensor) and lead == keys - queries
    if (
        terms
        or (window is not None and not (causal and window > 0))
        or (chunk is not None and first_key + keys > chunk)
        or (blocks is not None and not (_readable(blocks) and (blocks < 0).all()))
    ):
        return None
    window = None if window is not None and aligned and keys <= window else window

    bounds = None
    if (padding := options.get("attention_mask")) is not None:
        if padding.ndim != 2 or padding.shape[0] < batch or not _readable(padding):
            return None
        if first_key or padding.shape != (batch, keys):
            padding = prepare_padding_mask(padding, keys, first_key)[:batch, first_key : first_key + keys]
        if not padding.all():
            bounds = _bounds(padding.bool())
            model_type = getattr(options.get("config"), "model_type", "")
            if bounds is None or model_type.startswith(_USE_PADDED_QUERIES):
                return None
    if causal and not aligned:  # a static cache, whose last keys are not written yet
        zeros = torch.zeros(batch, dtype=torch.int64, device=device)
        start, end = (zeros, zeros + keys) if bounds is None else bounds.unbind(1)
        bounds = torch.stack([start, torch.minimum(end, zeros + lead + queries), zeros + lead], 1)
    if packed is None:
        return Pattern(shape, causal, window, bounds)
    if bounds is not None or queries != keys:
        return None
    return Pattern(shape, causal, window, sequences=_starts(packed))


def _readable(x: Tensor) -> bool:
    """Neither a compiler nor a CUDA graph can wait for a value."""
    return not traced(x) and not (x.is_cuda and torch.cuda.is_current_stream_capturing())


def _bounds(shown: Tensor) -> Tensor | None:
    """Each row's (start, end), unless a row has a gap."""
    start, key = shown.byte().argmax(1, keepdim=True), torch.arange(shown.shape[1], device=shown.device)
    end = start + shown.sum(1, keepdim=True)
    return torch.cat([start, end], 1) if torch.equal(shown, (key >= start) & (key < end)) else None


def _starts(packed: Tensor) -> Tensor:
    """Where each run of equal values starts. Zeros stand for the rest where they cannot be counted."""
    starts = (packed.diff(prepend=packed[:, :1] - 1) != 0).flatten()
    if _readable(packed):
        return starts.nonzero()[:, 0]
    return torch.arange(len(starts), device=packed.device) * starts
