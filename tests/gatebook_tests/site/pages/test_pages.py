"""What the pages say, without MkDocs or a browser."""

import json
import re
from xml.etree import ElementTree

import pytest

from gatebook.analysis import findings
from gatebook.record.schema import Finding, Metric, Provenance, Rule
from gatebook.site.pages.page import history_path
from gatebook.site.search import entries as search
from support.books import make_book, make_case, make_record
from support.notes import CAUSE, stall_record, write
from support.sites import H100, Html, add, rendered


@pytest.fixture(scope="module")
def pages(sample):
    return rendered(sample.book, url="https://example.org/book/")


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def record_page(book, name):
    return rendered(book)[f"records/{name}/index.md"]


def test_a_record_reads_from_verdict_to_downloads(pages, sample):
    page = Html(pages[f"records/{sample.corrected}/index.md"])
    assert page.values("id", "h2") == [
        "findings",
        "rules",
        "charts",
        "timeline",
        "section--stall",
        "cases",
        "ceilings",
        "validity",
        "environment",
        "provenance",
        "notes",
        "downloads",
    ]
    assert page.text.index("Verdict") < page.text.index("Findings")
    assert "gatebook run stream" in page.text
    assert "Out of date: this rests on bytes_moved at cols=1024" in page.text
    assert "Stalled, waiting for a slot: 2.00 ms for embed_tokens" in page.text
    stored = sample.book.records / sample.corrected
    assert pages[f"records/{sample.corrected}/record.yaml"] == (stored / "record.yaml").read_bytes()
    assert pages[f"records/{sample.corrected}/files/trace.json"] == (stored / "trace.json").read_bytes()


def test_whatever_a_note_can_target_has_a_permanent_link(pages, sample):
    for name in sample.ids.values():
        ids = Html(pages[f"records/{name}/index.md"]).values("id")
        wanted = [at.replace("/", "--") for at in sample.book.load(name).view().targets()]
        assert [anchor for anchor in wanted if ids.count(anchor) != 1] == []


def test_a_quote_is_highlighted_across_markup(pages, sample):
    section = pages[f"records/{sample.corrected}/index.md"].split('id="section--stall"')[1].split("<h2")[0]
    assert " ".join("".join(re.findall(r"<mark[^>]*>([^<]*)</mark>", section)).split()) == CAUSE
    assert section.index("share one slot") < section.index("The rest of the step")


def test_the_top_of_a_record_says_what_became_of_it(pages, sample):
    top = {
        key: Html(pages[f"records/{name}/index.md"].split("gb-facts")[0]).text
        for key, name in sample.ids.items()
    }
    assert "This record is retracted" in top["retracted"]
    assert "The kernel did nothing." in top["retracted"]
    assert f"Superseded by {sample.latest}" in top["superseded"]
    assert f"replaces {sample.superseded}" in top["latest"]
    assert "Supersedes" not in top["latest"]
    assert "This record" not in top["corrected"]


def test_a_note_away_from_its_target_names_it(pages, sample):
    cases = pages[f"records/{sample.doubted}/index.md"].split('id="cases"')[1].split("<table")[0]
    assert re.search("On the arm eager ?The clock drifted", Html(cases).text)


def test_findings_that_restate_passed_rules_are_folded_unless_corrected(book):
    rules = [
        Rule(kind="speedup", outcome="pass", arm="fused", over="eager", at_least=n)
        for n in (1.1, 1.2, 1.3, 1.4, 9)
    ]
    own = Finding(text="Ours.", rests_on=["rule/1"])
    name = add(book, 1, rules=rules, findings=[own, *findings.generate(make_record(rules=rules))])
    write(book, name, kind="correction", at=["finding/3"])
    shown, folded = record_page(book, name).split('id="rules"')[0].split("<details>")
    assert Html(shown).values("id", "li") == ["finding--1", "finding--3", "finding--6"]
    assert Html(folded).values("id", "li") == ["finding--2", "finding--4", "finding--5"]


def test_the_overview_table_gives_times_and_rates(book):
    name = add(book, 1, cases=[make_case(cols, eager) for cols, eager in ((1, 2e-3), (2, 2e-3), (4, 5e-4))])
    table = record_page(book, name).split("<caption>")[1].split("</table>")[0]
    best = [Html(cell).text.split() for cell in re.findall(r'<td class="gb-best"[^>]*>(.*?)</td>', table)]
    assert [(round(float(rate)), unit) for *_, rate, unit in best] == [(8, "GB/s"), (8, "GB/s"), (16, "GB/s")]


