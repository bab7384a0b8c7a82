"""`build`, `serve`, `export`, and the plugin under plain MkDocs."""

import os
import shutil
import socket
import sys
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from mkdocs.livereload import LiveReloadServer

from gatebook.book.integrity.citations import cite
from gatebook.errors import UserError
from gatebook.site.mkdocs import driver
from gatebook.site.mkdocs.export import export
from gatebook.site.mkdocs.live import Live
from support.books import gatebook, make_book
from support.notes import write
from support.sites import Html, add, assert_links_resolve, files_of, mkdocs_build, new_book


@pytest.fixture
def book(tmp_path):
    made = new_book(tmp_path / "book")
    add(made, 1)
    return made


def test_every_link_resolves(sample):
    assert_links_resolve(sample.site)


def test_the_same_book_builds_to_the_same_bytes(sample, tmp_path):
    shutil.copytree(
        sample.book.root, tmp_path / "copy", ignore=shutil.ignore_patterns("site"), copy_function=shutil.copy
    )
    elsewhere = {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "SOURCE_DATE_EPOCH": "2000000000"}
    assert gatebook("build", cwd=tmp_path / "copy", env=elsewhere).returncode == 0
    first, second = files_of(sample.site), files_of(tmp_path / "copy/site")
    assert [path for path in first | second if first.get(path) != second.get(path)] == []


def test_the_plugin_joins_a_site_and_leaves_its_navigation(sample, tmp_path):
    book = make_book(tmp_path)
    shutil.copytree(sample.book.records, book.records, dirs_exist_ok=True)
    guide = tmp_path / "docs/guides/speed.md"
    guide.parent.mkdir(parents=True)
    guide.write_text(f"# Speed\n\n{cite(book, book.load(sample.corrected), 'rule/1', guide)}\n")
    (tmp_path / "docs/index.md").write_text("# Our own home\n")
    (tmp_path / "mkdocs.yml").write_text(
        "site_name: Ours\ntheme: material\nuse_directory_urls: false\nplugins: [gatebook, search]\n"
        "nav: [Start: index.md, guides/speed.md]\nvalidation: {unrecognized_links: warn, anchors: warn}\n"
    )
    site = mkdocs_build(tmp_path)
    home = Html((site / "index.html").read_text())
    assert "Our own home" in home.text
    assert [a["href"] for tag, a in home.tags if tag == "a" and "md-nav__link" in a.get("class", "")] == [
        "index.html",
        "guides/speed.html",
        "records/overview/index.html",
        "records/index.html",
        "records/regressions/index.html",
        "records/corrections/index.html",
    ]
    assert f"../records/{sample.corrected}/index.html#rule--1" in Html(
        (site / "guides/speed.html").read_text()
    ).values("href")
    assert_links_resolve(site)
    assert driver.build(book, None) == site  # what MkDocs built is Gatebook's to replace


@pytest.mark.parametrize("publish", [driver.build, export])
def test_only_an_earlier_output_is_replaced(publish, book, tmp_path):
    out = tmp_path / "out"
    (out / ".git").mkdir(parents=True)
    publish(book, out)
    (gone,) = book.ids()
    shutil.rmtree(book.records / gone)
    publish(book, out)
    assert (out / ".git").is_dir()
    assert not any(gone in path for path in files_of(out))
    (next(out.glob("[a-z]*/")) / "thesis.tex").write_text("mine")
    before = files_of(tmp_path)
    for folder, cause in (
        (out, "thesis.tex"),
        (book.root, "overlaps"),
        (book.records / "x", "overlaps"),
        (book.root / "mkdocs.yml", "is a file"),
    ):
        with pytest.raises(UserError, match=cause):
            publish(book, folder)
    assert files_of(tmp_path) == before


