"""The weight-stream gate's targets."""

from collections.abc import Iterator
from typing import Any, Literal

from gatebook import bound, share, speedup

Step = Literal["forward", "train"]
Study = Literal["cold", "warm", "generate", "slots", "experts"]

_PEER_NAMES = {
    "pinned": "a pinned double buffer",
    "accelerate-cpu": "accelerate's CPU offload",
    "accelerate": "accelerate's disk offload",
    "mmap": "mmap",
}
_STEP_NAMES = {"forward": "pass", "train": "training step"}
_EXCESS_LAYERS = 4  # Three slots that are refilled in every pass, and less than a layer of room left over.


def chosen(studies: tuple[Study, ...], model: str | None) -> tuple[Study, ...]:
    """A model of the user's need not be a mixture."""
    return studies or ("cold", "warm", "generate", "slots", *(() if model else ("experts",)))


def peers_of(device: str, study: str) -> tuple[str, ...]:
    """A peer that holds every weight in host memory has no cold step. Only the strongest generates."""
    if study == "generate":
        return ("pinned",) if device == "cuda" else ("mmap",)
    return tuple(_PEER_NAMES) if (device, study) == ("cuda", "warm") else ("mmap", "accelerate")


def _speed_rules(device: str, study: str, step: Step) -> Iterator[Any]:
    if study == "generate":
        (peer,) = peers_of(device, study)
        label = f"Generating, against {_PEER_NAMES[peer]}"
        yield speedup("gatebook", over=peer, at_least=1, where={"study": study}, label=label)
        return
    where, what = {"study": study, "step": step}, f"{study.capitalize()} {_STEP_NAMES[step]}"
    if device == "cuda" and step == "forward":
        ceiling, part = ("disk", 0.9) if study == "cold" else ("host-to-device", 0.85)
        label = f"{what}, share of the {'disk' if study == 'cold' else 'link'}"
        yield share("gatebook", of=ceiling, at_least=part, where=where, label=label)
    if device == "cuda" or study == "warm":
        for peer in peers_of(device, study) if step == "forward" else ("mmap",):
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
    yield bound("weight_bytes", arm="half", relative_to="device_memory", at_most=1, where=warm, label=label)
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


def _expert_rules(device: str) -> Iterator[Any]:
    token, cold, forecast = ({"study": "experts", "step": step} for step in ("token", "cold", "forecast"))
    label = "Mixture, bytes a token against its routed experts'"
    yield bound(
        "loaded_bytes", arm="gatebook", relative_to="needed_bytes", at_most=1.1, where=token, label=label
    )
    if device != "cuda":
        return
    label = "Mixture, device memory against its budget"
    yield bound(
        "weight_bytes", arm="gatebook", relative_to="device_memory", at_most=1, where=token, label=label
    )
    yield speedup(
        "gatebook", over="whole", at_least=6, where=token, label="Mixture, tokens against whole layers"
    )
    label = "Mixture, tokens against accelerate's CPU offload"
    yield speedup("gatebook", over="accelerate", at_least=1, where=token, label=label)
    label = "Mixture, cold tokens' share of the disk"
    yield speedup("gatebook", over="disk", at_least=0.7, where=cold, label=label)
    for step, what in (("forward", "prompt"), ("train", "training step")):
        # Both arms do the same work here, so "at least 1×" could never be decided.
        where, label = {"study": "experts", "step": step}, f"Mixture, {what} against whole layers"
        yield speedup("gatebook", over="whole", at_least=1 / 1.05, where=where, label=label)
    label = "Mixture, forecast against measured speed"
    yield bound("forecast_over_measured_speed", at_least=0.8, at_most=1.2, where=forecast, label=label)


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

    studies = chosen(studies, model)
    timed = [(study, each) for study in ("warm", "cold") if study in studies for each in dict.fromkeys(step)]
    found = [rule for study, each in timed for rule in _speed_rules(device, study, each)]
    if ("warm", "forward") in timed:
        found += _budget_rules(device)
    if "generate" in studies:
        found += _speed_rules(device, "generate", "forward")
    if "slots" in studies:
        found += _slot_rules(device, slot_step, slots)
        if model is None:
            control = {"study": "stalls", "pair": "tied"}
            found.append(
                bound("start_stall", at_most=0, where=control, label="Tied control, stall at the start")
            )
    if mixture := "experts" in studies:
        found += _expert_rules(device)
    found.append(none("logits_differing", "Logits that differ"))
    if mixture or "generate" in studies:
        found.append(none("tokens_differing", "Generated tokens that differ"))
    if mixture or any(each == "train" for _, each in timed) or ("slots" in studies and slot_step == "train"):
        found.append(none("gradients_differing", "Gradients that differ"))
        found.append(none("zero_gradients", "Gradients that are all zero"))
    return found