def test_home_shows_the_newest_full_run_that_stands_on_each_machine(book):
    add(book, 1)
    full, gpu = add(book, 2), add(book, 3, environment=H100)
    add(book, 4, quick=True)
    write(book, add(book, 5), kind="retraction")
    home = Html(rendered(book)["index.md"])
    assert [a["href"] for _, a in home.tags if a.get("class") == "gb-latest"] == [
        f"records/{full}/",
        f"records/{gpu}/",
    ]
    assert "speedup of fused over eager, worst case" in home.text


def test_a_run_hides_only_earlier_finished_runs_with_its_own_options(book):
    def run(day, rows=None, **fields):
        changed = {"options": {"rows": rows}, "changed": ["rows"]} if rows else {}
        return add(book, day, provenance=Provenance(gatebook="0", **changed), **fields)

    slow = {"cases": [make_case(fused=4e-3)]}
    plain, failed = run(1), run(2, 1000, **slow)
    run(3, 10, **slow)
    mended, cut_short = run(4, 10), run(5, 1000, incomplete="Interrupted.")
    site = rendered(book)
    home = Html(site["index.md"])
    shown = re.findall(r"records/(20[^/]+)/", " ".join(home.values("href")))
    assert shown == [failed, failed, cut_short, plain, mended]  # what fails opens the page
    for page in (home, Html(site["records/index.md"])):
        assert "with rows=1000" in page.text
        assert page.text.count("incomplete") == 1


@pytest.mark.parametrize(("faults", "headline"), [(0, "time of eager"), (3, "faults")])
def test_a_count_of_faults_is_the_headline_only_if_there_are_some(book, faults, headline):
    case = make_case(values={"faults": Metric(better="lower", value=faults)})
    add(book, 1, cases=[case], rules=[Rule(kind="bound", outcome="pass", metric="faults", at_most=0)])
    (indexed,) = json.loads(rendered(book)["records/index.json"])["records"]
    assert indexed["headline"]["label"].startswith(headline)


def test_unlike_gates_never_share_a_history():
    names = ["a b", "a-b", "A-b", "a.b", "index", "../a-b"]
    assert len({history_path(name).lower() for name in names}) == len(names)
    assert all(re.fullmatch(r"records/history/(?!index\.)[\w-]+\.md", history_path(name)) for name in names)


def test_the_log_and_the_feed_hold_what_changes_a_claim(pages, sample):
    entries = ElementTree.fromstring(pages["records/corrections.xml"]).findall("{*}entry")
    kinds = [entry.find("{*}category").get("term") for entry in entries]
    assert kinds == [
        "supersession",
        "reinstatement",
        "retraction",
        "retraction",
        "concern",
        "correction",
        "correction",
    ]
    link = f"records/{sample.corrected}/#note--{sample.note.id}"
    assert entries[-1].find("{*}link").get("href") == f"https://example.org/book/{link}"
    log = Html(pages["records/corrections.md"])
    assert len([href for href in log.values("href") if "#note--" in href]) == len(entries)
    assert "bytes_moved at cols=1024: 8.00 MB → 4.00 MB" in log.text
    assert "undone" in log.text


def test_the_index_for_scripts(pages, sample):
    newest, *older = json.loads(pages["records/index.json"])["records"]
    assert [record["status"] for record in older] == ["current", "superseded", "retracted", "concern"]
    assert (newest["id"], newest["url"]) == (sample.corrected, f"records/{sample.corrected}/")
    assert (newest["verdict"], newest["published_verdict"]) == ("fail", "pass")
    assert newest["headline"]["value"] == pytest.approx(2, rel=0.02)


def test_search_holds_no_samples_and_flags_what_rests_on_a_changed_value(book, sample):
    def size(rounds):
        view = book.add_record(stall_record(cases=[make_case(rounds=rounds)])).view()
        return len(repr(search.document(view, "")))

    assert size(20) == size(2000)
    parts = search.document(sample.book.load(sample.corrected).view(), "").parts
    assert [part.sentences[0].flag for part in parts[1:4]] == ["", "corrected", "corrected"]
