"""Has each weight on the device when an operation needs it, and loads the next ones meanwhile."""

import threading
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .checkpoint import StreamError
from .forecast import Forecast, Use
from .layout import Layout, Unit, Weight
from .loader import Load, Loader, Result
from .plan import Plan
from .streams import Mark


class Turn(NamedTuple):
    """One use, as the compute stream saw it."""

    use: Use
    asked: Mark
    load: Load | None  # What brought its unit; none for a table read by rows.


class Engine:
    """One unit is in use at a time: asking for another says that all kernels on the last are launched."""

    def __init__(self, layout: Layout, plan: Plan, loader: Loader, device: torch.device) -> None:
        self.layout, self.plan, self.loader, self.device = layout, plan, loader, device
        self.loads = 0
        self.journal: list[Turn] | None = None  # Set it to a list to have every use noted.
        self.small: list[Tensor] = []  # The ordinary tensors that were made for the model.
        self._forecast = Forecast(layout.order)
        self._held: dict[Unit, Load] = {}  # In place, or on the way.
        self._ready: Use | None = None
        self._now: Mark = None
        self._lock = threading.RLock()
        self._warned = 0
        self._closed = False

    def __deepcopy__(self, memo: dict[int, Any]) -> "Engine":
        """PEFT copies modules, and their hooks with them."""
        return self

    @property
    def fallbacks(self) -> list[str]:
        return list(self.loader.fallbacks)

    def run(self, use: Use, weight: Weight, operation: Callable[[Tensor], Result]) -> Result:
        """Call `operation` on the weight as it is stored, which is valid for the kernels that it launches."""
        with self._lock:
            self.loader.streams.follow_caller()
            self._enter(use)
            if use.unit not in self._held:  # A table without a place, used in a way that its module does not.
                return operation(self.loader.read(weight).to(self.device))
            return self.loader.run(weight, operation)

    def look_up(self, use: Use, table: Weight, ids: Tensor) -> Tensor:
        """An embedding lookup that reads only the rows asked for."""
        with self._lock:
            self.require_open()
            unique, positions = ids.cpu().unique(return_inverse=True)
            if (rows := unique.tolist()) and not 0 <= rows[0] <= rows[-1] < table.shape[0]:
                raise IndexError(f"Ids for {table.names[0]} must lie in 0 to {table.shape[0] - 1}.")
            self._enter(use)
            self.loader.request_rows(table, rows)
            raw = self.loader.read_rows(table, rows)
            self.loader.traffic["rows"] += raw.nbytes
        values = raw.view(table.parts[0].dtype)
        return torch.nn.functional.embedding(positions.to(self.device), values)

    def step_ended(self, *_: object) -> None:
        """A forward hook. The last unit's place may be filled for the next step now."""
        with self._lock:
            if self.plan.across_steps and not self._closed:
                self._ready, self._now = None, None
                self._read_ahead(set())

    def settle(self) -> None:
        """Wait for the loads that are on their way."""
        with self._lock:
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
                    if not tensor.requires_grad:  # What the caller has trained is theirs.
                        tensor.data = tensor.new_empty(0)

    def warn(self) -> None:
        """Say each fallback once, on the caller's thread."""
        for message in self.fallbacks[self._warned :]:
            self._warned += 1
            warnings.warn(message, RuntimeWarning, stacklevel=2)

    def require_open(self, *_: object) -> None:
        if self._closed:
            raise StreamError("This model is closed. Open it again with stream_model.")

    def _needs_place(self, use: Use) -> bool:
        return use.unit in self.plan.offsets and not (use.is_lookup and use.unit in self.plan.by_rows)

    def _enter(self, use: Use) -> None:
        if use == self._ready:
            return
        self.require_open()
        self._ready, self._now = None, None
        if use != self._forecast.current:
            self._forecast.see(use)
        needed = {use.unit} if self._needs_place(use) else set()
        if needed and use.unit not in self._held:
            self._load(use.unit)
        load = self._held[use.unit] if needed else None
        self._read_ahead(needed)
        if self.journal is not None:
            self.journal.append(Turn(use, self._mark(), load))
        if load:
            self._await(load)
        self.warn()
        self._ready = use

    def _read_ahead(self, needed: set[Unit]) -> None:
        """Load in order of use, until the next load would overwrite something that is needed before it.

        A step starts with work on the host, in which the link would idle. So of the next step's units that
        are at hand, all but the first are left until then.
        """
        in_next_step = has_first = False
        for use in self._forecast.ahead() if len(self._held) < len(self.plan.offsets) else ():
            if (use.unit, use.is_lookup) == self.layout.order[0]:
                if not self.plan.across_steps:
                    return
                in_next_step = True
            if self._needs_place(use):
                rivals = self.plan.rivals[use.unit]
                if use.unit not in self._held:
                    if not needed.isdisjoint(rivals) or (has_first and self.loader.has_at_hand(use.unit)):
                        return
                    self._load(use.unit)
                needed.add(use.unit)
                has_first |= in_next_step and bool(rivals)

    def _mark(self) -> Mark:
        """The start of this turn. Many turns load nothing, and are spared the CUDA event."""
        if self._now is None:
            self._now = self.loader.streams.mark_compute()
        return self._now

    def _load(self, unit: Unit) -> None:
        load = Load(unit, [held for held in self._held if held in self.plan.rivals[unit]], self._mark())
        for evicted in load.evicts:
            self.loader.drop(self._held.pop(evicted))
        self.loader.start(load)
        self._held[unit] = load
        self.loads += 1

    def _await(self, load: Load) -> None:
        """The host waits, not just the stream, so that the files are checked after the last byte is read."""
        if not load.arrived:
            load.issued.wait()
            if load.error is None:
                self.loader.streams.host_after(load.ended)
                load.arrived = True
            else:
                del self._held[load.unit]
        for file in load.unit.files:
            self.loader.shards[file].check()
        if isinstance(load.error, StreamError):
            raise load.error
        if load.error is not None:
            raise StreamError(
                f"Loading {load.unit.name} failed: {load.error!r}. Check the disk, and run again."
            ) from load.error
