"""A total or a change of weight, set against a figure that the person names."""

from dataclasses import replace
from datetime import date
from typing import Self

import pandas as pd

from health_agent.core.amounts import Amount, Interval
from health_agent.language.phrases import likely
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from tools.base import Context, Part


class Milestone(Part):
    asked: Amount
    total: Amount
    # One of these two is null.
    reached_on: date | None
    short_by: Amount | None

    @classmethod
    def of(cls, context: Context, given: float, values: "pd.Series[float]", total: Amount) -> Self:
        """`values` add up to `total`, and `given` is in the person's units."""
        asked = replace(total, value=context.display.stored(given, total.unit), statistic="given")
        reached = values.index[values.fillna(0).cumsum().round(6) >= round(asked.value, 6)]
        return cls(
            asked=asked,
            total=total,
            reached_on=reached[0].date() if len(reached) else None,
            short_by=None if len(reached) else replace(total, value=asked.value - total.value, statistic="change"),
        )

    def statement(self, what: Sentence) -> Statement:
        english = "You reached {asked} on {reached_on}, and your {what} came to {total} in all."
        chinese = "你在{reached_on}达到了{asked}，{what}总共{total}。"
        if self.short_by:
            english = "You are {short_by:size} short of {asked}: your {what} came to {total} in all."
            chinese = "离{asked}还差{short_by:size}：你的{what}总共{total}。"
        said = Sentence(english, chinese, what=what, **vars(self))
        return Statement("milestone", said, self.total, verdicts=["short" if self.short_by else "met"])


def weight_milestone_statement(asked: Amount, change: Interval) -> Statement:
    """The verdict is `unclear` while the figure lies within the trend's interval."""

    def moved(amount: Amount) -> Sentence:
        return Sentence("lost", "减了") if amount.value < 0 else Sentence("gained", "重了")

    if change.low <= asked.value <= change.high:
        verdict, english, chinese = (
            "unclear",
            "It is too close to tell whether you have {way} {asked:size}",
            "还说不准是否{way}{asked:size}",
        )
    elif (change.value < asked.value) == (asked.value < 0):
        verdict, english, chinese = "met", "You have {way} more than {asked:size}", "你已经{way}不止{asked:size}"
    else:
        verdict, english, chinese = "short", "You have not {way} {asked:size}", "你还没有{not_yet}{asked:size}"
    found = Sentence("your trend shows no clear change", "趋势体重没有明显变化")
    if change.excludes_zero:
        values = {"moved": moved(change), "change": change, "likely": likely(change)}
        found = Sentence(
            "by your trend, you {moved} about {change:size}{likely}",
            "按趋势，你{moved}约{change:size}{likely}",
            **values,
        )
    said = Sentence(
        english + ": {found}.",
        chinese + "：{found}。",
        way=moved(asked),
        not_yet="减掉" if asked.value < 0 else "增重",
        asked=asked,
        found=found,
    )
    return Statement("milestone", said, change, verdicts=[verdict])
