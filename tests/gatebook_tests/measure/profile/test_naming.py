import json
import sys
from types import SimpleNamespace

import pytest

from gatebook.analysis.causes import accounted
from gatebook.measure.arm.contender import Contender
from gatebook.measure.profile import capture, graph, traces
from gatebook.measure.profile.graph import Symbol
from gatebook.view.causes import CauseLine
from support.profiles import captured, explained, span

MS = 1e-3


def steady(before, after, **options):
    return explained(lambda pair, rng: (before, after), **options)


def said(profile):
    return [CauseLine("", cause, "").sentences.replace("\\", "") for cause in profile.causes]


def program(scan=0.6, calls=10, name="scan"):
    return {"run": (1, 0.4 * MS, {name: calls}), name: (calls, scan * MS, {})}


@pytest.mark.parametrize(("name", "file"), [("scan", "lib.py"), ("other.py:scan", "other.py")])
def test_a_function_is_matched_though_it_has_moved(name, file):
    profile, _ = steady(captured(program()), captured(program(1.6, name=name), line=40), changed=[file])
    assert said(profile) == [f"`scan` ({file}:40, a changed file) takes 1.60 ms, where it took 600 µs."]
    assert accounted(profile.causes, MS) == pytest.approx(1)


def test_a_c_function_points_to_the_changed_file_that_calls_it():
    name = "<built-in method builtins.sorted>"
    slow = program() | {"scan": (10, 0.6 * MS, {name: 10}), name: (10, MS, {})}
    assert said(steady(captured(program()), captured(slow))[0]) == [
        "`sorted` takes 1.00 ms, where it did not run. It is called 10 times. "
        "It runs under `scan` (lib.py:1, a changed file)."
    ]


def test_work_that_is_done_twice_is_laid_to_the_function_that_repeats_it():
    def parsing(times):
        leaves = {f"lexer.py:rule{n}": (times, times * 0.2 * MS, {}) for n in range(5)}
        parse = (times, 0, dict.fromkeys(leaves, times))
        return captured(
            {"main": (1, 0, {"load": 1}), "load": (1, 0, {"parse": times}), "parse": parse} | leaves
        )

    profile, _ = steady(parsing(1), parsing(2))
    assert said(profile)[0] == (
        "`load` (lib.py:1, a changed file) takes 2.00 ms with its callees, where it took 1.00 ms. "
        "Its calls of `parse`: twice, against once."
    )
    assert [(each.inside, each.caller.name) for each in profile.causes[1:]] == [(True, "load")] * 5
    assert accounted(profile.causes, MS) == pytest.approx(1)


@pytest.mark.parametrize(
    "scan",
    [
        lambda pair, rng: 0.6 + rng.uniform(-0.3, 0.5),
        lambda pair, rng: 0.9 if pair else 0.6,
        lambda pair, rng: 0.61,
    ],
    ids=["noisy rounds", "two processes' luck", "too small"],
)
def test_no_cause_is_named_within_the_noise(scan):
    profile, files = explained(lambda pair, rng: (captured(program()), captured(program(scan(pair, rng)))))
    assert (profile.causes, profile.missing, [*files]) == ([], None, [profile.stacks])


def test_times_are_scaled_to_what_was_measured_and_recursion_loses_none():
    before, after = captured(program(2.6)), captured(program(5.6))
    for each in (before, after):
        each.counts[1][3].append((each.counts[0][0], 3, MS))  # `scan` calls `run`
    profile, files = steady(before, after, timer="wall")
    assert profile.causes[0].change == pytest.approx(MS, rel=1e-3)
    stacks = json.loads(files[profile.stacks])
    assert {each["name"]: each["endValue"] for each in stacks["profiles"]} == pytest.approx(
        {"functions before": 1e6, "functions after": 2e6}, abs=5
    )
    assert {frame["file"] for frame in stacks["shared"]["frames"]} == {"lib.py"}


def launch(microseconds=30, grid=4096, registers=80, spills=0, host=20e-6, more=()):
    """torch's trace gives a kernel that is named `kernel` a capital."""
    facts = {
        "grid": [grid, 1, 1],
        "block": [256, 1, 1],
        "registers per thread": registers,
        "shared memory": 32,
    }
    kernel = span("kernel", "Kernel", 100, microseconds, **facts, **{"est. achieved occupancy %": 38})
    compiled = [
        {"name": "kernel", "registers": registers, "spills": spills, "file": "/top/lib.py", "line": 3},
        {"name": "kernel", "registers": 17, "spills": 5},
    ]
    events = [span("cuda_driver", "cuLaunchKernelEx", 90, 5), kernel, *more]
    return captured({"rms": (1, 3 * host, {})}, events, compiled=compiled, facts={"host_time": host})


