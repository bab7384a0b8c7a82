import time
from itertools import count

import pytest
import torch

from gatebook import Arm, Case, bound, gate, share
from support.gates import run_gate

pytestmark = pytest.mark.gpu


def measured(case, rules=()):
    @gate("?", rules=rules)
    def one():
        yield case

    return run_gate(one, device="cuda")


def test_a_short_kernel_is_replayed_from_a_graph():
    x = torch.randn(1024, device="cuda")
    record = measured(Case({}, {"a": lambda: x + x, "b": lambda: x * 2}, reference=lambda: 2 * x.double()))
    (case,) = record.cases
    assert (case.timer, case.cache) == ("cuda-graph", "flushed")
    assert [arm.wrong for arm in case.arms] == [None, None]
    assert record.device == torch.cuda.get_device_name()
    assert {"gpu-clock", "gpu-shared"} <= {check.name for check in record.checks}


def test_lists_of_calls_rotate():
    xs = [torch.randn(1024, device="cuda") for _ in range(4)]
    (case,) = measured(Case({}, {"a": [x.exp for x in xs], "b": [x.sin for x in xs]})).cases
    assert (case.timer, case.cache) == ("cuda-graph", "rotating")
    assert all(arm.calls % 4 == 0 for arm in case.arms)


def test_one_arm_that_cannot_be_captured_puts_all_on_events():
    x = torch.randn(1024, device="cuda")
    (case,) = measured(Case({}, {"a": x.sum, "waits": lambda: x.sum().item()})).cases
    assert case.timer == "cuda-events"
    assert torch.randn(4, device="cuda").isfinite().all()


def test_an_unwritten_buffer_does_not_pass_on_the_previous_arms_result():
    x = torch.randn(4096, device="cuda")
    arms = {"right": lambda: x * 2, "unwritten": lambda: torch.empty_like(x)}
    (case,) = measured(Case({}, arms, reference=lambda: x * 2)).cases
    assert [bool(arm.wrong) for arm in case.arms] == [False, True]


def test_the_wall_timer_waits_for_cuda_though_the_gate_takes_no_device():
    torch.cuda.init()
    case = Case({}, {"spins": lambda: torch.cuda._sleep(20_000_000)}, rounds=6, seconds=0.05)
    (case,) = run_gate(gate("?")(lambda: [case])).cases
    assert case.timer == "wall"
    assert min(case.arms[0].metrics["time"].samples) > 20_000_000 / 4e9  # no GPU's clock is that fast


def test_peak_gpu_memory_counts_what_a_call_frees_again():
    x = torch.ones(2**22, device="cuda")
    rules = [bound("peak_gpu_memory", at_most=2**30)]
    record = measured(Case({}, {"sum": lambda: (x * 2).sum()}, rounds=6), rules)
    assert x.nbytes <= record.cases[0].arms[0].metrics["peak_gpu_memory"].value < 2 * x.nbytes
    assert record.verdict == "pass"


@pytest.mark.parametrize(("timer", "name"), [("auto", "cuda-graph"), ("events", "cuda-events")])
def test_an_arm_that_goes_wrong_later_is_found_and_one_that_fills_a_buffer_is_not(timer, name):
    x, out, calls = torch.randn(1024, device="cuda"), torch.empty(1024, device="cuda"), count()
    arms = {"buffer": lambda: torch.mul(x, 2, out=out), "later": lambda: x * (2 if next(calls) < 2 else 3)}
    record = measured(Case({}, arms, reference=lambda: 2 * x, timer=timer, rounds=6))
    assert (record.cases[0].timer, [bool(arm.wrong) for arm in record.cases[0].arms]) == (name, [False, True])
    assert "result-cache" not in {check.name for check in record.checks}


def test_out_of_memory_is_not_measured():
    x = torch.randn(1024, device="cuda")
    record = measured(Case({}, {"a": Arm(x.exp), "greedy": lambda: torch.empty(2**42, device="cuda")}))
    assert [(gap.arm, gap.reason) for gap in record.not_measured] == [("greedy", "it ran out of memory")]


def test_every_gpu_ceiling_is_measured():
    x = torch.randn(1024, device="cuda")
    names = ["memory", "gemm", "gemm-fp8", "host-to-device"]
    rules = [share("a", of=name, at_least=0.5) for name in names]
    record = measured(Case({}, {"a": x.exp}, bytes_moved=8192, flops=1024), rules)
    assert sorted(record.ceilings) == sorted(names)


def test_a_result_cache_on_the_device_is_told_from_a_buffer_that_is_filled_again():
    x, out, kept = torch.randn(1024, device="cuda"), torch.empty(1024, device="cuda"), []

    def slow_once(work):
        def call():
            if not kept:
                time.sleep(0.05)
                kept.append(x.exp())
            return torch.exp(x, out=out) if work else kept[-1]

        return call

    for work in (True, False):
        kept.clear()
        record = measured(Case({}, {"a": slow_once(work)}, timer="wall", inputs=()))
        assert any(check.name == "result-cache" for check in record.checks) != work


def test_an_eager_calls_time_includes_the_hosts():
    x = torch.randn(1024, device="cuda")
    arms = {"a": lambda: (time.sleep(0.0005), x.exp())[1]}
    (arm,) = measured(Case({}, arms), [bound("eager_time", at_most=1)]).cases[0].arms
    assert min(arm.metrics["eager_time"].samples) > 0.0005
