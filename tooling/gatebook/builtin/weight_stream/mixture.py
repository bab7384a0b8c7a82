"""The experts study: a mixture's tokens, prompts and training, by expert and by whole layers."""

import gc
import json
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import torch

from gatebook import (
    Arm,
    Attachment,
    Case,
    CaseResults,
    Environment,
    Metric,
    NotMeasured,
    Report,
    Section,
    UserError,
)
from gatebook_kernels.streaming.plan import choose_plan, least_memory, plan_whole_layers

from . import routing, steps
from .bench import Audited, Bench, differing
from .cases import disk_bytes, in_bytes, requested_bytes
from .disk import read_at_random
from .peers import load_offloaded
from .steps import Outcome
from .trace import Trace

# Tokens in a call. An arm that loads every expert takes as long for each, and so generates fewer.
TOKENS = {"gatebook": 24, "half": 24, "resident": 24, "whole": 4}
COLD_TOKENS = 4
_FORECAST_SHARES = (1 / 8, 1 / 4, 1 / 2, 3 / 4)
_TOKENS_DRAWN = 2


def expert_cases(
    bench: Bench, generated: bool, scratch: Path, sizes: list[int], rounds: int
) -> Iterator[Any]:
    quarter = max(bench.nbytes // 4, least_memory(bench.layout))
    if not bench.layout.mixtures or not choose_plan(bench.layout, quarter).routed:
        raise UserError(
            f"The experts study needs a mixture that can be loaded by expert in {quarter:,} bytes."
        )
    if not bench.fits:
        raise UserError("The experts study compares with the resident model, which does not fit here.")
    yield Environment(
        {
            "mixture": "generated, shaped like Qwen3-MoE, random weights" if generated else bench.name,
            "mixture_bytes": bench.nbytes,
            "routing": f"{bench.layout.top_k} of {len(bench.layout.mixtures[0].experts)} experts "
            f"in each of {len(bench.layout.mixtures)} layers",
        }
    )
    if generated:
        yield NotMeasured("A trained mixture's hit rate: random weights have no favourite experts.")
    bench.warm_files()
    # The arms reach their models through this, so that none maps the files any longer when they must be cold.
    models = {"resident": bench.reference()}
    cold = steps.generate(models["resident"], bench.ids[:1, :1], COLD_TOKENS)
    with ExitStack() as stack:
        stack.callback(models.clear)
        values = {}
        for name, planner, budget in (
            ("gatebook", choose_plan, quarter),
            ("half", choose_plan, max(bench.nbytes // 2, quarter)),
            ("whole", plan_whole_layers, quarter),
        ):
            before = requested_bytes() if bench.on_gpu else 0
            model = bench.assemble(partial(planner, budget=budget), copying=bench.on_gpu)
            models[name] = stack.enter_context(closing(model))
            needed = bench.sizes.routed + max(0, bench.sizes.dense - budget)
            values[name] = {"device_memory": in_bytes(budget), "needed_bytes": in_bytes(needed)}
            values[name] |= {"weight_bytes": in_bytes(requested_bytes() - before)} if bench.on_gpu else {}
        results = yield _token_case(bench, models, values, scratch, rounds)
        assert results is not None
        models.pop("accelerate", None)
        yield from _analyse(bench, models, results, quarter, sizes)
        for step in ("forward", "train"):
            yield from _whole_layer_case(bench, models, step, rounds)
    yield from _cold_case(bench, quarter, cold, rounds)


def _token_case(
    bench: Bench, models: dict[str, Any], values: dict[str, Any], scratch: Path, rounds: int
) -> Case:
    """Its time is one token's after the prompt. All are audited, and the first few compared across arms."""
    prompt, fewest = bench.ids[:1], min(TOKENS.values())
    expected = steps.generate(models["resident"], prompt, max(TOKENS.values()))
    lone = steps.generate(models["resident"], prompt[:, :1], 1).output

    def call(name: str) -> Report:
        count = TOKENS[name]
        outcome, used = _after_the_prompt(models[name], prompt, count)
        seconds = used["seconds"] / (count - 1)
        metrics = _speed(seconds)
        if name in values:
            bench.compare(outcome, expected)
            metrics["loaded_bytes"] = Metric(round(used["bytes"] / (count - 1)), "B")
        if routed := used.get("hits", 0) + used.get("misses", 0):
            metrics["hit_rate"] = Metric(round(used["hits"] / routed, 6), "share", "higher")
        return Report(outcome.output[:, :fewest], metrics=metrics, time=seconds)

    def call_offloaded() -> Report:
        """One token with no prompt, since a step takes seconds. That spares it the prompt's keys."""
        began = time.perf_counter()
        token = steps.generate(models["accelerate"], prompt[:, :1], 1).output.cpu()
        seconds = time.perf_counter() - began
        return Report(token, metrics=_speed(seconds), time=seconds)

    def offload() -> None:
        if "accelerate" not in models:
            to = "cpu" if bench.on_gpu else "disk"
            models["accelerate"] = load_offloaded(
                bench.name, bench.skeleton, bench.device, to, scratch / "experts"
            )

    arms = {name: Arm(partial(call, name), values=values.get(name, {})) for name in (*values, "resident")}
    arms["accelerate"] = Arm(
        call_offloaded, setup=offload, error=lambda token, _: differing(token, lone.cpu()), peer=True
    )
    return Case(
        {"study": "experts", "step": "token"},
        arms=arms,
        reference=lambda: expected.output[:, :fewest],
        inputs=(),
        timer="wall",
        rounds=rounds,
        seconds=0.1,
    )


def _after_the_prompt(model: Any, prompt: torch.Tensor, count: int) -> tuple[Outcome, dict[str, float]]:
    """The tokens, and what all steps but the first used. What the last reads ahead is charged to it."""
    engine, readings = getattr(model, "streaming", None), list[dict[str, float]]()

    def read(*_: object) -> None:
        if prompt.is_cuda:
            torch.cuda.current_stream().synchronize()
        readings.append({"seconds": time.perf_counter()})
        if engine:
            counts = {"hits": engine.experts.hits, "misses": engine.experts.misses}
            readings[-1] |= counts | {"bytes": engine.loader.traffic.total()}

    with model.register_forward_pre_hook(lambda *_: read() if len(readings) < 2 else None):
        outcome = steps.generate(model, prompt, count)
    if engine:
        engine.settle()
    read()
    return outcome, {name: end - readings[1][name] for name, end in readings[-1].items()}


def _analyse(
    bench: Bench, models: dict[str, Any], results: CaseResults, quarter: int, sizes: list[int]
) -> Iterator[Any]:
    def trace(name: str) -> list[Trace]:
        run = partial(steps.generate, models[name], bench.ids[:1], TOKENS[name])
        return routing.tokens_of(Trace.of(models[name].streaming, {}, run), bench.layout, TOKENS[name] - 1)

    measured, seen, hit_rate = (
        results.figure("gatebook"),
        results.figure("half"),
        results.figure("gatebook", "hit_rate"),
    )
    if not (measured and seen and hit_rate):
        yield NotMeasured("The analysis of the experts' cache: an arm was wrong, or loaded whole layers.")
        return
    tokens, forecast = (
        trace("gatebook"),
        partial(routing.forecast, bench.layout, trace("half"), seen.value, has_slots=bench.on_gpu),
    )
    waited = sum(visit.stall for token in tokens for visit in token.stalls) / len(tokens)
    values = {"stall": Metric(float(f"{waited:.6g}"), "s")}
    if estimate := forecast(quarter):
        values |= {
            "forecast_over_measured_speed": Metric(
                round(measured.value / estimate.seconds, 6), "×", "neither"
            ),
            "forecast_hit_rate": Metric(round(estimate.hit_rate, 6), "share", "neither"),
        }
        yield Case({"study": "experts", "step": "forecast"}, values=values, timer="none")
    budgets = sizes or [int(share * bench.nbytes) for share in _FORECAST_SHARES]
    yield Section("Forecast for other budgets", routing.tabulate_forecasts((b, forecast(b)) for b in budgets))
    yield Section("What each token waited for", routing.tabulate_tokens(tokens))
    drawn = Trace([visit for token in tokens[-_TOKENS_DRAWN:] for visit in token.visits])
    yield Attachment("experts-trace.json", json.dumps(drawn.chrome(), separators=(",", ":")))


def _whole_layer_case(bench: Bench, models: dict[str, Any], step: str, rounds: int) -> Iterator[Case]:
    expected = bench.runner(models["resident"], step)()
    audited = {name: Audited(bench, models[name], step, expected) for name in ("gatebook", "whole")}
    arms = {}
    for name, ours in audited.items():
        ours.run()  # The step after tokens, which reads nothing ahead for the next.
        ours.check()
        ours.reach_steady_state()
        values = {"loaded_bytes": Metric(ours.traffic.total(), "B")}
        arms[name] = Arm(lambda run=ours.run: Report(run()), setup=ours.check, values=values, tolerance=0)
    yield Case(
        {"study": "experts", "step": step},
        arms=arms,
        reference=lambda: expected.output,
        inputs=(),
        timer="wall",
        rounds=rounds,
        seconds=0.1,
    )
    for ours in audited.values():
        ours.check()


def _cold_case(bench: Bench, budget: int, expected: Outcome, rounds: int) -> Iterator[Case]:
    """The first tokens of a model that has just been opened, from a prompt of one token.

    The arms read different amounts, so their time is that of one expert's bytes.
    """
    opened: list[Any] = []
    size, at_once = bench.layout.mixtures[0].experts[0].nbytes, bench.reads.readers

    def close() -> None:
        while opened:
            opened.pop().close()

    def reopen() -> None:
        close()
        opened.append(bench.stream(budget))

    def report(output: Any, nbytes: int, seconds: float) -> Report:
        metrics = {"disk_bytes": in_bytes(nbytes), "read_rate": Metric(round(nbytes / seconds), "B/s")}
        return Report(output, metrics=metrics, time=seconds * size / max(nbytes, size))

    def generate() -> Report:
        before, began = disk_bytes(), time.perf_counter()
        outcome = steps.generate(opened[0], bench.ids[:1, :1], COLD_TOKENS)
        tokens = outcome.output.cpu()
        seconds, read = time.perf_counter() - began, disk_bytes() - before
        bench.compare(outcome, expected)
        return report(tokens, read, seconds)

    gc.collect()
    with ExitStack() as stack:
        stack.callback(close)
        control = Arm(
            lambda: report(None, *read_at_random(bench.files, size, at_once)),
            variant=f"direct reads of {size / 1e6:.2f} MB, {at_once} at a time",
            setup=close,
            checked=False,
            peer=True,
        )
        yield Case(
            {"study": "experts", "step": "cold"},
            arms={"gatebook": Arm(generate, setup=reopen), "disk": control},
            reference=lambda: expected.output.cpu(),
            inputs=(),
            timer="wall",
            cold=bench.files,
            rounds=rounds,
        )


def _speed(seconds: float) -> dict[str, Metric]:
    return {"tokens_per_second": Metric(float(f"{1 / seconds:.6g}"), "tokens/s", "higher")}
