"""A streamed model is the one that `from_pretrained` gives."""

import json
import shutil
import threading
from contextlib import closing

import peft
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from gatebook_kernels.streaming import StreamError, skeleton, stream_model
from support.checkpoints import DEVICES, IDS, logits, resident, save_model, stream
from support.tiny_models import CAUSAL_TYPES, VOCABULARY, tiny_model

# These multiply with the weight on the left, keep modules in fp32, split tensors as they load, compute
# buffers, read whole stacks of experts, or change their own weights.
HARD = {"mamba", "gpt_oss", "hrm_text", "xglm", "llama4_text", "rwkv"}
REFUSED = {"rwkv": "rescales its own weights"} | dict.fromkeys(
    ("ergo", "inkling2_loop_text", "inkling2_text"), "rearranges"
)


def outputs(model):
    """Of a prompt that is longer than any window, and of tokens that are routed one at a time."""
    ids = torch.randint(3, VOCABULARY, (2, 160), generator=torch.Generator().manual_seed(0))
    settings = {"max_new_tokens": 3, "min_new_tokens": 3, "do_sample": False, "pad_token_id": 0}
    torch.manual_seed(0)
    with torch.no_grad():
        found = [model(input_ids=ids).logits]
    try:
        generated = model.generate(ids[:1, :5], output_logits=True, return_dict_in_generate=True, **settings)
    except StreamError:
        raise
    except Exception as error:  # A few tiny models cannot generate at all, which must then hold for both.
        return [*found, torch.tensor(list(type(error).__name__.encode()))]
    return [*found, generated.sequences, *generated.logits]


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=["fp32", "bf16"])
@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=() if kind in HARD else pytest.mark.slow) for kind in CAUSAL_TYPES]
)
def test_every_causal_type_is_equal_or_refused_on_opening(tmp_path, kind, dtype):
    built = tiny_model(kind, dtype=dtype)
    built.save_pretrained(tmp_path)
    if kind in REFUSED:
        with pytest.raises(StreamError, match=REFUSED[kind]):
            stream(tmp_path)
        if kind == "rwkv":
            return
        built.save_pretrained(tmp_path, save_original_format=False)  # As the message advises.
    if dtype == torch.bfloat16 and kind in ("reformer", "xlnet"):
        pytest.skip("the resident model cannot run in bf16")
    loader = "mapped" if dtype == torch.float32 else "copied"
    expected = outputs(resident(tmp_path, loader, type(built)))
    with stream(tmp_path, loader, spare=10**5) as model:
        torch.testing.assert_close(outputs(model), expected, rtol=0, atol=0)


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"), layers=2)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("beside", "options"), [(True, {}), (False, {"modules_to_save": ["lm_head"]})])
def test_an_adapter_is_applied_from_the_models_folder_or_its_own(llama, tmp_path, device, beside, options):
    if beside:
        shutil.copytree(llama, tmp_path, dirs_exist_ok=True)
    config = peft.LoraConfig(init_lora_weights=False, **options)
    peft.get_peft_model(resident(llama), config).save_pretrained(tmp_path)
    theirs = resident(tmp_path, device)
    with closing(stream_model(tmp_path, device=device, device_memory="250kB")) as model:
        assert torch.equal(logits(model), logits(theirs))
        assert not torch.equal(logits(model), logits(resident(llama, device)))
        with torch.no_grad():  # The head's input is strided, and the adapter has frozen its weight.
            last = [each(IDS.to(device), logits_to_keep=2).logits for each in (model, theirs)]
        assert torch.equal(*last)


@pytest.mark.parametrize("name", ["base", "~/base", "someone/model"])
def test_a_saved_adapter_names_its_base_as_the_user_did(llama, tmp_path, monkeypatch, name):
    home, commit = tmp_path / "home", "0" * 40
    repository = home / "hub/models--someone--model"
    for folder in (home / "base", repository / "snapshots" / commit):
        shutil.copytree(llama, folder)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit)
    monkeypatch.chdir(home)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(home / "hub"))
    with closing(stream_model(name, device="cpu")) as model:
        adapted = peft.get_peft_model(model, peft.LoraConfig())
        adapted.save_pretrained(saved := tmp_path / "adapter", save_embedding_layers=False)
    assert json.loads((saved / "adapter_config.json").read_text())["base_model_name_or_path"] == name
    assert not any(str(home).encode() in file.read_bytes() for file in saved.iterdir())


def test_an_adapter_on_the_tables_is_saved_as_the_refusal_advises(llama, tmp_path):
    config = peft.LoraConfig(target_modules=["embed_tokens", "lm_head"], init_lora_weights=False)
    with stream(llama, "mapped") as model, stream(llama, "mapped") as again:
        adapted = peft.get_peft_model(model, config)
        with pytest.raises(StreamError, match="save_embedding_layers=False"), pytest.warns(UserWarning):
            adapted.save_pretrained(tmp_path)
        adapted.save_pretrained(tmp_path, save_embedding_layers=False)
        assert torch.equal(logits(peft.PeftModel.from_pretrained(again, tmp_path)), logits(adapted))


def test_the_last_logits_with_autograd_on(llama):
    with stream(llama, "mapped") as model:
        assert torch.equal(*(each(IDS, logits_to_keep=1).logits for each in (model, resident(llama))))


def test_generation_settings_in_an_old_config_are_used(llama, tmp_path):
    shutil.copytree(llama, tmp_path, dirs_exist_ok=True)
    (tmp_path / "generation_config.json").unlink()
    config = tmp_path / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"num_beams": 2, "max_length": 22}))
    with stream(tmp_path) as model:
        assert model.generation_config.num_beams == 2
        assert torch.equal(model.generate(IDS), resident(tmp_path).generate(IDS))


@pytest.mark.parametrize("change", [0, 1])
def test_a_tied_table_that_is_stored_twice(tmp_path, change):
    tensors = load_file(file := save_model(tmp_path, layers=1, tied=True) / "model.safetensors")
    tensors = {name: tensor.clone() for name, tensor in tensors.items()}
    save_file(tensors | {"lm_head.weight": tensors["model.embed_tokens.weight"] + change}, file)
    with stream(tmp_path) as model:
        assert torch.equal(logits(model), logits(resident(tmp_path)))


def test_another_thread_loads_real_weights_meanwhile(llama, monkeypatch):
    read, loaded = skeleton.read_checkpoint, []

    def read_slowly(files):
        thread = threading.Thread(target=lambda: loaded.append(resident(llama)))
        thread.start()
        thread.join()
        return read(files)

    original = transformers.PreTrainedModel._load_pretrained_model
    monkeypatch.setattr(skeleton, "read_checkpoint", read_slowly)
    with stream(llama) as model:
        assert torch.equal(logits(model), logits(loaded[0]))
    assert transformers.PreTrainedModel._load_pretrained_model is original
