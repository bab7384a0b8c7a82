"""Ways in which git hides a loss, and attachments that never reach it."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from gatebook.cli.init import init
from support.books import ROOT, gatebook, make_book
from support.history import against, compared
from support.notes import commit, git, stall_record, write
from support.verifier import failed_checks

ID, OTHER = "2026-01-10-softmax-aaaaaa", "2026-01-10-softmax-bbbbbb"
both_ways = pytest.mark.parametrize("staged", [False, True])


def filled(folder):
    book = make_book(folder)
    book.add_record(stall_record(id=ID), {"trace.json": b"{}"})
    book.add_record(stall_record(id=OTHER))
    return book


@pytest.fixture
def repo(tmp_path):
    filled(tmp_path / "repo/old")
    commit(tmp_path / "repo")
    return tmp_path / "repo"


def lost(violations):
    return [each.path.parent.name for each in violations if "was deleted" in each.problem]


@both_ways
def test_a_book_that_was_moved(repo, staged):
    git(repo, "mv", "old", "new")
    book = Book(repo / "new")
    base, report = compared(book, staged=staged)
    assert (len(base.files), report.violations) == (2, [])
    git(repo, "rm", "-rf", book.records / OTHER)
    assert lost(against(book, staged=staged)) == [OTHER]
    git(repo, "rm", "-rf", book.records / ID)
    book.records.mkdir(parents=True, exist_ok=True)
    assert lost(against(book, staged=staged)) == [ID, OTHER]


def test_another_book_is_not_this_ones_business(repo):
    second = make_book(repo / "second")
    second.add_record(stall_record())
    git(repo, "add", "second")
    git(repo, "mv", "old", "new")
    base, report = compared(second)
    assert (base.files, report.violations) == ({}, [])
    assert "nothing was compared" in str(*report.warnings)


@pytest.mark.parametrize("flag", ["--assume-unchanged", "--skip-worktree"])
def test_files_that_git_was_told_not_to_look_at(repo, flag):
    book = Book(repo / "old")
    git(repo, "update-index", flag, book.load(OTHER).path)
    shutil.rmtree(book.records / OTHER)
    assert lost(against(book)) == [OTHER]


@pytest.mark.parametrize("part", ["book/records", "book"])
def test_a_submodule(tmp_path, monkeypatch, part):
    filled(tmp_path / "source/book")
    commit(tmp_path / "source" / part)
    (parent := tmp_path / "parent").mkdir()
    commit(parent)
    git(parent, "-c", "protocol.file.allow=always", "submodule", "add", tmp_path / "source" / part, part)
    commit(parent)
    monkeypatch.chdir(parent)
    book = Book(parent / "book")
    assert len(compared(book)[0].files) == 2
    shutil.rmtree(book.records / OTHER)
    commit(parent / part)
    assert (lost(against(book)), against(book, staged=True)) == ([OTHER], [])
    git(parent, "add", part)
    assert lost(against(book, staged=True)) == [OTHER]
    monkeypatch.setenv("GIT_INDEX_FILE", str(parent / ".git/index"))  # as in `git commit --all`
    assert lost(against(book, staged=True)) == [OTHER]


def test_the_hook_of_a_repository_kept_elsewhere(repo, tmp_path):
    git_dir = (repo / ".git").rename(tmp_path / "elsewhere")
    hook = git_dir / "hooks/pre-commit"
    hook.parent.mkdir(exist_ok=True)
    python = f"PYTHONPATH={shlex.quote(str(ROOT / 'tooling'))} {shlex.quote(sys.executable)}"
    hook.write_text(f"#!/bin/sh\n{python} -m gatebook verify --against HEAD --staged --book old\n")
    hook.chmod(0o755)
    shutil.rmtree(repo / "old/records" / OTHER)
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        git(repo, f"--git-dir=..{os.sep}elsewhere", "--work-tree=.", "commit", "--all", "--message=Drop")
    assert "was deleted" in refusal.value.stderr
    assert "Compared 2 files with HEAD." in refusal.value.stderr


def test_a_book_that_git_does_not_track(repo):
    book = filled(repo / "untracked")
    assert "git tracks no file here" in str(*against(book))
    (repo / ".gitignore").write_text("/untracked/records/2*\n")
    (book.records / ".gitkeep").touch()
    commit(repo)
    assert ["cannot be compared" in each.problem for each in against(book)] == [True, True]


def test_a_record_that_was_taken_out_of_git(repo):
    git(repo, "rm", "-r", "--cached", f"old/records/{OTHER}")
    assert "taken out of git" in str(*against(Book(repo / "old")))


def test_an_ignored_attachment_warns_then_fails_the_hook(repo, caplog):
    (repo / ".gitignore").write_text("*.json\n")
    book = Book(repo / "old")
    entry = book.add_record(stall_record(), {"new.json": b"[]"})
    assert "`*.json` in .gitignore:1" in caplog.text
    git(repo, "add", "--all")
    assert [each.path for each in against(book, staged=True)] == [entry.folder / "new.json"]
    init(book.root)
    assert "is not staged" in str(*against(book, staged=True))
    (book.records / ".tmp-0123").write_text("of a killed writer")
    git(repo, "add", "--all")
    assert against(book, staged=True) == []
    assert ".tmp-" not in git(repo, "ls-files")


def test_a_note_declares_an_attachment_lost(tmp_path):
    init(tmp_path)
    book = Book(tmp_path)
    book.add_record(stall_record(id=ID), {"trace.json": b"{}"})
    commit(tmp_path)
    git(tmp_path, "rm", book.records / ID / "trace.json")
    assert f"gatebook retract {ID} --at attachment/trace.json" in str(*verify(book).violations)
    note = write(book, ID, "It was never committed.", kind="retraction", at=["attachment/trace.json"])
    assert (against(book), book.load(ID).view().verdict) == ([], "pass")
    assert failed_checks(tmp_path) == set()
    assert "Add the note" in str(*against(book, staged=True))
    commit(tmp_path)
    assert gatebook("build", cwd=tmp_path).returncode == 0
    assert "It was never committed." in (tmp_path / "site/records" / ID / "index.html").read_text()
    write(book, ID, kind="reinstatement", at=[note.address])
    assert "is missing" in str(*verify(book).violations) and failed_checks(tmp_path) == {3}


def test_a_line_end_added_to_an_attachment_is_named(repo):
    (repo / "old/records" / ID / "trace.json").write_bytes(b"{}\n")
    assert "end-of-file-fixer" in str(*verify(Book(repo / "old")).violations)


def test_init_prints_the_line_for_pre_commit_and_edits_nothing(repo, capsys):
    config = repo / ".pre-commit-config.yaml"
    config.write_text("repos: []")
    init(repo / "bench")
    assert config.read_text() == "repos: []"
    assert "\nexclude: '^bench/records/'\n" in capsys.readouterr().out
    config.write_text(own := "exclude: ^vendor/\nrepos: []\n")
    init(repo / "bench")
    assert config.read_text() == own
    assert "add ^bench/records/ to the top-level `exclude`" in capsys.readouterr().out
