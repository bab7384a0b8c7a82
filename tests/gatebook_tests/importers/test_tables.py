import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.errors import UserError
from gatebook.render.csv_table import to_csv
from gatebook.text.csv_cells import guard, unguard
from gatebook.view.view import View
from support.books import make_case, make_record, timed
from support.imports import DATA, content, medians, read, read_text

HEADER = "case,arm,metric,unit,median,low,high,n\n"


@pytest.mark.parametrize("name", ["tritonbench.csv", "tritonbench-console.txt"])
def test_tritonbench(name):
    record = read(DATA / name).record
    small, large = "(512, 512)", "(4096, 4096)"
    assert medians(record) == {
        (small, "torch", "time"): (0.25e-3, "s"),
        (small, "torch", "throughput"): (100.5e12, "FLOP/s"),
        (small, "triton-tma", "time"): (0.125e-3, "s"),
        (small, "triton-tma", "throughput"): (201e12, "FLOP/s"),
        (small, "triton-tma", "speedup"): (2, "×"),
        (large, "torch", "time"): (1.5e-3, "s"),
        (large, "torch", "throughput"): (400.25e12, "FLOP/s"),
    }
    assert record.cases[0].values["hw_roofline"].value == 989
    assert [(g.case, g.arm, g.reason) for g in record.not_measured] == [
        ("4096-4096", "triton-tma", "CUDA OOM")
    ]
    assert not any(m.samples for case in record.cases for arm in case.arms for m in arm.metrics.values())


def test_tritonbench_repeated_input_hashes_row_and_decimal_commas(tmp_path):
    record = read_text(tmp_path, "x_val;a-latency\n8;1,125\n8;2,250\nhashes;1234e56\naverage;1\n").record
    assert medians(record) == {("8", "a", "time"): (1.125e-3, "s"), ("8 (2)", "a", "time"): (2.25e-3, "s")}


def test_tritonbench_device_times_and_wrong_arms(tmp_path):
    text = "x_val;a-cuda_time;a-tbps;b-c-cuda_time;b-c-accuracy\n8;0.5;2;0.25;1.0\n16;1;3;0.1;0.0\n"
    record = read_text(tmp_path, text).record
    assert medians(record)["8", "a", "cuda_time"] == (0.5e-3, "s")
    assert medians(record)["8", "a", "bandwidth"] == (2e12, "B/s")
    right, wrong = (case.arm("b-c") for case in record.cases)
    assert (right.wrong, wrong.wrong[:17], wrong.metrics) == (None, "Its accuracy is 0", {})


def test_a_second_console_table_is_not_dropped_in_silence(tmp_path):
    with pytest.raises(UserError, match=":9: a second table"):
        read_text(tmp_path, (DATA / "tritonbench-console.txt").read_text() * 2)


def test_the_csv_of_an_earlier_release():
    record = read(DATA / "table.csv").record
    assert medians(record) == {
        ("rows=8, dtype=bf16", "eager", "time"): (2.5e-3, "s"),
        ("rows=8, dtype=bf16", "fusé", "time"): (1250.5e-6, "s"),
        ("größe 速度", "eager", "bandwidth"): (12.5e9, "B/s"),
    }
    assert record.cases[0].params == {"rows": 8, "dtype": "bf16"}
    assert [gap.reason for gap in record.not_measured] == ["No time: failed"]
    assert ",time,s,0.0025,,,20," in to_csv(View(record, []))  # no samples, no interval


def resave(text, delimiter=",", cell=str, row=list):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(row(map(cell, r)) for r in csv.reader(io.StringIO(text)))
    return out.getvalue()


