"""asv suites, Triton scripts and commands that print their results: alone, and against a revision."""

import json
import re
import sys

import pytest

from gatebook import Command, UserError
from gatebook.analysis import rules
from gatebook.measure.arm import commands
from gatebook.measure.gate import asv
from gatebook.measure.gate.request import CommandLine
from gatebook.revisions import runs
from support.books import gatebook
from support.projects import library

SETTINGS = '{\n  // where they are\n  "project_url": "https://example.org/",\n  "benchmark_dir": "perf",\n}'
KINDS = """
    import os, time
    from asv_runner.benchmarks.mark import SkipNotImplemented, skip_benchmark, skip_for_params
    from .. import common

    class Stack:
        params, param_names = ([1, 2], ["a"]), ["n", "kind"]

        def setup_cache(self):
            open("made", "x").close()
            return [7]

        def setup(self, cached, n, kind):
            assert os.path.exists("made") and not hasattr(self, "items")
            if n == 2:
                raise NotImplementedError
            self.items = cached * n

        def teardown(self, cached, n, kind):
            del self.items

        def time_pop(self, cached, n, kind):
            self.items.pop()

    def time_raises(): raise ValueError("no")
    def time_hangs(): time.sleep(60)
    time_hangs.timeout = 0.05
    def time_own_timer(): pass
    time_own_timer.timer, time_own_timer.number = iter(range(10**6)).__next__, 4
    def timeraw_import(): return "import colorsys"
    def peakmem_large(): return b"x" * common.LARGE
    def peakmem_small(): pass
    def mem_list(): return [0] * 1000
    def track_latency(): return 3
    track_latency.unit = "ms"
    def track_later(): raise SkipNotImplemented("not yet")

    @skip_benchmark
    def time_off(): pass

    @skip_for_params([(1,)])
    def time_some(n): pass
    time_some.params = [1]
"""


def measured(sample, *arguments, status=0):
    result = gatebook("run", *arguments, "--quick", "--json", cwd=sample.top)
    assert result.returncode == status, result.stderr
    return sample.book.open(json.loads(result.stdout)["id"]).record.model


def against(sample, gate="", **request):
    return runs.against(sample.project(gate, **request), "HEAD", sample.book).entry.record.model


def gains(record):
    return {
        (row.case.label, ruling.rule.metric): pytest.approx(row.figure.value)
        for ruling in rules.rulings(record)
        for row in ruling.rows
        if row.figure
    }


def test_each_kind_of_asv_benchmark(sample):
    packages = dict.fromkeys(["perf/__init__.py", "perf/inner/__init__.py"], "")
    sample.write({"asv.conf.json": SETTINGS, "perf/common.py": "LARGE = 10**8", **packages})
    sample.commit({"perf/inner/kinds.py": KINDS})
    record = measured(sample, ".", status=1)
    arms = {case.label.removeprefix("inner.kinds."): case.arms[0] for case in record.cases if case.arms}
    assert {name: arm.wrong for name, arm in arms.items() if arm.wrong} == {
        "time_raises": "it raised ValueError: no"
    }
    assert arms["Stack.time_pop(1, 'a')"].metrics["time"].samples
    assert set(arms["time_own_timer"].metrics["time"].samples) == {0.25}
    assert arms["timeraw_import"].metrics["time"].samples
    large, small = (arms[f"peakmem_{size}"].metrics["peak_memory"].value for size in ("large", "small"))
    assert large - small == pytest.approx(1e8, rel=0.1)
    assert arms["mem_list"].metrics["memory"].value == pytest.approx(8000, rel=0.05)
    assert arms["track_latency"].metrics["time"].value == 0.003
    assert {gap.arm: gap.reason for gap in record.not_measured} == {
        None: "inner.kinds.time_off: It was skipped.",
        "time_pop": "It was skipped.",
        "time_some": "It was skipped.",
        "time_hangs": "it ran past its time limit of 0.05 s",
        "track_later": "not yet",
    }
    assert not (sample.top / "made").exists()

    name = "inner.kinds.Stack.time_pop"
    results = {name: [[1e-6], [["1"], ["'a'"]]]}
    saved = {"commit_hash": "a" * 40, "result_columns": ["result", "params"], "results": results}
    definitions = {name: {"param_names": ["n", "kind"]}}
    sample.write({"old/m/a.json": json.dumps(saved), "old/benchmarks.json": json.dumps(definitions)})
    assert gatebook("import", "old/m/a.json", cwd=sample.top).returncode == 0
    (imported,) = (sample.book.open(each).record.model for each in sample.book.ids() if each != record.id)
    theirs = imported.cases[0]
    ours = record.case(theirs.id)
    assert (record.gate, ours.key, ours.arms[0].id) == (imported.gate, theirs.key, theirs.arms[0].id)


