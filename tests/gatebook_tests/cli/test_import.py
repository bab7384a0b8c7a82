import json
import subprocess
from itertools import cycle
from operator import add

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.privacy.scrubbing import came_from
from gatebook.book.storage.store import Book
from support.books import gatebook, gatebook_json, make_book
from support.imports import DATA, SAMPLES


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path / "my book")


def test_every_format_imports_once(book, tmp_path):
    first = gatebook("import", *SAMPLES, SAMPLES[0], "--json", cwd=book.root)
    listed = json.loads(first.stdout)
    assert [each["added"] for each in listed] == [True] * len(SAMPLES) + [False]
    assert {(each["verdict"], each["status"]) for each in listed} == {("none", "current")}
    assert "Masked a host name." in first.stderr
    for sample, each in zip(SAMPLES, listed, strict=False):
        entry = book.load(each["id"])
        attached = (entry.folder / entry.record.model.attachments[0].name).read_bytes()
        assert b"example-host" not in attached
        assert came_from(sample.read_bytes().decode(), attached.decode()) or sample.name == "data.js"
        assert str(DATA) not in entry.path.read_text(encoding="utf-8")

    before = sorted(book.root.rglob("*"))
    copy = tmp_path / "another name.txt"
    copy.write_text((DATA / "report.md").read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    again = gatebook_json("import", *SAMPLES, copy, "--date", "2020-01-01", "--json", cwd=book.root)
    assert {each["id"] for each in again} == {each["id"] for each in listed}
    assert sorted(book.root.rglob("*")) == before


def test_names_come_out_again_in_an_ascii_locale(book):
    gatebook("import", DATA / "table.csv", cwd=book.root)
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    shown = gatebook(
        "show", "table@latest", "--format", "csv", cwd=book.root, env=ascii_only, encoding="utf-8"
    )
    assert "größe 速度,,,eager,bandwidth,B/s,12500000000.0,,,1200" in shown.stdout


def test_a_sentence_anywhere_in_a_report_can_be_corrected(book):
    gatebook("import", DATA / "report.md", cwd=book.root)
    quotes = {
        "is 1.4× faster than eager": "section/made-up-results-for-lm_head",
        "The cache was warm.": "section/results",
        "Nothing was measured above 8k tokens.": "section/results",
    }
    flags = [part for quote in quotes for part in ("--quote", quote)]
    result = gatebook(
        "correct", "report@latest", *flags, "--text", "Wrong.", "--author", "Test", cwd=book.root
    )
    assert result.returncode == 0, result.stderr
    [note] = book.open("report@latest").view().notes
    assert [target.address for target in note.targets] == list(quotes.values())


@pytest.mark.parametrize("ends", [["\n"], ["\r\n"], ["\n", "\r\n"]])
def test_a_checkout_with_other_line_ends_verifies(book, tmp_path, ends):
    lines = (DATA / "hyperfine.json").read_text().splitlines()
    (source := tmp_path / "run.json").write_bytes("".join(map(add, lines, cycle(ends))).encode())
    gatebook("import", source, cwd=book.root)
    git = ["git", "-c", "core.autocrlf=true", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Import"], ["clone", ".", tmp_path / "clone"]):
        subprocess.run([*git, *command], cwd=book.root, check=True, capture_output=True)
    [attached] = (tmp_path / "clone").glob("records/*/source.json")
    assert attached.read_bytes().count(b"\r\n") == len(lines)
    assert not verify(Book(tmp_path / "clone")).violations


def test_flags_give_what_the_file_lacks(book):
    flags = ["--gate", "start up", "--date", "2024-03-31T14:00+02:00", "--machine", "Example CPU"]
    result = gatebook("import", DATA / "hyperfine.json", *flags, "--book", book.root)
    record = book.open("start up@latest").record.model
    assert result.stdout == record.id + "\n"
    assert (record.id[:19], record.when[:16], record.device) == (
        "2024-03-31-start-up",
        "2024-03-31T12:00",
        "Example CPU",
    )


def test_a_legacy_encoding_is_named_and_can_be_given(book, tmp_path):
    path = tmp_path / "old.md"
    path.write_text("# Times\n12 µs\n", encoding="cp1252")
    assert "old.md:2: not valid UTF-8" in gatebook("import", path, cwd=book.root).stderr
    [added] = gatebook_json("import", path, "--encoding", "cp1252", "--json", cwd=book.root)
    assert book.load(added["id"]).record.model.sections[0].text == "12 µs"


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["missing.json"], "missing.json: cannot be read"),
        (["--date", "01/02/2024"], "is ambiguous"),
        (["--date", "2999-01-01"], "in the future"),
        (["--encoding", "hex"], "not a text encoding"),
    ],
)
def test_one_bad_input_writes_nothing(book, more, message):
    result = gatebook("import", DATA / "report.md", *more, cwd=book.root)
    assert (result.returncode, list(book.records.iterdir())) == (2, [])
    assert message in result.stderr
