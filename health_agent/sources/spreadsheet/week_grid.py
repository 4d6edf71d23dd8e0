"""A grid of weeks, as in the nSuns TDEE sheet: weekdays across, and a row for each thing measured in each week.

Week        Stats   Sun.  Mon.  …  Sat.  Avg.
2026-03-01  Weight  82.0  81.9  …  81.4  81.7
            Cal.    2100  2200  …  2200  2200
"""

from collections.abc import Sequence
from datetime import timedelta

from health_agent.language.quantities import parts_of, unit_named
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.languages import weekdays_named
from health_agent.sources.spreadsheet.titles import known_measure
from health_agent.sources.spreadsheet.vocabulary import units_of
from health_agent.sources.table import CellError, DateReader, Row, RowList, Table, is_date, is_gap

WEEK = 7


def heads_a_grid(header: Row, below: Sequence[Row]) -> bool:
    if sum(map(bool, header.cells)) < WEEK or not any(is_date(cell) for row in below for cell in row.cells[:-WEEK]):
        return False
    return _first_weekday(header) is not None


def unfolded(grid: Table, hints: Hints) -> Table:
    """The plain table that a grid comes to. Any other table is returned as it is."""
    if not heads_a_grid(grid.header, grid.rows) or not (found := _first_weekday(grid.header)):
        return grid
    first, weekday = found
    dating = max(range(first), key=lambda n: sum(is_date(row[n]) for row in grid.rows))
    dates, week = DateReader(grid, [dating], hints.date_order), grid.rows[0]
    names, rows, misfits = list[str](), list[Row](), dict(grid.misfits)
    for row in grid.rows:
        week = row if row[dating] else week
        if not (figures := {n: row[first + n] for n in range(WEEK) if not is_gap(row[first + n])}):
            continue
        try:
            day = dates.read(week, dating).day
        except CellError as error:
            misfits[row] = str(error)
            continue
        # The date may be the week's first day, or its last.
        start = day - timedelta((day.weekday() - weekday) % WEEK)
        name = next((row[n] for n in reversed(range(first)) if n != dating and _is_a_name(row[n])), "Value")
        names += [] if name in names else [name]
        blanks = [""] * names.index(name)
        rows += [Row(row.place, (str(start + timedelta(n)), *blanks, cell)) for n, cell in figures.items()]
    titles = ("Date", *(_with_unit(name, grid.above) for name in names))
    return Table(Row(grid.header.place, titles), None, RowList(rows), misfits)


def _first_weekday(header: Row) -> tuple[int, int] | None:
    """Where seven weekdays in a row begin, and with which."""
    named = [weekdays_named(cell) for cell in header.cells]
    for first in range(1, len(named) - WEEK + 1):
        for language, day in sorted(named[first]):
            if all((language, (day + n) % WEEK) in named[first + n] for n in range(WEEK)):
                return first, day
    return None


def _is_a_name(cell: str) -> bool:
    return not is_gap(cell) and not parts_of(cell)


def _with_unit(name: str, above: list[Row]) -> str:
    """A cell above the grid holds only the unit. Several units would be a list to choose from."""
    if not (known := known_measure(name)):
        return name
    units = {unit_named(cell) for row in above for cell in row.cells}.intersection(units_of(known[0]))
    # The row is named `Cal.` even where the sheet is set to kilojoules.
    return f"{name} ({units.pop()})" if len(units) == 1 and known[1] in {None, "kcal"} - units else name
