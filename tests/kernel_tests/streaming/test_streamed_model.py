import copy
import gc
import os
import re
import threading
import time
import weakref
from collections import Counter
from contextlib import ExitStack, closing

import peft
import psutil
import pytest
import torch

from gatebook.builtin.weight_stream import cases, steps
from gatebook.builtin.weight_stream.bench import Bench
from gatebook.builtin.weight_stream.generated import DEFAULTS, Shape, generate_checkpoint
from gatebook_kernels.streaming import StreamError, stream_model, streams
from gatebook_kernels.streaming.loader import Load, Move
from gatebook_kernels.streaming.mapper import Mapper
from gatebook_kernels.streaming.shard import Reads, Shard
from support.checkpoints import (
    DEVICES,
    HIDDEN,
    IDS,
    LOADERS,
    VOCABULARY,
    logits,
    resident,
    rewrite_header,
    save_model,
    stream,
)

EMBEDDING, HEAD = "model.embed_tokens.weight", "lm_head.weight"


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"))


def generated(model):
    return steps.generate(model, IDS.to(model.device), 4).output


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("Llama", {"tied": True, "dtype": torch.bfloat16}),
        ("Qwen2", {"shard": "100KB", "tied": True, "dtype": torch.float16}),
        ("GPT2", {"tied": True}),
        ("GPTNeoX", {}),
        (
            "T5",
            {
                "kind": "Seq2SeqLM",
                "tied": True,
                "num_decoder_layers": 2,
                "d_ff": 64,
                "d_kv": 8,
                "decoder_start_token_id": 0,
            },
        ),
    ],
)
def test_families_generate_the_resident_models_logits(tmp_path, device, family, options):
    save_model(tmp_path, family, layers=2, **options)
    ids = IDS.to(device)
    settings = {"attention_mask": torch.ones_like(ids).triu(), "max_new_tokens": 3, "min_new_tokens": 3}
    settings |= {"output_logits": True, "return_dict_in_generate": True}
    theirs = resident(tmp_path, device, options.get("kind", "CausalLM")).generate(ids, **settings)
    for loader in ("mapped", "copied") if device == "cpu" else ("cuda",):
        with stream(tmp_path, loader) as model:
            ours = model.generate(ids, **settings)
        assert torch.equal(ours.sequences, theirs.sequences)
        assert torch.equal(torch.stack(ours.logits), torch.stack(theirs.logits))


def fine_tune(model, count, *, recompute=False, autocast=False, **lora):
    if recompute:
        model = steps.with_adapters(model)
    else:
        torch.manual_seed(0)
        model = peft.get_peft_model(model, peft.LoraConfig(r=4, lora_dropout=0.1, **lora)).train()
    optimiser = torch.optim.AdamW([each for each in model.parameters() if each.requires_grad], lr=1e-2)
    losses, ids = [], IDS.to(model.device)
    for step in range(count):
        with steps.deterministic():
            with torch.autocast(model.device.type, torch.bfloat16, enabled=autocast):
                loss = model(input_ids=ids[:, step % 3 :], labels=ids[:, step % 3 :]).loss
            loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
    return model.eval(), losses


@pytest.mark.parametrize("device", DEVICES)
def test_twenty_steps_of_lora_equal_the_resident_models_and_the_adapter_saves(llama, device, tmp_path):
    theirs, their_losses = fine_tune(resident(llama, device), 20)
    with closing(stream_model(llama, device=device, device_memory="250kB")) as model:
        ours, losses = fine_tune(model, 20)
        assert losses == their_losses
        assert losses[-2] < losses[0]
        assert torch.equal(generated(ours), generated(theirs))
        ours.save_pretrained(tmp_path)
    with closing(stream_model(llama, device=device)) as model:
        assert torch.equal(logits(peft.PeftModel.from_pretrained(model, tmp_path)), logits(theirs))


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize(
    "options",
    [
        {"recompute": True},
        {"autocast": True},
        {"use_dora": True},
        {"target_modules": "all-linear", "modules_to_save": ["lm_head"]},
    ],
)
def test_other_ways_of_fine_tuning(llama, loader, options):
    with stream(llama, loader) as model:
        assert fine_tune(model, 2, **options)[1] == fine_tune(resident(llama, loader), 2, **options)[1]


@pytest.mark.parametrize("stored_as", [EMBEDDING, HEAD])
def test_a_tied_table_streams_under_either_name(tmp_path, stored_as):
    expected = logits(resident(save_model(tmp_path, layers=1, tied=True))).clone()
    rewrite_header(
        tmp_path / "model.safetensors", lambda header: header.update({stored_as: header.pop(EMBEDDING)})
    )
    with stream(tmp_path) as model:
        assert model.lm_head.weight is model.model.embed_tokens.weight
        assert torch.equal(logits(model), expected)


