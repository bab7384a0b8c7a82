"""`nn.Linear` on the CPU, without dispatching in Python.

A GPU computes while the host dispatches. The CPU does one after the other, and each product empties its
caches, which makes the Python between two products several times slower.
"""

from types import MethodType
from typing import Any

import torch
from torch import Tensor, nn
from torch.autograd import forward_ad

from .forecast import Phase, Use
from .tensor import Source, StreamedTensor, is_one_matrix


def shorten_linears(model: nn.Module) -> None:
    for module in model.modules():
        if (
            type(module) is nn.Linear
            and type(module.weight) is StreamedTensor
            and "forward" not in vars(module)
        ):
            module.forward = MethodType(_forward, module)  # type: ignore[method-assign]


def _forward(module: nn.Linear, input: Tensor) -> Tensor:
    """The parameters are looked up each time, since they may have been replaced, cast or parametrized."""
    matrix, bias = module._parameters.get("weight"), module._parameters.get("bias", module)
    if type(matrix) is StreamedTensor and type(input) is Tensor and bias is not module:
        source = matrix.source
        if source.is_as_stored and is_one_matrix(input) and not torch.compiler.is_compiling():
            if not torch.is_grad_enabled():
                return source.engine.project(source.unit, source.weight, "inference", input, bias)
            if input.dim() > 1 and input.stride(-2) > 1 and _is_plain(matrix, bias):
                return _Projection.apply(input, source, bias)
    return nn.Linear.forward(module, input)


def _is_plain(matrix: Tensor, bias: Any) -> bool:
    """Whether all that autograd wants is the input's gradient, in the weight's type."""
    with torch._C.DisableTorchFunctionSubclass():
        trains = matrix.requires_grad or (bias is not None and bias.requires_grad)
    transforms = forward_ad._current_level >= 0 or torch._C._are_functorch_transforms_active()
    return not (trains or transforms or torch.is_autocast_enabled("cpu"))


class _Projection(torch.autograd.Function):
    """The two products that autograd would take."""

    @staticmethod
    def forward(context: Any, x: Tensor, source: Source, bias: Tensor | None) -> Tensor:
        context.source = engine, unit, weight, *_ = source
        phase: Phase = "backward" if torch._C._current_graph_task_id() >= 0 else "forward"
        return engine.project(unit, weight, phase, x, bias).detach()  # A view could not be changed in place.

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Any:
        engine, unit, weight, *_ = context.source
        rows = gradient.reshape(-1, weight.shape[0])
        if torch.is_grad_enabled():
            result = rows.mm(StreamedTensor.of(engine, unit, weight))
        else:
            result = engine.run(Use(unit, False, "backward"), weight, rows.mm)
        return result.view(*gradient.shape[:-1], weight.shape[1]), None, None
