"""A gate's figures set out in rows and columns. Nothing is averaged: each cell is one measured figure."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..analysis.stats import Figure
from ..errors import UserError, suggest
from ..record.report import Use
from .answers import GateAnswer
from .layout import ARM, CASE, MACHINE, Layout, machine_name
from .readout import CellValue, Readout, readout
from .summary import Summary, summarise
from .view import View

ReadoutFinder = Callable[[str, str | None], Readout]  # by a record's id and the metric
Lead = Literal["", "clear", "within noise", "noise unknown"]
Key = tuple[str, ...]
_UNSOUND = {"wrong", "void", "retracted", "withdrawn"}


@dataclass(frozen=True)
class PivotCell:
    record: str | None = None
    at: str = ""
    figure: Figure | None = None
    marks: tuple[str, ...] = ("missing",)
    best: str = ""  # the configuration that won
    runner_up: str = ""
    lead: Lead = ""
    left_out: int = 0  # configurations that could not be ranked

    @property
    def remark(self) -> str:
        """What stands beside the figure."""
        close = {"within noise": "within noise of", "noise unknown": "noise unknown; next is"}.get(self.lead)
        parts = [
            self.best,
            close and f"{close} {self.runner_up}",
            self.left_out and f"{self.left_out} unranked",
        ]
        return "; ".join(part for part in parts if isinstance(part, str) and part)


@dataclass(frozen=True)
class Pivot:
    layout: Layout
    metric: str
    fixed: dict[str, str]  # what all cells share
    names: Key  # of the rows' labels
    columns: list[str]
    rows: dict[Key, list[PivotCell]]
    sources: dict[str, GateAnswer]  # by machine

    @property
    def figures(self) -> list[Figure]:
        return [cell.figure for cells in self.rows.values() for cell in cells if cell.figure]

    @property
    def headings(self) -> list[str]:
        named = self.layout.columns not in (MACHINE, ARM, CASE)
        return [f"{self.layout.columns}={each}" if named and each else each or "all" for each in self.columns]

    def setting(self, heading: str) -> str:
        """The end of a machine's heading that says how its run differs from the rest."""
        source = self.sources.get(heading) if self.layout.columns == MACHINE else None
        ending = f"({setting_of(source.current)})" if source else ""
        return ending if heading.endswith(ending) else ""

    @property
    def title(self) -> str:
        kind, _, other = self.metric.partition("/")
        what = {"over": "speedup over {}", "share": "share of the {} ceiling", "gain": "gain in {}"}
        parts = [f"{self.layout.gate}: {what[kind].format(other) if other and kind in what else self.metric}"]
        parts += [f"{better} is better" for better in {f.better for f in self.figures[:1]} - {"neither"}]
        parts += [f"best of {' and '.join(self.layout.best)}"] * bool(self.layout.best)
        return ", ".join([*parts, *([_spelt(self.fixed, self.fixed)] if self.fixed else [])])


def setting_of(run: Summary) -> str:
    return ", ".join(filter(None, ["quick" * run.quick, run.settings and f"with {run.settings}"]))


def _spelt(place: dict[str, str], names: Iterable[str]) -> str:
    return ", ".join(f"{name}={place[name]}" for name in names if place.get(name))


def _by_machine(answers: Sequence[GateAnswer]) -> dict[str, GateAnswer]:
    """Runs with other options than the rest say so in their machine's name."""
    runs = [answer.current for answer in answers]
    short, mixed = list(map(machine_name, runs)), len(set(map(setting_of, runs))) > 1
    names = (
        (name if short.count(name) == 1 else run.hardware)
        + (f" ({setting_of(run)})" if mixed and setting_of(run) else "")
        for name, run in zip(short, runs, strict=True)
    )
    return dict(zip(names, answers, strict=True))


def _ordered(values: Iterable[str]) -> list[str]:
    """Numbers by size, and anything else as it first came."""
    distinct = list(dict.fromkeys(values))
    try:
        return sorted(distinct, key=lambda value: float(value or "-inf"))
    except ValueError:
        return distinct


def _lead(first: Figure, second: Figure) -> Lead:
    if first.bounds is None or second.bounds is None:
        return "noise unknown"
    apart = first.bounds[1] < second.bounds[0] or second.bounds[1] < first.bounds[0]
    return "clear" if apart else "within noise"


