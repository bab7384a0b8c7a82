import zipfile

import pytest

from gatebook.book.git import ignored
from gatebook.errors import UserError
from support.books import gatebook, make_book
from support.notes import commit, git

FILES = {
    ".gitignore": "secrets.env\nprivate*.md\nvenv/\n*.log\n",
    "notes/results.md": "# Results\n\n[The harness](harness/), [a log](run.log) and [more](private.md).\n",
    "notes/run.log": "PRIVATE log",
    "notes/private.md": "# PRIVATE\n",
    "notes/venv/lib/README.md": "# PRIVATE\n",
    "notes/harness/run.py": "print(1)\n",
    "notes/harness/secrets.env": "PRIVATE",
    "notes/harness/venv/kept.txt": "Tracked.",
    "notes/harness/venv/other.txt": "PRIVATE",
}


@pytest.fixture
def book(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    commit(tmp_path)
    git(tmp_path, "add", "--force", "notes/harness/venv/kept.txt")
    return make_book(tmp_path)


def test_a_folder_import_leaves_them_out_and_says_so(book):
    said = gatebook("import", "notes", cwd=book.root).stderr
    assert "git ignores: harness/venv/other.txt, private.md, run.log, venv/. A file is" in said
    assert "harness.zip: left out what git ignores: secrets.env, venv/other.txt." in said
    assert "run.log is ignored by git (`*.log` in .gitignore:4)" in said
    [folder] = book.records.iterdir()
    assert sorted(path.name for path in folder.iterdir()) == ["harness.zip", "record.yaml", "source.md"]
    assert zipfile.ZipFile(folder / "harness.zip").namelist() == ["harness/run.py", "harness/venv/kept.txt"]


def test_a_file_that_is_named_is_taken(book):
    files = ["notes/results.md", "notes/private.md", "--attach", "notes/run.log"]
    assert "is ignored by git" not in gatebook("import", *files, cwd=book.root).stderr
    assert book.open("results@latest").record.model.report.links["run.log"].attachment == "run.log"
    assert len(book.ids()) == 2


def test_publish_refuses_a_link_to_one(book):
    result = gatebook("publish", "notes/results.md", cwd=book.root)
    assert "run.log is ignored by git" in result.stderr and "private.md is ignored by git" in result.stderr
    assert (result.returncode, book.ids()) == (2, [])


def test_a_repository_within_has_its_own_rules_and_no_answer_is_no_permission(book):
    inner = book.root / "notes/harness"
    git(inner, "init")
    (inner / ".gitignore").write_text("run.py\n")
    assert inner / "run.py" in ignored.walk(book.root / "notes", lambda path: True)[1]
    (inner / ".git/index").write_text("damaged")
    with pytest.raises(UserError, match="cannot say what it ignores"):
        ignored.walk(inner, lambda path: True)
