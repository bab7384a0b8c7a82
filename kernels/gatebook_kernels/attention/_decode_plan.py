"""How decode divides its work among a GPU's multiprocessors. Pure functions; no Triton, no torch."""

from dataclasses import dataclass

# The merge holds every slice of a head in registers at once.
MAX_SPLITS = 128
# With lengths per request the host cannot know which requests are long, so all are cut at least this fine.
RAGGED_SLICE_KEYS = 4096


@dataclass(frozen=True)
class Tuning:
    """A launch configuration, for problems of up to `max_keys` keys per multiprocessor."""

    max_keys: float
    block_keys: int
    warps: int
    stages: int
    programs_per_processor: int


@dataclass(frozen=True)
class Plan:
    block_rows: int
    block_keys: int
    splits: int
    warps: int
    stages: int
    overlap: bool

    def __str__(self) -> str:
        launch = ", dependent launch" if self.overlap else ""
        return f"{self.splits} splits, {self.block_keys}-key tiles, {self.warps} warps, {self.stages} stages{launch}"


TUNINGS = {
    "sm_90": (
        Tuning(max_keys=128, block_keys=64, warps=4, stages=2, programs_per_processor=1),
        Tuning(max_keys=float("inf"), block_keys=64, warps=4, stages=4, programs_per_processor=2),
    ),
}
# Untuned, and small enough not to spill registers on RDNA3.
PORTABLE = (Tuning(max_keys=float("inf"), block_keys=32, warps=4, stages=2, programs_per_processor=4),)


def _ceil_div(a: int, b: int) -> int:
    return -(-a // b)


def plan_decode(
    *, batch: int, kv_heads: int, group: int, keys: int, ragged: bool, arch: str, processors: int
) -> Plan:
    """Cut each request's keys into just enough slices to occupy every multiprocessor."""
    # Matrix units take 16 rows at least; groups above 32 heads are cut, and read K and V once per cut.
    block_rows = 16 if group <= 16 else 32
    unsplit = batch * kv_heads * _ceil_div(group, block_rows)
    tuning = next(t for t in TUNINGS.get(arch, PORTABLE) if unsplit * keys / processors <= t.max_keys)
    # Rounded down: one program more than fits would run alone in a second wave.
    splits = tuning.programs_per_processor * processors // unsplit
    if ragged:
        splits = max(splits, _ceil_div(keys, RAGGED_SLICE_KEYS))
    return Plan(
        block_rows=block_rows,
        block_keys=tuning.block_keys,
        splits=max(1, min(splits, _ceil_div(keys, tuning.block_keys), MAX_SPLITS)),
        warps=tuning.warps,
        stages=tuning.stages,
        overlap=arch.startswith("sm_") and int(arch.removeprefix("sm_")) >= 90,
    )
