"""One case in the leader: measuring it on the workers that wait at it, and what they have found."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ...analysis import rows
from ...book.privacy.scrubbing import scrub
from ...errors import UserError
from ...record import schema
from ..gate.options import as_text
from ..machine.sensors import Watch
from ..timing import schedule
from ..timing.sampler import QUICK_SECONDS, SECONDS, Budget, Sampler
from . import measured
from .launcher import Worker
from .measured import Measured
from .merging import merged
from .protocol import CaseState, Offer, Plan, Readiness
from .values import stored_values

ALIKE = 4  # sides whose calls in a sample are within this factor make the same number
# What harnesses print whose results are not read here.
_UNREAD_HARNESS = "|".join(
    (
        r"Name \(time in \w+\)",  # pytest-benchmark
        r"Time \(best\)",  # pytest-codspeed
        r"Running \d+ total benchmarks",  # asv
        r"runs per measurement, |Times are in \w+seconds",  # torch.utils.benchmark
        r"loops?, best of \d",  # timeit
        r"Mean \+- std dev: ",  # pyperf
        r"Time \(mean ± σ\):",  # hyperfine
        r"name,iterations,real_time,",  # Google Benchmark's CSV
        r"Mode +Cnt +Score",  # JMH
        r"fastest +│ slowest",  # Divan
        r"samples +iterations +est",  # Catch2
        r"\| +Mean +\| +Error +\|",  # BenchmarkDotNet
        r"ops/sec ±",  # Benchmark.js
    )
)
# These are also in results that are read: nanobench, go test -json, and results behind other text.
_UNREAD_FORM = r'\bns/(op|iter)\b|"real_time": \d'

Key = tuple[str, int]  # a case's parameters, and how many earlier cases had the same
Agreement = Literal["same", "differs", "unknown"]


def refuse_unread_harness(who: str, output: str, signs: str = _UNREAD_HARNESS) -> None:
    if found := re.search(signs, output):
        raise UserError(
            f"{who} prints a harness's results, in a form that Gatebook does not read: `{found[0].strip()}`. "
            "A harness runs for a fixed span, so its time says nothing. Name a pytest or asv suite in place "
            "of --cmd, or print a line such as `gatebook: time=1.5 ms`. If the whole time is what you mean, "
            "add `> /dev/null 2>&1`."
        )


def _refuse_harnesses(ready: Sequence[Readiness]) -> None:
    for name, output in (pair for each in ready for pair in each.printed.items()):
        from ...importers.printed import benchmarks_in

        if benchmarks_in(output):
            raise UserError(
                f"The command {name} prints a harness's results. A harness runs for a fixed span, so its "
                "time says nothing. Run it with --cmd, which reads the results."
            )
        refuse_unread_harness(f"The command {name}", output, f"{_UNREAD_HARNESS}|{_UNREAD_FORM}")


@dataclass(frozen=True)
class Setting:
    """What all of a run's cases are measured under."""

    head: schema.Record  # the record without its cases: the rules, the baseline and the environment
    processes: int  # among which a case's time is shared
    crew: int
    compare_outputs: bool
    timed: bool = True


def case_id(params: dict[str, schema.Scalar], taken: Iterable[str]) -> str:
    """A secret is masked first: in an id it has lost what gave it away."""
    named = (f"{key}-{as_text(value)}" for key, value in scrub(params).items())
    return schema.slug("_".join(named) or "all", taken)


def _fails(head: schema.Record, rules: Sequence[schema.Rule], first: Measured) -> bool:
    """Whether the samples fail a rule, in a way that another measurement could contradict."""
    record = head.model_copy(update={"cases": [first.case], "checks": first.checks})
    judged = (
        row for rule in rules if rule.across == "each" for row in rows.of_case(record, rule, first.case)
    )
    return any(
        row.outcome == "fail" and row.figure and not row.figure.exact and not row.fault for row in judged
    )


