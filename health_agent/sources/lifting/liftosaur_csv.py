"""Liftosaur's CSV: one row a set, including those that were planned and never done.

Workout DateTime,Program,Day Name,Exercise,Is Warmup Set?,Required Reps,Completed Reps,…,Completed Weight Value,…
2026-03-02T18:00:00.000Z,GZCLP,Day 1,Squat,0,5,5,…,225,lb,…
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import IO

import pyarrow as pa

from health_agent.core.errors import MissingHintError, UnreadableFileError
from health_agent.core.records import SET_SERIES, SETS, WORKOUT_SERIES, WORKOUTS, Feed, Reading, Rejected, Rows
from health_agent.core.units import convert
from health_agent.sources.format import Format, Hints
from health_agent.sources.table import (
    CellError,
    Dates,
    Numbers,
    Row,
    Table,
    header_with,
    is_gap,
    read_tables,
    readings,
    unit_named,
)

SOURCE = "Liftosaur"
# A workout that was entered afterwards, or left open, has its sets ticked off hours or days after its start.
LONGEST_WORKOUT_SECONDS = 5 * 3600
# More is a slip of the finger.
MOST_REPS, HEAVIEST_KG = 10_000, 2_000

_is_header = header_with("Workout DateTime", "Exercise", "Completed Reps")
_FLAGS: dict[str | float, bool] = {0: False, "false": False, 1: True, "true": True}


@dataclass(frozen=True)
class _Set:
    start: int
    lift: str
    warmup: bool
    reps: int | None
    planned_reps: int | None
    weight_kg: float | None
    done_at: int | None


def recognises(head: bytes) -> bool:
    return bool(read_tables(head, _is_header))


def read(stream: IO[bytes], hints: Hints) -> Reading:
    workouts: dict[int, list[_Set]] = defaultdict(list)
    for table in read_tables(stream.read(), _is_header):
        yield from table.rejected
        layout = _Layout(table, hints)
        for row in table.rows:
            try:
                one = layout.read(row)
            except CellError as error:
                yield Rejected(row.place, str(error))
            else:
                workouts[one.start].append(one)
    sets = [asdict(one) | {"seconds": 0, "position": n} for sets in workouts.values() for n, one in enumerate(sets)]
    done = [_workout(start, sets) for start, sets in workouts.items() if any(one.reps is not None for one in sets)]
    yield Rows(SET_SERIES, SOURCE, pa.Table.from_pylist(sets, SETS))
    yield Rows(WORKOUT_SERIES, SOURCE, pa.Table.from_pylist(done, WORKOUTS))


def _workout(start: int, sets: list[_Set]) -> dict[str, object]:
    lengths = [one.done_at - start for one in sets if one.reps is not None and one.done_at]
    seconds = max((length for length in lengths if 60 <= length <= LONGEST_WORKOUT_SECONDS), default=0)
    return {"start": start, "seconds": seconds, "activity": "strength_training", "minutes": seconds / 60 or None}


class _Layout:
    """Where one table keeps the parts of a set."""

    def __init__(self, table: Table, hints: Hints) -> None:
        self._weight_unit = hints.weight_unit
        self._start, self._done_at = table.column("Workout DateTime"), table.column("Completed Reps Time")
        self._lift, self._warmup = table.column("Exercise"), table.column("Is Warmup Set?")
        self._reps, self._planned_reps = table.column("Completed Reps"), table.column("Required Reps")
        # What was lifted, else what was planned. Files from before May 2025 have only the last.
        self._loads = [
            (table.column(f"{name} Value"), table.column(f"{name} Unit"))
            for name in ("Completed Weight", "Required Weight", "Weight")
        ]
        if self._warmup is None:
            raise UnreadableFileError('the column "Is Warmup Set?" is missing. Export it from Liftosaur again.')
        self._dates = Dates(table, [self._start, self._done_at], hints.date_order)
        self._numbers = {n: Numbers(table, n) for n in (self._reps, self._planned_reps, *dict(self._loads))}

    def read(self, row: Row) -> _Set:
        start = self._dates.read(row, self._start).utc_seconds
        if not row[self._lift]:
            raise CellError("it names no exercise")
        flag = row[self._warmup]
        warmup = _FLAGS.get(min(readings(flag).values(), default=flag.lower()))
        if warmup is None:
            raise CellError(f'"{flag}" does not say whether it is a warm-up')
        reps, planned_reps, done_at = self._count(row, self._reps), None, None
        # Neither of these is worth losing the set for.
        with suppress(CellError):
            planned_reps = self._count(row, self._planned_reps)
        with suppress(CellError):
            done = self._dates.read(row, self._done_at)
            done_at = done.utc_seconds if done.clock else None
        return _Set(start, row[self._lift], warmup, reps, planned_reps, self._weight_kg(row), done_at)

    def _count(self, row: Row, column: int | None) -> int | None:
        if is_gap(row[column]):
            return None
        count = self._numbers[column].read(row)
        if not count.is_integer() or not 0 <= count <= MOST_REPS:
            raise CellError(f'"{row[column]}" is not a number of reps')
        return int(count)

    def _weight_kg(self, row: Row) -> float | None:
        for value, unit in self._loads:
            if is_gap(row[value]):
                continue
            load = self._numbers[value].read(row, is_usual=lambda load: abs(load) < HEAVIEST_KG)
            if not load:
                return 0
            if unit is None and not self._weight_unit:
                raise MissingHintError("weight_unit", f'the weight "{row[value]}" on {row.place} has no unit.')
            name = unit_named(row[unit]) if row[unit] else self._weight_unit
            if name not in ("kg", "lb"):
                raise CellError(f'the weight "{row[value]} {row[unit]}" is in neither kg nor lb')
            if abs(kg := convert(load, name, "kg")) > HEAVIEST_KG:
                raise CellError(f"{row[value]} {name} is more than anyone lifts")
            return kg
        return None


FORMAT = Format(Feed(SOURCE, is_snapshot=True, priority=10), recognises, read)
