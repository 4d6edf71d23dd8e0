"""MacroFactor's workbooks, or any one of their sheets saved as CSV.

Calories & Macros   Date,Calories (kcal),Fat (g),Carbs (g),Protein (g)
Scale Weight        Date,Weight (kg),Fat Percent
Quick Export        Date,Expenditure,Trend Weight (lbs),Weight (lbs),Calories (kcal),…,Target Calories (kcal),…,Steps,…
Fasting             Date
Food Log            Date,Time,Food Name,Serving Size,Serving Qty,Serving Weight (g),Calories (kcal),…
"""

from collections.abc import Sequence
from dataclasses import replace

from health_agent.core.records import Feed, Rejected, tag_rows
from health_agent.sources.diaries.columns import Columns, dated_rows
from health_agent.sources.diaries.measures import BODY, NUTRIENTS, VITAMINS_AND_MINERALS
from health_agent.sources.diaries.sheets import Sheet, SheetContents, diary, having, only, skipped
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.vocabulary import catalogued
from health_agent.sources.table import CellError, IsHeader, Row, Table, answer_in, key, sheet_name

# sql/views/days.sql counts this tag as a day of eating nothing, if it comes from this app.
FAST_TAG = "fasting"

_FAST_TITLES = ("fast", "fasted", "fasting", "isfasting", "fastingday")
_FOOD = NUTRIENTS | VITAMINS_AND_MINERALS
_MACROS = ("Date", "Calories (kcal)", "Fat (g)", "Carbs (g)", "Protein (g)")
_has_targets = having("Date", "Expenditure", "Target Calories", "Target Protein", "Target Fat", "Target Carbs")


def _is_quick_export(header: Row, below: Sequence[Row]) -> bool:
    return _has_targets(header, below) or _on_sheet("Quick Export")(header, below)


def _is_macros(header: Row, below: Sequence[Row]) -> bool:
    """Anyone's own sheet may have these columns. It is MacroFactor's by its name, or by their very order."""
    in_order = [key(title) for title in header.cells if title] == list(map(key, _MACROS))
    return in_order or (sheet_name(header) == "Calories & Macros" and having("Date", "Calories")(header, below))


def _is_steps(header: Row, below: Sequence[Row]) -> bool:
    return only("Date", "Steps")(header, below) or _is_quick_export(header, below)


def _on_sheet(name: str) -> IsHeader:
    return lambda header, below: sheet_name(header) == name and having("Date")(header, below)


def _read_fasts(table: Table, hints: Hints) -> SheetContents:
    """A fast is a day that is listed, or that has a yes where there is a second column."""
    date_column, fasts = table.column("Date"), {}
    answers = next((n for n, title in enumerate(table.header.cells) if title and n != date_column), None)
    for row, day in (yield from dated_rows(table, hints)):
        try:
            is_fast = answers is None or bool(answer_in(row[answers]))
            if is_fast and answers is not None and key(title := table.header[answers]) not in _FAST_TITLES:
                raise CellError(f'a yes under "{title}" may not mean a whole day without food')
            fasts[day] = is_fast
        except CellError as error:
            yield Rejected(row.place, str(error))
    yield tag_rows(FAST_TAG, _OWN.name, fasts)


_SHEETS = (
    Sheet(having("Date", "Food Name", "Serving Size", "Serving Qty"), Columns(_FOOD, itemised=True)),
    Sheet(_is_quick_export, Columns(_FOOD | BODY, other_feeds_read=("Steps",))),
    Sheet(_is_macros, Columns(_FOOD)),
    # Cronometer has the same title, but spells its unit µg.
    Sheet(having("Date", "B12, Cobalamin (mcg)"), Columns(_FOOD)),
    Sheet(only("Date", "Weight", "Fat Percent"), Columns(BODY)),
    Sheet(having("Date", "Visual Body Fat Assessment"), Columns(BODY)),
    Sheet(only("Date", "Trend Weight"), skipped("MacroFactor's own weight trend, which is no measurement")),
    Sheet(only("Date", "Expenditure"), skipped("MacroFactor's own expenditure, which is no measurement")),
    Sheet(_on_sheet("Partial Logging"), skipped("marks of partly logged days, which you can set on the Data page")),
)
# These two could be in anyone's workbook, so they count only beside one of those above, or by the file's name.
_FASTS = Sheet(_on_sheet("Fasting"), _read_fasts)
_STEPS = Sheet(_is_steps, Columns({"Steps": catalogued("steps")}, other_feeds_read=None))

_OWN = Feed("MacroFactor", is_snapshot=False, priority=22)
_COPIED = Feed("MacroFactor (steps)", is_snapshot=False, priority=44)
_recognises = diary(_OWN, *_SHEETS).recognises
_steps = diary(_COPIED, _STEPS, other_feeds_read=None)

FORMATS = (
    replace(diary(_OWN, *_SHEETS, _FASTS, other_feeds_read=("Steps", "Workout Log")), recognises=_recognises),
    replace(_steps, recognises=lambda head: _recognises(head) and _steps.recognises(head)),
    replace(
        _steps, recognises=lambda head: not _recognises(head) and _steps.recognises(head), file_name="macrofactor*"
    ),
)
