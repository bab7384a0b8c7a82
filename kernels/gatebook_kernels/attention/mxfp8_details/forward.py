"""The MXFP8 forward pass: choose a kernel and a head grouping, allocate, launch."""

from typing import Any

import torch

from ..device import chip, runs_fp8, runs_hopper, selected
from ..inputs import LOG2_E, check_triton_device, interpreting
from ..planner import heads_per_group, usable_cache_bytes
from . import portable
from .format import MXTensor
from .pack import pack


def check_device(device: torch.device) -> None:
    check_triton_device(torch.empty(0, device=device))
    if not interpreting() and not runs_fp8(device):
        name = torch.cuda.get_device_name(device)
        raise ValueError(
            f"{name} has no FP8 units; call prefill, on .dequantize(torch.bfloat16) of MXFP8 inputs"
        )


def variant(device: torch.device, *, quantized: bool) -> str:
    """ "block-scaled" where the FP8 units apply MXFP8 inputs' scales; otherwise "hopper" or "rebased"."""
    if quantized and chip(device).architecture in ("sm_100", "sm_103"):
        return "block-scaled"
    return "hopper" if runs_hopper(device) else "rebased"


def forward(
    q: Any, k: Any, v: Any, *, causal: bool, scale: float, kernel: str | None = None
) -> tuple[torch.Tensor, torch.Tensor]:
    """Attention for checked inputs, all plain or all MXTensors, and a positive scale.

    Returns the output and each row's log2 of its sum of exponentials (+inf if it sees no key), which for
    plain inputs is that of the smoothed logits. `kernel` overrides `variant`.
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
    kernel = kernel or variant(device, quantized=isinstance(q, MXTensor))
    with selected(device):
        if kernel == "hopper":
            from . import hopper

            hopper.launch(pack(q, k, v), out, lse, sizes, scale * LOG2_E)
        else:
            inputs = (q, k, v) if kernel == "block-scaled" else pack(q, k, v)
            portable.launch(inputs, out, lse, sizes, scale * LOG2_E)
    return out, lse
