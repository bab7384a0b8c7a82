import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.analysis import rules, stats
from gatebook.site.charts import geometry, sweeps
from gatebook.site.charts.axes import Axis
from gatebook.site.charts.timeline import MAX_BARS, MAX_LANES, timelines
from gatebook.view.sheet import Sheet
from gatebook.view.view import View
from support.books import make_case, make_record
from support.sites import STEP, trace


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=4), st.booleans())
def test_any_values_get_an_axis_that_keeps_their_order(values, zero):
    axis = Axis.over(values, "s", zero=zero)
    places = [axis.place(value) for value in sorted(values)]
    assert places == sorted(places)
    assert all(0 <= place <= 100 for place in places + [tick.place for tick in axis.ticks()])


@pytest.mark.parametrize(
    ("axis", "labels"),
    [
        (Axis(0, 3e12, False, "B/s"), ["0", "1 TB/s", "2 TB/s", "3 TB/s"]),
        (Axis(9e-6, 2e-2, True, "s"), ["10 µs", "100 µs", "1 ms", "10 ms"]),
        (Axis(0, 0.9, False, "share"), ["0", "25%", "50%", "75%"]),
    ],
)
def test_units_are_scaled_with_their_values(axis, labels):
    assert [tick.label for tick in axis.ticks(4)] == labels


def test_a_rule_is_drawn_with_its_threshold_and_the_stretch_that_passes():
    ruling = rules.rulings(make_record())[0]
    forest = geometry.forest(ruling)
    assert (forest.ticks[0].label, forest.ticks[0].place) == ("1.2×", forest.passing[0])
    assert forest.parity < forest.passing[0] < forest.axis.place(ruling.figure.low)
    assert sum(forest.passing) == pytest.approx(100)


def test_a_long_run_is_thinned_without_losing_its_outlier():
    samples = [1.0] * 5000
    samples[3751] = 2.0
    spark = geometry.spark(samples, stats.median(samples))
    heights = [int(point.split(",")[1]) for point in spark.points.split()]
    assert len(heights) <= geometry.MAX_SPARK_POINTS
    assert heights.index(min(heights)) / len(heights) == pytest.approx(0.75, abs=0.02)


def test_each_sweep_gets_a_chart_of_rate_against_size_with_the_ceiling():
    cases = [
        make_case(id=f"c{cols}{causal}", params={"batch": 64 // cols, "cols": cols * 1024, "causal": causal})
        for causal in (False, True)
        for cols in (4, 1, 2)
    ]
    first, second = sweeps.charts(Sheet(View(make_record(cases=cases)))).first
    assert (first.title, second.title) == ("causal=False", "causal=True")
    assert (first.x_label, first.y_label) == ("cols", "bandwidth")
    assert [tick.label for tick in first.x_ticks] == ["1Ki", "2Ki", "4Ki"]
    assert first.levels == [(1e10, "memory ceiling, 10.0 GB/s")]
    assert [point.figure.value for point in first.series[1].points] == pytest.approx([8e9] * 3, rel=0.02)


def test_a_case_outside_any_sweep_gets_a_bar_for_each_arm():
    (bars,) = sweeps.charts(Sheet(View(make_record(cases=[make_case(values={})])))).first
    assert (bars.title, bars.remark, bars.axis.low) == ("cols=1024", "time, lower is better", 0)
    assert {name: p.figure.value for name, _, p in bars.rows} == pytest.approx(
        {"eager": 2e-3, "fused": 1e-3}, rel=0.02
    )


def test_a_trace_becomes_lanes_of_bars():
    (timeline,) = timelines(STEP)
    lanes = dict(timeline.lanes)
    assert list(lanes) == ["disk", "copy", "compute", "slot 0"]
    assert [(bar.x, bar.width, bar.stall) for bar in lanes["compute"][0]] == [(0, 25, 0), (25, 75, None)]
    assert timeline.axis.high == pytest.approx(8e-3)


def test_events_that_begin_and_end_are_nested_as_complete_ones_are():
    marks = [("B", "outer", 0), ("B", "inner", 2), ("E", "", 4), ("E", "", 10), ("E", "", 11)]
    (timeline,) = timelines(json.dumps([{"ph": ph, "name": n, "ts": ts} for ph, n, ts in marks]).encode())
    rows = [[(bar.name, bar.x, bar.width) for bar in row] for row in timeline.lanes[0][1]]
    assert rows == [[("outer", 0, 100)], [("inner", 20, 20)]]


def test_a_dense_trace_is_merged_but_its_stalls_are_counted_in_full():
    busy = [("compute", "layer", 10 * n, 9) for n in range(20 * MAX_BARS)]
    stalls = [("compute", "short", 0, 1000, "disk read"), ("compute", "long", 20_000, 2000, "disk read")]
    (timeline,) = timelines(trace(*busy, *stalls, *((f"slot {n}", "x", 0, 1) for n in range(MAX_LANES))))
    assert [[bar.stall for bar in row] for row in timeline.lanes[0][1]] == [[0, None, 0, None], [None, None]]
    assert timeline.causes[0].text == "Stalled, disk read: 3.00 ms in 2 stalls, the longest for long"
    assert timeline.left_out == ["1 more lanes"]


@pytest.mark.parametrize(
    "data",
    [
        b"\xff",
        b"[" * 100_000,
        b'{"traceEvents": 3}',
        json.dumps(
            [1, {"ph": "X"}, {"ph": "X", "ts": float("nan"), "dur": 1}, {"ph": "X", "ts": 0, "dur": -1}]
        ).encode(),
    ],
    ids=["binary", "deep", "no events", "bad events"],
)
def test_what_is_no_trace_is_not_drawn(data):
    assert timelines(data) == []
