"""Why an arm drops out."""

from ...errors import UserError
from ..gate.api import Unsupported


class WrongOutput(Exception):
    """An arm ran, and what it gave cannot be right."""


class TimedOut(Unsupported):
    """A program was stopped at its time limit."""


class CannotStart(UserError):
    """A program is missing, or may not be run."""
