"""How far an arm's output is from the reference's. Tensors and arrays are known by their module."""

import dataclasses
import math
import struct
import sys
from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any

from ...errors import UserError
from .failures import WrongOutput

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


def _is_foreign(value: Any) -> bool:
    """An array of another library, such as JAX, which NumPy can read."""
    known = is_tensor(value) or is_array(value)
    return (
        not known and hasattr(type(value), "__array__") and hasattr(value, "dtype") and "numpy" in sys.modules
    )


def is_numeric(value: Any) -> bool:
    return is_tensor(value) or is_array(value) or _is_foreign(value)


def parts(value: Any) -> Any:
    """An object that only holds other values, as a dict of them. Anything else is returned as it is."""
    if isinstance(value, Mapping | list | tuple | int | float | str | type):
        return value
    if dataclasses.is_dataclass(value):
        return {f.name: getattr(value, f.name, None) for f in dataclasses.fields(value) if f.compare}
    if isinstance(value, SimpleNamespace):
        return vars(value)
    # The key-value cache in a Hugging Face model's output, and its layers.
    if any(base.__module__ == "transformers.cache_utils" for base in type(value).__mro__):
        return {name: item for name, item in vars(value).items() if any(map(is_tensor, leaves(item)))}
    return value


def leaves(value: Any, depth: int = 0) -> Iterator[Any]:
    value = parts(value)
    if isinstance(value, Mapping | list | tuple) and depth < 8:
        for item in value.values() if isinstance(value, Mapping) else value:
            if isinstance(item, int | float | str):
                yield item
            else:
                yield from leaves(item, depth + 1)
    else:
        yield value


def _fits_float32(number: float) -> bool:
    return abs(number) < 3e38 and struct.unpack("f", struct.pack("f", number))[0] == number


def _type_name(value: Any) -> str:
    if is_numeric(value):
        return (
            str(value.dtype)
            .removeprefix("torch.")
            .replace("complex64", "float32")
            .replace("complex128", "float64")
        )
    return "float64" if isinstance(value, float) else ""


def _came_from_float32(output: list[Any], expected: list[Any]) -> bool:
    """Whether Python floats look as `.item()` and `.tolist()` leave them: exact in float32, and not only
    because they are whole or round numbers such as 1001.5, which any type holds.
    """
    ours = [x for x in output if type(x) is float and math.isfinite(x)]
    if not ours or not all(map(_fits_float32, ours)):
        return False
    theirs = [x for x in expected if isinstance(x, float) and math.isfinite(x)]
    if any(_type_name(leaf) == "float32" for leaf in expected):
        return True
    if all(x.is_integer() and abs(x) < 2**24 for x in ours + theirs):
        return False
    return any(float(f"{x:.6g}") != x and _fits_float32(x) for x in ours + theirs)


def default_tolerance(output: Any, expected: Any = None) -> float:
    """By the narrowest floating-point type in the output; other types must match exactly."""
    found = list(leaves(output))
    narrow = _came_from_float32(found, list(leaves(expected)))
    names = {"float32" if narrow and type(leaf) is float else _type_name(leaf) for leaf in found}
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
        (leaf == leaf).any() if is_numeric(leaf) else leaf == leaf for leaf in leaves(value)
    )


def integers_differ(output: Any, expected: Any) -> bool:
    """Whether an array of integers differs, in two values that `error` has found alike in structure."""
    output, expected = parts(output), parts(expected)
    if isinstance(output, Mapping) and isinstance(expected, Mapping):
        return any(integers_differ(output[key], expected[key]) for key in expected)
    if isinstance(output, list | tuple) and isinstance(expected, list | tuple):
        return any(map(integers_differ, output, expected))
    name = _type_name(output)
    return bool(name) and "float" not in name and error(output, expected) > 0


def _readable(value: Any) -> Any:
    if not _is_foreign(value):
        return value
    array = sys.modules["numpy"].array(value)
    return array.astype("float32") if array.dtype.kind == "V" and "float" in str(array.dtype) else array


def _array_error(output: Any, expected: Any) -> float:
    """The larger of the relative errors in the 2-norm and the max-norm: one wrong element shows."""
    output, expected = _readable(output), _readable(expected)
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


def _equal(output: Any, expected: Any) -> bool:
    try:
        return bool(output == expected or (output != output and expected != expected))
    except (ValueError, RuntimeError, TypeError):  # == was taken element by element
        if hasattr(output, "equals"):  # a data frame
            return bool(output.equals(expected))
        raise UserError(
            f"Gatebook cannot compare a {type(output).__name__}. Return its arrays, or give `error=`."
        ) from None


def error(output: Any, expected: Any) -> float:
    """A relative error: 0 when they agree, infinite when they are not even alike."""
    if output is None and expected is not None:
        raise WrongOutput("it returned nothing to check")
    if type(output) is type(expected) and isinstance(output, int | str) and output == expected:
        return 0.0
    if dataclasses.is_dataclass(output) and not any(map(is_numeric, leaves(output))) and output == expected:
        return 0.0  # its own == may know better than its fields
    output, expected = parts(output), parts(expected)
    if is_numeric(output) or is_numeric(expected):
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
    if _equal(output, expected):
        return 0.0
    if (
        isinstance(output, int | float)
        and isinstance(expected, int | float)
        and float in (type(output), type(expected))
    ):
        gap = abs(output - expected) / (abs(expected) or 1)
        return gap if math.isfinite(gap) else math.inf
    return math.inf
