"""Ordinary mistakes that must not end in a pass, nor in the exit code that CI lets through."""

import asyncio
import contextlib
import functools
import gc
import itertools
import math
import random
import statistics
import time
from dataclasses import dataclass
from functools import partial
from itertools import count
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
import torch

from gatebook import Arm, Case, Metric, Report, UserError, bound, no_regression, speedup
from gatebook.analysis import compare
from gatebook.measure.arm import result_cache, waiting
from gatebook.measure.timing import garbage
from support.gates import case_gate, clocked, run_gate


def run(arms, *rules, **fields):
    return run_gate(case_gate(Case({}, arms, **{"rounds": 8} | fields), rules=rules))


def wrong(arms, reference):
    return [arm.name for arm in run(arms, reference=reference, timer="none").cases[0].arms if arm.wrong]


def said(record):
    return " ".join(finding.text for finding in record.findings)


@pytest.mark.parametrize("bad", [{"loss": math.nan}, {"loss": Metric(math.inf)}, {}])
def test_a_metric_that_is_missing_in_some_rounds_fails_with_the_count(bad):
    calls = count()
    arms = {"train": lambda: Report(time=1.0, metrics=bad if next(calls) % 4 else {"loss": 0.5})}
    record = run(arms, bound("loss", arm="train", at_most=1))
    assert record.verdict == "fail"
    assert record.cases[0].arms[0].metrics["loss"].samples == [0.5, 0.5]
    assert "in 6 of 8 rounds" in said(record)
    assert "in 6 of 8 rounds" in said(run(arms))


def against(before, after, name="cost"):
    def measured(value, **options):
        case = Case({}, {"a": Arm(lambda: 0, values={name: value})}, timer="none")
        return run_gate(case_gate(case, rules=[no_regression(metric=name)]), **options)

    return measured(after, baseline=compare.as_baseline(measured(before))).verdict


def test_a_rate_is_better_when_higher_unless_the_gate_says_otherwise():
    assert against(Metric(900, "MB/s"), Metric(400, "MB/s")) == "fail"
    assert against(Metric(900, "tokens/s", "lower"), Metric(400, "tokens/s", "lower")) == "pass"
    assert against(900, 400, "tokens_per_second") == "fail"
    assert against(0.9, 0.4, "error_rate") == "pass"


@pytest.mark.parametrize("better", ["lower", "higher"])
@pytest.mark.parametrize(("low", "high"), [(0, 5), (-5, 0), (-5, 5), (-5, -2)])
def test_a_change_from_to_or_below_zero_gets_its_verdict(better, low, high):
    good, bad = (Metric(x, "", better) for x in ((low, high) if better == "lower" else (high, low)))
    assert (against(good, bad), against(bad, good)) == ("fail", "pass")


@pytest.mark.parametrize("form", [lambda f: f, lambda f: [f, f], lambda f: lambda: Report(f(), time=1.0)])
def test_an_arm_that_goes_wrong_after_its_first_calls(form):
    calls = count()
    record = run({"a": form(lambda: 42 if next(calls) < 2 else 0)}, reference=lambda: 42)
    assert (record.verdict, "time" in record.cases[0].arms[0].metrics) == ("fail", False)


def slow_once(function):
    first = [True]
    return lambda: (first and (first.clear(), time.sleep(0.05)), function())[1]


@pytest.fixture
def any_speed(monkeypatch):
    """The limit on a look-up's time is lifted, so that a loaded machine changes nothing."""
    monkeypatch.setattr(result_cache, "AT_ONCE", 1.0)
    monkeypatch.setattr(result_cache, "FASTER", 2)


@pytest.mark.parametrize("make", [lambda: 10**9 + len(""), lambda: np.arange(4.0), lambda: [1, 2]])
def test_a_result_cache_fails_a_speed_rule_until_it_is_declared(make, any_speed):
    def outcome(**declared):
        arms = {"new": Arm(functools.cache(slow_once(make)), **declared)}
        return run(arms, bound("time", arm="new", at_most=10), reference=make)

    record = outcome()
    assert (record.verdict, "looks like a result cache" in said(record)) == ("fail", True)
    assert outcome(cached=True).verdict == "pass"


