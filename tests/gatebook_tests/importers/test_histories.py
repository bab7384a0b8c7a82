"""Imports that bring many records, and imports that join one history."""

import json
import random
import shutil
from statistics import median

import pytest

from gatebook.analysis.lineage import history_name, history_options
from gatebook.book.integrity.verify import verify
from gatebook.cli.import_files import import_files
from gatebook.errors import UserError
from gatebook.importers.shared.source import SCRIPT_PREFIX
from support.books import make_book, make_record
from support.imports import DATA, medians, read, read_text
from support.notes import commit, git


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path / "book")


def imported(book, *paths, **flags):
    import_files(list(paths), book=book.root, **flags)
    return [book.load(each).record.model for each in book.ids()]


def test_an_asv_folder(book, tmp_path):
    commit(book.root)
    known = git(book.root, "rev-parse", "HEAD")
    (folder := tmp_path / "results/lab").mkdir(parents=True)
    text = (DATA / "asv.json").read_text()
    (folder / "a1-py.json").write_text(text)
    (folder / "b2-py.json").write_text(text.replace("a1" * 20, known).replace("17041536", "17042536"))
    (folder / "machine.json").write_text('{"machine": "lab", "version": 1}')
    definitions = {"io.Read.time_read": {"param_names": ["rows", "kind"]}, "io.track_rate": {"unit": "MB/s"}}
    (folder.parent / "benchmarks.json").write_text(json.dumps(definitions | {"version": 2}))
    first, second = imported(book, folder.parent)
    assert medians(first) == {
        ("io.Read.time_read(10, 'csv')", "time_read", "time"): (0.5, "s"),
        ("io.Read.time_read(20, 'json')", "time_read", "time"): (2, "s"),
        ("io.peakmem_load", "peakmem_load", "peak_memory"): (4096, "B"),
        ("io.track_rate", "track_rate", "bandwidth"): (7.5e6, "B/s"),
    }
    assert first.cases[0].params == {"rows": 10, "kind": "csv"}
    assert first.cases[0].arms[0].metrics["time"].samples == [0.4, 0.5, 0.6]
    assert [gap.reason for gap in first.not_measured] == ["It failed.", "It was skipped."]
    assert (first.revision.date[:10], first.when[:10]) == ("2024-01-01", "2024-01-02")
    assert (first.revision.subject, second.revision.subject) == (None, "Step")
    assert history_options(first) == history_options(second) == {"environment": "virtualenv-py3.12"}


def test_asvs_machines_stay_apart_without_their_host_names(book, tmp_path):
    for host in ("lab-box7", "lab-box8"):
        run = {"commit_hash": "a1" * 20, "params": {"cpu": "EPYC", "machine": host}, "results": {"time_a": 1}}
        (tmp_path / f"{host[-1]}.json").write_text(json.dumps(run))
    records = imported(book, *tmp_path.glob("*.json"))
    assert len({each.environment["machine_label"] for each in records}) == 2
    assert [path for path in book.records.glob("*/*") if b"lab-box" in path.read_bytes()] == []


def test_asvs_older_format(tmp_path):
    results = {"time_a": 0.5, "time_b": {"params": [["1", "2"]], "result": [1.0, 2.0]}}
    record = read_text(tmp_path, json.dumps({"commit_hash": "a1" * 20, "results": results})).record
    assert [value for value, _ in medians(record).values()] == [0.5, 1, 2]


def test_a_data_js_that_has_grown_adds_only_its_new_runs(book, tmp_path):
    [first] = imported(book, DATA / "data.js")
    assert (first.gate, first.revision.subject, first.revision.date[:13]) == (
        "parser",
        "Cache the table",
        "2024-01-01T11",
    )
    rate = first.cases[0].arm("test_parse").metrics["rate"]
    assert (rate.value, rate.unit, rate.better, rate.n) == (250.5, "iter/s", "higher", 12)
    assert b"@example.org" not in (book.records / first.id / "source.js").read_bytes()
    content = json.loads((DATA / "data.js").read_text().removeprefix(SCRIPT_PREFIX))
    line = [("B", "ns/op\t 16 B/op", 40), ("B - ns/op", "ns/op", 40), ("B - B/op", "B/op", 16)]
    benches = [dict(zip(("name", "unit", "value"), each, strict=True)) for each in line]
    run = {"commit": {"id": "c3" * 20}, "date": 1704253600000, "tool": "go", "benches": benches}
    content["entries"]["Benchmark"].append(run)
    (tmp_path / "data.js").write_text(SCRIPT_PREFIX + json.dumps(content))
    same, second = imported(book, tmp_path / "data.js")
    assert same == first
    assert medians(second) == {("B", "B", "time"): (4e-8, "s"), ("B", "B", "memory"): (16, "B")}


