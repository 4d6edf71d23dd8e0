"""The mean of the last few days, at both ends of a window: a part of `get_metric_series`."""

from math import ceil
from typing import Self

import pandas as pd

from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import Days, days_of
from health_agent.language.names import label
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import Statement
from tools.base import Part

# Fewer of its days than this, and an average would be that of a day or two.
LEAST_SHARE_OF_DAYS = 0.4


class TrailingMean(Part):
    window: Window
    mean: Amount
    days_counted: Amount

    @property
    def in_words(self) -> Sentence:
        english, chinese = "{mean} ({window}, {days_counted} counted)", "{mean}（{window}，计入{days_counted}）"
        return Sentence(english, chinese, **vars(self))


class MovingAverage(Part):
    """Each ends on a day of the window that counts. The first reaches back before the window."""

    first: TrailingMean
    latest: TrailingMean

    @classmethod
    def of(cls, history: History, days: Days, length: int) -> Self | None:
        if days.counted.empty:
            return None
        reach = Window(Window.ending(days.window.start, length).start, days.window.end)
        trailing = days_of(history, days.metric.name, reach, days.maker).counted.rolling(f"{length}D")
        means = days.window.of(pd.DataFrame({"mean": trailing.mean(), "days": trailing.count()}))
        means = means[means["days"] >= ceil(length * LEAST_SHARE_OF_DAYS)]

        def at(position: int) -> TrailingMean:
            mean, counted = means.iloc[position]
            window = Window.ending(means.index[position].date(), length)
            return TrailingMean(window=window, mean=days.amount(mean, "mean"), days_counted=days.day_count(counted))

        return cls(first=at(0), latest=at(-1)) if len(means) else None


def moving_average_statement(moving: MovingAverage | None, metric: str, length: int) -> Statement:
    values = {"metric": label(metric), "n": length}
    if not moving:
        english = "Too few days have a record of your {metric} for a {n}-day average."
        return Statement("moving_average", Sentence(english, "{metric}的记录太少，算不出{n}天移动平均。", **values))
    english, chinese = (
        "Your latest {n}-day average of {metric} is {latest}.",
        "你的{metric}最新的{n}天移动平均是{latest}。",
    )
    said = Sentence(english, chinese, latest=moving.latest.in_words, **values)
    if moving.first != moving.latest:
        said = together(said, Sentence("It began at {first}.", "起初是{first}。", first=moving.first.in_words))
    return Statement("moving_average", said, moving.latest.mean)
