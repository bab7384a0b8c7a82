"""What readers mostly do, in Chromium and in Firefox. The site has Material's instant navigation."""

import shlex
import shutil
import subprocess
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import pytest
from typer.testing import CliRunner

from gatebook.book.storage.store import Book
from gatebook.cli import application
from gatebook.record.schema import Finding, Section
from gatebook.site.mkdocs import driver
from gatebook.site.pages import record_list
from support.books import make_case
from support.browser import accessibility_findings, served, watched
from support.notes import BYTES, write
from support.readers import FIREFOX, ChromiumReader, firefox
from support.sites import add, new_book

FILLER = "\n\n".join(f"Paragraph {n} is filler." for n in range(50))
HOSTILE = "It's `$(touch x)` and \\\\' \"-5 ms\" <b>!</b>"
TEXT = f"""{FILLER}\n\nThe kettle costs $\\alpha^2$ a cup.[^1] The kettle then idles.\n\n{HOSTILE}\n
| a | b |\n|---|---|\n| one | 15 ms |\n| two | 5 ms |\n| three | 5 ms |\n\n{FILLER}\n\n[^1]: Or so."""
INSIDE = "(box => box.top >= 0 && box.bottom <= innerHeight)"
SHOWN = f"s => {INSIDE}(document.querySelector(s).getBoundingClientRect())"
FOUND = f"""words => [...CSS.highlights.get("gb-found") ?? []].some(range =>
  String(range).includes(words) && {INSIDE}(range.getBoundingClientRect()))"""
SLOW_NETWORK = """() => { const send = XMLHttpRequest.prototype.send
  XMLHttpRequest.prototype.send = function () { setTimeout(() => send.call(this), 500) } }"""
SPOTS = """() => [...document.querySelector('.gb-series-chart:has(svg)').querySelectorAll('.gb-spot')]
  .map(each => each.getBoundingClientRect()).map(box => [box.x + 3, box.y + 3])"""
