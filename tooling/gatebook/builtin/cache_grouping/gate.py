"""One attention kernel in several orders of work: what keeping K and V in the last-level cache is worth."""

from collections.abc import Iterator
from typing import Any, Literal

from gatebook import Arm, Case, Metric, NotMeasured, Results, UserError, bound, gate, speedup

from ..attention.shared import use_interpreter
from ..prefill_attention.work import ERROR_LIMIT, Work

SWEEP = (2, 4, 8, 16, 32)
FITS = (1, 8, 2048)  # batch, heads and length: 8 MiB of K and V
HEAD_SIZE = 128
FAR = {"working_set": "large"}


def _sweep(heads: int) -> dict[str, int]:
    """The controls and the sweep, as group sizes by arm."""
    return {"cache-blind": heads, "one-head": 1} | {f"group-{size}": size for size in SWEEP if size < heads}


def rules(device: str, batch: int, heads: int) -> list[Any]:
    accurate = bound("error", at_most=ERROR_LIMIT)
    if device != "cuda":
        return [accurate]
    others = [arm for arm in _sweep(batch * heads) if arm != "cache-blind"]
    return [
        speedup("gatebook", over="cache-blind", at_least=1.4, where=FAR),
        # Within 3% of the best group size is within 3% of each.
        *(speedup("gatebook", over=arm, at_least=1 / 1.03, where=FAR) for arm in others),
        accurate,
    ]


def findings(results: Results) -> Iterator[str]:
    for case in reversed(list(results.cases())):
        blind, single = (case.speedup("gatebook", over=arm) for arm in ("cache-blind", "one-head"))
        size, cache, group = map(case.value, ("kv_bytes", "cache_bytes", "planned_group"))
        if blind and single and size and cache and group:
            yield (
                f"With {size.short} of K and V and a cache of {cache.short}, the planner's groups of "
                f"{group.value:.0f} are {blind} as fast as the cache-blind order, and {single} as fast as "
                "one head at a time, which is the usual order."
            )


@gate(
    "Is attention faster when only as many heads run together as keep their K and V in the last-level cache?",
    title="Cache-aware head grouping",
    rules=rules,
    findings=findings,
    needs=("torch", "triton"),
)
def cache_grouping(
    device: str,
    quick: bool,
    batch: int = 4,
    heads: int = 32,
    length: int = 16384,
    kernel: Literal["best", "portable"] = "best",
) -> Iterator[Case | NotMeasured]:
    if min(batch, heads, length) < 1:
        raise UserError("batch, heads and length must be positive, as in --set length=16384.")
    if device == "cuda":
        shapes = {
            "small": FITS,
            "medium": (batch, heads, max(1, length // 4)),
            "large": (batch, heads, length),
        }
    else:
        use_interpreter()
        yield NotMeasured("Speed: with no GPU, each order is only checked, in Triton's interpreter.")
        shapes = {"small": (1, 2, 64), "medium": (1, 3, 130), "large": (1, 5, 130)}
    for name, shape in shapes.items():
        if name != "medium" or not quick:
            yield _case(name, shape, device, None if kernel == "best" else kernel)


def _case(name: str, shape: tuple[int, int, int], device: str, kernel: str | None) -> Case:
    from gatebook_kernels.attention.device import chip
    from gatebook_kernels.attention.planner import last_level_cache_bytes
    from gatebook_kernels.attention.prefill_details.forward import forward, planned_group, variant

    batch, heads, length = shape
    work = Work.random((*shape, HEAD_SIZE), "bf16" if device == "cuda" else "fp16", device, causal=True)
    q, k, v = work.q, work.k, work.v
    planned = planned_group(q, k)

    def arm(group: int) -> Arm:
        return Arm(
            lambda: forward(q, k, v, causal=True, scale=HEAD_SIZE**-0.5, group=group, kernel=kernel)[0],
            variant=f"{kernel or variant(q, k)}, groups of {group}",
        )

    return Case(
        {"working_set": name, "batch": batch, "heads": heads, "length": length},
        {name: arm(group) for name, group in ({"gatebook": planned} | _sweep(batch * heads)).items()},
        flops=work.flops,
        values={
            "kv_bytes": Metric(k.nbytes + v.nbytes, "B", "neither"),
            "cache_bytes": Metric(last_level_cache_bytes(chip(q.device)), "B", "neither"),
            "planned_group": Metric(planned, better="neither"),
        },
        timer="auto" if device == "cuda" else "none",
        seconds=3.0 if name == "large" else 0.6,
        **work.output_check(),
    )
