"""Users' text stays text: in a built site, and in an exported one that plain MkDocs builds."""

import csv
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from gatebook.errors import UserError
from gatebook.record.schema import Finding, NotMeasured, Provenance, Rule, Section, slug
from gatebook.site.mkdocs import driver
from gatebook.site.mkdocs.export import export
from support.books import make_case, make_record, timed
from support.browser import served, watched
from support.notes import write
from support.sites import add, files_of, new_book, rendered, trace

SCRIPT = "<script>alert(1)</script>"
TEXT = "=" + SCRIPT + """"'><img src=x onerror=alert(2)></title></svg> {{ 42000+42 }} a|b ]]> {: .planted }"""
MARKDOWN = f"""\
{TEXT}

[link](javascript:alert(3)) <javascript:alert(4)> [data](data:text/html,x) ![image](missing.png)

A paragraph.
{{: onclick="alert(5)" .planted }}

--8<-- "secret.txt"

```
--8<-- "secret.txt"

{{% include "secret.txt" %}} {SCRIPT}
```

| Name | Value |
|---|---|
| a\\|b | {SCRIPT} |
"""
NOTE = MARKDOWN.replace("missing.png", "a.svg")  # a note is refused without its picture
SECRET = "the content of the secret file"
EXTENSIONS = "markdown_extensions: [attr_list, md_in_html, pymdownx.snippets, pymdownx.superfences]"


def hostile_record(day):
    def case(cols):
        arms = [timed(name, 1e-3).model_copy(update={"name": TEXT + name, "variant": TEXT}) for name in "ab"]
        return make_case(id=slug(str(cols)), params={"cols": cols, TEXT: TEXT}, arms=arms, timer=TEXT)

    return make_record(
        "hostile",
        f"2026-01-0{day}T12:00:00Z",
        title=TEXT,
        question=f"{TEXT}?",
        findings=[Finding(text=MARKDOWN)],
        sections=[Section(id="s", title=TEXT, text=MARKDOWN)],
        rules=[Rule(kind="speedup", outcome="no-verdict", arm=f"{TEXT}a", over=f"{TEXT}b", at_least=0.5)],
        not_measured=[NotMeasured(case=TEXT, arm=TEXT, reason=TEXT)],
        provenance=Provenance(gatebook=TEXT, command=TEXT, options={TEXT: TEXT}),
        environment={"device": TEXT + "\x01"},
        cases=[case(cols) for cols in (1, 2, "in no sweep")],
    ).model_copy(update={"gate": TEXT})


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = new_book(tmp_path_factory.mktemp("hostile"))
    attachments = {
        "page.html": SCRIPT.encode(),
        "a.svg": SCRIPT.encode(),
        "b.php.json": trace((TEXT, TEXT, 0, 9), (TEXT, TEXT, 9, 9, TEXT)),
    }
    for day in (1, 2):
        name = book.add_record(hostile_record(day), attachments).folder.name
    write(
        book,
        name,
        NOTE,
        kind="correction",
        quotes=["onerror=alert(2)"],
        every=True,
        author=TEXT,
        stands=NOTE,
    )
    write(book, name, TEXT, values=[f"env/device={TEXT}"])
    return book


@pytest.fixture(scope="module", params=["built", "exported"])
def site(request, book, tmp_path_factory):
    """Built with the Markdown extensions that evaluate text."""
    folder = book.root
    if request.param == "exported":
        export(book, folder := tmp_path_factory.mktemp("exported"))
    config = folder / "mkdocs.yml"
    kept = [line for line in config.read_text().splitlines() if not line.startswith("markdown_extensions")]
    config.write_text("\n".join([*kept, EXTENSIONS]))
    (folder / "secret.txt").write_text(SECRET)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet"], cwd=folder, check=True)
    return folder / "site"


def assert_inert(page):
    planted = ".planted, [onerror], [onclick], img, article script, [href^=javascript], [href^=data]"
    assert page.locator(planted).count() == 0, page.url
    assert "42042" not in page.content()


def test_every_page_shows_the_text_and_runs_none_of_it(browser, site, book):
    assert not any(SECRET.encode() in data for data in files_of(site).values())
    paths = [path.parent.relative_to(site).as_posix() for path in site.glob("records/**/index.html")]
    assert len(paths) == 6
    with served(site) as root, watched(browser, root) as page:
        for path in ["", *(f"{path}/" for path in paths), f"records/{book.ids()[-1]}/"]:
            page.goto(root + path)
            assert_inert(page)
            if path != "records/regressions/":  # two runs make no step, so it lists nothing
                assert TEXT in page.locator(".md-content").text_content(), path
        assert page.title().startswith(TEXT)
        expect(page.locator("h1")).to_contain_text(TEXT)
        expect(page.locator(".gb-chart .gb-legend").first).to_contain_text(f"{TEXT}a")
        expect(page.locator(".gb-timeline > span").first).to_have_text(TEXT)
        expect(page.locator("#finding--1 td")).to_contain_text(["a|b", SCRIPT])
        expect(page.locator("#finding--1 pre").first).to_contain_text('--8<-- "secret.txt"')
        page.goto(root + "records/")
        page.get_by_label("Search the records").fill("onerror")
        expect(page.locator(".gb-search li").first).to_contain_text(SCRIPT)
        assert_inert(page)


def test_no_attachment_is_served_as_a_page(browser, site, book):
    with served(site) as root, watched(browser, root) as page:
        page.goto(f"{root}records/{book.ids()[0]}/")
        links = dict(page.locator("a[download]").evaluate_all("all => all.map(a => [a.download, a.href])"))
        assert links["b.php.json"].endswith("/b_php.json")
        for name in ("page.html", "a.svg"):
            assert page.goto(links[name]).headers["content-type"] == "text/plain"
            assert page.locator("body").inner_text() == SCRIPT


def test_the_feed_holds_text(book):
    feed = ElementTree.fromstring(rendered(book)["records/corrections.xml"])
    entry = feed.findall("{*}entry")[-1]
    assert entry.findtext("{*}author/{*}name") == TEXT
    assert entry.find("{*}title").get("type") == "text"
    assert SCRIPT in entry.findtext("{*}title")
    for content in feed.findall("{*}entry/{*}content"):
        assert not re.search(r"<(script|img|style)|<[^>]* on\w+=", content.text)


def test_no_csv_cell_is_a_formula(book):
    rows = list(csv.DictReader(rendered(book)[f"records/{book.ids()[0]}/figures.csv"].decode().splitlines()))
    assert {row["arm"] for row in rows if row["arm"]} == {f"'{TEXT}a", f"'{TEXT}b"}


def test_an_attachment_cannot_lead_outside_its_record(tmp_path):
    book = new_book(tmp_path)
    add(book, 1)
    attachment = book.add_record(make_record(), {"log.txt": b"same"}).folder / "log.txt"
    attachment.rename(tmp_path / "outside.txt")
    attachment.symlink_to(tmp_path / "outside.txt")
    with pytest.raises(UserError, match="link"):
        driver.build(book, None)
    assert not (tmp_path / "site").exists()
