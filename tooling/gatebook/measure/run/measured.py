"""What one worker measured of one case, in the record's terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ...analysis import validity
from ...book.privacy.scrubbing import scrub
from ...errors import UserError
from ...record import schema
from ..gate.loaded import Postscript
from .protocol import ArmState, CaseState, Offer, Readiness, Sample, Values
from .values import is_finite, stored_values

Tidy = Callable[[Any], Any]  # takes the machine's paths out of text, and leaves other values


@dataclass
class Measured:
    case: schema.Case
    checks: list[schema.Check]
    gaps: list[schema.NotMeasured]

    def amend(self, postscript: Postscript, tidy: Tidy) -> None:
        """Add what a test found out after its arm was measured. A wrong arm keeps no times."""
        case = self.case
        if postscript.wrong:
            arm = schema.Arm(
                id=schema.slug(scrub(postscript.arm)), name=postscript.arm, wrong=tidy(postscript.wrong)
            )
            self.case, self.checks, self.gaps = (
                schema.Case(id=case.id, name=case.name, params=case.params, arms=[arm]),
                [],
                [],
            )
        elif case.arms:
            metrics = stored_values(postscript.values, "neither") | case.arms[0].metrics
            arm = case.arms[0].model_copy(update={"metrics": metrics, "variant": tidy(postscript.variant)})
            self.case = case.model_copy(update={"arms": [arm]})


def _combined(arm: str, name: str, each: list[schema.Metric], rounds: int) -> schema.Metric:
    """One metric of what an arm reported round by round."""
    if not rounds:
        return each[0]
    if name == "time" or len({(metric.unit, metric.better) for metric in each}) > 1:
        raise UserError(f"The arm {arm} reports {name} in two ways. Give each its own name.")
    calls = [metric.samples or [float(metric.value or 0)] for metric in each]
    samples = [x for call in calls for x in call]
    if len(set(samples)) == 1 and len(samples) == len(calls) == rounds:  # a count is one exact value
        return each[0]
    processes = [*map(len, calls)] if len(samples) > len(calls) > 1 else []  # a call's samples share its luck
    return each[0].model_copy(update={"value": None, "samples": samples, "processes": processes})


def _reported(first: Values, reports: Sequence[Values]) -> dict[str, list[schema.Metric]]:
    """Each metric's finite values. A name that any call gave is there, if only with none."""
    found: dict[str, list[schema.Metric]] = {
        schema.slug(name): [] for each in (first, *reports) for name in each
    }
    for report in filter(None, reports):
        for name, metric in stored_values({n: m for n, m in report.items() if is_finite(m)}, "lower").items():
            found[name].append(metric)
    return found


def _arm(state: ArmState, samples: Sequence[Sample], arm_id: str, tidy: Tidy) -> schema.Arm:
    samples = [] if state.wrong else samples  # all that is left then is what the first call reported
    reported = _reported(state.first, [sample.metrics for sample in samples] or [state.first])
    times = [sample.seconds for sample in samples]
    metrics = {"time": schema.Metric(unit="s", better="lower", samples=times)} if times else {}
    metrics |= {
        name: _combined(state.name, name, each, len(times)) for name, each in reported.items() if each
    }
    metrics |= stored_values(state.values, "lower")
    metrics |= {
        name: peak for name, peak in stored_values(state.peaks, "lower").items() if name not in metrics
    }
    if state.error is not None:
        metrics.setdefault("error", schema.Metric(better="lower", value=state.error))
    rounds = len(times) or 1
    return schema.Arm(
        id=arm_id,
        name=state.name,
        variant=tidy(state.variant),
        wrong=tidy(state.wrong),
        calls=state.calls if times else None,
        preempted=sum(sample.preempted for sample in samples),
        invalid={name: rounds - len(each) for name, each in reported.items() if len(each) < rounds},
        metrics=metrics,
    )


def _ceilings(offer: Offer, has: set[str]) -> dict[Any, str]:
    given = offer.ceiling or ""
    for_bytes = given if given and not given.startswith("gemm") else "disk" if offer.cold else "memory"
    wanted = {
        "bandwidth": ("bytes_moved", for_bytes),
        "throughput": ("flops", given if given.startswith("gemm") else "gemm"),
    }
    return {rate: ceiling for rate, (work, ceiling) in wanted.items() if work in has}


def of_worker(
    bare: schema.Case,
    offer: Offer,
    ready: Readiness,
    state: CaseState,
    rounds: Sequence[dict[str, Sample]],
    tidy: Tidy,
) -> Measured:
    """`bare` has the case's id and parameters, and `rounds` each arm's sample, in the order taken."""
    present = [each for each in state.arms if each.missing is None]
    arms: list[schema.Arm] = []
    for each in present:
        samples = [taken[each.name] for taken in rounds if each.name in taken]
        arms.append(_arm(each, samples, schema.slug(scrub(each.name), [arm.id for arm in arms]), tidy))
    places = {each.name: str(place) for place, each in enumerate(present) if not each.wrong}
    values = stored_values(offer.values, "neither")
    case = schema.Case(
        id=bare.id,
        name=bare.name,
        params=bare.params,
        timer=ready.timer,
        cache=ready.cache,
        values=values,
        ceilings=_ceilings(offer, {*values, *(name for arm in arms for name in arm.metrics)})
        if rounds
        else {},
        order=[" ".join(places[name] for name in taken if name in places) for taken in rounds],
        arms=arms,
    )
    gaps = [
        schema.NotMeasured(case=case.id, arm=each.name, reason=tidy(each.missing), timed_out=each.timed_out)
        for each in state.arms
        if each.missing
    ]
    checks = [
        schema.Check(name=c.name, state=c.state, detail=tidy(c.detail), case=case.id) for c in state.checks
    ]
    checks += [
        schema.Check(name=validity.RESULT_CACHE, state="void", detail=why, case=case.id, arms=[each.name])
        for each in state.arms
        if (why := each.like_a_cache)
    ]
    return Measured(case, checks + validity.sample_checks(case), gaps)


def with_first_try(case: schema.Case, first: schema.Case) -> schema.Case:
    arms = []
    for arm in case.arms:
        earlier = first.arm(arm.name)
        metrics = earlier.metrics if earlier and not arm.wrong else {}
        differing = {
            name: metric
            for name, metric in metrics.items()
            if name == "time" or metric != arm.metrics.get(name)
        }
        invalid = (earlier.invalid if earlier else {}) | arm.invalid
        arms.append(arm.model_copy(update={"first_try": differing, "invalid": invalid}))
    return case.model_copy(update={"arms": arms})
