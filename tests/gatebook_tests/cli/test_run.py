import getpass
import json
import os
import re
import resource
import socket
import subprocess
import sys
import textwrap

import pytest

from gatebook import UserError
from gatebook.measure.gate.request import Request
from gatebook.measure.run.leader import run_here
from support.books import gatebook, gatebook_json, make_book

PRELUDE = """
import os, signal, sys, time
from typing import Literal
from gatebook import *
def takes(seconds): return lambda: Report(time=seconds)
def case(n=1, new=1.0): return Case({"n": n}, {"old": takes(2.0), "new": takes(new)})
RULES = [speedup("new", over="old", at_least=1.5)]
"""


@pytest.fixture
def book(tmp_path):
    book = make_book(tmp_path / "my book")
    (book.root / "gates").mkdir()
    return book


def write(book, body, signature="", rules="RULES"):
    head = f'{PRELUDE}\n@gate("Faster?", rules={rules})\ndef mine({signature}):\n'
    source = head + textwrap.indent(body, "    ")
    (book.root / "gates" / "mine.py").write_text(source)


def run(book, *args, **kwargs):
    return gatebook("run", *args, cwd=book.root, **kwargs)


@pytest.mark.parametrize(
    ("body", "rules", "code", "verdict"),
    [
        ("yield case()", "RULES", 0, "pass"),
        ("yield case(new=3.0)", "RULES", 1, "fail"),
        ("yield Check('mine', 'void', 'No.'); yield case()", "RULES", 3, "no-verdict"),
        ("print('noise'); return [case()]", "[]", 0, "none"),
    ],
)
def test_exit_codes_and_json(book, body, rules, code, verdict):
    write(book, body, rules=rules)
    result = run(book, "mine", "--json", "--quick")
    printed = json.loads(result.stdout)
    assert (result.returncode, printed["verdict"], printed["status"], printed["gate"]) == (
        code,
        verdict,
        "current",
        "mine",
    )
    assert printed["path"] == str(book.open(printed["id"]).path)
    assert book.open(printed["id"]).record.model.quick


def test_the_table(book):
    write(book, "yield case()")
    result = run(book, "gates/mine.py:mine")
    assert "2.00×" in result.stdout
    assert f"Verdict: pass.\nRecord: records/{book.ids()[0]}/record.yaml" in result.stdout
    assert "[1] n=1" in result.stderr


def test_options_are_typed_and_private_things_are_not_stored(book, tmp_path):
    signature = "rows=1, on: bool = False, sizes=(1, 2), mode: Literal['a', 'b'] = 'a', model='', hf_token=''"
    write(book, "assert (rows, on, list(sizes), mode) == (7, True, [3], 'b'); yield case(model)", signature)
    settings = ["rows=7", "on=yes", "sizes=3", "mode=b", f"model={tmp_path}/models/tiny", "hf-token=hunter2"]
    result = gatebook(
        "run",
        book.root / "gates/mine.py",
        "--book",
        book.root,
        *(f"--set={s}" for s in settings),
        env={"SECRET": "hunter2"},
    )
    assert result.returncode == 0, result.stderr
    entry = book.open("mine@latest")
    stored = entry.path.read_text()
    assert entry.record.model.provenance.command.startswith(
        "gatebook run gates/mine.py --device cpu --set rows=7"
    )
    assert entry.record.model.provenance.gate_digest
    for private in ("hunter2", str(tmp_path), f'"{socket.gethostname()}"', getpass.getuser()):
        assert private not in stored


@pytest.mark.parametrize(
    ("target", "given", "message"),
    [
        ("mien", {}, "Did you mean mine?"),
        ("decode-atention", {}, "Did you mean decode-attention?"),
        ("mine", {"settings": ["row=2"]}, "Did you mean rows?"),
        ("mine", {"options": {"row": 2}}, "Did you mean rows?"),
        ("mine", {"settings": ["rows=many"]}, "must be an integer"),
        ("mine", {"settings": ["rows"]}, "expected KEY=VALUE"),
        ("mine", {"baseline": "nothing"}, "No record matches"),
        ("gates/mine.py:other", {}, "has no gate 'other'"),
        ("gates/absent.py", {}, "no such file"),
        ("absent.py::test_a", {}, "no such file"),
        ("broken.py", {}, "broken.py:1"),
    ],
)
def test_bad_requests(book, monkeypatch, target, given, message):
    monkeypatch.setattr(sys, "path", [*sys.path])
    write(book, "yield case()", "rows=1")
    (book.root / "broken.py").write_text("def (")
    with pytest.raises(UserError, match=re.escape(message)):
        run_here(None, Request(target, book.root, **given), lambda pieces: None, print)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["mine", "--set", "rows=-1"], "rows must be positive"),
        (["mine", "--device", "cuda"], "Use --device cpu"),
        (["mine", "--speedup", "2"], "go with --cmd"),
    ],
)
def test_bad_input(book, args, message):
    write(book, "if rows < 0: raise UserError('rows must be positive.')\nyield case()", "rows=1")
    result = run(book, *args, env={"CUDA_VISIBLE_DEVICES": ""})
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr and "Traceback" not in result.stderr
    assert list(book.records.iterdir()) == []


