"""Cronometer's biometrics, where each row names its own metric and unit, and the device that it was synced from.

2026-06-13,Uncategorized,"Weight",lbs,180.0
2026-06-13,Uncategorized,"Sleep (Garmin)",hours,7.5
2026-06-13,Uncategorized,"Blood Pressure",mmHg,120/80
"""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache

from health_agent.core.catalog import Metric
from health_agent.core.records import Rejected, Skipped
from health_agent.language.quantities import unit_named
from health_agent.sources.diaries.columns import dated_rows
from health_agent.sources.diaries.entries import DiaryEntry
from health_agent.sources.diaries.measures import BLOOD_PRESSURE, BODY
from health_agent.sources.diaries.sheets import SheetContents
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.titles import known_measure, other_measure
from health_agent.sources.spreadsheet.vocabulary import Measure, is_derived, measure_titled
from health_agent.sources.table import CellError, Row, RowList, Table, is_gap, key

# Brackets that belong to the metric's name, and name no device.
_OWN_BRACKETS = re.compile(r" ?\((HRV|SpO2|BMI|RHR)\)", re.I)
_SYNCED = re.compile(r"(.+?) ?\(([^()]+)\)")
_BODY = {key(title): measure for title, measure in (BODY | {"Waist Size": BODY["Waist"]}).items()}


def read_biometrics(table: Table, hints: Hints, *, synced: bool) -> SheetContents:
    """The entries of either the rows that were entered in Cronometer, or those that it copied."""
    metric, unit, amount = map(table.column, ("Metric", "Unit", "Amount"))
    table = replace(table, rows=table.rows.where(bool(_named(cell)[1]) == synced for cell in table.rows.cells(metric)))
    dated = yield from dated_rows(table, hints)

    def figures_of(row: Row) -> list[tuple[str, Row]]:
        return [(title, Row(row.place, (cell,))) for title, cell in _figures(_named(row[metric])[0], row[amount])]

    # The figures of one name and unit make a column of their own.
    alike = defaultdict[tuple[str, str], list[Row]](list)
    for row in dated.rows:
        for title, cell in figures_of(row):
            alike[title, row[unit]].append(cell)

    @cache
    def column_of(title: str, written_in: str) -> Column:
        cells = replace(table.titled([title]), rows=RowList(alike[title, written_in]))
        column = Column(cells, 0, *_measure(title, written_in))
        column.settle_unit(hints)
        return column

    for row, stamp in dated.stamped():
        for title, cell in figures_of(row):
            if not known_measure(title) and is_derived(title):
                yield Skipped(f'"{title}", which is a plan or a calculation')
                continue
            try:
                column = column_of(title, row[unit])
                if (value := column.read(cell)) is not None:
                    yield DiaryEntry(cell.place, stamp, column.metric, value, origin=_named(row[metric])[1])
            except CellError as error:
                yield Rejected(cell.place, str(error))


@lru_cache(maxsize=256)
def _named(cell: str) -> tuple[str, str | None]:
    """The metric, and where it was synced from."""
    name = _OWN_BRACKETS.sub("", cell)
    found = _SYNCED.fullmatch(name)
    # `Heart Rate (Resting)` names no device either.
    return (found[1], found[2]) if found and not measure_titled(key(name), None) else (name, None)


def _figures(name: str, amount: str) -> list[tuple[str, str]]:
    if key(name) == "bloodpressure" and amount.count("/") == 1:
        return list(zip(BLOOD_PRESSURE, map(str.strip, amount.split("/")), strict=True))
    return [] if is_gap(amount) else [(name, amount)]


def _measure(title: str, written_in: str) -> tuple[Measure, str | None]:
    if not key(title):
        raise CellError("it names no metric")
    unit = unit_named(written_in) or written_in or None
    measure = _BODY.get(key(title)) or BLOOD_PRESSURE.get(title) or (known_measure(title) or [None])[0]
    if not measure:
        measure = other_measure(title, unit)[0]
        # Each row is a reading, and no part of a sum.
        return replace(measure, metric=Metric(measure.metric.name, measure.metric.unit, "mean", False)), unit
    if not measure.takes(unit):
        raise CellError(f'"{written_in}" is not a unit of {title}')
    return measure, unit
