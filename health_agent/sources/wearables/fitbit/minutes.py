"""Steps and calories, which come by the minute and twice over. Each file is summed to quarter hours as it is read.

steps-*.json      {"dateTime": "04/10/26 13:05:00", "value": "7"}, in UTC
calories-*.json   the same, but on the wall clock, and filled with resting burn when nothing was worn
steps_*.csv       timestamp,steps,data source, in UTC
calories_*.csv    timestamp,calories,data source, in UTC
"""

from collections.abc import Generator
from datetime import date
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa

from health_agent.core.records import SAMPLES, Device, Rejected, Rows, Skipped
from health_agent.sources.table import CellError
from health_agent.sources.wearables.fitbit.files import SOURCE, home_zone, is_other_apps, json_file, stamped
from health_agent.sources.wearables.reading import (
    Archive,
    Contents,
    DayFigure,
    FilePart,
    NotWorn,
    TitledRow,
    TitledRows,
    day_in,
    each,
    measure_of,
    tables,
)

QUARTER_SECONDS = 15 * 60
# The day on which the clocks go forward.
SHORTEST_DAY_MINUTES = 23 * 60
# Filler is level but for rounding and a new weight. Any stirring burns more than this many times as much.
LEVEL_WITHIN = 1.1

_KEYS = ("dateTime", "value")
_STEPS_JSON = json_file(_KEYS, named="steps-*")
_CALORIES_JSON = json_file(_KEYS, named="calories-*")
_SEDENTARY = json_file(_KEYS, named="sedentary_minutes-*")
_STEPS_CSV = tables(stamped("steps"))
_CALORIES_CSV = tables(stamped("calories"))
PARTS = (_STEPS_JSON, _CALORIES_JSON, _SEDENTARY, _STEPS_CSV, _CALORIES_CSV)

_STEPS, _BURN = measure_of("steps"), measure_of("total_energy")
_TIME, _VALUE = ("dateTime", "timestamp"), ("value", "steps", "calories")
_UTC = ZoneInfo("UTC")
_TOGETHER = {"total": "sum", "minutes": "sum", "least": "min", "most": "max"}

# By quarter hour, with the columns of `_TOGETHER`. The best copy comes first.
Copies = list[pd.DataFrame]


def read(archive: Archive) -> Contents:
    zone = archive.fact(home_zone)
    steps = (yield from _copies(archive, _STEPS_JSON)) + (yield from _copies(archive, _STEPS_CSV))
    walked: dict[date, float] = {}
    if zone:
        for copy in steps:
            for day, total, *_ in _by_day(copy, zone).itertuples():
                walked[day] = walked.get(day) or total
    elif steps:
        yield _steps_for_any_zone(steps)
    for day, total in walked.items():
        if total > _STEPS.possible[1]:
            yield Rejected(f"the steps of {day}", f"{total:.0f} is not a possible value")
        else:
            yield DayFigure(_STEPS.metric, day, total) if total else NotWorn(day)

    burns = [_by_day(copy, _UTC) for copy in (yield from _copies(archive, _CALORIES_JSON))]
    if zone:
        burns += [_by_day(copy, zone) for copy in (yield from _copies(archive, _CALORIES_CSV))]
    elif archive.has(_CALORIES_CSV):
        yield Skipped("calories in UTC, whose days need the time zone in the export's Profile.csv")
    motionless = yield from _motionless_days(archive)
    if walked:
        motionless |= set(pd.date_range(min(walked), max(walked)).date) - walked.keys()
    yield from _burns(burns, motionless, walked)


def _burns(copies: list[pd.DataFrame], motionless: set[date], walked: dict[date, float]) -> Contents:
    told, incomplete = set(), set()
    for days in copies:
        for day, total, minutes, least, most in days.itertuples():
            is_filler = day in motionless or most <= LEVEL_WITHIN * least
            if minutes < SHORTEST_DAY_MINUTES:
                incomplete.add(day)
            elif total > _BURN.possible[1]:
                yield Rejected(f"the calories of {day}", f"{total:.0f} is not a possible value")
            elif day not in told:
                told.add(day)
                if is_filler and walked.get(day):
                    yield Skipped("the burn of days when only another device counted steps")
                    continue
                yield DayFigure(_BURN.metric, day, total)
                if is_filler:
                    yield NotWorn(day)
    if incomplete - told:
        yield Skipped("the burn of days that lack some of their hours", len(incomplete - told))