class Tally:
    """`sides` holds what each process measured: those of the measured side, then those of any base."""

    kept = False  # it was measured before this run

    def __init__(self, bare: schema.Case, offer: Offer) -> None:
        stored_values(offer.values, "neither")  # a bad one is refused before the time is spent
        self.bare, self.offer = bare, offer
        self.sides: tuple[list[Measured], list[Measured]] = [], []
        self.outputs: dict[str, Agreement] = {}
        self.tests: set[str] = set()  # the arms that are a suite's
        self._first_outputs: dict[str, bytes] = {}  # the base's, while the sides differ
        self._calls: dict[tuple[int, str], int] = {}
        self._timer: str | None = None  # forced, where processes chose differently
        self._watch: Watch | None = None
        self._load: list[schema.Check] = []

    @property
    def processes(self) -> int:
        return len(self.sides[0])

    def whole(self, side: int = 0, differing: dict[str, str] | None = None) -> Measured:
        """One side's processes together."""
        found = merged(self.sides[side], differing or {})
        return replace(found, checks=[*self._load, *found.checks])

    def _prepare(self, workers: Sequence[Worker], plan: Plan) -> list[Readiness]:
        turn = -1 if self.processes % 2 else 1  # an arm may time itself in its first call
        ready = [
            worker.call("prepare", replace(plan, timer=plan.timer or self._timer))
            for worker in workers[::turn]
        ][::turn]
        if not self.processes:
            _refuse_harnesses(ready)
        # A kernel near the limit for CUDA graphs may get one in one process and not in the next.
        timers = {
            (each.timer, each.cache) for each in (*ready, *(side[0].case for side in self.sides if side))
        }
        if sum(str(timer).startswith("cuda") for timer, _ in timers) > 1 and not self._timer:
            self._timer, self.sides, self._calls = "events", ([], []), {}
            return self._prepare(workers, plan)
        return ready

    def _equalise(self, workers: Sequence[Worker], ready: Sequence[Readiness]) -> None:
        """Samples of unequal length would not meet the same cold caches and interruptions."""
        for side, (worker, each) in enumerate(zip(workers, ready, strict=True)):
            calls = {}
            for name, own in (
                each.calls.items() if each.timer != "cuda-graph" or each.cache == "flushed" else ()
            ):
                fewest = min(other.calls.get(name, own) for other in ready)
                calls[name] = self._calls.setdefault((side, name), fewest if own <= ALIKE * fewest else own)
            worker.call("set_calls", calls)

    def _compare_outputs(self, workers: Sequence[Worker], ready: Sequence[Readiness]) -> None:
        """A difference counts only if it is there in every pair, while the base agrees with itself."""

        def agrees(side: int, name: str, other: bytes) -> bool | None:
            if ready[side].outputs[name] == other:
                return True
            return [worker.call("agrees", name, other) for worker in workers][side]  # both do the same

        for name in ready[0].outputs.keys() & ready[1].outputs.keys():
            if self.outputs.get(name, "differs") != "differs":
                continue
            theirs, first = ready[1].outputs[name], self._first_outputs.pop(name, None)
            same = None if theirs is None else agrees(0, name, theirs)
            if theirs is not None and same is False and (first is None or agrees(1, name, first)):
                self.outputs[name], self._first_outputs[name] = "differs", first or theirs
            else:
                self.outputs[name] = "same" if same and first is None else "unknown"

    def _of_worker(self, worker: Worker, ready: Readiness, state: CaseState, sampler: Sampler) -> Measured:
        assert worker.offer
        rounds = [
            {name: x for (each, name), x in taken.items() if each is worker} for taken in sampler.rounds
        ]
        found = measured.of_worker(
            self.bare, worker.offer, ready, state, [*filter(None, rounds)], worker.side.tidy
        )
        on_host = ready.timer in ("wall", "process") and not worker.head.gpu and not self.offer.cold
        timing = {"top_up": sampler.top_up or None, "yardstick": state.yardstick if on_host else None}
        found.case = found.case.model_copy(update=timing)
        if sampler.settled is not None and found.case.order:
            found.checks.insert(0, _warm_up(sampler.settled, self.bare.id))
        return found

    def _read_watch(self, state: CaseState) -> None:
        assert self._watch
        self._load = [c.model_copy(update={"case": self.bare.id}) for c in self._watch.checks(state.core_use)]

    def measure(self, workers: Sequence[Worker], setting: Setting) -> None:
        """One team's share of the case. The measured side's worker comes first, then any base's."""
        offer, head, alone = self.offer, setting.head, setting.processes == 1
        rules = [rule for rule in head.rules if self.bare.matches(rule.where)]
        ruled = frozenset(name for rule in rules for name in (rule.metric, rule.over) if name)
        undecided = not self.processes or (
            self.processes < setting.processes and "differs" in self.outputs.values()
        )
        outputs = setting.compare_outputs and undecided and len(workers) == 2
        relative = not alone and all(rule.kind == "no-regression" for rule in rules)
        timer = None if setting.timed else "none"
        ready = self._prepare(
            workers, Plan(ruled, not schedule.tail_rounds(rules), timer, outputs, alone, relative)
        )
        slots = [(worker, name) for worker, each in zip(workers, ready, strict=True) for name in each.calls]
        sampler, first = Sampler(slots, setting.crew), None
        if slots:
            seconds = min(offer.seconds or SECONDS, QUICK_SECONDS if head.quick else float("inf"))
            # A command starts afresh each time, so its first launch is all the warm-up that it can use.
            afresh = offer.cold or len(offer.commands) >= len(ready[0].calls)
            budget = Budget(seconds, offer.rounds, rules, setting.processes, not (afresh and offer.rounds))
            self._equalise(workers, ready)
            self._watch = self._watch or Watch(gpu=workers[0].head.gpu, disk=offer.cold)
            sampler.sample(budget, self._watch)
        if slots and alone:  # with several processes, the second measurement is made in fresh ones
            self._read_watch(state := workers[0].call("state"))
            first = self._of_worker(workers[0], ready[0], state, sampler)
            if _fails(head, rules, replace(first, checks=self._load + first.checks)):
                self._watch = Watch(gpu=workers[0].head.gpu, disk=offer.cold)
                workers[0].call("forget")
                sampler.again(self._watch)
            else:
                first = None
        states: list[CaseState] = [worker.call("finish") for worker in workers]
        for side, worker in enumerate(workers):
            self.sides[side].append(self._of_worker(worker, ready[side], states[side], sampler))
        self.tests = {arm.name for arm in states[0].arms if arm.is_test}
        if first:
            self.sides[0][0].case = measured.with_first_try(self.sides[0][0].case, first.case)
        if slots:
            self._read_watch(states[0])
        if outputs:
            self._compare_outputs(workers, ready)


def _warm_up(settled: bool, case: str) -> schema.Check:
    if settled:
        return schema.Check(
            name="warm-up", state="ok", detail="Times settled before the first round.", case=case
        )
    detail = "Warm-up ran out of time before times were seen to settle."
    return schema.Check(name="warm-up", state="unknown", detail=detail, case=case)
