"""The rows of one table that tell of a day, each with its date."""

import re
from collections.abc import Generator
from functools import lru_cache

import numpy as np

from health_agent.core.records import Rejected, Skipped
from health_agent.language.quantities import parts_of
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.languages import words_for
from health_agent.sources.spreadsheet.titles import column_titled
from health_agent.sources.table import CellError, DatedRows, DateReader, Dating, Row, Table, key

SUMMARIES = "rows of totals, averages or targets"

_SUMMARY = re.compile(
    r"(daily|day|grand|sub)?(totals?|sum|average|avg|mean)|(当日|每日|全天)?(合计|总计|小计|平均值?)"
    r"|(daily)?(target|goal|budget|remaining)|目标|剩余"
)
_PERIOD, _SUM = (
    r"(week|wk|month)(ly|s)?\d*|7days?|[本每]?[周月]",
    r"totals?|sum|average|avg|mean|合计|总计|小计|平均值?",
)
_PERIOD_SUMMARY = re.compile(rf"({_PERIOD})({_SUM})|({_SUM})(for|of)?(the|this)?({_PERIOD})")
_HAS_A_WORD = re.compile(r"[^\W\d]{2}")


def dated_rows(
    table: Table, date_column: int, time_column: int | None, food_column: int | None, hints: Hints
) -> Generator[Rejected | Skipped, None, DatedRows]:
    dates, dating = DateReader(table, [date_column], hints.date_order), Dating(table.rows)
    meal_columns = (column_titled(table, "Meal", "餐次", "餐别"), food_column)
    with_date = table.rows[0]
    for index, row in enumerate(table.rows):
        # A food diary has its date only beside the day's first meal.
        if row[date_column] or not any(row[column] for column in meal_columns) or _is_summary(row):
            with_date = row
        try:
            stamp = dates.read(with_date, date_column)
        except CellError as error:
            if _is_summary(row):
                yield Skipped(SUMMARIES)
            elif any(parts_of(cell) for n, cell in enumerate(row.cells) if n != date_column):
                yield Rejected(row.place, str(error))
            elif any(row.cells):
                yield Skipped("rows with no date and no figure")
        else:
            dating.add(index, stamp, row[time_column])
    return dating.dated_rows()


def without_summaries(dated: DatedRows) -> Generator[Skipped, None, DatedRows]:
    """A day's `Total` repeats the meals above it. Alone on its day, it is all there is. A week's is never a day's."""
    is_sum, days = np.fromiter(map(_is_summary, dated.rows), bool), dated.day_numbers
    dropped = is_sum & np.isin(days, days[~is_sum])
    dropped[is_sum] |= np.fromiter((_PERIOD_SUMMARY in map(_label_of, row.cells) for row in dated.rows[is_sum]), bool)
    if dropped.any():
        yield Skipped(SUMMARIES, int(dropped.sum()))
    return dated[~dropped]


def names_a_summary(cell: str) -> bool:
    return _label_of(cell) is _SUMMARY


def _is_summary(row: Row) -> bool:
    return any(map(_label_of, row.cells))


@lru_cache(maxsize=1 << 14)
def _label_of(cell: str) -> re.Pattern[str] | None:
    """Which of the two labels a cell is, if any."""
    if not _HAS_A_WORD.search(cell):
        return None
    word = key(cell)
    word = "total" if word in words_for("total") else word
    return next((label for label in (_PERIOD_SUMMARY, _SUMMARY) if label.fullmatch(word)), None)
