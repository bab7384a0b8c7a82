"""How far an arm's output is from the reference's. Tensors and arrays are known by their module."""

import math
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from .commands import WrongOutput

# Above the rounding error of a long reduction in each type, and far below a mistake.
_TOLERANCES = {"float64": 1e-9, "float32": 1e-3, "float16": 5e-3, "bfloat16": 3e-2}
_NARROW = 0.15  # 8-bit floats
_CHUNK = 2**24  # elements compared at once, so that float64 copies stay small


def is_tensor(value: Any) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


def is_array(value: Any) -> bool:
    return "numpy" in sys.modules and isinstance(
        value, sys.modules["numpy"].ndarray | sys.modules["numpy"].generic
    )


def leaves(value: Any, depth: int = 0) -> Iterator[Any]:
    if isinstance(value, Mapping | list | tuple) and depth < 8:
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(item, depth + 1)
    else:
        yield value


def _type_name(value: Any) -> str:
    if is_tensor(value) or is_array(value):
        return (
            str(value.dtype)
            .removeprefix("torch.")
            .replace("complex64", "float32")
            .replace("complex128", "float64")
        )
    return "float64" if isinstance(value, float) else ""


def default_tolerance(output: Any) -> float:
    """By the narrowest floating-point type in the output; other types must match exactly."""
    names = {_type_name(leaf) for leaf in leaves(output)}
    return max((_TOLERANCES.get(name, _NARROW if "float" in name else 0.0) for name in names), default=0.0)


def has_nan(output: Any) -> bool:
    for leaf in leaves(output):
        if "float" in _type_name(leaf) and not getattr(leaf, "is_sparse", False):
            differs = leaf != leaf
            if differs if isinstance(differs, bool) else differs.any():
                return True
    return False


def only_nan(value: Any) -> bool:
    """Whether it holds NaN and nothing else."""
    return has_nan(value) and not any(
        (leaf == leaf).any() if is_tensor(leaf) or is_array(leaf) else leaf == leaf for leaf in leaves(value)
    )


def integers_differ(output: Any, expected: Any) -> bool:
    """Whether an array of integers differs, in two values that `error` has found alike in structure."""
    if isinstance(output, Mapping) and isinstance(expected, Mapping):
        return any(integers_differ(output[key], expected[key]) for key in expected)
    if isinstance(output, list | tuple) and isinstance(expected, list | tuple):
        return any(map(integers_differ, output, expected))
    name = _type_name(output)
    return bool(name) and "float" not in name and error(output, expected) > 0


def _array_error(output: Any, expected: Any) -> float:
    """The larger of the relative errors in the 2-norm and the max-norm: one wrong element shows."""
    if is_tensor(output) or is_tensor(expected):
        xp = sys.modules["torch"]
        output, expected = xp.as_tensor(output).detach(), xp.as_tensor(expected).detach()
        expected = expected.to(output.device)
    else:
        xp = sys.modules["numpy"]
        output, expected = xp.asarray(output), xp.asarray(expected)
    if tuple(output.shape) != tuple(expected.shape):
        raise WrongOutput(f"its output has the shape {tuple(output.shape)}, not {tuple(expected.shape)}")
    if "float" not in _type_name(output) + _type_name(expected):
        return int((output != expected).sum()) / max(1, math.prod(output.shape))
    wide = xp.complex128 if "complex" in f"{output.dtype}{expected.dtype}" else xp.float64
    ours, theirs = output.reshape(-1), expected.reshape(-1)
    squares = scale_squares = largest = scale = 0.0
    for start in range(0, len(ours), _CHUNK):
        a, b = (xp.asarray(x[start : start + _CHUNK], dtype=wide) for x in (ours, theirs))
        differ = (a != b) & ((a == a) | (b == b))  # equal infinities agree, and so do two NaNs
        gap, size = abs(a[differ] - b[differ]), abs(b[xp.isfinite(b)])
        if not xp.isfinite(gap).all():
            return math.inf
        squares, scale_squares = squares + float((gap**2).sum()), scale_squares + float((size**2).sum())
        largest = max(largest, float(gap.max()) if len(gap) else 0.0)
        scale = max(scale, float(size.max()) if len(size) else 0.0)
    return max(math.sqrt(squares / scale_squares), largest / scale) if scale_squares else largest


def error(output: Any, expected: Any) -> float:
    """A relative error: 0 when they agree, infinite when they are not even alike."""
    if output is None and expected is not None:
        raise WrongOutput("it returned nothing to check")
    if any(is_tensor(x) or is_array(x) for x in (output, expected)):
        try:
            return _array_error(output, expected)
        except (TypeError, ValueError):
            return math.inf
    if isinstance(expected, Mapping) and isinstance(output, Mapping):
        if output.keys() != expected.keys():
            return math.inf
        return max((error(output[key], expected[key]) for key in expected), default=0.0)
    if isinstance(expected, list | tuple) and isinstance(output, list | tuple):
        if len(output) != len(expected):
            raise WrongOutput(f"its output has {len(output)} items, not {len(expected)}")
        return max(map(error, output, expected), default=0.0)
    if output == expected or (output != output and expected != expected):
        return 0.0
    if (
        isinstance(output, int | float)
        and isinstance(expected, int | float)
        and float in (type(output), type(expected))
    ):
        gap = abs(output - expected) / (abs(expected) or 1)
        return gap if math.isfinite(gap) else math.inf
    return math.inf
