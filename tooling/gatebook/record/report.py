"""What a report stores beside its sections: where its figures come from, and where its links lead."""

from typing import Literal

from pydantic import Field

from .model import Digest, Id, Model

Formula = Literal["ratio", "share", "difference"]


class Origin(Model):
    """A place in a record, as it was read."""

    record: Id
    address: str
    seen: list[Id] = Field([], description="That record's newest notes at the time.")


class Use(Origin):
    """A figure, table or chart of another record, at one place in a report or a note."""

    others: list[Origin] = Field([], description="A formula's second figure, or a table's other records.")
    formula: Formula | None = Field(None, description="How the two figures make the one that is shown.")
    table: str | None = Field(None, description="`table` or `heatmap`, and the options, as written.")
    text: str = Field(description="The figure as it read, or an embed's caption. Markdown.")
    embed: bool = Field(False, description="It shows a table or a chart.")
    at: str = Field(description="The address of the text that shows it.")
    start: int | None = Field(
        None, ge=0, description="Where in that text, in code points. None in a heading."
    )

    @property
    def origins(self) -> list[Origin]:
        return [Origin(record=self.record, address=self.address, seen=self.seen), *self.others]


class Destination(Model):
    """An attachment, or a place in a record. With neither `attachment` nor `record`, in this record."""

    attachment: Id | None = None
    record: Id | None = None
    address: str | None = None


class ReportFacts(Model):
    author: str | None = None
    place: Digest | None = Field(None, description="Of an imported file's path from the book.")
    follows: Id | None = Field(None, description="The edition that the same file gave before.")
    uses: list[Use] = []
    links: dict[str, Destination] = Field({}, description="By each relative link's URL.")
