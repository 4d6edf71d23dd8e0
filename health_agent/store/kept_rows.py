"""Keeping years of rows from one write to the next. Only the stretches of days that changed are read again."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from itertools import chain

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from health_agent.store.migrations import Connection

STRETCH_DAYS = 32
# A stretch is known by its first day. These are a day's place in its stretch, and that stretch, in SQL.
PLACE_IN_STRETCH = f"mod(day - date '0001-01-01', {STRETCH_DAYS})"
STRETCH = f"day - {PLACE_IN_STRETCH}"
# With more of them changed, it is as quick to read a query's rows whole.
MOST_STRETCHES_PATCHED = 12

_COLUMN_TYPES = {
    "float8": pa.float64(),
    "int4": pa.float64(),
    "bool": pa.bool_(),
    "text": pa.string(),
    "date": pa.timestamp("s"),
    "timestamp": pa.timestamp("s"),
}


@dataclass(frozen=True)
class RowsByDay:
    table: pa.Table

    @classmethod
    def read(cls, connection: Connection, query: str, *parameters: object) -> "RowsByDay":
        cursor = connection.execute(query, parameters, binary=True)
        types = {column.name: _COLUMN_TYPES[column.type_display] for column in cursor.description or ()}
        rows = cursor.fetchall()
        # Arrow reads a column of dates several times as fast as pandas does.
        columns = {name: pa.array([row[n] for row in rows]).cast(kind) for n, (name, kind) in enumerate(types.items())}
        return cls(pa.table(columns))

    @cached_property
    def by_day(self) -> pd.DataFrame:
        frame: pd.DataFrame = self.table.drop_columns("day").to_pandas(use_threads=False)
        frame.index = pd.DatetimeIndex(self.table["day"].to_numpy(), name="day")
        return frame

    def replacing(self, stretches: frozenset[date], fresh: pa.Table) -> "RowsByDay":
        """The very same rows if those stretches are as they were, so that their frame is not made again."""
        days = self.table["day"].to_numpy().astype("datetime64[D]")
        is_replaced = _is_in(days, stretches)
        if self.table.filter(is_replaced).equals(fresh):
            return self
        return RowsByDay(pa.concat_tables([self.table.filter(~is_replaced), fresh]).sort_by("day").combine_chunks())


@dataclass
class _KeptQuery:
    # Under None, the rows of a query that is not read by metric.
    by_metric: dict[str | None, RowsByDay] = field(default_factory=dict)
    stale: frozenset[date] = frozenset()

    def patch(self, connection: Connection, query: str) -> None:
        """All metrics at once, which takes no longer than two or three of them."""
        fresh = _within(connection, query, self.stale)
        self.by_metric = {
            metric: rows.replacing(self.stale, fresh if metric is None else _of_metric(fresh, metric))
            for metric, rows in self.by_metric.items()
        }
        self.stale = frozenset()


class KeptRows:
    """The rows of each query that has been read, with the stretches that have changed since."""

    def __init__(self) -> None:
        self._rules: set[str] = set()
        self._stamps: dict[date, object] = {}
        self._queries: dict[str, _KeptQuery] = {}

    def catch_up(self, connection: Connection, today: date) -> None:
        """Note what has changed since the last call. It is read when it is next asked for."""
        rules = {rule for (rule,) in connection.execute("TABLE reconciled_rule")}
        summed = connection.execute(f"SELECT {STRETCH}, sum(row_count), sum(stamp) FROM reconciled_stamp GROUP BY 1")
        # The views end at today, so the stretch that holds it changes with the date.
        stamps = {start: (*stamp, min((today - start).days, STRETCH_DAYS)) for start, *stamp in summed}
        changed = {start for start, _ in stamps.items() ^ self._stamps.items()}
        for query, kept in list(self._queries.items()):
            kept.stale |= changed
            if len(kept.stale) > MOST_STRETCHES_PATCHED or not self._rules <= rules:
                del self._queries[query]
        self._rules, self._stamps = rules, dict(stamps)

    def read(self, connection: Connection, query: str, metric: str | None = None) -> RowsByDay:
        """`query` has a `{where}`, sorts by day first, and reads nothing that `reconciled_stamp` does not cover."""
        kept = self._queries.setdefault(query, _KeptQuery())
        if kept.stale:
            kept.patch(connection, query)
        if metric not in kept.by_metric:
            kept.by_metric[metric] = _whole(connection, query, metric)
        return kept.by_metric[metric]


def _within(connection: Connection, query: str, stretches: frozenset[date]) -> pa.Table:
    """Stretches that touch are asked for as one, since only a single range is looked up in an index."""
    length = timedelta(STRETCH_DAYS)
    starts = sorted(one for one in stretches if one - length not in stretches)
    ends = sorted(one + length for one in stretches if one + length not in stretches)
    where = " OR ".join(["day >= %s AND day < %s"] * len(starts))
    return RowsByDay.read(connection, query.format(where=where), *chain(*zip(starts, ends, strict=True))).table


def _of_metric(rows: pa.Table, metric: str) -> pa.Table:
    return rows.filter(pc.equal(rows["metric"], metric)).drop_columns("metric")


def _whole(connection: Connection, query: str, metric: str | None) -> RowsByDay:
    if metric is None:
        return RowsByDay.read(connection, query.format(where="true"))
    return RowsByDay(RowsByDay.read(connection, query.format(where="metric = %s"), metric).table.drop_columns("metric"))


def _is_in(days: NDArray[np.datetime64], stretches: frozenset[date]) -> NDArray[np.bool_]:
    since_start = (days - np.array([*stretches], "datetime64[D]")[:, None]).astype(int)
    return np.asarray(((since_start >= 0) & (since_start < STRETCH_DAYS)).any(axis=0))
