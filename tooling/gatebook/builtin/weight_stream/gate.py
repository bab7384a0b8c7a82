"""A transformer run from disk through a few slots: how fast, what it waits for, and whether that matters."""

import gc
import tempfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, PositiveInt

from gatebook import Environment, UserError, gate

from .disk import default_scratch
from .findings import findings
from .rules import Step, Study, chosen, peers_of, rules


@gate(
    "How fast does a transformer run with its weights streamed from disk, and what does it wait for?",
    title="Weight streaming",
    rules=rules,
    findings=findings,
    needs=["torch", "transformers", "safetensors", "peft"],
)
def weight_stream(
    device: str,
    quick: bool,
    model: str | None = None,
    step: tuple[Step, ...] = ("forward",),
    slot_step: Step = "train",
    studies: tuple[Study, ...] = (),
    batch: PositiveInt | None = None,
    length: Annotated[int, Field(ge=3)] | None = None,  # With 2, no query has a gradient.
    slots: PositiveInt = 3,
    reads: Literal["auto", "direct", "buffered"] = "auto",
    readers: PositiveInt = 8,
    read_ahead: PositiveInt = 16,
    rounds: Annotated[int, Field(ge=6)] = 6,
    material: Annotated[float, Field(gt=0, lt=1)] = 0.05,
    layers: PositiveInt | None = None,
    cold_layers: PositiveInt | None = None,
    tied: bool = False,
    forecast: tuple[str, ...] = (),
    scratch: str | None = None,
) -> Iterator[Any]:
    if model is not None and (layers or cold_layers or tied):
        raise UserError(
            "layers, cold_layers and tied shape the generated checkpoint. Leave them or model out."
        )
    parent = Path(scratch).expanduser() if scratch else default_scratch()
    try:
        folder = tempfile.TemporaryDirectory(prefix="gatebook-weights-", dir=parent)
    except OSError as error:
        raise UserError(f"Cannot write in {parent} ({error.strerror}). Use --set scratch=FOLDER.") from None

    with folder, ExitStack() as stack:
        from .generated import DEFAULTS, MIXTURES

        here, steps, studies = Path(folder.name), dict.fromkeys(step), chosen(studies, model)
        sizes = {"mixture": MIXTURES[device, quick], "dense": DEFAULTS[device, quick]}
        sizes["cold"] = sizes["dense"]
        shapes: dict[str, dict[str, Any]] = {"mixture": {}} if "experts" in studies else {}
        shapes |= {"dense": {"layers": layers, "tied": tied}} if set(studies) - {"experts"} else {}
        shapes |= {"cold": {"layers": cold_layers, "tied": tied}} if "cold" in studies and cold_layers else {}
        with ThreadPoolExecutor(1) as writer:  # The disk writes while the libraries are imported.
            written = {
                part: writer.submit(sizes[part].generate, here / part, device, **shape)
                for part, shape in ({} if model else shapes).items()
            }
            import peft  # noqa: F401

            from gatebook_kernels.streaming import StreamError
            from gatebook_kernels.streaming.budget import to_bytes
            from gatebook_kernels.streaming.shard import Reads

            from .bench import Bench
            from .cases import audit_case, cold_case, describe_machine, describe_model, warm_case
            from .mixture import expert_cases
            from .slots import slot_cases

        names = {part: model or written[part].result() for part in shapes}
        audit, how = Counter[str](), Reads(reads, readers, read_ahead)
        if not gc.get_freeze_count():  # The cases collect often, and each time would walk those libraries.
            gc.freeze()
            stack.callback(gc.unfreeze)

        def open_bench(part: str, *answers: str) -> Bench:
            return Bench(names[part], device, sizes[part], (batch, length), how, audit, answers)

        def cold_cases(bench: Bench) -> Iterator[Any]:
            for each in steps:
                yield from cold_case(bench, each, peers_of(device, "cold"), here, rounds)

        try:
            budgets = [to_bytes("forecast", each) for each in forecast]
            if "experts" in studies:
                bench = open_bench("mixture")
                yield from describe_machine(bench)
                yield from expert_cases(bench, model is None, here, budgets, rounds)
            if "dense" in shapes:
                needs: dict[str, Any] = {"cold": steps, "warm": steps, "slots": [slot_step]}
                needs["generate"] = ["generate"]
                bench = open_bench("dense", *(each for study in studies for each in needs.get(study, ())))
                yield describe_model(bench, model)
                yield from () if "experts" in studies else describe_machine(bench)
            # Cold comes first: a warm peer that still mapped the files would keep them cached.
            if "cold" in studies and not cold_layers:
                yield from cold_cases(bench)
            for each in steps if "warm" in studies else ():
                yield from warm_case(bench, each, peers_of(device, "warm"), here, rounds)
            if "generate" in studies:
                yield from warm_case(bench, "generate", peers_of(device, "generate"), here, rounds)
            bench.peers.clear()
            if "slots" in studies:
                yield from slot_cases(bench, slot_step, slots, here if model is None else None, rounds)
            if "cold" in shapes:
                bench = open_bench("cold", *steps)
                yield Environment({"cold_checkpoint_bytes": bench.nbytes})
                yield from cold_cases(bench)
            yield audit_case(audit)
        except StreamError as error:
            raise UserError(str(error)) from None
