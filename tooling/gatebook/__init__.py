"""Benchmark results that people can trust, and correct in public.

The names here are the whole public API. Everything in the subpackages is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .analysis.stats import Figure
from .errors import UserError
from .measure.gate.api import (
    Arm,
    Attachment,
    Case,
    Check,
    Command,
    Environment,
    Metric,
    NotMeasured,
    Report,
    Section,
    Unsupported,
)
from .measure.gate.definition import bound, gate, no_regression, share, speedup
from .measure.gate.results import CaseResults, Results
from .version import __version__

if TYPE_CHECKING:
    from .library import open_book
    from .library_run import run_gate

# Loaded on first use: a worker imports this package, and nothing beyond the standard library.
_LATER = {"open_book": ".library", "run_gate": ".library_run"}

__all__ = [
    "Arm",
    "Attachment",
    "Case",
    "CaseResults",
    "Check",
    "Command",
    "Environment",
    "Figure",
    "Metric",
    "NotMeasured",
    "Report",
    "Results",
    "Section",
    "Unsupported",
    "UserError",
    "__version__",
    "bound",
    "gate",
    "no_regression",
    "open_book",
    "run_gate",
    "share",
    "speedup",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *_LATER})


if not TYPE_CHECKING:  # a type checker would accept any name

    def __getattr__(name: str) -> Any:
        if name not in _LATER:
            raise AttributeError(f"module 'gatebook' has no attribute {name!r}")
        return getattr(import_module(_LATER[name], __name__), name)
