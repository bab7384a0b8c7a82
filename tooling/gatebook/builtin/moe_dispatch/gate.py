"""A mixture-of-experts layer's projected all-to-all cost, held against the bytes that its ranks exchange."""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, PositiveInt

from gatebook import Environment, NotMeasured, UserError, bound, gate
from gatebook_kernels.moe.cost import WIRES, Copies, Deployment

from .findings import findings
from .plan import SKEWS, TIMED_ROUNDS, TIMED_TOKENS, counted_cases, default_attn_dp

if TYPE_CHECKING:
    from .experiment import RankReport

CPU_RANKS = 8  # what attention DP 8 needs
# Each copy of a result is rounded to bf16 on its way back. A copy that went astray is off by far more.
LAYER_TOLERANCE = 2**-7


def _ranks(asked: int | None, device: str) -> int:
    import torch

    from .launch import torchrun_place

    gpus = torch.cuda.device_count() if device == "cuda" else None
    if place := torchrun_place():
        if asked not in (None, place[1]):
            raise UserError(f"--set ranks={asked}: torchrun started {place[1]}. Leave the option out.")
        ranks, here = place[1], int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    else:
        ranks = here = asked or gpus or CPU_RANKS
    if gpus is not None and here > gpus:
        raise UserError(
            f"{here} ranks need a GPU each, and this machine has {gpus}. Use fewer, or --device cpu."
        )
    return ranks


def rules(
    device: str, quick: bool, ranks: int | None, copies: Sequence[str], routing: Sequence[str], timed: bool
) -> list[Any]:
    def agrees(label: str, what: str, within: float, **where: str) -> Any:
        return bound(
            f"projected_{what}",
            arm="gatebook",
            relative_to=f"counted_{what}",
            at_least=1 - within,
            at_most=1 + within,
            where=where,
            label=f"{label}, projected against counted",
        )

    found = []
    if "expert" in copies:
        found += [
            agrees("Dispatch bytes", "bytes", 0, copies="expert"),
            agrees("Combine bytes", "combine_bytes", 0, copies="expert"),
        ]
    if "rank" in copies and "uniform" in routing:
        found.append(agrees("Bytes with a copy a rank", "bytes", 0.02, copies="rank", routing="uniform"))
    every, label = {"copies": list(copies)}, "Error against the one-process layer"
    found.append(bound("error", arm="gatebook", at_most=LAYER_TOLERANCE, where=every, label=label))
    # A quick run has too few sizes and rounds to judge time; it only reports it.
    if timed and not quick and _ranks(ranks, device) > 1:
        held_out, label = {"size": "held-out"}, "Error of the projected time"
        found.append(
            bound("time_error", arm="gatebook", at_most=0.25, where=held_out, across="median", label=label)
        )
    return found


def _setting(
    device: str, reports: Sequence["RankReport"], was_timed: bool
) -> Iterator[Environment | NotMeasured]:
    first = reports[0]
    yield Environment(
        {
            "backend": "nccl" if device == "cuda" else "gloo",
            "ranks": len(reports),
            "machines": first.machines,
            "ranks_outnumber_cores": first.crowded,
            "timed_ranks": len(first.timed_ranks) if was_timed else 0,
            "timed_ranks_outnumber_cores": was_timed and first.timed_crowded,
        }
    )
    if device != "cuda" or len(reports) == 1:
        yield NotMeasured("Several GPUs: this record says nothing about NVLink or InfiniBand.")
    if not was_timed:
        yield NotMeasured("Time: it needs two ranks or more, and the option timed.")
    elif device != "cuda" and first.machines == 1:
        yield NotMeasured("A real interconnect: the times are those of sockets within one machine.")


@gate(
    "Does the projected cost of an MoE layer's all-to-all match the bytes that its ranks really send?",
    title="MoE dispatch",
    rules=rules,
    findings=findings,
    needs=["torch"],
)
def moe_dispatch(
    device: str,
    quick: bool,
    pricing: Literal["rank", "replica"] = "rank",
    ranks: PositiveInt | None = None,
    attn_dp: tuple[PositiveInt, ...] | None = None,
    batch: tuple[PositiveInt, ...] = (64, 13, 3),
    tokens: PositiveInt = 1,
    hidden: PositiveInt = 6144,
    experts: PositiveInt = 64,
    top_k: PositiveInt = 8,
    routing: tuple[Literal["uniform", "skewed"], ...] = ("uniform", "skewed"),
    copies: tuple[Copies, ...] = ("expert", "rank"),
    wire: tuple[Literal["bf16", "fp8"], ...] = ("bf16", "fp8"),
    timed: bool = True,
    timeout: Annotated[float, Field(gt=0, le=86_400)] = 60,
) -> Iterator[Any]:
    from .cases import counted_case, every_rank, timed_cases
    from .experiment import Trial, run_experiment
    from .launch import run_locally, run_under_torchrun, torchrun_place

    ranks = _ranks(ranks, device)
    if pricing == "replica" and ranks == 1:
        raise UserError(
            "With one rank both pricings agree. Use two ranks or more, such as with --device cpu."
        )
    try:
        base = Deployment(batch[0], tokens, hidden, top_k, experts, ranks)
        grid = counted_cases(base, attn_dp or default_attn_dp(ranks), batch, routing, copies, wire)
        cases = list(dict.fromkeys(grid))
    except ValueError as error:
        raise UserError(f"{error}.") from None
    sizes = TIMED_TOKENS[quick] if timed and ranks > 1 else ()
    layers = [replace(base, tokens=size, out=WIRES[wire[0]]) for size in sizes]

    trials = [Trial(case.layer, SKEWS[case.routing]) for case in cases]
    work = partial(run_experiment, trials=trials, timed=layers, rounds=TIMED_ROUNDS[quick])
    if place := torchrun_place():
        reports = run_under_torchrun(work, device=device, limit=timeout)
        if place[0] != 0:
            sys.exit(0)  # rank 0 writes the one record
    else:
        reports = run_locally(work, ranks=ranks, device=device, limit=timeout)

    yield from _setting(device, reports, was_timed=bool(layers))
    for index, case in enumerate(cases):
        yield counted_case(case, [report.outcomes[index] for report in reports], pricing)
    if layers:
        yield from timed_cases(layers, reports)
    yield from every_rank(cases, reports)
