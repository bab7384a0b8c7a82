"""Tiny checkpoints written by transformers itself, and the means to damage them."""

import json

import pytest
import torch
import transformers

from gatebook_kernels.streaming._checkpoint import open_checkpoint
from gatebook_kernels.streaming._model import StreamedModel
from gatebook_kernels.streaming._plan import SlotPlan
from gatebook_kernels.streaming._staging import ReadPlan

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
VOCABULARY, HIDDEN = 1001, 48
IDS = torch.randint(VOCABULARY, (2, 19), generator=torch.Generator().manual_seed(0))


def save_model(folder, family="Llama", *, layers=5, tied=False, dtype=torch.float32, shard="1GB", **extra):
    torch.manual_seed(0)
    config = getattr(transformers, f"{family}Config")(
        vocab_size=VOCABULARY,
        hidden_size=HIDDEN,
        intermediate_size=100,
        num_hidden_layers=layers,
        num_attention_heads=6,
        num_key_value_heads=2,
        tie_word_embeddings=tied,
        pad_token_id=VOCABULARY - 1,
        **extra,
    )
    model = transformers.AutoModelForCausalLM.from_config(config, dtype=dtype)
    for parameter in model.parameters():  # Norms and biases start as constants, alike in every layer.
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(folder, max_shard_size=shard)
    return open_checkpoint(folder)


def stream(checkpoint, device="cpu", sharing="shared", slots=2, **reads):
    """Buffers so small that the embedding takes several, and the ring wraps many times a step."""
    reads = {"readers": 3, "read_ahead": 4, "buffer_bytes": 2**16, "patience": 20, **reads}
    return StreamedModel(checkpoint, device, SlotPlan(sharing, slots), ReadPlan(**reads))


def rewrite_header(path, edit=lambda header: None, padding=0):
    content = path.read_bytes()
    length = int.from_bytes(content[:8], "little")
    header = json.loads(content[8 : 8 + length])
    edit(header)
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8 + padding)
    path.unlink()  # Another model may have the old file mapped.
    path.write_bytes(len(text).to_bytes(8, "little") + text + content[8 + length :])
