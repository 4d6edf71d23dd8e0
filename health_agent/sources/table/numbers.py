"""The numbers of a column. Which decimal mark they use is never guessed."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from health_agent.core.errors import UnreadableFileError
from health_agent.language.numerals import NUMBER, readings
from health_agent.sources.table.rows import CellError, Row

if TYPE_CHECKING:
    from health_agent.sources.table.tables import Table


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """The decimal marks that some cell proves."""
    numbers = (re.fullmatch(rf"({NUMBER})[^0-9]{{0,8}}", cell) for cell in set(cells))
    return {mark for number in numbers if number and len(found := readings(number[1])) == 1 for mark in found}


class NumberReader:
    """Reads the numbers of one column."""

    def __init__(self, table: "Table", column: int | None) -> None:
        self._table, self._column = table, column

    @cached_property
    def _marks(self) -> set[str]:
        return decimal_marks(self._table.rows.cells(self._column))

    def read(self, row: Row, text: str | None = None, is_usual: Callable[[float], bool] = lambda _: True) -> float:
        """The number in the row's cell, or in the `text` that is a part of it."""
        text = row[self._column] if text is None else text
        values = readings(text)
        if not values:
            raise CellError(f'"{row[self._column]}" is not a number')
        if len(set(values.values())) == 1:
            return next(iter(values.values()))
        for marks in (
            self._marks,
            # Nobody walks 8.512 steps or weighs 81,250 kg.
            {mark for mark, value in values.items() if is_usual(value)},
            self._table.decimal_marks,
            {"."} if self._table.separator == "," and "." in text else set(),
        ):
            if len(marks) == 1:
                return values[next(iter(marks))]
        small, large = sorted(values.values(), key=abs)
        raise UnreadableFileError(
            f'"{text}" on {row.place} could be {large:.0f} or about {small:.1f}, and no other number shows which '
            "decimal mark the file uses. Save it without thousands separators, or with two decimals."
        )
