"""A record read together with its notes: what was published, and what holds now."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import Literal

from ..analysis import lookup, rules
from ..analysis.figures import RATES
from ..analysis.rules import Ruling
from ..analysis.stats import Figure
from ..record import address
from ..record.note import Agreement, Kind, Note, Target
from ..record.schema import Attachment, Record, Scalar, Verdict
from ..text.markdown import Definitions, escape, with_figures
from ..text.passage import Passage
from . import notes as effects
from .amendments import Amendments
from .notes import Conflict, Mark, ValueChange

Status = Literal["current", "corrected", "concern", "superseded", "retracted"]
Flag = Literal["", "concern", "corrected", "superseded", "retracted"]

# Gravest first. The other kinds of note take nothing back.
FLAGS: dict[Kind, Flag] = {
    "retraction": "retracted",
    "supersession": "superseded",
    "correction": "corrected",
    "concern": "concern",
}


def flag_of(mark: Mark) -> Flag:
    """To withdraw one sentence corrects a passage: the rest of it stands."""
    flag = FLAGS.get(mark.note.kind, "")
    return "corrected" if mark.target.quote and flag in ("retracted", "superseded") else flag


def gravest(flags: Iterable[Flag]) -> Flag:
    present = set(flags)
    return next((flag for flag in FLAGS.values() if flag in present), "")


class View:
    """`published` is the record as stored. `corrected` has values replaced, retracted data left out,
    and the rules judged again. With `as_of`, only notes dated up to that day count."""

    def __init__(self, record: Record, notes: Iterable[Note] = (), as_of: date | None = None) -> None:
        self.published = record
        self._every_note = effects.in_order(notes)
        self.notes = [n for n in self._every_note if as_of is None or n.date <= as_of.isoformat()]
        self._sources: dict[str, list[str]] = {}

    @cached_property
    def original(self) -> "View":
        """The view before any note."""
        return View(self.published) if self.notes else self

    @cached_property
    def undone(self) -> dict[str, Note]:
        """For each note that has lost its effect, by id, the note that took it away."""
        return effects.undone(self.notes)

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

    @cached_property
    def _retracted(self) -> set[str]:
        return {at for at, marks in self._marks.items() if "retracted" in map(flag_of, marks)}

    def is_retracted(self, at: str) -> bool:
        return "record" in self._retracted or self._amendments.withdraws(at)

    @cached_property
    def attachments(self) -> list[Attachment]:
        """The record's own, and then those of its notes."""
        return [*self.published.attachments, *(pin for note in self.notes for pin in note.attachments)]

    @cached_property
    def withdrawn(self) -> set[str]:
        """The attachments that a retraction declares lost or withdrawn. Their files are not needed."""
        return {at.name for at in map(address.parse, self._retracted) if at.kind == "attachment"}

    @cached_property
    def whole_flag(self) -> Flag:
        """The gravest thing that notes say of the record as a whole. `flag` leaves it out."""
        return gravest(map(flag_of, self.marks("record")))

    @cached_property
    def status(self) -> Status:
        if self.whole_flag in ("retracted", "superseded"):
            return "retracted" if self.whole_flag == "retracted" else "superseded"
        # A note on a step is about the history, and takes back nothing of the record.
        active = [note for note in self.active if any(target.address != "step" for target in note.targets)]
        if self.conflicts or any(note.kind == "concern" for note in active):
            return "concern"
        statements = {note.address for note in self.notes if note.kind in ("finding", "addendum")}
        for note in active:
            withdraws_notes = all(
                address.note_in(t.address) and t.address not in statements for t in note.targets
            )
            if note.kind == "correction" or (
                note.kind in ("retraction", "supersession") and not withdraws_notes
            ):
                return "corrected"
        return "current"

    @property
    def replication(self) -> Agreement | None:
        """What its reruns say together. One that differs outweighs the rest."""
        found = {note.replication.outcome for note in self.active if note.replication}
        order: tuple[Agreement, ...] = ("differs", "replicates", "unclear")
        return next((each for each in order if each in found), None)

    @property
    def verdict(self) -> Verdict:
        return self.corrected.verdict

    @property
    def is_good(self) -> bool:
        """Whether GATE@good may name it. A run of an old commit, made to fill in a history, is not."""
        record = self.corrected
        pairing = record.baseline.paired if record.baseline else None
        flawed = record.incomplete or record.only or any(check.state == "void" for check in record.checks)
        old_code = record.provenance.rerun_of or (pairing is not None and pairing.purpose != "against")
        return not (flawed or old_code or self.verdict == "fail" or self.status == "retracted")

    @property
    def updated(self) -> str:
        """The day on which the record or its last note was written."""
        return max([self.published.created[:10], *(note.written[:10] for note in self.notes)])

    @cached_property
    def _latest_changes(self) -> dict[str, list[ValueChange]]:
        if not any(note.values for note in self.active):
            return {}
        return effects.latest_changes(self.values(self.published), self._every_note, self.active)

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

    @cached_property
    def _amendments(self) -> Amendments:
        values = {at: change.new for at, change in self.changes.items()}
        return Amendments(values, self._retracted, {conflict.address for conflict in self.conflicts})

    @cached_property
    def corrected(self) -> Record:
        amended = self._latest_changes or self._retracted
        return self._amendments.apply(self.published) if amended else self.published

    @cached_property
    def rulings(self) -> list[Ruling]:
        """The figures behind each rule, as corrected. `ruling.rule.outcome` is the outcome that counts."""
        if self.corrected is self.published and self.original is not self:
            return self.original.rulings
        return rules.rulings(self.corrected)

    @cached_property
    def _moved(self) -> set[str]:
        """A value that has been corrected back to what was published is not among these."""
        return {at for at, changes in self._latest_changes.items() if any(c.new != c.old for c in changes)}

    def sources(self, at: str) -> list[str]:
        """Addresses of the stored numbers that a finding, rule or figure was made from."""
        if at not in self._sources:
            self._sources[at] = list(dict.fromkeys(self._find_sources(at)))
        return self._sources[at]

    def _find_sources(self, at: str) -> list[str]:
        record, parsed = self.published, address.parse(at)
        if parsed.kind == "finding" and 0 <= parsed.index < len(record.findings):
            cited = record.findings[parsed.index].rests_on
            data = [each for each in cited if address.parse(each).kind not in ("finding", "note", "stands")]
            return [source for each in data for source in self.sources(each) or [each]]
        if at in self._replications:  # its table shows each rule as published, or with no rule each ratio
            ruled = [source for n in range(len(record.rules)) for source in self.sources(f"rule/{n + 1}")]
            return ruled or [name for name, _ in address.metrics(record)]
        if parsed.kind in ("note", "stands"):
            origins = (o for n in self.notes for use in n.uses if use.at == at for o in use.origins)
            shown = [*self._figures_in(at), *(o.address for o in origins if o.record == record.id)]
            return [source for each in shown if not address.note_in(each) for source in self.sources(each)]
        if parsed.kind == "rule" and 0 <= parsed.index < len(record.rules):
            return [at, *self._rule_sources(parsed.index)]
        return lookup.sources_at(record, at)

    @cached_property
    def _replications(self) -> set[str]:
        return {note.address for note in self.notes if note.replication}

    def _rule_sources(self, index: int) -> list[str]:
        ruling = self.original.rulings[index]
        if ruling.rule.outcome == self.corrected.rules[index].outcome:
            return ruling.rests_on()
        # The checks can change an outcome too, and one of them holds each rate against its ceiling.
        rates = (lookup.sources(row.case, row.case.arm(row.arm), r) for row in ruling.rows for r in RATES)
        checks = (f"check/{check.name}" for check in self.published.checks)
        facts = (f"env/{key}" for key in self.published.environment if ruling.rule.kind == "no-regression")
        return [*ruling.rests_on(), *(at for sources in rates for at in sources), *checks, *facts]

    def _figures_in(self, at: str) -> dict[str, str]:
        figures = next((note.figures for note in self.notes if note.address == at), {})
        return {each: text for each, text in figures.items() if not address.note_in(each)}

    def stale(self, at: str) -> list[str]:
        """The replaced, disputed or retracted numbers that the thing at this address rests on."""
        gone = self._amendments.withdraws
        # A note may have been written after a correction, or before its undoing.
        if address.note_in(at) and at not in self._replications:
            touched = {value.address for note in self.notes for value in note.values}
            moved = [each for each, text in self._figures_in(at).items() if self.figure_text(each) != text]
            sources = (source for each in moved for source in self.sources(each))
            return list(dict.fromkeys(s for s in sources if s in touched or gone(s)))
        if self.corrected is self.published:
            return []
        return [source for source in self.sources(at) if source in self._moved or gone(source)]

    def _on(self, at: str) -> list[Mark]:
        """The notes that take something back of this part, or of a part that holds it."""
        marks = (mark for outer in address.enclosing(at) for mark in self.marks(outer) if flag_of(mark))
        marks = (mark for mark in marks if mark.target.address == at or not mark.target.quote)
        return [m for m in marks if at in self._moved or all(v.address != at for v in m.note.values)]

    def doubts(self, at: str) -> list[Mark]:
        """The notes that question, in words, the numbers that the thing at this address rests on."""
        if not self._marks:
            return []
        marks = (mark for source in self.sources(at) if source != at for mark in self._on(source))
        in_words = (m for m in marks if flag_of(m) != "retracted" and m.target.address not in self._moved)
        return list({mark.note.id: mark for mark in in_words if mark.note.address != at}.values())

    def is_wrong(self, at: str) -> bool:
        """Whether a correction in words takes back a number of this figure, and gives none in its place."""
        for source in self.sources(at) if self._marks else ():
            corrections = [mark.note for mark in self.marks(source) if mark.note.kind == "correction"]
            is_number = address.parse(source).kind in ("metric", "value", "ceiling", "cause")
            if corrections and is_number and all(value.address != source for value in corrections[-1].values):
                return True
        return False

    def flag(self, at: str) -> Flag:
        """The gravest thing that notes say of this part or of what it rests on."""
        if not self._marks:
            return ""
        flags = [flag_of(mark) for mark in self._on(at)]
        flags += ["concern" if mark.note.kind == "concern" else "corrected" for mark in self.doubts(at)]
        if stale := self.stale(at):
            derived = address.parse(at).kind in ("metric", "over", "share", "gain", "cause")
            flags.append(
                "retracted" if derived and any(map(self._amendments.withdraws, stale)) else "corrected"
            )
        return gravest(flags)

    def figure(self, at: str, *, published: bool = False) -> Figure | None:
        """The figure at an address; a rule's is its mean, or its worst case."""
        view, parsed = self.original if published else self, address.parse(at)
        if parsed.kind == "rule" and 0 <= parsed.index < len(self.published.rules):
            return view.rulings[parsed.index].figure
        return lookup.figure_at(view.corrected, at)

    def figure_text(self, at: str) -> str | None:
        """What `[[address]]` and a citation show, as Markdown."""
        if (parsed := address.parse(at)).kind == "env":
            value = self.corrected.environment.get(parsed.name)
            return None if value is None else escape(str(value))
        figure = self.figure(at)
        return escape(figure.short) if figure else None

    @cached_property
    def findings(self) -> list[Passage]:
        """The generated findings, then the authors' own."""
        generated = [Passage(f"finding/{n + 1}", f.text) for n, f in enumerate(self.published.findings)]
        return generated + [Passage(n.address, with_figures(n)) for n in self.notes if n.kind == "finding"]

    @cached_property
    def shared(self) -> Definitions:
        return Definitions(section.text for section in self.published.sections)

    @cached_property
    def passages(self) -> list[Passage]:
        """All text that can be quoted."""
        record, shared = self.published, self.shared
        main = record.title_section
        headings = (
            Passage(
                f"section/{s.id}/heading", f"# {s.markup}" if s.markup else s.title, bool(s.markup), shared
            )
            for s in record.sections
            if s.level and s is not main
        )
        return [
            Passage("title", record.title, markdown=False),
            *([Passage("question", record.question, markdown=False)] if record.question else []),
            *self.findings,
            *(Passage(f"section/{each.id}", each.text, shared=shared) for each in record.sections),
            *headings,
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
        return " ".join(
            (passage.reading.text[first:last].strip() or target.quote).split()
        )  # it may be hidden

    def targets(self) -> list[str]:
        files = [f"attachment/{pin.name}" for note in self.notes for pin in note.attachments]
        return list(dict.fromkeys([*address.targets(self.published), *files, *self._passage_at]))
