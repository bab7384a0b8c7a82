"""Head grouping: run together only as many heads as keep their K and V in the last-level cache.

Every query tile of a head reads that head's K and V. Tiles are dealt out a group of heads at a time, and
within a group longest first. A larger group balances causal tiles better, until it overflows the cache.
"""

from collections.abc import Sequence
from math import ceil

from .device import Chip

MIB = 2**20
TILE_ROWS = 128
# Unsplit, 56 KV heads of size 128 are read as fast as an H100's memory goes.
_FILLS_THE_BUS = 56 * 128
_FASTER_BUS = {"H200": 4.8 / 3.35}  # TB/s, against the H100's
_LONG_ROWS = 2048  # keys: on an H200, tiles of 128 and of 192 rows tie there
_WORTH_A_MERGE = 8  # blocks of keys, about 10 µs: the merge is another launch, which costs the host too

# Drivers report L2, but these chips have an Infinity Cache behind it. Cut-down boards of one chip have less,
# so a board's name is tried before its architecture.
_BY_BOARD = {"7900 XTX": 96, "7900 XT": 80, "7900 GRE": 64, "7900M": 64, "W7800": 64, "7700 XT": 48}
_BY_ARCHITECTURE = {
    "gfx942": 256,
    "gfx950": 256,
    "gfx1030": 128,
    "gfx1100": 96,
    "gfx1101": 64,
    "gfx1102": 32,
    "gfx1200": 32,
    "gfx1201": 64,
}

# An L2 also carries the queries and outputs, and NVIDIA's holds a line in both its halves. On an H200, larger
# groups than this were slower on short sequences. AMD's own rule for an Infinity Cache is to fill it.
_USABLE_L2 = 1 / 3


def last_level_cache_bytes(chip: Chip) -> int:
    if chip.architecture not in _BY_ARCHITECTURE:
        return chip.l2_bytes
    boards = (size for board, size in _BY_BOARD.items() if board in chip.name)
    return next(boards, _BY_ARCHITECTURE[chip.architecture]) * MIB


def usable_cache_bytes(chip: Chip) -> int:
    """How much of the last-level cache a group's K and V may take."""
    share = 1 if chip.architecture in _BY_ARCHITECTURE else _USABLE_L2
    return int(last_level_cache_bytes(chip) * share)


def heads_per_group(*, heads: int, sharing: int, kv_head_bytes: int, cache_bytes: int) -> int:
    """How many query heads to schedule together.

    `heads` counts query heads over the whole batch; each run of `sharing` of them reads one KV head, whose
    K and V take `kv_head_bytes`. A head larger than the cache runs alone, or with those that share it.
    """
    if min(heads, sharing, kv_head_bytes) < 1 or cache_bytes < 0:
        raise ValueError(
            "heads, sharing and kv_head_bytes must be positive and cache_bytes not negative, not "
            f"{heads}, {sharing}, {kv_head_bytes} and {cache_bytes}"
        )
    kv_heads = max(1, cache_bytes // kv_head_bytes)
    return min(heads, kv_heads * sharing)


def heads_per_tile(*, sharing: int, q_len: int) -> int:
    """How many query heads of one KV head share a Hopper tile, so that few queries still fill its rows.

    TMA wants a power of two, and 8 rows of each head for each warpgroup. Each choice is another compiled
    kernel, so one is taken only where it saves a fifth of the tiles.
    """

    def tiles_a_head(fold: int) -> float:
        return ceil(q_len * fold / TILE_ROWS) / fold

    best = min((fold for fold in (1, 2, 4, 8) if sharing % fold == 0), key=tiles_a_head)
    return best if tiles_a_head(best) <= 0.8 * tiles_a_head(1) else 1


def consumers_per_tile(*, size: int, q_len: int, heads: int, seen: int, processors: int) -> int:
    """How many warpgroups of 64 rows share a Hopper tile, if a query sees `seen` keys on average.

    At head size 64 the softmax takes as long as the products, and a third warpgroup fills the pauses. Taller
    tiles waste more on the diagonal and at the end, so they pay only on long, plentiful rows.
    """
    plenty = q_len >= _LONG_ROWS and heads * q_len >= 4 * 192 * processors
    return 3 if size == 64 and seen > _LONG_ROWS and plenty else 2


def key_splits(*, tiles: int, kv_shape: Sequence[int], processors: int, board: str = "") -> int:
    """How many programs share each Hopper tile's keys, so that few tiles still fill the chip."""
    batch, kv_heads, keys, size = kv_shape
    bus = next((ratio for name, ratio in _FASTER_BUS.items() if name in board), 1)
    if batch * kv_heads * size >= _FILLS_THE_BUS * bus:
        return 1
    blocks = ceil(keys / 128)
    splits = max(1, min(processors // tiles, blocks // 2))
    return splits if blocks - ceil(blocks / splits) >= _WORTH_A_MERGE else 1
