import json
import re
import xml.etree.ElementTree as ElementTree
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from gatebook.book.notes import replication
from gatebook.cli.changes import changes
from gatebook.record.schema import Baseline, Finding, Imported, Pairing, Provenance, Revision
from gatebook.site.mkdocs import driver
from support.books import make_book, make_case
from support.browser import accessibility_findings, served, watched
from support.histories import add_nights, commit_of, nightly
from support.notes import write
from support.sites import H100, Html, add, new_book, rendered

PAGE = "records/history/softmax.md"
HOSTILE = "</script><img src=x onerror=alert(1)>"
ATOM = "{http://www.w3.org/2005/Atom}"


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def test_a_regression_leads_the_home_page_until_it_is_explained(book):
    (book.root / "gatebook.yaml").write_text("compare_url: https://example.org/{before}..{after}\n")
    ids = add_nights(book, (1, 4), (1.4, 4))
    site = rendered(book)
    home = Html(site["index.md"])
    assert home.text.index("Open regressions") < home.text.index("Latest verdicts")
    assert f"https://example.org/{commit_of(3)}..{commit_of(4)}" in home.values("href")
    assert "gatebook bisect softmax" in Html(site["records/regressions.md"]).text
    (first,) = ElementTree.fromstring(site["records/regressions.xml"]).findall(f"{ATOM}entry")

    write(book, ids[4], HOSTILE.replace("<", r"\<"), at=["step"])
    site = rendered(book)
    assert "Open regressions" not in site["index.md"]
    assert HOSTILE in Html(site["records/regressions.md"]).text
    (second,) = ElementTree.fromstring(site["records/regressions.xml"]).findall(f"{ATOM}entry")
    assert second.findtext(f"{ATOM}id") == first.findtext(f"{ATOM}id")
    assert second.findtext(f"{ATOM}title").startswith("Explained: softmax: time of")


def entries(site):
    feed = ElementTree.fromstring(site["records/regressions.xml"])
    return {entry.find("{*}category").get("term"): entry for entry in feed.findall("{*}entry")}


def test_an_explanation_carries_its_links_and_notes_and_a_reopened_regression_is_news(book):
    ids = add_nights(book, (1, 4), (1.4, 5))
    note = write(book, ids[4], "A new [driver](https://example.org/d) did it.", at=["step"], refs=["#7"])
    write(book, ids[4], kind="correction", quotes=["did it"])
    site = rendered(book)
    explained = entries(site)["explained"]
    assert "Test CPU" in explained.findtext("{*}title")
    for html in (site["records/regressions.md"], site[PAGE], explained.findtext("{*}content")):
        assert "did it</mark>" in html and "#7" in html
        assert "https://example.org/d" in Html(html).values("href")
    write(book, ids[4], kind="reinstatement", at=[note.address])
    assert entries(rendered(book))["open"].findtext("{*}updated") >= explained.findtext("{*}updated")
    write(book, ids[4], kind="retraction")
    anchor = explained.find("{*}link").get("href").partition("#")[2]
    assert Html(rendered(book)["records/regressions.md"]).values("id").count(anchor) == 1


def test_a_search_names_its_commit_in_the_event_and_is_no_failing_gate(book, capsys):
    add_nights(book, (1, 4), (1.2, 4))
    paired = Pairing(purpose="bisect", revision=Revision(commit="0"), pairs={})

    def search(day, text, **fields):
        return add(
            book,
            day,
            "softmax-bisect",
            question=f"Which commit in {commit_of(3)[:10]}..{commit_of(4)[:10]} is the first slow one?",
            findings=[Finding(text=text)],
            cases=[make_case(fused=4e-3)],
            baseline=Baseline(id="0", paired=paired, environment={}, cases=[]),
            **fields,
        )

    found = search(20, "`abcdef0123` is the first slow commit.", environment=H100)
    search(21, "The search was stopped.", incomplete="Interrupted.")
    search(22, "Of other work.", provenance=Provenance(gatebook="0", options={"n": 1}, changed=["n"]))
    write(book, found, kind="concern")
    site, said = rendered(book), "On Test H100: abcdef0123 is the first slow commit. (in doubt)"
    assert all(said in str(site[path]) for path in ("index.md", PAGE, "records/regressions.xml"))
    assert "What fails" not in site["index.md"] and "gatebook bisect" not in str(site)
    changes(gate="softmax", book=book.root)
    assert said in (text := " ".join(capsys.readouterr().out.split())) and "gatebook bisect" not in text
    changes(as_json=True, book=book.root)
    assert json.loads(capsys.readouterr().out)[0]["bisected"] == {"record": found, "conclusion": said}