def _cell(among: list[CellValue], best: Key, sources: dict[str, GateAnswer]) -> PivotCell:
    def of(one: CellValue) -> PivotCell:
        return PivotCell(sources[one.place[MACHINE]].current.id, one.at, one.figure, one.marks)

    right = [(each.figure, each) for each in among if each.figure and "wrong" not in each.marks]
    if not (best and right):
        return of(among[0]) if among else PivotCell()
    ranked = [pair for pair in right if not _UNSOUND.intersection(pair[1].marks)] or right
    kinds = {(figure.unit, figure.better) for figure, _ in ranked}
    if len(kinds) > 1 or ranked[0][0].better == "neither":
        raise UserError("--best needs figures of one unit, with a better direction. Give another --metric.")
    ranked.sort(key=lambda pair: pair[0].value, reverse=ranked[0][0].better == "higher")
    (figure, winner), rest = ranked[0], ranked[1:]
    cell = replace(of(winner), best=_spelt(winner.place, best), left_out=len(among) - len(ranked))
    if not rest:
        return cell
    # A third with a wide interval may reach the winner where the second does not.
    rival, runner_up = next((pair for pair in rest if _lead(figure, pair[0]) != "clear"), rest[0])
    return replace(cell, runner_up=_spelt(runner_up.place, best), lead=_lead(figure, rival))


def _gathered(
    layout: Layout, sources: dict[str, GateAnswer], read: ReadoutFinder
) -> tuple[str, list[CellValue]]:
    """The metric, and its figures on every machine."""
    runs = {name: answer.current for name, answer in sources.items()}
    readouts = {name: read(run.id, layout.metric) for name, run in runs.items()}
    metric = readouts[max(runs, key=lambda name: runs[name].when)].metric
    readouts = {
        name: r if r.metric == metric else read(runs[name].id, metric) for name, r in readouts.items()
    }
    named = {*layout.rows, layout.columns, *layout.best, *layout.only}
    found = [
        each._replace(place={MACHINE: name, **({CASE: each.label} if CASE in named else {}), **each.place})
        for name, one in readouts.items()
        for each in one.measured
    ]
    if not any(each.figure for each in found) and (not found or layout.metric):
        offered = {name for one in readouts.values() for name in one.offered}
        if metric not in offered or not found:
            raise UserError(f"{layout.gate} has no figure {metric!r}. {suggest(metric, offered)}")
    known = {MACHINE, ARM, CASE}.union(*(each.place for each in found))
    options = {name for run in runs.values() for name in run.options} & layout.only.keys()
    if unknown := sorted(named - known - options):
        raise UserError(f"{layout.gate} has no parameter {unknown[0]!r}. {suggest(unknown[0], known)}")
    if chosen := (layout.only.keys() & known) - {MACHINE}:
        found = [each for each in found if layout.allows({name: each.place.get(name) for name in chosen})]
    if not found:
        raise UserError(f"No case of {layout.gate} has the values of --only.")
    return metric, found


def pivot(layout: Layout, answers: Sequence[GateAnswer], read: ReadoutFinder) -> Pivot:
    """Whatever varies and is not named joins the rows, unless the named rows already settle it."""
    sources = _by_machine(answers)
    metric, found = _gathered(layout, sources, read)
    named = [*layout.rows, layout.columns, *layout.best]
    every = dict.fromkeys([*(name for each in found for name in each.place), *named])
    values = {name: [each.place.get(name, "") for each in found] for name in every}
    order = {name: _ordered(column) for name, column in values.items()} | {MACHINE: list(sources)}
    given = list(zip(*(values[name] for name in layout.rows), strict=True)) or [()] * len(found)

    def adds(name: str) -> bool:
        settled = len(set(zip(given, values[name], strict=True))) == len(set(given))
        return len(order[name]) > 1 and (name in (MACHINE, ARM) or not settled)

    others = sorted(
        (name for name in every if name not in named), key=lambda name: (name == MACHINE, name == ARM)
    )
    names = (*layout.rows, *filter(adds, others))
    groups: dict[Key, dict[str, list[CellValue]]] = {}
    for each, column in zip(found, values[layout.columns], strict=True):
        key = tuple(each.place.get(name, "") for name in names)
        groups.setdefault(key, {}).setdefault(column, []).append(each)
    ranks = [{value: rank for rank, value in enumerate(order[name])} for name in names]
    columns = order[layout.columns]
    rows = {
        key: [_cell(groups[key].get(column, []), layout.best, sources) for column in columns]
        for key in sorted(groups, key=lambda key: list(map(dict.__getitem__, ranks, key)))
    }
    fixed = {name: order[name][0] for name in others if len(order[name]) == 1 and name != MACHINE}
    return Pivot(layout, metric, fixed, names, columns, rows, sources)


def embedded(use: Use, views: Sequence[View]) -> Pivot:
    """The table that a report embeds, from the records that it was made from."""
    by_id, layout = (
        {view.published.id: view for view in views},
        Layout.parse((use.table or "").split(None, 1)[1]),
    )
    answers = [GateAnswer(summarise(view, trends=False), None, None) for view in views]
    return pivot(layout, answers, lambda record_id, metric: readout(by_id[record_id], metric))
