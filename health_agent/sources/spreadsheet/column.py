"""One column of figures, read into its metric's unit."""

import re
from collections import Counter
from datetime import date
from functools import cached_property, lru_cache, partial
from statistics import median

from health_agent.core.catalog import Metric
from health_agent.core.errors import MissingHintError
from health_agent.core.records import Rejected
from health_agent.core.time_of_day import minutes_of
from health_agent.core.units import CLOCK, UnitError
from health_agent.language.dates import read_clock
from health_agent.language.numerals import readings
from health_agent.language.quantities import THOUSANDS, WrittenNumber, duration_parts, height_spelled, parts_of
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.vocabulary import Measure
from health_agent.sources.table import CellError, NumberReader, Row, Table, is_gap

_OF_A_TWELVE_HOUR_CLOCK = re.compile(r"([1-9]|1[0-2])(:\d\d)+")
_FEET_OR_INCHES = re.compile(r"\d[.,](0?[1-9]|1[01])")
# Years of food repeat the same few figures, so those of a column are worked out once.
_CELLS_KEPT = 2048


class Column:
    def __init__(self, table: Table, index: int, measure: Measure, stated_unit: str | None) -> None:
        self.index, self.title = index, table.header[index]
        self.metric, self.stated_unit = measure.metric, stated_unit
        self.measure, self._numbers = measure, NumberReader(table, index)
        from_minutes = stated_unit == "min" and "sleep" not in self.metric.name
        self._parts_in = lru_cache(maxsize=_CELLS_KEPT)(partial(_parts, self.metric, from_minutes))
        self._values: dict[str, float | None] = {}
        self._rows, self._unit = table.rows, stated_unit

    @cached_property
    def share_of_figures(self) -> float:
        filled = {cell: count for cell, count in self._cells().items() if not is_gap(cell)}
        figures = sum(count for cell, count in filled.items() if self._parts_in(cell))
        return figures and figures / sum(filled.values())

    @property
    def unit(self) -> str:
        """That of the figures that have none of their own."""
        return self._unit or self.metric.unit

    def settle_unit(self, hints: Hints) -> None:
        """Find the unit of the figures that have none of their own. Raises CellError if it stays open."""
        if self.metric.name == "bedtime":
            self._check_clock()
        if self._unit:
            return
        amounts, bare, written = 0, list[float](), set[str | None]()
        for cell, count in self._cells().items():
            for number, unit in self._parts_in(cell)[:1]:
                amounts += count
                if unit in (None, THOUSANDS):
                    bare += [min(values)] * count if any(values := readings(number).values()) else []
                # `7:30` is in hours by its shape, which says nothing of a `450` beside it.
                elif ":" not in cell:
                    written.add(unit)
        if not bare:
            return
        if self.metric.name in ("weight", "lean_mass"):
            # One `82 kg` from the doctor's scale says nothing of a year of bare figures.
            is_shown = len(written) == 1 and 2 * len(bare) <= amounts
            self._unit = hints.weight_unit or (written.pop() if is_shown else None)
            if not self._unit:
                row = next(row for row in self._rows if self.is_bare(row) and re.search("[1-9]", row[self.index]))
                number = self._parts_in(row[self.index])[0].number
                raise MissingHintError(
                    "weight_unit", ("kg", "lb", "st"), f'the {self.title} "{number}" on {row.place} has no unit.'
                )
            return
        units = self.measure.units
        if len(units) > 1:
            # Nobody sleeps 7.5 minutes or 450 hours.
            middle = median(bare)
            units = tuple(unit for unit in units if self.measure.is_usual(middle, unit))
            units = tuple(unit for unit in units if unit in written) or units
        if len(units) != 1:
            example = f"{self.title} ({self.measure.units[0]})"
            raise CellError(f'its unit is not stated. Add it to the title, as in "{example}"')
        self._unit = units[0]

    def read(self, row: Row) -> float | None:
        """The row's value in the metric's unit, or None for a gap."""
        least, most = self.measure.possible
        if (value := self.converted(row)) is not None and not least <= value <= most:
            raise self.impossible(row)
        return value

    def converted(self, row: Row) -> float | None:
        """The same, even if it cannot be true."""
        cell = row[self.index]
        if cell not in self._values:
            if len(self._values) == _CELLS_KEPT:
                self._values.clear()
            self._values[cell] = self._read(row, cell)
        return self._values[cell]

    def impossible(self, row: Row) -> CellError:
        return CellError(f'"{row[self.index]}" is not a possible value')

    def rejected(self, row: Row, day: date, error: CellError) -> Rejected:
        food_day = day if self.metric.name == "intake" else None
        return Rejected(f'{row.place}, column "{self.title}"', str(error), food_day=food_day)

    def has_value(self, row: Row) -> bool:
        try:
            return self.read(row) is not None
        except CellError:
            return False

    def is_bare(self, row: Row) -> bool:
        """Whether the row has a figure with no unit of its own."""
        return any(part.unit in (None, THOUSANDS) for part in self._parts_in(row[self.index])[:1])

    def _cells(self) -> Counter[str]:
        return Counter(self._rows.cells(self.index))

    def _check_clock(self) -> None:
        """A column of `11:30` and `12:15` is a diary's evenings, or the mornings of someone who works nights."""
        times = [cell for cell in self._cells() if self._parts_in(cell)]
        if all(map(_OF_A_TWELVE_HOUR_CLOCK.fullmatch, times)):
            raise CellError(f'"{times[0]}" could be morning or evening. Write times as 23:30 or 11:30 pm')

    def _read(self, row: Row, cell: str) -> float | None:
        if is_gap(cell):
            return None
        if not (parts := self._parts_in(cell)):
            raise CellError(f'"{cell}" is not {"a time of day" if self.metric.unit == CLOCK else "a number"}')
        try:
            value = sum(self._value(row, part) for part in parts)
        except UnitError:
            raise CellError(f'"{cell}" is not in a unit of this column') from None
        # Zero steps is kept, because it tells that the day's other zeros come from a device that was not worn.
        if value == 0 and self.metric.zero_is_gap:
            return 0 if self.metric.name == "steps" else None
        if self.metric.name == "body_fat" and 0 < value < 1:
            value *= 100  # A workbook shows 25.4% and holds 0.254.
        return value

    def _value(self, row: Row, part: WrittenNumber) -> float:
        if part.unit == THOUSANDS:
            return 1000 * self._value(row, WrittenNumber(part.number, None))
        unit = part.unit or self.unit
        if (self.metric.name, unit) == ("height", "ft") and _FEET_OR_INCHES.fullmatch(part.number):
            raise CellError(f'"{part.number}" could be feet and inches, or decimal feet. Write it as 5 ft 10 in')
        number = self._numbers.read(row, part.number, lambda number: self.measure.is_usual(number, unit))
        return self.measure.converted(number, unit)


def _parts(metric: Metric, from_minutes: bool, cell: str) -> list[WrittenNumber]:
    if is_gap(cell):
        return []
    if metric.name == "height":
        return parts_of(height_spelled(cell))
    if metric.unit == CLOCK:
        return [WrittenNumber(str(minutes_of(clock)), CLOCK)] if (clock := read_clock(cell)) else []
    return duration_parts(cell, from_minutes=from_minutes) if ":" in cell and metric.unit == "min" else parts_of(cell)
