"""Is weight going the way that the person wants?"""

from datetime import date
from itertools import pairwise

from health_agent.coach.verdict import TOO_NOISY, Signal, Status, Verdict, unknown
from health_agent.core.goals import goal_on
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.current_target import seen_from
from health_agent.findings.evidence import Reach
from health_agent.findings.guidance import reason_from_conditions
from health_agent.findings.rulings import what_is_missing
from health_agent.findings.weight import WeightTrend, usual_window, weight_trend
from health_agent.language.sentence import Sentence
from health_agent.language.statement import joined

_STATUS: dict[str, dict[str, Status]] = {
    "lose": {"losing": "ok", "flat": "watch", "gaining": "act"},
    "gain": {"gaining": "ok", "flat": "watch", "losing": "act"},
    "maintain": {"flat": "ok", "losing": "watch", "gaining": "watch"},
}
_AIMS = {
    "lose": Sentence("Your aim is to lose weight.", "你的目标是减重。"),
    "gain": Sentence("Your aim is to gain weight.", "你的目标是增重。"),
    "maintain": Sentence("Your aim is to hold your weight.", "你的目标是保持体重。"),
    None: Sentence("Set a goal in Settings to have this graded.", "在设置里填写目标后才能评价。"),
}
_NEW_AIM = Sentence(
    "Your aim is new, and is not graded yet. It takes more weigh-ins to tell.",
    "你的目标刚改不久，暂不评价。还需要多称几次才能判断。",
)


def judge(history: History, end: date) -> Verdict:
    trend = weight_trend(history, usual_window(history, end))
    window = trend.weigh_ins.window
    if missing := what_is_missing(trend.weigh_ins.ruling, "weight", Reach.GRADE):
        return unknown(window, *missing)
    if reason := reason_from_conditions(history.profile, history.today):
        return _verdict("unknown", trend, reason, needs=reason)
    day = seen_from(history, end)
    aim = goal_on(history.goals, day).aim
    # Days that were spent on another aim say nothing of this one.
    if aim and (turned := _left_another_aim(history, day)) > window.start:
        since = weight_trend(history, Window(min(turned, end), end))
        if since.weigh_ins.ruling.reach < Reach.GRADE:
            return _verdict("unknown", trend, _NEW_AIM, needs=_NEW_AIM)
        trend = since
    status = _STATUS[aim].get(trend.direction, "unknown") if aim else "unknown"
    return _verdict(status, trend, _AIMS[aim], needs=TOO_NOISY if aim else _AIMS[None])


def _verdict(status: Status, trend: WeightTrend, remark: Sentence, needs: Sentence) -> Verdict:
    assert trend.rate
    finding = joined(trend.rate_statement(), remark)
    return Verdict(status, finding, [trend], needs if status == "unknown" else None, {"rate": trend.rate})


def _left_another_aim(history: History, day: date) -> date:
    goals = [goal for goal in history.goals if goal.since <= day]
    ends = (after.since for goal, after in pairwise(goals) if goal.aim not in (None, goals[-1].aim))
    return max(ends, default=date.min)


SIGNAL = Signal(
    "weight_trend",
    Sentence("Weight trend", "体重趋势"),
    Sentence(
        "Watch when the trend is flat against your aim, or drifts while you maintain; act when it runs the wrong way.",
        "想增减却持平，或想保持却在变化时留意；方向与目标相反时需要行动。",
    ),
    judge,
    rests_on=("weight",),
)
