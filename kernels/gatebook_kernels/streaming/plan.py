"""Where each unit lies in the device's memory. Units whose places overlap take turns; the rest stay."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from .checkpoint import StreamError
from .layout import ALIGNMENT, Layout, Unit

SLOTS = 3  # One in use, one being filled, and one so that the link has its next copy waiting.


@dataclass(frozen=True)
class Plan:
    offsets: dict[Unit, int]  # A table that has none is only ever read by rows.
    by_rows: frozenset[Unit] = frozenset()  # Tables whose lookups fetch just the rows asked for.
    across_steps: bool = True  # Whether the end of one step reads ahead for the next.
    # For a mixture's steps of few tokens: the same memory, holding the units without their experts and cells
    # that cache one expert each. A cell has an offset for each stack.
    routed: "Plan | None" = None
    cells: tuple[tuple[int, ...], ...] = ()
    window: int = 0  # From here on, the two have each unit in the same place.

    @property
    def nbytes(self) -> int:
        return max([self.window, *(offset + unit.nbytes for unit, offset in self.offsets.items())])

    @cached_property
    def rivals(self) -> dict[Unit, set[Unit]]:
        """The units that loading each one overwrites."""
        spans = [(unit, offset, offset + unit.nbytes) for unit, offset in self.offsets.items()]
        return {
            unit: {
                other for other, begins, ends in spans if other is not unit and begins < end and start < ends
            }
            for unit, start, end in spans
        }

    @property
    def streamed(self) -> list[Unit]:
        return [unit for unit, rivals in self.rivals.items() if rivals]


def least_memory(layout: Layout) -> int:
    return layout.small_bytes + max((unit.nbytes for unit in layout.needed_whole), default=0)


def choose_plan(layout: Layout, budget: int) -> Plan:
    plan = plan_whole_layers(layout, budget)
    if any(unit.stacks for unit in plan.streamed):
        return _add_cells(plan, layout, (budget - layout.small_bytes) // ALIGNMENT * ALIGNMENT)
    return plan


def plan_whole_layers(layout: Layout, budget: int) -> Plan:
    """The plan that loads the fewest bytes a step, of those that best overlap loading with computing."""
    if budget < (least := least_memory(layout)):
        raise StreamError(
            f"A budget of {budget:,} bytes is too small: the least that works is device_memory={least} "
            f"({least / 1e6:,.1f} MB), for the largest layer or head and the small tensors."
        )
    room, units = budget - layout.small_bytes, layout.needed_whole
    if _total(layout.units) <= room:
        candidates = [place([], 0, layout.units)]
    elif _total(units) <= room:
        candidates = [place([], 0, units)]
    else:
        candidates = next(filter(None, (_candidates(units, room, slots) for slots in range(SLOTS, 0, -1))))
    return _with_rows(layout, min(candidates, key=lambda offsets: _total(Plan(offsets).streamed)))


def _with_rows(layout: Layout, offsets: dict[Unit, int]) -> Plan:
    stay = offsets.keys() - Plan(offsets).streamed
    return Plan(offsets, frozenset(unit for unit, lookup in layout.order if lookup and unit not in stay))


def _add_cells(plan: Plan, layout: Layout, room: int) -> Plan:
    """The slots and the spare room go first to dense weights, which every token needs, and then to cells."""
    slots_end, spare = max(plan.offsets[unit] + unit.nbytes for unit in plan.streamed), room - plan.nbytes
    fixed = {unit: offset + spare for unit, offset in plan.offsets.items() if offset >= slots_end}
    window, expert = slots_end + spare, layout.mixtures[0].experts[0]
    rest = Layout(tuple((unit.dense, False) for unit in layout.needed_whole if unit not in fixed), (), 0)
    if (dense_room := window - layout.top_k * expert.nbytes) < least_memory(rest):
        return plan
    dense = plan_whole_layers(rest, dense_room)
    cells = [
        tuple(start + expert.positions[weight] for weight in expert.weights)
        for start in range(dense.nbytes, window - expert.nbytes + 1, expert.nbytes)
    ]
    cells += [home for unit, offset in fixed.items() for home in unit.homes(offset)]
    routed = _with_rows(layout, dense.offsets | {unit.dense: offset for unit, offset in fixed.items()})
    return replace(plan, offsets=plan.offsets | fixed, routed=routed, cells=tuple(cells), window=window)


def place(rotating: Sequence[Unit], slots: int, staying: Sequence[Unit]) -> dict[Unit, int]:
    """`rotating` take turns in slots the size of a layer. A larger one, such as a head, spans several."""
    size, offsets = _slot_bytes(rotating), {}
    fitting = [unit for unit in rotating if unit.nbytes <= size]
    for index, unit in enumerate(fitting):
        # The last and the first are neighbours too, from one step to the next.
        clashes = slots > 2 and index == len(fitting) - 1 and index > 0 and index % slots == 0
        offsets[unit] = size * (1 if clashes else index % slots)
    offsets |= {unit: 0 for unit in rotating if unit.nbytes > size}
    position = Plan(offsets).nbytes
    for unit in staying:
        offsets[unit], position = position, position + unit.nbytes
    return offsets


def _candidates(units: list[Unit], room: int, slots: int) -> list[dict[Unit, int]]:
    """One for each choice of how many of the units larger than a layer stay, if it fits."""
    size, found = _slot_bytes(units), []
    large = sorted((unit for unit in units if unit.nbytes > size), key=lambda unit: -unit.nbytes)
    for count in range(len(large) + 1):
        window = max([slots * size, *(unit.nbytes for unit in large[count:])])
        if (spare := room - window - _total(large[:count])) >= 0:
            staying = large[:count] + _spread([unit for unit in units if unit not in large], spare)
            for unit in units:  # A mixture's head is smaller than a layer, and may fit where none does.
                fits = window + _total([*staying, unit]) <= room
                if fits and not unit.is_layer and unit not in (*staying, *large):
                    staying.append(unit)
            rotating = [unit for unit in units if unit not in staying]
            found.append(place(rotating, window // size, staying))
    return found


def _spread(units: list[Unit], room: int) -> list[Unit]:
    """As many as fit, evenly spaced: the link then has work while they compute."""
    for count in range(len(units), 0, -1):
        chosen = [units[(2 * index + 1) * len(units) // (2 * count)] for index in range(count)]
        if _total(chosen) <= room:
            return chosen
    return []


def _slot_bytes(units: Sequence[Unit]) -> int:
    return max((unit.nbytes for unit in [unit for unit in units if unit.is_layer] or units), default=0)


def _total(units: Sequence[Unit]) -> int:
    return sum(unit.nbytes for unit in units)
