"""A record's command, read as a stranger's text."""

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass

from ...errors import UserError
from ...measure.run.inventory import ELSEWHERE
from ...record.schema import Record

_SWITCHES = {"--quick", "--profile", "--no-profile"}
_PLAIN = {"--device", "--set", "--only", "--baseline", "--against", "--within", "--exit-status", "--speedup"}
_FOREIGN = {"--cmd", "--prepare", "--with", "--python"}  # these run what the repository may not hold
_OF_THAT_RUN = {"--machine", "--commits"}
_PROGRAM = re.compile(r"""^((?:[\w.+-]+=)?['"]?)(?:…|\.?venv/bin)/([\w.+-]+)""")


@dataclass(frozen=True)
class RecordedCommand:
    target: str
    flags: list[tuple[str, ...]]

    def values(self, flag: str) -> list[str]:
        return [each[1] for each in self.flags if each[0] == flag]

    @property
    def is_foreign(self) -> bool:
        """pytest's arguments can name any plugin or file."""
        to_pytest = any(each.startswith("pytest=") for each in self.values("--set"))
        return to_pytest or any(each[0] in _FOREIGN for each in self.flags)

    @property
    def words(self) -> list[str]:
        return ["run", *filter(None, [self.target]), *(word for each in self.flags for word in each)]


def _parsed(command: str) -> RecordedCommand:
    try:
        words = shlex.split(command)
    except ValueError:
        words = []
    if words[:2] != ["gatebook", "run"] or not words[2:] or "\0" in command:
        raise UserError(f"its command is no `gatebook run`: {command}")
    target = "" if words[2].startswith("-") else words[2]
    rest, flags = iter(words[3 if target else 2 :]), list[tuple[str, ...]]()
    for flag in rest:
        if flag in _SWITCHES:
            flags.append((flag,))
        elif flag not in _PLAIN | _FOREIGN | _OF_THAT_RUN or (value := next(rest, None)) is None:
            raise UserError(f"its command has {flag}, which a rerun does not take.")
        elif flag not in _OF_THAT_RUN:
            flags.append((flag, value))
    return RecordedCommand(target, flags)


def _lacks(value: str, masked: Sequence[str]) -> str | None:
    if value.endswith("=(hidden)") or any(f"${{{name}}}" in value for name in masked):
        return "was masked"
    return "was a path on that machine" if ELSEWHERE in value or "=~/" in value else None


def _restored(flag: str, value: str, masked: Sequence[str]) -> str:
    """A program is taken from the PATH. A secret is left to the shell, so that the command can be shown."""
    if (found := _PROGRAM.match(value)) and shutil.which(found[2]):
        value = found[1] + found[2] + value[found.end() :]
    for name in masked:
        if f"${{{name}}}" in value and (name not in os.environ or flag not in ("--cmd", "--prepare")):
            raise UserError(f"a secret in its {flag} was masked. Set the variable {name}.")
    if ELSEWHERE in value:
        raise UserError(f"its {flag} {value} names a path on that machine, which was not stored.")
    return value


def of(record: Record, settings: Sequence[str], machine: str | None) -> RecordedCommand:
    """`settings` supply the options whose values were not stored. An error gives only the reason."""
    source, paired = record.provenance, record.baseline and record.baseline.paired
    if source.imported:
        raise UserError(f"it was imported from {source.imported.file}, so it names no code.")
    if paired and paired.purpose == "bisect":
        raise UserError("it is a search. Run `gatebook bisect` again.")
    if not source.command or not record.cases:
        raise UserError("it has no command: it is a report, or its gate was in no file.")
    parsed, given = _parsed(source.command), {each.partition("=")[0]: each for each in settings}
    flags: list[tuple[str, ...]] = []
    for flag, *values in parsed.flags:
        if flag == "--set" and (why := _lacks(values[0], source.masked)):
            if (name := values[0].partition("=")[0]) not in given:
                raise UserError(f"its option {name} {why}. Supply it with --set {name}=VALUE.")
            values = [given.pop(name)]
        elif flag != "--set":
            values = [_restored(flag, value, source.masked) for value in values]
        flags.append((flag, *values))
    if given:
        raise UserError(f"--set {min(given)} would make it another run. Only a value that it lacks is taken.")
    return RecordedCommand(parsed.target, flags + ([("--machine", machine)] if machine else []))
