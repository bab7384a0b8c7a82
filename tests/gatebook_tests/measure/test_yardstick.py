import pytest

from gatebook.measure import yardstick


def test_it_is_read_at_the_speed_that_the_median_round_had(monkeypatch):
    clock, stick = [0.0], yardstick.Yardstick()
    monkeypatch.setattr(yardstick, "perf_counter", lambda: clock[0])
    # More rounds meet the fast machine, but the slow ones take longer, and so get more of the readings.
    for slowness in [1] * 60 + [2] * 50:
        monkeypatch.setattr(yardstick, "_work", lambda s=slowness: clock.append(clock.pop() + 1e-4 * s))
        clock[0] += 3e-3 * slowness
        stick.tick(3e-3 * slowness)
    assert stick.seconds == pytest.approx(1e-4)


def test_rounds_that_take_no_time_give_none():
    stick = yardstick.Yardstick()
    stick.tick(0.0)
    assert stick.seconds is None
