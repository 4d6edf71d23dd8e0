"""Lose It's zip of tables. Deleted rows are exported too, and weights have no unit."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import chain

from health_agent.core.records import Device, Feed, Rejected
from health_agent.sources.diaries.columns import Columns
from health_agent.sources.diaries.entries import DiaryEntry, samples_of
from health_agent.sources.diaries.measures import NUTRIENTS
from health_agent.sources.format import Hints
from health_agent.sources.table import key
from health_agent.sources.wearables.reading import (
    Archive,
    Contents,
    DayTable,
    FigureIn,
    FilePart,
    Maker,
    TitledRow,
    TitledRows,
    day_in,
    tables,
    titled,
    unused,
)

_NAME = "Lose It"
_DAY = day_in("Date")


def _is_kept(row: TitledRow) -> bool:
    """Anything but a plain no is a deletion: the app writes 1, 4 and true."""
    return row.is_blank("Deleted") or row.text("Deleted").lower() in ("0", "0.0", "false", "falsch", "faux", "falso")


def _month_first(archive: Archive) -> Hints:
    """As the app writes dates. A file that was saved another way shows it by a day past the 12th."""
    return replace(archive.hints, date_order=archive.hints.date_order or "mdy")


_ENTRY = ("Date", "Name", "Quantity", "Units", "Calories")
_FOODS = tables(
    titled(*_ENTRY, ("Meal", "Protein (g)"), ("Icon", "Deleted")),
    mended=lambda table: table.titled("Food Name" if key(t) == "name" else t for t in table.header.cells),
)
_TOTALS = tables(titled("Date", "Food cals", "Budget cals"))
_FOOD_COLUMNS = {
    _FOODS: Columns(NUTRIENTS, itemised=True, other_feeds_read=None),
    _TOTALS: Columns({"Food cals": NUTRIENTS["Calories"]}, other_feeds_read=None),
}
# Steps, body fat and each other goal have a table of this one shape.
_GOAL = titled("Date", "Value", "Secondary Value")
_STEPS = replace(
    tables(_GOAL, DayTable(_DAY, {"steps": "Value"}, only=lambda day: day.number("Value"))), file_name="steps*"
)
_PARTS = (
    *_FOOD_COLUMNS,
    tables(titled("Date", "Weight", "Last Updated", "Deleted"), DayTable(_DAY, {"weight": "Weight"}, only=_is_kept)),
    replace(tables(_GOAL, DayTable(_DAY, {"body_fat": FigureIn("Value", "%")})), file_name="body?fat*"),
    # The other feed reads these.
    replace(_STEPS, readers=(), tells_the_maker=False),
    tables(_GOAL, unused("goals other than those in steps.csv and body-fat.csv")),
    tables(titled(*_ENTRY, "Deleted"), unused("exercises and calorie bonuses, which have no time of day")),
    replace(tables(titled("Date", "Name", "Value"), unused("marks on days")), file_name="daily?values*"),
)


def _is_eaten(row: TitledRow) -> bool:
    return _is_kept(row) and key(row.text(("Meal", "Type"))) != "exercise"


def _food_in(records: TitledRows, columns: Columns) -> Iterator[DiaryEntry | Rejected]:
    eaten = replace(records.table, rows=records.table.rows.where(map(_is_eaten, records)))
    for found in chain(eaten.rejected, columns(eaten, records.archive.hints)):
        if isinstance(found, DiaryEntry):
            yield found._replace(place=records.place(found.place))
        elif isinstance(found, Rejected):
            yield replace(found, place=records.place(found.place))


def _food(archive: Archive, part: FilePart) -> Iterator[DiaryEntry | Rejected]:
    """A day that two copies of a file hold is taken from the first."""
    first_to_tell: dict[date, TitledRows] = {}
    for records in archive.tables(part):
        for found in _food_in(records, _FOOD_COLUMNS[part]):
            if isinstance(found, Rejected) or first_to_tell.setdefault(found.stamp.day, records) is records:
                yield found


def _diary(archive: Archive) -> Contents:
    archive.hints = _month_first(archive)
    yield from samples_of((found for part in _FOOD_COLUMNS for found in _food(archive, part)), _NAME)
    yield from archive.read(*_PARTS)


def _steps(archive: Archive) -> Contents:
    archive.hints = _month_first(archive)
    return archive.read(_STEPS)


MAKERS = (
    Maker(Feed(_NAME, is_snapshot=False, priority=29), _PARTS, Device.APP, read=_diary),
    # They are copied from a phone or a watch, whose own account comes first.
    Maker(Feed(f"{_NAME} (steps)", is_snapshot=False, priority=49), (_STEPS,), Device.APP, read=_steps),
)
