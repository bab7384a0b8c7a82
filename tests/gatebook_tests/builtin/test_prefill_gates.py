import sys
from types import SimpleNamespace

import pytest
import torch

from gatebook import Case, UserError, gate
from gatebook.builtin.attention.accuracy import ERROR_FACTOR
from gatebook.builtin.cache_grouping import gate as cache_grouping
from gatebook.builtin.prefill_attention import arms as _prefill_arms
from gatebook.builtin.prefill_attention import gate as prefill_attention
from gatebook.builtin.prefill_attention.work import ERROR_LIMIT, Work
from gatebook_kernels.attention.prefill_details import forward_portable
from gatebook_kernels.attention.reference import attention, gradients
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
    def launch(q, k, v, out, lse, *, causal, scale, group):
        out.copy_(attention(q, k, v, causal=causal, scale=1.02 * scale))

    monkeypatch.setattr(forward_portable, "launch", launch)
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


def test_flash_attention_3_gets_length_major_tensors_where_it_is_installed(monkeypatch):
    def flash_attn_func(q, k, v, causal):
        return attention(*(x.transpose(1, 2) for x in (q, k, v)), causal=causal).transpose(1, 2)

    monkeypatch.setitem(sys.modules, "flash_attn_interface", SimpleNamespace(flash_attn_func=flash_attn_func))
    work = Work.random((1, 2, 9, 64), "fp16", "cpu", causal=True)
    out = _prefill_arms.peers(work, with_flex=False)["flash3"](work.q, work.k, work.v)
    torch.testing.assert_close(out, attention(work.q, work.k, work.v, causal=True))


def test_a_finding_says_when_a_peer_ran_at_some_lengths_only():
    @gate("Which?", findings=prefill_attention.findings)
    def stand_in():
        for length, names in ((1024, ["gatebook", "cudnn"]), (4096, ["gatebook", "cudnn", "flex"])):
            arms = dict.fromkeys(names, lambda: sum(range(100)))
            yield Case({**prefill_attention.FORWARD, "length": length}, arms, rounds=6, seconds=0.01)

    text = run_gate(stand_in).findings[0].text
    assert "`cudnn`, " in text
    assert text.endswith("`flex` (at length 4,096 only).")


@pytest.mark.gpu
def test_on_a_gpu_every_arm_is_right_and_timed():
    prefill = run_gate(PREFILL, device="cuda", settings=["lengths=1024", "tokens=2048"])
    grouping = run_gate(GROUPING, device="cuda", settings=["length=1024"])
    for case in (*prefill.cases, *grouping.cases):
        assert len(case.arms) > 1
        assert all(not arm.wrong and "time" in arm.metrics for arm in case.arms)
