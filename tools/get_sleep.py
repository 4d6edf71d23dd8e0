"""Nights: their length, stages and timing."""

from datetime import date, time
from typing import Any, Literal

import pandas as pd
from pydantic.json_schema import SkipJsonSchema

from health_agent.analysis.inference import difference_of_means
from health_agent.analysis.nights import METRIC_OF_COLUMN
from health_agent.core.amounts import Amount, Interval, count, interval, optional
from health_agent.core.calls import Summary
from health_agent.core.words import Sentence
from health_agent.findings.targets import target_for, whose
from tools import phrases
from tools.base import Context, Part, Result, Tool, WindowArguments

USUAL_DAYS = 14
MOST_NIGHTS_LISTED = 31

Focus = Literal["mean", "last_night", "timing", "naps", "stages"]


class SleepArguments(WindowArguments):
    focus: SkipJsonSchema[Focus] = "mean"


class Minutes(Part):
    asleep: Amount | None
    deep: Amount | None = None
    rem: Amount | None = None
    light: Amount | None = None
    awake: Amount | None = None
    in_bed: Amount | None = None


class Night(Minutes):
    # The morning on which it ended.
    date: date
    fell_asleep: time | None = None
    woke: time | None = None
    naps: Amount | None = None


class Timing(Part):
    usually_asleep_at: time
    usually_awake_at: time
    # The later half of the nights against the earlier. Above zero is later.
    drift: Interval | None


class Sleep(Result):
    mean: Minutes
    target: Amount | None = None
    timing: Timing | None
    # Never part of a night's sleep.
    nap_days: Amount
    nap_total: Amount | None = None
    # The latest ones, if there are many.
    nights: list[Night]
    # Began yesterday evening and is over. It is in no mean.
    last_night: Night | None


def run(context: Context, arguments: SleepArguments) -> Sleep:
    history, window = context.history, context.window(arguments, USUAL_DAYS)
    days = {column: context.days(metric, window) for column, metric in METRIC_OF_COLUMN.items()}
    timed = window.of(history.nights)
    # A spreadsheet gives minutes with no times, so the days lead and the details join them.
    nights = pd.concat({column: one.counted for column, one in days.items()}, axis=1, sort=True)
    nights = nights.join(timed[["fell_asleep", "woke", "naps"]]).tail(MOST_NIGHTS_LISTED)
    target, naps = target_for(history, days["asleep"]), timed["naps"].dropna()
    is_current = (history.today - window.end).days == 1
    return Sleep(
        window=window,
        days_with_data=days["asleep"].day_count(len(days["asleep"].counted)),
        mean=Minutes(**{column: one.mean for column, one in days.items()}),
        target=target.amount if target else None,
        timing=_timing(timed) if len(timed) else None,
        nap_days=count(len(naps), "days", "naps"),
        nap_total=Amount(naps.sum(), "min", "naps", "total") if len(naps) else None,
        nights=_nights(nights),
        last_night=next(iter(_nights(history.last_night)), None) if is_current else None,
    )


def _nights(rows: pd.DataFrame) -> list[Night]:
    def night(day: date, row: dict[Any, Any]) -> Night:
        minutes = {column: optional(row[column], "min", metric) for column, metric in METRIC_OF_COLUMN.items()}
        times = {column: row[column].time() for column in ("fell_asleep", "woke") if pd.notna(row[column])}
        return Night(date=day, naps=optional(row["naps"], "min", "naps"), **minutes, **times)

    return list(map(night, pd.DatetimeIndex(rows.index).date, rows.to_dict("records")))


def _timing(nights: pd.DataFrame) -> Timing:
    # Counted from the midnight of the night's own day, 23:30 and 00:30 are an hour apart and not twenty-three.
    asleep, awake = ((nights[column] - nights.index).dt.total_seconds() / 60 for column in ("fell_asleep", "woke"))
    half = len(asleep) // 2
    drift = difference_of_means(asleep.iloc[half:], asleep.iloc[:half])
    asleep_at, awake_at = (time(*divmod(round(minutes.median()) % (24 * 60), 60)) for minutes in (asleep, awake))
    return Timing(
        usually_asleep_at=asleep_at,
        usually_awake_at=awake_at,
        drift=drift and interval(drift, "min", "bedtime", "change"),
    )


