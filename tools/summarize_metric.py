"""Statistics of one metric, on all days or on one kind."""

from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.streaks import runs
from health_agent.core.amounts import Amount, Statistic
from health_agent.core.calls import Summary
from health_agent.core.words import Sentence, label
from health_agent.findings.daily import Days
from tools import phrases
from tools.base import Context, Part, Reading, Result, Run, Tool, Weighing, WindowArguments
from tools.filters import DayKind, Threshold, only_on
from tools.trend import TrendWeight, trend_beside

MOST_DAYS_LISTED = 31

Focus = Literal["mean", "median", "sum", "highest", "lowest", "deviation", "count", "days", "streak"]


class SummaryArguments(WindowArguments, Weighing):
    metric: str
    threshold: Threshold | None = Field(None, description="Count, list and find streaks of the days that pass it.")
    only: DayKind | None = None
    focus: SkipJsonSchema[Focus] = "mean"


class Passing(Part):
    test: Sentence
    count: Amount
    share: Amount
    # The latest ones, if there are many.
    days: list[Reading]
    longest_streak: Run | None
    current_streak: Run | None


class Statistics(Result):
    metric: str
    only: Sentence | None = None
    days_counted: Amount
    mean: Amount | None
    median: Amount | None
    # Null for a metric such as weight, whose days do not add up.
    sum: Amount | None
    deviation: Amount | None
    highest: Reading | None
    lowest: Reading | None
    passing: Passing | None = None
    trend: TrendWeight | None = None


def run(context: Context, arguments: SummaryArguments) -> Statistics:
    days, kind = only_on(arguments.only, context, context.days(arguments.metric, context.window(arguments)))
    values = days.counted

    def extreme(statistic: Statistic) -> Reading | None:
        if values.empty:
            return None
        position = int(values.argmax() if statistic == "max" else values.argmin())
        return Reading(date=values.index[position].date(), value=days.amount(values.iloc[position], statistic))

    return Statistics(
        window=days.window,
        days_with_data=days.day_count(len(days.rows)),
        metric=days.metric.name,
        only=kind,
        days_counted=days.day_count(len(values)),
        mean=days.mean,
        median=days.amount(values.median(), "median") if len(values) else None,
        sum=days.amount(values.sum(), "total") if len(values) and days.metric.adds_up else None,
        deviation=days.amount(values.std(), "deviation") if len(values) > 1 else None,
        highest=extreme("max"),
        lowest=extreme("min"),
        passing=_passing(context, days, arguments.threshold) if arguments.threshold and len(values) else None,
        trend=trend_beside(context, days),
        notes=phrases.caveats(days),
    )


def _passing(context: Context, days: Days, threshold: Threshold) -> Passing:
    passes, test = threshold.applied(context, days)
    passed = passes.index[passes]
    streaks = [Run(window=window, length=days.day_count(window.days)) for window in runs(passed)]
    return Passing(
        test=test,
        count=days.day_count(len(passed)),
        share=Amount(100 * passes.mean(), "%", days.metric.name),
        days=phrases.readings(days, days.rows.loc[passed[-MOST_DAYS_LISTED:]]),
        longest_streak=max(reversed(streaks), key=lambda streak: streak.window.days, default=None),
        current_streak=next((streak for streak in streaks if streak.window.end == days.window.end), None),
    )


_SAID = {
    "mean": ("Your {metric} averaged {value}{only}.", "{only}你的{metric}平均是 {value}。"),
    "median": ("Your median {metric} was {value}{only}.", "{only}你的{metric}中位数是 {value}。"),
    "sum": ("Your {metric} came to {value} in total{only}.", "{only}你的{metric}总共是 {value}。"),
    "deviation": ("The standard deviation of your {metric} was {value}{only}.", "{only}你的{metric}标准差是 {value}。"),
    "highest": ("Your highest {metric}{only} was {value} on {day}.", "{only}你的{metric}最高是 {day}的 {value}。"),
    "lowest": ("Your lowest {metric}{only} was {value} on {day}.", "{only}你的{metric}最低是 {day}的 {value}。"),
}


def summarize(result: Statistics, arguments: SummaryArguments) -> Summary:
    only = Sentence(" on {kind}", "在{kind}，", kind=result.only) if result.only else ""
    common: dict[str, object] = {"metric": label(result.metric), "only": only}
    if not result.mean:
        if result.days_with_data.value or result.only:
            return Summary(
                [
                    Sentence("No day{only} has {metric} that counts.", "{only}没有可计入的{metric}记录。", **common),
                    phrases.coverage(result),
                ]
            )
        return Summary([phrases.nothing_recorded(result.metric, result)])
    after = [phrases.coverage(result), *([result.trend.in_words()] if result.trend else [])]
    if result.passing:
        first = _passing_in_words(result, result.passing, arguments.focus, common)
        return Summary([*first.sentences, *after], first.lead)
    if arguments.focus not in _SAID:
        said = Sentence(
            "Your {metric} is recorded on {days}{only}.",
            "{only}有 {days}记录了{metric}。",
            days=result.days_with_data,
            **common,
        )
        return Summary([said, *after], result.days_with_data)
    figure = getattr(result, arguments.focus)
    if figure is None:
        return Summary(
            [
                Sentence(
                    "That figure does not exist for these days of {metric}.", "这些天的{metric}算不出这个数。", **common
                ),
                *after,
            ]
        )
    value, day = (figure.value, figure.date) if isinstance(figure, Reading) else (figure, None)
    return Summary([Sentence(*_SAID[arguments.focus], value=value, day=day, **common), *after], value)


def _passing_in_words(result: Statistics, passing: Passing, focus: Focus, common: dict[str, object]) -> Summary:
    if focus == "streak" and (streak := passing.longest_streak):
        said = Sentence(
            "Your longest streak of {metric} {test} was {length}, {window}.",
            "{metric}{test}最长连续 {length}，是 {window}。",
            test=passing.test,
            length=streak.length,
            window=streak.window,
            **common,
        )
        return Summary([said], streak.length)
    sentences = [
        Sentence(
            "On {count:number} of {counted} your {metric} was {test}{only}.",
            "{only}有记录的 {counted}里，{metric}{test}的有 {count}。",
            count=passing.count,
            counted=result.days_counted,
            test=passing.test,
            **common,
        )
    ]
    if focus == "days" and passing.days:
        days = [Sentence("{value} on {day}", "{day} {value}", value=day.value, day=day.date) for day in passing.days]
        which = ("They are", "分别是") if len(days) == passing.count.value else ("The latest are", "最近的是")
        sentences.append(Sentence("{which}: {days}.", "{which}：{days}。", which=Sentence(*which), days=days))
    return Summary(sentences, passing.count)


TOOL = Tool(
    "summarize_metric",
    "Mean, median, sum, standard deviation and extremes with their dates, for one metric. With a threshold, also how "
    "many days passed it, which, and streaks. Can look at only some weekdays, training days, or days on which another "
    "metric passed a threshold.",
    "Working out the figures",
    SummaryArguments,
    run,
    summarize,
)
