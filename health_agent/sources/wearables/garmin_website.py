"""The three tables that Garmin Connect's pages export. Times are by the wall clock, and `--` is a gap.

Activities.csv   Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,…
Weight.csv       Time,Weight,Change,BMI,Body Fat,Skeletal Muscle Mass,…
Sleep.csv        Date,Score,Resting Heart Rate,Body Battery,Pulse Ox,Respiration,Quality,Duration,Bedtime,Wake Time
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import DAY_SECONDS, Feed, Moment
from health_agent.language.dates import read_clock
from health_agent.language.numerals import readings
from health_agent.sources.table import CellError, Row, RowList, Table, is_date, key
from health_agent.sources.wearables.reading import (
    DayTable,
    FigureIn,
    Header,
    Maker,
    SleepTable,
    TitledRow,
    WeighInTable,
    WorkoutTable,
    day_in,
    local_time,
    tables,
    titled,
    unused,
)
from health_agent.sources.wearables.reading.distances import shown_distance_km, shown_sport

# Titles follow the account's language, but these come first in each.
_ACTIVITY_TITLES = ("Activity Type", "Date", "Favorite", "Title", "Distance", "Calories", "Time")
_ENGLISH_ACTIVITIES = titled("Activity Type", "Date", "Favorite", "Time")
_HEART_RATE = re.compile(r"\b(hr|hf|fc|hs)\b|puls|herz|hartslag|card[ií]a|心率", re.I)
_DURATION = re.compile(r"(?:(\d{1,3}):)?(\d\d?):(\d\d(?:[.,]\d+)?)")


def _is_activities(header: Row, below: Sequence[Row]) -> bool:
    def is_activity(row: Row) -> bool:
        return key(row[2]) in ("true", "false") and is_date(row[1]) and bool(_DURATION.fullmatch(row[6]))

    is_titles = all(header[n] and not header[n][0].isdigit() for n in range(len(_ACTIVITY_TITLES)))
    return _ENGLISH_ACTIVITIES.is_header(header, below) or (is_titles and any(map(is_activity, below)))


def _activities_in_english(table: Table) -> Table:
    if _ENGLISH_ACTIVITIES.is_header(table.header, ()):
        return table
    # The rest depend on the sports, and on whether a pulse was ever taken.
    eighth = "Avg HR" if _HEART_RATE.search(table.header[len(_ACTIVITY_TITLES)]) else ""
    return table.titled((*_ACTIVITY_TITLES, eighth))


def _minutes(workout: TitledRow) -> float | None:
    if workout.is_blank("Time"):
        return None
    if not (found := _DURATION.fullmatch(workout.text("Time"))):
        raise CellError(f'"{workout.text("Time")}" is not a length of time')
    return 60 * int(found[1] or 0) + int(found[2]) + float(found[3].replace(",", ".")) / 60


def _calories(workout: TitledRow) -> float | None:
    """They are whole, so `1.297` has no decimals, even where a spreadsheet program has made `255.0` of another."""
    return max(readings(workout.text("Calories")).values(), default=0) or workout.number("Calories")


_ACTIVITIES = tables(
    Header(_is_activities, ("Favori", "Preferit", "Training Stress Score")),
    WorkoutTable(
        local_time("Date"),
        shown_sport,
        {
            "minutes": _minutes,
            "distance_km": lambda workout: shown_distance_km(workout, _minutes(workout)),
            "energy_kcal": _calories,
            "heart_rate_bpm": "Avg HR",
        },
    ),
    mended=_activities_in_english,
)

_WEIGHT_TITLES = ("Time", "Weight", "Change", "BMI", "Body Fat")
_ENGLISH_WEIGHTS = titled(*_WEIGHT_TITLES, "Skeletal Muscle Mass", without=("Date",))


def _is_clock(cell: str) -> bool:
    return read_clock(cell, may_be_dotted=True) is not None


def _is_heading(row: Row, time: int = 0, weight: int = 1) -> bool:
    return bool(row[time]) and not row[weight] and not read_clock(row[time])


def _is_weights(header: Row, below: Sequence[Row]) -> bool:
    is_translated = key(header[3]) in ("bmi", "imc") and any(
        _is_heading(day) and _is_clock(weighing[0]) for day, weighing in pairwise(below)
    )
    return is_translated or _ENGLISH_WEIGHTS.is_header(header, below)


def _dated(table: Table) -> Table:
    """A date is a row by itself, above its weigh-ins."""
    rows = [row for row in table.rows if any(row.cells)]
    titles = table.header.cells if _ENGLISH_WEIGHTS.is_header(table.header, ()) else _WEIGHT_TITLES
    time, weight = (list(map(key, titles)).index(title) for title in ("time", "weight"))
    is_heading = partial(_is_heading, time=time, weight=weight)
    # A row of units or of totals says nothing of the order.
    are_headings = [is_heading(row) for row in rows if is_heading(row) or _is_clock(row[time])]
    if are_headings and are_headings[-1] and not are_headings[0]:
        rows.reverse()
    day, dated = "", []
    for row in rows:
        if is_heading(row):
            day = row[time]
        else:
            dated.append(Row(row.place, (day, *row.cells)))
    if 2 * len({row[0] for row in dated} - {""}) < len({row[time] for row in rows if is_heading(row)}):
        raise UnreadableFileError(
            "its weigh-ins no longer stand under their dates. Export it again, and do not sort it."
        )
    return replace(table, rows=RowList(dated)).titled(("Date", *titles))


_WEIGHTS = tables(
    Header(_is_weights, ("BMI", "IMC")),
    WeighInTable(local_time("Date", clock="Time"), {"weight": "Weight", "body_fat": FigureIn("Body Fat", "%")}),
    mended=_dated,
)

# The dates may have the name of the view for their title, such as `Sleep Score 4 Weeks`.
_VIEW = re.compile(r"sleep(score)?\d+(day|week)s?")
_NIGHT_TITLES = titled("Duration", "Bedtime", "Wake Time")
_WOKE = local_time("Date", clock="Wake Time")
_ASLEEP = FigureIn("Duration", "min")
# In each language these come first, and the two times last. Most leave `Body Battery` as it is.
_FIRST_NIGHT_TITLES = ("Date", "Score", "Resting Heart Rate", "Body Battery", "Pulse Ox", "Respiration")
_HOURS_AND_MINUTES = re.compile(r"(\d\d?) ?[^\W\d]+\.? ?(\d\d?) ?[^\W\d]+\.?")
# A figure under it is a rate of breathing, from a watch that has no column of blood oxygen.
LEAST_OXYGEN_PERCENT = 50


def _is_nights(header: Row, below: Sequence[Row]) -> bool:
    """A person's own diary of sleep may have the other titles."""
    is_garmins = _VIEW.fullmatch(key(header[0])) or {"bodybattery", "score"} <= set(map(key, header.cells))
    return bool(is_garmins) if _NIGHT_TITLES.is_header(header, below) else _is_translated_nights(header, below)


