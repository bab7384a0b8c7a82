"""What is asked of a table: its gate, its axes and its figure, and the records that answer."""

import argparse
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NoReturn

from ..errors import UserError, suggest
from .answers import GateAnswer, what_stands
from .summary import Summary

MACHINE, ARM, CASE = "machine", "arm", "case"
_NEXT_TERM = re.compile(r",(?=[^,=]+=)")  # any other comma is a part of a value, as in shape=(8, 64)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. A table takes GATE, --rows, --columns, --metric, --best and --only.")


def _names(given: str | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.strip() for name in (given or "").split(",") if name.strip()))


@dataclass(frozen=True)
class Layout:
    gate: str
    rows: tuple[str, ...] = ()
    columns: str = MACHINE
    metric: str | None = None
    best: tuple[str, ...] = ()
    only: Mapping[str, list[str]] = field(default_factory=dict)  # the values that each name may have

    @classmethod
    def of(
        cls,
        gate: str,
        rows: str | None,
        columns: str | None,
        metric: str | None,
        best: str | None,
        only: Sequence[str],
    ) -> "Layout":
        """From the options of `gatebook table`."""
        wanted: dict[str, list[str]] = {}
        for term in (term for given in only for term in _NEXT_TERM.split(given)):
            name, sign, value = (part.strip() for part in term.partition("="))
            if not sign:
                raise UserError(f"--only {term} is not NAME=VALUE.")
            wanted.setdefault(name, []).append(value)
        if len(_names(columns)) > 1:
            raise UserError("--columns takes one name. Give the others to --rows.")
        across = columns.strip() if columns else ARM if MACHINE in _names(f"{rows},{best}") else MACHINE
        named = [*_names(rows), across, *_names(best)]
        if twice := next((name for name in named if named.count(name) > 1), None):
            raise UserError(f"{twice} can stand in only one of --rows, --columns and --best.")
        return cls(gate, _names(rows), across, metric, _names(best), wanted)

    @classmethod
    def parse(cls, arguments: str) -> "Layout":
        """From those options as they are written in a block or an embed."""
        parser = _Parser(add_help=False, allow_abbrev=False)
        for name in ("gate", "--rows", "--columns", "--metric", "--best"):
            parser.add_argument(name)
        parser.add_argument("--only", action="append", default=[])
        try:
            return cls.of(**vars(parser.parse_args(shlex.split(arguments))))
        except ValueError as error:
            raise UserError(f"{error}.") from None

    def allows(self, place: Mapping[str, object]) -> bool:
        """Whether `--only` keeps something with these names and values."""
        return all(
            str(place[name]).lower() in map(str.lower, values)
            for name, values in self.only.items()
            if name in place
        )


def machine_name(run: Summary) -> str:
    return run.machine or run.device


def answering(layout: Layout, summaries: Iterable[Summary]) -> list[GateAnswer]:
    """Each machine's newest whole record of the gate. A full run comes before a quick one."""
    own = [each for each in summaries if layout.gate in (each.gate, each.history)]
    whole = [a for a in what_stands(own) if a.current.stands and not (a.current.only or a.current.incomplete)]
    if not whole:
        raise UserError(
            f"{layout.gate} has no whole record that stands. A table leaves out parts, unfinished runs, "
            "and retracted or superseded records: run the gate."
        )
    whole.sort(key=lambda each: (not each.current.quick, each.current.when, each.current.created))
    newest = {
        each.current.hardware: each
        for each in whole
        if layout.allows({**each.current.options, MACHINE: machine_name(each.current)})
    }
    if not newest:
        machines = {machine_name(each.current) for each in whole}
        hint = suggest(layout.only[MACHINE][0], machines) if MACHINE in layout.only else ""
        raise UserError(f"No whole record of {layout.gate} has the machine and options of --only. {hint}")
    return [newest[hardware] for hardware in sorted(newest)]
