"""`rerun`, and what a record holds for it."""

import hashlib
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from gatebook import UserError
from gatebook.book import tables
from gatebook.book.integrity import citations
from gatebook.book.integrity.verify import Verification
from gatebook.book.notes import replication
from gatebook.measure.gate.request import CommandLine, Request
from gatebook.measure.run import inventory, leader, recording, sources
from gatebook.record.digest import digest_bytes
from gatebook.record.schema import Imported, Provenance, Revision
from gatebook.render import pivots
from gatebook.revisions.rerun import code, command, plan
from gatebook.site.charts.standalone import svg
from gatebook.view.layout import Layout
from gatebook.view.summary import summarise
from support.books import make_record
from support.notes import git, write

GATE = """
    import os, mylib
    from gatebook import Case, Report, gate, speedup

    @gate("Is it faster?", rules=[speedup("new", over="old", at_least=1.1)])
    def work(size: int = 1):
        slower = float(os.environ.get("SLOWER", 1))
        arms = {"old": lambda: Report(time=mylib.RATIO * size), "new": lambda: Report(time=slower)}
        yield Case({}, arms, rounds=8)
"""


@pytest.fixture
def project(sample, monkeypatch):
    monkeypatch.syspath_prepend(sample.top / "src")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    sample.commit({"src/mylib.py": "RATIO = 1\n", "README": "a"})
    return sample


def measure(project, gate="work", **request):
    asked = Request(gate, project.top, **request)
    made = recording.record_here(
        project.book, lambda send, say: leader.run(asked, send, say), lambda line: None
    )
    return made.record.model


def gatebook(folder, *words, answer="", **variables):
    argv, env = [sys.executable, "-m", "gatebook", *words], os.environ | variables
    return subprocess.run(argv, cwd=folder, env=env, input=answer, capture_output=True, text=True)


def planned(project, record, *settings):
    return plan.Rerun(project.book, record, command.of(record, settings, None))


def test_a_clone_reruns_the_code_of_a_dirty_tree_and_notes_the_outcome(project, tmp_path):
    project.write({"gates/work.py": GATE, "src/mylib.py": "RATIO = 2\n"})
    old = measure(project, settings=["size=2"])
    right = project.commit({"gates/work.py": GATE + "    # A comment changes nothing.\n"})
    project.commit({"gates/work.py": "raise SystemExit", "src/mylib.py": "RATIO = 0.5\n"})
    git(tmp_path, "clone", project.top, top := tmp_path / "clone")
    done = gatebook(top, "rerun", old.id, "--json", "--author", "Ada", MKL_NUM_THREADS="7")
    assert done.returncode == 0, done.stderr
    assert "MKL_NUM_THREADS: unset → 7" in done.stderr
    answer, book = json.loads(done.stdout), type(project.book)(top)
    new, view = book.load(answer["id"]).view(), book.load(old.id).view()
    assert (answer["outcome"], new.published.revision.commit, new.figure("rule/1").value) == (
        "replicates",
        right,
        4,
    )
    assert new.published.provenance.rerun_of == old.id and not new.is_good
    assert [(n.kind, n.author, n.replication.record) for n in view.notes] == [
        ("replication", "Ada", answer["id"])
    ]
    assert all(line.startswith("?? records/") for line in git(top, "status", "--short").splitlines())

    done = gatebook(top, "rerun", old.id, "--machine", "box", SLOWER="2")
    view = book.load(old.id).view()
    assert (done.returncode, view.replication, view.status, view.verdict) == (1, "differs", "current", "pass")
    assert "other hardware: box" in view.notes[-1].text and "4.00×" in done.stdout and "2.00×" in done.stdout


def test_code_is_found_after_a_rewrite_of_history_or_named_as_missing(project):
    project.write({"gates/work.py": GATE, "src/mylib.py": "RATIO = 2\n", "README": "b"})
    record = measure(project)
    assert {*map(str, planned(project, record).found.patches)} == {"gates/work.py", "src/mylib.py", "README"}
    project.write({"src/mylib.py": "RATIO = 3\n", "README": "c"})
    project.commit()
    with pytest.raises(UserError, match=r"lacks the recorded version of src/mylib\.py\. "):
        planned(project, record)
    project.commit({"src/mylib.py": "RATIO = 2\r\n", "gates/work.py": "later"})
    gone = record.model_copy(update={"revision": Revision(commit="0" * 40, dirty=False)})
    found = planned(project, gone).found  # no one commit has both files
    assert len(found.patches) == 1 and found.lost == ["README"]