def test_a_cache_that_was_filled_before_the_case_is_found(any_speed):
    remembered = functools.cache(lambda n: [n])
    record = run({"new": lambda: remembered(3)}, bound("time", at_most=10), reference=lambda: remembered(3))
    assert record.verdict == "fail"


def test_compiling_on_the_first_call_is_no_result_cache(any_speed):
    x, out, compiled = np.arange(4.0), np.zeros(4), functools.cache(lambda: np.negative)
    arms = {
        "fresh": slow_once(lambda: -x),
        "buffer": slow_once(lambda: np.negative(x, out=out)),
        "kernel-cache": lambda: compiled()(x),
    }
    assert run(arms, bound("time", at_most=10), reference=lambda: -x).verdict == "pass"


@pytest.mark.parametrize("make", [lambda: np.arange(4.0), lambda: [1, 2], lambda: {"a": 1, "b": 2}])
@pytest.mark.parametrize("kept_in", ["functools", "dict"])
def test_a_result_cache_that_returns_copies_is_found(make, kept_in):
    compute, memo = slow_once(make), SimpleNamespace(answers={})

    def look_up():
        return memo.answers[1] if memo.answers else memo.answers.setdefault(1, compute())

    answer = functools.cache(compute) if kept_in == "functools" else look_up
    record = run({"new": lambda: answer().copy()}, bound("time", at_most=10), reference=make)
    assert (record.verdict, "looks like a result cache" in said(record)) == ("fail", True)


def test_a_buffer_that_is_filled_only_once_is_a_result_cache(any_speed):
    out, first = np.zeros(4), [True]
    arms = {"new": slow_once(lambda: (first and (first.clear(), out.fill(2)), out)[1])}
    assert run(arms, bound("time", at_most=10), reference=lambda: np.full(4, 2.0)).verdict == "fail"


def test_work_in_place_and_constant_answers_are_no_result_cache(any_speed):
    x, y, z, model = torch.randn(8), torch.randn(8), {"x": torch.randn(8)}, SimpleNamespace()
    scratch, state = functools.cache(lambda: torch.zeros(8)), functools.cache(lambda: torch.zeros(8))
    static = functools.cache(lambda: torch.zeros(8))
    arms = {
        "adds": lambda: x.add_(1),
        "settles": lambda: y.relu_(),
        "returns-its-input": lambda: z["x"].contiguous(),
        "copies-its-input": lambda: z["x"].clone(),
        "returns-self": lambda: model,
        "returns-a-label": lambda: "spam or ham",
        "accumulates": lambda: state().add_(1),
        "copies-its-scratch": lambda: torch.neg(z["x"], out=scratch()).clone(),
        "infers": torch.inference_mode()(lambda: torch.neg(z["x"], out=static())),
    }
    record = run({name: slow_once(arm) for name, arm in arms.items()}, rounds=6)
    assert [check.arms for check in record.checks if check.name == "result-cache"] == []


def test_an_arm_may_convert_or_free_the_tensors_that_it_reads():
    x, y = torch.ones(64), torch.ones(64)
    arms = {
        "frees": lambda: x.untyped_storage().resize_(0).nbytes(),
        "casts": lambda: setattr(y, "data", y.int()),
    }
    assert "changes the Tensor" in said(run(arms))


@pytest.mark.parametrize("make", [list, np.array])
def test_with_no_reference_a_reordered_input_is_put_back(make):
    state, seen = SimpleNamespace(xs=make([3, 1, 2])), []
    record = run({"sort": lambda: (seen.append(tuple(state.xs)), state.xs.sort())})
    assert set(seen[2:]) == {(3, 1, 2)}  # the second call shows that it has nothing left to do
    assert [(c.name, c.state) for c in record.checks if c.name in ("outputs", "inputs")] == [
        ("outputs", "unknown")
    ]