def summarize(result: Sleep, arguments: SleepArguments) -> Summary:
    if arguments.focus == "last_night":
        unsynced = Sentence("Last night has not been imported yet.", "昨晚的睡眠还没有导入。")
        return _night_in_words(result.last_night) if result.last_night else Summary([unsynced])
    if not result.nights:
        return Summary([phrases.nothing_recorded("sleep", result)])
    if result.window.days == 1:
        return _night_in_words(result.nights[0])
    if arguments.focus == "timing":
        return Summary([*_timing_in_words(result.timing), phrases.coverage(result)])
    if arguments.focus == "naps":
        naps = Sentence(
            "Naps are kept apart and are in no night's total. You napped on {days}.",
            "小睡单独记录，不计入夜间睡眠。你有 {days}小睡过。",
            days=result.nap_days,
        )
        return Summary([naps, phrases.coverage(result)], result.nap_days)
    mean = result.mean
    if not mean.asleep:
        in_bed = Sentence(
            "Only time in bed is recorded, at a mean of {in_bed}. Sleep itself is unknown.",
            "只记录了卧床时间，平均 {in_bed}，实际睡眠未知。",
            in_bed=mean.in_bed,
        )
        return Summary([in_bed if mean.in_bed else phrases.nothing_recorded("sleep", result)])
    against = (
        Sentence(
            ", against {whose} of {target}", "，{whose}是 {target}", whose=whose(result.target), target=result.target
        )
        if result.target
        else ""
    )
    said = Sentence(
        "You slept {mean} a night on average{against}.",
        "你平均每晚睡 {mean}{against}。",
        mean=mean.asleep,
        against=against,
    )
    return Summary(
        [said, *(_stages(mean) if arguments.focus == "stages" else []), phrases.coverage(result)], mean.asleep
    )


def _night_in_words(night: Night) -> Summary:
    times = (
        Sentence(", from {start} to {end}", "，从 {start} 到 {end}", start=night.fell_asleep, end=night.woke)
        if night.woke
        else ""
    )
    if not night.asleep:
        return Summary(
            [
                Sentence(
                    "Sleep is unknown for the night ending {day}{times}.",
                    "{day}早上结束的那一晚{times}，实际睡眠未知。",
                    day=night.date,
                    times=times,
                )
            ]
        )
    said = Sentence(
        "You slept {asleep} in the night ending {day}{times}.",
        "{day}早上结束的那一晚你睡了 {asleep}{times}。",
        asleep=night.asleep,
        day=night.date,
        times=times,
    )
    return Summary([said, *_stages(night)], night.asleep)


def _stages(minutes: Minutes) -> list[Sentence]:
    if not (minutes.deep and minutes.rem):
        return []
    return [
        Sentence(
            "Deep sleep was {deep} and REM sleep {rem}.",
            "深睡 {deep}，快速眼动睡眠 {rem}。",
            deep=minutes.deep,
            rem=minutes.rem,
        )
    ]


def _timing_in_words(timing: Timing | None) -> list[Sentence]:
    if not timing:
        return [
            Sentence(
                "Only the length of your sleep is stored, not its times.", "只保存了睡眠时长，没有入睡和起床时间。"
            )
        ]
    usual = Sentence(
        "You usually fall asleep at {start} and wake at {end}.",
        "你通常 {start} 入睡，{end} 醒来。",
        start=timing.usually_asleep_at,
        end=timing.usually_awake_at,
    )
    if not (timing.drift and timing.drift.excludes_zero):
        return [usual, Sentence("Your bedtime shows no clear drift.", "入睡时间没有明显变化。")]
    way = Sentence("later", "推迟") if timing.drift.value > 0 else Sentence("earlier", "提前")
    return [
        usual,
        Sentence(
            "Your bedtime has moved {drift:size} {way}.", "入睡时间{way}了 {drift:size}。", drift=timing.drift, way=way
        ),
    ]


TOOL = Tool(
    "get_sleep",
    "Time asleep, stages, usual bedtime and its drift, naps, and each recent night, filed under the morning it ends. "
    "`last_night` is the night that ended this morning, or null if it has not been imported.",
    "Reading your sleep",
    SleepArguments,
    run,
    summarize,
)
