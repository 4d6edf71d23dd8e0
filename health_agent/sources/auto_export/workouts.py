"""Workouts of both versions.

{"name": "Outdoor Run", "start": …, "end": …, "activeEnergy": {"qty": 402, "units": "kcal"}}
{"id": …, "duration": 2400, "activeEnergyBurned": {"qty": 402, "units": "kcal"}, "activeEnergy": [each minute's], …}
"""

import pyarrow as pa

from health_agent.core.records import WORKOUT_SERIES, WORKOUTS, Noted, Reading, Rejected, Rows
from health_agent.core.units import UnitError, convert
from health_agent.sources.activities import activity_of, known_activity
from health_agent.sources.auto_export import fields
from health_agent.sources.auto_export.fields import JsonRow
from health_agent.sources.auto_export.translations import unit_in_english
from health_agent.sources.limits import MOST_SLEEPS_OR_WORKOUTS, refuse_long_list
from health_agent.sources.long_json import JsonList
from health_agent.sources.table import CellError

# Column: its unit, and the fields that may hold it.
_TOTALS = {
    "distance_km": ("km", ("distance",)),
    "energy_kcal": ("kcal", ("activeEnergyBurned", "activeEnergy")),
    "heart_rate_bpm": ("bpm", ("avgHeartRate", "heartRate")),
}


def read_workouts(entries: JsonList) -> Reading:
    refuse_long_list("workouts", len(entries), MOST_SLEEPS_OR_WORKOUTS)
    workouts: list[JsonRow] = []
    bad_totals: list[Rejected] = []
    yield from fields.each_row("workouts", entries, lambda entry: _workout(entry, bad_totals), workouts.append)
    yield from bad_totals
    yield Rows(WORKOUT_SERIES, fields.UNNAMED_SOURCE, pa.Table.from_pylist(workouts, WORKOUTS))
    for name in dict.fromkeys(workout["name"] for workout in workouts):
        if not known_activity(name):
            yield Noted(
                f'The workout name "{name}" is not known, so it is an activity of its own, and is in no total of '
                "running, walking or any other."
            )


def _workout(entry: JsonRow, bad_totals: list[Rejected]) -> JsonRow:
    began = fields.moment(entry, "start")
    seconds = fields.seconds_to_end(entry, began)
    # `duration` leaves out pauses, so the span is only second best.
    minutes = (fields.quantity(entry.get("duration")) or seconds) / 60 or None
    name = fields.text(entry.get("name"))
    row = began._asdict() | {"seconds": seconds, "name": name, "activity": activity_of(name)}
    for column, (unit, holders) in _TOTALS.items():
        try:
            row[column] = next(filter(None, (_total(entry.get(holder), unit) for holder in holders)), None)
        except (CellError, UnitError) as error:
            bad_totals.append(Rejected(f"a total of the workout at {fields.text(entry['start'])}", str(error)))
    return row | {"minutes": minutes} | ({"heart_rate_bpm": None} if _has_only_recovery(entry) else {})


def _total(stated: object, unit: str) -> float | None:
    """Zero is how the first version says "not measured"."""
    if not isinstance(stated, dict):
        return None
    if isinstance(stated.get("avg"), dict):
        stated = stated["avg"]
    value = fields.quantity(stated.get("qty"))
    return convert(value, unit_in_english(fields.text(stated.get("units"))), unit) if value else None


def _has_only_recovery(entry: JsonRow) -> bool:
    """The app sometimes averages the two minutes after a workout, and then its series begins at the end."""
    match entry.get("heartRateData"):
        case [{"date": str()} as first, *_]:
            try:
                return fields.moment(first, "date").start >= fields.moment(entry, "end").start
            except CellError:
                pass
    return False
