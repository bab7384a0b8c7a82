import json
import os
import re
import shutil
from tempfile import TemporaryDirectory

import psutil
import pytest

from gatebook import Case, UserError
from gatebook.builtin.weight_stream import disk as _stream_disk
from gatebook.builtin.weight_stream.findings import _ablation
from gatebook.builtin.weight_stream.gate import rules, weight_stream
from gatebook_kernels.streaming._model import StreamedModel
from support.checkpoints import save_model
from support.gates import case_gate, clocked, run_draft, run_gate


@pytest.fixture(scope="module")
def untied(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("untied"), layers=3)


@pytest.fixture(scope="module")
def draft(untied):
    return run_draft(weight_stream, settings=[f"model={untied.folder}", "slots=1", "material=0.99"])


def case_of(record, **params):
    (case,) = (case for case in record.cases if case.matches(params))
    return case


def test_every_study_runs_and_the_exact_rules_pass(draft):
    record = draft.record()
    assert [case.params["study"] for case in record.cases] == [
        *("warm", "plans", "stalls", "stalls", "cold", "audit")
    ]
    assert {rule.outcome for rule in record.rules} == {"pass"}
    assert not any(arm.wrong for case in record.cases for arm in case.arms)
    assert case_of(record, study="audit").values["gradients_checked"].value > 0
    assert {"file_system", "storage"} <= record.environment.keys()


def test_the_record_says_which_reads_ran(draft, untied):
    record = draft.record()
    assert (
        case_of(record, study="warm").arm("gatebook").metrics["cached_bytes"].value == untied.streamed_bytes
    )
    if next(check for check in record.checks if check.name == "cold").state == "ok":
        assert case_of(record, study="cold").arm("gatebook").metrics["cached_bytes"].value == 0
        assert next(check for check in record.checks if check.name == "touched").state != "void"


def test_findings_name_the_pair_the_bytes_the_ruling_and_the_remedies(draft, untied):
    text = "\n".join(finding.text for finding in draft.record().findings)
    size = f"{untied.table.nbytes / 1e3:.0f} kB"
    assert re.search(f"embed_tokens.weight` and `lm_head.weight` share one slot.*copying {size} again", text)
    assert "threshold of 99%, that is not material" in text
    assert re.search(rf"`dedicated` \(a slot each\) costs {size[:2]}\d kB more memory", text)
    assert "with its head tied: one tensor keeps the large slot, and a step starts with no stall" in text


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
        yield _ablation(case, case)

    record = run_gate(case_gate(Case({}, arms=arms, rounds=6), findings=ablation))
    assert any(finding.text.startswith(f"The ablation {verdict}") for finding in record.findings)


def test_the_trace_is_attached_with_its_stalls(draft):
    events = json.loads(draft.attachments["trace.json"])["traceEvents"]
    first = next(event for event in events if event.get("cat") == "stall")
    assert (first["name"], first["args"]["cause"]) == ("model.embed_tokens.weight", "waiting for a slot")


def test_a_generated_checkpoint_is_labelled_trained_on_and_removed(tmp_path):
    settings = ["step=train", "studies=warm", "tied=true", "layers=1", "length=3", f"scratch={tmp_path}"]
    record = run_gate(weight_stream, settings=settings)
    assert "random weights" in record.environment["model"]
    assert record.verdict == "pass"
    assert [gap.arm for gap in record.not_measured if gap.arm] == ["accelerate"]
    assert any("compare the model with itself" in gap.reason for gap in record.not_measured)
    assert not list(tmp_path.iterdir())


def test_warm_is_unknown_where_disk_reads_are_not_counted(untied, monkeypatch):
    monkeypatch.delattr(psutil.Process, "io_counters", raising=False)
    record = run_gate(weight_stream, settings=[f"model={untied.folder}", "studies=warm"])
    assert [check.state for check in record.checks if check.name == "warm"] == ["unknown"]


@pytest.mark.skipif(not os.access("/dev/shm", os.W_OK), reason="needs a tmpfs")
def test_a_checkpoint_in_memory_is_not_called_cold(untied):
    with TemporaryDirectory(dir="/dev/shm") as folder:
        shutil.copytree(untied.folder, folder, dirs_exist_ok=True)
        record = run_gate(weight_stream, settings=[f"model={folder}", "studies=cold"])
    assert record.environment["storage"] == "memory"
    assert next(check for check in record.checks if check.name == "cold").state == "void"
    assert any(finding.text.startswith("Not cold, because tmpfs") for finding in record.findings)


def test_one_spoilt_step_among_many_fails_the_gate(tmp_path, monkeypatch):
    checkpoint, forward, calls = save_model(tmp_path, layers=2, tied=True), StreamedModel.forward, []

    def spoil_the_ninth(self, ids):
        logits = forward(self, ids)
        calls.append(None)
        logits[0, 0, 0] += len(calls) == 9
        return logits

    monkeypatch.setattr(StreamedModel, "forward", spoil_the_ninth)
    settings = [f"model={checkpoint.folder}", "studies=slots", "slot_step=forward"]
    record = run_gate(weight_stream, settings=settings)
    assert case_of(record, study="audit").values["logits_differing"].value == 1
    assert record.verdict == "fail"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (["model=./absent"], "absent is not a folder"),
        (["model=x", "layers=2"], "generated checkpoint"),
        (["scratch=/absent/folder"], "Cannot write in"),
        (["length=2"], "length=2"),
        (["rounds=5"], "rounds=5"),
        (["read_ahead=99999999999", "layers=1"], "smaller read-ahead"),
    ],
)
def test_bad_options_are_user_errors(settings, message):
    with pytest.raises(UserError, match=message):
        run_gate(weight_stream, settings=settings)


def test_gpu_rules_follow_the_studies_and_the_step():
    def peers(studies, step):
        return {(rule.where["study"], rule.over) for rule in rules("cuda", studies, step, step) if rule.arm}

    assert peers(("cold",), "forward") == {("cold", "disk"), ("cold", "mmap"), ("cold", "accelerate")}
    assert peers(("warm",), "train") == {("warm", "mmap")}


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
    assert _stream_disk.device_kind(root / node / "part1", in_virtual_machine=guest).startswith(kind)
    assert kind in _stream_disk.device_kind(root / "dm-0", in_virtual_machine=guest)
