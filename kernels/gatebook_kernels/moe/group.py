"""A rank's view of its process group: collectives that count their own bytes and can be watched."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

import torch
import torch.distributed as dist


@dataclass(frozen=True)
class Counted:
    """The sizes of the buffers that one all-to-all was really given, on one rank."""

    sent: int
    left: int  # the part of `sent` addressed to other ranks
    received: int


@dataclass(frozen=True)
class Group:
    rank: int
    size: int
    device: torch.device
    waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # entered for each collective
    handle: dist.ProcessGroup | None = None  # None is the whole world

    def all_to_all(
        self,
        rows: torch.Tensor,
        send_counts: Sequence[int],
        receive_counts: Sequence[int],
        into: torch.Tensor | None = None,
    ) -> tuple[torch.Tensor, Counted]:
        """Send rank r the next `send_counts[r]` of `rows`; returns the rows received, in rank order."""
        if into is None:
            into = rows.new_empty(sum(receive_counts), *rows.shape[1:])
        with self._collective():
            dist.all_to_all_single(into, rows, list(receive_counts), list(send_counts), group=self.handle)
        kept = rows.narrow(0, sum(send_counts[: self.rank]), send_counts[self.rank])
        return into, Counted(sent=rows.nbytes, left=rows.nbytes - kept.nbytes, received=into.nbytes)

    def barrier(self) -> None:
        with self._collective():
            dist.barrier(self.handle)

    def subgroup(self, members: Sequence[int]) -> "Group | None":
        """The group of `members`, or None on the other ranks. Every rank of the world must call this."""
        with self._collective():
            handle = dist.new_group(sorted(members))
        if self.rank not in members:
            return None
        return Group(sorted(members).index(self.rank), len(members), self.device, self.waiting, handle)

    def gather(self, value: object) -> list:
        """Every rank's `value`, on every rank."""
        values = [None] * self.size
        with self._collective():
            dist.all_gather_object(values, value, self.handle)
        return values

    @contextmanager
    def _collective(self) -> Iterator[None]:
        with self.waiting():
            yield
            # NCCL returns once the work is queued, which would hide both its time and a missing peer.
            if self.device.type == "cuda":
                torch.cuda.synchronize(self.device)
