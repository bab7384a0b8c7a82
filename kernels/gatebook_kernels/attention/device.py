"""What the kernels need to know of a device. Needs torch only."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache
from importlib import import_module

import torch

from .inputs import interpreting


@dataclass(frozen=True)
class Chip:
    architecture: str  # "sm_90", "gfx1100", or "cpu"
    name: str
    processors: int
    l2_bytes: int


@cache
def chip(device: torch.device) -> Chip:
    if device.type != "cuda":
        # The interpreter has no chip. A tiny one makes small inputs take the schedules that large ones do.
        return Chip("cpu", "Triton interpreter", processors=4, l2_bytes=2**18)
    found = torch.cuda.get_device_properties(device)
    architecture = found.gcnArchName.split(":")[0] if torch.version.hip else f"sm_{found.major}{found.minor}"
    return Chip(architecture, found.name, found.multi_processor_count, found.L2_cache_size)


def runs_hopper(device: torch.device) -> bool:
    """Whether the Gluon kernels can run on `device`: it is a Hopper GPU and this Triton has their API."""
    return chip(device).architecture == "sm_90" and not interpreting() and _has_gluon()


def selected(device: torch.device) -> AbstractContextManager[object]:
    """Triton launches on the current GPU, whichever one holds the tensors; launch inside this."""
    return torch.cuda.device(device) if device.type == "cuda" else nullcontext()


@cache
def _has_gluon() -> bool:
    try:
        import_module(".hopper.gluon", __package__)
    except (ImportError, AttributeError):
        return False
    return True


def runs_fp8(device: torch.device) -> bool:
    """Whether this is a GPU for which Triton builds e4m3 kernels: NVIDIA's from Ada on, AMD's from MI300."""
    if device.type != "cuda":
        return False
    architecture = chip(device).architecture
    if architecture.startswith("sm_"):
        return int(architecture[3:]) >= 89
    return architecture.startswith(("gfx942", "gfx95", "gfx12"))
