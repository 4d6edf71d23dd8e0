"""From what a file's rows say to samples. A day's total and its meals are never added."""

import math
from array import array
from collections import defaultdict
from collections.abc import Generator, Iterable
from datetime import date
from itertools import compress
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from health_agent.core.catalog import ROUNDING_BY_FOOD, Metric, labels
from health_agent.core.records import DAY_SECONDS, Reading, ReadItem, Rejected, Rows, Skipped
from health_agent.sources.table import Stamp
from health_agent.sources.table.samples import in_file_order, samples_table


class DiaryEntry(NamedTuple):
    """One figure of one row."""

    place: str
    stamp: Stamp
    metric: Metric
    value: float
    # The app's own sum for the day, as opposed to a meal or a reading.
    is_total: bool = False
    food: str | None = None
    # The device or app that this one copied the figure from.
    origin: str | None = None


def samples_of(contents: Iterable[DiaryEntry | ReadItem], app: str) -> Reading:
    """What is no entry passes through. The samples come last, when the tables behind the entries have been let go."""
    gathered: dict[tuple[Metric, str | None], _DiarySeries] = defaultdict(_DiarySeries)
    for found in contents:
        if to_report := gathered[found.metric, found.origin].add(found) if isinstance(found, DiaryEntry) else found:
            yield to_report
    for metric, origin in list(gathered):
        table = yield from gathered.pop((metric, origin)).samples(metric)
        yield Rows(metric, f"{origin} via {app}" if origin else app, table)


class _DiarySeries:
    """Years of foods are millions of entries, so those that are no totals are kept as columns."""

    def __init__(self) -> None:
        self._totals: dict[date, DiaryEntry] = {}
        self._starts, self._values, self._foods = array("q"), array("d"), list[str | None]()

    def add(self, entry: DiaryEntry) -> Rejected | None:
        """Of a day's totals, the first stands."""
        if not entry.is_total:
            self._append(entry)
            return None
        first, name = self._totals.setdefault(entry.stamp.day, entry), labels(entry.metric.name)[0]
        is_same = math.isclose(first.value, entry.value, abs_tol=1)
        return None if is_same else Rejected(entry.place, f"{first.place} gives this day another total of {name}")

    def samples(self, metric: Metric) -> Generator[Skipped, None, pa.Table]:
        standing = yield from self._standing_totals(metric)
        replaced = np.isin(np.array(self._starts) // DAY_SECONDS, [_day_number(total) for total in standing])
        for total in standing:
            self._append(total)
        kept = np.r_[~replaced, np.ones(len(standing), bool)]
        starts, seconds = np.array(self._starts)[kept], 0
        if metric.rule == "total":
            # These apps tell steps and sleep by the day. Spanning it, two devices' accounts are rivals and not parts.
            starts, seconds = starts - starts % DAY_SECONDS, DAY_SECONDS - 1
        elif metric.rule != "food":
            starts = in_file_order(starts, alike=starts)
        foods = list(compress(self._foods, kept))
        return samples_table(starts, np.array(self._values)[kept], foods, typed_in=False, seconds=seconds)

    def _append(self, entry: DiaryEntry) -> None:
        self._starts.append(entry.stamp.wall_seconds)
        self._values.append(entry.value)
        self._foods.append(entry.food)

    def _standing_totals(self, metric: Metric) -> Generator[Skipped, None, list[DiaryEntry]]:
        """The day's total stands. Its foods take its place where they add up to it, since only they have names."""
        parts, named, standing = defaultdict[int, list[float]](list), set[int](), []
        for start, value, food in zip(self._starts, self._values, self._foods, strict=True) if self._totals else ():
            parts[start // DAY_SECONDS].append(value)
            if food:
                named.add(start // DAY_SECONDS)
        for total in self._totals.values():
            day = _day_number(total)
            if day in named and abs(sum(parts[day]) - total.value) <= ROUNDING_BY_FOOD[metric.name]:
                continue
            if day in named and metric.name == "intake":
                yield Skipped("foods that do not add up to their day's total", len(parts[day]))
            standing.append(total)
        return standing


def _day_number(entry: DiaryEntry) -> int:
    return entry.stamp.wall_seconds // DAY_SECONDS
