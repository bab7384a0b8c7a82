import io
import shutil
import zipfile
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from gatebook.book.integrity.redaction import redact
from gatebook.book.integrity.verify import verify
from gatebook.book.notes import authoring
from gatebook.book.storage import files, swapping
from gatebook.book.storage.store import Book
from gatebook.errors import UserError
from gatebook.record.model import new_record_id
from gatebook.record.schema import Section, slug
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
        cases=[make_case(1024), make_case(id="as-tok_9f-Zq81example", params={"as": SECRET})],
    )
    book.add_record(record, {"log.txt": f"It is {SECRET}".encode("utf-16"), "fine.txt": b"Nothing."})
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


def test_the_start_of_a_secret_leaves_an_id_that_was_cut(book):
    secret = "madeup_Ab3dEf6hIj9kLm2nOp5qRs8tUv1wXy4zA"
    gate = slug(f"{'run-it-' * 4}with {secret}")
    book.add_record(stall_record(id=new_record_id(gate, date(2026, 1, 13)), gate=gate, title=secret[:30]))
    book.add_record(stall_record(id=(other := "2026-01-13-madeup-dddddd"), gate="madeup"))
    assert redact(book, [secret], "Leaked.").remaining == []
    assert not any(b"_Ab3" in bytes(path) + data for path, data in everything(book).items())
    assert other in book.ids() and book.open(f"{gate[:33]}{'X' * 40}@latest")


def test_archives_are_searched_and_what_cannot_be_is_named(book):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("harness/run.sh", f"{SECRET} " * 9)
    entry = book.add_record(stall_record(), {"harness.zip": data.getvalue(), "plot.png": b"\x89PNG\0"})
    (book.records / CLEAN / "record.yaml~").write_text(SECRET)
    left = files.hidden_folder(book.records / CLEAN / "notes", files.SCRATCH) / "new"
    left.write_text(SECRET)
    result = gatebook("redact", "--text", "Leaked.", cwd=book.root, input=SECRET)
    assert f"withdrew {entry.folder.name}/harness.zip" in result.stdout
    assert "plot.png could not be searched" in result.stderr and not left.exists()
    assert result.returncode == 2
    assert f"still in these files:\n  {book.records / CLEAN}/record.yaml~\nRun" in result.stderr


@pytest.mark.parametrize("can_exchange", [True, False])
def test_a_stop_at_any_step_loses_nothing_and_the_next_run_finishes(book, tmp_path_factory, can_exchange):
    class Killed(BaseException):
        pass

    def stopping(function):
        def step(*arguments):
            if swapping.planned(copy.records) and next(steps) == last:
                raise Killed
            return function(*arguments)

        return step

    for last in count():
        copy, steps = Book(tmp_path_factory.mktemp(f"stop-{last}-")), count()
        shutil.copytree(book.records, copy.records)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "rename", stopping(Path.rename))
            patch.setattr(
                files, "exchange", stopping(files.exchange if can_exchange else lambda *both: False)
            )
            try:
                redact(copy, [SECRET, "Sam"], "Leaked.")
                break
            except Killed:
                pass
        missing = [each.problem[:18] for each in verify(copy).violations if not each.path.exists()]
        assert missing == ["was being replaced"] * (ID not in copy.ids())
        assert verify(copy).violations == [] or (missing and not can_exchange)
        assert "not finished" in next(copy.waiting())
        assert redact(copy, [SECRET, "Sam"], "Leaked.").remaining == []
        assert sorted(path.name for path in copy.records.iterdir()) == [
            ID,
            CLEAN,
            NAMED.replace("sam", "XXX"),
        ]
        assert (verify(copy).violations, verify(copy).notes) == ([], 6)
    assert last >= 4


def test_a_note_that_meets_a_redaction_is_refused(book, monkeypatch):
    pending = authoring.prepare(book, book.load(ID), authoring.NoteRequest(author="T"))

    def meanwhile(*arguments):
        with pytest.raises(UserError, match="being redacted"):
            write(book, ID)
        commit_plan(*arguments)

    commit_plan = swapping.commit
    monkeypatch.setattr(swapping, "commit", meanwhile)
    redact(book, [SECRET], "Leaked.")
    with pytest.raises(UserError, match="redacted meanwhile"):
        authoring.append(book, pending, "Written in an editor that was open all the while.")
    assert verify(book).violations == []


def test_a_note_that_arrives_past_the_lock_is_kept(book, monkeypatch):
    def commit_plan(*arguments, commit=swapping.commit):
        (book.records / ID / "notes" / arrived.name).write_bytes(data)
        commit(*arguments)

    arrived = book.note_path(write(book, ID, "From another clone."))
    data = arrived.read_bytes()
    arrived.unlink()
    with monkeypatch.context() as patch:
        patch.setattr(swapping, "commit", commit_plan)
        assert book.records / ID / "record.yaml" in redact(book, [SECRET], "Leaked.").remaining
    assert redact(book, [SECRET], "Leaked.").remaining == []
    assert b"From another clone" in arrived.read_bytes() and verify(book).violations == []