def test_a_failure_is_back_once_the_record_that_superseded_it_is_retracted(book):
    add(book, 1)
    failed, second, third = add(book, 2, cases=[make_case(fused=4e-3)]), add(book, 3), add(book, 4)
    write(book, failed, by=second)
    write(book, second, by=third)
    assert "What fails" not in rendered(book)["index.md"]
    write(book, third, kind="retraction")
    assert failed in rendered(book)["index.md"].partition("What fails")[2].partition("<h2")[0]


def test_a_record_no_longer_replicates_once_its_rerun_is_retracted(book):
    first = add(book, 1)
    rerun = add(book, 2, provenance=Provenance(gatebook="0", rerun_of=first))
    replication.add(book, *(book.load(name).record.model for name in (first, rerun)), "Tester")
    paths = ("records/index.md", f"records/{first}/index.md")
    assert all("gb-replicates" in rendered(book)[path] for path in paths)
    write(book, rerun, kind="retraction")
    assert not any("gb-replicates" in rendered(book)[path] for path in paths)
    assert book.load(first).view().status == "current"
    write(book, rerun, kind="reinstatement", at=[book.load(rerun).view().notes[-1].address])
    assert all("gb-replicates" in rendered(book)[path] for path in paths)


def test_a_replications_table_says_when_either_of_its_records_is_corrected(book):
    first = add(book, 1)
    rerun = add(book, 2, provenance=Provenance(gatebook="0", rerun_of=first))
    note = replication.add(book, *(book.load(name).record.model for name in (first, rerun)), "Tester")

    def entry():
        page = rendered(book)[f"records/{first}/index.md"]
        return page.partition(f'id="note--{note.id}"')[2].partition('<div class="gb-note gb-correction" id')[
            0
        ]

    assert "Out of date" not in entry() and "is corrected" not in entry()
    write(book, rerun, kind="retraction", at=["case/cols-1024/arm/fused/time"])
    write(book, rerun, kind="retraction", at=["case/cols-1024/arm/eager/time"])
    assert "Its figures here are those that it published" in entry()
    view = book.load(first).view()
    assert (view.status, view.replication, len(view.notes)) == ("current", "replicates", 2)
    write(book, first, kind="retraction", at=["case/cols-1024/arm/fused/time"])
    assert "Out of date" in entry()


def test_a_failure_that_stands_is_on_the_home_page_the_gates_page_and_in_the_feed(book):
    failed = add(book, 1, cases=[make_case(fused=4e-3), make_case(8192)])
    add(book, 2, cases=[make_case(rounds=2)])
    site = rendered(book)
    assert re.search("What fails.*must be at least 1.2× .*: cols=1024", Html(site["index.md"]).text)
    assert "no later run has cleared it" in site[PAGE]
    assert failed in entries(site)["failing"].find("{*}link").get("href")
    add(book, 3)
    assert "What fails" not in (site := rendered(book))["index.md"] and "failing" not in entries(site)


def test_a_time_that_is_corrected_in_words_is_withdrawn_from_the_history(book):
    ids = add_nights(book, (1, 3), (60, 1))
    write(book, ids[-1], "It was in the wrong unit.", kind="correction", at=["case/cols-1024/arm/eager/time"])
    row = Html(rendered(book)[PAGE].partition("gb-figures")[2]).text.partition("time of eager, cols=1024")[2]
    assert re.match(r" ?(1\.9|2\.0)\d+ ms .{0,20}withdrawn in the newest run", row)


def test_folded_changes_say_how_many_are_open(book):
    add_nights(book, (1, 4), (1.4, 4), (2, 4), (1.4, 4))
    assert "3 lasting changes, with 1 open regression<" in rendered(book)[PAGE]


def test_every_figure_has_a_row_and_a_chart_and_headings_leave_out_defaults(book):
    source = Provenance(gatebook="0", options={"batch": None})
    for day in (1, 2):
        cases = [make_case(cols, eager=day * 2e-3) for cols in range(1, 16)]
        add(book, day, cases=cases, findings=[], provenance=source)
    page = rendered(book)[PAGE]
    assert all(page.count(f">time of eager, cols={cols}<") == 2 for cols in range(1, 16))
    assert page.count(">bytes_moved, cols=1<") == 1  # what does not vary has no chart
    assert "batch" not in page


