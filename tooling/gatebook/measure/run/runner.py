"""Running a gate from its first yield to its findings."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from ...analysis import names
from ...analysis.setup import Setup
from ...book.git import command as git
from ...book.storage.draft import Ceiling, Fields, File, Piece, RunDraft
from ...errors import UserError
from ...record import schema
from ...record.model import new_record_id
from ..gate import api
from ..gate.definition import Gate
from ..gate.loaded import Loaded, Postscript, listed
from ..gate.request import Request
from ..gate.results import CaseResults, Results
from ..gate.values import stored_values
from ..machine import ceilings, environment
from ..timing.case import Measured, measure, scalar
from . import provenance
from .sources import Sources

if TYPE_CHECKING:
    from ...book.storage.room import Room

__all__ = ["Request", "Run", "Say", "Send"]

Send = Callable[[list[Piece]], None]  # gets each finished piece of the record
Say = Callable[[str], None]  # gets progress

_TEXT = "text", str
_FIELDS: dict[type, dict[str, tuple[str, Any]]] = {
    api.Section: {"title": _TEXT, "text": _TEXT},
    api.Attachment: {"name": _TEXT, "data": ("bytes or text", bytes | bytearray | memoryview | str)},
    api.Check: {"name": _TEXT, "detail": _TEXT},
    api.NotMeasured: {"reason": _TEXT},
    api.Environment: {"facts": ("a dict", Mapping)},
}


def _named(item: Any) -> str:
    """An item as an error names it."""
    name = getattr(item, "name", None) or getattr(item, "title", None) or getattr(item, "params", None)
    return type(item).__name__ + (f" {name!r:.80}" if isinstance(name, str | Mapping) else "")


def _require_types(item: Any) -> None:
    for field, (wanted, kind) in _FIELDS.get(type(item), {}).items():
        if not isinstance(value := getattr(item, field), kind):
            raise UserError(f"Bad {_named(item)}: its {field} is a {type(value).__name__}. Give {wanted}.")


class Run:
    """A subclass may replace any public method, as a worker for another revision does."""

    def __init__(self, gate: Gate, request: Request, send: Send, say: Say) -> None:
        self.request, self.say, self._send = request, say, send
        self.loaded = Loaded(gate, request)
        self.draft = RunDraft()
        self._sources = Sources(self.loaded.file, gate.function)
        self._repository = self.repository()
        self._facts = self.params({"machine_label": request.machine} if request.machine else {})
        self._tried_ceilings: set[str] = set()

    @cached_property
    def _room(self) -> "Room":
        from ...book.storage.room import Room

        return Room()

    @property
    def case_ids(self) -> dict[str, schema.Case]:
        return self.draft.cases

    def _scrub(self, value: Any) -> Any:
        return environment.scrub(value, self.request.book) if isinstance(value, str) else value

    def params(self, given: Mapping[str, Any]) -> dict[str, schema.Scalar]:
        """A case's parameters as they are stored."""
        return {str(key): self._scrub(scalar(value)) for key, value in given.items()}

    def add(self, *pieces: Piece) -> None:
        self._room.claim(pieces)
        self._send(list(pieces))
        self.draft.add(pieces)

    def flags(self) -> list[str]:
        """More words for the stored command."""
        return []

    def sources(self) -> dict[str, str | None]:
        return self._sources.digests()

    def _baseline(self) -> schema.Baseline | None:
        """GATE@good means a record of this run's hardware and options, so it is looked up only now."""
        if not isinstance(given := self.request.baseline, str):
            return given
        from ...book.storage import baselines
        from ...book.storage.store import Book

        options, changed = provenance.stored_options(self.loaded, self.request)
        like = Setup(schema.hardware(self._machine()), self.request.quick, options, frozenset(changed))
        return baselines.choose(Book.find(self.request.book), given, like, self.say)

    def head(self) -> dict[str, Any]:
        """The fields that are known before the first case."""
        gate, now, baseline = self.loaded.gate, datetime.now(UTC), self._baseline()
        flags = [*(["--baseline", baseline.id] if baseline else []), *self.flags()]
        return {
            "id": new_record_id(gate.name, now.date()),
            "gate": gate.name,
            "created": schema.instant(now),
            "title": gate.title,
            "question": gate.question,
            "rules": self.loaded.rules,
            "quick": self.request.quick,
            "baseline": baseline,
            "revision": self.revision(),
            "provenance": provenance.describe(self.loaded, self.request, flags),
            "environment": {},
        }

    def repository(self) -> Path | None:
        return self._sources.repository()

    def revision(self) -> schema.Revision | None:
        if self._repository is None:
            return None
        if revision := git.working_revision(self._repository):
            return revision
        try:
            git.output(self._repository, "rev-parse", "--git-dir")  # it succeeds before the first commit
        except UserError as error:  # git's words hold the remedy, as for a repository of another owner
            self.say(f"Warning: the record will name no revision. {str(error).strip()}")
        return None

    def _machine(self) -> dict[str, schema.Scalar]:
        return environment.describe(self.loaded.device) | self._facts

    def describe_machine(self) -> None:
        self.add(Fields({"environment": self._machine()}))

    def _refresh(self) -> None:
        """Add what is known only once the gate has loaded its libraries."""
        self.describe_machine()
        fields = {"provenance": self.draft.fields["provenance"].model_copy(update=self.sources())}
        if (repository := self.repository()) and repository != self._repository:
            self._repository = repository
            fields["revision"] = self.revision()
        self.add(Fields(fields))

    def measure_ceilings(self, case: schema.Case, files: Sequence[Any]) -> None:
        rules = [rule for rule in self.loaded.rules if rule.kind == "share" and case.matches(rule.where)]
        for name in dict.fromkeys(
            [*case.ceilings.values(), *(r.over for r in rules if r.over and case.order)]
        ):
            if name not in self._tried_ceilings:
                self._tried_ceilings.add(name)
                self.say(f"  measuring the {name} ceiling")
                try:
                    self.add(Ceiling(name, ceilings.measure(name, self.loaded.device, [*map(Path, files)])))
                except api.Unsupported as error:
                    self.add(schema.NotMeasured(reason=self._scrub(f"The {name} ceiling: {error}.")))

    def measure(self, case: api.Case, params: dict[str, schema.Scalar]) -> Measured:
        return measure(
            case, params, self.loaded.device, self.request.quick, self.case_ids, self.draft.outline()
        )

    def keep(self, measured: Measured, *more: Piece) -> schema.Case:
        """Put a finished case on disk, together with any `more` pieces."""
        if not self.case_ids:
            self._refresh()
        arms = [arm.model_copy(update={"wrong": self._scrub(arm.wrong)}) for arm in measured.case.arms]
        stored = measured.case.model_copy(update={"arms": arms})
        gaps = [gap.model_copy(update={"reason": self._scrub(gap.reason)}) for gap in measured.gaps]
        checks = [check.model_copy(update={"detail": self._scrub(check.detail)}) for check in measured.checks]
        self.add(stored, *checks, *gaps, *more)
        return stored

    def _case(self, case: api.Case) -> CaseResults:
        params = self.params(case.params)
        label = ", ".join(f"{key}={value}" for key, value in params.items())
        self.say(f"[{len(self.case_ids) + 1}] {label or 'measuring'}")
        self._sources.notice(case)
        if not self.case_ids:
            self.describe_machine()
        stored = self.keep(self.measure(case, params))
        self.measure_ceilings(stored, case.cold)
        return CaseResults(self.draft.outline().model_copy(update={"cases": [stored]}), stored, [])

    def _amend(self, postscript: Postscript) -> None:
        case = next(reversed(self.case_ids.values()))
        if postscript.wrong:  # a wrong arm keeps no times
            arm = schema.Arm(
                id=schema.slug(postscript.arm), name=postscript.arm, wrong=self._scrub(postscript.wrong)
            )
            self.add(schema.Case(id=case.id, params=case.params, arms=[arm]))
        elif case.arms:
            metrics = stored_values(postscript.values, "neither") | case.arms[0].metrics
            arm = case.arms[0].model_copy(
                update={"metrics": metrics, "variant": self._scrub(postscript.variant)}
            )
            self.add(case.model_copy(update={"arms": [arm]}))

    def _attach(self, item: api.Attachment) -> None:
        taken = ["record.yaml", "notes", *(name.lower() for name in self.draft.attachments)]
        if schema.slug(item.name) != item.name or item.name.lower() in taken:
            raise UserError(
                f"Bad attachment name {item.name!r}: use a plain file name, such as trace.json, once."
            )
        data = item.data.encode(errors="backslashreplace") if isinstance(item.data, str) else bytes(item.data)
        self.add(File(item.name, data))

    def _take(self, item: Any) -> CaseResults | None:
        match item:
            case api.Case():
                return self._case(item)
            case api.Section():
                taken = [section.id for section in self.draft.all(schema.Section)]
                section_id = schema.slug(item.title.lower(), taken)
                self.add(schema.Section(id=section_id, title=item.title, text=item.text))
            case api.Attachment():
                self._attach(item)
            case api.Check():
                api.require_choice("state of a check", item.state, ("ok", "void", "unknown"))
                last, detail = next(reversed(self.case_ids), None), self._scrub(item.detail)
                self.add(
                    schema.Check(name=schema.slug(item.name), state=item.state, detail=detail, case=last)
                )
            case api.NotMeasured():
                self.add(schema.NotMeasured(reason=self._scrub(item.reason)))
            case api.Environment():
                self._facts |= {schema.slug(key): value for key, value in self.params(item.facts).items()}
                self.describe_machine()
            case Postscript():
                self._amend(item)
            case _:
                name = self.loaded.gate.name
                raise UserError(f"The gate {name} yielded a {type(item).__name__}. Yield a Case.")
        return None

    def take(self, item: Any) -> CaseResults | None:
        """Measure or store one item. One that no record could hold is refused now, by name."""
        _require_types(item)
        try:
            return self._take(item)
        except ValidationError as error:
            if error.title not in schema.__all__:  # a model of the measured code
                raise
            raise _unstorable(_named(item), error) from None

    def cases(self) -> None:
        self.loaded.drive(self.take)

    def _write_findings(self) -> None:
        read: list[str] = []
        rests_on: list[str] = []
        write = self.loaded.gate.findings
        for item in listed(write and write(Results(self.draft.data(), read))):
            if isinstance(item, str):
                rests_on = list(dict.fromkeys(read)) or rests_on
                self.add(schema.Finding(text=item, rests_on=rests_on))
            else:
                self.take(item)
            read.clear()

    def go(self) -> None:
        gate = self.loaded.gate
        self.add(Fields(self.head()))
        try:
            self._room.claim([self.draft.outline().model_copy(update={"baseline": None})])
        except ValidationError as error:
            raise _unstorable(f"gate {gate.name}", error) from None
        quick = " (quick)" if self.request.quick else ""
        self.say(f"{gate.name} on {self.loaded.device}{quick}: {gate.question}")
        self.cases()
        if not self.case_ids:
            raise UserError(f"The gate {gate.name} yielded no Case, so there is nothing to record.")
        self._refresh()
        names.require_known(self.draft.data())
        self._write_findings()


def _unstorable(what: str, error: ValidationError) -> UserError:
    problem = error.errors()[0]
    field = next(iter(problem["loc"]), "its content")
    return UserError(f"Bad {what}: {field}: {problem['msg'].removeprefix('Value error, ')}.")
