import csv
import io
import subprocess
import sys

import pytest

import gatebook
from gatebook.record.schema import Baseline, Pairing, Revision, Rule
from support.books import ROOT, make_book, make_case, make_record
from support.notes import BYTES, write
from support.sites import add, rendered

FUSED = "case/cols-1024/arm/fused"


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def test_a_record_reads_as_corrected_and_as_published(book):
    write(book, name := add(book, 1), values=[f"{BYTES}=1 MB"])
    record = gatebook.open_book(book.root).get("softmax@latest")
    assert (record.id, record.verdict, record.status) == (name, "fail", "corrected")
    assert (record.published.verdict, record.published.status) == ("pass", "current")
    assert record.published.figure("rule/2").value == pytest.approx(
        8 * record.figure("rule/2").value, rel=0.02
    )
    with pytest.raises(gatebook.UserError, match="Did you mean rule/"):
        record.figure("rule/9")
    with pytest.raises(gatebook.UserError, match="is not a figure"):
        record.figure(FUSED)


def test_records_are_filtered_and_a_broken_one_is_a_warning(book):
    later, first, other = add(book, 2), add(book, 1), add(book, 3, "other")
    write(book, later, kind="concern")
    opened = gatebook.open_book(str(book.root))
    assert [record.id for record in opened.records(gate="softmax")] == [first, later]
    assert [record.id for record in opened.records(status="concern")] == [later]
    (book.records / other / "record.yaml").write_text("format: [")
    with pytest.warns(UserWarning, match=other):
        assert len(opened.records()) == 2


def test_rows_hold_derived_figures_and_leave_out_what_is_retracted(book):
    name = add(book, 1, cases=[make_case(1024, params={"cols": 1024, "n": 7}), make_case(8192)])
    write(book, name, values=[f"{BYTES}=4 MB"])
    write(book, name, kind="retraction", at=["case/cols-8192"])
    write(book, add(book, 2), kind="retraction")
    opened = gatebook.open_book(book.root)
    rows = {row["address"]: row for row in opened.rows()}
    assert {row["record"] for row in rows.values()} == {name}
    assert not any("8192" in at for at in rows)
    speedup, rate = rows[f"{FUSED}/over/eager"], rows[f"{FUSED}/bandwidth"]
    assert (speedup["metric"], speedup["over"], speedup["param_n"], speedup["n"]) == (
        "speedup",
        "eager",
        7,
        20,
    )
    assert speedup["low"] < 2.01 and speedup["high"] > 1.99
    assert (rate["value"], rate["flag"]) == (pytest.approx(4e9, rel=0.02), "corrected")
    assert rows["rule/1"]["value"] == speedup["value"]
    times = [row["value"] for row in opened.rows(samples=True) if row["address"] == f"{FUSED}/time"]
    assert times == book.load(name).record.model.cases[0].arms[1].metrics["time"].samples


def test_a_note_on_the_whole_record_flags_every_row(book):
    doubted, replaced = add(book, 1), add(book, 2)
    write(book, doubted, kind="concern")
    write(book, replaced, by=(newest := add(book, 3)))
    flags = {(row["record"], row["flag"]) for row in gatebook.open_book(book.root).rows()}
    assert flags == {(doubted, "concern"), (replaced, "superseded"), (newest, "")}


def test_a_paired_run_gives_its_ratio_once_and_each_side_its_own_samples(book):
    before = make_case(fused=3e-3)
    pairing = Pairing(purpose="against", revision=Revision(commit="a" * 40), pairs={before.id: 10})
    other = Baseline(id="a" * 12, paired=pairing, environment=make_record().environment, cases=[before])
    rule = Rule(kind="no-regression", outcome="no-verdict", at_least=0.95)
    add(book, 1, cases=[make_case()], baseline=other, rules=[rule], findings=[])
    opened = gatebook.open_book(book.root)
    gains = [(row["arm"], round(row["value"])) for row in opened.rows() if row["over"] == "baseline"]
    assert gains == [("eager", 1), ("fused", 3)]
    times = [row["value"] for row in opened.rows(samples=True) if row["address"] == f"{FUSED}/before/time"]
    assert times == before.arms[1].metrics["time"].samples


def test_the_sites_download_has_the_same_rows(book):
    name = add(book, 1)
    table = csv.DictReader(io.StringIO(rendered(book)[f"records/{name}/figures.csv"].decode()))
    expected = [(row["address"], row["value"]) for row in gatebook.open_book(book.root).rows()]
    assert [(row["address"], float(row["value"])) for row in table] == expected


def test_reading_needs_neither_torch_nor_mkdocs(book):
    add(book, 1)
    code = (
        "import sys; sys.modules.update(torch=None, mkdocs=None); import gatebook; "
        "print(gatebook.open_book(sys.argv[1]).rows()[0]['gate'])"
    )
    found = subprocess.run([sys.executable, "-c", code, book.root], cwd=ROOT / "tooling", capture_output=True)
    assert found.stdout == b"softmax\n", found.stderr
