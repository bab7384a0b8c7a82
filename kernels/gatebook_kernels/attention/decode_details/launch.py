"""Launches split-KV attention: on a GPU, or on CPU tensors in Triton's interpreter."""

from collections.abc import Callable
from math import gcd
from typing import Any

import torch
import triton

from ..device import chip
from ..inputs import Extras, Scoring, contiguous, resolve_scale
from ..launches import KernelLaunch
from .kernels import TRAILER, attend_split, merge_splits
from .plan import DecodePlan, plan_decode

MERGE_ELEMENTS = 512  # slices × columns that one program merges, where that leaves it 32 columns or more
MANY_ROWS, MERGE_ROWS = 2048, 16  # with so many, starting a program for each takes longer than merging


def plan_for(q: torch.Tensor, k: torch.Tensor, *, ragged: bool = False) -> DecodePlan:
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
    window: int | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
    plan: DecodePlan | None = None,
) -> torch.Tensor:
    """`decode` on inputs already checked. `lengths` may be a mask of keys, as in `api.attend`."""
    scoring = Scoring(True, resolve_scale(scale, q.shape[3]), window, softcap)
    return prepare_decode(q, k, v, lengths, scoring, plan)(q, k, v, lengths, sinks)


def prepare_decode(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    lengths: torch.Tensor | None,
    scoring: Scoring,
    plan: DecodePlan | None = None,
) -> Callable[..., torch.Tensor]:
    """`split_kv_decode` as a function of (q, k, v, lengths, sinks), for tensors laid out like these."""
    copies, shape = any(x.stride(3) != 1 for x in (q, k, v)), (*q.shape[:3], v.shape[3])
    launch = prepare_split(
        _with_rows(q), _with_rows(k), _with_rows(v), q.new_empty(shape), scoring, Extras(lengths), plan
    )

    def run(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, lengths: Any, sinks: Any) -> torch.Tensor:
        out = q.new_empty(shape)
        if copies:
            q, k, v = map(_with_rows, (q, k, v))
        launch(q, k, v, out, None, contiguous(lengths), None, contiguous(sinks))
        return out

    return run


def _with_rows(x: torch.Tensor) -> torch.Tensor:
    return x if x.stride(3) == 1 else x.contiguous()


def prepare_split(
    q: torch.Tensor,
    k: torch.Tensor,
    v: torch.Tensor,
    out: torch.Tensor,
    scoring: Scoring,
    extras: Extras,
    plan: DecodePlan | None = None,
) -> Callable[..., None]:
    """A function of (q, k, v, out, lse, *extras) that launches the kernels on tensors laid out like these."""
    batch, heads, queries, head_dim = q.shape
    _, kv_heads, keys, _ = k.shape
    plan = plan or plan_for(q, k[:, :, : scoring.reach(queries, keys)], ragged=extras.columns > 0)
    key_mask = extras.columns > 0 and extras.ranges.dtype == torch.bool
    row_blocks = triton.cdiv(heads // kv_heads * queries, plan.block_rows)
    attend = KernelLaunch(
        attend_split,
        (batch * kv_heads * row_blocks, plan.splits),
        q.device,
        strides=tuple(x.stride()[:3] for x in (q, k, v, out)),
        queries=queries,
        row_blocks=row_blocks,
        keys=keys,
        **scoring.arguments(queries, keys),
        ROWS_DIFFER=queries > 1 and (scoring.causal or extras.columns > 2 or extras.spans is not None),
        COLUMNS=0 if key_mask else extras.columns,
        KEY_MASK=key_mask,
        KV_HEADS=kv_heads,
        GROUP=heads // kv_heads,
        HEAD_DIM=head_dim,
        V_DIM=v.shape[3],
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
        q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, _out: Any, partials: torch.Tensor, *extras: Any
    ) -> None:
        attend(q, k, v, partials, None, *extras)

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
        ranges: Any,
        spans: Any,
        sinks: Any,
    ) -> None:
        partials = no_floats.new_empty(floats)
        attend(q, k, v, out, partials, ranges, spans, None)
        merge(partials, out, lse, sinks)

    return launch


def _prepare_merge(out: torch.Tensor, splits: int, overlap: bool) -> KernelLaunch:
    batch, heads, queries, head_dim = out.shape
    rows = batch * heads * queries
    block_rows = MERGE_ROWS if rows >= MANY_ROWS and splits <= 8 else 1
    block_splits = max(4 if block_rows == 1 else 2, triton.next_power_of_2(splits))
    block_dim = gcd(max(MERGE_ELEMENTS // block_splits, 32), head_dim)
    return KernelLaunch(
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
