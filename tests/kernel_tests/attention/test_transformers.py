"""Small models with `attn_implementation="gatebook"` against the same ones with `sdpa` or `eager`."""

import copy
import warnings
from itertools import product

import pytest
import torch
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, StaticCache

from gatebook_kernels.attention import register_transformers
from gatebook_kernels.attention.huggingface import api as huggingface
from gatebook_kernels.attention.huggingface import masks
from support.backward import DEVICE

BACKEND = "inductor" if DEVICE == "cuda" else "aot_eager"
LONG = pytest.mark.gpu if DEVICE == "cuda" else pytest.mark.slow
SIZES = {"hidden_size": 128, "intermediate_size": 64, "num_attention_heads": 2, "num_key_value_heads": 1}
TOKENS = torch.randint(3, 50, (2, 36), generator=torch.Generator().manual_seed(0)).to(DEVICE)
PADDING = {
    "none": None,
    "left": [[0] * 13 + [1] * 23, [1] * 36],
    "right": [[1] * 36, [1] * 20 + [0] * 16],
    "gap": [[1] * 5 + [0] * 9 + [1] * 22, [1] * 36],
}
PACKED = torch.tensor([[*range(7), 0, *range(28)], [*range(30), *range(6)]], device=DEVICE)

_ONE = {"num_hidden_layers": 1}
_WINDOWS = {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]}
_LATENT = {"qk_nope_head_dim": 128, "qk_rope_head_dim": 64, "v_head_dim": 128, "num_key_value_heads": 2}
_EXPERTS = {"num_local_experts": 2, "num_experts_per_tok": 2, "experts_implementation": "batched_mm"}
SET_UPS = {
    "Llama 3": _ONE | {"head_dim": 128},
    "Qwen3": _ONE | {"kind": "qwen3", "head_dim": 128},
    "packed Llama": _ONE,
    "Mistral": _ONE | {"kind": "mistral", "sliding_window": 8},
    "OLMo 3": _WINDOWS | {"kind": "olmo3"},
    "Gemma 3": _WINDOWS | {"kind": "gemma3_text", "head_dim": 256},
    "Phi-3": _ONE | {"kind": "phi3", "hidden_size": 192},
    "DeepSeek-V3": _ONE | _LATENT | {"kind": "deepseek_v3", "q_lora_rank": 32, "kv_lora_rank": 32},
    "Gemma 2": _WINDOWS | {"kind": "gemma2", "head_dim": 256, "attn_logit_softcapping": 1.0},
    "gpt-oss": _WINDOWS | _EXPERTS | {"kind": "gpt_oss"},
    "packed gpt-oss": _ONE | _WINDOWS | _EXPERTS | {"kind": "gpt_oss", "layer_types": ["sliding_attention"]},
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


def few(*choices, quick):
    """Every combination. The interpreter is slow, so `make test` runs only the quick ones."""
    return [pytest.param(*each, marks=() if each in quick else LONG) for each in product(*choices)]


def padding(name):
    return PADDING[name] and torch.tensor(PADDING[name], device=DEVICE)


def agree(ours, theirs):
    assert (ours.float() - theirs.float()).norm() <= 0.01 * theirs.float().norm()


def outputs(models, mask=None):
    kept = slice(None) if mask is None else mask.bool()
    with torch.no_grad():
        return [model(TOKENS, attention_mask=mask)[0][kept] for model in models]


def generated(model, mask, cache, tokens=3, disable_compile=True):
    always_five = torch.eye(50, device=DEVICE)[[5, 5]]  # or a near tie could send two models apart
    options = {"max_new_tokens": tokens, "min_new_tokens": tokens, "disable_compile": disable_compile}
    options |= {"attention_mask": mask, "cache_implementation": cache, "output_logits": True}
    options |= {"logits_processor": [lambda *_: always_five], "return_dict_in_generate": True}
    return torch.stack(model.generate(TOKENS, **options).logits)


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
    agree(*(generated(model, padding(side), cache) for model in pair()))
    assert len(kernel_calls) == 2 * 3


@pytest.mark.gpu
@pytest.mark.parametrize("name", ["Llama 3", "Gemma 2"])
def test_generate_compiles_its_steps_into_cuda_graphs(name):
    torch.compiler.reset()
    ours, eager = pair(peer="eager", **SET_UPS[name])
    compiled = generated(ours, padding("left"), "static", tokens=6, disable_compile=False)
    agree(compiled, generated(eager, padding("left"), "static", tokens=6))


def test_compiled_steps_into_a_static_cache():
    def run(model):
        cache = StaticCache(config=model.config, max_cache_len=64)
        model(TOKENS[:, :30], past_key_values=cache)
        step = torch.compile(model, fullgraph=True, backend=BACKEND) if model is ours else model
        return torch.cat([step(part, past_key_values=cache).logits for part in TOKENS[:, 30:].split(5, 1)], 1)

    ours, theirs = pair(num_hidden_layers=1)
    with torch.no_grad():
        agree(run(ours), run(theirs))


def test_a_compiled_layer_tells_a_mask_with_a_pattern_from_one_without():
    _, q, k, v = (torch.randn(2, 1, 36, 64, device=DEVICE).half() for _ in range(4))
    layer = torch.compile(huggingface._attention, fullgraph=True, backend="eager")
    model, _ = pair(num_hidden_layers=1)
    seen = []
    model.model.layers[0].register_forward_pre_hook(
        lambda _module, _arguments, options: seen.append(options["attention_mask"]), with_kwargs=True
    )
    with pytest.warns(UserWarning, match="gaps"):
        for side in ("right", "gap", "none", "right"):
            outputs([model], padding(side))
            out, _ = layer(model, q, k, v, seen[-1])
            agree(
                out, torch.nn.functional.scaled_dot_product_attention(q, k, v, seen[-1] == 0).transpose(1, 2)
            )


@pytest.mark.parametrize(
    ("name", "compiled"),
    few(SET_UPS, [False, True], quick=[("Gemma 2", False), ("DeepSeek-V3", False), ("packed gpt-oss", True)]),
)
def test_common_set_ups_train_on_the_kernels(name, compiled, kernel_calls, monkeypatch):
    models = ours, eager = pair(peer="eager", **SET_UPS[name])
    inputs = {"position_ids": PACKED, "use_cache": False} if "packed" in name.lower() else {}
    expected = eager.train()(TOKENS, **inputs).logits
    if compiled:
        torch.compiler.reset()
        ours = torch.compile(ours, fullgraph=True, backend=BACKEND)
    else:
        monkeypatch.setattr(masks, "eager_mask", None)  # nothing may take memory in the square of the length
    logits = ours.train()(TOKENS, **inputs).logits
    agree(logits, expected)
    for each in (logits, expected):
        each.float().square().sum().backward()
    for pair_of in zip(*(model.model.layers[0].self_attn.parameters() for model in models), strict=True):
        agree(*(parameter.grad for parameter in pair_of))
    assert len(kernel_calls) == len(eager.model.layers)


@pytest.mark.parametrize(
    ("name", "cache"), few(SET_UPS, ["dynamic", "static"], quick=[("gpt-oss", "static")])
)
def test_common_set_ups_generate_on_the_kernels(name, cache, kernel_calls):
    models = pair(peer="eager", **SET_UPS[name])
    agree(*(generated(model, padding("left"), cache) for model in models))
    assert len(kernel_calls) == 3 * len(models[0].model.layers)


@pytest.mark.parametrize("use", ["plain", "compiled", "static cache"])
def test_a_mask_that_was_changed_in_place_is_not_taken_for_its_pattern(use, kernel_calls):
    def hide_keys(_module, _arguments, options):
        options["attention_mask"].narrow(3, 2, 18).fill_(-torch.inf)

    models = ours, eager = pair(peer="eager")
    for model in models:
        model.model.layers[1].register_forward_pre_hook(hide_keys, with_kwargs=True)
    with pytest.warns(UserWarning, match="the model's own code"), torch.inference_mode():
        if use == "static cache":
            agree(*(generated(model, None, "static", tokens=2) for model in models))
        else:
            torch.compiler.reset()
            ours = torch.compile(ours, fullgraph=True, backend="aot_eager") if use == "compiled" else ours
            agree(*outputs([ours, eager]))
    assert len(kernel_calls) == (2 if use == "static cache" else 1)  # the layer before the change


def test_a_padding_mask_with_too_few_rows_is_an_error_as_under_eager():
    with pytest.raises(IndexError):
        pair(num_hidden_layers=1)[0].cpu()(TOKENS.cpu(), attention_mask=padding("left")[:1].cpu())


def test_a_soft_cap_of_zero_is_named():
    with pytest.raises(ValueError, match="softcap must be"):
        pair("gemma2", "eager", head_dim=64, num_hidden_layers=1, attn_logit_softcapping=0.0)[0](TOKENS)


def test_a_warning_that_was_made_an_error_stops_every_call():
    model, _ = pair(head_dim=32, num_hidden_layers=1)
    for _ in range(2):
        with pytest.raises(UserWarning, match="head size"):
            model(TOKENS)


def test_a_mask_keeps_its_pattern_when_it_is_cast_or_moved():
    mask = masks.make_mask(batch_size=1, q_length=3, kv_length=3, dtype=torch.float32)
    moved = mask.to(DEVICE, torch.float16).contiguous()
    assert masks.pattern_in(moved).causal
    assert (mask.built, moved.dtype, moved.device.type) == (None, torch.float16, DEVICE)
    assert (moved == 0).tolist() == [[torch.ones(3, 3).tril().bool().tolist()]]


@LONG
def test_checkpointed_training_on_packed_sequences(kernel_calls):
    models = pair(peer="eager", kind="mistral", sliding_window=8)
    for model in models:
        model.train().gradient_checkpointing_enable()
        model(TOKENS, position_ids=PACKED, use_cache=False).logits.float().square().sum().backward()
    agree(*(model.model.layers[0].self_attn.k_proj.weight.grad for model in models))
    assert len(kernel_calls) == 4


def test_an_encoder_with_padding(kernel_calls):
    agree(*outputs(pair("bert", auto=AutoModel), padding("right")))
    assert len(kernel_calls) == 2


def test_an_encoder_that_never_had_sdpa_does_not_become_causal():
    models = pair("splinter", "eager", auto=AutoModel, question_token_id=1)
    agree(*outputs(models))
    q, k, v = (torch.randn(1, 2, 9, 64, device=DEVICE).half() for _ in range(3))
    unmasked, _ = huggingface._attention(models[0].encoder.layer[0].attention.self, q, k, v, None)
    agree(unmasked.transpose(1, 2), torch.nn.functional.scaled_dot_product_attention(q, k, v))


def test_a_model_that_computes_attention_itself_says_so_and_keeps_it():
    with pytest.warns(UserWarning, match="no effect, because bloom computes attention itself"):
        assert torch.equal(*outputs(pair("bloom", "eager"), padding("left")))


def test_autocast(kernel_calls):
    with torch.autocast(DEVICE, torch.float16):
        agree(*outputs(pair(dtype=torch.float32)))
    assert len(kernel_calls) == 2


@pytest.mark.parametrize(
    ("changes", "side", "reason"),
    [
        ({"head_dim": 32}, "left", "head size"),
        ({"dtype": torch.float32}, "none", "bfloat16 or float16"),
        ({"kind": "gemma2", "peer": "eager", "head_dim": 64}, "gap", "gaps"),
        ({}, "gap", "gaps"),
    ],
)
def test_what_the_kernels_cannot_do_is_right_with_one_warning(changes, side, reason, kernel_calls):
    models = pair(**changes)
    with warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "attn_implementation")
        for _ in range(2):
            agree(*outputs(models, padding(side)))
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


def test_attention_weights_that_are_asked_for_are_eagers(kernel_calls):
    settings = {"max_new_tokens": 2, "output_attentions": True, "return_dict_in_generate": True}
    models = pair(peer="eager", num_hidden_layers=1)
    with pytest.warns(UserWarning, match="`output_attentions` needs the weights"):
        ours, theirs = (model.generate(TOKENS[:, :5], **settings).attentions for model in models)
    torch.testing.assert_close(ours, theirs)
    assert not kernel_calls


def test_a_layer_whose_result_cannot_be_known_is_refused_by_name():
    q = torch.ones(1, 1, 2, 8)
    with pytest.raises(ValueError, match=r'Identity gives no mask.*attn_implementation="eager"'):
        huggingface._attention(torch.nn.Identity(), q, q[:, :, :1], q[:, :, :1], None, is_causal=True)
    with pytest.warns(UserWarning), pytest.raises(ValueError, match="Identity needs `softcap`"):
        huggingface._attention(torch.nn.Identity(), q, q, q, None, softcap=1.0)
