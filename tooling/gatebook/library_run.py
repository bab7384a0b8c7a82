"""Running a gate from Python. docs/python.md describes it."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Literal

from .errors import UserError
from .library import BookRecord
from .measure.gate.api import require_choice
from .measure.gate.definition import Gate
from .measure.gate.request import Request


def run_gate(
    gate: Gate | str,
    *,
    quick: bool = False,
    options: Mapping[str, Any] | None = None,
    device: Literal["cpu", "cuda"] | None = None,
    baseline: str | None = None,
    machine: str | None = None,
    book: str | os.PathLike[str] | None = None,
    record: bool = True,
) -> BookRecord:
    """Measure a gate in this process, and write its record to the book if there is one.

    What the gate raises is raised again, after the finished cases have been kept.
    """
    from .measure.gate import discovery
    from .measure.run import leader, recording

    if not isinstance(gate, Gate | str):
        raise UserError(f"run_gate takes a function decorated with @gate, not a {type(gate).__name__}.")
    if device is not None:
        require_choice("device", device, ("cpu", "cuda"))
    say = recording.progress()
    found = recording.find_book(None if book is None else Path(book).expanduser())
    request = Request(
        gate if isinstance(gate, str) else discovery.reference_to(gate),
        found.root if found else Path.cwd(),
        quick,
        device,
        baseline=baseline,
        options=dict(options or {}),
        machine=machine,
    )
    given = gate if isinstance(gate, Gate) else None
    target = found if record else None
    entry = recording.record_here(target, partial(leader.run_here, given, request), say)
    if record and not found:
        say("No book here or above, so the record was not stored. Pass book=DIR, or record=False.")
    return BookRecord(entry.view(), entry.path if target else None)
