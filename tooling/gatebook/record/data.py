"""What a run measured, and the rules and checks that it is held to."""

from collections.abc import Hashable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .model import (
    Across,
    Better,
    Id,
    Model,
    Outcome,
    Scalar,
    require_distinct,
)


class Metric(Model):
    """Raw samples, one a round, or one value: a count, an error, or another tool's summary."""

    unit: str = ""
    better: Better
    value: int | float | None = None
    n: int | None = Field(None, ge=1, description="How many samples another tool's summary stands for.")
    samples: Annotated[list[float], Field(min_length=1, fail_fast=True)] | None = None
    processes: list[Annotated[int, Field(ge=1)]] = Field(
        [], description="Where several processes took the samples: how many each took, in order."
    )

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if self.processes and sum(self.processes) != len(self.samples or ()):
            raise ValueError("processes does not add up to the number of samples")
        if (self.value is None) == (self.samples is None):
            raise ValueError("a metric has either a value or samples")
        return self


class Arm(Model):
    id: Id
    name: str
    variant: str | None = Field(None, description="Which implementation really ran.")
    wrong: str | None = Field(None, description="Why its output was rejected. Such an arm has no times.")
    calls: int | None = Field(None, ge=1, description="Calls in one sample; times are per call.")
    preempted: int = Field(0, ge=0, description="Samples from which other processes' turns were taken out.")
    invalid: dict[Id, Annotated[int, Field(ge=1)]] = Field(
        {}, description="For a metric, the rounds in which it was NaN, infinite or absent."
    )
    metrics: dict[Id, Metric] = {}
    first_try: dict[Id, Metric] = Field(
        {}, description="The earlier samples of a case that failed a rule and was measured once more."
    )


class Case(Model):
    id: Id
    name: str | None = Field(None, description="The name that another tool gave it.")
    params: dict[str, Scalar] = {}
    timer: str | None = None
    cache: str | None = None
    values: dict[Id, Metric] = Field({}, description="bytes_moved and flops give rates.")
    ceilings: dict[Literal["bandwidth", "throughput"], Id] = Field(
        {}, description="What a rate is held against."
    )
    top_up: int | None = Field(None, ge=1, description="How many of the rounds were the one top-up.")
    yardstick: float | None = Field(
        None, gt=0, description="Seconds that a fixed workload took between rounds."
    )
    ran_on: str | None = Field(None, description="The Slurm node and job that measured it.")
    order: list[str] = Field([], description="For each round, positions in `arms` in the order they ran.")
    arms: list[Arm] = []

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_distinct("arms", [arm.id for arm in self.arms])
        for entry in self.order:
            if not all(p.isdecimal() and int(p) < len(self.arms) for p in entry.split()):
                raise ValueError(f"the order {entry!r} is not a list of positions in arms")
        return self

    @property
    def label(self) -> str:
        return self.name or ", ".join(f"{key}={value}" for key, value in self.params.items()) or self.id

    @property
    def key(self) -> Hashable:
        """What makes it the same case in another run. A named case survives the renaming of a parameter."""
        values = {name: (isinstance(value, bool), value) for name, value in self.params.items()}
        if values and not self.name:
            return frozenset(values.items())
        return self.label, frozenset(values.values())

    def arm(self, name: str | None) -> Arm | None:
        return next((arm for arm in self.arms if arm.name == name), None)

    def matches(self, where: dict[str, Scalar | list[Scalar]]) -> bool:
        return all(
            key in self.params and self.params[key] in (wanted if isinstance(wanted, list) else [wanted])
            for key, wanted in where.items()
        )


class Rule(Model):
    kind: Literal["speedup", "share", "bound", "no-regression"]
    outcome: Outcome
    label: str | None = Field(None, description="A short name, shown in place of the rule's full sentence.")
    arm: str | None = None
    over: str | None = Field(None, description="The other arm, the ceiling, or the metric to divide by.")
    metric: Id = "time"
    at_least: float | None = None
    at_most: float | None = None
    where: dict[str, Scalar | list[Scalar]] = {}
    across: Across = "each"

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("a rule needs at_least or at_most")
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            raise ValueError("at_least is above at_most")
        if self.kind in ("speedup", "share") and (self.arm is None or self.over is None):
            raise ValueError(f"a {self.kind} rule names an arm and what it is held against")
        return self


class Check(Model):
    """A validity check. A void one takes the samples it covers out of the verdict."""

    name: Id
    state: Literal["ok", "void", "unknown"]
    detail: str
    case: Id | None = Field(None, description="The one case it covers; otherwise all.")
    arms: list[str] = Field([], description="It covers figures that use all of these arms.")
    margin: float | None = Field(
        None, ge=0, description="A paired ratio is still judged if it clears its threshold by this share."
    )
    unpaired_margin: float | None = Field(None, ge=0, description="The same for any other figure.")


class NotMeasured(Model):
    case: str | None = None
    arm: str | None = None
    reason: str
    timed_out: bool = False
    lost: bool = Field(False, description="It ran before the change, so a comparison without it cannot pass.")
