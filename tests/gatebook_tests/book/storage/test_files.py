import os
import random

import pytest
import yaml
from ruamel.yaml import YAML

from gatebook.book.storage import files
from gatebook.book.storage.text import MAX_FILE_BYTES, decode, read_bytes
from gatebook.errors import UserError
from gatebook.record import schema
from gatebook.record.digest import digest_bytes, is_pinned
from gatebook.record.note import MAX_NOTE_LENGTH, Note
from gatebook.record.schema import Record
from support.books import make_book, make_note, make_record

RECORD = make_record(
    title="no",
    question="12.10",
    environment={
        "device": "cuda:0",
        "commit": "1234e56",
        "why": "fixed in #975",
        "größe": "速度",
        "tiny": 1e-7,
    },
)
TEXT = files.serialise(RECORD).decode()


def reformatted(path):
    path.write_text(yaml.safe_dump(yaml.safe_load(TEXT), width=40, indent=4))


@pytest.mark.parametrize(
    "touch",
    [
        lambda path: path.write_text(TEXT, encoding="utf-8-sig", newline="\r\n"),
        lambda path: path.write_text(TEXT, encoding="utf-16", newline="\r\n"),
        lambda path: path.write_text(f"# Looked at\n---\n{TEXT.rstrip()}", encoding="utf-8"),
        lambda path: YAML().dump(YAML().load(TEXT), path),
        reformatted,
    ],
)
def test_an_editor_or_formatter_changes_nothing(tmp_path, touch):
    book = make_book(tmp_path)
    entry = book.add_record(RECORD)
    touch(entry.path)
    assert book.load(RECORD.id).record == entry.record
    assert entry.record.model.environment == RECORD.environment
    assert not entry.edited()


def test_stray_files_are_ignored_and_a_damaged_record_hides_no_other(tmp_path):
    book = make_book(tmp_path)
    good, bad = book.add_record(RECORD), book.add_record(make_record())
    notes = book.add_note(make_note(good.record.model)).parent
    for folder in (book.records, good.folder, notes):
        for name in (".DS_Store", "Thumbs.db", "._record.yaml", "record.yaml~"):
            (folder / name).write_bytes(b"\0\1")
    bad.path.write_text("")
    problems = []
    assert [len(entry.notes) for entry in book.entries(problems)] == [1]
    assert [str(problem) for problem in problems] == [f"{bad.path}: is empty. Restore it from git."]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 3", "format: 4\nnovel: 1", "format 4 is newer"),
        ("    timer: wall", "    timre: wall", "unknown key cases.0.timre"),
        ("verdict: pass", "verdict: great", "verdict: Input should be"),
        ('question: "12.10"', "question: 12.10", "question: Input should be a valid string"),
    ],
)
def test_refusals_name_the_line(old, new, message):
    line = TEXT[: TEXT.index(old)].count("\n") + 1
    with pytest.raises(UserError, match=f"f:{line}: {message}"):
        files.load(Record, TEXT.replace(old, new, 1), "f")


def test_a_file_cut_anywhere_is_said_to_be_cut_short():
    for length in [*range(1, len(TEXT) - 1, 23), len(TEXT) - 9]:
        with pytest.raises(UserError, match=r"f:\d+: .*cut short"):
            files.load(Record, TEXT[:length], "f")


def test_damage_is_refused_or_shows_in_the_digest(seeds=range(300)):
    sealed = files.load(Record, TEXT, "f")
    for rng in map(random.Random, seeds):
        at = rng.randrange(len(TEXT))
        junk = rng.choice([*"[]{}:,-?&*!|>'\"#\n\t 0e²", "null", "1e+999"])
        try:
            found = files.load(Record, TEXT[:at] + junk + TEXT[at + rng.choice([0, 1, 9]) :], "f")
        except UserError as error:
            assert str(error).startswith("f:")
        else:
            assert found == sealed or found.digest != found.model.digest


