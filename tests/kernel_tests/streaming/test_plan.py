from itertools import islice, pairwise
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.streaming.budget import to_bytes
from gatebook_kernels.streaming.checkpoint import Stored
from gatebook_kernels.streaming.chunks import cut
from gatebook_kernels.streaming.forecast import Forecast, Use
from gatebook_kernels.streaming.layout import Layout, Unit, Weight
from gatebook_kernels.streaming.plan import choose_plan, least_memory

KIB = 1024


def unit(name, nbytes, is_layer=False, offset=0):
    stored = Stored(name, Path(name), offset, torch.uint8, (nbytes,))
    return Unit(name, (Weight((name,), (stored,), (nbytes,), torch.uint8),), is_layer)


def layout(layers, table, tied=False):
    embedding = unit("embedding", table * KIB)
    stack = [(unit(f"layer {index}", size * KIB, True), False) for index, size in enumerate(layers)]
    return Layout(
        ((embedding, True), *stack, (embedding if tied else unit("head", table * KIB), False)), (), 512
    )


@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=12),
    st.integers(1, 30),
    st.booleans(),
    st.integers(0, 90),
)
def test_a_plan_fits_its_budget_and_has_a_place_for_all_that_needs_one(layers, table, tied, spare):
    model = layout(layers, table, tied)
    budget = least_memory(model) + spare * KIB
    plan = choose_plan(model, budget)
    assert plan.nbytes + model.small_bytes <= budget
    assert all(
        each in plan.offsets or (is_lookup and each in plan.by_rows) for each, is_lookup in model.order
    )
    assert bool(plan.streamed) == ((sum(layers) + table) * KIB + model.small_bytes > budget)


def mixture(name, dense, experts):
    stacks = []
    for size in (600, 300):
        stored = Stored(name, Path(name), size, torch.uint8, (experts, 1, size))
        stacks.append(Weight((name,), (stored,), stored.shape, torch.uint8))
    return Unit(name, (*unit(name, dense * KIB).weights, *stacks), True, tuple(stacks))


@given(st.integers(1, 9), st.integers(1, 3), st.integers(2, 20), st.integers(1, 30), st.integers(0, 150))
def test_cells_overlap_nothing_and_fill_the_budget(count, dense, experts, table, spare):
    first, *_, last = layout([], table).order
    layers = [(mixture(f"layer {index}", dense, experts), False) for index in range(count)]
    model = Layout((first, *layers, last), (), 512, top_k=2)
    budget = least_memory(model) + spare * KIB
    plan = choose_plan(model, budget)
    assert plan.nbytes + model.small_bytes <= budget
    if plan.routed:
        cells = sorted(
            (at, at + size) for cell in plan.cells for at, size in zip(cell, (600, 300), strict=True)
        )
        units = [(at, at + each.nbytes) for each, at in plan.routed.offsets.items()]
        assert all(first[1] <= second[0] for first, second in pairwise(cells))
        assert not any(start < ends and begins < end for start, end in cells for begins, ends in units)
        assert max(end for _, end in cells + units) <= plan.nbytes
        assert len(plan.cells) >= 2
        assert all(each.dense in plan.routed.offsets for each in model.needed_whole)
    else:
        assert spare < 3 or not any(each.stacks for each in plan.streamed)


@pytest.mark.parametrize(
    ("room", "streamed"),
    [
        (4, 24),  # The head passes through the layers' four slots.
        (7, 20),  # It stays, beside three slots.
        (14, 13),  # So do seven layers.
        (24, 0),
    ],
)
def test_plans_worked_out_on_paper(room, streamed):
    plan = choose_plan(layout([1] * 20, 4), room * KIB + 512)
    assert sum(each.nbytes for each in plan.streamed) == streamed * KIB
    assert {each.name for each in plan.by_rows} == {"embedding"}


def test_a_small_head_stays_in_room_that_no_layer_fits():
    plan = choose_plan(layout([8] * 6, 1), 10 * KIB + 512)
    assert all(each.is_layer for each in plan.streamed)


@pytest.mark.parametrize("count", range(5, 11))
def test_neighbours_never_share_a_slot_even_across_steps(count):
    plan = choose_plan(layout([1] * count, 4), 7 * KIB + 512)
    order = plan.streamed
    assert all(
        after not in plan.rivals[each] for each, after in zip(order, order[1:] + order[:1], strict=True)
    )


def test_the_forecast_turns_round_for_training_and_learns_another_order():
    model = layout([1, 1], 4)
    _, first, second, head = model.units
    forecast = Forecast(model.order)
    forecast.see(Use(second, False, "forward"))
    assert [use.unit for use in islice(forecast.ahead(), 4)] == [head, head, second, first]
    for each in (second, first, head, second):
        forecast.see(Use(each, False, "inference"))
    assert [use.unit for use in islice(forecast.ahead(), 3)] == [first, head, second]


def test_a_tensor_over_4_gib_is_cut_to_its_last_byte():
    size, capacity = 2**32 + 1234, 2**24
    chunks = cut(unit("large", size, offset=777), capacity)
    assert [chunk.pieces[0].target for chunk in chunks] == list(range(0, size, capacity))
    assert chunks[-1].offset + chunks[-1].nbytes == 777 + size


@pytest.mark.parametrize(("size", "nbytes"), [("4GB", 4e9), ("1.5 GiB", 1.5 * 2**30), ("12", 12), (2e9, 2e9)])
def test_sizes(size, nbytes):
    assert to_bytes("device_memory", size) == nbytes
