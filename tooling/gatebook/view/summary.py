"""The little that lists, feeds and home pages keep of each record, so that thousands fit in memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis import figures, validity
from ..analysis.lineage import history_name
from ..analysis.setup import Setup
from ..analysis.stats import Figure
from ..record import address
from ..record.note import Agreement
from ..record.schema import Revision, Scalar, Verdict
from ..text.markdown import plain
from .corrections import Correction, of_erratum, of_note
from .errata import errata
from .sheet import RuleLine, Sheet
from .uses import WORDS, Standing, heading_flag
from .view import Flag, Status, View, gravest
from .words import noted

MAX_TRENDS = 12


@dataclass(frozen=True)
class Trend:
    """A figure that stands for its record."""

    label: str
    figure: Figure
    at: str
    flag: str = ""  # a `Flag`, or `withdrawn`
    void: bool = False
    misses: str = ""  # the threshold in words, if the rule fails
    worst: str = ""  # the case that the figure is of, if it is the worst of several


@dataclass(frozen=True)
class Summary:
    id: str
    gate: str
    history: str  # the gate, unless an import has joined others
    is_report: bool  # prose with no cases: published from a draft, or imported
    is_search: bool  # by `bisect`
    conclusion: str  # of such a search
    filled_in: bool  # it may be of an old commit: `--commits` or `rerun` ran it, or it was imported
    only: str  # the cases that `--only` chose, if the run is a part of its gate
    title: str
    title_flag: Flag
    question: str
    question_flag: Flag
    when: str
    undated: bool  # `when` is then the day of its import
    created: str
    updated: str
    device: str
    hardware: str
    hardware_flag: Flag
    machine: str | None
    revision: Revision | None
    quick: bool
    incomplete: str | None
    settings: str  # the options that differ from their defaults
    options: dict[str, Scalar | None]
    verdict: Verdict
    published_verdict: Verdict
    withdrawn: bool  # a rule rests on a number that a note calls wrong, and gives none for
    status: Status
    successor: str | None
    replication: Agreement | None
    rerun_of: str | None
    source_flag: Flag  # the gravest thing that has happened to a figure that it takes from another record
    wrong: str  # an arm that gave a wrong result
    passed: int
    rules: int
    headline: Trend | None
    cause: Trend | None  # the first failing rule, where the headline figure does not explain a `fail`
    corrections: list[Correction]  # the notes that change what a reader should believe
    step_notes: list[Correction]

    @property
    def commit(self) -> str:
        """The measured commit in short; with a + if there were uncommitted changes."""
        return self.revision.commit[:10] + "+" * bool(self.revision.dirty) if self.revision else ""

    @property
    def source_remark(self) -> str:
        return f"source {WORDS[self.source_flag]}" if self.source_flag else ""

    @property
    def stands(self) -> bool:
        return self.status not in ("retracted", "superseded")


def _of_rule(view: View, line: RuleLine, figure: Figure) -> Trend:
    return Trend(
        label=", ".join(filter(None, [line.label, line.across])),
        figure=figure,
        at=line.at,
        flag=line.flag,
        void=bool(view.corrected.incomplete) or any(each.row.obstacle for each in line.rows),
        misses=line.ruling.threshold if line.outcome == "fail" else "",
        worst=line.worst_case,
    )


def _of_metrics(view: View, sheet: Sheet) -> list[Trend]:
    found, record = [], view.corrected
    for case in record.cases[:MAX_TRENDS]:
        for arm in case.arms:
            name = "time" if "time" in arm.metrics else next(iter(arm.metrics), "")
            if figure := figures.figure(case, arm, name):
                at, place = address.of(case, arm, name), "" if case.label == arm.name else f", {case.label}"
                void = bool(validity.voiding(record, case, [arm.name], figure))
                found.append(
                    Trend(f"{name} of {arm.name}{place}", figure, at, sheet.cell(at).word, void=void)
                )
    return found


def _trends(view: View, sheet: Sheet) -> list[Trend]:
    """Measured figures come before exact ones, which are mostly checks that read the same each time."""
    standing = [line for line in sheet.rules if line.flag != "retracted"]
    found = [_of_rule(view, line, line.ruling.figure) for line in standing if line.ruling.figure]
    found.sort(key=lambda trend: trend.figure.exact)
    if not any(rule.kind in ("speedup", "share") for rule in view.published.rules):
        found += _of_metrics(view, sheet)[:MAX_TRENDS]
    # A count of faults that is zero is no headline. If it is the first rule, the figures are the metrics.
    if found and found[0].figure.exact and found[0].figure.value == 0 and not found[0].misses:
        found.sort(key=lambda trend: trend.figure.exact)
    return found


def summarise(view: View, borrowed: Sequence[Standing] = (), *, trends: bool = True) -> Summary:
    """Without `trends`, which take nearly all of the time, no figure is worked out."""
    record, source, sheet = view.corrected, view.published.provenance, Sheet(view)
    rules = {f"rule/{n}": rule for n, rule in enumerate(record.rules, 1)}
    counted = {at: rule.outcome for at, rule in rules.items() if not view.is_retracted(at)}
    changing = [n for n in view.notes if n.kind not in ("finding", "addendum") and not n.replaces]
    label = record.environment.get("machine_label")
    purpose = record.baseline and record.baseline.paired and record.baseline.paired.purpose
    found = _trends(view, sheet) if trends else []
    failing = next((trend for trend in found if trend.misses), None)
    return Summary(
        id=record.id,
        gate=record.gate,
        history=history_name(record),
        is_report=bool(record.report or (source.imported and record.sections)) and not view.published.cases,
        is_search=purpose == "bisect",
        conclusion=noted(plain(view.findings[0].text), gravest([view.flag("finding/1"), view.whole_flag]))
        if purpose == "bisect" and view.findings
        else "",
        filled_in=purpose == "commits" or bool(source.imported or source.rerun_of),
        only=", ".join(f"{key}={'|'.join(values)}" for key, values in record.only.items()),
        title=record.title,
        title_flag=heading_flag(view, view.published.title_section, borrowed),
        question=record.question,
        question_flag=view.flag("question"),
        when=record.when,
        undated=source.imported is not None and not source.imported.date,
        created=record.created,
        updated=view.updated,
        device=record.device,
        hardware=sheet.hardware,
        hardware_flag=sheet.hardware_flag,
        machine=None if label is None else str(label),
        revision=record.revision,
        quick=record.quick,
        incomplete=record.incomplete,
        settings=", ".join(f"{key}={source.options.get(key)}" for key in sorted(Setup.of(record).changed)),
        options=source.options,
        verdict=view.verdict,
        published_verdict=view.published.verdict,
        withdrawn=any(map(view.is_wrong, counted)),
        status=view.status,
        successor=next((mark.note.by for mark in view.marks("record")[::-1] if mark.note.by), None),
        replication=view.replication,
        rerun_of=source.rerun_of,
        source_flag=gravest(each.flag for each in borrowed),
        wrong=next((arm.name for case in record.cases for arm in case.arms if arm.wrong), ""),
        passed=[*counted.values()].count("pass"),
        rules=len(counted),
        headline=found[0] if found else None,
        cause=failing if failing and failing is not found[0] and view.status != "retracted" else None,
        corrections=[of_note(view, note, borrowed) for note in changing]
        + [of_erratum(view, n, erratum) for n, erratum in enumerate(errata(view.published), 1)],
        step_notes=[of_note(view, mark.note, borrowed) for mark in view.marks("step")],
    )
