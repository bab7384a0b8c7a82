"""What a page says must stay true, whatever notes and imports bring."""

from itertools import pairwise

import pytest

from gatebook.record.schema import Imported, Metric, Provenance, Rule, Section
from gatebook.site.search import entries
from support.books import make_book, make_case
from support.browser import served
from support.notes import BYTES, CAUSE, stall_record, write
from support.sites import Html, add, mkdocs_build, new_book, rendered


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def sentences(book, name, anchor):
    return next(p.sentences for p in entries.document(book.load(name).view(), "").parts if p.anchor == anchor)


def test_search_flags_each_sentence_with_its_own_notes(book):
    name = book.add_record(stall_record()).folder.name
    write(book, name, "A shared slot.", kind="correction", quotes=[CAUSE], every=True)
    write(book, name, "It idles.", kind="retraction", quotes=["The rest of the step is busy."])
    found = sentences(book, name, "section--stall")
    assert [(each.flag, each.why.partition(": ")[2]) for each in found] == [
        ("corrected", "A shared slot."),
        ("", ""),
        ("corrected", "It idles."),
    ]
    write(book, name, "All wrong.", kind="retraction", at=["section/stall"])
    assert {each.flag for each in sentences(book, name, "section--stall")} == {"retracted"}


def test_a_concern_does_not_hide_from_search_that_a_finding_is_out_of_date(book):
    name = book.add_record(stall_record()).folder.name
    write(book, name, "Is it?", kind="concern", at=["finding/2"])
    write(book, name, values=[f"{BYTES}=1 MB"])
    (found,) = sentences(book, name, "finding--2")
    assert found.flag == "corrected"
    assert "has since been changed" in found.why


@pytest.mark.parametrize(
    ("note", "fate"),
    [({"values": [f"{BYTES}=1 MB"]}, "changed"), ({"kind": "retraction", "at": [BYTES]}, "retracted")],
)
def test_a_finding_says_what_became_of_its_value(book, note, fate):
    name = book.add_record(stall_record()).folder.name
    write(book, name, **note)
    assert f"bytes_moved at cols=1024, since {fate}." in Html(rendered(book)[f"records/{name}/index.md"]).text


def test_a_value_corrected_back_leaves_no_finding_out_of_date(book):
    name = book.add_record(stall_record()).folder.name
    write(book, name, values=[f"{BYTES}=1 MB"])
    assert book.load(name).view().stale("finding/2") == [BYTES]
    write(book, name, values=[f"{BYTES}=8 MB"])
    assert book.load(name).view().stale("finding/2") == []
    assert "Out of date" not in rendered(book)[f"records/{name}/index.md"]


def test_an_undone_finding_does_not_read_as_reinstated(book):
    name = add(book, 1)
    finding = write(book, name, "It is the cache.", kind="finding")
    write(book, name, kind="reinstatement", at=[finding.address])
    text = Html(rendered(book)[f"records/{name}/index.md"]).text
    assert text.index("No longer in effect") < text.index("It is the cache.")


def test_the_log_marks_a_correction_that_was_itself_corrected(book):
    name = add(book, 1)
    first = write(book, name, kind="correction")
    assert "gb-corrected" not in rendered(book)["records/corrections.md"]
    write(book, name, kind="correction", at=[first.address])
    assert rendered(book)["records/corrections.md"].count("gb-corrected") == 1


def test_the_log_names_the_record_that_supersedes(book):
    old, new = add(book, 1), add(book, 2)
    write(book, old, by=new)
    assert f"Superseded by {new}." in Html(rendered(book)["records/corrections.md"]).text


def test_a_retraction_does_not_move_a_gate_on_the_home_page(book):
    add(book, 1, "beta")
    add(book, 1, "alpha")
    write(book, add(book, 2, "alpha"), kind="retraction")
    home = rendered(book)["index.md"]
    assert home.index("<h3>alpha") < home.index("<h3>beta")


@pytest.mark.parametrize("day", [None, "2026-01-05"])
def test_the_day_of_an_import_is_not_given_as_that_of_the_measurement(book, day):
    add(book, 5, provenance=Provenance(gatebook="1", imported=Imported(tool="CSV", file="a.csv", date=day)))
    pages = rendered(book)
    assert ("imported 2026-01-05" in Html(pages["index.md"]).text) == (day is None)
    assert ("2026-01-05 imported" in Html(pages["records/index.md"]).text) == (day is None)


def test_a_report_has_its_title_once_and_links_that_another_section_defines(book):
    sections = [
        Section(id="stalls", title="Stalls", level=1, text="See [the ticket][t] for the cause[^1]."),
        Section(id="links", title="Links", text="[t]: https://example.org/1\n[^1]: Unknown"),
    ]
    name = book.add_record(stall_record(title="Stalls", sections=sections)).folder.name
    write(book, name, kind="correction", quotes=["the ticket for the cause"])
    html = rendered(book)[f"records/{name}/index.md"]
    page = Html(html)
    assert "section--stalls" in page.values("id", "div")
    assert "section--stalls" not in page.values("id", "h2")
    assert "https://example.org/1" in page.values("href", "a")
    assert "for the cause</mark>" in html


def test_a_phone_shows_each_run_of_a_history_in_full(browser, sample):
    with served(sample.site) as root, browser.new_page(viewport={"width": 390, "height": 800}) as page:
        page.goto(f"{root}records/history/stream/")
        edges = page.eval_on_selector_all(
            ".gb-history td", "c => c.map(e => e.getBoundingClientRect().right)"
        )
    assert 0 < max(edges) <= 390


def test_backticks_in_a_question_or_a_label_are_code_and_nothing_else_is_markup(book):
    text = "Is `<img src=x>` *quick*, or `b c`?"
    rule = Rule(kind="speedup", outcome="pass", arm="fused", over="eager", at_least=1.2, label=text)
    name = add(book, 1, question=text, rules=[rule], findings=[])
    site = rendered(book)
    for path in ("index.md", "records/index.md", "records/history/softmax.md", f"records/{name}/index.md"):
        assert "Is <code>&lt;img src=x&gt;</code> *quick*, or <code>b c</code>?" in site[path], path
        assert "`" not in site[path], path
    write(book, name, kind="correction", at=["question"], quotes=["or b c"])
    assert ">or <code>b c</code></mark>" in rendered(book)[f"records/{name}/index.md"]


def test_the_ticks_at_the_head_of_a_record_do_not_collide_on_a_phone(browser, tmp_path):
    case = make_case(values={"fetched": Metric(unit="B", better="lower", value=1.3e6)})
    rule = Rule(kind="bound", outcome="pass", metric="fetched", at_most=2e6)
    name = add(book := new_book(tmp_path), 1, cases=[case], rules=[rule], findings=[])
    with (
        served(mkdocs_build(book.root)) as root,
        browser.new_page(viewport={"width": 390, "height": 800}) as page,
    ):
        page.goto(f"{root}records/{name}/")
        boxes = page.eval_on_selector_all(
            ".gb-deciding text", "t => t.map(e => e.getBoundingClientRect().toJSON())"
        )
    assert len(boxes) > 1
    assert all(b["left"] - a["right"] > 2 for a, b in pairwise(sorted(boxes, key=lambda box: box["left"])))
