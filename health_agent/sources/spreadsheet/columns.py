"""Decide which columns are measurements, and say what becomes of the others."""

import re
from collections import Counter, defaultdict
from collections.abc import Generator

from health_agent.core.catalog import labels
from health_agent.core.records import Rejected, Skipped
from health_agent.core.sheet_columns import ColumnMeaning
from health_agent.core.units import CLOCK
from health_agent.language.quantities import THOUSANDS, parts_of
from health_agent.sources.format import Hints
from health_agent.sources.spreadsheet.column import Column
from health_agent.sources.spreadsheet.doubts import Doubt
from health_agent.sources.spreadsheet.languages import in_english
from health_agent.sources.spreadsheet.legend import Legend
from health_agent.sources.spreadsheet.stretches import figure_in
from health_agent.sources.spreadsheet.titles import known_measure, other_measure
from health_agent.sources.spreadsheet.vocabulary import catalogued, is_bookkeeping, is_derived, new_measure
from health_agent.sources.table import CellError, Table, is_gap, key

_SAYS_NOTHING = ("value", "amount", "qty", "quantity", "数值", "值")
# What a scale's app writes, and a food log does not.
_OF_A_SCALE = re.compile(r"bone|muscle|visceral|lbm|metabolicage|骨量|肌肉|内脏脂肪")
# The share of a body that is water, in percent.
_BODY_WATER = (35, 75)
_AS_BODY_WATER = ColumnMeaning("own", "body_water_percent", ("%",))


def measured_columns(table: Table, legend: Legend, hints: Hints) -> Generator[Rejected | Skipped, None, list[Column]]:
    """One column for each metric, from those that the legend has not settled."""
    rivals: dict[str, list[Column]] = defaultdict(list)
    for index in legend.unsettled():
        if filled := sum(not is_gap(cell) for cell in table.rows.cells(index)):
            legend.settle(index, ColumnMeaning("skip"))
            column = _as_said(table, index, said) if (said := legend.said.get(index)) else _as_titled(table, index)
            if isinstance(column, Column):
                rivals[column.metric.name].append(column)
            elif legend.has_titles or legend.said:
                yield Skipped(f'the column "{table.header[index] or index + 1}", {column}', filled)
            else:
                legend.leave_open(index, "it has no title")

    chosen = []
    for name, columns in rivals.items():
        best, *others = sorted(columns, key=lambda column: (column.index not in legend.said, not column.stated_unit))
        try:
            if best.index not in legend.said:
                _check_meaning(table, best, others, beside=set(rivals))
            best.settle_unit(hints)
        except CellError as error:
            legend.leave_open(best.index, str(error))
            yield Rejected(f'the column "{best.title}" on {table.header.place}', str(error))
        else:
            chosen.append(best)
            yield from (Skipped(f'the column "{other.title}", a second one of {labels(name)[0]}') for other in others)
    return chosen


def doubt_of_title(table: Table, column: Column) -> Doubt | None:
    """A scale's app titles what it says of the body as a food log titles what was eaten."""
    name = column.metric.name
    if name == "water" and not column.stated_unit and _may_be_body_water(table, column.index):
        drunk = ColumnMeaning("metric", name, ("fl_oz_us",))
        return Doubt("", "it could be water drunk, or the body's water in percent", (drunk, _AS_BODY_WATER))
    is_bare = key(in_english(column.title)) in ("calories", "kcal", "protein", "water")
    if is_bare and column.metric.rule == "food" and _is_a_scales(table):
        eaten = ColumnMeaning("metric", name, (column.unit,))
        return Doubt("", "it could be what you took in, or a scale's own estimate", (eaten,))
    return None


def _as_said(table: Table, index: int, said: ColumnMeaning) -> Column | str:
    """Or why it is none."""
    title, unit = table.header[index], next(iter(said.units), None)
    if said.kind == "metric":
        measure, titled = catalogued(said.name), other_measure(title, None)[1]
        titled = known[1] if (known := known_measure(title)) else titled
        column = Column(table, index, measure, unit or (titled if measure.takes(titled) else None))
    elif said.kind == "own":
        measure, titled = other_measure(said.name or title or f"column {index + 1}", unit or _unit_in(table, index))
        column = Column(table, index, measure, unit or titled)
    else:
        return "as you said" if said.kind == "skip" else f"which does not hold {said.words()}"
    return column if column.share_of_figures else "which holds text"


def _as_titled(table: Table, index: int) -> Column | str:
    """Or why it is none."""
    title = table.header[index]
    if known := known_measure(title):
        name, is_bare = known[0].metric.name, not known[1]
        is_percent = is_bare and name in ("water", "fat") and _unit_in(table, index) == "%"
        if name == "water" and is_bare and (is_percent or (_is_a_scales(table) and _may_be_body_water(table, index))):
            known = new_measure(_AS_BODY_WATER.name, "%", "%"), "%"
        elif name == "fat" and is_bare and (is_percent or (_is_a_scales(table) and not _has_carbs(table))):
            known = catalogued("body_fat"), "%"
        column = Column(table, index, *known)
        if column.share_of_figures:
            return column
        # A `Wake time` of plain figures is something of the person's own, such as minutes awake.
        if column.metric.unit != CLOCK:
            return "which holds text"
    if is_derived(title):
        return "which is a plan or a calculation"
    column = Column(table, index, *other_measure(title, _unit_in(table, index)))
    if column.share_of_figures <= 0.5:
        return "which holds text"
    return "which is no measurement" if is_bookkeeping(title) else column


def _unit_in(table: Table, index: int) -> str | None:
    """The unit that the cells state most often."""
    units = Counter[str | None]()
    for cell, count in Counter(table.rows.cells(index)).items():
        units.update({part.unit: count for part in parts_of(cell)[:1]})
    return next((unit for unit, _ in units.most_common() if unit not in (None, THOUSANDS)), None)


def _is_a_scales(table: Table) -> bool:
    return sum(bool(_OF_A_SCALE.search(key(in_english(title)))) for title in table.header.cells) > 1


def _has_carbs(table: Table) -> bool:
    return any(known[0].metric.name == "carbs" for known in map(known_measure, table.header.cells) if known)


def _may_be_body_water(table: Table, index: int) -> bool:
    figures = [figure for row in table.rows if (figure := figure_in(row[index]))]
    is_in_range = 2 * sum(_BODY_WATER[0] <= figure <= _BODY_WATER[1] for figure in figures) > len(figures)
    return is_in_range and not _unit_in(table, index)


def _check_meaning(table: Table, column: Column, rivals: list[Column], beside: set[str]) -> None:
    title = key(column.title)
    if column.metric.name in _SAYS_NOTHING:
        raise CellError("its title does not say what it measures")
    # As under the headings Target and Actual, or two people's names.
    for twin in (rival for rival in rivals if rival.title.lower() == column.title.lower()):
        if any(row[twin.index] != row[column.index] for row in table.rows):
            raise CellError("another column has the same title and other values. Rename one of them")
    is_food_log = bool(beside & {"protein", "carbs", "protein_percent", "carbs_percent"})
    if column.metric.name == "fat" and not column.stated_unit and not is_food_log:
        raise CellError('it could be food or body fat. Title it "Fat (g)" or "Body fat (%)"')
    has_shares = beside & {"protein_percent", "carbs_percent"} and not _is_a_scales(table)
    if column.metric.name == "body_fat" and title == "fat" and has_shares:
        raise CellError('it could be a share of the food or body fat. Title it "Fat share (%)" or "Body fat (%)"')
