"""Tiny checkpoints written by transformers itself, and the means to damage them."""

import json
from contextlib import closing

import pytest
import torch
import transformers

from gatebook_kernels.streaming.checkpoint import read_checkpoint
from gatebook_kernels.streaming.model import assemble
from gatebook_kernels.streaming.plan import choose_plan, least_memory
from gatebook_kernels.streaming.shard import Reads
from gatebook_kernels.streaming.skeleton import open_skeleton

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
# The loader for a GPU runs on the CPU too, with threads for streams.
LOADERS = ["mapped", "copied", pytest.param("cuda", marks=pytest.mark.gpu)]
VOCABULARY, HIDDEN = 1001, 48
IDS = torch.randint(VOCABULARY, (2, 19), generator=torch.Generator().manual_seed(0))


def save_model(
    folder,
    family="Llama",
    *,
    layers=5,
    inner=100,
    tied=False,
    dtype=torch.float32,
    shard="1GB",
    kind="CausalLM",
    **extra,
):
    torch.manual_seed(0)
    config = getattr(transformers, f"{family}Config")(
        vocab_size=VOCABULARY,
        hidden_size=HIDDEN,
        intermediate_size=inner,
        num_hidden_layers=layers,
        num_attention_heads=6,
        num_key_value_heads=2,
        tie_word_embeddings=tied,
        pad_token_id=VOCABULARY - 1,
        bos_token_id=1,
        eos_token_id=2,
        **extra,
    )
    model = getattr(transformers, f"AutoModelFor{kind}").from_config(config, dtype=dtype)
    for parameter in model.parameters():  # Norms and biases start as constants, alike in every layer.
        parameter.data += 0.05 * torch.randn_like(parameter)
    model.save_pretrained(folder, max_shard_size=shard)
    return folder


def resident(folder, loader="cpu", kind="CausalLM"):
    kind = getattr(transformers, f"AutoModelFor{kind}") if isinstance(kind, str) else kind
    model = kind.from_pretrained(folder)
    if loader == "copied":  # Aligned as in a slot, and not as in the file: MKL rounds differently by that.
        for parameter in model.parameters():
            parameter.data = parameter.data.clone()
    return model.to("cuda" if loader == "cuda" else "cpu")


def stream(folder, loader="copied", *, spare=0, host_memory=0, **reads):
    """In the least memory and `spare` bytes. The buffers are so small that the ring wraps many times."""
    skeleton = open_skeleton(folder)
    plan = choose_plan(skeleton.layout, least_memory(skeleton.layout) + spare)
    device = torch.device("cuda", 0) if loader == "cuda" else torch.device("cpu")
    reads = Reads(**{"readers": 3, "buffers": 4, "buffer_bytes": 2**16, "patience": 20, **reads})
    host_memory = None if loader == "mapped" else 5 * 2**16 + host_memory
    return closing(assemble(skeleton, device, plan, host_memory, reads))


@torch.no_grad()
def logits(model):
    return model(input_ids=IDS.to(model.device)).logits


def checkpoint_in(folder):
    return read_checkpoint(folder.glob("model*.safetensors"))


def shard_of(folder, name):
    return checkpoint_in(folder).tensors[name].file


def rewrite_header(path, edit=lambda header: None, padding=0):
    content = path.read_bytes()
    length = int.from_bytes(content[:8], "little")
    header = json.loads(content[8 : 8 + length])
    edit(header)
    text = json.dumps(header).encode()
    text += b" " * (-len(text) % 8 + padding)
    path.unlink()  # Another model may have the old file mapped.
    path.write_bytes(len(text).to_bytes(8, "little") + text + content[8 + length :])
