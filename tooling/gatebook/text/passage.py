"""A piece of stored text, by its address."""

from dataclasses import dataclass, field
from functools import cached_property

from .markdown import Definitions
from .reading import Reading, read


@dataclass(frozen=True)
class Passage:
    """A piece of stored text that a note can quote. A note's has its figures filled in."""

    address: str
    text: str
    markdown: bool = True
    shared: Definitions | None = field(default=None, compare=False)

    @cached_property
    def reading(self) -> Reading:
        return read(self.text, self.markdown, self.shared)
