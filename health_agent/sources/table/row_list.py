"""The rows of a table. There can be a million, so a row is an object only while it is looked at."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Any, Self, overload

import numpy as np
from numpy.typing import NDArray

from health_agent.sources.table.rows import Row


class RowList(Sequence[Row]):
    """A selection from one shares its cells."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self._cells, self._places = list[str](), bytearray()
        # Where each row's cells and place begin, and where the last one's end.
        self._cell_edges, self._place_edges = array("i", [0]), array("i", [0])
        for row in rows:
            self._cells += row.cells
            self._places += row.place.encode()
            self._cell_edges.append(len(self._cells))
            self._place_edges.append(len(self._places))
        self._numbers = np.arange(len(self._cell_edges) - 1, dtype=np.int32)

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self._numbers.data)

    @overload
    def __getitem__(self, which: int) -> Row: ...
    @overload
    def __getitem__(self, which: slice | NDArray[Any]) -> Self: ...
    def __getitem__(self, which: int | slice | NDArray[Any]) -> Row | Self:
        """One row, or those that a slice, a mask or an array of indexes selects."""
        if isinstance(which, int):
            return self._row(self._numbers[which])
        selection = copy(self)
        selection._numbers = self._numbers[which]
        return selection

    def where(self, are_kept: Iterable[object]) -> Self:
        return self[np.fromiter(are_kept, bool, len(self))]

    def cells(self, column: int | None) -> Iterator[str]:
        """Each row's `row[column]`, several times as fast."""
        cells, edges = self._cells, self._cell_edges
        for n in self._numbers.data:
            yield cells[at] if column is not None and (at := edges[n] + column) < edges[n + 1] else ""

    def _row(self, n: int) -> Row:
        place = self._places[self._place_edges[n] : self._place_edges[n + 1]]
        return Row(place.decode(), tuple(self._cells[self._cell_edges[n] : self._cell_edges[n + 1]]))
