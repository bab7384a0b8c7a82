"""The arms of `prefill-attention`. Each is first an attention function of q, k and v."""

import os
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from gatebook import Arm, Metric, Report

from ..attention.peers import cudnn, fa4
from ..attention.shared import sdpa
from .work import Work

if TYPE_CHECKING:
    from torch import Tensor

Attend = Callable[["Tensor", "Tensor", "Tensor"], "Tensor"]


def contenders(work: Work, peers: tuple[str, ...]) -> dict[str, Attend]:
    """The project's kernel, and then `peers`."""
    from gatebook_kernels.attention import prefill

    known: dict[str, Attend] = {
        "gatebook": partial(prefill, causal=work.causal, **work.options),
        "fa4": partial(fa4, causal=work.causal, **work.options),
        "cudnn": partial(cudnn, causal=work.causal, **work.options),
        "flash": partial(sdpa, "flash", is_causal=work.causal),
        "portable": partial(_portable, causal=work.causal),
    }
    return {name: _flex(work) if name == "flex" else known[name] for name in ("gatebook", *peers)}


def as_arms(calls: dict[str, Any], variant: str, values: dict[str, Metric]) -> dict[str, Arm]:
    """`variant` and `values` are those of the arm `gatebook`."""
    others = {name: Arm(call, peer=name != "portable") for name, call in calls.items() if name != "gatebook"}
    return {"gatebook": Arm(calls["gatebook"], variant=variant, values=values), **others}


def gradients_of(attend: Callable[..., Any], work: Work, do: "Tensor") -> Callable[[], Any]:
    """The backward pass alone. The forward pass runs once, in the first call, which is never timed."""
    import torch

    leaves = [x.detach().requires_grad_() for x in work.inputs]
    sinks = {name: x.detach().requires_grad_() for name, x in work.options.items() if name == "sinks"}
    output = cache(lambda: attend(*leaves, **sinks))
    return lambda: torch.autograd.grad(output(), [*leaves, *sinks.values()], do, retain_graph=True)


def extra_memory(call: Callable[[], Any]) -> Metric:
    import torch

    call()
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    call()
    return Metric(torch.cuda.max_memory_allocated() - before, "B")


def sustained(call: Callable[[], object], heat: float, timed: float) -> Report:
    """Eager calls back to back, timed once the card has settled at its power limit under this arm alone."""
    estimate = min(_seconds_a_call(call, 3) for _ in range(2))
    _seconds_a_call(call, round(heat / estimate) + 1)
    time = _seconds_a_call(call, round(timed / estimate) + 1)
    return Report(call(), time=time)


def _seconds_a_call(call: Callable[[], object], calls: int) -> float:
    import torch

    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    for _ in range(calls):
        call()
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / 1e3 / calls


def _portable(q: "Tensor", k: "Tensor", v: "Tensor", *, causal: bool) -> "Tensor":
    from gatebook_kernels.attention.prefill_details.forward import forward

    return forward(q, k, v, causal=causal, scale=None, kernel="portable")[0]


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
