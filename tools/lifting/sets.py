"""One set as a field, and the sets that look mistyped."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

import pandas as pd

from health_agent.core.amounts import Amount, optional
from health_agent.findings.lift_sets import load_of, reps_of, set_in_words
from health_agent.language.names import lift_label
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from tools.base import Context, Part

MOST_SUSPECTS_LISTED = 5


class Set(Part):
    date: date
    # Left out for body weight, and negative for help from a machine.
    weight: Amount | None = None
    reps: Amount
    # Epley's formula.
    estimated_max: Amount | None = None

    @property
    def in_words(self) -> Sentence:
        return set_in_words(self.weight, self.reps)

    @property
    def dated(self) -> Sentence:
        return Sentence("{done}, on {day}", "{done}（{day}）", done=self.in_words, day=self.date)


class SuspectSet(Set):
    lift: str


def set_of(row: Any) -> Set:
    return Set(
        date=row.started.date(),
        weight=load_of(row.weight_kg),
        reps=reps_of(row.reps),
        estimated_max=optional(row.estimated_max_kg, "kg", "estimated_max"),
    )


def of_a_lift(lift: str, what: object) -> Sentence:
    """An item of a list of lifts."""
    return Sentence("{lift}: {what}", "{lift}：{what}", lift=lift_label(lift), what=what)


def in_turn(sets: Iterable[Sentence]) -> Sentence:
    first, *rest = sets
    later = [Sentence("then {one}", "然后{one}", one=one) for one in rest]
    fields = {f"s{n}": one for n, one in enumerate([first, *later])}
    return Sentence(*(comma.join(f"{{{name}}}" for name in fields) for comma in (", ", "，")), **fields)


def at_rpe(rpe: Amount | None) -> Sentence:
    return Sentence(" at RPE {rpe}", "（自感用力度{rpe}）", rpe=rpe) if rpe else Sentence("", "")


def suspects_among(context: Context, sets: pd.DataFrame) -> list[SuspectSet]:
    """Those that the person has not yet given their word on."""
    rows = sets[sets["suspect"] & sets["mark"].isna()].drop_duplicates(["started", "lift", "weight_kg", "reps"])
    latest: Any = rows.tail(context.cut(rows, MOST_SUSPECTS_LISTED, "suspect sets")).itertuples()
    return [
        SuspectSet(lift=row.lift, date=row.started.date(), weight=load_of(row.weight_kg), reps=reps_of(row.reps))
        for row in latest
    ]


def suspect_statements(suspects: list[SuspectSet]) -> Iterator[Statement]:
    if not suspects:
        return
    said = Sentence(
        "{these} mistyped, and left out of records and volume until you confirm {them} on the Data page:",
        "以下记录像是输错了，你在数据页确认之前，不计入纪录和容量：",
        these="These sets seem" if len(suspects) > 1 else "This set seems",
        them="them" if len(suspects) > 1 else "it",
    )
    changed = "record new_records best_sets rep_records estimated_max volume reps top_set progress gain"
    changed += " periods best_by_period most_volume"
    yield Statement("suspect_sets", said, supports=changed, items=[of_a_lift(one.lift, one.dated) for one in suspects])
