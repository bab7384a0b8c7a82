"""Inputs for the MXFP8 tests."""

import torch

from gatebook_kernels.attention import quantize_mx

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
HOPPER = DEVICE == "cuda" and torch.cuda.get_device_capability() == (9, 0)


def normal(q_len, kv_len, heads=1, kv_heads=1, batch=1):
    torch.manual_seed(0)
    shapes = [(heads, q_len), (kv_heads, kv_len), (kv_heads, kv_len)]
    return [torch.randn(batch, *shape, 128, device=DEVICE) for shape in shapes]


def quantized(q, k, v):
    return quantize_mx(q), quantize_mx(k), quantize_mx(v, dim=-2)


def error(result, expected):
    return ((result - expected).norm() / expected.norm()).item()


def awkward_blocks(dtype, *, finite=False):
    """[blocks, 32]: zeros, subnormals, every e4m3 tie, the edge of saturation, any magnitude."""
    generator = torch.Generator().manual_seed(0)
    limits = torch.finfo(dtype)
    grid = torch.arange(127, dtype=torch.uint8).view(torch.float8_e4m3fn).float()
    ties = ((grid[1:] + grid[:-1]) / 2).view(-1, 1) * torch.tensor([1, -1, 1 + 2**-7, 1 - 2**-8])
    ties = torch.cat([ties.view(-1, 28), torch.full((18, 4), 448.0)], 1)
    largest = [
        0,
        limits.tiny * limits.eps,
        limits.tiny / 2,
        limits.tiny,
        447,
        448,
        448.00003,
        450,
        464,
        511,
        512,
    ]
    ramps = torch.tensor([*largest, limits.max])[:, None] * torch.linspace(-1, 1, 32)
    noise = torch.randn(60, 32, generator=generator) * 2.0 ** torch.linspace(-140, 120, 60)[:, None]
    blocks = torch.cat([ties, ramps, noise.clamp(-limits.max, limits.max)]).to(dtype)
    if finite:
        return blocks
    spoilt = torch.ones(4, 32, dtype=dtype)
    spoilt[:, 7] = torch.tensor([torch.nan, -torch.nan, torch.inf, -torch.inf])
    return torch.cat([blocks, spoilt])
