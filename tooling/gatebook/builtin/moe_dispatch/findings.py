"""The moe-dispatch gate's findings, each made from the stored numbers."""

from collections.abc import Iterator
from statistics import median

from gatebook import CaseResults, Results


def _value(case: CaseResults, name: str) -> float:
    figure = case.figure("gatebook", name)
    assert figure is not None, f"every counted case stores {name}"
    return figure.value


def _factor(case: CaseResults) -> float:
    return _value(case, "projected_bytes") / _value(case, "counted_bytes")


def _per_expert(results: Results) -> Iterator[str]:
    cases = results.cases(copies="expert")
    if not cases:
        return
    wrong = [case for case in cases if _factor(case) != 1]
    if not wrong:
        yield (
            "With a copy for each expert, projected bytes equal the busiest rank's counted bytes in "
            + (f"all {len(cases)} cases." if len(cases) > 1 else "the one case.")
        )
        return
    worst: dict[int, CaseResults] = {}
    for case in sorted(wrong, key=lambda case: -abs(_factor(case) - 1)):
        worst.setdefault(int(case.params["attn_dp"]), case)
    (dp, case), *others = sorted(worst.items(), reverse=True)
    text = (
        f"At attention DP {dp} and batch {case.params['batch']}, the projection is **{_factor(case):.3g}×** "
        f"what the busiest rank sent: {_value(case, 'projected_bytes'):,.0f} bytes against "
        f"{_value(case, 'counted_bytes'):,.0f} counted."
    )
    if others:
        text += f" It is up to {' and '.join(f'{_factor(case):.3g}× at DP {dp}' for dp, case in others)}."
    if results.options["pricing"] == "replica":
        text += (
            " It charges each rank for the whole replica's batch, but a rank holds ceil(batch ÷ DP) requests."
        )
    yield text


def _per_rank(results: Results) -> Iterator[str]:
    for case in results.cases(copies="rank"):
        caveat = " The formula assumes uniform routing, so no rule holds it to this."
        yield (
            f"With a copy for each destination rank and {case.params['routing']} routing, the projection is "
            f"{_factor(case):.3f}× the mean counted bytes."
            + (caveat if case.params["routing"] == "skewed" else "")
        )


def _skew(results: Results) -> Iterator[str]:
    cases = results.cases(copies="expert", routing="skewed")
    if cases and results.environment["ranks"] != 1:
        most = max(_value(case, "most_received_bytes") / _value(case, "counted_bytes") for case in cases)
        yield (
            f"Under skewed routing one rank receives up to {most:.2f}× what the busiest rank sends. "
            "The projection prices the sender only."
        )


def _time(results: Results) -> Iterator[str]:
    for fit in results.cases(link="fit"):
        latency, rate = (fit.figure("gatebook", name) for name in ("latency", "link_bandwidth"))
        link = f"a latency of {latency} and {f'a bandwidth of {rate}' if rate else 'no effect of size'}"
        held_out = results.cases(size="held-out")
        errors = [abs(_value(case, "projected_time") / _value(case, "time") - 1) for case in held_out]
        yield (
            f"Dispatch among {fit.params['ranks']} ranks fits {link}. On {len(errors)} sizes held out of "
            f"the fit, projected time is off by {median(errors):.1%} at the median and "
            f"{max(errors):.1%} at worst."
        )


def _crowding(results: Results) -> Iterator[str]:
    facts = results.environment
    if facts["ranks_outnumber_cores"]:
        text = (
            f"The {facts['ranks']} ranks outnumber the cores. That does not affect bytes, but the times of "
            "ranks that share cores say nothing about a real interconnect"
        )
        if not facts["timed_ranks"]:
            yield text + "."
        elif facts["timed_ranks_outnumber_cores"]:
            yield text + f", and even the {facts['timed_ranks']} timed ranks shared a core."
        else:
            yield text + f", so only {facts['timed_ranks']} ranks were timed, while the others slept."


def findings(results: Results) -> Iterator[str]:
    # Crowding comes first: it reads no figure, and would otherwise be taken to rest on the finding before.
    for part in (_crowding, _per_expert, _per_rank, _skew, _time):
        yield from part(results)
