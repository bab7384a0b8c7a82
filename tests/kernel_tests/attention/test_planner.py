import pytest
import torch
import triton
import triton.language as tl
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.attention.device import Chip
from gatebook_kernels.attention.planner import (
    MIB,
    heads_per_group,
    heads_per_tile,
    key_splits,
    last_level_cache_bytes,
    usable_cache_bytes,
)
from gatebook_kernels.attention.tiles import locate_tile

H100 = Chip("sm_90", "NVIDIA H100 80GB HBM3", 132, 50 * MIB)
XTX = Chip("gfx1100", "Radeon RX 7900 XTX", 48, 6 * MIB)


@pytest.mark.parametrize(
    ("chip", "mib"),
    [
        (H100, 50),
        (XTX, 96),
        (Chip("gfx1100", "Radeon RX 7900 XT", 42, 6 * MIB), 80),
        (Chip("gfx1100", "AMD Radeon Graphics", 48, 6 * MIB), 96),
        (Chip("gfx90a", "AMD Instinct MI210", 104, 8 * MIB), 8),
    ],
)
def test_the_last_level_is_the_infinity_cache_where_there_is_one(chip, mib):
    assert last_level_cache_bytes(chip) == mib * MIB


@pytest.mark.parametrize(
    ("chip", "heads", "sharing", "length", "expected"),
    [
        (H100, 128, 1, 16384, 2),
        (H100, 128, 4, 16384, 8),
        (H100, 8, 1, 2048, 8),
        (H100, 32, 1, 2**20, 1),
        (H100, 32, 8, 2**20, 8),
        (XTX, 40, 1, 17160, 11),
    ],
)
def test_group_sizes(chip, heads, sharing, length, expected):
    facts = {"kv_head_bytes": 2 * length * 128 * 2, "cache_bytes": usable_cache_bytes(chip)}
    assert heads_per_group(heads=heads, sharing=sharing, **facts) == expected


@given(st.integers(1, 64), st.integers(1, 8), st.integers(1, 1000), st.integers(0, 20000))
def test_a_group_is_the_most_whole_kv_heads_that_fit(kv_heads, sharing, head_bytes, cache):
    group = heads_per_group(
        heads=kv_heads * sharing, sharing=sharing, kv_head_bytes=head_bytes, cache_bytes=cache
    )
    fitting = [n for n in range(1, kv_heads + 1) if n * head_bytes <= cache]
    assert group == max(fitting, default=1) * sharing


def test_nonsense_is_refused():
    with pytest.raises(ValueError, match="must be positive"):
        heads_per_group(heads=4, sharing=1, kv_head_bytes=0, cache_bytes=MIB)


@triton.jit
def write_order(Order, heads, tiles, group):
    tickets = tl.arange(0, 64)
    head, tile = locate_tile(tickets, heads, tiles, group)
    tl.store(Order + 2 * tickets, head, tickets < heads * tiles)
    tl.store(Order + 2 * tickets + 1, tile, tickets < heads * tiles)


@pytest.mark.parametrize(
    ("group", "groups"),
    [(2, [[0], [1, 2], [3, 4]]), (3, [[0, 1], [2, 3, 4]]), (5, [range(5)]), (9, [range(5)])],
)
def test_tiles_go_by_group_then_longest_first_and_the_short_group_leads(group, groups):
    order = torch.zeros(5 * 3, 2, dtype=torch.int32, device="cuda" if torch.cuda.is_available() else "cpu")
    write_order[(1,)](order, 5, 3, group)
    assert order.tolist() == [[head, tile] for heads in groups for tile in (2, 1, 0) for head in heads]


@pytest.mark.parametrize(
    ("sharing", "q_len", "fold"), [(4, 32, 4), (4, 64, 2), (32, 5, 8), (7, 32, 1), (4, 2500, 1), (1, 5, 1)]
)
def test_heads_share_a_tile_only_where_that_saves_many(sharing, q_len, fold):
    assert heads_per_tile(sharing=sharing, q_len=q_len) == fold


@pytest.mark.parametrize(
    ("tiles", "kv_heads", "blocks", "splits"),
    [(64, 8, 64, 2), (8, 8, 256, 16), (1, 1, 64, 32), (67, 8, 64, 1), (64, 8, 8, 1), (64, 64, 64, 1)],
)
def test_keys_are_split_only_where_processors_and_memory_would_idle_for_long(tiles, kv_heads, blocks, splits):
    assert key_splits(tiles=tiles, kv_shape=(1, kv_heads, blocks * 128, 128), processors=132) == splits


@pytest.mark.parametrize(("board", "splits"), [("NVIDIA H100 80GB HBM3", 1), ("NVIDIA H200", 2)])
def test_faster_memory_takes_more_programs_to_fill(board, splits):
    assert key_splits(tiles=64, kv_shape=(8, 8, 8192, 128), processors=132, board=board) == splits
