"""Mixtures load only the experts that run."""

import errno
import os
import random
import shutil

import peft
import pytest
import torch

from gatebook.builtin.weight_stream import steps
from gatebook_kernels.streaming import StreamError, streams
from gatebook_kernels.streaming.cache import ExpertCache
from gatebook_kernels.streaming.shard import Shard
from support.checkpoints import HIDDEN, IDS, LOADERS, logits, resident, save_model, stream

LAYERS, EXPERTS, ROUTED, INNER = 6, 12, 2, 32
EXPERT = 3 * INNER * HIDDEN * 4
LAYER = EXPERTS * EXPERT
FAMILIES = {
    "Mixtral": {"num_local_experts": EXPERTS, "shard": "300KB"},
    "Qwen3Moe": {"num_experts": EXPERTS, "moe_intermediate_size": INNER, "head_dim": 8},
    "Olmoe": {"num_experts": EXPERTS, "tied": True},
    "Qwen2Moe": {  # It has shared experts, and here a dense layer.
        "num_experts": EXPERTS,
        "moe_intermediate_size": INNER,
        "shared_expert_intermediate_size": 64,
        "mlp_only_layers": [0],
    },
    "GraniteMoe": {"num_local_experts": EXPERTS},  # Its files hold whole stacks.
}


def save(folder, family="Qwen3Moe", layers=LAYERS, **options):
    return save_model(
        folder, family, layers=layers, inner=INNER, num_experts_per_tok=ROUTED, **FAMILIES[family], **options
    )


@pytest.fixture(scope="module")
def qwen(tmp_path_factory):
    return save(tmp_path_factory.mktemp("qwen"))


def generated(model, rows=1, count=5):
    ids = IDS[:rows].to(model.device)
    settings = {"min_new_tokens": count, "max_new_tokens": count, "do_sample": False}
    with steps.deterministic():
        result = model.generate(input_ids=ids, output_logits=True, return_dict_in_generate=True, **settings)
    return torch.stack(result.logits)


@torch.no_grad()
def token(model, index):
    return model(input_ids=torch.tensor([[index]], device=model.device)).logits


