import psutil
import pytest

from gatebook import Arm, Case, Command, UserError, bound, speedup
from gatebook.measure.arm import commands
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


def test_a_harness_is_not_timed_as_a_process():
    with pytest.raises(UserError, match=r"bench prints a harness's results.*--cmd"):
        run({"bench": Command(["echo", "BenchmarkMatch-2   1000   52.5 ns/op"])})


def test_a_failing_command_is_wrong():
    record = run({"bad": Command(["sh", "-c", "echo boom >&2; exit 3"])})
    assert (record.verdict, record.cases[0].arms[0].wrong) == ("fail", "it exited with status 3: boom")


def test_a_command_past_its_limit_is_stopped_with_its_children(tmp_path):
    script = f"sleep 60 & echo $! > '{tmp_path}/pid'; wait"
    record = run(
        {
            "slow": Command(["sh", "-c", script], timeout=1),
            "absent": Arm(Command(["no-such-program"]), peer=True),
        }
    )
    assert [gap.reason for gap in record.not_measured] == [
        "it ran past its time limit of 1 s",
        "no-such-program could not be started: No such file or directory",
    ]
    pid = int((tmp_path / "pid").read_text())
    left = [process for process in psutil.process_iter() if process.pid == pid]
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in psutil.wait_procs(left, timeout=2)[1])


def test_a_child_left_in_the_background_is_not_waited_for():
    assert commands.run(Command(["sh", "-c", "sleep 600 & echo started"], timeout=60)).output == "started"


def test_large_output_on_both_streams_is_read_whole():
    script = "head -c 300000 /dev/zero >&2; head -c 300000 /dev/zero; echo end >/dev/stdout"
    assert len(commands.run(Command(["sh", "-c", script])).output) == 300003


@pytest.mark.parametrize(
    ("status", "wrong"), [(3, None), (None, None), (1, "it exited with status 3, not 1")]
)
def test_the_expected_exit_status(status, wrong):
    assert run({"a": Command(["sh", "-c", "exit 3"], exit_status=status)}).cases[0].arms[0].wrong == wrong


def test_a_program_that_cannot_start_is_an_error_with_the_nearest_name(tmp_path):
    (tmp_path / "bench").touch()
    for command, message in [
        (Command(["./bnech"], cwd=tmp_path), "Did you mean bench"),
        (Command(["bench"], cwd=tmp_path, env={"PATH": "/none"}), "Did you mean ./bench"),
        (Command(["./bench"], cwd=tmp_path), "Permission denied"),
        (Command(["sleeep"]), "Did you mean sleep"),
        (Command(["true"], cwd=tmp_path / "gone"), "is not a folder"),
    ]:
        with pytest.raises(UserError, match=message):
            run({"a": command})


def test_an_arm_that_hangs_fails_its_speed_rules_and_not_its_peers():
    arms = {"old": Command(["true"]), "new": Command(["sleep", "60"], timeout=0.05)}
    rules = [
        speedup("new", over="old", at_least=0.5),
        speedup("new", over="old", at_least=0.5, across="geomean"),
        bound("time", arm="new", at_most=0.01),
        speedup("old", over="new", at_least=0.5),
    ]
    record = run_gate(case_gate(Case({}, arms, rounds=6), rules=rules))
    assert [rule.outcome for rule in record.rules] == ["fail", "fail", "fail", "no-verdict"]
    assert "new ran past its time limit" in record.findings[0].text


def test_a_command_that_goes_wrong_once_during_the_rounds(tmp_path):
    script = "echo >> n; [ $(wc -l < n) = 4 ] && echo garbage || echo 42"
    record = run({"a": Command(["sh", "-c", script], cwd=tmp_path)}, reference=lambda: "42")
    assert record.cases[0].arms[0].wrong == "on a timed call its output is not the reference's"


def test_a_printed_nan_is_counted():
    (arm,) = run({"a": Command(["echo", "gatebook: loss=-NaN"])}).cases[0].arms
    assert (arm.invalid, list(arm.metrics)) == ({"loss": 6}, ["time"])


def sh(script):
    return Command(["sh", "-c", script])


def test_one_launch_gives_time_memory_and_metrics(tmp_path):
    script = f"echo >> '{tmp_path}/launches'; for t in 1 1 1 9000; do echo gatebook: step=$t ms; done"
    metrics = run({"a": sh(script)}, memory=True).cases[0].arms[0].metrics
    assert len((tmp_path / "launches").read_text()) == 1 + 6
    assert (
        len(metrics["time"].samples) == 6
        and 0 < (metrics["peak_memory"].value or min(metrics["peak_memory"].samples)) < 2e7
    )
    assert (metrics["step"].samples, metrics["step"].processes) == ([0.001, 0.001, 0.001, 9] * 6, [4] * 6)


def test_a_command_reports_its_own_time():
    arms = {"a": sh("echo gatebook: time=1 s"), "b": sh("for t in 1 2 9; do echo gatebook: time=$t ms; done")}
    (case,) = run(arms).cases
    assert (case.timer, [set(arm.metrics["time"].samples) for arm in case.arms]) == (
        "reported",
        [{1}, {0.002}],
    )


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        (["echo gatebook: time=1 s", "true"], "one timer for all"),
        (["test -e once || echo gatebook: time=1 s; touch once"], "on every call or on none"),
        (["echo gatebook: time=1 GB"], "is a duration"),
        (["echo gatebook: a=1 s; echo gatebook: a=1 B"], "in two ways"),
    ],
)
def test_printed_figures_that_do_not_fit_together(scripts, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=message):
        run({str(number): sh(script) for number, script in enumerate(scripts)})


@pytest.mark.parametrize(
    ("said", "verdict"),
    [
        ("[rank0]: torch.OutOfMemoryError: CUDA out of memory.\nChildFailedError", "no-verdict"),
        ("RuntimeError: CUDA error: out of memory\nFor debugging, consider", "no-verdict"),
        ("Traceback\nMemoryError", "no-verdict"),
        ("  what():  std::bad_alloc\nAborted", "no-verdict"),
        ("Warning: out of memory, so the batch is halved\nKeyError: 1", "fail"),
    ],
)
def test_running_out_of_memory_is_not_measured(said, verdict):
    record = run({"a": sh(f"echo '{said}' >&2; exit 1")})
    reasons = ["it ran out of memory"] if verdict == "no-verdict" else []
    assert (record.verdict, [gap.reason for gap in record.not_measured]) == (verdict, reasons)


def test_a_kill_is_for_memory_only_if_linux_counted_one(monkeypatch):
    assert "status -9" in str(commands.launch(sh("kill -9 $$")).failure)
    monkeypatch.setattr(commands, "_kills", iter([["0"], ["1"]]).__next__)
    assert str(commands.launch(sh("kill -9 $$")).failure) == "it ran out of memory"
