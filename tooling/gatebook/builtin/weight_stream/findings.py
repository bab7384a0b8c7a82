"""What a weight-stream run shows, in sentences made from its stored figures."""

from collections.abc import Iterator

from gatebook import CaseResults, Figure, Results

_OURS = ("gatebook", "least", "half")
_STEPS = {"forward": "forward pass", "train": "LoRA training step"}


def findings(results: Results) -> Iterator[str]:
    for case in results.cases(study=["cold", "warm", "generate"]):
        if "gatebook" in case.arms:
            yield _against_the_strongest(case, results)
    for plans in results.cases(study="plans", pair="untied"):
        (stalls,) = results.cases(study="stalls", pair="untied")
        if all({"shared", "deep-queue", "dedicated"} <= set(case.arms) for case in (plans, stalls)):
            yield _sharing(stalls, results)
            yield ablation(plans, stalls)
    for case in results.cases(study="experts", step="token"):
        if {"gatebook", "whole", "resident"} <= set(case.arms):
            yield _by_expert(case)


def _known(figure: Figure | None) -> Figure:
    assert figure is not None  # The arm was measured, so it has all of its metrics.
    return figure


def _against_the_strongest(case: CaseResults, results: Results) -> str:
    study = case.params["study"]
    if study == "generate":
        text = f"`generate` gives {_known(case.figure('gatebook', 'tokens_per_second')).short}"
    else:
        read = _known(case.figure("gatebook", "disk_bytes")).value
        state = "Warm" if study == "warm" else "Cold"
        if study == "cold" and not read:
            state = f"Not cold, because {results.environment['file_system']} kept the files cached"
        text = f"{state}, a {_STEPS[str(case.params['step'])]} takes {_known(case.figure('gatebook')).short}"
    ratios = {arm: _known(case.speedup("gatebook", over=arm)) for arm in case.arms if arm not in _OURS}
    if not ratios:
        return f"{text}."
    peer = min(ratios, key=lambda arm: ratios[arm].value)
    text += f": {ratios[peer]} the speed of `{peer}`, the strongest peer."
    ours, theirs = (case.figure(arm, "bytes_moved") for arm in ("gatebook", peer))
    if ours and theirs and ours.value < 0.95 * theirs.value:
        text += f" It has less to move: {ours.short} against {theirs.short}."
    return text


def _by_expert(case: CaseResults) -> str:
    whole, resident = (_known(case.speedup("gatebook", over=arm)) for arm in ("whole", "resident"))
    text = (
        f"In {_known(case.figure('gatebook', 'device_memory')).short}, the mixture generates "
        f"{_known(case.figure('gatebook', 'tokens_per_second')).short}: {whole} the speed of loading whole "
        f"layers, and {resident.value:.0%} of the resident model's. "
        f"A token loads {_known(case.figure('gatebook', 'loaded_bytes')).short}"
    )
    hit_rate = case.figure("gatebook", "hit_rate")
    return f"{text}, and finds {hit_rate.short} of its experts on the device." if hit_rate else f"{text}."


def _sharing(stalls: CaseResults, results: Results) -> str:
    embedding, head = str(results.environment["shared_pair"]).split(" and ")
    part = _known(stalls.figure("shared", "sharing_stall_share"))
    threshold = float(results.options["material"] or 0)
    if part.low is not None and part.low >= threshold:
        ruling = "material"
    elif part.high is not None and part.high < threshold:
        ruling = "not material"
    else:
        ruling = "too close to call"
    return (
        f"When `{embedding}` and `{head}` share a slot, each step starts by waiting "
        f"{_known(stalls.figure('shared', 'sharing_stall')).short}, or {part.short} of its time. "
        f"Against a threshold of {threshold * 100:g}%, that is {ruling}."
    )


def ablation(plans: CaseResults, stalls: CaseResults) -> str:
    stall, deeper = (_known(stalls.figure(arm, "sharing_stall")) for arm in ("shared", "deep-queue"))
    # All of a step's waiting counts: a plan that only moved the stall elsewhere would have cured nothing.
    before, after = (_known(stalls.figure(arm, "stall")) for arm in ("shared", "dedicated"))
    gain = _known(plans.speedup("dedicated", over="shared"))
    gone, queue_helps = before.value - after.value >= 0.9 * stall.value, deeper.value < 0.5 * stall.value
    if not gone or queue_helps:
        verdict = "does not confirm that the shared slot is the cause"
    elif gain.low is not None and gain.low > 1:
        verdict = "confirms that the shared slot is the cause, and not the prefetch queue"
    else:
        verdict = "points to the shared slot in the traces, but the untraced rounds do not confirm a gain"
    return (
        f"The ablation {verdict}. Twice the queue leaves {deeper.short}; a slot each gives {gain} the speed."
    )
