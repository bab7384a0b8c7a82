import json

import pytest

from gatebook.analysis.setup import Setup
from gatebook.importers.shared.prepare import Given, prepare_all
from gatebook.importers.shared.source import Source


def imported(path, text, **given):
    path.write_text(text)
    return [each.record for each in prepare_all(Source(path), Given(**given))]


@pytest.mark.parametrize(
    ("name", "day"),
    [
        ("bench-2025-03-04", "2025-03-04"),
        ("20250304T101500Z_bench", "2025-03-04"),
        ("bench_2025.03.04_1a2b3c4d", "2025-03-04"),
        ("bench-2025-02-31", None),
        ("bench-2099-01-01", None),
        ("2025-03-04-to-2025-03-09", None),
        ("rows-120250304", None),
    ],
)
def test_a_day_in_a_files_name_dates_an_import_that_has_none(tmp_path, name, day):
    path = tmp_path / f"{name}.csv"
    (record,) = imported(path, "n,time_ms\n1,2.5\n")
    assert (record.provenance.imported.date, record.provenance.imported.dated_by) == (
        day,
        day and "file name",
    )
    assert imported(path, "n,time_ms\n1,2.5\n", date="2024-01-01")[0].when == "2024-01-01"
    assert imported(path, "date,n,time_ms\n2024-02-02,1,2.5\n")[0].when == "2024-02-02"


def as_json(layers, speed):
    row = {"model_type": "7B", "n_gpu_layers": layers, "n_prompt": 0, "avg_ns": 5, "avg_ts": speed}
    return json.dumps([row | {"test_time": f"2025-01-0{day}T10:00:00Z"} for day in (1, 2)])


def as_markdown(layers, speed):
    return f"| model | ngl | test | t/s |\n|---|--:|--:|--:|\n| 7B | {layers} | tg128 | {speed} ± 0.10 |\n"


@pytest.mark.parametrize("form", [as_json, as_markdown])
def test_settings_that_are_constant_within_a_file_part_series(tmp_path, form):
    first, again, other = (
        Setup.of(imported(tmp_path / "out.txt", form(*run))[-1]) for run in [(99, 9.5), (99, 8.5), (0, 1.5)]
    )
    assert first.same(again) and not first.same(other)
    assert 99 in first.options.values()


def test_llama_benchs_table_is_read_as_pasted_from_a_terminal_or_a_page(tmp_path):
    text = as_markdown(99, 9.5)
    clean, *pasted = (
        imported(tmp_path / "out.txt", each)[0]
        for each in (text, text.replace(" ", "\xa0"), f"\x1b[0m{text}")
    )
    assert clean.cases and [record.cases for record in pasted] == [clean.cases] * 2