def test_weights_stored_in_another_type_are_cast_as_transformers_casts_them(tmp_path):
    config = save_model(tmp_path, layers=1) / "config.json"
    config.write_text(config.read_text().replace("float32", "bfloat16"))
    with stream(tmp_path) as model:
        assert logits(model).dtype == torch.bfloat16
        assert torch.equal(logits(model), logits(resident(tmp_path)))


@pytest.mark.parametrize("loader", LOADERS)
def test_a_weight_read_out_of_turn_is_that_weight(llama, loader):
    theirs = resident(llama, loader)
    with stream(llama, loader) as model:
        logits(model)
        state = model.state_dict()
        assert all(torch.equal(state[name], value) for name, value in theirs.state_dict().items())
        first, last = (f"model.layers.{index}.mlp.up_proj.weight" for index in (0, 4))
        kept = state[first].T[3:].contiguous()
        assert torch.equal(
            state[first] - state[last], theirs.get_parameter(first) - theirs.get_parameter(last)
        )
        assert torch.equal(kept, theirs.get_parameter(first).T[3:])
        assert torch.equal(
            state[last].as_strided((5,), (2,), 3), theirs.get_parameter(last).flatten()[3:13:2]
        )
        assert torch.equal(copy.deepcopy(model.lm_head).weight, theirs.lm_head.weight)
        with torch.inference_mode():
            assert torch.equal(logits(model), logits(theirs))
            assert torch.equal(state[first].T.reshape(-1), theirs.get_parameter(first).T.reshape(-1))
        assert torch.equal(logits(model.to(model.device).double()), logits(theirs.double()))


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode, torch.enable_grad])
def test_a_strided_batch_is_multiplied_as_by_a_resident_weight(llama, loader, mode):
    theirs = resident(llama, loader)
    batch = torch.randn(4, 3, HIDDEN, generator=torch.Generator().manual_seed(0)).to(theirs.device)
    with stream(llama, loader) as model, mode():
        for x in (batch[:, -1:], batch[:1].transpose(0, 1), batch[:1, 1:]):
            assert torch.equal(model.lm_head(x), theirs.lm_head(x))


def test_every_kind_of_derivative_passes_through_a_linear_layer(tmp_path):
    def derivatives(model):
        layer = model.model.layers[0].self_attn.q_proj  # It has a bias.
        x = torch.randn(2, 3, HIDDEN, generator=torch.Generator().manual_seed(0), requires_grad=True)
        layer.bias.requires_grad_(False)
        (first,) = torch.autograd.grad(layer(x).mul_(2).square().sum(), x, create_graph=True)
        found = [first, torch.autograd.grad(first.square().sum(), x), torch.func.jvp(layer, (x,), (x,))]
        found.append(torch.autograd.grad(layer(x[:, :0]).sum() + layer(x).square().sum(), x))
        layer.bias.requires_grad_()
        return [*found, torch.autograd.grad(layer(x).square().sum(), layer.bias)]

    with stream(save_model(tmp_path, "Qwen2", layers=1), "mapped") as model:
        torch.testing.assert_close(derivatives(model), derivatives(resident(tmp_path)), rtol=0, atol=0)


@pytest.mark.slow
@pytest.mark.parametrize("loader", LOADERS[:2])
def test_a_compiled_model_has_the_same_logits(llama, loader):
    with stream(llama, loader) as model:
        assert torch.equal(logits(torch.compile(model, backend="eager")), logits(resident(llama, loader)))


@pytest.mark.parametrize("leaks", [False, True])
def test_the_gate_holds_copied_weights_against_the_budget(llama, monkeypatch, leaks):
    monkeypatch.setattr(Shard, "_lease", lambda self: False)
    if leaks:
        monkeypatch.setattr(Mapper, "drop", lambda self, unit: None)
    bench = Bench(str(llama), "cpu", DEFAULTS["cpu", True], (1, 4), Reads(), Counter())
    with ExitStack() as stack:
        values = cases._warm_arm(bench, budget := bench.budgets["least"], "forward", stack).values
    assert (values["weight_bytes"].value > budget) == leaks


def test_changing_a_streamed_weight_is_refused(llama, tmp_path):
    with stream(llama) as model:
        weight = model.lm_head.weight
        for change in (
            weight.zero_,
            lambda: weight[0].add_(1),
            lambda: setattr(weight, "data", torch.zeros(weight.shape)),
            lambda: model.save_pretrained(tmp_path),
            lambda: peft.get_peft_model(model, peft.LoraConfig()).merge_and_unload(),
        ):
            with pytest.raises(StreamError, match="is streamed from the checkpoint"):
                change()
        assert not list(tmp_path.iterdir())


