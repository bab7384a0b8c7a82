"""However a run ends, its finished cases reach a record and none of its processes is left."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from gatebook.book.integrity.verify import verify
from gatebook.book.storage.store import Book
from support.books import ROOT, gatebook, make_book

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, and orphans that can be found")

GATE = """
import multiprocessing, os, subprocess, sys, threading, time
from pathlib import Path
from gatebook import *

def case(n): return Case({"n": n}, {"a": lambda: Report(time=1.0)}, rounds=6)

def leave_a_daemon():
    subprocess.run("trap '' TERM; setsid sleep 300 & echo $! > daemon", shell=True)

@gate("Waits?")
def waits():
    yield case(1)
    yield case(2)
    leave_a_daemon()
    try:
        print("waiting", os.getpid(), flush=True)
        time.sleep(300)
    finally:
        Path("cleaned").touch()

@gate("Leaves things behind?")
def untidy():
    yield case(1)
    leave_a_daemon()
    threading.Thread(target=time.sleep, args=(300,)).start()
    for end in (lambda: sys.exit(7), lambda: None):  # the second runs on to the next yield
        if (child := os.fork()) == 0:
            end()
            break
        print("status", os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    yield case(2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        pool.apply(abs, [1])
        pool.apply_async(time.sleep, [300])
"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "mine.py").write_text(GATE)
    return make_book(tmp_path)


def assert_ends(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(int(pid))
        assert process.status() == psutil.STATUS_ZOMBIE or not psutil.wait_procs([process], timeout=60)[1]


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.kill, signal.SIGTERM),
        (os.killpg, signal.SIGINT),
        (os.kill, signal.SIGKILL),
        (os.killpg, signal.SIGKILL),
    ],
)
def test_a_signal_loses_no_case_and_leaves_no_process(book, send, number, capsys):
    with subprocess.Popen(
        [sys.executable, "-m", "gatebook", "run", "mine.py:waits"],
        cwd=book.root,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tooling")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        gate = next(line for line in process.stderr if "waiting" in line).split()[1]
        assert Book.find(book.root).ids() == []  # a live run is left alone
        send(process.pid, number)
        assert process.wait(60) == (-number if number == signal.SIGKILL else 130)
        record = Book.find(book.root).open("waits@latest").record.model
        process.stderr.read()  # ends when no process holds the pipe
    assert [case.id for case in record.cases] == ["n-1", "n-2"]
    assert ("killed" if number == signal.SIGKILL else "interrupted") in record.incomplete
    assert ("Recovered 2 finished cases" in capsys.readouterr().err) == (number == signal.SIGKILL)
    assert ([path.name for path in book.records.iterdir()], verify(book).violations) == ([record.id], [])
    assert (book.root / "cleaned").exists() == ((send, number) != (os.killpg, signal.SIGKILL))
    assert_ends(gate)
    assert_ends((book.root / "daemon").read_text())


def test_threads_forks_and_daemons_neither_hold_up_nor_confuse_a_run(book):
    result = gatebook("run", "mine.py:untidy", cwd=book.root)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr
    assert "status 7\n" in result.stderr and "status 0\n" in result.stderr
    record = book.open("untidy@latest").record.model
    assert ([case.id for case in record.cases], record.incomplete) == (["n-1", "n-2"], None)
    assert not psutil.pid_exists(int((book.root / "daemon").read_text()))


def test_a_closed_terminal_keeps_the_cases_and_is_no_fail(book):
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "gatebook", "run", "mine.py:waits"],
        cwd=book.root,
        env={**os.environ, "PYTHONPATH": str(ROOT / "tooling")},
        preexec_fn=lambda: (os.login_tty(theirs), signal.signal(signal.SIGHUP, signal.SIG_DFL)),
    ) as process:
        os.close(theirs)
        with os.fdopen(ours, "rb") as terminal:
            next(line for line in terminal if b"waiting" in line)
        assert process.wait(60) == 130
    assert len(book.open("waits@latest").record.model.cases) == 2
