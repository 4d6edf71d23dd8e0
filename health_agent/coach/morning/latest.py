"""Last night against the usual, and yesterday against its targets."""

from collections.abc import Iterator
from datetime import timedelta

from health_agent.coach.focus import focus_of
from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import Days, days_of
from health_agent.findings.freshness import ARRIVING_WITHIN_DAYS
from health_agent.findings.guidance import WATER_SWING_KG
from health_agent.findings.sleep import SAME_WITHIN_MINUTES, against_usual, nights_before
from health_agent.findings.targets import mean_statement, target_for
from health_agent.findings.weight import usual_window, weight_trend
from health_agent.language.phrases import by_how_much, had
from health_agent.language.sentence import Sentence

_NOT_IN = Sentence("Last night has not come in yet.", "昨晚的睡眠还没有导入。")


def minutes_slept(history: History) -> float | None:
    """Last night."""
    return next(iter(history.last_night["asleep"].dropna()), None)


def last_night(history: History) -> Sentence | None:
    if not (minutes := minutes_slept(history)):
        return _NOT_IN if _is_kept_up(history, "sleep") and len(history.nights) else None
    asleep = Amount(minutes, "min", "sleep")
    if not (usual := against_usual(minutes, days_of(history, "sleep", nights_before(history.today)))):
        return Sentence("You slept {asleep}.", "你睡了{asleep}。", asleep=asleep)
    if abs(usual.change.value) < SAME_WITHIN_MINUTES:
        return Sentence("You slept {asleep}, about your usual.", "你睡了{asleep}，和平时差不多。", asleep=asleep)
    english, chinese = "You slept {asleep}, {by} than your usual.", "你睡了{asleep}，比平时{by}。"
    return Sentence(english, chinese, asleep=asleep, by=by_how_much(usual.change))


def yesterday(history: History) -> list[Sentence]:
    """What bears on the person's focus: food and the scale for their weight, protein for strength, or else steps."""
    window, focus = Window.ending(history.today - timedelta(1), 1), focus_of(history)
    wanted = {"lose": ("intake", "protein"), "gain": ("intake", "protein"), "strength": ("protein",)}.get(focus, ())
    kept_up = [name for name in wanted if _is_kept_up(history, name)] or ["steps"] * _is_kept_up(history, "steps")
    said = [line for name in kept_up for line in _of_the_day(history, days_of(history, name, window))]
    return [*said, *(_weigh_in(history, window) if focus in ("lose", "gain") else ())]


def _is_kept_up(history: History, metric: str) -> bool:
    return metric in history.coverage and (history.today - history.coverage[metric].last).days <= ARRIVING_WITHIN_DAYS


def _of_the_day(history: History, day: Days) -> Iterator[Sentence]:
    if day.mean:
        target = target_for(history, day)
        # One day is not held against a guideline that the person never chose.
        own = target if target and target.amount.statistic == "target" else None
        yield mean_statement(day, own, had(day.metric.name, day.mean)).sentence
    elif day.metric.name == "intake" and len(day.rows):
        yield Sentence("Your food log looks half done, so it is in no average.", "饮食看起来只记了一部分，不计入平均。")
    elif day.metric.name == "intake":
        yield Sentence("No food log has come in for it.", "还没有这一天的饮食记录。")


def _weigh_in(history: History, day: Window) -> Iterator[Sentence]:
    reading, trend = days_of(history, "weight", day).mean, weight_trend(history, usual_window(history, day.end)).weight
    if not (reading and trend):
        return
    english, chinese = "You weighed {reading}, and your trend is {trend}.", "称重{reading}，趋势体重{trend}。"
    if reading.value - trend.value >= WATER_SWING_KG:
        english, chinese = (
            english + " A day's jump like that is nearly always water.",
            chinese + "这样的单日波动几乎都是水分。",
        )
    yield Sentence(english, chinese, reading=reading, trend=trend)
