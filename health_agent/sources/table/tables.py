"""From a file's bytes to its tables: a header, wherever it stands, and the rows beneath it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from statistics import mode
from typing import Self

import numpy as np
import pyarrow as pa

from health_agent.core.records import Rejected
from health_agent.sources.limits import refuse_endless_misfits
from health_agent.sources.table.numbers import decimal_marks
from health_agent.sources.table.row_list import RowList
from health_agent.sources.table.rows import Row, key
from health_agent.sources.table.text import SEPARATORS, encoding_of, lines_of, split
from health_agent.sources.table.workbook import is_workbook, sheets_of

# Titles and notes may stand above a header, up to this many rows of them.
OPENING_ROWS = 40
# How far beneath a header its data must begin.
LOOK_AHEAD = 5

# Whether a row is a header, given also the rows that follow it.
IsHeader = Callable[[Row, Sequence[Row]], bool]

# 2026-06-13,81,4,2150
_TOO_WIDE = "it has more cells than the header. A cell that holds the separator needs quotes"


@dataclass
class Table:
    header: Row
    # None in a workbook.
    separator: str | None
    rows: RowList = field(default_factory=RowList)
    # Rows whose cells cannot be matched with the columns, and why.
    misfits: dict[Row, str] = field(default_factory=dict)
    # The titles and notes that stand above the first header.
    above: list[Row] = field(default_factory=list)

    def column(self, *titles: str) -> int | None:
        """The index of the first of these titles that the header has."""
        keys = [key(title) for title in self.header.cells]
        return next((keys.index(wanted) for wanted in map(key, titles) if wanted in keys), None)

    @cached_property
    def decimal_marks(self) -> set[str]:
        return decimal_marks(cell for row in self.rows for cell in row.cells)

    @property
    def rejected(self) -> list[Rejected]:
        return [Rejected(row.place, reason) for row, reason in self.misfits.items()]

    def titled(self, titles: Iterable[str]) -> Self:
        return replace(self, header=Row(self.header.place, tuple(titles)))

    def rejecting(self, fault_of: Callable[[Row], str | None]) -> Self:
        """With the rows that have a fault among its misfits."""
        misfits, fits = dict(self.misfits), np.ones(len(self.rows), bool)
        for n, row in enumerate(self.rows):
            if fault := fault_of(row):
                misfits[row], fits[n] = fault, False
                refuse_endless_misfits(len(misfits), row.place, fault)
        return replace(self, rows=self.rows[fits], misfits=misfits)

    def without_the_wide(self) -> Self:
        width = len(self.header.cells)
        return self.rejecting(lambda row: _TOO_WIDE if any(row.cells[width:]) else None)


def read_tables(data: bytes, is_header: IsHeader) -> list[Table]:
    """A file's tables that have such a header. The separator of a text file is the one that reveals it."""
    return [table for rows, separator in _sheets(data, is_header) for table in _tables(rows, is_header, separator)]


def read_untitled(data: bytes, is_first_row: IsHeader) -> list[Table]:
    """A file's tables that begin with such a row and have no header. Each gets blank titles."""
    tables = []
    for rows, separator in _sheets(data, is_first_row):
        if (first := _first_header(rows, is_first_row)) is not None:
            width = mode(len(row.cells) for row in rows[first:])
            tables.append(Table(Row(rows[first].place, ("",) * width), separator, rows[first:]).without_the_wide())
    return tables


def forget_last_file() -> None:
    """Give the memory of the last file's bytes and rows back to the system, from which other threads get theirs."""
    for cached in (encoding_of, _openings, sheets_of):
        cached.cache_clear()
    pa.default_memory_pool().release_unused()


def _sheets(data: bytes, is_header: IsHeader) -> list[tuple[RowList, str | None]]:
    """The rows of each, with its separator."""
    if is_workbook(data):
        return [(rows, None) for rows in sheets_of(data)]
    for separator in SEPARATORS:
        if _first_header(_openings(data)[separator], is_header) is not None:
            return [(RowList(split(lines_of(data), separator)), separator)]
    return []


# Each format asks in turn whether a file is its own.
@lru_cache(maxsize=1)
def _openings(data: bytes) -> dict[str, list[Row]]:
    return {mark: list(islice(split(lines_of(data), mark), OPENING_ROWS + LOOK_AHEAD)) for mark in SEPARATORS}


def _heads(rows: Sequence[Row], n: int, is_header: IsHeader) -> bool:
    return is_header(rows[n], rows[n + 1 : n + 1 + LOOK_AHEAD])


def _first_header(rows: Sequence[Row], is_header: IsHeader) -> int | None:
    opening = list(rows[: OPENING_ROWS + LOOK_AHEAD])
    return next((n for n in range(len(opening)) if _heads(opening, n, is_header)), None)


def _tables(rows: RowList, is_header: IsHeader, separator: str | None) -> list[Table]:
    if (first := _first_header(rows, is_header)) is None:
        return []
    headers, is_data, known = [first], np.ones(len(rows), bool), _titles(rows[first])
    for n, row in enumerate(rows[first:], first):
        # Files that were pasted together repeat their header, and not always with the same columns.
        if (titles := _titles(row)) == known:
            is_data[n] = False
        elif any(set(titles).intersection(known)) and _heads(rows, n, is_header):
            headers.append(n)
            is_data[n], known = False, titles
    tables = [Table(rows[n], separator, rows[n:end][is_data[n:end]]) for n, end in pairwise([*headers, len(rows)])]
    tables[0].above = list(rows[:first])
    return [table.without_the_wide() for table in tables]


def _titles(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells]
