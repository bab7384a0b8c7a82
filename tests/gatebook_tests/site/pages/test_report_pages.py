"""Reports, drafts and pictures on the site."""

import re
from contextlib import suppress
from posixpath import normpath

import pytest

from gatebook.book.integrity import citations
from gatebook.book.reports import sealing
from gatebook.book.reports.uses import Library
from gatebook.book.storage.store import Book
from gatebook.cli.list_records import list_records
from gatebook.errors import UserError
from gatebook.importers.shared.prepare import Given
from gatebook.importers.shared.reports import plan_reports
from gatebook.importers.shared.source import Source
from gatebook.record.schema import Section
from gatebook.site.pages import drafts, embeds
from gatebook.site.pages import page as pages
from support.books import make_case, make_record
from support.notes import BYTES, write
from support.sites import Html, new_book, rendered, trace

ID = "2026-01-10-softmax-3fa9c1"
TIME = "case/cols-1024/arm/fused/time"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><rect/></svg>'
DRAFT = f"""\
# Fusing

It moves [[3fa9c1/{BYTES}]], at [[3fa9c1/case/cols-1024/arm/eager/over/fused]]. See [below](#the-data).

## The data

![[3fa9c1/rule/1]]

![[3fa9c1/case/cols-1024]]

![[3fa9c1/case/cols-1024/chart]]

![[3fa9c1/timeline]]

![Plot](plot.png)
"""


@pytest.fixture
def book(tmp_path):
    book = new_book(tmp_path)
    book.add_record(make_record(id=ID), {"trace.json": trace(("disk", "read", 0, 9))})
    (book.root / "reports").mkdir(exist_ok=True)
    (book.root / "reports/plot.png").write_bytes(b"\x89PNG\0")
    (book.root / "reports/fusing.md").write_text(DRAFT)
    return book


def publish(book, supersedes=None):
    library = Library(book)
    path = book.root / "reports/fusing.md"
    return sealing.publish(library, path, embeds.checker(library), supersedes, print)[0].folder.name


def assert_links_land(site, record):
    page = Html(site[f"records/{record}/index.md"])
    assert len(ids := page.values("id")) == len(set(ids))
    for url in page.values("href", "a") + page.values("src", "img"):
        path, _, fragment = url.partition("#")
        target = normpath(f"records/{record}/{path}")
        if target not in site and "history" not in target:
            assert fragment in ["", *Html(site[f"{target}/index.md"]).values("id")], url


def test_a_report_shows_its_figures_and_embeds_and_then_their_correction(book):
    report = publish(book)
    site = rendered(book)
    html = site[f"records/{report}/index.md"]
    assert all(
        part in html for part in (">8.00 MB</a>", "gb-forest", "gb-stacked", "gb-chart", "gb-timeline")
    )
    assert "[[" not in html and "<del" not in html
    assert_links_land(site, report)
    assert f'{report}/">Fusing</a>' in site[f"records/{ID}/index.md"]
    assert not any("drafts" in path for path in site)

    write(book, ID, "Bits, *not* bytes.", values=[f"{BYTES}=1 MB"])
    html = rendered(book)[f"records/{report}/index.md"]
    paragraph = html[html.index("It moves") : html.index("The data")]
    assert re.search(r"8\.00 MB</del></a> <ins[^>]*>1\.00 MB</ins>.*Bits, <em>not</em>", paragraph, re.DOTALL)


def test_lists_mark_a_report_whose_source_is_corrected(book, capsys):
    def marked():
        list_records(book=book.root)
        site = rendered(book)
        texts = capsys.readouterr().out, site[pages.HOME], site[pages.LIST]
        return ["source corrected" in text for text in texts]

    (book.root / "reports/fusing.md").write_text(f"# Fusing\n\n[[3fa9c1]] moves [[3fa9c1/{BYTES}]].")
    publish(book)
    write(book, ID, "A backup ran.", kind="retraction", at=["step"])
    assert not any(marked())
    write(book, ID, "Bits.", values=[f"{BYTES}=1 MB"])
    assert all(marked())


