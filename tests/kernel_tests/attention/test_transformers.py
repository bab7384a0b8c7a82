"""Small models with `attn_implementation="gatebook"` against the same ones with `sdpa`."""

import copy
import warnings

import pytest
import torch
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, StaticCache

from gatebook_kernels.attention import huggingface, register_transformers
from support.backward import DEVICE

BACKEND = "inductor" if DEVICE == "cuda" else "aot_eager"
SIZES = {"hidden_size": 128, "intermediate_size": 64, "num_attention_heads": 2, "num_key_value_heads": 1}
TOKENS = torch.randint(3, 50, (2, 36), generator=torch.Generator().manual_seed(0)).to(DEVICE)
PADDING = {
    "none": None,
    "left": [[0] * 13 + [1] * 23, [1] * 36],
    "right": [[1] * 36, [1] * 20 + [0] * 16],
    "gap": [[1] * 5 + [0] * 9 + [1] * 22, [1] * 36],
}

pytestmark = pytest.mark.filterwarnings("error:attn_implementation")


@pytest.fixture(autouse=True)
def kernel_calls(monkeypatch):
    register_transformers()
    calls = []
    for name in ("attend", "attend_once"):
        attend = getattr(huggingface, name)
        monkeypatch.setattr(huggingface, name, lambda *given, f=attend: calls.append(1) or f(*given))
    return calls


def pair(kind="llama", peer="sdpa", dtype=torch.float16, auto=AutoModelForCausalLM, **changes):
    defaults = {"vocab_size": 50, "num_hidden_layers": 2, "initializer_range": 0.1, "pad_token_id": 0}
    config = AutoConfig.for_model(kind, **SIZES | defaults | changes)

    def build(name):
        torch.manual_seed(0)
        return auto.from_config(copy.deepcopy(config), attn_implementation=name).to(DEVICE, dtype).eval()

    return build("gatebook"), build(peer)


def padding(name):
    return PADDING[name] and torch.tensor(PADDING[name], device=DEVICE)


def agree(ours, theirs):
    assert (ours.float() - theirs.float()).norm() <= 0.01 * theirs.float().norm()


def outputs(models, mask=None):
    kept = slice(None) if mask is None else mask.bool()
    with torch.no_grad():
        return [model(TOKENS, attention_mask=mask)[0][kept] for model in models]


@pytest.mark.parametrize("side", ["none", "left", "right"])
def test_training_with_padding(side, kernel_calls):
    mask, models = padding(side), pair()
    kept = slice(None) if mask is None else mask.bool()
    logits = [model.train()(TOKENS, attention_mask=mask).logits[kept] for model in models]
    agree(*logits)
    for each in logits:
        each.float().square().mean().backward()
    for ours, theirs in zip(*(model.model.layers.parameters() for model in models), strict=True):
        agree(ours.grad, theirs.grad)
    assert len(kernel_calls) == 2


@pytest.mark.parametrize("cache", ["dynamic", "static"])
@pytest.mark.parametrize("side", ["none", "left", "right"])
def test_generate(side, cache, kernel_calls):
    options = {
        "max_new_tokens": 3,
        "min_new_tokens": 3,
        "output_logits": True,
        "return_dict_in_generate": True,
    }
    options |= {"attention_mask": padding(side), "cache_implementation": cache, "disable_compile": True}
    always_five = torch.eye(50, device=DEVICE)[[5, 5]]  # or a near tie could send the two models apart
    options["logits_processor"] = [lambda tokens, scores: always_five]
    agree(*(torch.stack(model.generate(TOKENS, **options).logits) for model in pair()))
    assert len(kernel_calls) == 2 * 3


def test_compiled_steps_into_a_static_cache():
    def run(model):
        cache = StaticCache(config=model.config, max_cache_len=64)
        model(TOKENS[:, :30], past_key_values=cache)
        step = torch.compile(model, fullgraph=True, backend=BACKEND) if model is ours else model
        return torch.cat([step(part, past_key_values=cache).logits for part in TOKENS[:, 30:].split(5, 1)], 1)

    ours, theirs = pair(num_hidden_layers=1)
    with torch.no_grad():
        agree(run(ours), run(theirs))