def test_repeated_names_in_a_data_js_keep_their_own_figures(tmp_path):
    figures = [(90, "ns/op"), (100, "ns/op"), (64, "B/op"), (110, "ns/op"), (64, "B/op"), (2, "allocs/op")]
    benches = [{"name": f"B - {unit}", "value": value, "unit": unit} for value, unit in figures]
    run = {"commit": {"id": "c3" * 20}, "date": 1704253600000, "tool": "go", "benches": benches}
    record = read_text(tmp_path, SCRIPT_PREFIX + json.dumps({"entries": {"Q": [run]}})).record
    assert [{name: m.value for name, m in case.arms[0].metrics.items()} for case in record.cases] == [
        {"time": 90e-9},
        {"time": 100e-9, "memory": 64},
        {"time": 110e-9, "memory": 64, "allocs": 2},
    ]


def test_a_folder_passes_over_what_it_cannot_read_and_says_so(book, tmp_path, capsys):
    (folder := tmp_path / "bench/.hidden").mkdir(parents=True)
    shutil.copy(DATA / "pyperf.json", folder)
    folder = folder.parent
    (folder / "sizes.csv").write_text("M,N\n1,2\n")
    with pytest.raises(UserError, match="holds nothing that can be imported"):
        imported(book, folder)
    shutil.copy(DATA / "wide.csv", folder)
    (folder / "outside.json").symlink_to(DATA / "hyperfine.json")
    assert {record.gate for record in imported(book, folder)} == {"wide"}
    assert "sizes.csv:1: no column is clearly a result" in capsys.readouterr().err
    for name in ("report.md", "long.jsonl", "pyperf.json"):
        shutil.copy(DATA / name, folder)
    assert {record.gate for record in imported(book, folder)} == {"wide", "report", "pyperf"}
    assert "3 that may be tables of results" in capsys.readouterr().err


def test_attachments(book, tmp_path):
    (harness := tmp_path / "my bench.py").write_text("pass\n")
    with pytest.raises(UserError, match="is taken"):
        imported(book, DATA / "wide.csv", attach=[harness, harness])
    [record] = imported(book, DATA / "wide.csv", attach=[harness])
    assert [pin.name for pin in record.attachments] == ["source.csv", "my-bench.py"]
    assert verify(book).violations == []


def test_the_small_form(book, tmp_path):
    rng = random.Random(0)
    data = [rng.random() for _ in range(5001)]
    file = {
        "benchmarks": [{"fullname": "a", "stats": {"median": median(data), "rounds": 5001, "data": data}}]
    }
    (path := tmp_path / "night.json").write_text(json.dumps(file))
    [record] = imported(book, path, small=True)
    kept = record.cases[0].arms[0].metrics["time"].samples
    assert (len(kept), median(kept), min(kept), max(kept)) == (101, median(data), min(data), max(data))
    assert (record.attachments, "4,900 of its 5,001 samples" in record.findings[0].text) == ([], True)
    assert imported(book, path, date="2024-01-01") == [record]


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("0007_0a1b2c3d4e5f_20240101_120000_uncommited-changes", "pytest-benchmark"),
        ("nightly-2024-03-31", "nightly"),
        ("20240331T1200_parse_0a1b2c3", "parse"),
        ("gemm-4096", "gemm-4096"),
        ("effaced-1048576", "effaced-1048576"),
    ],
)
def test_files_of_one_series_share_a_history(tmp_path, stem, name):
    text = (DATA / "pytest-benchmark.json").read_text()
    record = read_text(tmp_path, text, f"{stem}.json", date="2024-03-31", title="Tonight").record
    as_released = record.model_copy(update={"gate": stem})
    assert (history_name(record), history_name(as_released), history_options(record)) == (name, name, {})
    assert history_name(read(tmp_path / f"{stem}.json", gate=stem).record) == stem
    assert history_name(make_record(gate=stem)) == stem
