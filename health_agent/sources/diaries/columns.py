"""Tables that have a date on each row and a column for each metric."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace

from health_agent.core.catalog import ROUNDING_BY_FOOD, Metric
from health_agent.core.records import Rejected, Skipped
from health_agent.sources.diaries.entries import DiaryEntry
from health_agent.sources.diaries.sheets import SheetContents, is_titled, unit_after
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.vocabulary import Measure, is_derived
from health_agent.sources.table import CellError, DatedRows, DateReader, Dating, Table, is_gap, key

RowValues = dict[Metric, float]

_DATE_TITLES = ("Date", "Day")
# They say which row this is, and hold no measurement.
_LABELS = (*_DATE_TITLES, "Time", "Meal", "Group", "Food Name", "Category", "Completed", "Amount", "Serving Size")


@dataclass(frozen=True)
class Columns:
    # By title, less its unit.
    measures: Mapping[str, Measure]
    # Whether a row is a meal or a food, unless it is labelled Total. Otherwise each row is a whole day, or a reading.
    itemised: bool = False
    # Columns that are not reported as skipped, or all if that is None.
    other_feeds_read: tuple[str, ...] | None = ()
    # Adds what follows from a row's figures.
    completed: Callable[[RowValues], RowValues] = lambda values: values

    def __call__(self, table: Table, hints: Hints) -> SheetContents:
        dated = yield from dated_rows(table, hints)
        columns = yield from self._columns(replace(table, rows=dated.rows), hints)
        food_column, meal_column = table.column("Food Name"), table.column("Meal", "Group")
        for row, stamp in dated.stamped():
            values = {}
            for column in columns:
                try:
                    if (value := column.read(row)) is not None:
                        values[column.metric] = value
                except CellError as error:
                    yield column.rejected(row, stamp.day, error)
            try:
                values = self.completed(values)
            except CellError as error:
                yield Rejected(row.place, str(error), food_day=stamp.day)
                continue
            is_whole_day = not self.itemised or key(row[meal_column]) == "total"
            for metric, value in values.items():
                food = row[food_column] if metric.name in ROUNDING_BY_FOOD else None
                yield DiaryEntry(row.place, stamp, metric, value, is_whole_day and metric.adds_up, food or None)

    def _columns(self, table: Table, hints: Hints) -> Generator[Rejected | Skipped, None, list[Column]]:
        columns: dict[Metric, Column] = {}
        unused = []
        for index, title in enumerate(table.header.cells):
            if all(map(is_gap, table.rows.cells(index))):
                continue
            column = self._column(table, index)
            if column and column.metric not in columns:
                try:
                    column.settle_unit(hints)
                    columns[column.metric] = column
                except CellError as error:
                    yield Rejected(f'the column "{title}" on {table.header.place}', str(error))
            elif self._is_worth_a_word(title):
                if is_derived(title):
                    yield Skipped(f'the column "{title}", which is the app\'s own estimate or target', len(table.rows))
                else:
                    unused.append(title or str(index + 1))
        if unused:
            yield Skipped(f'{"columns such as" if unused[1:] else "the column"} "{unused[0]}"', len(unused))
        return list(columns.values())

    def _column(self, table: Table, index: int) -> Column | None:
        for name, measure in self.measures.items():
            unit = unit_after(name, table.header[index])
            if unit is not None and measure.takes(unit):
                return Column(table, index, measure, unit or None)
        return None

    def _is_worth_a_word(self, title: str) -> bool:
        quiet = self.other_feeds_read
        return quiet is not None and not any(is_titled(title, name) for name in (*_LABELS, *quiet))


def dated_rows(table: Table, hints: Hints) -> Generator[Rejected, None, DatedRows]:
    """The rows with their dates, oldest first whichever way the file runs."""
    date_column, time_column = table.column(*_DATE_TITLES), table.column("Time")
    dates, dating = DateReader(table, [date_column], hints.date_order), Dating(table.rows)
    for index, row in enumerate(table.rows):
        try:
            dating.add(index, dates.read(row, date_column), row[time_column])
        except CellError as error:
            yield Rejected(row.place, str(error))
    dated = dating.dated_rows()
    return dated[::-1] if dated and dated.day_numbers[0] > dated.day_numbers[-1] else dated
