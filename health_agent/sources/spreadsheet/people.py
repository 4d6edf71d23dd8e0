"""Sheets that several people share. Their rows are never added up."""

from collections import defaultdict
from collections.abc import Generator
from datetime import date
from statistics import median

import numpy as np

from health_agent.core.records import Rejected, Skipped
from health_agent.sources.faults import which_person
from health_agent.sources.spreadsheet.legend import Legend
from health_agent.sources.spreadsheet.stretches import figure_in
from health_agent.sources.spreadsheet.titles import column_titled, known_measure
from health_agent.sources.table import DatedRows, Table, is_gap

# A column with more names than this holds foods or notes.
MOST_PEOPLE = 12
# One body's weight moves by less within a day, and no one food has as many calories day after day.
TWO_BODIES, A_DAYS_KCAL = 1.08, 1_000

_OF_PEOPLE = ("Person", "Who", "User", "User name", "Member", "Profile", "Athlete", "Client", "Patient", "姓名", "用户")


def own_rows(
    table: Table, dated: DatedRows, legend: Legend, person: str | None
) -> Generator[Rejected | Skipped, None, DatedRows]:
    """The rows of this person. Raises MissingHintError if there are several people, and this is none of them."""
    if (column := legend.column_for("person", _person_column(table, dated, legend))) is None:
        return dated
    people = {name.casefold(): name for name in sorted(set(dated.rows.cells(column))) if not is_gap(name)}
    if not (people and (person or len(people) > 1)):
        return dated
    if not person or person.casefold() not in people:
        raise which_person(list(people.values()), person, "rows")
    if len(people) == 1:
        return dated
    is_own = np.fromiter((name.casefold() == person.casefold() for name in dated.rows.cells(column)), bool)
    for row in dated.rows[~is_own]:
        if is_gap(row[column]):
            yield Rejected(row.place, "it does not say whose it is")
        else:
            yield Skipped("other people's rows")
    return dated[is_own]


def _person_column(table: Table, dated: DatedRows, legend: Legend) -> int | None:
    """A title such as `Person` tells. `Name` may be a food's, so there and elsewhere the figures must."""
    if (titled := column_titled(table, *_OF_PEOPLE)) is not None:
        return titled
    known = {n: found[0].metric for n, title in enumerate(table.header.cells) if (found := known_measure(title))}
    where = {metric.name: n for n, metric in known.items()}
    for column in set(legend.unsettled()) - set(known):
        names = set(map(str.casefold, dated.rows.cells(column))) - {""}
        if not 1 < len(names) <= MOST_PEOPLE:
            continue
        is_name = column == column_titled(table, "Name", "First name", "名字")
        if not is_name and any(figure_in(name) for name in names):
            continue
        if "weight" in where and _weigh_apart(_by_day_and_name(dated, column, where["weight"], largest=False)):
            return column
        if is_name and "intake" in where:
            days = _by_day_and_name(dated, column, where["intake"], largest=True).values()
            if days and median(sum(meals) for day in days for meals in day.values()) >= A_DAYS_KCAL:
                return column
        elif is_name and any(not metric.adds_up or metric.name in ("steps", "sleep") for metric in known.values()):
            return column
    return None


def _by_day_and_name(dated: DatedRows, names: int, figures: int, largest: bool) -> dict[date, dict[str, list[float]]]:
    found: dict[date, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, day in dated:
        if row[names] and (figure := figure_in(row[figures], largest=largest)):
            found[day][row[names].casefold()].append(figure)
    return found


def _weigh_apart(days: dict[date, dict[str, list[float]]]) -> bool:
    shared = [[weights[0] for weights in day.values()] for day in days.values() if len(day) > 1]
    return 2 * sum(max(weights) > TWO_BODIES * min(weights) for weights in shared) > len(shared)
