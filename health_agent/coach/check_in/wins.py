"""What went well in a week. Each is a fact, and a week with none gets none."""

from collections.abc import Iterator

from health_agent.coach.signals import pace
from health_agent.coach.verdict import MOST_DAYS_OF_A_WEEK, verdict_of
from health_agent.core.amounts import count
from health_agent.core.goals import goal_on
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import days_of
from health_agent.findings.period_review import records_in
from health_agent.findings.targets import target_for, whose
from health_agent.findings.weight import usual_window, weight_trend
from health_agent.language.names import label
from health_agent.language.sentence import Sentence

MOST_WINS = 4
A_GOOD_WEEK_OF_SESSIONS = 3


def wins_of(history: History, week: Window) -> list[Sentence]:
    return [*_weight(history, week), *_records(history, week), *_habits(history, week)][:MOST_WINS]


def _records(history: History, week: Window) -> Iterator[Sentence]:
    """Only how many, since the mornings have told each one."""
    if number := len(records_in(history, week)):
        yield Sentence("You set {records}.", "你创了{records}。", records=count(number, "records", "lifting"))


def _weight(history: History, week: Window) -> Iterator[Sentence]:
    trend, aim = weight_trend(history, usual_window(history, week.end)), goal_on(history.goals, history.today).aim
    is_on_course = (aim, trend.direction) in (("lose", "losing"), ("gain", "gaining"), ("maintain", "flat"))
    # A loss that is too fast, or that should not be happening, is no win.
    if not (is_on_course and verdict_of(pace.SIGNAL, history, week.end).status == "ok"):
        return
    if aim == "maintain":
        yield Sentence("You held your weight, as you meant to.", "体重如愿保持稳定。")
    else:
        english, chinese = (
            "Your weight is going your way, by about {rate:size}.",
            "体重在朝目标走，每周约{rate:size bare}。",
        )
        yield Sentence(english, chinese, rate=trend.rate)


def _habits(history: History, week: Window) -> Iterator[Sentence]:
    for name in filter(history.coverage.__contains__, ("intake", "protein", "sleep", "steps")):
        days = days_of(history, name, week)
        if (target := target_for(history, days)) and (met := target.days["met"].sum()) >= MOST_DAYS_OF_A_WEEK:
            english, chinese = "You met {whose} for {metric} on {met}.", "你有{met}的{metric}达到了{whose}。"
            yield Sentence(english, chinese, whose=whose(target.amount), metric=label(name), met=days.day_count(met))
    if (sessions := len(week.of(history.sessions))) >= A_GOOD_WEEK_OF_SESSIONS:
        english, chinese = "You trained {sessions:number} times.", "你训练了{sessions:number}次。"
        yield Sentence(english, chinese, sessions=count(sessions, "sessions", "sessions"))
    if len(days_of(history, "intake", week).counted) == week.days:
        yield Sentence("You logged your food on every day.", "你每天都记录了饮食。")
