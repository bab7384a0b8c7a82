"""The weight-stream gate's warm, cold and generate cases, and the tally of their comparisons."""

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor

from gatebook import Arm, Case, CaseResults, Check, Environment, Metric, NotMeasured, Report, Unsupported

from .bench import Audited, Bench
from .disk import describe_storage
from .peers import DoubleBuffered, Mapped, load_offloaded
from .steps import Outcome


def describe_model(bench: Bench, model: str | None) -> Environment:
    return Environment(
        {
            "model": "generated, Llama-shaped, random weights" if model is None else model,
            "model_type": bench.config.model_type,
            "checkpoint_bytes": bench.nbytes,
            "layers": len(bench.sizes.layers),
            "dtype": str(bench.dtype).removeprefix("torch."),
            "batch": "{} × {} random tokens".format(*bench.ids.shape),
            "reference": "the resident model" if bench.fits else "the synchronous mmap model",
        }
    )


def describe_machine(bench: Bench) -> Iterator[Environment | NotMeasured]:
    yield Environment(storage := describe_storage(bench.files[0]))
    if not storage["storage"].startswith("NVMe"):
        yield NotMeasured(
            f"A bare NVMe drive: the storage here is {storage['storage']}. "
            "A cache below this machine's own page cache can be neither seen nor dropped."
        )
    if not bench.fits:
        yield NotMeasured("Equality with a resident model, which does not fit here: mmap is the reference.")
    if not bench.on_gpu:
        yield NotMeasured(
            "The link, device memory, and the peers that offload to the host, which need a GPU."
        )


def in_bytes(count: int) -> Metric:
    return Metric(count, "B", "neither")


def disk_bytes() -> int:
    counters = getattr(psutil.Process(), "io_counters", None)
    return counters().read_bytes if counters else 0


def _metered(run: Callable[[], Tensor]) -> Report:
    before = disk_bytes()
    output = run()
    return Report(output, metrics={"disk_bytes": in_bytes(disk_bytes() - before)})


def _with_rate(run: Callable[[], Tensor]) -> Report:
    began = time.perf_counter()
    tokens = run()
    tokens.cpu()  # Waits for the device.
    rate = float(f"{tokens.numel() / (time.perf_counter() - began):.6g}")
    return Report(tokens, metrics={"tokens_per_second": Metric(rate, "tokens/s", "higher")})


def _open_peer(bench: Bench, name: str, step: str, scratch: Path) -> Any:
    if name == "mmap":
        return Mapped(bench.fresh(), bench.device)
    if step == "train":
        raise Unsupported("it is for inference: it does not bring weights back for a backward pass")
    if name == "pinned":
        return DoubleBuffered(bench.fresh(), bench.device)
    to = "disk" if name == "accelerate" else "cpu"
    return load_offloaded(bench.name, bench.skeleton, bench.device, to, scratch / "offload")


def _peer(
    bench: Bench, name: str, step: str, scratch: Path, before: Callable[[], None] = lambda: None
) -> Arm:
    """It is built in its first setup, so a peer that cannot be built is only not measured."""

    @cache
    def runner() -> Callable[[], Outcome]:
        kept = {} if step == "train" else bench.peers  # Training leaves adapters in a model.
        if name not in kept:
            kept[name] = _open_peer(bench, name, step, scratch)
        return bench.runner(kept[name], step)

    def setup() -> None:
        before()
        runner()

    # On the CPU a peer computes from the mapping, and so touches only some rows of the embedding.
    moved = bench.nbytes if bench.on_gpu and name != "pinned" else bench.needed_bytes
    return Arm(
        partial(_with_rate if step == "generate" else _metered, lambda: runner()().output),
        setup=setup,
        values={"bytes_moved": moved} if step == "forward" else {},
        peer=True,
    )


def requested_bytes() -> int:
    gc.collect()  # An earlier model freed halfway through would be taken off this one's bytes.
    return torch.cuda.memory_stats().get("requested_bytes.all.current", 0)


