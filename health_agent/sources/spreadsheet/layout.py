"""Find a spreadsheet's tables, and bring the ways that people lay them out to one: a title and a cell a measurement."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from health_agent.core.catalog import metric_name
from health_agent.language.numerals import readings
from health_agent.language.quantities import parts_of, unit_named
from health_agent.sources.spreadsheet.titles import known_measure
from health_agent.sources.spreadsheet.vocabulary import is_derived
from health_agent.sources.spreadsheet.week_grid import heads_a_grid
from health_agent.sources.table import Row, RowList, Table, is_date, is_gap, key, read_tables, read_untitled

_DATE_TITLE = re.compile(r"\b(dates?|day|datetime|timestamp|time|when|datum|fecha)\b|日期|时间|時間")
# As in the account details that come with an app's export.
_BIRTH = re.compile(r"birth|出生")
_WITH_A_YEAR = re.compile(r"^\d{8}$|\d+\D+\d+\D+\d+|\d\d?\D{4,}\d\d")


def dated_tables(data: bytes) -> list[Table]:
    return read_tables(data, lambda row, below: date_column(row, below) is not None or heads_a_grid(row, below))


def unclear_tables(data: bytes) -> list[Table]:
    """Tables of dates whose titles say nothing that is known, or that have no titles."""
    titled = read_tables(data, lambda row, below: _is_titles(row) and bool(_columns_of_dates(below[:1])))
    return titled or read_untitled(
        data, lambda row, _: bool(_columns_of_dates([row])) and any(map(_is_figure, row.cells))
    )


def date_column(header: Row, below: Sequence[Row]) -> int | None:
    """The column that is titled like one. Else the only one that holds dates, if a title beside it is a metric's."""
    if not _is_titles(header):
        return None
    if (titled := _titled_date_column(header, below)) is not None:
        return titled
    # A row of units may stand between.
    rows = (
        below[1:] if below and all(is_gap(cell) or unit_named(cell.strip("()[]")) for cell in below[0].cells) else below
    )
    found = [n for n in _columns_of_dates(rows[:1]) if not _BIRTH.search(header[n].lower())]
    return found[0] if len(found) == 1 and any(map(known_measure, header.cells)) else None


def _is_titles(row: Row) -> bool:
    return any(row.cells[1:]) and not any(is_date(cell) or readings(cell) for cell in row.cells)


def _columns_of_dates(rows: Sequence[Row]) -> list[int]:
    """A count of steps can pass for a workbook's number of a day, and `120/80` or `3/5` for a date with no year."""
    return [n for row in rows for n, cell in enumerate(row.cells) if _WITH_A_YEAR.search(cell) and is_date(cell)]


def _is_figure(cell: str) -> bool:
    return bool(parts_of(cell)) and not _columns_of_dates([Row("", (cell,))])


def _titled_date_column(header: Row, below: Sequence[Row]) -> int | None:
    """The one with the most dates beneath. An untitled first column will do."""
    titled = [n for n, title in enumerate(header.cells) if _is_date_title(title)]
    if not titled and not header[0] and below and is_date(below[0][0]):
        titled = [0]
    # A line of notes such as `Sorted by date, oldest first` has the real header between it and the dates.
    for row in below:
        if any(is_date(row[n]) for n in titled):
            # A `Day` beside a `Date`, or a `Date` beside a `Date edited`, is the lesser.
            return max(
                titled, key=lambda n: (any(is_date(row[n]) for row in below), key(header[n]) in ("date", "日期"))
            )
        if any(map(_is_date_title, row.cells)) and not any(map(readings, row.cells)):
            break
    return None


def plain_tables(table: Table) -> Iterator[tuple[Table, int, bool]]:
    """The plain tables that a table comes to, each with its likeliest date column, and whether that is sure."""
    if (date := date_column(table.header, table.rows)) is None:
        found = _columns_of_dates(table.rows[:1])
        if found:
            yield table, found[0], len(found) == 1 and not any(table.header.cells)
        return
    # Date,Weight,,Date,Calories is two tables side by side.
    starts = [n for n, title in enumerate(table.header.cells) if n > date and title and title == table.header[date]]
    for start, end in pairwise([0, *starts, len(table.header.cells)]):
        part = _between(table, start, end)
        yield _join_stones(_join_unit_columns(_join_header_rows(part))), 0 if start else date, True


def _is_date_title(title: str) -> bool:
    words = metric_name(title).replace("_", " ")
    return _DATE_TITLE.search(words) is not None and not _BIRTH.search(words)


def _between(table: Table, start: int, end: int) -> Table:
    if (start, end) == (0, len(table.header.cells)):
        return table
    rows = RowList(Row(row.place, row.cells[start:end]) for row in table.rows)
    return replace(table.titled(table.header.cells[start:end]), rows=rows)


def _join_header_rows(table: Table) -> Table:
    """Date,Weight over ,kg and Date,Body over ,Weight"""
    lower = [table.rows[0][n].strip("()[]") for n in range(len(table.header.cells))]
    if any(is_date(cell) or readings(cell) for cell in lower):
        return table
    if not any(unit_named(cell) or known_measure(cell) for cell in lower):
        return table

    def joined(upper: str, cell: str) -> str:
        # `Calories` and `Steps` are titles before they are units.
        if upper and unit_named(cell) and key(cell) not in ("calories", "steps"):
            is_said_twice = (known := known_measure(upper)) and known[1] == unit_named(cell)
            return upper if is_said_twice else f"{upper} ({cell})"
        if known_measure(cell):
            return f"{upper} {cell}" if is_derived(upper) or known_measure(f"{upper} {cell}") else cell
        return upper or cell

    return replace(table.titled(map(joined, table.header.cells, lower)), rows=table.rows[1:])


def _join_unit_columns(table: Table) -> Table:
    """Weight,Unit over 81.4,kg"""
    for n, title in enumerate(table.header.cells):
        titled = n and key(title).removeprefix(key(table.header[n - 1])) in ("unit", "units", "单位")
        if titled and any(unit_named(row[n]) for row in table.rows):
            table = _joined(table, table.header[n - 1], {n - 1: "", n: ""})
    return table


def _join_stones(table: Table) -> Table:
    """Stone,Pounds,Ounces over 12,4,8. Pounds that reach a stone are the same weight told again."""
    units = [unit_named(key(title).removeprefix("weight")) for title in table.header.cells]
    if "st" not in units or units[units.index("st") + 1 :][:1] != ["lb"]:
        return table
    stone = units.index("st")
    if any(pounds > 14 for row in table.rows for pounds in readings(row[stone + 1]).values()):
        return table
    parts = {n: unit for n, unit in enumerate(("st", "lb", "oz"), stone) if units[n : n + 1] == [unit]}
    return _joined(table, "Weight (st)", parts)


def _joined(table: Table, title: str, suffixes: dict[int, str]) -> Table:
    """The cells of some neighbouring columns, each with a suffix, as one cell in the first of them."""
    first = min(suffixes)

    def join(row: Row, text: str) -> Row:
        cells = (text if n == first else "" if n in suffixes else row[n] for n in range(len(table.header.cells)))
        return Row(row.place, tuple(cells))

    def amount(row: Row) -> str:
        return "" if is_gap(row[first]) else " ".join(row[n] + end for n, end in suffixes.items() if not is_gap(row[n]))

    return replace(table, header=join(table.header, title), rows=RowList(join(row, amount(row)) for row in table.rows))