def test_an_order_that_is_an_objects_state_is_not_put_back():
    ring = SimpleNamespace(slots=[0, 1, 2], turns=0)

    def turn():
        assert ring.slots[0] == ring.turns % 3
        ring.slots.append(ring.slots.pop(0))
        ring.turns += 1

    assert "changes the list that it reads" in said(run({"turn": turn}))


def test_with_no_reference_any_other_change_is_reported():
    xs = [1]
    assert "changes the list that it reads" in said(run({"grow": lambda: xs.append(1)}))
    assert "changes the list" not in said(run({"grow": lambda: xs.append(1)}, inputs=()))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (speedup("nwe", over="old", at_least=1), "arm nwe, which no case has. Did you mean new"),
        (bound("los", at_most=1), "metric los, which nothing gave. Did you mean loss"),
        (bound("loss", arm="old", at_most=1), "loss, which old did not give"),
        (bound("time", at_most=1, where={"dtype": "bf61"}), "Did you mean bf16"),
        (bound("time", at_most=1, where={"dtpye": "bf16"}), "Did you mean dtype"),
    ],
)
def test_a_rule_on_what_nothing_produced_is_an_error(rule, message):
    case = Case({"dtype": "bf16"}, {"old": clocked(1.0), "new": clocked(1.0, loss=1)}, rounds=6)
    with pytest.raises(UserError, match=message):
        run_gate(case_gate(case, rules=[rule]), quick=False)


@pytest.mark.parametrize("good_calls", [0, 5])
def test_a_callable_that_hangs_past_its_limit_fails(good_calls):
    calls = count()

    def retries():
        while next(calls) >= good_calls:
            with contextlib.suppress(Exception):
                time.sleep(60)

    arms = {"old": Arm(lambda: None, timeout=60), "new": Arm(retries, timeout=0.2)}
    record = run(arms, speedup("new", over="old", at_least=0.5))
    assert (record.verdict, "ran past its time limit" in said(record)) == ("fail", True)


def test_samples_may_be_an_array():
    assert (
        Metric(np.array([1.0, 2.0]), "ms") == Metric(torch.tensor([1.0, 2.0]), "ms") == Metric([1, 2], "ms")
    )


def test_a_peer_that_raises_is_not_measured():
    record = run({"ours": clocked(1.0), "theirs": Arm(lambda: {}["k"], peer=True)})
    assert [(gap.arm, gap.reason) for gap in record.not_measured] == [("theirs", "it raised KeyError: 'k'")]


def test_python_floats_get_the_tolerance_of_the_type_that_they_came_from():
    x = np.random.default_rng(0).normal(size=1000).astype("f4")
    exact = x.astype("f8").sum()
    arms = {"item": lambda: x.sum().item(), "double": lambda: float(exact) * (1 + 1e-6)}
    assert wrong(arms, lambda: exact) == ["double"]
    assert wrong({"whole": lambda: 1234568.0}, lambda: 1234567.0) == ["whole"]
    assert wrong({"round": lambda: 1.0}, lambda: np.float32(1 - 1e-7).item()) == []


@dataclass
class Output:
    y: np.ndarray


def test_a_dataclass_is_checked_by_its_fields():
    x, out = np.arange(4.0), np.zeros(4)
    arms = {"right": lambda: Output(x * 2), "off": lambda: Output(x), "idle": lambda: Output(out)}
    assert wrong(arms, lambda: Output(np.multiply(x, 2, out=out))) == ["off", "idle"]


def test_a_hugging_face_output_is_checked_with_its_cache():
    from transformers.cache_utils import DynamicCache
    from transformers.modeling_outputs import CausalLMOutputWithPast

    def forward(keys=1.0):
        cache = DynamicCache()
        cache.update(torch.full((1, 1, 2, 2), keys), torch.ones(1, 1, 2, 2), 0)
        return CausalLMOutputWithPast(logits=torch.ones(2), past_key_values=cache)

    assert wrong({"right": forward, "other-keys": lambda: forward(2.0)}, forward) == ["other-keys"]


