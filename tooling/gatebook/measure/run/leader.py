"""Leading a run: workers go through the gate, once or many times, and their samples become a record."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from typing import Any

from pydantic import ValidationError

from ...analysis import names
from ...book.storage.draft import Ceiling, Fields, Piece, RunDraft
from ...book.storage.room import Room
from ...errors import Ending, UserError
from ...record import schema
from ..gate import api
from ..gate.definition import Gate
from ..gate.loaded import Postscript
from ..gate.options import as_text
from ..gate.request import Request
from ..profile.explaining import explain
from . import borrowed, one_sided
from .heading import RecordHead
from .launcher import Crew, Guest, Side, Worker
from .measured import Measured
from .pairing import UNSTABLE, Versus
from .portion import Portion
from .progress import Progress
from .protocol import Description, Question
from .stopping import Ended
from .tally import Key, Setting, Tally
from .values import stored_values
from .walk import Walk
from .worker import named

Send = Callable[[list[Piece]], None]  # gets each finished piece of the record
Say = Callable[[str], None]  # gets progress


@contextmanager
def _storing(what: str) -> Iterator[None]:
    """What no record could hold is refused now, by name."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        field = next(iter(problem["loc"]), "its content")
        raise UserError(f"Bad {what}: {field}: {problem['msg'].removeprefix('Value error, ')}.") from None


