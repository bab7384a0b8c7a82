"""The code that a run measured, and what the run was compared with."""

from collections.abc import Hashable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from .data import Case
from .model import (
    Id,
    Instant,
    Model,
    Scalar,
)

Purpose = Literal["against", "commits", "bisect"]


class Revision(Model):
    """The commit of the code that was measured."""

    commit: str
    date: Instant | None = Field(None, description="When it was committed.")
    subject: str | None = None
    depth: int | None = Field(None, ge=1, description="More than its ancestors have; it orders a history.")
    dirty: bool | None = Field(None, description="Whether there were uncommitted changes.")

    @property
    def label(self) -> str:
        return self.commit[:10] + (" with uncommitted changes" if self.dirty else "")


class Pairing(Model):
    """How a run was measured in turn with another revision."""

    purpose: Purpose = Field(description="The command that made the record.")
    revision: Revision = Field(description="The other side.")
    name: str | None = Field(None, description="What the user called it, such as a branch.")
    pairs: dict[Id, Annotated[int, Field(ge=1)]] = Field(
        description="For each case on both sides, how many pairs of processes measured it."
    )
    changed: int | None = Field(None, ge=0, description="How many files differ between the sides.")
    reached: list[str] | None = Field(None, description="Those of them that the measurement read.")
    built: bool = Field(False, description="Others may have acted through a build or a requirement.")
    load_seconds: list[float] = Field(
        [], description="Processor time to load the gate: this side, the other."
    )
    peak_bytes: list[int] = Field([], description="A worker's largest resident set: this side, the other.")

    @property
    def label(self) -> str:
        return self.name or self.revision.label

    @property
    def reached_nothing(self) -> bool:
        return self.reached == [] and not self.built


class Baseline(Model):
    """A copy of what the run was compared with, so that the record stands alone."""

    id: Id | None = Field(None, description="A record's id. A paired baseline needs none.")
    paired: Pairing | None = None
    environment: dict[Id, Scalar] = Field({}, description="If paired, only the facts that differ.")
    cases: list[Case]
    noise: dict[str, Annotated[float, Field(ge=0)]] = Field(
        {}, description="By address: how far each figure had strayed from run to run, as a share."
    )

    def counterpart(self, case: Case) -> Case | None:
        """The case with the same parameters. Ids only tell apart cases that repeat them."""
        if self._by_key[0] is not self.cases:  # model_copy carries the cache over
            del vars(self)["_by_key"]
        alike = self._by_key[1].get(case.key, {})
        return alike.get(case.id) or next(iter(alike.values()), None)

    @cached_property
    def arms(self) -> int:
        """How many there are to compare."""
        return sum(len(case.arms) or 1 for case in self.cases)

    @cached_property
    def _by_key(self) -> tuple[list[Case], dict[Hashable, dict[str, Case]]]:
        found: dict[Hashable, dict[str, Case]] = {}
        for case in self.cases:
            found.setdefault(case.key, {})[case.id] = case
        return self.cases, found
