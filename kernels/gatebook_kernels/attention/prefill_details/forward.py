"""The forward pass: choose a kernel and a head grouping, allocate, launch."""

from importlib import import_module

import torch

from ..device import chip, runs_hopper, selected
from ..planner import heads_per_group, usable_cache_bytes


def variant(q: torch.Tensor) -> str:
    """The kernel that runs for `q`: "hopper" or "portable"."""
    return "hopper" if runs_hopper(q.device) else "portable"


def planned_group(q: torch.Tensor, k: torch.Tensor) -> int:
    return heads_per_group(
        heads=q.shape[0] * q.shape[1],
        sharing=q.shape[1] // k.shape[1],
        kv_head_bytes=2 * k.shape[2] * k.shape[3] * k.element_size(),
        cache_bytes=usable_cache_bytes(chip(q.device)),
    )


def forward(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    causal: bool,
    scale: float,
    keep_lse: bool = False,
    group: int | None = None,
    kernel: str | None = None,
) -> tuple[torch.Tensor, torch.Tensor | None]:
    """Attention for checked, non-empty inputs with aligned rows and a positive scale.

    Returns the output and, if kept, each row's log2 of its sum of exponentials (+inf if it sees no key).
    `group` and `kernel` override the planner and `variant`.
    """
    out = torch.empty_like(q)  # in q's order, so [B, S, H, D] in gives [B, S, H, D] out
    lse = q.new_empty(q.shape[:3], dtype=torch.float32) if keep_lse else None
    launch = import_module(f".forward_{kernel or variant(q)}", __package__).launch
    with selected(q.device):
        launch(q, k, v, out, lse, causal=causal, scale=scale, group=group or planned_group(q, k))
    return out, lse