COPY = [
    span("cpu_op", "aten::copy_", 1, 9, **{"External id": 4, "Input Dims": [[16, 64], [16, 64], []]}),
    span("gpu_memcpy", "Memcpy DtoD (Device -> Device)", 20, 60, bytes=2048, **{"External id": 4}),
]
NORM = "The kernel `kernel` (lib.py:3, a changed file) takes 90.0 µs, where it took 30.0 µs. "


@pytest.mark.parametrize(
    ("after", "sentence"),
    [
        (
            launch(90, registers=255, spills=862),
            NORM + "It spills 862 registers, where it spilled none. It uses 255 registers, where it used 80.",
        ),
        (launch(90, grid=16), NORM + "Its grid is 16×1×1, where it was 4096×1×1."),
        (
            launch(more=COPY),
            "The kernel `Memcpy DtoD (Device -> Device)` takes 60.0 µs, where it did not run. "
            "Its inputs are 16×64, 16×64. It runs under `aten::copy_`.",
        ),
        (launch(host=80e-6), "`rms` (lib.py:1, a changed file) takes 80.0 µs, where it took 20.0 µs."),
    ],
    ids=["spills", "grid", "copy", "host"],
)
def test_four_causes_on_a_gpu_are_told_apart(after, sentence):
    profile, files = explained(lambda pair, rng: (launch(), after), 30e-6, 90e-6, timer="cuda-events")
    assert said(profile) == [sentence]
    assert profile.facts == {"host_time": [20e-6, after.facts["host_time"]]}
    assert {each["pid"] for each in json.loads(files["profile-1.trace.json"])["traceEvents"]} == {0, 1}


def test_an_operator_is_named_with_its_shapes_in_place_of_the_function_that_waits():
    def product(rows, microseconds):
        shapes = {"Input Dims": [[rows, 64], [64, 64]]}
        outer = span("cpu_op", "aten::matmul", 0, microseconds + 10, **shapes)
        events = [outer, span("cpu_op", "aten::mm", 5, microseconds, **shapes)]
        return captured({"layer": (1, (microseconds + 20) / 1e6, {})}, events)

    assert said(steady(product(8, 1000), product(16, 2000))[0]) == [
        "The operator `aten::mm` takes 2.00 ms, where it took 1.00 ms. "
        "Its inputs are 16×64, 64×64, where they "
        "were 8×64, 64×64. It runs under `layer` (lib.py:1, a changed file)."
    ]


def test_an_operator_that_runs_alone_and_inside_another_is_in_both_stacks():
    events = [span("cpu_op", "to", 0, 90), span("cpu_op", "div", 100, 50), span("cpu_op", "to", 110, 10)]
    (found,) = graph.stacks([graph.summed(traces.of_operators(events, 1))])
    assert {" ".join(each.name for each in stack[1:]): round(own * 1e6) for stack, own in found.items()} == {
        "": 0,
        "to": 90,
        "div": 40,
        "div to": 10,
    }


def test_torch_and_triton_are_read_as_they_are(monkeypatch):
    torch = pytest.importorskip("torch")

    class CompiledKernel:
        name, n_regs, n_spills = "norm", 255, 862
        src = SimpleNamespace(fn=SimpleNamespace(fn=program))

        def launch_metadata(self, grid, stream):
            return grid

    def arm():
        assert kernel.launch_metadata((4,), None) == (4,)
        return torch.ones(8, 16) @ torch.ones(16, 4)

    monkeypatch.setitem(
        sys.modules, "triton.compiler.compiler", SimpleNamespace(CompiledKernel=CompiledKernel)
    )
    kernel, original = CompiledKernel(), CompiledKernel.launch_metadata
    found = capture.capture(Contender("arm", arm), 3)
    product = traces.of_operators(traces.spans(found), found.traced)[Symbol("aten::mm")]
    assert (product.calls, [*product.variants]) == (
        pytest.approx(1),
        [(("shapes", "8×16 float, 16×4 float"),)],
    )
    assert [(each["spills"], each["file"]) for each in found.compiled] == [(862, __file__)]
    assert CompiledKernel.launch_metadata is original
