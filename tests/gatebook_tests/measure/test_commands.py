import subprocess
import time

import psutil

from gatebook import Case, Command
from gatebook.measure import commands
from support.gates import case_gate, run_gate


def run(arms, **fields):
    return run_gate(case_gate(Case({}, arms, rounds=6, **fields)))


def test_each_command_has_its_own_environment_and_metrics():
    script = ["sh", "-c", 'echo "gatebook: rate=$N GB/s higher"; echo "gatebook: pid=$$"; echo done']
    record = run(
        {"one": Command(script, env={"N": "1"}), "two": Command(script, env={"N": "2.5"})},
        reference=lambda: "done\n",
    )
    (case,) = record.cases
    assert (record.verdict, case.timer) == ("none", "process")
    assert [(arm.metrics["rate"].value, arm.metrics["rate"].better) for arm in case.arms] == [
        (1e9, "higher"),
        (2.5e9, "higher"),
    ]
    assert len(set(case.arms[0].metrics["pid"].samples)) == 6


def test_a_failing_command_is_wrong():
    record = run({"bad": Command(["sh", "-c", "echo boom >&2; exit 3"])})
    assert (record.verdict, record.cases[0].arms[0].wrong) == ("fail", "it exited with status 3: boom")


def test_a_command_past_its_limit_is_stopped_with_its_children(tmp_path):
    script = f"sleep 60 & echo $! > '{tmp_path}/pid'; wait"
    record = run({"slow": Command(["sh", "-c", script], timeout=1), "absent": Command(["no-such-program"])})
    assert [gap.reason for gap in record.not_measured] == [
        "it ran past its time limit of 1 s",
        "no-such-program could not be started: No such file or directory",
    ]
    pid = int((tmp_path / "pid").read_text())
    left = [process for process in psutil.process_iter() if process.pid == pid]
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(left, timeout=2)[1])


def test_the_time_ends_at_the_exit_however_late_that_is_noticed(monkeypatch):
    communicate, late = subprocess.Popen.communicate, []

    def noticed_late(process, **options):
        streams = communicate(process, **options)
        time.sleep(1)
        late.append(time.perf_counter())
        return streams

    monkeypatch.setattr(subprocess.Popen, "communicate", noticed_late)
    start = time.perf_counter()
    assert commands.run(Command(["true"])).time < late[0] - start - 0.5
