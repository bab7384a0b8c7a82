"""Low-rank adapters that attach to a streamed and a resident model alike, and the training step."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ._checkpoint import TENSOR_ALIGNMENT, Checkpoint, Stored, StreamError, round_up

RANK = 8
_TARGETS = (".q_proj.weight", ".v_proj.weight", ".qkv_proj.weight")


class Trained(NamedTuple):
    logits: Tensor
    gradients: dict[str, Tensor]


def _targets(checkpoint: Checkpoint) -> list[Stored]:
    return [
        tensor for layer in checkpoint.layers for tensor in layer.tensors if tensor.name.endswith(_TARGETS)
    ]


def adapter_bytes(checkpoint: Checkpoint) -> int:
    sides = (side for tensor in _targets(checkpoint) for side in tensor.shape)
    return sum(round_up(4 * RANK * side, TENSOR_ALIGNMENT) for side in sides)


class Adapters:
    """fp32 LoRA factors on the query and value projections, the same for the same checkpoint.

    Both factors are random, as in the middle of a fine-tune. With the usual zero start the first
    factor's gradients are all zero, and comparing them would show nothing.
    """

    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        generator = torch.Generator().manual_seed(0)
        self.parameters: dict[str, Tensor] = {}
        self._paths = [tensor.name.removesuffix(".weight") for tensor in _targets(checkpoint)]
        for path, tensor in zip(self._paths, _targets(checkpoint), strict=True):
            outputs, inputs = tensor.shape
            for factor, shape in (("lora_A", (RANK, inputs)), ("lora_B", (outputs, RANK))):
                values = 0.02 * torch.randn(shape, generator=generator)
                self.parameters[f"{path}.{factor}"] = values.to(device).requires_grad_()

    def train_step(self, model: nn.Module, input_ids: Tensor) -> Trained:
        """Forward, next-token loss and backward. Applying the gradients is left to the caller."""
        if not self._paths:
            raise StreamError("The model has no q_proj or v_proj to adapt. Run the forward step instead.")
        with ExitStack() as stack:
            stack.enter_context(_deterministic())
            for path in self._paths:
                hook = partial(self._add_update, path)
                stack.enter_context(model.get_submodule(path).register_forward_hook(hook))
            output = model(input_ids=input_ids, labels=input_ids, use_cache=False)
            gradients = torch.autograd.grad(output.loss, list(self.parameters.values()))
        return Trained(output.logits.detach(), dict(zip(self.parameters, gradients, strict=True)))

    def _add_update(self, path: str, module: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        down = nn.functional.linear(inputs[0].float(), self.parameters[f"{path}.lora_A"])
        return output + nn.functional.linear(down, self.parameters[f"{path}.lora_B"]).to(output.dtype)


@contextmanager
def _deterministic() -> Iterator[None]:
    """Fused attention's backward sums with atomics by default: two resident runs would differ too."""
    settings = torch.utils.deterministic
    mode, fill = torch.get_deterministic_debug_mode(), settings.fill_uninitialized_memory  # type: ignore[attr-defined]
    torch.set_deterministic_debug_mode("error")
    settings.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    try:
        with torch.enable_grad():
            yield
    finally:
        torch.set_deterministic_debug_mode(mode)
        settings.fill_uninitialized_memory = fill  # type: ignore[attr-defined]
