from itertools import product

import pytest
import torch
from torch.nn.attention import SDPBackend

from gatebook import Case, Figure, UserError, gate
from gatebook.builtin.attention.peers import fa4_version
from gatebook.builtin.attention.reference import attention
from gatebook.builtin.decode_attention import arms as _decode_arms
from gatebook.builtin.decode_attention import cpu
from gatebook.builtin.decode_attention.findings import _cuda_findings, claim, crossover, winner
from gatebook.builtin.decode_attention.gate import decode_attention, rules
from gatebook.record import address
from support.gates import run_gate

SMALL = ["shapes=1x1100", "heads=4", "kv_heads=2", "head_dim=16", "threads=1"]
cpu_form = pytest.mark.skipif(torch.cuda.is_available(), reason="the interpreter is off where there is a GPU")


def ratio(low, high):
    return Figure((low + high) / 2, low, high, unit="×")


AHEAD, SLIGHTLY_AHEAD, UNCLEAR, BEHIND = ratio(1.15, 1.2), ratio(1.02, 1.05), ratio(0.9, 1.2), ratio(0.7, 0.8)


@cpu_form
def test_the_cpu_form_times_every_arm_and_only_checks_the_triton_kernel():
    record = run_gate(decode_attention, settings=SMALL)
    *grouped, ungrouped, interpreted = record.cases
    kinds = [(case.params["dtype"], case.params["layout"]) for case in grouped]
    assert kinds == list(product(["float32", "bfloat16"], ["BHSD", "BSHD"]))
    for case in grouped:
        claimed = {"unfused", "unfused-folded"} if case.params["dtype"] == "float32" else set()
        timed = {arm.name for arm in case.arms if "time" in arm.metrics}
        assert (
            timed == {"flash", "flash-folded", "gatebook", "gatebook-unfused", "read", "multiply"} | claimed
        )
    assert ungrouped.params["kv_heads"] == 4
    assert not any(arm.wrong for case in record.cases for arm in case.arms)
    assert "time" not in interpreted.arm("gatebook").metrics
    assert len(record.rules) == 7
    assert [rule.outcome for rule in record.rules[5:]] == ["pass", "pass"]

    assert "the claim that two GEMMs" in record.findings[0].text
    assert address.of(grouped[0], grouped[0].arm("unfused"), "time") in record.findings[0].rests_on
    for words in ("only reading K and V", "With both tuned"):
        assert any(words in finding.text for finding in record.findings)


def test_each_cpu_case_runs_on_its_own_number_of_threads():
    cases = cpu.cpu_cases(_decode_arms.Shape(1, 16, 4, 2, 16), "float32", [2, 1])
    assert [(case.params["threads"], torch.get_num_threads()) for case in cases] == [(2, 2), (1, 1)]


@cpu_form
def test_a_wrong_kernel_fails_the_gate(monkeypatch):
    monkeypatch.setattr(cpu, "decode", lambda q, k, v: attention(q, k[:, :, 1:], v[:, :, 1:]))
    record = run_gate(decode_attention, settings=[*SMALL, "shapes=1x16"])
    assert record.cases[0].arm("gatebook").wrong
    assert record.verdict == "fail"


@pytest.mark.gpu
def test_the_cuda_form_rotates_its_inputs_in_a_graph():
    [case] = run_gate(decode_attention, device="cuda", settings=["shapes=1x1024"]).cases
    assert (case.timer, case.cache) == ("cuda-graph", "rotating")
    timed = {arm.name for arm in case.arms if "time" in arm.metrics}
    assert timed == {"cudnn", "flash", "unfused", "gatebook", *(["fa4"] if fa4_version() else [])}


@pytest.mark.parametrize("layout", ["BHSD", "BSHD"])
def test_flash_is_pytorchs_default_on_the_cpu(layout):
    inputs = _decode_arms.Shape(1, 64, 32, 8, 128, layout).inputs("cpu", torch.float32)
    assert torch._fused_sdp_choice(*inputs, enable_gqa=True) == SDPBackend.FLASH_ATTENTION.value


def test_the_unfused_path_is_right_when_it_goes_head_by_head():
    q, k, v = _decode_arms.Shape(2, 512, 12, 4, 128, "BSHD").inputs("cpu", torch.float32)
    assert k.nbytes >= cpu.HEAD_BY_HEAD_BYTES
    torch.testing.assert_close(cpu.unfused(q, k, v), attention(q, k, v))


def test_each_gpu_finding_rests_on_both_times_of_its_own_case():
    @gate("Which?", findings=_cuda_findings)
    def stand_in():
        for keys in (1, 2):
            arms = dict.fromkeys(["gatebook", "cudnn"], lambda: sum(range(100)))
            yield Case({"batch": 1, "keys": keys}, arms, rounds=6, seconds=0.01)

    for keys, finding in zip((1, 2), run_gate(stand_in).findings[:2], strict=True):
        times = {at for at in finding.rests_on if at.endswith("/time")}
        assert times == {f"case/batch-1_keys-{keys}/arm/{arm}/time" for arm in ("gatebook", "cudnn")}


def test_the_bandwidth_rule_covers_the_shapes_above_256_mb():
    _, bandwidth, _ = rules("cuda", quick=False, shapes=None, heads=32, kv_heads=8, head_dim=128)
    assert bandwidth.where == {"kv_mb": [537, 1074]}


@pytest.mark.parametrize(
    ("ratios", "answer"),
    [
        ([AHEAD, AHEAD], "holds on this machine"),
        ([AHEAD, BEHIND], "holds only in part"),
        ([SLIGHTLY_AHEAD, BEHIND, UNCLEAR], "does not hold"),
        ([UNCLEAR, BEHIND], "is not settled"),
        ([Figure(1.5)], "is not settled"),
    ],
)
def test_the_claim_is_judged_by_intervals(ratios, answer):
    assert claim(ratios).startswith(f"**{answer}")


@pytest.mark.parametrize(
    ("ratios", "answer"),
    [
        ([BEHIND, UNCLEAR, SLIGHTLY_AHEAD], "between 64 and 1,024 keys, to the two GEMMs"),
        ([BEHIND, AHEAD, BEHIND], "to the two GEMMs, and between 256 and 1,024 keys, to flash"),
        ([BEHIND, BEHIND, BEHIND], "no crossover: the lead goes to flash at every length"),
        ([UNCLEAR, AHEAD, AHEAD], "no crossover: the lead goes to the two GEMMs at 2 of 3 lengths"),
        ([UNCLEAR, UNCLEAR, UNCLEAR], "no crossover can be placed"),
    ],
)
def test_the_crossover_lies_between_clear_leads(ratios, answer):
    assert answer in crossover(list(zip([64, 256, 1024], ratios, strict=True)))


@pytest.mark.parametrize(
    ("ratios", "answer"),
    [
        ([AHEAD, UNCLEAR], "unfused wins"),
        ([BEHIND, SLIGHTLY_AHEAD], "tiled wins"),
        ([AHEAD, BEHIND], "each wins somewhere"),
        ([UNCLEAR, SLIGHTLY_AHEAD], "neither wins"),
    ],
)
def test_the_tuned_winner_needs_a_clear_lead(ratios, answer):
    assert winner(ratios).startswith(f"**{answer}")


@pytest.mark.parametrize(
    ("setting", "message"),
    [("shapes=0x64", "BATCHxKEYS"), ("kv_heads=5", "multiple of kv_heads"), ("heads=0", "greater than 0")],
)
def test_bad_options_are_refused(setting, message):
    with pytest.raises(UserError, match=message):
        run_gate(decode_attention, settings=[setting])
