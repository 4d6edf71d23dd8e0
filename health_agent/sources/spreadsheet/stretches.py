"""Figures that stand on one date, but were not that day's: a week's total, or the last weight copied down."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import lru_cache
from itertools import groupby, pairwise

from health_agent.core.catalog import metric_name
from health_agent.language.numerals import readings
from health_agent.language.quantities import parts_of
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.languages import in_english
from health_agent.sources.table import DatedRows, Table, key

# Two rows a week apart may be chance. Three are a habit.
FEWEST_REGULAR_DATES = 3
# A scale that shows tenths gives the same figure on about one morning in ten, so five in a row is one in 10,000.
SHORTEST_COPIED_RUN = 5

# A week's row may be written down a day early or late.
_GAP_DAYS = {"week": range(6, 9), "month": range(26, 35)}
_WORDS = {"week": re.compile(r"\b(week|weekly|wk)\b|周(?!几)"), "month": re.compile(r"\b(month|monthly)\b|月份")}
_OF_A_DAY = re.compile(r"daily|每日|当日")


def period_of_rows(table: Table, date_column: int, days: Iterable[date]) -> str | None:
    """`week` or `month`, for a table that has one row for each."""
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(set(days)))]
    title = in_english(metric_name(table.header[date_column]))
    for period, usual in _GAP_DAYS.items():
        # A week may be left out, and one in five may be cut short.
        is_sparse = 5 * sum(gap < usual.start for gap in gaps) <= len(gaps)
        is_regular = len(gaps) + 1 >= FEWEST_REGULAR_DATES and 2 * sum(gap in usual for gap in gaps) > len(gaps)
        if is_sparse and (is_regular or _WORDS[period].search(title)):
            return period
    return None


def may_be_of_a_period(column: Column) -> bool:
    return column.metric.adds_up and not _OF_A_DAY.search(key(column.title))


def weekly_sums(dated: DatedRows, column: Column) -> Iterator[int]:
    """The places of rows with no label whose calories or steps are just those of the seven days above."""
    if column.metric.name not in ("intake", "steps"):
        return
    figures = [figure_in(cell, largest=True) for cell in dated.rows.cells(column.index)]
    for n in range(7, len(dated)):
        week = figures[n - 7 : n]
        if abs(sum(week) - figures[n]) < 1 and all(week) and len(set(dated[n - 7 : n].days())) == 7:
            yield n


def copied_weights(dated: DatedRows, column: Column) -> Iterator[int]:
    """The places of rows that carry the last weigh-in on. Each would count as a weigh-in, and flatten the trend."""
    if column.metric.name != "weight":
        return
    cells, days = list(dated.rows.cells(column.index)), dated.day_numbers.data
    # A scale that shows only halves does stay put for a week.
    if sum(not (2 * figure).is_integer() for figure in set(map(figure_in, cells))) < SHORTEST_COPIED_RUN:
        return
    weighed = sorted((n for n, cell in enumerate(cells) if figure_in(cell)), key=days.__getitem__)
    for _, equal in groupby(weighed, cells.__getitem__):
        run = list(equal)
        if len({days[n] for n in run}) >= SHORTEST_COPIED_RUN:
            yield from run[1:]


@lru_cache(maxsize=4096)
def figure_in(cell: str, *, largest: bool = False) -> float:
    """0 for none. `2,150` is the larger of its readings as calories, and `81,250` the smaller as a weight."""
    values = [value for part in parts_of(cell)[:1] for value in readings(part.number).values()]
    return (max if largest else min)(values, default=0.0)
