"""What profiling found, after the timing."""

from typing import Annotated, Literal

from pydantic import Field

from .data import Metric
from .model import Id, Model, Scalar

Kind = Literal["function", "operator", "kernel"]
BothSides = Annotated[list[Scalar | None], Field(min_length=2, max_length=2)]  # before, after


class Place(Model):
    name: str
    file: str | None = None
    line: int | None = None
    changed: bool = Field(False, description="The file differs between the sides.")


class Cause(Place):
    kind: Kind
    times: dict[Literal["before", "after"], Metric] = Field(description="Its own, in one call of the arm.")
    callee: str | None = Field(None, description="It calls this more or less often. `times` has all callees.")
    caller: Place | None = Field(None, description="Where its further calls come from, or the nearest file.")
    inside: bool = Field(False, description="Its times are a part of another cause's.")
    facts: dict[Id, BothSides] = Field({}, description="Calls, shapes, grid and so on: before and after.")

    @property
    def place(self) -> Place:
        return Place(name=self.name, file=self.file, line=self.line, changed=self.changed)

    @property
    def change(self) -> float | None:
        """In seconds. None once a note has withdrawn either time."""
        before, after = self.times.get("before"), self.times.get("after")
        return (after.value or 0) - (before.value or 0) if before and after else None


class Profile(Model):
    """One arm in one case, against the paired revision or another arm."""

    case: Id
    arm: str
    over: str | None = Field(None, description="The arm that stands for `before`, if no revision does.")
    metric: Id = Field("time", description="The measured time whose change is to be explained.")
    missing: str | None = Field(None, description="Why it could not be profiled.")
    causes: list[Cause] = Field([], description="The largest change first.")
    facts: dict[Id, BothSides] = Field({}, description="A command's use of the system, or a GPU's host time.")
    stacks: Id | None = Field(None, description="The attachment, in speedscope's format.")
