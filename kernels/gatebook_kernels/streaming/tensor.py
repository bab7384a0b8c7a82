"""A tensor that stands for a streamed weight, and fetches it for each operation that reads it.

So no model's code has to be understood, and none can see a slot that holds something else. Autograd saves
the stand-in, not the slot, and the backward pass fetches the weight again in the same way.
"""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves, tree_map_only

from . import stacks
from .checkpoint import StreamError
from .engine import Engine
from .forecast import Phase, Use
from .layout import Unit, Weight
from .loader import Result

_aten = torch.ops.aten
_LINEAR = torch.nn.functional.linear
_READ_ONLY = (
    "{} is streamed from the checkpoint, and cannot be changed, saved or given to a kernel by its address. "
    "Train adapters and save those; to merge them, load the model with from_pretrained."
)


class Source(NamedTuple):
    engine: Engine
    unit: Unit
    weight: Weight
    steps: tuple[Callable[[Tensor], Tensor], ...] = ()  # The views and casts that have been taken of it.
    by_expert: bool = False  # It is a stack, and those steps would do the same to each expert alone.
    expert: int | None = None  # If so, the one that it was narrowed to. The steps start from a stack of one.

    @property
    def is_as_stored(self) -> bool:
        return not self.steps and self.weight.dtype is self.weight.parts[0].dtype


class _Caller:
    """Whether autograd was on where the operation was called. It is always off by the time of dispatch."""

    recording = False


def _phase() -> Phase:
    if torch._C._current_graph_task_id() >= 0:
        return "backward"
    return "forward" if _Caller.recording else "inference"


class StreamedTensor(Tensor):
    source: Source
    form: Tensor  # Its shape, strides and type, on the meta device.
    # A resident weight's `requires_grad`, on until the caller turns it off. Matmul picks its kernel by it.
    wants_gradient = False

    @staticmethod
    def __new__(cls, source: Source, form: Tensor) -> "StreamedTensor":
        tensor = Tensor._make_wrapper_subclass(
            cls,
            form.shape,
            form.stride(),
            form.storage_offset(),
            dtype=form.dtype,
            device=source.engine.device,
        )
        tensor.source, tensor.form = source, form
        return tensor

    @classmethod
    def of(cls, engine: Engine, unit: Unit, weight: Weight) -> "StreamedTensor":
        form = torch.empty(weight.shape, dtype=weight.dtype, device="meta")
        return cls(Source(engine, unit, weight, by_expert=weight in unit.stacks), form)

    def __repr__(self) -> str:  # type: ignore[override]
        return (
            f"StreamedTensor({self.source.weight.names[0]}, {tuple(self.shape)}, {self.dtype}, {self.device})"
        )

    def __deepcopy__(self, memo: dict[int, Any]) -> Tensor:
        """An ordinary tensor: PEFT copies a module in order to train it."""
        copy = self.detach().clone()
        return torch.nn.Parameter(copy, self.requires_grad) if isinstance(self, torch.nn.Parameter) else copy

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        _Caller.recording = recording = torch.is_grad_enabled()
        if func is _LINEAR and not recording and not kwargs and _only_second(*args):
            return _linear(*args)
        if func in _MATMULS and not kwargs and (folded := _fold(func, *args)) is not None:
            return folded
        with torch._C.DisableTorchFunctionSubclass():
            if func in _NEED_STORAGE:
                raise args[0].refusal()
            if func == Tensor.data.__set__:  # type: ignore[attr-defined]
                _replace_data(*args)
            if func in _SET_GRADIENT and args[1:] == (False,):
                args[0].wants_gradient = False
            return func(*args, **(kwargs or {}))

    @classmethod
    def __torch_dispatch__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:  # type: ignore[override]
        kwargs = kwargs or {}
        if func is _aten.t.default:
            return _defer(func, args[0], (), {})
        if func is _aten.detach.default:
            return _stand_in(args[0], args[0].source, args[0].form)
        if func in _BY_STORAGE_OFFSET:  # It must count from the weight's start, not the slot's or the file's.
            source = args[0].source
            narrowing = (
                () if source.expert is None else (itemgetter(slice(source.expert, source.expert + 1)),)
            )
            source = Source(
                source.engine, source.unit, source.weight, (Tensor.clone, *narrowing, *source.steps)
            )
            args = (_stand_in(args[0], source, args[0].form), *args[1:])
        # Inference mode delivers `to` and `reshape` whole, though they may or may not copy.
        if func.is_view and (result := func.decompose(*args, **kwargs)) is not NotImplemented:
            return result
        if func.is_view or (func is _aten._to_copy.default and _only_casts(args[0], kwargs)):
            return _defer(func, args[0], args[1:], kwargs)
        if func is _aten.embedding.default and not args[0].source.steps:
            return _look_up(args[0], args[1])
        if func is _aten.index.Tensor and _is_stack(args[0]) and stacks.are_ids(args[1]):
            return stacks.gather(args[0], args[1][0])
        if func._schema.name in stacks.GROUPED and _is_stack(args[1]) and stacks.are_groups(*args, **kwargs):
            return stacks.multiply_groups(func, *args[:3], **kwargs)
        if func is _aten.set_.source_Tensor and args[0] is args[1]:  # Registering a parametrization does so.
            return args[0]
        if func._schema.is_mutable:
            _refuse_writes(func, args, kwargs)
        return _run(func, args, kwargs)

    def use(
        self, operation: Callable[[Tensor], Result], *, is_lookup: bool = False, by_expert: bool = False
    ) -> Result:
        """Call `operation` on the tensor that this stands for, which it must not keep."""
        source, use = self.source, self.use_now(is_lookup)

        def finish(tensor: Tensor) -> Result:
            return operation(self.derive(tensor))

        if source.expert is None:
            return source.engine.run(use, source.weight, finish, by_expert=by_expert)
        return source.engine.run_experts(use, source.weight, [source.expert], finish)

    def use_now(self, is_lookup: bool = False) -> Use:
        return Use(self.source.unit, is_lookup, _phase())

    def derive(self, stored: Tensor) -> Tensor:
        """The tensor that this stands for, from the weight as it is stored."""
        if stored.dtype != self.source.weight.dtype:
            stored = stored.to(self.source.weight.dtype)
        for step in self.source.steps:
            stored = step(stored)
        return stored

    def refusal(self) -> StreamError:
        message = _READ_ONLY.format(self.source.weight.names[0])
        if not self.source.unit.is_layer:  # By default PEFT saves an adapted table beside its adapter.
            message += " Save an adapter on the embedding or head with save_embedding_layers=False."
        return StreamError(message)


