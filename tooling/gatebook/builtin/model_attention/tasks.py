"""Models that share their random weights and differ only in attention, and what is asked of them."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, LlamaConfig, MistralConfig

from gatebook_kernels.attention import register_transformers

ARMS = ("gatebook", "sdpa")
# The layers of Llama 3 8B. The vocabulary is smaller, as befits a model with fewer of them.
LLAMA_8B = {
    "hidden_size": 4096,
    "intermediate_size": 14336,
    "num_attention_heads": 32,
    "num_key_value_heads": 8,
    "vocab_size": 32000,
}
TINY = {
    "hidden_size": 128,
    "intermediate_size": 64,
    "num_attention_heads": 2,
    "num_key_value_heads": 1,
    "vocab_size": 50,
    "num_hidden_layers": 1,
    "initializer_range": 0.1,  # logits as spread as the large model's, or Q and K would hardly matter
}
WINDOWS = {"cuda": 4096, "cpu": 16}  # the first is Mistral 7B's
# Where packed sequences start, as shares of the length.
PACKED_STARTS = (0, 0.09, 0.37, 0.39, 0.52, 0.88, 0.89)


class Models:
    def __init__(self, sizes: dict[str, Any], device: str) -> None:
        register_transformers()
        warnings.filterwarnings("error", "attn_implementation=")  # or SDPA would be timed against itself
        torch.manual_seed(0)
        dtype = torch.bfloat16 if device == "cuda" else torch.float16
        self._device, self._vocabulary = device, sizes["vocab_size"]
        configs = {
            False: partial(LlamaConfig, **sizes),
            True: partial(MistralConfig, **sizes, sliding_window=WINDOWS[device]),  # Llama's layers, windowed
        }
        with torch.device(device):
            self._models = {
                (windowed, name): AutoModelForCausalLM.from_config(
                    config(max_position_embeddings=2**17), attn_implementation=name, dtype=dtype
                )
                for windowed, config in configs.items()
                for name in ARMS
            }
        weights = self._models[False, "sdpa"].state_dict()
        for model in self._models.values():
            model.load_state_dict(weights, assign=True)
        self.description = "Llama, {num_hidden_layers} layers of width {hidden_size}".format(**sizes)

    def calls(self, task: str, batch: int, length: int, mask: str, new: int) -> dict[str, Callable[[], Any]]:
        tokens = torch.randint(self._vocabulary, (batch, length), device=self._device)
        places = torch.arange(length, device=self._device)
        if mask == "packed":  # Transformers finds the sequences from where positions restart
            starts = (torch.tensor(PACKED_STARTS, device=self._device) * length).long()
            given = {"position_ids": (places - starts[torch.bucketize(places, starts, right=True) - 1])[None]}
        else:
            # Padding grows from none in the first request to nearly half of the last.
            step = length // 2 // batch + 1 if mask == "padded" else 0
            shown = (places >= torch.arange(batch, device=self._device)[:, None] * step).long()
            given = {"attention_mask": shown.flip(1) if task == "training" else shown}  # there, on the right
        functions: Any = {"prompt": _prompt, "training": _training, "generate": partial(_generate, new=new)}
        return {
            name: partial(functions[task], self._models[mask == "window", name], tokens, given)
            for name in ARMS
        }


@torch.no_grad()
def _prompt(model: Any, tokens: Tensor, given: dict[str, Tensor]) -> Tensor:
    return model.eval()(tokens, **given, logits_to_keep=1).logits


def _training(model: Any, tokens: Tensor, given: dict[str, Tensor]) -> Tensor:
    """Forward and backward. An optimiser would add the same time to both arms, and change the weights."""
    labels = tokens.masked_fill(given["attention_mask"] == 0, -100) if "attention_mask" in given else tokens
    model.train().zero_grad()
    model(tokens, **given, labels=labels, use_cache=False).loss.backward()
    attention = model.model.layers[0].self_attn
    return torch.cat([each.weight.grad for each in (attention.q_proj, attention.k_proj, attention.v_proj)])


def _generate(model: Any, tokens: Tensor, given: dict[str, Tensor], *, new: int) -> Tensor:
    """On a GPU, `generate` compiles its steps when the cache is static. Returns the last step's logits."""
    # Both models are made to choose the same tokens, or a near tie would send them apart.
    choice = torch.rand(len(tokens), model.config.vocab_size, device=tokens.device, generator=_seeded(tokens))
    return (
        model.eval()
        .generate(
            tokens,
            **given,
            max_new_tokens=new,
            eos_token_id=None,
            cache_implementation="static",
            logits_processor=[lambda _tokens, _scores: choice],
            output_logits=True,
            return_dict_in_generate=True,
        )
        .logits[-1]
    )


def _seeded(like: Tensor) -> torch.Generator:
    return torch.Generator(like.device).manual_seed(0)
