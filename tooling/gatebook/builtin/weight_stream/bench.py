"""What the weight-stream gate's cases share: the checkpoint, the batch and the resident model's answers."""

import gc
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor

from gatebook import UserError
from gatebook_kernels.streaming import stream_model
from gatebook_kernels.streaming.budget import default_budget
from gatebook_kernels.streaming.checkpoint import Checkpoint, find_checkpoint
from gatebook_kernels.streaming.layout import Layout
from gatebook_kernels.streaming.model import assemble
from gatebook_kernels.streaming.plan import Plan, choose_plan, least_memory
from gatebook_kernels.streaming.shard import Reads
from gatebook_kernels.streaming.skeleton import build_skeleton, lay_out

from .floor import Sizes
from .generated import Shape, generate_checkpoint
from .peers import Mapped, load_resident
from .steps import STEPS, Outcome, with_adapters

_RESIDENT_SHARE = 0.45  # Of free memory: the reference is copied once, and needs room for activations.


@dataclass(frozen=True)
class Size:
    shape: Shape
    batch: int
    length: int

    def checkpoint(
        self, model: str | None, folder: Path, device: str, *, layers: int | None, tied: bool
    ) -> Checkpoint:
        if model is None:
            shape = replace(self.shape, layers=layers or self.shape.layers, tied=tied)
            generate_checkpoint(folder, shape, torch.device(device))
        return find_checkpoint(model or folder)

    def length_for(self, checkpoint: Checkpoint, device: str) -> int:
        """Many CPUs emulate 16-bit products, so slowly that a longer batch would measure little else."""
        largest = max(checkpoint.tensors.values(), key=lambda tensor: tensor.nbytes)
        return 8 if device == "cpu" and largest.dtype.itemsize == 2 else self.length


# By device and by whether the run is quick. The GPU's has Llama 3.2 1B's widths, and layers for 4.1 GB.
DEFAULTS = {
    ("cpu", True): Size(Shape(6, 256, 8192, torch.float32), batch=1, length=16),
    ("cpu", False): Size(Shape(12, 512, 32_000, torch.float32), batch=1, length=64),
    ("cuda", True): Size(Shape(5, 2048, 65_536, torch.bfloat16), batch=2, length=512),
    ("cuda", False): Size(Shape(25, 2048, 128_256, torch.bfloat16), batch=2, length=512),
}


def differing(ours: Tensor, theirs: Tensor) -> int:
    """Elements whose bits differ: 0.0 is not -0.0."""
    bits = {2: torch.int16, 4: torch.int32, 8: torch.int64}[ours.element_size()]
    return int(torch.count_nonzero(ours.view(bits) != theirs.view(bits)))


