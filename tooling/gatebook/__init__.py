"""Benchmark results that people can trust, and correct in public.

The names here are the whole public API. Everything in the subpackages is private.
"""

from .analysis.stats import Figure
from .errors import UserError
from .library import open_book
from .library_run import run_gate
from .measure.api import (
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
from .measure.definition import bound, gate, no_regression, share, speedup
from .measure.results import CaseResults, Results
from .version import __version__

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
