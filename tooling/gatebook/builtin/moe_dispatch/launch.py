"""Runs one function on every rank: ranks of its own on this machine, or those that torchrun started."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
import torch.distributed as dist

from .rank import Rank, Work
from .watch import PULSE_SECONDS, Pulse, RankFailure, RankWatch

_LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"
_LOCAL_ENVIRONMENT = {
    "GLOO_SOCKET_IFNAME": _LOOPBACK,
    "NCCL_SOCKET_IFNAME": _LOOPBACK,
    "NCCL_IB_DISABLE": "1",
    "NCCL_RAS_ENABLE": "0",
    "OMP_NUM_THREADS": "1",
}
# How long the supervisor has to reap its ranks after an interrupt, before all are killed at once.
_WIND_DOWN_SECONDS = 3.0


def torchrun_place() -> tuple[int, int] | None:
    """This process's rank and the number of ranks, if torchrun or a launcher like it started it."""
    if not all(name in os.environ for name in ("RANK", "WORLD_SIZE", "MASTER_ADDR", "MASTER_PORT")):
        return None
    return int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])


def run_locally(work: Work, *, ranks: int, device: str, limit: float) -> list[Any]:
    """Each rank's result of `work`, which must pickle. Raises `RankFailure`; no process outlives the call."""
    with TemporaryDirectory(prefix="gatebook-ranks-") as name:
        folder = Path(name)
        orders = pickle.dumps((work, folder, ranks, device, limit))
        supervisor = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.supervisor"],
            stdin=subprocess.PIPE,
            stdout=2,  # the caller's stdout may be promised to JSON
            env={**os.environ, **_LOCAL_ENVIRONMENT, "PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
        assert supervisor.stdin is not None
        try:
            with suppress(BrokenPipeError):
                supervisor.stdin.write(orders)
                supervisor.stdin.flush()
            supervisor.wait()
        finally:
            with suppress(BrokenPipeError):
                supervisor.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                supervisor.wait(_WIND_DOWN_SECONDS)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(supervisor.pid, signal.SIGKILL)
            supervisor.wait()
        if not (folder / "outcome").exists():
            raise RankFailure(f"the process that starts the ranks ended with code {supervisor.returncode}")
        outcome = pickle.loads((folder / "outcome").read_bytes())
    if isinstance(outcome, RankFailure):
        raise outcome
    return outcome


def run_under_torchrun(work: Work, *, device: str, limit: float) -> list[Any]:
    """As `run_locally`, with this process as one of the ranks. Each rank watches all the others."""
    store, rank, size = next(dist.rendezvous("env://", timeout=timedelta(seconds=3 * limit)))
    # torchrun's store outlives a restart, and with it the keys of the attempt before.
    store = dist.PrefixStore(f"gatebook/{os.environ.get('TORCHELASTIC_RESTART_COUNT', 0)}", store)
    place = torch.device(f"cuda:{os.environ.get('LOCAL_RANK', 0)}" if device == "cuda" else device)
    # A connection of its own: a store serves one call at a time, and joining the group blocks in one.
    own_store = store.clone()  # type: ignore[attr-defined]
    worker = Rank(lambda group: group.gather(work(group)), own_store, rank, size, place, limit)
    watch = RankWatch(size, limit, time.monotonic())
    worker.start()
    while worker.is_alive() or worker.error:
        try:
            _exchange_pulses(store, worker, watch)
        except dist.DistError:
            # The first node takes the store with it, whether it failed or merely finished first.
            worker.join(limit)
            if worker.is_alive() or worker.error:
                raise RankFailure(f"rank {rank} lost contact with the node of rank 0") from None
        if worker.error:
            time.sleep(PULSE_SECONDS)
        worker.join(PULSE_SECONDS)
    return worker.result


def _exchange_pulses(store: dist.Store, worker: Rank, watch: RankWatch) -> None:
    group = worker.group
    error, own = worker.error, worker.progress.pulse()
    store.set(f"pulse/{group.rank}", json.dumps(own))
    if error and not own.waiting:
        store.compare_set("failure", "", f"rank {group.rank} raised {error}")
    if store.check(["failure"]):
        raise RankFailure(store.get("failure").decode())
    now = time.monotonic()
    for rank in range(group.size):
        if store.check([f"pulse/{rank}"]):
            watch.hear(rank, Pulse(*json.loads(store.get(f"pulse/{rank}"))), now)
    try:
        watch.check(now)
    except RankFailure as failure:
        # Said once for all, which also ends a hung rank on a node where nothing else would.
        detail = f" (rank {group.rank} saw {error})" if error else ""
        raise RankFailure(store.compare_set("failure", "", f"{failure}{detail}").decode()) from None
