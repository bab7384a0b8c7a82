import shutil
from pathlib import Path

import pytest

from gatebook.book.integrity.redaction import redact
from gatebook.book.storage import files
from gatebook.book.storage.store import Book
from gatebook.errors import UserError
from gatebook.record.schema import Section
from support.books import gatebook, make_book, make_case
from support.history import against
from support.notes import commit, git, stall_record, write
from support.verifier import failed_checks

ID, CLEAN, NAMED = "2026-01-10-softmax-aaaaaa", "2026-01-11-softmax-bbbbbb", "2026-01-12-for-sam-cccccc"
SECRET = "tok_9f/Zq81example"


@pytest.fixture
def book(tmp_path):
    book = make_book(tmp_path)
    record = stall_record(
        id=ID,
        sections=[
            Section(id="how", title="How", text=f"Run with tok\\_9f/Zq81example and wait. It is {SECRET}.")
        ],
        cases=[make_case(1024), make_case(id="key-tok_9f-Zq81example", params={"key": SECRET})],
    )
    book.add_record(record, {"log.txt": f"key={SECRET}".encode("utf-16"), "fine.txt": b"Nothing."})
    book.add_record(stall_record(id=CLEAN))
    book.add_record(stall_record(id=NAMED, gate="for-sam", created="2026-01-12T00:00:00Z"))
    write(book, ID, "Not so.", kind="correction", quotes=["It is tok_9f/Zq81"], author="Sam Example")
    write(book, ID, "Run again.", by=NAMED)
    commit(tmp_path)
    return book


def everything(book):
    return {path: path.read_bytes() for path in book.records.rglob("*") if path.is_file()}


def test_a_secret_leaves_every_file_and_a_note_says_so(book):
    before, clean = book.load(ID).view(), book.load(CLEAN).path.read_bytes()
    result = gatebook("redact", "--text", f"{SECRET} was revoked.", cwd=book.root, input=f"{SECRET}\n")
    assert f"withdrew {ID}/log.txt" in result.stdout, result.stderr
    assert not any(b"zq8" in data.lower().replace(b"\0", b"") for data in everything(book).values())
    after = book.load(ID).view()
    assert [case.arms for case in after.published.cases] == [case.arms for case in before.published.cases]
    assert (after.verdict, after.withdrawn) == (before.verdict, {"log.txt"})
    assert "was revoked" in after.notes[2].text
    assert after.notes[2].masked[0] == "record.yaml"
    assert book.load(CLEAN).path.read_bytes() == clean
    assert against(book) == []
    git(book.root, "add", "--all")
    assert against(book, staged=True) == []
    commit(book.root)
    git(book.root, "clone", ".", "clone")
    assert against(Book(book.root / "clone"), "HEAD~1") == []


def test_a_name_leaves_authors_and_ids(book):
    redact(book, ["Sam"], "Asked for.", "Sam Example")
    assert book.ids() == [ID, CLEAN, NAMED.replace("sam", "XXX")]
    assert book.load(ID).view().notes[0].author == "XXX Example"
    assert (against(book), failed_checks(book.root)) == ([], set())
    git(book.root, "add", "--all")
    assert against(book, staged=True) == []


def test_masking_needs_its_note(book):
    redact(book, ["and wait"], "Why not.")
    book.note_path(book.load(ID).view().notes[-1]).unlink()
    assert {each.problem[:16] for each in against(book)} == {"was edited since"}


@pytest.mark.parametrize("change", [{"verdict": "fail"}, {"cases": [make_case(1024, fused=1e-9)]}])
def test_the_note_covers_masks_and_nothing_else(book, change):
    entry = book.load(CLEAN)
    entry.path.write_bytes(files.serialise(entry.record.model.model_copy(update=change)))
    redact(book, ["Where the time goes"], "To hide an edit.")
    assert [each.path for each in against(book)] == [entry.path]


@pytest.mark.parametrize(("words", "message"), [("pass", "would spoil"), ("2026", "would spoil")])
def test_a_refusal_changes_nothing(book, words, message):
    before = everything(book)
    with pytest.raises(UserError, match=message):
        redact(book, [SECRET, words], "Too much.")
    assert everything(book) == before


def test_an_edited_book_is_not_sealed_again(book):
    shutil.copy(Path(__file__), book.records / ID / "fine.txt")
    with pytest.raises(UserError, match="until `gatebook verify` passes"):
        redact(book, [SECRET], "Leaked.")