def test_an_asv_file_that_measures_nothing_does_not_pass(sample):
    sample.commit({"bench_a.py": "def setup(): raise NotImplementedError\ndef time_a(): pass"})
    assert measured(sample, "bench_a.py", status=3).verdict == "no-verdict"


def test_asv_results_that_are_no_time_are_held_against_the_base(sample, one_pair):
    suite = "import mylib\nfrom .common import TIMES\ndef track_cost(): return mylib.COST * TIMES"
    files = {"asv.conf.json": SETTINGS, "perf/__init__.py": "", "perf/a.py": suite}
    sample.commit({**library(4), **files, "perf/common.py": "TIMES = 1"})
    sample.write({**library(5), "perf/common.py": "TIMES = 2"})
    record = against(sample, ".")
    assert (record.verdict, gains(record)) == ("fail", {("a.track_cost", "value"): 0.8})


@pytest.mark.parametrize(
    ("files", "is_asv"),
    [
        ({"a.py": "class A:\n def time_a(self): ..."}, True),
        ({"a.py": "def time_it(): ...", "test_a.py": "def test_a(benchmark): ..."}, False),
        ({"a.py": "import gatebook\ndef time_it(): ..."}, False),
        ({"a.py": "def main():\n def time_it(): ..."}, False),
    ],
)
def test_asv_suites_are_told_from_other_folders(sample, files, is_asv):
    sample.write(files)
    assert bool(asv.find(sample.top)) is is_asv


# Importing Triton takes seconds. These are the parts of it that a script uses.
TRITON = {
    "triton/__init__.py": "from . import testing\njit = lambda function: function",
    "triton/autotuner.py": "from . import testing\ndef tune(): return testing.do_bench(int)",
    "triton/testing.py": """
        from types import SimpleNamespace as Benchmark
        def do_bench(fn, warmup=25, rep=100, grad_to_none=None, quantiles=None): return "the real one"
        class Mark:
            def __init__(self, fn, benchmarks): self.fn, self.benchmarks = fn, benchmarks
        perf_report = lambda benchmarks: lambda fn: Mark(fn, benchmarks)
    """,
}
SCRIPT = """
    import triton, triton.autotuner
    from triton.testing import Benchmark, do_bench, perf_report
    inside = []

    @triton.jit
    def kernel(line):
        assert inside == [line]

    lines = ["ours", "theirs", "absent"]
    @perf_report(Benchmark(x_names=["m", "n"], x_vals=[8, (1, 2)], line_arg="line", line_vals=lines,
                           line_names=lines, plot_name="add", args={"how": int}, ylabel="GB/s"))
    def bench(m, n, line, how, mode):
        assert triton.autotuner.tune() == "the real one"
        if line == "absent":
            return float("nan")
        inside[:] = [line]
        ms, low, high = do_bench(lambda: kernel(line), quantiles=[0.5, 0.2, 0.8])
        inside.clear()
        return 1e-6 * m / ms, 0, 0

    if __name__ == "__main__":
        bench.run(print_data=True, save_path="plots", mode="fwd")
"""


def test_a_triton_script(sample):
    sample.commit({**TRITON, "add.py": SCRIPT})
    record = measured(sample, "add.py", "--profile")
    assert [case.label for case in record.cases] == [
        f"plot=add, {x}, mode=fwd" for x in ("m=8, n=8", "m=1, n=2")
    ]
    case = record.cases[0]
    assert [(arm.name, arm.wrong) for arm in case.arms] == [("ours", None), ("theirs", None)]
    assert (case.timer, set(case.order)) == ("wall", {"0 1", "1 0"})
    time, rate = (case.arms[0].metrics[name].samples[0] for name in ("time", "bandwidth"))
    assert time * rate == pytest.approx(8, rel=1e-4)
    assert [gap.arm for gap in record.not_measured] == ["absent"] * 2
    assert record.profiles and not any(each.missing for each in record.profiles)


