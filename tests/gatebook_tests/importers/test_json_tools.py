import json
import shutil
import subprocess
import sys

import pytest

from gatebook.analysis.figures import summarise
from gatebook.book.privacy.scrubbing import scrub
from gatebook.errors import UserError
from gatebook.importers.shared import draft as _draft
from gatebook.importers.shared import json_input as _json
from support.imports import DATA, medians, read, read_text


def load(name):
    return json.loads((DATA / name).read_text())


def time_of(record, case=0):
    return record.cases[case].arms[0].metrics["time"]


def test_pytest_benchmark_keeps_samples_date_and_machine():
    file, record = load("pytest-benchmark.json"), read(DATA / "pytest-benchmark.json").record
    assert [case.label for case in record.cases] == [b["fullname"] for b in file["benchmarks"]]
    assert time_of(record).samples == file["benchmarks"][0]["stats"]["data"]
    assert record.when == file["datetime"].replace("+00:00", "Z")
    assert record.device == file["machine_info"]["cpu"]["brand_raw"]
    assert (record.verdict, record.revision) == ("none", None)
    assert "0x7f" not in record.model_dump_json()
    assert "example-host" not in record.model_dump_json()


@pytest.mark.parametrize("data", [None, [1e-6, 2e-6], [1e-6] * 5 + ["omitted"]])
def test_pytest_benchmark_without_all_samples_has_no_interval(tmp_path, data):
    file = load("pytest-benchmark.json") | {"datetime": "2019-12-06T08:58:58.115974"}
    stats = file["benchmarks"][0]["stats"]
    stats["data"] = data
    prepared = read_text(tmp_path, json.dumps(file))
    figure = summarise(time_of(prepared.record), "time")
    assert (figure.value, figure.n, figure.bounds) == (stats["median"], 6, None)
    assert any("only its median" in warning for warning in prepared.warnings) == bool(data)
    assert prepared.record.when == "2019-12-06"  # no zone, so no instant


def test_the_longest_series_become_medians_when_samples_do_not_fit(tmp_path, monkeypatch):
    monkeypatch.setattr(_draft, "MAX_SAMPLES", 10)
    results = [{"command": "long", "times": list(range(9))}, {"command": "short", "times": [1, 2, 3]}]
    prepared = read_text(tmp_path, json.dumps({"results": results}))
    long, short = (arm.metrics["time"] for arm in prepared.record.cases[0].arms)
    assert (long.samples, long.value, long.n, short.samples) == (None, 4, 9, [1, 2, 3])
    assert "no interval" in prepared.warnings[0]


def test_google_benchmark_groups_repetitions_and_converts_each_row():
    rows = {row["name"]: row for row in load("google-benchmark.json")["benchmarks"]}
    record = read(DATA / "google-benchmark.json").record
    assert [case.label for case in record.cases] == ["copy/8/repeats:6", "once", "scale/8"]
    found, median = medians(record), rows["copy/8/repeats:6_median"]
    assert len(time_of(record).samples) == 6
    assert found["copy/8/repeats:6", "copy", "time"] == (pytest.approx(median["real_time"] * 1e-9), "s")
    assert found["copy/8/repeats:6", "copy", "bandwidth"] == (
        pytest.approx(median["bytes_per_second"]),
        "B/s",
    )
    assert found["once", "once", "time"] == (pytest.approx(rows["once"]["real_time"] * 1e-3), "s")
    assert [(gap.case, gap.reason) for gap in record.not_measured] == [("broken", "Failed: no such device")]
    assert record.device == "unknown"


def test_google_benchmarks_that_share_a_name_are_not_pooled(tmp_path):
    rows = [{"name": "a", "family_index": family, "real_time": family + 1} for family in (0, 1, 0, 1)]
    record = read_text(tmp_path, json.dumps({"benchmarks": rows})).record
    assert [case.label for case in record.cases] == ["a", "a (2)"]
    assert [time_of(record, case).samples for case in (0, 1)] == [[1e-9] * 2, [2e-9] * 2]


