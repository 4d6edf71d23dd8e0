"""What all of Samsung Health's tables have in common."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from health_agent.sources.format import LARGEST_TABLE_MB
from health_agent.sources.table import CellError, Row, is_date
from health_agent.sources.wearables.reading import (
    Archive,
    FilePart,
    Header,
    TitledRow,
    TitledRows,
    day_of,
    epoch,
    tables,
    titled,
    utc_offset_in,
    utc_time,
)
from health_agent.sources.wearables.reading.parts import RecordsReader

# `com.samsung.health.weight,6307003,12`
_FIRST_LINE = re.compile(rb"(\xef\xbb\xbf)?com\.samsung\.[\w.]+,\d+")
_ANY_SIZE_MB = 4096
_BATCH_BYTES = 2 << 20

# Times are in UTC, and nothing marks them so.
START = utc_time("start_time", utc_offset_in("time_offset"))
END = utc_time("end_time", utc_offset_in("time_offset"))


def labelled_day(row: TitledRow) -> date:
    """`day_time` is a midnight in UTC that only names the day. Newer exports write it out."""
    text = row.text("day_time")
    if "E+" in text.upper():
        raise CellError(f'a spreadsheet program has rounded its day to "{text}". Import the file as it was exported')
    day = row.stamp("day_time").day if is_date(text) else day_of(epoch("day_time", 1000)(row))
    if day.year == 1970:
        raise CellError(f'"{text}" is not a day in milliseconds')
    return day


def _bare(titles: Sequence[str]) -> tuple[str, ...]:
    """`com.samsung.health.sleep.start_time` is `start_time`."""
    return tuple(title.rpartition(".")[2] for title in titles)


def _header(*columns: str) -> Header:
    plain = titled("datauuid", *columns)
    return Header(lambda row, below: plain.is_header(Row(row.place, _bare(row.cells)), below), ("datauuid",))


def kind(columns: Sequence[str], *readers: RecordsReader) -> FilePart:
    """The file that has these columns."""
    return tables(_header(*columns), *readers, mended=lambda table: table.titled(_bare(table.header.cells)))


def long_kind(columns: Sequence[str]) -> FilePart:
    """One that is read `in_batches`."""
    return replace(kind(columns), largest_mb=_ANY_SIZE_MB)


def in_batches(archive: Archive, part: FilePart) -> Iterator[TitledRows]:
    """A long file as many short tables. One that was saved again in another form is read whole."""
    for file in archive.files(part):
        name = file.parts[-1]
        if not _FIRST_LINE.match(file.opening()):
            file.refuse_over(LARGEST_TABLE_MB)
            yield from (TitledRows(table, archive, name) for table in part.load(file.content()))
            continue
        with file.open() as stream:
            heading, behind = stream.readline(_BATCH_BYTES) + stream.readline(_BATCH_BYTES), 0
            while batch := stream.read(_BATCH_BYTES) + stream.readline(_BATCH_BYTES):
                place = f"{name}, counting on from line {behind:,}" if behind else name
                yield from (TitledRows(table, archive, place) for table in part.load(heading + batch))
                behind += batch.count(b"\n")


# There are some fifty other kinds, and none may pass for a spreadsheet.
ANY_OTHER = FilePart(lambda head: bool(_FIRST_LINE.match(head)) or _header().opens(head), largest_mb=_ANY_SIZE_MB)
