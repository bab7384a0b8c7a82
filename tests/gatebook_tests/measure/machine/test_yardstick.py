import pytest

from gatebook.measure.machine import yardstick


@pytest.mark.parametrize(
    "rounds",
    [
        [(3e-3, 1)] * 60 + [(6e-3, 2)] * 50,  # the slow machine has fewer rounds, but gets more readings
        [(1e-3, 1), (1e-3, 1), (6e-3, 1)] * 40,  # the arm varies, and each reading follows a slow call
        [(0.0, 1)] * 5,
    ],
    ids=["two machine speeds", "two speeds of the arm", "no time"],
)
def test_it_is_read_at_the_speed_that_the_median_round_had(rounds, monkeypatch):
    clock, stick = [0.0], yardstick.Yardstick()
    monkeypatch.setattr(yardstick, "perf_counter", lambda: clock[0])
    for seconds, slowness in rounds:
        monkeypatch.setattr(yardstick, "_work", lambda s=slowness: clock.append(clock.pop() + 1e-4 * s))
        clock[0] += seconds
        stick.tick(seconds)
    assert stick.seconds == pytest.approx(1e-4)
