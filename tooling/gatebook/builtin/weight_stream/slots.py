"""The slot plans as arms: timed untraced, then traced, then the tied control."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from gatebook import Arm, Attachment, Case, Environment, Metric, NotMeasured, Report, Section
from gatebook_kernels.streaming.layout import Layout, Unit
from gatebook_kernels.streaming.plan import Plan, place

from .bench import Audited, Bench
from .generated import link_as_tied
from .trace import CAUSES, Trace

PLANS = ("shared", "refill", "dedicated", "rows", "deep-queue")
LARGE_SLOT = "slot large"
_STALL_METRICS = dict(zip(CAUSES, ("disk_stall", "copy_stall", "slot_stall"), strict=True))
_TABLE_ROWS = 8


def _tables(layout: Layout) -> list[Unit]:
    """The embedding and the head, which are one unit if they are tied."""
    return list(dict.fromkeys([layout.order[0][0], layout.order[-1][0]]))


def make_plan(name: str, slots: int, layout: Layout) -> Plan:
    embedding, head = layout.order[0][0], layout.order[-1][0]
    layers = [unit for unit in layout.units if unit.is_layer]
    others = [unit for unit in layout.units if unit not in (*layers, embedding, head)]
    offsets = place(layers, slots, [*others, *([embedding] if name == "dedicated" else []), head])
    if name == "rows":
        return Plan(offsets, by_rows=frozenset([embedding]))
    return Plan({embedding: offsets[head]} | offsets, across_steps=name == "refill")


class _Contestant:
    """One plan's model, in its steady state."""

    def __init__(self, bench: Bench, name: str, slots: int, step: str, model_name: str | None = None) -> None:
        slots *= 2 if name == "deep-queue" else 1
        self.expected = bench.expected(step, model_name)
        model = bench.assemble(partial(make_plan, name, slots), copying=True, name=model_name)
        self.audited = ours = Audited(bench, model, step, self.expected)
        ours.reach_steady_state()
        plan, self._tables = ours.engine.plan, _tables(ours.engine.layout)
        self.tied = len(self._tables) == 1
        starts = sorted({offset for unit, offset in plan.offsets.items() if unit not in self._tables})
        self._slots = dict.fromkeys(plan.offsets.values(), LARGE_SLOT)
        self._slots |= {offset: f"slot {index}" for index, offset in enumerate(starts)}
        tables = 0 if self.tied or name in ("dedicated", "rows") else 2
        least_loads, least_bytes = bench.sizes.least_for_slots(slots, tables, 2 if step == "train" else 1)
        copied = ours.traffic.total() - ours.traffic["rows"]
        sizes = {"weight_bytes": plan.nbytes, "copied_bytes": copied, "least_bytes": least_bytes}
        counts = {"loads": ours.loads, "least_loads": least_loads, "excess_loads": ours.loads - least_loads}
        self.values = {name: Metric(size, "B") for name, size in sizes.items()}
        self.values |= {name: Metric(count) for name, count in counts.items()}
        self.values["excess_layers"] = Metric(bench.sizes.in_layers(copied - least_bytes))
        self._predicts = name == "shared"

    def untraced(self) -> Arm:
        return Arm(
            lambda: Report(self.audited.run()), setup=self.audited.check, values=self.values, tolerance=0
        )

    def traced(self) -> Arm:
        return Arm(self._trace_step, setup=self.audited.check, tolerance=0)

    def trace_two_steps(self) -> Trace:
        def run() -> None:
            self.audited.run()
            self.audited.run()

        self.audited.check()
        return Trace.of(self.audited.engine, self._slots, run)

    def _trace_step(self) -> Report:
        outputs = []
        trace = Trace.of(self.audited.engine, self._slots, lambda: outputs.append(self.audited.run()))
        shared = [one for one in trace.stalls if one.transfer and one.transfer.slot == LARGE_SLOT]
        seconds = {
            "sharing_stall": sum(one.stall for one in shared if one.transfer and one.transfer.held_by),
            "start_stall": trace.visits[0].stall,
            "stall": sum(one.stall for one in trace.stalls),
        }
        for cause, name in _STALL_METRICS.items():
            seconds[name] = sum(one.stall for one in trace.stalls if one.cause == cause)
        metrics = {name: Metric(float(f"{value:.6g}"), "s") for name, value in seconds.items()}
        measured = seconds["sharing_stall"]
        metrics["sharing_stall_share"] = Metric(round(measured / trace.seconds, 6), "share")
        if self._predicts:
            predicted = self._predict_stall(trace)
            ratio = 1.0 if predicted == measured else predicted / max(measured, 1e-9)  # Tied, both are 0.
            metrics["predicted_over_measured_stall"] = Metric(round(ratio, 6), "×", "neither")
        return Report(outputs[0], metrics=metrics, time=trace.seconds)

    def _predict_stall(self, trace: Trace) -> float:
        """The embedding's bytes at the rate of another tensor, the head, in the same step."""
        if self.tied:
            return 0.0
        embedding, head = self._tables
        start, end = next(one.copy for one in trace.transfers if one.unit == head.name)
        return embedding.nbytes / head.nbytes * (end - start)


