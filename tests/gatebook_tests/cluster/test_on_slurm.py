"""`--on` and `--jobs`, against a real Slurm of two nodes."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from gatebook.book.integrity.verify import verify
from gatebook.cli import application
from gatebook.errors import UserError
from support import slurm
from support.books import ROOT
from support.projects import Sample, library
from support.slurm import until

GATE = """
    import os, time
    from pathlib import Path
    from gatebook import *
    import mylib

    SIGNS = Path(os.environ["SIGNS"])
    if os.environ.get("ODD") == os.environ["SLURMD_NODENAME"]:
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    def work(n):
        (SIGNS / "pid").write_text(os.environ["SLURM_TASK_PID"])
        (SIGNS / f"at-{n}").touch()
        while (SIGNS / f"hold-{n}").exists():
            time.sleep(0.05)
        return Report(metrics={"cost": mylib.COST * n})

    def findings(results):
        yield f"The costs add up to {sum(c.figure('a', 'cost').value for c in results.cases()):.0f}."

    def rules(paired):
        return [no_regression(metric="cost") if paired else bound("cost", at_most=5)]

    @gate("Cheap?", rules=rules, findings=findings)
    def sweep(paired: bool = False):
        for n in range(1, 6):
            yield Case({"n": n}, {"a": lambda: work(n)}, timer="none")
