"""What the ranks reported, as the cases and tables of a moe-dispatch record."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from math import isfinite
from statistics import fmean, median

from gatebook import Arm, Attachment, Case, Metric, Section
from gatebook_kernels.moe import dispatch_bytes
from gatebook_kernels.moe.cost import Deployment, Link, project

from .experiment import RankReport, TrialOutcome, spread_over
from .plan import CountedCase


def _case(params: Mapping[str, int | str], values: Mapping[str, Metric]) -> Case:
    """The ranks have done the measuring, so the arm has nothing left to do but hold their figures."""
    return Case(params, arms={"gatebook": Arm(lambda: None, values=values, checked=False)}, timer="none")


def _bytes(count: float) -> Metric:
    return Metric(round(count), "B", "neither")


def counted_case(case: CountedCase, outcomes: Sequence[TrialOutcome], pricing: str) -> Case:
    layer = case.layer
    # The mistake: dispatch is charged for the whole replica's batch, as if DP split heads.
    priced = replace(layer, attn_dp=1) if pricing == "replica" else layer
    dispatch = [outcome.traffic.dispatch for outcome in outcomes]
    across_ranks = max if layer.copies == "expert" else fmean
    busiest = max(outcome.requests for outcome in outcomes)
    # A projection is for a rank with the most requests, so expected values are held against those only.
    leaving = fmean(o.traffic.dispatch.left for o in outcomes if o.requests == busiest)
    errors = [outcome.error if isfinite(outcome.error) else 1.0 for outcome in outcomes]
    values = {
        "projected_bytes": _bytes(_dispatch_bytes(priced)),
        "counted_bytes": _bytes(across_ranks([each.sent for each in dispatch])),
        "projected_combine_bytes": _bytes(project(layer).combine),
        "counted_combine_bytes": _bytes(across_ranks([o.traffic.combine.received for o in outcomes])),
        "projected_leaving_bytes": _bytes(project(layer).leaving),
        "counted_leaving_bytes": _bytes(leaving),
        "most_received_bytes": _bytes(max(each.received for each in dispatch)),
        "error": Metric(max(errors)),
    }
    return _case(case.params, values)


def _dispatch_bytes(layer: Deployment) -> float:
    """By the public formula wherever it applies, since that is the one that planners call."""
    if layer.copies == "rank" or layer.out.scale_block:
        return project(layer).dispatch
    return dispatch_bytes(
        batch=layer.batch,
        tokens=layer.tokens,
        hidden=layer.hidden,
        top_k=layer.top_k,
        attn_dp=layer.attn_dp,
        bytes_per_element=layer.out.bytes_per_element,
    )


def timed_cases(layers: Sequence[Deployment], reports: Sequence[RankReport]) -> Iterator[Case]:
    members = reports[0].timed_ranks
    sizes = [project(spread_over(layer, len(members))).leaving for layer in layers]
    # A collective is over when its slowest rank is.
    samples = [
        [max(each_rank) for each_rank in zip(*(reports[rank].seconds[size] for rank in members), strict=True)]
        for size in range(len(layers))
    ]
    link = Link.fit(sizes[::2], [median(rounds) for rounds in samples[::2]])
    fitted = {"latency": Metric(link.latency, "s")}
    if isfinite(link.bandwidth):
        fitted["link_bandwidth"] = Metric(link.bandwidth, "B/s", "higher")
    yield _case({"link": "fit", "ranks": len(members)}, fitted)
    for index, (layer, size, rounds) in enumerate(zip(layers, sizes, samples, strict=True)):
        values = {
            "time": Metric([float(f"{seconds:.6g}") for seconds in rounds], "s"),
            "projected_time": Metric(link.seconds(size), "s", "neither"),
            "projected_leaving_bytes": _bytes(size),
        }
        # Ranks that share a core time the scheduler; with no error stored, the rule has no verdict.
        if not reports[0].timed_crowded:
            values["time_error"] = Metric(abs(link.seconds(size) / median(rounds) - 1), "share")
        yield _case({"size": "held-out" if index % 2 else "fitted", "tokens": layer.tokens}, values)


def every_rank(cases: Sequence[CountedCase], reports: Sequence[RankReport]) -> Iterator[Section | Attachment]:
    lines = [
        "| Case | " + " | ".join(f"Rank {rank}" for rank in range(len(reports))) + " |",
        "|---|" + "--:|" * len(reports),
    ]
    for index, case in enumerate(cases):
        label = ", ".join(f"{key}={value}" for key, value in case.params.items())
        sent = (f"{report.outcomes[index].traffic.dispatch.sent:,}" for report in reports)
        lines.append(f"| {label} | {' | '.join(sent)} |")
    note = "Bytes in each rank's dispatch buffer. `ranks.json` holds every other count and time of each rank."
    yield Section("Every rank", note + "\n\n" + "\n".join(lines))
    figures = {"cases": [case.params for case in cases], "ranks": [asdict(report) for report in reports]}
    yield Attachment("ranks.json", json.dumps(figures) + "\n")
