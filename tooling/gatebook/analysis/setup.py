"""What two runs of a gate must share to be compared, or to lie in one series, and what else may differ."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from ..record.schema import Record, Scalar, hardware
from . import compare, lineage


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


def _close(old: str, new: str) -> bool:
    """The memory that a kernel reports differs a little from boot to boot."""
    return old.isdecimal() and new.isdecimal() and math.isclose(int(old), int(new), rel_tol=0.02)


@dataclass(frozen=True)
class Conditions:
    """What a run was made with. Any of it may be why two runs differ."""

    environment: dict[str, Scalar]
    packages: Mapping[str, str]
    variables: Mapping[str, str] | None  # None: they were not recorded
    code: Mapping[str, str]  # digests of the gate and of what it measured
    method: int

    @classmethod
    def of(cls, record: Record) -> "Conditions":
        source = record.provenance
        digests = {"gate": source.gate_digest, "kernels": source.kernels_digest, "code": source.code_digest}
        code = {name: digest for name, digest in digests.items() if digest}
        variables = source.variables if record.method >= 3 and not source.imported else None
        return cls(record.environment, source.packages, variables, code, record.method)

    def rewritten_since(self, earlier: "Conditions") -> list[str]:
        """Which of `code` differ. Each method makes its digests in its own way."""
        comparable = earlier.code if earlier.method == self.method else {}
        return [name for name, digest in self.code.items() if comparable.get(name, digest) != digest]

    def since(self, earlier: "Conditions") -> list[tuple[str, str, str]]:
        """(what, before, after) for each difference. Packages and variables count if both runs have them."""
        found = compare.differences(earlier.environment, self.environment)
        found = [fact for fact in found if fact[0] != "memory_bytes" or not _close(*fact[1:])]
        if earlier.variables is not None and self.variables is not None:
            told = {name for name, *_ in found}
            packages = compare.differences(earlier.packages, self.packages, "not loaded")
            found += sorted(each for each in packages if each[0] not in told)
            found += sorted(compare.differences(earlier.variables, self.variables, "unset"))
        return found + [(n, earlier.code[n][7:15], self.code[n][7:15]) for n in self.rewritten_since(earlier)]
