"""A tiny model, with random weights, of every causal-LM type in the installed Transformers.

A type's default config is shrunk by the names of its fields. `SPECIAL` holds what that rule cannot know.
"""

import dataclasses

import torch
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedConfig
from transformers.models.auto.modeling_auto import MODEL_FOR_CAUSAL_LM_MAPPING_NAMES

VOCABULARY, LAYERS, WINDOW = 99, 4, 8
MOST_PARAMETERS = 20e6

_NAMES_BY_SIZE = {
    1: "n_group topk_group first_k_dense_replace n_shared_experts num_dense_layers n_groups mamba_n_groups",
    2: """num_attention_heads n_head n_heads num_heads attention_heads decoder_attention_heads
        encoder_attention_heads num_decoder_attention_heads num_encoder_attention_heads
        num_experts_per_tok moe_topk moe_k top_k_experts linear_num_heads linear_num_key_heads index_n_heads
        linear_num_value_heads indexer_n_heads index_num_heads num_kv_shared_layers depth num_blocks
        conf_num_hidden_layers max_window_layers num_kv_heads num_query_groups zero_expert_num
        swa_num_attention_heads""",
    LAYERS: """num_hidden_layers n_layer n_layers num_layers decoder_layers encoder_layers num_decoder_layers
        num_encoder_layers num_experts n_routed_experts num_local_experts moe_num_experts index_topk""",
    WINDOW: """sliding_window sliding_window_size attention_chunk_size attention_window_size window_size
        local_attention keep_window_size""",
    16: """hidden_size_per_layer_input mamba_d_state state_size ssm_state_size mamba_chunk_size chunk_size
        mamba_dt_rank time_step_rank hc_lowrank laurel_rank adapter_rank rotary_dim""",
    32: """intermediate_size intermediate_size_mlp moe_intermediate_size shared_expert_intermediate_size d_ff
        shared_experts_intermediate_size shared_intermediate_size dense_intermediate_size ffn_dim dff dim_ff
        first_dense_intermediate_size mlp_only_intermediate_size moe_shared_expert_intermediate_size mlp_dim
        decoder_ffn_dim encoder_ffn_dim ffn_hidden_size expert_ffn_hidden_size d_inner feed_forward_size
        q_lora_rank kv_lora_rank o_lora_rank qk_rope_head_dim qk_nope_head_dim linear_head_dim
        linear_key_head_dim linear_value_head_dim router_hidden_size""",
    64: """head_dim global_head_dim swa_head_dim v_head_dim qk_head_dim d_head d_kv dim_head kv_channels
        attention_head_dim index_head_dim indexer_head_dim query_pre_attn_scalar""",
    VOCABULARY: "vocab_size vocab_size_per_layer_input decoder_vocab_size unpadded_vocab_size",
    128: """hidden_size d_model n_embd emb_dim embedding_dim embedding_size input_embedding_size lru_width
        hidden_size_global adapter_in_dim adapter_out_dim adapter_input_size
        output_embedding_size word_embed_proj_dim out_hidden_size ple_embed_dim""",
    256: "max_position_embeddings n_positions n_ctx max_seq_len max_target_positions context_length",
}
_SIZES = {name: size for size, names in _NAMES_BY_SIZE.items() for name in names.split()}
_KV_HEADS = ("num_key_value_heads", "swa_num_key_value_heads", "num_global_key_value_heads")

_MAMBA = {"mamba_n_heads": 4, "mamba_d_head": 64}
_INDEXER = {"indexer_n_heads": 2, "indexer_kv_heads": 1, "indexer_head_dim": 64, "indexer_budget": 8}
_ROPE = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [12, 10, 10]}

