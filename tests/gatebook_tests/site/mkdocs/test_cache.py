"""A cache saves work and changes no result."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from gatebook.book.integrity.verify import verify
from gatebook.book.storage import files
from gatebook.book.storage.cache import Cache
from gatebook.cli import application
from gatebook.record.schema import Record
from gatebook.site.mkdocs import driver
from gatebook.site.mkdocs.theme import Theme
from gatebook.site.pages import history_cache
from gatebook.site.pages.render import BrokenBook, Renderer
from support.histories import add_nights
from support.notes import BYTES, write
from support.sites import add, files_of, new_book


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.setenv("GATEBOOK_CACHE", str(tmp_path / "cache"))
    made = new_book(tmp_path / "book")
    for day in (1, 2, 3):
        add(made, day)
    return made


@pytest.fixture
def read(monkeypatch):
    """The ids of the records that have been parsed."""
    found, load = [], files.load

    def counted(kind, text, name):
        stored = load(kind, text, name)
        found.extend([stored.model.id] * (kind is Record))
        return stored

    monkeypatch.setattr(files, "load", counted)
    return found


def test_a_second_build_redoes_only_what_changed_and_gives_a_clean_builds_bytes(
    book, read, tmp_path, monkeypatch
):
    first, second, third = book.ids()
    driver.build(book, None)
    write(book, second, "Not so.", kind="correction", at=["finding/1"])
    themed, around = [], Theme.around
    monkeypatch.setattr(Theme, "around", lambda self, page: themed.append(page.path) or around(self, page))
    read.clear()
    driver.build(book, None)
    assert read == [second]
    assert not any(first in path or third in path for path in themed)
    (book.root / f"site/records/{first}/index.html").write_text("Defaced.")
    assert "Defaced" not in (driver.build(book, None) / f"records/{first}/index.html").read_text()
    write(book, second, "All of it.", kind="retraction")  # the search index loses keys, and then gains some
    add(book, 4, title="Newest")
    config = book.root / "mkdocs.yml"
    config.write_text(config.read_text().replace("Test book", "Renamed"))
    kept = files_of(driver.build(book, None))
    shutil.rmtree(tmp_path / "cache")
    assert kept == files_of(driver.build(book, None))


def test_a_history_is_worked_out_again_only_for_new_points_and_is_never_stale(tmp_path, monkeypatch):
    monkeypatch.setenv("GATEBOOK_CACHE", str(tmp_path / "cache"))
    ids = add_nights(book := new_book(tmp_path / "book"), (1, 3), (1.4, 3))
    other = add(book, 20, "other")
    write(book, ids[3], f"It now moves [[{other}/{BYTES}]].", at=["step"])
    driver.build(book, None)
    made, work = [], history_cache.worked_out
    monkeypatch.setattr(history_cache, "worked_out", lambda h, index: made.append(h.name) or work(h, index))
    write(book, ids[0], kind="correction", at=["finding/1"])
    driver.build(book, None)
    assert made == []
    write(book, other, values=[f"{BYTES}=1 MB"])
    kept = files_of(driver.build(book, None))
    assert made == ["other"]
    shutil.rmtree(tmp_path / "cache")
    assert kept == files_of(driver.build(book, None))


def test_a_second_process_writes_the_same_files(book):
    many = "import gatebook.site.mkdocs.writer as w, gatebook.cli as g; w.MANY_RECORDS = 1; g.main()"
    subprocess.run([sys.executable, "-c", many, "build", "--out", "helped"], cwd=book.root, check=True)
    assert files_of(book.root / "helped") == files_of(driver.build(book, None))


def test_an_edit_that_keeps_a_files_size_and_time_is_noticed(book):
    driver.build(book, None)
    path = book.load(book.ids()[0]).path
    before = path.stat()
    path.write_text(path.read_text().replace("twice", "TWICE"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(BrokenBook, match="was edited"):
        driver.build(book, None)


def test_losing_a_successor_breaks_the_unchanged_record_that_names_it(book):
    first, second, _ = book.ids()
    write(book, first, by=second)
    driver.build(book, None)
    shutil.rmtree(book.records / second)
    with pytest.raises(BrokenBook, match="not in the book"):
        driver.build(book, None)


def test_a_product_follows_the_other_records_that_it_was_made_from(book):
    first, second, _ = book.ids()

    def notes_on_second():
        cache = Cache(book)
        return cache.get(first, "count", lambda: {"count": len(cache.book.load(second).notes)})

    assert notes_on_second() == 0
    write(book, second)
    assert notes_on_second() == 1


def test_a_note_added_while_a_product_is_made_is_not_missed(book):
    first, second, _ = book.ids()
    cache = Cache(book)

    def overtaken():
        count = len(cache.book.load(second).notes)
        write(book, second)
        return {"count": count}

    assert cache.get(first, "count", overtaken) == 0
    assert Cache(book).get(first, "count", lambda: {"count": 1}) == 1


def test_list_reads_a_record_once_and_survives_any_cache(book, read, tmp_path, monkeypatch):
    def listed():
        read.clear()
        return json.loads(
            CliRunner().invoke(application(), ["list", "--json", "--book", str(book.root)]).stdout
        )

    rows = listed()
    assert (listed(), read) == (rows, [])
    read.clear()
    assert not verify(book).violations
    assert read == book.ids()
    for path in (tmp_path / "cache").glob("*/*.summary"):
        path.write_bytes(path.read_bytes()[:-9])
    assert (listed(), read) == (rows, book.ids())
    monkeypatch.setenv("GATEBOOK_CACHE", str(book.root / "mkdocs.yml" / "unwritable"))
    assert listed() == rows
    write(book, rows[0]["id"], kind="retraction")
    assert listed()[0]["status"] == "retracted"


def test_many_records_are_read_by_several_processes(book):
    (book.records / book.ids()[0] / "record.yaml").write_text("[")
    many = "import gatebook.book.storage.cache as c, gatebook.cli as g; c.RECORDS_A_WORKER = 1; g.main()"
    result = subprocess.run(
        [sys.executable, "-c", many, "list"], cwd=book.root, capture_output=True, text=True
    )
    assert [name in result.stdout for name in book.ids()] == [False, True, True]
    assert result.stderr.count("Skipped") == 1


def test_redact_leaves_no_copy_of_the_words_in_the_cache(book, tmp_path):
    add(book, 4, title="With tok_9fZq81example")
    Renderer(Cache(book))
    assert list((tmp_path / "cache").glob("*/*.page"))
    command = ["redact", "--text", "Revoked.", "--author", "Tester", "--book", str(book.root)]
    result = CliRunner().invoke(application(), command, input="tok_9fZq81example\n")
    assert result.exit_code == 0, result.output
    assert not list((tmp_path / "cache").iterdir())


def test_the_cache_of_a_book_that_is_gone_is_cleared(book, tmp_path):
    Cache(book)
    shutil.rmtree(book.root)
    Cache(new_book(tmp_path / "other"))
    assert len(list((tmp_path / "cache").iterdir())) == 1
