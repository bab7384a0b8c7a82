"""The shapes of `prefill-attention`, and the case that times each in one way."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import ceil
from typing import Any

from gatebook import Arm, Case, Metric

from ..attention.peers import flash_attention_4
from ..attention.shared import BACKWARD_WORK
from .arms import as_arms, contenders, extra_memory, gradients_of, sustained
from .work import Work

SECONDS = 0.5
# A short call takes turns on copies of its inputs until this many times the L2 cache has gone by.
L2_TURNOVERS = 4
SHORT_FLOPS = 5e10


@dataclass(frozen=True)
class PrefillShape:
    """With `kv_heads`, a shape as models have it: grouped heads, stored as [B, S, H, D]."""

    batch: int
    length: int
    heads: int = 32
    kv_heads: int | None = 8
    keys: int | None = None
    head_size: int = 128
    causal: bool = True
    logits: str = "normal"
    window: int | None = None
    packed: tuple[int, ...] = ()  # the lengths of its sequences

    def params(self, timed: str) -> dict[str, Any]:
        mask = "window" if self.window else "packed" if self.packed else "causal" if self.causal else "full"
        usual = {"head_size": self.head_size, "mask": mask, "length": self.length, "logits": self.logits}
        layout = {"batch": self.batch, "heads": f"{self.heads} on {self.kv_heads}"} if self.kv_heads else {}
        rare = {"keys": self.keys, "window": self.window, "sequences": len(self.packed)}
        return {"pass": timed, **usual, **layout, **{name: n for name, n in rare.items() if n}}

    def work(self, dtype: str, device: str) -> Work:
        import torch

        kv = (self.kv_heads, self.keys or self.length) if self.kv_heads else None
        shape, v_size = (
            (self.batch, self.heads, self.length, self.head_size),
            128 if self.head_size == 192 else None,
        )
        work = Work.random(shape, dtype, device, causal=self.causal, kv=kv, v_size=v_size)
        if self.logits == "climbing":
            work.make_logits_climb()
        if self.logits == "capped":
            work.options["softcap"] = 3.0  # a model's 50 takes as long, and changes no normal logit visibly
        if self.logits == "sinks":
            work.options["sinks"] = torch.linspace(0, 8, self.heads).to(work.q)
        if self.window:
            work.options["window"] = self.window
        if self.packed:
            work.options["sequences"] = torch.tensor([0, *accumulate(self.packed)], device=device).int()
        return work


MODEL_SHAPES = (
    PrefillShape(4, 2500),
    PrefillShape(1, 8192),
    PrefillShape(2, 5000, heads=28, kv_heads=4),
    PrefillShape(8, 1500, heads=20, kv_heads=20, head_size=64, causal=False),
    PrefillShape(1, 512),
    PrefillShape(8, 5, keys=8192),
    PrefillShape(8, 32, keys=8192),
    PrefillShape(8, 64, keys=8192),
    PrefillShape(1, 100, keys=8192),
)
FAMILY_SHAPES = (
    PrefillShape(1, 8192, window=1024),
    PrefillShape(1, 16384, window=4096),  # Mistral, OLMo 3
    PrefillShape(2, 4096, heads=16, head_size=256, window=1024),  # Gemma 3
    PrefillShape(2, 4096, heads=64, head_size=64, window=128, logits="sinks"),  # gpt-oss
    PrefillShape(1, 8192, packed=(700, 2300, 150, 1100, 3000, 42, 900)),
    PrefillShape(1, 4096, packed=(1500, 596, 2000)),
    PrefillShape(1, 16384, packed=(100, 412, 37, 475) * 16),
    PrefillShape(1, 8192, kv_heads=32, head_size=96),  # Phi-3
    PrefillShape(1, 8192, heads=16, head_size=256),  # Gemma 3
    PrefillShape(1, 8192, kv_heads=32, head_size=192),  # DeepSeek-V3, with 128 for V
    PrefillShape(1, 8192, kv_heads=16, logits="capped"),  # Gemma 2
    PrefillShape(1, 8192, heads=64, head_size=64, logits="sinks"),  # gpt-oss
)
TRAINING_SHAPES = (PrefillShape(8, 2500), PrefillShape(2, 8192), PrefillShape(4, 4096, head_size=64))
EAGER_SHAPES = (PrefillShape(1, 512), PrefillShape(1, 1, keys=1024, causal=False))


def device_case(direction: str, shape: PrefillShape, work: Work, peers: tuple[str, ...]) -> Case:
    """Single calls between events, which hide the host's time. Without a GPU, only checked."""
    import torch

    calls, variant, fields = _calls(direction, work, peers)
    values = {"input_bytes": Metric(work.nbytes, "B", "neither")}
    if not shape.kv_heads:
        values["batch"] = Metric(shape.batch, better="neither")
    if not work.q.is_cuda:
        arms = as_arms(calls, f"{variant}, interpreted", {})
        return Case(shape.params(direction), arms, values=values, timer="none", **fields)
    own = {"extra_memory": extra_memory(calls["gatebook"])}
    short = direction == "forward" and work.flops < SHORT_FLOPS and shape.kv_heads
    if short:
        cache = torch.cuda.get_device_properties(work.q.device).L2_cache_size
        copies = range(ceil(L2_TURNOVERS * cache / work.nbytes))
        sets = [work.inputs, *([x.clone() for x in work.inputs] for _ in copies)]
        calls = {name: [partial(f, *each) for each in sets] for name, f in contenders(work, peers).items()}
    timer: Any = "auto" if short else "events"
    arms = as_arms(calls, variant, own)
    return Case(shape.params(direction), arms, values=values, timer=timer, seconds=SECONDS, **fields)


