import itertools

import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention as sdpa

from gatebook import Case, Report, Unsupported, UserError, gate
from gatebook.builtin.attention import peers, real
from gatebook.builtin.attention.accuracy import ERROR_FACTOR
from gatebook.builtin.attention.reference import attention, gradients
from gatebook.builtin.cache_grouping import gate as cache_grouping
from gatebook.builtin.model_attention.gate import model_attention
from gatebook.builtin.prefill_attention import arms, findings
from gatebook.builtin.prefill_attention import gate as prefill_attention
from gatebook.builtin.prefill_attention.cases import PrefillShape
from gatebook.builtin.prefill_attention.work import ERROR_LIMIT, Work
from gatebook_kernels.attention.prefill_details import forward
from support.gates import run_gate

PREFILL, GROUPING = prefill_attention.prefill_attention, cache_grouping.cache_grouping
cpu_form = pytest.mark.skipif(torch.cuda.is_available(), reason="the interpreter is off where there is a GPU")


@cpu_form
@pytest.mark.parametrize("which", [PREFILL, GROUPING], ids=["prefill", "grouping"])
def test_the_cpu_form_checks_and_claims_no_speed(which):
    record = run_gate(which)
    assert record.verdict == "pass"
    assert {name for case in record.cases for arm in case.arms for name in arm.metrics} == {"error"}
    assert any(gap.reason.startswith("Speed") for gap in record.not_measured)


@cpu_form
@pytest.mark.parametrize("which", [PREFILL, GROUPING], ids=["prefill", "grouping"])
def test_a_kernel_with_a_slightly_wrong_scale_fails(which, monkeypatch):
    def plan(tensors, causal, *options):
        scale = 1.02 * tensors[0].shape[3] ** -0.5
        return lambda q, k, v, *extras: (attention(q, k, v, causal=causal, scale=scale), None)

    monkeypatch.setattr(forward, "_plan", plan)
    assert run_gate(which, settings=["passes=forward"] if which is PREFILL else []).verdict == "fail"


@pytest.mark.parametrize("which", [PREFILL, GROUPING], ids=["prefill", "grouping"])
def test_no_heads_is_bad_usage(which):
    with pytest.raises(UserError, match="must be positive"):
        run_gate(which, settings=["heads=0"])


def test_the_gates_hold_the_kernels_to_the_tolerance_of_their_tests():
    assert ERROR_LIMIT == ERROR_FACTOR


def test_the_checks_see_nan_in_rows_and_heads_that_they_do_not_compare():
    work = Work.random((1, 3, 70, 64), "fp16", "cpu", causal=True)
    out, grads = (
        attention(work.q, work.k, work.v, causal=True),
        gradients(work.q, work.q, work.k, work.v, causal=True),
    )
    for result, check, unseen in (
        (out, work.output_check(), out),
        (grads, work.gradient_check(work.q), grads[1]),
    ):
        assert check["error"](result, check["reference"]()) <= 1
        unseen[0, 1, 0, 0] = torch.nan
        assert not check["error"](result, check["reference"]()) <= check["tolerance"]


def test_the_checks_see_a_missing_cap_and_a_wrong_gradient_of_the_sinks():
    work = PrefillShape(1, 200, heads=2, kv_heads=1, logits="capped").work("bf16", "cpu")
    check = work.output_check()
    assert check["error"](attention(*work.inputs, causal=True), check["reference"]()) > ERROR_LIMIT

    work = PrefillShape(2, 70, heads=4, kv_heads=2, logits="sinks").work("bf16", "cpu")
    check = work.gradient_check(work.q)
    *grads, dsinks = gradients(work.q, *work.inputs, causal=True, **work.options)
    assert check["error"]((*grads, dsinks), check["reference"]()) <= 1
    assert check["error"]((*grads, dsinks * 0.9), check["reference"]()) > ERROR_LIMIT


@pytest.mark.parametrize(
    ("queries", "options"), [(5, {}), (5, {"window": 3}), (9, {"sequences": torch.tensor([0, 4, 9])})]
)
def test_cudnn_is_given_the_same_mask(monkeypatch, queries, options):
    monkeypatch.setattr(peers, "sdpa", lambda backend, *inputs, **options: sdpa(*inputs, **options))
    work = Work.random((1, 2, queries, 64), "fp16", "cpu", causal=True, kv=(2, 9))
    inputs, options = [x.float() for x in work.inputs], {"causal": True, **options}
    torch.testing.assert_close(peers.cudnn(*inputs, **options), attention(*inputs, **options))


