"""<Workout workoutActivityType="HKWorkoutActivityTypeRunning" duration="40" durationUnit="min" …>

Older exports give totals as attributes, newer ones as <WorkoutStatistics type=… sum="402.5" unit="Cal"/> children,
and some apps give neither.
"""

from collections import defaultdict
from typing import Any

import pyarrow as pa

from health_agent.core.records import WORKOUT_SERIES, WORKOUTS, Reading, Rejected, Rows
from health_agent.core.units import UnitError, convert
from health_agent.sources import healthkit
from health_agent.sources.apple.attributes import instants, numbers, source_name, utc_offsets
from health_agent.sources.apple.xml import Piece

# Column: (its unit, the attribute that holds it, how the type of the statistic that holds it begins).
_TOTALS = {
    "minutes": ("min", "duration", None),
    "distance_km": ("km", "totalDistance", "Distance"),
    "energy_kcal": ("kcal", "totalEnergyBurned", "ActiveEnergyBurned"),
    "heart_rate_bpm": ("bpm", None, "HeartRate"),
}


def read_workouts(piece: Piece) -> Reading:
    workouts = piece.elements("Workout")
    if not len(workouts):
        return
    starts = instants(workouts["startDate"])
    offsets = utc_offsets(piece.metadata("Workout", workouts["row"], "HKTimeZone"), starts)
    statistics = defaultdict(list)
    for statistic in _with_numbers(piece.children("Workout", "WorkoutStatistics"), "sum", "average"):
        statistics[statistic["row"]].append(statistic)

    by_source = defaultdict(list)
    for workout, start, end, offset in zip(
        _with_numbers(workouts, "duration", "totalDistance", "totalEnergyBurned"),
        starts.to_pylist(),
        instants(workouts["endDate"]).to_pylist(),
        offsets.to_pylist(),
        strict=True,
    ):
        source = source_name(workout["sourceName"])
        place = f"workout from {source} at {workout['startDate'] or 'no date'}"
        if start is None or end is None or end < start:
            yield Rejected(place, "its dates cannot be read, or it ends before it starts")
            continue
        activity = healthkit.activity_of(workout["workoutActivityType"] or "")
        row = {"start": start, "seconds": end - start, "utc_offset": offset, "activity": activity}
        for column in _TOTALS:
            try:
                row[column] = _total(column, workout, statistics[workout["row"]])
            except UnitError as error:
                yield Rejected(f"a total of the {place}", str(error))
        # `duration` leaves out pauses, so the span is only second best.
        by_source[source].append(row | {"minutes": row.get("minutes") or (end - start) / 60 or None})

    for source, rows in by_source.items():
        yield Rows(WORKOUT_SERIES, source, pa.Table.from_pylist(rows, WORKOUTS))


def _with_numbers(batch: pa.RecordBatch, *names: str) -> list[dict[str, Any]]:
    columns = {name: numbers(batch[name]) if name in names else batch[name] for name in batch.schema.names}
    return list(pa.record_batch(columns).to_pylist())


def _total(column: str, workout: dict[str, Any], statistics: list[dict[str, Any]]) -> float | None:
    unit, attribute, statistic_type = _TOTALS[column]
    stated = [(workout[attribute], workout[f"{attribute}Unit"])] if attribute else []
    stated += [
        (statistic["sum"] or statistic["average"], statistic["unit"])
        for statistic in statistics
        if statistic_type and statistic["type"].startswith(healthkit.QUANTITY + statistic_type)
    ]
    # Zero is how older exports say "not measured".
    return next((convert(float(value), given or "", unit) for value, given in stated if value and value > 0), None)
