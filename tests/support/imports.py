"""Reading a file as `gatebook import` does, without a book."""

from pathlib import Path

from gatebook.analysis.figures import summarise
from gatebook.importers.shared.prepare import Given, prepare_all
from gatebook.importers.shared.source import Source

DATA = Path(__file__).parents[1] / "gatebook_tests/importers/data"
SAMPLES = sorted(path for path in DATA.iterdir() if path.name != "README.md")


def read(path, **given):
    return prepare_all(Source(path), Given(**given))[0]


def read_text(folder, text, name="results.txt", **given):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read(folder / name, **given)


def medians(record):
    return {
        (case.label, arm.name, name): (summarise(metric).value, metric.unit)
        for case in record.cases
        for arm in case.arms
        for name, metric in arm.metrics.items()
    }


def content(prepared):
    """What was read, without what depends on the file's name or the time."""
    record = prepared.record
    return record.cases, record.sections, record.not_measured, record.environment
