"""Counting FLOPs, PyTorch's kernels as peers, and Triton's interpreter."""

import math
import os
import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from gatebook import Unsupported

if TYPE_CHECKING:
    from torch import Tensor

BACKWARD_WORK = 2.5  # five products to the forward pass's two


def forward_flops(q_shape: Sequence[int], keys: int, causal: bool) -> float:
    """Two products, less the half of the last square of scores that a causal mask hides."""
    return 4 * math.prod(q_shape) * (keys - (q_shape[2] / 2 if causal else 0))


def sdpa(
    backend: Literal["cudnn", "flash"], q: "Tensor", k: "Tensor", v: "Tensor", **options: Any
) -> "Tensor":
    """PyTorch's attention on that backend and no other. Choosing it costs microseconds of host time."""
    from torch.nn.attention import SDPBackend, sdpa_kernel
    from torch.nn.functional import scaled_dot_product_attention

    chosen = {"cudnn": SDPBackend.CUDNN_ATTENTION, "flash": SDPBackend.FLASH_ATTENTION}[backend]
    with sdpa_kernel(chosen), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a refusal comes with a warning from every other backend
        try:
            return scaled_dot_product_attention(q, k, v, enable_gqa=q.shape[1] != k.shape[1], **options)
        except RuntimeError as error:
            if not any(words in str(error) for words in ("No available kernel", "No viable backend")):
                raise
            raise Unsupported(f"PyTorch's {backend} attention does not take these inputs here") from None


def use_interpreter() -> None:
    """Make Triton run kernels on CPU tensors. Call it before anything imports Triton."""
    from gatebook_kernels.attention.inputs import imported_for_compiling

    if imported_for_compiling():
        raise RuntimeError(
            "Triton was imported before its interpreter was switched on; set TRITON_INTERPRET=1"
        )
    os.environ["TRITON_INTERPRET"] = "1"
