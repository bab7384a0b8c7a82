"""The terms of a mask of Transformers, found without building it.

Transformers describes a mask as a function of indices. Called with symbols for indices, that function states
its own terms. No tensor is read, so this also works under `torch.compile`.
"""

from collections.abc import Callable
from typing import Any

import torch

UNKNOWN = "unknown"


def terms_of(mask_function: Callable[..., Any]) -> dict[str, Any]:
    """What must all hold for a query to see a key, for a function that `masking_utils` put together.

    `causal`; `window`, a number of keys; `same`, a table [batch, tokens] in which the two have one value;
    `chunk`, the size of the piece that both lie in; `blocks`, a table whose values from 0 up mark tokens that
    see each other whatever else holds. Any other name is a term that the kernels do not have.
    """
    with _Lookups():
        found = mask_function(_Index("batch"), _Index("head"), _Index("query"), _Index("key"))
    return found.named


class _Terms:
    device = None

    def __init__(self, **named: Any) -> None:
        self.named = named

    def to(self, device: Any) -> "_Terms":
        return self

    def __and__(self, other: "_Terms") -> "_Terms":
        repeated = any(name in self.named for name in other.named)
        return _Terms(unknown=True) if repeated else _Terms(**self.named, **other.named)

    def __or__(self, other: "_Terms") -> "_Terms":
        if "never" in self.named:
            return other
        if "marked" in other.named:
            return self & _Terms(blocks=other.named["marked"])
        return _Terms(unknown=True)


class _Index:
    """A role's index, or its value in `table`, less `less`, over `over`.

    Transformers also looks indices up in `position_ids`, but only within one packed sequence, where positions
    rise by one a token. Order and distance are then those of the indices themselves.
    """

    def __init__(self, role: str, table: Any = None, less: Any = None, over: int | None = None) -> None:
        self.role, self.table, self.less, self.over = role, table, less, over

    def new_ones(self, *_: Any, **__: Any) -> _Terms:
        return _Terms()

    def new_zeros(self, *_: Any, **__: Any) -> _Terms:
        return _Terms(never=True)

    def __sub__(self, other: Any) -> "_Index":
        return _Index(self.role if self.less is None else UNKNOWN, self.table, other)

    def __floordiv__(self, other: int) -> "_Index":
        return _Index(self.role if self.table is None else UNKNOWN, over=other)

    def __abs__(self) -> "_Index":
        return _Index(UNKNOWN)

    def __le__(self, other: Any) -> _Terms:
        fits = self._is("key") and isinstance(other, _Index) and other._is("query")
        return _Terms(causal=True) if fits else _Terms(unknown=True)

    def __gt__(self, other: Any) -> _Terms:
        fits = self._is("key") and isinstance(other, _Index) and other.role == "query"
        return _Terms(window=other.less) if fits and isinstance(other.less, int) else _Terms(unknown=True)

    def __ge__(self, other: Any) -> _Terms:
        if not (self._is("query") and isinstance(other, int) and other == 0):
            return _Terms(unknown=True)
        return _Terms() if self.table is None else _Terms(marked=self.table)

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, _Index):
            return _Terms(unknown=True)
        if self._is("query") and other._is("key") and self.table is not None and self.table is other.table:
            return _Terms(same=self.table)
        if (self.role, other.role) == ("key", "query") and self.over is not None and self.over == other.over:
            return _Terms(chunk=self.over)
        return _Terms(unknown=True)

    def _is(self, role: str) -> bool:
        return self.role == role and self.less is None and self.over is None


class _Lookups(torch.overrides.TorchFunctionMode):
    """Makes `table[batch, index]` a symbol too."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func != torch.Tensor.__getitem__:
            return func(*args, **(kwargs or {}))
        table, index = args
        index = index[-1] if isinstance(index, tuple) else index
        return _Index(index.role if index.table is None else UNKNOWN, table)
