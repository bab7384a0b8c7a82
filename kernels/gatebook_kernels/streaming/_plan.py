"""Which unit goes into which slot, and when. The engine and the predictions share this schedule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ._checkpoint import Checkpoint, StreamError, Unit

Sharing = Literal["shared", "refill", "dedicated", "rows"]
SHARINGS: tuple[Sharing, ...] = ("shared", "refill", "dedicated", "rows")

LARGE_SLOT = "slot large"
ROWS = "embedding rows"


@dataclass(frozen=True)
class SlotPlan:
    """How the embedding and the head get their slots, and how many slots the layers rotate through.

    shared: one large slot holds each in turn. refill: the same, and the embedding returns as soon as
    the head is done with. dedicated: a slot each. rows: the head keeps the large slot, and only the
    batch's rows of the embedding are fetched. A tied pair is one tensor, so its plans are all alike.
    """

    sharing: Sharing = "shared"
    layer_slots: int = 3

    def __post_init__(self) -> None:
        if self.sharing not in SHARINGS:
            raise StreamError(f"There is no slot plan {self.sharing!r}. Choose from {', '.join(SHARINGS)}.")
        if self.layer_slots < 1:
            raise StreamError(f"The layers need at least 1 slot, not {self.layer_slots}.")


class Use(NamedTuple):
    """The compute stream needs `unit` in `slot`, from now until the next use begins."""

    unit: Unit
    slot: str
    phase: Literal["forward", "backward", "refill"]


class Load(NamedTuple):
    unit: Unit
    slot: str
    use: int  # The use that waits for it.
    after: int  # The last use of what it overwrites; -1 if that was in an earlier step.
    evicts: str | None

    @property
    def exposed(self) -> bool:
        """Its slot holds another unit until the moment it is needed, so no compute can hide it."""
        return self.evicts is not None and self.after == self.use - 1


class Schedule(NamedTuple):
    uses: list[Use]
    loads: list[Load]
    held: dict[str, str]  # The unit in each slot once the step is over.


@dataclass
class Traffic:
    """What one step moves into the slots."""

    loads: int = 0
    evictions: int = 0
    copied_bytes: int = 0
    recopied_bytes: int = 0  # Of units that had been on the device before.


def list_uses(checkpoint: Checkpoint, plan: SlotPlan, *, tokens: int, train: bool) -> list[Use]:
    sharing = "shared" if checkpoint.tied else plan.sharing
    embedding = Use(checkpoint.embedding, LARGE_SLOT, "forward")
    if sharing == "dedicated":
        embedding = embedding._replace(slot="slot embedding")
    elif sharing == "rows":
        rows = replace(checkpoint.table, shape=(tokens, checkpoint.table.shape[1]))
        embedding = Use(Unit(ROWS, (rows,)), "slot rows", "forward")
    # A layer always returns to the same slot, so its parameters can be fixed views of that slot.
    body = [
        Use(layer, f"slot {index % plan.layer_slots}", "forward")
        for index, layer in enumerate(checkpoint.layers)
    ]
    body.append(Use(checkpoint.head, LARGE_SLOT, "forward"))
    uses = [embedding, *body]
    if train:  # The embedding is frozen and nothing lies before it: backward never needs it.
        uses += [use._replace(phase="backward") for use in reversed(body)]
    if sharing == "refill":
        uses.append(embedding._replace(phase="refill"))
    return uses


def size_slots(uses: list[Use]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for use in uses:
        sizes[use.slot] = max(sizes.get(use.slot, 0), use.unit.slot_bytes)
    return sizes


def schedule_step(uses: list[Use], held: Mapping[str, str]) -> Schedule:
    """The loads that `uses` need, starting from slots that hold the units named in `held`."""
    holding = dict(held)
    last_use: dict[str, int] = {}
    loads = []
    for index, (unit, slot, _) in enumerate(uses):
        if holding.get(slot) != unit.name:
            loads.append(Load(unit, slot, index, last_use.get(slot, -1), holding.get(slot)))
        if unit.name != ROWS:  # The next batch needs other rows.
            holding[slot] = unit.name
        last_use[slot] = index
    return Schedule(uses, loads, holding)
