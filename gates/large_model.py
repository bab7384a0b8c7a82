"""A checkpoint several times the device's memory, generating and fine-tuning through `stream_model`."""

import gc
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import torch

from gatebook import Case, Environment, Metric, NotMeasured, Results, bound, gate
from gatebook.builtin.weight_stream import steps
from gatebook.builtin.weight_stream.bench import differing
from gatebook.builtin.weight_stream.disk import default_scratch
from gatebook.builtin.weight_stream.generated import Shape, generate_checkpoint
from gatebook.builtin.weight_stream.peers import load_resident
from gatebook_kernels.streaming import stream_model

CAP = 4 * 10**9
NEW_TOKENS, TRAINING_STEPS = 12, 20


def rules(device: str, quick: bool) -> list[Any]:
    found = [] if quick else [bound("checkpoint_bytes", at_least=14e9, label="Size of the checkpoint")]
    if device == "cuda":
        found.append(bound("device_bytes", at_most=CAP, label="Device memory, with the CUDA context"))
    return [
        *found,
        bound("tokens_differing", at_most=0, label="Generated tokens that differ"),
        bound("losses_differing", at_most=0, label="Losses that differ"),
        bound("last_loss", relative_to="first_loss", at_most=0.99, label="Last loss against the first"),
    ]


def findings(results: Results) -> Iterator[str]:
    (case,) = results.cases()
    yield (
        f"A checkpoint of {case.value('checkpoint_bytes')} generates {case.value('tokens_per_second')}, "
        f"and takes {case.value('training_step')} for a LoRA step."
    )


@contextmanager
def capped(device: str, values: dict[str, Metric]) -> Iterator[None]:
    """PyTorch is refused anything over the cap, and the driver is asked what the device holds in all."""
    if device != "cuda":
        yield
        return
    gc.collect()
    torch.cuda.empty_cache()
    torch.cuda.reset_peak_memory_stats()
    torch.cuda.set_per_process_memory_fraction(CAP / torch.cuda.mem_get_info()[1])
    try:
        yield
        free, total = torch.cuda.mem_get_info()
        outside = total - free - torch.cuda.memory_reserved()
        values["device_bytes"] = Metric(outside + torch.cuda.max_memory_reserved(), "B")
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)


def work(model: Any, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, dict[str, Metric]]:
    """The tokens, the losses and the speeds."""
    steps.generate(model, ids, NEW_TOKENS)  # It fills the budgets, and cuDNN plans for each length.
    began = time.perf_counter()
    tokens = steps.generate(model, ids, NEW_TOKENS).output.cpu()
    rate = tokens.numel() / (time.perf_counter() - began)
    adapted = steps.with_adapters(model)
    optimiser = torch.optim.AdamW([each for each in adapted.parameters() if each.requires_grad], lr=1e-3)
    losses, seconds = [], []
    for _ in range(TRAINING_STEPS):
        began = time.perf_counter()
        with steps.deterministic():
            loss = adapted(input_ids=ids, labels=ids, use_cache=False).loss
            loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        seconds.append(time.perf_counter() - began)
    speeds = {"tokens_per_second": Metric(rate, "tokens/s", "higher"), "training_step": Metric(seconds, "s")}
    return tokens, torch.tensor(losses), speeds


@gate(
    "Does a checkpoint of 14 GB generate and fine-tune in 4 GB of device memory, with no bit changed?",
    title="A large model in little memory",
    rules=rules,
    findings=findings,
    needs=["torch", "transformers", "peft"],
)
def large_model(device: str, quick: bool) -> Iterator[Any]:
    shape = Shape(2, 256, 1024, torch.float32) if quick else Shape(26, 4096, 128_256, torch.bfloat16)
    budget, batch = ("5MB", (2, 8)) if quick else ("2GB", (2, 128))
    ids = torch.randint(shape.vocabulary, batch, generator=torch.Generator().manual_seed(0)).to(device)
    yield Environment({"model": "generated, Llama-shaped, random weights", "device_memory": budget})
    yield NotMeasured("A cold start: the files were cached, and host memory had room for all of them.")
    values = {"checkpoint_bytes": Metric(shape.nbytes, "B", "neither")}
    with tempfile.TemporaryDirectory(prefix="gatebook-weights-", dir=default_scratch()) as folder:
        generate_checkpoint(Path(folder), shape, torch.device(device))
        with (
            capped(device, values),
            closing(stream_model(folder, device=device, device_memory=budget)) as model,
        ):
            tokens, losses, speeds = work(model, ids)
        their_tokens, their_losses, _ = work(load_resident(folder, torch.device(device)), ids)
    values |= speeds | {
        "tokens_differing": Metric(differing(tokens, their_tokens)),
        "losses_differing": Metric(differing(losses, their_losses)),
        "first_loss": Metric(losses[0].item()),
        "last_loss": Metric(losses[-1].item()),
    }
    yield Case({"batch": batch[0], "length": batch[1], "steps": TRAINING_STEPS}, values=values, timer="none")
