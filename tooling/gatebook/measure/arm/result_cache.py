"""Telling an arm that remembers its answer from one that compiles on its first call.

Both are slow once. Only the first then gives back what it has kept, even after that has been spoilt.
The spoiling is done in a fork that is thrown away, so the user's objects are never written to.
"""

import enum
import math
import mmap
import os
import signal
import statistics
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from ...text.units import quantity
from ..gate.api import Asserted
from . import isolation, outputs
from .contender import Contender
from .reach import Reach

SLOW, FASTER = 200e-6, 50  # the first call took this long, and this many times as long as later ones
COPIES_FASTER = 3  # the same where the answer is seen to be kept, since a copy takes time
AT_ONCE, SLOWEST_COPY = 50e-6, 0.05
LOOK_UP = 1e-6  # the limit for True or 7, which are the same object however they were computed
PATIENCE = 2  # seconds for the fork, which lacks the threads that an arm may wait for
RUBBISH = (math.nan, -33.3)  # work in place leaves NaN as it is


def _is_shared(value: Any) -> bool:
    small = isinstance(value, int) and -5 <= value <= 256
    empty = isinstance(value, str | bytes | tuple) and len(value) == 0
    return small or empty or isinstance(value, enum.Enum | type)


def _same_objects(first: Any, second: Any) -> bool:
    """Also when a new tuple or dict is put around the same arrays."""
    if first is second:
        return first is not None
    a, b = list(outputs.leaves(first)), list(outputs.leaves(second))
    return len(a) == len(b) and any(map(outputs.is_numeric, a)) and all(map(lambda x, y: x is y, a, b))


def _alike(first: Any, second: Any) -> bool:
    try:
        return first is second or (type(first) is type(second) and outputs.error(first, second) == 0)
    except Exception:  # they cannot be compared
        return False


def _hits(contender: Contender) -> int:
    """Of the functools caches in sight. One that was filled before the case has no slow first call."""
    return sum(each.cache_info().hits for each in isolation.caches_of(contender.functions[0]))


def _writing(value: Any) -> AbstractContextManager[Any]:
    inference = any(outputs.is_tensor(leaf) and leaf.is_inference() for leaf in outputs.leaves(value))
    return sys.modules["torch"].inference_mode() if inference else nullcontext()


def _spoil(store: Any, rubbish: float) -> bool:
    """False if there is nothing in it to spoil."""
    with _writing(store):
        if isolation.poison(isolation.buffers(store), rubbish):
            return True
    if isinstance(store, dict | set) and store:
        store.popitem() if isinstance(store, dict) else store.pop()
        return True
    return False


def _follows(contender: Contender, store: Any, rubbish: float, *, is_output: bool) -> bool:
    if not _spoil(store, rubbish):
        return is_output
    spoilt = isolation.frozen(store)
    return _alike(contender.call(first=True), spoilt)


def _in_a_fork(question: Callable[[], bool]) -> bool:
    """An error is a no: the arm works on what was spoilt, or the type cannot hold the rubbish."""
    with warnings.catch_warnings(action="ignore"):  # about forking a process with threads
        child = os.fork()
    if child == 0:
        answer = False
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(PATIENCE)
            if torch := sys.modules.get("torch"):
                torch.set_num_threads(1)
            answer = question()
        finally:
            os._exit(0 if answer else 1)
    return os.waitpid(child, 0)[1] == 0


def _outlives_a_fork(leaf: Any) -> bool:
    """Whether a fork would write to the very same memory."""
    if outputs.is_tensor(leaf):
        return bool(leaf.is_shared())
    while outputs.is_array(leaf) and leaf.base is not None:
        leaf = leaf.base
    return isinstance(leaf, mmap.mmap | memoryview)


def _gives_back(contender: Contender, store: Any, *, is_output: bool) -> bool:
    """Whether a call returns whatever `store` holds. It does not if it fills that buffer again."""
    parts = list(outputs.leaves(store))
    if any(outputs.is_tensor(part) and part.is_cuda for part in parts):  # no fork can use the GPU
        from ..timing.gpu_timers import is_idle

        return is_idle(lambda: contender.call(first=True), but_for_copies=not is_output)
    if any(map(_outlives_a_fork, parts)):
        return False
    return all(_in_a_fork(partial(_follows, contender, store, each, is_output=is_output)) for each in RUBBISH)


def _was_given(contender: Contender, output: Any) -> bool:
    """Whether it returns an input, a constant or an object of its own, and not something that it made."""
    parts = [leaf for leaf in outputs.leaves(output) if outputs.is_numeric(leaf)] or [output]
    cached = Reach(isolation.caches_of(contender.functions[0]))
    return all(p in contender.reach and p not in cached and id(p) not in contender.written for p in parts)


def _same_object(contender: Contender, first: float, later: float) -> bool:
    slow_once, hits = first > max(SLOW, FASTER * later), _hits(contender)
    if later > AT_ONCE or not (slow_once or hits):
        return False
    output = contender.call(first=True)
    if _is_shared(output):
        return slow_once and later < LOOK_UP and output is contender.call(first=True)
    if not (slow_once or _hits(contender) > hits) or _was_given(contender, output):
        return False
    same = _same_objects(output, contender.call(first=True))
    return same and _gives_back(contender, output, is_output=True)


def _kept_answers(contender: Contender, first: float, later: float) -> Iterator[Any]:
    """Objects that the arm has kept since its first call, and that equal its output."""
    # A slow arm, or one with a setup, is not called again for this: a gate may count its calls.
    if first > max(SLOW, COPIES_FASTER * later) and later < SLOWEST_COPY and not contender.needs_preparing:
        kinds = (list, tuple, dict, set, bytearray)
        kept = [each for each in contender.reach.gained() if type(each) in kinds or outputs.is_numeric(each)]
        output = contender.call(first=True) if kept else None
        yield from (each for each in kept if _alike(each, output))


def suspicion(contender: Contender) -> str | None:
    """Why the arm's timed calls look like look-ups, if they do."""
    is_test = isinstance(contender.arm, Asserted)
    own_clock = contender.first is not None and contender.first.time is not None
    computes = contender.arm.checked or is_test
    if contender.arm.cached or not computes or own_clock or contender.changes_inputs:
        return None
    times = first, later = contender.first_seconds, statistics.median(contender.times)
    if _same_object(contender, *times):
        what = "the same object"
    elif any(_gives_back(contender, kept, is_output=False) for kept in _kept_answers(contender, *times)):
        what = "what it had kept"
    else:
        return None
    once = f"took {quantity(first, 's')} once, and then gave" if first > SLOW else "gave"
    remedy = (
        "Clear it before each call, with `pedantic` and a `setup`."
        if is_test
        else "Clear it in the arm's setup, or declare it with Arm(..., cached=True)."
    )
    seen = f"{contender.name} {once} {what} back in {quantity(later, 's')}"
    return f"{seen}: it looks like a result cache. {remedy}"
