"""The weight-stream gate's cold, warm and audit cases."""

import gc
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor

from gatebook import Arm, Case, CaseResults, Check, Environment, Metric, NotMeasured, Report, Unsupported
from gatebook_kernels.streaming._peers import MappedModel, load_offloaded
from gatebook_kernels.streaming._predict import predict

from .bench import Audited, Bench
from .disk import describe_storage


def describe(bench: Bench, model: str | None) -> Iterator[Environment | NotMeasured]:
    checkpoint = bench.checkpoint
    storage = describe_storage(checkpoint.table.file)
    yield Environment(
        {
            "model": "generated, Llama-shaped, random weights" if model is None else model,
            "model_type": str(checkpoint.config.get("model_type")),
            "checkpoint_bytes": checkpoint.streamed_bytes,
            "layers": len(checkpoint.layers),
            "dtype": str(checkpoint.table.dtype).removeprefix("torch."),
            "batch": "{} × {} random tokens".format(*bench.ids.shape),
            "reference": "the resident model" if bench.fits else "the synchronous mmap model",
            **storage,
        }
    )
    if not storage["storage"].startswith("NVMe"):
        yield NotMeasured(
            f"A bare NVMe drive: the storage here is {storage['storage']}. "
            "A cache below this machine's own page cache can be neither seen nor dropped."
        )
    if not bench.fits:
        yield NotMeasured("Equality with a resident model, which does not fit here: mmap is the reference.")
    if not bench.on_gpu:
        yield NotMeasured("Peak device memory and pinned staging, which need a GPU.")


def _disk_bytes() -> int:
    counters = getattr(psutil.Process(), "io_counters", None)
    return counters().read_bytes if counters else 0


def _metered(run: Callable[[], Tensor]) -> Report:
    before = _disk_bytes()
    logits = run()
    return Report(logits, metrics={"disk_bytes": Metric(_disk_bytes() - before, "B", "neither")})


def _streamed(ours: Audited) -> Report:
    report = _metered(ours.run)
    read = {f"{kind}_bytes": 0 for kind in ("direct", "buffered", "cached", "refused")}
    for how, nbytes in ours.model.bytes_read.items():
        read[re.findall(r"\w+", how)[-1] + "_bytes"] += nbytes
    metrics = {name: Metric(nbytes, "B", "neither") for name, nbytes in read.items()}
    return Report(report.output, metrics={**report.metrics, **metrics})


def _accelerate(bench: Bench, step: str, folder: Path) -> Callable[[], Tensor]:
    def refuse(reason: str) -> Tensor:
        raise Unsupported(reason)

    if step == "train":
        return partial(refuse, "its disk offload is for inference: autograd would keep every weight loaded")
    if not find_spec("accelerate"):
        return partial(refuse, "accelerate is not installed")
    logging.getLogger("accelerate.big_modeling").setLevel(logging.ERROR)  # It warns that it offloaded.
    return partial(load_offloaded(bench.checkpoint, bench.device, folder / "offload").forward, bench.ids)


def _peer_bytes(bench: Bench) -> int:
    """On the CPU a peer computes from the mapping, and so touches only the batch's rows of the embedding."""
    checkpoint = bench.checkpoint
    if bench.on_gpu or checkpoint.tied:
        return checkpoint.streamed_bytes
    rows = checkpoint.table.shape[0]
    return checkpoint.streamed_bytes - checkpoint.table.nbytes // rows * (rows - len(bench.ids.unique()))


