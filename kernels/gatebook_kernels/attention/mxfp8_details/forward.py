"""The MXFP8 forward pass: choose a kernel and a head grouping, allocate, launch."""

import torch

from ..device import chip, runs_hopper, selected
from ..inputs import LOG2_E
from ..planner import heads_per_group, usable_cache_bytes
from . import portable
from .format import MXTensor


def variant(device: torch.device) -> str:
    """ "block-scaled" where the FP8 units apply MX scales themselves; otherwise "hopper" or "rebased"."""
    if chip(device).architecture in ("sm_100", "sm_103"):
        return "block-scaled"
    return "hopper" if runs_hopper(device) else "rebased"


def forward(
    q: MXTensor, k: MXTensor, v: MXTensor, *, causal: bool, scale: float, kernel: str | None = None
) -> tuple[torch.Tensor, torch.Tensor]:
    """Attention for checked inputs and a positive scale. `kernel` overrides `variant`.

    Returns the output and each row's log2 of its sum of exponentials (+inf if it sees no key).
    """
    device = q.data.device
    out = torch.empty(q.shape, dtype=torch.bfloat16, device=device)
    lse = torch.empty(q.shape[:3], dtype=torch.float32, device=device)
    if q.data.numel() == 0 or k.data.numel() == 0:
        return out.zero_(), lse.fill_(torch.inf)
    batch, heads, q_len, size = q.shape
    sharing, kv_len = heads // k.shape[1], k.shape[2]
    cache = usable_cache_bytes(chip(device))
    group = heads_per_group(
        heads=batch * heads, sharing=sharing, kv_head_bytes=2 * kv_len * size, cache_bytes=cache
    )
    # Query i sees keys j <= i + reach, so one compiled kernel serves with and without the mask.
    reach = kv_len - q_len if causal else kv_len
    sizes = (batch * heads, sharing, group, q_len, kv_len, reach)
    q, k, v = (MXTensor(_dense(x.data), _dense(x.scales), x.dim) for x in (q, k, v))
    kernel = kernel or variant(device)
    with selected(device):
        if kernel == "hopper":
            from . import hopper

            hopper.launch(q, k, v, out, lse, sizes, scale * LOG2_E)
        else:
            portable.launch(q, k, v, out, lse, sizes, scale * LOG2_E, native=kernel == "block-scaled")
    return out, lse


def _dense(x: torch.Tensor) -> torch.Tensor:
    return (
        x if x.is_contiguous() and x.data_ptr() % 16 == 0 else x.clone(memory_format=torch.contiguous_format)
    )
