"""Launches split-KV attention: on a GPU, or on CPU tensors in Triton's interpreter."""

from collections.abc import Callable
from typing import Any

import torch
import triton

from ..device import chip
from ..inputs import LOG2_E, resolve_scale
from ..launches import Launch
from .kernels import TRAILER, attend_split, merge_splits
from .plan import Plan, plan_decode

MERGE_ELEMENTS = 512  # slices × columns that one program merges, where that leaves it 32 columns or more
MANY_ROWS, MERGE_ROWS = 2048, 16  # with so many, starting a program for each takes longer than merging


def plan_for(q: torch.Tensor, k: torch.Tensor, *, ragged: bool = False) -> Plan:
    """The plan that the kernels follow for these tensors."""
    card = chip(q.device)
    batch, kv_heads, keys, head_dim = k.shape
    return plan_decode(
        batch=batch,
        kv_heads=kv_heads,
        group=q.shape[1] // kv_heads * q.shape[2],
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
    """`decode` on inputs already checked. `lengths` may be a mask of keys, as in `api.attend`."""
    return prepare_decode(q, k, v, lengths, resolve_scale(scale, q.shape[3]), plan)(q, k, v, lengths)


def prepare_decode(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None,
    scale: float,
    plan: Plan | None = None,
) -> Callable[..., torch.Tensor]:
    """`split_kv_decode` as a function of (q, k, v, lengths), for tensors laid out like these."""
    copies = any(x.stride(3) != 1 for x in (q, k, v))
    inputs = *map(_with_rows, (q, k, v)), q.new_empty(q.shape)
    columns, key_mask = int(lengths is not None), lengths is not None and lengths.dtype == torch.bool
    launch = prepare_split(*inputs, causal=False, scale=scale, columns=columns, key_mask=key_mask, plan=plan)

    def run(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, lengths: torch.Tensor | None) -> torch.Tensor:
        out = torch.empty_like(q, memory_format=torch.contiguous_format)
        if copies:
            q, k, v = map(_with_rows, (q, k, v))
        launch(q, k, v, out, None, None if lengths is None else lengths.contiguous())
        return out

    return run


def _with_rows(x: torch.Tensor) -> torch.Tensor:
    return x if x.stride(3) == 1 else x.contiguous()


def prepare_split(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    *,
    causal: bool,
    scale: float,
    columns: int,
    key_mask: bool = False,
    plan: Plan | None = None,
) -> Callable[..., None]:
    """A function of (q, k, v, out, lse, ranges) that launches the kernels on tensors laid out like these."""
    batch, heads, queries, head_dim = q.shape
    _, kv_heads, keys, _ = k.shape
    plan = plan or plan_for(q, k, ragged=columns > 0)
    row_blocks = triton.cdiv(heads // kv_heads * queries, plan.block_rows)
    attend = Launch(
        attend_split,
        (batch * kv_heads * row_blocks, plan.splits),
        q.device,
        q_strides=q.stride()[:3],
        k_strides=k.stride()[:3],
        v_strides=v.stride()[:3],
        out_strides=out.stride()[:3],
        queries=queries,
        row_blocks=row_blocks,
        keys=keys,
        scale_log2=scale * LOG2_E,
        CAUSAL=causal,
        COLUMNS=columns,
        KEY_MASK=key_mask,
        KV_HEADS=kv_heads,
        GROUP=heads // kv_heads,
        HEAD_DIM=head_dim,
        BLOCK_ROWS=plan.block_rows,
        BLOCK_KEYS=plan.block_keys,
        SPLIT=plan.splits > 1,
        OVERLAP=plan.overlap,
        num_warps=plan.warps,
        num_stages=plan.stages,
    )
    if plan.splits == 1:
        return attend

    def attend_apart(
        q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, _out: Any, partials: torch.Tensor, ranges: Any
    ) -> None:
        attend(q, k, v, partials, None, ranges)

    return with_merge(attend_apart, out, plan.splits, overlap=plan.overlap)


def with_merge(
    attend: Callable[..., None], out: torch.Tensor, splits: int, *, overlap: bool
) -> Callable[..., None]:
    """`attend`, which is given room for partial results in place of `lse`, and then their merge."""
    merge = _prepare_merge(out, splits, overlap)
    floats, no_floats = out.shape[:3].numel() * splits * (out.shape[3] + TRAILER), out.new_empty(0).float()

    def launch(
        q: torch.Tensor,
        k: torch.Tensor,
        v: torch.Tensor,
        out: torch.Tensor,
        lse: torch.Tensor | None,
        ranges: torch.Tensor | None,
    ) -> None:
        partials = no_floats.new_empty(floats)
        attend(q, k, v, out, partials, ranges)
        merge(partials, out, lse)

    return launch


def _prepare_merge(out: torch.Tensor, splits: int, overlap: bool) -> Launch:
    batch, heads, queries, head_dim = out.shape
    rows = batch * heads * queries
    block_rows = MERGE_ROWS if rows >= MANY_ROWS and splits <= 8 else 1
    block_splits = max(4 if block_rows == 1 else 2, triton.next_power_of_2(splits))
    block_dim = min(max(MERGE_ELEMENTS // block_splits, 32), head_dim)
    return Launch(
        merge_splits,
        (triton.cdiv(rows, block_rows), head_dim // block_dim),
        out.device,
        out_strides=out.stride()[:3],
        rows=rows,
        queries=queries,
        splits=splits,
        HEADS=heads,
        BLOCK_ROWS=block_rows,
        BLOCK_SPLITS=block_splits,
        HEAD_DIM=head_dim,
        BLOCK_DIM=block_dim,
        OVERLAP=overlap,
        num_warps=1 if block_splits <= 32 and block_rows == 1 else 4,  # one warp needs no barrier to reduce
        # AMD's backend refuses the option itself, even when it is false.
        **({"launch_pdl": True} if overlap else {}),
    )