def test_an_edited_record_stops_the_build_and_leaves_the_last_site(book):
    before = files_of(driver.build(book, None))
    (record,) = book.records.glob("*/record.yaml")
    record.write_text(record.read_text().replace("twice", "thrice"))
    result = gatebook("build", cwd=book.root)
    assert result.returncode == 1
    assert "was edited" in result.stderr
    assert "Traceback" not in result.stderr
    with pytest.raises(AssertionError, match="was edited"):
        mkdocs_build(book.root)
    assert files_of(book.root / "site") == before


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("mkdocs.yml", "site_name: Ours\n", "Add `gatebook` to its `plugins`"),
        ("mkdocs.yml", "site_name: [\n", r"mkdocs\.yml"),
        ("mkdocs.yml", "site_name: Ours\nplugins: [gatebook: {book: docs}]\n", "not a book"),
        ("docs/records/index.md", "# Ours\n", "Rename it"),
    ],
)
def test_a_bad_configuration_is_named(book, path, text, cause):
    (book.root / path).parent.mkdir(exist_ok=True)
    (book.root / path).write_text(text)
    with pytest.raises(UserError, match=cause):
        driver.build(book, None)


def test_an_empty_book_with_no_configuration_builds(tmp_path):
    assert "no records yet" in (driver.build(make_book(tmp_path), None) / "index.html").read_text()


def wait_for_text(url, text, process):
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline and process.poll() is None:
        with suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=60) as response:
            if text in response.read().decode():
                return
        time.sleep(0.2)
    pytest.fail(f"{url} never showed {text!r}.")


@pytest.mark.parametrize("command", ["gatebook serve --port {}", "mkdocs serve --dev-addr 127.0.0.1:{}"])
def test_serve_stays_on_loopback_and_shows_a_new_note(book, command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (name,) = book.ids()
    url = f"http://127.0.0.1:{port}/records/{name}/"
    arguments = [sys.executable, "-m", *command.format(port).split()]
    with psutil.Popen(arguments, cwd=book.root, env={**os.environ, "NO_MKDOCS_2_WARNING": "1"}) as process:
        try:
            wait_for_text(url, "Fused softmax", process)
            listening = [c.laddr for c in process.net_connections() if c.status == psutil.CONN_LISTEN]
            assert listening == [("127.0.0.1", port)]
            write(book, name, "Learned while serving.", kind="concern")
            for path in (f"records/{name}/", "", "records/corrections/", "records/search/text/0.js"):
                wait_for_text(f"http://127.0.0.1:{port}/{path}", "Learned while serving.", process)
            (book.root / "reports").mkdir()
            (book.root / "reports/plan.md").write_text("# Plan\n\nStill a draft.\n")
            wait_for_text(f"http://127.0.0.1:{port}/records/drafts/plan/", "Still a draft.", process)
            record = book.load(name).path
            sealed = record.read_text()
            record.write_text(sealed.replace("twice", "thrice"))
            for page in (url, f"http://127.0.0.1:{port}/"):
                wait_for_text(page, "was edited", process)
            record.write_text(sealed)
            wait_for_text(url, "Learned while serving.", process)
        finally:
            process.terminate()


def test_a_request_that_a_rebuild_overtakes_is_answered_by_the_new_build(book, tmp_path):
    live, page = Live(book), tmp_path / "index.html"
    server = LiveReloadServer(lambda: None, "127.0.0.1", 0, str(tmp_path))
    serve, overtaken = server.serve_request, []

    def after_a_rebuild(*request):
        if not overtaken:
            live.build_starts()
            overtaken.append(page.write_text("Blank"))
            live.build_ends()
        return serve(*request)

    server.serve_request = after_a_rebuild
    live.attach(server, lambda path: page.write_text("Whole"))
    try:
        assert b"".join(server.get_app()({"PATH_INFO": "/"}, lambda *head: None)).startswith(b"Whole")
    finally:
        live.stop()
        server.server_close()


def test_a_port_in_use_is_named(book):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = gatebook("serve", "--port", taken.getsockname()[1], cwd=book.root)
    assert result.returncode == 2
    assert "Choose another with --port" in result.stderr
