"""`bisect`: which commit first makes a gate slower or faster, and the record of that search."""

import json
import math
import os
import tempfile
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

from ..analysis import guarding, paired
from ..analysis.rows import Row
from ..analysis.stats import Figure
from ..book.storage.draft import Fields, File, Piece
from ..book.storage.store import Book
from ..errors import UserError
from ..measure.run import recording
from ..measure.run.leader import Leader, Say, Send
from ..measure.run.pairing import Focus, Terms
from ..measure.run.stopping import Ended
from ..measure.run.tally import Key, Tally
from ..record import schema
from ..record.model import new_record_id
from ..text.markdown import code, escape
from . import search
from .project import Project

ANSWER_FILE = "bisect.json"
TRIES = 2  # for a commit whose answer is unclear

How = Literal["found", "not-slower", "skipped", "unclear"]


@dataclass(frozen=True)
class Probe:
    revision: schema.Revision
    base: schema.Revision
    answer: search.Answer
    figure: Figure | None = None  # the worst ratio
    leader: Leader | None = None
    rows: list[Row] = field(default_factory=list)
    metric: str = "time"  # of the worst ratio
    pieces: list[Piece] = field(default_factory=list)

    @property
    def measure(self) -> str:
        """What decided the answer. A time limit, a fault or a change from zero has no ratio."""
        rows = [row for row in self.rows if self.answer != "slow" or _is_slow(row)]
        remarks = (row.fault or row.remark for row in rows)
        size = self.figure and guarding.change(self.figure.value, self.metric)
        return next(filter(None, remarks), None) or size or "a case is wrong or missing"


@dataclass(frozen=True)
class Conclusion:
    how: How
    candidates: list[str]
    text: str  # Markdown
    evidence: Probe

    def as_json(self) -> str:
        commit = self.candidates[0] if self.how == "found" else None
        return json.dumps({"commit": commit, "candidates": self.candidates, "outcome": self.how}, indent=2)


def _is_slow(row: Row) -> bool:
    """An arm fails with no samples if it ran past its time limit. Any other fault says nothing of speed."""
    return row.outcome == "fail" and not (row.fault and row.case.arm(row.arm))


def _answer(rows: list[Row], focus: Focus | None) -> search.Answer:
    if any(map(_is_slow, rows)):
        return "slow"
    measured = all((row.figure or row.span) and not row.fault for row in rows)
    if not rows or len(rows) < len(focus or ()) or not measured:
        return "skipped"
    return "fast" if all(row.outcome == "pass" for row in rows) else "unclear"


def _inverse(ratio: Figure) -> Figure:
    low, high = (end and 1 / end for end in (ratio.high, ratio.low))
    return replace(ratio, value=ratio.value and 1 / ratio.value, low=low, high=high)


