"""A causal language model whose weights stay on disk and pass through a fixed pool of slots."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Self

import torch
from safetensors import safe_open
from torch import Tensor

from ._checkpoint import EMBEDDING, HEAD, Checkpoint, Stored, StreamError, Unit
from ._chunks import Chunk, cut_rows, cut_unit, interleave
from ._lora import Adapters, Trained
from ._pipeline import Pipeline, Rig
from ._plan import ROWS, Load, SlotPlan, Traffic, Use, list_uses, schedule_step, size_slots
from ._reader import DIRECT, ShardReader
from ._skeleton import bind, build_skeleton, check_ids
from ._staging import ReadPlan, Staging
from ._streams import CudaStreams, Streams
from ._trace import Trace

# A disk wants many small reads in flight. Cached rows are quickest from one thread, which then has the
# interpreter lock to itself.
_DIRECT_ROWS_PER_CHUNK = 32


class StreamedModel:
    """Runs one step at a time; a step has finished on the device when its call returns.

    After a step, `traffic` and `bytes_read` say what it moved, and `trace` holds its timeline if
    `tracing` was set.
    """

    def __init__(
        self,
        checkpoint: Checkpoint,
        device: str | torch.device,
        plan: SlotPlan | None = None,
        reads: ReadPlan | None = None,
    ) -> None:
        self.checkpoint, self.device = checkpoint, torch.device(device)
        self.plan, self.reads = plan or SlotPlan(), reads or ReadPlan()
        self.tracing = False
        self.trace: Trace | None = None
        self.traffic = Traffic()
        self.bytes_read: Counter[str] = Counter()
        self.module = build_skeleton(checkpoint, self.device, lambda unit: self._pipeline.advance(unit))
        self._rig = Rig(
            slots={},
            staging=Staging(self.reads, self.device),
            streams=CudaStreams(self.device) if self.device.type == "cuda" else Streams(),
            shards={file: ShardReader(file, self.reads.mode) for file in checkpoint.files},
            readers=ThreadPoolExecutor(self.reads.readers, "weight-stream reader"),
            patience=self.reads.patience,
            contents={},
            seen=set(),
        )
        self._place_weights()

    def forward(self, input_ids: Tensor) -> Tensor:
        """The logits."""
        with self._step(input_ids, train=False), torch.no_grad():
            return self.module(input_ids=input_ids.to(self.device), use_cache=False).logits

    def train_step(self, input_ids: Tensor, adapters: Adapters) -> Trained:
        with self._step(input_ids, train=True):
            return adapters.train_step(self.module, input_ids.to(self.device))

    def empty_slots(self) -> None:
        """Make the next step load everything, as the first one does."""
        self._rig.contents.clear()
        self._rig.seen.clear()

    def measure_head_rate(self) -> float:
        """Bytes a second at which the head reaches its slot through an idle pipeline."""
        head = list_uses(self.checkpoint, self.plan, tokens=1, train=False)[len(self.checkpoint.layers) + 1]
        self._rig.contents.pop(head.slot, None)
        began = time.perf_counter()
        with self._run([head], ()):
            pass
        return head.unit.nbytes / (time.perf_counter() - began)

    @property
    def weight_bytes(self) -> int:
        return sum(slot.nbytes for slot in self._rig.slots.values()) + self.checkpoint.small.slot_bytes

    @property
    def pinned_bytes(self) -> int:
        return self._rig.staging.nbytes if self._rig.staging.pinned else 0

    def close(self) -> None:
        self._rig.readers.shutdown(wait=False, cancel_futures=True)
        for shard in self._rig.shards.values():
            shard.close()
        # The modules refer back to this object, so only the collector would free the memory otherwise.
        self.module.to_empty(device="meta")
        self._rig.slots.clear()
        self._rig.staging.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _place_weights(self) -> None:
        embedding, *layers, head = uses = self._list_forward(tokens=1)
        for slot, nbytes in size_slots(uses).items():
            self._rig.slots[slot] = self._allocate(nbytes)
        for use in layers:
            for tensor, position in use.unit.placed():
                bind(self.module, tensor.name, _view(self._rig.slots[use.slot], tensor, position))
        for name, use in ((EMBEDDING, embedding), (HEAD, head)):
            bind(self.module, name, _view(self._rig.slots[use.slot], use.unit.tensors[0], 0))
        for tensor in self.checkpoint.small.tensors:
            with safe_open(tensor.file, "pt") as shard:
                bind(self.module, tensor.name, shard.get_tensor(tensor.name).to(self.device, copy=True))
        if embedding.unit.name == ROWS:  # The slot holds the batch's rows in the batch's order.
            table = self.module.get_submodule(EMBEDDING.removesuffix(".weight"))
            table.padding_idx = None  # type: ignore[assignment]
            table.register_forward_pre_hook(_count_positions)

    def _list_forward(self, tokens: int) -> list[Use]:
        uses = list_uses(self.checkpoint, self.plan, tokens=tokens, train=False)
        return [use for use in uses if use.phase == "forward"]

    def _allocate(self, nbytes: int) -> Tensor:
        try:
            return torch.empty(nbytes, dtype=torch.uint8, device=self.device)
        except RuntimeError as error:
            raise StreamError(
                f"{self.device} has no room for a slot of {nbytes:,} bytes. "
                "Free some memory or use fewer slots."
            ) from error

    def _fit_rows(self, slot: str, rows: Unit) -> None:
        if self._rig.slots[slot].nbytes != rows.slot_bytes:
            self._rig.slots[slot] = self._allocate(rows.slot_bytes)
        bind(self.module, EMBEDDING, _view(self._rig.slots[slot], rows.tensors[0], 0))

    @contextmanager
    def _step(self, input_ids: Tensor, *, train: bool) -> Iterator[None]:
        if not self._rig.staging.buffers:
            raise StreamError("This model is closed, or one of its reads never returned. Open it again.")
        check_ids(self.checkpoint, input_ids)
        uses = list_uses(self.checkpoint, self.plan, tokens=input_ids.numel(), train=train)
        rows = []
        if uses[0].unit.name == ROWS:
            rows = input_ids.flatten().tolist()
            self._fit_rows(uses[0].slot, uses[0].unit)
        with self._run(uses, rows):
            yield

    @contextmanager
    def _run(self, uses: list[Use], rows: Sequence[int]) -> Iterator[None]:
        schedule = schedule_step(uses, self._rig.contents)
        chunks = list(interleave([self._cut(load, rows) for load in schedule.loads]))
        self._pipeline = pipeline = Pipeline(self._rig, schedule, chunks, traced=self.tracing)
        try:
            yield
            pipeline.finish()
        except BaseException:
            pipeline.abandon()
            raise
        self.traffic, self.bytes_read = pipeline.traffic, pipeline.bytes_read
        self.trace = pipeline.trace() if self.tracing else None

    def _cut(self, load: Load, rows: Sequence[int]) -> list[Chunk]:
        capacity = self._rig.staging.capacity
        if load.unit.name != ROWS:
            return cut_unit(load, capacity)
        fitting = capacity // (load.unit.nbytes // len(rows))
        if not fitting:
            raise StreamError("One embedding row is larger than a staging buffer. Use larger buffers.")
        chunks = cut_rows(load, rows, fitting)
        if self._rig.shards[chunks[0].file].choose(chunks[0].offsets, chunks[0].extent_bytes) == DIRECT:
            return cut_rows(load, rows, min(fitting, _DIRECT_ROWS_PER_CHUNK))
        return chunks


def _view(slot: Tensor, tensor: Stored, position: int) -> Tensor:
    return slot[position : position + tensor.nbytes].view(tensor.dtype).view(tensor.shape)


def _count_positions(module: torch.nn.Module, inputs: tuple[Tensor]) -> Tensor:
    (ids,) = inputs
    return torch.arange(ids.numel(), device=ids.device).view(ids.shape)
