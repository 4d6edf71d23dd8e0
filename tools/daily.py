"""What the tools that read a metric day by day have in common."""

from dataclasses import replace
from datetime import date
from typing import Self, TypeVar

import pandas as pd

from health_agent.core.amounts import Amount, Interval
from health_agent.core.window import Window
from health_agent.findings.daily import Days
from health_agent.findings.energy import energy_balance
from health_agent.findings.energy_statements import burn_statement, too_little_statement
from health_agent.findings.weight import usual_window, weight_trend
from health_agent.language.names import label
from health_agent.language.phrases import during, had, on_day
from health_agent.language.sentence import Sentence, together
from health_agent.language.statement import GAP, Basis, Statement
from tools.base import Context, Part, Result
from tools.blood_pressure import BloodPressure, as_pairs

_FLAGS = {
    "half_logged": Sentence(
        "That day looks half-logged, so it stays out of averages.", "这一天看起来只记了一部分，不计入平均。"
    ),
    "outlier": Sentence(
        "That reading is far from your trend, so it is left out of it.", "这个读数偏离趋势太远，没有计入趋势。"
    ),
    "fast": Sentence("You marked that day as a fast.", "你把这一天标记为禁食。"),
}
_LEFT_OUT = Sentence("left out", "未计入")
_FLAGS_IN_A_LIST = {"half_logged": Sentence("half-logged", "没记全"), "outlier": _LEFT_OUT}


class Reading(Part):
    date: date
    value: Amount
    flag: str | None = None

    @property
    def as_item(self) -> Sentence:
        if self.flag not in _FLAGS_IN_A_LIST:
            return on_day(self.date, self.value)
        flag = _FLAGS_IN_A_LIST[self.flag]
        return on_day(self.date, Sentence("{value} ({flag})", "{value}（{flag}）", value=self.value, flag=flag))

    @property
    def in_words(self) -> Sentence:
        said = Sentence("{had} on {day}.", "{day}，{had}。", had=had(self.value.of, self.value), day=self.date)
        return together(said, _FLAGS[self.flag]) if self.flag in _FLAGS else said


class Streak(Part):
    window: Window
    length: Amount

    @classmethod
    def of(cls, run: Window | None, days: Days) -> Self | None:
        return cls(window=run, length=days.day_count(run.days)) if run else None


class TrendWeight(Part):
    date: date
    weight: Interval


class RealBurn(Part):
    window: Window
    expenditure: Interval


class MetricResult(Result):
    metric: str
    # A weigh-in never travels without the trend, nor a device's total burn without the scale's.
    trend: TrendWeight | None = None
    real_burn: RealBurn | None = None
    # Nor does one number of a blood pressure travel without the other.
    blood_pressure: BloodPressure | None = None


M = TypeVar("M", bound=MetricResult)


def stated(result: M, statements: list[Statement], context: Context, *days: Days, only: Sentence | None = None) -> M:
    """The result with its statements, and with what must travel beside any figure about these days.

    `only` is the kind of day to which they were narrowed, which each statement that rests on them then says.
    """
    pressure, statements = as_pairs(context.history, statements, days)
    statements = [_only_on(only, one) for one in statements] if only else statements
    latest = max((one for one in days if len(one.rows)), key=lambda one: one.window.end, default=None)
    fields, beside = _companion(context, latest) if latest else ({}, None)
    if beside:
        statements = [*(replace(one, beside=beside) for one in statements), beside]
    fields |= {"blood_pressure": pressure, "notes": _caveats(days[0])}
    return result.model_copy(update=fields).saying(statements)


def _only_on(kind: Sentence, statement: Statement) -> Statement:
    said = Sentence("Counting only {kind}: {said}", "只看{kind}：{said}", kind=kind, said=statement.sentence)
    beside = statement.beside and _only_on(kind, statement.beside)
    return replace(statement, sentence=said, beside=beside) if statement.basis else statement


def _companion(context: Context, days: Days) -> tuple[dict[str, object], Statement | None]:
    if days.metric.name == "weight" and (trend := weight_trend(context.history, days.window)).weight:
        english, chinese = "Your trend weight was {weight} on {day}.", "{day}的趋势体重是{weight}。"
        said = Sentence(english, chinese, weight=trend.weight, day=trend.span.end)
        fields: dict[str, object] = {"trend": TrendWeight(date=trend.span.end, weight=trend.weight)}
        return fields, Statement("trend_weight", said, trend.weight, basis=days.basis)
    if days.metric.name == "total_energy":
        # A day or a week is too short for the scale to show anything.
        window = max(days.window, usual_window(context.history, days.window.end), key=lambda window: window.days)
        found = energy_balance(context.history, window)
        if not found.scale:
            return {}, replace(too_little_statement(found), topics="expenditure")
        fields = {"real_burn": RealBurn(window=window, expenditure=found.scale.expenditure)}
        return fields, burn_statement(found, is_now=False)
    return {}, None


def _caveats(days: Days) -> list[Sentence]:
    flagged = int(days.is_left_out.sum())
    if days.window.days == 1 or not flagged:
        return list(days.basis.notes)
    is_weight = days.metric.name == "weight"
    why = Sentence("far from the trend", "偏离趋势太远") if is_weight else Sentence("half-logged", "只记了一部分")
    said = Sentence(
        "Left out as {why}: {flagged}.", "有{flagged}{why}，没有计入。", why=why, flagged=days.day_count(flagged)
    )
    return [said, *days.basis.notes]


def readings(days: Days, rows: pd.DataFrame) -> list[Reading]:
    return [
        Reading(date=day, value=days.amount(value), flag=flag or None)
        for day, value, flag in zip(pd.DatetimeIndex(rows.index).date, rows["value"], rows["flag"], strict=True)
    ]


def first_reading(days: Days, rows: pd.DataFrame) -> Reading | None:
    return next(iter(readings(days, rows.head(1))), None)


def nothing_recorded(metric: str, window: Window, topics: str = GAP) -> Statement:
    said = Sentence(
        "There is no record of your {metric} {during}. That is a gap in the data, not a zero.",
        "{during}没有{metric}记录。这是数据缺失，不代表是零。",
        metric=label(metric),
        during=during(window),
    )
    return Statement(topics, said, basis=Basis(window, names_its_days=True))
