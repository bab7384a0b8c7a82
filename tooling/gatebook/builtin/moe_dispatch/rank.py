"""One rank: its work runs in a thread, so that the main thread can still report and give up."""

import traceback
from collections.abc import Callable
from datetime import timedelta
from threading import Thread
from typing import Any

import torch
import torch.distributed as dist

from gatebook_kernels.moe.group import Group

from .watch import Progress

Work = Callable[[Group], Any]


class Rank(Thread):
    """Joins the process group and calls `work`. Ends with `result`, or with `error` set."""

    def __init__(
        self, work: Work, store: dist.Store, rank: int, size: int, device: torch.device, limit: float
    ) -> None:
        super().__init__(daemon=True)
        self.progress = Progress()
        self.group = Group(rank, size, device, self.progress.waiting)
        self.result: Any = None
        self.error: str | None = None
        self._work, self._store, self._limit = work, store, limit

    def run(self) -> None:
        try:
            self._join_group()
            self.result = self._work(self.group)
            # A rank that left early would reset connections that the others still read from.
            self.group.barrier()
            dist.destroy_process_group()
            self.progress.finish()
        except Exception as error:
            self.error = "".join(traceback.format_exception_only(error)).strip()

    def _join_group(self) -> None:
        group = self.group
        on_gpu = group.device.type == "cuda"
        if on_gpu:
            torch.cuda.set_device(group.device)
        with group.waiting():
            dist.init_process_group(
                "nccl" if on_gpu else "gloo",
                store=self._store,
                rank=group.rank,
                world_size=group.size,
                # Later than the watch, which can say whose fault it is.
                timeout=timedelta(seconds=3 * self._limit),
                device_id=group.device if on_gpu else None,
            )