def test_limits_on_size_samples_and_length(tmp_path, monkeypatch):
    (big := tmp_path / "big").touch()
    os.truncate(big, MAX_FILE_BYTES + 1)
    with pytest.raises(UserError, match="big: larger than the limit of 16 MiB"):
        read_bytes(big)
    head, _, tail = TEXT.rpartition("samples: [")
    monkeypatch.setattr(schema, "MAX_SAMPLES", 1000)
    with pytest.raises(UserError, match="limit of 1,000 in a record"):
        files.load(Record, f"{head}samples: [{'1.5, ' * 1000}{tail}", "f")
    note = files.serialise(make_note(RECORD)).decode()
    with pytest.raises(UserError, match=r"f:\d+: text: .* at most 200000"):
        files.load(Note, note.replace("Because.", "a" * (MAX_NOTE_LENGTH + 1)), "f")


@pytest.mark.parametrize(
    ("make", "most", "what"),
    [
        (lambda n: f"cases:\n  samples: [{', '.join(['1.5'] * n)}]", 100, "100 samples"),
        (
            lambda n: f"format: 2\nbaseline:\n  samples: [{', '.join(['1.5'] * n)}]",
            200,
            "200 samples and rounds",
        ),
        (lambda n: "cases:\n  order: [" + ", ".join(['"0 1"'] * n) + "]", 200, "200 samples and rounds"),
        (lambda n: f"a:\n  b: [{', '.join(['1'] * n)}]", 44, "50 keys and values"),
    ],
)
def test_a_record_past_a_limit_is_refused_before_it_is_decoded(tmp_path, monkeypatch, make, most, what):
    monkeypatch.setattr(schema, "MAX_SAMPLES", 100)
    monkeypatch.setattr("gatebook.book.storage.text.MAX_LISTED", 200)
    monkeypatch.setattr("gatebook.book.storage.text.MAX_NODES", 50)
    (path := tmp_path / "record.yaml").write_text(make(most))
    assert read_bytes(path)
    path.write_text(make(most + 1))
    with pytest.raises(UserError, match=f"record.yaml:[23]: more than the limit of {what}[.]"):
        read_bytes(path)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a\nnaïve".encode("cp1252"), "f:2: not valid UTF-8 text; it may be .* in a legacy encoding"),
        ("a\n速".encode()[:-1], "f:2: not valid UTF-8 text; it may be cut short"),
        ("a\nb".encode("utf-16")[:-1], "f:2: not valid UTF-8 text; it may be cut short"),
        (b"PK\3\4\0\0\0\0\xff", "f:1: not valid .* binary"),
        (b"PK\3\4\0\0\0\0", "f: is a binary file"),
    ],
)
def test_what_is_not_text_is_named(data, message):
    with pytest.raises(UserError, match=message):
        decode(data, "f")


def test_files_are_created_whole_and_never_replaced(tmp_path):
    files.create_file(tmp_path / "a", b"first")
    files.create_folder(tmp_path / "b", {"c": b"first"})
    with pytest.raises(UserError, match="Nothing was written"):
        files.create_file(tmp_path / "a", b"second")
    for name, content in (("b", {"c": b"second"}), ("d", {"c": b"", "x" * 300: b""})):
        with pytest.raises(UserError, match="Nothing was written"):
            files.create_folder(tmp_path / name, content)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a", "b", "c"]
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b/c").read_bytes() == b"first"


def test_a_pin_allows_other_line_ends_in_text_only():
    assert is_pinned(b"a\r\nb\r\n", digest_bytes(b"a\nb\n"))
    assert is_pinned(b"a\nb\n", digest_bytes(b"a\r\nb\r\n"))
    assert not is_pinned(b"a\r\nc\r\n", digest_bytes(b"a\nb\n"))
    assert not is_pinned(b"\0\r\n", digest_bytes(b"\0\n"))