def test_native_sources_must_be_the_recorded_ones(project):
    project.commit({"gates/work.py": GATE, "a.cu": "1", "b.h": "1"})
    project.write({"a.cu": "2"})
    record = measure(project).model_copy(update={"revision": Revision(commit="0" * 40)})
    project.commit({"a.cu": "3", "b.h": "2"})
    with pytest.raises(UserError, match=r"version of a\.cu\. "):
        planned(project, record)
    right = project.commit({"a.cu": "2", "b.h": "1"})
    assert planned(project, record).found == code.Found(right, False)


def test_a_python_commands_code_is_found_in_its_first_call_and_rerun_only_if_allowed(project, monkeypatch):
    calls = project.top.parent / "calls"
    script = "import os, lib, yaml\n"
    script += "open(os.environ['CALLS'], 'a').write(str(int('GATEBOOK_MODULES' in os.environ)))"
    project.write({"bench/harness.py": script, "bench/lib.py": "X = 2"})
    for name, value in {"CALLS": calls, "NCCL_ALGO": "Ring", "NCCL_COMM_ID": "node:1", "OTHER": "x"}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.chdir("bench")
    line = CommandLine([f"a={sys.executable} harness.py"])
    record = measure(project, "", commands=line, settings=["rounds=2"])
    source = record.provenance
    assert calls.read_text().rstrip("0") == "1" and len(calls.read_text()) > 2
    assert list(inventory.parsed(source.code_files)) == ["bench/harness.py", "bench/lib.py"]
    assert source.packages["pyyaml"] == version("pyyaml") and source.variables["NCCL_ALGO"] == "Ring"
    assert not {"CALLS", "NCCL_COMM_ID", "OTHER"} & {*source.variables}
    project.commit()
    project.commit({"bench/lib.py": "raise SystemExit(1)"})
    calls.unlink()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    refused = gatebook(project.top, "rerun", record.id, PATH=path)
    assert refused.returncode == 2 and "harness.py" in refused.stderr and not calls.exists()
    done = gatebook(project.top, "rerun", record.id, answer="y\n", PATH=path)
    assert done.returncode == 3 and "no rule and no ratio" in done.stdout, done.stderr


def test_a_rerun_that_loads_todays_code_keeps_nothing(project):
    project.commit(
        {"gates/work.py": f"\n    import sys; sys.path.insert(0, {str(project.top / 'src')!r})" + GATE}
    )
    record = measure(project)
    project.commit({"src/mylib.py": "RATIO = 50\n"})
    with pytest.raises(UserError, match=r"another version of src/mylib\.py"):
        planned(project, record).run([], print)
    assert project.book.ids() == [record.id]


def test_in_gatebooks_own_repository_the_recorded_gatebook_runs(project):
    old = "import sys; sys.exit(42)"
    first = project.commit(
        {"tooling/gatebook/__main__.py": "", "tooling/gatebook/__init__.py": old, "gates/work.py": GATE}
    )
    record = measure(project)  # by the real one, which this history lacks
    with pytest.raises(UserError, match="Gatebook's own code"):
        planned(project, record)
    project.commit({"tooling/gatebook/__init__.py": ""})
    source = Provenance(gatebook="0.2.0", command="gatebook run work")
    earlier = make_record(format=2, method=2, provenance=source, revision=Revision(commit=first, dirty=False))
    with pytest.raises(plan.RunFailed) as failure:
        planned(project, earlier).run([], print)
    assert failure.value.status == 42
    with pytest.raises(UserError, match="a clean commit"):
        planned(project, earlier.model_copy(update={"revision": Revision(commit=first, dirty=True)}))


