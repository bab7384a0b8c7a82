"""A record as it is stored. Fields stand in the order in which a person reads them."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

FORMAT: Literal[1] = 1
MAX_SAMPLES = 100_000


def _real_time(text: str) -> str:
    datetime.fromisoformat(text)
    return text


Id = Annotated[str, Field(pattern=r"^\w[\w.+-]*$", max_length=200)]
Digest = Annotated[str, Field(pattern=r"^sha256:[0-9a-f]{64}$")]
Day = Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$"), AfterValidator(_real_time)]
Instant = Annotated[
    str, Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$"), AfterValidator(_real_time)
]
Scalar = bool | int | float | str
Better = Literal["lower", "higher", "neither"]
Outcome = Literal["pass", "fail", "no-verdict"]
Verdict = Literal["pass", "fail", "no-verdict", "none"]
Across = Literal["each", "geomean", "median"]


def instant(moment: datetime | None = None) -> str:
    """A moment, by default this one, as it is stored: UTC, to the microsecond."""
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def slug(name: str, taken: Iterable[str] = ()) -> str:
    """An id for `name` that is safe in an address, a URL and a file name, and is not in `taken`."""
    kept = "".join(c if c.isalnum() or c in "_.+" else "-" for c in unicodedata.normalize("NFC", name))
    kept = "".join(c if unicodedata.category(c) != "No" else "-" for c in kept)  # ½ and ² are not \w
    stem = re.sub("-+", "-", kept)[:80].lstrip("-.+").rstrip("-.") or "x"
    used = taken if isinstance(taken, set | dict) else set(taken)
    found, count = stem, 1
    while found in used:
        count += 1
        found = f"{stem}-{count}"
    return found


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def _distinct(what: str, ids: list[str]) -> None:
    seen: set[str] = set()
    for name in ids:
        if name in seen:
            raise ValueError(f"two {what} share the id {name}")
        seen.add(name)


class Metric(Model):
    """Raw samples, one a round, or one value: a count, an error, or another tool's summary."""

    unit: str = ""
    better: Better
    value: int | float | None = None
    n: int | None = Field(None, ge=1, description="How many samples another tool's summary stands for.")
    samples: Annotated[list[float], Field(min_length=1, fail_fast=True)] | None = None

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.value is None) == (self.samples is None):
            raise ValueError("a metric has either a value or samples")
        return self


class Arm(Model):
    id: Id
    name: str
    variant: str | None = Field(None, description="Which implementation really ran.")
    wrong: str | None = Field(None, description="Why its output was rejected. Such an arm is never timed.")
    calls: int | None = Field(None, ge=1, description="Calls in one sample; times are per call.")
    metrics: dict[Id, Metric] = {}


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
    order: list[str] = Field([], description="For each round, positions in `arms` in the order they ran.")
    arms: list[Arm] = []

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _distinct("arms", [arm.id for arm in self.arms])
        for entry in self.order:
            if not all(p.isdecimal() and int(p) < len(self.arms) for p in entry.split()):
                raise ValueError(f"the order {entry!r} is not a list of positions in arms")
        return self

    @property
    def label(self) -> str:
        return self.name or ", ".join(f"{key}={value}" for key, value in self.params.items()) or self.id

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


class Finding(Model):
    text: str = Field(description="Markdown.")
    rests_on: list[str] = Field([], description="Addresses of the stored numbers that it was made from.")


class Section(Model):
    id: Id
    title: str
    level: int = Field(2, ge=0, le=6, description="Heading depth; 0 is text with no heading.")
    text: str = Field(description="Markdown.")


class Check(Model):
    """A validity check. A void one takes the samples it covers out of the verdict."""

    name: Id
    state: Literal["ok", "void", "unknown"]
    detail: str
    case: Id | None = Field(None, description="The one case it covers; otherwise all.")
    arms: list[str] = Field([], description="It covers figures that use all of these arms.")


class NotMeasured(Model):
    case: str | None = None
    arm: str | None = None
    reason: str


class Attachment(Model):
    name: Id
    size: int = Field(ge=0)
    digest: Digest


class Imported(Model):
    tool: str
    file: str = Field(description="The source file's name, without its folder.")
    date: Instant | Day | None = Field(None, description="When it was measured, if that is known.")


class Provenance(Model):
    gatebook: str
    command: str | None = None
    options: dict[str, Scalar | None] = {}
    gate_digest: Digest | None = None
    kernels_digest: Digest | None = None
    commit: str | None = None
    dirty: bool | None = None
    imported: Imported | None = None


class Baseline(Model):
    """A copy of what the run was compared with, so that the record stands alone."""

    id: Id
    environment: dict[Id, Scalar]
    cases: list[Case]


class Record(Model):
    format: Literal[1]
    id: Id
    gate: str
    title: str
    question: str = ""
    verdict: Verdict
    created: Instant
    quick: bool = False
    incomplete: str | None = Field(None, description="Why the run stopped early.")
    findings: list[Finding] = []
    rules: list[Rule] = []
    checks: list[Check] = []
    not_measured: list[NotMeasured] = []
    sections: list[Section] = []
    provenance: Provenance
    environment: dict[Id, Scalar] = Field(description="`device` is the hardware's name.")
    attachments: list[Attachment] = []
    ceilings: dict[Id, Metric] = {}
    cases: list[Case] = []
    baseline: Baseline | None = None
    digest: Digest | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        _distinct("cases", [case.id for case in self.cases])
        _distinct("sections", [section.id for section in self.sections])
        _distinct("attachments", ["record.yaml", "notes", *(a.name.lower() for a in self.attachments)])
        count = sum(len(m.samples or ()) for c in self.cases for a in c.arms for m in a.metrics.values())
        if count > MAX_SAMPLES:
            raise ValueError(f"{count:,} samples are more than the limit of {MAX_SAMPLES:,} in a record")
        return self

    @property
    def device(self) -> str:
        return str(self.environment.get("device", "unknown"))

    @property
    def when(self) -> str:
        """When it was measured; for an import of unknown date, when it was imported."""
        imported = self.provenance.imported
        return imported.date if imported and imported.date else self.created

    @property
    def day(self) -> date:
        return date.fromisoformat(self.when[:10])


def hardware(environment: dict[str, Scalar]) -> str:
    """What two runs must share to be comparable: the GPU, or the CPU and its core count."""
    name = str(environment.get("device", "unknown"))
    if environment.get("device_type") != "cuda" and "cores" in environment:
        return f"{name}, {environment['cores']} cores"
    return name
