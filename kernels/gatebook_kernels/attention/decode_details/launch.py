"""Launches split-KV decode: on a GPU, or on CPU tensors in Triton's interpreter."""

import torch
import triton

from ..device import chip, selected
from ..inputs import LOG2_E, resolve_scale
from .kernels import TRAILER, attend_split, merge_splits
from .plan import Plan, plan_decode

MERGE_BLOCK_DIM = 32


def plan_for(q: torch.Tensor, k: torch.Tensor, *, ragged: bool = False) -> Plan:
    """The plan that `split_kv_decode` follows for these tensors."""
    card = chip(q.device)
    batch, kv_heads, keys, head_dim = k.shape
    group = q.shape[1] // kv_heads
    return plan_decode(
        batch=batch,
        kv_heads=kv_heads,
        group=group,
        keys=keys,
        head_dim=head_dim,
        ragged=ragged,
        arch=card.architecture,
        processors=card.processors,
    )


def split_kv_decode(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    *,
    lengths: torch.Tensor | None = None,
    scale: float | None = None,
    plan: Plan | None = None,
) -> torch.Tensor:
    """`decode` on inputs already checked. Keeps no state and never waits for the device."""
    q, k, v = (x if x.stride(-1) == 1 else x.contiguous() for x in (q, k, v))
    batch, heads, _, head_dim = q.shape
    _, kv_heads, keys, _ = k.shape
    group = heads // kv_heads
    plan = plan or plan_for(q, k, ragged=lengths is not None)
    out = q.new_empty(batch, heads, 1, head_dim)
    partials = None
    if plan.splits > 1:
        partials = q.new_empty(batch * heads, plan.splits, head_dim + TRAILER, dtype=torch.float32)

    with selected(q.device):
        attend_split[batch * kv_heads * triton.cdiv(group, plan.block_rows), plan.splits](
            q_ptr=q,
            k_ptr=k,
            v_ptr=v,
            lengths_ptr=None if lengths is None else lengths.contiguous(),
            out_ptr=out,
            partials_ptr=partials,
            q_batch_stride=q.stride(0),
            q_head_stride=q.stride(1),
            k_batch_stride=k.stride(0),
            k_head_stride=k.stride(1),
            k_key_stride=k.stride(2),
            v_batch_stride=v.stride(0),
            v_head_stride=v.stride(1),
            v_key_stride=v.stride(2),
            keys=keys,
            scale_log2=resolve_scale(scale, head_dim) * LOG2_E,
            KV_HEADS=kv_heads,
            GROUP=group,
            HEAD_DIM=head_dim,
            BLOCK_ROWS=plan.block_rows,
            BLOCK_KEYS=plan.block_keys,
            OVERLAP=plan.overlap,
            num_warps=plan.warps,
            num_stages=plan.stages,
        )
        if partials is not None:
            block_splits = max(16, triton.next_power_of_2(plan.splits))
            merge_splits[batch * heads, head_dim // MERGE_BLOCK_DIM](
                partials,
                out,
                plan.splits,
                HEAD_DIM=head_dim,
                BLOCK_SPLITS=block_splits,
                BLOCK_DIM=MERGE_BLOCK_DIM,
                OVERLAP=plan.overlap,
                # One warp needs no barrier to reduce.
                num_warps=1 if block_splits <= 32 else 4,
                # AMD's backend refuses the option itself, even when it is false.
                **({"launch_pdl": True} if plan.overlap else {}),
            )
    return out
