"""A note as it is stored."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from .report import Destination, Use
from .schema import Attachment, Day, Digest, Id, Instant, Model, Scalar

MAX_NOTE_LENGTH = 200_000

Kind = Literal[
    "finding",
    "addendum",
    "correction",
    "concern",
    "retraction",
    "supersession",
    "reinstatement",
    "replication",
]
Agreement = Literal["replicates", "differs", "unclear"]


class Target(Model):
    address: str
    quote: str | None = Field(None, description="A span of the target's Markdown, figures filled in.")
    start: int | None = Field(None, ge=0, description="Where the quote starts in that text, in code points.")


class Replacement(Model):
    address: str
    old: Scalar
    new: Scalar


class Replication(Model):
    record: Id = Field(description="The rerun's own record.")
    outcome: Agreement


class Note(Model):
    format: Literal[1, 2, 3]
    id: Id
    record: Id
    kind: Kind
    date: Day = Field(description="The day that the author gives it.")
    written: Instant
    author: str | None = None
    targets: list[Target] = Field(min_length=1)
    values: list[Replacement] = Field(default_factory=list)
    text: str = Field(max_length=MAX_NOTE_LENGTH, description="Markdown.")
    stands: str | None = Field(None, max_length=MAX_NOTE_LENGTH, description="What still stands. Markdown.")
    figures: dict[str, str] = Field({}, description="Each [[address]], as it read when written. Markdown.")
    uses: list[Use] = Field([], description="Those of the figures that come from other records, or formulas.")
    attachments: list[Attachment] = Field([], description="They lie in the record's folder, beside its own.")
    links: dict[str, Destination] = Field({}, description="By each relative link's URL.")
    refs: list[str] = Field(default_factory=list)
    by: Id | None = Field(None, description="The record that supersedes this one.")
    replaces: Id | None = Field(None, description="The other end of a supersession: the earlier record.")
    replication: Replication | None = None
    masked: list[str] = Field([], description="Files of the record in which `gatebook redact` masked words.")
    record_digest: Digest
    seen: dict[Id, Digest] = Field({}, description="The newest earlier notes; they pin the ones before them.")
    digest: Digest | None = None

    @property
    def address(self) -> str:
        return f"note/{self.id}"


def newest(notes: Sequence[Note]) -> list[Note]:
    """The notes that no other has seen. Together they pin all the rest."""
    seen = {earlier for note in notes for earlier in note.seen}
    return [note for note in notes if note.id not in seen]