def sustained_case(
    direction: str, shape: PrefillShape, work: Work, peers: tuple[str, ...], heat: float, timed: float
) -> Case:
    calls, variant, fields = _calls(direction, work, peers)
    arms = as_arms({name: partial(sustained, call, heat, timed) for name, call in calls.items()}, variant, {})
    return Case(shape.params(f"sustained {direction}"), arms, rounds=6, seconds=SECONDS, **fields)


def eager_case(shape: PrefillShape, work: Work, with_fa4: bool) -> Case:
    """Small calls back to back on the host's clock. Each arm is called as its own users would call it."""
    from torch.nn.functional import scaled_dot_product_attention as sdpa

    from gatebook_kernels.attention import decode, prefill

    check, one_token = work.output_check(), shape.length == 1
    ours = partial(decode, *work.inputs) if one_token else partial(prefill, *work.inputs, causal=work.causal)
    arms = {
        "gatebook": Arm(ours, variant="decode" if one_token else "prefill"),
        "sdpa": Arm(partial(sdpa, *work.inputs, is_causal=work.causal, enable_gqa=True), peer=True),
    }
    if with_fa4:
        q, k, v = (x.transpose(1, 2) for x in work.inputs)
        arms["fa4"] = Arm(
            lambda: flash_attention_4().flash_attn_func(q, k, v, causal=work.causal)[0],
            error=lambda out, expected: check["error"](out.transpose(1, 2), expected),
            peer=True,
        )
    return Case(shape.params("eager"), arms, timer="wall", seconds=SECONDS, **check)


def _calls(direction: str, work: Work, peers: tuple[str, ...]) -> tuple[dict[str, Any], str, dict[str, Any]]:
    """Each arm's call, the kernel that `gatebook` runs, and the case's fields for work and for checking."""
    import torch

    from gatebook_kernels.attention.inputs import empty_rows_like
    from gatebook_kernels.attention.prefill_details import backward, forward

    functions = contenders(work, peers).items()
    if direction == "forward":
        calls: dict[str, Any] = {name: partial(attend, *work.inputs) for name, attend in functions}
        return calls, forward.variant(work.q, work.k), {"flops": work.flops, **work.output_check()}
    do = empty_rows_like(work.q, work.v.shape[3])
    do.normal_(generator=torch.Generator(work.q.device).manual_seed(1))
    calls = {name: gradients_of(attend, work, do) for name, attend in functions}
    return calls, backward.variant(work.q), {"flops": BACKWARD_WORK * work.flops, **work.gradient_check(do)}