SELECT = """(s, words) => {
  const walker = document.createTreeWalker(document.querySelector(s), NodeFilter.SHOW_TEXT), places = []
  let text = ""
  for (let node; (node = walker.nextNode()); text += node.data)
    for (let n = 0; n < node.length; n++) places.push([node, n])
  const at = text.indexOf(words), [last, end] = places[at + words.length - 1]
  getSelection().setBaseAndExtent(...places[at], last, end + 1)
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    book = new_book(tmp_path_factory.mktemp("both"))
    (book.root / "gatebook.yaml").write_text("issue_url: https://example.org/a/b/issues/{number}\n")
    runs = [add(book, day, cases=[make_case(fused=day * 1e-4)], findings=[]) for day in range(1, 13)]
    long = add(book, 13, "kettle", sections=[Section(id="s", title="The kettle", text=TEXT)])
    write(book, long, "It is busy.", kind="correction", quotes=["then idles"], refs=["#975"])
    add(book, 14, "other", findings=[Finding(text=f"Of 975, #9750 and {runs[0]}.")])
    write(book, runs[0], by=runs[1])
    with served(book.root / "site") as root, pytest.MonkeyPatch.context() as patch:
        config = book.root / "mkdocs.yml"
        text = config.read_text().replace("navigation.top", "navigation.instant")
        config.write_text(f"{text}site_url: {root}\n")
        patch.setattr(record_list, "SHOWN", 5)
        yield SimpleNamespace(book=book, folder=driver.build(book, None), root=root, runs=runs, long=long)


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def reader(request, browser, tmp_path_factory):
    if request.param == "chromium":
        with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
            yield ChromiumReader(page)
    elif FIREFOX:
        with firefox(tmp_path_factory.mktemp("profile")) as opened:
            yield opened
    else:
        pytest.skip("needs firefox-esr or firefox on PATH")


def search(reader, query):
    reader.click("input[name=query]")
    reader.js("() => document.querySelector('input[name=query]').select()")
    reader.type(query)
    marked = "q => document.querySelector('.gb-results li')?.textContent.includes(q)"
    reader.until(marked, query)


def test_an_id_or_an_issue_leads_to_its_own_record(reader, site):
    hits = "id => [...document.querySelectorAll('.gb-results li')].map(li => li.firstChild.href.includes(id))"
    for query, name, more in ((site.runs[0], site.runs[0], True), ("#975", site.long, False)):
        reader.go(f"{site.root}?q={query.replace('#', '%23')}")
        reader.text(".gb-results li")
        first, *others = reader.js(hits, name)
        assert (first, bool(others)) == (True, more)


def test_a_hit_opens_at_its_sentence_and_back_returns_to_a_highlight(reader, site):
    reader.go(site.root)
    for words in ("Paragraph 12 is", "kettle costs"):
        search(reader, words)
        reader.press("Enter")
        reader.until(FOUND, words)
    reader.js(SLOW_NETWORK)  # the theme fetches the page again at the first jump within it
    reader.click("mark.gb-mark")
    reader.js("() => { setTimeout(() => window.settled = true, 1200) }")
    reader.until("() => window.settled")
    reader.until(SHOWN, ".gb-note:target")
    reader.back()
    reader.until(SHOWN, "mark.gb-mark")


def test_back_keeps_the_rows_that_were_asked_for(reader, site):
    rows = "n => document.querySelectorAll('#gb-records tbody tr').length === n"
    reader.go(site.root + "records/")
    for count in (10, 14):
        reader.click("#gb-more")
        reader.until(rows, count)
    reader.click(last := "#gb-records tr:last-child a")
    reader.text("#record")
    reader.back()
    reader.until(rows, 14)
    reader.until(SHOWN, last)


def test_from_disk_a_click_pins_a_point_and_back_keeps_a_comparison(reader, site):
    reader.go((site.folder / "records/history/softmax/index.html").as_uri())
    reader.click(".gb-compare summary")
    reader.js("() => document.querySelector('.gb-compare select').focus()")
    reader.type("2026-01-03")
    chosen = "id => document.querySelector('.gb-compare code').textContent.includes(id)"
    reader.until(chosen, site.runs[2])
    reader.js("() => document.querySelector('.gb-series-chart').scrollIntoView({block: 'center'})")
    places = reader.until(SPOTS)
    reader.point(*places[4], click=True)
    reader.point(*places[9])
    reader.click(".gb-readout a")
    reader.until("id => document.querySelector('.gb-bar code').textContent === id", site.runs[4])
    reader.back()
    reader.until(chosen, site.runs[2])


def run(site, tmp_path, line):
    """The note that the offered command writes, in a copy of the book. A shell takes it apart."""
    shutil.copytree(site.book.records, tmp_path / "records", dirs_exist_ok=True)
    echoed = subprocess.run(
        ["sh", "-c", f"printf '%s\\0' {line}"], cwd=tmp_path, capture_output=True, text=True
    )
    program, *words = echoed.stdout.split("\0")[:-1]
    result = CliRunner().invoke(application(), [*words, "--author", "Tester", "--book", str(tmp_path)])
    assert (program, result.exit_code) == ("gatebook", 0), (line, result.output, result.exception)
    view = Book(tmp_path).load(site.long).view()
    note = view.notes[-1]
    return note, [(target.address, view.quoted(target)) for target in note.targets]


def test_the_offered_command_marks_the_selected_words(reader, site, tmp_path):
    hostile = "It's $(touch x) and \\' \"-5 ms\" !"
    reader.go(f"{site.root}records/{site.long}/")
    for inside, words, marked in [
        ("#finding--1", "used is twi", ("finding/1", "fused is twice")),
        ("#section--s", "kettle", ("section/s/heading", "kettle")),
        (".gb-section", "costs α2 a cup.1 The", ("section/s", r"costs \alpha^2 a cup. The")),
        (".gb-section", hostile, ("section/s", hostile)),
        (".gb-prose-table tr:nth-child(2)", "5 ms", ("section/s", "5 ms three")),  # they stand twice
        ("#case--cols-1024--arm--fused--over--eager", "×", ("case/cols-1024/arm/fused", "")),
    ]:
        reader.js(SELECT, inside, words)
        reader.click("#gb-answer-selection")
        reader.type("No.")
        note, targets = run(site, tmp_path, reader.text("#gb-correct"))
        assert (note.kind, note.text, targets) == ("correction", "No.", [marked])
        reader.press("Escape")
        reader.until("() => !document.querySelector('dialog')")


def test_a_figure_is_corrected_by_keyboard_alone(reader, site, tmp_path):
    reader.go(f"{site.root}records/{site.long}/")
    reader.js("() => document.getElementById('gb-answer').focus()")
    reader.press("Enter")
    for text in ("8.00 MB", "", "1 MB", "Bits."):
        reader.type(text)
        reader.press("Tab")
    note, _ = run(site, tmp_path, line := reader.text("#gb-correct"))
    assert [(value.address, value.new) for value in note.values] == [(BYTES, 1_000_000)]
    assert shlex.split(reader.text("#gb-rerun")) == ["gatebook", "rerun", site.long]
    issue = urlsplit(reader.js("() => document.getElementById('gb-issue').href"))
    assert (issue.path, line in parse_qs(issue.query)["body"][0]) == ("/a/b/issues/new", True)


def test_a_phone_has_contents_and_answers_by_touch(browser, site):
    with watched(browser, site.root, viewport={"width": 360, "height": 740}, has_touch=True) as page:
        reader = ChromiumReader(page)
        page.goto(f"{site.root}records/{site.long}/")
        assert reader.js(SHOWN, ".gb-contents")
        page.locator(".gb-contents summary").tap()
        page.locator(".gb-contents").get_by_text("Cases").tap()
        reader.until(SHOWN, "#cases")
        for _ in range(5):  # the jump may end late, and take a selection with it
            reader.js(SELECT, "#finding--1", "twice")
            page.wait_for_timeout(600)
            if page.locator("#gb-answer-selection").is_visible():
                break
        page.locator("#gb-answer-selection").tap()
        assert "--at finding/1 --quote twice" in reader.text("#gb-correct")
        assert reader.js(SHOWN, "dialog")
        assert accessibility_findings(page) == []
