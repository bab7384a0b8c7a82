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
    pairs: dict[Id, Annotated[int, Field(ge=1)]] = Field(
        description="For each case on both sides, how many pairs of processes share its samples equally."
    )


class Baseline(Model):
    """A copy of what the run was compared with, so that the record stands alone."""

    id: Id = Field(description="A record's id, or the start of the paired revision's commit.")
    paired: Pairing | None = None
    environment: dict[Id, Scalar]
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
    def _by_key(self) -> tuple[list[Case], dict[Hashable, dict[str, Case]]]:
        found: dict[Hashable, dict[str, Case]] = {}
        for case in self.cases:
            found.setdefault(case.key, {})[case.id] = case
        return self.cases, found
