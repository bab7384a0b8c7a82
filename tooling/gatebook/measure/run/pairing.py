"""Two sides in fresh pairs of workers: which cases need more pairs, and what the record says of the base."""

import statistics
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from ...analysis import rows, rules, stats, validity
from ...book.storage.draft import Fields, Piece, RunDraft
from ...errors import UserError
from ...record import schema
from ...record.baseline import Pairing, Purpose
from ...text.markdown import code, escape
from ..machine import environment
from ..machine.clock import now
from . import one_sided
from .launcher import Side, Worker
from .measured import Measured
from .protocol import Description
from .tally import Key, Tally

PATIENCE, LEAST_PATIENCE = 4, 60.0  # no further look begins after that many times the first one, or seconds

UNSTABLE = (
    "The gate's cases differ from one process to the next, so they cannot be paired. "
    "Keep random values and temporary paths out of their parameters."
)

Focus = Collection[tuple[Key, str | None]]  # cases, each with an arm


@dataclass(frozen=True)
class Terms:
    purpose: Purpose
    within: float | None = None
    compare_outputs: bool = True
    flags: Sequence[str] = ()  # more words for the stored command
    options: Mapping[str, str] = field(default_factory=dict)  # what else sets the measured side apart
    focus: Focus | None = None  # only these are measured, and the gate writes no findings
    earlier: Mapping[Key, Tally] = field(default_factory=dict)  # what the gate may read of the other cases
    rules: Sequence[schema.Rule] = ()  # in place of the gate's


class Witness(Protocol):
    """It sees what the sides' processes read."""

    def inspect(self, descriptions: Sequence[Description]) -> None:
        """Called after each pair. It may refuse the run."""

    def aside(self) -> AbstractContextManager[None]:
        """Around the leader's own reading of the measured side."""