def _motionless_days(archive: Archive) -> Generator[Rejected, None, set[date]]:
    def whole_day(record: TitledRow) -> Contents:
        if record.number("value") == 24 * 60:
            yield NotWorn(day_in("dateTime")(record))

    found = [one for records in archive.tables(_SEDENTARY) for one in each(records, whole_day)]
    yield from (one for one in found if isinstance(one, Rejected))
    return {one.day for one in found if isinstance(one, NotWorn)}


def _copies(archive: Archive, part: FilePart) -> Generator[Rejected, None, Copies]:
    """Fitbit's own figures, and then other apps'. Of two devices or files, the fuller counts for a quarter hour."""
    summed = []
    for records in archive.tables(part):
        minutes = yield from _minutes(records)
        # On the wall clock an hour comes twice each autumn.
        minutes = minutes if part is _CALORIES_JSON else minutes.drop_duplicates(["at", "source"])
        by_quarter = minutes.groupby([minutes["at"] // QUARTER_SECONDS * QUARTER_SECONDS, "source"])["value"]
        quarters = by_quarter.agg(total="sum", minutes="size", least="min", most="max").reset_index()
        summed.append(quarters.assign(source=quarters["source"].map(is_other_apps)))
    if not summed:
        return []
    fullest = pd.concat(summed).sort_values("total").drop_duplicates(["at", "source"], keep="last")
    return [copy.set_index("at") for _, copy in fullest.groupby("source")]


def _minutes(records: TitledRows) -> Generator[Rejected, None, pd.DataFrame]:
    """There are millions, so only those that are not as Fitbit writes them are read one at a time."""
    rows, indexes = records.table.rows, (records.index(_TIME), records.index(_VALUE), records.index(SOURCE))
    times, values, sources = (pd.Series(list(rows.cells(index)), dtype=object) for index in indexes)
    stamps = pd.to_datetime(times, format="ISO8601", utc=True, errors="coerce")
    at = (stamps - pd.Timestamp(0, tz="UTC")).dt.total_seconds()
    value = pd.to_numeric(values, errors="coerce").astype(float)
    yield from (Rejected(records.place(one.place), one.reason) for one in records.table.rejected)
    for n in at.index[~(at.between(0, 2**32) & value.between(0, _STEPS.possible[1]))]:
        record, at[n], value[n] = TitledRow(rows[int(n)], records), None, None
        try:
            at[n], number = record.stamp(_TIME).utc_seconds, record.number(_VALUE)
            if number and number < 0:
                raise CellError(f'"{record.text(_VALUE)}" is not a possible value')
            value[n] = number
        except CellError as error:
            yield Rejected(record.place, str(error))
    return pd.DataFrame({"at": at, "value": value, "source": sources}).dropna().astype({"at": "int64"})


def _by_day(quarters: pd.DataFrame, zone: ZoneInfo) -> pd.DataFrame:
    return quarters.groupby(pd.to_datetime(quarters.index, unit="s", utc=True).tz_convert(zone).date).agg(_TOGETHER)


def _steps_for_any_zone(copies: Copies) -> Rows:
    """With no profile, the person's own zone cuts the days."""
    totals = pd.concat(copy["total"] for copy in copies)
    totals = totals[~totals.index.duplicated() & (totals > 0)]
    rows = [
        {"start": start, "seconds": QUARTER_SECONDS, "value": total, "typed_in": False}
        for start, total in totals.items()
    ]
    return Rows(_STEPS.metric, "Fitbit", pa.Table.from_pylist(rows, SAMPLES), Device.WATCH)
