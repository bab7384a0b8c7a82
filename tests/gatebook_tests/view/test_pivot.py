import csv

import pytest

from gatebook.book import tables
from gatebook.book.reports.uses import Library
from gatebook.errors import UserError
from gatebook.record.schema import Check, NotMeasured, Provenance
from gatebook.render import pivots
from gatebook.view import heat
from gatebook.view.layout import Layout
from support.books import make_book, make_case, timed
from support.notes import write
from support.sweeps import add_sweep, tile_case

BEST = "case/n-128_bm-32_bn-32"


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def table(book, arguments=""):
    """It is the same with the cache and without."""
    layout = Layout.parse(f"matmul {arguments}")
    found = tables.table(book, layout, Library(book).open)
    assert pivots.to_json(tables.cached_table(book, layout)) == pivots.to_json(found)
    return found


def used(book, arguments=""):
    return pivots.to_json(table(book, arguments))["records"]


def test_each_machine_gives_its_newest_whole_record(book):
    add_sweep(book, "a", 1)
    expected = {"a": add_sweep(book, "a", 2), "b": add_sweep(book, "b", 1)}
    add_sweep(book, "a", 3, only={"n": ["128"]})
    add_sweep(book, "a", 4, incomplete="Interrupted")
    add_sweep(book, "a", 5, quick=True)
    add_sweep(book, "c", 5, only={"n": ["128"]})
    newest = add_sweep(book, "b", 6)
    assert used(book) == expected | {"b": newest}
    write(book, newest, kind="retraction")
    assert used(book) == expected


def test_other_options_are_named_and_can_be_left_out(book):
    plain = Provenance(gatebook="0.1.0", options={"dtype": "bf16"})
    first = {name: add_sweep(book, name, 1, provenance=plain) for name in "ab"}
    add_sweep(
        book, "a", 2, provenance=Provenance(gatebook="0.1.0", options={"dtype": "fp8"}, changed=["dtype"])
    )
    found = table(book)
    assert found.columns == ["a (with dtype=fp8)", "b"]
    assert [*map(found.setting, found.headings)] == ["(with dtype=fp8)", ""]
    assert used(book, "--only dtype=bf16") == first


def test_what_varies_joins_the_rows_so_that_nothing_is_averaged(book):
    add_sweep(book, "a", sizes=(1024, 128))
    found = table(book, "--rows n --columns bn")
    assert (found.names, found.headings) == (("n", "bm", "arm"), ["bn=16", "bn=32", "bn=64"])
    assert (len(found.figures), next(iter(found.rows))) == (36, ("128", "16", "eager"))
    assert found.rows["128", "32", "fused"][1].at == f"{BEST}/arm/fused/time"


def test_cells_are_marked_and_follow_corrections(book):
    cases = [tile_case(n, 32, 32) for n in (1, 2, 3, 4, 5)] + [tile_case(6, 32, 32, slowdown=3)]
    eager, fused = cases[3].arms
    cases[3] = cases[3].model_copy(update={"arms": [eager], "order": []})
    wrong = fused.model_copy(update={"wrong": "It differs.", "metrics": {}})
    cases[4] = cases[4].model_copy(update={"arms": [eager, wrong], "order": []})
    record = add_sweep(
        book,
        "a",
        cases=cases,
        checks=[Check(name="clock", state="void", detail="It fell.", case=cases[2].id)],
        not_measured=[NotMeasured(case=cases[3].id, arm="fused", reason="Out of memory.")],
    )
    add_sweep(book, "b", cases=cases[:1])
    write(book, record, values=[f"case/{cases[0].id}/value/bytes_moved=12 MB"])
    write(book, record, kind="retraction", at=[f"case/{cases[1].id}"])
    rows = list(table(book, "--metric bandwidth --only arm=fused").rows.values())
    marks = ["corrected", "retracted", "void", "missing", "wrong", "fail"]
    assert [a.marks for a, _ in rows] == [(mark,) for mark in marks]
    assert [b.marks for _, b in rows] == [(), *[("missing",)] * 5]
    assert rows[0][0].figure.value == pytest.approx(1.5 * rows[0][1].figure.value)


@pytest.mark.parametrize("metric", ["time", "bandwidth", "over/eager"])
def test_best_names_the_winner_whichever_way_is_better(book, metric):
    add_sweep(book, "a")
    (cell,) = table(book, f"--rows n --best bm,bn --only arm=fused --metric {metric}").rows["128",]
    assert (cell.best, cell.runner_up, cell.lead) == ("bm=32, bn=32", "bm=32, bn=16", "clear")


def test_best_tells_a_tie_and_passes_over_void_figures(book):
    cases = [tile_case(128, 32, 32), tile_case(128, 32, 33), tile_case(128, 32, 8, slowdown=0.9)]
    add_sweep(book, "a", cases=cases, checks=[Check(name="clock", state="void", detail="", case=cases[2].id)])
    ((cell,),) = table(book, "--best bn --only arm=fused").rows.values()
    assert {cell.best, cell.runner_up} == {"bn=32", "bn=33"}
    assert cell.remark.endswith(f"within noise of {cell.runner_up}; 1 unranked")


def test_a_value_may_hold_a_comma(book):
    add_sweep(book, "a", cases=[make_case(n, params={"shape": f"(8, {n})"}) for n in (1, 2)])
    assert table(book, "--only 'shape=(8, 2),arm=fused'").fixed == {"shape": "(8, 2)", "arm": "fused"}


def test_names_stay_text_and_never_collide(book):
    text = "=1|<b>\x1b[2J"
    add_sweep(
        book,
        "a",
        cases=[
            make_case(n, params={"machine": text, "value": n}, arms=[timed("x", 1)], order=[]) for n in (1, 2)
        ],
    )
    found = table(book, "--rows param.machine")
    row, _ = csv.DictReader(pivots.to_csv(found).splitlines())
    assert (row["param.machine"], row["machine"], row["param.value"]) == (f"'{text}", "a", "1")
    assert float(row["value"]) == pytest.approx(1, rel=0.02)
    assert "=1\\|\\<b\\>" in pivots.to_markdown(found, lambda record, at, label: label)
    assert "\x1b" not in pivots.to_text(found)


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("--rows nn", "no parameter 'nn'"),
        ("--metric bandwith", "Did you mean bandwidth"),
        ("--rows n --best n", "only one of"),
        ("--only n=7", "No case"),
        ("--only machine=z", "No whole record"),
        ("--best bm --metric bytes_moved", "better direction"),
        ("--format csv", "unrecognized"),
    ],
)
def test_a_mistake_is_named(book, arguments, problem):
    add_sweep(book, "a")
    with pytest.raises(UserError, match=problem):
        table(book, arguments)


def test_a_heat_map_shades_the_best_most_and_noise_hardly(book):
    add_sweep(book, "a", sizes=(128,))
    eager, fused = heat.heat_maps(table(book, "--rows bm --columns bn"))
    assert (fused.shade(fused.rows["32"][1]), fused.shade(fused.rows["64"][2])) == (5, 0)
    assert {eager.shade(cell) for cells in eager.rows.values() for cell in cells} == {5}


def test_a_note_on_the_whole_record_reaches_each_cell_of_a_csv(book):
    write(book, add_sweep(book, "a"), kind="concern")
    add_sweep(book, "b")
    rows = csv.DictReader(pivots.to_csv(table(book)).splitlines())
    assert {(row["machine"], row["marks"]) for row in rows} == {("a", "concern"), ("b", "")}
