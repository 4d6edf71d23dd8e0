"""Lifting week by week or month by month."""

from collections.abc import Iterator
from typing import Self

import pandas as pd

from health_agent.core.amounts import Amount, count, optional
from health_agent.core.window import Window
from health_agent.findings.lift_sets import lifted
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from health_agent.stats.lifts import by_weight, volume_kg
from tools.base import Context, Part
from tools.calendar_periods import PERIODS_LISTED, UNIT_NAMES, CalendarUnit, calendar_periods, period_list
from tools.lifting.sets import Set, set_of


class LiftPeriod(Part):
    window: Window
    set_count: Amount
    volume: Amount | None = None
    # Only for a lift that was asked about.
    heaviest: Set | None = None

    @property
    def figures(self) -> list[Amount]:
        return [one for one in (self.volume, self.set_count) if one]


class LiftPeriods(Part):
    by: CalendarUnit
    is_cut: bool
    # Those that the log covers. The latest ones, if there are many.
    periods: list[LiftPeriod]
    most_volume: LiftPeriod | None

    @classmethod
    def of(
        cls,
        context: Context,
        sets: pd.DataFrame,
        logged: Window,
        by: CalendarUnit,
        most: int | None,
        *,
        is_one_lift: bool,
    ) -> Self:
        def period(window: Window) -> LiftPeriod:
            own = window.of(sets)
            top = by_weight(lifted(own)).head(1).itertuples() if is_one_lift else ()
            return LiftPeriod(
                window=window,
                set_count=count(len(own), "sets", "sets"),
                volume=optional(volume_kg(own).sum() or None, "kg", "volume", "total"),
                heaviest=next(map(set_of, top), None),
            )

        every = list(map(period, calendar_periods(logged, by)))
        biggest = max(reversed(every), key=lambda one: one.volume.value if one.volume else 0)
        listed = every[-context.cut(every, most or PERIODS_LISTED, f"{by}s") :]
        return cls(
            by=by, is_cut=len(listed) < len(every), periods=listed, most_volume=biggest if biggest.volume else None
        )

    def statements(self, what: Sentence) -> Iterator[Statement]:
        volume = Sentence("volume in {what}", "{what}容量", what=what)
        yield period_list("periods", volume, self.by, [(one.window, one.figures) for one in self.periods], self.is_cut)
        if best := [(one.window, one.heaviest.in_words) for one in self.periods if one.heaviest]:
            yield period_list(
                "best_by_period",
                Sentence("best set of {what}", "{what}最好的一组", what=what),
                self.by,
                best,
                self.is_cut,
            )
        if most := self.most_volume:
            said = Sentence(
                "Your {unit} with the most {volume} was {period}: {figures}.",
                "{volume}最大的{unit}是{period}：{figures}。",
                unit=UNIT_NAMES[self.by],
                volume=volume,
                period=most.window,
                figures=most.figures,
            )
            yield Statement("most_volume", said, most.volume)
