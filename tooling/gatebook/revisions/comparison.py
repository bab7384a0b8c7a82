"""Two revisions, measured in fresh pairs of workers until the no-regression rules are decided."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

from ..analysis import rules
from ..analysis.paired import LOOKS, counterpart
from ..book.storage.draft import RunDraft
from ..errors import UserError
from ..measure.run.worker import Key
from ..measure.timing.case import Measured
from ..record import schema
from . import sampling
from .pairs import Pairs
from .results import PairedResults
from .workers import Worker

Focus = Collection[tuple[Key, str | None]]  # cases, each with an arm

UNSTABLE = (
    "The gate's cases differ from one process to the next, so they cannot be paired. "
    "Keep random values and temporary paths out of their parameters."
)


def _left_by(worker: Worker) -> Iterator[tuple[Key, Measured]]:
    """The cases as the worker's own record has them, with what the gate added after each."""
    draft, about = worker.draft, defaultdict(list)
    for piece in (*draft.all(schema.Check), *draft.all(schema.NotMeasured)):
        about[type(piece), piece.case].append(piece)
    for key, at in worker.ids.items():
        if at in draft.cases:
            yield key, Measured(draft.cases[at], about[schema.Check, at], about[schema.NotMeasured, at])


class PairedRun:
    """With `focus`, only those cases are measured. With `held_to`, those rules replace the gate's."""

    def __init__(
        self,
        results: PairedResults,
        say: Callable[[str], None],
        focus: Focus | None = None,
        held_to: Sequence[schema.Rule] | None = None,
    ) -> None:
        self._results, self._say, self._focus, self._held_to = results, say, focus, held_to
        self._goals: dict[Key, int] = {}  # pairs, for the cases that need more than the first look
        self._passes = 0
        self._base_cases: set[Key] | None = None

    def _needs(self, key: Key) -> int:
        """How many more pairs."""
        if self._focus is not None and all(key != wanted for wanted, _ in self._focus):
            return 0
        tally = self._results.tallies.get(key)
        return self._goals.get(key, LOOKS[0]) - (tally.pairs if tally else 0)

    def _pass_over(self, worker: Worker) -> None:
        assert worker.offer
        tally = self._results.tallies.get(worker.offer.key)
        earlier = tally.measured[worker.job.is_base] if tally else []
        worker.leave(earlier[-1] if earlier else None)

    def _bring(self, old: Worker, key: Key | None) -> bool:
        """Move the base on to a case, or to its end. False if the case is not among those still to come."""
        if key and self._base_cases is not None and key not in self._base_cases:
            return False
        while old.offer and old.offer.key != key:
            self._results.base_offers[old.offer.key] = old.offer
            self._pass_over(old)
        if old.offer is None and self._base_cases is None:
            self._base_cases = set(old.ids)
        return old.offer is not None

    def _visit(self, new: Worker, old: Worker) -> list[Worker]:
        """Sample the case at which `new` waits, if it needs that. Returns the workers that took part."""
        assert new.offer
        key, results = new.offer.key, self._results
        if self._passes and key not in results.tallies:
            raise UserError(UNSTABLE)
        tally = results.tallies.setdefault(key, sampling.Tally(new.offer))
        if self._needs(key) <= 0:
            return []
        both = self._bring(old, key)
        if not both and key in (self._base_cases or ()):  # it came earlier there: a later pair takes it
            old.require_finished()
            return []
        workers = [new, old] if both else [new]
        if not tally.pairs:
            self._say(f"[{len(results.tallies)}] {tally.bare.label if new.offer.params else 'measuring'}")
        quick, ruled = new.job.request.quick, new.draft.fields["rules"]
        sampling.sample(tally, workers, ruled, quick=quick, compare_outputs=results.compare_outputs)
        return workers

    def _pass(self, new: Worker, old: Worker) -> None:
        """One pair goes through the gate. They take turns, so that neither disturbs the other."""
        results, sampled = self._results, defaultdict(set)
        turn = -1 if self._passes % 2 else 1  # a gate may measure something itself, between its cases
        for worker in (new, old)[::turn]:
            worker.start("sample")
        while new.offer:
            key, workers = new.offer.key, self._visit(new, old)
            for worker in workers[::turn]:
                sampled[worker].add(key)
                worker.leave()
            if not workers:
                self._pass_over(new)
        new.require_finished()
        self._bring(old, None)
        if not new.ids:
            raise UserError(
                f"The gate {new.draft.fields['gate']} yielded no Case, so there is nothing to record."
            )
        for worker, keys in sampled.items():
            for key, measured in _left_by(worker):
                if key in keys:
                    results.tallies[key].measured[worker.job.is_base].append(measured)
        if not self._passes:
            results.first_pair(new, old, self._held_to)
        elif not sampled:
            raise UserError(UNSTABLE)
        if all(tally.pairs or not self._needs(key) for key, tally in results.tallies.items()):
            results.require_comparable()
        self._passes += 1

    def _look(self, looks: Sequence[int]) -> None:
        """Give more pairs to each case whose interval includes its threshold."""
        keys = {case_id: key for key, case_id in self._results.ids.items()}
        for row in self.rows():
            key = keys[row.case.id]
            if row.outcome == "no-verdict" and row.figure and row.figure.bounds and not row.figure.exact:
                pairs = self._results.tallies[key].pairs
                self._goals[key] = next((look for look in looks if look > pairs), pairs)

    def rows(self) -> list[rules.Row]:
        """What the no-regression rules make of the arms in focus that the base ran."""
        draft = RunDraft()
        draft.add(self._results.pieces())
        record = draft.data().model_copy(update={"checks": draft.all(schema.Check)})
        ruled = [rule for rule in record.rules if rule.kind == "no-regression"]
        rows = [row for rule in ruled for row in rules.apply(record, rule).rows]
        rows = [row for row in rows if record.baseline and counterpart(record.baseline, row.case, row.arm)]
        if self._focus is None:
            return rows
        wanted = {(self._results.ids.get(key), arm) for key, arm in self._focus}
        return [row for row in rows if (row.case.id, row.arm) in wanted]

    def _still_wanted(self) -> int:
        return max(map(self._needs, self._results.tallies))

    def run(self, pairs: Pairs, after_pair: Callable[[], None] = lambda: None) -> None:
        results, wanted = self._results, LOOKS[0]
        while wanted > 0:
            with pairs.fresh(wanted) as (new, old):
                self._pass(new, old)
            if results.comparable:
                after_pair()
            if not self._still_wanted():
                self._look(LOOKS[:2] if new.job.request.quick else LOOKS)
            if wanted := self._still_wanted():
                count, total = sum(self._needs(key) > 0 for key in results.tallies), len(results.tallies)
                cases = f", {count} of {total} cases" if count < total else ""
                self._say(f"Pair {self._passes + 1} of {self._passes + wanted}{cases}")