SPECIAL = {
    "bamba": _MAMBA | {"attn_layer_indices": [1, 3]},
    "blt": {
        "encoder_hash_byte_group_vocab": 99,
        "local_attention_window_len": WINDOW,
        "num_hidden_layers": 4,
    },
    "cohere_compass_text": {"rope_parameters": {"full_attention": _ROPE}},
    "dbrx": {"attn_config": {"kv_n_heads": 1, "rope_theta": 1e4, "clip_qkv": 8.0}},
    "deepseek_v2": {"num_experts_per_tok": 2},
    "dory": {"n_input_layers": 1, "n_recurrent_layers": 2, "n_output_layers": 1},
    "dots1": {"n_routed_experts": 4, "n_shared_experts": 1, "num_experts_per_tok": 2},
    "dots3_note_text": {"per_layer_config": {}},
    "falcon_h1": _MAMBA | {"mamba_d_ssm": 256},
    "gpt_neo": {"attention_types": [[["global", "local"], 2]]},
    "granitemoehybrid": _MAMBA | {"layer_types": ["linear_attention", "full_attention"] * 2},
    "hunyuan_v1_dense": {"head_dim": 64},
    "hunyuan_v1_moe": {"head_dim": 64},
    "jamba": {"attn_layer_period": 2, "attn_layer_offset": 1},
    "lfm2_moe": {"layer_types": ["conv", "full_attention"] * 2},
    "longcat_flash": {"head_dim": 32},
    "mamba2": {"num_heads": 4},
    "ministral": {"head_dim": 64},
    "nemotron": {"num_key_value_heads": 1},
    "qwen4_exp_text": _INDEXER | {"indexer_compress_ratio": 2},
    "reformer": {"axial_pos_embds_dim": (64, 64), "axial_pos_shape": (16, 16), "hash_seed": 0},
    "xmod": {"default_language": "en_XX"},
    "zaya": {"num_experts_per_tok": 1},
}

NOT_BUILT = {
    "gemma3n": "its vision tower needs timm; gemma3n_text is its language model",
    "gemma4_assistant": "it takes another model's keys and values, and no tokens",
    "gemma4_unified_assistant": "it takes another model's keys and values, and no tokens",
    "musicgen": "AutoModelForCausalLM cannot build it from its own config",
    "musicgen_melody": "AutoModelForCausalLM cannot build it from its own config",
}

CAUSAL_TYPES = sorted(set(MODEL_FOR_CAUSAL_LM_MAPPING_NAMES) - set(NOT_BUILT))


def tiny_config(kind, **changes):
    """Four layers of two heads of size 64, windows of 8 tokens, and one layer of each kind that it has."""
    return AutoConfig.for_model(kind, **_shrunk(AutoConfig.for_model(kind)) | changes)


def tiny_model(kind, attention=None, dtype=torch.float32, **changes):
    """In eval mode. The weights depend on nothing but the config."""
    config = tiny_config(kind, **changes)
    with torch.device("meta"):
        size = AutoModelForCausalLM.from_config(config, attn_implementation="eager").num_parameters()
    assert size < MOST_PARAMETERS, f"{kind} has {size:,} parameters; name its sizes in {__name__}"
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(tiny_config(kind, **changes), attn_implementation=attention)
    for parameter in model.parameters():  # Norms, biases and sinks start as constants, alike in every layer.
        parameter.data += 0.05 * torch.randn_like(parameter)
    return model.to(dtype).eval()


def _shrunk(config):
    """The arguments that make a small config of this one's class."""
    small, layers = {}, getattr(config, "num_hidden_layers", None)
    for field in dataclasses.fields(config):
        name, value = field.name, vars(config).get(field.name)
        if isinstance(value, PreTrainedConfig):
            small[name] = _shrunk(value) | {"model_type": value.model_type}
        elif name in _KV_HEADS and value is not None:
            small[name] = 2 if value == vars(config).get("num_attention_heads") else 1
        elif name in _SIZES and type(value) is int and value > 0:
            small[name] = _SIZES[name]
        elif name.endswith("_token_id") and value is not None:
            small[name] = {"pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}.get(name, value)
        elif isinstance(value, list | tuple) and len(value) == layers:
            value = [_SIZES.get(name.removesuffix("_per_layer"), each) for each in value]
            small[name] = (list(dict.fromkeys(value)) * LAYERS)[:LAYERS]
        elif name == "is_decoder":
            small[name] = True
    return small | SPECIAL.get(config.model_type, {})
