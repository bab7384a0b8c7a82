"""What every kernel shares: the order of tiles, which keys a query sees, soft caps and sinks."""

from typing import NamedTuple

import triton
import triton.language as tl

from .inputs import LOG2_E

# Where a row's running maximum starts. Finite, so that a row with no keys yet never computes inf - inf.
LOWEST = tl.constexpr(-3e38)
_LOG2_E = tl.constexpr(LOG2_E)


class Band(NamedTuple):
    """One request's mask. Query i sees, of the keys from `start` to before `end`, `window` up to i + `lead`.

    Packed sequences narrow that further. Both ends of what a query sees only ever rise with i, so the first
    and last rows of a tile say which blocks it can skip, and which need no mask.
    """

    start: tl.tensor
    end: tl.tensor
    lead: tl.tensor
    window: tl.tensor
    kv_len: tl.tensor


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
def request_band(Ranges: tl.tensor, request: tl.tensor, whole: Band, COLUMNS: tl.constexpr) -> Band:
    """`whole`, cut down by the request's row of `Ranges`. Starts and ends are clamped to the keys.

    A row is, by its number of COLUMNS: nothing; (end), which moves the diagonal too; (start, end); or
    (start, end, lead).
    """
    start, end, lead = whole.start, whole.end, whole.lead
    if COLUMNS > 0:
        row = Ranges + request * COLUMNS
        end = tl.minimum(tl.maximum(tl.load(row + min(COLUMNS - 1, 1)).to(tl.int64), 0), end).to(tl.int32)
    if COLUMNS == 1:
        lead += end - whole.end
    if COLUMNS > 1:
        start = tl.minimum(tl.maximum(tl.load(row).to(tl.int64), 0), end).to(tl.int32)
    if COLUMNS > 2:
        lead = tl.load(row + 2).to(tl.int32)
    return Band(start, end, lead, whole.window, whole.kv_len)


@triton.jit
def whole_band(kv_len: tl.tensor, lead: tl.tensor, window: tl.tensor) -> Band:
    return Band(kv_len * 0, kv_len, lead, window, kv_len)


@triton.jit
def keys_seen(queries: tl.tensor, band: Band, Spans: tl.tensor | None) -> tl.tuple:
    """The first key that each query sees, and the one after its last. One that sees none has end <= first."""
    diagonal = queries + band.lead + 1
    first, end = tl.maximum(diagonal - band.window, band.start), tl.minimum(diagonal, band.end)
    return _within_sequence(queries, first, end, band, Spans)


@triton.jit
def queries_seeing(keys: tl.tensor, band: Band, Spans: tl.tensor | None) -> tl.tuple:
    """`keys_seen` the other way round, for keys before `band.end`. The end may lie past the last query."""
    diagonal = keys - band.lead
    return _within_sequence(keys, tl.maximum(diagonal, 0), diagonal + band.window, band, Spans)


@triton.jit
def _within_sequence(
    tokens: tl.tensor, first: tl.tensor, end: tl.tensor, band: Band, Spans: tl.tensor | None
) -> tl.tuple:
    if Spans is not None:
        span = Spans + 2 * tl.minimum(tokens, band.kv_len - 1)
        first, end = tl.maximum(first, tl.load(span)), tl.minimum(end, tl.load(span + 1))
    return first, end


@triton.jit
def capped(scores: tl.tensor, squeeze: tl.tensor, CAPPED: tl.constexpr) -> tl.tensor:
    """tanh(squeeze × scores) if CAPPED. Spelled out, since the interpreter has no tanh."""
    if CAPPED:
        x = scores * squeeze
        small = tl.minimum(x * x, 1.0)
        # Near zero the quotient cancels, and a large cap would magnify that.
        series = x * (1 + small * (small * (2 / 15) - 1 / 3))
        scores = tl.where(small < 0.01, series, 1 - 2 / (1 + tl.exp2(tl.minimum(x, 20.0) * (2 * _LOG2_E))))
    return scores


@triton.jit
def with_sinks(total: tl.tensor, top: tl.tensor, Sinks: tl.tensor | None, heads: tl.tensor) -> tl.tensor:
    """Rows' sums of weights, and their heads' sinks. A sum that overflows rightly makes its row zeros."""
    if Sinks is not None:
        total += tl.exp2(tl.load(Sinks + heads).to(tl.float32) * _LOG2_E - top)
    return total
