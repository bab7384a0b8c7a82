"""The moe-dispatch gate's options, checked and turned into layers before any process starts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import ceil

from gatebook_kernels.moe.cost import WIRES, Copies, Deployment

SKEWS = {"uniform": 0.0, "skewed": 1.0}
# A copy per rank is projected only on average, so it is counted over many tokens, kept narrow.
SAMPLED_TOKENS, SAMPLED_HIDDEN = 8192, 128
# Tokens a rank. The link is fitted on every other size, both ends included, and judged on those between.
TIMED_TOKENS = {False: (1, 2, 4, 8, 16, 32, 64, 128, 256), True: (1, 2, 4, 8, 16)}
TIMED_ROUNDS = {False: 60, True: 12}


@dataclass(frozen=True)
class CountedCase:
    layer: Deployment
    routing: str
    wire: str

    @property
    def params(self) -> dict[str, int | str]:
        layer = self.layer
        sampled = {"tokens": layer.tokens, "hidden": layer.hidden} if layer.copies == "rank" else {}
        named = {"routing": self.routing, "copies": layer.copies, "wire": self.wire}
        return {"attn_dp": layer.attn_dp, "batch": layer.batch, **named, **sampled}


def default_attn_dp(ranks: int) -> list[int]:
    return [dp for dp in sorted({1, 2, 4, 8, ranks}) if ranks % dp == 0]


def counted_cases(
    base: Deployment,
    attn_dp: Sequence[int],
    batches: Sequence[int],
    routings: Sequence[str],
    copies: Sequence[Copies],
    wires: Sequence[str],
) -> Iterator[CountedCase]:
    """The whole grid in the first wire format; other formats and per-rank copies at the largest DP."""

    def case(routing: str, wire: str, layer: Deployment) -> CountedCase:
        return CountedCase(replace(layer, out=WIRES[wire]), routing, wire)

    widest = replace(base, attn_dp=max(attn_dp), batch=batches[0])
    if "expert" in copies:
        for dp, batch, routing in product(attn_dp, batches, routings):
            yield case(routing, wires[0], replace(base, attn_dp=dp, batch=batch))
        for wire, routing in product(wires[1:], routings):
            yield case(routing, wire, widest)
    if "rank" in copies:
        tokens = ceil(SAMPLED_TOKENS / widest.attn_dp)
        sampled = replace(widest, copies="rank", batch=widest.attn_dp, tokens=tokens, hidden=SAMPLED_HIDDEN)
        for routing in routings:
            yield case(routing, wires[0], sampled)
