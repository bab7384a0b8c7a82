"""How decode divides its work among a GPU's multiprocessors. Pure functions; no Triton, no torch."""

from dataclasses import dataclass, replace
from math import ceil

# The merge holds every slice of a head in registers at once.
MAX_SPLITS = 128
# A last wave of programs that leaves more of the chip idle than this is worth evening out by splitting...
ENOUGH_OCCUPANCY = 0.85
# ...unless slices get shorter than this, when starting and merging them costs more than the idle time.
MIN_EVENED_SLICE_KEYS = 512
# With lengths per request the host cannot know which requests are long, so all are cut at least this fine.
RAGGED_SLICE_KEYS = 4096
# From here on, fewer and taller tiles save more in loads than they lose in spreading over the chip.
LONG_KEYS = 2048


@dataclass(frozen=True)
class Tuning:
    tile_elements: int  # keys × head size, so that every head size keeps as many bytes in flight
    warps: int
    stages: int
    programs_per_processor: int  # how many it takes to keep enough loads in flight
    most_rows: int


TUNINGS = {"sm_90": Tuning(tile_elements=64 * 128, warps=4, stages=4, programs_per_processor=1, most_rows=64)}
# Untuned, and small enough not to spill registers on RDNA3.
PORTABLE = Tuning(tile_elements=32 * 128, warps=4, stages=2, programs_per_processor=4, most_rows=32)


@dataclass(frozen=True)
class DecodePlan:
    block_rows: int
    block_keys: int
    splits: int
    warps: int
    stages: int
    overlap: bool

    def __str__(self) -> str:
        tiles = f"{self.block_keys}-key tiles, {self.warps} warps, {self.stages} stages"
        if self.splits == 1:
            return f"unsplit, {tiles}"
        return f"{self.splits} splits, {tiles}" + (", dependent launch" if self.overlap else "")


def plan_decode(
    *,
    batch: int,
    kv_heads: int,
    group: int,
    keys: int,
    head_dim: int,
    ragged: bool,
    arch: str,
    processors: int,
) -> DecodePlan:
    """Cut each request's keys into as few slices as keep every multiprocessor busy.

    `group` counts the rows that read one KV head: its query heads times their queries.
    """
    tuning = TUNINGS.get(arch, PORTABLE)
    # Matrix units take 16 rows at least. More than a tile's rows are cut, and read K and V once per cut.
    block_rows = 16 if group <= 16 else tuning.most_rows
    if group > block_rows and arch in TUNINGS:
        # Now products take longer than loads, and a second warpgroup fills the first one's pauses.
        if keys >= LONG_KEYS:
            block_rows, tuning = 2 * block_rows, replace(tuning, warps=8, stages=3)
        else:
            tuning = replace(tuning, stages=3, programs_per_processor=2)
    block_keys = tuning.tile_elements >> (head_dim - 1).bit_length()  # rows are padded to a power of two
    unsplit = batch * kv_heads * ceil(group / block_rows)
    splits = _even_splits(unsplit, tuning.programs_per_processor * processors, keys)
    if ragged:
        splits = max(splits, ceil(keys / RAGGED_SLICE_KEYS))
    return DecodePlan(
        block_rows=block_rows,
        block_keys=block_keys,
        splits=min(splits, ceil(keys / max(block_keys, 2 * block_rows)), MAX_SPLITS),
        warps=tuning.warps,
        stages=tuning.stages,
        overlap=arch.startswith("sm_") and int(arch.removeprefix("sm_")) >= 90,
    )


def _even_splits(unsplit: int, wave: int, keys: int) -> int:
    def occupancy(splits: int) -> float:
        waves = unsplit * splits / wave
        return waves / ceil(waves)

    one_wave = max(1, wave // unsplit)
    choices = range(one_wave, max(one_wave, min(keys // MIN_EVENED_SLICE_KEYS, MAX_SPLITS)) + 1)
    return next((n for n in choices if occupancy(n) >= ENOUGH_OCCUPANCY), None) or max(choices, key=occupancy)
