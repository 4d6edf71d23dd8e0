"""Do resting heart rate and HRV show strain?"""

from datetime import date

from health_agent.coach.exhibits import DailyMean, Limit
from health_agent.coach.verdict import Signal, Verdict, graded
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.recovery import LONG_RISE_BPM, STRAINED_WHEN, USUAL_DAYS, Marker, recovery_marker
from health_agent.language.sentence import Sentence
from health_agent.language.statement import joined


def judge(history: History, end: date) -> Verdict:
    return judge_window(history, Window.ending(end, USUAL_DAYS))


def judge_window(history: History, window: Window) -> Verdict:
    markers = [recovery_marker(history, metric, window) for metric in STRAINED_WHEN]
    finding = joined(*(marker.statement for marker in markers))
    if all(marker.standing == "unknown" for marker in markers):
        needs = Sentence(
            "It takes about three weeks of resting heart rate or HRV from one device, up to the last days, to tell.",
            "需要同一设备约三周、直到最近几天的静息心率或心率变异性记录才能判断。",
        )
        return Verdict("unknown", finding, needs=needs)
    status = graded(sum(marker.is_strained for marker in markers), watch_from=1, act_from=2)
    return Verdict(status, finding, [_exhibit(marker) for marker in markers if marker.standing != "unknown"])


def _exhibit(marker: Marker) -> DailyMean:
    assert marker.mean and marker.baseline
    rises = STRAINED_WHEN[marker.days.metric.name] == "above"
    limit = Limit("watch", "over", marker.baseline.high) if rises else Limit("watch", "under", marker.baseline.low)
    if marker.long_rise:
        limit = Limit("watch", "over", min(limit.value, marker.long_rise.before.value + LONG_RISE_BPM))
    return DailyMean(marker.days, marker.mean, (limit,))


SIGNAL = Signal(
    "recovery",
    Sentence("Recovery", "恢复"),
    Sentence(
        "Watch when the week's resting heart rate is above your usual range or has had a lasting rise, "
        "or HRV is below its range; act when both are off.",
        "一周的静息心率高于平时范围或持续升高，或心率变异性低于平时范围时留意；两项同时异常时需要行动。",
    ),
    judge,
    rests_on=("resting_heart_rate|hrv",),
)
