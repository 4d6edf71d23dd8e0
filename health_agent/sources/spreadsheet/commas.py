"""Numbers that were typed with a comma into a comma-separated file, and so fell into two cells.

Date,Weight (kg),Calories,Notes
2026-06-13,81,4,2150
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from health_agent.core.records import Rejected
from health_agent.language.numerals import readings
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.titles import known_measure
from health_agent.sources.spreadsheet.vocabulary import Measure
from health_agent.sources.table import CellError, DateReader, Row, RowList, Table, key

# Mostly written with decimals. In other columns a whole number beside a small one is nothing odd.
_FRACTIONAL = ("weight", "body_fat", "lean_mass", "waist", "sleep", "distance")
_NOTES = re.compile(r"notes?|comments?|remarks?|备注")
_DECIMALS, _THOUSANDS = re.compile(r"[0-9]{1,4},[0-9]{1,2}"), re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")

_Known = tuple[Measure, str | None] | None


def without_split_numbers(table: Table, measure_of: Callable[[str], _Known] = known_measure) -> Table:
    """The table with such rows rejected. They are not mended, as their cells could be joined in several ways."""
    if table.separator != "," or not table.rows:
        return table
    known = [*map(measure_of, table.header.cells), None]
    notes = [n for n, title in enumerate(table.header.cells) if _NOTES.fullmatch(key(title))]
    # A comma at the end of every row is a program's habit.
    width = max(len(table.header.cells), min(len(row.cells) for row in table.rows))

    def fault_of(row: Row) -> str | None:
        is_shifted = len(row.cells) > width or any(row[n].isdecimal() for n in notes)
        number = _split_number(row, known, is_shifted)
        return number and f'"{number}" looks like one number that its comma split in two. Put it in quotes'

    return table.rejecting(fault_of)


def misfits_of(table: Table, hints: Hints, measure_of: Callable[[str], _Known] = known_measure) -> Iterator[Rejected]:
    """In a log of food, each with the day that it leaves short, if its date stands before the shifted cells."""
    has_food = any(known and known[0].metric.name == "intake" for known in map(measure_of, table.header.cells))
    column = table.column("Date", "Day") or 0
    dated = replace(table, rows=RowList(chain(table.rows, table.misfits))) if has_food and table.misfits else None
    dates = dated and DateReader(dated, [column], hints.date_order)
    for row, reason in table.misfits.items():
        day = None
        with suppress(CellError):
            day = dates.read(row, column).day if dates else None
        yield Rejected(row.place, reason, food_day=day)


def _split_number(row: Row, known: list[_Known], is_shifted: bool) -> str | None:
    for n, column in enumerate(known[:-1]):
        if not (is_shifted or column) or not (row[n].isdecimal() and row[n + 1].isdecimal()):
            continue
        left, right = row[n], row[n + 1]
        text = f"{left},{right}"
        if _THOUSANDS.fullmatch(text) and _is_usual(column, left + right):
            if is_shifted or not _is_usual(column, left):
                return text
        elif _DECIMALS.fullmatch(text) and _is_usual(column, f"{left}.{right}") and not _has_decimal_point(row):
            is_fractional = column and column[0].metric.name in _FRACTIONAL
            if is_shifted or (is_fractional and int(right) and not _is_usual(known[n + 1], right)):
                return text
    return None


def _is_usual(column: _Known, number: str) -> bool:
    if not column:
        return True
    measure, stated = column
    units = (stated,) if stated else ("kg", "lb", "st") if measure.metric.unit == "kg" else measure.units
    return any(measure.is_usual(float(number), unit) for unit in units)


def _has_decimal_point(row: Row) -> bool:
    return any("." in cell and list(readings(cell)) == ["."] for cell in row.cells)
