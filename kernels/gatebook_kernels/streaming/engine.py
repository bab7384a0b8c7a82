"""Has each weight on the device when an operation needs it, and loads the next ones meanwhile."""

import threading
import warnings
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import linear

from .checkpoint import StreamError
from .experts import Experts
from .forecast import Forecast, Phase, Use
from .layout import Layout, Unit, Weight
from .loader import Load, Loader, Move, Result
from .plan import Plan
from .streams import Mark

_READ_EARLY = 8  # Units that the disk may go on to while a lookup waits for its rows.
_untraced = torch._disable_dynamo  # torch.compile would follow these calls into the loaders, and fail there.


class Turn(NamedTuple):
    """One use, as the compute stream saw it."""

    use: Use
    asked: Mark
    load: Load | None  # What brought its unit; none for a table read by rows.
    experts: Sequence[int] = ()  # Those that the router chose, if the turn is theirs and the load for them.


class Engine:
    """One unit is in use at a time: asking for another says that all kernels on the last are launched."""

    def __init__(self, layout: Layout, plan: Plan, loader: Loader, device: torch.device) -> None:
        self.layout, self.plan, self.loader, self.device = layout, plan, loader, device
        self.loads = 0
        self.experts = Experts(layout, plan, loader)
        self.current = plan  # Or `plan.routed`, during a step of few tokens.
        self.journal: list[Turn] | None = None  # Set it to a list to have every use noted.
        self.small: list[Tensor] = []  # The ordinary tensors that were made for the model.
        self._forecast = Forecast(layout.order)
        self._held: dict[Unit, Load] = {}  # In place, or on the way.
        self._ready: Use | None = None
        self._now: Mark = None
        self._chosen: set[int] = set()  # The ready layer's experts that are in their cells, or on the way.
        self._reads_stacks = False  # This step has read a whole stack, as an adapter on the experts does.
        self._whole_steps = 0  # In a row.
        self._lock = threading.RLock()
        self._warned = 0
        self._closed = False

    def __deepcopy__(self, memo: dict[int, Any]) -> "Engine":
        """PEFT copies modules, and their hooks with them."""
        return self

    @property
    def fallbacks(self) -> list[str]:
        return list(self.loader.fallbacks)

    @property
    def is_routing(self) -> bool:
        return self.current is not self.plan

    def run(
        self, use: Use, weight: Weight, operation: Callable[[Tensor], Result], *, by_expert: bool = False
    ) -> Result:
        """Call `operation` on the weight as it is stored, which is valid for the kernels that it launches.

        `by_expert` says of a stack that the operation could have done with only some of its experts.
        """
        with self._lock:
            self.loader.streams.follow_caller()
            if weight in use.unit.stacks:
                self._reads_stacks |= not by_expert
                self._follow(self.plan)
            self._enter(use)
            unit = self._part(use.unit)
            if unit not in self._held:  # A table without a place, used in a way that its module does not.
                return operation(self.loader.read(weight).to(self.device))
            return self.loader.run([(weight, self.current.offsets[unit] + unit.positions[weight])], operation)

    def project(self, unit: Unit, weight: Weight, phase: Phase, x: Tensor, bias: Tensor | None) -> Tensor:
        """`run` for `linear`, in the fewest calls if the weight is ready in a mapping."""
        with self._lock:
            if self._ready == (unit, False, phase) and (view := self.loader.views.get(weight)):
                with view[0]:
                    return linear(x, view[1], bias)
            return self.run(Use(unit, False, phase), weight, lambda stored: linear(x, stored, bias))

    def route(self, use: Use, ids: Sequence[int]) -> list[int]:
        """Start fetching these experts of a layer, and return them with those that are there first."""
        with self._lock:
            if not self._route(use, ids):
                return list(ids)
            return sorted(ids, key=lambda index: self.experts.is_late(use.unit.experts[index]))

    def run_experts(
        self, use: Use, stack: Weight, ids: Sequence[int], operation: Callable[..., Result]
    ) -> Result:
        """Call `operation` on a stack of one for each of these experts."""
        with self._lock:
            if not self._route(use, ids):
                return self.run(use, stack, lambda w: operation(*(w[i : i + 1] for i in ids)), by_expert=True)
            try:
                return self.experts.run(use.unit, stack, ids, operation)
            except BaseException:
                self._chosen = set()
                raise

    @_untraced
    def look_up(self, use: Use, table: Weight, ids: Tensor) -> Tensor:
        """An embedding lookup that reads only the rows asked for."""
        with self._lock:
            self.require_open()
            unique, positions = ids.cpu().unique(return_inverse=True)
            if (rows := unique.tolist()) and not 0 <= rows[0] <= rows[-1] < table.shape[0]:
                raise IndexError(f"Ids for {table.names[0]} must lie in 0 to {table.shape[0] - 1}.")
            # The rows are asked for first, or each would queue behind megabytes of layers.
            is_cold = self.loader.request_rows(table, rows)
            self._enter(use)
            if is_cold:
                ahead = filter(self._needs_place, islice(self._forecast.ahead(), _READ_EARLY))
                self.loader.read_early([self._part(each.unit) for each in ahead])
            raw = self.loader.read_rows(table, rows)
            self.loader.traffic["rows"] += raw.nbytes
        values = raw.view(table.parts[0].dtype)
        return torch.nn.functional.embedding(positions.to(self.device), values)

    @_untraced
    def tokens_seen(self, _: object, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        """A forward pre-hook of a mixture's embedding. It chooses between whole layers and single experts."""
        given = next((each for each in (*args, *kwargs.values()) if isinstance(each, Tensor)), None)
        with self._lock:
            if given is not None and self.plan.routed and not self._closed:
                tokens = (given.shape[:-1] if given.is_floating_point() else given.shape)[:2].numel()
                routes = self.experts.suit(tokens) and not self._reads_stacks
                self._follow(self.plan.routed if routes else self.plan)

    def step_began(self, layer: object, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        """A forward pre-hook of a mixture's first layer, since a step need not look embeddings up."""
        with self._lock:
            self.tokens_seen(layer, args, kwargs)
            self._reads_stacks, self._whole_steps = False, 0 if self.is_routing else self._whole_steps + 1

    @_untraced
    def step_ended(self, *_: object) -> None:
        """A forward hook. The last unit's place may be filled for the next step now."""
        with self._lock:
            if self._reads_across_steps and not self._closed:
                self._ready, self._now = None, None
                self._read_ahead(set())

    def settle(self) -> None:
        """Wait for the loads that are on their way."""
        with self._lock:
            self.experts.confirm()
            for load in self._held.values():
                load.issued.wait()
            self.loader.streams.drain()

    def close(self) -> None:
        with self._lock:
            if not self._closed:
                self._closed, self._ready = True, None
                self._held.clear()
                self.loader.close()
                for tensor in self.small:
                    if not tensor.requires_grad:  # It may have been trained, and then frozen again.
                        tensor.data = tensor.data.cpu()

    def warn(self) -> None:
        """Say each fallback once, on the caller's thread."""
        for message in self.fallbacks[self._warned :]:
            self._warned += 1
            warnings.warn(message, RuntimeWarning, stacklevel=2)

    def require_open(self, *_: object) -> None:
        if self._closed:
            raise StreamError("This model is closed. Open it again with stream_model.")

    @property
    def _reads_across_steps(self) -> bool:
        """A mixture's prompt is usually followed by single tokens, which have no use for whole layers."""
        return self.current.across_steps and (not self.current.routed or self._whole_steps > 1)

    def _part(self, unit: Unit) -> Unit:
        """What the current plan has a place for."""
        return unit if self.current is self.plan else unit.dense

    def _needs_place(self, use: Use) -> bool:
        plan = self.current
        return self._part(use.unit) in plan.offsets and not (use.is_lookup and use.unit in plan.by_rows)

    def _follow(self, plan: Plan) -> None:
        """Hand the device's memory to the other plan."""
        if plan is self.current:
            return
        self.require_open()
        self._ready, held = None, self._held
        self._held = {
            unit: load for unit, load in held.items() if plan.offsets.get(unit, -1) >= self.plan.window
        }
        for unit in held.keys() - self._held.keys():
            self.loader.drop(unit)
        if plan is self.plan:
            self.experts.hand_back()
        else:
            fixed = [load for unit, load in held.items() if self.plan.offsets[unit] >= self.plan.window]
            for load in fixed:
                if load.issued.wait() and load.error is None:
                    self.loader.finish(load)
            self.experts.take_over(load.unit for load in fixed if load.arrived)
        self.current = plan

    def _route(self, use: Use, ids: Sequence[int]) -> bool:
        """Whether these experts are served from cells. If so, they are there or on the way."""
        if not self.is_routing or not self.experts.fit(len(distinct := dict.fromkeys(ids))):
            return False
        self.loader.streams.follow_caller()
        self._enter(use)
        if not self._chosen.issuperset(distinct):
            self._chosen, asked = set(), self.loader.streams.mark_compute()
            load = self.experts.fetch(use.unit, list(distinct), asked)
            self._chosen = set(distinct)
            if self.journal is not None:
                self.journal.append(Turn(use, asked, load, list(distinct)))
        return True

    def _enter(self, use: Use) -> None:
        if use != self._ready:
            self._begin(use)

    @_untraced
    def _begin(self, use: Use) -> None:
        self.require_open()
        self._ready, self._now, self._chosen = None, None, set()
        if use != self._forecast.current:
            self._forecast.see(use)
        unit = self._part(use.unit)
        needed = {unit} if self._needs_place(use) else set()
        if needed and unit not in self._held:
            self._load(unit)
        load = self._held[unit] if needed else None
        self._read_ahead(needed)
        if self.journal is not None:
            self.journal.append(Turn(use, self._mark(), load))
        if load:
            if not load.arrived and load.issued.wait() and load.error is not None:
                del self._held[unit]
            self.loader.finish(load)
        self.warn()
        self._ready = use

    def _read_ahead(self, needed: set[Unit]) -> None:
        """Load in order of use, until the next load would overwrite something that is needed before it.

        A step starts with work on the host, in which the link would idle. So of the next step's units that
        are at hand, all but the first are left until then.
        """
        in_next_step = has_first = False
        for use in self._forecast.ahead() if len(self._held) < len(self.current.offsets) else ():
            if (use.unit, use.is_lookup) == self.layout.order[0]:
                if not self._reads_across_steps:
                    return
                in_next_step = True
            if self._needs_place(use):
                unit = self._part(use.unit)
                rivals = self.current.rivals[unit]
                if unit not in self._held:
                    if not needed.isdisjoint(rivals) or (has_first and self.loader.has_at_hand(unit)):
                        return
                    self._load(unit)
                needed.add(unit)
                has_first |= in_next_step and bool(rivals)

    def _mark(self) -> Mark:
        """The start of this turn. Many turns load nothing, and are spared the CUDA event."""
        if self._now is None:
            self._now = self.loader.streams.mark_compute()
        return self._now

    def _load(self, unit: Unit) -> None:
        offset, rivals = self.current.offsets[unit], self.current.rivals[unit]
        moves = [Move(unit.dense, (offset,))]
        if unit.stacks:
            experts = map(Move, unit.experts, unit.homes(offset))
            moves += [move for move in experts if move.unit not in self.experts.at_home]
        load = Load(unit, moves, [held for held in self._held if held in rivals], self._mark())
        for evicted in load.evicts:
            del self._held[evicted]
            self.loader.drop(evicted)
        self.loader.start(load)
        self._held[unit] = load
        self.loads += 1
