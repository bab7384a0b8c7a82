"""What a gate yields besides cases, as pieces of its record, and the figures that it asks for."""

from ...analysis import figures, lookup
from ...analysis.stats import Figure
from ...book.storage.draft import File, Piece
from ...errors import UserError
from ...record import address, schema
from ..gate import api
from .measured import Tidy
from .protocol import Question


class Items:
    """Those of one worker."""

    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy
        self._sections: set[str] = set()
        self._files = {"record.yaml", "notes"}
        self._read: list[str] = []  # addresses, since the last finding
        self._rests_on: list[str] = []

    def piece(self, item: object, last_case: str | None) -> Piece:
        read, self._read = self._read, []
        match item:
            case str():
                self._rests_on = list(dict.fromkeys(read)) or self._rests_on
                return schema.Finding(text=item, rests_on=self._rests_on)
            case api.Section():
                self._sections.add(section_id := schema.slug(item.title.lower(), self._sections))
                return schema.Section(id=section_id, title=item.title, text=item.text)
            case api.Attachment(name, bytes() as data):
                if schema.slug(name) != name or name.lower() in self._files:
                    raise UserError(
                        f"Bad attachment name {name!r}: use a plain file name, such as trace.json, once."
                    )
                self._files.add(name.lower())
                return File(name, data)
            case api.Check():
                api.require_choice("state of a check", item.state, ("ok", "void", "unknown"))
                detail = self._tidy(item.detail)
                return schema.Check(
                    name=schema.slug(item.name), state=item.state, detail=detail, case=last_case
                )
        assert isinstance(item, api.NotMeasured)
        return schema.NotMeasured(reason=self._tidy(item.reason))

    def forget_reads(self) -> None:
        self._read = []

    def figure(self, record: schema.Record, case: schema.Case | None, question: Question) -> Figure | None:
        """The answer. What it is made from is what the next finding rests on."""
        name, *more = question.names
        if case is None:
            self._read.append(f"ceiling/{name}")
            return lookup.figure_at(record, f"ceiling/{name}")
        if question.kind == "value":
            self._read += lookup.sources(case, None, schema.slug(name))
            return figures.figure(case, None, schema.slug(name))
        arm, metric = case.arm(name), schema.slug(more[-1])
        if question.kind == "share":
            self._read += lookup.share_sources(record, case, arm, more[0])
            return figures.share(record, case, arm, more[0]) if arm else None
        if question.kind == "metric":
            self._read += lookup.sources(case, arm, metric)
            return figures.figure(case, arm, metric) if arm else None
        if arm is None or (other := case.arm(more[0])) is None:
            return None
        self._read += [address.of(case, each, metric) for each in (arm, other)]
        return figures.speedup(case, arm, other, metric)