_BY_STORAGE_OFFSET = {_aten.as_strided.default, _aten.as_strided_copy.default}
_PRODUCTS = {_aten.mm.default, _aten.addmm.default}
_MATMULS = (_LINEAR, torch.matmul, Tensor.matmul, Tensor.__matmul__)
_SET_GRADIENT = (Tensor.requires_grad.__set__, Tensor.requires_grad_)  # type: ignore[attr-defined]
_NEED_STORAGE = {Tensor.data_ptr, Tensor.storage, Tensor.__reduce_ex__, Tensor.__dlpack__, Tensor.numpy}


def _only_second(x: Tensor, _matrix: Tensor, bias: Tensor | None = None) -> bool:
    return type(x) is not StreamedTensor and type(bias) is not StreamedTensor


def _fold(func: Any, left: Any, right: Any, bias: Tensor | None = None) -> Tensor | None:
    """For a matrix that wants a gradient, matmul takes a batch as one matrix, which rounds differently."""
    weight, x = (left, right) if type(left) is StreamedTensor else (right, left)
    if bias is not None or type(x) is not Tensor or x.dim() < 3 or weight.dim() != 2:
        return None
    if not weight.wants_gradient or (torch.is_autocast_enabled(x.device.type) and not _Caller.recording):
        return None
    if weight is right:
        return func(x.flatten(0, -2), weight).unflatten(0, x.shape[:-1])
    return (x.mT.flatten(0, -2) @ weight.t()).unflatten(0, x.mT.shape[:-1]).mT.contiguous()


def is_one_matrix(x: Tensor) -> bool:
    """Whether matmul takes it so for any weight. It heeds the stride of a dimension of 1, unlike most."""
    shape, strides = x.shape, x.stride()
    return x.is_contiguous() and (len(shape) < 3 or (len(shape) == 3 and strides[0] == strides[1] * shape[1]))


def _only_casts(tensor: StreamedTensor, options: dict[str, Any]) -> bool:
    """Autocast's copy of a weight must be deferred too, or autograd would keep one of every weight."""
    return (
        options.get("dtype", tensor.dtype) != tensor.dtype
        and options.get("device", tensor.device) == tensor.device
    )


