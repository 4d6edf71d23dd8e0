"""The old dashboard's export: one file, with a table beneath each of these titles.

Body         Date,Weight,BMI,Fat
Foods        Date,Calories In
Activities   Date,Calories Burned,Steps,Distance,Floors,Minutes Sedentary,…,Activity Calories
Sleep        Start Time,End Time,Minutes Asleep,Minutes Awake,Number of Awakenings,Time in Bed,Minutes REM Sleep,…
"""

from collections.abc import Sequence

from health_agent.core.records import Skipped
from health_agent.sources.table import Row, RowList, Table, is_date, key, read_tables
from health_agent.sources.table.text import lines_of, split
from health_agent.sources.table.workbook import sheets_of
from health_agent.sources.wearables.fitbit.weights import unit_shown_by_bmi
from health_agent.sources.wearables.reading import (
    Contents,
    DayFigure,
    DayTable,
    FigureIn,
    FilePart,
    Header,
    SleepTable,
    TitledRows,
    day_in,
    local_time,
    titled,
)
from health_agent.sources.wearables.reading.parts import RecordsReader

_DAY = day_in("Date")


def _body(records: TitledRows) -> Contents:
    """The last weigh-in is repeated on each day until the next."""
    metrics = {"weight": FigureIn("Weight", unit_shown_by_bmi(records)), "body_fat": FigureIn("Fat", "%")}
    found = list(DayTable(_DAY, metrics)(records))
    values = {(one.metric, one.day.toordinal()): one.value for one in found if isinstance(one, DayFigure)}
    for one in found:
        is_repeat = isinstance(one, DayFigure) and values.get((one.metric, one.day.toordinal() - 1)) == one.value
        yield Skipped("weigh-ins that only repeat the day before's") if is_repeat else one


def _activities(records: TitledRows) -> Contents:
    """`Activity Calories` include the resting burn of active minutes, so they are not active energy."""
    metrics = {"steps": FigureIn("Steps"), "total_energy": FigureIn("Calories Burned", "kcal")}
    if records.archive.hints.distance_unit:
        metrics["distance"] = FigureIn("Distance")
    elif records.index("Distance") is not None:
        yield Skipped("distances, which have no unit unless --distance-unit gives one", len(records.table.rows))
    yield from DayTable(_DAY, metrics, worn=lambda day: day.number("Steps"))(records)


_SLEEPS = SleepTable(
    local_time("Start Time"),
    local_time("End Time"),
    {
        "asleep": FigureIn("Minutes Asleep", "min"),
        "awake": FigureIn("Minutes Awake", "min"),
        "in_bed": FigureIn("Time in Bed", "min"),
        **{stage: FigureIn(f"Minutes {stage} Sleep", "min") for stage in ("deep", "rem", "light")},
    },
)
_SECTIONS: dict[str, tuple[Header, RecordsReader]] = {
    "body": (titled("Date", "Weight", "BMI", "Fat"), _body),
    "foods": (titled("Date", "Calories In"), DayTable(_DAY, {"intake": FigureIn("Calories In", "kcal")})),
    "activities": (titled("Date", "Calories Burned", "Steps", ("Minutes Sedentary", "Activity Calories")), _activities),
    "sleep": (titled("Start Time", "End Time", "Minutes Asleep", "Number of Awakenings"), _SLEEPS),
}
# Anyone might write the others, which are Fitbit's only beneath their titles.
_KNOWN_UNTITLED = ("activities", "sleep")


def _sections_headed_by(row: Row) -> list[str]:
    return [title for title, (header, _) in _SECTIONS.items() if header.is_header(row, ())]


def _opens_a_section(row: Row, below: Sequence[Row]) -> bool:
    if any(row.cells[1:]):
        return any(title in _KNOWN_UNTITLED for title in _sections_headed_by(row))
    return bool(below) and key(row[0]) in _sections_headed_by(below[0])


def _tables(data: bytes) -> list[Table]:
    """Each ends at the next title. Those of other sections, such as a day's `Food Log`, are left out."""
    separators = [table.separator for table in read_tables(data, _opens_a_section)]
    separator, sections = separators[0] if separators else None, list[tuple[Row, list[Row]]]()
    for rows in [split(lines_of(data), separator)] if separator else sheets_of(data):
        is_open = False
        for row in rows:
            if not any(row.cells[1:]) and not is_date(row[0]):
                is_open = False
            elif _sections_headed_by(row):
                sections.append((row, []))
                is_open = True
            elif is_open:
                sections[-1][1].append(row)
    return [Table(header, separator, RowList(rows)).without_the_wide() for header, rows in sections]


def _read(records: TitledRows) -> Contents:
    for title in _sections_headed_by(records.table.header):
        yield from _SECTIONS[title][1](records)


PART = FilePart(
    Header(_opens_a_section, ("BMI", "Calories In", "Calories Burned", "Awakenings")).opens, _tables, (_read,)
)
