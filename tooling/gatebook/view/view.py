"""A record read together with its notes: what was published, and what holds now."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Literal

from ..analysis import lookup, rules, validity
from ..analysis.figures import RATES
from ..analysis.stats import Figure
from ..record import address
from ..record.note import Kind, Note, Target
from ..record.schema import Arm, Case, Metric, Record, Scalar, Verdict
from ..text.markdown import definitions, escape, with_figures
from ..text.passage import Passage

Status = Literal["current", "corrected", "concern", "superseded", "retracted"]


@dataclass(frozen=True)
class Mark:
    note: Note
    target: Target


@dataclass(frozen=True)
class ValueChange:
    old: Scalar  # as published
    new: Scalar
    note: Note


@dataclass(frozen=True)
class Conflict:
    """Notes that give one value differently, none having seen the others. The value is not used."""

    address: str
    changes: list[ValueChange]


def _in_order(notes: Iterable[Note]) -> list[Note]:
    """By time of writing, except that a note always follows those it has seen: clocks differ."""
    waiting = {note.id: note for note in notes}
    sorter = TopologicalSorter({key: [i for i in note.seen if i in waiting] for key, note in waiting.items()})
    try:
        sorter.prepare()
    except CycleError:  # only edited notes can do this, and verify reports them
        return sorted(waiting.values(), key=lambda note: (note.written, note.id))
    ordered: list[Note] = []
    ready: list[str] = []
    while sorter.is_active():
        ready = sorted(
            [*ready, *sorter.get_ready()], key=lambda key: (waiting[key].written, key), reverse=True
        )
        ordered.append(waiting[ready.pop()])
        sorter.done(ordered[-1].id)
    return ordered


class View:
    """`published` is the record as stored. `corrected` has values replaced, retracted data left out,
    and the rules judged again. With `as_of`, only notes dated up to that day count."""

    def __init__(self, record: Record, notes: Iterable[Note] = (), as_of: date | None = None) -> None:
        self.published = record
        self._every_note = _in_order(notes)
        self.notes = [n for n in self._every_note if as_of is None or n.date <= as_of.isoformat()]

    @cached_property
    def undone(self) -> dict[str, Note]:
        """For each note that has lost its effect, by id, the note that took it away."""
        found: dict[str, Note] = {}
        for note in reversed(self.notes):
            if note.id not in found and note.kind in ("reinstatement", "retraction"):
                for target in note.targets:
                    if target.address.startswith("note/") and (
                        note.kind == "reinstatement" or not target.quote
                    ):
                        found.setdefault(target.address.removeprefix("note/"), note)
        return found

    @cached_property
    def active(self) -> list[Note]:
        return [note for note in self.notes if note.id not in self.undone]

    @cached_property
    def _marks(self) -> dict[str, list[Mark]]:
        found: dict[str, list[Mark]] = {}
        for note in self.active:
            for target in note.targets:
                found.setdefault(target.address, []).append(Mark(note, target))
        return found

    def marks(self, at: str) -> list[Mark]:
        """The notes in effect that target exactly this address, oldest first."""
        return self._marks.get(at, [])

    def _whole(self, kind: Kind) -> list[str]:
        """Addresses that a note of this kind targets as a whole, not just a sentence of."""
        return [t.address for note in self.active if note.kind == kind for t in note.targets if not t.quote]

    @cached_property
    def _retracted(self) -> list[str]:
        return self._whole("retraction")

    def is_retracted(self, at: str) -> bool:
        return any(address.covers(outer, at) for outer in self._retracted)

    @cached_property
    def status(self) -> Status:
        if "record" in self._retracted:
            return "retracted"
        if "record" in self._whole("supersession"):
            return "superseded"
        if self.conflicts or any(note.kind == "concern" for note in self.active):
            return "concern"
        statements = {note.address for note in self.notes if note.kind in ("finding", "addendum")}
        for note in self.active:
            withdraws_notes = all(
                t.address.startswith("note/") and t.address not in statements for t in note.targets
            )
            if note.kind == "correction" or (
                note.kind in ("retraction", "supersession") and not withdraws_notes
            ):
                return "corrected"
        return "current"

    @property
    def verdict(self) -> Verdict:
        return self.corrected.verdict

    @cached_property
    def _latest_changes(self) -> dict[str, list[ValueChange]]:
        """For each corrected value, the corrections that no later one has seen."""
        published = self.values(self.published) if any(note.values for note in self.active) else {}
        ancestors: dict[str, set[str]] = {}
        for note in self._every_note if published else ():
            ancestors[note.id] = set(note.seen).union(*(ancestors.get(i, ()) for i in note.seen))
        found: dict[str, list[ValueChange]] = {}
        for note in self.active:
            for value in note.values:
                old = published.get(value.address)
                if old is not None and (value.address.startswith("env/") or not isinstance(value.new, str)):
                    rivals = [c for c in found.get(value.address, []) if c.note.id not in ancestors[note.id]]
                    found[value.address] = [*rivals, ValueChange(old, value.new, note)]
        return found

    @cached_property
    def conflicts(self) -> list[Conflict]:
        return [Conflict(at, cs) for at, cs in self._latest_changes.items() if len({c.new for c in cs}) > 1]

    @cached_property
    def changes(self) -> dict[str, ValueChange]:
        disputed = {conflict.address for conflict in self.conflicts}
        return {at: changes[-1] for at, changes in self._latest_changes.items() if at not in disputed}

    @staticmethod
    def values(record: Record) -> dict[str, Scalar]:
        """Everything that a correction can replace, by address. Raw samples are not among them."""
        numbers = {at: metric.value for at, metric in address.metrics(record) if metric.value is not None}
        return {**{f"env/{key}": value for key, value in record.environment.items()}, **numbers}

    def _gone(self, at: str) -> bool:
        return any(outer != "record" and address.covers(outer, at) for outer in self._retracted)

    def _metrics(self, prefix: str, metrics: dict[str, Metric]) -> dict[str, Metric]:
        disputed = {conflict.address for conflict in self.conflicts}
        kept = {}
        for name, metric in metrics.items():
            at = f"{prefix}/{name}"
            if not self._gone(at) and at not in disputed:
                change = self.changes.get(at)
                kept[name] = metric.model_copy(update={"value": change.new}) if change else metric
        return kept

    def _case(self, case: Case) -> Case:
        arms: list[Arm] = []
        moved: dict[str, str] = {}  # an arm's position, before and after retracted ones leave
        for position, arm in enumerate(case.arms):
            if not self._gone(at := address.of(case, arm)):
                moved[str(position)] = str(len(arms))
                arms.append(arm.model_copy(update={"metrics": self._metrics(at, arm.metrics)}))
        order = [" ".join(moved[p] for p in entry.split() if p in moved) for entry in case.order]
        values = self._metrics(f"case/{case.id}/value", case.values)
        return case.model_copy(update={"arms": arms, "order": order, "values": values})

    @cached_property
    def corrected(self) -> Record:
        record = self.published
        if not (self._latest_changes or self._retracted):
            return record
        replaced = {at.removeprefix("env/"): c.new for at, c in self.changes.items() if at.startswith("env/")}
        record = record.model_copy(
            update={
                "environment": record.environment | replaced,
                "ceilings": self._metrics("ceiling", record.ceilings),
                "cases": [self._case(case) for case in record.cases if not self._gone(address.of(case))],
            }
        )
        checks = [check for check in record.checks if check.name != "rate"] + validity.rate_checks(record)
        record = record.model_copy(
            update={"checks": [c for c in checks if not self._gone(f"check/{c.name}")]}
        )
        withdrawn = frozenset(n for n in range(len(record.rules)) if self.is_retracted(f"rule/{n + 1}"))
        record = rules.judge(record, ignoring=withdrawn)
        if self.status == "retracted":
            return record.model_copy(update={"verdict": "no-verdict" if record.rules else "none"})
        return record

    @cached_property
    def _moved(self) -> set[str]:
        """A value that has been corrected back to what was published is not among these."""
        return {at for at, changes in self._latest_changes.items() if any(c.new != c.old for c in changes)}

    def unsettled(self, sources: Iterable[str]) -> list[str]:
        """Those of these stored numbers that have been replaced, disputed or retracted."""
        if not (self._latest_changes or self._retracted):
            return []
        return [at for at in sources if at in self._moved or self._gone(at)]

    def sources(self, at: str) -> list[str]:
        """Addresses of the stored numbers that a finding, rule or figure was made from."""
        kind, _, key = at.partition("/")
        record, index = self.published, int(key) - 1 if key.isdecimal() else -1
        if kind == "finding" and 0 <= index < len(record.findings):
            cited = [each for each in record.findings[index].rests_on if not each.startswith("finding/")]
            return [s for each in cited if not each.startswith("note/") for s in self.sources(each) or [each]]
        if kind == "note":
            return [s for each in self._figures_in(at) for s in self.sources(each)]
        if kind == "rule" and 0 <= index < len(record.rules):
            return [at, *self._rule_sources(index)]
        return lookup.sources_at(record, at)

    def _rule_sources(self, index: int) -> list[str]:
        ruling = rules.apply(self.published, self.published.rules[index])
        if ruling.rule.outcome == self.corrected.rules[index].outcome:
            return ruling.rests_on()
        # The checks can change an outcome too, and one of them holds each rate against its ceiling.
        rates = (lookup.sources(row.case, row.case.arm(row.arm), r) for row in ruling.rows for r in RATES)
        checks = (f"check/{check.name}" for check in self.published.checks)
        return [*ruling.rests_on(), *(at for sources in rates for at in sources), *checks]

    def _figures_in(self, at: str) -> dict[str, str]:
        figures = next((note.figures for note in self.notes if note.address == at), {})
        return {each: text for each, text in figures.items() if not each.startswith("note/")}

    def stale(self, at: str) -> list[str]:
        """The changed numbers that the finding, rule, figure or note at this address rests on."""
        if at.startswith("note/"):  # it may have been written after a correction, or before its undoing
            touched = {value.address for note in self.notes for value in note.values}
            moved = [each for each, text in self._figures_in(at).items() if self.figure_text(each) != text]
            sources = (source for each in moved for source in self.sources(each))
            return list(dict.fromkeys(s for s in sources if s in touched or self._gone(s)))
        if not (self._latest_changes or self._retracted):
            return []
        return list(dict.fromkeys(self.unsettled(self.sources(at))))

    def figure(self, at: str, *, published: bool = False) -> Figure | None:
        """The figure at an address; a rule's is its mean, or its worst case."""
        record = self.published if published else self.corrected
        number = at.removeprefix("rule/")
        if at.startswith("rule/") and number.isdecimal() and 0 < int(number) <= len(record.rules):
            return rules.apply(record, record.rules[int(number) - 1]).figure
        return lookup.figure_at(record, at)

    def figure_text(self, at: str) -> str | None:
        """What `[[address]]` and a citation show, as Markdown."""
        if at.startswith("env/"):
            value = self.corrected.environment.get(at.removeprefix("env/"))
            return None if value is None or self._gone(at) else escape(str(value))
        figure = self.figure(at)
        return escape(figure.short) if figure else None

    @cached_property
    def findings(self) -> list[Passage]:
        """The generated findings, then the authors' own."""
        generated = [Passage(f"finding/{n + 1}", f.text) for n, f in enumerate(self.published.findings)]
        return generated + [Passage(n.address, with_figures(n)) for n in self.notes if n.kind == "finding"]

    @cached_property
    def passages(self) -> list[Passage]:
        """All text that can be quoted."""
        record = self.published
        shared = definitions(section.text for section in record.sections)
        return [
            Passage("title", record.title, markdown=False),
            *([Passage("question", record.question, markdown=False)] if record.question else []),
            *self.findings,
            *(Passage(f"section/{each.id}", each.text, shared=shared) for each in record.sections),
            *(Passage(note.address, with_figures(note)) for note in self.notes if note.kind != "finding"),
            *(Passage(f"{n.address}/stands", with_figures(n, n.stands)) for n in self.notes if n.stands),
        ]

    @cached_property
    def _passage_at(self) -> dict[str, Passage]:
        return {passage.address: passage for passage in self.passages}

    def passage(self, at: str) -> Passage | None:
        return self._passage_at.get(at)

    def quoted(self, target: Target) -> str:
        """The words that a target quotes, as a reader sees them, on one line."""
        passage = self.passage(target.address)
        if not (passage and target.quote):
            return target.quote or ""
        start = passage.text.find(target.quote, target.start or 0)
        if start < 0:
            return target.quote
        first, last = passage.reading.from_source(start, start + len(target.quote))
        return " ".join(passage.reading.text[first:last].split())

    def targets(self) -> list[str]:
        return address.targets(self.published) + [at for at in self._passage_at if at.startswith("note/")]
