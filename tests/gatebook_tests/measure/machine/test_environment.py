import pytest

from gatebook.measure.machine import cgroup, environment
from gatebook.measure.machine.environment import cpu_name_in


def arm(*parts, head=""):
    """/proc/cpuinfo in the layout of arch/arm64/kernel/cpuinfo.c."""
    core = "processor\t: {}\n{}CPU implementer\t: 0x41\nCPU architecture: 8\nCPU part\t: {}\n\n"
    return "".join(core.format(number, head, part) for number, part in enumerate(parts))


@pytest.mark.parametrize(
    ("cpuinfo", "lscpu", "name"),
    [
        ("cpu family\t: 25\nmodel name\t: AMD EPYC  7763\n", None, "AMD EPYC 7763"),
        (
            arm("0xd0c", "0xd0c"),
            "Vendor ID:  ARM\n  Model name:   Neoverse-N1\n    BIOS Model name: virt\n",
            "Neoverse-N1",
        ),
        (arm("0xd40"), None, "Arm 0x41:0xd40"),
        (arm("0xd4f"), "Model name: -\n", "Arm 0x41:0xd4f"),
        (
            arm("0xd05", "0xd0b"),
            "Model name: Cortex-A55\nModel name: Cortex-A76\n",
            "Cortex-A55 + Cortex-A76",
        ),
        (arm("0xd08", head="model name\t: ARMv8 Processor rev 3 (v8l)\n"), None, "Arm 0x41:0xd08"),
        ("processor\t: 0\ncpu\t\t: POWER9, altivec supported\n", None, "POWER9, altivec supported"),
        ("", None, None),
    ],
)
def test_different_chips_get_different_names(cpuinfo, lscpu, name):
    assert cpu_name_in(cpuinfo, lambda: lscpu) == name


def test_a_containers_quota_is_a_fact(monkeypatch, tmp_path):
    monkeypatch.setattr(cgroup, "quota", lambda: cgroup.Quota(1.5, tmp_path))
    assert environment.describe({}, None)["cpu_quota"] == 1.5
