from unittest import mock

import numpy as np
import pytest
import torch

from gatebook import Arm, Case, Metric, Report, Unsupported, UserError, speedup
from gatebook.measure.arm import isolation
from support.gates import case_gate, run_gate


def wrong(arms, **fields):
    (case,) = run_gate(case_gate(Case({}, arms, timer="none", **fields))).cases
    return {arm.name: arm.wrong for arm in case.arms if arm.wrong}


def test_a_wrong_arm_fails_the_gate_and_is_never_timed():
    case = Case({}, {"right": lambda: 4, "fast": lambda: 5}, reference=lambda: 4, rounds=6)
    record = run_gate(case_gate(case, rules=[speedup("fast", over="right", at_least=0.01)]))
    assert record.verdict == "fail"
    assert "time" not in record.cases[0].arm("fast").metrics
    assert record.cases[0].order == ["0"] * 6
    assert "`fast` gave a wrong result" in record.findings[0].text


@pytest.mark.parametrize("make", [torch.tensor, np.array, list], ids=["torch", "numpy", "list"])
def test_wrong_outputs(make):
    values = [float(n + 1) for n in range(5000)]
    arms = {
        "right": lambda: make(values),
        "one-element": lambda: make([*values[:-1], 0.0]),
        "nan": lambda: make([float("nan"), *values[1:]]),
        "short": lambda: make(values[1:]),
        "nothing": lambda: None,
    }
    assert list(wrong(arms, reference=lambda: make(values))) == ["one-element", "nan", "short", "nothing"]


def test_nan_is_wrong_even_with_no_reference():
    assert list(wrong({"a": lambda: torch.zeros(2) / 0, "b": lambda: torch.ones(2)})) == ["a"]


def test_the_tolerance_follows_the_type():
    x = torch.randn(256, generator=torch.Generator().manual_seed(0))
    arms = {
        "bf16": x.bfloat16,
        "fp32-as-rough": lambda: x.bfloat16().float(),
        "allowed": Arm(lambda: x * 1.1, tolerance=0.2),
    }
    assert list(wrong(arms, reference=x.double)) == ["fp32-as-rough"]


def test_an_arm_that_leaves_a_shared_buffer_unwritten():
    x, out = torch.arange(8.0), torch.zeros(8)
    arms = {
        "writes": lambda: torch.mul(x, 2, out=out),
        "idle": lambda: out,
        "again": lambda: torch.add(x, x, out=out),
    }
    assert wrong(arms, reference=lambda: x * 2) == {"idle": "its output holds NaN, or was left unwritten"}


def test_an_arm_that_copies_a_buffer_which_another_filled():
    x, out = torch.arange(8.0), torch.zeros(8)
    arms = {"writes": lambda: torch.mul(x, 2, out=out), "idle": out.clone}
    assert list(wrong(arms, reference=lambda: x * 2)) == ["idle"]
    assert out.equal(x * 2)


@pytest.mark.parametrize("make", [torch.zeros, np.zeros, lambda n: [0] * n], ids=["torch", "numpy", "list"])
def test_a_shared_buffer_that_is_out_of_sight_or_already_right(make):
    out = make(3)

    def fill():
        out[0] = out[1] = out[2] = 0
        return out

    arms = {"writes": fill, "idle": lambda: out, "again": fill}
    assert list(wrong(arms, reference=lambda: make(3), inputs=())) == ["idle"]


def test_what_an_arm_only_returns_is_never_written_to():
    table, x = np.ones(3), np.ones(3)
    arms = {"returns": lambda: table, "reads": lambda: table * 1, "view": lambda: x[:], "input": lambda: x}
    with mock.patch.object(isolation, "_put_back") as writes:
        assert wrong(arms, reference=lambda: x * 1) == {}
    assert not writes.called


def test_a_reference_that_fills_the_shared_buffer_helps_no_arm():
    x, out = torch.arange(8.0), torch.zeros(8)
    assert list(wrong({"idle": lambda: out}, reference=lambda: torch.mul(x, 2, out=out))) == ["idle"]


def test_arms_may_return_the_same_constant():
    y = torch.ones(3)
    assert wrong({"a": lambda: y, "b": lambda: y[:], "c": lambda: y}, reference=lambda: y.clone()) == {}
    assert y.tolist() == [1, 1, 1]


def test_an_arm_that_changes_its_input_spoils_no_other():
    x = torch.arange(8.0)
    case = Case(
        {}, {"in-place": lambda: x.mul_(2), "pure": lambda: x * 2}, reference=lambda: x.double() * 2, rounds=6
    )
    assert run_gate(case_gate(case)).verdict == "none"


