import errno
import gc
import json
import os
import shutil
from itertools import pairwise
from tempfile import TemporaryDirectory

import pytest
import torch
from transformers import AutoConfig

from gatebook import Case, UserError
from gatebook.builtin.weight_stream import cases, disk, findings, generated, mixture, routing, steps
from gatebook.builtin.weight_stream.floor import Sizes
from gatebook.builtin.weight_stream.gate import weight_stream
from gatebook.builtin.weight_stream.trace import COPY, DISK, SLOT, Trace, Transfer, Visit
from gatebook.measure.gate.discovery import gates_in
from gatebook_kernels.streaming.engine import Engine
from gatebook_kernels.streaming.skeleton import open_skeleton
from support.books import ROOT
from support.checkpoints import DEVICES, save_model
from support.gates import case_gate, clocked, run_draft, run_gate

CPU = torch.device("cpu")
SMALL = ["length=4", "batch=1"]


@pytest.fixture(scope="module", autouse=True)
def brief():
    """Nothing here is about speed, so nothing is warmed up or measured twice."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gatebook.measure.timing.schedule.settled", lambda times: True)
        patch.setattr("gatebook.measure.machine.ceilings.SAMPLES", 6)
        patch.setattr("gatebook.measure.machine.ceilings._MIB", 2**14)
        patch.setattr("gatebook.builtin.weight_stream.rules._speed_rules", lambda *_: ())
        patch.setitem(steps.STEPS, "generate", lambda model, ids: steps.generate(model, ids, 2))
        gc.freeze()  # The gate collects often, and walking all of transformers takes a while.
        yield
        gc.unfreeze()


@pytest.fixture(scope="module")
def untied(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("untied"), layers=3)


@pytest.fixture(scope="module")
def draft(untied):
    return run_draft(weight_stream, settings=[f"model={untied}", "slots=1", "material=0.99", *SMALL])


def case_of(record, **params):
    (case,) = (case for case in record.cases if case.matches(params))
    return case


def outcomes(record):
    return {rule.label: rule.outcome for rule in record.rules}


def test_every_study_runs_and_the_exact_rules_pass(draft):
    record = draft.record()
    assert [case.params["study"] for case in record.cases] == [
        "cold",
        "warm",
        "generate",
        "plans",
        "stalls",
        "audit",
    ]
    assert set(outcomes(record).values()) == {"pass"}
    assert not any(arm.wrong for case in record.cases for arm in case.arms)
    assert not [gap for gap in record.not_measured if gap.arm]
    assert case_of(record, study="audit").values["gradients_checked"].value > 0
    assert case_of(record, study="generate").arm("gatebook").metrics["tokens_per_second"].samples
    text = "\n".join(finding.text for finding in record.findings)
    assert "`model.embed_tokens` and `lm_head` share a slot" in text
    assert "threshold of 99%, that is not material" in text


def test_the_lower_bound_worked_out_on_paper(untied):
    layer, table = 4 * (2 * 48 * 48 + 2 * 16 * 48 + 3 * 100 * 48), 4 * 1001 * 48
    sizes = Sizes.of(AutoConfig.from_pretrained(untied), torch.float32)
    assert sizes.least_for_budget(table + layer, passes=2) == 4 * layer
    assert sizes.least_for_slots(1, tables=2, passes=2) == (6, 4 * layer + 2 * table)


@pytest.mark.parametrize(("study", "layers"), [("warm", 14), ("slots", 3)])
def test_needless_loads_fail_the_rules(tmp_path, monkeypatch, study, layers):
    enter = Engine._enter

    def forget(self, use):
        if use != self._ready and use.unit.is_layer and use.unit in self._held:
            self.settle()
            self.loader.drop(self._held.pop(use.unit).unit)
        enter(self, use)

    monkeypatch.setattr(Engine, "_enter", forget)
    monkeypatch.setattr("gatebook.builtin.weight_stream.gate.peers_of", lambda *_: ())
    folder = save_model(tmp_path, layers=layers, tied=True)
    found = outcomes(
        run_gate(weight_stream, settings=[f"model={folder}", f"studies={study}", "slots=1", *SMALL])
    )
    assert {outcome for label, outcome in found.items() if "lower bound" in label} == {"fail"}
    assert found["Logits that differ"] == "pass"


def test_an_engine_that_unmaps_nothing_breaks_its_budget(tmp_path, monkeypatch):
    monkeypatch.setattr("gatebook_kernels.streaming.extents.Extent.unmap", lambda self: None)
    monkeypatch.setattr("gatebook.builtin.weight_stream.gate.peers_of", lambda *_: ())
    settings = [f"model={save_model(tmp_path, layers=8, tied=True)}", "studies=warm", *SMALL]
    assert outcomes(run_gate(weight_stream, settings=settings))["Device memory against its budget"] == "fail"


@pytest.mark.parametrize(
    ("deeper", "still_waiting", "faster", "verdict"),
    [
        (10, 2, 1.2, "confirms that the shared slot"),
        (10, 2, 1.0, "points to the shared slot"),
        (10, 12, 1.2, "does not confirm"),  # The stall has only moved.
        (3, 2, 1.2, "does not confirm"),  # The queue was to blame.
    ],
)
def test_the_ablation_can_refute_the_explanation(deeper, still_waiting, faster, verdict):
    arms = {
        "shared": clocked(1, sharing_stall=10, stall=12),
        "deep-queue": clocked(1, sharing_stall=deeper, stall=12),
        "dedicated": clocked(1 / faster, sharing_stall=0, stall=still_waiting),
    }

    def ablation(results):
        (case,) = results.cases()
        yield findings.ablation(case, case)

    record = run_gate(case_gate(Case({}, arms=arms, rounds=6), findings=ablation))
    assert any(finding.text.startswith(f"The ablation {verdict}") for finding in record.findings)


@pytest.mark.parametrize(
    ("read", "held_by", "cause"), [((0, 13), None, DISK), ((0, 8), None, COPY), (None, "lm_head", SLOT)]
)
def test_a_stall_is_put_down_to_its_cause(read, held_by, cause):
    visit = Visit("layer", "forward", (10, 20), Transfer("layer", "slot 0", 1, read, (10, 14), held_by))
    assert (visit.stall, visit.cause) == (4, cause)


def test_the_trace_shows_the_head_holding_the_slot_that_the_embedding_waits_for(draft):
    events = json.loads(draft.attachments["trace.json"])["traceEvents"]
    lanes = {
        lane["args"]["name"]: [
            event for event in events if event["ph"] == "X" and event["tid"] == lane["tid"]
        ]
        for lane in events
        if lane["ph"] == "M"
    }
    for bars in lanes.values():
        assert all(first["ts"] + first["dur"] <= second["ts"] for first, second in pairwise(bars))
    stall = [bar for bar in lanes["compute"] if bar["cat"] == "stall" and "embed" in bar["name"]][-1]
    assert stall["args"] == {"cause": SLOT, "held_by": "lm_head"}
    assert [bar["name"] for bar in lanes["slot large"] if bar["ts"] < stall["ts"]][-1] == "lm_head"


def test_a_generated_checkpoint_has_a_tied_control_and_is_removed(tmp_path, monkeypatch):
    monkeypatch.setattr("gatebook.builtin.weight_stream.slots.PLANS", ("shared",))
    settings = ["studies=slots", "slot_step=forward", "layers=2", "slots=1", f"scratch={tmp_path}", *SMALL]
    record = run_gate(weight_stream, settings=settings)
    assert "random weights" in record.environment["model"]
    assert outcomes(record)["Tied control, stall at the start"] == record.verdict == "pass"
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="needs a tmpfs")
def test_a_checkpoint_in_memory_is_not_called_cold_and_a_peer_that_raises_is_not_measured(
    untied, monkeypatch
):
    monkeypatch.setattr(cases, "load_offloaded", lambda *_: 1 / 0)
    with TemporaryDirectory(dir="/dev/shm") as folder:
        shutil.copytree(untied, folder, dirs_exist_ok=True)
        record = run_gate(weight_stream, settings=[f"model={folder}", "studies=cold", *SMALL])
    assert record.environment["storage"] == "memory"
    assert next(check for check in record.checks if check.name == "cold").state == "void"
    assert any(finding.text.startswith("Not cold, because tmpfs") for finding in record.findings)
    assert [gap.arm for gap in record.not_measured if gap.arm] == ["accelerate"]


def test_one_spoilt_step_among_many_fails_the_gate(tmp_path, monkeypatch):
    folder, calls = save_model(tmp_path, layers=2, tied=True), []

    def spoil_the_ninth(model, ids):
        outcome = steps.forward(model, ids)
        calls.append(None)
        outcome.output[0, 0, 0] += len(calls) == 9
        return outcome

    monkeypatch.setitem(steps.STEPS, "forward", spoil_the_ninth)
    record = run_gate(
        weight_stream, settings=[f"model={folder}", "studies=slots", "slot_step=forward", *SMALL]
    )
    assert case_of(record, study="audit").values["logits_differing"].value == 1
    assert record.verdict == "fail"


@pytest.mark.gpu
def test_every_peer_is_measured_and_right_on_a_gpu(untied):
    record = run_gate(weight_stream, device="cuda", settings=[f"model={untied}", "studies=warm,generate"])
    assert len([arm for arm in case_of(record, study="warm").arms if not arm.wrong]) == 7
    assert not case_of(record, study="generate").arm("pinned").wrong


@pytest.fixture(scope="module")
def qwen(tmp_path_factory):
    shape = {"num_experts": 16, "num_experts_per_tok": 2, "moe_intermediate_size": 32, "head_dim": 8}
    return save_model(tmp_path_factory.mktemp("qwen"), "Qwen3Moe", layers=6, **shape)


@pytest.mark.parametrize("device", DEVICES)
def test_the_experts_study_counts_bytes_and_forecasts_the_hit_rate(qwen, device, monkeypatch):
    monkeypatch.setattr(mixture, "TOKENS", dict.fromkeys(mixture.TOKENS, 2) | {"gatebook": 5, "half": 5})
    monkeypatch.setattr(mixture, "COLD_TOKENS", 1)
    settings = [f"model={qwen}", "studies=experts", "length=12", "batch=1", "forecast=1kB,1MB"]
    draft = run_draft(weight_stream, device=device, settings=settings)
    record = draft.record()
    assert [case.params.get("step") for case in record.cases] == [
        "token",
        "forecast",
        "forward",
        "train",
        "cold",
        None,
    ]
    assert {
        outcome for label, outcome in outcomes(record).items() if "bytes" in label or "differ" in label
    } == {"pass"}
    assert not [gap for gap in record.not_measured if gap.arm == "accelerate"]
    tokens = case_of(record, step="token")
    ours, whole = (results_of(tokens.arm(name)) for name in ("gatebook", "whole"))
    assert ours["needed_bytes"] == 6 * 2 * 3 * 32 * 48 * 4 < whole["loaded_bytes"] / 4
    forecast = case_of(record, step="forecast").values["forecast_hit_rate"].value
    assert forecast == pytest.approx(ours["hit_rate"], abs=0.05)
    assert "| 0 MB | | | No forecast |" in record.sections[0].text
    bars = json.loads(draft.attachments["experts-trace.json"])["traceEvents"]
    assert sum(bar["name"].endswith(", 2 experts") and "hits" in bar["args"] for bar in bars) == 2 * 6


def results_of(arm):
    return {name: one.samples[-1] if one.samples else one.value for name, one in arm.metrics.items()}


@pytest.mark.parametrize("pause", [0.0, 0.3])
def test_the_forecast_prices_each_miss_as_the_trace_did(qwen, pause):
    """A layer takes 1 ms and 2 ms a miss. Every token has the same experts, so only the first misses."""
    layout, clock, tokens = open_skeleton(qwen).layout, 0.0, []
    for number in range(10):
        tokens.append(Trace([]))
        for index, layer in enumerate(layout.mixtures):
            clock += pause * ((number, index) == (4, 1))  # of the host, in the traced call only
            span = clock, (clock := clock + 0.001 + 0.002 * (index % 3))
            tokens[-1].visits.append(Visit(layer.name, "inference", span, None, [0, 1], index % 3))
    estimate = routing.forecast(layout, tokens, (clock - pause) / 10, 700_000)
    assert estimate.hit_rate == pytest.approx(0.9)
    assert estimate.seconds == pytest.approx(6 * (0.001 + 0.002 * 2 / 10))


def test_the_experts_study_refuses_a_dense_model(untied):
    with pytest.raises(UserError, match="needs a mixture"):
        run_gate(weight_stream, settings=[f"model={untied}", "studies=experts"])


def test_the_large_model_gate_in_miniature():
    assert run_gate(*gates_in(ROOT / "gates/large_model.py").values()).verdict == "pass"


def test_too_little_disk_is_noticed_before_writing(tmp_path):
    with pytest.raises(UserError, match=r"needs [\d,]+ MB and .* MB free"):
        generated.generate_checkpoint(tmp_path, generated.Shape(10**12, 256, 1, torch.float32), CPU)
    assert not list(tmp_path.iterdir())


def test_a_disk_that_fills_while_writing(tmp_path, monkeypatch):
    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(generated, "save_file", full)
    with pytest.raises(UserError, match="No space left"):
        generated.generate_checkpoint(tmp_path, generated.Shape(1, 256, 8, torch.float32), CPU)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["model=./absent"], "absent is not a folder"),
        (["model=x", "layers=2"], "generated checkpoint"),
        (["scratch=/absent/folder"], "Cannot write in"),
        (["length=2"], "length=2"),
        (["rounds=5"], "rounds=5"),
    ],
)
def test_bad_options_are_user_errors(settings, message):
    with pytest.raises(UserError, match=message):
        run_gate(weight_stream, settings=settings)


@pytest.mark.parametrize(
    ("node", "files", "guest", "kind"),
    [
        ("virtio1/block/vda", {}, False, "virtual disk (virtio)"),
        ("nvme0/nvme0n1", {"device/model": "Samsung SSD 990"}, False, "NVMe (Samsung SSD 990)"),
        ("nvme0/nvme0n1", {"device/model": "Some Disk"}, True, "virtual disk (Some Disk)"),
        ("nvme0/nvme0n1", {"device/model": "Amazon Elastic Block Store"}, False, "virtual disk (Amazon"),
        ("nvme0/nvme0n1", {"device/transport": "tcp"}, False, "network disk"),
        ("ata1/sda", {"device/model": "", "queue/rotational": "1"}, False, "hard disk"),
        ("loop3", {}, False, "virtual disk (loop)"),
    ],
)
def test_a_virtual_disk_is_not_called_nvme(tmp_path_factory, node, files, guest, kind):
    root = tmp_path_factory.mktemp("sys")
    for name, text in {"part1/partition": "1", **files}.items():
        (root / node / name).parent.mkdir(parents=True, exist_ok=True)
        (root / node / name).write_text(text)
    (root / "dm-0/slaves").mkdir(parents=True)
    (root / "dm-0/slaves/part1").symlink_to(root / node / "part1")
    assert disk.device_kind(root / node / "part1", in_virtual_machine=guest).startswith(kind)
    assert kind in disk.device_kind(root / "dm-0", in_virtual_machine=guest)
