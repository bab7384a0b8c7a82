"""Running a gate inside the test's own process."""

from itertools import count
from pathlib import Path

from gatebook import Report, gate
from gatebook.measure.gate.request import Request
from gatebook.measure.run.leader import run_here


def run_draft(gate, *, device="cpu", quick=True, settings=(), baseline=None):
    request = Request(gate.name, Path.cwd(), quick, device, settings, baseline)
    return run_here(gate, request, send=lambda pieces: None, say=lambda line: None)


def run_gate(gate, **options):
    return run_draft(gate, **options).record()


def case_gate(*cases, **definition):
    @gate("Which is faster?", **definition)
    def sample():
        yield from cases

    return sample


def clocked(seconds, output=None, **metrics):
    """An arm that reports a made-up time: a number, or a function of how often it has been called."""
    calls = count()
    return lambda: Report(
        output, time=seconds(next(calls)) if callable(seconds) else seconds, metrics=metrics
    )
