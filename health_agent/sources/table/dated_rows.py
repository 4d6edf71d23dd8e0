"""Those rows of a table that have a date, and when each is."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from health_agent.core.records import DAY_SECONDS
from health_agent.language.dates import read_clock
from health_agent.sources.table.dates import Stamp, day_at, stamp_at, wall_seconds
from health_agent.sources.table.row_list import RowList
from health_agent.sources.table.rows import Row


@dataclass(frozen=True)
class DatedRows:
    rows: RowList
    # Seconds since 1970 on the writer's own clock.
    walls: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[tuple[Row, date]]:
        return zip(self.rows, self.days(), strict=True)

    def __getitem__(self, which: slice | NDArray[Any]) -> Self:
        return type(self)(self.rows[which], self.walls[which])

    @property
    def day_numbers(self) -> NDArray[np.int64]:
        return self.walls // DAY_SECONDS

    def at(self, index: int) -> tuple[Row, date]:
        return self.rows[index], day_at(self.walls[index])

    def stamped(self) -> Iterator[tuple[Row, Stamp]]:
        return zip(self.rows, map(stamp_at, self.walls.data), strict=True)

    def days(self) -> Iterator[date]:
        return map(day_at, self.walls.data)


class Dating:
    """Gathers the dates of a table's rows."""

    def __init__(self, rows: RowList) -> None:
        self._rows, self._indexes, self._walls = rows, array("i"), array("q")
        self._clock_in = lru_cache(maxsize=2048)(partial(read_clock, may_be_dotted=True))

    def add(self, index: int, stamp: Stamp, time_of_day: str) -> None:
        """The cell for the time of day, if it holds one, outranks the stamp's own."""
        self._indexes.append(index)
        self._walls.append(wall_seconds(stamp.day, self._clock_in(time_of_day) or stamp.clock))

    def dated_rows(self) -> DatedRows:
        return DatedRows(self._rows[np.asarray(self._indexes)], np.asarray(self._walls, np.int64))
