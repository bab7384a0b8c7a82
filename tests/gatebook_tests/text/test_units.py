import pytest

from gatebook.text.units import direction, to_base

UNITS = {
    "lower": "s, µs, ms/token, s/it, ns/op, min/epoch, us per call, seconds_per_step, cpu-ns/op, "
    "ms/1k tokens, cycles/byte, B, MiB, B/op, allocs/op, J/token, errors/s, $/h",
    "higher": "ops/ms, images/min, it/s, tokens/s/GPU, req per hour, GB/s, GiB/sec, B/cycle, ops/100ms, "
    "1/s, /s, per second, TFLOPS, TFLOP/s, GFLOPS/W, Gbps, kHz, qps, tps, ops",
    "neither": ", ×, %, share, FLOP, tokens, ms/s, tokens/batch, ops/call, items, rows, W",
}


@pytest.mark.parametrize(("better", "units"), UNITS.items())
def test_a_unit_has_one_direction_as_written_and_as_stored(better, units):
    for unit in units.split(", "):
        assert (unit, direction(unit), direction(to_base(1, unit)[1])) == (unit, better, better)
