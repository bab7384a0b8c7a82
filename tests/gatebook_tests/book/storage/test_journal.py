import os
import subprocess
from types import SimpleNamespace

import pytest

from gatebook import Attachment, Case, Metric, UserError
from gatebook.book.storage import files
from gatebook.book.storage.draft import Ending
from gatebook.book.storage.journal import Journal, recover
from gatebook.cli.shared import complete_record
from gatebook.measure.gate.request import Request
from gatebook.measure.run.leader import run_here
from support.books import gatebook, make_book
from support.gates import case_gate

ITEMS = [
    Case({"n": 1, "x": 1.0, "on": True}, values={"a": Metric([1.0, 2.5], "ms")}, timer="none"),
    Attachment("blob.bin", b"\xff\0\n"),
    Case({"n": 2}, values={"a": 3}, timer="none"),
]


@pytest.fixture
def book(tmp_path):
    return make_book(tmp_path)


def abandon(book):
    """Leave a journal as a killed run does."""
    with Journal.begin(book) as journal:
        draft = run_here(case_gate(*ITEMS), Request("sample", book.root), journal.append, lambda line: None)
    return draft, next(book.records.glob(".run-*/journal"))


def test_a_journal_gives_back_exactly_what_was_put_in(book):
    draft, _ = abandon(book)
    assert len(list(recover(book))) == 1
    entry = book.open("sample@latest")
    assert repr(entry.record.model.cases) == repr(draft.data().cases)
    assert (entry.folder / "blob.bin").read_bytes() == b"\xff\0\n"
    assert (list(recover(book)), list(book.records.iterdir())) == ([], [entry.folder])


def test_a_line_that_was_cut_short_costs_only_itself(book):
    _, path = abandon(book)
    data = path.read_bytes()
    path.write_bytes(data[: data.index(b'"n-2"')])
    list(recover(book))
    assert [case.id for case in book.open("sample@latest").record.model.cases] == ["n-1_x-1.0_on-true"]


def test_a_kill_after_the_record_was_written_makes_no_second_one(book):
    _, path = abandon(book)
    data = path.read_bytes()
    list(recover(book))
    path.parent.mkdir()
    path.with_name("lock").touch()
    path.write_bytes(data)
    assert (list(recover(book)), len(list(book.records.iterdir()))) == ([], 1)


def test_a_record_that_cannot_be_written_waits_for_the_next_command(book, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    _, path = abandon(book)
    with monkeypatch.context() as patch, Journal(book, path.parent) as journal:
        patch.setattr(files, "_write", full)
        with pytest.raises(UserError, match=r"No space left.*the next command tries again"):
            journal.seal(Ending("finished"))
    list(recover(book))
    assert book.open("sample@latest").record.model.incomplete is None


def test_a_damaged_journal_is_named_and_kept(book):
    _, path = abandon(book)
    path.write_text('[["Novel", {}]]')
    [message] = recover(book)
    assert "cannot be made a record" in message and path.exists()


def test_git_sees_no_journal(book):
    subprocess.run(["git", "init", "-q"], cwd=book.root, check=True)
    abandon(book)
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=book.root) == b""


def test_where_another_machines_lock_is_unseen_only_an_old_journal_is_taken(book, monkeypatch):
    mount = SimpleNamespace(mountpoint=str(book.root), opts="rw,localflock")
    monkeypatch.setattr("psutil.disk_partitions", lambda all: [mount])
    _, path = abandon(book)
    assert list(recover(book)) == []
    for each in (*path.parent.iterdir(), path.parent):
        os.utime(each, (0, 0))
    assert len(list(recover(book))) == 1


def test_completion_verify_and_build_write_nothing_and_say_what_waits(book):
    _, path = abandon(book)
    before = {each: each.stat().st_mtime_ns for each in book.records.rglob("*")}
    assert complete_record(SimpleNamespace(params={"book": book.root}), "") == []
    for command in ("verify", "build"):
        result = gatebook(command, cwd=book.root)
        assert result.returncode == 0
        assert f"A killed run is waiting in {path.parent}" in result.stdout + result.stderr
    assert {each: each.stat().st_mtime_ns for each in book.records.rglob("*")} == before
    with Journal(book, path.parent):  # a run that is alive
        assert list(book.waiting()) == []
