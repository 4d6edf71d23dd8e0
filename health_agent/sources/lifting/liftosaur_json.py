"""Liftosaur's JSON export: the app's whole storage. Times are in milliseconds since 1970.

{"history": [{"date": "2026-03-02T18:00:00.000Z", "entries": [{"exercise": {"id": "squat", "equipment": "barbell"},
  "sets": [{"reps": 5, "completedReps": 5, "completedWeight": {"value": 225, "unit": "lb"}}], "warmupSets": []}]}],
 "stats": {"weight": {"weight": [{"value": {"value": 82, "unit": "kg"}, "timestamp": 1772434800000}]}}, …}
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from pydantic import ValidationError

from health_agent.core.errors import UnreadableFileError
from health_agent.core.exercises import LIFTOSAUR
from health_agent.core.records import Reading, Rejected, Skipped
from health_agent.sources.format import Format, Hints
from health_agent.sources.lifting import liftosaur_csv, liftosaur_measurements
from health_agent.sources.lifting.liftosaur_measurements import METRICS, Measurement, read_measurements
from health_agent.sources.lifting.liftosaur_names import name_of
from health_agent.sources.lifting.liftosaur_storage import (
    Stat,
    Storage,
    StoredQuantity,
    StoredSet,
    StoredSettings,
    StoredWorkout,
    fault_in,
)
from health_agent.sources.lifting.log import NO_REPS, Log, LoggedSet, as_kg, as_reps, as_rpe, as_start
from health_agent.sources.limits import refuse_vast_json
from health_agent.sources.table import CellError

# Any one of the big parts may come first and fill all that is seen, so each has a sign of its own.
_SIGNS = re.compile(
    r'"(warmupSets|deletedHistory|deletedStats|currentProgramId|tempUserId|nextDay|exerciseText|currentGymId)"\s*:'
    r'|"stats"\s*:\s*\{\s*"(weight|length|percentage|health)"\s*:\s*\{'
    r'|"settings"\s*:\s*\{\s*"(timers|exercises|exerciseData|equipment|gyms)"\s*:'
    r'|"subscription"\s*:\s*\{\s*"(apple|google)"\s*:'
)
# Of the values that are plain numbers.
_UNITS = {"sleep": "min", "calories": "kcal", "protein": "g"}


def recognises(head: bytes) -> bool:
    text = head.decode(json.detect_encoding(head), "replace")
    return text.lstrip().startswith("{") and _SIGNS.search(text) is not None


def _storage(stream: IO[bytes]) -> Storage:
    again = "Export all data from Liftosaur again."
    refuse_vast_json(data := stream.read())
    try:
        return Storage.model_validate(json.loads(data))
    except ValidationError as error:
        raise UnreadableFileError(f"{fault_in(error)}. {again}") from None
    except json.JSONDecodeError as error:
        raise UnreadableFileError(f"its JSON is damaged or cut short on line {error.lineno}. {again}") from None
    except UnicodeDecodeError:
        raise UnreadableFileError(f"it is cut short, or was saved again as other text than Unicode. {again}") from None
    except (RecursionError, ValueError):
        raise UnreadableFileError(f"its JSON is nested too deeply, or holds an endless number. {again}") from None


def _read_workouts(stream: IO[bytes], _: Hints) -> Reading:
    storage, log = _storage(stream), Log(LIFTOSAUR)
    for number, stored in enumerate(storage.history, 1):
        try:
            yield from _take(StoredWorkout.model_validate(stored), f"workout {number}", storage.settings, log)
        except (ValidationError, CellError) as error:
            yield Rejected(f"workout {number}", fault_in(error))
    if storage.progress:
        yield Skipped("workouts that are not finished")
    yield from log.rows()


def _take(workout: StoredWorkout, place: str, settings: StoredSettings, log: Log) -> Reading:
    if not workout.date and workout.start_time is None:
        raise CellError("it has no date")
    start = as_start(workout.date.timestamp() if workout.date else (workout.start_time or 0) / 1000)
    is_timed = log.lasted(start, _seconds(workout))
    log.name(start, workout.program_name, workout.day_name)
    for number, entry in enumerate(workout.entries, 1):
        for warmup, stored in [(True, one) for one in entry.warmup_sets] + [(False, one) for one in entry.sets]:
            try:
                one = StoredSet.model_validate(stored)
                if one.completed_set_timer and not one.completed_reps:
                    yield NO_REPS
                    continue
                log.add(start, _logged(one, name_of(entry.exercise, settings), warmup))
            except (ValidationError, CellError) as error:
                yield Rejected(f"{place}, exercise {number}", fault_in(error))
                continue
            if not is_timed and one.timestamp and one.completed_reps is not None:
                log.lasted(start, one.timestamp / 1000 - start)


def _seconds(workout: StoredWorkout) -> float | None:
    spans = workout.intervals or [(workout.start_time or 0, workout.end_time)]
    return sum((end or workout.end_time or start) - start for start, end in spans) / 1000


def _logged(one: StoredSet, lift: str, warmup: bool) -> LoggedSet:
    planned_reps, top_reps, load = None, None, one.completed_weight or one.weight
    if (least := one.reps if one.min_reps is None else one.min_reps) is not None:
        with suppress(CellError):
            planned_reps, top_reps = as_reps(least), as_reps(max(least, one.reps or 0))
    reps = None if one.completed_reps is None else as_reps(one.completed_reps)
    kg = as_kg(load.value, load.unit) if load else None
    return LoggedSet(lift, warmup, reps, planned_reps, kg, top_reps, as_rpe(one.completed_rpe))


def _measurements(storage: Storage) -> Iterator[Measurement | Rejected]:
    series = [pair for category in storage.stats.values() if isinstance(category, dict) for pair in category.items()]
    for key, values in series:
        for number, stored in enumerate(values if isinstance(values, list) else [], 1):
            place = f"{key if key in METRICS else 'measurement'} {number}"
            try:
                stat = Stat.model_validate(stored)
            except ValidationError as error:
                yield Rejected(place, fault_in(error))
                continue
            if not stat.hidden:
                size = stat.value
                value, unit = (
                    (size.value, size.unit) if isinstance(size, StoredQuantity) else (size, _UNITS.get(key, ""))
                )
                yield Measurement(place, key, stat.timestamp, value, unit)


WORKOUTS_FORMAT = Format(liftosaur_csv.FEED, recognises, _read_workouts)
MEASUREMENTS_FORMAT = Format(
    liftosaur_measurements.FEED, recognises, lambda stream, _: read_measurements(_measurements(_storage(stream)))
)
