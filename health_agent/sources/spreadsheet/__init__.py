"""Anyone's own spreadsheet: a date column and any others. docs/spreadsheets.md says what it may look like."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import IO

import numpy as np

from health_agent.core.catalog import ROUNDING_BY_FOOD, labels
from health_agent.core.records import Feed, Noted, Reading, Rows, Skipped, tag_rows
from health_agent.core.sheet_columns import ColumnMeaning
from health_agent.sources.format import Format, Hints
from health_agent.sources.limits import refuse_endless_names
from health_agent.sources.spreadsheet.commas import misfits_of, without_split_numbers
from health_agent.sources.spreadsheet.dated_rows import names_a_summary
from health_agent.sources.spreadsheet.doubts import is_once_a_day
from health_agent.sources.spreadsheet.entries import DayTags, SheetSeries, question_about, read_entries
from health_agent.sources.spreadsheet.layout import dated_tables, plain_tables, unclear_tables
from health_agent.sources.spreadsheet.legend import Legend
from health_agent.sources.spreadsheet.lookalikes import lookalike, other_kind_of_log
from health_agent.sources.spreadsheet.week_grid import unfolded
from health_agent.sources.table import is_gap
from health_agent.sources.table.samples import in_file_order, samples_table

SOURCE = "Spreadsheet"
# The whole sheet is still in memory beside them.
ROWS_HANDED_ON_AT_ONCE = 50_000


def recognises(head: bytes) -> bool:
    return bool(dated_tables(head)) and not lookalike(head)


def can_be_explained(head: bytes) -> bool:
    """Whether it is a table of dates that can be read once the person says what its columns are."""
    return any(not other_kind_of_log(table.header) for table in dated_tables(head) or unclear_tables(head))


def titles_of(head: bytes) -> str:
    """The same for sheets of one kind, such as a log that has a file for each month."""
    return "|".join(title.casefold() for table in dated_tables(head)[:1] for title in table.header.cells)


def read(stream: IO[bytes], hints: Hints) -> Reading:
    taken: dict[str, set[int]] = defaultdict(set)
    tags: dict[str, dict[date, bool]] = defaultdict(dict)
    data, legends = stream.read(), []
    for whole in dated_tables(data) or unclear_tables(data):
        if kind := other_kind_of_log(whole.header):
            yield Skipped(f"{kind} on {whole.header.place}", len(whole.rows))
            continue
        sound = without_split_numbers(unfolded(whole, hints))
        yield from misfits_of(sound, hints)
        for table, found, is_sure in plain_tables(sound):
            legends.append(legend := Legend(table, hints))
            for item in read_entries(table, _date_column(legend, found, is_sure), legend, hints):
                if isinstance(item, SheetSeries):
                    yield from _fresh_rows(item, taken[item.metric.name])
                elif isinstance(item, DayTags):
                    for tag, present in item.answers.items():
                        # A yes on any of a day's rows makes the day a yes.
                        tags[tag][item.day] = present or tags[tag].get(item.day, False)
                else:
                    yield item
    if not (tags or any(taken.values())) and (unclear := next((one for one in legends if one.doubts), None)):
        raise question_about(unclear, list(unclear.doubts))
    refuse_endless_names(len(tags))
    yield from (tag_rows(tag, SOURCE, answers) for tag, answers in tags.items())
    yield from (columns := [column for legend in legends for column in legend.columns()])
    if again := dict.fromkeys(f'"{column.title}"' for column in columns if column.said == "before"):
        yield Noted(f"What you said of an earlier sheet like this was used for {', '.join(again)}.")


def _date_column(legend: Legend, found: int, is_sure: bool) -> int:
    if (column := legend.column_for("date", found if is_sure or legend.said else None)) is not None:
        return column
    legend.leave_open(found, "there are dates, but no title shows that they are each row's day", ColumnMeaning("date"))
    raise question_about(legend, [found])


def _fresh_rows(series: SheetSeries, taken: set[int]) -> Iterator[Rows | Skipped]:
    """Those of the days that are not yet taken. A sheet of days and a sheet of their meals tell the same twice."""
    metric, filled = series.metric, ~np.isnan(series.values)
    days = set(np.unique(series.dated.day_numbers[filled]).tolist())
    if again := days & taken:
        yield Skipped(f"days of {labels(metric.name)[0]} that an earlier table has", len(again))
        filled &= ~np.isin(series.dated.day_numbers, list(again))
    taken.update(days)
    dated = series.dated[filled]
    # Equal copies on a day's rows share an instant, and so are dropped as repeats.
    starts = dated.walls if is_once_a_day(metric) else in_file_order(dated.walls, alike=dated.day_numbers)
    values, has_foods = series.values[filled], metric.name in ROUNDING_BY_FOOD
    for first in range(0, len(dated), ROWS_HANDED_ON_AT_ONCE):
        some = slice(first, first + ROWS_HANDED_ON_AT_ONCE)
        foods = list(map(_food, dated.rows[some].cells(series.food_column))) if has_foods else None
        yield Rows(metric, SOURCE, samples_table(starts[some], values[some], foods, typed_in=True))


def _food(cell: str) -> str | None:
    return None if is_gap(cell) or names_a_summary(cell) else cell


FORMAT = Format(Feed(SOURCE, is_snapshot=False, ends_mid_day=False, priority=20), recognises, read)
# Among other files, such a table is more likely some app's than the person's own.
UNCLEAR_FORMAT = replace(FORMAT, recognises=can_be_explained)
