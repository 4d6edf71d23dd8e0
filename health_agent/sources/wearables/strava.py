"""Strava's `activities.csv`. Its times are in UTC, with no mark.

Some titles come twice: first for the figure as the website shows it, then for the same in seconds or metres.
"""

from collections.abc import Sequence

from health_agent.core.records import Device, Feed, Moment
from health_agent.sources.table import Row, Table, key
from health_agent.sources.wearables.reading import (
    FigureIn,
    Header,
    Maker,
    TitledRow,
    WorkoutTable,
    tables,
    titled,
    utc_time,
)
from health_agent.sources.wearables.reading.distances import shown_distance_km, shown_sport
from health_agent.sources.wearables.reading.measures import WORKOUT_TOTALS

_ENGLISH = titled("Activity ID", "Activity Date", "Activity Type", "Elapsed Time")
# Titles follow the account's language, but their order is the same in each.
_FIRST_TITLES = {1: "Activity Date", 3: "Activity Type", 5: "Elapsed Time", 6: "Distance"}
_FROM_THE_METRES = {-1: "Moving Time", 0: "Metres", 14: "Average Heart Rate", 17: "Calories"}
_START = utc_time("Activity Date")


def _metres_column(header: Row) -> int | None:
    """In any language, the second distance comes two after the second elapsed time."""
    keys = [key(title) for title in header.cells]
    if len(keys) < 7 or not (keys[5].isalpha() and keys[6].isalpha()) or keys[5] == keys[6]:
        return None
    return next((n for n in range(9, len(keys)) if (keys[n - 2], keys[n]) == (keys[5], keys[6])), None)


def _is_header(header: Row, below: Sequence[Row]) -> bool:
    is_translated = _metres_column(header) and any(row[0].isdigit() and row[5].isdigit() for row in below)
    return bool(is_translated) or _ENGLISH.is_header(header, below)


def _titles(header: Row) -> tuple[str, ...]:
    if metres := not _ENGLISH.is_header(header, ()) and _metres_column(header):
        known = _FIRST_TITLES | {metres + after: title for after, title in _FROM_THE_METRES.items()}
        return tuple(known.get(n, "") for n in range(len(header.cells)))
    # Some programs number a repeated title when they save it.
    keys = [key(title) for title in header.cells]
    distances = [n for n, title in enumerate(keys) if title in ("distance", "distance1")]
    # Whichever way the columns run, the shown distance is the nearer to the date.
    distances.sort(key=lambda n: abs(n - keys.index(key("Activity Date"))))
    titles = dict(zip(distances, ("Distance", "Metres"), strict=False))
    return tuple(titles.get(n, title) for n, title in enumerate(header.cells))


def _in_english(table: Table) -> Table:
    return table.titled(_titles(table.header))


def _minutes(workout: TitledRow) -> float:
    return (workout.number("Moving Time") or workout.number("Elapsed Time") or 0) / 60


def _end(workout: TitledRow) -> Moment:
    elapsed = workout.figure(FigureIn("Elapsed Time", "s"), WORKOUT_TOTALS["minutes"])
    return Moment(_START(workout).start + round(60 * (elapsed or 0)), None)


def _distance_km(workout: TitledRow) -> float | None:
    if workout.has("Metres"):
        return workout.figure(FigureIn("Metres", "km", scale=1 / 1000), WORKOUT_TOTALS["distance_km"])
    return shown_distance_km(workout, _minutes(workout))


_WORKOUTS = WorkoutTable(
    _START,
    shown_sport,
    {
        "minutes": _minutes,
        "distance_km": _distance_km,
        "energy_kcal": FigureIn("Calories", "kcal"),
        "heart_rate_bpm": "Average Heart Rate",
    },
    end=_end,
)
# In any language, the files of routes are under `activities/`.
_HEADER = Header(_is_header, ("Activity ID", "Activiteits-ID", "activities/", "translation_missing"))

MAKERS = (
    Maker(
        Feed("Strava", is_snapshot=False, priority=47), (tables(_HEADER, _WORKOUTS, mended=_in_english),), Device.PHONE
    ),
)
