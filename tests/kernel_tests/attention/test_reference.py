import math

import pytest
import torch
from torch.nn.attention.bias import causal_lower_right
from torch.nn.functional import scaled_dot_product_attention as sdpa

from gatebook.builtin.attention import reference
from gatebook.builtin.attention.accuracy import accuracy, output_accuracy
from gatebook.builtin.attention.reference import attention, gradients


@pytest.fixture
def qkv():
    torch.manual_seed(0)
    return [torch.randn(2, heads, n, 16, dtype=torch.float64) for heads, n in ((4, 9), (2, 13), (2, 13))]


@pytest.mark.parametrize("causal", [False, True])
def test_it_agrees_with_pytorch_a_chunk_at_a_time(qkv, causal, monkeypatch):
    monkeypatch.setattr(reference, "_CHUNK_SCORES", 250)
    leaves = [x.clone().requires_grad_() for x in qkv]
    mask = causal_lower_right(9, 13) if causal else None
    expected = sdpa(*leaves, attn_mask=mask, enable_gqa=True)
    torch.testing.assert_close(attention(*qkv, causal=causal), expected)
    do = torch.randn_like(expected)
    torch.testing.assert_close(gradients(do, *qkv, causal=causal), torch.autograd.grad(expected, leaves, do))


def test_lengths_hide_what_lies_past_them(qkv):
    q, k, v = qkv
    expected = attention(q[:1], k[:1, :, :5], v[:1, :, :5], causal=True)
    k[:, :, 5:] = v[:, :, 5:] = math.nan
    out = attention(q, k, v, causal=True, lengths=torch.tensor([5, 0]))
    torch.testing.assert_close(out, torch.cat([expected, torch.zeros_like(expected)]))


def test_rows_keep_their_place_under_the_mask(qkv):
    rows = torch.tensor([7, 2])
    torch.testing.assert_close(
        attention(*qkv, causal=True, rows=rows), attention(*qkv, causal=True)[:, :, rows]
    )


@pytest.mark.parametrize("damage", [0.02, math.nan, math.inf])
def test_one_wrong_element_breaks_the_tolerance(qkv, damage):
    half = [x.half() for x in qkv]
    out = attention(*half, dtype=torch.float64).half()
    assert output_accuracy(out, *half).ok
    out[1, 2, 3, 4] += damage
    assert not output_accuracy(out, *half).ok


def test_an_overflow_in_eager_excuses_nothing():
    exact = torch.ones(3, dtype=torch.float64)
    assert not accuracy(exact + 0.5, exact, torch.full((3,), math.inf).half()).ok