def test_compiled_code_tells_a_mask_with_ranges_from_one_without():
    _, q, k, v = (torch.randn(2, 1, 36, 64, device=DEVICE).half() for _ in range(4))
    layer = torch.compile(huggingface._attention, fullgraph=True, backend="eager")
    model, _ = pair(num_hidden_layers=1)
    masks = []
    model.model.layers[0].register_forward_pre_hook(
        lambda _module, _arguments, options: masks.append(options["attention_mask"]), with_kwargs=True
    )
    with pytest.warns(UserWarning, match="gaps"):
        for side in ("right", "gap", "right"):
            outputs([model], padding(side))
            expected = torch.nn.functional.scaled_dot_product_attention(q, k, v, masks[-1])
            agree(layer(model, q, k, v, masks[-1])[0], expected.transpose(1, 2))


def test_an_encoder_with_padding(kernel_calls):
    agree(*outputs(pair("bert", auto=AutoModel), padding("right")))
    assert len(kernel_calls) == 2


def test_an_encoder_that_never_had_sdpa_does_not_become_causal():
    models = pair("splinter", "eager", auto=AutoModel, question_token_id=1)
    with pytest.warns(UserWarning, match="is using SDPA"):
        agree(*outputs(models))
    q, k, v = (torch.randn(1, 2, 9, 64, device=DEVICE).half() for _ in range(3))
    unmasked, _ = huggingface._attention(models[0].encoder.layer[0].attention.self, q, k, v, None)
    agree(unmasked.transpose(1, 2), torch.nn.functional.scaled_dot_product_attention(q, k, v))


@pytest.mark.parametrize(("kind", "calls"), [("bloom", 0), ("llama", 2)])
def test_a_config_of_the_users_own_class_gets_its_parents_masks(kind, calls, kernel_calls):
    models = pair(kind, "eager")
    models[0].config.__class__ = type("Mine", (type(models[0].config),), {"__module__": __name__})
    with warnings.catch_warnings(action="ignore"):
        agree(*outputs(models))
    assert len(kernel_calls) == calls


def test_autocast(kernel_calls):
    with torch.autocast(DEVICE, torch.float16):
        agree(*outputs(pair(dtype=torch.float32)))
    assert len(kernel_calls) == 2


@pytest.mark.parametrize(
    ("changes", "side", "reason"),
    [
        ({"head_dim": 32}, "left", "head size"),
        ({"dtype": torch.float32}, "none", "bfloat16 or float16"),
        ({"kind": "mistral", "sliding_window": 8}, "none", "sliding window"),
        ({}, "gap", "gaps"),
        ({"kind": "bloom", "peer": "eager"}, "left", "computes attention itself"),
    ],
)
def test_what_the_kernels_cannot_do_is_right_with_one_warning(changes, side, reason, kernel_calls):
    models = pair(**changes)
    with warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "attn_implementation")
        for _ in range(2):
            assert torch.equal(*outputs(models, padding(side)))
    [warning] = [str(each.message) for each in caught if "attn_implementation" in str(each.message)]
    assert reason in warning
    assert not kernel_calls


def test_without_a_gpu_it_is_sdpa(monkeypatch):
    monkeypatch.delenv("TRITON_INTERPRET", raising=False)
    with pytest.warns(UserWarning, match="not on a GPU"):
        assert torch.equal(*(model.cpu()(TOKENS.cpu()).logits for model in pair(dtype=torch.float32)))


def test_dropout_goes_to_sdpa(kernel_calls):
    with pytest.warns(UserWarning, match="dropout"):
        pair(attention_dropout=0.5)[0].train()(TOKENS)
    assert not kernel_calls


def test_what_sdpa_would_also_get_wrong_is_an_error():
    model, _ = pair("gemma2", "eager", head_dim=64)
    with pytest.raises(ValueError, match=r'needs `softcap`.*attn_implementation="eager"'):
        model(TOKENS)
