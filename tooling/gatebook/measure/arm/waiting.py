"""Results that are not ready when the call returns: awaitables, JAX arrays and CUDA work."""

import atexit
import inspect
import os
import sys
from collections.abc import Awaitable
from functools import cache
from typing import TYPE_CHECKING, Any

from .outputs import leaves

if TYPE_CHECKING:
    import asyncio


@cache
def _loop(process: int) -> "asyncio.AbstractEventLoop":
    """One loop for the life of a process, so that an arm's connections and tasks last between calls."""
    import asyncio

    loop = asyncio.new_event_loop()
    atexit.register(lambda: os.getpid() != process or loop.is_running() or loop.close())
    return loop


def awaited(result: Any) -> Any:
    """What an awaitable gives. Anything else is returned as it is."""
    return _run(result) if inspect.isawaitable(result) else result


def _run(awaitable: Awaitable[Any]) -> Any:
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    loop = _loop(os.getpid())
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:  # a notebook's own loop holds this thread
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(loop.run_until_complete, awaitable).result()
    return loop.run_until_complete(awaitable)


def lazy_parts(output: Any) -> list[Any]:
    """The arrays in an output that may still be being computed."""
    if jax := sys.modules.get("jax"):  # it knows the containers that libraries register with it
        output = jax.tree_util.tree_leaves(list(leaves(output)))
    return [leaf for leaf in leaves(output) if hasattr(type(leaf), "block_until_ready")]


def block(output: Any) -> None:
    for part in [output] if hasattr(type(output), "block_until_ready") else lazy_parts(output):
        part.block_until_ready()


def cuda_in_use() -> bool:
    torch = sys.modules.get("torch")
    return bool(torch and torch.cuda.is_initialized())
