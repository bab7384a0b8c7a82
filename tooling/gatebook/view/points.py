"""What one record adds to its gate's history. It is small, since a history holds thousands."""

import math
from array import array
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..analysis import compare, figures, validity
from ..analysis.rows import Row
from ..analysis.setup import Conditions, Setup
from ..analysis.stats import Figure
from ..record import address
from ..record.baseline import Purpose
from ..record.schema import Better, Case, Record, Revision, hardware
from ..text.markdown import plain, with_figures
from ..text.units import direction
from .sheet import Word, readings, word
from .view import Flag, View, gravest
from .words import excerpt, noted

State = Flag | Literal["void", "withdrawn"]
STATES: tuple[State, ...] = ("", "concern", "corrected", "superseded", "retracted", "void", "withdrawn")
LEFT_OUT = tuple(map(STATES.index, ("retracted", "void", "withdrawn")))  # of trends and steps
WIDTH = 5  # numbers a point: value, low, high, and for a paired run the other side's value and the gain


class Key(NamedTuple):
    """With the gate, the hardware and the options, the name of a series."""

    case: Hashable
    arm: str
    metric: str
    unit: str
    timer: str = ""

    @property
    def subject(self) -> "Subject":
        return self.case, self.arm


Subject = tuple[Hashable, str]  # a case and an arm


class About(NamedTuple):
    label: str
    kind: Literal["rule", "metric", "value"]
    better: Better  # `neither` for a figure whose steps nobody need be told of
    exact: bool
    limits: tuple[float, ...] = ()
    result: bool = False  # it was measured: no rule derives it, and it is no ceiling, error or amount of work


@dataclass(frozen=True)
class StepNote:
    id: str
    date: str
    written: str
    dismisses: bool
    text: str


Noted = tuple[str, StepNote]  # with the id of the record that it is on


@dataclass(frozen=True)
class HistoryRun:
    id: str
    when: str
    created: str
    revision: Revision | None
    setup: Setup
    first_named: str  # its hardware as published
    conditions: Conditions
    target: str | None  # what `bisect` takes as the gate
    pairing: tuple[Purpose, str] | None  # with the other side's commit
    notes: list[StepNote]
    file: str  # an import's
    whole: bool  # it set out to measure all of its gate, and is neither retracted nor superseded
    incomplete: str | None
    wrong: dict[Subject, str]  # for each arm that gave a wrong answer or ran out of time, a line that says so
    behind: bool | None  # the fixed commit that it was paired with. None: it has none, or that is unsure

    @property
    def day(self) -> str:
        """Of its commit, or else of the measurement."""
        return ((self.revision and self.revision.date) or self.when)[:10]


@dataclass
class Points:
    run: HistoryRun
    about: dict[Key, About] = field(default_factory=dict)
    numbers: "array[float]" = field(default_factory=lambda: array("d"))
    states: bytearray = field(default_factory=bytearray)

    def add(
        self, key: Key, about: About, figure: Figure, state: State, paired: compare.Change | None = None
    ) -> None:
        if key not in self.about and math.isfinite(figure.value):
            other = (
                (paired.before.value, paired.gain.value)
                if paired and paired.before and paired.gain
                else (None, None)
            )
            self.about[key] = about
            self.numbers.extend(
                math.nan if x is None else x for x in (figure.value, figure.low, figure.high, *other)
            )
            self.states.append(STATES.index(state))


def _wrong(record: Record) -> Iterator[tuple[Subject, str]]:
    for case in record.cases:
        yield from (
            ((case.key, a.name), _label(a.name, None, case) + f": {a.wrong}") for a in case.arms if a.wrong
        )
    for gap in record.not_measured:
        if gap.timed_out and gap.arm and (timed := record.case(gap.case)):
            yield (timed.key, gap.arm), f"{_label(gap.arm, None, timed)}: {gap.reason}"


def _run(view: View) -> HistoryRun:
    record, source = view.corrected, view.published.provenance
    pairing = record.baseline.paired if record.baseline else None
    counts = view.status not in ("retracted", "superseded") and not (pairing and pairing.purpose == "bisect")
    guards = {rule.outcome for rule in record.rules if rule.kind == "no-regression"}
    settled = counts and pairing and pairing.purpose == "commits" and ("fail" in guards or guards == {"pass"})
    notes = [
        StepNote(
            n.id,
            n.date,
            n.written,
            n.kind == "retraction",
            noted(excerpt(plain(with_figures(n)), 600), view.flag(n.address)),
        )
        for n in (mark.note for mark in view.marks("step"))
        if n.kind != "concern"
    ]
    return HistoryRun(
        id=record.id,
        when=record.when,
        created=record.created,
        revision=record.revision,
        setup=Setup.of(record),
        first_named=hardware(view.published.environment),
        conditions=Conditions.of(record),
        target=record.gate if record.method == 1 and not source.imported else source.target,
        pairing=(pairing.purpose, pairing.revision.commit) if pairing else None,
        notes=notes,
        file=source.imported.file if source.imported else "",
        whole=counts and not record.only and bool(record.cases),
        incomplete=record.incomplete,
        wrong={subject: excerpt(line, 300) for subject, line in _wrong(record)} if counts else {},
        behind="fail" in guards if settled else None,
    )


