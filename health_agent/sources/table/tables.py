"""From a file's bytes to its tables: a header, wherever it stands, and the rows beneath it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from health_agent.core.records import Rejected
from health_agent.sources.table.numbers import decimal_marks
from health_agent.sources.table.rows import Row, key
from health_agent.sources.table.text import SEPARATORS, lines_of, split
from health_agent.sources.table.workbook import is_workbook, sheets_of

# Titles and notes may stand above a header, up to this many rows of them.
OPENING_ROWS = 40
# How far beneath a header its data must begin.
LOOK_AHEAD = 5

# Whether a row is a header, given also the rows that follow it.
IsHeader = Callable[[Row, Sequence[Row]], bool]


@dataclass
class Table:
    header: Row
    # None in a workbook.
    separator: str | None
    rows: list[Row] = field(default_factory=list)
    # Rows whose cells cannot be matched with the columns.
    rejected: list[Rejected] = field(default_factory=list)

    def column(self, *titles: str) -> int | None:
        """The first of these that the header has."""
        keys = [key(title) for title in self.header.cells]
        return next((keys.index(wanted) for wanted in map(key, titles) if wanted in keys), None)

    @cached_property
    def decimal_marks(self) -> set[str]:
        return decimal_marks(cell for row in self.rows for cell in row.cells)

    def add(self, row: Row) -> None:
        if any(row.cells[len(self.header.cells) :]):
            # 2026-06-13,81,4,2150
            reason = "it has more cells than the header. A cell that holds the separator needs quotes"
            self.rejected.append(Rejected(row.place, reason))
        else:
            self.rows.append(row)


def header_with(*titles: str) -> IsHeader:
    return lambda row, _: set(map(key, titles)) <= set(map(key, row.cells))


def read_tables(data: bytes, is_header: IsHeader) -> list[Table]:
    """Empty if there is no such header. The separator of a text file is the one that reveals it."""
    if is_workbook(data):
        return [table for rows in sheets_of(data) for table in _tables(iter(rows), is_header, None)]
    lines = lines_of(data)
    for separator in SEPARATORS:
        if tables := _tables(split(lines, separator), is_header, separator):
            return tables
    return []


def _tables(source: Iterator[Row], is_header: IsHeader, separator: str | None) -> list[Table]:
    rows = list(islice(source, OPENING_ROWS + LOOK_AHEAD))

    def heads(n: int) -> bool:
        return is_header(rows[n], rows[n + 1 : n + 1 + LOOK_AHEAD])

    first = next(filter(heads, range(len(rows))), None)
    if first is None:
        return []
    rows += source
    tables, known = [Table(rows[first], separator)], _titles(rows[first])
    for n in range(first + 1, len(rows)):
        # Files that were pasted together repeat their header, and not always with the same columns.
        titles = _titles(rows[n])
        if titles == known:
            continue
        if set(titles) & set(known) - {""} and heads(n):
            tables.append(Table(rows[n], separator))
            known = titles
        else:
            tables[-1].add(rows[n])
    return tables


def _titles(row: Row) -> list[str]:
    return [cell.lower() for cell in row.cells]
