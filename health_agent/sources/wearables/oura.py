"""Oura's trends file, which has whichever columns were chosen, and its account export. Lengths are in seconds.

oura_*_trends.csv   date,Total Sleep Duration,Bedtime Start,Bedtime End,Average HRV,Steps,Total Burn,Non-wear Time,…
dailyactivity.csv   day;steps;active_calories;total_calories;non_wear_time;…
sleepmodel.csv      day;type;bedtime_start;bedtime_end;total_sleep_duration;average_hrv;lowest_heart_rate;…
"""

from dataclasses import replace

from health_agent.core.catalog import METRIC_OF_SLEEP_PART
from health_agent.core.records import Feed
from health_agent.sources.table import Row, RowList, Table, is_date, key
from health_agent.sources.table.text import split
from health_agent.sources.wearables.reading import (
    DayTable,
    FigureIn,
    Maker,
    SleepTable,
    TitledRow,
    day_in,
    local_time,
    tables,
    titled,
    unused,
)

# A ring that was off for longer missed too much of the day for its totals to stand.
LONGEST_OFF_SECONDS = 12 * 3600

# Titles are compared by their letters alone, so most serve both kinds of export.
_DAY = day_in(("date", "day"))
_ASLEEP = ("Total Sleep Duration", "Total Sleep Time")
_LENGTHS = {
    "asleep": FigureIn(_ASLEEP, "s"),
    "deep": FigureIn(("Deep Sleep Duration", "Deep Sleep Time"), "s"),
    "rem": FigureIn(("REM Sleep Duration", "REM Sleep Time"), "s"),
    "light": FigureIn(("Light Sleep Duration", "Light Sleep Time"), "s"),
    "awake": FigureIn("Awake Time", "s"),
    "in_bed": FigureIn(("Total Bedtime", "time_in_bed"), "s"),
}
# A trends file has one of these. A person's own spreadsheet that has them too gives itself away by its other columns.
_ITS_OWN = (
    *_ASLEEP, "Total Bedtime", "Bedtime Start", "Average HRV", "Lowest Resting Heart Rate", "Activity Burn",
    "Average Resting Heart Rate", "Total Burn", "Non-wear Time", "Readiness Score", "Equivalent Walking Distance",
)  # fmt: skip
_NOT_ITS_OWN = ("Weight", "Body Weight", "Calories", "Protein")


def _was_worn(day: TitledRow) -> bool:
    has_steps = day.number("Steps") or not day.has("Steps")
    return bool(has_steps) and (day.number("Non-wear Time") or 0) <= LONGEST_OFF_SECONDS


def _is_night(sleep: TitledRow) -> bool:
    """The trends file has no types, and only nights."""
    return key(sleep.text("type")) in ("longsleep", "")


def _is_timed(sleep: TitledRow) -> bool:
    return not (sleep.is_blank("Bedtime Start") or sleep.is_blank("Bedtime End"))


_ACTIVITY = DayTable(
    _DAY,
    {
        "steps": "Steps",
        "active_energy": ("Activity Burn", "active_calories"),
        "total_energy": ("Total Burn", "total_calories"),
    },
    worn=_was_worn,
)
_NIGHTS = (
    DayTable(
        _DAY,
        {
            "hrv": "Average HRV",
            "resting_heart_rate": ("Lowest Resting Heart Rate", "lowest_heart_rate"),
            "respiratory_rate": ("Respiratory Rate", "average_breath"),
        },
        best=lambda sleep: sleep.number(_ASLEEP),
        only=_is_night,
    ),
    SleepTable(
        local_time("Bedtime Start"),
        local_time("Bedtime End"),
        _LENGTHS,
        is_nap=lambda sleep: not _is_night(sleep),
        latency=FigureIn(("Sleep Latency", "latency"), "s"),
        only=lambda sleep: _is_timed(sleep) and key(sleep.text("type")) not in ("deleted", "rest"),
    ),
    DayTable(
        _DAY,
        {METRIC_OF_SLEEP_PART[part]: cell for part, cell in _LENGTHS.items()},
        only=lambda sleep: _is_night(sleep) and not _is_timed(sleep),
    ),
)


def _realigned(table: Table) -> Table:
    """Some rows are quoted whole, and some lack their leading cells."""
    width, day = len(table.header.cells), table.column("day")

    def realigned(row: Row) -> Row:
        cells = row.cells if any(row.cells[1:]) else next(split([row[0]], ";"), row).cells
        whole, padded = Row(row.place, cells), Row(row.place, ("",) * (width - len(cells)) + cells)
        return padded if is_date(padded[day]) else whole

    return replace(table, rows=RowList(map(realigned, table.rows)))


_FEED = Feed("Oura", is_snapshot=False, priority=37)

MAKERS = (
    Maker(_FEED, (tables(titled("date", _ITS_OWN, without=_NOT_ITS_OWN), _ACTIVITY, *_NIGHTS),), is_one_file=True),
    Maker(
        _FEED,
        (
            tables(titled("day", "steps", "total_calories", "non_wear_time"), _ACTIVITY, mended=_realigned),
            tables(titled("day", "type", "bedtime_start", "total_sleep_duration"), *_NIGHTS, mended=_realigned),
            tables(titled("day", "score", "contributors"), unused("Oura's scores, which are not measurements")),
        ),
    ),
)
