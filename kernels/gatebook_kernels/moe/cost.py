"""What a mixture-of-experts layer should send, and how long that should take. Arithmetic only; no torch."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral, Real
from typing import Literal

# One copy of a token for each of its experts, or one for each rank that holds any of them.
Copies = Literal["expert", "rank"]


def dispatch_bytes(
    *, batch: int, tokens: int, hidden: int, top_k: int, attn_dp: int = 1, bytes_per_element: float = 2
) -> int:
    """The size of the busiest rank's dispatch buffer, with one copy of each token per chosen expert.

    `batch` counts the requests of the whole replica and `tokens` those of one request. Attention data
    parallelism deals out whole requests, so a rank holds ceil(batch / attn_dp) of them.
    `bytes_per_element` may be a fraction, such as 0.5 for FP4; the result is rounded up.
    """
    require_positive(batch=batch, tokens=tokens, hidden=hidden, top_k=top_k, attn_dp=attn_dp)
    size = bytes_per_element
    if isinstance(size, bool) or not isinstance(size, Real) or not 0 < size < math.inf:
        raise ValueError(f"bytes_per_element must be a number above 0, not {size!r}")
    elements = math.prod(map(int, (busiest_batch(batch, attn_dp), tokens, hidden, top_k)))
    return math.ceil(elements * Fraction(str(size)))


def busiest_batch(batch: int, attn_dp: int) -> int:
    return -(-int(batch) // int(attn_dp))  # NumPy's unsigned integers would wrap


def require_positive(**sizes: object) -> None:
    for name, size in sizes.items():
        if isinstance(size, bool) or not isinstance(size, Integral) or int(size) < 1:
            raise ValueError(f"{name} must be a whole number of at least 1, not {size!r}")


@dataclass(frozen=True)
class Wire:
    """How one copy of a token travels."""

    bytes_per_element: int
    scale_block: int | None = None  # elements that share one fp32 scale
    header_bytes: int = 0

    def token_bytes(self, hidden: int) -> int:
        scales = math.ceil(hidden / self.scale_block) if self.scale_block else 0
        return hidden * self.bytes_per_element + 4 * scales + self.header_bytes


WIRES = {"fp32": Wire(4), "bf16": Wire(2), "fp8": Wire(1, scale_block=128)}


@dataclass(frozen=True)
class Deployment:
    """One layer on one replica. Experts are dealt to ranks in equal runs; so are ranks to DP groups."""

    batch: int
    tokens: int
    hidden: int
    top_k: int
    experts: int
    ranks: int
    attn_dp: int = 1
    copies: Copies = "expert"
    out: Wire = WIRES["bf16"]
    back: Wire = WIRES["bf16"]

    def __post_init__(self) -> None:
        sizes = ("batch", "tokens", "hidden", "top_k", "experts", "ranks", "attn_dp")
        require_positive(**{name: getattr(self, name) for name in sizes})
        if self.top_k > self.experts:
            raise ValueError(f"top_k is {self.top_k} but there are {self.experts} experts; lower top_k")
        if self.experts % self.ranks:
            raise ValueError(
                f"{self.experts} experts do not divide among {self.ranks} ranks; "
                f"make experts a multiple of {self.ranks}"
            )
        if self.ranks % self.attn_dp:
            fitting = ", ".join(str(dp) for dp in range(1, self.ranks + 1) if self.ranks % dp == 0)
            raise ValueError(
                f"attn_dp {self.attn_dp} does not divide {self.ranks} ranks; use one of {fitting}"
            )
        if self.copies not in ("expert", "rank"):
            raise ValueError(f"copies must be 'expert' or 'rank', not {self.copies!r}")


@dataclass(frozen=True)
class Projection:
    """One rank's bytes. Exact with a copy per expert; otherwise expected values under uniform routing."""

    dispatch: float  # the buffer it sends from
    combine: float  # the buffer that its results come back into
    leaving: float  # the part of `dispatch` addressed to other ranks; always an expected value


def copies_per_token(deployment: Deployment) -> float:
    experts, top_k, ranks = deployment.experts, deployment.top_k, deployment.ranks
    if deployment.copies == "expert":
        return top_k
    # A rank is missed when all of a token's experts are drawn from those that live elsewhere.
    return ranks * (1 - math.comb(experts - experts // ranks, top_k) / math.comb(experts, top_k))


def project(deployment: Deployment) -> Projection:
    """The traffic of a rank that holds the most requests."""
    tokens = busiest_batch(deployment.batch, deployment.attn_dp) * deployment.tokens
    rows = tokens * copies_per_token(deployment)
    dispatch = rows * deployment.out.token_bytes(deployment.hidden)
    return Projection(
        dispatch=dispatch,
        combine=rows * deployment.back.token_bytes(deployment.hidden),
        leaving=dispatch * (deployment.ranks - 1) / deployment.ranks,
    )


@dataclass(frozen=True)
class Link:
    latency: float  # seconds
    bandwidth: float  # bytes per second, out of one rank

    def seconds(self, leaving_bytes: float) -> float:
        return self.latency + leaving_bytes / self.bandwidth

    @classmethod
    def fit(cls, sizes: Sequence[float], seconds: Sequence[float]) -> "Link":
        """Least squares on relative error; on absolute error the largest size alone would decide."""
        if len(set(sizes)) < 2 or min(seconds) <= 0:
            raise ValueError("fitting a link needs times above 0 at two different sizes or more")
        points = [(size, time, time**-2) for size, time in zip(sizes, seconds, strict=True)]
        total = sum(weight for _, _, weight in points)
        mean_size = sum(weight * size for size, _, weight in points) / total
        mean_time = sum(weight * time for _, time, weight in points) / total
        slope = sum(w * (size - mean_size) * (time - mean_time) for size, time, w in points) / sum(
            w * (size - mean_size) ** 2 for size, _, w in points
        )
        # Noise can tilt the line into a negative bandwidth or latency; then fit the other term alone.
        if slope <= 0:
            return cls(mean_time, math.inf)
        if mean_time < slope * mean_size:
            rates = [size / time for size, time, _ in points]
            return cls(0.0, sum(rate**2 for rate in rates) / sum(rates))
        return cls(mean_time - slope * mean_size, 1 / slope)