@pytest.mark.parametrize(
    "change",
    [
        lambda text: resave(text, ";", lambda cell: cell.replace(".", ",")),
        lambda text: (
            "sep=;\n" + resave(text, ";", lambda c: c.replace("1250.5", "1 250.5").replace(".", ","))
        ),
        lambda text: resave(text, cell=lambda cell: {"1250.5": "1,250.5", "1200": "1,200"}.get(cell, cell)),
        lambda text: resave(text, "\t"),
        lambda text: resave(text, row=lambda cells: [*reversed(list(cells)), "", ""]),
        lambda text: "# Nightly results, by case\n,,,\n\n" + text,
        lambda text: text.replace("\n", "\n\n,,,,,,,\n"),
        lambda text: text.replace(HEADER, HEADER.title()).replace("time,ms", "Time,MS"),
        lambda text: text.replace(",time", " , time") + HEADER,
    ],
)
def test_a_spreadsheet_changes_nothing(tmp_path, change):
    changed = read_text(tmp_path, change((DATA / "table.csv").read_text()), "saved again.csv")
    assert content(changed) == content(read(DATA / "table.csv"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + 'a,b,time,ms,"1,234",,,\n', ":2: 1,234 is ambiguous: it may be 1.234 or 1234"),
        (HEADER.replace(",", ";") + "a;b;time;ms;1.234;;;\n", ":2: 1.234 is ambiguous"),
        (HEADER + "a,b,time,ms,1,5,,,20\n", ":2: 9 cells under a header of 8"),
        (HEADER + "a,b,time,ms,1.5 or so,,,\n", ":2: '1.5 or so' is not a number"),
        (HEADER + "a,b,time,,1.5,,,\n", ":1: the unit of time is not stated"),
        (HEADER + "a,b,time,s,0.0", ":2: the last row is cut short"),
        (HEADER + '"a,b,time,s,1\n', ":2: not valid CSV"),
        (HEADER + "<<<<<<< HEAD\n", ":2: holds merge-conflict markers"),
        (HEADER, ": holds no results"),
        ("# Title\ncase,arm,metric,mean\na,b,time,1.5\n", ":2: the unit of time is not stated"),
        ("case,arm,arm,metric,unit,median\na,b,c,time,s,1\n", ":1: duplicate column arm"),
        ("a-latency;b-latency;x_val\n1;2;8\n", ":1: the inputs are not in the first column"),
        ("x_val;a-latency\n;2\n8;1\n", ":2: this line is not a row"),
        ("# Title\nname,colour\na,red\n", ": not a format"),
    ],
)
def test_refusals_name_file_and_line(tmp_path, text, message):
    with pytest.raises(UserError, match="t.csv" + message):
        read_text(tmp_path, text, "t.csv")


TRAPS = [
    "=1+1",
    "'=1",
    "+a",
    "-1",
    "@x",
    "'",
    "no",
    "12.10",
    "1234e56",
    "cuda:0",
    "fixed in #975",
    'a,"b";\nc',
    "é",
]
names = st.lists(st.sampled_from(TRAPS), min_size=1, max_size=2).map(" ".join)


@given(case=names, arm=names)
def test_exported_csv_holds_no_formula_and_reads_back_to_the_same_names(tmp_path_factory, case, arm):
    arms = [timed("a", 1.5e-7).model_copy(update={"name": arm})]
    record = make_record(cases=[make_case(name=case, arms=arms, order=[]), make_case(8)])
    text = to_csv(View(record, []))
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(text)) for cell in row)
    again = read_text(tmp_path_factory.getbasetemp(), text).record
    assert medians(again).items() >= medians(record).items()
    assert (again.cases[1].id, again.cases[1].params) == ("cols-8", {"cols": 8})


def test_a_named_case_keeps_its_parameters_through_the_csv(tmp_path):
    record = read(DATA / "go-bench.txt").record
    again = read_text(tmp_path, to_csv(View(record, []))).record
    assert ([c.key for c in again.cases], medians(again)) == ([c.key for c in record.cases], medians(record))


@given(st.text("'=+-@\t a", max_size=4))
def test_the_guard_can_be_undone(text):
    assert unguard(guard(text)) == text
