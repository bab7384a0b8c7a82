"""Charging an arm for the reference cycles that it leaves.

The collector runs during samples. But cycles that outlive its young collections wait for a full one, which
comes in few samples, so a median would miss it, and may come in another arm's.
"""

import gc
import time
from functools import partial

_thread_time = partial(time.thread_time)  # a gate may freeze the clock


def collections() -> int:
    return sum(generation["collections"] for generation in gc.get_stats())


def seconds_to_collect() -> float:
    """Nothing, if there is no garbage. Objects from before the samples are frozen, and cost no time."""
    start = _thread_time()
    found = gc.collect()
    return _thread_time() - start if found else 0.0