class Bisection:
    def __init__(self, project: Project, span: str) -> None:
        self._project, self._repository = project, project.repository
        self._good, self._bad = self._repository.ends(span)
        self._steps: list[Probe] = []
        self._focus: Focus | None = None
        self._rules: list[schema.Rule] = []
        self._earlier: dict[Key, Tally] = {}
        self._faster = False  # whether the search is for a speed-up

    @property
    def _word(self) -> str:
        return "fast" if self._faster else "slow"

    def _said(self, answer: search.Answer) -> str:
        return {"slow": "fast", "fast": "slow"}.get(answer, answer) if self._faster else answer

    def _measure(self, revision: schema.Revision, base: schema.Revision, rules: list[schema.Rule]) -> Probe:
        """For a speed-up the sides swap places, so that `slow` means that the commit is faster."""
        project, pieces = self._project, list[Piece]()
        sides = [project.version(revision), project.version(base)][:: -1 if self._faster else 1]
        terms = Terms("bisect", focus=self._focus, earlier=self._earlier, rules=rules)
        leader = project.compare(sides[0], sides[1], terms, pieces.extend, lambda line: None)
        assert leader.versus
        baseline = leader.draft.fields["baseline"]
        ruled = [
            (rule.metric, row)
            for rule, row in leader.versus.rows(leader.draft)
            if rule.kind == "no-regression" and paired.counterpart(baseline, row.case, row.arm)
        ]
        rows, known = [row for _, row in ruled], [(row.figure, metric) for metric, row in ruled if row.figure]
        worst, metric = min(known, key=lambda each: each[0].value, default=(None, "time"))
        if worst and self._faster:
            worst = _inverse(worst)
        return Probe(revision, base, _answer(rows, self._focus), worst, leader, rows, metric, pieces)

    def _step(self, commit: str, base: schema.Revision, rules: list[schema.Rule]) -> Probe:
        revision = self._repository.revision(commit)
        for _ in range(TRIES):
            try:
                step = self._measure(revision, base, rules)
                remark = step.measure
            except (UserError, Ended) as error:
                if self._focus is None or (isinstance(error, Ended) and error.ending.how == "interrupted"):
                    raise
                step, remark = Probe(revision, base, "skipped"), str(error)
            self._steps.append(step)
            self._project.say(f"{revision.label} against {base.label}: {self._said(step.answer)}, {remark}")
            if step.answer != "unclear":
                break
        return step

    def _search(self, good: schema.Revision, bad: str) -> list[str]:
        line = self._repository.line(good.commit, bad)
        if len(line) > 2:
            steps = math.ceil(math.log2(len(line)))
            self._project.say(f"Searching {len(line)} commits, in about {steps} steps")
        return search.narrow(line, lambda commit: self._step(commit, good, self._rules).answer)

    def _confirm(self, commit: str) -> Probe:
        """A step in a slow decline may be smaller than the rule allows, so half of that is enough."""
        halved = [rule.model_copy(update={"at_least": math.sqrt(rule.at_least or 1)}) for rule in self._rules]
        return self._step(commit, self._repository.revision(f"{commit}^"), halved)

    def _hidden(self, found: list[str], evidence: Probe) -> Conclusion:
        noisy = any(step.answer == "unclear" and step.revision.commit in found for step in self._steps)
        why = "gave no clear answer" if noisy else "could not be measured"
        text = f"The first {self._word} commit is one of {len(found)}: some of them {why}."
        return Conclusion("unclear" if noisy else "skipped", found, text, evidence)

    def _branch(self, commit: str) -> tuple[schema.Revision, str] | None:
        """The two ends of the branch that a merge brought in, as far as it lies after the good commit."""
        repository, good = self._repository, self._good.commit
        parents = repository.parents(commit)
        if len(parents) != 2 or not (start := repository.fork(*parents)):
            return None
        if (shared := repository.fork(good, parents[1])) and repository.fork(start, shared) != shared:
            start = shared
        return None if start == parents[1] else (repository.revision(start), parents[1])

    def _blame(self, step: Probe) -> Conclusion:
        """A confirmed commit, or if it is a merge, what is to blame in its branch."""
        commit = step.revision.commit
        if branch := self._branch(commit):
            start, tip = branch
            answer = self._step(tip, start, self._rules).answer
            if answer in ("unclear", "skipped"):
                return self._hidden([*self._repository.line(start.commit, tip), commit], step)
            if answer == "slow":
                if len(found := self._search(start, tip)) > 1:
                    return self._hidden(found, step)
                if (inner := self._confirm(found[0])).answer == "slow":
                    return self._blame(inner)
        subject, measure = escape(step.revision.subject or "no subject"), escape(step.measure)
        text = f"The first {self._word} commit is {code(commit)} ({subject}). Against its parent: {measure}."
        return Conclusion("found", [commit], text, step)

    def _suspects(self, last: str) -> list[str]:
        """The commits up to `last`, after the latest that is not even half as slow as the rules allow."""
        limit = math.sqrt(max(rule.at_least or 1 for rule in self._rules))
        steps = [step for step in self._steps if step.base == self._good and step.answer == "fast"]
        ratios = {
            s.revision.commit: _inverse(s.figure) if self._faster else s.figure for s in steps if s.figure
        }
        cleared = {commit for commit, ratio in ratios.items() if ratio.bounds and ratio.bounds[0] >= limit}
        line = self._repository.line(self._good.commit, last)
        return line[max((at + 1 for at, commit in enumerate(line) if commit in cleared), default=0) :]

    def _narrow_to(self, ends: Probe) -> None:
        """From here on, only what failed between the two ends is measured."""
        assert ends.leader
        self._earlier = ends.leader.tallies
        keys = {tally.bare.id: key for key, tally in ends.leader.tallies.items()}
        self._focus = {(keys[row.case.id], row.arm) for row in ends.rows if _is_slow(row)}
        self._rules = [rule for rule in ends.leader.draft.fields["rules"] if rule.kind == "no-regression"]

    def _improved(self, ends: Probe) -> bool:
        """Whether something is better by more than the strictest rule would allow it to be worse."""
        rules = ends.leader.draft.fields["rules"] if ends.leader else []
        limit = max((rule.at_least for rule in rules if rule.kind == "no-regression"), default=0)
        return any(row.span and row.span[0] * limit > 1 for row in ends.rows)

    def conclude(self) -> Conclusion:
        good, bad = self._good, self._bad
        ends = self._step(bad.commit, good, [])
        if ends.answer == "fast" and self._improved(ends):
            self._faster, self._steps = True, []
            ends = self._step(bad.commit, good, [])
        whole = self._repository.line(good.commit, bad.commit)
        if ends.answer == "fast":
            return Conclusion(
                "not-slower", [], f"{bad.label} is neither slower nor faster than {good.label}.", ends
            )
        if ends.answer != "slow":
            text = f"It is not known whether {bad.label} is {self._word}er than {good.label}."
            return Conclusion(ends.answer, whole, text, ends)
        self._narrow_to(ends)
        found = self._search(good, bad.commit)
        if len(found) > 1:
            return self._hidden(found, ends)
        if (confirmed := self._confirm(found[0])).answer != "slow":
            text = (
                f"The search led to {confirmed.revision.label}, which is not clearly {self._word}er than "
                "its parent. The change may be spread over several commits."
            )
            return Conclusion("unclear", self._suspects(found[0]), text, ends)
        return self._blame(confirmed)

    def _table(self) -> str:
        rows = [["Commit", "Subject", "Against", "Worst ratio", "Answer"], ["---"] * 5]
        rows += [
            [
                code(s.revision.label),
                escape(s.revision.subject or ""),
                code(s.base.label),
                str(s.figure or ""),
                self._said(s.answer),
            ]
            for s in self._steps
        ]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _pieces(self, end: Conclusion) -> list[Piece]:
        assert end.evidence.leader
        head = end.evidence.leader.draft.fields
        gate, provenance = f"{head['gate']}-bisect", head["provenance"]
        span = f"{self._good.commit}..{self._bad.commit}"
        command = (
            provenance.command
            and f"{provenance.command.replace('gatebook run', 'gatebook bisect', 1)} {span}"
        )
        fields = {
            "id": new_record_id(gate, date.fromisoformat(head["created"][:10])),
            "gate": gate,
            "title": f"Bisecting {head['title']}",
            "question": f"Which is the first {self._word} commit in {self._good.label}..{self._bad.label}?",
            "rules": [rule for rule in head["rules"] if rule.kind == "no-regression"],
            "provenance": provenance.model_copy(update={"command": command}),
        }
        return [
            schema.Finding(text=end.text, origin="run"),
            *end.evidence.pieces,
            Fields(fields),
            schema.Section(id="search", title="The search", text=self._table()),
            File(ANSWER_FILE, end.as_json().encode()),
        ]

    def record(self, book: Book | None) -> tuple[recording.Recorded, dict[str, Any] | None]:
        """How the search ended, and its answer if it came to one."""
        with tempfile.TemporaryFile() as answer:  # the search runs in a supervised fork

            def task(send: Send, say: Say) -> None:
                try:
                    conclusion = self.conclude()
                except BaseException:
                    if self._steps:  # what was measured is kept, in a record marked incomplete
                        send(
                            self._pieces(Conclusion("unclear", [], "The search was stopped.", self._steps[0]))
                        )
                    raise
                if self._faster and conclusion.evidence.answer == "slow":  # the record is of the commit
                    self._faster, found = False, conclusion.evidence
                    conclusion = replace(
                        conclusion, evidence=self._measure(found.revision, found.base, self._rules)
                    )
                    self._faster = True
                send(self._pieces(conclusion))
                os.write(answer.fileno(), conclusion.as_json().encode())
                if conclusion.how == "found" and (step := conclusion.evidence).leader:
                    new, old = map(self._project.version, (step.revision, step.base))
                    self._project.explain(new, old, step.leader.draft, send)

            outcome = recording.record(book, task, self._project.say)
            answer.seek(0)
            return outcome, json.loads(answer.read() or "null")