@pytest.mark.parametrize(
    ("crash", "reason"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", "SIGSEGV"),
        ("os._exit(0)", "status 0"),
    ],
)
def test_a_crash_keeps_the_finished_cases(book, crash, reason):
    write(book, f"yield case(1)\nyield Case({{'n': 2}}, {{'old': lambda: {crash}}})")
    assert run(book, "mine").returncode == 4
    record = book.open("mine@latest").record.model
    assert ([case.id for case in record.cases], record.verdict) == (["n-1"], "no-verdict")
    assert reason in record.incomplete


def test_a_crash_before_any_case_writes_nothing(book):
    write(book, "raise ValueError('early')\nyield")
    result = run(book, "mine")
    assert (result.returncode, book.ids()) == (4, [])
    assert "mine.py" in result.stderr and "nothing was written" in result.stderr


def test_a_full_disk_leaves_no_half_file(book):
    write(book, "yield case()")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))  # noqa: E731
    result = run(book, "mine", preexec_fn=limit, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert (result.returncode, list(book.records.iterdir())) == (2, [])
    assert "Nothing was written" in result.stderr


def test_a_baseline_adds_its_rule_and_the_record_stands_alone(book):
    write(book, "yield case(new=new)", "new=1.0", rules="[]")
    first = gatebook_json("run", "mine", "--json", cwd=book.root)
    assert run(book, "mine", "--baseline", "mine@latest", "--set", "new=1.02").returncode == 0
    assert run(book, "mine", "--baseline", first["id"], "--set", "new=1.2").returncode == 1
    (book.root / "gates/mine.py").unlink()
    shown = gatebook("show", "mine@latest", cwd=book.root).stdout
    assert "0.833×" in shown and "weaker than one within a run" in shown


def test_findings_sections_and_attachments(book):
    body = """
first = yield case()
yield Section("Per rank", f"`old` took {first.figure('old').short}.")
yield Attachment("trace.json", "{}")
yield Environment({"disk": "virtual"})
"""
    write(book, body, rules="RULES, findings=lambda r: [f\"Gain: {r.speedup('new', over='old')}\"]")
    assert run(book, "mine").returncode == 0
    entry = book.open("mine@latest")
    record = entry.record.model
    assert record.findings[0].text == "Gain: 2.00×"
    assert record.findings[0].rests_on == ["case/n-1/arm/new/time", "case/n-1/arm/old/time"]
    assert (record.sections[0].id, record.sections[0].text) == ("per-rank", "`old` took 2.00 s.")
    assert ((entry.folder / "trace.json").read_text(), record.environment["disk"]) == ("{}", "virtual")


def test_init_overwrites_nothing_and_its_example_runs(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("site_name: Mine\n")
    assert gatebook("init", tmp_path).returncode == 0
    assert (tmp_path / "mkdocs.yml").read_text() == "site_name: Mine\n"
    listed = gatebook("gates", cwd=tmp_path).stdout
    assert "example (gates/example.py)" in listed and "decode-attention (built in)" in listed
    assert gatebook("run", "example", "--quick", cwd=tmp_path / "gates").returncode in (0, 3)
    assert len(gatebook_json("list", "--json", cwd=tmp_path)) == 1


def test_the_revision_is_that_of_the_measured_code_or_git_says_why_not(book, tmp_path):
    library = tmp_path / "library"
    library.mkdir()
    (library / "measured.py").touch()
    (library / "caf\udce9").touch()  # a name that is not UTF-8
    for repository in (book.root, library):
        git = ["git", "-C", repository, "-c", "user.name=a", "-c", "user.email=a@example.org"]
        subprocess.run([*git, "init", "-q"], check=True)
        subprocess.run([*git, "commit", "-q", "--allow-empty", "-m", f"In {repository.name}"], check=True)
    write(book, f"sys.path.append({str(library)!r})\nimport measured\nyield case()")
    assert run(book, "mine").returncode == 0
    revision = book.open("mine@latest").record.model.revision
    assert (revision.subject, revision.dirty) == ("In library", True)

    foreign = {
        "GIT_TEST_ASSUME_DIFFERENT_OWNER": "1",
        "GIT_CONFIG_GLOBAL": os.devnull,
        "GIT_CONFIG_NOSYSTEM": "1",
    }
    result = run(book, "mine", env=foreign)
    assert result.returncode == 0 and "safe.directory" in result.stderr