def test_a_dirty_record_of_format_2_is_found_by_its_gates_digest(project):
    revision = Revision(commit=project.git("rev-parse", "HEAD"), dirty=True)
    right = project.commit(
        {"gates/work.py": "import helper", "gates/helper.py": "x=1", "gates/other.py": "y=1"}
    )
    project.commit({"gates/helper.py": "x = 2"})
    hashes = sorted(hashlib.sha256(text).digest() for text in (b"import helper", b"x = 1"))
    source = Provenance(
        gatebook="0.2.0", command="gatebook run work", gate_digest=digest_bytes(b"".join(hashes))
    )
    record = make_record(format=2, method=2, provenance=source, revision=revision)
    assert planned(project, record).found.commit == right


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"imported": Imported(tool="asv", file="a.json")}, "imported from a.json"),
        ({"command": 'gatebook run work --set key="${KEY}"', "masked": ["KEY"]}, "option key was masked"),
        ({"command": "gatebook run work --set 'key=(hidden)'"}, "option key was masked"),
        ({"command": "gatebook run work --set data=…/x"}, "option data was a path"),
        ({"command": "gatebook run --cmd 'a=b ${NO_SUCH}'", "masked": ["NO_SUCH"]}, "variable NO_SUCH"),
        ({"command": "make bench"}, "no `gatebook run`"),
        ({"command": "gatebook run work --book elsewhere"}, "--book"),
        ({"command": "gatebook run ../gate.py"}, "outside the repository"),
        ({"code_files": ["000000000000 ../x.py"]}, "no file of a repository"),
        ({"gate_files": ["000000000000 …/gatebook/builtin/moe_dispatch/gate.py"]}, "not installed here"),
        ({"command": f"gatebook run work --against {'1' * 40}"}, "measured against"),
        ({"command": None}, "no command"),
    ],
)
def test_refusals_say_what_is_missing(project, fields, reason):
    source = Provenance(**{"gatebook": "0", "command": "gatebook run work"} | fields)
    with pytest.raises(UserError, match=reason):
        planned(project, make_record(provenance=source))


def test_only_a_lacking_option_can_be_supplied():
    record = make_record(provenance=Provenance(gatebook="0", command="gatebook run w --set d=…/x --set n=1"))
    assert command.of(record, ["d=y"], None).words == ["run", "w", "--set", "d=y", "--set", "n=1"]
    with pytest.raises(UserError, match="another run"):
        command.of(record, ["d=y", "n=2"], None)


def test_a_gates_hash_is_the_same_under_every_python():
    assert (
        sources.meaning_hash("def f(a, b=0):\n    'Doc.'\n    return f\"{a['k']:>{b}}\"").hex()[:12]
        == "6290d82fb079"
    )
    assert (
        sources.meaning_hash("x = 0") != sources.meaning_hash("x = False") != sources.meaning_hash("x = None")
    )


def test_a_citation_shows_a_rerun_and_warns_of_one_that_differs(sample):
    book, page = sample.book, sample.top / "README.md"
    old = book.add_record(make_record()).record.model
    page.write_text(citations.cite(book, book.load(old.id), "rule/1", page))
    failed = [rule.model_copy(update={"outcome": "fail"}) for rule in old.rules]
    new = book.add_record(make_record("again").model_copy(update={"rules": failed})).record.model
    note = replication.add(book, old, new, "Ada")
    report = Verification(entries=[book.load(old.id)])
    citations.check(book, [page], report, None)
    assert not report.violations and "rerun with another result" in str(report.warnings[0])
    table = tables.cached_table(book, Layout(old.gate))
    assert "a rerun differs" in pivots.to_text(table) and "a rerun differs" in svg(book.load(old.id).view())
    assert "(a rerun differs)]" in citations.cite(book, book.load(old.id), "rule/1")
    assert [each.kind for each in summarise(book.load(old.id).view()).corrections] == ["replication"]
    write(book, old.id, kind="retraction", at=[note.address])
    assert (book.load(old.id).view().replication, book.load(old.id).view().status) == (None, "current")
    with pytest.raises(UserError, match="comes from a run"):
        write(book, old.id, kind="replication")
