"""Counting a run's pieces against a record's limits as they come, so that its record can be written."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from ...errors import UserError
from ...record import schema
from . import counting, text, yaml_write
from .draft import Piece

SHARE = 0.45  # of a file, for the run and again for its baseline; the rest is for checks and findings

_BYTES, _TEXT, _NODES, _SAMPLES = "bytes", "bytes apart from samples", "keys and values", "samples"


def _count(node: Any, used: Counter[str]) -> None:
    used[_NODES] += 2 if isinstance(node, dict | list) else 1
    if isinstance(node, list):
        for item in node:
            _count(item, used)
    elif isinstance(node, dict):
        for key, value in node.items():
            used[_NODES] += 2
            if key == "samples" and isinstance(value, list):
                used[_SAMPLES] += len(value)
            elif key != "order":
                _count(value, used)


def _size(model: BaseModel) -> Counter[str]:
    content = model.model_dump(exclude_defaults=True)
    data = yaml_write.render({"cases": [content]}).encode()
    used = Counter({_BYTES: len(data), _TEXT: counting.bytes_outside_samples(data)})
    _count(content, used)
    return used


class Room:
    def __init__(self) -> None:
        self._used: Counter[str] = Counter()
        self._cases: dict[str, Counter[str]] = {}

    def claim(self, pieces: Sequence[Piece | schema.Record]) -> None:
        """Raises if the pieces would take the record past a limit, or cannot be stored."""
        limits = {
            _SAMPLES: schema.MAX_SAMPLES,
            _NODES: int(SHARE * text.MAX_NODES),
            _BYTES: int(SHARE * text.MAX_RECORD_BYTES),
            _TEXT: int(SHARE * text.MAX_RECORD_TEXT_BYTES),
        }
        used = self._used
        for model in pieces:
            condensed = isinstance(model, schema.Check) and model.state != "void"  # to one for each name
            if isinstance(model, BaseModel) and not condensed:
                used.update(size := _size(model))
                if isinstance(model, schema.Case):  # it replaces an earlier one of its id
                    used.subtract(self._cases.get(model.id))
                    self._cases[model.id] = size
                if over := next((what for what, limit in limits.items() if used[what] > limit), None):
                    raise UserError(
                        f"A run holds at most {limits[over]:,} {over}. Split the gate, or set fewer rounds."
                    )
