"""The app's CSV files. Their cells become the JSON's rows, so that one reader decides what both mean."""

import math
import re
import struct
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from datetime import datetime, time, timedelta, timezone

import numpy as np
from numpy.typing import NDArray

from health_agent.core.records import DAY_SECONDS, Noted, Reading, ReadItem, Rejected, Skipped
from health_agent.core.units import unit_described
from health_agent.sources.auto_export import fields, titles
from health_agent.sources.auto_export.fields import JsonRow, PlacedRow
from health_agent.sources.auto_export.metrics import read_metrics
from health_agent.sources.auto_export.titles import FigureColumn
from health_agent.sources.auto_export.workouts import read_workouts
from health_agent.sources.format import Hints
from health_agent.sources.limits import MOST_SLEEPS_OR_WORKOUTS, refuse_long_list
from health_agent.sources.long_json import PackedList
from health_agent.sources.table import (
    CellError,
    DateReader,
    NumberReader,
    Row,
    RowList,
    Stamp,
    Table,
    is_gap,
    read_tables,
    sheet_name,
    sheet_sizes,
)
from health_agent.sources.table.dates import wall_seconds

# The JSON's field for a workout's total: what its unit measures, and a part of its title in each language.
_WORKOUT_TOTALS = {
    "activeEnergyBurned": ("energy", "a[ck]ti|att?iv|актив|活动|動態|アクティブ|활동"),
    "distance": ("length", "dist[aâ]n|strecke|entfernung|afstand|avstånd|sträcka|дистанц|расстоян|距离|距離|거리"),
    "avgHeartRate": ("frequency", r"avg|average|durchschn|ø|moy|prom|m[eé]d|gem\b|gemiddeld|snitt|средн|平均|평균"),
}
_DURATION = re.compile(r"(\d{1,3}):([0-5]\d):([0-5]\d)")
# These are single readings, of which no workout has a file.
_OF_THE_BODY = re.compile(r"weight|body_|lean_|waist|blood_")

_TIME, _TIME_COLUMNS = struct.Struct("=qi?"), np.dtype([("wall", "q"), ("offset", "i"), ("has_clock", "?")])
_Times = NDArray[np.void]
# A column's value in each row, which is NaN where there is none.
_Values = NDArray[np.float64]


def tables_in(data: bytes) -> list[Table]:
    return read_tables(data, _is_header)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    return titles.heads_workouts(row) or titles.heads_a_route(row) or titles.heads_metrics(row, below)


def read_csv(data: bytes, hints: Hints) -> Reading:
    # In two steps, so that the tables are let go before the samples are made.
    metrics = yield from _read_all_but_metrics(data, hints)
    yield from read_metrics(metrics)


def _read_all_but_metrics(data: bytes, hints: Hints) -> Generator[ReadItem, None, list[object]]:
    tables, metrics = tables_in(data), list[object]()
    for table in tables:
        if titles.heads_a_route(table.header):
            yield Skipped("the points of a workout's route", len(table.rows))
        elif titles.heads_workouts(table.header):
            yield from read_workouts((yield from _workouts(table, hints)))
        else:
            metrics += yield from _metrics(table, hints)
    own_sheets = {sheet_name(table.header) for table in tables}
    for name, rows in sheet_sizes(data).items():
        if name not in own_sheets:
            yield Skipped(f'rows of the sheet "{name}", which must be imported as a file of its own', rows)
    return metrics


def _metrics(table: Table, hints: Hints) -> Generator[Rejected | Skipped | Noted, None, list[object]]:
    """The table as the JSON's list of metrics."""
    source, row_count = titles.source_column(table.header), len(table.rows)
    dated, times = _with_times(table, hints)
    walls = times["wall"][times["has_clock"]]
    is_by_day = not (walls % DAY_SECONDS).any()
    if not is_by_day and _is_of_one_workout(table.header, walls):
        yield Skipped("the minutes of a single workout, which are not a day's totals", row_count)
        return []
    yield from dated.rejected
    rows = dated.rows
    if is_by_day and source is None:
        # Two exports that were pasted together tell a day twice, and the later has more of it.
        last = np.fromiter({wall: n for n, wall in enumerate(times["wall"])}.values(), np.int64)
        if again := len(rows) - len(last):
            yield Skipped("days that a later row tells again", again)
        rows, times = rows[last], times[last]

    by_metric: dict[tuple[str, str], list[FigureColumn]] = defaultdict(list)
    for column in (yield from _usable_columns(table)):
        by_metric[column.name, column.unit].append(column)
    metrics: list[object] = []
    for (name, unit), columns in by_metric.items():
        figures = []
        for column in columns:
            figures.append((column.field or "", (yield from _figures(rows, column, NumberReader(table, column.index)))))
        metrics.append({"name": name, "units": unit, "data": PackedList(_metric_rows(rows, times, source, figures))})
    return metrics


