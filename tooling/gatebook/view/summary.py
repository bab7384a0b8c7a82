"""The little that lists, feeds and home pages keep of each record, so that thousands fit in memory."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis import figures, validity
from ..analysis.lineage import history_name
from ..analysis.setup import Setup
from ..analysis.stats import Figure
from ..record import address
from ..record.note import Kind, Note
from ..record.schema import Revision, Scalar, Verdict
from ..text.markdown import with_figures
from .errata import Erratum, errata
from .sheet import RuleLine, Sheet
from .uses import WORDS, Standing
from .view import Flag, Status, View, gravest
from .words import describe, excerpt, replacement

MAX_TRENDS = 12


@dataclass(frozen=True)
class Trend:
    """A figure that stands for its record."""

    label: str
    figure: Figure
    at: str
    flag: Flag = ""
    void: bool = False
    misses: str = ""  # the threshold in words, if the rule fails
    worst: str = ""  # the case that the figure is of, if it is the worst of several


@dataclass(frozen=True)
class Correction:
    """A note that changes what a reader should believe."""

    id: str
    at: str  # the note's address, or that of the section in which an imported report corrects itself
    kind: Kind
    date: str
    written: str
    author: str | None
    about: str
    quote: str
    values: list[tuple[str, str, str]]  # what, old, new
    text: str  # Markdown, as is `stands`
    stands: str
    by: str | None
    undone: str | None  # when the note that undid it was written
    corrected: bool  # by a later note


@dataclass(frozen=True)
class Summary:
    id: str
    gate: str
    history: str  # the gate, unless an import has joined others
    is_report: bool  # prose with no cases: published from a draft, or imported
    is_search: bool  # by `bisect`
    filled_in: bool  # it may be of an old commit: `--commits` ran it, or it was imported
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
    status: Status
    source_flag: Flag  # the gravest thing that has happened to a figure that it takes from another record
    wrong: str  # an arm that gave a wrong result
    passed: int
    rules: int
    trends: list[Trend]
    corrections: list[Correction]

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

    @property
    def headline(self) -> Trend | None:
        return self.trends[0] if self.trends else None

    @property
    def cause(self) -> Trend | None:
        """The first failing rule, where the headline figure does not explain a `fail`."""
        failing = next((trend for trend in self.trends if trend.misses), None)
        return None if failing is self.headline or self.status == "retracted" else failing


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


def _of_metrics(view: View) -> list[Trend]:
    found, record = [], view.corrected
    for case in record.cases[:MAX_TRENDS]:
        for arm in case.arms:
            name = "time" if "time" in arm.metrics else next(iter(arm.metrics), "")
            if figure := figures.figure(case, arm, name):
                at, place = address.of(case, arm, name), "" if case.label == arm.name else f", {case.label}"
                void = bool(validity.voiding(record, case, [arm.name], figure))
                found.append(Trend(f"{name} of {arm.name}{place}", figure, at, view.flag(at), void=void))
    return found


def _trends(view: View, sheet: Sheet) -> list[Trend]:
    """Measured figures come before exact ones, which are mostly checks that read the same each time."""
    standing = [line for line in sheet.rules if line.flag != "retracted"]
    found = [_of_rule(view, line, line.ruling.figure) for line in standing if line.ruling.figure]
    found.sort(key=lambda trend: trend.figure.exact)
    if not any(rule.kind in ("speedup", "share") for rule in view.published.rules):
        found += _of_metrics(view)[:MAX_TRENDS]
    # A count of faults that is zero is no headline. If it is the first rule, the figures are the metrics.
    if found and found[0].figure.exact and found[0].figure.value == 0 and not found[0].misses:
        found.sort(key=lambda trend: trend.figure.exact)
    return found


def _correction(view: View, note: Note) -> Correction:
    undoer = view.undone.get(note.id)
    return Correction(
        id=note.id,
        at=note.address,
        kind=note.kind,
        date=note.date,
        written=note.written,
        author=note.author,
        about=excerpt(", ".join(dict.fromkeys(describe(view, t.address) for t in note.targets)), 200),
        quote=next((excerpt(view.quoted(target), 240) for target in note.targets if target.quote), ""),
        values=[(describe(view, value.address), *replacement(view, value)) for value in note.values],
        text=with_figures(note),
        stands=with_figures(note, note.stands) if note.stands else "",
        by=note.by,
        undone=undoer.written if undoer else None,
        corrected=any(
            mark.note.kind in ("correction", "retraction")
            for at in (note.address, f"{note.address}/stands")
            for mark in view.marks(at)
        ),
    )


def _imported(view: View, number: int, erratum: Erratum) -> Correction:
    return Correction(
        id=f"imported-{number}",
        at=erratum.address,
        kind=erratum.kind,
        date=erratum.date,
        written=view.published.created,
        author=None,
        about=f"{describe(view, erratum.address)}, in the imported text",
        quote="",
        values=[],
        text=erratum.text,
        stands="",
        by=None,
        undone=None,
        corrected=False,
    )


def summarise(view: View, borrowed: Sequence[Standing] = (), *, trends: bool = True) -> Summary:
    """Without `trends`, which take nearly all of the time, no figure is worked out."""
    record, source, sheet = view.corrected, view.published.provenance, Sheet(view)
    counted = [rule.outcome for n, rule in enumerate(record.rules, 1) if not view.is_retracted(f"rule/{n}")]
    changing = [n for n in view.notes if n.kind not in ("finding", "addendum") and not n.replaces]
    label = record.environment.get("machine_label")
    purpose = record.baseline and record.baseline.paired and record.baseline.paired.purpose
    return Summary(
        id=record.id,
        gate=record.gate,
        history=history_name(record),
        is_report=bool(record.report or (source.imported and record.sections)) and not view.published.cases,
        is_search=purpose == "bisect",
        filled_in=purpose == "commits" or source.imported is not None,
        only=", ".join(f"{key}={'|'.join(values)}" for key, values in record.only.items()),
        title=record.title,
        title_flag=view.flag("title"),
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
        status=view.status,
        source_flag=gravest(each.flag for each in borrowed),
        wrong=next((arm.name for case in record.cases for arm in case.arms if arm.wrong), ""),
        passed=counted.count("pass"),
        rules=len(counted),
        trends=_trends(view, sheet) if trends else [],
        corrections=[_correction(view, note) for note in changing]
        + [_imported(view, n, erratum) for n, erratum in enumerate(errata(view.published), 1)],
    )
