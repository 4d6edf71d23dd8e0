"""One plain table as each metric's figures and each tag's answers."""

from collections import ChainMap, Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
from numpy.typing import NDArray

from health_agent.core.catalog import DESCRIPTIONS, Metric
from health_agent.core.errors import OpenColumnsError
from health_agent.core.records import Noted, Rejected, Skipped
from health_agent.core.sheet_columns import ColumnMeaning
from health_agent.language.dates import read_clock
from health_agent.language.quantities import parts_of
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.columns import doubt_of_title, measured_columns
from health_agent.sources.spreadsheet.dated_rows import SUMMARIES, dated_rows, without_summaries
from health_agent.sources.spreadsheet.doubts import ColumnDays, Doubt
from health_agent.sources.spreadsheet.legend import Legend
from health_agent.sources.spreadsheet.people import own_rows
from health_agent.sources.spreadsheet.stretches import copied_weights, may_be_of_a_period, period_of_rows, weekly_sums
from health_agent.sources.spreadsheet.tags import TagColumn, tag_columns
from health_agent.sources.spreadsheet.titles import column_titled
from health_agent.sources.table import CellError, DatedRows, Table, is_gap

_FOOD_TITLES = ("Food", "Food name", "Item", "Dish", "食物", "食物名称", "饮食")


@dataclass(frozen=True)
class SheetSeries:
    metric: Metric
    dated: DatedRows
    # One for each row, and NaN where it has none.
    values: NDArray[np.float64]
    food_column: int | None


@dataclass(frozen=True)
class DayTags:
    day: date
    answers: dict[str, bool]


def read_entries(
    table: Table, date_column: int, legend: Legend, hints: Hints
) -> Iterator[SheetSeries | DayTags | Rejected | Skipped | Noted]:
    """Raises OpenColumnsError where figures do not look like what their title says."""
    time_column = legend.column_for("time", _time_column(table))
    food_column = legend.column_for("food", _food_column(table))
    dated = yield from dated_rows(table, date_column, time_column, food_column, hints)
    dated = yield from own_rows(table, dated, legend, hints.person)
    dated = yield from without_summaries(dated)
    table = replace(table, rows=dated.rows)
    tagging = yield from tag_columns(table, legend)
    columns = yield from measured_columns(table, legend, hints)
    filled_in = [one.index for one in columns] + [one.index for one in tagging]
    last_day = _last_day_reached(dated, filled_in) if tagging else date.max
    columns = yield from _of_single_days(table, date_column, dated, columns, legend)
    dated = yield from _told_once(dated, columns)

    days = np.fromiter((day.toordinal() for day in dated.days()), np.int64)
    doubted = []
    for column in columns:
        values = yield from _figures(column, dated)
        doubt = _put_in_one_unit(column, dated, days, values, legend) or _doubt(table, column, days, values, legend)
        if doubt and not (doubt.kind and legend.overrules(column.index, doubt.kind)):
            as_it_is = [replace(_meaning_of(column, legend), is_sure=True)] if doubt.kind else []
            legend.leave_open(column.index, doubt.reason, *doubt.suggestions, *as_it_is)
            doubted.append(column.index)
            continue
        if doubt:
            yield Noted(f'The column "{legend.titles[column.index]}" was taken as you said, although {doubt.reason}.')
        legend.settle(column.index, _meaning_of(column, legend))
        yield from _without_the_untrue(column, dated, values)
        yield SheetSeries(column.metric, dated, values, food_column)
    if doubted:
        raise question_about(legend, doubted)
    yield from _tags(dated, tagging, last_day if columns else date.max)


def question_about(legend: Legend, columns: list[int]) -> OpenColumnsError:
    if not legend.has_titles:
        problem = "it has no titles above its columns."
    else:
        problem = " ".join(f'In the column "{legend.titles[n]}", {legend.doubts[n]}.' for n in columns)
    return OpenColumnsError(problem[0].lower() + problem[1:], legend.columns())


def _of_single_days(
    table: Table, date_column: int, dated: DatedRows, columns: list[Column], legend: Legend
) -> Generator[Rejected, None, list[Column]]:
    if not (period := period_of_rows(table, date_column, dated.days())):
        return columns
    unsure = [one for one in columns if may_be_of_a_period(one) and not legend.overrules(one.index, "period")]
    for column in unsure:
        reason = (
            f"its rows are a {period} apart, so each figure may be a whole {period}'s. "
            f'If each is one day\'s, title it "Daily {column.title}"'
        )
        legend.leave_open(column.index, reason, replace(_meaning_of(column, legend), is_sure=True))
        yield Rejected(f'the column "{column.title}" on {table.header.place}', reason)
    return [column for column in columns if column not in unsure]


