"""What two runs of a gate must share to be compared, or to lie in one series."""

from collections.abc import Mapping
from dataclasses import dataclass

from ..record.schema import Record, Scalar, hardware
from . import lineage


@dataclass(frozen=True)
class Setup:
    hardware: str
    quick: bool
    options: Mapping[str, Scalar | None]
    changed: frozenset[str]  # the options that are not at their defaults

    @classmethod
    def of(cls, record: Record) -> "Setup":
        source, options = record.provenance, lineage.history_options(record)
        changed = options if source.imported else source.changed
        return cls(hardware(record.environment), record.quick, options, frozenset(changed))

    def same_work(self, other: "Setup") -> bool:
        """An option that only one of them has does not part them while it is at its default."""
        shared = self.options.keys() & other.options.keys()
        return (
            self.quick == other.quick
            and (self.changed | other.changed) <= shared
            and all(self.options[name] == other.options[name] for name in shared)
        )

    def same(self, other: "Setup") -> bool:
        return self.hardware == other.hardware and self.same_work(other)
