"""What to run. A request is small and can be pickled, so another process can load the same gate from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class CommandLine:
    """`--cmd` and the flags that go with it."""

    commands: Sequence[str]
    prepare: str | None = None
    status: int = 0
    speedup: float | None = None


@dataclass(frozen=True)
class Request:
    gate: str  # a name, a gate file or a pytest suite; with `commands`, the name to record, or nothing
    book: Path  # with no book, the current folder
    quick: bool = False
    device: str | None = None
    settings: Sequence[str] = ()  # KEY=VALUE, from --set
    baseline: Any = None  # a reference into the book, or the Baseline that one gave; no worker is sent it
    options: Mapping[str, Any] = field(default_factory=dict)  # values, from run_gate
    commands: CommandLine | None = None
    machine: str | None = None
    profile: bool | None = None  # every case, or none. By default those that fail or clearly improve
    only: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the values that parameters may have