def _told_once(dated: DatedRows, columns: list[Column]) -> Generator[Skipped, None, DatedRows]:
    sums = {n for column in columns for n in weekly_sums(dated, column)}
    # Two equal rows of food may be two bananas. With a weight or a step count in them, they are one day told twice.
    telling = [column for column in columns if column.metric.name == "steps" or not column.metric.adds_up]
    seen, is_kept = set[tuple[date, tuple[str, ...]]](), np.ones(len(dated), bool)
    for n, (row, day) in enumerate(dated) if sums or telling else ():
        if n in sums or (day, row.cells) in seen:
            is_kept[n] = False
            yield Skipped(SUMMARIES if n in sums else "rows that repeat an earlier one")
        elif any(column.has_value(row) for column in telling):
            seen.add((day, row.cells))
    return dated[is_kept]


def _figures(column: Column, dated: DatedRows) -> Generator[Rejected, None, NDArray[np.float64]]:
    values = np.full(len(dated), np.nan)
    for n, row in enumerate(dated.rows):
        try:
            if (value := column.converted(row)) is not None:
                values[n] = value
        except CellError as error:
            yield column.rejected(*dated.at(n), error)
    return values


def _put_in_one_unit(
    column: Column, dated: DatedRows, days: NDArray[np.int64], values: NDArray[np.float64], legend: Legend
) -> Doubt | None:
    """Convert the values in place, if the person has said that the column changes its unit."""
    if not ((said := legend.said.get(column.index)) and said.units[1:]):
        return None
    if (factors := ColumnDays(column.measure, column.unit, days, values).factors(said.units)) is None:
        singly = (replace(said, units=(unit,)) for unit in said.units)
        return Doubt("", f"no day shows a change between {' and '.join(said.units)}", tuple(singly))
    values *= np.where(list(map(column.is_bare, dated.rows)), factors, 1)
    return None


def _doubt(
    table: Table, column: Column, days: NDArray[np.int64], values: NDArray[np.float64], legend: Legend
) -> Doubt | None:
    of_title = doubt_of_title(table, column) if column.index not in legend.said and (values > 0).any() else None
    return of_title or ColumnDays(column.measure, column.unit, days, values).doubt()


def _without_the_untrue(column: Column, dated: DatedRows, values: NDArray[np.float64]) -> Iterator[Rejected | Skipped]:
    """Blank the values that cannot be, and those that are only copies."""
    for n in copied_weights(dated, column):
        values[n] = np.nan
        yield Skipped("weights that only carry the last weigh-in on")
    least, most = column.measure.possible
    for n in map(int, np.flatnonzero((values < least) | (values > most))):
        values[n], (row, day) = np.nan, dated.at(n)
        yield column.rejected(row, day, column.impossible(row))


def _meaning_of(column: Column, legend: Legend) -> ColumnMeaning:
    name, said = column.metric.name, legend.said.get(column.index)
    kind = said.kind if said else "metric" if name in DESCRIPTIONS else "own"
    return ColumnMeaning(kind, name, (column.unit,) if column.unit else ())


def _tags(dated: DatedRows, tagging: list[TagColumn], last_day: date) -> Iterator[DayTags]:
    for row, day in dated if tagging else ():
        if day <= last_day:
            yield DayTags(day, dict(ChainMap(*(one.answers.get(row[one.index], {}) for one in tagging))))


def _last_day_reached(dated: DatedRows, columns: list[int]) -> date:
    """The last that is filled in. A sheet made ahead has FALSE in each checkbox, which is no answer."""
    filled = (day for row, day in dated if any(row[n].lower() not in ("", "false") for n in columns))
    return max(filled, default=date.min)


def _time_column(table: Table) -> int | None:
    column = column_titled(table, "Time", "Time of day", "时间")
    return column if any(read_clock(cell, may_be_dotted=True) for cell in set(table.rows.cells(column))) else None


def _food_column(table: Table) -> int | None:
    """`Food` holds either calories or names."""
    column = column_titled(table, *_FOOD_TITLES)
    filled = {cell: count for cell, count in Counter(table.rows.cells(column)).items() if not is_gap(cell)}
    names = sum(count for cell, count in filled.items() if not parts_of(cell))
    return column if 2 * names > sum(filled.values()) else None
