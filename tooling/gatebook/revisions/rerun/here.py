"""How this machine and environment differ from a record's, as far as that shows before a run."""

import platform
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import util
from pathlib import Path
from typing import Any

from ...analysis.setup import Conditions
from ...errors import UserError
from ...measure.machine import environment, process
from ...measure.run import inventory, packages
from ...measure.run.sources import meaning_hash
from ...record.schema import Record, Scalar
from ..installed import Python
from ..requirements import name_of


def _gpu() -> dict[str, Scalar]:
    asked = ["nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"]
    with suppress(OSError, subprocess.SubprocessError, ValueError):
        answer = subprocess.run(asked, capture_output=True, text=True, check=True, timeout=20).stdout
        name, driver = answer.partition("\n")[0].rsplit(", ", 1)
        return {"device": name, "driver": driver}
    return {"device": "no GPU"}


def recorded_versions(record: Record) -> dict[str, str]:
    """Formats 1 and 2 have those of a few libraries, among the facts."""
    facts = {name: str(record.environment[name]) for name in process.LIBRARIES if name in record.environment}
    return record.provenance.packages or facts


def requirements(record: Record, given: Sequence[str]) -> list[str]:
    """A bare name stands for the version in the record."""
    versions = recorded_versions(record)
    bare = {each: versions.get(packages.canonical(each)) for each in given}
    return [f"{each}=={version}" if version else each for each, version in bare.items()]


def differences(record: Record, python: Python, asked: Sequence[str]) -> list[tuple[str, str, str]]:
    """(what, recorded, here), but for the packages that are about to be installed."""
    own: dict[str, Any] = {"cores": len(process.usable_cores()), "python": platform.python_version()}
    facts = environment.describe(own, None)
    if record.environment.get("device_type") == "cuda":
        facts = {"cpu": facts["device"], **own, **_gpu()}
    shared = {key: value for key, value in facts.items() if key in record.environment}
    variables = {name: environment.without_paths(v, Path.cwd()) for name, v in process.variables().items()}
    then = replace(Conditions.of(record), packages={})
    now = replace(then, environment=record.environment | shared, variables=variables)
    found = [each for each in now.since(then) if each[0] not in record.provenance.masked]
    installed = {each.name: each.version for each in reversed(python.distributions)}
    for name, version in recorded_versions(record).items():
        ours = installed.get(name, "not installed")
        if ours not in (version, version.partition("+")[0]) and name not in map(name_of, asked):
            found.append((name, version, ours))
    return found


def require_installed_code(record: Record, own_gatebook: bool) -> None:
    """What the record loaded from outside its repository must be the same here. Nothing is imported."""
    source = record.provenance
    for lines, how in ((source.gate_files, meaning_hash), (source.code_files, inventory.content_hash)):
        for path, digest in inventory.parsed(lines).items():
            top, _, rest = (place := path.removeprefix(inventory.ELSEWHERE)).partition("/")
            if place == path or (own_gatebook and top.startswith("gatebook")):
                continue
            spec = util.find_spec(top) if top.isidentifier() and ".." not in rest else None
            file = Path(spec.origin).parent / rest if spec and spec.origin else None
            is_wrong = how is meaning_hash
            with suppress(OSError):
                is_wrong = inventory.short(how(file.read_bytes())) != digest if file else is_wrong
            if is_wrong:
                raise UserError(
                    f"{place} came from outside the repository, and that version is not installed here. "
                    f"The record was made by Gatebook {source.gatebook}."
                )
