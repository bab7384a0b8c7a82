"""Which GPU timer a case gets. The device is a stand-in; `test_on_gpu.py` runs the timers themselves."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from gatebook.measure.timing import gpu_timers


@pytest.fixture
def chosen(monkeypatch):
    def choose(eager, replayed, *, inputs=1, may_be_warm=True, captures=True):
        def calibrate(timer, contender):
            timer.estimates[contender.name] = replayed if timer.name == "cuda-graph" else eager

        monkeypatch.setattr(gpu_timers.EventTimer, "calibrate", calibrate)
        monkeypatch.setattr(gpu_timers.RotationTimer, "calibrate", lambda *_: None)
        monkeypatch.setattr(gpu_timers, "_capture", lambda functions, repeats: repeats if captures else None)
        arm = SimpleNamespace(
            name="norm", guarded=nullcontext, running=True, needs_preparing=False, first=None
        )
        arm.functions, arm.rotates = [print] * inputs, inputs > 1
        timer = gpu_timers.choose([arm], True, may_be_warm)
        return timer.name, timer.cache, getattr(timer, "_calls", {}).get("norm")

    return choose


@pytest.mark.parametrize("eager", [5e-6, 40e-6])
def test_a_tiny_kernel_runs_warm_however_slowly_the_host_launches_it(chosen, eager):
    assert chosen(eager, 5e-6) == ("cuda-graph", "warm", 100)


def test_other_kernels_are_flushed_or_rotate(chosen):
    assert chosen(5e-6, 5e-6, may_be_warm=False) == chosen(25e-6, 22e-6) == ("cuda-graph", "flushed", None)
    assert chosen(2e-4, 2e-4) == chosen(5e-6, 5e-6, captures=False) == ("cuda-events", "flushed", None)
    assert chosen(50e-6, 50e-6, inputs=4) == ("cuda-graph", "rotating", 20)
    assert chosen(50e-6, 50e-6, inputs=4, captures=False) == ("cuda-events", "flushed", None)
