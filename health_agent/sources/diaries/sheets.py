"""The one reader of food and scale apps. An app lists its kinds of table: how each is known, and how it is read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO

from health_agent.core.records import Feed, Reading, Rejected, Rows, Skipped
from health_agent.language.quantities import unit_named
from health_agent.sources.diaries.entries import DiaryEntry, samples_of
from health_agent.sources.format import Format, Hints, app_of
from health_agent.sources.spreadsheet.commas import misfits_of, without_split_numbers
from health_agent.sources.spreadsheet.titles import known_in_english
from health_agent.sources.table import IsHeader, Row, Table, key, read_tables, sheet_name, sheet_sizes

SheetContents = Iterator[DiaryEntry | Rows | Rejected | Skipped]
TableReader = Callable[[Table, Hints], SheetContents]


@dataclass(frozen=True)
class Sheet:
    is_header: IsHeader
    read: TableReader


def diary(feed: Feed, *sheets: Sheet, file_name: str = "*", other_feeds_read: Sequence[str] | None = ()) -> Format:
    """The first of the `sheets` that knows a table reads it.

    A workbook's other sheets are reported as skipped, but for those that `other_feeds_read`, or all if that is None.
    """

    def sheet_of(header: Row, below: Sequence[Row]) -> Sheet | None:
        return next((sheet for sheet in sheets if sheet.is_header(header, below)), None)

    def tables_in(data: bytes) -> list[Table]:
        return read_tables(data, lambda header, below: sheet_of(header, below) is not None)

    def read(stream: IO[bytes], hints: Hints) -> Reading:
        return samples_of(contents(stream.read(), hints), app_of(feed))

    def contents(data: bytes, hints: Hints) -> SheetContents:
        tables = tables_in(data)
        for whole in tables:
            if not (sheet := sheet_of(whole.header, whole.rows)):
                yield Rejected(whole.header.place, "the rows beneath it do not fit its titles")
                continue
            table = without_split_numbers(whole, known_in_english)
            yield from misfits_of(table, hints, known_in_english)
            yield from sheet.read(table, hints) if table.rows else ()
        if other_feeds_read is not None:
            known = {*other_feeds_read, *(sheet_name(table.header) for table in tables)}
            yield from (Skipped(f'the sheet "{name}"', n) for name, n in sheet_sizes(data).items() if name not in known)

    return Format(feed, lambda head: bool(tables_in(head)), read, file_name)


def skipped(what: str) -> TableReader:
    def read(table: Table, _: Hints) -> SheetContents:
        yield Skipped(what, len(table.rows))

    return read


# Taken as workouts, they would count twice beside the watch's.
UNTIMED_EXERCISE = skipped("exercises, which have no time by which to match them with a watch's workouts")


def having(*names: str) -> IsHeader:
    """A header with these columns, in any unit, among others."""

    def is_header(header: Row, _: Sequence[Row]) -> bool:
        # Every format asks this of some hundred rows, and most fail at a glance.
        if key(names[0]) not in key("".join(header.cells)):
            return False
        return all(any(is_titled(title, name) for title in header.cells) for name in names)

    return is_header


def only(*names: str) -> IsHeader:
    """A header with these columns, in any unit, and no other."""
    return lambda header, below: sum(map(bool, header.cells)) == len(names) and having(*names)(header, below)


def is_titled(title: str, name: str) -> bool:
    return unit_after(name, title) is not None


def unit_after(name: str, title: str) -> str | None:
    """The unit that a title states after a name.

    `Weight (lbs)` and `weight_lbs` state `lb`, and `Weight` states "". None for `Trend Weight` or `Weight Goal`.
    """
    whole, start = key(title.replace("%", "percent")), key(name)
    if not whole.startswith(start):
        return None
    rest = whole.removeprefix(start)
    return rest and unit_named(rest)
