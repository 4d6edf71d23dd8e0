"""What a metric does every week and every year, and the days on which it did something else."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

import pandas as pd

from health_agent.core.amounts import Amount, Interval
from health_agent.core.history import History
from health_agent.core.part import Part
from health_agent.core.window import Window
from health_agent.findings.daily import Days, days_of
from health_agent.findings.evidence import ASKED
from health_agent.language.calendar import month_in_words, weekday_in_words
from health_agent.language.names import label, tag_label
from health_agent.language.phrases import by_how_much, on_day
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Statement, resting_on
from health_agent.stats import rhythms

# Seasons are looked for this far back, whatever the window, since one year cannot show them.
SEASONS_OVER_DAYS = 5 * 365
MOST_DAYS_SAID = 5
# A window with too few days to show what is usual is judged along with this many before it. Older ones are no guide.
EARLIER_DAYS = 90


class UnusualDay(Part):
    date: date
    value: Amount
    usual: Amount
    # Those of that day and of the day before.
    tags: list[str] = []

    @property
    def as_item(self) -> Sentence:
        english, chinese = "{value}, against a usual {usual}", "{value}，平时约{usual}"
        if self.tags:
            english, chinese = english + " ({tags})", chinese + "（{tags}）"
        tags = list(map(tag_label, self.tags))
        return on_day(self.date, Sentence(english, chinese, value=self.value, usual=self.usual, tags=tags))


class WeeklyPattern(Part):
    days: Sentence
    # Against the other days of the same week.
    size: Interval


class SeasonalPattern(Part):
    window: Window
    highest_in: Sentence
    lowest_in: Sentence
    size: Interval


@dataclass(frozen=True)
class Rhythms:
    days: Days
    # The furthest from usual first.
    unusual: list[UnusualDay]
    # The days that show what is usual: these, and earlier ones if these are too few.
    judged_among: Days
    weekly: WeeklyPattern | None
    seasonal: SeasonalPattern | None
    # The longer run of days in which seasons were looked for.
    years: Days

    def statements(self) -> list[Statement]:
        seasonal = self._seasonal() if _are_enough(self.days) else ()
        return resting_on(self.days.basis, [self._weekly(), *seasonal, self._unusual()], self.days.chart())

    def _weekly(self) -> Statement:
        name = label(self.days.metric.name)
        if not _are_enough(self.days):
            english = "There are too few days of {metric} to tell whether a day of the week stands out."
            chinese = "{metric}的记录天数太少，看不出一周里是否有哪天明显不同。"
            return Statement("weekday_pattern", Sentence(english, chinese, metric=name))
        if not self.weekly:
            english, chinese = (
                "No day of the week stands out in your {metric}.",
                "你的{metric}在一周里没有哪天明显不同。",
            )
            return Statement("weekday_pattern", Sentence(english, chinese, metric=name))
        said = Sentence(
            "{days} your {metric} is about {moved} than on other days.",
            "{days}你的{metric}比其他日子{moved}左右。",
            days=self.weekly.days,
            metric=name,
            moved=by_how_much(self.weekly.size),
        )
        return Statement("weekday_pattern", said, self.weekly.size)

    def _seasonal(self) -> Iterator[Statement]:
        name, found = label(self.days.metric.name), self.seasonal
        if found:
            said = Sentence(
                "Your {metric} follows the seasons: around {high} it is about {moved} than around {low}.",
                "你的{metric}随季节变化：{high}前后比{low}前后{moved}左右。",
                metric=name,
                high=found.highest_in,
                low=found.lowest_in,
                moved=by_how_much(found.size),
            )
        elif rhythms.can_show_seasons(self.years.counted):
            said = Sentence("Your {metric} shows no clear season.", "你的{metric}没有明显的季节规律。", metric=name)
        else:
            english = "It takes about two years of {metric} to tell a season from a passing change."
            said = Sentence(english, "大约要有两年的{metric}记录，才能分清季节规律和一时的变化。", metric=name)
        size, supports = (found.size, "changes") if found else (None, "")
        yield Statement("seasons", said, size, supports, basis=self.years.basis, charts=[self.years.chart()])

    def _unusual(self) -> Statement:
        name, said = label(self.days.metric.name), sorted(self.unusual[:MOST_DAYS_SAID], key=lambda one: one.date)
        if self.days.counted.empty or not _are_enough(self.judged_among):
            english = "There are too few days of {metric} to tell which were unusual."
            chinese = "{metric}的记录天数太少，看不出哪天反常。"
            return Statement("unusual_days", Sentence(english, chinese, metric=name))
        basis = self.days.basis
        if self.judged_among is not self.days:
            english = "What is usual also rests on the {days} days before these."
            note = Sentence(english, "平时的水平也参考了此前{days}天的记录。", days=EARLIER_DAYS)
            basis = replace(basis, notes=[*basis.notes, note])
        if not said:
            english, chinese = "Your {metric} had no day far from its usual level.", "你的{metric}没有哪天明显反常。"
            none = Sentence(english, chinese, metric=name)
            return Statement("unusual_days", none, basis=basis, charts=[self.days.chart()])
        if len(said) < len(self.unusual):
            heading = Sentence("The most unusual days for your {metric}:", "{metric}最反常的几天：", metric=name)
        else:
            heading = Sentence("Unusual days for your {metric}:", "{metric}反常的日子：", metric=name)
        marked = tuple(one.date for one in self.unusual)
        chart = replace(self.days.chart(), marked=marked, marked_name=Sentence("Unusual", "反常"))
        return Statement("unusual_days", heading, items=[one.as_item for one in said], basis=basis, charts=[chart])


def rhythms_of(history: History, days: Days) -> Rhythms:
    name, end = days.metric.name, days.window.end
    known_since = history.coverage[name].first if name in history.coverage else end
    start = min(days.window.start, max(known_since, end - timedelta(SEASONS_OVER_DAYS)))
    years = days_of(history, name, Window(start, end), days.maker)
    with_earlier = Window(days.window.previous(EARLIER_DAYS).start, end)
    among = days if _are_enough(days) else days_of(history, name, with_earlier, days.maker)
    return Rhythms(days, _unusual_days(history, days, among), among, _weekly(days), _seasonal(years), years)


def _are_enough(days: Days) -> bool:
    return len(days.counted) >= rhythms.LEAST_READINGS


def _unusual_days(history: History, days: Days, among: Days) -> list[UnusualDay]:
    table = days.window.of(rhythms.unusual_days(among.counted)).sort_values("deviations", key=abs, ascending=False)
    return [
        UnusualDay(date=day, value=days.amount(value), usual=days.amount(usual, "median"), tags=_tags_on(history, day))
        for day, value, usual in zip(pd.DatetimeIndex(table.index).date, table["value"], table["usual"], strict=True)
    ]


def _tags_on(history: History, day: date) -> list[str]:
    return [name for name, tag in history.tags.items() if Window.ending(day, 2).of(tag.days).any()]


def _weekly(days: Days) -> WeeklyPattern | None:
    if not (found := rhythms.weekday_effect(days.counted, ASKED.chance)):
        return None
    if found.weekdays == rhythms.WEEKEND:
        named = Sentence("at weekends", "周末")
    else:
        named = Sentence("on {weekdays}", "每{weekdays}", weekdays=weekday_in_words(found.weekdays[0]))
    return WeeklyPattern(days=named, size=days.change(found.size))


def _seasonal(years: Days) -> SeasonalPattern | None:
    if not (found := rhythms.seasonal_wave(years.counted, ASKED.chance)):
        return None
    highest, lowest = month_in_words(found.highest_month), month_in_words(found.lowest_month)
    return SeasonalPattern(window=years.window, highest_in=highest, lowest_in=lowest, size=years.change(found.size))
