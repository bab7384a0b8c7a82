"""The sets of cases that `prefill-attention` speaks of, and its findings against the faster peer."""

from collections.abc import Iterator
from statistics import geometric_mean
from typing import Any

from gatebook import CaseResults, Results

_DENSE = {"head_size": [64, 128], "mask": ["full", "causal"], "logits": "normal"}
FORWARD = {"pass": "forward", **_DENSE, "head_size": 128}
EVERY_FORWARD = {"pass": "forward", **_DENSE, "logits": ["normal", "real"]}
BACKWARD = {"pass": "backward", **_DENSE}
SPARSE = {"mask": ["window", "packed"]}
OTHER_SIZES = {"mask": "causal", "head_size": [96, 192, 256]}
CAPS_AND_SINKS = {"mask": "causal", "logits": ["capped", "sinks"]}
CLIMBING = {"logits": "climbing"}
SUSTAINED_FORWARD = {"pass": "sustained forward"}
SUSTAINED_BACKWARD = {"pass": "sustained backward"}
EAGER = {"pass": "eager"}
FAMILIES: dict[str, dict[str, Any]] = {
    "windows and packed sequences": SPARSE,
    "head sizes 96, 192 and 256": OTHER_SIZES,
    "soft caps and sinks": CAPS_AND_SINKS,
}
PEERS = ("fa4", "cudnn")
LONG = 2048  # tokens


def findings(results: Results) -> Iterator[str]:
    long = [case.params["length"] for case in results.cases(**FORWARD) if int(case.params["length"]) >= LONG]
    subjects: dict[str, dict[str, Any]] = {
        "Forward from 2k tokens, at head size 128": FORWARD | {"length": long},
        "Forward under sustained load": SUSTAINED_FORWARD,
        "Backward under sustained load": SUSTAINED_BACKWARD,
        **{
            f"{direction.capitalize()} with {family}": {"pass": direction, **where}
            for family, where in FAMILIES.items()
            for direction in ("forward", "backward")
        },
        "On a real model's Q and K": {"logits": "real"},
        "On logits that climb with every block of keys, the kernel's worst case": CLIMBING,
    }
    for subject, where in subjects.items():
        if comparison := _against_the_faster_peer(results, where):
            yield f"{subject}, `gatebook` is {comparison}."


def _against_the_faster_peer(results: Results, where: dict[str, Any]) -> str | None:
    cases = results.cases(**where)
    leads = [_leads(case) for case in cases]
    if not leads or not all(leads):
        return None
    faster = [min(each, key=each.__getitem__) for each in leads]
    if len(set(faster)) == 1:
        both = all(len(each) == len(PEERS) for each in leads)
        ratio = results.speedup("gatebook", over=faster[0], where=where)
        return f"{ratio} as fast as `{faster[0]}`" + (", the faster peer" if both else "")
    mean = geometric_mean(min(each.values()) for each in leads)
    count = f"{faster.count('cudnn')} of {len(cases)} cases"
    return f"{mean:.2f}× as fast as the faster peer, which is `cudnn` in {count} and `fa4` in the rest"


def _leads(case: CaseResults) -> dict[str, float]:
    return {peer: ratio.value for peer in PEERS if (ratio := case.speedup("gatebook", over=peer))}
