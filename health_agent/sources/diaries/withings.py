"""Withings' export. Titles are in the account's language, but files have the same names and order of columns in each.

weight.csv         Date,"Weight (kg)","Fat mass (kg)","Bone mass (kg)","Muscle mass (kg)","Hydration (kg)",Comments
height.csv         Date,"Height (m)",Comments
bp.csv             Date,"Heart rate",Systolic,Diastolic,Comments
aggregates_*.csv   date,value
"""

import re
from collections.abc import Sequence

from health_agent.core.catalog import CATALOG
from health_agent.core.records import Feed
from health_agent.language.numerals import readings
from health_agent.sources.diaries import withings_sleep
from health_agent.sources.diaries.columns import Columns, RowValues
from health_agent.sources.diaries.measures import BLOOD_PRESSURE, BODY
from health_agent.sources.diaries.sheets import Sheet, SheetContents, diary, having, only, skipped
from health_agent.sources.format import Format, Hints
from health_agent.sources.spreadsheet.vocabulary import catalogued
from health_agent.sources.table import CellError, Row, Table, is_date, key
from health_agent.sources.table.dates import is_date_and_time

# Bone is about a twentieth of a body. Five columns of lifts, or of people, do not look like that.
MOST_BONE_SHARE = 0.1

_ENGLISH = ("Weight", "Fat mass", "Bone mass", "Muscle mass", "Hydration")
_GERMAN = ("Gewicht", "Fettmasse", "Knochenmasse", "Muskelmasse", "Wasseranteil")
_PARTS = [catalogued(name) for name in ("fat_mass", "bone_mass", "muscle_mass", "body_water")]
_MASS_UNIT = re.compile(r"\((kg|lbs?|st[^()]*)\)$", re.I)


def _with_body_fat(values: RowValues) -> RowValues:
    weight, fat = values.get(CATALOG["weight"]), values.get(_PARTS[0].metric)
    if not (weight and fat):
        return values
    least, most = BODY["Body Fat"].possible
    if not least <= (percent := 100 * fat / weight) <= most:
        raise CellError("its fat mass is not possible at its weight")
    return values | {CATALOG["body_fat"]: percent, CATALOG["lean_mass"]: weight - fat}


_WEIGH_INS = Columns(
    {
        title: part
        for titles in (_ENGLISH, _GERMAN)
        for title, part in zip(titles, (BODY["Weight"], *_PARTS), strict=True)
    },
    completed=_with_body_fat,
)
_PRESSURES = Columns(BLOOD_PRESSURE)
_PRESSURE_TITLES = ("Date", "Heart rate", "Systolic", "Diastolic", "Comments")
_DIASTOLIC = re.compile("dia|диа", re.I)
_LENGTH_UNIT = re.compile(r"\((c?m|in|ft)\)$", re.I)
_MAC_ADDRESS = re.compile(r"([0-9a-f]{2}:){5}[0-9a-f]{2}", re.I)


def _titles(header: Row) -> list[str]:
    return [title for title in header.cells if title]


def _figure(cell: str) -> float:
    return min(readings(cell).values(), default=0)


def _is_weigh_ins(header: Row, below: Sequence[Row]) -> bool:
    """A time, five masses and a comment."""
    masses = [bool(_MASS_UNIT.search(title)) for title in _titles(header)]
    return masses == [False, *[True] * len(_ENGLISH), False] and any(
        is_date_and_time(row[0]) and _figure(row[3]) < MOST_BONE_SHARE * _figure(row[1]) for row in below
    )


def _read_weigh_ins(table: Table, hints: Hints) -> SheetContents:
    units = (unit for title in table.header.cells for unit in _MASS_UNIT.findall(title))
    masses = (f"{name} ({unit})" for name, unit in zip(_ENGLISH, units, strict=True))
    return _WEIGH_INS(table.titled(["Date", *masses, "Comments"]), hints)


def _is_heights(header: Row, below: Sequence[Row]) -> bool:
    """A time, a length and a comment."""
    lengths = [bool(_LENGTH_UNIT.search(title)) for title in _titles(header)]
    return lengths == [False, True, False] and any(is_date_and_time(row[0]) for row in below)


def _read_translated_heights(table: Table, hints: Hints) -> SheetContents:
    [unit] = _LENGTH_UNIT.findall(_titles(table.header)[1])
    return Columns(BODY)(table.titled(["Date", f"Height ({unit})", "Comments"]), hints)


def _is_pressures(header: Row, below: Sequence[Row]) -> bool:
    """A time, a pulse, two pressures and a comment. A person's own list nearly always has the pulse last."""

    def is_reading(row: Row) -> bool:
        pulse, upper, lower = (_figure(row[n]) for n in (1, 2, 3))
        # A scale takes only the pulse.
        return (
            is_date_and_time(row[0]) and not readings(row[4]) and (upper > max(pulse, lower) or not (row[2] or row[3]))
        )

    return (
        len(_titles(header)) == len(_PRESSURE_TITLES)
        and not (is_date(header[0]) or _DIASTOLIC.match(header[1]) or key(header[1]) == "pulse")
        and 2 * sum(map(is_reading, below)) > len(below)
    )


def _read_pressures(table: Table, hints: Hints) -> SheetContents:
    return _PRESSURES(table.titled(_PRESSURE_TITLES), hints)


def _is_totals(header: Row, below: Sequence[Row]) -> bool:
    return len(_titles(header)) == 2 and not is_date(header[0]) and any(is_date(row[0]) for row in below[:1])


def _is_devices(header: Row, below: Sequence[Row]) -> bool:
    return "mac" in key("".join(header.cells)) and any(
        _MAC_ADDRESS.fullmatch(cell) for row in below for cell in row.cells
    )


_SCALE = Feed("Withings", is_snapshot=False, priority=21)
_ACTIVITY = Feed("Withings (activity)", is_snapshot=False, priority=42)


def _daily(name: str, metric: str) -> Format:
    totals = Columns({"value": catalogued(metric)})
    return diary(
        _ACTIVITY,
        Sheet(only("date", "value"), totals),
        Sheet(_is_totals, lambda table, hints: totals(table.titled(["date", "value"]), hints)),
        file_name=f"aggregates_{name}*",
    )


FORMATS = (
    diary(
        _SCALE,
        Sheet(having("Date", *_ENGLISH), _WEIGH_INS),
        Sheet(having("Date", *_GERMAN), _WEIGH_INS),
        Sheet(_is_weigh_ins, _read_weigh_ins),
    ),
    diary(
        _SCALE,
        Sheet(only("Date", "Height", "Comments"), Columns(BODY)),
        Sheet(_is_heights, _read_translated_heights),
        file_name="height.csv",
    ),
    # Its heart rate is one pulse taken standing on the scale, which must not pass for the day's.
    diary(
        _SCALE, Sheet(only(*_PRESSURE_TITLES), _PRESSURES), Sheet(_is_pressures, _read_pressures), file_name="bp.csv"
    ),
    # It says where each device stands, which must not pass for a spreadsheet in any language.
    diary(_SCALE, Sheet(_is_devices, skipped("Withings' devices")), file_name="devices.csv"),
    _daily("steps", "steps"),
    _daily("distance", "distance"),
    _daily("calories_earned", "active_energy"),
    _daily("calories_passive", "basal_energy"),
    diary(_ACTIVITY, withings_sleep.SHEET),
)
