import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.attention.decode_details.plan import MAX_SPLITS, plan_decode
from support.aot import compile_for

HOPPER = {"kv_heads": 8, "group": 4, "head_dim": 128, "arch": "sm_90", "processors": 132}


@given(
    batch=st.integers(1, 512),
    keys=st.integers(1, 2**20),
    ragged=st.booleans(),
    arch=st.sampled_from(["sm_80", "sm_90", "sm_100", "gfx1100", "cpu"]),
)
def test_every_slice_of_a_full_cache_has_keys(batch, keys, ragged, arch):
    plan = plan_decode(**{**HOPPER, "arch": arch}, batch=batch, keys=keys, ragged=ragged)
    assert 1 <= plan.splits <= MAX_SPLITS
    assert (plan.splits - 1) * plan.block_keys < keys
    assert plan.overlap == (arch in ("sm_90", "sm_100"))


@given(batch=st.integers(1, 512))
def test_long_requests_leave_few_multiprocessors_idle(batch):
    programs = plan_decode(**HOPPER, batch=batch, keys=2**17, ragged=False).splits * batch * 8
    assert programs / (math.ceil(programs / 132) * 132) >= 0.85


def test_a_large_batch_is_split_only_when_its_lengths_may_differ():
    even, ragged = (plan_decode(**HOPPER, batch=256, keys=2**15, ragged=flag) for flag in (False, True))
    assert even.splits == 1 < ragged.splits


def launch(arch):
    import torch

    from gatebook_kernels.attention.decode_details.launch import split_kv_decode
    from gatebook_kernels.attention.decode_details.plan import plan_decode

    q, k = (torch.empty(1, heads, n, 128, dtype=torch.bfloat16) for heads, n in [(32, 1), (8, 2**13)])
    plan = plan_decode(
        batch=1, kv_heads=8, group=4, keys=2**13, head_dim=128, ragged=True, arch=arch, processors=132
    )
    split_kv_decode(q, k, k, lengths=torch.tensor([5]), plan=plan)


@pytest.mark.parametrize(
    ("arch", "matrix_instruction", "shared_kb"),
    [("sm_90", "mma", 227), ("sm_100", "mma", 227), ("gfx1100", "v_wmma", 64)],
)
def test_compiles_ahead_of_time(arch, matrix_instruction, shared_kb):
    attend, merge = compile_for(arch, launch, arch)
    assert matrix_instruction in attend.assembly
    assert attend.shared_bytes <= shared_kb * 1024
    assert ("griddepcontrol.wait" in merge.assembly) == arch.startswith("sm_")
    assert attend.stack_bytes == merge.stack_bytes == 0
