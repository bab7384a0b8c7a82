import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gatebook import UserError
from gatebook.book.storage.store import Book
from gatebook.builtin.moe_dispatch import launch
from gatebook.builtin.moe_dispatch.cases import timed_cases
from gatebook.builtin.moe_dispatch.experiment import RankReport
from gatebook.builtin.moe_dispatch.gate import moe_dispatch
from gatebook_kernels.moe.cost import Deployment
from support.gates import run_draft, run_gate
from support.ranks import torchrun_two_nodes

ROOT = Path(__file__).parents[3]
TWO_RANKS = ["ranks=2", "hidden=256", "experts=8", "top_k=3", "batch=5,1"]


@pytest.fixture(scope="module")
def draft():
    return run_draft(moe_dispatch, settings=TWO_RANKS)


def counts(record):
    return {
        (case.id, name): metric.value
        for case in record.cases
        for name, metric in case.arms[0].metrics.items()
        if name.endswith("_bytes")
    }


def test_the_right_pricing_passes_with_every_ranks_figures(draft):
    record = draft.record()
    assert [rule.outcome for rule in record.rules] == ["pass"] * 4
    ranks = json.loads(draft.attachments["ranks.json"])
    idle = ranks["cases"].index(
        {"attn_dp": 2, "batch": 1, "routing": "skewed", "copies": "expert", "wire": "bf16"}
    )
    assert [rank["outcomes"][idle]["traffic"]["dispatch"]["sent"] for rank in ranks["ranks"]] == [
        256 * 3 * 2,
        0,
    ]
    assert any("Several GPUs" in gap.reason for gap in record.not_measured)


def test_a_collectives_time_is_its_slowest_ranks(draft):
    first, second = (rank["seconds"][1] for rank in json.loads(draft.attachments["ranks.json"])["ranks"])
    case = next(case for case in draft.record().cases if case.params.get("size") == "held-out")
    assert case.arms[0].metrics["time"].samples == pytest.approx(list(map(max, first, second)), rel=1e-5)


@pytest.mark.parametrize("crowded", [False, True])
def test_held_out_sizes_do_not_move_the_fit_and_crowded_ranks_are_not_judged(crowded):
    layers = [Deployment(1, tokens, hidden=500, top_k=2, experts=2, ranks=2) for tokens in (1, 2, 3)]
    seconds = [[2e-3], [6e-3], [4e-3]]  # 1 ms and 1 MB/s, but for the middle one, which takes twice that
    report = RankReport([], seconds, [0, 1], machines=1, crowded=crowded, timed_crowded=crowded, cores=2)
    fit, _, held_out, _ = (case.arms["gatebook"].values for case in timed_cases(layers, [report, report]))
    assert (fit["latency"].value, fit["link_bandwidth"].value) == pytest.approx((1e-3, 1e6))
    assert "time_error" not in held_out if crowded else held_out["time_error"].value == pytest.approx(0.5)


def test_two_torchrun_nodes_write_one_record_with_the_same_counts(draft, tmp_path):
    (tmp_path / "records").mkdir()
    settings = [word for setting in TWO_RANKS[1:] for word in ("--set", setting)]
    command = ["-m", "gatebook", "run", "moe-dispatch", "--quick", "--device", "cpu", "--json", *settings]
    (code, printed, errors), (other_code, other_printed, _) = torchrun_two_nodes(*command, cwd=tmp_path)
    assert (code, other_code, other_printed) == (0, 0, ""), errors
    assert len(list(tmp_path.glob("records/*/record.yaml"))) == 1
    record = Book.find(tmp_path).open(json.loads(printed)["id"]).view().published
    assert counts(record) == counts(draft.record())


def test_the_manuals_walk_through_fails_by_a_factor_of_8_and_is_corrected(tmp_path):
    page = (ROOT / "docs/gates/moe-dispatch.md").read_text().partition("## Publishing the mistake")[2]
    run, correct = (
        shlex.split(block.replace("\\\n", "")) for block in re.findall(r"```sh\n(.*?)```", page, re.S)[:2]
    )
    (tmp_path / "records").mkdir()
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}

    def gatebook(*words):
        return subprocess.run(
            [sys.executable, "-m", *words], cwd=tmp_path, env=env, capture_output=True, text=True
        )

    failed = gatebook(*run, "--json")
    assert failed.returncode == 1, failed.stderr
    corrected = gatebook(*correct, "--author", "A. Planner")
    assert corrected.returncode == 0, corrected.stderr

    view = Book.find(tmp_path).open(json.loads(failed.stdout)["id"]).view()
    assert any("**8×**" in finding.text and "786,432" in finding.text for finding in view.published.findings)
    assert (view.published.verdict, view.verdict, view.status) == ("fail", "pass", "corrected")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["top_k=65"], "lower top_k"),
        (["experts=12"], "multiple of 8"),
        (["attn_dp=1,3"], "does not divide 8 ranks"),
        (["ranks=2", "attn_dp=4"], "does not divide 2 ranks"),
        (["batch=4,0"], "greater than 0"),
        (["hidden=-1"], "greater than 0"),
        (["ranks=0"], "greater than 0"),
        (["timeout=0"], "greater than 0"),
        (["pricing=guess"], "one of rank, replica"),
        (["routing=sideways"], "one of uniform, skewed"),
        (["pricing=replica", "ranks=1"], "two ranks or more"),
    ],
)
def test_bad_options_are_refused_before_any_rank_starts(monkeypatch, settings, message):
    monkeypatch.setattr(launch, "run_locally", lambda *args, **kwargs: pytest.fail("ranks were started"))
    with pytest.raises(UserError, match=message):
        run_gate(moe_dispatch, settings=settings)