def test_the_page_says_why_there_is_no_chart_and_which_code_changed(book):
    add(book, 1, provenance=Provenance(gatebook="0", code_digest="sha256:" + "0" * 64))
    assert "needs a second run" in rendered(book)[PAGE]
    add(book, 2, provenance=Provenance(gatebook="0", code_digest="sha256:" + "1" * 64))
    page = rendered(book)[PAGE]
    assert ("needs a second run" in page, page.count("<td>code</td>")) == (False, 1)


def test_imports_that_were_named_after_their_files_join_up_and_keep_their_addresses(book):
    for day in (1, 2):
        imported = Imported(tool="pytest-benchmark", file=f"000{day}_x.json")
        add(book, day, f"000{day}_x", provenance=Provenance(gatebook="0", imported=imported))
    site = rendered(book)
    assert "2 records" in site["records/history/pytest-benchmark.md"]
    assert "history of pytest-benchmark" in site["records/history/0001_x.md"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    book = new_book(tmp_path_factory.mktemp("history"))
    ids = add_nights(book, (1, 5), (1.4, 4))
    revision = Revision(commit=commit_of(9), date="2026-01-10T00:00:00Z", subject=HOSTILE)
    ids.append(book.add_record(nightly(9, 1.4, revision=revision)).folder.name)
    for night in (0, 5):
        book.add_record(nightly(night, 0.5, environment=H100))
    write(book, ids[1], kind="retraction")
    write(book, ids[2], kind="concern", at=["arm/eager"])
    with served(driver.build(book, None)) as root:
        yield SimpleNamespace(root=root, ids=ids)


def test_a_chart_shows_steps_notes_and_other_machines_and_is_read_by_keyboard(browser, built):
    with watched(browser, built.root, viewport={"width": 390, "height": 800}) as page:
        page.goto(f"{built.root}records/history/softmax/")
        page.get_by_role("link", name="time of eager, cols=1024").first.click()
        chart = page.locator(".gb-series-chart", has_text="time of eager").first
        expect(chart.locator(".gb-stepped text")).to_contain_text("%")
        for mark in ("path.gb-left-out", ".gb-noted", ".gb-path"):
            expect(chart.locator(mark)).to_have_count(1)
        chart.locator("svg").focus()
        expect(chart.locator(".gb-readout")).to_contain_text(HOSTILE)
        for _ in range(4):
            page.keyboard.press("ArrowLeft")
        expect(chart.locator(".gb-readout")).to_contain_text(f"{commit_of(5)[:10]} Change 5")
        page.get_by_label("Show other machines").first.check()
        expect(chart.locator(".gb-path")).to_have_count(2)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert accessibility_findings(page) == []
        chart.locator("svg").focus()
        page.keyboard.press("Enter")
        page.wait_for_url(f"**/{built.ids[-1]}/")


def test_a_reader_picks_two_records_and_sees_them_compared(browser, built):
    with watched(browser, built.root) as page:
        page.goto(f"{built.root}records/history/softmax/")
        picker = page.locator(".gb-compare").first
        picker.locator("summary").click()
        picker.get_by_label("From").select_option("0")
        expect(picker.locator("tr", has_text="time of fused")).to_contain_text(
            re.compile(r"\+(39|40|41)\.\d%")
        )
        expect(picker).to_contain_text(f"gatebook compare {built.ids[0]} {built.ids[-1]}")


@pytest.mark.parametrize(("night", "doubted"), [(0, False), (3, True), (4, True)])
def test_a_regression_is_in_doubt_if_a_run_on_either_side_of_it_is(book, night, doubted):
    write(book, add_nights(book, (1, 4), (1.4, 4))[night], kind="concern")
    site = rendered(book)
    assert ("worse concern" in Html(site["records/regressions.md"]).text) == doubted
    assert ("(in doubt)" in entries(site)["open"].findtext("{*}title")) == doubted


def test_the_feed_says_that_a_failure_is_in_doubt(book):
    write(book, name := add(book, 1, cases=[make_case(fused=4e-3)]), kind="concern")
    assert f"in {name} (in doubt)." in entries(rendered(book))["failing"].findtext("{*}content")
