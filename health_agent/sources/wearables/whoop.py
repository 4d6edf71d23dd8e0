"""Whoop's four files. Times are local, and each row begins with its cycle: from one falling asleep to the next.

Titles follow the account's language, but their order is the same in each.
"""

import re
from collections.abc import Sequence
from datetime import date

from health_agent.core.records import Feed
from health_agent.core.tags import ALCOHOL, ILLNESS, PERIOD, TRAVEL
from health_agent.sources.table import Row, is_date, key
from health_agent.sources.wearables.reading import (
    DayTable,
    FigureIn,
    FilePart,
    Header,
    Maker,
    SleepTable,
    TagTable,
    TitledRow,
    WorkoutTable,
    day_in,
    day_of,
    local_time,
    tables,
    titled,
    unused,
    utc_offset_in,
)
from health_agent.sources.wearables.reading.parts import RecordsReader

_CYCLE = "Cycle start time,Cycle end time,Cycle timezone"
_SLEEP = (
    "Sleep onset,Wake onset,,Respiratory rate (rpm),Asleep duration (min),In bed duration (min),"
    "Light sleep duration (min),Deep (SWS) duration (min),REM duration (min),Awake duration (min),,,,"
)
_WORKOUT = "Workout start time,Workout end time,Duration (min),Activity name,,Energy burned (cal),,Average HR (bpm)"
# The columns of use in each file, by how many it has.
_LAYOUTS = {
    len(titles): titles
    for layout in (
        f",Resting heart rate (bpm),Heart rate variability (ms),,Blood oxygen %,,Energy burned (cal),,,{_SLEEP}",
        f"{_SLEEP},Nap",
        f"{_WORKOUT},,,,,,",
        f"{_WORKOUT},,,,,,,Distance (meters),,",
        "Question text,Answered yes,Notes",
    )
    for titles in [tuple(f"{_CYCLE},{layout}".split(","))]
}
_GERMAN = {
    key("Startzeit des Zyklus"): "Cycle start time",
    key("Beginn des Aufwachens"): "Wake onset",
    key("Schlafdauer (Min.)"): "Asleep duration (min)",
    key("Verbrannte Energie (cal)"): "Energy burned (cal)",
}
_CLUES = ("Cycle start time", "Startzeit des Zyklus", "UTC")
_ZONE_CELL = re.compile(r"UTC(Z|[-+]\d\d:\d\d)", re.I)
_BUILT_IN = {
    ALCOHOL: r"(?<!non-)\b(alcohol|alkohol|alcool)",
    ILLNESS: r"\b(sick|krank|malade|enferm)",
    TRAVEL: r"^travel",
    PERIOD: r"^menstruating",
}
_ASKING = re.compile(r"^(have|had|take|took|use|used) (any |an? )?", re.I)


def _in_english(header: Row, below: Sequence[Row]) -> tuple[str, ...]:
    layout = _LAYOUTS.get(len(header.cells))
    is_english = key("Cycle timezone") in map(key, header.cells) and key("Cycle start time") in map(key, header.cells)
    is_row = any(character.isdigit() for character in header[0])
    if layout and not (is_english or is_row) and any(_ZONE_CELL.fullmatch(row[2]) for row in below):
        return layout
    return tuple(_GERMAN.get(key(title), title) for title in header.cells)


def _file(column: str, *readers: RecordsReader) -> FilePart:
    english = titled("Cycle start time", column)

    def is_header(header: Row, below: Sequence[Row]) -> bool:
        return english.is_header(Row(header.place, _in_english(header, below)), below)

    return tables(
        Header(is_header, _CLUES),
        *readers,
        mended=lambda table: table.titled(_in_english(table.header, table.rows)),
    )


def _is_of_cycles(header: Row, below: Sequence[Row]) -> bool:
    is_translated = not is_date(header[0]) and any(
        _ZONE_CELL.fullmatch(row[2]) and is_date(row[0]) and (is_date(row[1]) or not row[1]) for row in below[:1]
    )
    return is_translated or titled("Cycle start time", "Cycle timezone").is_header(header, below)


def _day_before_the_night(answer: TitledRow) -> date:
    """The journal is filled in on waking, about the day before. A night may begin until noon."""
    began = local_time("Cycle start time")(answer)
    return day_of(began._replace(start=began.start - 12 * 3600))


def _answer(row: TitledRow) -> dict[str, bool | None]:
    question = row.text("Question text")
    built_in = (tag for tag, words in _BUILT_IN.items() if re.search(words, question, re.I))
    return {next(built_in, _ASKING.sub("", question)): row.answer("Answered yes")}


_ZONE = utc_offset_in("Cycle timezone")
_ENERGY = FigureIn("Energy burned (cal)", "kcal")
_ASLEEP = "Asleep duration (min)"
_SLEEPS = SleepTable(
    local_time(("Sleep onset", "Cycle start time"), _ZONE),
    local_time("Wake onset", _ZONE),
    {
        "asleep": FigureIn(_ASLEEP, "min"),
        "in_bed": FigureIn("In bed duration (min)", "min"),
        "light": FigureIn("Light sleep duration (min)", "min"),
        "deep": FigureIn("Deep (SWS) duration (min)", "min"),
        "rem": FigureIn("REM duration (min)", "min"),
        "awake": FigureIn("Awake duration (min)", "min"),
    },
    is_nap=lambda sleep: bool(sleep.answer("Nap")),
)
_CYCLES = DayTable(
    day_in("Wake onset"),
    {
        "resting_heart_rate": "Resting heart rate (bpm)",
        "hrv": "Heart rate variability (ms)",
        "respiratory_rate": "Respiratory rate (rpm)",
        "oxygen_saturation": "Blood oxygen %",
        "total_energy": _ENERGY,
    },
    best=lambda cycle: cycle.number(_ASLEEP),
    # In a cycle with no sleep the strap was mostly off, and its energy is only a part.
    only=lambda cycle: not cycle.is_blank("Wake onset"),
)
_WORKOUTS = WorkoutTable(
    local_time("Workout start time", _ZONE),
    lambda workout: workout.text("Activity name"),
    {
        "energy_kcal": _ENERGY,
        "heart_rate_bpm": "Average HR (bpm)",
        "distance_km": FigureIn("Distance (meters)", "m"),
    },
    end=local_time("Workout end time", _ZONE),
)

MAKERS = (
    Maker(
        Feed("Whoop", is_snapshot=False, priority=38),
        (
            _file("Nap", _SLEEPS),
            _file("Wake onset", _CYCLES, _SLEEPS),
            _file("Workout start time", _WORKOUTS),
            _file("Question text", TagTable(_day_before_the_night, _answer)),
            tables(
                Header(_is_of_cycles, _CLUES), unused("rows of a Whoop file that has lost columns (export it again)")
            ),
        ),
    ),
)
