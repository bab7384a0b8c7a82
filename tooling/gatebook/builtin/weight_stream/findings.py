"""What a weight-stream run shows, in sentences made from its stored figures."""

from collections.abc import Iterator
from dataclasses import replace

from gatebook import CaseResults, Figure, Results

_READS = {
    "direct_bytes": "direct",
    "cached_bytes": "buffered because it was already cached",
    "refused_bytes": "buffered because direct reads were refused",
    "buffered_bytes": "buffered as asked",
}
_CAUSES = {
    "disk_stall": "disk reads",
    "copy_stall": "host-to-device copies",
    "slot_stall": "a slot",
}
_REMEDIES = {
    "refill": "refilling the embedding as soon as the head is done",
    "dedicated": "a slot each",
    "rows": "fetching only the batch's rows",
}
_STEPS = {"forward": "forward pass", "train": "LoRA training step"}


def findings(results: Results) -> Iterator[str]:
    for case in results.cases(study=["cold", "warm"]):
        if "gatebook" in case.arms:
            yield _storage(case, results)
    for plans in results.cases(study="plans"):
        (stalls,) = results.cases(study="stalls", pair=plans.params["pair"])
        if all({"shared", "deep-queue", *_REMEDIES} <= set(case.arms) for case in (plans, stalls)):
            yield _sharing(plans, stalls, results)
            yield _remedies(plans, stalls)
            yield _ablation(plans, stalls)
        if "shared" in stalls.arms:
            yield _causes(stalls)
    for control in results.cases(study="stalls", pair="tied"):
        if "shared" in control.arms:
            yield _control(control, is_own="shared_pair" not in results.environment)
    for audit in results.cases(study="audit"):
        yield _equality(audit, results)


def _known(figure: Figure | None) -> Figure:
    assert figure is not None  # The arm was measured, so it has all of its metrics.
    return figure


def _storage(case: CaseResults, results: Results) -> str:
    cold, facts = case.params["study"] == "cold", results.environment
    where = f"Cold, from {facts['file_system']} on {facts['storage']}" if cold else "Warm"
    cached, moved = (_known(case.figure("gatebook", name)).value for name in ("cached_bytes", "bytes_moved"))
    if cold and cached > 0.01 * moved:
        cold, where = False, f"Not cold, because {facts['file_system']} kept the files cached"
    time, rate = (_known(case.figure("gatebook", metric)).short for metric in ("time", "bandwidth"))
    text = f"{where}, a streamed {_STEPS[str(case.params['step'])]} takes {time} and moves {rate}"
    if cold and (part := case.share("gatebook", of="disk")):
        text += f", {part} of the measured direct-read ceiling"
    ratios = [(peer, case.speedup("gatebook", over=peer)) for peer in ("mmap", "accelerate")]
    if peers := [f"{ratio} that of `{peer}`" for peer, ratio in ratios if ratio]:
        text += f". Its speed is {' and '.join(peers)}"
    reads = [(_known(case.figure("gatebook", metric)), how) for metric, how in _READS.items()]
    return f"{text}. It read {' and '.join(f'{size.short} {how}' for size, how in reads if size.value)}."


def _sharing(plans: CaseResults, stalls: CaseResults, results: Results) -> str:
    embedding, head = str(results.environment["shared_pair"]).split(" and ")
    part = _known(stalls.figure("shared", "sharing_stall_share"))
    threshold = float(results.options["material"] or 0)
    if part.low is not None and part.low >= threshold:
        ruling = "that is material"
    elif part.high is not None and part.high < threshold:
        ruling = "that is not material"
    else:
        ruling = "the interval leaves open whether that is material"
    return (
        f"`{embedding}` and `{head}` share one slot, so every {_STEPS[str(plans.params['step'])]} starts by "
        f"copying {_known(plans.figure('shared', 'exposed_bytes')).short} again with nothing to hide it "
        f"behind. The compute stalls for {stalls.figure('shared', 'sharing_stall')}, which is {part} of the "
        f"step. Against the threshold of {threshold * 100:g}%, {ruling}. The predicted stall was "
        f"{_known(stalls.figure('shared', 'predicted_sharing_stall')).short}."
    )


def _remedies(plans: CaseResults, stalls: CaseResults) -> str:
    base = _known(plans.figure("shared", "weight_bytes"))
    sentences = []
    for arm, remedy in _REMEDIES.items():
        extra = replace(base, value=_known(plans.figure(arm, "weight_bytes")).value - base.value)
        sentences.append(
            f"`{arm}` ({remedy}) costs {f'{extra.short} more' if extra.value else 'no more'} memory, waits "
            f"{_known(stalls.figure(arm, 'start_stall')).short} at the start and "
            f"{_known(stalls.figure(arm, 'stall')).short} in all, and runs at "
            f"{plans.speedup(arm, over='shared')} the speed of `shared`."
        )
    return " ".join(sentences)


def _ablation(plans: CaseResults, stalls: CaseResults) -> str:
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
        f"The ablation {verdict}. With twice the read-ahead the stall goes from {stall.short} to "
        f"{deeper.short}. With a slot each, all of a step's waiting goes from {before.short} to "
        f"{after.short}, and the untraced step runs at {gain} the speed."
    )


def _causes(stalls: CaseResults) -> str:
    if not (total := _known(stalls.figure("shared", "stall"))).value:
        return "Warm, the compute of a typical traced step never waits for weights."
    parts = [f"{_known(stalls.figure('shared', name)).short} for {cause}" for name, cause in _CAUSES.items()]
    return (
        f"Warm, with the shared plan, the compute waits {total.short} of a traced step of "
        f"{_known(stalls.figure('shared')).short}. By cause, each a median of its own, it waits "
        f"{', '.join(parts[:-1])} and {parts[-1]}. A read from the page cache counts as a disk read."
    )


def _control(control: CaseResults, *, is_own: bool) -> str:
    stall = _known(control.figure("shared", "start_stall"))
    subject = "This checkpoint is tied" if is_own else "The control is the same checkpoint with its head tied"
    outcome = f"yet it stalls for {stall.short}" if stall.value else "and a step starts with no stall"
    return f"{subject}: one tensor keeps the large slot, {outcome}."


def _equality(audit: CaseResults, results: Results) -> str:
    def count(name: str) -> str:
        figure = audit.value(name)
        return f"{int(figure.value) if figure else 0:,}"

    text = (
        f"Over {count('steps_checked')} streamed steps, {count('logits_differing')} logits differ in any bit "
        f"from those of {results.environment['reference']}."
    )
    if audit.value("gradients_checked"):
        text += (
            f" Of {count('gradients_checked')} adapter gradients, {count('gradients_differing')} differ and "
            f"{count('zero_gradients')} are all zero."
        )
    return text