def _linear(x: Tensor, matrix: StreamedTensor, bias: Tensor | None = None) -> Tensor:
    """The common case, without the cost of dispatching in Python."""
    source, is_plain = matrix.source, is_one_matrix(x)
    if is_plain and source.is_as_stored:
        return source.engine.project(source.unit, source.weight, _phase(), x, bias)

    def linear(weight: Tensor) -> Tensor:
        if not is_plain and matrix.wants_gradient and not torch.is_autocast_enabled(x.device.type):
            with torch.inference_mode(False):  # The transpose of an inference tensor would want none.
                layout = weight.untyped_storage(), weight.storage_offset(), weight.shape, weight.stride()
                weight = weight.new_empty(0).set_(*layout).requires_grad_()
        return _LINEAR(x, weight, bias)

    return matrix.use(linear)


def _look_up(table: StreamedTensor, ids: Tensor) -> Tensor:
    engine, unit, weight, *_ = table.source
    if unit in engine.current.by_rows:
        return engine.look_up(Use(unit, True, _phase()), weight, ids).to(weight.dtype)
    return table.use(lambda whole: _aten.embedding(whole, ids), is_lookup=not unit.is_layer)


def _is_stack(tensor: Any) -> bool:
    return isinstance(tensor, StreamedTensor) and tensor.source.by_expert


def _stand_in(base: StreamedTensor, source: Source, form: Tensor) -> StreamedTensor:
    with torch.inference_mode(base.is_inference()):  # A view must be of the same kind as its base.
        return StreamedTensor(source, form)


def _defer(func: Any, base: StreamedTensor, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    options = {name: value for name, value in kwargs.items() if name != "device"}
    source = base.source
    if source.by_expert and func is _aten.select.int and args[0] == 0:  # Eager experts take one at a time.
        form, steps = base.form[args[1]], (*source.steps, lambda one: one[0])
        return _stand_in(
            base, source._replace(steps=steps, by_expert=False, expert=args[1] % len(base)), form
        )
    within = func is _aten._to_copy.default or (func is _aten.transpose.int and all(dim % 3 for dim in args))
    source = source._replace(by_expert=source.by_expert and within)

    def step(tensor: Tensor, index: int | None = None) -> Tensor:
        result = func(tensor, *args, **options)
        return result if index is None else result[index]

    def derived(form: Tensor, index: int | None) -> StreamedTensor:
        result = _stand_in(base, source._replace(steps=(*source.steps, partial(step, index=index))), form)
        result.wants_gradient = base.wants_gradient and (func.is_view or _Caller.recording)
        return result

    forms = step(base.form)
    return derived(forms, None) if isinstance(forms, Tensor) else [derived(f, i) for i, f in enumerate(forms)]


def _run(func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if func in _PRODUCTS and not any(isinstance(arg, StreamedTensor) for arg in args[:-1]):
        return args[-1].use(lambda weight: func(*args[:-1], weight, **kwargs))
    last = [leaf for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, StreamedTensor)][-1]
    # Only one unit is sure to be in place at a time, so any other weight is copied first.
    given = tree_map_only(StreamedTensor, lambda t: t if t is last else t.use(Tensor.clone), (args, kwargs))

    def operation(weight: Tensor) -> Any:
        args, kwargs = tree_map_only(StreamedTensor, lambda _: weight, given)
        # A few operations return their input without declaring it. No view of a slot may get out.
        result, storage = func(*args, **kwargs), weight.untyped_storage().data_ptr()
        return tree_map_only(
            Tensor, lambda t: t.clone() if t.untyped_storage().data_ptr() == storage else t, result
        )

    return last.use(operation)


def _refuse_writes(func: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    for index, argument in enumerate(func._schema.arguments):
        if argument.alias_info and argument.alias_info.is_write:
            for leaf in tree_leaves(args[index] if index < len(args) else kwargs.get(argument.name)):
                if isinstance(leaf, StreamedTensor):
                    raise leaf.refusal()


def _replace_data(tensor: Tensor, data: Tensor) -> None:
    """`Module.to` assigns a parameter's `data`, which by itself would copy only the shape and type."""
    if not (isinstance(tensor, StreamedTensor) and isinstance(data, StreamedTensor)):
        raise next(each for each in (tensor, data) if isinstance(each, StreamedTensor)).refusal()
    tensor.source, tensor.form = data.source, data.form
