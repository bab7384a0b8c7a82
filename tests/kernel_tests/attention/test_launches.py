"""A repeated launch gives what Triton's own first launch gives."""

import pytest
import torch

from gatebook_kernels.attention import launches
from gatebook_kernels.attention.prefill_details import forward
from support.backward import draw


@pytest.mark.gpu
@pytest.mark.parametrize("known", [launches.KNOWN_LAUNCHERS, ()], ids=["short cut", "public"])
def test_repeats_follow_their_tensors_to_new_and_old_addresses(known, monkeypatch):
    monkeypatch.setattr(launches, "KNOWN_LAUNCHERS", known)
    monkeypatch.setattr(launches, "MOST_ADDRESSES", 3)

    def fresh(*inputs):
        return forward._plan.__wrapped__((*inputs, None, None, None), True, *[None] * 3, False, None, None)

    _, *first = draw(1000, 1000, heads=8)
    sets = [[torch.randn_like(x) for x in first] for _ in range(5)]
    repeated = fresh(*first)
    for number in (0, 1, 0, 1, 2, 3, 4, 0):
        sets[number][2].neg_()
        given = *sets[number], None, None, None
        assert torch.equal(repeated(*given)[0], fresh(*sets[number])(*given)[0])
