"""The signals that ask whether a daily mean reaches its target."""

from datetime import date

from health_agent.coach.exhibits import DailyMean, Limit, limits
from health_agent.coach.verdict import HABIT_DAYS, Signal, Status, Verdict, graded, percent, unknown
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.current_target import target_to_grade
from health_agent.findings.daily import Days, days_of
from health_agent.findings.evidence import Reach
from health_agent.findings.rulings import what_is_missing
from health_agent.findings.targets import Target, mean_statement
from health_agent.language.sentence import Sentence
from health_agent.language.statement import joined


def reaching_target(metric: str, title: Sentence, watch_under: float, act_under: float) -> Signal:
    def judge(history: History, end: date) -> Verdict:
        days = days_of(history, metric, Window.ending(end, HABIT_DAYS))
        target = target_or_unknown(history, days)
        if isinstance(target, Verdict):
            return target
        status = graded(1 - target.share_reached, 1 - watch_under, 1 - act_under)
        lines = limits("under", watch_under * target.amount.value, act_under * target.amount.value)
        return against_target(status, days, target, lines)

    rule = Sentence(
        "Watch when the mean is at or under {watch} of the target; act at or under {act}.",
        "平均值不高于目标的{watch}时留意，不高于{act}时需要行动。",
        watch=percent(watch_under, metric),
        act=percent(act_under, metric),
    )
    return Signal(metric, title, rule, judge, rests_on=(metric,))


def target_or_unknown(history: History, days: Days) -> Target | Verdict:
    """The target to grade these days by, or the verdict that says why there is none."""
    if missing := what_is_missing(days.ruling, days.metric.name, Reach.GRADE):
        return unknown(days.window, *missing)
    target = target_to_grade(history, days)
    if isinstance(target, Target):
        return target
    assert days.mean
    needs = target or Sentence("Set a target in Settings to have this graded.", "在设置里填写目标后才能评价。")
    return Verdict("unknown", joined(mean_statement(days, None), needs), [DailyMean(days, days.mean)], needs)


def against_target(status: Status, days: Days, target: Target, lines: tuple[Limit, ...]) -> Verdict:
    assert days.mean
    exhibit = DailyMean(days, days.mean, lines, target if len(target.days) < len(days.counted) else None)
    return Verdict(status, mean_statement(days, target), [exhibit], unsaid={"days": days.day_count(len(target.days))})
