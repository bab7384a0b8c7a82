"""The work that every arm does, whatever holds its weights."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch import Tensor

NEW_TOKENS = 8


class Outcome(NamedTuple):
    output: Tensor  # Logits, or generated tokens.
    gradients: dict[str, Tensor]
    logits: Tensor | None = None  # Of each generated token.


def with_adapters(model: Any, *, recompute: bool = True) -> Any:
    """PEFT's rank-8 LoRA on its usual modules, the same for the same checkpoint.

    Both factors are random, as in the middle of a fine-tune. With the usual zero start the first
    factor's gradients are all zero, and comparing them would show nothing.
    """
    import peft

    if recompute:
        with warnings.catch_warnings(action="ignore", category=FutureWarning):  # Its new name is very new.
            model.gradient_checkpointing_enable({"use_reentrant": False})
    known = model.config.model_type in peft.utils.TRANSFORMERS_MODELS_TO_LORA_TARGET_MODULES_MAPPING
    # Not "all-linear", to which PEFT adds a mixture's experts.
    linear = [name for name, each in model.base_model.named_modules() if isinstance(each, torch.nn.Linear)]
    config = peft.LoraConfig(r=8, init_lora_weights=False, target_modules=None if known else linear)
    torch.manual_seed(0)
    return peft.get_peft_model(model, config).train()


def forward(model: Any, ids: Tensor) -> Outcome:
    with torch.no_grad():
        return Outcome(model(input_ids=ids, use_cache=False).logits, {})


def train(model: Any, ids: Tensor) -> Outcome:
    """Forward, next-token loss and backward. No update is applied, so every step is the same."""
    adapters = {name: value for name, value in model.named_parameters() if value.requires_grad}
    torch.manual_seed(0)  # For dropout.
    with deterministic():
        result = model(input_ids=ids, labels=ids, use_cache=False)
        gradients = torch.autograd.grad(result.loss, list(adapters.values()))
    return Outcome(result.logits.detach(), dict(zip(adapters, gradients, strict=True)))


def generate(model: Any, ids: Tensor, new_tokens: int = NEW_TOKENS) -> Outcome:
    """Greedy, with a KV cache. Each prompt after the first is padded on the left by one more token."""
    mask = torch.ones_like(ids).triu()
    mask[:, -1] = 1
    settings = {"min_new_tokens": new_tokens, "max_new_tokens": new_tokens, "pad_token_id": 0}
    settings |= {"do_sample": False, "output_logits": True, "return_dict_in_generate": True}
    with deterministic():
        result = model.generate(input_ids=ids, attention_mask=mask, **settings)
    return Outcome(result.sequences[:, ids.shape[1] :], {}, torch.stack(result.logits))


STEPS = {"forward": forward, "train": train, "generate": generate}


@contextmanager
def deterministic() -> Iterator[None]:
    """By default, fused attention's backward pass and its one-token steps vary between resident runs."""
    settings = torch.utils.deterministic
    mode, fill = torch.get_deterministic_debug_mode(), settings.fill_uninitialized_memory  # type: ignore[attr-defined]
    torch.set_deterministic_debug_mode("error")
    settings.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    try:
        with torch.enable_grad():
            yield
    finally:
        torch.set_deterministic_debug_mode(mode)
        settings.fill_uninitialized_memory = fill  # type: ignore[attr-defined]
