"""A mixture-of-experts layer in one process, and the same layer with its experts spread over ranks."""

from dataclasses import dataclass

import torch
from torch.nn.functional import pad, silu

from .cost import Copies, Wire
from .group import Counted, Group

_DTYPES = {1: torch.float8_e4m3fn, 2: torch.bfloat16, 4: torch.float32}


@dataclass(frozen=True)
class Routing:
    experts: torch.Tensor  # [tokens, top_k], distinct within a token
    weights: torch.Tensor  # [tokens, top_k], summing to 1


def route(logits: torch.Tensor, top_k: int) -> Routing:
    best, experts = logits.topk(top_k, dim=-1)
    return Routing(experts, best.softmax(-1))


@dataclass(frozen=True)
class Experts:
    up: torch.Tensor  # [experts, hidden, inner]
    down: torch.Tensor  # [experts, inner, hidden]

    def __len__(self) -> int:
        return len(self.up)

    def shard(self, rank: int, ranks: int) -> "Experts":
        return Experts(self.up.chunk(ranks)[rank], self.down.chunk(ranks)[rank])

    def mix(self, x: torch.Tensor, routing: Routing) -> torch.Tensor:
        """The layer in one process. Expert numbers outside this set add nothing."""
        out = torch.zeros_like(x)
        for expert in range(len(self)):
            token, choice = torch.where(routing.experts == expert)
            y = silu(x[token] @ self.up[expert]) @ self.down[expert]
            out.index_add_(0, token, y.mul_(routing.weights[token, choice, None]))
        return out


def encode(x: torch.Tensor, wire: Wire) -> torch.Tensor:
    """fp32 tokens as rows of bytes: the elements, then any scales, then any header (left blank)."""
    dtype = _DTYPES[wire.bytes_per_element]
    if wire.scale_block is None:
        rows = x.to(dtype).view(torch.uint8)
    else:
        hidden, largest = x.shape[1], torch.finfo(dtype).max
        blocks = pad(x, (0, -hidden % wire.scale_block)).unflatten(1, (-1, wire.scale_block))
        scales = (blocks.abs().amax(-1) / largest).clamp_min(torch.finfo(torch.float32).tiny)
        # A cast to FP8 does not saturate.
        elements = (blocks / scales[..., None]).clamp(-largest, largest).flatten(1)[:, :hidden].to(dtype)
        rows = torch.cat([elements.view(torch.uint8), scales.view(torch.uint8)], dim=1)
    return pad(rows, (0, wire.header_bytes)) if wire.header_bytes else rows


def decode(rows: torch.Tensor, wire: Wire, hidden: int) -> torch.Tensor:
    element_bytes = hidden * wire.bytes_per_element
    x = _columns(rows, 0, element_bytes, _DTYPES[wire.bytes_per_element]).float()
    if wire.scale_block is None:
        return x
    scales = _columns(rows, element_bytes, rows.shape[1] - wire.header_bytes, torch.float32)
    return x * scales.repeat_interleave(wire.scale_block, dim=1)[:, :hidden]


def _columns(rows: torch.Tensor, start: int, stop: int, dtype: torch.dtype) -> torch.Tensor:
    # Always a fresh buffer: a slice of one row counts as contiguous even where it is misaligned for `dtype`.
    columns = rows.new_empty(len(rows), (stop - start) // dtype.itemsize, dtype=dtype)
    columns.view(torch.uint8).copy_(rows[:, start:stop])
    return columns


@dataclass(frozen=True)
class Packing:
    """The copies that a rank sends, ordered by destination."""

    tokens: torch.Tensor  # [copies]: which token each is
    routing: Routing  # [copies, 1 or top_k]: what it needs there, by the destination's own expert numbers
    counts: list[int]  # copies for each rank


def pack(routing: Routing, copies: Copies, ranks: int, experts_per_rank: int) -> Packing:
    homes = routing.experts // experts_per_rank
    if copies == "expert":
        destination, order = homes.flatten().sort(stable=True)
        tokens = order // homes.shape[1]
        experts, weights = routing.experts.flatten()[order, None], routing.weights.flatten()[order, None]
    else:
        needed = homes.new_zeros(len(homes), ranks).scatter_(1, homes, 1)
        destination, tokens = torch.where(needed.T)
        experts, weights = routing.experts[tokens], routing.weights[tokens]
    local = experts - destination[:, None] * experts_per_rank
    return Packing(tokens, Routing(local, weights), destination.bincount(minlength=ranks).tolist())


def exchange_counts(group: Group, counts: list[int]) -> tuple[list[int], Counted]:
    """How many copies each rank is about to send to this one."""
    one_each = [1] * group.size
    incoming, counted = group.all_to_all(torch.tensor(counts, device=group.device), one_each, one_each)
    return incoming.tolist(), counted


@dataclass(frozen=True)
class Traffic:
    dispatch: Counted
    combine: Counted
    routing_bytes: int  # counts, expert numbers and weights sent; the projection leaves these out


def expert_parallel(
    group: Group, x: torch.Tensor, routing: Routing, shard: Experts, *, copies: Copies, out: Wire, back: Wire
) -> tuple[torch.Tensor, Traffic]:
    """`Experts.mix` for this rank's tokens `x`, which may be none, when it holds only `shard`."""
    hidden = x.shape[1]
    packing = pack(routing, copies, group.size, len(shard))
    outgoing = packing.counts
    incoming, counts_sent = exchange_counts(group, outgoing)
    experts, experts_sent = group.all_to_all(packing.routing.experts.int(), outgoing, incoming)
    weights, weights_sent = group.all_to_all(packing.routing.weights, outgoing, incoming)

    arrived, dispatch = group.all_to_all(encode(x, out)[packing.tokens], outgoing, incoming)
    # Weighted where the experts are, so that one copy in is one row back even if it met several.
    results = shard.mix(decode(arrived, out, hidden), Routing(experts, weights))
    returned, combine = group.all_to_all(encode(results, back), incoming, outgoing)

    y = torch.zeros_like(x).index_add_(0, packing.tokens, decode(returned, back, hidden))
    return y, Traffic(dispatch, combine, counts_sent.sent + experts_sent.sent + weights_sent.sent)
