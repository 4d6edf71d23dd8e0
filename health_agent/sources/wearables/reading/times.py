"""The ways in which makers say when. Each gives a function of a record, for a reader to call."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date

from health_agent.core.records import Moment
from health_agent.language.dates import read_clock
from health_agent.sources.table import CellError, Stamp
from health_agent.sources.table.dates import YEARS, day_at, stamp_at
from health_agent.sources.wearables.reading.records import TitledRow, Titles

DayOf = Callable[[TitledRow], date]
MomentOf = Callable[[TitledRow], Moment]
# Minutes ahead of UTC, or None where the file does not say.
OffsetOf = Callable[[TitledRow], int | None]

_OFFSET = re.compile(r"(?:utc|gmt)? ?(?:z|([-+])(0?\d|1[0-4])(?::?([0-5]\d))?)?", re.I)


def day_in(titles: Titles) -> DayOf:
    """The date as it is written, whatever time or zone follows it."""
    return lambda record: record.stamp(titles).day


def day_of(moment: Moment) -> date:
    """The date on the moment's own clock. With no offset that is UTC's, as suits a midnight that labels a day."""
    return day_at(moment.wall)


def stamp_of(moment: Moment) -> Stamp:
    """What the moment's own clock showed, as a diary's entry is dated."""
    return stamp_at(moment.wall)


def utc_offset_in(titles: Titles) -> OffsetOf:
    """`UTC-04:00`, `+0800` or `UTCZ`."""
    return lambda record: None if record.is_blank(titles) else offset_minutes(record.text(titles))


def offset_minutes(zone: str) -> int:
    if not (found := _OFFSET.fullmatch(zone)):
        raise CellError(f'"{zone}" is not a time zone')
    return (-1 if found[1] == "-" else 1) * (int(found[2] or 0) * 60 + int(found[3] or 0))


def local_time(titles: Titles, offset: OffsetOf | None = None, clock: Titles = ()) -> MomentOf:
    """What the wall clock showed, with its own offset or the given one. `clock` is a column for the time of day."""

    def read(record: TitledRow) -> Moment:
        stamp = _stamp(record, titles, clock)
        minutes = int(stamp.utc_offset.total_seconds() // 60) or (offset(record) if offset else 0) or 0
        return Moment(stamp.wall_seconds - 60 * minutes, minutes)

    return read


def utc_time(titles: Titles, offset: OffsetOf | None = None) -> MomentOf:
    """A time in UTC, marked or not. Its day is by the given offset, or else by the person's zone."""
    return lambda record: Moment(record.stamp(titles).utc_seconds, offset(record) if offset else None)


def epoch(titles: Titles, per_second: int = 1, offset: OffsetOf | None = None) -> MomentOf:
    """Seconds since 1970, or milliseconds with `per_second=1000`."""

    def read(record: TitledRow) -> Moment:
        seconds = (record.number(titles) or 0) / per_second
        if not 0 < seconds < Stamp(date(YEARS.stop, 1, 1)).wall_seconds:
            raise CellError(f'"{record.text(titles)}" is not a time')
        return Moment(int(seconds), offset(record) if offset else None)

    return read


def _stamp(record: TitledRow, titles: Titles, clock: Titles) -> Stamp:
    stamp = record.stamp(titles)
    if record.is_blank(clock):
        return stamp
    if not (time := read_clock(record.text(clock), may_be_dotted=True)):
        raise CellError(f'"{record.text(clock)}" is not a time of day')
    return replace(stamp, clock=time)