def test_a_copy_is_saved_and_a_dropped_model_is_freed_at_once(llama, tmp_path):
    model = stream_model(llama, device="cpu")
    expected, copied, alive = logits(model), copy.deepcopy(model), weakref.ref(model)
    gc.collect()
    del model
    assert alive() is None
    copied.save_pretrained(tmp_path)
    assert torch.allclose(logits(resident(tmp_path, "cpu")), expected, atol=1e-5)


def test_closing_keeps_a_norm_that_was_trained_and_frozen_again(llama):
    model = stream_model(llama, device="cpu")
    model.model.norm.weight.fill_(3)
    model.close()
    assert model.model.norm.weight.tolist() == [3] * HIDDEN


@pytest.mark.parametrize("device", DEVICES)
def test_too_small_a_budget_is_refused_with_the_least_that_works(llama, device):
    with pytest.raises(StreamError, match="the least that works") as caught:
        stream_model(llama, device=device, device_memory=1000)
    least = int(re.search(r"device_memory=(\d+)", str(caught.value))[1])
    with pytest.raises(StreamError, match=str(least)):
        stream_model(llama, device=device, device_memory=least - 1)
    with closing(stream_model(llama, device=device, device_memory=least, host_memory=0)) as model:
        assert torch.equal(logits(model), logits(resident(llama, device)))


@pytest.mark.parametrize(
    "options",
    [{"device_memory": -1}, {"device_memory": "4 parsecs"}, {"host_memory": True}, {"device": "cuda:99"}],
)
def test_bad_arguments_are_named(llama, options):
    with pytest.raises(StreamError, match=next(iter(options))):
        stream_model(llama, **options)


def step_traffic(model):
    before = model.streaming.loader.traffic.copy()
    logits(model)
    model.streaming.settle()
    return model.streaming.loader.traffic - before


