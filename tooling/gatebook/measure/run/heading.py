"""A record's fields besides its cases: the gate, its rules, the machine, the code and the command."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...analysis.setup import Setup
from ...book.git import command as git
from ...book.privacy.scrubbing import scrub
from ...book.storage import baselines
from ...book.storage.store import Book
from ...errors import UserError
from ...record import schema
from ...record.model import new_record_id
from ..gate.api import Command
from ..gate.definition import StatedRule, no_regression
from ..gate.request import Request
from ..machine import environment
from ..timing.prepared import EAGER_TIME
from . import packages, provenance
from .inventory import Inventory
from .launcher import Side
from .pairing import Versus
from .protocol import Description, Head
from .sources import Sources

EAGER_WITHIN = 0.25  # the host's part of a launch differs by up to a tenth from one process to the next


def stored_rule(stated: StatedRule) -> schema.Rule:
    try:
        return schema.Rule.model_validate({**vars(stated), "outcome": "no-verdict"})
    except ValidationError as error:
        problem = error.errors()[0]
        field = f"{problem['loc'][0]}: " if problem["loc"] else ""
        why = problem["msg"].removeprefix("Value error, ")
        raise UserError(f"Bad {stated.kind} rule: {field}{why}.") from None


def _guarded(rules: list[schema.Rule], within: float | None) -> list[schema.Rule]:
    """With a rule against regressions. `within` replaces the limit on time, or adds one."""
    own = [rule for rule in rules if rule.kind == "no-regression"]
    if within is None:
        return rules if own else [*rules, stored_rule(no_regression())]
    wanted, timed = stored_rule(no_regression(within=within)), [rule for rule in own if rule.metric == "time"]
    eased = [
        rule.model_copy(update={"at_least": wanted.at_least}) if rule in timed else rule for rule in rules
    ]
    return eased if timed else [*rules, wanted]


def _for_eager_calls(rule: schema.Rule) -> schema.Rule:
    """Device time hides the host's."""
    limit = min(rule.at_least or 1, 1 / (1 + EAGER_WITHIN))
    return rule.model_copy(update={"metric": EAGER_TIME, "at_least": limit, "label": None})


class RecordHead:
    """Each method gives fields to set. They are the measured side's."""

    def __init__(self, request: Request, side: Side, head: Head, say: Callable[[str], None]) -> None:
        self._request, self._side, self._head, self._tidy, self._say = request, side, head, side.tidy, say
        self._sources = Sources(head.file, head.source)
        self._machine: dict[str, schema.Scalar] = {}
        self._facts: dict[str, schema.Scalar] = (
            {"machine_label": side.tidy(request.machine)} if request.machine else {}
        )
        self._repository: Path | None = None
        self._inventory: Inventory | None = None
        self.adapted = head.adapted
        self.added: list[schema.Rule] = []  # rules that hold only if some case is timed on the device

    @property
    def top(self) -> Path:
        """Where the paths of the record's files start."""
        return self._inventory.top if self._inventory else self._side.job.request.book.resolve()

    def files(self) -> set[Path]:
        return self._sources.files()

    def notice(self, commands: Sequence[Command]) -> None:
        self._sources.notice(commands)

    def with_facts(self, facts: Mapping[str, Any]) -> dict[str, Any]:
        self._facts |= {schema.slug(key): self._tidy(value) for key, value in facts.items()}
        return {"environment": self._machine | self._facts}

    def _revision(self) -> dict[str, Any]:
        """Once for each repository that turns out to hold the measured code."""
        if self._side.revision:
            if self._side.home and not self._inventory:
                self._inventory = Inventory(self._side.home[0], in_git=True)
            return {"revision": self._side.revision}
        if (repository := self._sources.repository()) in (None, self._repository):
            return {}
        assert repository
        self._repository = repository
        if not (revision := git.working_revision(repository)):
            try:
                git.output(repository, "rev-parse", "--git-dir")  # it succeeds before the first commit
            except UserError as error:  # git's words hold the remedy, as for a repository of another owner
                self._say(f"Warning: the record will name no revision. {str(error).strip()}")
        self._inventory = Inventory(repository, in_git=True) if revision else None
        return {"revision": revision}

    def _seen(self, description: Description) -> dict[str, Any]:
        self._sources.loaded([*description.modules, *((*each, False) for each in description.launched)])
        self._machine = environment.describe(description.facts, self._head.gpu)
        return self.with_facts({}) | self._revision()

    def _baseline(
        self, options: dict[str, schema.Scalar | None], changed: list[str]
    ) -> schema.Baseline | None:
        """GATE@good means a record of this run's hardware and options, so it is looked up only now."""
        if not isinstance(given := self._request.baseline, str):
            return given
        like = Setup(
            schema.hardware(self._machine | self._facts), self._request.quick, options, frozenset(changed)
        )
        return baselines.choose(Book.find(self._request.book), given, like, self._say)

    def first(self, description: Description, versus: Versus | None) -> dict[str, Any]:
        head, request, now, seen = self._head, self._request, datetime.now(UTC), self._seen(description)
        terms = versus.terms if versus else None
        options, changed = provenance.stored_options(
            head, request, self._tidy, terms.options if terms else {}
        )
        masked = scrub(provenance.describe(head, request, self._tidy, options, changed, ())).options
        baseline, rules = self._baseline(masked, changed), [stored_rule(rule) for rule in head.rules]
        if terms or baseline:
            rules = list((terms and terms.rules) or _guarded(rules, terms.within if terms else None))
        if terms and head.gpu and not terms.rules and all(rule.metric != EAGER_TIME for rule in rules):
            timed = [rule for rule in rules if (rule.kind, rule.metric) == ("no-regression", "time")]
            self.added = [_for_eager_calls(rule) for rule in timed]
            rules += self.added
        flags = [
            *(["--baseline", baseline.id] if baseline and baseline.id else []),
            *(terms.flags if terms else ()),
        ]
        self._provenance = provenance.describe(head, request, self._tidy, options, changed, flags)
        return seen | {
            "id": new_record_id(scrub(head.name), now.date()),
            "gate": head.name,
            "created": schema.instant(now),
            "title": head.title,
            "question": head.question,
            "rules": rules,
            "quick": request.quick,
            "only": {key: list(values) for key, values in request.only.items()},
            "baseline": baseline,
            "provenance": self._provenance,
        }

    def later(self, description: Description) -> dict[str, Any]:
        seen = self._seen(description)
        inventory = self._inventory or Inventory(self.top, in_git=False)
        files = [each[1] for each in description.modules] + [each[1] for each in description.launched]
        files += description.libraries
        below = (self._side.folder or Path.cwd()).is_relative_to(inventory.top)
        folder = (self._side.folder or Path.cwd()).relative_to(inventory.top).parts if below else ()
        found = self._sources.fields(inventory) | {
            "folder": "/".join(folder),
            "packages": packages.versions(files),
            "variables": {name: self._tidy(value) for name, value in description.variables.items()},
        }
        return seen | {"provenance": self._provenance.model_copy(update=found)}
