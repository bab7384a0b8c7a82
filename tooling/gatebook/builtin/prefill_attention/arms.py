"""The arms of `prefill-attention`. Each is first an attention function of q, k and v."""

import os
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from gatebook import Arm, Metric

from ..attention.shared import sdpa
from .work import Work

if TYPE_CHECKING:
    from torch import Tensor

Attend = Callable[["Tensor", "Tensor", "Tensor"], "Tensor"]


def peers(work: Work, *, with_flex: bool) -> dict[str, Attend]:
    found: dict[str, Attend] = {
        "cudnn": partial(sdpa, "cudnn", is_causal=work.causal),
        "flash": partial(sdpa, "flash", is_causal=work.causal),
    }
    if with_flex:
        found["flex"] = _flex(work)
    if flash3_function():
        found["flash3"] = partial(_flash3, causal=work.causal)
    return found


def forward_arms(work: Work, others: dict[str, Attend]) -> dict[str, Arm]:
    from gatebook_kernels.attention import prefill
    from gatebook_kernels.attention.prefill_details.forward import forward, variant

    inputs = work.q, work.k, work.v
    arms = {"gatebook": _own(partial(prefill, *inputs, causal=work.causal), variant(work.q), work)}
    if others and variant(work.q) != "portable":
        options: dict[str, Any] = {"causal": work.causal, "scale": work.q.shape[3] ** -0.5}
        arms["portable"] = Arm(lambda: forward(*inputs, kernel="portable", **options)[0], variant="portable")
    return arms | {name: Arm(partial(attend, *inputs)) for name, attend in others.items()}


def backward_arms(work: Work, do: "Tensor", others: dict[str, Attend]) -> dict[str, Arm]:
    from gatebook_kernels.attention import prefill
    from gatebook_kernels.attention.prefill_details.backward import variant

    own = _gradients_of(partial(prefill, causal=work.causal), work, do)
    arms = {"gatebook": _own(own, variant(work.q), work)}
    return arms | {name: Arm(_gradients_of(attend, work, do)) for name, attend in others.items()}


def flash3_function() -> Callable[..., Any] | None:
    try:
        from flash_attn_interface import flash_attn_func
    except ImportError:
        return None
    return flash_attn_func


def _flash3(q: "Tensor", k: "Tensor", v: "Tensor", *, causal: bool) -> "Tensor":
    attend = flash3_function()
    assert attend is not None
    out = attend(*(x.transpose(1, 2) for x in (q, k, v)), causal=causal)
    return (out[0] if isinstance(out, tuple) else out).transpose(1, 2)  # early releases also return the lse


@cache
def _compiled_flex() -> Callable[..., Any]:
    # A pool of compilers would still be starting up, and loading the CPU, while arms are timed.
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")
    import torch
    from torch._dynamo import config as dynamo
    from torch._functorch import config as functorch
    from torch.nn.attention.flex_attention import flex_attention

    dynamo.recompile_limit = 256  # each shape gets its own kernel, which is FlexAttention at its best
    functorch.donated_buffer = False  # or its backward pass could run only once
    return torch.compile(flex_attention, dynamic=False, fullgraph=True)


def _flex(work: Work) -> Attend:
    compiled = _compiled_flex()
    from torch.nn.attention.flex_attention import create_block_mask

    length, device = work.q.shape[2], work.q.device
    mask = create_block_mask(_sees, None, None, length, length, device) if work.causal else None
    return partial(compiled, block_mask=mask)


def _sees(batch: "Tensor", head: "Tensor", query: "Tensor", key: "Tensor") -> "Tensor":
    return key <= query


def _gradients_of(attend: Attend, work: Work, do: "Tensor") -> Callable[[], Any]:
    """The backward pass alone. The forward pass runs once, in the first call, which is never timed."""
    import torch

    leaves = [x.detach().requires_grad_() for x in (work.q, work.k, work.v)]
    output = cache(lambda: attend(*leaves))
    return lambda: torch.autograd.grad(output(), leaves, do, retain_graph=True)


def _own(call: Callable[[], Any], variant: str, work: Work) -> Arm:
    import torch

    if not work.q.is_cuda:
        return Arm(call, variant=f"{variant}, interpreted")
    call()
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    call()
    extra = Metric(torch.cuda.max_memory_allocated() - before, "B")
    return Arm(call, variant=variant, values={"extra_memory": extra})