def test_an_embedded_chart_stays_the_same_chart_after_a_retraction(book):
    cases = [make_case(id=f"{kind}-{n}", params={"kind": kind, "n": n}) for kind in "abc" for n in (1, 2, 4)]
    source = book.add_record(make_record(cases=cases)).folder.name
    (book.root / "reports/fusing.md").write_text(f"# Fusing\n\n![[{source}/case/b-1/chart]]")
    report = publish(book)
    write(book, source, "Cold.", kind="retraction", at=["case/a-1", "case/a-2", "case/a-4", "case/b-1"])
    html = rendered(book)[f"records/{report}/index.md"]
    assert re.findall("<figcaption><b>(.*?)</b>", html) == ["kind=b", "kind=b"]
    (book.root / "reports/fusing.md").write_text(f"![[{source}/chart/1]] ![[{source}/case/d/chart]]")
    with pytest.raises(UserError, match=r"(?s)no table or chart at chart/1.*at case/d/chart"):
        publish(book)


def test_an_edition_shows_what_changed(book):
    first = publish(book)
    (book.root / "reports/fusing.md").write_text(DRAFT.replace("It moves", "It reads"))
    second = publish(book, first)
    site = rendered(book)
    assert "It <del>moves</del> <ins>reads</ins>" in site[f"records/{second}/index.md"]
    verdicts, listed = site[pages.HOME].split("Newest corrections")[0].split(">Reports")
    assert (second in listed, first in listed, "fusing-report" in verdicts) == (True, False, False)


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("It gains 2.9×", "It gains <del>2.9×</del>", "2.9× <del>2.9×</del>"),
        ("- [ ] 103 rows", "- [x] 10<sup>3</sup> rows", "[x] 10<sup>3</sup>"),
        ("```\nif a:\n  b\n  c\n```", "```\nif a:\n  b\nc\n```", "spaced differently"),
        ("One\nline.", "One line.", "No word, figure, link or file has changed"),
        ("![[3fa9c1/rule/1]]", "![[4fa9c1/rule/1]]", "×, fail"),
        (f"[[3fa9c1/{BYTES}]]", "8.00 MB", f"of softmax: {ID}"),
    ],
)
def test_an_edition_hides_no_change_that_leaves_the_words_alone(book, old, new, shown):
    book.add_record(make_record("other", id="2026-01-10-other-4fa9c1", cases=[make_case(fused=4e-3)]))
    page_of(book, f"# T\n\n{old}")
    (book.root / "reports/fusing.md").write_text(f"# T\n\n{new}")
    second = publish(book, book.open("fusing").folder.name)
    changes = rendered(book)[f"records/{second}/index.md"].partition("What changed")[2].partition("<h2")[0]
    assert shown in Html(changes).text


def test_a_draft_shows_its_mistakes_in_place(book):
    (book.root / "reports/fusing.md").write_text(DRAFT.replace("[below]", "[[3fa9c1/rule/7]] [below]"))
    (book.root / "reports/empty.md").write_text("")
    empty, page, *files = drafts.drafts(book)
    assert "is empty" in pages.html(empty)
    text = Html(pages.html(page)).text
    assert re.search(r"Draft\..*8\.00 MB.*Line 3:.*rule/7 is not the address.*The data", text, re.DOTALL)
    assert "records/drafts/fusing/files/plot.png" in [file.path for file in files]


def test_a_gates_section_shows_its_pictures_and_a_remote_one_only_if_the_book_allows(book):
    section = Section(id="a", title="A", text="![a](a.png) ![b](./b.svg) ![c](https://example.org/c.png)")
    name = book.add_record(make_record(sections=[section]), {"a.png": b"\0", "b.svg": SVG}).folder.name

    def pictures():
        return [
            url[:18]
            for url in Html(rendered(Book(book.root))[f"records/{name}/index.md"]).values("src", "img")
        ]

    assert pictures() == ["files/a.png", "data:image/svg+xml"]
    (book.root / "gatebook.yaml").write_text("remote_pictures: true\n")
    assert pictures()[2:] == ["https://example.or"]


