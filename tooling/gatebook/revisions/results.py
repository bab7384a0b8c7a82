"""What a comparison of two revisions has measured, as pieces of a record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..analysis.paired import LOOKS
from ..book.storage.draft import Fields, Piece
from ..errors import UserError
from ..measure.machine.environment import scrub
from ..measure.run.worker import Job, Key, Offer
from ..measure.timing.case import Measured
from ..record import schema
from ..record.baseline import Pairing, Purpose
from ..text.markdown import code, escape
from .merging import merged
from .sampling import Tally
from .workers import Worker

_NOTHING_USED = (
    "Nothing from the checkout of {} ran, so both sides would measure the same code. "
    "Import the project's package in the gate, or run its program as a Command, by its path in the project. "
    "In gatebook.yaml, `paths` names the folders to import from (by default src and the top), and `build` "
    "compiles. Code in the gate's own folder does not count: it is the working tree's on both sides."
)


@dataclass
class PairedResults:
    jobs: tuple[Job, Job]  # the measured side, then the base
    purpose: Purpose
    compare_outputs: bool
    tallies: dict[Key, Tally] = field(default_factory=dict)
    base_offers: dict[Key, Offer] = field(default_factory=dict)  # those that the base passed over
    ids: dict[Key, str] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    comparable: bool = False  # every case has had a pair, and they make a record
    _base_environment: dict[str, schema.Scalar] = field(default_factory=dict)
    _absent: str = "the gate has no such case there"
    _proof: str = ""

    @property
    def _names(self) -> list[str]:
        return [job.revision.label for job in self.jobs]

    def first_pair(self, new: Worker, old: Worker, held_to: Sequence[schema.Rule] | None) -> None:
        """Refuse now what more pairs could not mend."""
        self.fields = new.draft.fields | ({"rules": list(held_to)} if held_to else {})
        self.ids, self._base_environment = new.ids, old.draft.fields.get("environment", {})
        if old.ending and old.ending.how != "finished":
            if old.ending.how == "interrupted" or not old.ids:
                raise old.failure()
            self._absent = scrub(old.ending.message, old.job.request.book).removesuffix(".")
            if (lost := len(new.ids.keys() - old.ids.keys())) > 1:
                raise UserError(
                    f"{old.failure()} That leaves {lost} cases with nothing to compare. "
                    "Let the gate pass over the cases that a revision cannot run, such as with hasattr."
                )
        for worker in (new, old):
            if worker.ids and not worker.used:
                raise UserError(_NOTHING_USED.format(worker.job.revision.label))
        listed = ", ".join(new.used[:3]) + (f" and {len(new.used) - 3} more" if len(new.used) > 3 else "")
        self._proof = f"Each side ran its own checkout, and no code of the working tree: {listed}."

    def require_comparable(self) -> None:
        """Call once each case has had a pair. An arm that is wrong or out of time is a result too."""
        for tally in (tally for tally in self.tallies.values() if tally.pairs):
            new, others = tally.measured[0][0].case, [each.case for each in tally.measured[1][:1]]
            right = {arm.name for old in others for arm in old.arms if not arm.wrong}
            ran = {arm.name for arm in new.arms} | {g.arm for g in tally.measured[0][0].gaps if g.timed_out}
            only_values = others and new.values and not new.arms
            if ran & right or only_values or any(arm.wrong for arm in new.arms):
                self.comparable = True
                return
        reasons = [gap.reason for gap in self._one_sided()] or ["No arm ran on both sides."]
        raise UserError(f"Nothing can be compared with {self._names[1]}. {reasons[0]}")

    def _differing(self, tally: Tally) -> list[str]:
        """Until the first look, a difference may yet turn out to be an output that varies."""
        sure = tally.pairs >= LOOKS[0]
        return sorted(name for name, agreement in tally.outputs.items() if sure and agreement == "differs")

    def measured(self, key: Key) -> Measured:
        tally = self.tallies[key]
        why = f"its output differs from that of {self._names[1]}"
        wrong = dict.fromkeys(self._differing(tally), why) if self.purpose == "against" else {}
        whole = merged(tally.measured[0], self.ids[key], wrong)
        if any(tally.outputs.get(arm.name, "unknown") == "unknown" for arm in whole.case.arms):
            return whole
        # With no reference, the other side's outputs have stood in for one.
        return replace(whole, checks=[c for c in whole.checks if (c.name, c.state) != ("outputs", "unknown")])

    def _one_sided(self) -> Iterator[schema.NotMeasured]:
        new, old = self._names
        for key, tally in self.tallies.items():
            if not tally.pairs:
                continue
            if not tally.measured[1]:
                yield schema.NotMeasured(
                    case=self.ids[key], reason=f"Not compared with {old}: {self._absent}."
                )
                continue
            ours, theirs = tally.measured[0][0], merged(tally.measured[1], self.ids[key], {})
            why = {arm.name: arm.wrong for arm in theirs.case.arms} | {g.arm: g.reason for g in theirs.gaps}
            for arm in ours.case.arms:
                if reason := why.get(arm.name, "the case has no such arm there"):
                    text = f"{arm.name} is not compared with {old}: {reason.removesuffix('.')}."
                    yield schema.NotMeasured(case=self.ids[key], reason=text)
            for arm in theirs.case.arms:
                if not ours.case.arm(arm.name) and all(gap.arm != arm.name for gap in ours.gaps):
                    yield schema.NotMeasured(case=self.ids[key], reason=f"Only {old} has the arm {arm.name}.")
        for key, offer in self.base_offers.items():
            if key not in self.tallies:
                label = Tally(offer).bare.label
                yield schema.NotMeasured(reason=f"The case {label} is in {old}, and not in {new}.")

    def _output_checks(self) -> Iterator[schema.Check]:
        details = {
            "same": "The two sides' outputs agree.",
            "differs": "The output of {} differs between the two sides.",
            "unknown": "The output of {} was not compared: it varies from run to run, or cannot be pickled.",
        }
        for key, tally in self.tallies.items():
            for name, agreement in tally.outputs.items():
                state = "ok" if agreement == "same" else "unknown"
                if agreement != "differs" or self.purpose != "against":
                    detail = details[agreement].format(name)
                    yield schema.Check(name="same-output", state=state, detail=detail, case=self.ids[key])

    def _findings(self) -> Iterator[schema.Finding]:
        counts = sorted({len(tally.measured[1]) for tally in self.tallies.values()} - {0}) or [0]
        span = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        pairs = "1 pair" if counts == [1] else f"{span} pairs"
        subject = self.jobs[1].revision.subject
        text = (
            f"{escape(self._names[0])} was measured in turn with the baseline, {escape(self._names[1])}"
            f"{f' ({escape(subject)})' if subject else ''}, in {pairs} of processes."
        )
        yield schema.Finding(text=text, origin="run")
        ruled = {rule.metric for rule in self.fields["rules"] if rule.kind == "no-regression"}
        timed = any(each.case.timer for tally in self.tallies.values() for each in tally.measured[0])
        if timed and "time" not in ruled:
            text = (
                f"Time itself is not held against the baseline: the gate's own no-regression rules are on "
                f"{', '.join(map(code, sorted(ruled)))}. `--within 0.05` adds one on time."
            )
            yield schema.Finding(text=text, origin="run")
        differing = sorted({name for tally in self.tallies.values() for name in self._differing(tally)})
        if differing and self.purpose != "against":
            text = f"The output of {', '.join(map(code, differing[:5]))} differs between the two revisions."
            yield schema.Finding(text=text, origin="run")

    def _baseline(self) -> Fields:
        sides = {self.ids[key]: tally.measured[1] for key, tally in self.tallies.items() if tally.measured[1]}
        cases = [merged(each, at, {}).case.model_copy(update={"order": []}) for at, each in sides.items()]
        revision, pairs = self.jobs[1].revision, {at: len(each) for at, each in sides.items()}
        paired = Pairing(purpose=self.purpose, revision=revision, pairs=pairs)
        facts = self._base_environment
        baseline = schema.Baseline(id=revision.commit[:12], paired=paired, environment=facts, cases=cases)
        return Fields({"baseline": baseline})

    def _cases(self) -> list[Measured]:
        return [self.measured(key) for key, tally in self.tallies.items() if tally.pairs]

    def samples(self) -> list[Piece]:
        """Both sides so far, as pieces that later ones replace."""
        return [Fields(self.fields), self._baseline(), *(each.case for each in self._cases())]

    def beside_the_cases(self) -> list[Piece]:
        """All that a run without a second side does not have."""
        proof = schema.Check(name="own-code", state="ok", detail=self._proof)
        return [self._baseline(), *self._one_sided(), proof, *self._output_checks(), *self._findings()]

    def pieces(self) -> list[Piece]:
        """A record of the measured cases alone, without the gate's findings and ceilings."""
        own: list[Piece] = [Fields(self.fields)]
        for each in self._cases():
            own += [each.case, *each.checks, *each.gaps]
        return own + self.beside_the_cases()
