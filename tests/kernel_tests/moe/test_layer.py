from dataclasses import replace
from functools import partial
from ipaddress import ip_address
from statistics import fmean

import pytest
import torch
from torch.nn.functional import silu

from gatebook.builtin.moe_dispatch.experiment import Trial, run_experiment
from gatebook.builtin.moe_dispatch.launch import run_locally
from gatebook_kernels.moe.cost import WIRES, Deployment, project
from gatebook_kernels.moe.layer import Experts, decode, encode, route
from support.ranks import experiment_and_addresses

RANKS = 4
EXACT = Deployment(
    batch=7, tokens=3, hidden=130, top_k=3, experts=8, ranks=RANKS, out=WIRES["fp32"], back=WIRES["fp32"]
)
LARGE = replace(EXACT, batch=4, tokens=2048, attn_dp=4, hidden=8)
TRIALS = [
    Trial(replace(EXACT, batch=batch, attn_dp=attn_dp, copies=copies, out=WIRES[out]), skew)
    for batch, attn_dp in [(7, 1), (7, 2), (7, 4), (1, 4)]
    for copies in ("expert", "rank")
    for out, skew in [("fp32", 0), ("fp8", 20)]
] + [Trial(LARGE), Trial(replace(LARGE, copies="rank"))]


@pytest.fixture(scope="module")
def run():
    work = partial(experiment_and_addresses, trials=TRIALS, timed=[EXACT, LARGE], rounds=3)
    return run_locally(work, ranks=RANKS, device="cpu", limit=120)


@pytest.fixture
def outcomes(run):
    return {trial: [report.outcomes[i] for report, _ in run] for i, trial in enumerate(TRIALS)}


def test_one_process_layer_is_the_weighted_sum_of_each_tokens_experts():
    torch.manual_seed(0)
    x, logits = torch.randn(5, 6), torch.randn(5, 4)
    experts = Experts(torch.randn(4, 6, 3), torch.randn(4, 3, 6))
    every = silu(x @ experts.up) @ experts.down
    weights = logits.masked_fill(logits < logits.topk(2).values[:, -1:], -torch.inf).softmax(-1)
    torch.testing.assert_close(experts.mix(x, route(logits, 2)), torch.einsum("te,eth->th", weights, every))


@pytest.mark.parametrize(("name", "error"), [("fp32", 0), ("bf16", 2**-8), ("fp8", 2**-4)])
@pytest.mark.parametrize("tokens", [0, 1, 5])
def test_wire_formats_have_their_projected_size_and_precision(name, error, tokens):
    torch.manual_seed(0)
    wire, x = replace(WIRES[name], header_bytes=16), torch.randn(tokens, 131) * 1e4
    x[:, 128:] = 0
    rows = encode(x, wire)
    assert rows.nbytes == tokens * wire.token_bytes(131)
    torch.testing.assert_close(decode(rows, wire, 131), x, rtol=error, atol=1 if name == "fp8" else 0)


def test_every_rank_gets_the_one_process_result(outcomes):
    assert all(outcome.error < 1e-5 for ranks in outcomes.values() for outcome in ranks)


def test_a_copy_per_expert_is_projected_exactly(outcomes):
    for trial, ranks in outcomes.items():
        if trial.deployment.copies == "expert":
            projection = project(trial.deployment)
            assert max(rank.traffic.dispatch.sent for rank in ranks) == projection.dispatch
            assert max(rank.traffic.combine.received for rank in ranks) == projection.combine


def test_expected_values_hold_over_many_tokens(outcomes):
    for trial in TRIALS[-2:]:
        projection, counted = project(trial.deployment), [rank.traffic.dispatch for rank in outcomes[trial]]
        assert fmean(each.sent for each in counted) == pytest.approx(projection.dispatch, rel=0.02)
        assert fmean(each.left for each in counted) == pytest.approx(projection.leaving, rel=0.02)


def test_every_byte_sent_is_received(outcomes):
    for ranks in outcomes.values():
        for counted in ([rank.traffic.dispatch for rank in ranks], [rank.traffic.combine for rank in ranks]):
            assert sum(each.sent for each in counted) == sum(each.received for each in counted) > 0


def test_ranks_without_a_request_send_nothing_and_skew_loads_the_first(outcomes):
    ranks = outcomes[Trial(replace(EXACT, batch=1, attn_dp=4, out=WIRES["fp8"]), 20)]
    assert [rank.requests for rank in ranks] == [1, 0, 0, 0]
    assert [rank.traffic.dispatch.sent > 0 for rank in ranks] == [True, False, False, False]
    assert ranks[0].traffic.dispatch.received > ranks[3].traffic.dispatch.received == 0


def test_only_the_timed_ranks_report_times(run):
    for rank, (report, _) in enumerate(run):
        assert [len(rounds) for rounds in report.seconds] == ([3, 3] if rank in report.timed_ranks else [])
        assert report.crowded == (report.cores < RANKS)


def test_ranks_use_loopback_only(run):
    addresses = {ip_address(address.removeprefix("::ffff:")) for _, used in run for address in used}
    assert addresses
    assert all(address.is_loopback for address in addresses)


@pytest.mark.gpu
def test_nccl_with_one_rank():
    alone = replace(EXACT, ranks=1, out=WIRES["fp8"])
    trials = [Trial(alone), Trial(replace(alone, copies="rank"))]
    work = partial(run_experiment, trials=trials, timed=[], rounds=1)
    [report] = run_locally(work, ranks=1, device="cuda", limit=120)
    for trial, outcome in zip(trials, report.outcomes, strict=True):
        assert outcome.error < 1e-5
        assert outcome.traffic.dispatch.sent == project(trial.deployment).dispatch
        assert outcome.traffic.dispatch.left == 0
