"""Do resting heart rate and HRV show strain?"""

from datetime import date

from health_agent.coach.verdict import Signal, Verdict, graded
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Sentence, together
from health_agent.findings.recovery import STRAINED_WHEN, USUAL_DAYS, recovery_marker


def judge(history: History, end: date) -> Verdict:
    return judge_window(history, Window.ending(end, USUAL_DAYS))


def judge_window(history: History, window: Window) -> Verdict:
    markers = [recovery_marker(history, metric, window) for metric in STRAINED_WHEN]
    finding = together(*(marker.in_words() for marker in markers))
    if all(marker.standing == "unknown" for marker in markers):
        return Verdict("unknown", window, finding)
    return Verdict(graded(sum(marker.is_strained for marker in markers), watch_from=1, act_from=2), window, finding)


SIGNAL = Signal(
    "recovery",
    Sentence("Recovery", "恢复"),
    Sentence(
        "Watch when the week's resting heart rate is above your usual range or HRV is below it; act when both are.",
        "一周的静息心率高于平时范围，或心率变异性低于平时范围时留意；两者同时出现时需要行动。",
    ),
    judge,
)
