"""The one reader of tables that have a row for each set."""

import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO

from health_agent.core.errors import MissingHintError, UnreadableFileError
from health_agent.core.records import Reading, Rejected, Skipped
from health_agent.language.numerals import readings
from health_agent.language.quantities import unit_named
from health_agent.sources.format import Format, Hints
from health_agent.sources.lifting.durations import seconds_in
from health_agent.sources.lifting.layout import Layout, Load
from health_agent.sources.lifting.log import HEAVIEST_KG, NO_REPS, Log, LoggedSet, as_kg, as_reps, as_rpe
from health_agent.sources.table import CellError, DateReader, NumberReader, Row, Table, is_gap, read_tables

_NO_SET = Skipped("rest timers and notes")
# Hevy names its lifts in the phone's language.
_ASSISTED = re.compile(r"\b(assisted|ass?isti[dt][ao]s?|assistée?s?|unterstützt\w*)\b", re.I)
_WITH_UNIT = re.compile(r"(.*\d) ?(kg|lb)s?", re.I)
_RANGE = re.compile(r"(\d+) ?[-–] ?(\d+)")


def format_of(layout: Layout) -> Format:
    return Format(layout.feed, lambda head: bool(read_tables(head, layout.is_header)), partial(_read, layout))


def _read(layout: Layout, stream: IO[bytes], hints: Hints) -> Reading:
    log = Log(layout.source, layout.feed.is_zoneless)
    for found in read_tables(stream.read(), layout.is_header):
        table = found.titled(layout.known_header(found.header, found.rows).cells)
        yield from table.rejected
        timing, sets = _WorkoutTime(table, layout, hints), _Sets(table, layout, hints)
        program, day_name = table.column(*layout.program), table.column(*layout.day_name)
        if not sets.loads:
            yield Rejected(table.header.place, "no column holds weights in kg or lb, so the sets have none")
        for row in table.rows:
            try:
                start, one = timing.start(row), sets.read(row)
            except CellError as error:
                yield Rejected(row.place, str(error))
                continue
            if isinstance(one, Skipped):
                yield one
                continue
            log.add(start, one)
            log.name(start, row[program], row[day_name])
            if one.reps is not None:
                log.lasted(start, timing.seconds(row, start))
    yield from log.rows()


class _WorkoutTime:
    """When a row's workout was."""

    def __init__(self, table: Table, layout: Layout, hints: Hints) -> None:
        self._header, self._is_zoneless = table.header, layout.feed.is_zoneless
        self._start, self._until = table.column(*layout.start), table.column(*layout.until)
        self._duration, self._workout = table.column(*layout.duration), table.column(*layout.workout)
        self._dates = DateReader(table, [self._start, self._until], hints.date_order)
        self._names: dict[int, dict[str, int]] = defaultdict(dict)

    def start(self, row: Row) -> int:
        """When the row's workout began. Workouts that differ only in name are set a second apart."""
        stamp = self._dates.read(row, self._start)
        start = stamp.wall_seconds if self._is_zoneless else stamp.utc_seconds
        names = self._names[start]
        return start + names.setdefault(row[self._workout], len(names))

    def seconds(self, row: Row, start: int) -> float | None:
        with suppress(CellError):
            if row[self._until] and (stamp := self._dates.read(row, self._until)).clock:
                return (stamp.wall_seconds if self._is_zoneless else stamp.utc_seconds) - start
        return seconds_in(row[self._duration], self._header[self._duration])


@dataclass(frozen=True)
class _LoadColumn:
    values: int
    units: int | None
    unit_in_title: str | None


class _Sets:
    """What was done in a row."""

    def __init__(self, table: Table, layout: Layout, hints: Hints) -> None:
        self._layout, self._hinted_unit = layout, hints.weight_unit
        self._lift, self._kind = table.column(*layout.lift), table.column(*layout.kind)
        self._reps, self._planned_reps = table.column(*layout.reps), table.column(*layout.planned_reps)
        self._efforts = table.column(*layout.distance), table.column(*layout.seconds)
        self._rpe, self._reserve = table.column(*layout.rpe), table.column(*layout.reps_in_reserve)
        if self._kind is None:
            raise UnreadableFileError(
                f'the column "{layout.kind[0]}" is missing. Export it from {layout.source} again.'
            )
        self.loads = [column for load in layout.loads for column in _load_columns(table, load)]
        self._numbers = {n: NumberReader(table, n) for n in (self._reps, *(load.values for load in self.loads))}

    def read(self, row: Row) -> LoggedSet | Skipped:
        lift, kind = row[self._lift], self._layout.kind_of(row[self._kind])
        if kind == "no set":
            return _NO_SET
        if not lift:
            raise CellError("it names no exercise")
        reps = None if is_gap(row[self._reps]) else as_reps(self._numbers[self._reps].read(row))
        if not reps and any(re.search("[1-9]", row[column]) for column in self._efforts):
            # A rest timer in a language that is not known here looks the same, and is no set either.
            return NO_REPS if kind else _NO_SET
        if not kind:
            raise CellError(f'"{row[self._kind]}" does not say whether it is a warm-up')
        kg = self._weight_kg(row)
        if kg and self._layout.help_is_positive and _ASSISTED.search(lift):
            kg = -abs(kg)
        if self._layout.zero_is_blank and not reps and not kg:
            reps = None
        least, top = _planned_reps(row[self._planned_reps])
        reserve = _number(row[self._reserve])
        rpe = _number(row[self._rpe]) if reserve is None else 10 - reserve
        return LoggedSet(lift, kind == "warmup", reps, least, kg, top, as_rpe(rpe))

    def _weight_kg(self, row: Row) -> float | None:
        column = next((column for column in self.loads if not is_gap(row[column.values])), None)
        if not column:
            return None
        number, unit = found.groups() if (found := _WITH_UNIT.fullmatch(row[column.values])) else (None, "")
        load = self._numbers[column.values].read(row, number, is_usual=lambda load: abs(load) < HEAVIEST_KG)
        unit = unit or row[column.units] or column.unit_in_title or self._hinted_unit or ""
        if load and column.units is None and unit in ("", "st"):
            problem = f'the weight "{row[column.values]}" on {row.place} has no unit. It is in kg or lb.'
            raise MissingHintError("weight_unit", ("kg", "lb"), problem)
        return as_kg(load, unit_named(unit) or unit)


def _load_columns(table: Table, load: Load) -> list[_LoadColumn]:
    found = {
        unit: table.column(*filter(str.strip, (f"{title} {unit}" for title in load.titles)))
        for unit in ("kg", "kgs", "lb", "lbs", "")
    }
    units = table.column(*load.unit_column)
    return [_LoadColumn(values, units, unit or None) for unit, values in found.items() if values is not None]


def _number(cell: str) -> float | None:
    return min(readings(cell).values(), default=None) if cell else None


def _planned_reps(cell: str) -> tuple[int | None, int | None]:
    """A range's two ends, or a single number. A plan that cannot be read is not worth losing the set for."""
    with suppress(CellError):
        if span := _RANGE.fullmatch(cell):
            return as_reps(float(span[1])), as_reps(float(span[2]))
        if (reps := _number(cell)) is not None:
            return as_reps(reps), None
    return None, None
