import mmap
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from gatebook import Case, share
from gatebook.measure import page_cache, sensors
from gatebook.measure.environment import scrub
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
        watch = sensors.Watch(gpu=False, disk=False)
        time.sleep(0.5)
        assert [check.state for check in watch.checks()] == ["void"]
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
    assert scrub(text, Path("/data/book")) == (stored or text)
