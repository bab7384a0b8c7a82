"""A record in the making. It is built from small pieces, so that it can be sealed at any point."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ...analysis import findings, rules, validity
from ...errors import Ending
from ...record import schema


@dataclass(frozen=True)
class Fields:
    """Sets fields of the record."""

    values: dict[str, Any]


@dataclass(frozen=True)
class Ceiling:
    name: str
    metric: schema.Metric


@dataclass(frozen=True)
class File:
    """An attachment."""

    name: str
    data: bytes


@dataclass(frozen=True)
class CaseOrder:
    """The gate's own, for cases that were measured in another. Those that it lacks come last."""

    ids: list[str]


Piece = (
    Fields
    | CaseOrder
    | Ceiling
    | File
    | Ending
    | schema.Case
    | schema.Check
    | schema.NotMeasured
    | schema.Section
    | schema.Finding
)


class RunDraft:
    def __init__(self) -> None:
        self.fields: dict[str, Any] = {}
        self.cases: dict[str, schema.Case] = {}  # one that is added again replaces its checks and gaps too
        self._others: dict[type, list[Any]] = defaultdict(list)
        self._about: dict[str | None, list[schema.Check | schema.NotMeasured]] = {None: []}

    def add(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            if isinstance(piece, Fields):
                self.fields |= piece.values
            elif isinstance(piece, CaseOrder):
                self.cases = {each: self.cases[each] for each in piece.ids if each in self.cases} | self.cases
            elif isinstance(piece, schema.Case):
                self.cases[piece.id], self._about[piece.id] = piece, []
            elif isinstance(piece, schema.Check | schema.NotMeasured):
                self._about.setdefault(piece.case, []).append(piece)
            else:
                self._others[type(piece)].append(piece)

    def about(self, case: str) -> list[schema.Check | schema.NotMeasured]:
        return self._about[case]

    def all(self, kind: type[Any]) -> list[Any]:
        if kind in (schema.Check, schema.NotMeasured):
            return [piece for pieces in self._about.values() for piece in pieces if isinstance(piece, kind)]
        return list(self.cases.values() if kind is schema.Case else self._others[kind])

    @property
    def attachments(self) -> dict[str, bytes]:
        return {file.name: file.data for file in self.all(File)}

    def outline(self) -> schema.Record:
        """The record's fields and ceilings, without what grows from case to case."""
        ceilings = {ceiling.name: ceiling.metric for ceiling in self.all(Ceiling)}
        fixed = {"format": schema.FORMAT, "method": schema.METHOD, "verdict": "none", "ceilings": ceilings}
        return schema.Record.model_validate(fixed | self.fields)

    def data(self) -> schema.Record:
        """The record so far, with nothing judged."""
        record = self.outline()
        grown: dict[str, Any] = {
            "cases": self.all(schema.Case),
            "not_measured": self.all(schema.NotMeasured),
            "sections": self.all(schema.Section),
        }
        return record.model_copy(update=grown)

    def record(self, incomplete: str | None = None) -> schema.Record:
        record = self.data()
        checks = validity.condense(self.all(schema.Check)) + validity.rate_checks(record)
        record = rules.judge(record.model_copy(update={"checks": checks, "incomplete": incomplete}))
        return record.model_copy(update={"findings": self.all(schema.Finding) + findings.generate(record)})
