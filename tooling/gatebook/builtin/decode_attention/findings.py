"""The decode-attention gate's findings, each made from the stored numbers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gatebook import CaseResults, Figure, Results

CLAIMED = 1.10  # the low end of the claimed 10–12%
CLEAR = 1.03
TARGET_KEYS = 1024  # the CPU kernel's targets hold from here on
PAIRS = {
    "With a row for each query head": ("unfused", "flash"),
    "With query heads folded on both sides": ("unfused-folded", "flash-folded"),
}


def side(ratio: Figure, threshold: float) -> int:
    """1 if the whole interval is above the threshold, -1 if it is below, else 0."""
    low, high = ratio.bounds or (-float("inf"), float("inf"))
    return 1 if low > threshold else -1 if high < threshold else 0


def claim(ratios: Sequence[Figure]) -> str:
    sides = [side(ratio, CLAIMED) for ratio in ratios]
    holds, fails, open_ = sides.count(1), sides.count(-1), sides.count(0)
    if holds == len(sides):
        answer = "holds on this machine"
    elif holds:
        answer = "holds only in part on this machine"
    elif fails > open_:
        answer = "does not hold on this machine"
    else:
        answer = "is not settled by this run"
    return (
        f"**{answer}**: the lead is 10% or more in {holds} of {len(sides)} cases, less than that in {fails}, "
        f"and too close to tell in {open_}"
    )


def winner(ratios: Sequence[Figure]) -> str:
    """Unfused over tiled. A lead counts when its whole interval is beyond `CLEAR`."""
    unfused = sum(side(ratio, CLEAR) == 1 for ratio in ratios)
    tiled = sum(side(ratio, 1 / CLEAR) == -1 for ratio in ratios)
    answer = (
        "each wins somewhere"
        if unfused and tiled
        else "unfused wins"
        if unfused
        else "tiled wins"
        if tiled
        else "neither wins"
    )
    return (
        f"**{answer}**: unfused leads by {CLEAR - 1:.0%} or more in {unfused} of {len(ratios)} cases, "
        f"and tiled in {tiled}"
    )


def crossover(by_keys: Sequence[tuple[int, Figure]]) -> str:
    """Where the lead changes hands. A length whose interval includes a tie is no one's."""
    leads = [(keys, lead) for keys, ratio in sorted(by_keys, key=lambda x: x[0]) if (lead := side(ratio, 1))]
    if not leads:
        return "neither is clearly ahead at any length, so no crossover can be placed"
    names = {1: "the two GEMMs", -1: "flash"}
    changes = [
        f"between {before:,} and {after:,} keys, to {names[lead]}"
        for (before, earlier), (after, lead) in pairwise(leads)
        if lead != earlier
    ]
    if changes:
        return "the lead crosses over " + ", and ".join(changes)
    where = "every length" if len(leads) == len(by_keys) else f"{len(leads)} of {len(by_keys)} lengths"
    rest = "" if len(leads) == len(by_keys) else ", and to neither at the rest"
    return f"there is no crossover: the lead goes to {names[leads[0][1]]} at {where}{rest}"


def _ratios(cases: Sequence[CaseResults], arm: str, over: str) -> list[tuple[CaseResults, Figure]]:
    return [(case, ratio) for case in cases if (ratio := case.speedup(arm, over=over))]


def _span(ratios: Sequence[tuple[CaseResults, Figure]]) -> str:
    figures = sorted((ratio for _, ratio in ratios), key=lambda figure: figure.value)
    return str(figures[0]) if len(figures) == 1 else f"{figures[0].short} to {figures[-1].short}"


def _crossovers(ratios: Sequence[tuple[CaseResults, Figure]]) -> Iterator[str]:
    series: dict[str, list[tuple[int, Figure]]] = {}
    for case, ratio in ratios:
        name = f"In layout {case.params['layout']} at batch {case.params['batch']}"
        series.setdefault(name, []).append((int(case.params["keys"]), ratio))
    return (f"{name}, {crossover(points)}." for name, points in series.items())


def _cpu_findings(results: Results) -> Iterator[str]:
    heads, kv_heads = results.options["heads"], results.options["kv_heads"]
    cases = results.cases(kv_heads=kv_heads)
    for how, (unfused, flash) in PAIRS.items():
        if ratios := _ratios(cases, unfused, flash):
            yield (
                f"{how}, the claim that two GEMMs beat flash attention by 10–12% at decode "
                f"{claim([ratio for _, ratio in ratios])}. `{unfused}` runs at {_span(ratios)} the speed of "
                f"`{flash}`. {' '.join(_crossovers(ratios))}"
            )
    if heads != kv_heads and (ratios := _ratios(results.cases(kv_heads=heads), "unfused", "flash")):
        yield (
            "Without grouping, where nothing can be folded, "
            f"`unfused` runs at {_span(ratios)} the speed of `flash`."
        )
    if ratios := _ratios(cases, "gatebook", "flash"):
        yield f"`gatebook` runs at {_span(ratios)} the speed of `flash`, which is PyTorch's default here."
    if ratios := _ratios(cases, "gatebook-unfused", "gatebook"):
        yield (
            f"With both tuned, {winner([ratio for _, ratio in ratios])}. "
            f"`gatebook-unfused` runs at {_span(ratios)} the speed of `gatebook`."
        )
    for dtype in ("float32", "bfloat16"):
        long = [
            case
            for case in cases
            if case.params["dtype"] == dtype and int(case.params["keys"]) >= TARGET_KEYS
        ]
        if (ratios := _ratios(long, "read", "gatebook")) and (floors := _ratios(long, "read", "multiply")):
            yield (
                f"In {dtype} from {TARGET_KEYS:,} keys, `gatebook` takes {_span(ratios)} the time of only "
                f"reading K and V. Its FLOPs alone, as an fp32 GEMM, take {_span(floors)} that time."
            )


def _cuda_findings(results: Results) -> Iterator[str]:
    for case in results.cases():
        # Read here, and not ahead of the loop: a finding rests on what was read since the one before.
        if not (ratio := case.speedup("gatebook", over="cudnn")):
            continue
        rate, share = case.figure("gatebook", "bandwidth"), case.share("gatebook", of="memory")
        reads = (
            f", and reads K and V at {rate.short}, {share.short} of copy bandwidth" if rate and share else ""
        )
        shape = f"batch {case.params['batch']} × {case.params['keys']:,} keys"
        yield f"At {shape}, `gatebook` runs at {ratio} the speed of `cudnn`{reads}."


def findings(results: Results) -> Iterator[str]:
    on_cuda = results.environment.get("device_type") == "cuda"
    yield from _cuda_findings(results) if on_cuda else _cpu_findings(results)
