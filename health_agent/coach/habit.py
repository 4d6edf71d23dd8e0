"""The signals that ask whether a daily mean reaches its target."""

from datetime import date

from health_agent.coach.verdict import HABIT_DAYS, Signal, Verdict, graded, percent, unknown
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Sentence, label
from health_agent.findings.daily import Days, days_of
from health_agent.findings.rulings import what_is_missing
from health_agent.findings.targets import Target, target_for, whose
from health_agent.rules.evidence import Reach


def reaching_target(metric: str, title: Sentence, watch_under: float, act_under: float) -> Signal:
    def judge(history: History, end: date) -> Verdict:
        days = days_of(history, metric, Window.ending(end, HABIT_DAYS))
        target = target_for(history, days)
        if reasons := why_not_graded(days, target):
            return unknown(days.window, *reasons)
        assert target
        short_by = 1 - target.share_reached
        return Verdict(graded(short_by, 1 - watch_under, 1 - act_under), days.window, against_target(days, target))

    rule = Sentence(
        "Watch when the mean is at or under {watch} of the target; act at or under {act}.",
        "平均值不高于目标的 {watch} 时留意，不高于 {act} 时需要行动。",
        watch=percent(watch_under, metric),
        act=percent(act_under, metric),
    )
    return Signal(metric, title, rule, judge)


def why_not_graded(days: Days, target: Target | None) -> list[Sentence]:
    if missing := what_is_missing(days.ruling, days.metric.name, Reach.GRADE):
        return missing
    if target:
        return []
    return [
        Sentence(
            "Your {metric} averaged {mean} a day, but there was no target to grade it against. Set one in Settings.",
            "你的{metric}平均每天 {mean}，但没有可对照的目标，请在设置里填写。",
            metric=label(days.metric.name),
            mean=days.mean,
        )
    ]


def against_target(days: Days, target: Target) -> Sentence:
    return Sentence(
        "Your {metric} averaged {mean} over {days} with data, against {whose} of {target}.",
        "有记录的 {days}里，你的{metric}平均每天 {mean}，{whose}是 {target}。",
        metric=label(days.metric.name),
        mean=days.amount(target.days["value"].mean(), "mean"),
        days=days.day_count(len(target.days)),
        whose=whose(target.amount),
        target=target.amount,
    )
