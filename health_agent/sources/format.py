"""The shape that every source has."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import IO, Literal

from health_agent.core.records import Feed, Reading
from health_agent.core.sheet_columns import ColumnMeaning, SheetTitles
from health_agent.sources.table import Row

# How much of a file is looked at to recognise it. Apple's DTD fills the first 8 KB.
HEAD_BYTES = 64 * 1024
# A table is read into memory. Ten years of every food eaten, with all its nutrients, are about 25 MB.
LARGEST_TABLE_MB = 64

# Called with the share of some work that is done.
OnShare = Callable[[float], None]


@dataclass(frozen=True)
class Hints:
    """Answers to what a file leaves open. Nothing is guessed in their place."""

    weight_unit: Literal["kg", "lb", "st"] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    distance_unit: Literal["km", "mi"] | None = None
    # Whose rows to take, from a scale or a sheet that several people use.
    person: str | None = None
    password: str | None = field(default=None, repr=False)
    # For text that is not Unicode, in place of the one that is detected.
    encoding: str | None = None
    # That an export is the person's own, although it has another birth date or sex.
    same_person: bool = False
    # What the columns of a spreadsheet mean, by their titles as the person typed them.
    columns: Mapping[str, ColumnMeaning] = field(default_factory=dict)
    # The same of earlier sheets that had these titles, by each title in lower case.
    remembered: Callable[[SheetTitles], Mapping[str, ColumnMeaning]] = field(default=lambda _: {}, compare=False)

    def meaning_of(self, title: str) -> ColumnMeaning | None:
        """What `columns` says of this one. `3` will do for `column 3`."""
        typed = {Row.tidied("", [name])[0].casefold(): meaning for name, meaning in self.columns.items()}
        return typed.get(title.casefold()) or typed.get(title.casefold().removeprefix("column "))


@dataclass(frozen=True)
class Format:
    """One kind of file. A file that holds data for two feeds is recognised, and read, by two formats."""

    feed: Feed
    # Given the first HEAD_BYTES of a file, or all of a workbook, which cannot be read in part.
    recognises: Callable[[bytes], bool]
    # Raises UnreadableFileError when the file as a whole cannot be trusted. The caller adds the file's name.
    read: Callable[[IO[bytes], Hints], Reading]
    # A lower-case glob, for the few files that only their name tells apart.
    file_name: str = "*"
    largest_mb: int = LARGEST_TABLE_MB


def app_of(feed: Feed) -> str:
    """`Withings` of `Withings (activity)`."""
    return feed.name.partition(" (")[0]
