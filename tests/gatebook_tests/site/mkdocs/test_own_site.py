"""The book in someone's own site, opened from disk, and exported."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gatebook.book.integrity.citations import cite
from gatebook.errors import UserError
from gatebook.site.mkdocs import driver, folders
from gatebook.site.mkdocs.export import export
from gatebook.site.mkdocs.project import find_book
from support.books import gatebook
from support.browser import search, served, watched
from support.sites import Html, assert_links_resolve, files_of, mkdocs_build, new_book

CONFIG = "site_name: Ours\nsite_url: {url}\ntheme: {{name: material, font: false, features: [{features}]}}\n"


@pytest.fixture
def project(sample, tmp_path):
    """A site whose book is in `benchmarks`, with a mkdocs.yml of its own as `init` leaves it."""
    book = new_book(tmp_path / "benchmarks")
    shutil.copytree(sample.book.records, book.records, dirs_exist_ok=True)
    guide = tmp_path / "docs/guide/speed.md"
    guide.parent.mkdir(parents=True)
    link = cite(book, book.load(sample.corrected), "rule/1", guide)
    folder = f"../../benchmarks/records/{sample.latest}"
    others = f"[a]({folder}#rule--1) [b]({folder}/record.yaml) <a href='{folder}/'>c</a>"
    guide.write_text(f"# Speed\n\n{link}\n\n[History](../records/history/softmax.md) {others}\n")
    (tmp_path / "docs/index.md").write_text("# Our own home\n\nWhat we do.\n\n<!-- gatebook overview -->\n")
    (tmp_path / "docs/gates").mkdir()
    (tmp_path / "docs/gates/stream.md").write_text("# About the stream gate\n")
    return book


def configure(book, url="https://example.org/ours/", features="", plugins=""):
    about = "{softmax: 'guide/speed.md#speed'}"
    text = (
        CONFIG.format(url=url, features=features)
        + f"plugins: [search, gatebook: {{book: benchmarks, gate_pages: {about}}}{plugins}]"
    )
    (book.root.parent / "mkdocs.yml").write_text(
        text + "\nnav: [index.md, guide/speed.md, gates/stream.md]\n"
    )


def test_both_commands_build_the_same_site_and_its_links_lead_into_the_book(project, sample, tmp_path):
    configure(project)
    with (tmp_path / "mkdocs.yml").open("a") as config:
        config.write("exclude_docs: |\n  !.nojekyll\n  !.well-known\n")
    for path in (".nojekyll", ".well-known/security.txt"):
        folders.write(tmp_path / "docs", path, b"")
    theirs = files_of(mkdocs_build(tmp_path))
    assert {".nojekyll", ".well-known/security.txt"} <= theirs.keys()
    assert f"](benchmarks/records/{sample.latest}/" in gatebook("cite", sample.latest, cwd=tmp_path).stdout
    assert files_of(driver.build(project, None)) == theirs
    assert_links_resolve(tmp_path / "site")
    assert f"../../records/{sample.corrected}/#rule--1" in Html(
        theirs["guide/speed/index.html"].decode()
    ).values("href")
    home = Html(theirs["index.html"].decode().split("<article")[1])
    assert home.text.index("What we do.") < home.text.index("Latest verdicts")
    assert {"gates/stream/", "guide/speed/#speed"} <= set(home.values("href"))
    assert f"/ours/records/{sample.latest}/</loc>" in theirs["sitemap.xml"].decode()
    with pytest.raises(UserError, match="publishes"):
        find_book(sample.book.root, tmp_path / "mkdocs.yml")


def test_instant_navigation_survives_a_chart(browser, project, sample, tmp_path):
    with served(tmp_path / "site") as root, watched(browser, root) as page:
        configure(project, root, "navigation.instant")
        driver.build(project, None)
        page.goto(root + "records/", wait_until="networkidle")
        page.evaluate("window.sameDocument = true")
        page.locator(f"#gb-records a[href*='{sample.corrected}']").click()
        expect(page.locator(".gb-chart:visible")).to_have_count(1)
        page.go_back()
        page.select_option("[name=gate]", "softmax")
        expect(page.locator("#gb-records tbody tr")).to_have_count(4)
        search(page, "rest of the step is busy").locator("a", has_text="Where the time goes").click()
        expect(page.locator(".gb-section").get_by_text("The rest of the step")).to_be_in_viewport()
        assert page.evaluate("window.sameDocument")


@pytest.mark.parametrize("structure", ["suffix", "folder"])
def test_each_translation_links_to_the_one_book(project, sample, tmp_path, structure):
    docs = tmp_path / "docs"
    languages = "[{locale: en, name: English, default: true}, {locale: fr, name: Français}]"
    configure(
        project,
        "https://example.org/sub/",
        plugins=f", i18n: {{docs_structure: {structure}, languages: {languages}}}",
    )
    if structure == "folder":
        shutil.move(shutil.move(docs, tmp_path / "en"), docs / "en")
        (docs / "en/guide/speed.md").write_text(
            f"# Speed\n\n[It](../../../benchmarks/records/{sample.latest}/)"
        )
        (docs / "fr").mkdir()
    (docs / ("fr/index.md" if structure == "folder" else "index.fr.md")).write_text("# Accueil\n")
    site = mkdocs_build(tmp_path)
    assert "../records/" in Html((site / "fr/index.html").read_text()).values("href")
    assert '<html lang="en"' in (site / "records/index.html").read_text()
    assert "Latest verdicts" in (site / "index.html").read_text()
    assert_links_resolve(site)


def test_the_book_is_laid_out_and_searched_in_another_theme(browser, project, sample, tmp_path):
    config = "site_name: Ours\ntheme: {name: mkdocs, highlightjs: false}\n"
    (tmp_path / "mkdocs.yml").write_text(config + "plugins: [search, gatebook: {book: benchmarks}]\n")
    with served(driver.build(project, None)) as root, watched(browser, root) as page:
        page.goto(root + "records/")
        page.get_by_label("Search the records").fill("stall arises")
        page.locator(".gb-search a", has_text="Finding 3").click()
        expect(page.locator("#finding--3 .gb-note")).to_be_visible()
        assert page.locator(".gb-deciding .gb-plotted:visible").first.bounding_box()["height"] < 60


def test_a_site_is_read_and_searched_from_disk(browser, sample):
    with browser.new_page() as page:
        page.goto((sample.site / "index.html").as_uri())
        page.locator(".md-tabs__link", has_text="Records").click()
        page.select_option("[name=status]", "retracted")
        expect(page.locator("#gb-records tbody tr")).to_have_count(1)
        page.locator("#gb-records tbody a").click()
        expect(page.locator(".gb-banner.gb-retracted")).to_be_visible()
        search(page, "stall arises").locator("a", has_text="Finding 3").click()
        expect(page.locator("#finding--3 mark.gb-mark")).to_be_visible()


def test_an_export_builds_with_zensical_and_can_be_renewed(browser, project, sample, tmp_path):
    configure(project)
    export(project, out := tmp_path / "pages")
    assert "gatebook\n" not in (out / "mkdocs.yml").read_text()
    command = [sys.executable, "-m", "zensical", "build", "-f", str(out / "mkdocs.yml"), "--strict"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    export(project, out)
    assert_links_resolve(out / "site")
    with served(out / "site") as root, watched(browser, root) as page:
        page.goto(root + "records/corrections/")
        assert page.title().endswith("Ours")
        expect(page.locator("[rel=canonical]")).to_have_attribute(
            "href", "https://example.org/ours/records/corrections/"
        )
        page.goto(root + "records/")
        page.get_by_label("Search the records").fill("stall arises")
        page.locator(".gb-search a", has_text="Finding 3").click()
        expect(page.locator("#finding--3 .gb-note")).to_be_in_viewport()
