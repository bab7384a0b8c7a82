"""The code that a run measured, and what the run was compared with."""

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


class Baseline(Model):
    """A copy of what the run was compared with, so that the record stands alone."""

    id: Id
    environment: dict[Id, Scalar]
    cases: list[Case]
