from itertools import pairwise
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.streaming._checkpoint import EMBEDDING, HEAD, Checkpoint, Stored, Unit
from gatebook_kernels.streaming._chunks import cut_unit, interleave
from gatebook_kernels.streaming._generate import Shape, generate_checkpoint
from gatebook_kernels.streaming._lora import Adapters
from gatebook_kernels.streaming._model import StreamedModel
from gatebook_kernels.streaming._plan import SHARINGS, SlotPlan, Traffic, list_uses, schedule_step
from gatebook_kernels.streaming._predict import predict
from gatebook_kernels.streaming._trace import COPY, DISK, SLOT, Trace, Transfer
from support.checkpoints import DEVICES, HIDDEN, IDS, VOCABULARY, save_model, stream

TABLE = VOCABULARY * HIDDEN * 4


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return save_model(tmp_path_factory.mktemp("llama"), layers=6)


def headers_only(layers):
    def unit(name, rows):
        return Unit(name, (Stored(name, Path(name), 0, torch.float32, (rows, 128)),))

    stack = tuple(unit(f"layer {index}", 2) for index in range(layers))
    return Checkpoint(Path(), {}, unit(EMBEDDING, 9), stack, unit(HEAD, 9), Unit("small", ()))


@pytest.mark.parametrize(
    ("sharing", "other_loads", "other_bytes", "exposed"),
    [
        ("shared", 2, 2 * TABLE, TABLE),
        ("refill", 2, 2 * TABLE, 0),
        ("dedicated", 0, 0, 0),
        ("rows", 1, 10 * HIDDEN * 4, 0),
    ],
)
def test_a_training_step_worked_out_on_paper(llama, sharing, other_loads, other_bytes, exposed):
    # Of six layers, two are still in their slots at each turn: four loads up and four down.
    prediction = predict(llama, SlotPlan(sharing, 2), tokens=10, train=True)
    copied = 8 * llama.layers[0].nbytes + other_bytes
    fresh_loads, fresh_bytes = (1, other_bytes) if sharing == "rows" else (0, 0)
    loads = 8 + other_loads
    assert prediction.later_steps == Traffic(loads, loads - fresh_loads, copied, copied - fresh_bytes)
    assert prediction.exposed_bytes == exposed
    assert prediction.shared_pair == ((EMBEDDING, HEAD) if other_loads == 2 else None)


def test_a_refill_hides_nothing_without_a_backward_pass(llama):
    assert predict(llama, SlotPlan("refill"), tokens=10, train=False).exposed_bytes == TABLE


def test_a_tied_pair_shares_nothing(llama):
    prediction = predict(llama.as_tied(), SlotPlan("shared"), tokens=10, train=True)
    assert (prediction.shared_pair, prediction.exposed_bytes) == (None, 0)


@pytest.mark.parametrize("train", [False, True])
@pytest.mark.parametrize("sharing", SHARINGS)
def test_the_engine_moves_what_was_predicted(llama, sharing, train):
    with stream(llama, sharing=sharing) as model:
        prediction = predict(llama, model.plan, tokens=IDS.numel(), train=train)
        for expected in (prediction.first_step, prediction.later_steps, prediction.later_steps):
            model.train_step(IDS, Adapters(llama, "cpu")) if train else model.forward(IDS)
            assert model.traffic == expected
            assert model.bytes_read.total() == expected.copied_bytes
        assert model.weight_bytes == prediction.weight_bytes


@pytest.mark.parametrize("device", DEVICES)
def test_memory_does_not_grow_with_the_layers(llama, tmp_path, device):
    with stream(llama, device) as shallow, stream(save_model(tmp_path, layers=12), device) as deep:
        held = [
            {weight.untyped_storage().data_ptr(): weight.untyped_storage().nbytes() for weight in weights}
            for weights in (shallow.module.parameters(), deep.module.parameters())
        ]
        assert sum(held[0].values()) == sum(held[1].values()) <= deep.weight_bytes
        assert shallow.pinned_bytes == deep.pinned_bytes == (4 * 2**16 if device == "cuda" else 0)
        assert deep._rig.staging.buffers[-1].is_pinned() == (device == "cuda")


@pytest.mark.gpu
@pytest.mark.parametrize("vocabulary", [512, 32_000])  # The peak is in a layer, or at the logits.
@pytest.mark.parametrize("train", [False, True])
def test_peak_memory_is_never_above_the_prediction(tmp_path, vocabulary, train):
    device, ids = torch.device("cuda"), torch.randint(512, (2, 1024))
    checkpoint = generate_checkpoint(tmp_path, Shape(4, 512, vocabulary, torch.bfloat16), device)
    adapters = Adapters(checkpoint, device)
    for _ in range(2):  # The first pass leaves the libraries' workspaces behind.
        before = torch.cuda.memory_allocated()
        torch.cuda.reset_peak_memory_stats()
        with StreamedModel(checkpoint, device) as model:
            model.train_step(ids, adapters) if train else model.forward(ids)
    prediction = predict(checkpoint, model.plan, tokens=ids.numel(), train=train)
    assert prediction.weight_bytes < torch.cuda.max_memory_allocated() - before <= prediction.peak_bytes


