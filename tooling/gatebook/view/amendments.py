"""A record with its notes' effects: values replaced, retracted data left out, and rules judged again."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Any

from ..analysis import rules, validity
from ..record import address
from ..record.causes import Profile
from ..record.schema import Arm, Case, Metric, Record, Rule, Scalar


@dataclass(frozen=True)
class Amendments:
    """Each is by address. A disputed value is left out, like a retracted one."""

    values: Mapping[str, Scalar]
    retracted: Set[str]
    disputed: Set[str]

    def withdraws(self, at: str) -> bool:
        """Whether this part is retracted. A record that is retracted whole still shows its parts."""
        return bool(self.retracted) and not self.retracted.isdisjoint(address.enclosing(at))

    def _metrics(self, prefix: str, metrics: dict[Any, Metric]) -> dict[Any, Metric]:
        return {
            name: metric.model_copy(update={"value": self.values[at]}) if at in self.values else metric
            for name, metric in metrics.items()
            if not self.withdraws(at := f"{prefix}/{name}") and at not in self.disputed
        }

    def _case(self, case: Case) -> Case:
        arms: list[Arm] = []
        moved: dict[str, str] = {}  # an arm's position, before and after retracted ones leave
        for position, arm in enumerate(case.arms):
            if not self.withdraws(at := address.of(case, arm)):
                moved[str(position)] = str(len(arms))
                arms.append(arm.model_copy(update={"metrics": self._metrics(at, arm.metrics)}))
        order = [" ".join(moved[p] for p in entry.split() if p in moved) for entry in case.order]
        values = self._metrics(f"case/{case.id}/value", case.values)
        return case.model_copy(update={"arms": arms, "order": order, "values": values})

    def _profile(self, record: Record, profile: Profile) -> Profile:
        """A withdrawn cause keeps its place, and loses its times."""
        causes = [
            cause.model_copy(update={"times": self._metrics(at, cause.times)})
            for at, cause in address.causes(record, profile)
        ]
        return profile.model_copy(update={"causes": causes})

    def _data(self, record: Record) -> Record:
        facts = {key: self.values.get(f"env/{key}", value) for key, value in record.environment.items()}
        record = record.model_copy(
            update={
                "environment": {key: fact for key, fact in facts.items() if not self.withdraws(f"env/{key}")},
                "ceilings": self._metrics("ceiling", record.ceilings),
                "profiles": [self._profile(record, each) for each in record.profiles],
                "cases": [self._case(case) for case in record.cases if not self.withdraws(address.of(case))],
            }
        )
        checks = [check for check in record.checks if check.name != "rate"] + validity.rate_checks(record)
        return record.model_copy(
            update={"checks": [c for c in checks if not self.withdraws(f"check/{c.name}")]}
        )

    def apply(self, published: Record) -> Record:
        record = self._data(published)
        judged = [_judged(rule, published, record) for rule in record.rules]
        counted = [rule.outcome for n, rule in enumerate(judged, 1) if not self.withdraws(f"rule/{n}")]
        verdict = rules.verdict(record, counted)
        if "record" in self.retracted:
            verdict = "no-verdict" if record.rules else "none"
        return record.model_copy(update={"rules": judged, "verdict": verdict})


def _judged(rule: Rule, published: Record, corrected: Record) -> Rule:
    """The stored outcome stands unless the notes are what changes it."""
    now = rules.apply(corrected, rule).outcome
    if now == rule.outcome or now == rules.apply(published, rule).outcome:
        return rule
    return rule.model_copy(update={"outcome": now})
