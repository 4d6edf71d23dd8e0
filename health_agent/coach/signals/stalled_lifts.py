"""Are the lifts still going up?"""

from datetime import date

from health_agent.coach.verdict import Signal, Status, Verdict, unknown
from health_agent.core.amounts import count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.core.words import Sentence, together
from health_agent.findings.strength import USUAL_DAYS, lift_trends

_SAID = {
    "falling": ("Falling: {lifts}.", "下降：{lifts}。"),
    "stalled": ("No new best: {lifts}.", "没有新高：{lifts}。"),
}


def judge(history: History, end: date) -> Verdict:
    window = Window.ending(end, USUAL_DAYS)
    trends = lift_trends(history.sets, window).values()
    if not trends:
        return unknown(
            window, Sentence("No lift was logged often enough to compare.", "没有哪个动作的记录多到可以比较。")
        )
    behind = {progress: [trend.lift for trend in trends if trend.progress == progress] for progress in _SAID}
    rising = len(trends) - sum(map(len, behind.values()))
    finding = together(
        Sentence(
            "A new best estimated max came in {rising:number} of {lifts}.",
            "{lifts}里有 {rising}的估算最大重量创了新高。",
            rising=count(rising, "lifts", "lifts"),
            lifts=count(len(trends), "lifts", "lifts"),
        ),
        *(Sentence(*_SAID[progress], lifts=lifts) for progress, lifts in behind.items() if lifts),
    )
    status: Status = "act" if 2 * len(behind["falling"]) >= len(trends) else "watch" if rising < len(trends) else "ok"
    return Verdict(status, window, finding)


SIGNAL = Signal(
    "stalled_lifts",
    Sentence("Lift progress", "力量进步"),
    Sentence(
        "Each lift's best estimated max is set against that of the window's earlier half. "
        "Watch when one has no new best; act when half of them are falling.",
        "把每个动作的最佳估算最大重量与前半段相比。有动作没有新高时留意，半数在下降时需要行动。",
    ),
    judge,
)