def traffic_of(model, work):
    model.streaming.settle()
    before = model.streaming.loader.traffic.copy()
    work()
    model.streaming.settle()
    moved = model.streaming.loader.traffic - before
    del moved["rows"]
    return moved


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize("family", FAMILIES)
def test_families_generate_the_resident_models_logits(tmp_path, family, loader):
    theirs = resident(save(tmp_path, family, layers=3, dtype=torch.bfloat16), loader)
    with stream(tmp_path, loader, spare=LAYER // 2, host_memory=LAYER // 2) as model:
        assert torch.equal(generated(model, 2), generated(theirs, 2))
        assert model.streaming.experts.misses


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize("kernel", ["eager", "grouped_mm", "batched_mm"])
@pytest.mark.parametrize("spare", [0, 5 * LAYER])  # Dense weights take turns too; two layers stay.
def test_prompts_and_tokens_in_turn(qwen, loader, kernel, spare):
    theirs = resident(qwen, loader)
    with stream(qwen, loader, spare=spare, host_memory=10**7) as model:
        for each in (model, theirs):
            each.set_experts_implementation(kernel)
        for rows in (1, 2):
            assert torch.equal(generated(model, rows), generated(theirs, rows))
        assert torch.equal(logits(model), logits(theirs))
        assert model.streaming.experts.misses


@pytest.mark.gpu
@pytest.mark.parametrize("tokens", [1, 6])
def test_a_group_alone_rounds_as_it_does_among_the_others_at_real_widths(tmp_path, tokens):
    from gatebook.builtin.weight_stream.generated import Shape, generate_checkpoint

    generate_checkpoint(tmp_path, Shape(3, 2048, 1024, torch.bfloat16, experts=32), torch.device("cuda"))
    theirs, ids = resident(tmp_path, "cuda"), IDS[:1, :tokens].cuda()
    with stream(tmp_path, "cuda", spare=10**8, buffer_bytes=2**24) as model, torch.no_grad():
        for each in (model, theirs):
            each.set_experts_implementation("grouped_mm")
        assert torch.equal(model(ids).logits, theirs(ids).logits)
        assert model.streaming.experts.misses


@pytest.mark.parametrize("loader", LOADERS)
def test_a_token_loads_its_routed_experts_that_are_not_cached_and_nothing_else(qwen, loader):
    with stream(qwen, loader, spare=2 * LAYER) as model:
        token(model, 5)
        seen = []
        for layer in model.model.layers:
            layer.mlp.experts.register_forward_pre_hook(
                lambda own, args: seen.extend((own, id) for id in args[1][0].tolist())
            )
        assert not traffic_of(model, lambda: token(model, 5))
        cached = set(seen)
        assert traffic_of(model, lambda: token(model, 6)).total() == EXPERT * len(set(seen) - cached) > 0


@pytest.mark.parametrize("loader", LOADERS[1:])
def test_prompts_read_whole_layers_ahead_and_layers_that_stay_serve_both_ways(qwen, loader):
    with stream(qwen, loader, spare=5 * LAYER) as model:
        engine = model.streaming
        steady = [traffic_of(model, lambda: logits(model)).total() for _ in range(4)][-1]
        assert not engine.experts.misses
        assert steady <= sum(weight.nbytes for unit in engine.plan.streamed for weight in unit.weights)
        staying = LAYERS - sum(bool(unit.stacks) for unit in engine.plan.streamed)
        token(model, 5)
        assert engine.experts.hits >= ROUTED * staying > 0
        again = traffic_of(model, lambda: logits(model)).total()
        assert again < sum(unit.nbytes for unit in engine.layout.needed_whole) - 0.99 * LAYER


def test_the_end_of_a_prompt_reads_no_whole_layers_for_the_tokens_after_it(qwen):
    with stream(qwen, spare=3 * LAYER) as model:
        everything = sum(
            weight.nbytes for unit in model.streaming.layout.needed_whole for weight in unit.weights
        )
        assert traffic_of(model, lambda: logits(model)).total() == everything


@pytest.mark.parametrize("loader", LOADERS[1:])
def test_host_memory_comes_to_hold_the_experts_that_are_used(qwen, loader):
    room, theirs = 3 * LAYERS * ROUTED * (EXPERT + 3 * 8192), resident(qwen, loader)
    with stream(qwen, loader, spare=LAYER, host_memory=room) as model:
        expected = [token(theirs, index) for index in (5, 6, 7)]

        def work():
            assert all(map(torch.equal, [token(model, index) for index in (5, 6, 7)], expected))

        assert set([traffic_of(model, work) for _ in range(3)][-1]) == {"host"}
        copier = model.streaming.loader
        assert sum(chunk.nbytes for chunk in copier._kept) <= room
        assert copier.host.pinned_bytes <= room + 5 * 2**16


@pytest.mark.parametrize("loader", LOADERS)
@pytest.mark.parametrize(
    "targets",
    [
        {"target_modules": ["q_proj", "v_proj"]},
        {"target_modules": [], "target_parameters": ["experts.down_proj"]},
    ],
)
def test_lora_on_attention_or_on_the_experts(qwen, loader, targets):
    def fine_tune(model):
        torch.manual_seed(0)
        model = peft.get_peft_model(model, peft.LoraConfig(r=2, init_lora_weights=False, **targets))
        ids = IDS.to(model.device)
        found = [steps.train(model, batch).gradients for batch in (ids, ids[:1, :3])]  # Whole, and routed.
        return [*found, generated(model, count=3)]

    with stream(qwen, loader, spare=2 * LAYER) as model:
        torch.testing.assert_close(fine_tune(model), fine_tune(resident(qwen, loader)), rtol=0, atol=0)


def test_buffers_are_made_ready_for_cold_experts_within_their_share(qwen):
    with stream(qwen, spare=2 * LAYER, host_memory=10**7, mode="direct") as model:
        theirs, host = resident(qwen, "copied"), model.streaming.loader.host
        for index in range(5, 9):
            assert torch.equal(token(model, index), token(theirs, index))
        assert 0 < len(host._spares) < model.streaming.experts.misses / 4
        assert sum(size for size, _ in host._spares) <= 4 * 2**16


def test_a_stack_read_out_of_turn_is_that_stack(qwen):
    name = "model.layers.1.mlp.experts.down_proj"
    theirs = resident(qwen).get_parameter(name).detach()
    with stream(qwen, spare=LAYER) as model:
        for read in (
            lambda stack: stack[-1].T.clone(),
            lambda stack: stack.transpose(1, 2)[3].clone(),
            lambda stack: stack.transpose(0, 1)[3].clone(),
            lambda stack: stack[2].as_strided((4,), (3,), 7).clone(),
            lambda stack: stack[torch.tensor([3, 3, 0])],
            lambda stack: stack[torch.tensor([-1])],
            lambda stack: stack[torch.arange(EXPERTS) > 4],
            lambda stack: stack[torch.arange(EXPERTS)],
            lambda stack: stack[1] + stack[2],
        ):
            token(model, 5), token(model, 5)
            assert model.streaming.is_routing
            assert torch.equal(read(model.get_parameter(name)), read(theirs))


@pytest.mark.parametrize("error", [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()])
def test_an_expert_that_did_not_arrive_is_not_taken_for_cached(qwen, monkeypatch, error):
    def fail(*_):
        raise error

    with stream(qwen, spare=2 * LAYER) as model:
        token(model, 5)
        with monkeypatch.context() as patch, pytest.raises((StreamError, KeyboardInterrupt)):
            patch.setattr(
                *(
                    (Shard, "read_blocks")
                    if isinstance(error, OSError)
                    else (model.streaming.loader, "start")
                ),
                fail,
            )
            token(model, 6)
        assert torch.equal(token(model, 6), token(resident(qwen, "copied"), 6))


@pytest.mark.parametrize("loader", LOADERS)
def test_a_shard_that_changes_between_tokens_is_an_error(qwen, tmp_path, loader):
    with stream(shutil.copytree(qwen, tmp_path / "copy"), loader, spare=2 * LAYER) as model:
        token(model, 5)
        os.truncate(tmp_path / "copy/model.safetensors", 1000)
        with pytest.raises(StreamError, match="has changed"):
            model.model.layers[2].mlp(torch.ones(1, 1, HIDDEN, device=model.device))


@pytest.mark.gpu
@pytest.mark.parametrize("guarded", [True, False])
def test_kernels_wait_for_slow_experts_and_the_logits_show_it_if_not(qwen, monkeypatch, guarded):
    copy = streams.CudaStreams.copy
    monkeypatch.setattr(
        streams.CudaStreams, "copy", lambda *args: (torch.cuda._sleep(20_000_000), copy(*args))
    )
    if not guarded:
        monkeypatch.setattr(streams.CudaStreams, "compute_after", lambda self, mark: None)
    theirs = resident(qwen, "cuda")
    with stream(qwen, "cuda", spare=2 * LAYER, host_memory=10**7) as model:
        assert torch.equal(generated(model), generated(theirs)) == guarded


def test_a_cache_smaller_than_one_tokens_experts_still_hits():
    """Least recently used would evict each just before its next use."""
    cache, chance = ExpertCache(12, uses_per_token=16), random.Random(0)
    for _ in range(20):
        missed = [cache.visit([(layer, 0), (layer, chance.randrange(1, 99))])[0] for layer in range(8)]
    assert not [expert for each in missed for _, expert in each if expert == 0]


def test_the_cache_follows_a_change_of_favourites_and_never_evicts_what_is_asked_for():
    cache, chance = ExpertCache(6, uses_per_token=3), random.Random(0)
    for favourites in ([0, 1], [2, 3]):
        for _ in range(100):
            wanted = [*favourites, chance.randrange(4, 50)]
            missing, evicted = cache.visit(wanted)
            assert set(wanted) <= cache.cell_of.keys() - set(evicted)
            assert len(set(cache.cell_of.values())) == len(cache.cell_of)
        assert not set(missing) & set(favourites)
