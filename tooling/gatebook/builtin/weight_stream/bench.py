"""What the weight-stream gate's cases share: the checkpoint, the batch and the resident model's answers."""

import gc
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import torch
from torch import Tensor

from gatebook import UserError
from gatebook_kernels.streaming.budget import default_budget
from gatebook_kernels.streaming.layout import Layout
from gatebook_kernels.streaming.model import assemble
from gatebook_kernels.streaming.plan import Plan, choose_plan, least_memory
from gatebook_kernels.streaming.shard import Reads
from gatebook_kernels.streaming.skeleton import Skeleton, open_skeleton

from .floor import Sizes
from .generated import Size
from .peers import Mapped, load_resident
from .steps import STEPS, Outcome, with_adapters

_RESIDENT_SHARE = 0.45  # Of free memory: the reference is copied once, and needs room for activations.


def differing(ours: Tensor, theirs: Tensor) -> int:
    """Elements whose bits differ: 0.0 is not -0.0."""
    bits = {2: torch.int16, 4: torch.int32, 8: torch.int64}[ours.element_size()]
    return int(torch.count_nonzero(ours.view(bits) != theirs.view(bits)))


class Bench:
    def __init__(
        self,
        name: str,
        device: str,
        size: Size,
        batch: tuple[int | None, int | None],
        reads: Reads,
        audit: Counter[str],
        steps: Collection[str] = (),
    ) -> None:
        """The answers to `steps` are all taken from one loading of the reference."""
        self.name, self.reads, self.on_gpu = name, reads, device == "cuda"
        self.device = (
            torch.device("cuda", torch.cuda.current_device()) if self.on_gpu else torch.device("cpu")
        )
        self.skeleton = open_skeleton(name)
        model, self.files = self.skeleton.model, list(self.skeleton.checkpoint.files)
        if not model.can_generate() or model.config.is_encoder_decoder:
            raise UserError(
                f"The gate measures causal language models, and this is a {type(model).__name__}."
            )
        self.config, self.dtype, self.layout = model.config, model.dtype, self.skeleton.layout
        self.sizes = Sizes.of(self.config, self.layout.units[-1].weights[0].parts[0].dtype)
        self.nbytes = sum(unit.nbytes for unit in self.layout.units)
        self.needed_bytes = sum(w.nbytes for unit in self.layout.needed_whole for w in unit.weights)
        # Many CPUs emulate 16-bit products, so slowly that a longer batch would measure little else.
        length = batch[1] or (8 if device == "cpu" and self.dtype.itemsize == 2 else size.length)
        vocabulary, seeded = model.get_input_embeddings().num_embeddings, torch.Generator().manual_seed(0)
        self.ids = torch.randint(vocabulary, (batch[0] or size.batch, length), generator=seeded).to(
            self.device
        )
        self.audit = audit
        free = psutil.virtual_memory().available
        free = min(free, torch.cuda.mem_get_info()[0]) if self.on_gpu else free
        self.fits = self.nbytes < _RESIDENT_SHARE * free
        self._answers: dict[tuple[str, str], Outcome] = {}
        self._steps = steps
        self.peers: dict[str, Any] = {}  # Opened for one case, and kept for the next.

    @property
    def budgets(self) -> dict[str, int]:
        """Each streamed arm's `device_memory`. The main arm has what the double-buffered loop takes."""
        least = least_memory(self.layout)
        usual = 2 * least - self.layout.small_bytes
        return {"gatebook": usual, "least": least, "half": max(self.nbytes // 2, usual)}

    def stream(self, budget: int) -> Any:
        return self.assemble(partial(choose_plan, budget=budget), copying=self.on_gpu)

    def assemble(self, planner: Callable[[Layout], Plan], *, copying: bool, name: str | None = None) -> Any:
        """What `stream_model` does, but with the gate's own plan or way of reading."""
        skeleton = open_skeleton(name) if name else self.fresh()
        host_memory = default_budget(torch.device("cpu")) if copying else None
        return assemble(skeleton, self.device, planner(skeleton.layout), host_memory, self.reads)

    def fresh(self) -> Skeleton:
        """A skeleton to fill. Opening one again would take seconds for a mixture's thousands of tensors."""
        return replace(self.skeleton, model=deepcopy(self.skeleton.model))

    def runner(self, model: Any, step: str) -> Callable[[], Outcome]:
        module = model.module if isinstance(model, Mapped) else model
        if step == "train":  # `Mapped` does its own recomputing.
            module = with_adapters(module, recompute=module is model)
        run = partial(STEPS[step], module, self.ids)
        return model.mapping()(run) if type(model) is Mapped else run

    def reference(self, name: str | None = None) -> Any:
        name = name or self.name
        return load_resident(name, self.device) if self.fits else Mapped(open_skeleton(name), self.device)

    def expected(self, step: str, name: str | None = None) -> Outcome:
        if (key := (name or self.name, step)) not in self._answers:
            reference, wanted = self.reference(name), {step, *(() if name else self._steps)}
            for each in sorted(wanted, key=lambda one: one == "train"):  # Training leaves adapters in it.
                self._answers[key[0], each] = self.runner(reference, each)()
            del reference
            gc.collect()  # It may still map the shards, and mapped pages cannot be evicted.
        return self._answers[key]

    def compare(self, ours: Outcome, theirs: Outcome) -> None:
        """`theirs` may have generated more tokens."""
        kind = "logits" if ours.output.is_floating_point() else "tokens"
        self.audit.update(
            {
                "steps_checked": 1,
                f"{kind}_differing": differing(ours.output, theirs.output[:, : ours.output.shape[1]]),
            }
        )
        if ours.logits is not None and theirs.logits is not None:
            self.audit.update(logits_differing=differing(ours.logits, theirs.logits[: len(ours.logits)]))
        for name, gradient in theirs.gradients.items():
            self.audit.update(
                gradients_checked=1,
                gradients_differing=int(differing(ours.gradients[name], gradient) > 0),
                zero_gradients=int(not ours.gradients[name].any()),
            )

    def warm_files(self) -> None:
        def read(file: Path) -> None:
            scrap = bytearray(2**23)
            with file.open("rb", buffering=0) as shard:
                while shard.readinto(scrap):
                    pass

        with ThreadPoolExecutor(self.reads.readers) as readers:
            list(readers.map(read, self.files))

    def mappings(self) -> dict[str, int]:
        """The bytes in each mapping of the files, by its address, as the system counts them."""
        paths = {str(file.resolve()) for file in self.files}
        return {one.addr: one.rss for one in psutil.Process().memory_maps(False) if one.path in paths}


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