class Versus:
    """`sides` is the measured one, then the base."""

    def __init__(self, sides: Sequence[Side], terms: Terms, witness: Witness) -> None:
        self.sides, self.terms, self.witness = sides, terms, witness
        self.first_look = stats.LOOKS[0]
        self.tallies: dict[Key, Tally] = {}
        self.base_cases: dict[Key, dict[str, schema.Scalar]] = {}
        self._goals: dict[Key, int] = {}  # pairs, for the cases that need more than the first look
        self._absent = "the gate has no such case there"
        self._base_facts: dict[str, schema.Scalar] = {}
        self._loads: list[list[float]] = []
        self._peaks: list[list[int]] = []
        self._bases: dict[str, tuple[Measured, schema.Case]] = {}
        self._started, self._deadline = now(), 0.0

    def needs(self, key: Key) -> int:
        """How many more pairs."""
        if self.terms.focus is not None and all(key != wanted for wanted, _ in self.terms.focus):
            return 0
        if (tally := self.tallies.get(key)) and tally.kept:
            return 0
        return self._goals.get(key, self.first_look) - (tally.processes if tally else 0)

    def _first_pair(self, new: Worker, old: Worker, descriptions: Sequence[Description]) -> None:
        """Refuse now what more pairs could not mend."""
        new.show_log()
        self._base_facts = environment.describe(descriptions[-1].facts, old.head.gpu)
        if old.ending:
            if old.ending.how == "interrupted" or not self.base_cases:
                raise old.failure()
            self._absent = environment.without_paths(
                old.ending.message, old.side.job.request.book
            ).removesuffix(".")
            if (lost := len(self.tallies.keys() - self.base_cases.keys())) > 1:
                raise UserError(
                    f"{old.failure()} That leaves {lost} cases with nothing to compare. "
                    "Let the gate pass over the cases that a revision cannot run, such as with hasattr."
                )

    def after_pass(
        self, workers: Sequence[Worker], descriptions: Sequence[Description], *, whole: bool
    ) -> bool:
        """Whether every case has had a pair, so that they make a record. `whole`: no case was left out."""
        if not self._loads:
            self._first_pair(workers[0], workers[1], descriptions)
        self._loads.append([worker.head.load_seconds for worker in workers])
        if whole and len(descriptions) == 2:
            self._peaks.append([each.peak_memory for each in descriptions])
        if not all(tally.processes for tally in self.tallies.values()):
            return False
        if not any(map(one_sided.is_comparable, self.tallies.values())):
            gaps = (gap for tally in self.tallies.values() for gap in tally.sides[0][0].gaps)
            reason = next(self._one_sided(one_sided.Census(), frozenset()), None) or next(gaps, None)
            why = reason.reason if reason else "No arm ran on both sides."
            raise UserError(f"Nothing can be compared with {self.sides[1].label}. {why}")
        self.witness.inspect(descriptions)
        return True

    def _differing(self, tally: Tally) -> list[str]:
        """Until the first look, a difference may yet turn out to be an output that varies."""
        sure = tally.processes >= self.first_look
        return sorted(name for name, agreement in tally.outputs.items() if sure and agreement == "differs")

    def _output_checks(self, tally: Tally) -> Iterator[schema.Check]:
        details = {
            "same": "The two sides' outputs agree.",
            "differs": "The output of {} differs between the two sides.",
            "unknown": "The output of {} was not compared: it varies from run to run, or cannot be pickled.",
        }
        for name, agreement in tally.outputs.items():
            if agreement != "differs" or self.terms.purpose != "against":
                state, detail = "ok" if agreement == "same" else "unknown", details[agreement].format(name)
                yield schema.Check(name="same-output", state=state, detail=detail, case=tally.bare.id)

    def whole(self, tally: Tally) -> Measured:
        """The measured side's case, with what the base shows of it."""
        why = f"its output differs from that of {self.sides[1].label}"
        found = tally.whole(
            0, dict.fromkeys(self._differing(tally), why) if self.terms.purpose == "against" else {}
        )
        checks = found.checks
        if all(tally.outputs.get(arm.name, "unknown") != "unknown" for arm in found.case.arms):
            # With no reference, the other side's outputs have stood in for one.
            checks = [check for check in checks if (check.name, check.state) != ("outputs", "unknown")]
        if tally.tests and any(
            c.name == validity.RESULT_CACHE for each in tally.sides[1] for c in each.checks
        ):
            # A test cannot declare a cache. One that both sides have is what it means to time.
            checks = [
                c.model_copy(update={"state": "unknown"}) if c.name == validity.RESULT_CACHE else c
                for c in checks
            ]
        return replace(found, checks=[*checks, *self._output_checks(tally)])

    def _base_case(self, tally: Tally) -> schema.Case:
        if self._bases.get(tally.bare.id, (None,))[0] is not tally.sides[1][-1]:
            self._bases[tally.bare.id] = (
                tally.sides[1][-1],
                tally.whole(1).case.model_copy(update={"order": []}),
            )
        return self._bases[tally.bare.id][1]

    def fields(self, so_far: Mapping[str, Any], **pairing: Any) -> dict[str, Any]:
        """The baseline as it stands. `pairing` are more fields of its `paired`."""
        both, base = [tally for tally in self.tallies.values() if tally.sides[1]], self.sides[1]
        assert base.revision
        about = Pairing(
            purpose=self.terms.purpose,
            revision=base.revision,
            name=None if base.label == base.revision.label else base.label,
            pairs={tally.bare.id: len(tally.sides[1]) for tally in both},
            load_seconds=[round(statistics.median(side), 4) for side in zip(*self._loads, strict=True)],
            peak_bytes=[statistics.median_low(side) for side in zip(*self._peaks, strict=True)],
            **pairing,
        )
        facts = {
            key: value for key, value in self._base_facts.items() if so_far["environment"].get(key) != value
        }
        baseline = schema.Baseline(paired=about, environment=facts, cases=[*map(self._base_case, both)])
        return {"baseline": baseline}

    def rows(self, draft: RunDraft) -> Iterator[tuple[schema.Rule, rows.Row]]:
        """What the rules make of the arms in focus."""
        record = draft.data().model_copy(update={"checks": draft.all(schema.Check)})
        ids = {key: tally.bare.id for key, tally in self.tallies.items()}
        wanted = {(ids.get(key), arm) for key, arm in self.terms.focus or ()}
        for rule in record.rules:
            for row in rules.apply(record, rule).rows:
                if self.terms.focus is None or (row.case.id, row.arm) in wanted:
                    yield rule, row

    def _look(self, draft: RunDraft) -> None:
        """Give more pairs to each case whose interval includes its threshold, or whose failure is new."""
        looks = stats.LOOKS[:2] if self.sides[0].job.request.quick else stats.LOOKS
        self._deadline = self._deadline or self._started + max(
            LEAST_PATIENCE, PATIENCE * (now() - self._started)
        )
        keys = {tally.bare.id: key for key, tally in self.tallies.items()}
        for rule, row in self.rows(draft):
            key = keys[row.case.id]
            pairs = goal = self.tallies[key].processes
            if row.refused or row.fault or not (row.figure and row.figure.bounds) or row.figure.exact:
                continue
            first_failure = row.outcome == "fail" and rule.across == "each" and pairs == looks[0]
            if row.obstacle == rows.UNCONFIRMED:
                goal = min(pairs + 2, stats.LOOKS[-1])
            elif first_failure or (row.outcome == "no-verdict" and now() < self._deadline):
                goal = next((look for look in looks if look > pairs), pairs)
            self._goals[key] = max(goal, self._goals.get(key, 0))

    def still_wanted(self, draft: RunDraft) -> int:
        if not any(self.needs(key) > 0 for key in self.tallies):
            self._look(draft)
        return max(0, *map(self.needs, self.tallies))

    def progress(self, done: int, wanted: int) -> str:
        count, total = sum(self.needs(key) > 0 for key in self.tallies), len(self.tallies)
        return f"Pair {done + 1} of {done + wanted}" + (
            f", {count} of {total} cases" if count < total else ""
        )

    def _one_sided(self, own: one_sided.Census, skipped: frozenset[str]) -> Iterator[schema.NotMeasured]:
        names = self.sides[0].label, self.sides[1].label
        strict = self.terms.purpose == "against"
        for gap in one_sided.gaps(self.tallies, self.base_cases, own, names, self._absent, skipped):
            yield gap if strict else gap.model_copy(update={"lost": False})

    def _findings(self, rules: Sequence[schema.Rule]) -> Iterator[str]:
        counts = sorted({len(tally.sides[1]) for tally in self.tallies.values()} - {0}) or [0]
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        new, old = (side.revision.label if side.revision else "" for side in self.sides)
        subject = self.sides[1].revision.subject if self.sides[1].revision else None
        old += f" ({subject})" if subject else ""
        yield (
            f"{escape(new)} was measured in turn with {escape(old)}, "
            f"in {'1 pair' if counts == [1] else f'{span} pairs'} of processes."
        )
        ruled = {rule.metric for rule in rules if rule.kind == "no-regression"}
        if "time" not in ruled and any(each.case.timer for t in self.tallies.values() for each in t.sides[0]):
            yield (
                f"Time itself is not held against the baseline: the gate's own no-regression rules are on "
                f"{', '.join(map(code, sorted(ruled)))}. `--within 0.05` adds one on time."
            )
        differing = sorted({name for tally in self.tallies.values() for name in self._differing(tally)})
        if differing and self.terms.purpose != "against":
            yield f"The output of {', '.join(map(code, differing[:5]))} differs between the two revisions."

    def closing(self, draft: RunDraft, own: one_sided.Census, **pairing: Any) -> list[Piece]:
        """The last pieces of the record. `own` is what the base's own version of the gate measures."""
        findings = [schema.Finding(text=text, origin="run") for text in self._findings(draft.fields["rules"])]
        gaps = self._one_sided(own, one_sided.skips(draft)) if self.terms.focus is None else ()
        return [Fields(self.fields(draft.fields, **pairing)), *gaps, *findings]