def storage_case(bench: Bench, cache: str, step: str, folder: Path, rounds: int) -> Iterator[Any]:
    """Every arm starts every call with no weights on the device, so all move the whole checkpoint."""
    checkpoint, cold = bench.checkpoint, cache == "cold"
    expected, mapped = bench.expected(checkpoint, step), MappedModel(checkpoint, bench.device)
    gc.collect()  # A discarded model may still map the shards, and mapped pages cannot be evicted.
    if not cold:
        bench.warm_files()
    with closing(Audited(bench, bench.stream(), step)) as ours:

        def reset() -> None:
            ours.check()
            ours.model.empty_slots()

        first = predict(
            checkpoint, ours.model.plan, tokens=bench.ids.numel(), train=step == "train"
        ).first_step
        staging = "pinned" if ours.model.pinned_bytes else "pageable"
        peer = {"bytes_moved": _peer_bytes(bench)}
        results = yield Case(
            {"study": cache, "step": step},
            arms={
                "gatebook": Arm(
                    partial(_streamed, ours),
                    setup=reset,
                    variant=f"shared plan, {staging} staging",
                    values={"bytes_moved": first.copied_bytes},
                    tolerance=0,
                ),
                "mmap": Arm(partial(_metered, lambda: bench.run(mapped, step).logits), values=peer),
                "accelerate": Arm(partial(_metered, _accelerate(bench, step, folder)), values=peer),
            },
            reference=lambda: expected.logits,
            inputs=(),
            timer="wall",
            cold=checkpoint.files if cold else (),
            ceiling="host-to-device" if bench.on_gpu and not cold else None,
            rounds=rounds,
            seconds=0.5,
        )
    assert results is not None
    yield _check_touched(results) if cold else _check_warm(results)


def _disk_shares(results: CaseResults) -> dict[str, float]:
    """What the system says each arm read from the disk, over the bytes that it is credited with."""
    pairs = {
        arm: (results.figure(arm, "disk_bytes"), results.figure(arm, "bytes_moved")) for arm in results.arms
    }
    return {arm: read.value / credited.value for arm, (read, credited) in pairs.items() if read and credited}


def _check_touched(results: CaseResults) -> Check:
    shares = _disk_shares(results)
    if not any(shares.values()):
        return Check("touched", "unknown", "The system counted no reads from a disk.")
    if short := [f"{arm} read {share:.0%}" for arm, share in shares.items() if share < 0.99]:
        return Check("touched", "void", f"Of the bytes credited, {', '.join(short)} from the disk.")
    return Check("touched", "ok", "Each arm read from the disk at least 99% of the bytes credited to it.")


def _check_warm(results: CaseResults) -> Check:
    share = _disk_shares(results).get("mmap")
    if share is None:
        return Check("warm", "unknown", "The mmap arm, which would show it, was not measured.")
    if not hasattr(psutil.Process, "io_counters"):
        return Check("warm", "unknown", "This system does not count a process's reads from the disk.")
    if share > 0.01:
        return Check("warm", "void", f"mmap read {share:.0%} of its bytes from the disk: free some memory.")
    return Check("warm", "ok", "mmap read under 1% of its bytes from the disk.")


def _requested_bytes() -> int:
    return torch.cuda.memory_stats()["requested_bytes.all.current"]


def audit_case(bench: Bench) -> Iterator[Case | NotMeasured]:
    """The tally of every streamed step of the run, and the memory held at two depths."""
    values = {name: Metric(count, better="neither") for name, count in bench.audit.items()}
    whole = bench.checkpoint
    half = whole.first_layers(max(bench.slots, len(whole.layers) // 2))
    if len(whole.layers) <= bench.slots:
        yield NotMeasured(
            "Growth of memory with depth: every layer has a slot, so its rules compare the model with itself."
        )
    for suffix, checkpoint in (("", whole), ("_at_half_depth", half)):
        gc.collect()  # An earlier model freed halfway through would be taken off this one's bytes.
        before = _requested_bytes() if bench.on_gpu else 0
        with bench.stream(checkpoint=checkpoint) as model:
            held = _requested_bytes() - before if bench.on_gpu else model.weight_bytes
            values[f"layers{suffix}"] = Metric(len(checkpoint.layers), better="neither")
            values[f"weight_bytes{suffix}"] = Metric(held, "B")
            values[f"pinned_bytes{suffix}"] = Metric(model.pinned_bytes, "B")
    yield Case({"study": "audit"}, values=values, timer="none")
