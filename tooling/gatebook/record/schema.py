"""A record as it is stored. Fields stand in the order in which a person reads them.

The rest of Gatebook imports a record's parts from here.
"""

from datetime import date
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .baseline import Baseline, Pairing, Revision
from .causes import Profile
from .data import Arm, Case, Check, Metric, NotMeasured, Rule
from .ids import slug
from .model import (
    Across,
    Better,
    Day,
    Digest,
    Id,
    Instant,
    Model,
    Outcome,
    Scalar,
    Verdict,
    instant,
    require_distinct,
)
from .report import ReportFacts

__all__ = [
    "FORMAT",
    "MAX_SAMPLES",
    "METHOD",
    "Across",
    "Arm",
    "Attachment",
    "Baseline",
    "Better",
    "Case",
    "Check",
    "Day",
    "Digest",
    "Finding",
    "Id",
    "Imported",
    "Instant",
    "Metric",
    "Model",
    "NotMeasured",
    "Outcome",
    "Pairing",
    "Provenance",
    "Record",
    "Revision",
    "Rule",
    "Scalar",
    "Section",
    "Verdict",
    "hardware",
    "instant",
    "slug",
]

FORMAT: Literal[3] = 3
METHOD = 3  # the statistics and rules that judge a new record; docs/method.md lists the versions
MAX_SAMPLES = 3_000_000


class Finding(Model):
    text: str = Field(description="Markdown.")
    origin: Literal["gate", "rule", "run"] = Field(
        "gate", description="The gate wrote it, or Gatebook did: to restate a rule, or about the run."
    )
    rests_on: list[str] = Field([], description="Addresses of the stored numbers that it was made from.")


class Section(Model):
    id: Id
    title: str
    markup: str | None = Field(None, description="The heading's Markdown, where it is more than `title`.")
    level: int = Field(2, ge=0, le=6, description="Heading depth; 0 is text with no heading.")
    text: str = Field(description="Markdown.")


class Attachment(Model):
    name: Id
    size: int = Field(ge=0)
    digest: Digest


class Imported(Model):
    tool: str
    file: str = Field(description="The source file's name, without its folder.")
    date: Instant | Day | None = Field(None, description="When it was measured, if that is known.")
    dated_by: Literal["--date", "front matter", "file name", "commit"] | None = Field(
        None, description="Where the date comes from; `commit` is the one that added the file."
    )


Files = list[Annotated[str, Field(pattern=r"^\w{12} ")]]


class Provenance(Model):
    gatebook: str
    command: str | None = None
    target: str | None = Field(None, description="The gate, file or suite that the command names.")
    options: dict[str, Scalar | None] = {}
    changed: list[str] = Field([], description="The options that were set to other than their defaults.")
    gate_digest: Digest | None = None
    kernels_digest: Digest | None = None
    code_digest: Digest | None = Field(None, description="Of the other measured code, such as that in src/.")
    folder: str = Field("", description="Where it ran, from the top of the repository.")
    gate_files: Files = Field([], description="`HASH PATH` for each file of the gate.")
    code_files: Files = Field([], description="The same for the measured code.")
    edited_files: Files = Field([], description="The same for other files with uncommitted changes.")
    packages: dict[str, str] = Field({}, description="The version of each package that the run loaded.")
    variables: dict[str, str] = Field({}, description="The environment variables that bear on speed.")
    masked: list[str] = Field([], description="Each NAME for which `${NAME}` here stands for a secret.")
    rerun_of: Id | None = Field(None, description="The record whose code `rerun` ran again for this one.")
    imported: Imported | None = None


class Record(Model):
    format: Literal[1, 2, 3]
    id: Id
    gate: str
    title: str
    question: str = ""
    verdict: Verdict
    method: int = Field(ge=1, le=METHOD, description="The version of the method that judged it.")
    created: Instant
    quick: bool = False
    only: dict[str, list[str]] = Field({}, description="The cases that `--only` chose: the run is a part.")
    incomplete: str | None = Field(None, description="Why the run stopped early.")
    resumes: Id | None = Field(None, description="The incomplete record whose cases it took over.")
    findings: list[Finding] = []
    rules: list[Rule] = []
    profiles: list[Profile] = []
    checks: list[Check] = []
    not_measured: list[NotMeasured] = []
    sections: list[Section] = []
    report: ReportFacts | None = Field(None, description="Of a record that was written as Markdown.")
    revision: Revision | None = None
    provenance: Provenance
    environment: dict[Id, Scalar] = Field(
        description="`device` is the hardware's name, and `machine_label` is what `--machine` gave."
    )
    attachments: list[Attachment] = []
    ceilings: dict[Id, Metric] = {}
    cases: list[Case] = []
    baseline: Baseline | None = None
    digest: Digest | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require_distinct("cases", [case.id for case in self.cases])
        require_distinct("sections", [section.id for section in self.sections])
        require_distinct("attachments", ["record.yaml", "notes", *(a.name.lower() for a in self.attachments)])
        count = sum(len(m.samples or ()) for c in self.cases for a in c.arms for m in a.metrics.values())
        if count > MAX_SAMPLES:
            raise ValueError(f"{count:,} samples are more than the limit of {MAX_SAMPLES:,} in a record")
        return self

    def case(self, case_id: str | None) -> Case | None:
        if self._by_id[0] is not self.cases:  # model_copy carries the cache over
            del vars(self)["_by_id"]
        return self._by_id[1].get(case_id)

    @cached_property
    def _by_id(self) -> tuple[list[Case], dict[str | None, Case]]:
        return self.cases, {case.id: case for case in self.cases}

    @property
    def title_section(self) -> Section | None:
        """The first section with a heading, if that heading is the record's title."""
        first = next((section for section in self.sections if section.level), None)
        return first if first and first.title == self.title else None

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
    """What two runs must share to be comparable: the GPU, or the CPU and its core count, and any label."""
    name = str(environment.get("device", "unknown"))
    if environment.get("device_type") != "cuda" and "cores" in environment:
        name = f"{name}, {environment['cores']} cores"
    return f"{environment['machine_label']}: {name}" if "machine_label" in environment else name
