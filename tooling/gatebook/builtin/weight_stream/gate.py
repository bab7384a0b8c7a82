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
Study = Literal["cold", "warm", "generate", "slots"]

_PEER_NAMES = {
    "pinned": "a pinned double buffer",
    "accelerate-cpu": "accelerate's CPU offload",
    "accelerate": "accelerate's disk offload",
    "mmap": "mmap",
}
_STEP_NAMES = {"forward": "pass", "train": "training step"}
_EXCESS_LAYERS = 4  # Three slots that are refilled in every pass, and less than a layer of room left over.


def _peers(device: str, study: str) -> tuple[str, ...]:
    """A peer that holds every weight in host memory has no cold step. Only the strongest generates."""
    if study == "generate":
        return ("pinned",) if device == "cuda" else ("mmap",)
    return tuple(_PEER_NAMES) if (device, study) == ("cuda", "warm") else ("mmap", "accelerate")


def _speed_rules(device: str, study: str, step: Step) -> Iterator[Any]:
    where, what = {"study": study, "step": step}, f"{study.capitalize()} {_STEP_NAMES[step]}"
    if device == "cuda" and step == "forward":
        ceiling, part = ("disk", 0.9) if study == "cold" else ("host-to-device", 0.85)
        label = f"{what}, share of the {'disk' if study == 'cold' else 'link'}"
        yield share("gatebook", of=ceiling, at_least=part, where=where, label=label)
    if device == "cuda" or (study, step) == ("warm", "forward"):
        for peer in _peers(device, study) if step == "forward" else ("mmap",):
            ratio = 3 if (device, study, peer) == ("cuda", "warm", "accelerate") else 1
            label = f"{what}, against {_PEER_NAMES[peer]}"
            yield speedup("gatebook", over=peer, at_least=ratio, where=where, label=label)


def _budget_rules(device: str) -> Iterator[Any]:
    warm = {"study": "warm", "step": "forward"}
    if device == "cuda":
        label = "Half on the device, against streaming all"
        yield speedup("half", over="least", at_least=1.7, where=warm, label=label)
        label = "Streaming all, share of the link"
        yield share("least", of="host-to-device", at_least=0.85, where=warm, label=label)
        label = "Device memory against its budget"
        yield bound(
            "weight_bytes", arm="half", relative_to="device_memory", at_most=1, where=warm, label=label
        )
    label = "Layers loaded above the lower bound"
    yield bound("excess_layers", arm="half", at_least=0, at_most=_EXCESS_LAYERS, where=warm, label=label)


def _slot_rules(device: str, step: Step, slots: int) -> Iterator[Any]:
    # Training turns round on layers that are still there. Forward passes alone refill every slot.
    spare = 0 if step == "train" else 2 * slots
    for metric, what in (("excess_loads", "loads"), ("excess_layers", "bytes")):
        label = f"Slot plans, {what} above the lower bound"
        yield bound(metric, at_least=0, at_most=spare, where={"study": "plans"}, label=label)
    if device == "cuda":
        yield bound(
            "predicted_over_measured_stall",
            arm="shared",
            at_least=0.8,
            at_most=1.2,
            where={"study": "stalls"},
            label="Sharing stall, predicted against measured",
        )


def rules(
    device: str,
    studies: tuple[Study, ...],
    step: tuple[Step, ...],
    slot_step: Step,
    slots: int,
    model: str | None,
) -> list[Any]:
    def none(metric: str, label: str) -> Any:
        return bound(metric, at_most=0, where={"study": "audit"}, label=label)

    timed = [(study, each) for study in ("warm", "cold") if study in studies for each in dict.fromkeys(step)]
    found = [rule for study, each in timed for rule in _speed_rules(device, study, each)]
    if ("warm", "forward") in timed:
        found += _budget_rules(device)
    if "slots" in studies:
        found += _slot_rules(device, slot_step, slots)
        if model is None:
            control = {"study": "stalls", "pair": "tied"}
            found.append(
                bound("start_stall", at_most=0, where=control, label="Tied control, stall at the start")
            )
    if timed or "slots" in studies:
        found.append(none("logits_differing", "Logits that differ"))
    if "generate" in studies:
        found.append(none("tokens_differing", "Generated tokens that differ"))
    if any(each == "train" for _, each in timed) or ("slots" in studies and slot_step == "train"):
        found.append(none("gradients_differing", "Gradients that differ"))
        found.append(none("zero_gradients", "Gradients that are all zero"))
    return found


@gate(
    "How fast does a transformer run with its weights streamed from disk, and what does it wait for?",
    title="Weight streaming",
    rules=rules,
    findings=findings,
    needs=["torch", "transformers", "safetensors", "peft"],
)
def weight_stream(
    device: str,
    quick: bool,
    model: str | None = None,
    step: tuple[Step, ...] = ("forward",),
    slot_step: Step = "train",
    studies: tuple[Study, ...] = ("cold", "warm", "generate", "slots"),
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
        from gatebook_kernels.streaming import StreamError
        from gatebook_kernels.streaming.shard import Reads

        from .bench import DEFAULTS, Bench
        from .cases import audit_case, cold_case, describe, warm_case
        from .slots import slot_cases

        size, here, steps = DEFAULTS[device, quick], Path(folder.name), dict.fromkeys(step)
        try:
            checkpoint = size.checkpoint(model, here, device, layers=layers, tied=tied)
            shape = (batch or size.batch, length or size.length_for(checkpoint, device))
            bench = Bench(checkpoint, device, shape, Reads(reads, readers, read_ahead))
            yield from describe(bench, model)
            # Cold comes first: a warm peer that still mapped the files would keep them cached.
            for each in steps if "cold" in studies else ():
                yield from cold_case(bench, each, _peers(device, "cold"), here, rounds)
            for each in steps if "warm" in studies else ():
                yield from warm_case(bench, each, _peers(device, "warm"), here, rounds)
            if "generate" in studies:
                yield from warm_case(bench, "generate", _peers(device, "generate"), here, rounds)
            if "slots" in studies:
                yield from slot_cases(bench, slot_step, slots, here if model is None else None, rounds)
            yield audit_case(bench)
        except StreamError as error:
            raise UserError(str(error)) from None
