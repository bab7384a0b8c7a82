"""A record's page in Chromium: the verdict first, notes by their words, charts, and search."""

import re
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from gatebook.book.reports import sealing
from gatebook.book.reports.uses import Library
from gatebook.record import address
from gatebook.record.schema import Finding, Metric, Revision, Rule, Section
from gatebook.site.mkdocs import driver
from gatebook.site.pages import embeds, record_list
from support.books import make_case, make_record, timed
from support.browser import search, served, watched
from support.notes import write
from support.sites import Html, add, new_book, trace

COMMIT = "5f0c1d2e3a4b5c6d7e8f90a1b2c3d4e5f6071829"
REPEATED = "The stall comes from the planning queue."
DEEP = "The second copy engine sat idle throughout."
FILLER = "\n\n".join(f"Paragraph {n} tells of the engine, and of a copy." for n in range(80))
TABLE = "| Layer | Remark |\n|---|---|\n" + "".join(f"| layer {n} | took {n}00 ms |\n" for n in range(40))
RICH = "It was ~~slow~~ fast.\n\n- first\n- second\n\n| a | b |\n|---|---|\n| 1 | 2 |"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    book = new_book(tmp_path_factory.mktemp("reading"))
    small = {"cases": [], "rules": [], "ceilings": {}, "findings": [Finding(text=REPEATED)]}
    copies = [add(book, 1 + n % 9, "nightly", **small) for n in range(26)]
    write(book, copies[0], RICH, kind="correction", quotes=[REPEATED])
    write(book, copies[1], "Run again.", by=copies[2])
    long = add(
        book,
        10,
        findings=[Finding(text="It doesn’t reach 1.083× in `lm_head`.")],
        sections=[
            Section(id="long", title="Long", text=f"{FILLER}\n\n{DEEP} So it goes.\n\n{TABLE}\n{FILLER}")
        ],
        revision=Revision(commit=COMMIT),
    )
    write(book, long, "It was busy.", kind="correction", quotes=[DEEP])
    write(book, long, "Later row.", kind="correction", quotes=["took 3500 ms"])
    write(book, long, "Earlier row.", kind="correction", quotes=["took 2000 ms"])
    arms = [timed("eager", 2e-3), timed("fused", 1e-3), timed("flash", 3e-3)]
    rules = [
        Rule(kind="speedup", outcome="pass", arm="fused", over="eager", at_least=least, label=f"Rule {least}")
        for least in (1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 2.5)
    ]
    cases = [make_case(id=f"c{n}", params={"kind": f"k{n}"}, arms=arms, order=[]) for n in range(14)]
    far = {"memory": Metric(unit="B/s", better="higher", samples=[1e13] * 8)}
    step = trace(
        ("compute", "step", 0, 100),
        ("compute", "layer", 10, 30),
        ("copy", "embed_tokens", 40, 20, "waiting for a slot", "lm_head"),
        ("slot large", "lm_head", 5, 45),
    )
    failed = book.add_record(
        make_record(rules=rules, cases=cases, ceilings=far), {"t.json": step}
    ).folder.name
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(record_list, "SHOWN", 10)
        folder = driver.build(book, None)
    with served(folder) as root:
        yield SimpleNamespace(book=book, folder=folder, root=root, copies=copies, long=long, failed=failed)


@pytest.fixture
def page(browser, site):
    with watched(browser, site.root, viewport={"width": 1280, "height": 720}) as opened:
        yield opened


def top(locator):
    return locator.bounding_box()["y"]