def test_work_counts_only_what_the_mask_leaves():
    dense, windowed, packed = (
        PrefillShape(1, 100, heads=1, kv_heads=1, head_size=192, **mask).work("fp16", "cpu").flops
        for mask in ({}, {"window": 10}, {"packed": (50, 50)})
    )
    assert (dense, windowed, packed) == tuple(2 * (192 + 128) * pairs for pairs in (5000, 950, 2500))


def test_a_file_that_holds_no_activations_is_bad_usage(tmp_path):
    (tmp_path / "other").write_text("weights")
    for name in ("other", "absent"):
        with pytest.raises(UserError, match="Cannot read a model's activations"):
            real.activations(tmp_path / name)


def taking(seconds):
    jitter = itertools.cycle([0.999, 1.001, 1.0])
    return lambda: Report(time=seconds * next(jitter))


def test_the_headline_is_against_whichever_peer_is_faster_in_each_case():
    @gate("Which?", findings=findings.findings)
    def stand_in():
        for length, fa4, cudnn in ((4096, 2, 9), (8192, 9, 8)):
            timed = {"gatebook": taking(1), "fa4": taking(fa4), "cudnn": taking(cudnn)}
            yield Case({**findings.FORWARD, "mask": "full", "length": length}, timed, rounds=6, seconds=0.01)

    text = run_gate(stand_in).findings[0].text
    assert "4.00× as fast as the faster peer" in text
    assert "`cudnn` in 1 of 2 cases" in text


@pytest.mark.parametrize("quick", [False, True])
@pytest.mark.parametrize("fa4", [None, "4.0"])
def test_every_rule_on_speed_finds_its_cases_and_peers(monkeypatch, fa4, quick):
    def absent():
        raise Unsupported("FlashAttention 4 is not installed")

    def case(timed, shape, peers):
        arms = {"gatebook": taking(1)} | {
            peer: taking(2) if fa4 or peer != "fa4" else absent for peer in peers
        }
        return Case(shape.params(timed), arms, rounds=6, seconds=0.001)

    stand_ins = {
        "fa4_version": lambda: fa4,
        "device_case": lambda direction, shape, _, peers: case(direction, shape, peers),
        "sustained_case": lambda direction, shape, _, peers, *__: case(
            f"sustained {direction}", shape, peers
        ),
        "eager_case": lambda shape, *_: case("eager", shape, ["sdpa"]),
    }
    for name, stand_in in stand_ins.items():
        monkeypatch.setattr(prefill_attention, name, stand_in)
    monkeypatch.setattr(PrefillShape, "work", lambda *_: None)

    @gate(
        "Which?",
        rules=prefill_attention.rules("cuda", "both", (1024, 4096, 16384))[:-2],
        findings=findings.findings,
    )
    def cuda_form():
        yield from PREFILL.function("cuda", quick, flex="none")

    assert run_gate(cuda_form).verdict == ("pass" if fa4 else "no-verdict")


def test_only_calls_after_the_heating_are_timed(monkeypatch):
    clock = [0.0]  # milliseconds

    class Event:
        def __init__(self, enable_timing): ...

        def synchronize(self): ...

        def record(self):
            self.at = clock[0]

        def elapsed_time(self, end):
            return end.at - self.at

    def slows_when_hot():
        clock[0] += 1 if clock[0] < 500 else 2

    monkeypatch.setattr(torch.cuda, "Event", Event)
    assert arms.sustained(slows_when_hot, heat=0.6, timed=0.3).time == pytest.approx(2e-3)


@cpu_form
def test_the_model_gate_checks_a_small_model_and_sees_a_wrong_mask(monkeypatch):
    from gatebook_kernels.attention.huggingface import api as huggingface

    assert run_gate(model_attention).verdict == "pass"
    attend = huggingface.attend
    monkeypatch.setattr(huggingface, "attend", lambda q, k, v, _, *rest: attend(q, k, v, None, *rest))
    assert run_gate(model_attention, settings=["tasks=prompt"]).verdict == "fail"
    monkeypatch.setattr(huggingface, "attend", lambda q, *rest: attend(q * 0, *rest))
    assert run_gate(model_attention, settings=["tasks=prompt"]).verdict == "fail"


@pytest.mark.gpu
def test_on_a_gpu_every_arm_is_right_and_timed():
    prefill = run_gate(
        PREFILL,
        device="cuda",
        settings=["lengths=1024", "tokens=2048", "passes=forward", "heat=0.01", "timed=0.01"],
    )
    grouping = run_gate(GROUPING, device="cuda", settings=["length=1024"])
    for case in (*prefill.cases, *grouping.cases):
        ran = [arm for arm in case.arms if arm.name != "fa4" or peers.fa4_version()]
        assert len(ran) > 1 or case.params["logits"] == "capped"  # which only FlashAttention 4 takes
        assert all(not arm.wrong and "time" in arm.metrics for arm in ran)
