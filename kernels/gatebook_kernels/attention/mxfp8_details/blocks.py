"""The constants of the MXFP8 format, and the shape of its scales."""

from collections.abc import Sequence

import torch

BLOCK = 32
E4M3 = torch.float8_e4m3fn
E4M3_MAX = 448.0  # 1.75 × 2⁸
NAN_SCALE = 255
FLOAT_DTYPES = (torch.bfloat16, torch.float16, torch.float32)

# Added to the fp32 bits of a block's largest magnitude before its exponent is read. For "ceil" it carries
# exactly when the significand is over 1.75, that is, when the specification's scale would saturate.
CARRIES = {"ceil": 0x1FFFFF, "floor": 0}


def scales_shape(shape: Sequence[int], dim: int) -> list[int]:
    blocks = list(shape)
    blocks[dim] = -(-blocks[dim] // BLOCK)
    return blocks