class Lazy:
    """What Gatebook uses of a JAX array."""

    dtype, ready = np.dtype("f4"), False

    def block_until_ready(self):
        time.sleep(0.002)
        self.ready = True

    def __array__(self, dtype=None, copy=None):
        return np.full(2, 0.1, "f4")


def test_a_lazy_result_is_waited_for_within_the_timed_span():
    (arm,) = run({"a": lambda: {"y": Lazy()}}, reference=lambda: {"y": np.full(2, 0.1)}).cases[0].arms
    assert min(arm.metrics["time"].samples) >= 0.002


def test_cuda_is_waited_for_though_the_gate_takes_no_device(monkeypatch):
    monkeypatch.setattr(waiting, "cuda_in_use", lambda: True)
    monkeypatch.setattr(torch.cuda, "synchronize", lambda: time.sleep(0.002))
    assert min(run({"a": lambda: 1}).cases[0].arms[0].metrics["time"].samples) >= 0.002


@pytest.mark.parametrize("within_a_loop", [False, True])
def test_async_arms_are_awaited_on_one_loop(within_a_loop):
    loops = set()

    async def answer(given=42):
        loops.add(asyncio.get_running_loop())
        await asyncio.sleep(0.002)
        return given

    async def needs(given):
        return await answer(given)

    async def measure():
        arms = {"plain": answer, "lambda": lambda: answer(7), "set-up": Arm(needs, setup=answer)}
        return run(arms, reference=answer, rounds=6, seconds=0.01).cases[0].arms

    if within_a_loop:
        arms = asyncio.run(measure())
    else:
        with pytest.raises(StopIteration) as done:
            measure().send(None)
        arms = done.value.value
    assert ([bool(arm.wrong) for arm in arms], len(loops)) == ([False, True, False], 1)
    assert min(arms[0].metrics["time"].samples) >= 0.0019


def test_a_frozen_clock_does_not_stop_the_run():
    with (
        mock.patch.object(time, "perf_counter", lambda: 1.0),
        mock.patch.object(time, "monotonic", lambda: 1.0),
    ):
        record = run({"sum": lambda: sum(range(2000))})
    assert min(record.cases[0].arms[0].metrics["time"].samples) > 0


@pytest.mark.parametrize(("slow_calls", "verdict"), [(10**6, "fail"), (17, "no-verdict"), (0, "pass")])
def test_a_failing_case_is_measured_once_more_and_both_are_kept(slow_calls, verdict):
    rng = random.Random(0)
    new = clocked(lambda call: (2 if call < slow_calls else 1) * rng.uniform(1, 1.001))
    record = run({"old": clocked(1.0), "new": new}, speedup("new", over="old", at_least=0.95))
    first = record.cases[0].arm("new").first_try.get("time")
    assert record.verdict == verdict
    assert (min(first.samples) >= 2) if slow_calls else first is None
    assert ("did not confirm" in said(record)) == (verdict == "no-verdict")


def test_the_search_for_a_cache_writes_to_nothing_of_the_users():
    kept, seen = {}, []

    def remembering():
        if not kept:
            time.sleep(0.01)
            kept["answer"] = [1.0, 2.0]
        seen.append(kept["answer"] == [1.0, 2.0])
        return kept["answer"]

    record = run_gate(case_gate(Case({}, {"a": remembering}, rounds=6, inputs=())))
    assert "result-cache" in {check.name for check in record.checks if check.state == "void"}
    assert all(seen)


def test_cycles_that_an_arm_leaves_are_collected_at_its_cost(monkeypatch):
    def tree(cyclic):
        root = []
        root += [[root if cyclic else None] for _ in range(3000)]

    monkeypatch.setattr(garbage, "_thread_time", partial(next, itertools.count(0, 1000)))
    arms = {"plain": partial(tree, False), "cyclic": partial(tree, True)}
    case = run_gate(case_gate(Case({}, arms, rounds=12))).cases[0]
    assert [statistics.median(arm.metrics["time"].samples) > 1 for arm in case.arms] == [False, True]
    assert gc.get_freeze_count() == 0
