"""The slot plans as arms: timed untraced, then traced, then the tied control."""

import gc
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from typing import Any

import torch

from gatebook import Arm, Attachment, Case, Environment, Metric, Report, Section
from gatebook_kernels.streaming._checkpoint import Checkpoint
from gatebook_kernels.streaming._plan import SHARINGS, Sharing
from gatebook_kernels.streaming._predict import predict
from gatebook_kernels.streaming._trace import CAUSES, Trace

from .bench import Audited, Bench

# Each arm's plan, and how many times the usual read-ahead it has.
PLANS: dict[str, tuple[Sharing, int]] = {name: (name, 1) for name in SHARINGS} | {"deep-queue": ("shared", 2)}
_STALL_METRICS = dict(zip(CAUSES, ("disk_stall", "copy_stall", "slot_stall"), strict=True))
_TABLE_ROWS = 8


class _Plan:
    """One arm. Making it runs two steps, which bring it to its steady state and show what it costs."""

    def __init__(self, bench: Bench, checkpoint: Checkpoint, name: str, step: str) -> None:
        sharing, deeper = PLANS[name]
        bench.expected(checkpoint, step)  # The libraries' workspaces exist after this, and are not counted.
        gc.collect()
        before = torch.cuda.memory_allocated() if bench.on_gpu else 0
        self.model = bench.stream(sharing, checkpoint=checkpoint, deeper=deeper)
        self.audited = Audited(bench, self.model, step)
        self.predicted = predict(checkpoint, self.model.plan, tokens=bench.ids.numel(), train=step == "train")
        self.traces: list[Trace] = []
        self._predicted_stall = 0.0
        peak = 0
        for _ in range(2):
            if bench.on_gpu:
                torch.cuda.reset_peak_memory_stats()
            self.audited.run()
            peak = max(peak, torch.cuda.max_memory_allocated() - before) if bench.on_gpu else 0
            self.audited.check()
        costs = {"weight_bytes": self.model.weight_bytes, "exposed_bytes": self.predicted.exposed_bytes}
        costs |= asdict(self.model.traffic)
        costs |= {f"predicted_{key}": count for key, count in asdict(self.predicted.later_steps).items()}
        if bench.on_gpu:
            costs |= {"peak_bytes": peak, "predicted_peak_bytes": self.predicted.peak_bytes}
        self.values = {key: Metric(n, "B" if key.endswith("bytes") else "") for key, n in costs.items()}

    def untraced(self) -> Arm:
        return Arm(
            lambda: Report(self.audited.run()), setup=self.audited.check, values=self.values, tolerance=0
        )

    def traced(self) -> Arm:
        return Arm(self._trace_step, setup=self._predict_stall, tolerance=0)

    def _predict_stall(self) -> None:
        """The exposed bytes at the rate of another tensor, the head, fetched with no model running."""
        self.audited.check()
        self.model.tracing = False
        # Only the shared plan ends a step with the head in the slot, which is how this leaves it.
        if self.predicted.exposed_bytes and self.model.plan.sharing == "shared":
            self._predicted_stall = self.predicted.exposed_bytes / self.model.measure_head_rate()
        self.model.tracing = True

    def _trace_step(self) -> Report:
        logits, trace = self.audited.run(), self.model.trace
        assert trace is not None
        self.traces.append(trace)
        stalls = trace.stalls()
        seconds = {
            "sharing_stall": sum(stall.seconds for stall in stalls if stall.from_sharing),
            "start_stall": sum(stall.seconds for stall in stalls if stall.load.use == 0),
            "stall": sum(stall.seconds for stall in stalls),
            **{name: sum(one.by_cause[cause] for one in stalls) for cause, name in _STALL_METRICS.items()},
        }
        metrics = {name: Metric(float(f"{value:.6g}"), "s") for name, value in seconds.items()}
        if self.model.plan.sharing == "shared":
            predicted, measured = self._predicted_stall, seconds["sharing_stall"]
            metrics["predicted_sharing_stall"] = Metric(float(f"{predicted:.6g}"), "s")
            # Step by step, so that a change in the machine's speed cancels. A tied pair has 0 for both.
            ratio = 1.0 if predicted == measured else predicted / max(measured, 1e-9)
            metrics["predicted_over_measured_stall"] = Metric(round(ratio, 6), "×", "neither")
        metrics["sharing_stall_share"] = Metric(round(seconds["sharing_stall"] / trace.seconds, 6), "share")
        return Report(logits, metrics=metrics, time=trace.seconds)


def slot_cases(bench: Bench, step: str, rounds: int) -> Iterator[Any]:
    checkpoint = bench.checkpoint
    bench.warm_files()
    if checkpoint.tied:  # It is its own control, and its plans are all alike.
        yield from _study(bench, checkpoint, ["shared"], step, rounds)
        return
    yield Environment({"shared_pair": f"{checkpoint.embedding.name} and {checkpoint.head.name}"})
    yield from _study(bench, checkpoint, list(PLANS), step, rounds)
    with closing((control := _Plan(bench, checkpoint.as_tied(), "shared", step)).audited):
        yield _case(bench, "stalls", control, {"shared": control.traced()}, step, rounds=6)


def _study(bench: Bench, checkpoint: Checkpoint, names: list[str], step: str, rounds: int) -> Iterator[Any]:
    with ExitStack() as stack:
        plans = {}
        for name in names:
            plans[name] = _Plan(bench, checkpoint, name, step)
            stack.callback(plans[name].audited.close)
        shared = plans["shared"]
        yield _case(bench, "plans", shared, {name: plans[name].untraced() for name in names}, step, rounds)
        yield _case(bench, "stalls", shared, {name: plans[name].traced() for name in names}, step, rounds)
    typical = sorted(shared.traces, key=lambda trace: trace.seconds)[len(shared.traces) // 2]
    yield Attachment("trace.json", json.dumps(typical.chrome(), separators=(",", ":")))
    yield Section("Stalls in the attached trace", _tabulate(typical))


def _case(bench: Bench, study: str, plan: _Plan, arms: dict[str, Arm], step: str, rounds: int) -> Case:
    checkpoint = plan.model.checkpoint
    return Case(
        {"study": study, "step": step, "pair": "tied" if checkpoint.tied else "untied"},
        arms=arms,
        reference=lambda: bench.expected(checkpoint, step).logits,
        inputs=(),
        timer="wall",
        rounds=rounds,
        seconds=0.1,
    )


def _tabulate(trace: Trace) -> str:
    groups: dict[tuple[str, str], list[float]] = defaultdict(list)
    for stall in trace.stalls():
        groups[stall.tensor, stall.cause].append(stall.seconds)
    opening = (
        f"`trace.json` is the `shared` arm's traced step of median length, {trace.seconds * 1e3:.1f} ms."
    )
    if not groups:
        return f"{opening} Its compute never waited for weights."
    ranked = sorted(groups.items(), key=lambda group: -sum(group[1]))
    rows = [(f"`{tensor}`", cause, seconds) for (tensor, cause), seconds in ranked[:_TABLE_ROWS]]
    for cause in CAUSES:
        if rest := [each for (_, its), seconds in ranked[_TABLE_ROWS:] if its == cause for each in seconds]:
            rows.append(("other tensors", cause, rest))
    lines = [
        f"| {tensor} | {cause} | {len(each)} | {sum(each) * 1e3:.2f} | {sum(each) / trace.seconds:.1%} |"
        for tensor, cause, each in rows
    ]
    head = ["| Tensor | Main cause | Stalls | ms | Share of the step |", "|---|---|--:|--:|--:|"]
    return "\n".join([opening, "", *head, *lines])
