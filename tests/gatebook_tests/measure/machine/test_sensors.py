import mmap
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace as Reading

import psutil
import pytest

from gatebook import Case, share
from gatebook.measure.machine import cgroup, clock, page_cache, sensors
from gatebook.measure.machine.environment import without_paths
from gatebook.measure.timing import timers
from support.gates import case_gate, run_gate


@pytest.mark.parametrize(
    ("seconds", "own", "foreign", "cores", "state"),
    [
        (1, 1, 0.1, 2, "ok"),
        (1, 1, 1, 2, "void"),
        (1, 1, 4, 64, "ok"),
        (1, 56, 8, 64, "void"),
        (0.01, 1, 0, 2, "unknown"),
    ],
)
def test_cpu_load(seconds, own, foreign, cores, state):
    assert sensors.cpu_check(seconds, own, foreign, cores).state == state


def test_real_foreign_load_is_seen():
    spin = "timeout 20 sh -c 'while :; do :; done' >/dev/null 2>&1 & echo $!"
    pids = [int(subprocess.check_output(spin, shell=True)) for _ in sensors.usable_cores()[:64]]
    try:
        watch = sensors.Watch(gpu=None, disk=False)
        with watch.spell():
            time.sleep(0.5)
        load = watch.checks()[0]
        assert (load.state, load.margin) == ("void", sensors.PAIRED_MARGIN)
    finally:
        for pid in pids:
            psutil.Process(pid).terminate()


def test_disk_load():
    assert [sensors.disk_check(10**9, total).state for total in (10**9, 2 * 10**9, None, 0)] == [
        "ok",
        "void",
        "unknown",
        "unknown",
    ]


def tree(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("links", "read"),
    [
        (["sda/sda1/dev"], {"sda": 100, "sda1": 100}),
        (  # LVM on LUKS on one partition, and 10 bytes straight from the other
            ["nvme0n1/nvme0n1p2/holders/dm-0", "nvme0n1/nvme0n1p1/dev", "dm-0/holders/dm-1", "dm-1/dev"],
            {"nvme0n1": 100, "nvme0n1p1": 10, "nvme0n1p2": 90, "dm-0": 90, "dm-1": 90},
        ),
        (["sda/holders/md0", "sdb/holders/md0", "md0/dev"], {"sda": 100, "sdb": 100, "md0": 100}),  # a mirror
        (["loop0/dev", "zram0/dev", "vda/dev"], {"loop0": 100, "zram0": 7, "vda": 100}),
        (["nvme0c0n1/hidden", "nvme0n1/dev"], {"nvme0c0n1": 100, "nvme0n1": 100}),
    ],
    ids=["partition", "lvm-luks", "raid", "loop", "multipath"],
)
def test_a_request_counts_once_however_many_layers_it_passes(tmp_path, links, read):
    counters = {name: Reading(read_bytes=count, write_bytes=0) for name, count in read.items()}
    assert sensors.disk_bytes(counters, tree(tmp_path, dict.fromkeys(links, "1"))) == 100


@pytest.mark.parametrize(
    "files",
    [
        {
            "proc/self/cgroup": "0::/\n",
            "sys/fs/cgroup/cpu.max": "50000 100000\n",
            "sys/fs/cgroup/cpu.stat": "",
        },
        {  # the pod's limit, above a container with none
            "proc/self/cgroup": "0::/pod/app\n",
            "sys/fs/cgroup/pod/app/cpu.max": "max 100000\n",
            "sys/fs/cgroup/pod/cpu.max": "50000 100000\n",
            "sys/fs/cgroup/pod/cpu.stat": "",
        },
        {  # version 1, where the host's path is named and the container's group is mounted as the top
            "proc/self/cgroup": "5:cpuset:/docker/4f\n4:cpu,cpuacct:/docker/4f\n",
            "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": "50000\n",
            "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": "100000\n",
            "sys/fs/cgroup/cpu,cpuacct/cpu.stat": "",
        },
    ],
)
def test_a_containers_quota_and_throttling(tmp_path, monkeypatch, files):
    quota = cgroup.quota(tree(tmp_path, files))
    monkeypatch.setattr(cgroup, "quota", lambda: quota)
    (quota.folder / "cpu.stat").write_text("nr_periods 8006\nnr_throttled 675\n")
    watch = sensors.Watch(gpu=None, disk=False)
    with watch.spell():
        pass
    assert watch.checks()[1].state == "ok"
    with watch.spell():
        (quota.folder / "cpu.stat").write_text("nr_periods 8016\nnr_throttled 682\n")
    assert "paused 7 times for passing its quota of 0.5 cores" in watch.checks()[1].detail


def test_no_quota(tmp_path):
    assert cgroup.quota(tmp_path) is None
    files = {"proc/self/cgroup": "1:cpu:/\n", "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1\n"}
    assert cgroup.quota(tree(tmp_path, files | {"sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000"})) is None


def test_windows_has_no_nice():
    assert sensors.busy_seconds([Reading(user=2.0, system=1.0, idle=9.0, interrupt=0.0, dpc=0.0)]) == 3


def test_another_torchrun_job_with_the_same_run_id_is_not_ours(monkeypatch):
    def process(pid, environment, **family):
        return Reading(pid=pid, environ=lambda: environment, **family)

    rank = {"TORCHELASTIC_RUN_ID": "none"}
    ours, other_job = [process(pid, rank) for pid in (11, 12)], process(21, rank)
    agent = process(10, {}, children=lambda recursive: ours)
    shell = process(1, {}, children=lambda recursive: [agent, *ours, other_job])
    monkeypatch.setenv("TORCHELASTIC_RUN_ID", "none")
    monkeypatch.setattr(psutil, "Process", lambda: process(13, rank, parents=lambda: [ours[0], agent, shell]))
    assert [each.pid for each in sensors._our_processes()] == [10, 11, 12]


