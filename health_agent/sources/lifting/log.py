"""What every lifting app's account comes down to: workouts, and the sets in them."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from health_agent.core.lift_names import without_superset
from health_agent.core.records import (
    LONGEST_WORKOUT_SECONDS,
    SET_SERIES,
    SETS,
    WORKOUT_SERIES,
    WORKOUTS,
    Reading,
    Rows,
    Skipped,
)
from health_agent.core.units import convert
from health_agent.sources.limits import refuse_endless_sets
from health_agent.sources.table import CellError
from health_agent.sources.table.dates import YEARS
from health_agent.sources.table.samples import arrow_table

# A workout that was entered afterwards is over in a moment.
SHORTEST_WORKOUT_SECONDS = 60
# More is a slip of the finger.
MOST_REPS, HEAVIEST_KG = 10_000, 2_000
LONGEST_NAME = 80

_END_OF_YEARS = datetime(YEARS.stop, 1, 1, tzinfo=UTC).timestamp()

NO_REPS = Skipped("cardio and timed sets, which have no reps")


@dataclass(frozen=True)
class LoggedSet:
    lift: str
    warmup: bool
    # None if it was never done, and 0 if it failed.
    reps: int | None
    # Of a range, the least.
    planned_reps: int | None
    # Negative for help from a machine.
    weight_kg: float | None
    # Of a range, the most. None where the file does not tell a range from a fixed number.
    top_reps: int | None = None
    rpe: float | None = None


class Log:
    """Collects an app's sets by workout. A workout is known by its start, in seconds since 1970."""

    def __init__(self, source: str, is_zoneless: bool = False) -> None:
        self._source = source
        self._utc_offset = 0 if is_zoneless else None
        self._sets: dict[int, list[LoggedSet]] = defaultdict(list)
        self._set_count = 0
        self._seconds: dict[int, int] = defaultdict(int)
        self._names: dict[int, dict[str, str | None]] = defaultdict(dict)

    def add(self, start: int, *sets: LoggedSet) -> None:
        self._sets[start] += (replace(one, lift=without_superset(one.lift)) for one in sets)
        self._set_count += len(sets)
        refuse_endless_sets(self._set_count)

    def name(self, start: int, program: str | None, day_name: str | None) -> None:
        self._names[start] = {"program": as_name(program), "day_name": as_name(day_name)}

    def lasted(self, start: int, seconds: float | None) -> bool:
        """Note a workout's length, and return whether it is believable. The longest believable one stands."""
        if seconds is None or not SHORTEST_WORKOUT_SECONDS <= seconds <= LONGEST_WORKOUT_SECONDS:
            return False
        self._seconds[start] = max(self._seconds[start], int(seconds))
        return True

    def rows(self) -> Reading:
        sets = (
            {"start": start, "utc_offset": self._utc_offset, "seconds": 0, "position": n}
            | self._names[start]
            | vars(one)
            for start, own in self._sets.items()
            for n, one in enumerate(own)
        )
        workouts = (
            {"start": start, "utc_offset": self._utc_offset, "activity": "strength_training"}
            | {"seconds": self._seconds[start], "minutes": self._seconds[start] / 60 or None}
            for start, own in self._sets.items()
            if any(one.reps is not None for one in own)
        )
        yield Rows(SET_SERIES, self._source, arrow_table(sets, SETS))
        yield Rows(WORKOUT_SERIES, self._source, arrow_table(workouts, WORKOUTS))


def as_start(epoch_seconds: float) -> int:
    if not 0 < epoch_seconds < _END_OF_YEARS:
        raise CellError("its date cannot be right")
    return int(epoch_seconds)


def as_reps(count: float) -> int:
    if not (0 <= count <= MOST_REPS and count == int(count)):
        raise CellError(f'"{count:g}" is not a number of reps')
    return int(count)


def as_kg(load: float, unit: str) -> float:
    if not load:
        return 0
    if unit not in ("kg", "lb"):
        raise CellError(f'the weight "{load:g} {unit}" is in neither kg nor lb')
    if abs(kg := convert(load, unit, "kg")) > HEAVIEST_KG:
        raise CellError(f"{load:g} {unit} is more than anyone lifts")
    return kg


def as_rpe(effort: float | None) -> float | None:
    """One that is off the scale is not worth losing the set for."""
    return effort if effort is not None and 1 <= effort <= 10 else None


def as_name(text: str | None) -> str | None:
    return " ".join((text or "").split())[:LONGEST_NAME] or None
