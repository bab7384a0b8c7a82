"""What one record adds to its gate's history. It is small, since a history holds thousands."""

import math
from array import array
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..analysis import compare, figures, validity
from ..analysis.rules import Row
from ..analysis.setup import Setup
from ..analysis.stats import Figure
from ..record import address
from ..record.schema import Better, Case, Revision, Scalar, hardware
from ..text.markdown import plain, with_figures
from .sheet import readings
from .view import Flag, Status, View, gravest
from .words import excerpt

State = Flag | Literal["void"]
STATES: tuple[State, ...] = ("", "concern", "corrected", "superseded", "retracted", "void")
LEFT_OUT = (STATES.index("retracted"), STATES.index("void"))  # of trends and steps
WIDTH = 5  # numbers a point: value, low, high, and for a paired run the other side's value and the gain


class Key(NamedTuple):
    """With the gate, the hardware and the options, the name of a series."""

    case: Hashable
    arm: str
    metric: str
    unit: str
    timer: str = ""


class About(NamedTuple):
    label: str
    kind: Literal["rule", "metric", "value"]
    better: Better  # `neither` for a figure whose steps nobody need be told of
    exact: bool
    limits: tuple[float, ...] = ()


@dataclass(frozen=True)
class StepNote:
    id: str
    date: str
    written: str
    dismisses: bool
    text: str


@dataclass(frozen=True)
class HistoryRun:
    id: str
    when: str
    created: str
    revision: Revision | None
    setup: Setup
    first_named: str  # its hardware as published
    status: Status
    facts: dict[str, Scalar]
    method: int
    code: dict[str, str]  # digests of the gate and of what it measured
    target: str | None  # what `bisect` takes as the gate
    anchor: str | None  # the fixed commit that it was paired with
    notes: list[StepNote]

    def rewritten_since(self, earlier: "HistoryRun") -> list[str]:
        """Which of `code` differ. Each method makes its digests in its own way."""
        comparable = earlier.code if earlier.method == self.method else {}
        return [name for name, digest in self.code.items() if comparable.get(name, digest) != digest]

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


def _run(view: View) -> HistoryRun:
    record, source = view.corrected, view.published.provenance
    pairing = record.baseline.paired if record.baseline else None
    digests = {"gate": source.gate_digest, "kernels": source.kernels_digest, "code": source.code_digest}
    notes = [
        StepNote(n.id, n.date, n.written, n.kind == "retraction", excerpt(plain(with_figures(n)), 600))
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
        status=view.status,
        facts=record.environment,
        method=record.method,
        code={name: digest for name, digest in digests.items() if digest},
        target=record.gate if record.method == 1 and not source.imported else source.target,
        anchor=pairing.revision.commit if pairing and pairing.purpose == "commits" else None,
        notes=notes,
    )


def _state(view: View, flag: Flag, void: object) -> State:
    if "retracted" in (flag, view.status):
        return "retracted"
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
        if points.run.anchor and record.baseline and arm and not figure.exact:
            paired = compare.change(record, record.baseline, case, arm, name)
        void = validity.voiding(
            record, case, [arm_name] if arm_name else [], paired.gain if paired else figure
        )
        better = "neither" if name == "error" else figure.better
        about = About(_label(name, arm_name, case), "metric" if arm else "value", better, figure.exact)
        state = _state(view, view.flag(at) if now else "retracted", void or (arm and name in arm.invalid))
        points.add(
            Key(case.key, arm_name or "", name, figure.unit, case.timer or ""), about, figure, state, paired
        )
    for name, metric in record.ceilings.items():
        figure, about = figures.summarise(metric), About(f"{name} ceiling", "value", "neither", False)
        points.add(
            Key("", "", f"ceiling/{name}", figure.unit),
            about,
            figure,
            _state(view, view.flag(f"ceiling/{name}"), False),
        )


def points_of(view: View) -> Points:
    """A search by `bisect` has no figures of its own commit, so it adds none."""
    points, baseline = Points(_run(view)), view.published.baseline
    if not (baseline and baseline.paired and baseline.paired.purpose == "bisect"):
        _add_rules(view, points)
        _add_stored(view, points)
    return points