def test_each_side_runs_its_own_script_if_the_kernels_are_in_it(sample, one_pair):
    sample.commit({**TRITON, "add.py": SCRIPT.replace("8, (1, 2)", "8")})
    sample.write({"add.py": SCRIPT.replace("8, (1, 2)", "8").replace("== [line]", "== ['ours']")})
    record = against(sample, "add.py")
    assert [[bool(arm.wrong) for arm in each.cases[0].arms] for each in (record, record.baseline)] == [
        [False, True],
        [False, False],
    ]


GO = """
    echo >> launches
    for n in 1 $(cat cost) 900; do printf 'BenchmarkA/n=4-2 \\t 100\\t %s ns/op\\t 64 B/op\\n' $n; done
    echo '--- SKIP: BenchmarkB'
"""
TABLE = """printf 'add:\\n     size  Triton (GB/s)\\n0  4096.0    %s.000000\\n' $(cat cost)"""


def test_each_launch_of_a_harness_gives_a_sample(sample):
    sample.commit({"go.sh": GO, "cost": "40"})
    record = measured(sample, "--cmd", "bench=sh go.sh")
    case = record.cases[0]
    assert (case.label, case.params, case.arms[0].name) == ("BenchmarkA/n=4-2", {"n": 4}, "BenchmarkA")
    assert case.arms[0].metrics["time"].samples == pytest.approx([40e-9] * 6)
    assert len((sample.top / "launches").read_text()) == 6
    assert [(gap.arm, gap.reason) for gap in record.not_measured] == [("BenchmarkB", "It was skipped.")]


def test_several_harnesses_are_the_arms_and_a_failed_one_fails_the_run(sample):
    sample.commit({"go.sh": GO, "cost": "40"})
    record = measured(sample, "--cmd", "old=sh go.sh", "--cmd", "new=sh go.sh; exit 2", status=1)
    assert [[(arm.name, arm.wrong) for arm in case.arms] for case in record.cases[:2]] == [
        [("new", "it exited with status 2")],
        [("old", None), ("new", None)],
    ]
    assert "Run them apart" in gatebook("run", "--cmd", "sh go.sh", "--cmd", "true", cwd=sample.top).stderr
    assert "Run them apart" in gatebook("run", "--cmd", "sh go.sh; echo gatebook: a=1", cwd=sample.top).stderr


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (GO, {("BenchmarkA/n=4-2", "time"): 0.8}),
        (f"exec >&2\n{GO}", {("BenchmarkA/n=4-2", "time"): 0.8}),
        (
            f"echo 'test b ... bench: 5 ns/iter (+/- 0)'; exec >&2\n{GO}",
            {("b", "time"): 1, ("BenchmarkA/n=4-2", "time"): 0.8},
        ),
        (TABLE, {("add: size=4096", "bandwidth"): 1.25}),
    ],
    ids=["a time", "on standard error", "on both streams", "a rate"],
)
def test_a_harness_is_compared_by_what_it_prints(sample, one_pair, script, expected):
    sample.commit({"run.sh": script, "cost": "40"})
    sample.write({"cost": "50"})
    assert gains(against(sample, commands=CommandLine(["sh run.sh"]))) == expected


@pytest.mark.parametrize("first", ["n=1", "time=1 s"])
def test_a_command_is_held_to_the_speeds_that_it_prints(sample, one_pair, first):
    lines = [first, "rate=$((2000 / $(cat cost))) items/s", "step=$(cat cost) sec/step", "loss=$(cat cost)"]
    sample.commit({"run.sh": "\n".join(f'echo "gatebook: {line}"' for line in lines), "cost": "40"})
    sample.write({"cost": "50"})
    record = against(sample, commands=CommandLine(["sh run.sh"]), settings=["rounds=6"], profile=False)
    found = {metric: gain for (_, metric), gain in gains(record).items() if metric != "time"}
    assert found == pytest.approx({"rate": 0.8, "step": 0.8})


@pytest.mark.parametrize(("old", "new", "verdict"), [("rate", ":", "no-verdict"), (":", "rate", "pass")])
def test_a_rate_that_has_gone_is_missed_and_a_new_one_is_not_held(sample, old, new, verdict):
    script = "rate() { echo 'gatebook: rate=5 items/s'; }; echo 'gatebook: time=1 s'; "
    sample.commit({"run.sh": script + old})
    sample.write({"run.sh": script + new})
    record = against(sample, commands=CommandLine(["sh run.sh"]), settings=["rounds=6"], profile=False)
    assert record.verdict == verdict


