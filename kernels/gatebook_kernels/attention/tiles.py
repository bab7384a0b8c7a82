"""The order in which both forward kernels take their query tiles."""

import triton
import triton.language as tl

# Where a row's running maximum starts. Finite, so that a row with no keys yet never computes inf - inf.
LOWEST = tl.constexpr(-3e38)


@triton.jit
def locate_tile(ticket: tl.tensor, heads: tl.tensor, tiles: tl.tensor, group: tl.tensor) -> tl.tuple:
    """The head and query tile of the `ticket`-th piece of work: by group, then last tile first, then by head.

    Under a causal mask the last tile is the longest. Where `group` does not divide `heads`, the short group
    goes first, so that the launch ends on a full one, which has enough short tiles to even out the finish.
    """
    missing = (group - heads % group) % group
    end = ((ticket // tiles + missing) // group + 1) * group - missing
    start = tl.maximum(end - group, 0)
    within = ticket - start * tiles
    return start + within % (end - start), tiles - 1 - within // (end - start)
