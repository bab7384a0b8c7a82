"""Smoothing: two changes to Q and K that leave attention as it is, and make e4m3's rounding matter less.

A rounding error is proportional to the value rounded. Much of a real model's Q and K is a mean that all
tokens share, so that is taken out first. With q = q′ + q̄ and k = k′ + k̄,

    q·k = q′·k′ + q̄·k′ + q·k̄.

The last term is the same for all of a query's keys, and the softmax ignores it. The second is one number for
each key, its bias, which is kept in 16 bits. This holds for any q̄ and k̄, so a sample of tokens gives them.
Then a Hadamard rotation of each block of 32 channels spreads any one large channel over its block.
"""

import torch
import triton
import triton.language as tl

from ..inputs import interpreting
from .tile import TILE, load_rows, strided

# A KV head has this many means of Q. Query head h of those that share it takes number h mod MEANS.
MEANS = tl.constexpr(8)
EXTRA = 2 * MEANS.value  # bf16 channels that carry the bias: a high and a low part for each mean

OPERAND = tl.constexpr(tl.float32 if interpreting() else tl.bfloat16)  # the interpreter's bf16 dot is wrong


def sample_means(q: torch.Tensor, k: torch.Tensor) -> torch.Tensor:
    """[batch × KV heads, MEANS + 1, 128] in bf16: Q's means, then K's."""
    batch, kv_heads = k.shape[:2]
    means = k.new_empty(batch * kv_heads, MEANS.value + 1, TILE, dtype=torch.bfloat16)
    _sample_means[means.shape[:2]](strided(q), strided(k), means, q.shape[1] // kv_heads, num_warps=8)
    return means


@triton.jit
def _sample_mean(source: tl.tuple, first: tl.tensor, end: tl.tensor) -> tl.tensor:
    """Over 128 tokens of every MEANS-th head from `first`. What is not finite counts as zero."""
    # One from each 128th of the sequence, at uneven steps, which no rotary frequency can keep time with.
    part = tl.arange(0, 128).to(tl.int64)
    rows = (part * 128 + (part * part * 29 + 64) % 128) * source[2] // (128 * 128)
    total = tl.zeros([128], tl.float32)
    for head in range(first, end, MEANS):
        x = load_rows(source, head, rows).to(tl.float32)
        total += tl.sum(tl.where(tl.abs(x) < float("inf"), x / 128, 0.0), 0)
    return total / tl.maximum(tl.cdiv(end - first, MEANS), 1)


@triton.jit(do_not_specialize=["sharing"])
def _sample_means(q: tl.tuple, k: tl.tuple, means: tl.tensor, sharing: int) -> None:
    kv_head, which = tl.program_id(0), tl.program_id(1)
    if which < MEANS:
        mean = _sample_mean(q, kv_head * sharing + which, (kv_head + 1) * sharing)
    else:
        mean = _sample_mean(k, kv_head, kv_head + 1)
    tl.store(_mean_at(means, kv_head, which) + tl.arange(0, 128), mean.to(tl.bfloat16))


@triton.jit
def _mean_at(means: tl.tensor, kv_head: tl.tensor, which: tl.tensor) -> tl.tensor:
    return means + (kv_head.to(tl.int64) * (MEANS + 1) + which) * 128


@triton.jit
def load_mean(means: tl.tensor, kv_head: tl.tensor, which: tl.tensor) -> tl.tensor:
    return tl.load(_mean_at(means, kv_head, which) + tl.arange(0, 128)).to(tl.float32)


@triton.jit
def rotate(x: tl.tensor, SIZE: tl.constexpr) -> tl.tensor:
    """Each 32 channels times a Hadamard matrix of ±SIZE. Q's SIZE times K's must be 1/32."""
    lane = tl.arange(0, 32)
    shared_bits = lane[:, None] & lane[None, :]
    odd = (0x96696996 >> shared_bits.to(tl.uint32)) & 1  # bit n of this is the parity of n
    hadamard = tl.where(odd == 1, -SIZE, SIZE).to(OPERAND)
    return tl.dot(x.to(OPERAND).reshape(x.shape[0] * 4, 32), hadamard).reshape(x.shape[0], 128)


@triton.jit
def query_extra(inverse: tl.tensor, which: tl.tensor) -> tl.tensor:
    """Picks mean `which` from `key_extra`, in units of the rows' scales, of which these are the inverses."""
    return tl.where(tl.arange(0, 2 * MEANS)[None, :] % MEANS == which, inverse[:, None], 0.0).to(tl.bfloat16)


@triton.jit
def key_biases(centred: tl.tensor, means: tl.tensor, kv_head: tl.tensor) -> tl.tensor:
    """[keys, 2 × MEANS]: the biases for all of Q's means, twice over."""
    which = tl.arange(0, 2 * MEANS)[None, :] % MEANS
    q_means = tl.load(_mean_at(means, kv_head, which) + tl.arange(0, 128)[:, None])
    return tl.dot(centred.to(OPERAND), q_means.to(OPERAND))


@triton.jit
def key_extra(biases: tl.tensor) -> tl.tensor:
    """`key_biases` in bf16: rounded, and then what the rounding left out."""
    rest = biases - biases.to(tl.bfloat16).to(tl.float32)
    return tl.where(tl.arange(0, 2 * MEANS)[None, :] < MEANS, biases, rest).to(tl.bfloat16)
