"""What every stored model is built from: ids, times and the base class."""

import os
from datetime import UTC, date, datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from .ids import record_id


def _real_time(text: str) -> str:
    datetime.fromisoformat(text)
    return text


Id = Annotated[str, Field(pattern=r"^\w[\w.+-]*$", max_length=200)]
Digest = Annotated[str, Field(pattern=r"^sha256:[0-9a-f]{64}$")]
Day = Annotated[str, Field(pattern=r"^\d{4}-\d\d-\d\d$"), AfterValidator(_real_time)]
Instant = Annotated[
    str, Field(pattern=r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z$"), AfterValidator(_real_time)
]
Scalar = bool | int | float | str
Better = Literal["lower", "higher", "neither"]
Outcome = Literal["pass", "fail", "no-verdict"]
Verdict = Literal["pass", "fail", "no-verdict", "none"]
Across = Literal["each", "geomean", "median"]


def instant(moment: datetime | None = None) -> str:
    """A moment, by default this one, as it is stored: UTC, to the microsecond."""
    return (moment or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def new_record_id(gate: str, day: date) -> str:
    return record_id(day.isoformat(), gate, os.urandom(3).hex())


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


def require_distinct(what: str, ids: list[str]) -> None:
    seen: set[str] = set()
    for name in ids:
        if name in seen:
            raise ValueError(f"two {what} share the id {name}")
        seen.add(name)
