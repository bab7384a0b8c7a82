"""The text that harnesses print, as an import and as a command's output."""

import pytest

from gatebook.importers.printed import benchmarks_in
from support.imports import DATA, medians, read, read_text


def samples(text):
    return {
        each.name: each.problem or {name: metric.samples for name, metric in each.metrics.items()}
        for each in benchmarks_in(text)
    }


def test_go():
    text = (DATA / "go-bench.txt").read_text()
    found = samples(text)
    assert found.pop("BenchmarkJoin/n=8-2") == {
        "time": pytest.approx([42.6e-9, 45.31e-9]),
        "bandwidth": pytest.approx([187.81e6, 176.57e6]),
        "hits_per_op": [3, 3],
        "memory": [8, 8],
        "allocs": [1, 1],
    }
    assert found.pop("example.org/m/a.BenchmarkNoisy-2")["time"] == pytest.approx([90.47e-9, 81.74e-9])
    assert found.pop("example.org/m/b.BenchmarkNoisy-2")["memory"] == [31, 31]
    assert found == {"BenchmarkFail": "It failed.", "BenchmarkLate-2": "It failed."}
    first = benchmarks_in(text)[0]
    assert (first.arm, first.params) == ("BenchmarkJoin", {"pkg": "example.org/m/a", "n": 8})
    assert [m.better for m in first.metrics.values()] == ["lower", "higher", "neither", "lower", "lower"]
    assert samples(text + "BenchmarkCrash-2 \tpanic: oops\n")["BenchmarkCrash-2"] == "It printed no result."


def test_libtest_and_criterion():
    assert samples((DATA / "cargo-bench.txt").read_text()) == {
        "tests::sum": {"time": pytest.approx([8031.89e-9]), "bandwidth": [996e6]},
        "tests::tiny": {"time": pytest.approx([2.2e-9])},
        "fib 20": {"time": pytest.approx([26.251e-6])},
        "sum/a name longer than its column/1024": {"time": [312.5e-12], "bandwidth": [2 * 2**30]},
        "sum/8": {"time": pytest.approx([6.4992e-3]), "rate": [153.86]},
        "tests::broken": "It failed.",
    }


def test_google_benchmark():
    found = samples((DATA / "google-console.txt").read_text())
    assert found.pop("BM_copy/n:8") == {
        "time": pytest.approx([38.7e-9, 40.1e-9]),
        "cpu_time": pytest.approx([38.6e-9, 39.9e-9]),
        "bandwidth": pytest.approx([197.782 * 2**20, 191.374 * 2**20]),
        "each": pytest.approx([38.5747e-9, 39.8665e-9]),
        "hits": [1500, 1500],
        "items_per_second": pytest.approx([25.9237e6, 25.0837e6]),
    }
    assert [*found] == ["BM_pair<int, long>", "BM_bad", "BM_skip"]
    assert (found["BM_bad"], found["BM_skip"]) == ("Failed: no device", "Skipped: later")
    tabular = (
        "Benchmark  Time  CPU  Iterations  hits\n" + "\x1b[0;32ma  \x1b[m 2 ms  1 ms  9  1.5k  warm\r\n" * 2
    )
    assert samples(tabular) == {
        n: {"time": [2e-3], "cpu_time": [1e-3], "hits": [1500]} for n in ("a", "a (2)")
    }
    assert samples((DATA / "google-benchmark.json").read_text())


def test_tritons_table():
    [line] = benchmarks_in("Compiling\nadd:\n     size  Triton (ms)\n0  4096.0     1.250000\n")
    assert (line.name, line.arm, line.params) == ("add: size=4096", "Triton", {"size": 4096})
    assert line.metrics["time"].samples == [0.00125]
    [unclear] = benchmarks_in("add:\n     size    Triton\n0  4096.0  1.250000\n")
    assert "the unit of Triton is not stated" in unclear.problem


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Benchmarking 3 models in 2 s\nBenchmark 1: sleep\ntime: [1 s 2 s 3 s]\n",
        "test a ... FAILED\nok  \texample.org/m\t5.1s\n",
        "Last epochs:\n   epoch  loss\n0      1  0.25\n",
        '{"loss": 0.25}',
    ],
)
def test_other_output_is_no_harness(text):
    assert benchmarks_in(text) == []


def test_an_import_names_its_tool_and_a_report_that_quotes_it_stays_a_report(tmp_path):
    record = read(DATA / "go-bench.txt").record
    assert (record.provenance.imported.tool, record.device) == ("go test", "Example CPU")
    assert medians(record)["BenchmarkJoin/n=8-2", "BenchmarkJoin", "memory"] == (8, "B")
    assert read_text(tmp_path, f"# Run\n```\n{(DATA / 'go-bench.txt').read_text()}```\n").record.sections
