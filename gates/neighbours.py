"""Other work on the machine, for gates that ask how Gatebook behaves under load.

    with neighbours.running("bursty"):
        ...

The processes are not descendants of the caller, since a run counts its descendants' load as its own.
They end when their standard input closes, so they cannot outlive the caller however it dies.
"""

import os
import random
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

Load = Literal["quiet", "bursty", "busy"]
BUSY_PER_CORE = 5  # ten processes on two cores


def _bursts(seed: int) -> None:
    """Copy memory flat out for 20 to 300 ms, rest for 50 to 600 ms, and so on."""
    rng, source = random.Random(seed), bytes(32 * 2**20)
    while True:
        until = time.perf_counter() + rng.uniform(0.02, 0.3)
        while time.perf_counter() < until:
            bytearray(source)
        time.sleep(rng.uniform(0.05, 0.6))


def _spin(seed: int) -> None:
    while True:
        pass


@contextmanager
def running(load: Load) -> Iterator[None]:
    """`bursty` is one process a core that copies memory in bursts; `busy` is five a core that spin."""
    count = len(os.sched_getaffinity(0)) * {"quiet": 0, "bursty": 1, "busy": BUSY_PER_CORE}[load]
    argv = [sys.executable, "-S", __file__, load, str(count)]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as starter:
        starter.wait()
        try:
            yield
        finally:
            starter.communicate()  # closes their input, and returns when the last has closed its output


if __name__ == "__main__":
    for number in range(int(sys.argv[2])):
        if os.fork() == 0:
            work = _bursts if sys.argv[1] == "bursty" else _spin
            threading.Thread(target=work, args=(number,), daemon=True).start()
            sys.stdin.read()
            os._exit(0)
