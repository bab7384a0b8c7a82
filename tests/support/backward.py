"""Inputs for the backward kernels that do not depend on the forward kernels being right."""

import torch

from gatebook.builtin.attention import reference
from gatebook.builtin.attention.accuracy import gradient_accuracy
from gatebook_kernels.attention.inputs import LOG2_E

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


def draw(q_len, kv_len, *, batch=1, heads=1, kv_heads=1, size=64, v_size=None, dtype=torch.float16, seed=0):
    """do, q, k and v."""
    generator = torch.Generator(DEVICE).manual_seed(seed)
    queries, keys = (batch, heads, q_len), (batch, kv_heads, kv_len)
    shapes = [(*queries, v_size or size), (*queries, size), (*keys, size), (*keys, v_size or size)]
    return [torch.randn(shape, generator=generator, device=DEVICE).to(dtype) for shape in shapes]


def saved(q, k, v, *, causal, scale):
    """What a forward pass keeps for the backward pass, o and lse, rounded from float64."""
    o = reference.attention(q, k, v, causal=causal, scale=scale, dtype=torch.float64).to(q.dtype)
    scores = q.double() @ k.double().repeat_interleave(q.shape[1] // k.shape[1], 1).mT * scale
    if causal:
        seen = torch.ones_like(scores[0, 0], dtype=torch.bool).tril(k.shape[2] - q.shape[2])
        scores = scores.masked_fill(~seen, float("-inf"))
    lse = scores.logsumexp(-1) * LOG2_E
    return o, lse.masked_fill(lse.isneginf(), float("inf")).float()


def checked_gradients(backward, do, q, k, v, *, causal, scale=None):
    """What `backward` returns, once it has been held to the shared tolerance."""
    options = {"causal": causal, "scale": q.shape[3] ** -0.5 if scale is None else scale}
    grads = backward(do, q, k, v, *saved(q, k, v, **options), **options)
    assert [grad.dtype for grad in grads] == [q.dtype] * 3
    accuracies = gradient_accuracy(grads, do, q, k, v, **options)
    assert all(accuracy.ok for accuracy in accuracies.values()), accuracies
    return grads