def test_a_mig_device_is_unknown_and_asks_for_no_package(monkeypatch):
    def refuse(*arguments):
        raise LookupError("Not Supported")

    library = Reading(
        NVMLError=LookupError,
        NVML_CLOCK_SM=1,
        nvmlInit=lambda: None,
        nvmlDeviceGetHandleByUUID={"MIG-fe59": "handle"}.__getitem__,
        nvmlDeviceGetMaxClockInfo=refuse,
        nvmlDeviceGetComputeRunningProcesses=lambda handle: [Reading(pid=5)],
    )
    monkeypatch.setitem(sys.modules, "pynvml", library)
    monkeypatch.setattr(sensors, "nvml", sensors.nvml.__wrapped__)
    watch = sensors.Watch(gpu="fe59", disk=False)
    with watch.spell():
        watch.poll(1)
    gpu_clock, shared = watch.checks()[-2:]
    assert (gpu_clock.state, "Install" in gpu_clock.detail, shared.state) == ("unknown", False, "ok")
    monkeypatch.setitem(sys.modules, "pynvml", None)
    assert "Install nvidia-ml-py" in watch.checks()[-2].detail


@pytest.mark.parametrize(
    ("usual", "wall", "after", "counted"),
    [
        ((1, 1), 13, clock.Usage(1, 1, 0, 1), 1),
        ((1, 1), 13, clock.Usage(1, 1, 1, 1), 13),
        ((1, 1), 13, clock.Usage(1, 9, 0, 1), 13),
        ((5, 5), 5, clock.Usage(2, 2, 0, 1), 5),
    ],
    ids=["preempted", "slept", "threads", "spun-to-a-deadline"],
)
def test_other_processes_turns_are_taken_out_only_where_that_is_safe(usual, wall, after, counted):
    preemption, start = clock.Preemption(), clock.Usage(0, 0, 0, 0)
    for _ in range(3):
        assert preemption.net("a", usual[0], 1, start, clock.Usage(usual[1], usual[1], 0, 0)) == usual[0]
    assert preemption.net("a", wall, 1, start, after) == counted


def test_no_arm_has_turns_taken_out_if_another_sleeps():
    preemption, start = clock.Preemption(), clock.Usage(0, 0, 0, 0)
    preemption.net("sleeps", 5, 1, start, clock.Usage(1, 1, 1, 1))
    assert preemption.net("computes", 13, 1, start, clock.Usage(1, 1, 0, 1)) == 13


def test_a_turn_that_the_arm_gave_away_is_not_taken_out():
    start, answered = clock.Usage(0, 0, 0, 0), clock.Usage(30e-6, 30e-6, 0, 1)
    by_a_server = clock.Preemption()
    assert [by_a_server.net("asks", 5e-3, 1, start, answered) for _ in range(8)][4:] == [5e-3] * 4
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE):
        assert timers.WallTimer("warm").preemption.net("asks", 5e-3, 1, start, answered) == 5e-3


def test_the_gpus_state():
    def states(*readings):
        return [check.state for check in sensors.gpu_checks(*readings)]

    assert states([0.75, 1.0], 1) == ["ok", "ok"]
    assert states([0.2, 0.2, 1.0], 2) == ["void", "void"]
    assert states([], None) == states([], 0) == ["unknown", "unknown"]


@pytest.fixture
def on_disk(tmp_path):
    path = tmp_path / "data"
    path.write_bytes(b"x" * 2**22)
    page_cache.evict(path)
    if page_cache.cached_pages(path) != (0, 2**22 // mmap.PAGESIZE):
        pytest.skip("the temporary folder is not on a disk")
    return path


def cold_state(path, **definition):
    record = run_gate(case_gate(Case({}, {"read": path.read_bytes}, cold=[path], rounds=6, **definition)))
    return next(check.state for check in record.checks if check.name == "cold")


def test_a_cold_file_is_evicted_before_every_call(on_disk):
    assert cold_state(on_disk) == "ok"


def test_a_cold_file_that_stays_cached_is_void(on_disk):
    with on_disk.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as mapped:
        mapped.read()
        assert cold_state(on_disk) == "void"


def test_ceilings_are_measured_or_listed_as_not_measured(on_disk):
    case = Case({}, {"read": on_disk.read_bytes}, cold=[on_disk], bytes_moved=2**22, rounds=6)
    rules = [share("read", of=name, at_least=0.5) for name in ("memory", "host-to-device")]
    record = run_gate(case_gate(case, rules=rules))
    assert sorted(record.ceilings) == ["disk", "memory"]
    assert [gap.reason for gap in record.not_measured] == ["The host-to-device ceiling: it needs a GPU."]


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("/data/book/gates/a.py", "gates/a.py"),
        ("cannot open '/home/ada/models/x.bin': gone", "cannot open '…/x.bin': gone"),
        (r"C:\Users\ada\x.bin", "…/x.bin"),
        ("HuggingFaceTB/SmolLM2-135M at 3 GB/s, see https://example.org/a/b", None),
    ],
)
def test_paths_are_not_stored(text, stored):
    assert without_paths(text, Path("/data/book")) == (stored or text)
