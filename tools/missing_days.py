"""The days on which a metric has no record: a part of `summarize_metric`."""

from datetime import date
from typing import Self

import pandas as pd

from health_agent.core.amounts import Amount
from health_agent.core.window import Window
from health_agent.findings.daily import Days, latest_day
from health_agent.language.names import label
from health_agent.language.phrases import during
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from health_agent.stats.streaks import runs
from tools.base import Context, Part
from tools.daily import Streak

MOST_GAPS_LISTED = 20


class MissingDays(Part):
    # From the metric's first record ever to the end of the data. Outside it, nothing was forgotten.
    window: Window
    count: Amount
    gap_count: Amount
    # Unbroken runs, oldest first. The latest ones, if there are many.
    gaps: list[Window]

    @classmethod
    def of(cls, context: Context, days: Days, most: int | None) -> Self | None:
        history = context.history
        if days.rows.empty:
            return None
        # Another maker's reading is a record too, and so is a half-logged day.
        recorded = history.days(days.metric.name).index
        through = max(history.complete_through or date.max, recorded[-1].date())
        window = Window(max(days.window.start, recorded[0].date()), min(days.window.end, latest_day(history), through))
        missing = pd.date_range(window.start, window.end, unit="s").difference(pd.DatetimeIndex(recorded))
        gaps = runs(missing)
        return cls(
            window=window,
            count=days.day_count(len(missing)),
            gap_count=Amount(len(gaps), "count", days.metric.name, "count"),
            gaps=gaps[-(most or MOST_GAPS_LISTED) :],
        )

    def statement(self, metric: str) -> Statement:
        values = {"metric": label(metric), "during": during(self.window), "n": self.count}
        if not self.gaps:
            said = Sentence(
                "Your record of {metric} has no gap {during}.", "{during}，你的{metric}记录没有缺漏。", **values
            )
            return Statement("missing_days", said, verdicts=["complete"])
        is_cut = len(self.gaps) < self.gap_count.value
        said = Sentence(
            "Your record of {metric} is missing {n} {during}{cut}:",
            "{during}，有{n}没有{metric}记录{cut}：",
            cut=Sentence(". The latest are", "，最近的是") if is_cut else "",
            **values,
        )
        items = [Sentence("{gap}", "{gap}", gap=gap) for gap in self.gaps]
        return Statement("missing_days", said, self.count, verdicts=["gaps"], items=items)


def longest_gap_statement(name: str, gap: Streak | None) -> Statement:
    metric = label(name)
    if not gap:
        english, chinese = "Your record of {metric} has no gap.", "你的{metric}记录没有中断过。"
        return Statement("longest_gap", Sentence(english, chinese, metric=metric))
    english, chinese = (
        "Your longest stretch with no record of your {metric} was {length}, {during}.",
        "没有{metric}记录的最长一段是{length}：{during}。",
    )
    said = Sentence(english, chinese, metric=metric, length=gap.length, during=during(gap.window))
    return Statement("longest_gap", said, gap.length)
