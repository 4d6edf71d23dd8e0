"""One table's columns: what the person has said of them, and what each comes to mean."""

from dataclasses import replace
from itertools import islice

from health_agent.core.sheet_columns import ColumnKind, ColumnMeaning, SheetColumn
from health_agent.sources.format import Hints
from health_agent.sources.table import Table, is_gap

EXAMPLES, LONGEST_EXAMPLE = 3, 24


class Legend:
    def __init__(self, table: Table, hints: Hints) -> None:
        titles = table.header.cells
        self._table, self._sheet = table, tuple(title.casefold() for title in titles)
        self.titles = [
            title if title and self._sheet.count(title.casefold()) == 1 else f"column {n}"
            for n, title in enumerate(titles, 1)
        ]
        self.has_titles = any(titles)
        earlier = hints.remembered(self._sheet)
        self._now = {n: meaning for n, title in enumerate(self.titles) if (meaning := hints.meaning_of(title))}
        said = {n: earlier[title.casefold()] for n, title in enumerate(self.titles) if title.casefold() in earlier}
        self.said = {n: meaning for n, meaning in (said | self._now).items() if meaning.kind != "auto"}
        self._meanings: dict[int, ColumnMeaning | None] = {}
        self._suggestions: dict[int, tuple[ColumnMeaning, ...]] = {}
        # Why each open column is so.
        self.doubts: dict[int, str] = {}

    def column_for(self, kind: ColumnKind, found: int | None) -> int | None:
        """The column that the person said is of this kind. Else the one that was found, unless they said otherwise."""
        said = [n for n, meaning in self.said.items() if meaning.kind == kind]
        index = max(said, key=self._now.__contains__, default=None if found in self.said else found)
        if index is not None:
            self.settle(index, ColumnMeaning(kind))
        return index

    def unsettled(self) -> list[int]:
        return [n for n in range(len(self.titles)) if n not in self._meanings]

    def settle(self, index: int, meaning: ColumnMeaning) -> None:
        self._meanings[index] = meaning

    def leave_open(self, index: int, why: str, *suggestions: ColumnMeaning) -> None:
        self._meanings[index], self._suggestions[index], self.doubts[index] = None, suggestions, why

    def overrules(self, index: int, doubt: str) -> bool:
        """Whether the person's word stands against a doubt. What they said of an earlier sheet must have met it."""
        if not (said := self.said.get(index)):
            return False
        if said.is_sure and index in self._now:
            self.said[index] = said = replace(said, despite=(*said.despite, doubt))
        return doubt in said.despite

    def columns(self) -> list[SheetColumn]:
        """Those that have a title or a cell."""
        columns = [self._column(index) for index in range(len(self.titles))]
        return [one for one, title in zip(columns, self._sheet, strict=True) if title or one.examples]

    def _column(self, index: int) -> SheetColumn:
        cells = (cell[:LONGEST_EXAMPLE] for cell in self._table.rows.cells(index) if not is_gap(cell))
        said = self.said.get(index)
        meaning = self._meanings.get(index, said or ColumnMeaning("skip"))
        column = SheetColumn(self.titles[index], meaning, self._sheet, tuple(islice(cells, EXAMPLES)))
        if not meaning:
            return replace(column, suggestions=self._suggestions[index])
        if said and said.kind == meaning.kind:
            # A unit that the cells showed is not the person's word, and the next sheet's may show another.
            return replace(
                column, meaning=replace(said, name=meaning.name), said="now" if index in self._now else "before"
            )
        return column
