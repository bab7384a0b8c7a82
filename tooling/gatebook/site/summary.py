"""The little that the book's own pages keep of each record, so that thousands fit in memory."""

from dataclasses import dataclass

from ..analysis import figures, rules
from ..analysis.stats import Figure
from ..record.note import Kind, Note
from ..record.schema import Record, Verdict, hardware
from ..text.markdown import plain, with_figures
from ..view.view import Status, View
from .margin import describe, replacement
from .pages import excerpt

MAX_TRENDS = 12


@dataclass(frozen=True)
class Trend:
    """A figure that is followed from record to record. Equal labels mean the same quantity."""

    label: str
    figure: Figure
    thresholds: tuple[float, ...] = ()
    void: bool = False
    misses: str = ""  # the threshold in words, if the rule fails


@dataclass(frozen=True)
class Correction:
    """A note that changes what a reader should believe."""

    id: str
    kind: Kind
    date: str
    written: str
    author: str | None
    about: str
    quote: str
    values: list[tuple[str, str, str]]  # what, old, new
    text: str
    by: str | None
    undone: bool
    corrected: bool  # by a later note


@dataclass(frozen=True)
class Summary:
    id: str
    gate: str
    title: str
    question: str
    when: str
    undated: bool  # `when` is then the day of its import
    created: str
    updated: str
    device: str
    hardware: str
    quick: bool
    options: str
    settings: str  # the options that its command set
    code: str | None
    kernels: str | None
    verdict: Verdict
    published_verdict: Verdict
    status: Status
    passed: int
    rules: int
    trends: list[Trend]
    corrections: list[Correction]

    @property
    def headline(self) -> Trend | None:
        return self.trends[0] if self.trends else None

    @property
    def cause(self) -> Trend | None:
        """The first failing rule, where the headline figure does not explain a `fail`."""
        failing = next((trend for trend in self.trends if trend.misses), None)
        return None if failing is self.headline or self.status == "retracted" else failing


def _rule_trends(view: View) -> list[Trend]:
    found = []
    for number, ruling in enumerate(rules.rulings(view.corrected), 1):
        rule = ruling.rule
        if ruling.figure and (view.status == "retracted" or not view.is_retracted(f"rule/{number}")):
            across = {"each": "worst case", "geomean": "geometric mean", "median": "median"}[rule.across]
            limits = tuple(limit for limit in (rule.at_least, rule.at_most) if limit is not None)
            void = bool(view.corrected.incomplete) or any(row.obstacle for row in ruling.rows)
            label = f"{ruling.subject}{ruling.scope}, {across}"
            misses = ruling.threshold if ruling.outcome == "fail" else ""
            found.append(Trend(label, ruling.figure, limits, void, misses))
    return found


def _metric_trends(record: Record) -> list[Trend]:
    found: list[Trend] = []
    void = [check for check in record.checks if check.state == "void"]
    for case in record.cases[:MAX_TRENDS]:
        for arm in case.arms:
            name = "time" if "time" in arm.metrics else next(iter(arm.metrics), "")
            if figure := figures.figure(case, arm, name):
                doubted = any(c.case in (None, case.id) and set(c.arms) <= {arm.name} for c in void)
                place = "" if case.label == arm.name else f", {case.label}"
                found.append(Trend(f"{name} of {arm.name}{place}", figure, void=doubted))
    return found


def _trends(view: View) -> list[Trend]:
    """Measured figures come before exact ones, which are mostly checks that read the same each time."""
    found = sorted(_rule_trends(view), key=lambda trend: trend.figure.exact)
    # Ratios to a moving baseline would hide a slow decline.
    if not any(rule.kind in ("speedup", "share") for rule in view.published.rules):
        found += _metric_trends(view.corrected)[:MAX_TRENDS]
    # A count of faults that is zero is no headline. If it is the first rule, the figures are the metrics.
    if found and found[0].figure.exact and found[0].figure.value == 0 and not found[0].misses:
        found.sort(key=lambda trend: trend.figure.exact)
    return found


def _correction(view: View, note: Note) -> Correction:
    return Correction(
        id=note.id,
        kind=note.kind,
        date=note.date,
        written=note.written,
        author=note.author,
        about=excerpt(", ".join(dict.fromkeys(describe(view, t.address) for t in note.targets)), 200),
        quote=next((excerpt(view.quoted(target), 240) for target in note.targets if target.quote), ""),
        values=[(describe(view, value.address), *replacement(view, value)) for value in note.values],
        text=excerpt(plain(with_figures(note)), 600),
        by=note.by,
        undone=note.id in view.undone,
        corrected=any(
            mark.note.kind in ("correction", "retraction")
            for at in (note.address, f"{note.address}/stands")
            for mark in view.marks(at)
        ),
    )


def summarise(view: View) -> Summary:
    record, source = view.corrected, view.published.provenance
    counted = [rule for n, rule in enumerate(record.rules, 1) if not view.is_retracted(f"rule/{n}")]
    changing = [n for n in view.notes if n.kind not in ("finding", "addendum") and not n.replaces]
    return Summary(
        id=record.id,
        gate=record.gate,
        title=record.title,
        question=record.question,
        when=record.when,
        undated=source.imported is not None and not source.imported.date,
        created=record.created,
        updated=max([record.created[:10], *(note.written[:10] for note in view.notes)]),
        device=record.device,
        hardware=hardware(record.environment),
        quick=record.quick,
        options=", ".join(f"{key}={value}" for key, value in sorted(source.options.items())),
        settings=", ".join(f"{key}={source.options.get(key)}" for key in source.changed),
        code=source.gate_digest,
        kernels=source.kernels_digest,
        verdict=record.verdict,
        published_verdict=view.published.verdict,
        status=view.status,
        passed=sum(rule.outcome == "pass" for rule in counted),
        rules=len(counted),
        trends=_trends(view),
        corrections=[_correction(view, note) for note in changing],
    )
