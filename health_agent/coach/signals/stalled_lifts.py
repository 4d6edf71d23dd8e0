"""Are the lifts still going up?"""

from datetime import date

from health_agent.coach.exhibits import Gauge, Limit
from health_agent.coach.verdict import Signal, Status, Verdict, unknown
from health_agent.core.amounts import count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import sources_of
from health_agent.findings.lift_sets import judged_sets, lifted
from health_agent.findings.strength import SESSIONS_PER_HALF, USUAL_DAYS, lift_trends, progress_statement
from health_agent.language.names import lift_label
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis, resting_on


def judge(history: History, end: date) -> Verdict:
    window = Window.ending(end, USUAL_DAYS)
    trends = lift_trends(lifted(judged_sets(history)), window).values()
    if not trends:
        needed = count(2 * SESSIONS_PER_HALF, "sessions", "sessions")
        return unknown(
            window,
            Sentence(
                "It takes {needed} of one loaded lift, evenly spread, to tell.",
                "同一个负重动作需要分布均匀的{needed}才能判断。",
                needed=needed,
            ),
        )
    said = progress_statement({trend.lift: trend.progress for trend in trends})
    [finding] = resting_on(Basis(window, sources=sources_of(window.of(history.sets))), [said])
    progress = [trend.progress for trend in trends]
    status: Status = (
        "ok" if set(progress) == {"rising"} else "act" if 2 * progress.count("falling") >= len(trends) else "watch"
    )
    gauges = [
        Gauge(lift_label(trend.lift), trend.change, (Limit("watch", "under", 0),))
        for trend in sorted(trends, key=lambda trend: trend.change.value)
    ]
    return Verdict(status, finding, gauges)


SIGNAL = Signal(
    "stalled_lifts",
    Sentence("Lift progress", "力量进步"),
    Sentence(
        "Each lift's best estimated max of the last weeks is set against its best of as many weeks before. "
        "Watch when one has no new best; act when half of them are falling.",
        "把每个动作最近几周的最佳估算极限与之前同样长的时间相比。有动作没有新高时留意，半数在下降时需要行动。",
    ),
    judge,
    rests_on=("lifting",),
)