def test_an_imported_folders_links_work_and_its_corrections_are_in_the_log(book, tmp_path):
    (folder := tmp_path / "old").mkdir()
    (folder / "run.py").write_text("print()")
    (folder / "a.md").write_text("# A\n[b](b.md#the-end) [it](run.py) [top](#a) [self](a.md)")
    (folder / "b.md").write_text("# B\n## The end\n> **Erratum (2024-05-01):** it was warm.")
    steps = plan_reports(book, [Source(folder / name) for name in ("a.md", "b.md")], Given(), folder)
    a, b = (book.add_record(step.record, step.attachments).folder.name for step in steps)
    site = rendered(book)
    assert_links_land(site, a)
    assert f'{b}/#section--the-end">b</a> <a href="files/run_py.txt">' in site[f"records/{a}/index.md"]
    assert re.search("2024-05-01.*it was warm", site["records/corrections.md"], re.DOTALL)


def test_every_address_that_cite_accepts_is_on_the_page(book):
    entry, arm = book.load(ID), "case/cols-1024/arm/fused"
    ends = ["bandwidth", "bytes_moved", "over/eager", "over/fused", "share/memory"]
    ids, missed = Html(rendered(book)[f"records/{ID}/index.md"]).values("id"), []
    for at in [*entry.view().targets()[1:], *(f"{arm}/{end}" for end in ends)]:
        with suppress(UserError):
            if re.search("#([^ )]*)", citations.cite(book, entry, at))[1] not in ids:
                missed.append(at)
    assert missed == []


def page_of(book, draft):
    (book.root / "reports/fusing.md").write_text(draft)
    report = publish(book)
    return lambda: rendered(book)[f"records/{report}/index.md"]


def test_a_heading_keeps_its_markup_and_shows_a_changed_figure(book):
    headings = ["~~2.9×~~ 1.4×", "10<sup>3</sup> `rows`", r"Sweep of $\alpha$", "[Plot](plot.png)"]
    text = "".join(f"## {heading}\n" for heading in [*headings, f"18.00 MB or [[3fa9c1/{BYTES}]]"])
    page = page_of(book, f"# Of *it*\n\n[See](#sweep-of-alpha)\n\n{text}")
    shown = ["<em>it</em>", "<s>2.9×</s> 1.4×", "10<sup>3</sup> <code>", "<mi>α</mi>", 'plot.png">Plot</a>']
    assert [part for part in shown if part not in page()] == []
    assert 'href="#section--sweep-of-alpha">See' in page()
    titles = [section.title for section in book.open("fusing").record.model.sections]
    assert titles[1:4] == ["1.4×", "10^3 rows", "Sweep of α"]
    write(book, ID, values=[f"{BYTES}=1 MB"])
    assert re.search(
        r"<h2.*18\.00 MB or <a[^>]*><del[^>]*>8\.00 MB</del></a> <ins[^>]*>1\.00 MB<.*</h2>", page()
    )


def test_a_chart_is_marked_only_for_what_it_shows(book):
    cases = [make_case(id=f"{kind}-{n}", params={"kind": kind, "n": n}) for kind in "ab" for n in (1, 2, 4)]
    source = book.add_record(make_record(cases=cases)).folder.name
    page = page_of(book, f"![[{source}/case/b-1/chart]]")
    write(book, source, values=["case/a-1/value/bytes_moved=1 MB"])
    assert "source corrected" not in page() and "gb-as-published" not in page()
    write(book, source, "Cold.", kind="retraction", at=["case/b-2/arm/eager"], stands="Fused.", refs=["#7"])
    assert re.search("source corrected.*What still stands ?Fused. See #7", Html(page()).text)
    assert "gb-as-published" in page()
    now = page().rpartition('class="gb-added gb-now"')[2]
    lines = re.findall(r'<polyline points="([\d., ]+)"/>', now)
    assert [len(line.split()) for line in lines] == [3, 1, 1]
    assert "gb-cross" in now


