"""How the trend weight moved in each month: what `get_weight_trend` adds for `by_month`."""

from collections.abc import Iterator

from health_agent.core.amounts import Interval, interval
from health_agent.core.window import Window
from health_agent.findings.evidence import Reach
from health_agent.findings.weight import WeightTrend
from health_agent.language.phrases import during, likely
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement
from tools.base import Context, Part
from tools.calendar_periods import calendar_periods

MOST_MONTHS_LISTED = 24
MOST_MONTHS_SAID = 14


class WeightMonth(Part):
    window: Window
    change: Interval

    @property
    def as_item(self) -> Sentence:
        way = Sentence("down", "减") if self.change.value < 0 else Sentence("up", "增")
        moved = Sentence("{way} {change:size}", "{way}{change:size}", way=way, change=self.change)
        said = moved if self.change.excludes_zero else Sentence("no clear change", "没有明显变化")
        return Sentence("{window}: {said}", "{window}：{said}", window=self.window, said=said)


def weight_months(context: Context, trend: WeightTrend) -> list[WeightMonth]:
    """Those with enough weigh-ins of their own for a rate."""
    months = []
    for window in calendar_periods(trend.span, "month"):
        if trend.model and context.days("weight", window).ruling.reach >= Reach.ESTIMATE:
            change = trend.model.rate_per_week(window).scaled(window.days / 7)
            months.append(WeightMonth(window=window, change=interval(change, "kg", "weight", "change")))
    return months[-context.cut(months, MOST_MONTHS_LISTED, "months") :]


def month_statements(months: list[WeightMonth]) -> Iterator[Statement]:
    if not months:
        english, chinese = "No month has enough weigh-ins to show a change.", "没有哪个月的称重次数足以看出变化。"
        yield Statement("most_lost most_gained months", Sentence(english, chinese))
        return
    yield _most("most_lost", months, -1, Sentence("lost", "减"))
    yield _most("most_gained", months, 1, Sentence("gained", "增"))
    heading = Sentence("How your trend weight moved in each month:", "趋势体重每个月的变化：")
    items = [month.as_item for month in months[-MOST_MONTHS_SAID:]]
    yield Statement("months", heading, supports="most_lost most_gained", items=items)


def _most(topic: str, months: list[WeightMonth], sign: int, moved: Sentence) -> Statement:
    clear = [month for month in months if month.change.excludes_zero and sign * month.change.value > 0]
    if not clear:
        english, chinese = "There was no month in which you clearly {moved} weight.", "没有哪个月体重明显{moved}了。"
        return Statement(topic, Sentence(english, chinese, moved=moved))
    most = max(clear, key=lambda month: sign * month.change.value)
    said = Sentence(
        "You {moved} most {during}: about {change:size}{likely}.",
        "{moved}得最多的是{during}：约{change:size}{likely}。",
        moved=moved,
        during=during(most.window),
        change=most.change,
        likely=likely(most.change),
    )
    return Statement(topic, said, most.change)
