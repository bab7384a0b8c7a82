"""What stands: for each gate, machine and choice of options, the current record and any uncleared failure.

The home page, gate pages, feeds, `list` and tables all take it from here.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..record.schema import Verdict
from .summary import Summary


@dataclass(frozen=True)
class GateAnswer:
    """`current` is the newest run that says most: whole before a part, finished, and full before quick."""

    current: Summary
    failure: Summary | None  # the newest that no later run has cleared. It may be `current`
    unfinished: Summary | None  # the newest run, if it stopped early
    failures: Sequence[Summary] = ()  # all that no later run has cleared, newest first

    @property
    def verdict(self) -> Verdict:
        if self.failure:
            return "fail"
        unearned = self.current.verdict == "pass" and (self.current.only or self.current.withdrawn)
        return "no-verdict" if unearned else self.current.verdict

    @property
    def runs(self) -> list[Summary]:
        """The records that a reader must see, each once, the failure first."""
        return list({run.id: run for run in (self.failure, self.current, self.unfinished) if run}.values())


def _behind(run: Summary, other: Summary) -> bool:
    """Whether `run` measured an older commit than `other`."""
    ours, theirs = run.revision, other.revision
    if not (ours and theirs):
        return False
    if not (ours.depth and theirs.depth):
        return bool(ours.date and theirs.date and ours.date < theirs.date)
    # A squash or a rebase leaves the newest commit with fewer ancestors than the ones that it replaces.
    rewritten = not run.filled_in and ours.date and theirs.date and ours.date > theirs.date
    return ours.depth < theirs.depth and not rewritten


def _counted(runs: list[Summary]) -> list[Summary]:
    """Less the runs of a commit that was old by then, the reruns of a record that was, and all that fill
    in a history but for its end."""
    kept, newest, old, since = list[Summary](), runs[0], set[str](), 0
    for run in runs:
        if run.rerun_of in old or _behind(run, newest):
            old.add(run.id)
        else:
            if not run.rerun_of:  # at one commit, uncommitted changes and packages may still differ
                old.update(each.id for each in kept[since:])
                since = len(kept)
            kept.append(run)
            newest = run if run.revision else newest
    return [run for run in kept if not (run.filled_in and _behind(run, newest))]


def _clears(run: Summary, failure: Summary) -> bool:
    """With no rules a run fails only by a wrong result, so any finished run that is right clears that."""
    good = run.verdict == "pass" or (run.verdict == "none" and not failure.rules)
    return good and not (run.only or run.incomplete or run.withdrawn) and (failure.quick or not run.quick)


def _answer(runs: list[Summary]) -> GateAnswer:
    failures: list[Summary] = []
    for run in runs:
        failures = [run, *failures] if run.verdict == "fail" else [f for f in failures if not _clears(run, f)]

    def weight(run: Summary) -> tuple[bool, ...]:
        return run.stands, not run.only, not run.incomplete, not run.quick

    return GateAnswer(
        max(reversed(runs), key=weight),
        max(failures, key=weight, default=None),
        runs[-1] if runs[-1].incomplete else None,
        failures,
    )


def _unanswered(run: Summary, by_id: Mapping[str, Summary]) -> bool:
    """Whether it is a failure that was superseded by a record which is now retracted."""
    seen, later = set[str](), run
    while run.verdict == "fail" and later.status == "superseded" and later.id not in seen:
        seen.add(later.id)
        later = by_id.get(later.successor or "", later)
    return later is not run and later.status == "retracted"


def what_stands(summaries: Iterable[Summary]) -> list[GateAnswer]:
    """By gate; within one, failures first, then plain runs before those with options, and by machine.

    Reports, searches by `bisect`, and retracted or replaced records answer nothing."""
    lines: dict[tuple[str, str, str], list[Summary]] = {}
    by_id = {each.id: each for each in summaries}
    for each in sorted(by_id.values(), key=lambda each: (each.when, each.created)):
        if (each.stands or _unanswered(each, by_id)) and not (each.is_report or each.is_search):
            lines.setdefault((each.history, each.settings, each.hardware), []).append(each)
    found = [_answer(_counted(lines[key])) for key in sorted(lines)]
    return sorted(found, key=lambda answer: (answer.current.history, not answer.failure))


def roles(summaries: Iterable[Summary]) -> dict[str, str]:
    """By id: `failing` for a failure that no later run has cleared, and `latest` for a current record."""
    answers = what_stands(summaries)
    current = {answer.current.id: "latest" for answer in answers}
    return current | {answer.failure.id: "failing" for answer in answers if answer.failure}
