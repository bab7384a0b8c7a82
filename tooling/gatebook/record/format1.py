"""Format 1, and its upgrade. The upgrade is made in memory: a stored file is never rewritten."""

import shlex
from contextlib import suppress
from itertools import pairwise
from typing import Literal

from . import schema


class Format1Provenance(schema.Provenance):
    commit: str | None = None
    dirty: bool | None = None


class Format1Record(schema.Record):
    format: Literal[1]
    method: Literal[1] = 1
    provenance: Format1Provenance


def _set_options(provenance: Format1Provenance) -> list[str]:
    """Format 1 kept no defaults. Only its command line says which options were set."""
    with suppress(ValueError):
        words = shlex.split(provenance.command or "")
        return [setting.partition("=")[0] for flag, setting in pairwise(words) if flag == "--set"]
    return []


def _with_origins(record: Format1Record) -> list[schema.Finding]:
    """Gatebook's findings came after the gate's: wrong arms, one for each rule, then the baseline."""
    findings, origins = record.findings, {}
    last = {tuple(finding.rests_on): index for index, finding in enumerate(findings)}
    for number in range(1, len(record.rules) + 1):
        if (index := last.get((f"rule/{number}",))) is not None:
            origins[index] = "rule"
    if origins:
        wrong = len({arm.name for case in record.cases for arm in case.arms if arm.wrong})
        origins = dict.fromkeys(range(min(origins) - wrong, len(findings)), "run") | origins
    return [each.model_copy(update={"origin": origins.get(n, "gate")}) for n, each in enumerate(findings)]


def upgrade(old: Format1Record) -> schema.Record:
    """The same record in today's model. `format` still says how it is stored."""
    source = old.provenance
    kept = {name: getattr(source, name) for name in schema.Provenance.model_fields}
    return schema.Record.model_validate(
        dict(old)
        | {
            "provenance": schema.Provenance(**kept | {"changed": _set_options(source)}),
            "revision": schema.Revision(commit=source.commit, dirty=source.dirty) if source.commit else None,
            "findings": _with_origins(old),
        }
    )
