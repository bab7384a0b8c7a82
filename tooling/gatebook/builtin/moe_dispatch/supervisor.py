"""The process that imports torch once, forks the ranks of a local run, and watches them.

It reads its orders from stdin and leaves the outcome in a file. When stdin closes, whoever asked is gone.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import time
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist

from .rank import Rank, Work
from .watch import PULSE_SECONDS, RankFailure, RankWatch

# When one rank fails its peers' collectives break too; their complaints wait this long for the cause.
GRACE_SECONDS = 2.0


def _serve(
    pipe: Connection, work: Work, folder: Path, rank: int, size: int, device: str, limit: float
) -> None:
    supervisor = os.getppid()
    torch.set_num_threads(1)
    # A file, because torch's TCP store listens on every interface.
    store = dist.FileStore(str(folder / "store"), size)
    place = torch.device("cuda", rank) if device == "cuda" else torch.device("cpu")
    worker = Rank(work, store, rank, size, place, limit)
    worker.start()
    while os.getppid() == supervisor:
        alive, pulse = worker.is_alive(), worker.progress.pulse()
        pipe.send((pulse, worker.error, not alive and worker.error is None, None if alive else worker.result))
        if alive:
            worker.join(PULSE_SECONDS)
        else:
            time.sleep(PULSE_SECONDS)
    os._exit(1)


def _death(rank: int, process: BaseProcess) -> RankFailure:
    process.join()
    code = process.exitcode or 0
    cause = f"signal {-code} ({signal.strsignal(-code)})" if code < 0 else f"exit code {code}"
    return RankFailure(f"rank {rank} died with {cause}")


def _collect(processes: list[BaseProcess], pipes: list[Connection], limit: float) -> list[Any]:
    watch = RankWatch(len(pipes), limit, time.monotonic())
    results: dict[int, Any] = {}
    complaint: tuple[float, str] | None = None
    while len(results) < len(pipes):
        ready = wait([sys.stdin.fileno(), *pipes], PULSE_SECONDS)
        if sys.stdin.fileno() in ready:
            raise SystemExit(1)
        now = time.monotonic()
        for rank, pipe in enumerate(pipes):
            if pipe not in ready:
                continue
            try:
                pulse, error, done, result = pipe.recv()
            except (EOFError, OSError):
                raise _death(rank, processes[rank]) from None
            watch.hear(rank, pulse, now)
            if done:
                results[rank] = result
            elif error and not pulse.waiting:
                raise RankFailure(f"rank {rank} raised {error}")
            elif error:
                complaint = complaint or (now, f"rank {rank} failed in a collective: {error}")
        watch.check(now)
        if complaint and now - complaint[0] > GRACE_SECONDS:
            raise RankFailure(complaint[1])
    return [results[rank] for rank in range(len(pipes))]


def main() -> None:
    work, folder, size, device, limit = pickle.load(sys.stdin.buffer)
    forking = multiprocessing.get_context("fork")
    processes: list[BaseProcess] = []
    pipes: list[Connection] = []
    outcome: list[Any] | RankFailure
    try:
        for rank in range(size):
            reader, writer = forking.Pipe(duplex=False)
            process = forking.Process(target=_serve, args=(writer, work, folder, rank, size, device, limit))
            process.start()
            writer.close()  # the rank holds the only one, so its death reads as the end of the pipe
            processes.append(process)
            pipes.append(reader)
        outcome = _collect(processes, pipes, limit)
    except RankFailure as failure:
        outcome = failure
    finally:
        for started in processes:
            started.kill()
        for started in processes:
            started.join()
    (folder / "outcome").write_bytes(pickle.dumps(outcome))


if __name__ == "__main__":
    main()
