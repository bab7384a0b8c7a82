"""The code that a run measured, and what the run was compared with."""

from typing import Annotated, Literal

from pydantic import Field

from .data import Case
from .model import (
    Id,
    Instant,
    Model,
    Scalar,
)


class Revision(Model):
    """The commit of the code that was measured."""

    commit: str
    date: Instant | None = Field(None, description="When it was committed.")
    subject: str | None = None
    dirty: bool | None = Field(None, description="Whether there were uncommitted changes.")


class Pairing(Model):
    """How a run was measured in turn with another revision."""

    purpose: Literal["against", "commits", "bisect"] = Field(description="The command that made the record.")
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
