"""Which of a gate's cases a leader measures: all, those that earlier ones lack, or one job's share."""

import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...analysis import validity
from ...book.privacy.scrubbing import scrub
from ...book.storage.draft import CaseOrder, Ceiling, Fields, File, Piece, RunDraft
from ...errors import UserError
from ...record import schema
from . import earlier, sameness
from .earlier import Earlier
from .heading import RecordHead
from .measured import Measured
from .pairing import Versus
from .protocol import Description, Offer
from .tally import Key, Tally


@dataclass(frozen=True)
class Share:
    job: int
    jobs: int

    def has(self, position: int) -> bool:
        """Cases are dealt in turn, and each deal starts one further on: a grid repeats its costly columns."""
        total = 0
        while position:
            position, digit = divmod(position, self.jobs)
            total += digit
        return total % self.jobs == self.job


class KeptTally(Tally):
    """A case that was measured before, and is not measured again."""

    kept = True

    def __init__(self, bare: schema.Case, offer: Offer, draft: RunDraft) -> None:
        super().__init__(bare, offer)
        about = draft.about(bare.id)
        checks = [each for each in about if isinstance(each, schema.Check)]
        gaps = [each for each in about if isinstance(each, schema.NotMeasured)]
        baseline: Any = draft.fields.get("baseline")
        pairs = baseline.paired.pairs.get(bare.id, 0) if baseline and baseline.paired else 0
        bases = [Measured(baseline.counterpart(draft.cases[bare.id]), [], [])] * pairs if pairs else []
        self.sides = [Measured(draft.cases[bare.id], checks, gaps)] * (pairs or 1), bases

    def whole(self, side: int = 0, differing: dict[str, str] | None = None) -> Measured:
        found = self.sides[side][0]
        return replace(found, checks=[c for n, c in enumerate(found.checks) if c not in found.checks[:n]])


class Portion:
    """`ran_on` is stored with each case. `inspect` sees the measured files, and may refuse the run."""

    def __init__(
        self,
        before: Earlier | None = None,
        share: Share | None = None,
        ran_on: str | None = None,
        inspect: Callable[[Collection[Path]], None] = lambda files: None,
    ) -> None:
        self._before, self.share, self._ran_on, self._inspect = before, share, ran_on, inspect
        self.draft = before.draft if before else RunDraft()  # what was measured before
        self.cut_short = before.cut_short if before else set()
        self.elsewhere: set[Key] = set()  # the other jobs' cases
        self._kept: set[str] = set()
        self._lacking = 0
        self._after_own = False  # whether this run measures the case that the gate yielded last
        self._paired = self._adopted = False
        self._started = time.time()

    def _require(self, what: str, difference: str | None) -> None:
        if difference and self._before:
            raise UserError(
                f"{self._before.name} cannot be finished with other {what}: {difference}. "
                "Put that back, or run the gate anew."
            )

    def described(self, heading: RecordHead, description: Description, so_far: RunDraft) -> dict[str, Any]:
        """The record's later fields. They are refused if they differ from those of the earlier cases."""
        if self._before:
            loaded = sameness.modules(self.draft.fields["provenance"], heading.top)
            description = replace(description, modules=[*description.modules, *loaded])
        fields = heading.later(description)
        self._inspect(heading.files())
        if self._before:
            old, new = self.draft.outline(), so_far.outline().model_copy(update=scrub(fields))
            self._require("hardware or software", sameness.of_machine(old, new))
            self._require("code", sameness.of_loaded_files(old.provenance, new.provenance))
            digests = [(each.code_digest, each.kernels_digest) for each in (old.provenance, new.provenance)]
            if self._before.ended and digests[0] != digests[1]:
                unlisted = (p for p in heading.files() if p.suffix != ".py" or heading.top not in p.parents)
                path = sameness.written_between(unlisted, self._before.ended, self._started)
                self._require("code", f"{path} has changed" if path else None)
        return fields

    def begin(
        self, heading: RecordHead, description: Description, so_far: RunDraft, versus: Versus | None
    ) -> list[Piece]:
        """Before anything is measured."""
        self._paired = versus is not None
        if not self._before:
            return []
        old = self.draft.outline()
        self._require("options", sameness.of_options(old, scrub(so_far.outline())))
        then = old.baseline and old.baseline.paired and old.baseline.paired.revision
        bases = [each.commit[:10] if each else None for each in (then, versus and versus.sides[1].revision)]
        self._require("options", f"--against is {bases[1]}, not {bases[0]}" * (bases[0] != bases[1]))
        fields = self.described(heading, description, so_far)
        if self._before.ended:
            new = so_far.outline().model_copy(update=scrub(fields))
            self._require("code", sameness.of_tree(old, new, heading.top))
        return [Fields({"resumes": old.resumes}), *self.draft.all(Ceiling)]

    def tally(self, key: Key, bare: schema.Case, offer: Offer) -> Tally:
        """For each chosen case, once. If it is another job's, it joins `elsewhere`."""
        if (case := self.draft.cases.get(bare.id)) and case.params == bare.params:
            self._kept.add(bare.id)
            self._after_own = False
            return KeptTally(bare, offer, self.draft)
        self._after_own = not self.share or self.share.has(self._lacking)
        self._lacking += 1
        self.elsewhere |= set() if self._after_own else {key}
        return Tally(bare, offer)

    def _belongs(self, piece: Piece) -> bool:
        if isinstance(piece, schema.Check | schema.NotMeasured) and piece.case:
            return True
        loose = isinstance(piece, File | schema.Section | schema.Check | schema.NotMeasured)
        return not (self.share and loose) or (self._after_own and not self._paired)

    def _placed(self, piece: Piece) -> Piece:
        if isinstance(piece, schema.Case) and self._ran_on and piece.id not in self._kept:
            return piece.model_copy(update={"ran_on": self._ran_on})
        if isinstance(piece, Fields) and self._before:
            return Fields(earlier.with_loaded(piece.values, self.draft.fields))
        return piece

    def _adopt(self) -> list[Piece]:
        """The earlier cases enter with the first new one, so a run that adds nothing writes nothing.
        A comparison sends all its cases together.
        """
        due, self._adopted = not (self._adopted or self._paired), True
        return list(earlier.pieces(self.draft)) if due else []

    def amended(self, pieces: Sequence[Piece]) -> list[Piece]:
        """What the leader's pieces become."""
        if not (self._before or self._ran_on or self.share):
            return list(pieces)
        new = any(isinstance(each, schema.Case) for each in pieces)
        if self._paired and not new:  # what only one side has is worked out again at the end
            said = validity.by_case(self.draft.all(schema.NotMeasured))
            told = {case for case in self._kept if any(gap.arm is None for gap in said.get(case, ()))}
            pieces = [p for p in pieces if not (isinstance(p, schema.NotMeasured) and p.case in told)]
        return [*(self._adopt() if new else ()), *map(self._placed, filter(self._belongs, pieces))]

    def closing(self, tallies: Sequence[Tally], so_far: RunDraft) -> list[Piece]:
        """Once the gate has yielded all its cases."""
        if not self._before:
            return []
        return [
            *self._adopt(),
            *self.draft.all(File),  # one that is written again was made without calling the arms
            *earlier.remarks(self.draft, so_far),
            CaseOrder([tally.bare.id for tally in tallies]),
        ]