class Leader:
    """With `versus`, fresh pairs of workers measure two sides until the rules are decided."""

    def __init__(
        self,
        request: Request,
        send: Send,
        say: Say,
        versus: Versus | None = None,
        portion: Portion | None = None,
    ) -> None:
        self.request, self.versus, self._send, self._say = request, versus, send, say
        self._portion = portion or Portion()
        self._modules: list[int] = []  # how many each worker had loaded when it was last described
        self.draft = RunDraft()
        self.tallies: dict[Key, Tally] = versus.tallies if versus else {}
        self._by_id: dict[str, Tally] = {}
        self._room = Room()
        self._heading: RecordHead
        self._tried_ceilings: set[str] = set()
        self._passes = 0
        self._timed = True

    def add(self, *given: Piece) -> None:
        pieces = self._portion.amended(given)
        self._room.claim(pieces)
        self._send(pieces)
        self.draft.add(pieces)

    def _aside(self) -> AbstractContextManager[None]:
        return self.versus.witness.aside() if self.versus else nullcontext()

    def _begin(self, worker: Worker, description: Description) -> None:
        head = worker.head
        self._heading = RecordHead(self.request, worker.side, head, self._say)
        with _storing(f"gate {head.name}"), self._aside():
            self.add(Fields(self._heading.first(description, self.versus)))
            self._room.claim([self.draft.outline().model_copy(update={"baseline": None})])
            if pieces := self._portion.begin(self._heading, description, self.draft, self.versus):
                self.add(*pieces)
        self._tried_ceilings |= {*self.draft.outline().ceilings}
        self._progress = Progress(
            self.draft.outline(), self.request.book, head.cases, len(self._portion.draft.cases)
        )
        quick = " (quick)" if self.request.quick else ""
        self._say(f"{head.name} on {'cuda' if head.gpu else 'cpu'}{quick}: {head.question}")

    def _describe(self, workers: Sequence[Worker]) -> list[Description]:
        """Some of the record's fields are known only once the gate has loaded its libraries."""
        found = [worker.call("describe") for worker in workers if not worker.ending]
        if not self._passes:
            with self._aside():
                self.add(Fields(self._portion.described(self._heading, found[0], self.draft)))
        return found

    def _notice_code(self, workers: Sequence[Worker], tally: Tally) -> None:
        """A record names all the code of its cases, wherever it stops."""
        before, self._modules = self._modules, [worker.call("count_modules") for worker in workers]
        if before != self._modules or tally.offer.commands:
            self._describe(workers)

    def _whole(self, tally: Tally) -> Measured:
        return self.versus.whole(tally) if self.versus else tally.whole()

    def _keep(self, tally: Tally) -> None:
        whole = self._whole(tally)
        self.add(whole.case, *whole.checks, *whole.gaps)

    def _answer(self, walk: Walk, question: Question) -> Any:
        if question.kind in borrowed.QUESTIONS:
            return borrowed.answer(question.kind, question.names)
        if question.case is None:
            return walk.items.figure(self.draft.outline(), None, question)
        if (tally := self._by_id.get(question.case)) is None or not tally.sides[walk.side]:
            return None
        case = (tally.whole(1) if walk.side else self._whole(tally)).case
        return walk.items.figure(self.draft.outline(), case, question)

    def _take(self, walk: Walk, item: Any) -> None:
        """Of the items that are about no case, a comparison keeps those of its last pass."""
        if isinstance(item, api.Environment):
            if not (walk.side or self._passes):
                self.add(Fields(self._heading.with_facts(item.facts)))
            return
        with _storing(named(item)):
            if isinstance(item, Postscript | api.Check) and walk.last:
                if walk.measured and isinstance(item, Postscript):
                    walk.measured.amend(item, walk.tidy)
                elif walk.measured:
                    walk.measured.checks.append(walk.items.piece(item, walk.last.bare.id))  # type: ignore[arg-type]
                if walk.measured and not self.versus:
                    self._keep(walk.last)
            elif isinstance(item, Postscript):
                return
            elif not self.versus or (isinstance(item, api.Check) and not walk.side):
                self.add(walk.items.piece(item, None))
            else:
                walk.pieces.append(walk.items.piece(item, None))

    def _leave(self, walk: Walk, tally: Tally, measured: Measured | None) -> None:
        earlier = tally.sides[walk.side]
        arms = [arm.name for arm in earlier[-1].case.arms if not arm.wrong] if earlier else []
        walk.last, walk.measured = tally, measured
        walk.go((tally.bare.id, walk.params, arms))

    def _chosen(self, params: dict[str, schema.Scalar]) -> bool:
        return all(
            key in params and as_text(params[key]) in values for key, values in self.request.only.items()
        )

    def _pass_over(self, walk: Walk) -> None:
        assert walk.key and walk.worker.offer
        if self._chosen(walk.params) and walk.key not in self._portion.elsewhere:
            walk.worker.call("call_once")
        stray = Tally(schema.Case(id="_", params=walk.params), walk.worker.offer)
        if self.versus and self.versus.needs(walk.key) <= 0 and walk.key in self.versus.terms.earlier:
            earlier = self.versus.terms.earlier[walk.key]
            stray = self._by_id.setdefault(earlier.bare.id, earlier)
        self._leave(walk, self.tallies.get(walk.key) or stray, None)

    def _bring(self, old: Walk, key: Key | None) -> bool:
        """Move the base on to a case, or to its end. False if the case is not among those still to come."""
        assert self.versus
        if key and self._passes and key not in self.versus.base_cases:
            return False
        while old.key:
            if self._chosen(old.params) and old.key not in self._portion.elsewhere:
                self.versus.base_cases[old.key] = old.params
            if old.key == key:
                return True
            self._pass_over(old)
        return False

    def _tally(self, new: Walk) -> Tally | None:
        """None for another job's case."""
        assert new.key and new.worker.offer
        if new.key not in self.tallies and new.key not in self._portion.elsewhere:
            if self._passes:
                raise UserError(UNSTABLE)
            bare = borrowed.bare_case(new.params, self._by_id)
            self._by_id[bare.id] = tally = self._portion.tally(new.key, bare, new.worker.offer)
            self._heading.notice(new.worker.offer.commands)
            line = "" if tally.kept else self._progress.next(bare, timed=not self.versus)
            if new.key not in self._portion.elsewhere:
                self.tallies[new.key] = tally
                if line:
                    self._say(line)
        return self.tallies.get(new.key)

    def _measure_ceilings(self, case: schema.Case, workers: Sequence[Worker]) -> None:
        rules = [
            rule for rule in self.draft.fields["rules"] if rule.kind == "share" and case.matches(rule.where)
        ]
        for name in dict.fromkeys(
            [*case.ceilings.values(), *(r.over for r in rules if r.over and case.order)]
        ):
            if name not in self._tried_ceilings:
                self._tried_ceilings.add(name)
                self._say(f"  measuring the {name} ceiling")
                found = [worker.call("ceiling", name) for worker in workers][0]  # noqa: RUF015  (both do the same)
                if isinstance(found, str):
                    self.add(schema.NotMeasured(reason=workers[0].side.tidy(f"The {name} ceiling: {found}.")))
                else:
                    self.add(Ceiling(name, stored_values({name: found}, "higher")[name]))

    def _visit(self, walks: Sequence[Walk], crew: Crew) -> Tally | None:
        """Measure the case at which the first worker waits, if it needs that, and move on."""
        new, versus = walks[0], self.versus
        assert new.key
        if not self._chosen(new.params) or (versus and versus.needs(new.key) <= 0):
            self._pass_over(new)
            return None
        if not (tally := self._tally(new)) or (tally.kept and versus):
            self._pass_over(new)
            return None
        if tally.kept:
            found = tally.sides[0][0]
            self._notice_code([new.worker], tally)
            self._measure_ceilings(found.case, [new.worker])
            self._leave(new, tally, found if tally.bare.id in self._portion.cut_short else None)
            return None
        if versus and not self._bring(walks[1], new.key):
            if new.key in versus.base_cases:  # it came earlier there: a later pair takes it
                walks[1].worker.require_alive()
                self._pass_over(new)
                return None
            walks = walks[:1]
        workers = [walk.worker for walk in walks]
        shares = (versus.first_look, versus.terms.compare_outputs) if versus else (1, False)
        with _storing(f"Case {new.params!r:.80}"):
            tally.measure(
                workers,
                Setting(self.draft.outline(), shares[0], crew.size, shares[1], self._timed),
            )
        if not self._passes:
            self._notice_code(workers, tally)
        if not versus:
            self._keep(tally)
        self._measure_ceilings(tally.sides[0][-1].case, workers)
        for walk in walks[:: -1 if self._passes % 2 else 1]:  # a gate may measure something between its cases
            self._leave(walk, tally, tally.sides[walk.side][-1])
        return tally

    def _pass(self, workers: Sequence[Worker], crew: Crew) -> Walk:
        """One team goes through the gate. Its workers take turns, so that neither disturbs the other."""
        versus, walks = self.versus, [Walk(each, n) for n, each in enumerate(workers)]
        if not self._passes:
            self._begin(workers[0], [worker.call("describe") for worker in workers][0])  # noqa: RUF015
        needless = [t.offer.params for key, t in self.tallies.items() if versus and versus.needs(key) <= 0]
        for walk in walks[:: -1 if self._passes % 2 else 1]:
            walk.worker.on_item, walk.worker.on_question = (
                partial(self._take, walk),
                partial(self._answer, walk),
            )
            walk.go(needless)
        visited: list[Tally] = []
        while walks[0].key:
            visited += filter(None, [self._visit(walks, crew)])
        workers[0].require_alive()
        if self._by_id and not self.tallies:  # there are more jobs than cases
            raise Ended(Ending("finished"))
        if not self.tallies:
            which = "no case that --only chooses" if self.request.only else "no Case"
            raise UserError(
                f"The gate {workers[0].head.name} yielded {which}, so there is nothing to record."
            )
        if versus:
            self._bring(walks[1], None)
        descriptions = self._describe(workers)
        if versus:
            if self._passes and not visited:
                raise UserError(UNSTABLE)
            if versus.after_pass(workers, descriptions, whole=not needless):
                self._keep_pairs([*self.tallies.values()] if not self.draft.cases else visited)
        self._passes += 1
        return walks[0]

    def _keep_pairs(self, tallies: Sequence[Tally]) -> None:
        """Both sides reach the disk together."""
        assert self.versus
        wholes = [self._whole(tally) for tally in tallies]
        pieces: list[Any] = [piece for each in wholes for piece in (each.case, *each.checks, *each.gaps)]
        fields = self.versus.fields(self.draft.fields)
        if not self.draft.cases and not any((each.case.timer or "").startswith("cuda") for each in wholes):
            fields["rules"] = [rule for rule in self.draft.fields["rules"] if rule not in self._heading.added]
        if not (self.draft.cases or self.versus.terms.rules) and self._heading.adapted:
            rules = fields.get("rules", self.draft.fields["rules"])
            fields["rules"] = borrowed.held(rules, fields["baseline"].cases)
        self.add(Fields(fields), *pieces)

    def _finish(self, walk: Walk) -> None:
        self.add(*walk.pieces)
        self.add(*self._portion.closing([*self.tallies.values()], self.draft))
        if self._heading.adapted and all(t.offer.commands for t in self.tallies.values()):
            self.add(*borrowed.echoed(self.draft.data()))
        record = self.draft.data()
        names.require_known(record)
        walk.items.forget_reads()

        def take(item: Any) -> None:
            if isinstance(item, api.Environment):
                return self.add(Fields(self._heading.with_facts(item.facts)))
            with _storing(named(item)):
                return self.add(walk.items.piece(item, record.cases[-1].id))

        walk.worker.on_item = take
        walk.worker.on_question = lambda asked: walk.items.figure(record, record.case(asked.case), asked)
        cases = [(c.id, c.params, [arm.name for arm in c.arms if not arm.wrong]) for c in record.cases]
        walk.worker.call("write_findings", cases, record.provenance.options, record.environment)

    def lead(self, crew: Crew) -> None:
        wanted = self.versus.first_look if self.versus else 1
        with crew:
            while wanted:
                with crew.fresh(wanted) as workers:
                    walk = self._pass(workers, crew)
                    wanted = self.versus.still_wanted(self.draft) if self.versus else 0
                    partial_run = self._portion.share or (self.versus and self.versus.terms.focus is not None)
                    if not (wanted or partial_run):
                        self._finish(walk)
                if wanted and self.versus:
                    self._say(self.versus.progress(self._passes, wanted))

    def describe(self, side: Side) -> schema.Record:
        """The first fields that a record would have. This shows that the gate loads on that side."""
        with Crew([side]) as crew, crew.fresh() as (worker,):
            self._begin(worker, worker.call("describe"))
        return self.draft.outline()

    def census(self, side: Side) -> one_sided.Census:
        """The cases that a side's gate has, and the arms that run. Nothing is timed."""
        self._timed = False
        with Crew([side], quiet=True) as crew, crew.fresh() as workers:
            self._pass(workers, crew)
        return one_sided.census(self.tallies, self.draft)


def run(
    request: Request, send: Send, say: Say, portion: Portion | None = None, side: Side | None = None
) -> None:
    """A plain run, with one worker."""
    leader, sides = Leader(request, send, say, None, portion), [side or Side.here(request)]
    leader.lead(Crew(sides))
    explain(
        leader.draft, lambda pieces: leader.add(*pieces), say, request.profile, lambda: nullcontext(sides)
    )


def run_here(gate: Gate | None, request: Request, send: Send, say: Say) -> RunDraft:
    """The same with the worker in this thread. With no gate, it loads the one that the request names."""
    leader = Leader(request, send, say)
    Guest(request).host(gate, leader.lead)
    return leader.draft
