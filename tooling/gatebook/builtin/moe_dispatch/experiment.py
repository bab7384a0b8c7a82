"""What every rank does in a run: seeded layers whose bytes are counted, then timed all-to-alls."""

import os
import socket
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import torch

from gatebook_kernels.moe.cost import Deployment
from gatebook_kernels.moe.group import Group
from gatebook_kernels.moe.layer import (
    Experts,
    Routing,
    Traffic,
    decode,
    encode,
    exchange_counts,
    expert_parallel,
    pack,
    route,
)

# The experts are there to be got right, not timed, so they are narrow.
EXPERT_WIDTH = 8
WARM_UP_ROUNDS = 2


@dataclass(frozen=True)
class Trial:
    deployment: Deployment
    skew: float = 0.0  # expert i is favoured as 1 / (i + 1) ** skew; 0 is uniform


@dataclass(frozen=True)
class TrialOutcome:
    """One rank's part in one trial."""

    requests: int
    traffic: Traffic
    error: float  # largest distance from the one-process layer, over that layer's largest value


@dataclass(frozen=True)
class RankReport:
    """One rank's part in a run."""

    outcomes: list[TrialOutcome]
    seconds: list[list[float]]  # [timed size][round]; empty on a rank that is not timed
    timed_ranks: list[int]
    machines: int
    crowded: bool  # on some machine, ranks outnumber cores
    timed_crowded: bool  # the timed ranks alone do
    cores: int


def run_experiment(
    group: Group, trials: Sequence[Trial], timed: Sequence[Deployment], rounds: int
) -> RankReport:
    """Count `trials` on all ranks, then time the dispatch of each of `timed` (one request a rank)."""
    outcomes = [run_trial(group, trial) for trial in trials]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    places = group.gather((socket.gethostname(), cores))
    # Ranks that take turns on a core time the scheduler. The first and last are the furthest apart.
    members = sorted({0, group.size - 1}) if _crowded(places) else list(range(group.size))
    return RankReport(
        outcomes=outcomes,
        seconds=_time_dispatch(group, members, timed, rounds) if len(members) > 1 else [],
        timed_ranks=members,
        machines=len({host for host, _ in places}),
        crowded=_crowded(places),
        timed_crowded=_crowded([places[rank] for rank in members]),
        cores=cores,
    )


def run_trial(group: Group, trial: Trial) -> TrialOutcome:
    layer = trial.deployment
    x, routing = _own_tokens(trial, group)
    experts = _experts(layer.experts, layer.hidden, group.device)
    shard = experts.shard(group.rank, group.size)
    y, traffic = expert_parallel(
        group, x, routing, shard, copies=layer.copies, out=layer.out, back=layer.back
    )
    # The reference starts from the same rounded tokens, so that FP8's error cannot hide a misrouted copy.
    expected = experts.mix(decode(encode(x, layer.out), layer.out, layer.hidden), routing)
    error = ((y - expected).abs().max() / expected.abs().max()).item() if len(x) else 0.0
    return TrialOutcome(len(x) // layer.tokens, traffic, error)


def spread_over(deployment: Deployment, ranks: int) -> Deployment:
    """`deployment` with one request on each of `ranks` ranks, and experts enough to divide among them."""
    experts = deployment.experts + -deployment.experts % ranks
    return replace(deployment, batch=ranks, attn_dp=ranks, ranks=ranks, experts=experts)


def _crowded(places: Sequence[tuple[str, int]]) -> bool:
    neighbours = Counter(host for host, _ in places)
    return any(neighbours[host] > cores for host, cores in places)


def _own_tokens(trial: Trial, group: Group) -> tuple[torch.Tensor, Routing]:
    """Requests are dealt to the DP groups like cards, and every rank of a group holds all of the group's."""
    layer = trial.deployment
    dp_group = group.rank // (group.size // layer.attn_dp)
    tokens = len(range(dp_group, layer.batch, layer.attn_dp)) * layer.tokens
    seeded = torch.Generator().manual_seed(1 + dp_group)
    popularity = -trial.skew * torch.arange(1, layer.experts + 1).log()
    logits = torch.randn(tokens, layer.experts, generator=seeded) + popularity
    x = torch.randn(tokens, layer.hidden, generator=seeded)
    return x.to(group.device), route(logits.to(group.device), layer.top_k)


@cache
def _experts(count: int, hidden: int, device: torch.device) -> Experts:
    seeded = torch.Generator().manual_seed(0)
    up = torch.randn(count, hidden, EXPERT_WIDTH, generator=seeded).div_(hidden**0.5)
    down = torch.randn(count, EXPERT_WIDTH, hidden, generator=seeded)
    return Experts(up.to(device), down.to(device))


def _time_dispatch(
    world: Group, members: list[int], timed: Sequence[Deployment], rounds: int
) -> list[list[float]]:
    group = world.subgroup(members)
    exchanges = [_Dispatch(group, spread_over(layer, group.size)) for layer in timed] if group else []
    samples = []
    for _ in range(WARM_UP_ROUNDS + rounds):
        # Every size in every round, so that drift in the machine does not pass for an effect of size.
        samples.append([exchange.seconds() for exchange in exchanges])
        world.barrier()  # the other ranks sleep here, a round at a time, well within the time limit
    return [list(size) for size in zip(*samples[WARM_UP_ROUNDS:], strict=True)]


class _Dispatch:
    """A routed and packed buffer, ready to be exchanged again and again."""

    def __init__(self, group: Group, layer: Deployment) -> None:
        x, routing = _own_tokens(Trial(layer), group)
        packing = pack(routing, layer.copies, group.size, layer.experts // group.size)
        self._group = group
        self._rows = encode(x, layer.out)[packing.tokens]
        self._counts = packing.counts, exchange_counts(group, packing.counts)[0]
        self._into, _ = group.all_to_all(self._rows, *self._counts)

    def seconds(self) -> float:
        self._group.barrier()
        start = time.perf_counter()
        self._group.all_to_all(self._rows, *self._counts, self._into)
        return time.perf_counter() - start
