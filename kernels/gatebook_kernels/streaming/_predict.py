"""What a slot plan will cost, from the checkpoint's headers alone."""

from dataclasses import dataclass

from ._checkpoint import Checkpoint
from ._lora import adapter_bytes
from ._plan import LARGE_SLOT, ROWS, Load, SlotPlan, Traffic, list_uses, schedule_step, size_slots

# PyTorch's CUDA allocator does not split a block to save 1 MiB or less, so a large tensor may hold that
# much more than it asked for.
_BLOCK_SLACK = 2**20
_LARGE_TENSORS_AT_PEAK = 8


@dataclass(frozen=True)
class Prediction:
    first_step: Traffic
    later_steps: Traffic
    shared_pair: tuple[str, str] | None  # Tensors that evict each other from the large slot.
    exposed_bytes: int  # Of that pair, in each later step, with no compute to hide behind.
    weight_bytes: int  # The slots and the small resident tensors.
    peak_bytes: int  # An upper bound with activations, but without the libraries' standing workspaces.


def predict(checkpoint: Checkpoint, plan: SlotPlan, *, tokens: int, train: bool) -> Prediction:
    """`tokens` counts the whole batch."""
    uses = list_uses(checkpoint, plan, tokens=tokens, train=train)
    first = schedule_step(uses, {})
    later = schedule_step(uses, first.held)
    contested = [load for load in later.loads if load.slot == LARGE_SLOT]
    slots = size_slots(uses)
    weight_bytes = sum(slots.values()) + checkpoint.small.slot_bytes
    slack = (len(slots) + _LARGE_TENSORS_AT_PEAK) * _BLOCK_SLACK
    seen: set[str] = set()
    return Prediction(
        first_step=_count(first.loads, seen),
        later_steps=_count(later.loads, seen),
        shared_pair=(checkpoint.embedding.name, checkpoint.head.name) if contested else None,
        exposed_bytes=sum(load.unit.nbytes for load in contested if load.exposed),
        weight_bytes=weight_bytes,
        peak_bytes=weight_bytes + _activation_bytes(checkpoint, tokens, train) + slack,
    )


def _count(loads: list[Load], seen: set[str]) -> Traffic:
    traffic = Traffic(len(loads), sum(load.evicts is not None for load in loads))
    for load in loads:
        traffic.copied_bytes += load.unit.nbytes
        traffic.recopied_bytes += load.unit.nbytes if load.unit.name in seen else 0
        seen |= {load.unit.name} - {ROWS}
    return traffic


def _activation_bytes(checkpoint: Checkpoint, tokens: int, train: bool) -> int:
    """The larger of two moments: inside a layer, and at the logits.

    The second is counted tensor by tensor and is the peak whenever the vocabulary is several times a
    layer's width. The first is a generous bound that assumes fused attention.
    """
    vocabulary, hidden = checkpoint.table.shape
    element = checkpoint.table.dtype.itemsize
    wide = max(element, 4)  # Norms and the loss work in fp32.
    inner = max(tensor.shape[0] for tensor in checkpoint.layers[0].tensors)
    states, expanded, logits = tokens * hidden, tokens * inner, tokens * vocabulary
    if not train:
        in_layer = 3 * expanded * element + 4 * states * wide + 4 * states * element
        return max(in_layer, (logits + states) * element)
    kept_inputs = len(checkpoint.layers) * (states * element + _slack_of(states * element))
    in_layer = 6 * expanded * element + 16 * states * wide + adapter_bytes(checkpoint)
    # The log-probabilities, the gradients after and before them, and the final norm's saved input.
    at_loss = (3 * logits + states) * wide
    return adapter_bytes(checkpoint) + kept_inputs + logits * element + max(in_layer, at_loss)


def _slack_of(nbytes: int) -> int:
    return _BLOCK_SLACK if nbytes > _BLOCK_SLACK else 512
