"""The secrets that this process has met. One that was recognised once is then found wherever it turns up."""

import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count

from . import shapes, spellings

MASK = "X"
_MOST_SOUGHT = 200  # each costs a pass over the text; any more are masked only where they are recognised
_STOCK = {"postgres", "password", "secret", "example", "changeme"}  # of test databases; also plain words


@dataclass
class Secret:
    name: str
    in_environment: bool
    variable: str = ""  # what stands for it in a command
    number: int = 0  # among those of its length, so that two masked ids stay distinct

    def mask(self, length: int) -> str:
        return (str(self.number) if self.number > 1 else "").rjust(length, MASK)[-length:]


@dataclass
class Known:
    secrets: dict[str, Secret] = field(default_factory=dict)
    sought: list[str] = field(default_factory=list)
    told: set[str] = field(default_factory=set)
    _seen: set[tuple[str, str]] = field(default_factory=set)
    _lengths: dict[int, int] = field(default_factory=dict)

    def add(self, name: str, value: str, in_environment: bool = False) -> None:
        if value in self.secrets:
            return
        self.secrets[value] = Secret(name, in_environment)
        is_word = value in _STOCK or (value.islower() and value in name.lower())
        is_distinct = sum(map(str.isalnum, value)) >= (12 if re.fullmatch(r"[\d.]+", value) else 6)
        if is_distinct and not is_word and len(self.sought) < _MOST_SOUGHT:
            self.sought.append(value)

    def read_surroundings(self, more: Iterable[tuple[str, str]] = ()) -> None:
        """The environment and the command line as they are now, and `more` variables of a worker's."""
        arguments = [("", each) for each in sys.argv[1:]]
        for name, value in sorted(
            {*os.environ.items(), *arguments, *more} - self._seen, key=lambda p: (not p[0], p)
        ):
            self._seen.add((name, value))
            found = list(shapes.sightings(value))
            is_token = any((each.start, each.end) == (0, len(value)) for each in found)
            if name and (is_token or shapes.is_secret(name, value)):
                self.add(name, value.strip(), in_environment=True)
            for each in found:
                self.add(each.name, value[each.start : each.end])

    def find(self, text: str) -> list[tuple[int, int, str]]:
        """The spans that hold a secret, with its value. They may overlap."""
        found = []
        for each in shapes.sightings(text):
            self.add(each.name, value := text[each.start : each.end])
            found.append((each.start, each.end, value))
        return found + list(spellings.occurrences(self.sought, text))

    def use(self, value: str) -> Secret:
        secret = self.secrets[value]
        if not secret.number:
            secret.number = self._lengths[len(value)] = self._lengths.get(len(value), 0) + 1
        return secret

    def variable(self, value: str) -> str:
        """The variable that holds it, or else a free name for one."""
        secret = self.secrets[value]
        if not secret.variable:
            stem = re.sub(r"(?<=[a-z])(?=[A-Z])|\W|^(?=\d)", "_", secret.name, flags=re.ASCII).upper()
            taken = {*os.environ, *(each.variable for each in self.secrets.values())}
            free = (name for n in count(1) if (name := f"{stem}_{n}" if n > 1 else stem) not in taken)
            usable = secret.in_environment and secret.name.isidentifier()
            secret.variable = secret.name if usable else next(free)
        return secret.variable
