"""What docs/format.md promises: the frozen book, the published schemas and the digest's definition."""

import re
import shutil
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook.book.integrity.verify import verify
from gatebook.book.storage import yaml_read, yaml_write
from gatebook.book.storage.json_schema import schemas
from gatebook.book.storage.store import Book
from gatebook.record.digest import digest_content, seal
from gatebook.record.note import Kind
from gatebook.text.markdown import with_figures
from support import verifier
from support.books import ROOT, gatebook
from support.notes import write

FROZEN = Path(__file__).parent / "format-1"
REPORT, TABLE = "2024-03-31-report-df3c12", "2026-12-25-table-ddb244"
EARLIER, LATER = "2026-12-25-lookup-a27db0", "2026-12-25-lookup-18c0a5"
# The start of its digest, its number of notes, its verdict as corrected, and its status.
EXPECTED = {
    REPORT: ("cb8f3c22d12d", 1, "none", "concern"),
    LATER: ("76eeae5036a7", 7, "fail", "corrected"),
    EARLIER: ("a9604b93fb53", 1, "no-verdict", "superseded"),
    TABLE: ("bc1294138c5f", 1, "none", "retracted"),
}


@pytest.fixture
def copy(tmp_path):
    return Book(shutil.copytree(FROZEN, tmp_path / "book"))


def holds(upgraded, stored):
    """An upgrade may add a field, and loses or changes none."""
    if isinstance(stored, dict):
        return all(key in upgraded and holds(upgraded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(upgraded) == len(stored) and all(map(holds, upgraded, stored))
    return upgraded == stored


def test_the_frozen_book_opens_whole():
    book, found, kinds = Book(FROZEN), {}, set()
    for entry in map(book.load, book.ids()):
        view = entry.view()
        found[entry.folder.name] = (entry.record.digest[7:19], len(view.notes), view.verdict, view.status)
        kinds |= {note.kind for note in view.notes}
        stored = verifier.parse(entry.path.read_bytes())
        assert holds(seal(entry.record.model), stored | {"digest": seal(entry.record.model)["digest"]})
        for path, note in entry.notes.items():
            assert seal(note.model) == verifier.parse(path.read_bytes())
    assert found == EXPECTED
    assert kinds == set(get_args(Kind)) - {"replication"}  # new in format 3


def test_the_frozen_notes_keep_their_meaning():
    view = Book(FROZEN).load(LATER).view()
    finding, quoting, *_ = view.notes
    assert with_figures(finding) == "The set gains 114×, fixed in #975."
    assert view.quoted(quoting.targets[0]) == "searched from its start"
    assert view.corrected.cases[1].values["bytes_moved"].value == 32_000
    assert not view.is_retracted("arm/list")  # it was, and was reinstated
    assert view.figure("case/size-500_tag-12.10/arm/list/time").value == (5.26403e-06 + 8.34098e-06) / 2


@pytest.mark.parametrize("record_id", EXPECTED)
def test_a_frozen_record_is_shown_and_takes_a_note_without_being_rewritten(copy, record_id):
    before = {path: path.read_bytes() for path in copy.records.rglob("*") if path.is_file()}
    write(copy, record_id, "Read again.")
    shown = gatebook("show", record_id, cwd=copy.root)
    assert (shown.stderr, "Read again." in shown.stdout) == ("", True)
    assert {path: path.read_bytes() for path in before} == before
    assert verifier.failed_checks(copy.root) == set()


def replace(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new))


def reseal(path):
    content = verifier.parse(path.read_bytes()) | {"title": "Another"}
    path.write_text(yaml_write.dump(content | {"digest": verifier.digest(content)}), encoding="utf-8")


@pytest.mark.parametrize(
    ("check", "damage"),
    [
        (1, lambda folder: replace(max(folder.glob("notes/*")), b"32000", b"32001")),
        (2, lambda folder: max(folder.glob("notes/*")).rename(folder / "notes/other.yaml")),
        (3, lambda folder: replace(folder / "sizes.bin", b"\r\n", b"\n")),
        (4, lambda folder: reseal(folder / "record.yaml")),
        (5, lambda folder: min(folder.glob("notes/*")).unlink()),
        (6, lambda folder: shutil.rmtree(folder.with_name(EARLIER))),
    ],
)
def test_both_verifiers_catch_what_each_check_is_for(copy, check, damage):
    damage(copy.records / LATER)
    assert verifier.failed_checks(copy.root) == {check}
    assert verify(copy).violations


def test_both_verifiers_pass_a_book_saved_on_windows(copy):
    for path in copy.records.rglob("*.*"):
        if path.suffix != ".bin":
            encoding = "utf-16" if path.suffix == ".yaml" else "utf-8-sig"
            path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert (verify(copy).violations, verifier.failed_checks(copy.root)) == ([], set())


scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)


@given(st.dictionaries(st.text(), st.lists(scalars | st.text(), max_size=5), max_size=4))
def test_the_page_defines_the_digest_of_any_content(content):
    assert verifier.digest(verifier.parse(yaml_write.dump(content))) == digest_content(content)


def test_the_example_on_the_page_is_right():
    page = (ROOT / "docs/format.md").read_text(encoding="utf-8")
    stored, canonical = re.findall(r"```(?:yaml|json)\n(.*?)\n```", page, re.DOTALL)
    content = yaml_read.parse(stored, "the page")
    assert content["digest"] == digest_content(content) == verifier.sha256(canonical.encode())


def test_the_published_schemas_are_those_of_the_code():
    published = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "docs/schema").iterdir()}
    assert published == published | schemas(), (
        "Renew them: python -m gatebook.book.storage.json_schema docs/schema"
    )