def test_google_benchmark_with_aggregates_only_keeps_the_median(tmp_path):
    file = load("google-benchmark.json")
    whole = summarise(time_of(read(DATA / "google-benchmark.json").record))
    file["benchmarks"] = [row for row in file["benchmarks"] if row["run_type"] == "aggregate"]
    time = time_of(read_text(tmp_path, json.dumps(file)).record)
    assert (time.value, time.n, time.samples) == (pytest.approx(whole.value), 6, None)


def test_google_benchmark_old_rows_skips_and_bare_nan(tmp_path):
    text = """{"context": {"date": "2015/03/17-18:40:25"}, "benchmarks": [
        {"name": "a", "real_time": 1}, {"name": "a", "real_time": 3},
        {"name": "a_mean", "real_time": 2}, {"name": "a_stddev", "real_time": 1},
        {"name": "BM_mean", "real_time": 5, "ratio": -NaN, "big": Infinity},
        {"name": "-NaN", "skipped": true, "skip_message": "no nan here", "real_time": 0}]}"""
    record = read_text(tmp_path, text).record
    assert medians(record) == {("a", "a", "time"): (2e-9, "s"), ("BM_mean", "BM_mean", "time"): (5e-9, "s")}
    assert [gap.case for gap in record.not_measured] == ["-NaN"]
    assert (record.not_measured[-1].reason, record.when) == ("Skipped: no nan here", "2015-03-17")


def test_hyperfine_makes_a_case_of_each_parameter_and_lists_failures():
    record = read(DATA / "hyperfine.json").record
    assert [case.params for case in record.cases] == [{"n": "0.001"}, {"n": "0.002"}]
    assert time_of(record, 1).samples == load("hyperfine.json")["results"][2]["times"]
    assert [(gap.arm, gap.reason) for gap in record.not_measured] == [
        ("false", "6 of 6 runs failed (exit code 1).")
    ] * 2
    assert (record.provenance.imported.date, record.device) == (None, "unknown")


