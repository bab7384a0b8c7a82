"""Whether cases that were measured apart may stand in one record. Each function names a difference."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...analysis.setup import Conditions
from ...book.git import command as git
from ...book.storage.store import SETTINGS_FILE
from ...record.schema import Provenance, Record
from . import inventory

# A gate's own facts may vary from run to run, and those of a library are absent until it is loaded.
_MACHINE = {"machine_label", "device", "device_type", "cores", "cpu", "cpu_quota", "cache_bytes"}
_MACHINE |= {"memory_bytes", "gpu_memory_bytes", "os", "driver", "cuda", "python"}
_COMPILER_CACHE = re.compile(r"\.?cache|torchinductor_.*")


def _conditions(record: Record, other: Record) -> Conditions:
    def in_both(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
        return {k: v for k, v in ours.items() if k in theirs and not k.endswith("_VISIBLE_DEVICES")}

    ours, theirs = record.provenance, other.provenance
    known = (*_MACHINE, *{"torch_threads"} & other.environment.keys())
    facts = {key: value for key, value in record.environment.items() if key in known}
    return Conditions(
        facts, in_both(ours.packages, theirs.packages), in_both(ours.variables, theirs.variables), {}, 0
    )


def of_machine(old: Record, new: Record) -> str | None:
    found = _conditions(new, old).since(_conditions(old, new))
    return "; ".join(f"{name} is {after}, not {before}" for name, before, after in found) or None


def _work(record: Record) -> dict[str, Any]:
    options = {f"the option {name}": value for name, value in record.provenance.options.items()}
    baseline = record.baseline.id if record.baseline else None
    flags = {"--quick": record.quick, "--only": record.only or None, "--baseline": baseline}
    return {"the gate": record.gate, **flags, **options}


def of_options(old: Record, new: Record) -> str | None:
    before, after = _work(old), _work(new)
    names = (name for name in before | after if before.get(name) != after.get(name))
    return next((f"{name} is {after.get(name)}, not {before.get(name)}" for name in names), None)


def _is_inert(path: str) -> bool:
    """A run that timed out is resumed with a longer limit in the settings."""
    return "records" in Path(path).parts or path.endswith((SETTINGS_FILE, ".md"))


def _is_file(path: str) -> bool:
    return not (path == inventory.NATIVE or path.startswith(inventory.ELSEWHERE) or path.endswith("/"))


def modules(source: Provenance, top: Path) -> list[tuple[str, str, bool]]:
    """The Python files that an earlier run loaded, as a worker would list them."""
    return [
        ("gatebook_kernels" * ("gatebook_kernels/" in path), str(top / path), lines is source.gate_files)
        for lines in (source.gate_files, source.code_files)
        for path in inventory.parsed(lines)
        if _is_file(path) and path.endswith(".py")
    ]


def of_loaded_files(old: Provenance, new: Provenance) -> str | None:
    for before, after in ((old.gate_files, new.gate_files), (old.code_files, new.code_files)):
        now = inventory.parsed(after)
        for path, digest in inventory.parsed(before).items():
            if path != inventory.NATIVE and now.get(path, digest) != digest:
                return f"{path} has changed"
    return None


def of_tree(old: Record, new: Record, top: Path) -> str | None:
    """`new` has just begun, so it has loaded nothing that `old` had not."""
    before, after = old.provenance, new.provenance
    if old.revision and new.revision and (commit := old.revision.commit) != new.revision.commit:
        listed = git.ask(top, "diff", "--name-only", "-z", "--end-of-options", commit, "HEAD", "--")
        if listed is None or not all(map(_is_inert, filter(None, listed.split("\0")))):
            return f"the commit is {new.revision.commit[:10]}, not {commit[:10]}"
    for path, digest in inventory.parsed([*before.code_files, *before.edited_files]).items():
        if _is_file(path) and not _is_inert(path) and path not in inventory.parsed(after.gate_files):
            with suppress(OSError):
                if inventory.short(inventory.content_hash((top / path).read_bytes())) == digest:
                    continue
            return f"{path} has changed"
    known = inventory.parsed([*before.gate_files, *before.code_files, *before.edited_files])
    listed_now = inventory.parsed([*after.gate_files, *after.code_files, *after.edited_files])
    added = (path for path in listed_now if path not in known and _is_file(path) and not _is_inert(path))
    return next((f"{path} has changed" for path in added), None)


def written_between(files: Iterable[Path], start: float, end: float) -> Path | None:
    """For the code of which no hash is known."""
    for path in sorted(files):
        with suppress(OSError):
            if start < path.stat().st_mtime < end and not any(map(_COMPILER_CACHE.fullmatch, path.parts)):
                return path
    return None
