import json

import pytest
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
    assert "a host name (example-host" in first.stderr
    for sample, each in zip(SAMPLES, listed, strict=False):
        entry = book.load(each["id"])
        assert (entry.folder / entry.record.model.attachments[0].name).read_bytes() == sample.read_bytes()
        assert str(DATA) not in entry.path.read_text(encoding="utf-8")

    before = sorted(book.root.rglob("*"))
    copy = tmp_path / "another name.txt"
    copy.write_text((DATA / "report.md").read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    again = gatebook_json("import", *SAMPLES, copy, "--date", "2020-01-01", "--json", cwd=book.root)
    assert {each["id"] for each in again} == {each["id"] for each in listed}
    assert sorted(book.root.rglob("*")) == before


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
        (["--date", "01/02/2024"], "is not a date"),
        (["--date", "2999-01-01"], "in the future"),
        (["--encoding", "hex"], "not a text encoding"),
    ],
)
def test_one_bad_input_writes_nothing(book, more, message):
    result = gatebook("import", DATA / "report.md", *more, cwd=book.root)
    assert (result.returncode, list(book.records.iterdir())) == (2, [])
    assert message in result.stderr
