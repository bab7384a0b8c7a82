from functools import partial

import pytest

from gatebook.builtin.moe_dispatch.launch import run_locally
from gatebook.builtin.moe_dispatch.watch import Pulse, RankFailure, RankWatch
from support.ranks import misbehave, survivors, two_ranks


@pytest.mark.parametrize(
    ("how", "limit", "message"),
    [
        ("die", 120, "^rank 1 died with signal 9"),
        ("raise", 120, "^rank 1 raised MemoryError: no room"),
        ("freeze", 3, "^rank 1 died or froze"),
    ],
)
def test_a_failing_rank_is_named_and_no_process_is_left(tmp_path, how, limit, message):
    work = partial(misbehave, culprit=1, how=how, folder=tmp_path)
    with pytest.raises(RankFailure, match=message):
        run_locally(work, ranks=3, device="cpu", limit=limit)
    assert survivors(tmp_path) == []


def test_under_torchrun_a_hung_rank_ends_both_ranks(tmp_path):
    script = (
        "from functools import partial\n"
        "from gatebook.builtin.moe_dispatch.launch import run_under_torchrun\n"
        "from support.ranks import misbehave\n"
        "run_under_torchrun(partial(misbehave, culprit=1, how='hang', folder='.'), device='cpu', limit=4)\n"
    )
    for code, _, stderr in two_ranks("-c", script, cwd=tmp_path):
        assert code != 0
        assert "rank 1 hung" in stderr
    assert survivors(tmp_path) == []


def watch_for(seconds, pulse_of):
    watch = RankWatch(ranks=3, limit=10, now=0)
    for now in range(1, seconds + 1):
        for rank in range(3):
            watch.hear(rank, pulse_of(rank, now), now)
        watch.check(now)


def test_the_rank_outside_the_collective_is_blamed_and_not_before_the_limit():
    def pulse_of(rank, now):
        return Pulse(now, 4, waiting=False) if rank == 2 else Pulse(now, 5, waiting=True)

    watch_for(11, pulse_of)
    with pytest.raises(RankFailure, match=r"^rank 2 hung"):
        watch_for(12, pulse_of)


def test_a_rank_that_freezes_inside_a_collective_is_blamed():
    with pytest.raises(RankFailure, match=r"^rank 0 died or froze"):
        watch_for(30, lambda rank, now: Pulse(min(now, 5) if rank == 0 else now, 5, waiting=True))


def test_a_deadlock_names_the_rank_furthest_behind():
    with pytest.raises(RankFailure, match=r"furthest behind: rank 1$"):
        watch_for(30, lambda rank, now: Pulse(now, 3 if rank == 1 else 5, waiting=True))


def test_a_long_run_that_makes_progress_is_left_alone_until_it_stops():
    def pulse_of(rank, now):
        return Pulse(now, min(now, 100) // 5 * 2, waiting=False)

    watch_for(110, pulse_of)
    with pytest.raises(RankFailure, match="rank 0 and rank 1 and rank 2 hung"):
        watch_for(111, pulse_of)
