"""The days that pass a threshold or meet a target, and their streaks: a part of `summarize_metric`."""

from collections.abc import Iterator
from typing import Self

from pydantic import Field

from health_agent.core.amounts import Amount
from health_agent.core.window import Window
from health_agent.findings.daily import Days
from health_agent.language.names import label
from health_agent.language.phrases import during, had
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import Statement
from health_agent.stats.streaks import longest, runs
from tools.base import Context, Part
from tools.daily import Reading, Streak, first_reading, readings
from tools.filters import DayKind, Threshold

MOST_DAYS_LISTED = 31


class Passing(Part):
    test: Sentence
    count: Amount
    # Those on which all that is tested is known.
    days_tested: Amount
    share: Amount
    # The latest ones, if there are many.
    days: list[Reading]
    first: Reading | None
    longest_streak: Streak | None
    current_streak: Streak | None
    # The test with its subject: `you slept under 6 h`.
    clause: Sentence = Field(exclude=True)
    is_of_targets: bool = Field(exclude=True)

    @classmethod
    def of(cls, context: Context, days: Days, threshold: Threshold, also: DayKind | None, most: int | None) -> Self:
        name = days.metric.name
        passes, test = threshold.applied(context, days)
        clause = had(name, test)
        if threshold.target:
            clause = Sentence("your {metric} was {test}", "你的{metric}{test}", metric=label(name), test=test)
        if also:
            matches, too = also.as_a_second_test(context, days.window)
            known = passes.index.intersection(matches.index)
            passes = passes[known] & matches[known]
            clause, test = (Sentence("{one} and {too}", "{one}且{too}", one=one, too=too) for one in (clause, test))
        passed = passes.index[passes]
        streaks, listed = runs(passed), context.cut(passed, most or MOST_DAYS_LISTED, "passing days")
        return cls(
            test=test,
            count=days.day_count(len(passed)),
            days_tested=days.day_count(len(passes)),
            share=Amount(100 * len(passed) / max(len(passes), 1), "%", name, "share"),
            days=readings(days, days.rows.loc[passed[-listed:]]),
            first=first_reading(days, days.rows.loc[passed[:1]]),
            longest_streak=Streak.of(longest(streaks), days),
            current_streak=up_to_the_end(streaks, days),
            clause=clause,
            is_of_targets=bool(threshold.target or also),
        )


def up_to_the_end(streaks: list[Window], days: Days) -> Streak | None:
    return Streak.of(next((run for run in streaks if run.end == days.window.end), None), days)


def target_streak_statement(name: str, best: Streak | None, current: Streak | None) -> Statement:
    metric = label(name)
    if not best:
        english, chinese = "You met your target for {metric} on none of these days.", "这段时间{metric}没有一天达标。"
        return Statement("target_streak", Sentence(english, chinese, metric=metric))
    said = Sentence(
        "At your longest, you met your target for {metric} for {length} in a row, {during}.",
        "{metric}最长连续{length}达标，是{during}。",
        metric=metric,
        length=best.length,
        during=during(best.window),
    )
    now = Sentence("You have no such streak going now.", "目前没有连续达标。")
    if current:
        now = Sentence("Your present streak is {length}.", "目前已连续{length}达标。", length=current.length)
    return Statement("target_streak", together(said, now), best.length)


def passing_statements(passing: Passing, metric: str) -> Iterator[Statement]:
    if not passing.days_tested.value:
        english, chinese = "No day has a record of both.", "没有哪一天两项都有记录。"
        yield Statement(
            "count days share streak current_streak first_passing latest_passing", Sentence(english, chinese)
        )
        return
    values = {"had": passing.clause, "metric": label(metric), "test": passing.test}
    share = Sentence(" ({share})", "（{share}）", share=passing.share) if passing.is_of_targets else ""
    counted = Sentence(
        "{had} on {count:number} of {counted}{share}.",
        "有记录的{counted}里，{metric}{test}的有{count}{share}。",
        count=passing.count,
        counted=passing.days_tested,
        share=share,
        **values,
    )
    yield Statement("count days" + " first_passing latest_passing streak" * (not passing.first), counted, passing.count)
    if first := passing.first:
        english, chinese = (
            "The first time {had} was {day}, with {value}.",
            "{metric}第一次{test}是{day}，当天是{value}。",
        )
        said = Sentence(english, chinese, day=first.date, value=first.value, **values)
        yield Statement("first_passing", said, first.value)
    english, chinese = "{had} on {share} of the {unit} with data.", "有记录的日子里，{metric}{test}的占{share}。"
    said = Sentence(english, chinese, share=passing.share, unit=passing.count.unit, **values)
    yield Statement("share", said, passing.share)
    if passing.days and (best := passing.longest_streak):
        which = Sentence("days", "") if len(passing.days) == passing.count.value else Sentence("latest days", "最近")
        heading = Sentence("The {which} on which {had}:", "{which}{metric}{test}的日子：", which=which, **values)
        yield Statement("passing_days", heading, supports="days", items=[day.as_item for day in passing.days])
        last = passing.days[-1]
        english, chinese = (
            "The last time {had} was {day}, with {value}.",
            "{metric}上一次{test}是{day}，当天是{value}。",
        )
        yield Statement(
            "latest_passing", Sentence(english, chinese, day=last.date, value=last.value, **values), last.value
        )
        english, chinese = (
            "At your longest, {had} for {length} in a row, {during}.",
            "{metric}{test}最长连续{length}，是{during}。",
        )
        yield Statement(
            "streak",
            Sentence(english, chinese, length=best.length, during=during(best.window), **values),
            best.length,
        )
    if streak := passing.current_streak:
        english, chinese = (
            "You are on a streak of {length}: {had} every day since {day}.",
            "从{day}起，你的{metric}已连续{length}{test}。",
        )
        yield Statement(
            "current_streak",
            Sentence(english, chinese, length=streak.length, day=streak.window.start, **values),
            streak.length,
        )
    else:
        english, chinese = (
            "You have no current streak of days on which {had}.",
            "{metric}{test}的连续记录目前是中断的。",
        )
        yield Statement("current_streak", Sentence(english, chinese, **values))
