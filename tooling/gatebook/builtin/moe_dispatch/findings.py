"""The moe-dispatch gate's findings, each made from the stored numbers."""

from collections.abc import Iterator

from gatebook import CaseResults, Results


def _value(case: CaseResults, name: str) -> float:
    figure = case.figure("gatebook", name)
    assert figure is not None, f"every counted case stores {name}"
    return figure.value


def _factor(case: CaseResults) -> float:
    return _value(case, "projected_bytes") / _value(case, "counted_bytes")


def _per_expert(results: Results) -> Iterator[str]:
    cases = results.cases(copies="expert")
    wrong = [case for case in cases if _factor(case) != 1]
    if not wrong:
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
    for case in results.cases(copies="rank", routing="skewed"):
        yield (
            f"With a copy for each rank, skewed routing makes the projection {_factor(case):.2f}× the bytes "
            "counted. The formula assumes uniform routing."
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
        yield f"Dispatch among {fit.params['ranks']} ranks fits {link}."


def _crowding(results: Results) -> Iterator[str]:
    facts = results.environment
    if facts["ranks_outnumber_cores"]:
        text = f"The {facts['ranks']} ranks outnumber the cores, which does not affect bytes."
        if facts["timed_ranks_outnumber_cores"]:
            text += f" Even the {facts['timed_ranks']} timed ranks shared a core."
        elif facts["timed_ranks"]:
            text += f" Only {facts['timed_ranks']} were timed, while the others slept."
        yield text


def findings(results: Results) -> Iterator[str]:
    # Crowding comes first: it reads no figure, and would otherwise be taken to rest on the finding before.
    for part in (_crowding, _per_expert, _per_rank, _skew, _time):
        yield from part(results)