class Bench:
    def __init__(self, checkpoint: Checkpoint, device: str, batch: tuple[int, int], reads: Reads) -> None:
        self.checkpoint, self.reads, self.on_gpu = checkpoint, reads, device == "cuda"
        self.device = (
            torch.device("cuda", torch.cuda.current_device()) if self.on_gpu else torch.device("cpu")
        )
        skeleton = build_skeleton(checkpoint)
        if not skeleton.can_generate() or skeleton.config.is_encoder_decoder:
            raise UserError(
                f"The gate measures causal language models, and this is a {type(skeleton).__name__}."
            )
        self.config, self.dtype, self.layout = skeleton.config, skeleton.dtype, lay_out(skeleton, checkpoint)
        self.sizes = Sizes.of(checkpoint.folder, self.layout.units[-1].weights[0].parts[0].dtype)
        self.nbytes = sum(unit.nbytes for unit in self.layout.units)
        self.needed_bytes = sum(w.nbytes for unit in self.layout.needed_whole for w in unit.weights)
        vocabulary = skeleton.get_input_embeddings().num_embeddings
        self.ids = torch.randint(vocabulary, batch, generator=torch.Generator().manual_seed(0)).to(
            self.device
        )
        self.audit: Counter[str] = Counter()
        free = psutil.virtual_memory().available
        free = min(free, torch.cuda.mem_get_info()[0]) if self.on_gpu else free
        self.fits = self.nbytes < _RESIDENT_SHARE * free
        self._answers: dict[tuple[Path, str], Outcome] = {}

    @property
    def budgets(self) -> dict[str, int]:
        """Each streamed arm's `device_memory`. The main arm has what the double-buffered loop takes."""
        least = least_memory(self.layout)
        usual = 2 * least - self.layout.small_bytes
        return {"gatebook": usual, "least": least, "half": max(self.nbytes // 2, usual)}

    def stream(self, budget: int) -> Any:
        if self.reads == Reads():
            return stream_model(self.checkpoint.folder, device=self.device, device_memory=budget)
        return self.assemble(self.checkpoint, partial(choose_plan, budget=budget), copying=self.on_gpu)

    def assemble(self, checkpoint: Checkpoint, planner: Callable[[Layout], Plan], *, copying: bool) -> Any:
        """What `stream_model` does, but with the gate's own plan or way of reading."""
        host_memory = default_budget(torch.device("cpu")) if copying else None
        return assemble(checkpoint, self.device, planner, host_memory, self.reads)

    def runner(self, model: Any, step: str) -> Callable[[], Outcome]:
        module = model.module if isinstance(model, Mapped) else model
        if step == "train":  # `Mapped` does its own recomputing.
            module = with_adapters(module, recompute=module is model)
        run = partial(STEPS[step], module, self.ids)
        return model.mapping()(run) if type(model) is Mapped else run

    def expected(self, step: str, checkpoint: Checkpoint | None = None) -> Outcome:
        checkpoint = checkpoint or self.checkpoint
        if (key := (checkpoint.folder, step)) not in self._answers:
            reference = (
                load_resident(checkpoint.folder, self.device)
                if self.fits
                else Mapped(checkpoint, self.device)
            )
            self._answers[key] = self.runner(reference, step)()
            del reference
            gc.collect()  # It may still map the shards, and mapped pages cannot be evicted.
        return self._answers[key]

    def compare(self, ours: Outcome, theirs: Outcome) -> None:
        kind = "logits" if ours.output.is_floating_point() else "tokens"
        self.audit.update({"steps_checked": 1, f"{kind}_differing": differing(ours.output, theirs.output)})
        for name, gradient in theirs.gradients.items():
            self.audit.update(
                gradients_checked=1,
                gradients_differing=int(differing(ours.gradients[name], gradient) > 0),
                zero_gradients=int(not ours.gradients[name].any()),
            )

    def warm_files(self) -> None:
        scrap = bytearray(2**23)
        for file in self.checkpoint.files:
            with file.open("rb", buffering=0) as shard:
                while shard.readinto(scrap):
                    pass


class Audited:
    """A streamed model, every step of which is compared with the reference outside the timed call.

    A race may spoil one step in many, so one check before timing would not be enough.
    """

    def __init__(self, bench: Bench, model: Any, step: str, expected: Outcome) -> None:
        self.engine, self._bench, self._expected = model.streaming, bench, expected
        self._run = bench.runner(model, step)
        self._unchecked: Outcome | None = None
        self.loads = 0  # These two are of the last step.
        self.traffic: Counter[str] = Counter()

    def run(self) -> Tensor:
        """What it reads ahead for the next step is part of this one, so no load goes untimed."""
        loads, traffic = self.engine.loads, self.engine.loader.traffic.copy()
        self._unchecked = self._run()
        self.engine.settle()
        self.loads, self.traffic = self.engine.loads - loads, self.engine.loader.traffic - traffic
        return self._unchecked.output

    def reach_steady_state(self) -> None:
        for _ in range(2):
            self.run()
            self.check()

    def check(self) -> None:
        if self._unchecked is not None:
            self._bench.compare(self._unchecked, self._expected)
        self._unchecked = None

    def close(self) -> None:
        self.check()
        self.engine.close()
