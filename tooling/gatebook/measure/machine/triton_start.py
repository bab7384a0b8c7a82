"""Triton takes about a second for the first launch in a process. Workers pay it while they load together."""

import torch
import triton
import triton.language as tl


@triton.jit
def _store(place):  # type: ignore[no-untyped-def]
    tl.store(place, 1.0)


def launch_once() -> None:
    _store[(1,)](torch.empty(1, device="cuda"))
