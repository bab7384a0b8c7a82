"""A record in the making. It is built from small pieces, so that it can be sealed at any point."""

from dataclasses import dataclass, field
from typing import Any

from ..analysis import findings, rules, validity
from ..record import schema
from .api import Attachment


@dataclass(frozen=True)
class Fields:
    """Sets fields of the record."""

    values: dict[str, Any]


@dataclass(frozen=True)
class Ceiling:
    name: str
    metric: schema.Metric


Piece = (
    Fields
    | Ceiling
    | Attachment
    | schema.Case
    | schema.Check
    | schema.NotMeasured
    | schema.Section
    | schema.Finding
)


@dataclass
class Draft:
    fields: dict[str, Any] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)

    def add(self, pieces: list[Piece]) -> None:
        for piece in pieces:
            if isinstance(piece, Fields):
                self.fields |= piece.values
            else:
                self.pieces.append(piece)

    def all(self, kind: type[Any]) -> list[Any]:
        return [piece for piece in self.pieces if isinstance(piece, kind)]

    @property
    def attachments(self) -> dict[str, bytes]:
        return {a.name: a.data.encode() if isinstance(a.data, str) else a.data for a in self.all(Attachment)}

    def data(self) -> schema.Record:
        """The record so far, with nothing judged."""
        return schema.Record(
            format=schema.FORMAT,
            method=schema.METHOD,
            verdict="none",
            cases=self.all(schema.Case),
            ceilings={ceiling.name: ceiling.metric for ceiling in self.all(Ceiling)},
            not_measured=self.all(schema.NotMeasured),
            sections=self.all(schema.Section),
            **self.fields,
        )

    def record(self, incomplete: str | None = None) -> schema.Record:
        record = self.data()
        checks = validity.condense(self.all(schema.Check)) + validity.rate_checks(record)
        record = rules.judge(record.model_copy(update={"checks": checks, "incomplete": incomplete}))
        return record.model_copy(update={"findings": self.all(schema.Finding) + findings.generate(record)})
