"""Writers are real processes. They are forked from a fresh interpreter, so that 32 start at once."""

import os
import subprocess
import sys

import pytest

from gatebook.book.integrity.verify import verify
from support.books import ROOT, make_book
from support.notes import stall_record

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

PRELUDE = """
import os, signal, sys
from pathlib import Path
from gatebook.book.storage.store import Book
from support.notes import stall_record, write
book = Book(Path(sys.argv[1]))
first, second = book.ids()
book.load(first)
"""
TOGETHER = """
wait, go = os.pipe()
for n in range(32):
    if os.fork() == 0:
        os.close(go)
        os.read(wait, 1)
        write(book, first, f"Writer {n}.")
        os._exit(0)
os.close(go)
assert all(os.wait()[1] == 0 for _ in range(32))
"""
# The child dies just before, and just after, each call that changes the disk, until none is left.
KILLED = """
from itertools import count
from gatebook.book.integrity.verify import verify
CALLS = {"mkdir", "open", "write", "flush", "fsync", "link", "rename", "unlink", "rmdir"}
for last in count():
    if os.fork() == 0:
        steps = count()
        def watch(frame, event, call):
            inside = any(f and f.f_code.co_filename.endswith("files.py") for f in (frame, frame.f_back))
            if event.startswith("c_") and call.__name__ in CALLS and inside and next(steps) == last:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.setprofile(watch)
        write(book, first, by=second)
        book.add_record(stall_record(), {"trace.json": b"{}"})
        os._exit(0)
    status = os.wait()[1]
    assert verify(book).violations == []
    if status != signal.SIGKILL:
        assert status == 0
        print(last)
        break
"""


def run(tmp_path, script):
    book = make_book(tmp_path)
    for _ in range(2):
        book.add_record(stall_record())
    path = os.pathsep.join([str(ROOT / "tooling"), str(ROOT / "tests")])
    command = [sys.executable, "-c", PRELUDE + script, str(tmp_path)]
    result = subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return book, result.stdout


def test_32_concurrent_writers_lose_nothing(tmp_path):
    report = verify(run(tmp_path, TOGETHER)[0])
    assert report.violations == []
    assert sorted(note.text for note in report.entries[0].view().notes) == sorted(
        f"Writer {n}." for n in range(32)
    )


def test_a_writer_killed_at_any_step_leaves_a_book_that_verifies(tmp_path):
    book, kills = run(tmp_path, KILLED)
    assert int(kills) > 20
    assert list(book.records.rglob(".tmp-*")), "no writer was killed in the middle of a file"
