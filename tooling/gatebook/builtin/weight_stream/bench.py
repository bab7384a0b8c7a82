"""What the weight-stream gate's cases share: the checkpoint, the batch and the resident model's answers."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import psutil
import torch
from torch import Tensor

from gatebook_kernels.streaming._checkpoint import Checkpoint, find_checkpoint
from gatebook_kernels.streaming._generate import Shape, generate_checkpoint
from gatebook_kernels.streaming._lora import Adapters, Trained
from gatebook_kernels.streaming._model import StreamedModel
from gatebook_kernels.streaming._peers import LoadedModel, MappedModel, load_resident
from gatebook_kernels.streaming._plan import Sharing, SlotPlan
from gatebook_kernels.streaming._staging import ReadPlan

_RESIDENT_SHARE = 0.45  # Of free memory: the reference is copied once, and needs room for activations.


@dataclass(frozen=True)
class Size:
    shape: Shape
    batch: int
    length: int

    def checkpoint(
        self, model: str | None, folder: Path, device: str, *, layers: int | None, tied: bool
    ) -> Checkpoint:
        if model is not None:
            return find_checkpoint(model)
        shape = replace(self.shape, layers=layers or self.shape.layers, tied=tied)
        return generate_checkpoint(folder, shape, torch.device(device))

    def length_for(self, checkpoint: Checkpoint, device: str) -> int:
        """Many CPUs emulate 16-bit products, so slowly that a longer batch would measure little else."""
        return 8 if device == "cpu" and checkpoint.table.dtype.itemsize == 2 else self.length


# By device and by whether the run is quick. The GPU's has Llama 3.2 1B's widths, and layers for 4.1 GB.
DEFAULTS = {
    ("cpu", True): Size(Shape(6, 256, 8192, torch.float32), batch=1, length=16),
    ("cpu", False): Size(Shape(12, 512, 32_000, torch.float32), batch=1, length=64),
    ("cuda", True): Size(Shape(5, 2048, 65_536, torch.bfloat16), batch=2, length=512),
    ("cuda", False): Size(Shape(25, 2048, 128_256, torch.bfloat16), batch=2, length=512),
}


def _differing(ours: Tensor, theirs: Tensor) -> int:
    """Elements whose bits differ: 0.0 is not -0.0."""
    bits = {2: torch.int16, 4: torch.int32, 8: torch.int64}[ours.element_size()]
    return int(torch.count_nonzero(ours.view(bits) != theirs.view(bits)))


class Bench:
    def __init__(
        self, checkpoint: Checkpoint, device: str, batch: tuple[int, int], slots: int, reads: ReadPlan
    ) -> None:
        self.checkpoint, self.device, self.slots, self.reads = checkpoint, torch.device(device), slots, reads
        self.on_gpu = self.device.type == "cuda"
        self.ids = torch.randint(checkpoint.table.shape[0], batch, generator=torch.Generator().manual_seed(0))
        self.adapters = Adapters(checkpoint, self.device)
        self.audit: Counter[str] = Counter()
        self.stream().close()  # A checkpoint that cannot be streamed is refused before any long work.
        free = psutil.virtual_memory().available
        free = min(free, torch.cuda.mem_get_info()[0]) if self.on_gpu else free
        self.fits = checkpoint.streamed_bytes < _RESIDENT_SHARE * free
        self._answers: dict[tuple[bool, str], Trained] = {}

    def stream(
        self, sharing: Sharing = "shared", *, checkpoint: Checkpoint | None = None, deeper: int = 1
    ) -> StreamedModel:
        reads = replace(self.reads, read_ahead=deeper * self.reads.read_ahead)
        return StreamedModel(checkpoint or self.checkpoint, self.device, SlotPlan(sharing, self.slots), reads)

    def run(self, model: StreamedModel | LoadedModel, step: str) -> Trained:
        if step == "train":
            return model.train_step(self.ids, self.adapters)
        return Trained(model.forward(self.ids), {})

    def expected(self, checkpoint: Checkpoint, step: str) -> Trained:
        if (key := (checkpoint.tied, step)) not in self._answers:
            reference = (load_resident if self.fits else MappedModel)(checkpoint, self.device)
            self._answers[key] = self.run(reference, step)
        return self._answers[key]

    def compare(self, ours: Trained, theirs: Trained) -> None:
        self.audit.update(steps_checked=1, logits_differing=_differing(ours.logits, theirs.logits))
        for name, gradient in theirs.gradients.items():
            self.audit.update(
                gradients_checked=1,
                gradients_differing=int(_differing(ours.gradients[name], gradient) > 0),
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

    def __init__(self, bench: Bench, model: StreamedModel, step: str) -> None:
        self.model, self._bench, self._step = model, bench, step
        self._expected = bench.expected(model.checkpoint, step)
        self._unchecked: Trained | None = None

    def run(self) -> Tensor:
        self._unchecked = self._bench.run(self.model, self._step)
        return self._unchecked.logits

    def check(self) -> None:
        if self._unchecked is not None:
            self._bench.compare(self._unchecked, self._expected)
        self._unchecked = None

    def close(self) -> None:
        self.check()
        self.model.close()
