import codecs
import shutil

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.storage import files
from gatebook.book.storage.store import Book
from gatebook.errors import UserError
from support.books import ROOT, gatebook, make_book, make_note
from support.history import against
from support.notes import BYTES, commit, git, stall_record, write

ID, OTHER = "2026-01-10-softmax-aaaaaa", "2026-01-10-softmax-bbbbbb"


@pytest.fixture
def book(tmp_path):
    """In a subfolder of its repository, which is the harder case."""
    book = make_book(tmp_path / "repo" / "the book")
    book.add_record(stall_record(id=ID), {"trace.json": b'{\n"a": 1\n}\n'})
    book.add_record(stall_record(id=OTHER))
    for text in ("First.", "Second."):
        write(book, ID, text)
    commit(book.root.parent)
    return book


def notes(book):
    return [book.note_path(note) for note in book.load(ID).view().notes]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def reseal(path, model, **changes):
    path.write_bytes(files.serialise(model.model_copy(update=changes)))


def blamed(violations):
    return {violation.path for violation in violations}


def test_every_violation_is_reported_by_file(book):
    first, second = notes(book)
    record, other, trace = book.load(ID).path, book.load(OTHER).path, book.records / ID / "trace.json"
    assert verify(book).violations == []
    edit(record, "8000000", "1000000")
    edit(other, "twice", "thrice")
    edit(first, "First", "Fist")
    edit(trace, "1", "2")
    second.write_text("text: [")
    assert sorted(v.path for v in verify(book).violations) == sorted([record, other, first, second, trace])


def test_missing_files(book):
    gone = {notes(book)[0], book.records / ID / "trace.json", book.load(OTHER).path}
    for path in gone:
        path.unlink()
    assert blamed(verify(book).violations) == gone


def test_a_moved_note(book):
    second = notes(book)[1]
    (book.records / OTHER / "notes").mkdir()
    moved = second.rename(book.records / OTHER / "notes" / second.name)
    [violation] = verify(book).violations
    assert (violation.path, violation.problem) == (moved, f"belongs to the record {ID}. Move it back.")


def test_a_renamed_record(book):
    folder = (book.records / OTHER).rename(book.records / "2026-01-11-softmax-bbbbbb")
    assert blamed(verify(book).violations) == {folder / "record.yaml"}


def test_later_notes_pin_what_was_resealed(book):
    entry, first = book.load(ID), notes(book)[0]
    reseal(entry.path, entry.record.model, title="Other")
    reseal(first, entry.notes[first].model, text="Other")
    assert blamed(verify(book).violations) == {entry.path, first}


def test_a_note_that_points_at_nothing(book):
    path = book.add_note(make_note(book.load(OTHER).record.model, at="finding/9", by="gone"))
    assert [violation.path for violation in verify(book).violations] == [path, path]


def test_line_ends_a_bom_and_stray_files_are_no_violation(book):
    for path in [path for path in book.records.rglob("*") if path.is_file()]:
        path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    for name in (".DS_Store", f"{ID}/notes/.tmp-1", "README.md"):
        (book.records / name).write_text("?")
    assert verify(book).violations == against(book, "HEAD") == []


def test_git_catches_what_digests_cannot(book):
    newest, other = notes(book)[1], book.load(OTHER)
    newest.unlink()
    reseal(other.path, other.record.model, title="Other")
    assert verify(book).violations == against(book, "HEAD", staged=True) == []
    assert blamed(against(book, "HEAD")) == {newest, other.path}
    git(book.root, "add", "--all")
    assert blamed(against(book, "HEAD", staged=True)) == {newest, other.path}
    shutil.rmtree(other.folder)
    commit(book.root.parent)
    assert blamed(against(book, "HEAD~1")) == {newest, other.path}


def test_restoring_a_committed_edit_is_allowed(book):
    path = book.load(OTHER).path
    edit(path, "twice", "thrice")
    commit(book.root.parent)
    edit(path, "thrice", "twice")
    assert against(book, "HEAD") == []


def test_branches_merge_and_rival_values_are_a_conflict_to_settle(book):
    repo = book.root.parent
    git(repo, "branch", "side")
    write(book, ID, values=[f"{BYTES}=1 MB"])
    commit(repo)
    git(repo, "switch", "side")
    write(book, ID, values=[f"{BYTES}=2 MB"])
    commit(repo)
    assert against(book, "main") == []  # merely behind
    git(repo, "merge", "--no-edit", "main")
    report = verify(book)
    assert report.violations == against(book, "main") == []
    assert f"conflict: {BYTES} was corrected to 1000000" in str(*report.warnings)
    write(book, ID, values=[f"{BYTES}=8 MB"])
    assert (verify(book).warnings, book.load(ID).view().verdict) == ([], "pass")


def test_a_revision_that_is_not_there(book, tmp_path):
    with pytest.raises(UserError, match="no revision '--help'"):
        against(book, "--help")
    commit(book.root.parent)
    git(tmp_path, "clone", "--depth=1", book.root.parent.as_uri(), "shallow")
    with pytest.raises(UserError, match="shallow clone, and it lacks the revision HEAD~1"):
        against(Book(tmp_path / "shallow" / "the book"), "HEAD~1")


def test_before_there_is_any_history(tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    book = make_book(tmp_path / "new")
    with pytest.raises(UserError, match="no repository"):
        against(book, "HEAD")
    git(book.root, "init")
    book.add_record(stall_record())
    git(book.root, "add", ".")
    assert against(book, "HEAD", staged=True) == []


def test_random_edits_are_caught_and_random_reformattings_pass(tmp_path):
    book = make_book(tmp_path)
    result = gatebook("run", ROOT / "gates/tampering.py", "--set", "trials=60", cwd=book.root)
    assert result.returncode == 0, result.stdout + result.stderr
    cases = book.open("tampering@latest").record.model.cases
    assert sum(case.values["trials"].value for case in cases) == 120


def test_a_broken_file_is_blamed_at_its_line(book):
    path = notes(book)[1]
    path.write_text("format: 2\ntext: [\n")
    [violation] = verify(book).violations
    assert (violation.path, violation.line, violation.problem[:14]) == (path, 2, "not valid YAML")