def _with_times(table: Table, hints: Hints) -> tuple[Table, _Times]:
    """The rows that have a date, and when each is. The others become misfits."""
    column, times = titles.date_column(table.header), bytearray()
    dates = DateReader(table, [column], hints.date_order)

    def fault_of(row: Row) -> str | None:
        try:
            stamp = dates.read(row, column)
        except CellError as error:
            return str(error)
        times.extend(_TIME.pack(*_wall_and_offset(stamp), stamp.clock is not None))
        return None

    return table.rejecting(fault_of), np.frombuffer(times, _TIME_COLUMNS)


def _figures(rows: RowList, column: FigureColumn, numbers: NumberReader) -> Generator[Rejected, None, _Values]:
    values = np.full(len(rows), np.nan)
    for n, cell in enumerate(rows.cells(column.index)):
        if cell and (value := (yield from _number(rows[n], column, numbers))) is not None:
            values[n] = value
    return values


def _metric_rows(
    rows: RowList, times: _Times, source: int | None, columns: list[tuple[str, _Values]]
) -> Iterator[PlacedRow]:
    for n in np.flatnonzero(np.any([~np.isnan(values) for _, values in columns], axis=0)).data:
        row, (wall, offset, _) = rows[n], times.item(n)
        figures = {field: values.item(n) for field, values in columns if not math.isnan(values[n])}
        yield PlacedRow(row.place, {"date": _written(wall, offset), "source": row[source]} | figures)


def _is_of_one_workout(header: Row, walls: NDArray[np.int64]) -> bool:
    """Such a file has one metric, and either names each row's source or covers less than a day."""
    columns = titles.figure_columns(header)
    if titles.is_a_pulse(columns):
        return True
    if len({column.name for column in columns}) > 1 or _OF_THE_BODY.match(columns[0].name):
        return False
    return titles.source_column(header) is not None or int(np.ptp(walls)) < DAY_SECONDS


def _usable_columns(table: Table) -> Generator[Skipped | Noted, None, list[FigureColumn]]:
    """A metric that is not known is kept under its English name, as from the JSON. Under another it would join none."""
    header, is_english = table.header, titles.is_in_english(table.header)
    known = [one for one in titles.figure_columns(header) if one.field and (is_english or one.is_translated)]
    accounted_for = {titles.date_column(header), titles.source_column(header), *(column.index for column in known)}
    others = (n for n in range(len(header.cells)) if n not in accounted_for)
    unread = {n: cells for n in others if (cells := sum(not is_gap(cell) for cell in table.rows.cells(n)))}
    yield from (Skipped(f'the column "{fields.text(header[n])}"', cells) for n, cells in unread.items())
    if unread and not is_english:
        yield Noted("Some columns have titles that are not known in this language. Export JSON to bring in those too.")
    return [column for column in known if column.field not in ("Min", "Max")]


def _workouts(table: Table, hints: Hints) -> Generator[Rejected, None, PackedList]:
    """The table as the JSON's list of workouts."""
    refuse_long_list("workouts", len(table.rows), MOST_SLEEPS_OR_WORKOUTS)
    yield from table.rejected
    name, duration = table.column("Workout Type", "Type"), table.column("Duration")
    times = {"start": table.column("Start"), "end": table.column("End")}
    dates = DateReader(table, list(times.values()), hints.date_order)
    totals = {field: (column, NumberReader(table, column.index)) for field, column in _total_columns(table).items()}
    workouts = PackedList()
    for row in table.rows:
        try:
            cells: JsonRow = {field: _written(*_wall_and_offset(dates.read(row, n))) for field, n in times.items()}
        except CellError as error:
            yield Rejected(row.place, str(error))
            continue
        if length := _DURATION.fullmatch(row[duration]):
            cells["duration"] = 3600.0 * int(length[1]) + 60 * int(length[2]) + int(length[3])
        elif not is_gap(row[duration]):
            reason = f'"{row[duration]}" is not hours, minutes and seconds, so the time from start to end is used'
            yield Rejected(f"the duration on {row.place}", reason)
        for field, (column, numbers) in totals.items():
            cells[field] = {"qty": (yield from _number(row, column, numbers)), "units": column.unit}
        workouts.append(PlacedRow(row.place, cells | {"name": row[name]}))
    return workouts


def _total_columns(table: Table) -> dict[str, FigureColumn]:
    """Of two columns that could hold one total, the first."""
    return {
        field: column
        for column in reversed(titles.figure_columns(table.header))
        for field, (dimension, words) in _WORKOUT_TOTALS.items()
        if unit_described(column.unit).dimension == dimension and re.search(words, column.shown.lower())
    }


def _number(row: Row, column: FigureColumn, numbers: NumberReader) -> Generator[Rejected, None, float | None]:
    try:
        return None if is_gap(row[column.index]) else numbers.read(row)
    except CellError as error:
        yield Rejected(f"{column.shown} on {row.place}", str(error))
        return None


def _wall_and_offset(stamp: Stamp) -> tuple[int, int]:
    """In seconds. A spreadsheet program leaves out the clock at midnight."""
    return wall_seconds(stamp.day, stamp.clock or time.min), int(stamp.utc_offset.total_seconds())


def _written(wall: int, offset: int) -> str:
    """As the JSON writes a time."""
    return datetime.fromtimestamp(wall - offset, timezone(timedelta(seconds=offset))).isoformat()
