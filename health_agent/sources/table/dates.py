"""The dates of a column. Neither their language nor whether day or month comes first is guessed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

from health_agent.core.errors import MissingHintError, UnreadableFileError
from health_agent.core.records import DAY_SECONDS
from health_agent.language.dates import (
    EITHER_ORDER,
    english_dates,
    match_date,
    month_number,
    split_clock,
    time_of,
    utc_offset_of,
)
from health_agent.sources.table.rows import CellError, Row

if TYPE_CHECKING:
    from health_agent.sources.table.tables import Table

# Any other year is a slip of the finger.
YEARS = range(1970, 2100)
# For a date with no time: as far from the days on either side as can be.
NOON = time(12)

# Wednesday, September 30th, 2026 at 11:59:59.000 PM GMT+05:30, and some to spare.
_LONGEST = 80
_EPOCH = date(1970, 1, 1)
_EXCEL_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
_IN_FIGURES = re.compile(r"[-+/.: \dTZ]*")
_SERIAL = re.compile(r"[3-6]\d{4}([.,]\d+)?")


def wall_seconds(day: date, clock: time | None) -> int:
    """Seconds since 1970 on the writer's own clock."""
    clock = clock or NOON
    return (day - _EPOCH).days * DAY_SECONDS + clock.hour * 3600 + clock.minute * 60 + clock.second


def day_at(wall: int) -> date:
    return date.fromordinal(_EPOCH.toordinal() + wall // DAY_SECONDS)


@dataclass(frozen=True, slots=True)
class Stamp:
    day: date
    clock: time | None = None
    utc_offset: timedelta = timedelta()

    @property
    def wall_seconds(self) -> int:
        return wall_seconds(self.day, self.clock)

    @property
    def utc_seconds(self) -> int:
        return self.wall_seconds - int(self.utc_offset.total_seconds())


def stamp_at(wall: int) -> Stamp:
    shown = datetime.fromtimestamp(wall, UTC)
    return Stamp(shown.date(), shown.time())


class _Translator:
    """Puts dates into English. Where two languages read one differently, the other dates show which is meant."""

    def __init__(self, cells: Callable[[], Iterator[str]]) -> None:
        self._cells = cells

    def meanings(self, cell: str) -> set[str]:
        if not (by_language := _as_foreign(cell)):
            return {cell}
        if len(meanings := set(by_language.values())) == 1:
            return meanings
        rivals = set(by_language)
        shown = rivals.intersection(*(languages for languages in self._languages if languages & rivals))
        return {by_language[language] for language in shown} or meanings

    def in_english(self, cell: str) -> str:
        if len(meanings := self.meanings(cell)) == 1:
            return meanings.pop()
        languages = {date: language for language, date in _as_foreign(cell).items() if date in meanings}
        either = " or ".join(f"{date.title()} in {language}" for date, language in languages.items())
        raise CellError(f'"{cell}" could be {either}, and the other dates do not show which. Write it in figures')

    @cached_property
    def _languages(self) -> set[frozenset[str]]:
        """For each date, the languages in which it is one."""
        return {frozenset(english_dates(cell)) for cell in self._cells() if len(cell) <= _LONGEST}


class DateReader:
    """Reads the dates of some columns. They show their order by any day past the 12th; else the hint must."""

    def __init__(self, table: "Table", columns: list[int | None], hint: str | None) -> None:
        def cells() -> Iterator[str]:
            return (cell for column in columns for cell, _ in groupby(table.rows.cells(column)))

        self._hint, self._translator = hint, _Translator(cells)
        self._last: tuple[str, Stamp] | None = None
        # What is in doubt is a month's name or an hour, and so proves no order.
        days = dict.fromkeys(split_clock(min(self._translator.meanings(cell)))[0] for cell in cells())
        found = list(filter(None, map(EITHER_ORDER.fullmatch, days)))
        # By separator, since 13.06.2026 says nothing about a 06/07/2026 that came from elsewhere.
        self._proven = {(d["mark"], order) for d in found if (order := _own_order(d))}
        _refuse_year_first([d for d in found if len(d["year"] or "") == 2])

    def read(self, row: Row, column: int | None) -> Stamp:
        # The rows of a day or a workout stand together.
        if not self._last or self._last[0] != row[column]:
            self._last = row[column], self._stamp(row[column], row)
        return self._last[1]

    def _stamp(self, cell: str, row: Row) -> Stamp:
        text, clock = split_clock(self._translator.in_english(cell))
        if _SERIAL.fullmatch(text):
            moment = _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * DAY_SECONDS))
            return Stamp(moment.date(), moment.time() if moment.time() != time() else None)
        if not (found := match_date(text)):
            raise CellError(f'"{cell}" is not a date' if cell else "it has no date")
        if not found["year"]:
            raise CellError(f'the date "{cell}" has no year')
        day, month = self._day_and_month(found, row) if found.re is EITHER_ORDER else found.group("day", "month")
        year = int(found["year"])
        if len(found["year"]) == 2:
            year += 2000 if year < 70 else 1900
        try:
            on = date(year, month_number(month), int(day))
            stamp = Stamp(on, time_of(clock), utc_offset_of(clock)) if clock else Stamp(on)
        except ValueError:
            raise CellError(f'the date "{cell}" does not exist') from None
        if year not in YEARS:
            raise CellError(f'the year of "{cell}" cannot be right')
        return stamp

    def _day_and_month(self, found: re.Match[str], row: Row) -> tuple[str, str]:
        first, second = found["first"], found["second"]
        proven = [order for mark, order in self._proven if mark == found["mark"]]
        order = proven[0] if len(proven) == 1 else _own_order(found) or self._hint
        if not order and int(first) != int(second) and 0 < int(first) <= 12 and 0 < int(second) <= 12:
            problem = f'the date "{found[0]}" on {row.place} could have the day or the month first.'
            raise MissingHintError("date_order", ("dmy", "mdy"), problem)
        return (first, second) if order == "dmy" else (second, first)


def is_date(cell: str) -> bool:
    """Whether a cell has the shape of a date."""
    if len(cell) > _LONGEST:
        return False
    text = split_clock(cell)[0]
    if (found := match_date(text)) and found.re is EITHER_ORDER and not found["year"]:
        return found["mark"] in "/-"  # 6/13 is a date that lacks its year, but 81.4 is a weight.
    return bool(found or _SERIAL.fullmatch(text) or english_dates(cell))


def is_date_and_time(cell: str) -> bool:
    if serial := _SERIAL.fullmatch(cell):
        return serial[1] is not None
    return is_date(cell) and (":" in cell or split_clock(cell)[1] is not None)


@lru_cache(maxsize=4096)
def _as_foreign(cell: str) -> dict[str, str]:
    is_plain = len(cell) > _LONGEST or _IN_FIGURES.fullmatch(cell) or match_date(split_clock(cell)[0])
    return {} if is_plain else english_dates(cell)


def _own_order(found: re.Match[str]) -> str | None:
    first, second = int(found["first"]), int(found["second"])
    if not found["year"]:
        return None
    return "dmy" if 0 < second <= 12 < first <= 31 else "mdy" if 0 < first <= 12 < second <= 31 else None


def _refuse_year_first(dates: list[re.Match[str]]) -> None:
    """26/06/13, 26/06/14, 26/06/15 would pass for one day in each of three years."""
    if len({d.group("first", "second") for d in dates}) < len({d["year"] for d in dates}) or (
        len({d["first"] for d in dates}) * 3 < len({d["year"] for d in dates}) > 20
    ):
        raise UnreadableFileError(f'the date "{dates[0][0]}" may begin with its year. Write years with four digits.')
