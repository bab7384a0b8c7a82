"""Running a gate from its first yield to its findings."""

import inspect
import re
import shlex
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..book import git
from ..book.store import new_record_id
from ..errors import UserError
from ..record import schema
from ..version import __version__
from . import api, ceilings, discovery, environment, options
from .case import measure, scalar
from .definition import Gate, call_with, no_regression
from .draft import Ceiling, Draft, Fields, Piece
from .results import CaseResults, Results

_SECRET = re.compile(
    r"(^|_)(token|secret|password|passwd|credentials?|api_?key|access_key)($|_)", re.IGNORECASE
)


@dataclass(frozen=True)
class Request:
    gate: str
    book: Path
    quick: bool = False
    device: str | None = None
    settings: Sequence[str] = ()
    baseline: schema.Baseline | None = None


class Run:
    """`send` gets each finished piece of the record; `say` gets progress."""

    def __init__(
        self, gate: Gate, request: Request, send: Callable[[list[Piece]], None], say: Callable[[str], None]
    ) -> None:
        self._gate, self._request, self._send, self._say = gate, request, send, say
        self._file = Path(inspect.getfile(inspect.unwrap(gate.function))).resolve()
        self._options = options.resolve(gate, request.settings)
        discovery.require_packages(gate)
        takes_device = "device" in inspect.signature(gate.function).parameters
        self._device = environment.choose_device(request.device, takes_device)
        self._arguments = {**self._options, "device": self._device, "quick": request.quick}
        self._rules = self._fix_rules()
        self._facts: dict[str, schema.Scalar] = {}
        self._tried_ceilings: set[str] = set()
        self._case_ids: dict[str, None] = {}
        self._samples = 0
        self.draft = Draft()

    def _fix_rules(self) -> list[schema.Rule]:
        given = self._gate.rules
        rules = call_with(given, self._arguments) if callable(given) else given
        rules = list(rules) if isinstance(rules, Iterable) and not isinstance(rules, schema.Rule) else None
        if rules is None or not all(isinstance(rule, schema.Rule) for rule in rules):
            raise UserError("A gate's rules are a list made with speedup, share, bound and no_regression.")
        if self._request.baseline and not any(rule.kind == "no-regression" for rule in rules):
            return [*rules, no_regression()]
        return rules

    def _scrub(self, value: Any) -> Any:
        return environment.scrub(value, self._request.book) if isinstance(value, str) else value

    def _add(self, *pieces: Piece) -> None:
        self.draft.add(list(pieces))
        self._send(list(pieces))

    def _stored_option(self, name: str) -> schema.Scalar | None:
        value = self._options[name]
        if isinstance(value, str) and value and _SECRET.search(name):
            return "(hidden)"
        return None if value is None else self._scrub(scalar(value))

    def _provenance(self) -> schema.Provenance:
        request = self._request
        file, colon, name = request.gate.rpartition(".py:")
        in_file = colon or request.gate.endswith(".py")
        target = self._scrub(str(self._file)) + (f":{name}" if file else "") if in_file else request.gate
        command = [
            "gatebook",
            "run",
            target,
            *(["--quick"] if request.quick else []),
            "--device",
            self._device,
        ]
        for key in dict.fromkeys(s.partition("=")[0].strip().replace("-", "_") for s in request.settings):
            command += ["--set", f"{key}={options.as_text(self._stored_option(key))}"]
        command += ["--baseline", request.baseline.id] if request.baseline else []
        stored = {name: self._stored_option(name) for name in self._options}
        known = options.parameters(self._gate)
        changed = [
            n for n, v in self._options.items() if options.as_text(v) != options.as_text(known[n].default)
        ]
        return schema.Provenance(
            gatebook=__version__, command=shlex.join(command), options=stored, changed=changed
        )

    def _refresh(self) -> Fields:
        """What is known only once the gate has loaded its libraries."""
        provenance = self.draft.fields["provenance"].model_copy(update=environment.source_digests(self._file))
        return Fields(
            {"provenance": provenance, "environment": environment.describe(self._device) | self._facts}
        )

    def _measure_ceilings(self, case: schema.Case, files: Sequence[Any]) -> None:
        ruled = [
            r.over
            for r in self._rules
            if r.kind == "share" and r.over and case.order and case.matches(r.where)
        ]
        for name in dict.fromkeys([*case.ceilings.values(), *ruled]):
            if name not in self._tried_ceilings:
                self._tried_ceilings.add(name)
                self._say(f"  measuring the {name} ceiling")
                try:
                    self._add(Ceiling(name, ceilings.measure(name, self._device, [Path(f) for f in files])))
                except api.Unsupported as error:
                    self._add(schema.NotMeasured(reason=self._scrub(f"The {name} ceiling: {error}.")))

    def _case(self, case: api.Case) -> CaseResults:
        params = {str(key): self._scrub(scalar(value)) for key, value in case.params.items()}
        label = ", ".join(f"{key}={value}" for key, value in params.items())
        self._say(f"[{len(self._case_ids) + 1}] {label or 'measuring'}")
        measured = measure(case, params, self._device, self._request.quick, self._case_ids)
        arms = [arm.model_copy(update={"wrong": self._scrub(arm.wrong)}) for arm in measured.case.arms]
        stored = measured.case.model_copy(update={"arms": arms})
        gaps = [gap.model_copy(update={"reason": self._scrub(gap.reason)}) for gap in measured.gaps]
        self._samples += sum(len(metric.samples or ()) for arm in arms for metric in arm.metrics.values())
        if self._samples > schema.MAX_SAMPLES:
            raise UserError(
                f"A record holds at most {schema.MAX_SAMPLES:,} samples. Split the gate, or set rounds."
            )
        first = [] if self._case_ids else [self._refresh()]
        self._case_ids[stored.id] = None
        self._add(*first, stored, *measured.checks, *gaps)
        self._measure_ceilings(stored, case.cold)
        return CaseResults(self.draft.data(), stored, [])

    def _take(self, item: Any) -> CaseResults | None:
        match item:
            case api.Case():
                return self._case(item)
            case api.Section():
                taken = [section.id for section in self.draft.all(schema.Section)]
                self._add(
                    schema.Section(
                        id=schema.slug(item.title.lower(), taken), title=item.title, text=item.text
                    )
                )
            case api.Attachment():
                taken = ["record.yaml", "notes", *(name.lower() for name in self.draft.attachments)]
                if schema.slug(item.name) != item.name or item.name.lower() in taken:
                    raise UserError(
                        f"Bad attachment name {item.name!r}: use a plain file name, such as trace.json, once."
                    )
                self._add(item)
            case api.Check():
                api.require_choice("state of a check", item.state, ("ok", "void", "unknown"))
                last = next(reversed(self._case_ids), None)
                self._add(
                    schema.Check(
                        name=schema.slug(item.name),
                        state=item.state,
                        detail=self._scrub(item.detail),
                        case=last,
                    )
                )
            case api.NotMeasured():
                self._add(schema.NotMeasured(reason=self._scrub(item.reason)))
            case api.Environment():
                self._facts |= {
                    schema.slug(key): self._scrub(scalar(value)) for key, value in item.facts.items()
                }
                self._add(self._refresh())
            case _:
                raise UserError(f"The gate {self._gate.name} yielded a {type(item).__name__}. Yield a Case.")
        return None

    def _write_findings(self) -> None:
        read: list[str] = []
        rests_on: list[str] = []
        written = self._gate.findings(Results(self.draft.data(), read)) if self._gate.findings else None
        for item in _listed(written):
            if isinstance(item, str):
                rests_on = list(dict.fromkeys(read)) or rests_on
                self._add(schema.Finding(text=item, rests_on=rests_on))
            else:
                self._take(item)
            read.clear()

    def go(self) -> None:
        gate, request, now = self._gate, self._request, datetime.now(UTC)
        head: dict[str, Any] = {
            "id": new_record_id(gate.name, now.date()),
            "gate": gate.name,
            "created": schema.instant(now),
        }
        head |= {"title": gate.title, "question": gate.question}
        fixed = {"rules": self._rules, "quick": request.quick, "baseline": request.baseline}
        head |= {"revision": git.working_revision(self._file.parent)}
        self._add(Fields({**head, **fixed, "provenance": self._provenance(), "environment": {}}))
        self._say(f"{gate.name} on {self._device}{' (quick)' if request.quick else ''}: {gate.question}")
        source = call_with(gate.function, self._arguments)
        items: Generator[Any, Any, None] = (
            source if isinstance(source, Generator) else (item for item in _listed(source))
        )
        try:
            reply = None
            while True:
                try:
                    item = items.send(reply if _listens(items) else None)
                except StopIteration:
                    break
                reply = self._take(item)
                del item  # its inputs may be large, and the gate is about to make the next ones
        finally:
            items.close()
        if not self._case_ids:
            raise UserError(f"The gate {gate.name} yielded no Case, so there is nothing to record.")
        self._add(self._refresh())
        self._write_findings()


def _listens(generator: Any) -> bool:
    """False during `yield from` a list, which cannot be sent anything."""
    while inspect.isgenerator(generator):
        generator = generator.gi_yieldfrom
    return generator is None


def _listed(returned: Any) -> Any:
    return [] if returned is None else [returned] if isinstance(returned, api.Case | str) else returned