@pytest.mark.parametrize("width", [1280, 390])
def test_the_first_screen_says_what_failed_and_by_how_much(page, site, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.goto(f"{site.root}records/{site.failed}/")
    first = page.locator(".gb-deciding").first
    expect(first).to_contain_text(re.compile(r"fail.*Rule 2\.5.*(1\.9\d|2\.0\d)×.*at least 2\.5×", re.DOTALL))
    expect(first.locator(".gb-dot")).to_be_in_viewport()
    expect(page.locator(".gb-verdict")).to_contain_text("3 more rules pass")


def test_notes_on_a_tall_table_sit_at_their_rows_and_lead_there_and_back(page, site):
    page.goto(f"{site.root}records/{site.long}/")
    table = page.locator(".gb-prose-table")
    assert table.bounding_box()["width"] > 600
    for words, said in (("took 2000 ms", "Earlier row."), ("took 3500 ms", "Later row.")):
        mark = table.locator("mark", has_text=words)
        assert 0 < top(table.locator(".gb-note", has_text=said)) - top(mark) < 60
        mark.click()
        note = page.locator(".gb-note:target")
        expect(note).to_contain_text(said)
        expect(note).to_be_in_viewport()
        note.locator(".gb-target a").click()
        expect(mark).to_be_in_viewport()


def test_every_figure_that_can_be_cited_has_its_number_at_its_anchor(page, site):
    view = site.book.load(site.failed).view()
    arms = ("eager", "fused", "flash")
    ends = ["time", "bandwidth", "bytes_moved", "share/memory", *(f"over/{arm}" for arm in arms)]
    wanted = {
        address.anchor(at := f"case/c13/arm/{a}/{end}"): view.figure(at).short for a in arms for end in ends
    }
    page.goto(f"{site.root}records/{site.failed}/#case--c13--arm--fused--over--flash")
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text(re.compile(r"^(2\.9|3\.0)\d×"))
    found = page.evaluate(
        "ids => ids.map(id => document.getElementById(id).closest('td, dd').textContent)", list(wanted)
    )
    assert [
        text for text, short in zip(found, wanted.values(), strict=True) if not text.startswith(short)
    ] == []


def test_a_link_to_a_percentile_leads_to_its_arm(page, site):
    page.goto(f"{site.root}records/{site.failed}/#case--c13--arm--fused--p99")
    expect(page.locator("#case--c13--arm--fused:target")).to_be_in_viewport()


def test_charts_and_timelines_hide_nothing(page, site):
    page.goto(f"{site.root}records/{site.failed}/")
    chart = page.locator(".gb-chart").first
    assert max(float(bar.get_attribute("width")[:-1]) for bar in chart.locator("rect").all()) > 70
    expect(chart).to_contain_text("memory ceiling, 10.0 TB/s: off the scale")
    page.get_by_text("2 more charts").click()
    expect(page.locator(".gb-chart:visible")).to_have_count(14)
    timeline = page.locator(".gb-timeline")
    assert top(timeline.get_by_text("layer", exact=True)) > top(timeline.get_by_text("step", exact=True))
    expect(timeline.locator(".gb-holds")).to_contain_text("lm_head")
    expect(page.locator(".gb-timeline + .gb-legend")).to_contain_text("while lm_head held it")


def test_the_log_and_the_feed_keep_a_notes_form_and_name_a_successor(page, site):
    page.goto(site.root + "records/corrections/")
    note = page.locator(".gb-note", has_text="It was slow fast")
    assert [note.locator(tag).count() for tag in ("s, del", "li", "td")] == [1, 2, 2]
    feed = ElementTree.parse(site.folder / "records/corrections.xml")
    contents = Html("".join(content.text for content in feed.findall("{*}entry/{*}content")))
    assert {"s", "li", "td"} <= {tag for tag, _ in contents.tags}
    assert f"Superseded by {site.copies[2]}" in contents.text


def test_search_shows_the_sentence_and_opens_the_page_at_it(page, site):
    page.goto(site.root)
    hit = search(page, "copy engine sat idle").locator("a", has_text="Long")
    expect(hit.locator("p").first).to_have_text(DEEP)
    expect(hit.locator(".gb-badge")).to_have_text("corrected")
    hit.click()
    expect(page.locator("mark.gb-mark", has_text=DEEP)).to_be_in_viewport()
    search(page, "paragraph 71 tells").locator("a", has_text="Long").click()
    expect(page.get_by_text("Paragraph 71 tells").locator("visible=true").first).to_be_in_viewport()


def test_the_corrected_copy_of_a_sentence_comes_first_and_the_others_are_folded(page, site):
    page.goto(site.root)
    results = search(page, "stall comes from the planning queue")
    expect(results.first.locator("summary")).to_have_text("The same words in 25 other records")
    assert site.copies[0] in results.first.locator("a").first.get_attribute("href")
    expect(page.locator(".gb-results li")).to_have_count(1)


def test_search_finds_text_however_it_is_punctuated(page, site):
    page.goto(site.root + "records/")
    box, results = page.get_by_label("Search the records"), page.locator(".gb-search .gb-results")
    for query in ("doesn't", "1.083x", "lm_head?", "“lm_head”,", COMMIT, COMMIT[:7]):
        box.fill("nothing_has_this")
        expect(results).to_have_attribute("data-found", "none")
        box.fill(query)
        expect(results.locator("li > a").first).to_have_attribute("href", re.compile(site.long))


def test_a_long_list_loads_the_rows_that_are_wanted(page, site):
    page.goto(site.root + "records/")
    rows = page.locator("#gb-records tbody tr")
    expect(rows).to_have_count(10)
    expect(rows.filter(has_text=site.long[-6:])).to_contain_text(COMMIT[:10])
    page.get_by_role("button", name="More records").click()
    expect(rows).to_have_count(20)
    page.goto(site.root + "records/?status=corrected&sort=date")
    expect(rows).to_contain_text([site.copies[0][-6:], site.long[-6:]])


def test_a_sorted_list_takes_its_first_rows_from_one_file_for_each_value(page, site):
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"/rows/(.*)\.js", request.url)))
    page.goto(site.root + "records/?gate=nightly&sort=-gate")
    expect(page.locator("#gb-count")).to_have_text("26 of 28 records")
    expect(page.locator("#gb-records tbody tr").filter(has_text="nightly")).to_have_count(10)
    assert [name.partition("-")[0] for name in asked] == ["index", "gate"]


def test_a_report_as_published_is_the_page_of_that_day(browser, tmp_path):
    book = new_book(tmp_path)
    source = add(book, 1, cases=[make_case(cols) for cols in (1024, 2048, 4096)])
    write(book, source, "Profiled.", kind="retraction", at=["case/cols-2048/arm/eager"])
    parts = ("case/cols-2048", "case/cols-2048/chart")
    (draft := tmp_path / "r.md").write_text("# R\n\n" + "\n\n".join(f"![[{source}/{at}]]" for at in parts))
    library = Library(book)
    report = sealing.publish(library, draft, embeds.checker(library), None, print)[0].folder.name
    url = (tmp_path / f"site/records/{report}/index.html").as_uri()
    with browser.new_page() as page:

        def read(query=""):
            driver.build(book, None)
            page.goto(url + query)
            return page.locator(".gb-section").inner_text()

        that_day = read()
        assert "withdrawn" in that_day
        write(book, source, "Bits.", values=["case/cols-2048/value/bytes_moved=1 MB"])
        assert read("?as=published") == that_day
        page.get_by_text("As corrected", exact=True).click()
        assert "1.00 MB" in page.locator(".gb-section").inner_text()