@given(
    layers=st.integers(1, 9),
    plan=st.builds(SlotPlan, st.sampled_from(["shared", "refill", "dedicated"]), st.integers(1, 4)),
    steps=st.lists(st.booleans(), min_size=1, max_size=3),
    tied=st.booleans(),
)
def test_no_order_of_chunks_deadlocks_or_serves_a_use_the_wrong_unit(layers, plan, steps, tied):
    checkpoint = headers_only(layers).as_tied() if tied else headers_only(layers)
    filled = {}  # The unit in each slot, and how many of its bytes.
    for train in steps:
        uses = list_uses(checkpoint, plan, tokens=1, train=train)
        schedule = schedule_step(uses, {slot: name for slot, (name, _) in filled.items()})
        queue = list(interleave([cut_unit(load, 700) for load in schedule.loads]))
        for index, use in enumerate(uses):
            while queue and queue[0].load.after < index:  # The copier runs as far ahead as it may.
                chunk = queue.pop(0)
                name, nbytes = filled.get(chunk.load.slot, ("", 0))
                kept = nbytes if name == chunk.load.unit.name else 0
                filled[chunk.load.slot] = (chunk.load.unit.name, kept + chunk.nbytes)
            assert filled[use.slot] == (use.unit.name, use.unit.nbytes)
        assert not queue


@pytest.mark.parametrize(
    ("read", "copy", "cause", "shares"),
    [
        ((0, 13), (13, 14), DISK, {DISK: 3, COPY: 1, SLOT: 0}),
        ((0, 8), (8, 14), COPY, {DISK: 0, COPY: 4, SLOT: 0}),
        ((0, 2), (5, 14), SLOT, {DISK: 0, COPY: 1, SLOT: 3}),
    ],
)
def test_a_stall_is_put_down_to_its_cause(read, copy, cause, shares):
    # Layer 2 takes layer 0's slot, which is free at 5; the compute asks for it at 10.
    checkpoint = headers_only(3)
    uses = list_uses(checkpoint, SlotPlan(layer_slots=2), tokens=1, train=False)[1:4]
    schedule = schedule_step(uses, {"slot 0": "layer 0", "slot 1": "layer 1"})
    (chunk,) = cut_unit(schedule.loads[0], 2**20)
    (stall,) = Trace(schedule, [0, 5, 10, 20], [0, 5, 14], [Transfer(chunk, "direct", read, copy)]).stalls()
    assert (stall.tensor, stall.seconds, stall.cause) == ("layer 2", 4, cause)
    assert stall.by_cause == pytest.approx(shares)


def trace_second_step(checkpoint, device, sharing):
    with stream(checkpoint, device, sharing) as model:
        model.tracing = True
        for _ in range(2):
            model.train_step(IDS, Adapters(checkpoint, device))
        return model.trace


@pytest.mark.parametrize("device", DEVICES)
def test_only_the_shared_untied_pair_stalls_the_start_of_a_step(llama, device):
    first = trace_second_step(llama, device, "shared").stalls()[0]
    assert (first.load.use, first.tensor, first.cause, first.load.evicts) == (0, EMBEDDING, SLOT, HEAD)
    for checkpoint, sharing in ((llama, "dedicated"), (llama, "refill"), (llama.as_tied(), "shared")):
        assert all(stall.load.use for stall in trace_second_step(checkpoint, device, sharing).stalls())


def test_the_chrome_trace_has_named_lanes_whose_events_do_not_overlap(llama):
    trace = trace_second_step(llama, "cpu", "shared")
    events = trace.chrome()["traceEvents"]
    lanes = {event["tid"]: event["args"]["name"] for event in events if event["ph"] == "M"}
    assert list(lanes.values()) == ["disk", "copy", "compute", "slot 0", "slot 1", "slot large"]
    bars = {lane: [e for e in events if e["ph"] == "X" and e["tid"] == tid] for tid, lane in lanes.items()}
    for lane in bars.values():
        spans = sorted((event["ts"], event["ts"] + event["dur"]) for event in lane)
        assert spans and all(earlier[1] <= later[0] for earlier, later in pairwise(spans))
    assert next(e["args"]["cause"] for e in bars["compute"] if e["cat"] == "stall") == SLOT
    copied = predict(llama, SlotPlan("shared", 2), tokens=1, train=True).later_steps.copied_bytes
    assert [sum(e["args"]["bytes"] for e in bars[lane]) for lane in ("disk", "copy")] == [copied, copied]
