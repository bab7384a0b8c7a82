"""A transformer run from disk through a few slots: how fast, what it waits for, and whether that matters."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt

from gatebook import UserError, bound, gate, share, speedup

from .disk import default_scratch
from .findings import findings

Step = Literal["forward", "train"]
Study = Literal["cold", "warm", "slots"]


def _speed_rules(studies: tuple[Study, ...], step: Step) -> Iterator[Any]:
    cold, warm = {"study": "cold"}, {"study": "warm"}
    if "warm" in studies:
        if step == "forward":
            yield speedup("gatebook", over="accelerate", at_least=3, where=warm)
        yield speedup("gatebook", over="mmap", at_least=1, where=warm)
    if "cold" in studies:
        yield share("gatebook", of="disk", at_least=0.9, where=cold)
        for peer in ("mmap", "accelerate") if step == "forward" else ("mmap",):
            yield speedup("gatebook", over=peer, at_least=1, where=cold)


def _slot_rules(device: str) -> Iterator[Any]:
    plans = {"study": "plans"}
    for count in ("loads", "copied_bytes"):
        yield bound(count, relative_to=f"predicted_{count}", at_least=1, at_most=1, where=plans)
    yield bound("start_stall", at_most=0, where={"study": "stalls", "pair": "tied"})
    if device == "cuda":
        yield bound("peak_bytes", relative_to="predicted_peak_bytes", at_least=0.95, at_most=1, where=plans)
        yield bound(
            "predicted_over_measured_stall",
            arm="shared",
            at_least=0.8,
            at_most=1.2,
            where={"study": "stalls"},
        )


def rules(device: str, studies: tuple[Study, ...], step: Step, slot_step: Step) -> list[Any]:
    """Speed is ruled on a GPU only. On the CPU a mapping needs no copy, and the copier takes a core."""
    audit = {"study": "audit"}
    found = list(_speed_rules(studies, step)) if device == "cuda" else []
    found.append(bound("logits_differing", at_most=0, where=audit))
    if any((slot_step if study == "slots" else step) == "train" for study in studies):
        found += [bound(name, at_most=0, where=audit) for name in ("gradients_differing", "zero_gradients")]
    if "slots" in studies:
        found += _slot_rules(device)
    for memory in ("weight_bytes", "pinned_bytes") if device == "cuda" else ("weight_bytes",):
        found.append(bound(memory, relative_to=f"{memory}_at_half_depth", at_most=1, where=audit))
    return found


@gate(
    "How fast does a transformer run with its weights streamed from disk, and what does it wait for?",
    title="Weight streaming",
    rules=rules,
    findings=findings,
    needs=["torch", "transformers", "safetensors"],
)
def weight_stream(
    device: str,
    quick: bool,
    model: str | None = None,
    step: Step = "forward",
    slot_step: Step = "train",
    studies: tuple[Study, ...] = ("cold", "warm", "slots"),
    batch: PositiveInt | None = None,
    length: Annotated[int, Field(ge=3)] | None = None,  # With 2, no query has a gradient.
    slots: PositiveInt = 3,
    reads: Literal["auto", "direct", "buffered"] = "auto",
    readers: PositiveInt = 8,
    read_ahead: PositiveInt = 16,
    rounds: Annotated[int, Field(ge=6)] = 6,
    material: Annotated[float, Field(gt=0, lt=1)] = 0.05,
    layers: PositiveInt | None = None,
    tied: bool = False,
    scratch: str | None = None,
) -> Iterator[Any]:
    if model is not None and (layers or tied):
        raise UserError("layers and tied shape the generated checkpoint. Leave them out, or leave out model.")
    parent = Path(scratch).expanduser() if scratch else default_scratch()
    try:
        folder = tempfile.TemporaryDirectory(prefix="gatebook-weights-", dir=parent)
    except OSError as error:
        raise UserError(f"Cannot write in {parent} ({error.strerror}). Use --set scratch=FOLDER.") from None

    with folder:
        from gatebook_kernels.streaming._checkpoint import StreamError
        from gatebook_kernels.streaming._staging import ReadPlan

        from .bench import DEFAULTS, Bench
        from .cases import audit_case, describe, storage_case
        from .slots import slot_cases

        size = DEFAULTS[device, quick]
        try:
            checkpoint = size.checkpoint(model, Path(folder.name), device, layers=layers, tied=tied)
            shape = (batch or size.batch, length or size.length_for(checkpoint, device))
            bench = Bench(checkpoint, device, shape, slots, ReadPlan(reads, readers, read_ahead))
            yield from describe(bench, model)
            # Cold comes last, so that the others find the files cached by generating or loading them.
            if "warm" in studies:
                yield from storage_case(bench, "warm", step, Path(folder.name), rounds)
            if "slots" in studies:
                yield from slot_cases(bench, slot_step, rounds=6 if quick else 10)
            if "cold" in studies:
                yield from storage_case(bench, "cold", step, Path(folder.name), rounds)
            yield from audit_case(bench)
        except StreamError as error:
            raise UserError(str(error)) from None