def test_a_superseded_embed_is_struck_out_beside_its_successor(book):
    page = page_of(book, "![[3fa9c1/rule/1]]")
    later = book.add_record(make_record(created="2026-01-11T00:00:00Z", cases=[make_case(fused=4e-3)]))
    write(book, ID, by=later.folder.name)
    old, _, new = page().partition("gb-outdated")[2].partition("</del>")
    assert (book.load(ID).view().figure("rule/1").short in old, "0.50" in old) == (True, False)
    assert later.view().figure("rule/1").short in new


def test_an_edition_lists_changed_embeds_and_links(book):
    draft = "# T\n\n![[softmax@latest/rule/1]]\n\n[The log](https://example.org/{})"
    page_of(book, draft.format(1))
    first = book.open("fusing").folder.name
    later = book.add_record(make_record(created="2026-01-10T13:00:00Z", cases=[make_case(fused=4e-3)]))
    (book.root / "reports/fusing.md").write_text(draft.format(2))
    second = publish(book, first)
    text = Html(rendered(book)[f"records/{second}/index.md"].partition("What changed")[2]).text
    old, new = (entry.view().figure("rule/1").short for entry in (book.load(ID), later))
    assert f"{old}, pass {new}, fail" in text
    assert "The log: https://example.org/1 https://example.org/2" in text


@pytest.mark.parametrize("seen", [False, True])
def test_a_rule_on_a_time_that_is_corrected_in_words_reads_as_withdrawn(book, seen):
    (book.root / "reports/fusing.md").write_text("# T\n\nIt gains [[3fa9c1/rule/1]].")
    report = None if seen else publish(book)
    write(book, ID, kind="correction", at=[TIME])
    report, site = report or publish(book), rendered(book)
    assert "It gains 2.00× withdrawn." in Html(site[f"records/{report}/index.md"]).text
    for path in (pages.HOME, pages.LIST, f"records/{ID}/index.md"):
        assert re.search(r"2\.00× \S+ withdrawn", Html(site[path]).text), path
    assert '"flag":"withdrawn"' in site[pages.INDEX].decode()


@pytest.mark.parametrize("use", ["[[3fa9c1/rule/1]]", "![[3fa9c1/rule/1]]", f"[[3fa9c1/{TIME}]]"])
def test_a_figure_from_a_successor_carries_the_doubts_about_it(book, use):
    page_of(book, f"# T\n\n{use}")
    later = book.add_record(make_record(cases=[make_case(fused=5e-4)])).folder.name
    write(book, ID, by=later)
    write(book, later, "The clock drifted.", kind="concern")
    write(book, later, "Is it eight?", kind="concern", at=[BYTES])
    text = Html(rendered(book)[f"records/{book.open('fusing').folder.name}/index.md"]).text
    assert ("The clock drifted." in text, "Is it eight?" in text) == (True, False)
    assert ("source in doubt" in text) == (use[0] != "!")


def test_an_edition_lists_a_withdrawn_figure_and_marks_an_embed_that_is_retracted_later(book):
    page_of(book, draft := "# T\n\n![[3fa9c1/case/cols-1024]]")
    write(book, ID, kind="correction", at=[TIME])
    (book.root / "reports/fusing.md").write_text(f"{draft}\n\nMore.")
    second = publish(book, book.open("fusing").folder.name)
    write(book, ID, kind="retraction")
    text = Html(rendered(book)[f"records/{second}/index.md"].partition("What changed")[2]).text
    assert "time of fused at cols=1024: 1.00 ms withdrawn" in text
    assert "of softmax retracted" in text
