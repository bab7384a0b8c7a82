"""The forward pass: choose a kernel and a head grouping, allocate, launch."""

from collections.abc import Callable
from importlib import import_module
from math import ceil
from typing import Any

import torch

from ..decode_details.launch import prepare_split
from ..device import chip, runs_hopper
from ..inputs import (
    Extras,
    Scoring,
    check_qkv,
    check_triton_device,
    contiguous,
    empty_rows_like,
    resolve_scale,
    with_aligned_rows,
)
from ..launches import planned
from ..planner import TILE_ROWS, heads_per_group, heads_per_tile, key_splits, usable_cache_bytes
from .packing import token_spans

# Microseconds on an H200 at head size 128: to start and finish, and for an SM to take a tile past 128 keys.
_WHOLE_START, _WHOLE_STEP = 5.0, 1.2  # tiles of 128 rows
_SPLIT_START, _SPLIT_STEP, _MERGE = 4.0, 1.3, 3.0  # for each 64 rows


def variant(q: torch.Tensor, k: torch.Tensor) -> str:
    """The kernel that runs for these inputs: "hopper", "portable", or for few queries decode's, "split"."""
    (batch, heads, q_len, _), (_, kv_heads, kv_len, _) = q.shape, k.shape
    sharing, steps, processors = heads // kv_heads, ceil(kv_len / 128), chip(q.device).processors
    hopper, board = runs_hopper(q.device), chip(q.device).name
    fold = heads_per_tile(sharing=sharing, q_len=q_len) if hopper else 1
    tiles = batch * heads // fold * ceil(q_len * fold / TILE_ROWS)
    splits = (
        key_splits(tiles=tiles, kv_shape=k.shape, processors=processors, board=board)
        if hopper and tiles
        else 1
    )
    whole_steps = ceil(tiles / processors) * ceil(steps / splits)
    whole = _WHOLE_START + whole_steps * _WHOLE_STEP + (_MERGE if splits > 1 else 0)
    split_steps = max(batch * kv_heads * ceil(sharing * q_len / 64) * steps / processors, 1)
    split = _SPLIT_START + split_steps * _SPLIT_STEP + (_MERGE if steps > 1 else 0)
    if sharing * q_len <= 64 or split < whole:
        return "split"
    return "hopper" if hopper else "portable"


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
    scale: float | None,
    ranges: torch.Tensor | None = None,
    window: int | None = None,
    sequences: torch.Tensor | None = None,
    softcap: float | None = None,
    sinks: torch.Tensor | None = None,
    keep_lse: bool = False,
    group: int | None = None,
    kernel: str | None = None,
) -> tuple[torch.Tensor, Any]:
    """Attention with a positive scale. Q, K and V are checked the first time that their layout is seen.

    Returns the output and, if kept, each row's log2 of its sum of exponentials (+inf if it sees no key).
    `ranges` is as `tiles.request_band` reads it. `group` and `kernel` override the planner and `variant`.
    """
    spans = None if sequences is None else token_spans(sequences, k.shape[2])
    tensors = q, k, v, contiguous(ranges), spans, contiguous(sinks)
    return _plan(tensors, causal, scale, window, softcap, keep_lse, group, kernel)(*tensors)


@planned
def _plan(
    tensors: tuple[Any, ...],
    causal: bool,
    scale: float | None,
    window: int | None,
    softcap: float | None,
    keep_lse: bool,
    group: int | None,
    kernel: str | None,
) -> Callable[..., tuple[torch.Tensor, Any]]:
    inputs, extras = tensors[:3], Extras(*tensors[3:])
    check_qkv(*inputs)
    check_triton_device(inputs[0])
    q, k, v = map(with_aligned_rows, inputs)
    copies = any(aligned is not x for aligned, x in zip((q, k, v), inputs, strict=True))
    out = empty_rows_like(inputs[0], v.shape[3])
    layout, rows = (out.shape, out.stride()), q.shape[:3]
    scoring = Scoring(causal, resolve_scale(scale, q.shape[3]), window, softcap)
    launch: Callable[..., None]
    if q.numel() == 0 or k.numel() == 0:
        launch = _attend_to_nothing
    elif (kernel := kernel or variant(q, k[:, :, : scoring.reach(q.shape[2], k.shape[2])])) == "split":
        launch = prepare_split(q, k, v, out, scoring, extras)
    else:
        prepare = import_module(f".forward_{kernel}", __package__).prepare
        launch = prepare(q, k, v, out, scoring, extras, keep_lse=keep_lse, group=group or planned_group(q, k))

    def run(q: torch.Tensor, k: torch.Tensor, v: torch.Tensor, *extras: Any) -> tuple[torch.Tensor, Any]:
        out = q.new_empty_strided(*layout)
        lse = q.new_empty(rows, dtype=torch.float32) if keep_lse else None
        if copies:
            q, k, v = map(with_aligned_rows, (q, k, v))
        launch(q, k, v, out, lse, *extras)
        return out, lse

    return run


def _attend_to_nothing(_q: Any, _k: Any, _v: Any, out: torch.Tensor, lse: Any, *_extras: Any) -> None:
    out.zero_()
    if lse is not None:
        lse.fill_(torch.inf)