def _most_held(bench: Bench, model: Any, ours: Audited, others: dict[str, int]) -> int:
    """In one step, after each layer and the head. An engine that never unmapped would be the quickest."""
    layers = [model.get_submodule(unit.name) for unit in bench.layout.units if unit.is_layer]
    seen: list[int] = []

    def note(*_: object) -> None:
        mapped = sum(nbytes for address, nbytes in bench.mappings().items() if address not in others)
        seen.append(mapped + sum(copy.nbytes for copy in ours.engine.loader.copies.values()))

    with ExitStack() as hooks:
        for module in (*layers, model.get_output_embeddings()):
            hooks.enter_context(module.register_forward_hook(note))
        ours.run()
    return max(seen)


def _warm_arm(bench: Bench, budget: int, step: str, stack: ExitStack) -> Arm:
    expected = bench.expected(step)
    before, others = (requested_bytes(), {}) if bench.on_gpu else (0, bench.mappings())
    model = bench.stream(budget)
    values = {"device_memory": in_bytes(budget)}
    if bench.on_gpu:
        values["weight_bytes"] = in_bytes(requested_bytes() - before)
    ours = stack.enter_context(closing(Audited(bench, model, step, expected)))
    if step == "generate":
        return Arm(partial(_with_rate, ours.run), setup=ours.check, values=values, tolerance=0)
    ours.reach_steady_state()
    if not bench.on_gpu and step == "forward":
        values["weight_bytes"] = in_bytes(_most_held(bench, model, ours, others))
    moved, least = ours.traffic.total(), bench.sizes.least_for_budget(budget, 2 if step == "train" else 1)
    values |= {"bytes_moved": in_bytes(moved), "least_bytes": in_bytes(least)}
    values["excess_layers"] = Metric(bench.sizes.in_layers(moved - ours.traffic["rows"] - least))
    variant = " ".join(ours.engine.fallbacks) or None
    return Arm(partial(_metered, ours.run), setup=ours.check, variant=variant, values=values, tolerance=0)


def warm_case(bench: Bench, step: str, peers: tuple[str, ...], scratch: Path, rounds: int) -> Iterator[Any]:
    """Step after step with the files cached. Only a forward pass is run at every budget."""
    bench.warm_files()
    names = {
        "forward": ("gatebook", "least", "half"),
        "train": ("gatebook",),
        "generate": ("gatebook", "half"),
    }
    with ExitStack() as stack:
        arms = {name: _warm_arm(bench, bench.budgets[name], step, stack) for name in names[step]}
        results = yield Case(
            {"study": "generate"} if step == "generate" else {"study": "warm", "step": step},
            arms=arms | {name: _peer(bench, name, step, scratch) for name in peers},
            reference=lambda: bench.expected(step).output,
            inputs=(),
            timer="wall",
            ceiling="host-to-device" if bench.on_gpu else None,
            rounds=rounds,
            seconds=0.2,
        )
    assert results is not None
    if step == "forward":
        yield _check_warm(results)


def cold_case(bench: Bench, step: str, peers: tuple[str, ...], scratch: Path, rounds: int) -> Iterator[Any]:
    """The first step of a model that has just been opened, and so holds no weights anywhere."""
    expected, opened = bench.expected(step), list[Audited]()

    def close() -> None:
        while opened:
            opened.pop().close()

    def reopen() -> None:
        close()
        opened.append(Audited(bench, bench.stream(bench.budgets["gatebook"]), step, expected))

    gc.collect()  # A discarded model may still map the shards, and mapped pages cannot be evicted.
    with ExitStack() as stack:
        stack.callback(close)
        ours = Arm(
            partial(_metered, lambda: opened[0].run().clone()),  # The runner overwrites what it checks.
            setup=reopen,
            values={"bytes_moved": bench.needed_bytes},
            tolerance=0,
        )
        results = yield Case(
            {"study": "cold", "step": step},
            arms={"gatebook": ours} | {name: _peer(bench, name, step, scratch, close) for name in peers},
            reference=lambda: expected.output,
            inputs=(),
            timer="wall",
            cold=bench.files,
            rounds=rounds,
        )
    assert results is not None
    yield _check_touched(results)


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


def audit_case(audit: Counter[str]) -> Case:
    """The tally of every streamed step of the run."""
    values = {name: Metric(count, better="neither") for name, count in audit.items()}
    return Case({"study": "audit"}, values=values, timer="none")
