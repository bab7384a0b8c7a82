import math
import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatebook_kernels.moe import dispatch_bytes
from gatebook_kernels.moe.cost import WIRES, Deployment, Link, copies_per_token, project

PUBLISHED = {"batch": 64, "tokens": 1, "hidden": 6144, "top_k": 8}
DEEPEP = Deployment(batch=8, tokens=128, hidden=7168, top_k=8, experts=256, ranks=8, attn_dp=8)


@pytest.mark.parametrize(("attn_dp", "expected"), [(1, 6_291_456), (8, 786_432)])
def test_published_buffer_sizes(attn_dp, expected):
    assert dispatch_bytes(**PUBLISHED, attn_dp=attn_dp) == expected


def test_published_copies_per_destination_rank():
    assert copies_per_token(replace(DEEPEP, copies="rank")) == pytest.approx(5.29, abs=0.005)


def test_published_low_latency_messages_and_rate():
    projection = project(replace(DEEPEP, out=replace(WIRES["fp8"], header_bytes=16)))
    assert projection.dispatch == 128 * 8 * 7408
    assert projection.combine == 128 * 8 * 14_336
    assert projection.leaving == projection.dispatch * 7 / 8
    # The published rate divides the whole buffer by the time.
    assert Link(latency=0, bandwidth=98e9).seconds(projection.dispatch) == pytest.approx(77e-6, rel=0.01)


@pytest.mark.parametrize("top_k", [1, 3, 7, 8])
def test_copies_per_rank_is_the_mean_over_every_choice_of_experts(top_k):
    layer = replace(DEEPEP, experts=8, ranks=4, attn_dp=1, top_k=top_k, copies="rank")
    homes = (len({expert // 2 for expert in choice}) for choice in combinations(range(8), top_k))
    assert copies_per_token(layer) == pytest.approx(fmean(homes))


@given(batch=st.integers(1, 200), attn_dp=st.sampled_from([1, 2, 4, 8]), tokens=st.integers(1, 9))
def test_the_busiest_rank_is_priced(batch, attn_dp, tokens):
    most = max(len(range(group, batch, attn_dp)) for group in range(attn_dp))
    priced = dispatch_bytes(batch=batch, tokens=tokens, hidden=7168, top_k=8, attn_dp=attn_dp)
    assert priced == most * tokens * 7168 * 8 * 2
    assert priced == project(replace(DEEPEP, batch=batch, tokens=tokens, attn_dp=attn_dp)).dispatch


def test_unsigned_sizes_do_not_wrap():
    assert dispatch_bytes(batch=np.uint32(13), tokens=1, hidden=1, top_k=1, attn_dp=np.uint32(8)) == 4


def test_fractional_elements_round_up_to_whole_bytes():
    assert dispatch_bytes(batch=1, tokens=1, hidden=5, top_k=1, bytes_per_element=0.5) == 3
    assert dispatch_bytes(batch=1, tokens=1, hidden=10, top_k=1, bytes_per_element=1.1) == 11


@pytest.mark.parametrize("name", [*PUBLISHED, "attn_dp", "bytes_per_element"])
@pytest.mark.parametrize("bad", [0, -1, "8", True, math.nan])
def test_bad_sizes_are_named(name, bad):
    with pytest.raises(ValueError, match=f"^{name} must be"):
        dispatch_bytes(**{**PUBLISHED, name: bad})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"top_k": 257}, "lower top_k"),
        ({"experts": 12}, "multiple of 8"),
        ({"attn_dp": 3}, "use one of 1, 2, 4, 8"),
        ({"attn_dp": 16}, "use one of 1, 2, 4, 8"),
        ({"ranks": 0}, "ranks must be"),
        ({"copies": "node"}, "'expert' or 'rank'"),
    ],
)
def test_a_deployment_that_cannot_exist_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        replace(DEEPEP, **change)


def test_fit_recovers_a_link():
    link, sizes = Link(20e-6, 5e9), [1e3, 1e5, 1e7]
    fitted = Link.fit(sizes, [link.seconds(size) for size in sizes])
    assert (fitted.latency, fitted.bandwidth) == pytest.approx((link.latency, link.bandwidth))


@given(st.lists(st.floats(1e-6, 1), min_size=3, max_size=3))
def test_fit_is_physical_whatever_the_noise(seconds):
    link = Link.fit([1e3, 1e5, 1e7], seconds)
    assert link.latency >= 0
    assert link.bandwidth > 0


def test_fit_needs_two_sizes():
    with pytest.raises(ValueError, match="two different sizes"):
        Link.fit([8, 8], [1.0, 2.0])


def test_the_cost_model_needs_no_torch():
    code = "import sys, gatebook_kernels.moe; sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:0] = {sys.path!r}; {code}"], check=True)