def _state(view: View, flag: Word, void: object) -> State:
    if "retracted" in (flag, view.status):
        return "retracted"
    if flag == "withdrawn":
        return "withdrawn"
    return "void" if void else gravest([flag, view.whole_flag])


def _doubted(row: Row) -> bool:
    """A figure that only lacks the samples or the margin for a verdict still belongs in a trend."""
    return row.refused or row.fault is not None


def _label(name: str, arm: str | None, case: Case | None) -> str:
    if (
        case and arm and (case.name or not case.params) and arm in case.label
    ):  # another tool's name for a benchmark says it all
        return f"{name} of {case.label}"
    place = "" if case is None or case.label == "all" else f", {case.label}"
    return name + (f" of {arm}" if arm else "") + place


def _add_rules(view: View, points: Points) -> None:
    """Not those against a baseline, which moves. A speedup is followed in each case too."""
    for old, line in zip(view.original.rulings, readings(view)[1].rules, strict=True):
        ruling, rule = line.ruling, line.ruling.rule
        if rule.kind == "no-regression" or not (figure := ruling.figure or old.figure):
            continue
        limits = tuple(limit for limit in (rule.at_least, rule.at_most) if limit is not None)
        better = "neither" if rule.metric == "error" else figure.better
        about = About(
            ", ".join(filter(None, [line.label, line.across])), "rule", better, figure.exact, limits
        )
        key = Key(f"{ruling.scope} {rule.across}", "", ruling.subject, figure.unit)
        void = view.corrected.incomplete or any(_doubted(each.row) for each in line.rows)
        if not view.corrected.only:  # over some of the cases, it is another figure
            points.add(key, about, figure, _state(view, line.flag if ruling.figure else "retracted", void))
        for each in line.rows if rule.kind == "speedup" and len(line.rows) > 1 else ():
            if found := each.row.figure:
                about = About(_label(ruling.subject, None, each.row.case), "value", better, found.exact)
                key = Key(each.row.case.key, "", ruling.subject, found.unit)
                points.add(key, about, found, _state(view, each.flag, _doubted(each.row)))


def _stored(view: View) -> Iterator[tuple[Case, str | None, str, str]]:
    for case in view.published.cases:
        for arm in case.arms:
            yield from ((case, arm.name, name, address.of(case, arm, name)) for name in arm.metrics)
        yield from ((case, None, name, address.of(case, None, name)) for name in case.values)


def _add_stored(view: View, points: Points) -> None:
    record = view.corrected
    for case, arm_name, name, at in _stored(view):
        now = view.figure(at)
        if not (figure := now or view.figure(at, published=True)):
            continue
        arm, paired = case.arm(arm_name), None
        if points.run.pairing and record.baseline and not figure.exact:
            paired = compare.change(record, record.baseline, case, arm, name)
        fixed = paired and points.run.pairing and points.run.pairing[0] == "commits"
        judged = paired.gain if paired and fixed else figure
        void = validity.voiding(record, case, [arm_name] if arm_name else [], judged)
        better = "neither" if name == "error" else figure.better
        if better == "neither" and record.provenance.imported and "/" in figure.unit:
            better = direction(figure.unit)  # earlier releases knew fewer units
        exact = figure.exact and name != "peak_memory"  # one reading, but no count: it moves by pages
        label, result = _label(name, arm_name, case), name not in ("error", "bytes_moved", "flops")
        about = About(label, "metric" if arm else "value", better, exact, result=result)
        state = _state(view, word(view, at) if now else "retracted", void or (arm and name in arm.invalid))
        points.add(
            Key(case.key, arm_name or "", name, figure.unit, case.timer or ""), about, figure, state, paired
        )
    for name, metric in record.ceilings.items():
        figure, about = figures.summarise(metric), About(f"{name} ceiling", "value", "neither", False)
        points.add(
            Key("", "", f"ceiling/{name}", figure.unit),
            about,
            figure,
            _state(view, word(view, f"ceiling/{name}"), False),
        )


def points_of(view: View) -> Points:
    """A search by `bisect` has no figures of its own commit, so it adds none."""
    points, baseline = Points(_run(view)), view.published.baseline
    if not (baseline and baseline.paired and baseline.paired.purpose == "bisect"):
        _add_rules(view, points)
        _add_stored(view, points)
    return points
