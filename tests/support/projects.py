"""Small git repositories whose code reports a made-up cost, so that no test depends on a clock."""

import textwrap

from gatebook.book.storage.store import Book
from gatebook.cli.revisions import project_of
from gatebook.measure.gate.request import Request
from support.notes import commit, git

# Exact values need no interval, so one pair of processes decides.
COUNTED = """
    import mylib
    from gatebook import Case, Report, gate, no_regression

    @gate("Does it cost more?", rules=[no_regression(metric="cost")])
    def work():
        yield Case({}, {"work": lambda: Report(mylib.OUTPUT, metrics={"cost": mylib.COST})}, timer="none")
"""


class Sample:
    def __init__(self, top):
        self.top = top
        (top / "records").mkdir(parents=True)

    def write(self, files):
        for name, text in files.items():
            (self.top / name).parent.mkdir(parents=True, exist_ok=True)
            (self.top / name).write_text(textwrap.dedent(text))

    def commit(self, files=None):
        self.write(files or {})
        commit(self.top)
        return self.git("rev-parse", "HEAD")

    def git(self, *arguments):
        return git(self.top, *arguments)

    @property
    def book(self):
        return Book(self.top)

    def project(self, gate="work", within=None, **request):
        return project_of(Request(gate, self.top, quick=True, **request), self.book, within)


def library(cost, output=1, name="mylib.py"):
    return {name: f"COST, OUTPUT = {cost}, {output}\n"}