"""


@pytest.fixture(scope="module")
def cluster():
    if not slurm.AVAILABLE:
        pytest.skip("needs root, and Debian's slurmctld, slurmd, slurm-client and munge")
    with slurm.two_nodes() as started:
        yield started


@pytest.fixture
def sample(tmp_path, monkeypatch):
    made = Sample(tmp_path / "my 100% project")
    made.write({"gates/sweep.py": GATE, "gatebook.yaml": slurm.MACHINES} | library(1))
    monkeypatch.chdir(made.top)
    monkeypatch.setenv("SIGNS", str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(ROOT / "tooling"), str(made.top)]))
    return made


@pytest.fixture
def start(sample, cluster, monkeypatch):
    monkeypatch.setenv("SLURM_CONF", cluster.env["SLURM_CONF"])
    started = []

    def call(*words):
        command = [sys.executable, "-m", "gatebook", "run", *words, "--json"]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield call
    for process in started:
        process.kill()
        process.communicate()
    cluster.ask("scancel", "--partition=all")


def ended(process, code):
    printed, said = process.communicate(timeout=120)
    assert process.returncode == code, said
    return json.loads(printed or "null"), said


def load(sample, brief):
    return sample.book.load(brief["id"]).record.model


def block(cluster):
    """A job on both nodes, behind which others queue."""
    return cluster.ask("sbatch", "--parsable", "--nodes=2", "--output=/dev/null", "--wrap=sleep 100")


def left(sample):
    return sorted(path.name for path in sample.book.records.iterdir())


def nodes(record):
    return {case.params["n"]: case.ran_on.partition(",")[0] for case in record.cases}


def refused(*words):
    with pytest.raises(UserError) as error:
        application()(["run", "sweep", *words], standalone_mode=False)
    return str(error.value)


def test_each_machine_gets_a_record_of_the_code_as_it_was_submitted(sample, cluster, start):
    sample.commit({".gitignore": "build/\n__pycache__/\n", "build/data": ""})
    blocker = block(cluster)
    process = start("sweep", "--on", "first,second")
    until(lambda: len(cluster.jobs()) == 3)
    sample.write(library(100) | {"gates/sweep.py": "broken("})
    cluster.ask("scancel", blocker)
    briefs, said = ended(process, 0)
    records = [load(sample, each) for each in briefs]
    assert [(r.environment["machine_label"], *set(nodes(r).values())) for r in records] == [
        ("first", "a"),
        ("second", "b"),
    ]
    assert {(r.revision.commit, r.revision.dirty) for r in records} == {
        (sample.git("rev-parse", "HEAD"), False)
    }
    assert all(f"first: {words}" in said for words in ("queued", "[5] n=5", "done"))
    assert ".jobs-" not in (sample.book.records / records[0].id / "record.yaml").read_text()
    assert left(sample) == sample.book.ids() and verify(sample.book).violations == []


def test_ctrl_c_keeps_the_finished_cases_and_jobs_finish_them_without_the_login(
    sample, cluster, start, tmp_path
):
    for n in (3, 4):
        (tmp_path / f"hold-{n}").touch()
    process = start("sweep", "--on", "both", "--jobs", "2")
    until(lambda: (tmp_path / "at-3").exists() and (tmp_path / "at-4").exists())
    process.send_signal(signal.SIGINT)
    stopped = load(sample, ended(process, 130)[0])
    assert (sorted(nodes(stopped)), stopped.verdict, cluster.jobs()) == ([1, 2], "no-verdict", [])

    (tmp_path / "at-3").unlink()
    process = start("--resume", stopped.id, "--jobs", "2")
    until((tmp_path / "at-3").exists)
    process.send_signal(signal.SIGHUP)
    process.wait()
    for n in (3, 4):
        (tmp_path / f"hold-{n}").unlink()
    until(lambda: not cluster.jobs())
    whole = sample.book.open("sweep@good").record.model
    assert [*nodes(whole)] == [1, 2, 3, 4, 5] and {*nodes(whole).values()} == {"a", "b"}
    assert all(case == whole.case(case.id) for case in stopped.cases)
    assert whole.findings[0].text == "The costs add up to 15."
    assert sample.book.load(stopped.id).view().status == "superseded"
    application()(["list"], standalone_mode=False)
    assert left(sample) == sorted([stopped.id, whole.id])


def test_a_job_that_dies_after_the_login_is_recovered(sample, cluster, start, tmp_path):
    (tmp_path / "hold-3").touch()
    process = start("sweep", "--on", "first")
    until((tmp_path / "at-3").exists)
    process.kill()
    process.wait()
    application()(["list"], standalone_mode=False)
    assert sample.book.ids() == []  # it is still running
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGKILL)
    until(lambda: not cluster.jobs())
    application()(["list"], standalone_mode=False)
    record = sample.book.open("sweep@latest").record.model
    assert ([*nodes(record)], record.incomplete) == ([1, 2], "A job was killed, or never ran.")


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="one node is to have fewer cores")
def test_nodes_that_differ_are_not_joined(sample, start, monkeypatch, tmp_path):
    monkeypatch.setenv("ODD", "b")
    (tmp_path / "hold-1").touch()
    process = start("sweep", "--on", "both", "--jobs", "2")
    until((tmp_path / "at-2").exists)
    (tmp_path / "hold-1").unlink()
    briefs, said = ended(process, 4)
    records = [load(sample, each) for each in briefs]
    assert sorted(map(sorted, map(nodes, records))) == [[1, 4], [2, 3, 5]]
    assert all("nodes differ" in each.incomplete for each in records) and "cores is" in said


def test_both_sides_of_a_case_run_in_one_job(sample, start):
    sample.commit({".gitignore": "__pycache__/\n"})
    sample.git("branch", "before")
    sample.write(library(2))
    words = "sweep", "--set", "paired=true", "--only", "n=1,n=2", "--against", "before", "--quick"
    record = load(sample, ended(start(*words, "--on", "both", "--jobs", "2"), 1)[0])
    paired = record.baseline.paired
    assert (paired.name, paired.reached, [*paired.pairs]) == ("before", ["mylib.py"], ["n-1", "n-2"])
    assert min(paired.pairs.values()) >= 6 and len({case.ran_on for case in record.cases}) == 2
    assert [case.arms[0].metrics["cost"].value for case in (*record.cases, *record.baseline.cases)] == [
        2,
        4,
        1,
        2,
    ]
    assert (record.incomplete, record.not_measured) == (None, [])


def test_code_outside_the_copy_may_not_change_in_the_queue(sample, cluster, start, tmp_path):
    outside = tmp_path / "outside.py"
    outside.write_text((sample.top / "gates/sweep.py").read_text())
    blocker = block(cluster)
    process = start(str(outside), "--on", "first")
    until(lambda: len(cluster.jobs()) == 2)
    outside.write_text(outside.read_text().replace("at_most=5", "at_most=50"))
    cluster.ask("scancel", blocker)
    assert "outside.py was changed after the job was submitted" in ended(process, 2)[1]


def test_a_rejected_job_cancels_the_others(sample, cluster, start):
    sample.write({"gatebook.yaml": slurm.MACHINES + "  lost: {slurm: {partition: nowhere}}\n"})
    said = refused("--on", "first,lost")
    assert "did not take the job for lost: invalid partition" in said and "\n" not in said
    until(lambda: not cluster.jobs())
    assert sample.book.ids() == []


def test_a_folder_that_the_nodes_cannot_see(sample, cluster, start):
    blocker = block(cluster)
    process = start("sweep", "--on", "first")
    until(lambda: len(cluster.jobs()) == 2)
    shutil.rmtree(next(sample.book.records.glob(".jobs-*/0")))  # as it looks from such a node
    cluster.ask("scancel", blocker)
    assert f"Error: The node a cannot write in {sample.book.records}" in ended(process, 2)[1]


def test_mistakes_are_refused_without_slurm(sample, monkeypatch):
    monkeypatch.setenv("PATH", str(sample.top))
    assert "no machine 'frist'. Did you mean first?" in refused("--on", "frist")
    assert "sbatch is not on the PATH" in refused("--on", "first")
    assert "--jobs goes with --on" in refused("--jobs", "2")
    assert "give 1 or more" in refused("--on", "first", "--jobs", "0")
    assert "--no-record" in refused("--on", "first", "--no-record")
    sample.write({"gatebook.yaml": "machines: {mine: {slurm: {output: here}}}"})
    assert "sets output itself" in refused("--on", "mine")
    assert left(sample) == []
