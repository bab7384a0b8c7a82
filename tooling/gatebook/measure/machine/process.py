"""What only the measured process knows: its device, its Python and the modules that it has loaded."""

import inspect
import os
import re
import sys
from collections.abc import Iterator
from importlib import util
from typing import Any

from ...errors import UserError

LIBRARIES = ("torch", "triton", "numpy", "transformers", "accelerate")
_BEARS_ON_SPEED = re.compile(
    r"(OMP|GOMP|KMP|MKL|OPENBLAS|BLIS|NUMEXPR|NUMBA|ONEDNN|DNNL|ATEN|MALLOC|MIMALLOC|TCMALLOC|CUDA|CUBLAS|CUBLASLT"
    r"|CUDNN|NCCL|NVSHMEM|HIP|HSA|RCCL|TRITON|TORCH|PYTORCH|TORCHINDUCTOR|TORCHDYNAMO|XLA|JAX)_\w+"
    r"|\w+_(NUM|MAX|MAXIMUM)_THREADS|LD_PRELOAD|GLIBC_TUNABLES|NVIDIA_TF32_OVERRIDE|TOKENIZERS_PARALLELISM"
    r"|PYTHON(MALLOC|OPTIMIZE|DEVMODE|TRACEMALLOC|_GIL|_JIT)|GO(MAXPROCS|GC|MEMLIMIT|AMD64)|RUSTFLAGS"
)
_NAMES_A_PLACE = re.compile(
    r"_(DIR|PATH|HOME|ROOT|FILE|ADDR|HOST|HOSTNAME|PORT|URL|ID|BACKEND_TARGET)$|^KMP_REG"
)

launched: set[tuple[str, str]] = set()  # the name and file of each module that the gate's commands loaded


def usable_cores() -> list[int]:
    return (
        sorted(os.sched_getaffinity(0))
        if hasattr(os, "sched_getaffinity")
        else list(range(os.cpu_count() or 1))
    )


def choose_device(asked: str | None, gate_takes_device: bool) -> str:
    programs = (f"{folder}/nvidia-smi" for folder in os.get_exec_path())
    if asked == "cpu" or (asked is None and not (gate_takes_device and any(map(os.path.isfile, programs)))):
        return "cpu"
    if util.find_spec("torch") is None:
        why = "torch is not installed"
    else:
        import torch

        if torch.cuda.is_available():
            torch.zeros(1, device="cuda")  # starts CUDA now, while other workers load too
            return "cuda"
        why = "torch finds no GPU on this machine"
    if asked:
        raise UserError(f"--device cuda: {why}. Use --device cpu, or run on a machine with a CUDA GPU.")
    return "cpu"


def _gpu() -> Any:
    cuda = sys.modules["torch"].cuda
    return cuda.get_device_properties(cuda.current_device())


def gpu_uuid() -> str:
    return str(_gpu().uuid)


def facts(device: str) -> dict[str, Any]:
    """Libraries count only if the gate has loaded them."""
    found: dict[str, Any] = {"cores": len(usable_cores()), "python": sys.version.split()[0]}
    if device == "cuda":
        torch, gpu = sys.modules["torch"], _gpu()
        found |= {
            "device": gpu.name,
            "cache_bytes": gpu.L2_cache_size,
            "gpu_memory_bytes": gpu.total_memory,
            "compute_capability": f"{gpu.major}.{gpu.minor}",
            "cuda": torch.version.cuda,
            "cudnn": torch.backends.cudnn.version(),
        }
    versions = {name: getattr(sys.modules.get(name), "__version__", None) for name in LIBRARIES}
    found |= {name: str(version) for name, version in versions.items() if version}
    if "torch" in found:
        found["torch_threads"] = sys.modules["torch"].get_num_threads()
    return found


def variables() -> dict[str, str]:
    """The environment variables that bear on speed."""
    names = sorted(filter(_BEARS_ON_SPEED.fullmatch, os.environ))
    return {name: os.environ[name] for name in names if not _NAMES_A_PLACE.search(name)}


def modules() -> Iterator[tuple[str, str, bool]]:
    """Each loaded module's name and file, and whether it is a test."""
    for name, module in list(sys.modules.items()):
        names = vars(module) if inspect.ismodule(module) else {}
        file = names.get("__file__")
        if isinstance(file, str) and name not in ("__main__", "__mp_main__", "sitecustomize"):
            yield name, os.path.abspath(file), "@pytest_ar" in names or name.endswith("conftest")  # noqa: PTH100
