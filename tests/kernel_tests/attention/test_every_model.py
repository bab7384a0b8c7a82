"""A tiny model of every causal-LM type, with `attn_implementation="gatebook"` against `eager`.

In fp32, so that rounding cannot hide a wrong mask or send a token to another expert. `prefill` does not take
fp32: each model runs once as it is, and once with plain PyTorch in the place of those kernels.
"""

import inspect

import pytest
import torch

from gatebook.builtin.attention.reference import attention
from gatebook_kernels.attention import register_transformers
from gatebook_kernels.attention.huggingface import api
from support.tiny_models import CAUSAL_TYPES, VOCABULARY, tiny_model

# They branch on the name, need what SDPA lacks, use padded queries, or skip the interface.
HARD = ("gemma4_text", "minimax_m3_vl_text", "gpt_oss", "recurrent_gemma", "git")
# Their layers attend to keys that an indexer chooses.
REFUSED = ("axk2", "deepseek_v32", "dots3_note", "glm_moe_dsa", "hy_v4", "minimax_m3_vl", "qwen4")
CHANGES = {"minimax_m3_vl_text": {"layer_types": ["full_attention", "indexed_attention"] * 2}}
TOKENS = torch.randint(3, VOCABULARY, (2, 14), generator=torch.Generator().manual_seed(0))
LEFT = torch.tensor([[0] * 5 + [1] * 9, [1] * 14])
PACKED = torch.tensor([[*range(3), *range(11)], [*range(13), 0]])


def generated(model, **options):
    always_five = torch.eye(VOCABULARY)[[5, 5]]  # or a near tie could send the two models apart
    options |= {"max_new_tokens": 3, "min_new_tokens": 3, "do_sample": False, "disable_compile": True}
    options |= {"logits_processor": [lambda *_: always_five], "output_logits": True}
    return torch.stack(model.generate(TOKENS, return_dict_in_generate=True, **options).logits)


def continued(model):
    """Several tokens into a cache that holds some already."""
    name = "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"
    first = model(input_ids=TOKENS[:, :10], attention_mask=LEFT[:, :10], use_cache=True)
    return model(input_ids=TOKENS[:, 10:], attention_mask=LEFT, use_cache=True, **{name: first[name]}).logits


USES = {
    "plain": lambda model: model(input_ids=TOKENS).logits,
    "last logits": lambda model: model(input_ids=TOKENS, logits_to_keep=4).logits,
    "left padding": lambda model: model(input_ids=TOKENS, attention_mask=LEFT).logits[LEFT == 1],
    "right padding": lambda model: model(input_ids=TOKENS, attention_mask=LEFT.flip(1)).logits[
        LEFT.flip(1) == 1
    ],
    "packed": lambda model: model(input_ids=TOKENS, position_ids=PACKED, use_cache=False).logits,
    "continued": continued,
    "generate": lambda model: generated(model, attention_mask=torch.ones_like(LEFT)),
    "generate, padded": lambda model: generated(model, attention_mask=LEFT),
    "static cache": lambda model: generated(
        model, attention_mask=LEFT * 0 + 1, cache_implementation="static"
    ),
    "static cache, padded": lambda model: generated(
        model, attention_mask=LEFT, cache_implementation="static"
    ),
}


def prefill_in_pytorch(q, k, v, ranges, causal, scale, window, sequences, softcap, sinks):
    options = {"causal": causal, "scale": scale, "window": window, "softcap": softcap, "sinks": sinks}
    if ranges is not None and ranges.shape[1] == 3:
        ranges, options["lengths"] = ranges[:, :2], ranges[:, 2] + q.shape[2]
    return attention(q, k, v, key_range=ranges, sequences=sequences, **options)


@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=() if kind in HARD else pytest.mark.slow) for kind in CAUSAL_TYPES]
)
@pytest.mark.filterwarnings("ignore")
@torch.no_grad()
def test_a_model_agrees_with_eager_or_is_refused_by_name(kind, monkeypatch):
    register_transformers()
    eager, ours = (tiny_model(kind, name, **CHANGES.get(kind, {})) for name in ("eager", "gatebook"))
    if kind.startswith(REFUSED):
        with pytest.raises(ValueError, match=r'\w+Attention needs `\w*indices`.*attn_implementation="eager"'):
            ours(input_ids=TOKENS)
        return
    expected = {}
    for name, use in USES.items():
        try:
            expected[name] = use(eager)
        except Exception:  # under `eager` too, a few models take no cache from the caller
            if "cache" not in name and name != "continued":
                raise

    def errors():
        found = {
            name: (USES[name](ours) - logits).norm() / logits.norm() for name, logits in expected.items()
        }
        return {name: float(error) for name, error in found.items() if not error < 1e-4}

    monkeypatch.setattr(api, "interpreting", lambda: False)
    assert errors() == {}
    monkeypatch.setattr(api, "interpreting", lambda: True)
    monkeypatch.setattr(api, "HALF_DTYPES", [torch.float32])
    monkeypatch.setattr(api, "attend", prefill_in_pytorch)
    assert errors() == {}