def slot_cases(bench: Bench, step: str, slots: int, scratch: Path | None, rounds: int) -> Iterator[Any]:
    """`scratch` is given if the gate made the checkpoint, and so can make its control."""
    bench.warm_files()
    tables = [unit.name for unit in _tables(bench.layout)]
    if len(tables) == 1:  # It is its own control, and its plans are all alike.
        yield from _study(bench, ("shared",), slots, step, rounds)
        return
    yield Environment({"shared_pair": " and ".join(tables)})
    yield from _study(bench, PLANS, slots, step, rounds)
    if scratch is None:
        yield NotMeasured("The tied control, which needs a generated checkpoint.")
        return
    link_as_tied(Path(bench.name), tied := scratch / "tied")
    with closing((control := _Contestant(bench, "shared", slots, step, str(tied))).audited):
        yield _case("stalls", control, {"shared": control.traced()}, step, rounds)


def _study(bench: Bench, names: tuple[str, ...], slots: int, step: str, rounds: int) -> Iterator[Any]:
    with ExitStack() as stack:
        plans = {}
        for name in names:
            plans[name] = _Contestant(bench, name, slots, step)
            stack.callback(plans[name].audited.close)
        case = partial(_case, step=step, rounds=rounds)
        yield case("plans", plans["shared"], {name: plan.untraced() for name, plan in plans.items()})
        yield case("stalls", plans["shared"], {name: plan.traced() for name, plan in plans.items()})
        trace = plans["shared"].trace_two_steps()
    yield Attachment("trace.json", json.dumps(trace.chrome(), separators=(",", ":")))
    yield Section("Stalls in the attached trace", _tabulate(trace))


def _case(study: str, plan: _Contestant, arms: dict[str, Arm], step: str, rounds: int) -> Case:
    return Case(
        {"study": study, "step": step, "pair": "tied" if plan.tied else "untied"},
        arms=arms,
        reference=lambda: plan.expected.output,
        inputs=(),
        timer="wall",
        rounds=rounds,
        seconds=0.1,
    )


def _tabulate(trace: Trace) -> str:
    groups: dict[tuple[str, str], list[float]] = defaultdict(list)
    for visit in trace.stalls:
        groups[visit.unit, visit.cause].append(visit.stall)
    opening = (
        f"`trace.json` is two steps of the `shared` arm, one after the other: {trace.seconds * 1e3:.1f} ms."
    )
    if not groups:
        return f"{opening} Its compute never waited for weights."
    ranked = sorted(groups.items(), key=lambda group: -sum(group[1]))
    rows = [(f"`{unit}`", cause, seconds) for (unit, cause), seconds in ranked[:_TABLE_ROWS]]
    for cause in CAUSES:
        if rest := [each for (_, its), seconds in ranked[_TABLE_ROWS:] if its == cause for each in seconds]:
            rows.append(("others", cause, rest))
    lines = [
        f"| {unit} | {cause} | {len(each)} | {sum(each) * 1e3:.2f} | {sum(each) / trace.seconds:.1%} |"
        for unit, cause, each in rows
    ]
    head = ["| Waited for | Cause | Stalls | ms | Share of the time |", "|---|---|--:|--:|--:|"]
    return "\n".join([opening, "", *head, *lines])
