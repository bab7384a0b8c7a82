"""Running a gate inside the test's own process."""

from pathlib import Path

from gatebook.measure.runner import Request, Run


def run_draft(gate, *, device="cpu", quick=True, settings=(), baseline=None):
    request = Request(gate.name, Path.cwd(), quick, device, settings, baseline)
    run = Run(gate, request, send=lambda pieces: None, say=lambda line: None)
    run.go()
    return run.draft


def run_gate(gate, **options):
    return run_draft(gate, **options).record()
