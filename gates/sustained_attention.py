"""`prefill-attention` interleaves single calls, so a card can boost for one arm on the power that another
leaves unused. Here each arm has the card to itself for long enough to meet the power limit."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from pydantic import PositiveFloat

from gatebook import Case, Report, Results, UserError, gate, speedup

HEADS, HEAD_SIZE, TOKENS = 16, 128, 16384
LENGTHS = (4096, 16384)  # shorter calls would end before the host had launched the next


def seconds_a_call(call: Callable[[], object], calls: int) -> float:
    import torch

    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    for _ in range(calls):
        call()
    end.record()
    end.synchronize()
    return start.elapsed_time(end) / 1e3 / calls


def sustained(call: Callable[[], object], heat: float, timed: float) -> Report:
    estimate = min(seconds_a_call(call, 3) for _ in range(2))
    seconds_a_call(call, round(heat / estimate) + 1)
    time = seconds_a_call(call, round(timed / estimate) + 1)
    return Report(call(), time=time)


def findings(results: Results) -> Iterator[str]:
    if ratio := results.speedup("gatebook", over="cudnn"):
        yield (
            f"After {results.options['heat']} s of its own calls back to back, the forward pass of "
            f"`gatebook` is {ratio} as fast as `cudnn`."
        )


@gate(
    "Does the attention kernel's lead over cuDNN last when each runs without a pause?",
    title="Sustained attention",
    rules=[speedup("gatebook", over="cudnn", at_least=1.05, across="geomean")],
    findings=findings,
    needs=("torch", "triton"),
)
def sustained_attention(device: str, heat: PositiveFloat = 0.6, timed: PositiveFloat = 0.3) -> Iterator[Case]:
    if device != "cuda":
        raise UserError("This gate times a GPU at its power limit. Run it on one.")
    import torch
    from torch.nn.attention import SDPBackend, sdpa_kernel
    from torch.nn.functional import scaled_dot_product_attention

    from gatebook_kernels.attention import prefill

    torch.manual_seed(0)
    for causal, length in product((False, True), LENGTHS):
        shape = (TOKENS // length, HEADS, length, HEAD_SIZE)
        q, k, v = torch.randn(3, *shape, device=device, dtype=torch.bfloat16)
        sdpa = partial(scaled_dot_product_attention, q, k, v, is_causal=causal)
        with sdpa_kernel(SDPBackend.FLASH_ATTENTION):
            expected = sdpa()
        calls = {"gatebook": partial(prefill, q, k, v, causal=causal), "cudnn": sdpa}
        with sdpa_kernel(SDPBackend.CUDNN_ATTENTION):
            yield Case(
                {"mask": "causal" if causal else "full", "length": length},
                {name: partial(sustained, call, heat, timed) for name, call in calls.items()},
                reference=expected.float,
                inputs=(),
                flops=4 * q.numel() * length / (2 if causal else 1),
                rounds=6,
            )