def test_like_commands_stay_apart_and_lose_their_home_folder(tmp_path):
    commands = ["a -1", "a 1", "a 1", "/home/ada/run", "/home/bo/run", "x" * 200 + "1", "x" * 200 + "2"]
    prepared = read_text(tmp_path, json.dumps({"results": [{"command": c, "times": [1]} for c in commands]}))
    names = [arm.name for arm in prepared.record.cases[0].arms]
    assert names == ["a -1", "a 1", "a 1 (2)", "~/run", "~/run (5)", *commands[5:]]
    assert "ada" not in prepared.record.model_dump_json(include={"cases"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", ": is empty"),
        ('{"results": []}', ": holds no results"),
        ('// run 2\n{"results": []}', ":1: not valid JSON: a comment"),
        ('{"results": [{"command": "a"},]}', ":1: not valid JSON: a comma before a closing bracket"),
        ('{"other": 1}', ": not a format that can be imported"),
        ('{"results": [\n{"command": "a", "times": [1,', ":2: not valid JSON, perhaps cut short"),
        ('{"results": [\n{"command": "a",\n"command": "b"}]}', ':3: duplicate key "command"'),
        ('{"results": [{"command": "a"},\n{"command": "b",\n"times": ["1"]}\n]}', ":3: results.1.times.0"),
        ('{\n<<<<<<< HEAD\n"results": []\n=======\n>>>>>>> b\n}', ":2: holds merge-conflict markers"),
        ('{"results": []}\n{"results": []}', ":2: more follows the end"),
        pytest.param("[" * 100_000, ":1: nested deeper than the limit", id="nesting"),
        pytest.param('{"a": [' + "[]," * 600 + "1]}", ":1: more than the limit of 1,000", id="brackets"),
    ],
)
def test_refusals_name_file_and_line(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr(_json, "MAX_TOKENS", 1000)
    with pytest.raises(UserError, match="results.txt" + message):
        read_text(tmp_path, text)


@pytest.mark.skipif(not shutil.which("hyperfine"), reason="hyperfine is not installed")
def test_fresh_hyperfine_output(tmp_path):
    out = tmp_path / "out.json"
    subprocess.run(
        ["hyperfine", "-N", "-r", "6", "--export-json", out, "true"], check=True, capture_output=True
    )
    figure = summarise(time_of(read(out).record))
    assert (figure.value, figure.n) == (pytest.approx(json.loads(out.read_text())["results"][0]["median"]), 6)


def test_fresh_pytest_benchmark_output(tmp_path, monkeypatch):
    pytest.importorskip("pytest_benchmark")
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # or the tool switches itself off
    (tmp_path / "test_it.py").write_text("def test_it(benchmark):\n    benchmark.pedantic(dict, rounds=7)\n")
    command = [sys.executable, "-m", "pytest", "--benchmark-json", "out.json", "test_it.py"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    stats = json.loads((tmp_path / "out.json").read_text())["benchmarks"][0]["stats"]
    prepared = read(tmp_path / "out.json")
    figure = summarise(time_of(prepared.record))
    assert (figure.value, figure.n) == (pytest.approx(stats["median"]), 7)
    assert json.loads(scrub(prepared.attachments)["source.json"])["machine_info"]["node"].strip("X") == ""


def test_google_benchmark_counters_that_are_missing_or_share_a_name(tmp_path):
    text = """{"context": {}, "benchmarks": [
        {"name": "a", "threads": 1, "real_time": 20, "time_unit": "ns", "hits": NaN, "threads": 4.0}]}"""
    prepared = read_text(tmp_path, text)
    assert medians(prepared.record) == {
        ("a", "a", "time"): (2e-8, "s"),
        ("a", "a", "threads_counter"): (4, ""),
    }
    assert (prepared.record.not_measured, "Its hits is not" in prepared.warnings[0]) == ([], True)


def test_hyperfine_2():
    record = read(DATA / "hyperfine-2.json").record
    [case] = record.cases
    assert (case.params, [arm.name for arm in case.arms]) == ({"n": "8"}, ["nap"])
    assert case.arms[0].metrics["time"].samples == [0.016, 0.012]
    assert case.arms[0].metrics["instructions"].samples == [1000, 1002]
    assert medians(record)["n=8", "nap", "peak_memory"] == (3e6, "B")
    assert (record.when[:19], record.not_measured[0].arm) == ("2026-01-05T11:33:05", "false")


def test_hyperfine_1_memory_counts_only_where_it_rose(tmp_path):
    peaks = {"big": [200, 200], "small": [200, 200], "bigger": [300, 310]}
    results = [{"command": name, "times": [1, 1], "memory_usage_byte": peak} for name, peak in peaks.items()]
    found = medians(read_text(tmp_path, json.dumps({"results": results})).record)
    assert {arm: value for (_, arm, name), (value, _) in found.items() if name == "peak_memory"} == {
        "big": 200,
        "bigger": 310,
    }


def test_pyperf_leaves_out_warm_ups_and_shares_metadata():
    record = read(DATA / "pyperf.json").record
    assert time_of(record).samples == [6.1e-07, 6.0e-07, 6.2e-07, 6.3e-07]
    assert medians(record)["load", "load", "peak_memory"] == (2048, "B")
    assert (record.when, record.device, record.environment["cores"]) == ("2026-01-05", "Example CPU", 2)


def test_a_file_in_which_everything_failed_is_refused(tmp_path):
    with pytest.raises(UserError, match="holds no results\\. The first entry says: 1 of 1 runs failed"):
        read_text(tmp_path, '{"results": [{"command": "a", "times": [1], "exit_codes": [1]}]}')