@pytest.mark.parametrize("loader", LOADERS[1:])
def test_each_budget_is_filled_before_the_next_is_used(llama, loader):
    def traffic(**budgets):
        with stream(llama, loader, **budgets) as model:
            return [step_traffic(model) for _ in range(3)][-1]

    everything = traffic()["cached"]
    assert not traffic(spare=10**7)
    assert traffic(host_memory=10**7)["host"] == everything
    mixed = traffic(host_memory=everything // 2)
    assert everything // 4 < mixed["host"] <= everything // 2
    assert mixed["host"] + mixed["cached"] == everything


def test_the_end_of_a_step_loads_the_start_of_the_next(llama):
    with stream(llama) as model:
        logits(model)
        loads, seen = model.streaming.loads, []
        model.model.layers[0].mlp.register_forward_pre_hook(lambda *_: seen.append(model.streaming.loads))
        logits(model)
        assert seen == [loads]


def test_of_the_layers_at_hand_all_but_the_first_wait_for_their_step(tmp_path):
    with stream(save_model(tmp_path, layers=7), host_memory=10**7) as model:
        engine = model.streaming
        assert torch.equal(logits(model), logits(model))
        engine.settle()
        assert [unit.name for unit in engine._held] == ["model.layers.0"]
        seen = []
        model.model.layers[0].register_forward_pre_hook(lambda *_: seen.append(len(engine._held)))
        logits(model)
        assert seen[0] > 1


def mapped_bytes(folder):
    return sum(one.rss for one in psutil.Process().memory_maps() if one.path.startswith(str(folder)))


@pytest.mark.parametrize("experts", [0, 32])
def test_huge_pages_do_not_map_a_units_neighbours_beyond_the_budget(tmp_path, experts):
    generate_checkpoint(
        tmp_path, Shape(8, 256, VOCABULARY, torch.float32, experts=experts), torch.device("cpu")
    )
    for file in tmp_path.glob("*.safetensors"):  # Read again, it comes in the largest pages to be had.
        with file.open("rb") as shard:
            os.posix_fadvise(shard.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            shard.read()
    with stream(tmp_path, "mapped", spare=8 * 10**6) as model, torch.no_grad():
        budget, seen = model.streaming.plan.nbytes, []
        for index in range(12):
            model(IDS[:1, index : index + 1])
        for layer in model.model.layers[::3]:
            layer.register_forward_hook(lambda *_: seen.append(mapped_bytes(tmp_path)))
        model(IDS[:1, :1])
    assert budget / 8 < max(seen) <= budget


def test_on_the_cpu_only_the_budget_stays_mapped_and_closing_frees_everything(tmp_path):
    generate_checkpoint(tmp_path, Shape(10, 256, VOCABULARY, torch.float32), torch.device("cpu"))
    threads, seen = set(threading.enumerate()), []
    model = stream_model(tmp_path, device="cpu", device_memory="12MB")
    model.model.layers[8].mlp.register_forward_hook(lambda *_: seen.append(mapped_bytes(tmp_path)))
    logits(model)
    assert 3e6 < seen[0] <= 12e6  # Of 40 MB.
    model.close()
    model.close()
    assert not [one for one in psutil.Process().memory_maps() if one.path.startswith(str(tmp_path))]
    assert not [one for one in psutil.Process().open_files() if one.path.startswith(str(tmp_path))]
    assert not [one for one in set(threading.enumerate()) - threads if "weight-stream" in one.name]
    with pytest.raises(StreamError, match="closed"):
        logits(model)


@pytest.mark.gpu
@pytest.mark.parametrize("closed", [True, False])
def test_device_memory_is_within_the_budget_and_freed(llama, closed):
    def requested():
        gc.collect()
        return torch.cuda.memory_stats()["requested_bytes.all.current"]

    logits(resident(llama, "cuda"))
    before, model = requested(), stream_model(llama, device_memory=300_000)
    logits(model)
    model.streaming.settle()
    assert 200_000 < requested() - before <= 300_000
    host = model.streaming.loader.host
    assert host.pinned_bytes
    assert model.streaming.loader.traffic["registered"] or model.streaming.fallbacks
    if closed:
        model.close()
        assert not host.pinned_bytes
    else:
        del model
    assert requested() == before


def linger(loader):
    """Hold up the compute stream, and on a GPU only the stream: the host runs on ahead."""
    if loader == "cuda":
        torch.cuda._sleep(50_000_000)
    else:
        time.sleep(0.005)


@pytest.mark.gpu
@pytest.mark.parametrize("guarded", [True, False])
def test_slow_kernels_keep_their_slot_and_the_logits_show_it_if_not(llama, guarded, monkeypatch):
    if not guarded:
        monkeypatch.setattr(streams.CudaStreams, "copy_after", lambda self, mark: None)
    with stream(llama, "cuda", host_memory=10**7) as model:
        for layer in model.model.layers:
            layer.mlp.register_forward_pre_hook(lambda *_: linger("cuda"))
        logits(model)
        assert torch.equal(logits(model), logits(resident(llama, "cuda"))) == guarded


@pytest.mark.gpu
def test_a_kernel_left_on_a_side_stream_keeps_its_slot(llama):
    name, side = "model.layers.0.mlp.up_proj.weight", torch.cuda.Stream()
    expected = resident(llama, "cuda").get_parameter(name)
    with stream(llama, "cuda") as model:
        model.get_parameter(name).clone()
        with torch.cuda.stream(side):
            linger("cuda")
            late = model.get_parameter(name).clone()
        model.lm_head.weight.clone()
        torch.cuda.synchronize()
    assert torch.equal(late, expected)


@pytest.mark.parametrize("loader", LOADERS[1:])
def test_slow_copies_are_waited_for_by_compute_and_readers(llama, loader, monkeypatch):
    kind = streams.CudaStreams if loader == "cuda" else streams.Streams
    original = kind.copy

    def late_copy(self, target, source):
        torch.cuda._sleep(2_000_000) if loader == "cuda" else time.sleep(0.001)
        original(self, target, source)

    monkeypatch.setattr(kind, "copy", late_copy)
    with stream(llama, loader) as model:
        assert torch.equal(logits(model), logits(resident(llama, loader)))


def test_the_callers_own_copy_does_not_overtake_the_copiers(llama, monkeypatch):
    original, caller = streams.Streams.copy, threading.current_thread()

    def copy(self, targets, sources):
        time.sleep(0 if threading.current_thread() is caller else 0.01)
        original(self, targets, sources)

    with stream(llama, host_memory=10**7) as model:
        loader, plan = model.streaming.loader, model.streaming.plan
        rivals, offsets = plan.rivals, plan.offsets
        loader.host.copies_return_at_once = True
        kept = next(unit for unit in rivals if unit.is_layer)

        def load(*units):
            loads = [Load(unit, [Move(unit, (offsets[unit],))], [], None) for unit in units]
            for each in loads:
                loader.start(each)
            at_once = loads[-1].issued.is_set()
            assert all(each.issued.wait(20) and not each.error for each in loads)
            return at_once

        monkeypatch.setattr(streams.Streams, "copy", copy)
        assert [load(kept), load(kept), load(next(iter(rivals[kept])), kept)] == [False, True, False]
        for weight, position in kept.positions.items():
            assert torch.equal(
                loader.run([(weight, offsets[kept] + position)], torch.clone), loader.read(weight)
            )


@pytest.mark.parametrize("ids", [IDS + VOCABULARY, -IDS])
def test_ids_outside_the_table_are_refused(llama, ids):
    with stream(llama) as model, pytest.raises(IndexError, match="must lie in 0 to 1000"):
        model(ids)
