"""Stored rows on the person's own clock, and whose word counts first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from health_agent.core.records import DAY_SECONDS, Device
from health_agent.core.window import Window

Seconds = NDArray[np.int64]
DAY = DAY_SECONDS


def wall_clock(instants: Seconds, utc_offsets: NDArray[np.float64], zone: ZoneInfo) -> Seconds:
    """What a clock on the wall showed, in seconds since its 1970. An offset of NaN means the person's zone."""
    if not len(instants):
        return instants
    # A look-up at each midnight serves a million samples. Only a day on which the clocks changed needs its own.
    first = instants.min() // DAY
    days = instants // DAY - first
    at_midnight = _offsets((first + np.arange(days.max() + 2)) * DAY, zone)
    offsets: Seconds = at_midnight[days]
    changing = (np.diff(at_midnight) != 0)[days]
    if changing.any():
        offsets[changing] = _offsets(instants[changing], zone)
    stated = ~np.isnan(utc_offsets)
    offsets[stated] = utc_offsets[stated] * 60
    offsets += instants
    return offsets


def _offsets(instants: Seconds, zone: ZoneInfo) -> Seconds:
    local = pd.DatetimeIndex(instants.astype("datetime64[s]"), tz="UTC").tz_convert(zone).tz_localize(None)
    return local.to_numpy().astype(np.int64) - instants


def day_number(day: date) -> int:
    return (day - date(1970, 1, 1)).days


def day_of(number: int) -> date:
    return date(1970, 1, 1) + timedelta(int(number))


def widened(span: Window, days: int) -> Window:
    """With so many days more at either end, as far as the calendar goes."""
    first, last = max(span.start.toordinal() - days, 1), min(span.end.toordinal() + days, date.max.toordinal())
    return Window(date.fromordinal(first), date.fromordinal(last))


def hull(spans: Sequence[Window]) -> Window:
    return Window(min(span.start for span in spans), max(span.end for span in spans))


def overlap(one: Window, other: Window) -> bool:
    return one.start <= other.end and other.start <= one.end


def within(span: Window, day_numbers: NDArray[np.int64]) -> NDArray[np.int64]:
    return day_numbers[(day_numbers >= day_number(span.start)) & (day_numbers <= day_number(span.end))]


def cut_at(span: Window, starts: Sequence[date]) -> list[Window]:
    """The span in stretches. Each but the first begins on one of these days."""
    return list(map(Window, [span.start, *starts], [*(start - timedelta(1) for start in starts), span.end]))


def as_days(day_numbers: object) -> NDArray[np.datetime64]:
    return np.asarray(day_numbers, np.int64).astype("datetime64[D]").astype("datetime64[s]")


def on_timeline(tables: Mapping[str, pa.Table], zone: ZoneInfo, *columns: str) -> pd.DataFrame:
    """Several sources' rows with `source`, `start` and `end` as instants, and `local_start` and `local_end`."""
    table = pa.concat_tables(tables.values())
    start, offsets = table["start"].to_numpy(), table["utc_offset"].to_numpy().astype(float)
    local_start = wall_clock(start, offsets, zone)
    seconds = table["seconds"].to_numpy()
    codes = np.repeat(np.arange(len(tables)), [len(one) for one in tables.values()])
    return pd.DataFrame(
        {
            "source": pd.Categorical.from_codes(codes, pd.Index(list(tables))),
            "start": start,
            "end": start + seconds,
            "local_start": local_start,
            "local_end": np.maximum(local_start, wall_clock(start + seconds, offsets, zone)),
            **{column: table[column].to_numpy() for column in columns},
        },
        copy=False,
    )


@dataclass(frozen=True)
class Priority:
    """The sources that the person put first, in their order; then watches, phones and apps; then by name."""

    chosen: Sequence[str]
    devices: Mapping[str, Device]

    def choice(self, source: str) -> int:
        return self.chosen.index(source) if source in self.chosen else len(self.chosen)

    def key(self, source: str) -> tuple[int, Device, str]:
        return self.choice(source), self.devices.get(source, Device.APP), source

    def ranks(self, sources: "pd.Series[str]") -> NDArray[np.int64]:
        """Each row's source as a place in the order, 0 being the best."""
        named = sources.astype("category").cat
        order = sorted(named.categories, key=self.key)
        return np.array([order.index(source) for source in named.categories], np.int64)[named.codes]