def test_a_harness_whose_results_are_not_read_is_not_timed(sample):
    shown = gatebook("run", "--cmd", f"{sys.executable} -m timeit -n 1 pass", cwd=sample.top)
    assert (shown.returncode, "runs for a fixed span" in shown.stderr) == (2, True)


@pytest.mark.parametrize(
    "line",
    [
        "┃ Benchmark ┃ Time (best) ┃ Rel. StdDev ┃ Run time ┃ Iters ┃",
        "· Running 2 total benchmarks (1 commits * 1 environments * 2 benchmarks)",
        "  3 measurements, 1000000 runs per measurement, 1 thread",
        '[100%] Built target b\n{"context": {}, "benchmarks": [{"name": "a", "real_time": 1.5}]}',
        "bench-1  | test a ... bench: 12 ns/iter (+/- 0)",
        "test a ... bench: 12 ns/iter (+/- 0)\nexample  fastest  │ slowest  │ median",
    ],
    ids=[
        "pytest-codspeed",
        "asv",
        "torch",
        "JSON after make",
        "libtest in a container",
        "Divan after libtest",
    ],
)
def test_other_unread_results_are_refused(sample, line):
    sample.write({"results": line})
    assert "runs for a fixed span" in gatebook("run", "--cmd", "cat results", cwd=sample.top).stderr


@pytest.mark.parametrize(
    ("script", "status"),
    [
        ("echo gatebook: time=1 ms >&2", 2),
        ("echo INFO gatebook: time=1 ms", 2),
        ("echo gatebook: time=1 ms; echo gatebook: rate=1,200 items/s", 2),
        ("set -x; echo gatebook: time=1 ms; echo gatebook: rate=1200 items/s", 0),
    ],
)
def test_a_metric_that_is_printed_and_not_read_is_refused(sample, script, status):
    shown = gatebook("run", "--cmd", f"a={script}", "--set", "rounds=6", cwd=sample.top)
    assert (shown.returncode, "in a way that is not read" in shown.stderr) == (status, bool(status))


def test_a_gates_command_is_refused_too():
    with pytest.raises(UserError, match="in a way that is not read"):
        commands.run(Command(["sh", "-c", "echo gatebook: rate=5 >&2"]))


def test_a_time_that_is_rounded_to_zero_is_refused():
    with pytest.raises(UserError, match="Print more digits"):
        commands.run(Command(["echo", "gatebook: time=0.00 s"]))


@pytest.mark.parametrize(("last_digit", "verdict"), [("0", "no-verdict"), ("$$", "pass")])
def test_results_that_never_vary_are_only_text(sample, last_digit, verdict):
    sample.commit({"run.sh": f'echo "BenchmarkA-2 100 5000.0{last_digit} ns/op"'})
    record = against(sample, commands=CommandLine(["sh run.sh"]), profile=False)
    assert record.verdict == verdict


def test_a_filled_in_commit_shows_the_figure_that_failed(sample):
    script = 'echo "gatebook: time=1 s"; echo "gatebook: rate=$(cat rate) items/s"'
    first = sample.commit({"run.sh": script, "rate": "40"})
    sample.commit({"rate": "10"})
    flags = ["--set", "rounds=6", "--no-profile", "--commits", f"{first}.."]
    shown = gatebook("run", "--cmd", "sh run.sh", *flags, cwd=sample.top)
    assert re.search(r"fail  0\.250×.* in rate", shown.stdout), shown.stderr


def test_the_tests_after_an_early_exit_are_listed(sample):
    bodies = {
        "a": "benchmark(sum, ())",
        "b": "pytest.exit('enough', returncode=0)",
        "c": "benchmark(sum, ())",
    }
    tests = (f"def test_{name}(benchmark):\n    {body}\n" for name, body in bodies.items())
    sample.write({"test_speed.py": "import pytest\n" + "".join(tests)})
    shown = gatebook("run", "test_speed.py", "--quick", cwd=sample.top).stdout
    assert [f"test_{name}: pytest stopped early" in shown for name in bodies] == [False, True, True]