def test_every_timed_call_starts_from_the_same_inputs():
    data, seen = [3, 1, 2], []

    def in_place():
        seen.append(tuple(data))
        data.sort()
        return data

    case = Case(
        {},
        {"sort": in_place, "sorted": lambda: seen.append(tuple(data)) or sorted(data)},
        reference=lambda: sorted(data),
        rounds=6,
    )
    assert run_gate(case_gate(case)).verdict == "none"
    assert set(seen) == {(3, 1, 2)}


def test_setup_is_passed_to_a_call_that_wants_it():
    arms = {
        "takes": Arm(lambda xs: sorted(xs), setup=lambda: [2, 1]),
        "ignores": Arm(lambda: [1, 2], setup=lambda: "x"),
    }
    assert wrong(arms, reference=lambda: [1, 2]) == {}


@pytest.mark.parametrize(
    "error",
    [
        Unsupported("no kernel"),
        NotImplementedError(),
        MemoryError(),
        torch.OutOfMemoryError("CUDA out of memory"),
    ],
)
@pytest.mark.parametrize("after", [0, 12])
def test_an_arm_that_cannot_run_is_not_measured(error, after):
    calls = iter(range(after))

    def fails():
        if next(calls, None) is None:
            raise error
        return Report(time=1.0)

    case = Case({}, {"fails": fails, "fine": lambda: Report(time=2.0)}, rounds=8)
    record = run_gate(case_gate(case, rules=[speedup("fails", over="fine", at_least=1)]))
    assert (record.verdict, [gap.arm for gap in record.not_measured]) == ("no-verdict", ["fails"])
    assert record.cases[0].order == ["0"] * 8


def test_reported_metrics_are_stored_in_base_units():
    calls = iter(range(10**6))

    def arm():
        return Report(
            metrics={"peak": Metric(2, "MiB"), "rate": Metric(1 + next(calls) % 2, "GB/s", "higher")}
        )

    metrics = run_gate(case_gate(Case({}, {"a": arm}, rounds=6))).cases[0].arms[0].metrics
    assert (metrics["peak"].value, metrics["peak"].unit) == (2 * 2**20, "B")
    assert (set(metrics["rate"].samples), metrics["rate"].better) == ({1e9, 2e9}, "higher")


def test_an_arm_that_is_right_only_once_is_wrong():
    numbers, total = iter(range(5)), np.zeros(())
    arms = {
        "used-up": lambda: sum(numbers),
        "adds": lambda: np.add(total, 10, out=total),
        "right": lambda: np.array(10.0),
    }
    (case,) = run_gate(case_gate(Case({}, arms, reference=lambda: 10, rounds=6))).cases
    assert [(arm.wrong or "").startswith("on its second call") for arm in case.arms] == [True, True, False]


def test_a_negative_error_is_no_pass():
    arms = {"low": lambda: 1.0, "right": lambda: 5.0}
    assert list(wrong(arms, reference=lambda: 5.0, error=lambda a, b: a - b)) == ["low"]


def test_integers_do_not_share_the_tolerance_of_floats_beside_them():
    values, places = torch.ones(5000), torch.arange(5000)
    arms = {
        "right": lambda: {"places": places + 0, "values": values + 1e-5},
        "one-index": lambda: {"places": places.clamp(min=1), "values": values + 0},
    }
    assert list(wrong(arms, reference=lambda: {"values": values, "places": places})) == ["one-index"]


@pytest.mark.parametrize("expected", [None, np.full(3, np.nan)], ids=["None", "NaN"])
def test_a_reference_that_checks_nothing_is_refused(expected):
    with pytest.raises(UserError, match="checks nothing"):
        wrong({"a": lambda: expected}, reference=lambda: expected)


def test_nan_where_the_reference_has_it_is_right():
    assert wrong({"a": lambda: np.array([1, np.nan])}, reference=lambda: np.array([1, np.nan])) == {}


def test_an_arm_that_leaves_its_work_undone_is_refused():
    with pytest.raises(UserError, match="lazy returns a generator"):
        wrong({"lazy": lambda: (n for n in range(9))})


@pytest.mark.parametrize("make", [np.array, list])
def test_inputs_may_be_one_value(make):
    x = make([3, 1, 2])
    arms = {"sorts": lambda: x.sort() or x.copy(), "idle": x.copy}
    assert list(wrong(arms, reference=lambda: make([1, 2, 3]), inputs=x)) == ["idle"]
