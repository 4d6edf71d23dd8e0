"""FitNotes' body tracker, where each row names its own measurement and unit.

Date,Time,Measurement,Value,Unit,Comment
2026-03-02,07:15:00,Bodyweight,80.5,kgs,
"""

import re
from dataclasses import replace

from health_agent.core.records import Feed
from health_agent.sources.diaries.biometrics import read_biometrics
from health_agent.sources.diaries.sheets import Sheet, SheetContents, diary, only
from health_agent.sources.format import Hints
from health_agent.sources.table import Row, RowList, Table

_TITLES = ("Date", "Time", "Measurement", "Value", "Unit")
_AS_BIOMETRICS = ("Date", "Time", "Metric", "Amount", "Unit")


def _read(table: Table, hints: Hints) -> SheetContents:
    day, time, name, value, unit = map(table.column, _TITLES)
    rows = (Row(row.place, (row[day], row[time], _plain(row[name]), row[value], row[unit])) for row in table.rows)
    biometrics = replace(table.titled(_AS_BIOMETRICS), rows=RowList(rows))
    return read_biometrics(biometrics, hints, synced=False)


def _plain(measurement: str) -> str:
    """The brackets of `Upper Arm (Left)` hold a side, and no device."""
    return re.sub(r"[()]", "", measurement).replace("Upper Arm", "Bicep")


FORMATS = (
    diary(
        Feed("FitNotes (body tracker)", is_snapshot=False, priority=62),
        Sheet(only(*_TITLES), _read),
        Sheet(only(*_TITLES, "Comment"), _read),
    ),
)