def _last_column(header: Row) -> int:
    return max((n for n, title in enumerate(header.cells) if title), default=0)


def _is_translated_nights(header: Row, below: Sequence[Row]) -> bool:
    last = _last_column(header)

    def is_night(row: Row) -> bool:
        is_timed = (
            _is_clock(row[last - 1]) and _is_clock(row[last]) and any(map(_HOURS_AND_MINUTES.fullmatch, row.cells))
        )
        return is_date(row[0]) and (is_timed or row[last] == "--")

    return key(header[3]) == "bodybattery" and any(map(is_night, below))


def _nights_in_english(table: Table) -> Table:
    if _NIGHT_TITLES.is_header(table.header, ()):
        return _with_date_title(table)
    titles = dict(enumerate(_FIRST_NIGHT_TITLES))
    if any(figure < LEAST_OXYGEN_PERCENT for row in table.rows for figure in readings(row[4]).values()):
        del titles[4], titles[5]
    # The sleep that was needed may follow the sleep that was had.
    lengths = [n for row in table.rows for n, cell in enumerate(row.cells) if _HOURS_AND_MINUTES.fullmatch(cell)]
    last = _last_column(table.header)
    asleep = min(lengths, default=last - 2)
    titles |= {asleep: "Duration", last - 1: "Bedtime", last: "Wake Time"}

    def in_english(row: Row) -> Row:
        length = _HOURS_AND_MINUTES.sub(r"\1h \2min", row[asleep])
        return Row(row.place, (*row.cells[:asleep], length, *row.cells[asleep + 1 :]))

    table = replace(table, rows=RowList(map(in_english, table.rows)))
    return table.titled(titles.get(n, "") for n in range(last + 1))


def _with_date_title(table: Table) -> Table:
    return table.titled(("Date", *table.header.cells[1:])) if table.column("Date") is None else table


def _went_to_bed(night: TitledRow) -> Moment:
    """The date is that of waking."""
    bed = local_time("Date", clock="Bedtime")(night)
    return bed if bed.start < _WOKE(night).start else bed._replace(start=bed.start - DAY_SECONDS)


def _is_timed(night: TitledRow) -> bool:
    return not (night.is_blank("Bedtime") or night.is_blank("Wake Time"))


_NIGHTS = tables(
    Header(_is_nights, ("Bedtime", "Body Battery")),
    SleepTable(_went_to_bed, _WOKE, {"asleep": _ASLEEP}, is_nap=lambda _: False, only=_is_timed),
    DayTable(day_in("Date"), {"sleep": _ASLEEP}, only=lambda night: not _is_timed(night)),
    DayTable(
        day_in("Date"),
        {
            "resting_heart_rate": "Resting Heart Rate",
            "oxygen_saturation": "Pulse Ox",
            "respiratory_rate": "Respiration",
        },
    ),
    mended=_nights_in_english,
)
_WEEKS = tables(
    titled("Avg Duration", "Avg Bedtime", "Avg Wake Time"),
    unused("Garmin's weekly averages of sleep (export the view of 4 weeks, which has each night)"),
)

MAKERS = (
    Maker(
        Feed("Garmin (activities)", is_snapshot=False, priority=33, is_zoneless=True), (_ACTIVITIES,), is_one_file=True
    ),
    # A night is listed only once it is over.
    Maker(
        Feed("Garmin (sleep)", is_snapshot=False, ends_mid_day=False, priority=34), (_NIGHTS, _WEEKS), is_one_file=True
    ),
    Maker(Feed("Garmin (weight)", is_snapshot=False, priority=25), (_WEIGHTS,), is_one_file=True),
)
