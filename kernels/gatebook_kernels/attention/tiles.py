"""The order in which the kernels take their tiles, and which keys a request has."""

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


@triton.jit
def key_span(
    Ranges: tl.tensor, request: tl.tensor, kv_len: tl.tensor, lead: tl.tensor, COLUMNS: tl.constexpr
) -> tl.tuple:
    """A request's first key and its number of keys, and `lead` counted from that first key.

    Query i sees keys up to i + lead. A row of `Ranges` is, by its number of COLUMNS: nothing; (end);
    (start, end); or (start, end, lead). Starts and ends are clamped to the keys that there are.
    """
    start, end = kv_len * 0, kv_len
    if COLUMNS > 0:
        row = Ranges + request * COLUMNS
        end = tl.minimum(tl.maximum(tl.load(row + min(COLUMNS - 1, 1)).to(tl.int64), 0), kv_len).to(tl.int32)
    if COLUMNS > 1:
        start = tl.minimum(tl.maximum(tl.load(row).to(tl.int64), 0), end).to(tl.int32)
    if COLUMNS > 2:
        lead = tl.load(row + 2).to(tl.int32)
    return start, end - start, lead - start
