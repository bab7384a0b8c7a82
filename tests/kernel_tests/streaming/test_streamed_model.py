import time

import pytest
import torch

from gatebook_kernels.streaming import _pipeline, _streams
from gatebook_kernels.streaming._checkpoint import StreamError
from gatebook_kernels.streaming._lora import Adapters
from gatebook_kernels.streaming._peers import MappedModel, load_offloaded, load_resident
from gatebook_kernels.streaming._plan import SHARINGS
from support.checkpoints import DEVICES, IDS, VOCABULARY, save_model, stream


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"))


def same_gradients(ours, theirs):
    assert ours.gradients.keys() == theirs.gradients.keys()
    return all(torch.equal(ours.gradients[name], value) for name, value in theirs.gradients.items())


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("family", "options"),
    [
        ("Llama", {"tied": True, "dtype": torch.bfloat16}),
        ("Mistral", {"shard": "100KB", "sliding_window": 7}),
        ("Qwen2", {"shard": "100KB", "tied": True, "dtype": torch.float16}),
        ("Qwen3", {"head_dim": 16}),
    ],
)
def test_families_equal_the_resident_model(tmp_path, device, family, options):
    checkpoint = save_model(tmp_path, family, layers=3, **options)
    assert checkpoint.tied == options.get("tied", False)
    assert (len(checkpoint.files) > 1) == ("shard" in options)
    resident, adapters = load_resident(checkpoint, torch.device(device)), Adapters(checkpoint, device)
    with stream(checkpoint, device, mode="direct") as model:
        assert torch.equal(model.forward(IDS), resident.forward(IDS))
        assert same_gradients(model.train_step(IDS, adapters), resident.train_step(IDS, adapters))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("sharing", "slots"), [*((name, 2) for name in SHARINGS), ("refill", 1), ("rows", 9)]
)
def test_training_follows_the_resident_model_step_after_step(llama, device, sharing, slots):
    resident, adapters = load_resident(llama, torch.device(device)), Adapters(llama, device)
    with stream(llama, device, sharing, slots) as model:
        for ids in (IDS, IDS.flip(1), IDS[:1, :7]):
            ours, theirs = model.train_step(ids, adapters), resident.train_step(ids, adapters)
            assert torch.equal(ours.logits, theirs.logits)
            assert same_gradients(ours, theirs)
            assert len(ours.gradients) == 4 * len(llama.layers)
            assert all(gradient.any() for gradient in ours.gradients.values())
            for name, gradient in ours.gradients.items():
                adapters.parameters[name].data -= gradient
        assert torch.equal(model.forward(IDS), resident.forward(IDS))


def linger(device):
    """Hold up the compute stream, and on a GPU only the stream: the host runs on ahead."""
    if device == "cuda":
        torch.cuda._sleep(100_000_000)
    else:
        time.sleep(0.03)


def slow_down(model, device, phase):
    def delay_backward(module, inputs, output):
        output.register_hook(lambda _: linger(device))

    for layer in model.module.model.layers:
        if phase == "forward":
            layer.mlp.register_forward_pre_hook(lambda *_: linger(device))
        else:
            layer.mlp.register_forward_hook(delay_backward)


def drop_the_slot_guard(monkeypatch, device, from_use):
    if device == "cuda":  # The host still keeps its order; only the event between the streams goes.
        monkeypatch.setattr(_streams.CudaStreams, "copy_after", lambda self, mark: None)
        return
    guard = _pipeline.Pipeline._wait_for_slot

    def one_use_early(self, load):
        guard(self, load._replace(after=load.after - 1) if load.use >= from_use else load)

    monkeypatch.setattr(_pipeline.Pipeline, "_wait_for_slot", one_use_early)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("guarded", [True, False])
def test_slow_kernels_keep_their_slot_and_the_logits_check_sees_it_if_not(
    llama, device, guarded, monkeypatch
):
    expected = load_resident(llama, torch.device(device)).forward(IDS)
    if not guarded:
        drop_the_slot_guard(monkeypatch, device, from_use=0)
    with stream(llama, device) as model:
        slow_down(model, device, "forward")
        assert torch.equal(model.forward(IDS), expected) == guarded


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("guarded", [True, False])
def test_slow_autograd_keeps_its_slot_and_only_the_gradient_check_sees_it_if_not(
    llama, device, guarded, monkeypatch
):
    adapters = Adapters(llama, device)
    theirs = load_resident(llama, torch.device(device)).train_step(IDS, adapters)
    if not guarded:
        drop_the_slot_guard(monkeypatch, device, from_use=len(llama.layers) + 2)
    with stream(llama, device) as model:
        slow_down(model, device, "backward")
        ours = model.train_step(IDS, adapters)
    assert same_gradients(ours, theirs) == guarded
    if device == "cpu":
        assert torch.equal(ours.logits, theirs.logits)


@pytest.mark.parametrize("device", DEVICES)
def test_slow_copies_are_waited_for_by_compute_and_readers(llama, device, monkeypatch):
    streams = _streams.CudaStreams if device == "cuda" else _streams.Streams
    copy = streams.copy

    def late_copy(self, target, source):
        torch.cuda._sleep(2_000_000) if device == "cuda" else time.sleep(0.001)
        copy(self, target, source)

    monkeypatch.setattr(streams, "copy", late_copy)
    with stream(llama, device) as model:
        assert torch.equal(model.forward(IDS), load_resident(llama, torch.device(device)).forward(IDS))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("tied", [False, True])
def test_peers_compute_the_same_logits(tmp_path, device, tied):
    pytest.importorskip("accelerate")
    checkpoint, place = save_model(tmp_path, layers=2, tied=tied), torch.device(device)
    resident, mapped = load_resident(checkpoint, place), MappedModel(checkpoint, place)
    offloaded, adapters = load_offloaded(checkpoint, place, tmp_path / "offload"), Adapters(checkpoint, place)
    assert offloaded.module.model.layers[0].mlp.up_proj.weight.is_meta
    for peer in (mapped, offloaded):
        torch.testing.assert_close(peer.forward(IDS), resident.forward(IDS))
    torch.testing.assert_close(mapped.train_step(IDS, adapters), resident.train_step(IDS, adapters))


def test_an_untied_checkpoint_can_be_run_as_its_own_tied_control(llama):
    tied = llama.as_tied()
    with stream(tied) as model:
        logits = model.forward(IDS)
    assert torch.equal(logits, load_resident(tied, torch.device("cpu")).forward(IDS))
    assert not torch.equal(logits, load_resident(llama, torch.device("cpu")).forward(IDS))


@pytest.mark.parametrize("ids", [IDS + VOCABULARY, -IDS, IDS[0], IDS[:, :0], IDS.float()])
def test_bad_ids_are_refused_before_any_read(llama, ids):
    with stream(llama, sharing="rows") as model, pytest.raises(StreamError, match="input_ids must"):
        model.forward(ids)


def test_a_closed_model_says_so(llama):
    model = stream(llama)
    model.close()
    with pytest.raises(StreamError, match="closed"):
        model.forward(IDS)
