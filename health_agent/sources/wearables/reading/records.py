"""A table's rows, with their cells read by title. Dates and decimals are settled a column at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from health_agent.core.errors import MissingHintError
from health_agent.sources.diaries.sheets import unit_after
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.vocabulary import Measure
from health_agent.sources.table import CellError, DateReader, NumberReader, Row, Stamp, Table, answer_in, is_gap

if TYPE_CHECKING:
    from health_agent.sources.wearables.reading.archive import Archive

# A column's title, or several of which the first that a table has is meant.
Titles = str | tuple[str, ...]


@dataclass(frozen=True)
class FigureIn:
    """Where a figure lies, and what it is in."""

    titles: Titles
    # A unit in the cell, as in `82 kg`, comes first. With none given, a title may state it, as `Weight(lb)` does.
    unit: str | None = None
    # Takes the figure to `unit`, for a unit that has no name.
    scale: float = 1
    # Marks for "not measured", besides blanks, dashes, `None` and the like.
    missing: tuple[str, ...] = ()


# A title stands for its `FigureIn`. A function gives the figure in the metric's own unit, or None.
Where = Titles | FigureIn | Callable[["TitledRow"], float | None]


@dataclass(frozen=True)
class _Scaled(Measure):
    scale: float = 1

    def converted(self, number: float, unit: str) -> float:
        return super().converted(number * self.scale, unit)


class TitledRows:
    """One table of one file."""

    def __init__(self, table: Table, archive: "Archive", file_name: str = "") -> None:
        self.table, self.archive, self.file_name = table, archive, file_name
        self._indexes: dict[Titles, int | None] = {}
        self._dates: dict[int | None, DateReader] = {}
        self._numbers: dict[int | None, NumberReader] = {}
        self._columns: dict[tuple[FigureIn, str], Column | None] = {}

    def __iter__(self) -> Iterator["TitledRow"]:
        return (TitledRow(row, self) for row in self.table.rows)

    def selected(self, which: NDArray[Any]) -> Iterator["TitledRow"]:
        """By a mask, or by their indexes."""
        return (TitledRow(row, self) for row in self.table.rows[which])

    def place(self, within_file: str) -> str:
        return f"{within_file} of {self.file_name}" if self.file_name else within_file

    def index(self, titles: Titles) -> int | None:
        if titles not in self._indexes:
            self._indexes[titles] = self.table.column(*_listed(titles))
        return self._indexes[titles]

    def dates(self, index: int | None) -> DateReader:
        if index not in self._dates:
            self._dates[index] = DateReader(self.table, [index], self.archive.hints.date_order)
        return self._dates[index]

    def numbers(self, index: int | None) -> NumberReader:
        if index not in self._numbers:
            self._numbers[index] = NumberReader(self.table, index)
        return self._numbers[index]

    def column(self, cell: FigureIn, measure: Measure) -> Column | None:
        if (cell, measure.metric.name) not in self._columns:
            self._columns[cell, measure.metric.name] = self._column(cell, measure)
        return self._columns[cell, measure.metric.name]

    def _column(self, cell: FigureIn, measure: Measure) -> Column | None:
        index, unit = self.index(cell.titles), cell.unit
        if index is None:
            titles = list(enumerate(self.table.header.cells))
            stated = ((n, unit_after(name, title)) for name in _listed(cell.titles) for n, title in titles)
            index, unit = next(((n, unit) for n, unit in stated if unit and measure.takes(unit)), (None, None))
        if index is None:
            return None
        if not unit and measure.metric.unit == "km" and not (unit := self.archive.hints.distance_unit):
            problem = f'the column "{self.table.header[index]}" has no unit.'
            raise MissingHintError("distance_unit", ("km", "mi"), problem)
        column = Column(self.table, index, _Scaled(**vars(measure), scale=cell.scale), unit)
        column.settle_unit(self.archive.hints)
        return column


@dataclass(frozen=True)
class TitledRow:
    """One row. A column that the table lacks is blank. A `CellError` costs the row, and never the file."""

    row: Row
    records: TitledRows

    @property
    def place(self) -> str:
        return self.records.place(self.row.place)

    def has(self, titles: Titles) -> bool:
        """Whether the table has such a column."""
        return self.records.index(titles) is not None

    def text(self, titles: Titles) -> str:
        return self.row[self.records.index(titles)]

    def is_blank(self, titles: Titles) -> bool:
        return is_gap(self.text(titles))

    def answer(self, titles: Titles) -> bool | None:
        return answer_in(self.text(titles))

    def number(self, titles: Titles) -> float | None:
        """A bare number, for a rule to test. Where it is in doubt, `1,234` is whole."""
        if self.is_blank(titles):
            return None
        return self.records.numbers(self.records.index(titles)).read(self.row, is_usual=float.is_integer)

    def stamp(self, titles: Titles) -> Stamp:
        index = self.records.index(titles)
        return self.records.dates(index).read(self.row, index)

    def figure(self, where: Where | None, measure: Measure) -> float | None:
        """In the metric's unit, and possible for it. None for a gap, which a zero is where it cannot be meant."""
        if where is None:
            return None
        if callable(where):
            value = where(self)
            if value and not measure.possible[0] <= value <= measure.possible[1]:
                raise CellError(f"{value:g} {measure.metric.unit} is not a possible value")
            return None if value == 0 and measure.metric.zero_is_gap else value
        cell = where if isinstance(where, FigureIn) else FigureIn(where)
        column = self.records.column(cell, measure)
        return column.read(self.row) if column and self.row[column.index] not in cell.missing else None


def _listed(titles: Titles) -> tuple[str, ...]:
    return (titles,) if isinstance(titles, str) else titles
