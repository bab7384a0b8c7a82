import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from support.books import ROOT, gatebook, gatebook_json, make_book
from support.notes import BYTES, CAUSE, commit, git, stall_record, write

ID = "2026-01-10-softmax-aaaaaa"


@pytest.fixture
def book(tmp_path):
    book = make_book(tmp_path / "book")
    book.add_record(stall_record(id=ID))
    return book


def editor(tmp_path, text, status=0):
    """Settings for an editor that types `text` above the template, and prints the template."""
    script = tmp_path / "an editor.py"
    script.write_text(
        "import pathlib, sys\nfile = pathlib.Path(sys.argv[1])\nprint(file.read_text())\n"
        f"file.write_text({text!r} + file.read_text())\nsys.exit({status})"
    )
    return {"VISUAL": "", "EDITOR": shlex.join([sys.executable, str(script)]), "TMPDIR": str(tmp_path)}


def texts(book):
    return [note.text for note in book.load(ID).view().notes]


def test_correct_says_what_changed(book):
    result = gatebook("correct", "aaaaaa", "--value", f"{BYTES}=1 MB", "--text", "8× high.", cwd=book.root)
    for expected in ("8000000 → 1000000", "Verdict: pass → fail", "retracted value: finding/2\n"):
        assert expected in result.stdout


def test_show_gives_both_states_and_each_note_beside_its_subject(book):
    (book.root / "gatebook.yaml").write_text("issue_url: https://example.org/{number}\n")
    request = {"quotes": ["8 MB a call"], "values": [f"{BYTES}=1 MB"], "refs": ["#12"], "date": "2026-02-01"}
    first = write(book, ID, "Priced in doubles.", stands="The ratio, [[rule/1]].", **request)
    write(book, ID, "In bits.", kind="correction", quotes=["in doubles"], date="2026-03-01")
    shown = gatebook("show", ID, cwd=book.root).stdout
    beside = shown[shown.index("[finding/2]") : shown.index("[finding/3]")]
    for expected in ("Priced in doubles.", "https://example.org/12", "In bits.", "Rests on a value"):
        assert expected in beside
    published = shown[shown.index("Results, as published") :]
    assert "fail as corrected, pass as published" in shown and "GB/s" in published
    assert f"[{first.address}/stands] Still stands: The ratio, 2" in shown
    then = gatebook_json("show", ID, "--as-of", "2 Feb 2026", "--format", "json", cwd=book.root)
    assert [note["stands"][:12] for note in then["notes"]] == ["The ratio, 2"]


def test_retract_from_standard_input_as_json(book):
    note = gatebook_json("retract", ID, "--file", "-", "--json", "--book", book.root, input="Wrong build.\n")
    assert (note["kind"], note["status"], note["text"]) == ("retraction", "retracted", "Wrong build.")
    assert Path(note["path"]) == book.records / ID / "notes" / f"{note['id']}.yaml"


def test_piped_text_is_kept_whatever_is_refused(book, tmp_path):
    result = gatebook(
        "note", "gone", "--file", "-", cwd=book.root, env={"TMPDIR": str(tmp_path)}, input="Long."
    )
    [kept] = tmp_path.glob("gatebook-note-*")
    assert (result.returncode, kept.read_text(), str(kept) in result.stderr) == (2, "Long.", True)


def test_the_editor_opens_on_a_template(book, tmp_path):
    env = editor(tmp_path, "# Cause\n\nA shared slot.")
    result = gatebook("correct", ID, "--quote", CAUSE, "--all", cwd=book.root, env=env)
    assert f"is about:\n  finding/3: “{CAUSE}”" in result.stdout
    assert (texts(book), list(tmp_path.glob("gatebook-note-*"))) == (["# Cause\n\nA shared slot."], [])


@pytest.mark.parametrize("editor_status", [0, 1])
def test_a_refused_text_is_kept(book, tmp_path, editor_status):
    result = gatebook("note", ID, cwd=book.root, env=editor(tmp_path, "It is [[rule/9]].", editor_status))
    [kept] = tmp_path.glob("gatebook-note-*")
    assert (result.returncode, texts(book), f"--file {kept}" in result.stderr) == (2, [], True)
    kept.write_text(kept.read_text().replace("rule/9", "rule/1"))
    gatebook("note", ID, "--file", kept, cwd=book.root)
    assert texts(book) == ["It is [[rule/1]]."]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["correct", ID, "--quote", "no such words"], "nearest sentence"),
        (["note", ID], "set $EDITOR"),
        (["cite", ID, "finding/9"], "has no address"),
        (["verify", "--citations", "gone.md"], "no such file"),
    ],
)
def test_bad_input_gets_one_message(book, arguments, message):
    result = gatebook(*arguments, cwd=book.root, env={"VISUAL": "", "EDITOR": ""}, stdin=subprocess.DEVNULL)
    assert (result.returncode, result.stdout, texts(book)) == (2, "", [])
    assert result.stderr.startswith("Error: ") and message in result.stderr


def test_verify_names_the_file_and_line_of_a_stale_citation(book):
    (book.root / "docs").mkdir()
    (book.root / "README.md").write_text("# Results\n")
    citation = gatebook("cite", ID, "finding/1", "--from", "docs/a.md", cwd=book.root).stdout
    (book.root / "docs" / "a.md").write_text(f"# Speed\n\n{citation}")
    write(book, ID, kind="correction", at=["finding/1"])
    result = gatebook("verify", "--citations", "README.md", "docs", cwd=book.root)
    assert result.returncode == 1
    assert result.stdout.startswith(f"docs/a.md:3: finding/1 of {ID} was corrected on ")
    assert result.stdout.endswith("Checked 1 record, 1 note, 1 citation: 1 violation.\n")


def test_the_hook_lets_a_note_in_and_refuses_its_deletion(book):
    [hook] = YAML(typ="safe").load(ROOT / ".pre-commit-hooks.yaml")
    commit(book.root)
    script = book.root / ".git" / "hooks" / "pre-commit"
    python = f"PYTHONPATH={shlex.quote(str(ROOT / 'tooling'))} {shlex.quote(sys.executable)}"
    script.write_text(f"#!/bin/sh\n{python} -m {hook['entry']}\n")
    script.chmod(0o755)
    path = book.note_path(write(book, ID))
    commit(book.root)
    git(book.root, "rm", "--cached", path)
    with pytest.raises(subprocess.CalledProcessError) as refused:
        git(book.root, "commit", "--message=Drop the note")
    assert f"{path.name}: is in HEAD and was " in refused.value.stderr


@pytest.mark.parametrize("arguments", [["note", ID, "--text", "More."], ["show", ID]])
def test_neither_torch_nor_mkdocs_is_imported(book, arguments):
    result = gatebook(*arguments, cwd=book.root, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in result.stderr.splitlines()}
    assert (result.returncode, "gatebook" in imported) == (0, True)
    assert not imported & {"torch", "triton", "mkdocs", "material"}
