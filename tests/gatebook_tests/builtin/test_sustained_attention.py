import runpy
from pathlib import Path

import pytest
import torch

from gatebook import UserError
from support.gates import run_gate

MODULE = runpy.run_path(str(Path(__file__).parents[3] / "gates" / "sustained_attention.py"))


def test_only_calls_after_the_heating_are_timed(monkeypatch):
    clock = [0.0]  # milliseconds

    class Event:
        def __init__(self, enable_timing): ...

        def synchronize(self): ...

        def record(self):
            self.at = clock[0]

        def elapsed_time(self, end):
            return end.at - self.at

    def slows_when_hot():
        clock[0] += 1 if clock[0] < 500 else 2

    monkeypatch.setattr(torch.cuda, "Event", Event)
    assert MODULE["sustained"](slows_when_hot, heat=0.6, timed=0.3).time == pytest.approx(2e-3)


@pytest.mark.parametrize(
    ("setting", "message"), [("heat=1", "Run it on one"), ("timed=-1", "greater than 0")]
)
def test_the_cpu_and_a_negative_time_are_refused(setting, message):
    with pytest.raises(UserError, match=message):
        run_gate(MODULE["sustained_attention"], settings=[setting])
