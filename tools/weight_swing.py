"""What can be said of weight over days too few for a rate: a part of `get_weight_trend`."""

from datetime import timedelta
from typing import Self

from health_agent.core.amounts import Interval
from health_agent.core.history import History
from health_agent.findings.evidence import Reach
from health_agent.findings.weight import WeightTrend, usual_window, weight_trend
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from tools.base import Part
from tools.daily import Reading, readings

# Over longer than this, it is weigh-ins that are lacking and not days.
LONGEST_SWING_DAYS = 14


class WeightSwing(Part):
    # As it stood on the eve of the window, from the weigh-ins up to then.
    trend_before: Interval
    first_weigh_in: Reading
    # Null where the window has only one.
    last_weigh_in: Reading | None

    @classmethod
    def of(cls, history: History, trend: WeightTrend) -> Self | None:
        """None where there is a rate, or the weeks before have too few weigh-ins or none that is recent."""
        days = trend.weigh_ins
        if trend.rate or days.window.days > LONGEST_SWING_DAYS or days.counted.empty:
            return None
        before = weight_trend(history, usual_window(history, days.window.start - timedelta(days=1)))
        if not before.weight or before.weigh_ins.ruling.reach < Reach.GRADE:
            return None
        first, *later = readings(days, days.rows[~days.is_left_out])
        return cls(trend_before=before.weight, first_weigh_in=first, last_weigh_in=later[-1] if later else None)

    def statement(self, trend: WeightTrend) -> Statement:
        """It has no figure that answers, since no difference here is a change of weight."""
        first, last = self.first_weigh_in, self.last_weigh_in
        values = {"first": first.value, "first_day": first.date, "before": self.trend_before}
        if last:
            said = Sentence(
                "No real change can be told yet: over so few days, a swing on the scale is mostly water. "
                "The scale read {first} on {first_day} and {last} on {last_day}. "
                "Your trend weight stood at {before} before those days, and at {after} after them.",
                "还看不出真正的变化：短短几天里，秤上的起伏主要是水分。"
                "{first_day}称得{first}，{last_day}称得{last}。趋势体重在这几天之前是{before}，之后是{after}。",
                last=last.value,
                last_day=last.date,
                after=trend.weight,
                **values,
            )
        else:
            said = Sentence(
                "One weigh-in cannot show a change, as a swing on the scale is mostly water. "
                "The scale read {first} on {first_day}, and your trend weight stood at {before} before.",
                "一次称重看不出变化，因为秤上的起伏主要是水分。{first_day}称得{first}，此前的趋势体重是{before}。",
                **values,
            )
        return trend.stating("change rate percent milestone", said)
