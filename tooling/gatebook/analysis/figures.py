"""Every figure that is shown or judged is derived here from the stored samples."""

import re
import statistics
from dataclasses import replace
from itertools import islice
from typing import Literal

from ..record.schema import Arm, Case, Metric, Record
from . import stats
from .stats import Figure

Rate = Literal["bandwidth", "throughput"]
RATES: dict[Rate, tuple[str, str]] = {"bandwidth": ("bytes_moved", "B/s"), "throughput": ("flops", "FLOP/s")}
MEMORY = {"peak_memory", "peak_gpu_memory"}
_PERCENTILE = re.compile(r"(?:(.+)\.)?p([1-9]\d?(?:\.\d{1,4})?)")


def by_process(metric: Metric) -> list[list[float]]:
    """The samples that each process took. It is empty unless several did."""
    samples = iter(metric.samples or ())
    return [list(islice(samples, count)) for count in metric.processes]


def summarise(metric: Metric, name: str = "") -> Figure:
    if metric.processes:  # one process's samples share its luck, so they are no independent evidence
        medians = [statistics.median(samples) for samples in by_process(metric)]
        return replace(stats.over_processes(medians), unit=metric.unit, better=metric.better)
    if metric.samples is not None:
        return replace(stats.median(metric.samples), unit=metric.unit, better=metric.better)
    assert metric.value is not None
    # One timing, or another tool's summary of many, has an error of unknown size.
    exact = name != "time" and metric.n is None
    return Figure(metric.value, n=metric.n or 1, unit=metric.unit, better=metric.better, exact=exact)


def stored(case: Case, arm: Arm | None, name: str) -> Metric | None:
    """The arm's own metric of that name, or else the case's value."""
    return (arm.metrics.get(name) if arm else None) or case.values.get(name)


def percentile(name: str) -> tuple[str, float] | None:
    """The metric and the share that a name such as `p99` (of time) or `latency.p99.9` stands for."""
    found = _PERCENTILE.fullmatch(name)
    return (found[1] or "time", float(found[2]) / 100) if found else None


def source_name(case: Case, arm: Arm | None, name: str) -> str:
    """The name under which a figure's samples are stored: its own, unless it is a percentile."""
    tail = percentile(name)
    return tail[0] if tail and not stored(case, arm, name) else name


def is_speed(case: Case, arm: Arm | None, name: str) -> bool:
    """Whether the figure is made from the arm's time."""
    return source_name(case, arm, name) == "time" or (name in RATES and not stored(case, arm, name))


def _tail(case: Case, arm: Arm | None, name: str, share: float) -> Figure | None:
    metric = stored(case, arm, name)
    if metric is None or (name == "time" and arm and (arm.calls or 1) > 1):
        return None  # the mean of several calls has a shorter tail than one call
    if metric.processes:
        tails = [stats.quantile(samples, share).value for samples in by_process(metric)]
        return replace(stats.over_processes(tails), unit=metric.unit, better=metric.better)
    if metric.samples:
        return replace(stats.quantile(metric.samples, share), unit=metric.unit, better=metric.better)
    constant = summarise(metric, name)
    return constant if constant.exact else None


def figure(case: Case, arm: Arm | None, name: str) -> Figure | None:
    """A stored metric or value, one of its percentiles, or `bandwidth` or `throughput`."""
    if metric := stored(case, arm, name):
        return summarise(metric, name)
    if tail := percentile(name):
        return _tail(case, arm, *tail)
    for kind, (work_name, unit) in RATES.items():
        work, time = stored(case, arm, work_name), stored(case, arm, "time")
        if kind == name and work and time:
            rate = stats.ratio(summarise(work), summarise(time, "time"))
            return rate and replace(rate, unit=unit, better="higher")
    return None


def produced(case: Case, arm: Arm | None, name: str) -> bool:
    """Whether the run gave anything under this name, even if no figure can be made of it."""
    if name in RATES and stored(case, arm, RATES[name][0]):
        name = "time"
    name = source_name(case, arm, name)
    return bool(stored(case, arm, name) or (arm and name in arm.invalid))


def first_try(case: Case) -> Case | None:
    """The case with its earlier samples, if it was measured twice. A retracted metric stays out."""
    if not any(arm.first_try for arm in case.arms):
        return None
    arms = [
        arm.model_copy(update={"metrics": {n: arm.first_try.get(n, m) for n, m in arm.metrics.items()}})
        for arm in case.arms
    ]
    return case.model_copy(update={"arms": arms})


def rate_under(record: Record, ceiling: str) -> Rate:
    """The kind of rate that a ceiling limits."""
    limit = record.ceilings.get(ceiling)
    return "throughput" if limit and limit.unit == "FLOP/s" else "bandwidth"


def share(record: Record, case: Case, arm: Arm, ceiling: str) -> Figure | None:
    """The arm's rate as a share of a ceiling measured in the same run."""
    limit = record.ceilings.get(ceiling)
    rate = limit and figure(case, arm, rate_under(record, ceiling))
    part = stats.ratio(rate, summarise(limit)) if rate and limit else None
    return part and replace(part, unit="share", better="higher")


def gain(ours: Figure, theirs: Figure) -> Figure | None:
    """How many times better `ours` is, whichever direction is better. Unpaired."""
    if ours.unit != theirs.unit or ours.better != theirs.better:
        return None
    if ours.exact and theirs.exact and ours.value == theirs.value:
        return Figure(1.0, unit="×", better="higher", exact=True)
    times = stats.ratio(ours, theirs) if ours.better == "higher" else stats.ratio(theirs, ours)
    return times and replace(times, better="higher")


def _in_step(top: Metric, bottom: Metric) -> Figure | None:
    if not (top.processes or bottom.processes):
        return stats.paired_ratio(top.samples or (), bottom.samples or ())
    if top.processes != bottom.processes:
        return None
    each = list(map(stats.paired_ratio, by_process(top), by_process(bottom)))
    return stats.ratio_over_processes([ratio.value for ratio in each if ratio]) if all(each) else None


def speedup(case: Case, arm: Arm, over: Arm, name: str = "time") -> Figure | None:
    """How many times better `arm` is than `over`; from paired rounds where there are some."""
    if arm.wrong or over.wrong:
        return None
    ours, theirs = arm.metrics.get(name), over.metrics.get(name)
    if ours and theirs and (ours.unit, ours.better) != (theirs.unit, theirs.better):
        return None
    in_step = case.order and name not in MEMORY and name not in arm.invalid and name not in over.invalid
    if in_step and ours and theirs and ours.samples and theirs.samples:
        top, bottom = (ours, theirs) if ours.better == "higher" else (theirs, ours)
        if paired := _in_step(top, bottom):
            return replace(paired, better="higher")
    mine, other = figure(case, arm, name), figure(case, over, name)
    return gain(mine, other) if mine and other else None


def reference_arm(record: Record, case: Case) -> Arm | None:
    """The arm that a table's speedups are over: the one a rule names, or else the first timed one."""
    timed = [arm for arm in case.arms if "time" in arm.metrics]
    for rule in sorted(record.rules, key=lambda rule: not case.matches(rule.where)):
        if rule.kind == "speedup" and (arm := case.arm(rule.over)) in timed:
            return arm
    peers = [arm for arm in timed if arm.name != "gatebook"]
    return peers[0] if len(timed) > 1 else None
