"""One query token against a KV cache: a published claim, and our own kernels for the CPU and for GPUs."""

import re
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from itertools import product
from typing import Any

from pydantic import PositiveInt

from gatebook import Case, Environment, NotMeasured, UserError, bound, gate, share, speedup

from ..attention.peers import about_fa4, fa4_version
from ..attention.shared import use_interpreter
from .findings import TARGET_KEYS, findings

# Batch and keys, by device and by whether the run is quick.
SHAPES = {
    ("cpu", False): [(1, keys) for keys in (64, 128, 256, 512, 1024, 2048, 8192, 32768)],
    ("cpu", True): [(1, keys) for keys in (64, 512, 2048)],
    ("cuda", False): [(1, 1024), (1, 8192), (1, 131072), (16, 8192), (64, 4096)],
    ("cuda", True): [(1, 1024), (16, 8192)],
}
# These place the claim's crossover, and by default are run only in fp32 on the first number of threads.
CROSSOVER_KEYS = (128, 256, 512, 2048)
UNGROUPED_KEYS = 1024
CPU_DTYPES = ("float32", "bfloat16")
BANDWIDTH_BOUND_MB = 256


def _sizes(shapes: list[str] | None, device: str, quick: bool) -> list[tuple[int, int]]:
    if shapes is None:
        return SHAPES[device, quick]
    sizes = []
    for text in shapes:
        if not (found := re.fullmatch(r"([1-9][0-9]*)x([1-9][0-9]*)", text)):
            raise UserError(f"--set shapes: {text!r} is not BATCHxKEYS. Write, for example, 1x1024,16x8192.")
        sizes.append((int(found[1]), int(found[2])))
    return list(dict.fromkeys(sizes))


def _kv_mb(batch: int, keys: int, kv_heads: int, head_dim: int) -> int:
    """K and V together in bf16, rounded up."""
    return -(-batch * keys * kv_heads * head_dim * 2 * 2 // 10**6)


def _cpu_speeds(long: list[int], grouped: dict[str, Any] | None) -> Iterator[Any]:
    ours = partial(speedup, "gatebook")
    yield ours(over="flash", at_least=1, where={"dtype": list(CPU_DTYPES)}, label="Never slower than SDPA")
    if grouped:
        label = "Grouped heads, against PyTorch's flash"
        yield ours(over="flash", at_least=1.5, where=grouped, across="geomean", label=label)
    if grouped and long:
        label = "Long caches, against flash with heads folded"
        yield ours(over="flash-folded", at_least=2, where=grouped | {"keys": long}, label=label)
    for dtype in CPU_DTYPES if long else ():
        label = f"Long caches in {dtype}, within 1.5× of reading K and V"
        yield ours(over="read", at_least=1 / 1.5, where={"dtype": dtype, "keys": long}, label=label)


def rules(
    device: str, quick: bool, shapes: list[str] | None, heads: int, kv_heads: int, head_dim: int
) -> list[Any]:
    accurate = partial(
        bound, "error_over_eager", arm="gatebook", at_most=2, label="Error, against eager PyTorch's"
    )
    if device == "cpu":
        checked = [{"dtype": "bfloat16"}, *([{"kernel": "interpreted"}] if find_spec("triton") else [])]
        long = sorted({keys for _, keys in _sizes(shapes, device, quick) if keys >= TARGET_KEYS})
        return [
            *_cpu_speeds(long, {"kv_heads": kv_heads} if heads != kv_heads else None),
            *(accurate(where=where) for where in checked),
        ]
    megabytes = {_kv_mb(*size, kv_heads, head_dim) for size in _sizes(shapes, device, quick)}
    large = sorted(mb for mb in megabytes if mb > BANDWIDTH_BOUND_MB)
    ahead = partial(speedup, "gatebook", at_least=1.05, across="geomean")
    reads = partial(
        share, "gatebook", of="memory", at_least=0.95, label="Large caches, share of the bandwidth"
    )
    return [
        ahead(over="cudnn", label="Against cuDNN"),
        *([reads(where={"kv_mb": large})] if large else []),
        accurate(),
        *([ahead(over="fa4", label="Against FlashAttention 4")] if fa4_version() else []),
    ]


@gate(
    "For one query token against a KV cache, do two plain GEMMs beat flash attention, and is ours faster?",
    title="Decode attention",
    rules=rules,
    findings=findings,
    needs=["torch", "llvmlite"],
)
def decode_attention(
    device: str,
    quick: bool,
    shapes: list[str] | None = None,
    heads: PositiveInt = 32,
    kv_heads: PositiveInt = 8,
    head_dim: PositiveInt = 128,
    threads: list[PositiveInt] | None = None,
) -> Iterator[Case | Environment | NotMeasured]:
    sizes = _sizes(shapes, device, quick)
    if heads % kv_heads:
        raise UserError(
            f"{heads} heads do not divide among {kv_heads} KV heads. Make heads a multiple of kv_heads."
        )
    if device == "cuda" and head_dim not in (64, 128):
        raise UserError(f"--set head_dim={head_dim}: the GPU kernel takes 64 or 128.")
    if device == "cpu":
        use_interpreter()

    import torch

    from .arms import Shape, cuda_case, interpreter_case
    from .cpu import cpu_cases

    torch.manual_seed(0)
    if device == "cuda":
        yield Environment({"dtype": "bfloat16"})
        yield about_fa4()
        for size in sizes:
            yield cuda_case(Shape(*size, heads, kv_heads, head_dim), _kv_mb(*size, kv_heads, head_dim))
        yield NotMeasured("Launch cost on the host: calls are replayed from CUDA graphs.")
        yield NotMeasured("Batches whose requests differ in length, and paged caches.")
        return

    counts = list(dict.fromkeys(threads or (1, 2)))
    yield Environment({"instructions": torch.backends.cpu.get_cpu_capability()})
    for dtype, layout, size in product(CPU_DTYPES, ("BHSD", "BSHD"), sizes):
        between = shapes is None and not quick and size[1] in CROSSOVER_KEYS
        if dtype == "float32" or not between:
            shape = Shape(*size, heads, kv_heads, head_dim, layout)
            yield from cpu_cases(shape, dtype, counts[:1] if between else counts)
    if heads != kv_heads:
        keys = min(UNGROUPED_KEYS, max(keys for _, keys in sizes))
        yield from cpu_cases(Shape(1, keys, heads, heads, head_dim), "float32", counts[:1])
    if find_spec("triton"):
        yield interpreter_case()
        yield NotMeasured("The speed of the Triton kernel: it was only checked, in the interpreter.")
    else:
        yield NotMeasured("The Triton kernel: Triton is not installed.")
